use farlook_engine::tables::SpeciesId;
use farlook_link::arena;
use farlook_sim::{odds::FightOdds, statistics::share};

use super::*;
use crate::study::{answer, complete};

const SHALLOWS: Place = Place { depth: 2, hero_level: 2, gehennom: false };

fn work(ranking: &mut Ranking, jobs: &[Job], is_time_up: bool) {
    for Job { question, parts, .. } in jobs {
        for (part, line) in parts.clone().zip(answer(question, parts.clone(), &|| is_time_up).lines()) {
            ranking.receive(0, part, line);
        }
    }
}

fn first_round(version: Version) -> Ranking {
    let mut ranking = Ranking::new(Challenge { version, hero: None, place: None });
    let jobs = ranking.jobs();
    work(&mut ranking, &jobs, false);
    ranking
}

#[test]
fn the_panel_fights_every_monster_of_every_version() {
    for version in [Version::V343, Version::V367, Version::V500] {
        let ranking = first_round(version);
        assert_eq!((&ranking.fault, ranking.known().count()), (&None, version.bestiary().iter().count()));
        assert!(ranking.known().all(|it| it.by_hero().count() == panel::ROLES.len()));

        let surprises = ranking.surprises();
        let excess = |id| surprises.iter().find(|(it, _)| it.species.id == id).map(|(_, excess)| *excess);
        assert!(excess(SpeciesId::Mumak) > Some(0.2), "{version}");
        assert!(excess(SpeciesId::QuiveringBlob).is_some_and(|it| it < 0.0), "{version}");
        assert!(surprises.iter().all(|(it, excess)| *excess > 0.0 || !it.is_understated), "{version}");
    }
}

#[test]
fn a_figure_is_that_of_its_link() {
    let hero = Some(Address::parse("#/arena?game=3.6.7&role=tourist&xl=2&hp=9&depth=9"));
    let ranking = complete(Ranking::new(Challenge { version: Version::V367, hero, place: Some(SHALLOWS) }));
    let threats = ranking.threats();
    let (worst, threat) = threats[0];
    let scenario = arena::scenario(&Address::parse(worst.only_fight().unwrap()), Version::V367).unwrap();
    assert_eq!((scenario.depth, scenario.hero.hp), (2, 9));
    assert_eq!(worst.chance(), share(FightOdds::sample(&scenario, 3, 0..1000).deaths(), 1000));
    assert_eq!(
        threat,
        worst.chance() * farlook_engine::formula::generation::chance(Version::V367, worst.species, SHALLOWS)
    );
    assert!(threats.is_sorted_by(|a, b| a.1 >= b.1) && threat > 0.0);
}

#[test]
fn cancelling_and_going_on_changes_nothing() {
    let fresh = Ranking::new(Challenge { version: Version::V500, hero: None, place: Some(SHALLOWS) });
    let mut interrupted = fresh.clone();
    work(&mut interrupted, &fresh.jobs()[..1], true);
    assert_eq!(interrupted.known().count(), 1);
    assert_eq!(complete(interrupted), complete(fresh));
}

#[test]
fn a_hero_who_cannot_fight_is_reported() {
    let hero = Some(Address::parse("#/arena?weapon=spork"));
    let ranking = complete(Ranking::new(Challenge { version: Version::V500, hero, place: Some(SHALLOWS) }));
    assert!(ranking.fault.unwrap().contains("spork"));
}
