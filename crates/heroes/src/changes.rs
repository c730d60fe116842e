//! What an update changed, in a few words.

use farlook_engine::{
    fault::HeroField,
    scenario::{HeroSetup, Item},
    words::Word,
};
use farlook_text::{
    labels::{Label, dying_of},
    names::{capital, list, with_article},
    numbers::{count, plain},
};

use super::Sheet;

/// A longer list is only counted.
const MOST_NAMED: usize = 3;

fn only_in(these: &[String], those: &[String]) -> Vec<String> {
    let mut rest = these.to_vec();
    for other in those {
        rest.iter().position(|it| it == other).map(|at| rest.remove(at));
    }
    rest
}

fn states(hero: &HeroSetup) -> Vec<String> {
    let dying = hero.countdowns.iter().map(|(countdown, _)| dying_of(*countdown).into());
    let conditions = hero.conditions.iter().map(|it| it.word().replace('_', " "));
    dying.chain(conditions).chain(hero.character.form.map(|form| with_article(form.name))).collect()
}

fn worn(hero: &HeroSetup) -> Vec<String> {
    hero.character.gear.worn.iter().map(Item::wish_name).collect()
}

fn carried(hero: &HeroSetup) -> Vec<String> {
    hero.character.gear.items().map(Item::wish_name).collect()
}

fn powers(hero: &HeroSetup) -> Vec<String> {
    hero.character.properties().iter().map(Label::label).collect()
}

/// Whole sentences, the weightiest first.
pub fn changes(before: &Sheet, after: &Sheet) -> String {
    let (Ok(old), Ok(new)) = (before.validate(), after.validate()) else { return String::new() };
    let figures = |hero: &HeroSetup, sheet: &Sheet| {
        [
            ("HP", format!("{}({})", hero.hp, hero.max_hp)),
            ("AC", plain(hero.character.ac())),
            ("level", hero.character.level.to_string()),
            ("depth", sheet.depth.to_string()),
            ("version", sheet.version.to_string()),
        ]
    };
    let figures = figures(&old, before).into_iter().zip(figures(&new, after)).filter(|(old, new)| old != new);
    let figures: Vec<_> = figures.map(|((name, old), (_, new))| format!("{name} {old} → {new}")).collect();
    let mut sentences = Vec::from_iter((!figures.is_empty()).then(|| capital(&figures.join(", "))));

    let hands = |hero: &HeroSetup| {
        let gear = &hero.character.gear;
        [("Weapon", gear.weapon), ("Second weapon", gear.offhand)]
            .map(|(hand, item)| format!("{hand}: {}", item.map_or("none".into(), |it| it.to_string())))
    };
    sentences.extend(only_in(&hands(&new), &hands(&old)));
    let in_use =
        [worn(&old), worn(&new), Vec::from_iter(new.character.gear.weapon.map(|it| it.wish_name()))].concat();
    let pack = |hero| carried(hero).into_iter().filter(|it| !in_use.contains(it)).collect::<Vec<_>>();
    let lists = [
        ("Now", "No longer", "condition", states(&old), states(&new)),
        ("Put on:", "Taken off:", "item", worn(&old), worn(&new)),
        ("Gained:", "Lost:", "power", powers(&old), powers(&new)),
        ("New in the pack:", "Gone from the pack:", "item", pack(&old), pack(&new)),
    ];
    for (came, went, noun, old, new) in lists {
        for (heading, names) in [(came, only_in(&new, &old)), (went, only_in(&old, &new))] {
            match names.len() {
                0 => {}
                1..=MOST_NAMED => sentences.push(format!("{heading} {}", list(names, "and"))),
                many => sentences.push(format!("{heading} {}", count(many as u32, noun))),
            }
        }
    }
    let trained = [
        ("skills", before.hero.skills != after.hero.skills),
        ("spells", before.hero.entries(HeroField::Spells) != after.hero.entries(HeroField::Spells)),
    ];
    sentences
        .extend(trained.into_iter().filter(|it| it.1).map(|(what, _)| format!("Your {what} have changed")));
    if sentences.is_empty() {
        let is_same = before.link() == after.link();
        sentences.push(if is_same { "Nothing has changed" } else { "Only details have changed" }.into());
    }
    sentences.join(". ") + "."
}
