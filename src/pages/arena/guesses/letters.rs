//! The letters on a map, as the sheet lists them.

use farlook_engine::{
    map::Pos,
    scenario::{Attitude, Draft, MonsterDraft, Scenario},
    tables::Species,
};
use farlook_text::names::{capital, title};

const HERO: Pos = Pos { x: 0, y: 0 };

/// A monster, or what was taken for one.
#[derive(Clone)]
pub struct Letter {
    pub at: Pos,
    pub kind: MonsterDraft,
    /// Of its kind in the draft. None for a statue, and for nothing at all.
    pub index: Option<usize>,
    pub is_statue: bool,
    /// Its own square, and those of all that are like it.
    pub pack: Vec<Pos>,
}

impl Letter {
    /// The nearest first. `scenario` is the draft, checked.
    pub fn all(draft: &Draft, scenario: &Scenario) -> Vec<Self> {
        let placed: Vec<_> =
            draft.members().into_iter().zip(scenario.monsters.iter().map(|it| it.at)).collect();
        let monsters = placed.iter().map(|&(index, at)| Self {
            at,
            kind: draft.monsters[index].clone(),
            index: Some(index),
            is_statue: false,
            pack: placed.iter().filter(|it| it.0 == index).map(|it| it.1).collect(),
        });
        let figments = draft.figments.iter().map(|it| Self {
            at: it.at,
            kind: MonsterDraft::usual(it.species),
            index: None,
            is_statue: it.is_statue,
            pack: vec![it.at],
        });
        let mut all: Vec<Self> = Vec::new();
        for letter in monsters.chain(figments) {
            let is_as_near = |it: &&Self| it.at.moves_to(HERO) <= letter.at.moves_to(HERO);
            all.insert(all.iter().take_while(is_as_near).count(), letter);
        }
        all
    }

    /// "Jackal (a guess), 2 east, 1 north".
    pub fn name(&self) -> String {
        let name = self.kind.species.map(|it| called(it, self.kind.attitude)).unwrap_or_default();
        let what = match self.index {
            None if self.is_statue => format!("{name} statue"),
            None => "nothing".into(),
            Some(_) if self.kind.is_guess() => format!("{name} (a guess)"),
            Some(_) => name,
        };
        let ways =
            [(self.at.x, "east", "west"), (self.at.y, "south", "north")].map(|(far, more, less)| match far {
                0 => String::new(),
                _ => format!(", {} {}", far.unsigned_abs(), if far > 0 { more } else { less }),
            });
        capital(&(what + &ways.concat()))
    }
}

pub fn called(species: &Species, attitude: Attitude) -> String {
    let side = match attitude {
        Attitude::Hostile => "",
        Attitude::Peaceful => "peaceful ",
        Attitude::Tame => "pet ",
    };
    format!("{side}{}", title(species))
}
