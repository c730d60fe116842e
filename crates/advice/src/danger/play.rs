//! A worker's side of the ranking: one round of fights with one monster.

use farlook_engine::{
    fight::DEFAULT_SEED,
    formula::generation::company,
    scenario::Condition,
    tables::{Flag, Species},
    words::Word,
};
use farlook_link::{
    Address,
    arena::{
        self, ground,
        habitat::{FIRST_SIGHT, Habitat, write_switch},
        monsters::KINDS,
    },
};
use farlook_sim::{odds::FightOdds, statistics::share};
use farlook_text::fight::caveat;

use super::{Challenge, ROUND, ROUNDS, panel};
use crate::OFTEN;

/// A line is, between spaces: whether a risk is left out, then each hero's deaths and, in the first round, its link.
/// Anything else is why there is no fight.
pub(crate) fn answerer(question: &Address) -> impl AsyncFn(u32) -> String + use<> {
    let round = question.get(ROUND).and_then(|round| round.parse().ok()).unwrap_or(0);
    let challenge = Challenge::read(question);
    let monsters = challenge.monsters();
    async move |part| {
        play(&challenge, monsters[part as usize], round)
            .await
            .unwrap_or_else(|fault| fault.replace('\n', " "))
    }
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
        let mut link = hero.with("game", version).with(KINDS[0].name, species.id.as_str());
        ground::place(&mut link, KINDS[0].at, FIRST_SIGHT);
        link.set(KINDS[0].conditions, species.has(Flag::Hides).then(|| Condition::Hidden.word().into()));
        if let Some(place) = place {
            let usual = Habitat::usual(&link, *version).gehennom;
            write_switch(&mut link, arena::GEHENNOM, place.gehennom, usual);
        }
        link.set(KINDS[0].company, comes_in_groups.then(|| "1".into()));
        link
    };
    heroes.into_iter().map(against).collect()
}

async fn play(challenge: &Challenge, species: &Species, round: usize) -> Result<String, String> {
    let links = fights(challenge, species);
    let before = |round: usize| ROUNDS[..round].iter().sum::<u32>() / links.len() as u32;
    let (mut words, mut is_understated, mut standoffs) = (Vec::new(), false, 0);
    for link in &links {
        let scenario = arena::scenario(link, challenge.version).map_err(|fault| fault.message)?;
        let odds =
            FightOdds::sample_in_slices(&scenario, DEFAULT_SEED, before(round)..before(round + 1)).await;
        is_understated |= round == 0 && caveat(&scenario).is_some();
        standoffs += odds.standoffs();
        words.push(format!("{}{}", odds.deaths(), if round == 0 { link.to_string() } else { String::new() }));
    }
    // The first round is too short to tell.
    is_understated |= round == 1 && share(standoffs, ROUNDS[round]) >= OFTEN;
    Ok(format!("{} {}", u8::from(is_understated), words.join(" ")))
}
