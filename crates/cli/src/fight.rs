//! `farlook fight`: one fight of each scenario, told with its rolls.

use farlook_engine::{
    fight::{Outcome, RULES_REVISION, Replay},
    scenario::{Action, Measure, Scenario, Tactic},
    words::Word,
};
use farlook_sim::measure;
use farlook_text::{
    fight::{FighterNames, LogEntry, Working, not_modelled, outcome, story},
    labels::Label,
    names::capital,
    numbers::{plain, signed},
};
use serde_json::{Value, json};

use crate::{Printout, reference::terms_json};

pub fn report(scenario: &Scenario, seed: u32) -> Printout {
    let replay = measure::replay(scenario, seed, 0);
    let names = FighterNames::of(scenario, &replay);
    let (entries, gaps) = (story(&names, &replay), not_modelled(scenario));
    let (result, cause) = match replay.outcome {
        Outcome::Win { doom: None } => ("win", None),
        Outcome::Win { doom } => ("win_doomed", doom),
        Outcome::Loss(cause) => ("loss", Some(cause)),
        Outcome::HeroLeft { doom, .. } => ("hero_left", doom),
        Outcome::MonsterLeft { doom } => ("monster_left", doom),
        Outcome::GotClear => ("got_clear", None),
        Outcome::Timeout => ("timeout", None),
        Outcome::ActionDone => ("action_done", None),
    };
    let json = json!({
        "game": scenario.version.name(),
        "seed": seed,
        "rules": RULES_REVISION,
        "outcome": result,
        "cause": cause.map(Word::word),
        "turns": replay.turns,
        "xp": replay.experience_gained,
        "events": events_json(&replay, &entries),
        "not_modelled": gaps,
    });
    let mut lines = vec![introduction(scenario, &names, &replay, seed)];
    let is_idle = scenario.hero.plan.action == Action::Wait
        && scenario.hero.plan.tactic == Tactic::Stand
        && scenario.hero.rules.is_none()
        && scenario.commands.is_empty();
    if is_idle && !matches!(scenario.measure, Measure::MonsterAction | Measure::NoHero) {
        lines.push(
            "The hero only waits. To fight back, give the hero \"action\":{\"kind\":\"melee\"}.".into(),
        );
    }
    for entry in &entries {
        lines.push(format!("T{:<4}{}", entry.turn, entry.text));
        lines.extend(entry.working.iter().map(working_text));
    }
    lines.push(outcome(&replay));
    lines.extend(gaps.iter().map(|gap| format!("Not modelled: {gap}")));
    Printout { json, text: lines.join("\n") }
}

fn introduction(scenario: &Scenario, names: &FighterNames, replay: &Replay, seed: u32) -> String {
    let hero = &scenario.hero.character;
    let monsters: Vec<_> = replay.opening.fighters[1..]
        .iter()
        .map(|it| format!("{} ({} HP)", names.the(it.who), it.hp))
        .collect();
    if !scenario.has_hero() {
        return format!("{}, seed {seed}: {}.", scenario.version, monsters.join(", "));
    }
    format!(
        "{}, seed {seed}: a level {} {} ({} HP, AC {}) against {}.",
        scenario.version,
        hero.level,
        capital(&hero.role.label()),
        scenario.hero.hp,
        plain(hero.ac()),
        monsters.join(", ")
    )
}

fn working_text(working: &Working) -> String {
    let terms: Vec<_> =
        working.lines.iter().map(|line| format!("{} {}", signed(line.change), line.label)).collect();
    let roll = working.roll.as_deref().unwrap_or_default();
    let terms = if terms.is_empty() { String::new() } else { format!(" ({})", terms.join("; ")) };
    format!("       {} {}{terms}. {roll}", working.title, plain(working.total)).trim_end().into()
}

fn events_json(replay: &Replay, entries: &[LogEntry]) -> Value {
    let mut scene = replay.opening.clone();
    let working = |it: &Working| json!({ "title": it.title, "terms": terms_json(&it.lines), "total": it.total, "roll": it.roll });
    let steps = replay.steps.iter().zip(entries).map(|(step, entry)| {
        step.events.iter().for_each(|event| scene.apply(event));
        json!({
            "turn": entry.turn,
            "text": entry.text,
            "working": entry.working.iter().map(working).collect::<Value>(),
            "hero_hp": scene.fighters[0].hp,
            "monster_hp": scene.fighters[1..].iter().map(|fighter| fighter.hp).collect::<Value>(),
        })
    });
    steps.collect()
}
