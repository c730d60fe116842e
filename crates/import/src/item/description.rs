//! Taking apart "2 blessed +1 runed daggers named Twins (at the ready)".

use farlook_engine::scenario::Item;

use crate::is_among;

/// Words before a name that make no difference in a fight.
const IDLE_WORDS: &str = "some|empty|broken|unlockable|locked|unlocked|trapped|partly|used|eaten|stale|diluted|wet|moist|historic|next";

/// How the remarks in brackets start. Where a cut leaves a doubt, the first holds.
const USAGES: [(&str, Usage); 7] = [
    ("being |on left|on right|embedded", Usage::Worn),
    ("weapon in|wielded)|tethered", Usage::Wielded),
    ("wielded in other", Usage::InOtherHand),
    ("wielded in right", Usage::InRightHand),
    ("wielded in left", Usage::InLeftHand),
    ("alternate", Usage::Carried),
    ("in quiver|at the ready", Usage::Quivered),
];

/// Parts of the other remarks, which make no difference in a fight or are read as a condition.
const IDLE_REMARKS: [&str; 11] = [
    "lit)",
    "candle",
    "unpaid",
    "contents",
    "laid by you",
    "attached to",
    "chained to you",
    "in use",
    " aum)",
    "male)",
    "gender)",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Usage {
    #[default]
    Carried,
    Worn,
    Wielded,
    InOtherHand,
    InRightHand,
    InLeftHand,
    Quivered,
}

#[derive(Clone, Debug, Default)]
pub struct Description {
    /// The count, blessing, erosion and enchantment, in the words of a wish.
    pub adjectives: String,
    /// None for one.
    pub count: Option<u32>,
    pub enchantment: Option<i8>,
    pub shows_blessing: bool,
    /// A name or an appearance, which may be plural.
    pub noun: String,
    /// The player has given its unknown type a name.
    pub is_called: bool,
    pub name: Option<String>,
    pub charges: Option<u8>,
    pub usage: Usage,
    /// Some remark in brackets can be made out.
    pub has_remark: bool,
    /// A whole remark that is none of the game's.
    pub has_unknown_remark: bool,
}

impl Description {
    pub fn of(text: &str) -> Self {
        let mut description = Self::default();
        let mut parts = text.split(" (");
        let text = parts.next().unwrap_or_default();
        parts.for_each(|remark| description.read_remark(remark));
        let ends = [" {", " containing ", " with a ", " with an ", " labeled \""];
        let text = ends.iter().fold(text, |text, end| text.split(end).next().unwrap_or(text));
        let (text, name) = text.split_once(" named ").map_or((text, None), |(text, name)| (text, Some(name)));
        description.name = name.map(String::from);
        description.is_called = text.contains(" called ");
        let mut words = text.split(" called ").next().unwrap_or(text).split(' ').peekable();
        while words.next_if(|word| description.read_adjective(word)).is_some() {}
        description.noun = words.collect::<Vec<_>>().join(" ");
        for (water, blessing) in [(" unholy water", "cursed"), (" holy water", "blessed")] {
            if description.noun.ends_with(water) {
                description.noun = description.noun.replace(water, " water");
                description.read_adjective(blessing);
            }
        }
        description
    }

    fn read_remark(&mut self, remark: &str) {
        self.has_remark |= !remark.is_empty();
        if let Some((_, charges)) =
            remark.split_once(':').filter(|(recharges, _)| recharges.parse::<u8>().is_ok())
        {
            // A cancelled wand has -1.
            self.charges = charges
                .split_once(')')
                .and_then(|(charges, _)| charges.parse::<i8>().ok())
                .map(|it| it.max(0) as u8);
        }
        let fits =
            |start: &str| remark.starts_with(start) || (!remark.is_empty() && start.starts_with(remark));
        let usage = USAGES.iter().find(|(starts, _)| starts.split('|').any(fits));
        let is_figure = remark.starts_with(|first: char| first.is_ascii_digit());
        self.has_unknown_remark |= remark.ends_with(')')
            && !(usage.is_some() || is_figure || IDLE_REMARKS.iter().any(|part| remark.contains(part)));
        // A wielded item can be in the quiver too.
        if let Some((_, usage)) = usage.filter(|_| self.usage == Usage::Carried) {
            self.usage = *usage;
        }
    }

    /// Whether the word is one.
    fn read_adjective(&mut self, word: &str) -> bool {
        let word = match word {
            "tempered" | "rotproof" => "erodeproof",
            _ if is_among(IDLE_WORDS, word) => return true,
            // The most that a wish can name. Only gold goes beyond it.
            _ if word.parse::<u64>().is_ok_and(|count| count > 1_000_000) => "1000000",
            _ if Item::is_adjective(word) => word,
            _ => return false,
        };
        self.shows_blessing |= word.ends_with("cursed") || word == "blessed";
        if word.starts_with(['+', '-']) {
            self.enchantment = word.parse().ok();
        } else {
            self.count = word.parse().ok().or(self.count);
        }
        self.adjectives.extend([word, " "]);
        true
    }
}
