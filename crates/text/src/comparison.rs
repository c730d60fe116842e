//! Stat blocks side by side, with what sets each apart.

use std::ops::Range;

use farlook_engine::{Version, tables::Species};

use crate::{
    danger::{self, Severity},
    differences::found_in,
    games::listed,
    names::{capital, list, the},
    stats::Stat,
};

/// One column: a monster as one game has it.
pub type Subject = (Version, &'static Species);

/// A value, or one entry of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    /// Every column has it.
    pub is_shared: bool,
}

/// What some neighboring columns agree on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub columns: Range<usize>,
    pub entries: Vec<Entry>,
    /// For a figure that makes a monster tougher, its percentage of the toughest in the row.
    pub strength: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: &'static str,
    pub gloss: Option<&'static str>,
    pub is_long: bool,
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn differs(&self) -> bool {
        self.cells.len() > 1
    }
}

/// A row that names the dangers of one severity.
pub(crate) struct DangerRank {
    pub name: &'static str,
    gloss: Option<&'static str>,
    severity: Severity,
    if_none: &'static str,
}

pub(crate) const DANGER_RANKS: [DangerRank; 2] = [
    DangerRank {
        name: "Dangers that kill",
        gloss: Some("whatever your hit points"),
        severity: Severity::Deadly,
        if_none: "none that ignores hit points",
    },
    DangerRank { name: "Serious dangers", gloss: None, severity: Severity::Serious, if_none: "none" },
];

impl DangerRank {
    pub fn entries(&self, (version, species): Subject) -> Vec<String> {
        let names = danger::names(version, species, self.severity);
        if names.is_empty() { vec![self.if_none.into()] } else { names.into_iter().map(Into::into).collect() }
    }
}

/// What can kill comes first, and then the stat block.
pub fn rows(subjects: &[Subject]) -> Vec<Row> {
    let danger_row = |rank: &DangerRank| {
        let values: Vec<_> = subjects.iter().map(|it| (rank.entries(*it), None)).collect();
        Row { name: rank.name, gloss: rank.gloss, is_long: true, cells: cells(&values) }
    };
    let row = |stat: Stat| {
        let values: Vec<_> = subjects.iter().map(|it| (entries(stat, *it), toughness(stat, *it))).collect();
        Row { name: stat.name(), gloss: stat.gloss(), is_long: stat.is_long(), cells: cells(&values) }
    };
    let stats = Stat::all().chain([Stat::Corpse, Stat::Glyph]).map(row);
    DANGER_RANKS.iter().map(danger_row).chain(stats).collect()
}

fn entries(stat: Stat, (version, species): Subject) -> Vec<String> {
    let value = stat.value(version, species);
    match stat {
        Stat::Attacks | Stat::Resistances | Stat::Attributes | Stat::Generation => {
            value.split(", ").map(Into::into).collect()
        }
        _ => vec![value],
    }
}

fn toughness(stat: Stat, (version, species): Subject) -> Option<u32> {
    /// Of a monster with no armor at all.
    const WORST_AC: i32 = 10;
    let number = stat.number(version, species)?;
    match stat {
        Stat::BaseAc => Some((WORST_AC - number).max(0) as u32),
        Stat::Difficulty | Stat::BaseLevel | Stat::BaseExperience | Stat::Speed | Stat::BaseMr => {
            Some(number as u32)
        }
        _ => None,
    }
}

fn cells(values: &[(Vec<String>, Option<u32>)]) -> Vec<Cell> {
    let toughest = values.iter().filter_map(|(_, toughness)| *toughness).max().unwrap_or(0).max(1);
    let mut next = 0;
    let cell = |alike: &[(Vec<String>, Option<u32>)]| {
        let (texts, toughness) = &alike[0];
        // A third claw is not shared with a monster that has two.
        let entry = |(index, text): (usize, &String)| {
            let times = |texts: &[String]| texts.iter().filter(|other| *other == text).count();
            let is_shared = values.iter().all(|(others, _)| times(others) > times(&texts[..index]));
            Entry { text: text.clone(), is_shared }
        };
        next += alike.len();
        Cell {
            columns: next - alike.len()..next,
            entries: texts.iter().enumerate().map(entry).collect(),
            strength: toughness.map(|it| 100 * it / toughest),
        }
    };
    values.chunk_by(|one, other| one == other).map(cell).collect()
}

/// Which of two or more monsters the game rates hardest.
pub fn hardest(monsters: &[&Species]) -> String {
    let most = monsters.iter().map(|it| it.difficulty).max().unwrap_or(0);
    let (top, rest): (Vec<&Species>, Vec<&Species>) = monsters.iter().partition(|it| it.difficulty == most);
    if rest.is_empty() {
        return format!("They have the same difficulty, {most}.");
    }
    format!(
        "{} {} the {} difficulty: {most}, against {}.",
        capital(&list(top.iter().map(|it| the(it)), "and")),
        if top.len() == 1 { "has" } else { "have" },
        if monsters.len() == 2 { "higher" } else { "highest" },
        list(rest.iter().map(|it| it.difficulty.to_string()), "and"),
    )
}

/// What has changed in one monster, given its [`rows`] in the games that have it.
pub fn changes(subjects: &[Subject], rows: &[Row]) -> String {
    let Some(&(version, species)) = subjects.first() else { return String::new() };
    let lower = |row: &Row| format!("{}{}", row.name[..1].to_ascii_lowercase(), &row.name[1..]);
    let is_renamed = subjects.iter().any(|(_, other)| other.name != species.name);
    let changed = rows.iter().filter(|row| row.differs()).map(lower);
    let changed: Vec<_> = is_renamed.then(|| "name".into()).into_iter().chain(changed).collect();
    let name = capital(&the(species));
    match (subjects.len(), changed.is_empty()) {
        (1, _) => format!("{name} is only in {}.", listed(&found_in(version, species.id), "and")),
        (_, true) => {
            let games: Vec<_> = subjects.iter().map(|(game, _)| *game).collect();
            format!("{name} has the same figures in {}.", listed(&games, "and"))
        }
        (_, false) => format!("{name} differs between games in its {}.", list(changed, "and")),
    }
}

#[cfg(test)]
mod tests {
    use farlook_engine::Version::*;

    use super::*;

    fn subject(version: Version, name: &str) -> Subject {
        (version, version.bestiary().named(name).unwrap())
    }

    fn row(subjects: &[Subject], stat: Stat) -> Row {
        rows(subjects).into_iter().find(|row| row.name == stat.name()).unwrap()
    }

    #[test]
    fn games_that_agree_share_a_cell() {
        let ants = Version::RELEASES.map(|version| subject(version, "giant ant"));
        let cells = row(&ants, Stat::BaseExperience).cells;
        let cells: Vec<_> =
            cells.iter().map(|it| (it.columns.clone(), it.entries[0].text.as_str())).collect();
        assert_eq!(cells, [(0..2, "8"), (2..3, "20"), (3..4, "22")]);
        assert!(!row(&ants, Stat::Speed).differs());
        assert!(changes(&ants, &rows(&ants)).contains("base experience"));
    }

    #[test]
    fn only_what_all_have_is_shared() {
        let flayers = ["mind flayer", "master mind flayer"].map(|name| subject(V367, name));
        let own = |cell: &Cell| cell.entries.iter().filter(|it| !it.is_shared).count();
        // Their weapons differ, and the master has two more tentacles.
        assert_eq!(row(&flayers, Stat::Attacks).cells.iter().map(own).collect::<Vec<_>>(), [1, 3]);
        let armor: Vec<_> = row(&flayers, Stat::BaseAc).cells.iter().map(|it| it.strength).collect();
        assert_eq!(armor, [Some(50), Some(100)]);
        assert_eq!(
            hardest(&flayers.map(|it| it.1)),
            "The master mind flayer has the higher difficulty: 19, against 13."
        );
    }

    #[test]
    fn a_new_name_is_a_change() {
        let rulers = [V500, V367].map(|version| subject(version, "dwarf-king"));
        assert!(
            changes(&rulers, &rows(&rulers)).starts_with("The dwarf ruler differs between games in its name")
        );
    }
}
