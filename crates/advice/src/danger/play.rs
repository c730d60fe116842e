//! A worker's side of the ranking: one round of fights with one monster.

use farlook_engine::{
    fight::DEFAULT_SEED,
    formula::generation::company,
    odds::FightOdds,
    tables::{Class, Species},
};
use farlook_link::{
    Address,
    arena::{self, ground, monsters::KINDS},
};
use farlook_text::{fight::caveat, odds::deaths};

use super::{Challenge, ROUND, ROUNDS, panel};

/// In line, so that breath and missiles have their say.
const FIRST_SIGHT: &str = "4:0";

/// A line is, between spaces: whether a risk is left out, then each hero's deaths and, in the first round, its link.
/// Anything else is why there is no fight.
pub(crate) fn answerer(question: &Address) -> Box<dyn Fn(u32) -> String> {
    let round = question.get(ROUND).and_then(|round| round.parse().ok()).unwrap_or(0);
    let challenge = Challenge::read(question);
    let monsters = challenge.monsters();
    Box::new(move |part| {
        play(&challenge, monsters[part as usize], round).unwrap_or_else(|fault| fault.replace('\n', " "))
    })
}

fn fights(challenge: &Challenge, species: &Species) -> Vec<Address> {
    let Challenge { version, hero, place } = challenge;
    let heroes = match (hero, place) {
        (Some(hero), Some(place)) => vec![hero.clone().with("depth", place.depth)],
        (Some(hero), None) => vec![hero.clone()],
        (None, _) => {
            let place = place.unwrap_or_else(|| panel::first_meeting(species));
            panel::ROLES.into_iter().filter_map(|role| panel::hero(*version, role, place)).collect()
        }
    };
    let comes_in_groups = company(species, 1).is_some();
    let against = |hero: Address| {
        let mut link = hero
            .with("game", version)
            .with(KINDS[0].name, species.id.as_str())
            .with(KINDS[0].at, FIRST_SIGHT);
        place.iter().for_each(|it| link.set(arena::GEHENNOM, it.gehennom.then(|| "1".into())));
        link.set(KINDS[0].company, comes_in_groups.then(|| "1".into()));
        link.set(ground::LAYOUT, (species.class == Class::SeaMonster).then(|| "pool".into()));
        link
    };
    heroes.into_iter().map(against).collect()
}

fn play(challenge: &Challenge, species: &Species, round: usize) -> Result<String, String> {
    let links = fights(challenge, species);
    let share = |round: usize| ROUNDS[..round].iter().sum::<u32>() / links.len() as u32;
    let (mut words, mut is_understated) = (Vec::new(), false);
    for link in &links {
        let scenario = arena::scenario(link, challenge.version).map_err(|fault| fault.message)?;
        let odds = FightOdds::sample(&scenario, DEFAULT_SEED, share(round)..share(round + 1));
        is_understated |= round == 0 && caveat(&scenario).is_some();
        words.push(format!("{}{}", deaths(&odds), if round == 0 { link.to_string() } else { String::new() }));
    }
    Ok(format!("{} {}", u8::from(is_understated), words.join(" ")))
}
