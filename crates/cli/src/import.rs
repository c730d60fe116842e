//! `farlook import`: a hero from the game's screens or a dumplog, and the fight on their map.

use std::path::Path;

use farlook_engine::{
    Version,
    fault::ScenarioField,
    scenario::HeroDraft,
    words::{Word, quote},
};
use farlook_import::{Answers, Assumption, HERO_AT, Import, MOST_BYTES, MapFight, NoMap, Question, Scan};
use serde_json::{Value, json};

use crate::{Printout, failure::Failure, input, screen};

/// A longer list is left to `--json`.
const MOST_OPTIONS_SHOWN: usize = 16;

pub fn report(path: &Path, game: Option<Version>, told: &[(String, String)]) -> Result<Printout, Failure> {
    let text = input::read(path, MOST_BYTES >> 20)?;
    let mut answers: Answers = told.iter().cloned().collect();
    // A variant without fights is read as NetHack, with no figure.
    let asked = game.filter(|it| !it.is_variant_without_fights());
    if let Some(asked) = asked {
        // It refuses a release that has no fights.
        HeroDraft::default().check(asked)?;
        answers.insert("version".into(), asked.name().into());
    }
    let scan = Scan::of(&text)?;
    let (mut found, mut fight) = read(&scan, game.unwrap_or_default(), &answers)?;
    if let [variant] = found.looks_like[..]
        && game.is_none()
        && variant.has_fights()
    {
        (found, fight) = read(&scan, variant, &answers)?;
    }
    if let Some(asked) = asked.filter(|asked| *asked != found.version) {
        let version = found.looks_like.first().copied().unwrap_or(found.version);
        return Err(Failure::TextIsFrom { version, asked });
    }
    for (id, answer) in told {
        // The map may settle where the hero is by itself, and an answer that agrees is no mistake.
        if id == HERO_AT && fight.as_ref().is_some_and(|it| it.hero_at == answer.replace(' ', "")) {
            continue;
        }
        answers.remove(id);
        check_answer(id, answer, &found, &read(&scan, found.version, &answers)?.0)?;
        answers.insert(id.clone(), answer.clone());
    }
    Ok(Printout { json: to_json(&found, fight.as_ref()), text: to_text(&found, fight.as_ref()) })
}

/// The map's questions, assumptions and warnings join the hero's.
fn read(scan: &Scan, usual: Version, answers: &Answers) -> Result<(Import, Option<MapFight>), Failure> {
    let mut found = scan.import(usual, answers, None)?;
    let fight = scan.fight(&found.draft(), answers);
    match &fight {
        Ok(fight) => {
            let field = ScenarioField::Map.into();
            found.assumed.extend(fight.assumed.iter().map(|it| Assumption {
                text: it.clone(),
                field,
                question: None,
            }));
            found.questions.extend_from_slice(&fight.questions);
            found.warnings.extend_from_slice(&fight.warnings);
        }
        Err(NoMap::Absent) => {}
        Err(reason) => found.warnings.push(reason.to_string()),
    }
    Ok((found, fight.ok()))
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

fn to_json(found: &Import, fight: Option<&MapFight>) -> Value {
    let assumed = found
        .assumed
        .iter()
        .map(|it| json!({"text": it.text, "field": it.field.word(), "question": it.question}));
    let unread = found.unread.iter().map(|it| json!({"id": it.id, "line": it.line, "reason": it.reason}));
    let questions = found.questions.iter().map(|it| {
        json!({"id": it.id, "text": it.text, "options": it.options, "assumed": it.assumed, "answer": it.answer})
    });
    let mut json = json!({
        "game": found.version.name(),
        "depth": found.depth,
        "gehennom": found.gehennom,
        "no_teleport": found.surroundings.no_teleport,
        "planes": found.surroundings.planes,
        "hard_floor": found.surroundings.hard_floor,
        "lost_amulet": found.surroundings.lost_amulet,
        "variant": found.surroundings.variant,
        "looks_like": found.looks_like.iter().map(|it| it.name()).collect::<Value>(),
        "moon": found.surroundings.moon.map(Word::word),
        "turn": found.turn,
        "read": found.read.to_json(),
        "hero": found.hero.to_json(found.version),
        "assumed": assumed.collect::<Value>(),
        "unread": unread.collect::<Value>(),
        "questions": questions.collect::<Value>(),
        "warnings": found.warnings,
    });
    if let Some(fight) = fight {
        json["read"]["map"] = fight.shown.to_json();
        json["scenario"] = fight.draft.to_json();
    }
    json
}

fn to_text(found: &Import, fight: Option<&MapFight>) -> String {
    let unread = found.unread.iter().map(|it| format!("{}: {}. {}", it.id, quote(&it.line), it.reason));
    let open = found.questions.iter().filter(|question| question.answer.is_none());
    let sections: [(&str, Vec<String>); 7] = [
        ("Warnings", found.warnings.clone()),
        ("Read", found.facts.iter().map(|fact| format!("{:<13} {}", fact.label, fact.value)).collect()),
        ("Map", fight.map(screen::picture).unwrap_or_default()),
        ("Monsters (east and south of you)", fight.map(screen::monsters).unwrap_or_default()),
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
        ..=MOST_OPTIONS_SHOWN => question.options.join(if question.id == HERO_AT { "; " } else { ", " }),
        many => format!("{}, or one of {} more", question.options[0], many - 1),
    };
    format!("{}: {} ({options})", question.id, question.text)
}
