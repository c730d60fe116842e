//! A letter on a pasted screen is only a guess at a monster. This is what else it may be, and how the player settles it.

use std::mem::take;

use super::{Attitude, Condition, Draft, MonsterDraft};
use crate::{
    fault::Field,
    map::Pos,
    tables::{Flag, Species},
};

/// For one kind of monster.
pub const MOST_CANDIDATES: usize = 8;

/// One thing that a letter may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub species: &'static Species,
    pub attitude: Attitude,
    /// How likely it is, from 0 to 100.
    pub percent: u8,
}

/// A letter that is no monster, and takes no part in the fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figment {
    pub at: Pos,
    /// What it was taken for.
    pub species: &'static Species,
    /// Otherwise nothing is there.
    pub is_statue: bool,
}

/// What the player says of a letter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Correction {
    /// It has the attitude of that candidate, if there is one.
    Species(&'static Species),
    /// It becomes the likeliest candidate that has this attitude, if there is one.
    Attitude(Attitude),
    Asleep(bool),
    Statue,
    Nothing,
}

impl MonsterDraft {
    pub fn is_guess(&self) -> bool {
        self.candidates.len() > 1
    }

    /// As the screen showed it.
    pub fn symbol(&self) -> Option<char> {
        self.symbol.or(self.species.map(|it| it.class.symbol()))
    }

    /// The same letters on the same squares, taken for that candidate. They are still a guess.
    pub fn taken_for(&self, candidate: Candidate) -> Self {
        let Candidate { species, attitude, .. } = candidate;
        if self.species == Some(species) {
            return Self { attitude, ..self.clone() };
        }
        let Self { count, at, conditions, candidates, symbol, is_corrected, .. } = self.clone();
        Self { count, at, attitude, conditions, candidates, symbol, is_corrected, ..Self::usual(species) }
    }

    pub(super) fn set_attitude(&mut self, attitude: Attitude) {
        let all = take(&mut self.candidates);
        // If none was expected to have it, a pet is still likelier a dog than a jackal.
        let rank = |it: &Candidate| {
            (it.attitude == attitude, attitude == Attitude::Tame && it.species.has(Flag::Domestic))
        };
        let is_expected = all.iter().any(|it| it.attitude == attitude);
        let is_domestic = all.iter().any(|it| rank(it).1);
        let mut left: Vec<Candidate> = Vec::new();
        for it in &all {
            let fits = if is_expected { rank(it).0 } else { rank(it).1 == is_domestic };
            if fits && left.iter().all(|other| other.species != it.species) {
                left.push(Candidate { attitude, ..*it });
            }
        }
        let total = left.iter().map(|it| u32::from(it.percent)).sum::<u32>().max(1);
        left.iter_mut().for_each(|it| it.percent = (u32::from(it.percent) * 100 / total) as u8);
        if let Some(first) = left.first() {
            *self = self.taken_for(*first);
        }
        self.attitude = attitude;
        self.is_corrected |= !all.is_empty();
        self.candidates = if left.len() > 1 { left } else { Vec::new() };
    }

    fn correct(&mut self, correction: Correction) {
        match correction {
            Correction::Species(species) => {
                let known = self.candidates.iter().find(|it| it.species == species);
                let attitude = known.map_or(self.attitude, |it| it.attitude);
                *self = self.taken_for(Candidate { species, attitude, percent: 100 });
                self.candidates.clear();
            }
            Correction::Attitude(attitude) => self.set_attitude(attitude),
            Correction::Asleep(is_asleep) => {
                self.conditions.retain(|it| *it != Condition::Asleep);
                self.conditions.extend(is_asleep.then_some(Condition::Asleep));
            }
            Correction::Statue | Correction::Nothing => {}
        }
        self.is_corrected = true;
    }

    fn on(&self, at: Vec<Pos>) -> Self {
        Self { count: (at.len() > 1).then_some(at.len() as u8), at, ..self.clone() }
    }

    fn is_placed(&self) -> bool {
        self.at.len() >= self.size()
    }
}

impl Draft {
    /// The index of the kind that starts on the square, if its square is given.
    pub fn kind_at(&self, square: Pos) -> Option<usize> {
        self.monsters.iter().position(|kind| kind.at.iter().take(kind.size()).any(|at| *at == square))
    }

    /// Makes one kind of those that differ only in their squares.
    pub fn gather_packs(&mut self) {
        // A mistake names its kind by number.
        if self.leftovers.iter().any(|it| matches!(it.field, Field::Monster(..))) {
            return;
        }
        for kind in take(&mut self.monsters) {
            let is_like = |it: &&mut MonsterDraft| {
                it.is_placed() && kind.is_placed() && it.on(Vec::new()) == kind.on(Vec::new())
            };
            match self.monsters.iter_mut().find(is_like) {
                Some(pack) => *pack = pack.on([&pack.at[..pack.size()], &kind.at[..kind.size()]].concat()),
                None => self.monsters.push(kind),
            }
        }
    }

    pub(super) fn correct(&mut self, squares: &[Pos], correction: Correction) {
        self.leftovers.retain(|it| !matches!(it.field, Field::Monster(..)));
        for Figment { at, species, .. } in self.figments.iter().filter(|it| squares.contains(&it.at)) {
            self.monsters.push(MonsterDraft { at: vec![*at], ..MonsterDraft::usual(species) });
        }
        self.figments.retain(|it| !squares.contains(&it.at));
        for mut kind in take(&mut self.monsters) {
            kind.at.truncate(kind.size());
            let (named, rest): (Vec<_>, Vec<_>) = kind.at.iter().partition(|at| squares.contains(at));
            let Some(species) = kind.species.filter(|_| !named.is_empty()) else {
                self.monsters.push(kind);
                continue;
            };
            let others = kind.size() - named.len();
            if others > 0 {
                let count = (others > 1).then_some(others as u8);
                self.monsters.push(MonsterDraft { count, at: rest, ..kind.clone() });
            }
            if let Correction::Statue | Correction::Nothing = correction {
                let is_statue = correction == Correction::Statue;
                self.figments.extend(named.into_iter().map(|at| Figment { at, species, is_statue }));
            } else {
                kind = kind.on(named);
                kind.correct(correction);
                self.monsters.push(kind);
            }
        }
        self.gather_packs();
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::scenario::Edit;

    const FIRST: Pos = Pos { x: 1, y: 0 };
    const SECOND: Pos = Pos { x: 2, y: 0 };

    fn pack() -> Draft {
        let dog = |x| {
            json!({"name": "jackal", "at": [x, 0], "inventory": "generated",
                "candidates": ["jackal:60", "little dog:30:tame", "coyote:10"]})
        };
        let mut draft = Draft::from_json(&json!({"monsters": [dog(1), dog(2), dog(3)]})).unwrap();
        draft.gather_packs();
        draft
    }

    fn kinds(draft: &Draft) -> Vec<(&str, usize, Attitude, usize)> {
        let kind =
            |it: &MonsterDraft| (it.species.unwrap().name, it.size(), it.attitude, it.candidates.len());
        draft.monsters.iter().map(kind).collect()
    }

    fn one(at: Pos, correction: Correction) -> Edit {
        Edit::Correct(vec![at], correction)
    }

    #[test]
    fn a_correction_splits_a_pack_and_like_ones_join() {
        use Attitude::Hostile;
        let coyote = Correction::Species(pack().version.bestiary().named("coyote").unwrap());
        assert_eq!(kinds(&pack()), [("jackal", 3, Hostile, 3)]);
        let draft = pack().edited([one(FIRST, coyote), one(SECOND, coyote)]);
        assert_eq!(kinds(&draft), [("jackal", 1, Hostile, 3), ("coyote", 2, Hostile, 0)]);
        assert!(draft.monsters[1].is_corrected && !draft.monsters[0].is_corrected);
    }

    #[test]
    fn an_attitude_narrows_the_guess() {
        use Attitude::*;
        let with = |attitude| pack().edited([one(FIRST, Correction::Attitude(attitude))]);
        assert_eq!(kinds(&with(Tame))[1], ("little dog", 1, Tame, 0));
        assert_eq!(kinds(&with(Hostile))[1], ("jackal", 1, Hostile, 2));
        assert_eq!(with(Hostile).monsters[1].candidates[0].percent, 85);
        assert!(with(Peaceful).monsters[1].candidates.iter().all(|it| it.attitude == Peaceful));
    }

    #[test]
    fn a_statue_stays_out_of_the_fight_until_it_is_said_to_be_alive() {
        let draft = pack().edited([one(FIRST, Correction::Statue), one(SECOND, Correction::Nothing)]);
        assert_eq!(draft.check().unwrap().monsters.len(), 1);
        assert_eq!(Draft::from_json(&draft.to_json()).unwrap(), draft);
        let woken = draft.edited([one(FIRST, Correction::Asleep(true))]).check().unwrap();
        assert_eq!((woken.monsters[1].at, woken.monsters[1].conditions), (FIRST, Condition::Asleep.into()));
    }
}
