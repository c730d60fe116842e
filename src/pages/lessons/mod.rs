//! Ready scenarios, each of which shows one rule. lessons.txt has them all, and says how to add one.

mod banner;
mod gallery;
#[cfg(test)]
mod tests;

use farlook_link::{Address, arena::LESSON};

pub use self::{banner::Banner, gallery::gallery};

const SOURCE: &str = include_str!("lessons.txt");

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
        Address::parse(&format!("#/arena?{query}")).with(LESSON, self.id)
    }
}
