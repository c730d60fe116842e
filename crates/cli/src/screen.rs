//! A pasted map and the guesses at its monsters, as text.

use farlook_engine::{
    map::Pos,
    scenario::{Attitude, MonsterDraft},
    tables::Species,
    words::Word,
};
use farlook_import::MapFight;

/// Without its blank margin above and below.
pub fn picture(fight: &MapFight) -> Vec<String> {
    let rows: Vec<_> = fight.picture.iter().map(|row| row.trim_end()).collect();
    rows.join("\n").trim_matches('\n').lines().map(String::from).collect()
}

/// A line for each kind.
pub fn monsters(fight: &MapFight) -> Vec<String> {
    let statues = fight
        .draft
        .figments
        .iter()
        .map(|it| format!("{} at {}: a statue", it.species.class.symbol(), square(&it.at)));
    fight.draft.monsters.iter().map(line).chain(statues).collect()
}

fn square(at: &Pos) -> String {
    format!("[{}, {}]", at.x, at.y)
}

fn name(species: &Species, attitude: Attitude) -> String {
    match attitude {
        Attitude::Hostile => species.name.into(),
        _ => format!("{} {}", attitude.word(), species.name),
    }
}

fn line(kind: &MonsterDraft) -> String {
    let guesses = kind.candidates.iter().filter(|it| it.percent > 0);
    let mut parts: Vec<_> =
        guesses.map(|it| format!("{} {}%", name(it.species, it.attitude), it.percent)).collect();
    if parts.is_empty() {
        parts.extend(kind.species.map(|it| name(it, kind.attitude)));
    }
    parts.extend(kind.level.map(|it| format!("level {it}")));
    parts.extend(kind.hp.zip(kind.max_hp).map(|(hp, most)| format!("{hp} of {most} hit points")));
    parts.extend(kind.conditions.iter().map(|it| it.word().into()));
    let squares: Vec<_> = kind.at.iter().map(square).collect();
    format!("{} at {}: {}", kind.symbol().unwrap_or(' '), squares.join(" "), parts.join(", "))
}
