//! The bestiary's columns, on the page and in the export.

use std::cmp::Reverse;

use farlook_engine::{
    Version,
    formula::{corpse, generation::Place, new_monster::usual_level},
    tables::Species,
};
use farlook_sim::danger::Risk;
use farlook_text::{
    advice,
    corpse::verdict,
    csv, habitat,
    labels::{self, Label},
    names::title,
    numbers::{grouped, percent, plain},
    stats, weakness,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub version: Version,
    pub species: &'static Species,
    /// Its chance at the hero's depth, when the list is filtered by that.
    pub chance: Option<f64>,
    pub place: Option<Place>,
    /// When the list is sorted by that.
    pub danger: Option<Risk>,
}

#[derive(Clone, Copy)]
pub struct Column {
    /// Its word in a link.
    pub key: &'static str,
    pub heading: &'static str,
    pub name: &'static str,
    /// A phone has no room for it.
    pub is_extra: bool,
    figure: Option<fn(&Row) -> i32>,
}

const fn figures(
    key: &'static str,
    heading: &'static str,
    name: &'static str,
    is_extra: bool,
    figure: fn(&Row) -> i32,
) -> Column {
    Column { key, heading, name, is_extra, figure: Some(figure) }
}

pub const NAME: Column =
    Column { key: "name", heading: "Monster", name: "Name", is_extra: false, figure: None };
pub const ATTACKS: Column =
    Column { key: "attacks", heading: "Attacks", name: "Attacks", is_extra: true, figure: None };
pub const CHANCE: Column =
    figures("chance", "Here", "Chance here", false, |row| (row.chance.unwrap_or(0.0) * 1e6) as i32);
pub const DANGER: Column = figures("danger", "Kills", "Real danger", false, |row| {
    row.danger.map_or(-1, |risk| risk.millionths as i32)
});
pub const FIGURES: [Column; 6] = [
    figures("difficulty", "Diff", "Difficulty", false, |row| row.species.difficulty.into()),
    figures("level", "Lvl", "Level", true, |row| usual_level(row.species).into()),
    figures("xp", "XP", "Experience", true, |row| stats::usual_experience(row.version, row.species) as i32),
    figures("speed", "Spd", "Speed", false, |row| row.species.speed.into()),
    figures("ac", "AC", "Armor class", false, |row| row.species.ac.into()),
    figures("mr", "MR", "Magic resistance", true, |row| row.species.magic_resistance.into()),
];

pub fn all() -> impl Iterator<Item = Column> {
    [NAME].into_iter().chain(FIGURES).chain([CHANCE, DANGER, ATTACKS])
}

impl Column {
    pub fn text(self, row: &Row) -> String {
        match self.figure.map(|figure| figure(row)) {
            _ if self.key == CHANCE.key => row.chance.map(percent).unwrap_or_default(),
            _ if self.key == DANGER.key => row.danger.map_or("…".into(), advice::risk),
            Some(figure @ ..0) => plain(figure),
            Some(figure) => grouped(figure.unsigned_abs()),
            None if self.key == NAME.key => title(row.species),
            None => stats::attacks(row.species),
        }
    }

    /// Ties keep their order either way.
    pub fn sort(self, rows: &mut [Row], descending: bool) {
        let key = |row: &Row| match self.figure {
            Some(figure) => (figure(row), String::new()),
            None => (0, self.text(row).to_ascii_lowercase()),
        };
        if descending {
            rows.sort_by_cached_key(|row| Reverse(key(row)))
        } else {
            rows.sort_by_cached_key(key)
        }
    }
}

pub fn export(rows: &[Row]) -> String {
    let has_chances = rows.iter().any(|row| row.chance.is_some());
    let has_dangers = rows.iter().any(|row| row.danger.is_some());
    let headings =
        ["id", "name", "game", "symbol", "color"].into_iter().chain(FIGURES.map(|column| column.key));
    let headings = headings
        .chain(["attacks", "resistances", "corpse"])
        .chain(has_chances.then_some("chance"))
        .chain(has_dangers.then_some(DANGER.key))
        .chain(["weaknesses", "appears"]);
    let line = |row: &Row| {
        let species = row.species;
        let names = [
            species.id.as_str().into(),
            title(species),
            row.version.name().into(),
            species.class.symbol().into(),
            species.color.label(),
        ];
        let numbers = FIGURES.into_iter().filter_map(|column| Some(column.figure?(row).to_string()));
        let lists = [
            stats::attacks(species),
            labels::all(species.resistances),
            verdict(corpse::left_by(row.version, species).as_ref()),
        ];
        csv::line(
            names
                .into_iter()
                .chain(numbers)
                .chain(lists)
                .chain(row.chance.map(percent))
                .chain(has_dangers.then(|| DANGER.text(row)))
                .chain([weakness::summary(species), habitat::region(row.version, species).into()]),
        )
    };
    [csv::line(headings)].into_iter().chain(rows.iter().map(line)).collect()
}
