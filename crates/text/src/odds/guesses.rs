//! The verdict on a pasted screen, whose monsters may be guesses.

use farlook_engine::{
    fight::gaps::unplayable,
    scenario::{Attitude, Draft, Scenario},
};
use farlook_sim::{
    Trust,
    doubt::{Reading, Risk, Spread, Swap},
    report::Report,
};

use super::{
    NOTABLE, Sentence,
    Weight::{Aside, Death, Life, Open, Warning},
    verdict_sentences,
};
use crate::{
    names::{list, with_article},
    numbers::percent,
};

/// A phone's verdict has no room to name more wrong guesses.
const MOST_NAMED: usize = 2;

/// All that a report says. `scenario` is the draft, checked. None while a figure could still hide a deadly candidate.
pub fn full_verdict(draft: &Draft, scenario: &Scenario, report: &Report) -> Option<Vec<Sentence>> {
    if report.is_in_doubt() {
        return None;
    }
    let mut sentences = verdict_sentences(scenario, &report.fights, report.other_meeting());
    let has = |attitude| scenario.monsters.iter().any(|it| it.attitude == attitude);
    if draft.map.is_some()
        && draft.commands.is_empty()
        && unplayable(scenario).is_none()
        && !has(Attitude::Hostile)
    {
        match has(Attitude::Peaceful) {
            true => sentences.insert(
                usize::from(scenario.version.has_estimates()),
                Warning.says("Nothing here is hostile, so these are the odds if you attack"),
            ),
            false if report.fights.deaths() == 0 => {
                sentences = vec![Open.says("No hostile monster is in view")]
            }
            false => {}
        }
    }
    Some(match report.spread() {
        Some(spread) => with_range(draft, scenario, &spread, sentences),
        None => sentences,
    })
}

/// The `sentences` of a verdict on the guesses, with the range and the question if those matter.
pub fn with_range(
    draft: &Draft,
    scenario: &Scenario,
    spread: &Spread,
    mut sentences: Vec<Sentence>,
) -> Vec<Sentence> {
    let Some(other) = spread.in_question().filter(|_| Trust::of(scenario) != Trust::Nothing) else {
        return sentences;
    };
    let if_so = premise(draft, &other.reading);
    if scenario.has_own_dice() {
        let warning = format!("That is as guessed. If {if_so}, you die in {} from the start", figure(other));
        sentences.extend(spread.worse.is_some().then(|| Warning.says(warning)));
        return sentences;
    }
    for it in &mut sentences {
        let is_own_death = it.gist.starts_with("You die") || it.gist.starts_with("You may");
        if is_own_death || matches!(it.weight, Life | Open) {
            it.weight = Aside;
        }
    }
    let [low, high] = spread.ends().map(rough_percent);
    let range = format!("You die in {low} to {high}{}", if spread.is_open { " or more" } else { "" });
    let swaps = other.reading.swaps(draft);
    let asked = match &swaps[..] {
        [one, other] if one.symbol != other.symbol => {
            format!("are the {} and the {}", letter(one.symbol), letter(other.symbol))
        }
        [first, ..] => format!("is the {}", letter(first.symbol)),
        [] => return sentences,
    };
    let question = format!(
        "What {asked}? As guessed, you die in {}. If {if_so}, in {}",
        rough_percent(spread.as_guessed),
        figure(other)
    );
    let opening = [
        Death.says(range).then(", by what the monsters really are".into()),
        Warning.says(question),
        Aside.says("The rest is as guessed"),
    ];
    // That it is an estimate stays first.
    let first = usize::from(scenario.version.has_estimates());
    sentences.splice(first..first, opening);
    sentences
}

/// An end of the range with all that it takes for granted: "At worst you die in 98%, if each d is a wolf and …".
pub fn end_of_range(draft: &Draft, risk: &Risk, is_worse: bool) -> String {
    let all = list(risk.reading.swaps(draft).iter().map(|it| clause(draft, it)), "and");
    format!("At {} you die in {}, if {all}.", if is_worse { "worst" } else { "best" }, figure(risk))
}

fn figure(risk: &Risk) -> String {
    if risk.is_unknown {
        return "an unknown share".into();
    }
    format!("{}{}", if risk.is_bound { "at least " } else { "" }, rough_percent(risk.death()))
}

/// What a reading takes for granted, in brief.
pub fn premise(draft: &Draft, reading: &Reading) -> String {
    let mut clauses = Vec::new();
    for swap in reading.swaps(draft) {
        clauses.push(clause(draft, &swap));
    }
    if clauses.len() > MOST_NAMED {
        clauses.truncate(1);
        clauses.push("other guesses are wrong too".into());
    }
    clauses.join(" and ")
}

/// "each d is a wolf", or "one d is a pet little dog".
fn clause(draft: &Draft, swap: &Swap) -> String {
    let kinds = || swap.kinds.iter().map(|index| &draft.monsters[*index]);
    let like = draft.monsters.iter().filter(|it| it.symbol() == Some(swap.symbol));
    let letter = letter(swap.symbol);
    let who = match (kinds().map(|it| it.size()).sum::<usize>(), like.count() == swap.kinds.len()) {
        (1, true) => format!("the {letter}"),
        (1, false) => format!("one {letter}"),
        (_, true) => format!("each {letter}"),
        (some, false) => format!("each of {some} {letter} monsters"),
    };
    let side = match swap.candidate.attitude {
        Attitude::Tame => "pet ",
        Attitude::Peaceful => "peaceful ",
        Attitude::Hostile if kinds().any(|it| it.attitude != Attitude::Hostile) => "hostile ",
        Attitude::Hostile => "",
    };
    format!("{who} is {}", with_article(&format!("{side}{}", swap.candidate.species.name)))
}

/// For a figure that may come from few fights, among which a rare death would not show.
pub fn rough_percent(chance: f64) -> String {
    if chance < NOTABLE { "<1%".into() } else { percent(chance) }
}

/// A symbol as a word in a sentence.
fn letter(symbol: char) -> String {
    if symbol.is_ascii_alphabetic() { symbol.into() } else { format!("\"{symbol}\"") }
}
