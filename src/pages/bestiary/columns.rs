//! The bestiary's columns, on the page and in the export.

use std::cmp::Reverse;

use enumset::EnumSetType;
use farlook_engine::{
    Version,
    formula::{corpse, generation::Place, new_monster::usual_level},
    tables::Species,
    words::Word,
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
use strum::IntoStaticStr;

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

/// In the order of the table. Each one's word names it in a link, in the export and in the stylesheet.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Column {
    Name,
    Difficulty,
    Level,
    Xp,
    Speed,
    Ac,
    Mr,
    Chance,
    Danger,
    Attacks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortOrder {
    Ascending,
    Descending,
}

/// The whole numbers that every monster has.
const STATS: [Column; 6] =
    [Column::Difficulty, Column::Level, Column::Xp, Column::Speed, Column::Ac, Column::Mr];

impl Column {
    /// Its short heading, and its name in full.
    pub fn titles(self) -> (&'static str, &'static str) {
        match self {
            Self::Name => ("Monster", "Name"),
            Self::Difficulty => ("Diff", "Difficulty"),
            Self::Level => ("Lvl", "Level"),
            Self::Xp => ("XP", "Experience"),
            Self::Speed => ("Spd", "Speed"),
            Self::Ac => ("AC", "Armor class"),
            Self::Mr => ("MR", "Magic resistance"),
            Self::Chance => ("Here", "Chance here"),
            Self::Danger => ("Kills", "Real danger"),
            Self::Attacks => ("Attacks", "Attacks"),
        }
    }

    /// A phone has no room for it.
    pub fn is_extra(self) -> bool {
        matches!(self, Self::Level | Self::Xp | Self::Mr | Self::Attacks)
    }

    /// `None` for a column of words.
    fn figure(self, row: &Row) -> Option<i32> {
        Some(match self {
            Self::Name | Self::Attacks => return None,
            Self::Difficulty => row.species.difficulty.into(),
            Self::Level => usual_level(row.version, row.species).into(),
            Self::Xp => stats::usual_experience(row.version, row.species) as i32,
            Self::Speed => row.species.speed.into(),
            Self::Ac => row.species.ac.into(),
            Self::Mr => row.species.magic_resistance.into(),
            Self::Chance => (row.chance.unwrap_or(0.0) * 1e6) as i32,
            Self::Danger => row.danger.map_or(-1, |risk| risk.millionths as i32),
        })
    }

    pub fn text(self, row: &Row) -> String {
        match (self, self.figure(row)) {
            (Self::Chance, _) => row.chance.map(percent).unwrap_or_default(),
            (Self::Danger, _) => row.danger.map_or("…".into(), advice::risk),
            (_, Some(figure @ ..0)) => plain(figure),
            (_, Some(figure)) => grouped(figure.unsigned_abs()),
            (Self::Name, None) => title(row.species),
            (_, None) => stats::attacks(row.species),
        }
    }

    /// Ties keep their order either way.
    pub fn sort(self, rows: &mut [Row], order: SortOrder) {
        let key = |row: &Row| match self.figure(row) {
            Some(figure) => (figure, String::new()),
            None => (0, self.text(row).to_ascii_lowercase()),
        };
        match order {
            SortOrder::Ascending => rows.sort_by_cached_key(key),
            SortOrder::Descending => rows.sort_by_cached_key(|row| Reverse(key(row))),
        }
    }
}

pub fn export(rows: &[Row]) -> String {
    let has_chances = rows.iter().any(|row| row.chance.is_some());
    let has_dangers = rows.iter().any(|row| row.danger.is_some());
    let headings = ["id", "name", "game", "symbol", "color"].into_iter().chain(STATS.map(Column::word));
    let headings = headings
        .chain(["attacks", "resistances", "corpse"])
        .chain(has_chances.then_some(Column::Chance.word()))
        .chain(has_dangers.then_some(Column::Danger.word()))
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
        let numbers = STATS.into_iter().filter_map(|column| Some(column.figure(row)?.to_string()));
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
                .chain(has_dangers.then(|| Column::Danger.text(row)))
                .chain([
                    weakness::summary(row.version, species),
                    habitat::region(row.version, species).into(),
                ]),
        )
    };
    [csv::line(headings)].into_iter().chain(rows.iter().map(line)).collect()
}
