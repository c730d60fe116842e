//! Reading the tab-separated tables in `data`.

use std::{collections::HashMap, fs};

/// One line of a table.
pub struct Row(HashMap<String, String>);

impl Row {
    pub fn cell(&self, column: &str) -> &str {
        self.0.get(column).unwrap_or_else(|| panic!("no column {column} in {:?}", self.0))
    }
}

pub fn read(path: &str) -> Vec<Row> {
    let text = fs::read_to_string(format!("data/{path}")).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<String> = lines.next().expect("a header line").collect();
    lines.map(|cells| Row(header.iter().cloned().zip(cells).collect())).collect()
}

/// The names of the folders that have this table, sorted so that ids are numbered alike on every machine.
pub fn games_with(file: &str) -> Vec<String> {
    let entries =
        fs::read_dir("data").expect("data is a folder").map(|entry| entry.expect("data is readable"));
    let folders = entries.filter(|entry| entry.path().join(file).is_file());
    let mut games: Vec<String> = folders.map(|entry| entry.file_name().to_string_lossy().into()).collect();
    games.sort();
    games
}

/// The name of the variant that a word or an id stands for.
pub fn camel_case(word: &str) -> String {
    word.split(['_', '-']).map(|part| part[..1].to_uppercase() + &part[1..]).collect()
}
