//! A pet's prospects in words.

use farlook_sim::prepare::pet::{PET_TURNS, Stage};

use super::some_of;
use crate::{
    names::{title, with_article},
    numbers::{percent, percents_beside},
};

const NAMED: usize = 3;
/// A level that brings this much more of kills is worth a sentence.
const LEAP: f64 = 0.02;

/// Kills, dies, will not attack and undecided.
pub fn figures(stage: &Stage) -> [String; 4] {
    let mut others = percents_beside(stage.dies, &[stage.kills, stage.refuses, stage.undecided]).into_iter();
    let mut next = || others.next().unwrap_or_default();
    [next(), percent(stage.dies), next(), next()]
}

/// The answer in one sentence, and then the levels at which it changes. `stages` must not be empty.
pub fn answer(stages: &[Stage], reaches_peak: bool) -> (String, String) {
    let (now, last) = (&stages[0], &stages[stages.len() - 1]);
    let [kills, dies, refuses, _] = figures(now);
    let headline = format!(
        "Your level {} {} kills in {kills} of meetings, dies in {dies}, and will not attack in {refuses}.",
        now.pet.level,
        title(now.pet.species)
    );
    let mut details = Vec::new();
    if !now.killers.is_empty() {
        details
            .push(format!("Keep it from {}.", some_of(&now.killers[..now.killers.len().min(NAMED)], NAMED)));
    }
    let gain = |pair: &&[Stage]| pair[1].kills - pair[0].kills;
    if let Some(pair) =
        stages.windows(2).filter(|it| gain(it) >= LEAP).max_by(|a, b| gain(a).total_cmp(&gain(b)))
    {
        let [before, after] = [0, 1].map(|it| figures(&pair[it])[0].clone());
        details.push(format!(
            "Its biggest step is to level {}, from {before} of kills to {after}.",
            pair[1].pet.level
        ));
    }
    if reaches_peak {
        details.push(format!("It stops growing at level {}.", last.pet.level));
    }
    if !last.refused.is_empty() {
        details.push(format!(
            "At level {} it still will not attack {}.",
            last.pet.level,
            some_of(&last.refused, NAMED + 2)
        ));
    }
    (headline, details.join(" "))
}

/// What is new at this one of the stages. It may be empty.
pub fn news(stages: &[Stage], index: usize) -> String {
    let stage = &stages[index];
    let has_grown_up = stages[..index].last().is_some_and(|it| it.pet.species.id != stage.pet.species.id);
    let grows = has_grown_up.then(|| format!("It grows into {}.", with_article(&title(stage.pet.species))));
    let dares = (!stage.newly_dared.is_empty())
        .then(|| format!("It now attacks {}.", some_of(&stage.newly_dared, NAMED)));
    grows.into_iter().chain(dares).collect::<Vec<_>>().join(" ")
}

pub fn method() -> String {
    format!(
        "Your pet starts unhurt, beside one monster that has come for you, and you stand by. It follows the game's own rule \
         for what it dares, and may stop when it is hurt. “Neither” means that both are alive after {PET_TURNS} turns. \
         Later levels have the fewest hit points that bring them."
    )
}
