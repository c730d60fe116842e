//! The compact format in which `crates/pack` stores the tables, and its reader.
//!
//! A table is its number of rows, its number of columns, and then each column after its length in bytes. Like values
//! thus lie together, which compresses to under half the size of Rust statics. A count takes seven bits to a byte,
//! lowest first. A number is a count with the sign in its lowest bit. A word is the count that numbers it, a text
//! ends in a zero byte, and a list or an optional value starts with its length.
//!
//! A variant's bytes are a list of three runs, each after its length: the variants' ids, its monsters and its other tables.
//!
//! The bytes come only from the same build, so a fault in them is a bug, and panics.

use std::ops::Range;

use super::*;

include!(concat!(env!("OUT_DIR"), "/packed.rs"));

/// An enum whose variants are stored as numbers.
pub(super) trait Numbered: Copy + 'static {
    fn numbered(number: usize) -> Option<Self>;
}

/// The same tables for each of the releases.
pub(super) struct Archive {
    bytes: &'static [u8],
    games: &'static [(&'static str, Range<usize>)],
}

impl Archive {
    pub fn open(&self, game: &str) -> Reader {
        let (_, range) = self.games.iter().find(|(name, _)| *name == game).expect("each game has its tables");
        Reader::new(&self.bytes[range.clone()])
    }
}

/// Reads values from the front of some packed bytes.
pub(super) struct Reader {
    bytes: &'static [u8],
    last_id: usize,
}

/// The cells of one row, from left to right.
pub(super) struct Row<'a>(std::slice::IterMut<'a, Reader>);

impl Row<'_> {
    pub fn cell(&mut self) -> &mut Reader {
        self.0.next().expect("the schema has each column that is read")
    }
}

impl Reader {
    pub fn new(bytes: &'static [u8]) -> Self {
        Self { bytes, last_id: 0 }
    }

    /// The next table. It is never freed, so that the rest of the engine can hold plain references to its rows.
    pub fn table<T>(&mut self, mut read: impl FnMut(&mut Row) -> T) -> &'static [T] {
        let (length, mut columns) = (self.count(), self.sections());
        let rows = (0..length).map(|_| read(&mut Row(columns.iter_mut()))).collect();
        assert!(columns.iter().all(|column| column.bytes.is_empty()), "each column is read in its format");
        Vec::leak(rows)
    }

    /// The runs of bytes in a list of them.
    pub fn sections(&mut self) -> Vec<Self> {
        self.list(|table| {
            let length = table.count();
            Self::new(table.take(length))
        })
        .collect()
    }

    fn take(&mut self, length: usize) -> &'static [u8] {
        self.bytes.split_off(..length).expect("a table is whole")
    }

    fn count(&mut self) -> usize {
        let byte = usize::from(self.take(1)[0]);
        if byte < 0x80 { byte } else { (byte & 0x7f) | self.count() << 7 }
    }

    pub fn number<T: TryFrom<isize>>(&mut self) -> T {
        let count = self.count() as isize;
        let number = if count % 2 == 0 { count / 2 } else { -(count / 2) };
        T::try_from(number).unwrap_or_else(|_| panic!("{number} does not fit its field"))
    }

    pub fn bool(&mut self) -> bool {
        self.count() > 0
    }

    pub fn text(&mut self) -> &'static str {
        let length = self.bytes.iter().take_while(|byte| **byte != 0).count();
        str::from_utf8(&self.take(length + 1)[..length]).expect("a text is UTF-8")
    }

    /// All that is left, as one text.
    pub fn rest(self) -> &'static str {
        str::from_utf8(self.bytes).expect("a text is UTF-8")
    }

    pub fn word<T: Numbered>(&mut self) -> T {
        T::numbered(self.count()).expect("each word is listed")
    }

    /// The row's own id, which is stored as the step from that of the row above.
    pub fn id<T: Numbered>(&mut self) -> T {
        self.last_id = self.last_id.wrapping_add_signed(self.number());
        T::numbered(self.last_id).expect("each id is listed")
    }

    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.bool().then(|| read(self))
    }

    /// The caller must use the list up.
    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> impl Iterator<Item = T> {
        (0..self.count()).map(move |_| read(self))
    }
}
