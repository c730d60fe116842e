//! The ways in which the game names and describes a monster.

use farlook_engine::{
    scenario::{Attitude, Condition, HIT_POINTS},
    tables::{Bestiary, SpeciesId},
};

use super::news::{Health, Mention};
use crate::is_among;

const ADJECTIVES: &str = "invisible|saddled|poor|angry|renegade|tame|peaceful|sleeping";
const STATES: [(&str, Condition); 10] = [
    (", asleep", Condition::Asleep),
    (", paralyzed", Condition::Immobile),
    (", can't move", Condition::Immobile),
    (", cancelled", Condition::Cancelled),
    (", confused", Condition::Confused),
    (", blind", Condition::Blind),
    (", scared", Condition::Fleeing),
    (", fast", Condition::Fast),
    (", slow", Condition::Slow),
    (", invisible", Condition::Invisible),
];

/// The monster whose name starts the text, after any adjectives, and the rest of the text.
pub fn named(mut text: &str, bestiary: Bestiary) -> Option<(Mention, &str)> {
    let mut mention = Mention::default();
    while let Some((word, rest)) = text.split_once(' ').filter(|it| is_among(ADJECTIVES, it.0)) {
        match word {
            "tame" => mention.attitude = Some(Attitude::Tame),
            "peaceful" => mention.attitude = Some(Attitude::Peaceful),
            "invisible" => mention.conditions.push(Condition::Invisible),
            _ => {}
        }
        text = rest;
    }
    let mut best = ("", "");
    for species in bestiary.iter() {
        for name in [species.name].iter().chain(species.gendered_names.into_iter().flatten()) {
            let ends = |rest: &str| !rest.starts_with(|it: char| it.is_alphabetic() || it == '-');
            if name.len() > best.1.len() && text.strip_prefix(name).is_some_and(ends) {
                best = (species.name, name);
            }
        }
    }
    let rest = &text[best.1.len()..];
    let is_a_thing =
        [" corpse", " egg", " meat", " scale", " horn", " tooth"].iter().any(|it| rest.starts_with(it));
    // A temple's priest is called by a name that the table has for a hero's role.
    if rest.starts_with(" of ") && best.1.starts_with("priest") {
        best.0 = bestiary.get(SpeciesId::AlignedPriest).map_or(best.0, |it| it.name);
    }
    (!best.0.is_empty() && !is_a_thing).then_some((Mention { name: best.0, ..mention }, rest))
}

/// As farlook describes one: "peaceful gnome lord, asleep", "tame kitten called Tom" or "a statue of a newt".
pub fn described(text: &str, bestiary: Bestiary) -> Option<Mention> {
    let statue = text.trim_start_matches("a ").strip_prefix("statue of ");
    let name = statue
        .map_or(text, |it| it.split_once(' ').filter(|it| is_among("a|an|the", it.0)).map_or(it, |it| it.1));
    let (mut mention, rest) = named(name, bestiary)?;
    let is_whole =
        rest.is_empty() || [")", ",", " called ", " of ", " - ", " ["].iter().any(|it| rest.starts_with(it));
    mention.conditions.extend(states(rest));
    let attitude = mention.attitude.or(Some(Attitude::Hostile));
    is_whole.then_some(Mention { attitude, is_fresh: true, is_statue: statue.is_some(), ..mention })
}

fn states(text: &str) -> impl Iterator<Item = Condition> {
    STATES.into_iter().filter(|it| text.contains(it.0)).map(|it| it.1)
}

/// What follows "Status of": "the jackal (neutral):  Level 1  HP 3(4)  AC 7, asleep."
pub fn probed(status: &str, is_fresh: bool, bestiary: Bestiary) -> Option<Mention> {
    let name = status.split_once(' ').filter(|it| is_among("the|your", it.0)).map_or(status, |it| it.1);
    let (mut mention, rest) = named(name, bestiary)?;
    let mut figures = rest
        .split_once("Level ")?
        .1
        .split(|it: char| !it.is_ascii_digit())
        .filter_map(|it| it.parse::<i32>().ok());
    let (level, hp, max_hp) = (i8::try_from(figures.next()?).ok()?, figures.next()?, figures.next()?);
    // A wound may have healed since.
    let hp = if is_fresh { hp } else { max_hp };
    mention.health = (HIT_POINTS.contains(&max_hp) && (1..=max_hp).contains(&hp)).then_some(Health {
        level: level as u8,
        hp,
        max_hp,
    });
    mention.conditions.extend(states(rest).filter(|it| is_fresh || *it == Condition::Fast));
    let attitudes = [(", tame", Attitude::Tame), (", peaceful", Attitude::Peaceful)];
    let attitude = attitudes.into_iter().find(|it| rest.contains(it.0)).map_or(Attitude::Hostile, |it| it.1);
    Some(Mention { attitude: Some(attitude), is_near: true, is_fresh, ..mention })
}

/// What follows a monster's god or its own name, as in "the priestess of Odin gets angry".
pub fn past_title(rest: &str) -> &str {
    let Some(title) = rest.strip_prefix(" of ").or(rest.strip_prefix(" called ")) else { return rest };
    let ends = |at: &usize| title[at + 1..].starts_with(char::is_lowercase);
    title.match_indices(' ').map(|it| it.0).find(ends).map_or("", |at| &title[at..])
}
