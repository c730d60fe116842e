//! Moving a hero to the variant that its text turns out to be from.

use farlook_engine::Version;

use super::{HeroError, Paste, Record};

impl Record {
    /// The variants that the latest telling text may be from, while the hero has no rules of its own.
    pub fn looks_like(&self) -> Vec<Version> {
        if !self.sheet().surroundings.variant {
            return Vec::new();
        }
        (self.pastes.iter().rev())
            .filter_map(|it| Some(it.import().ok()?.looks_like))
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    /// The hero that its texts make in that game, whose tables must be there.
    pub fn read_as(&self, game: Version) -> Result<Self, HeroError> {
        let (first, later) = self.pastes.split_first().ok_or(HeroError::QuestionClosed)?;
        let first = Paste { game: game.name().into(), ..first.clone() }.record()?;
        Ok(later.iter().try_fold(first, |hero, paste| hero.updated(&paste.text))?.named(self.name.clone()))
    }

    /// Whether its texts alone make it, so that reading them again loses nothing.
    pub fn is_as_pasted(&self) -> bool {
        self.read_as(self.version()).is_ok_and(|again| again.link() == self.link())
    }
}
