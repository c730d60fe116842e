//! The lines of the inventory, as the text shows them.

use farlook_engine::{
    scenario::Item,
    tables::{ItemClass, Property},
};

use crate::{ItemPlace, Possessed, Possession, item::Description, spend, text::Entry};

/// What can be asked about a line. Each begins a question's id.
const ASKED: [&str; 5] = ["item", "enchantment", "charges", "worn", "wielded"];
/// The fewest pieces of armor that trade looks from game to game.
const FEWEST_SHUFFLED: usize = 4;

/// One line of the inventory, and the item that it is taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    /// None also for `#`, which is shared by whatever overflows a full pack.
    pub letter: Option<char>,
    /// With its remarks, and without its letter.
    pub line: String,
    pub class: Option<ItemClass>,
    pub count: u32,
    pub place: ItemPlace,
    /// One if it is identified, and none if it is not understood.
    pub candidates: Vec<Item>,
    /// What the hero is given for it, with the answers.
    pub item: Option<Item>,
    /// The game's words for one of it, such as "bubbly potion".
    pub look: String,
    /// Its look is one type of item for the whole game.
    pub is_shuffled: bool,
    /// The player has given its unknown type a name.
    pub is_called: bool,
    /// A menu of what is in use would leave it out.
    pub is_spare: bool,
    pub shows_blessing: bool,
    pub shows_enchantment: bool,
    pub shows_charges: bool,
    key: String,
}

impl Held {
    /// `key` ends the ids of the questions about it.
    pub(crate) fn new(
        key: &str,
        entry: &Entry,
        description: &Description,
        candidates: &[Item],
        place: ItemPlace,
    ) -> Self {
        // Windows side by side mix their headings, so the item's kind is the surer guide.
        let class = candidates.first().map(|item| item.kind.class).or(entry.heading);
        let look = look(&entry.text, description);
        Self {
            letter: entry.own_letter(),
            line: entry.text.clone(),
            class,
            count: description.count.unwrap_or(1),
            place,
            candidates: candidates.into(),
            item: None,
            // Several types may be called by one price, or by one guess.
            is_shuffled: is_shuffled(&look, candidates)
                && !(description.is_called
                    && look.contains(|it: char| it.is_ascii_digit() || "?/".contains(it))),
            look,
            is_called: description.is_called,
            is_spare: entry.is_spare,
            shows_blessing: description.shows_blessing,
            shows_enchantment: description.enchantment.is_some(),
            shows_charges: description.charges.is_some(),
            key: key.into(),
        }
    }

    /// Of the question about its `item`, `enchantment` or `charges`.
    pub fn id(&self, what: &str) -> String {
        question_id(what, &self.key)
    }

    /// Whether it is not identified, and can be something that gives this power.
    pub fn may_hide(&self, power: Property) -> bool {
        self.candidates.len() != 1
            && (self.candidates.is_empty()
                || self.candidates.iter().any(|it| it.kind.property == Some(power)))
    }

    pub fn is_asked_about_by(&self, id: &str) -> bool {
        id.split_once('-').is_some_and(|(what, key)| key == self.key && ASKED.contains(&what))
    }
}

impl Possessed for Held {
    fn possession(&self) -> Possession<'_> {
        let item = self.item.or(self.candidates.first().copied());
        Possession { line: Some(&self.line), letter: self.letter, item, count: self.count, place: self.place }
    }

    fn move_to(&mut self, place: ItemPlace) {
        self.place = place;
    }

    fn spend(&mut self) {
        self.count = spend(self.count, &mut self.item);
    }
}

/// Saved heroes keep their answers under these ids, so the form must not change.
pub(crate) fn question_id(what: &str, key: &str) -> String {
    format!("{what}-{key}")
}

pub(crate) fn look(line: &str, description: &Description) -> String {
    let noun = description.noun.trim_start_matches("pair of ");
    let is_plural = line.starts_with(|first: char| first.is_ascii_digit());
    let one = match noun.strip_prefix("scrolls ") {
        Some(label) => format!("scroll {label}"),
        None => noun.strip_suffix('s').filter(|_| is_plural).unwrap_or(noun).into(),
    };
    let called = line.split_once(" called ").map(|(_, rest)| rest);
    let called = called.and_then(|rest| rest.split(" named ").next()?.split(" (").next());
    called.map_or(one.clone(), |name| format!("{one} called {name}"))
}

/// Two gray stones or two horns can differ, a blind hero sees only "a potion", and a window can cut a name short.
fn is_shuffled(look: &str, candidates: &[Item]) -> bool {
    use ItemClass::*;
    candidates.len() >= FEWEST_SHUFFLED
        && look.contains(' ')
        && candidates.iter().all(|it| {
            matches!(it.kind.class, Potion | Scroll | Spellbook | Wand | Ring | Amulet | Armor)
                && !it.name().starts_with(look)
        })
}
