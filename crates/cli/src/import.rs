//! `farlook import`: a hero from the game's screens or a dumplog.

use std::path::Path;

use farlook_engine::{
    Version,
    scenario::HeroDraft,
    words::{Word, quote},
};
use farlook_import::{Answers, Import, MOST_BYTES, Question, import};
use serde_json::{Value, json};

use crate::{Printout, failure::Failure, input};

/// A longer list is left to `--json`.
const MOST_OPTIONS_SHOWN: usize = 16;

pub fn report(path: &Path, game: Option<Version>, told: &[(String, String)]) -> Result<Printout, Failure> {
    let text = input::read(path, MOST_BYTES >> 20)?;
    let mut answers: Answers = told.iter().cloned().collect();
    if let Some(game) = game {
        // It refuses a version that has no fights.
        HeroDraft::default().check(game)?;
        answers.insert("version".into(), game.name().into());
    }
    let found = import(&text, game.unwrap_or_default(), &answers)?;
    if let Some(game) = game.filter(|game| *game != found.version) {
        return Err(Failure::TextIsFrom { version: found.version, asked: game });
    }
    for (id, answer) in told {
        answers.remove(id);
        check_answer(id, answer, &found, &import(&text, found.version, &answers)?)?;
        answers.insert(id.clone(), answer.clone());
    }
    Ok(Printout { json: to_json(&found), text: to_text(&found) })
}

/// `without` is the import that lacks this one answer.
fn check_answer(id: &str, answer: &str, found: &Import, without: &Import) -> Result<(), Failure> {
    if let Some(question) = found.questions.iter().find(|it| it.id == id && it.answer.is_none()) {
        return Err(Failure::NoSuchOption {
            id: id.into(),
            answer: answer.into(),
            options: question.options.clone(),
        });
    }
    if let Some(unread) = found.unread.iter().find(|unread| unread.id == id) {
        return Err(Failure::StillUnread { id: id.into(), reason: unread.reason.clone() });
    }
    let ids: Vec<_> = without
        .questions
        .iter()
        .map(|it| &it.id)
        .chain(without.unread.iter().map(|it| &it.id))
        .cloned()
        .collect();
    if ids.iter().any(|it| it == id) { Ok(()) } else { Err(Failure::NoSuchQuestion { id: id.into(), ids }) }
}

fn to_json(found: &Import) -> Value {
    let assumed = found
        .assumed
        .iter()
        .map(|it| json!({"text": it.text, "field": it.field.word(), "question": it.question}));
    let unread = found.unread.iter().map(|it| json!({"id": it.id, "line": it.line, "reason": it.reason}));
    let questions = found.questions.iter().map(|it| {
        json!({"id": it.id, "text": it.text, "options": it.options, "assumed": it.assumed, "answer": it.answer})
    });
    json!({
        "game": found.version.name(),
        "depth": found.depth,
        "gehennom": found.gehennom,
        "no_teleport": found.surroundings.no_teleport,
        "planes": found.surroundings.planes,
        "hard_floor": found.surroundings.hard_floor,
        "variant": found.surroundings.variant,
        "moon": found.surroundings.moon.map(Word::word),
        "turn": found.turn,
        "read": found.read.to_json(),
        "hero": found.hero.to_json(found.version),
        "assumed": assumed.collect::<Value>(),
        "unread": unread.collect::<Value>(),
        "questions": questions.collect::<Value>(),
        "warnings": found.warnings,
    })
}

fn to_text(found: &Import) -> String {
    let unread = found.unread.iter().map(|it| format!("{}: {}. {}", it.id, quote(&it.line), it.reason));
    let open = found.questions.iter().filter(|question| question.answer.is_none());
    let sections: [(&str, Vec<String>); 5] = [
        ("Warnings", found.warnings.clone()),
        ("Read", found.facts.iter().map(|fact| format!("{:<13} {}", fact.label, fact.value)).collect()),
        ("Assumed", found.assumed.iter().map(|assumption| assumption.text.clone()).collect()),
        ("Not understood (give the item with --answer ID=ITEM)", unread.collect()),
        ("Questions (reply with --answer ID=ANSWER)", open.map(question_line).collect()),
    ];
    let sections = sections.iter().filter(|(_, lines)| !lines.is_empty());
    let body: String =
        sections.map(|(title, lines)| format!("\n\n{title}\n  {}", lines.join("\n  "))).collect();
    format!("{} in {}{body}", found.name.as_deref().unwrap_or("A hero"), found.version)
}

fn question_line(question: &Question) -> String {
    let options = match question.options.len() {
        ..=MOST_OPTIONS_SHOWN => question.options.join(", "),
        many => format!("{}, or one of {} more", question.options[0], many - 1),
    };
    format!("{}: {} ({options})", question.id, question.text)
}
