//! Whether a text is about a saved hero, or about another game.

use farlook_engine::fault::HeroField;
use farlook_engine::words::Word;
use farlook_import::ItemPlace;
use farlook_import::{Held, Import, Listed};

use super::{
    Paste, Record,
    pack::{self, is_same_item},
    paste::{Reading, readings},
    record::stem,
};

/// A pack with fewer lines may well have changed altogether.
const FEWEST_TO_COMPARE: usize = 4;
/// A status line cuts a longer name short.
const SHORTEST_CUT_NAME: usize = 10;

fn is_same_name(one: &str, other: &str) -> bool {
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    let is_cut = |short: &str, long: &str| short.len() >= SHORTEST_CUT_NAME && long.starts_with(short);
    one == other || is_cut(&one, &other) || is_cut(&other, &one)
}

impl Record {
    /// A quick test, for passing over most of a long list of heroes.
    pub fn may_be_called(&self, name: &str) -> bool {
        let start: String = name.chars().skip(1).take(SHORTEST_CUT_NAME - 1).collect();
        is_same_name(stem(&self.name), name) || self.pastes.iter().any(|paste| paste.text.contains(&start))
    }

    /// Whether it is known by this name, in the game or here.
    pub fn is_called(&self, name: &str) -> bool {
        let played = readings(&self.pastes).into_iter().filter_map(|it| it.name());
        played.chain([stem(&self.name).to_owned()]).any(|own| is_same_name(&own, name))
    }

    /// Whether nothing in the text says that it is from another game.
    pub fn could_be(&self, text: &str) -> bool {
        let Ok(new) = Paste::new(text.into(), self.version()).read(0) else { return false };
        let known = readings(&self.pastes);
        // A hero who was made by hand is nobody's until the names agree.
        let is_nameless = !known.is_empty() && known.iter().all(|it| it.name().is_none());
        new.name().is_none_or(|name| is_nameless || self.is_called(&name))
            && !self.differs_by_birth(&known, &new)
            && !self.differs_in_version(&new.import)
            && !self.is_later_than(&new)
            && (new.import.read.has_died() || !known.last().is_some_and(|it| it.import.read.has_died()))
            && !self.has_another_pack(&known, &new)
    }

    fn differs_by_birth(&self, known: &[Reading], new: &Reading) -> bool {
        let (mine, theirs) = (self.sheet().hero, &new.import.hero);
        let differs = |field: HeroField, mine, theirs| {
            new.gives(field) && mine != theirs && (known.is_empty() || known.iter().any(|it| it.gives(field)))
        };
        differs(HeroField::Role, mine.role.word(), theirs.role.word())
            || differs(HeroField::Race, mine.race.word(), theirs.race.word())
    }

    fn differs_in_version(&self, new: &Import) -> bool {
        let allows = |old: &Paste| {
            Paste { game: new.version.name().into(), ..old.clone() }
                .import()
                .is_ok_and(|it| it.version == new.version)
        };
        new.version != self.version() && !self.pastes.iter().all(allows)
    }

    /// Players give one name to many heroes, and each new game starts the clock again.
    fn is_later_than(&self, new: &Reading) -> bool {
        let sheet = self.sheet();
        // A few levels can be drained.
        let levels = new.gives(HeroField::Level).then_some((sheet.hero.level, new.import.hero.level));
        sheet.turn.zip(new.import.turn).is_some_and(|(then, now)| now < then)
            || levels.is_some_and(|(then, now)| 2 * now < then)
    }

    fn has_another_pack(&self, known: &[Reading], new: &Reading) -> bool {
        let lines = pack::lines(known);
        let is_comparable = new.name().is_none()
            && new.import.inventory == Listed::Whole
            && lines.len().min(new.import.held.len()) >= FEWEST_TO_COMPARE;
        let is_kept = |old: &Held| {
            let is_it = |new: &Held| {
                is_same_item(old, new) && (old.letter == new.letter || old.place == ItemPlace::Worn)
            };
            old.letter != Some('$') && new.import.held.iter().any(is_it)
        };
        let kept = lines.iter().filter(|line| is_kept(&line.held)).count();
        // A new game's pack is lettered from "a" with no gap, and an old hero may still have some of the same.
        let letters = || new.import.held.iter().filter_map(|it| it.letter).filter(char::is_ascii_alphabetic);
        let is_fresh = ('a'..='z').take(letters().count()).all(|letter| letters().any(|it| it == letter));
        is_comparable
            && (kept == 0 || (is_fresh && 2 * kept < lines.len() && letters().count() < lines.len()))
    }
}
