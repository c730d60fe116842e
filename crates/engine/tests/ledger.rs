//! The experience that each deed earns or costs, in each game.

use farlook_engine::{
    Version::{self, *},
    formula::{
        experience,
        ledger::{
            Eater, Ledger,
            LedgerDeed::{self, *},
            LedgerOutcome::{self, *},
            LedgerSubject, NoEffect,
        },
        levels::Progress,
    },
    tables::{Role, SpeciesId},
};

fn ledger(version: Version, points: u64) -> Ledger {
    Ledger::new(version, None, Eater::Ordinary, Progress::with_points(version, points))
}

fn apply<const N: usize>(
    ledger: &mut Ledger,
    deeds: [LedgerDeed; N],
) -> [Result<LedgerOutcome, NoEffect>; N] {
    deeds.map(|deed| ledger.apply(deed, LedgerSubject::Nothing))
}

#[test]
fn the_oracle_pays_once_for_each_consultation_and_less_for_the_second() {
    let once = Err(NoEffect::OnlyTheFirstTime);
    // At level 10 a major consultation costs 1,000.
    assert_eq!(
        apply(&mut ledger(V367, 5120), [MinorOracle, MajorOracle, MinorOracle]),
        [Ok(Awarded(5)), Ok(Awarded(40)), once]
    );
    assert_eq!(
        apply(&mut ledger(V367, 5120), [MajorOracle, MinorOracle, MajorOracle]),
        [Ok(Awarded(100)), Ok(Awarded(2)), once]
    );
}

#[test]
fn each_source_has_its_versions() {
    let absent = Err(NoEffect::NotInVersion);
    assert_eq!(apply(&mut ledger(V343, 0), [Novel, Disarm, Sink]), [absent, absent, Ok(Awarded(1))]);
    assert_eq!(apply(&mut ledger(V367, 0), [Novel, Disarm]), [Ok(Awarded(20)), absent]);
    assert_eq!(
        apply(&mut ledger(V500, 0), [Disarm, LiveCat, DeadCat]),
        [8, 10, 20].map(|xp| Ok(Awarded(xp)))
    );
}

#[test]
fn tripe_teaches_an_orc_only_in_3_3_1_and_there_brings_no_level() {
    let orc = |version| Ledger::new(version, None, Eater::Orc, Progress::with_points(version, 19));
    assert_eq!(apply(&mut orc(V343), [Tripe]), [Err(NoEffect::EnjoysTripe)]);
    let mut old = orc(V331);
    assert_eq!(apply(&mut old, [Tripe]), [Ok(Awarded(1))]);
    assert_eq!((old.progress.level, old.progress.points), (1, 20));
}

#[test]
fn a_tourist_photographs_the_living_form_once() {
    let jackal = LedgerSubject::Monster(SpeciesId::WerejackalAnimal, experience::Kill::first(2));
    assert_eq!(ledger(V500, 0).apply(Photograph, jackal), Err(NoEffect::NeedsRole(Role::Tourist)));
    let mut tourist = Ledger::new(V500, Some(Role::Tourist), Eater::Ordinary, Progress::with_points(V500, 0));
    let results = [Photograph, Photograph, Kill].map(|deed| tourist.apply(deed, jackal));
    assert_eq!(results, [Ok(Awarded(7)), Err(NoEffect::OnlyTheFirstTime), Ok(Awarded(10))]);
}

#[test]
fn healing_restores_half_of_the_lost_levels_and_blessed_restore_ability_all() {
    let mut healed = ledger(V367, 5120);
    assert_eq!(apply(&mut healed, [Drain, Drain, FullHealing, FullHealing])[3], Err(NoEffect::NoLostLevel));
    assert_eq!(healed.progress.level, 9);
    let mut restored = ledger(V367, 6000);
    assert_eq!(apply(&mut restored, [Drain, Drain, BlessedRestoreAbility]), [Ok(LevelChanged); 3]);
    assert_eq!((restored.progress.level, restored.progress.points), (10, 5120));
}

#[test]
fn a_drain_at_level_1_ends_the_ledger() {
    assert_eq!(apply(&mut ledger(V500, 5), [Drain, Sink]), [Ok(DrainedToDeath), Err(NoEffect::Dead)]);
}

#[test]
fn repeated_kills_count_on_from_the_last_and_decay() {
    let clone = |id, count| {
        LedgerSubject::Monster(
            id,
            experience::Kill { count, cloned_or_revived: true, ..experience::Kill::first(10) },
        )
    };
    let awards = |version| {
        let mut ledger = ledger(version, 0);
        [(); 41].map(|()| ledger.apply(Kill, clone(SpeciesId::BlackPudding, 1)).unwrap())
    };
    for version in [V367, V500] {
        assert_eq!([19, 20, 39, 40].map(|index| awards(version)[index]), [181, 91, 91, 46].map(Awarded));
    }
    assert_eq!(awards(V343), [Awarded(221); 41]);

    // A kill that is no clone counts too, another species does not, and a count can skip ahead.
    let mut mixed = ledger(V367, 0);
    let kills = [
        clone(SpeciesId::BlackPudding, 19),
        clone(SpeciesId::BrownPudding, 200),
        LedgerSubject::Monster(SpeciesId::BlackPudding, experience::Kill::first(10)),
        clone(SpeciesId::BlackPudding, 1),
        clone(SpeciesId::BlackPudding, 41),
    ];
    assert_eq!(kills.map(|kill| mixed.apply(Kill, kill).unwrap())[2..], [181, 91, 46].map(Awarded));

    mixed.apply(Kill, clone(SpeciesId::WereratAnimal, 7)).unwrap();
    assert_eq!(mixed.deaths_of(V367.bestiary().get(SpeciesId::WereratHuman).unwrap()), 7);
}
