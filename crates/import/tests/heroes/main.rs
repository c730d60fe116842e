//! From text to hero. The inputs are written for these tests.

mod attributes;
mod captures;
mod emergencies;
mod formats;
mod items;
mod lists;
mod overtaken;
mod questions;
mod screens;
mod statuses;
mod variants;
mod windows;

use farlook_engine::{
    Version,
    fault::HeroField,
    scenario::Character,
    tables::{Rank, Skill},
};
use farlook_import::{Import, import};
use serde_json::Value;

const STATUS: &str = "Ida the Skirmisher   St:18/02 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\n\
                      Dlvl:4 $:0 HP:31(40) Pw:3(9) AC:2 Xp:5/200 T:900";

fn answered(text: &str, answers: &[(&str, &str)]) -> Import {
    let answers = answers.iter().map(|(id, answer)| (id.to_string(), answer.to_string())).collect();
    import(text, Version::V500, &answers).unwrap()
}

fn hero(text: &str) -> Import {
    answered(text, &[])
}

fn character(import: &Import) -> Character {
    import.hero.check(import.version).unwrap().character
}

#[track_caller]
fn assert_reads(text: &str, expected: Value) {
    let read = hero(text).read.to_json();
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&read[field], value, "{field} in {text}");
    }
}

fn options<'a>(import: &'a Import, id: &str) -> Option<&'a [String]> {
    import.questions.iter().find(|question| question.id == id).map(|question| &question.options[..])
}
