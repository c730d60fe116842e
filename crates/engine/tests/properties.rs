//! What must hold of experience and difficulty for any monster, custom ones included.

mod strategies;

use farlook_engine::{
    Version,
    fault::FaultKind,
    formula::custom::{self, CustomField},
    formula::{
        difficulty::rate,
        experience::{Kill, award},
        farming::Farm,
        levels::Progress,
    },
    scenario::Item,
    tables::Species,
    words::Word,
};
use proptest::{prelude::*, sample::select};
use strategies::{attacks, seeded};

fn monsters() -> impl Strategy<Value = (Version, &'static Species)> {
    select(Version::ALL.to_vec())
        .prop_flat_map(|version| (Just(version), select(version.bestiary().iter().collect::<Vec<_>>())))
}

#[test]
fn an_edit_that_no_formula_counts_changes_neither_award_nor_difficulty() {
    let idle = [
        (CustomField::Weight, "7"),
        (CustomField::Nutrition, "7"),
        (CustomField::Mr, "7"),
        (CustomField::Color, "white"),
    ]
    .map(|(field, text)| (field, text.into()));
    for version in Version::ALL {
        let figures = |it: &Species| (award(version, it, Kill::first(5)).total(), it.difficulty);
        for species in version.bestiary().iter() {
            let edited = custom::edit(version, species, &idle);
            assert_eq!(figures(&edited), figures(species), "{} in {version}", species.name);
        }
    }
}

#[test]
fn a_custom_were_animal_is_valued_as_its_human_form_with_the_same_edits() {
    let version = Version::V367;
    let jackal = version.bestiary().named("werejackal").unwrap();
    let worth = |speed: &str| {
        let edited = custom::edit(version, jackal, &[(CustomField::Speed, speed.into())]);
        award(version, &edited, Kill::first(2)).total()
    };
    assert_eq!(["12", "11", "24"].map(worth), [10, 10, 15]);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn terms_add_up_and_decay_never_reaches_zero((version, species) in monsters(), level in 0..=127_u8, count in 1..300_u32) {
        let kill = Kill { count, cloned_or_revived: true, ..Kill::first(level) };
        let tally = award(version, species, kill);
        prop_assert_eq!(tally.steps().iter().map(|step| step.change).sum::<i32>(), tally.total());
        let next = award(version, species, Kill { count: count + 1, ..kill }).total();
        prop_assert!((tally.total().min(1)..=tally.total()).contains(&next));
    }

    #[test]
    fn farming_equals_killing_one_at_a_time((version, species) in monsters(), killed in 0..300_u32, points in 0..700_u64, target in 1..=9_u8) {
        let kill = Kill { cloned_or_revived: true, ..Kill::first(species.difficulty) };
        let xp = |count| award(version, species, Kill { count, ..kill }).total() as u64;
        prop_assume!(xp(1) > 0);
        let (mut hero, mut count) = (Progress::with_points(version, points), killed);
        while hero.level < target {
            count += 1;
            hero.earn(xp(count));
        }
        let farm = Farm::new(version, species, kill);
        prop_assert_eq!(farm.kills_to_reach(Progress::with_points(version, points), killed, target), Some(u64::from(count - killed)));
        prop_assert_eq!(farm.total(killed), (1..=killed).map(xp).sum::<u64>());
    }

    #[test]
    fn writing_a_monsters_own_fields_changes_nothing((version, species) in monsters()) {
        let mut edited = *species;
        CustomField::all().for_each(|field| field.set(version, &mut edited, &field.get(species)).unwrap());
        prop_assert_eq!(custom::rated(version.rules(), species, edited), *species);
    }

    #[test]
    fn a_custom_monsters_difficulty_is_the_formulas((version, species) in monsters(), attacks in attacks(), level in 0..=127_u8) {
        let edited = custom::edit(version, species, &[(CustomField::Attacks, attacks), (CustomField::BaseLevel, level.to_string())]);
        let rating = rate(version.rules(), &edited);
        prop_assume!(rating != rate(version.rules(), species));
        prop_assert_eq!(i32::from(edited.difficulty), rating.difficulty.total());
    }

    #[test]
    fn an_item_is_refused_or_reads_back(text in "([-+]?[0-9]{1,4} |very |rusty |blessed |é){0,3}(dagger|ring mail|egg|Sting|)( \\([0-9:]{0,4}\\))?") {
        let (armory, bestiary) = (Version::V500.armory().unwrap(), Version::V500.bestiary());
        match Item::parse(&text, armory, bestiary) {
            Ok(item) => prop_assert_eq!(Item::parse(&item.to_string(), armory, bestiary), Ok(item)),
            Err(fault) => prop_assert!(matches!(fault.kind, FaultKind::Unknown { .. } | FaultKind::Number { .. }), "{fault:?}"),
        }
    }
}
