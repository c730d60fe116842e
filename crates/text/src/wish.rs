//! Completing an item's name as it is typed.

use farlook_engine::{
    Version,
    scenario::{Gear, Item},
};

/// The remains that are worth wielding.
const REMAINS: [&str; 3] = ["cockatrice corpse", "chickatrice corpse", "cockatrice egg"];

/// What the item is wanted for, which decides the order of the completions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemPurpose {
    Wield,
    Wear,
    Carry,
}

/// The wishes that `typed` may be the start of, likeliest first. Each keeps the words before the name.
pub fn complete(version: Version, typed: &str, purpose: ItemPurpose) -> Vec<String> {
    let Some(armory) = version.armory() else { return Vec::new() };
    let parse = |text: &str| Item::parse(text, armory, version.bestiary()).ok();
    let words: Vec<&str> = typed.split_whitespace().collect();
    // An adjective can still be out of range, as +500 is.
    let describes = |word: &str| Item::is_adjective(word) && parse(&format!("{word} apple")).is_some();
    let described = words.iter().take_while(|word| describes(word)).count();
    let (adjectives, name) = words.split_at(described);
    let name = parts(&name.join(" "));
    if name.is_empty() {
        return Vec::new();
    }
    let names = armory.types.iter().map(|kind| kind.name).chain(armory.artifacts.iter().map(|it| it.name));
    let mut found = Vec::new();
    for candidate in names.chain(REMAINS) {
        let Some((fit, item)) = fit(&name, &parts(candidate)).and_then(|fit| Some((fit, parse(candidate)?)))
        else {
            continue;
        };
        let is_apt = match purpose {
            ItemPurpose::Wield => item.as_weapon().is_some() || item.species.is_some(),
            ItemPurpose::Wear if Gear::default().wear(item).is_err() => continue,
            ItemPurpose::Wear | ItemPurpose::Carry => true,
        };
        found.push(((fit != Fit::Whole, !is_apt, fit), candidate));
    }
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, name)| [adjectives, &[name]].concat().join(" ")).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Initials,
    FromFirstWord,
    Inside,
}

fn parts(text: &str) -> Vec<String> {
    let text = text.to_ascii_lowercase().replace("grey", "gray");
    text.split([' ', '-', '_']).filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

fn fit(typed: &[String], name: &[String]) -> Option<Fit> {
    let mut rest = name.iter();
    if typed == name {
        Some(Fit::Whole)
    } else if typed.iter().all(|start| rest.any(|part| part.starts_with(start))) {
        Some(if name[0].starts_with(&typed[0]) { Fit::FromFirstWord } else { Fit::Inside })
    } else {
        let initials = name.iter().filter_map(|part| part.chars().next());
        (name.len() > 2 && typed.concat().chars().eq(initials)).then_some(Fit::Initials)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(typed: &str, purpose: ItemPurpose) -> Option<String> {
        complete(Version::V367, typed, purpose).into_iter().next()
    }

    #[test]
    fn the_name_is_completed_and_the_rest_kept() {
        let cases = [
            ("blessed +2 lo sw", ItemPurpose::Wield, "blessed +2 long sword"),
            ("very rusty excal", ItemPurpose::Wield, "very rusty Excalibur"),
            ("cockat", ItemPurpose::Wield, "cockatrice corpse"),
            ("+3 gdsm", ItemPurpose::Wear, "+3 gray dragon scale mail"),
            ("grey dragon scales", ItemPurpose::Wear, "gray dragon scales"),
            ("free act", ItemPurpose::Wear, "ring of free action"),
            ("dagger", ItemPurpose::Carry, "dagger"),
        ];
        for (typed, purpose, wish) in cases {
            assert_eq!(first(typed, purpose).as_deref(), Some(wish));
        }
    }

    #[test]
    fn only_what_can_be_worn_is_offered_to_wear() {
        assert_eq!(first("katana", ItemPurpose::Wear), None);
        assert_eq!(first("blessed +2", ItemPurpose::Wear), None);
    }
}
