//! A plan in a player's words.

mod command;
mod notes;

use farlook_engine::{
    fight::{Fight, Verb},
    scenario::{Aim, Condition, Conduct, Cue, Item, Order, Rule, Tactic},
    tables::{ItemId, WeaponKind},
    words::Word,
};
use farlook_sim::search::{Plan, in_lines};

pub use self::{
    command::{Key, command, keys},
    notes::{how_to_follow, small_print},
};
use crate::names::{capital, list, the};

/// The plan for this position, in at most four sentences.
pub fn lines(plan: &Plan, position: &Fight) -> Vec<String> {
    let opening = plan.opening.iter().map(|it| command(*it, position));
    let mut lines = Vec::from_iter((opening.len() > 0).then(|| format!("first {}", list(opening, "and"))));
    lines.extend(in_lines(&plan.rules).map(|it| line(it, Some(position))));
    let melee = match plan.tactic {
        Tactic::Stand => "stand and fight",
        Tactic::HitAndRun => "hit and run",
        _ => "close in and fight",
    };
    match lines.last_mut() {
        Some(last) if plan.ends_in_its_last_rule() => *last += &format!(", or else {melee}"),
        Some(_) if plan.rules.is_empty() => lines.push(format!("then {melee}")),
        Some(_) => lines.push(format!("otherwise {melee}")),
        None => lines.push(melee.into()),
    }
    lines.iter().map(|it| capital(it) + ".").collect()
}

/// The rules of a hero's `plan`, as sentences.
pub fn rules(rules: &[Rule]) -> Vec<String> {
    in_lines(rules).map(|it| capital(&line(it, None)) + ".").collect()
}

/// Rules that hold at the same times.
fn line(rules: &[Rule], position: Option<&Fight>) -> String {
    let deeds = rules
        .iter()
        .map(|it| deed(it) + &limits_of_elbereth(it, position))
        .collect::<Vec<_>>()
        .join(", or else ");
    let hp = rules[0].hp_at_most.map(|hp| format!("at {hp} HP or less"));
    let when: Vec<_> = hp.into_iter().chain(rules[0].cue.map(cue)).collect();
    if when.is_empty() { deeds } else { format!("{}, {deeds}", when.join(", ")) }
}

fn cue(cue: Cue) -> String {
    match cue {
        Cue::FoeWithin(1) => "with a foe next to you".into(),
        Cue::FoeWithin(moves) => format!("with a foe within {moves} squares"),
        Cue::NoFoeWithin(1) => "with no foe next to you".into(),
        Cue::NoFoeWithin(moves) => format!("with no foe within {moves} squares"),
        Cue::Outnumbered => "with two foes next to you".into(),
        Cue::MajorTrouble => "in major trouble".into(),
        Cue::Is(Condition::Stoning) => "if turning to stone".into(),
        Cue::Is(Condition::Sliming) => "if turning to slime".into(),
        Cue::Is(Condition::Sick) => "if ill".into(),
        Cue::Is(condition) => format!("if {}", condition.word()),
    }
}

fn deed(rule: &Rule) -> String {
    let foe = rule.foe.map(the);
    let (verb, item, aim) = match rule.order {
        Order::Use(verb, item, aim) => (verb, item, aim),
        Order::Do(conduct) => {
            return match conduct {
                Conduct::Fight => format!("hit {} next to you", foe.unwrap_or("a foe".into())),
                Conduct::Kick => format!("kick {} next to you", foe.unwrap_or("a foe".into())),
                Conduct::Heal if rule.hp_at_most.is_none() => {
                    "quaff your best healing if you are hurt".into()
                }
                Conduct::Heal => "quaff your best healing".into(),
                Conduct::Pray => "pray, but only once".into(),
                Conduct::Engrave => "wait on Elbereth in the dust".into(),
                Conduct::KeepAway => "keep out of reach".into(),
                Conduct::HoldChokepoint => "back into a corridor or doorway".into(),
                Conduct::WalkAway => "walk away while you can".into(),
                Conduct::LeaveLevel => "make for the stairs if a way is open".into(),
            };
        }
    };
    let deed = using(verb, &item);
    match aim {
        Aim::Down => format!("{deed} down"),
        _ if verb == Verb::Engrave => format!("{deed} and wait on it"),
        Aim::Oneself => format!("{deed} at yourself{}", unless_had(item.kind.id)),
        // A polearm and a scroll need no line.
        Aim::Usual if item.is_a(WeaponKind::Polearm) || (verb == Verb::Read && foe.is_some()) => {
            format!("{deed} at {}", foe.unwrap_or("a foe".into()))
        }
        Aim::Usual if is_aimed(verb, &item) || foe.is_some() => {
            format!("{deed} at {}{}", foe.unwrap_or("a foe".into()), unless_done(item.kind.id))
        }
        Aim::Usual => deed + unless_had(item.kind.id),
    }
}

fn is_aimed(verb: Verb, item: &Item) -> bool {
    match verb {
        Verb::Throw => true,
        Verb::Zap | Verb::Cast => Fight::is_aimed(item.kind.id),
        _ => verb == Verb::Apply && Fight::is_pointed_tool(item.kind.id),
    }
}

/// One who waited on it beside a foe that ignores it would be hit, so the line must name those.
fn limits_of_elbereth(rule: &Rule, position: Option<&Fight>) -> String {
    let Some(position) = position.filter(|_| rule.order.writes_elbereth()) else { return String::new() };
    let fearless = position.foes_ignoring_elbereth();
    let mut limits = String::new();
    if !position.may_a_foe_heed_elbereth() {
        limits += " if a foe comes that heeds it";
    }
    if !fearless.is_empty() && !matches!(rule.cue, Some(Cue::NoFoeWithin(_))) {
        let comma = if limits.is_empty() { "" } else { "," };
        limits += &format!("{comma} unless {} is next to you", list(fearless.into_iter().map(the), "or"));
    }
    limits
}

/// When a rule for the hero's own good is passed over.
fn unless_had(source: ItemId) -> &'static str {
    use ItemId::*;
    match source {
        PotionOfSpeed | SpellbookOfHasteSelf => " unless you are very fast",
        WandOfSpeedMonster => " unless you are fast",
        PotionOfInvisibility | WandOfMakeInvisible | SpellbookOfInvisibility => " unless you are invisible",
        _ => "",
    }
}

/// Which foes a rule passes over.
fn unless_done(source: ItemId) -> &'static str {
    use ItemId::*;
    match source {
        WandOfSleep | SpellbookOfSleep | PotionOfSleeping | PotionOfParalysis => " unless it is helpless",
        WandOfSlowMonster | SpellbookOfSlowMonster => " unless it is slowed",
        WandOfCancellation | SpellbookOfCancellation => " unless it is cancelled",
        PotionOfBlindness | CreamPie | ExpensiveCamera => " unless it is blind",
        PotionOfConfusion => " unless it is confused",
        _ => " in line",
    }
}

/// "zap sleep", "throw daggers", "quaff speed": an item as players speak of it.
fn using(verb: Verb, item: &Item) -> String {
    let name = item.wish_name();
    let short = name.split_once(" of ").map_or(&name[..], |(_, short)| short);
    match verb {
        Verb::Cast => format!("cast {}", item.kind.spell_name()),
        Verb::Zap | Verb::Quaff | Verb::Read => {
            format!("{} {}{short}", verb.word(), item.telling_adjective())
        }
        Verb::Throw if item.is_a(WeaponKind::Ammunition) => format!("fire your {name}"),
        Verb::Engrave => format!("write Elbereth with your {name}"),
        _ => format!("{} your {name}", verb.word().replace('_', " ")),
    }
}
