//! Reading the tab-separated tables in `data`.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use crate::schema::{MONSTERS, Table};

pub const EMPTY: &str = "-";

/// One line of a table.
pub struct Row(HashMap<String, String>);

impl Row {
    pub fn cell(&self, column: &str) -> &str {
        self.0.get(column).unwrap_or_else(|| panic!("no column {column} in {:?}", self.0))
    }
}

pub fn read(path: &Path) -> Vec<Row> {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<String> = lines.next().expect("a header line").collect();
    lines.map(|cells| Row(header.iter().cloned().zip(cells).collect())).collect()
}

/// A folder of tables.
#[derive(Clone)]
pub struct Game {
    pub name: String,
    folder: PathBuf,
}

impl Game {
    /// Sorted, so that ids are numbered alike on every machine.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let entries = fs::read_dir(folder).expect("it is a folder").map(|it| it.expect("it is readable"));
        let games =
            entries.map(|it| Self { name: it.file_name().to_string_lossy().into(), folder: it.path() });
        let mut games: Vec<Self> = games.filter(|game| game.has(&MONSTERS)).collect();
        games.sort_by(|a, b| a.name.cmp(&b.name));
        games
    }

    pub fn has(&self, table: &Table) -> bool {
        self.folder.join(table.file).is_file()
    }

    /// None if the game lacks the table.
    pub fn rows(&self, table: &Table) -> Vec<Row> {
        if self.has(table) { read(&self.folder.join(table.file)) } else { Vec::new() }
    }
}

/// The name of the variant that a word or an id stands for.
pub fn camel_case(word: &str) -> String {
    word.split(['_', '-']).map(|part| part[..1].to_uppercase() + &part[1..]).collect()
}
