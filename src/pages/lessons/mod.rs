//! Ready scenarios, each of which shows one rule or sets a puzzle. lessons.txt has them all, and says how to add one.

mod banner;
mod gallery;
mod puzzle;
#[cfg(test)]
mod tests;

use farlook_link::{
    Address,
    arena::{COMMANDS, CONTROL, LESSON, PLAYBACK_KEYS},
};

pub use self::{banner::banner, gallery::gallery};

const SOURCE: &str = include_str!("lessons.txt");
/// The name of their group.
const PUZZLES: &str = "Puzzles";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lesson {
    group: &'static str,
    id: &'static str,
    title: &'static str,
    /// Its lines, each `field: value`.
    fields: &'static str,
}

impl Lesson {
    fn all() -> impl Iterator<Item = Self> {
        SOURCE.split("\n# ").skip(1).flat_map(|section| {
            let mut parts = section.split("\n## ");
            let group = parts.next().unwrap_or_default().trim();
            parts.filter_map(move |part| {
                let (heading, fields) = part.split_once('\n')?;
                let (id, title) = heading.split_once(": ")?;
                Some(Self { group, id, title, fields })
            })
        })
    }

    fn values(self, field: &'static str) -> impl Iterator<Item = &'static str> {
        self.fields.lines().filter_map(move |line| line.strip_prefix(field)?.strip_prefix(": "))
    }

    fn text(self) -> String {
        self.values("text").collect::<Vec<_>>().join(" ")
    }

    fn address(self) -> Address {
        let query = self.values("link").collect::<Vec<_>>().join("&");
        let address = Address::parse(&format!("#/arena?{query}")).with(LESSON, self.id);
        if self.is_puzzle() { address.with(CONTROL, "1") } else { address }
    }

    fn is_puzzle(self) -> bool {
        self.group == PUZZLES
    }

    /// Of its own kind.
    fn next(self) -> Option<Self> {
        Self::all().skip_while(|other| *other != self).nth(1).filter(|it| it.is_puzzle() == self.is_puzzle())
    }

    /// Whether the address has another setup than the lesson's.
    fn is_changed_in(self, address: &Address) -> bool {
        let without_play = |mut address: Address| {
            PLAYBACK_KEYS.iter().chain([&COMMANDS]).for_each(|key| address.set(key, None));
            address
        };
        without_play(address.clone()) != without_play(self.address())
    }
}
