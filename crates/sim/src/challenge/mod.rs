//! The fights of a ranking, and playing one round of them with one monster.

pub mod panel;

use farlook_engine::{
    Version,
    fight::{
        DEFAULT_SEED,
        gaps::{Gap, gaps},
        lacks::lack,
    },
    formula::generation::{Lottery, Place, company},
    scenario::{Condition, Draft, Edit, FIRST_SIGHT, LevelTrait, MonsterEdit},
    tables::{Flag, Species},
};
use serde::{Deserialize, Serialize};

use crate::{
    odds::{FightOdds, MANY_STANDOFFS},
    statistics::share,
};

/// Fights with each monster. The first round is short, so that a ranking shows soon.
pub(crate) const ROUNDS: [u32; 7] = [40, 160, 160, 160, 160, 160, 160];

/// Who fights the monsters, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub version: Version,
    /// Any fight of the hero's: each monster takes the place of its own. None is the [`panel`].
    pub hero: Option<Draft>,
    /// Only what can appear there is fought, and there.
    pub place: Option<Place>,
}

/// What one round showed of one monster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    /// Its place among the challenge's monsters.
    pub(crate) monster: usize,
    /// For each hero.
    pub(crate) deaths: Vec<u32>,
    pub(crate) is_understated: bool,
}

impl Challenge {
    /// Those that are fought.
    pub(crate) fn monsters(&self) -> Vec<&'static Species> {
        self.those(false)
    }

    /// Those that have no figure, as the arena lacks an attack or the nature of theirs.
    pub fn left_out(&self) -> Vec<&'static Species> {
        self.those(true)
    }

    fn those(&self, are_left_out: bool) -> Vec<&'static Species> {
        let mut all = self.candidates();
        all.retain(|it| lack(self.version, it).is_some() == are_left_out);
        all
    }

    fn candidates(&self) -> Vec<&'static Species> {
        match self.place {
            Some(place) => {
                Lottery::at(self.version, place).weights.into_iter().map(|(species, _)| species).collect()
            }
            None => self.version.bestiary().iter().collect(),
        }
    }

    /// The fights that give the monster's figure: the hero's, or one for each of the panel's roles.
    pub fn fights(&self, species: &'static Species) -> Vec<Draft> {
        let heroes = match &self.hero {
            Some(hero) => vec![hero.edited(self.place.map(|place| Edit::Depth(place.depth)))],
            None => {
                let place = self.place.unwrap_or_else(|| panel::first_meeting(self.version, species));
                panel::ROLES.into_iter().filter_map(|role| panel::hero(self.version, role, place)).collect()
            }
        };
        // A hero cannot walk up to what is hidden, and meets it only by passing next to it.
        let squares = if species.has(Flag::Hides) { Vec::new() } else { vec![FIRST_SIGHT] };
        let mut edits = vec![Edit::Face(species), Edit::Place(squares)];
        let habits = [
            species.has(Flag::Hides).then_some(MonsterEdit::AddCondition(Condition::Hidden)),
            company(self.version, species, Place::LATE).map(|_| MonsterEdit::Company(true)),
        ];
        edits.extend(habits.into_iter().flatten().map(|habit| Edit::Monster(0, habit)));
        edits.extend(self.place.map(|place| Edit::Trait(LevelTrait::Gehennom, place.gehennom)));
        heroes.iter().map(|hero| hero.edited(edits.clone())).collect()
    }

    /// `monster` is a place in `all`, which are the challenge's monsters. None if a fight fails its check.
    pub(crate) async fn play(
        &self,
        all: &[&'static Species],
        monster: usize,
        round: usize,
    ) -> Option<RoundResult> {
        let drafts = self.fights(all[monster]);
        let before = |round: usize| ROUNDS[..round].iter().sum::<u32>() / drafts.len() as u32;
        let (mut deaths, mut is_understated, mut standoffs) = (Vec::new(), false, 0);
        for draft in &drafts {
            let scenario = draft.check().ok()?;
            let odds =
                FightOdds::sample_in_slices(&scenario, DEFAULT_SEED, before(round)..before(round + 1)).await;
            is_understated |= round == 0 && gaps(&scenario).into_iter().any(Gap::hides_danger);
            standoffs += odds.standoffs();
            is_understated |= round == 1 && odds.cut_short > 0;
            deaths.push(odds.deaths());
        }
        // The first round is too short to tell.
        is_understated |= round == 1 && share(standoffs, ROUNDS[round]) >= MANY_STANDOFFS;
        Some(RoundResult { monster, deaths, is_understated })
    }
}
