//! The ranking by real danger.

use farlook_engine::{
    Version,
    formula::generation::{self, Place},
    tables::SpeciesId,
};
use farlook_link::arena;
use farlook_sim::{
    Simulator, Workload,
    danger::{Challenge, Ranking, panel},
    odds::FightOdds,
    statistics::share,
};

use crate::{draft, link, opened};

const SHALLOWS: Place = Place { depth: 2, hero_level: 2, gehennom: false };

fn first_round(version: Version) -> Ranking {
    let mut ranking = Ranking::new(Challenge { version, hero: None, place: None });
    for (tag, request) in ranking.requests() {
        ranking.receive(tag, Simulator::answer_in_full(&request));
    }
    ranking
}

#[test]
fn a_hero_meets_what_is_hidden() {
    use farlook_sim::{danger::Challenge, odds::FightOdds};
    let hero = crate::draft("xl=6");
    for name in ["giant mimic", "rock piercer", "trapper"] {
        let species = hero.version.bestiary().named(name).unwrap();
        let challenge = Challenge { version: hero.version, hero: Some(hero.clone()), place: None };
        let odds = FightOdds::sample(&challenge.fights(species)[0].check().unwrap(), 1, 0..100);
        assert!(odds.standoffs() < 10, "{name}: {}", odds.standoffs());
    }
}

#[test]
fn the_panel_fights_every_monster_of_every_version() {
    for version in [Version::V343, Version::V367, Version::V500] {
        let ranking = first_round(version);
        assert_eq!((ranking.is_invalid, ranking.known().count()), (false, version.bestiary().iter().count()));
        assert!(ranking.known().all(|it| it.by_hero().count() == panel::ROLES.len()));

        let surprises = ranking.surprises();
        let excess = |id| surprises.iter().find(|(it, _)| it.species.id == id).map(|(_, excess)| *excess);
        assert!(excess(SpeciesId::Mumak) > Some(0.2), "{version}");
        assert!(excess(SpeciesId::QuiveringBlob).is_some_and(|it| it < 0.0), "{version}");
        assert!(surprises.iter().all(|(it, excess)| *excess > 0.0 || !it.is_understated), "{version}");
    }
}

#[test]
fn each_fight_of_the_panel_is_that_of_its_link() {
    let challenge = Challenge { version: Version::V367, hero: None, place: None };
    for fight in challenge.version.bestiary().iter().step_by(3).flat_map(|it| challenge.fights(it)) {
        let link = arena::address(&fight);
        let [shown, sampled] =
            [opened(&link), fight.check().unwrap()].map(|it| FightOdds::sample(&it, 1, 0..2));
        assert_eq!(shown, sampled, "{link}");
    }
}

#[test]
fn a_figure_is_that_of_its_link() {
    let hero = "game=3.6.7&role=tourist&xl=2&hp=9&depth=9";
    let challenge = Challenge { version: Version::V367, hero: Some(draft(hero)), place: Some(SHALLOWS) };
    let ranking = Ranking::new(challenge).completed();
    let threats = ranking.threats();
    let ((worst, threat), mut link) = (threats[0], link(hero));
    arena::write(&mut link, &ranking.challenge.fights(worst.species)[0]);
    let scenario = opened(&link);
    assert_eq!((scenario.depth, scenario.hero.hp), (2, 9));
    assert_eq!(worst.chance(), share(FightOdds::sample(&scenario, 3, 0..1000).deaths(), 1000));
    assert_eq!(threat, worst.chance() * generation::chance(Version::V367, worst.species, SHALLOWS));
    assert!(threats.is_sorted_by(|a, b| a.1 >= b.1) && threat > 0.0);
}

#[test]
fn cancelling_and_going_on_changes_nothing() {
    let fresh = Ranking::new(Challenge { version: Version::V500, hero: None, place: Some(SHALLOWS) });
    let (mut interrupted, mut simulator, (tag, request)) =
        (fresh.clone(), Simulator::default(), fresh.requests().remove(0));
    while interrupted.known().count() == 0 {
        interrupted.receive(tag, simulator.answer(&request, 0.0, || 0.0));
    }
    assert_eq!(interrupted.known().count(), 1);
    assert_eq!(interrupted.completed(), fresh.completed());
}

#[test]
fn a_hero_who_cannot_fight_is_reported() {
    let challenge =
        Challenge { version: Version::V500, hero: Some(draft("weapon=spork")), place: Some(SHALLOWS) };
    assert!(Ranking::new(challenge).completed().is_invalid);
}
