//! Writing a table as bytes. `src/tables/packed.rs` describes the format, and reads it.

use std::collections::BTreeMap;

use crate::{
    schema::{Format, Table},
    tsv::{self, camel_case},
};

const EMPTY: &str = "-";

#[derive(Default)]
pub struct Packer {
    /// For each enum, the words met so far. A word is stored as its place here.
    words: BTreeMap<&'static str, Vec<String>>,
}

/// A column that is being written.
#[derive(Default)]
struct Column {
    bytes: Vec<u8>,
    last_id: usize,
}

impl Packer {
    /// Numbers an enum's words in this order.
    pub fn number_words(&mut self, of: &'static str, words: &[String]) {
        self.words.insert(of, words.to_vec());
    }

    /// Appends one game's table to `out`.
    pub fn pack(&mut self, game: &str, table: &Table, out: &mut Vec<u8>) {
        let rows = tsv::read(&format!("{game}/{}", table.file));
        push_count(out, rows.len());
        push_count(out, table.columns.len());
        for (name, format) in table.columns {
            let mut column = Column::default();
            for (index, row) in rows.iter().enumerate() {
                let cell = row.cell(name);
                let is_id = matches!(format, Format::TextOrId) && cell == row.cell("id").replace('-', " ");
                self.push(&mut column, format, if is_id { "" } else { cell }).unwrap_or_else(|| {
                    panic!("{game}/{}, line {}: {cell:?} is no value of {name}", table.file, index + 2)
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
            words.push(word.into());
            words.len() - 1
        })
    }

    /// The code that turns each word's number back into its variant. A misspelt word is a compile error there.
    pub fn word_lists(&self) -> String {
        let list = |(of, words): (&&str, &Vec<String>)| {
            let variants: Vec<String> = words.iter().map(|word| variant(of, word)).collect();
            format!("impl Numbered for {of} {{ const BY_NUMBER: &[Self] = &[{}]; }}\n", variants.join(", "))
        };
        self.words.iter().map(list).collect()
    }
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
