//! Reading a tab-separated table, and writing its cells as Rust expressions.

use std::{collections::HashMap, fmt::Write, fs};

pub struct Row(HashMap<String, String>);

pub fn read(path: &str) -> Vec<Row> {
    let text = fs::read_to_string(format!("data/{path}")).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<String> = lines.next().expect("a header line").collect();
    lines.map(|cells| Row(header.iter().cloned().zip(cells).collect())).collect()
}

impl Row {
    pub fn text(&self, column: &str) -> &str {
        self.0.get(column).unwrap_or_else(|| panic!("no column {column}"))
    }

    pub fn filled(&self, column: &str) -> Option<&str> {
        Some(self.text(column)).filter(|cell| *cell != "-")
    }

    pub fn list(&self, column: &str) -> impl Iterator<Item = &str> {
        self.filled(column).unwrap_or_default().split_whitespace()
    }

    pub fn variant(&self, column: &str, of: &str) -> String {
        variant(of, self.text(column))
    }

    pub fn optional_variant(&self, column: &str, of: &str) -> String {
        option(self.filled(column).map(|word| variant(of, word)))
    }

    pub fn set(&self, column: &str, of: &str) -> String {
        let members: Vec<String> = self.list(column).map(|word| variant(of, word)).collect();
        format!("enum_set!({})", members.join(" | "))
    }

    /// Struct fields for columns whose cells are already Rust numbers.
    pub fn numbers(&self, columns: &[&str]) -> String {
        columns.iter().map(|column| format!("{column}: {}, ", self.text(column))).collect()
    }
}

pub fn camel_case(word: &str) -> String {
    word.split(['_', '-']).map(|part| part[..1].to_uppercase() + &part[1..]).collect()
}

pub fn variant(of: &str, word: &str) -> String {
    format!("{of}::{}", camel_case(word))
}

pub fn option(expression: Option<String>) -> String {
    expression.map_or("None".to_owned(), |inner| format!("Some({inner})"))
}

pub fn join(expressions: impl Iterator<Item = String>) -> String {
    expressions.collect::<Vec<_>>().join(", ")
}

pub fn roll(dice: &str) -> String {
    let (count, sides) = dice.split_once('d').unwrap_or_else(|| panic!("{dice} is not dice"));
    format!("Roll {{ dice: {count}, sides: {sides} }}")
}

/// The name of a version's static: `3.6.7` gives `BESTIARY_367`.
pub fn static_name(prefix: &str, version: &str) -> String {
    format!("{prefix}_{}", version.replace('.', ""))
}

/// The `id` column of one table across versions, in order of first appearance.
pub fn distinct_ids(versions: &[&str], file: &str) -> Vec<String> {
    let mut ids: Vec<String> = Vec::new();
    for row in versions.iter().flat_map(|version| read(&format!("{version}/{file}"))) {
        if !ids.iter().any(|id| id == row.text("id")) {
            ids.push(row.text("id").to_owned());
        }
    }
    ids
}

/// One slice of references for each version. A record that several versions share is stored once.
pub fn shared_records(versions: &[&str], file: &str, kind: &str, record: fn(&Row) -> String) -> String {
    let prefix = kind.to_uppercase();
    let mut code = String::new();
    let mut numbers: HashMap<String, usize> = HashMap::new();
    for version in versions {
        let mut references = Vec::new();
        for row in read(&format!("{version}/{file}")) {
            let next = numbers.len();
            let number = *numbers.entry(record(&row)).or_insert_with_key(|value| {
                writeln!(code, "static RECORD_{next}: {kind} = {value};").unwrap();
                next
            });
            references.push(format!("&RECORD_{number}"));
        }
        let name = static_name(&prefix, version);
        writeln!(code, "static {name}: &[&{kind}] = &[{}];", references.join(", ")).unwrap();
    }
    code
}
