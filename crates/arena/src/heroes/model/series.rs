//! How one paste stands to those before it.

use farlook_import::{Question, Topic};

use super::{
    Paste,
    paste::{EQUIPMENT, Reading, STATUS},
};

/// The two as one paste, if `text` is another screen of the same moment, such as the inventory's second page.
pub fn joined(last: &Paste, text: &str, next: &Reading) -> Option<Paste> {
    let earlier = last.read().ok()?;
    let contradicts = next
        .0
        .facts
        .iter()
        .filter(|new| !EQUIPMENT.contains(&new.field))
        .any(|new| earlier.0.facts.iter().any(|old| old.field == new.field && old.value != new.value));
    // Two inventories of one hero nearly always have a weapon each, or an item in common.
    let repeats = (earlier.gives("weapon") && next.gives("weapon"))
        || items(next).any(|new| items(&earlier).any(|old| old == new));
    let adds = next.gives_equipment()
        || next.0.facts.iter().any(|new| !earlier.gives(new.field) && !STATUS.contains(&new.field));
    let both = Paste { text: format!("{}\n\n{text}", last.text), ..last.clone() };
    (adds && !contradicts && !repeats && both.read().is_ok()).then_some(both)
}

fn items(reading: &Reading) -> impl Iterator<Item = &String> {
    let hero = &reading.0.hero;
    hero.weapon.iter().chain(&hero.worn).chain(&hero.inventory).filter(|_| reading.gives_equipment())
}

/// Whether `older` has nothing left to say.
pub fn is_covered(older: &Reading, newer: &Reading) -> bool {
    older.0.facts.iter().all(|fact| {
        newer.gives(fact.field)
            || (EQUIPMENT.contains(&fact.field) && newer.gives_equipment())
            || (STATUS.contains(&fact.field) && newer.gives_status())
    })
}

/// What a tattered cape is holds for the whole game. Its enchantment does not.
pub fn carry_answers(older: &[Paste], paste: &mut Paste) -> Result<(), String> {
    let settled: Vec<Question> =
        older.iter().rev().flat_map(Paste::read).flat_map(|it| it.0.questions).collect();
    let lasts = |it: &Question| it.topic != Topic::Figure || it.id.starts_with("skill-");
    for question in paste.read()?.0.questions.into_iter().filter(lasts) {
        let mut same = settled.iter().filter(|old| subject(old) == subject(&question));
        if let Some(answer) = same.find_map(|old| old.answer.clone()) {
            paste.answers.entry(question.id).or_insert(answer);
        }
    }
    Ok(())
}

/// Its words, without those that change as an item is used.
fn subject(question: &Question) -> Vec<&str> {
    let changes = |word: &str| {
        ["a", "an", "blessed", "uncursed", "cursed"].contains(&word) || word.parse::<i32>().is_ok()
    };
    question.text.split([' ', '"']).filter(|word| !changes(word)).collect()
}
