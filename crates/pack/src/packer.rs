//! Writing a table as bytes. `crates/engine/src/tables/packed.rs` describes the format, and reads it.

use std::collections::BTreeMap;

use crate::{
    schema::{Format, Table},
    tsv::{EMPTY, Game, camel_case},
};

#[derive(Default)]
pub struct Packer {
    /// For each enum, the words met so far. A word is stored as its place here.
    words: BTreeMap<&'static str, Vec<String>>,
    /// The enums that are themselves in that order.
    ids: Vec<&'static str>,
}

/// A column that is being written.
#[derive(Default)]
struct Column {
    bytes: Vec<u8>,
    last_id: usize,
}

impl Packer {
    /// Numbers an enum's words in this order, which is that of its variants.
    pub fn number_ids(&mut self, of: &'static str, ids: Vec<String>) {
        self.words.insert(of, ids);
        self.ids.push(of);
    }

    /// Those of the tables that the game has, one after another.
    pub fn pack(&mut self, game: &Game, tables: &[Table]) -> Vec<u8> {
        let mut bytes = Vec::new();
        tables.iter().filter(|table| game.has(table)).for_each(|table| self.append(game, table, &mut bytes));
        bytes
    }

    fn append(&mut self, game: &Game, table: &Table, out: &mut Vec<u8>) {
        let rows = game.rows(table);
        push_count(out, rows.len());
        push_count(out, table.columns.len());
        for (name, format) in table.columns {
            let mut column = Column::default();
            for (index, row) in rows.iter().enumerate() {
                let cell = row.cell(name);
                let is_id = matches!(format, Format::TextOrId) && cell == row.cell("id").replace('-', " ");
                self.push(&mut column, format, if is_id { "" } else { cell }).unwrap_or_else(|| {
                    panic!("{}/{}, line {}: {cell:?} is no value of {name}", game.name, table.file, index + 2)
                });
            }
            push_count(out, column.bytes.len());
            out.extend(column.bytes);
        }
    }

    /// Returns `None` if `text` is not in this format.
    fn push(&mut self, column: &mut Column, format: &Format, text: &str) -> Option<()> {
        let out = &mut column.bytes;
        match *format {
            Format::Number | Format::Bool if text == EMPTY => out.push(0),
            Format::Number => push_number(out, text.parse().ok()?),
            Format::Bool => out.push(text.parse::<bool>().ok()?.into()),
            Format::Text | Format::TextOrId => out.extend(text.bytes().chain([0])),
            Format::Word(of) => push_count(out, self.number_of(of, text)),
            Format::Id(of) => {
                let id = self.number_of(of, text);
                push_number(out, id as i32 - column.last_id as i32);
                column.last_id = id;
            }
            Format::Optional(none, _) if text == EMPTY || text == none => out.push(0),
            Format::Optional(_, value) => {
                out.push(1);
                self.push(column, value, text)?;
            }
            Format::List(..) if text == EMPTY => out.push(0),
            Format::List(separator, value) => {
                push_count(out, text.split(separator).count());
                text.split(separator).try_for_each(|part| self.push(column, value, part))?;
            }
            Format::Parts(separator, values) => {
                let mut parts = text.splitn(values.len(), separator);
                values.iter().try_for_each(|value| self.push(column, value, parts.next()?))?;
            }
        }
        Some(())
    }

    fn number_of(&mut self, of: &'static str, word: &str) -> usize {
        let words = self.words.entry(of).or_default();
        words.iter().position(|known| known == word).unwrap_or_else(|| {
            assert!(!self.ids.contains(&of), "no row has the id {word:?}");
            words.push(word.into());
            words.len() - 1
        })
    }

    /// The code that turns each word's number back into its variant. A misspelt word is a compile error there.
    pub fn word_lists(&self) -> String {
        let list = |(of, words): (&&str, &Vec<String>)| {
            let variants: Vec<String> = words.iter().map(|word| variant(of, word)).collect();
            format!(
                "impl Numbered for {of} {{ fn numbered(number: usize) -> Option<Self> {{ const ALL: &[{of}] = &[{}]; ALL.get(number).copied() }} }}\n",
                variants.join(", ")
            )
        };
        self.words.iter().filter(|(of, _)| !self.ids.contains(of)).map(list).collect()
    }
}

/// A list of runs of bytes, each after its length.
pub fn sections(sections: &[&[u8]]) -> Vec<u8> {
    let mut out = Vec::new();
    push_count(&mut out, sections.len());
    for section in sections {
        push_count(&mut out, section.len());
        out.extend(*section);
    }
    out
}

/// `flag:orc` of `Foes` is `Foes::Flag(Flag::Orc)`.
fn variant(of: &str, word: &str) -> String {
    match word.split_once(':') {
        Some((outer, inner)) => format!("{}({})", variant(of, outer), variant(&camel_case(outer), inner)),
        None => format!("{of}::{}", camel_case(word)),
    }
}

fn push_count(out: &mut Vec<u8>, mut count: usize) {
    while count >= 0x80 {
        out.push(count as u8 | 0x80);
        count >>= 7;
    }
    out.push(count as u8);
}

fn push_number(out: &mut Vec<u8>, number: i32) {
    push_count(out, 2 * number.unsigned_abs() as usize + usize::from(number < 0));
}
