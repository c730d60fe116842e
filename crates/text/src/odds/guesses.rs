//! The verdict on a pasted screen, whose monsters may be guesses.

use farlook_engine::scenario::{Attitude, Draft, Scenario};
use farlook_sim::{
    Trust,
    doubt::{Reading, Risk, Spread},
    report::Report,
};

use super::{
    NOTABLE, Sentence,
    Weight::{Aside, Death, Life, Open, Warning},
    verdict_sentences,
};
use crate::{names::with_article, numbers::percent};

/// All that a report says. `scenario` is the draft, checked. None while a figure could still hide a deadly candidate.
pub fn full_verdict(draft: &Draft, scenario: &Scenario, report: &Report) -> Option<Vec<Sentence>> {
    if report.is_in_doubt() {
        return None;
    }
    let mut sentences = verdict_sentences(scenario, &report.fights, report.other_meeting());
    let has = |attitude| scenario.monsters.iter().any(|it| it.attitude == attitude);
    if draft.map.is_some() && draft.commands.is_empty() && !has(Attitude::Hostile) {
        match has(Attitude::Peaceful) {
            true => sentences
                .insert(0, Warning.says("Nothing here is hostile, so these are the odds if you attack")),
            false if report.fights.deaths() == 0 => {
                sentences = vec![Open.says("No hostile monster is in view")]
            }
            false => {}
        }
    }
    let Some(spread) = report.spread().filter(|_| Trust::of(scenario) != Trust::Nothing) else {
        return Some(sentences);
    };
    let Spread { as_guessed, worse, milder } = spread;
    let readings = Reading::all(draft);
    let at_least = |risk: Risk| if risk.is_bound { "at least " } else { "" };
    let otherwise = |risk: Risk, verb: &str| {
        let if_so = premise(draft, &readings[risk.reading]);
        format!("If {if_so}, {verb}in {}{}", at_least(risk), rough_percent(risk.death))
    };
    if scenario.has_own_dice() {
        let warning = |risk| format!("That is as guessed. {} from the start", otherwise(risk, "you die "));
        sentences.extend(worse.map(|risk| Warning.says(warning(risk))));
        return Some(sentences);
    }
    let Some(other) = worse.or(milder) else { return Some(sentences) };
    for it in &mut sentences {
        let is_own_death = it.gist.starts_with("You die") || it.gist.starts_with("You may");
        if is_own_death || matches!(it.weight, Life | Open) {
            it.weight = Aside;
        }
    }
    let [low, high] = [milder, worse].map(|end| end.map_or(as_guessed, |it| it.death));
    let is_open = worse.is_some_and(|it| it.is_bound) || Trust::of(scenario) == Trust::Bound;
    let range = format!(
        "You die in {} to {}{}",
        rough_percent(low),
        rough_percent(high.max(low)),
        if is_open { " or more" } else { "" }
    );
    let question = format!(
        "What is the {}? As guessed, you die in {}. {}",
        letter(readings[other.reading].symbol),
        rough_percent(as_guessed),
        otherwise(other, "")
    );
    let opening = [
        Death.says(range).then(", by what the monsters really are".into()),
        Warning.says(question),
        Aside.says("The rest is as guessed"),
    ];
    Some(opening.into_iter().chain(sentences).collect())
}

/// "each d is a wolf", or "the d is a pet little dog".
pub fn premise(draft: &Draft, reading: &Reading) -> String {
    let kinds = || reading.kinds.iter().map(|index| &draft.monsters[*index]);
    let is_one = kinds().map(|it| it.size()).sum::<usize>() == 1;
    let side = match reading.candidate.attitude {
        Attitude::Tame => "pet ",
        Attitude::Peaceful => "peaceful ",
        Attitude::Hostile if kinds().any(|it| it.attitude != Attitude::Hostile) => "hostile ",
        Attitude::Hostile => "",
    };
    let what = with_article(&format!("{side}{}", reading.candidate.species.name));
    format!("{} {} is {what}", if is_one { "the" } else { "each" }, letter(reading.symbol))
}

/// For a figure that may come from few fights, among which a rare death would not show.
pub fn rough_percent(chance: f64) -> String {
    if chance < NOTABLE { "<1%".into() } else { percent(chance) }
}

/// A symbol as a word in a sentence.
fn letter(symbol: char) -> String {
    if symbol.is_ascii_alphabetic() { symbol.into() } else { format!("\"{symbol}\"") }
}
