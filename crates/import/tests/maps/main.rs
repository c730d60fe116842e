//! From a screen to a fight. The screens are written for these tests.

mod corrections;
mod ground;
mod guesses;
mod lookalikes;
mod messages;
mod screens;
mod senses;
mod underfoot;
mod words;
mod wrapping;

use farlook_engine::{
    Version,
    map::Pos,
    scenario::{Attitude, MonsterDraft},
};
use farlook_import::{Answers, MapFight, NoMap, Scan};

const STATUS: &str = "Ida the Skirmisher   St:18/02 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\n\
                      Dlvl:2 $:0 HP:31(40) Pw:3(9) AC:2 Xp:3/50 T:900";

fn read(text: &str, answers: &[(&str, &str)]) -> Result<MapFight, NoMap> {
    let answers: Answers = answers.iter().map(|(id, answer)| (id.to_string(), answer.to_string())).collect();
    let scan = Scan::of(text).unwrap();
    let fight = scan.fight(&scan.import(Version::V367, &answers, None).unwrap().draft(), &answers)?;
    fight.draft.check().unwrap();
    Ok(fight)
}

/// A screen with the message on its top line.
fn screen(message: &str, map: &[&str]) -> String {
    let rows: String = map.iter().map(|row| format!("     {row}\n")).collect();
    format!("{message}\n\n{rows}\n{STATUS}\n")
}

fn fight(message: &str, map: &[&str]) -> MapFight {
    read(&screen(message, map), &[]).unwrap()
}

/// The scenario's map, without the margin that the reader adds.
fn rows(fight: &MapFight) -> Vec<String> {
    let rows = fight.draft.map.as_ref().unwrap().rows();
    rows[1..rows.len() - 1].iter().map(|row| row[1..row.len() - 1].into()).collect()
}

#[track_caller]
fn kind(draft: &farlook_engine::scenario::Draft, x: i8, y: i8) -> &MonsterDraft {
    &draft.monsters[draft.kind_at(Pos { x, y }).unwrap()]
}

#[track_caller]
fn who(draft: &farlook_engine::scenario::Draft, x: i8, y: i8) -> (&'static str, Attitude) {
    let kind = kind(draft, x, y);
    (kind.species.unwrap().name, kind.attitude)
}
