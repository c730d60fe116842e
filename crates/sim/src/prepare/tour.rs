//! What a worker plays: one hero, or one pet, against one monster after another.

use farlook_engine::{
    Version,
    fight::{Command, DEFAULT_SEED, Fight, MonsterId, Outcome},
    formula::generation::Place,
    map::Pos,
    scenario::{Attitude, Draft, HeroDraft, MonsterDraft, Scenario},
    slices::pause,
    tables::Species,
};
use serde::{Deserialize, Serialize};

use super::outlook::Foe;
use crate::{challenge::Challenge, message::Request, trust::Trust};

/// A hero's fights with each monster are dealt into this many blocks, whose spread gives the noise.
pub(super) const BLOCKS: usize = 25;
/// How long a pet has for its kill.
pub const PET_TURNS: u32 = 50;
/// Enough for any blast that is meant for the pet.
const ONLOOKERS_HP: i32 = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tour {
    /// A hero with no monster, or else a pet alone.
    draft: Draft,
    /// Tours with the same number meet the same dice.
    dice: u32,
    stops: Vec<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Stop {
    /// Its row in the bestiary.
    species: usize,
    place: Place,
    fights: u32,
}

/// Sums over some fights. The deaths are the pet's, if it is the one who fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub(super) deaths: u32,
    /// With those that the arena gives no figure for.
    pub(super) undecided: u32,
    pub(super) hp_lost: i32,
    /// Only a pet's are counted, as are its refusals.
    pub(super) kills: u32,
    pub(super) refusals: u32,
}

/// What the fights with one monster showed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcomes {
    /// A pet has only one.
    pub(super) blocks: Vec<Counts>,
    pub(super) is_bound: bool,
}

/// The fight that a hero has with this foe: the same as in a ranking by danger.
pub(super) fn meeting(hero: &Draft, species: &'static Species, place: Place) -> Draft {
    Challenge { version: hero.version, hero: Some(hero.clone()), place: Some(place) }
        .fights(species)
        .remove(0)
}

/// A tour's draft for this pet.
pub(super) fn with_pet(version: Version, pet: MonsterDraft) -> Draft {
    let pet = MonsterDraft { attitude: Attitude::Tame, at: vec![Pos { x: 1, y: 1 }], ..pet };
    Draft { version, max_turns: PET_TURNS, monsters: vec![pet], ..Draft::default() }
}

impl Tour {
    /// For the foes from number `done` on, each with its fights. None if there are no more.
    pub(super) fn request(
        draft: &Draft,
        dice: u32,
        foes: impl ExactSizeIterator<Item = (Foe, u32)>,
        done: usize,
    ) -> Option<Request> {
        let stops = done as u32..foes.len() as u32;
        let row = |foe: Foe| draft.version.bestiary().iter().take_while(|it| it.id != foe.species.id).count();
        let stop = |(foe, fights)| Stop { species: row(foe), place: foe.place, fights };
        (!stops.is_empty()).then(|| Request::Tour {
            tour: Self { draft: draft.clone(), dice, stops: foes.map(stop).collect() },
            stops,
        })
    }

    pub(crate) async fn play(&self, number: u32) -> Option<Outcomes> {
        let Stop { species, place, fights } = *self.stops.get(number as usize)?;
        let species = self.draft.version.bestiary().iter().nth(species)?;
        let seed = DEFAULT_SEED + (self.dice << 16) + number;
        let is_pet = !self.draft.monsters.is_empty();
        let draft =
            if is_pet { self.beside_pet(species, place) } else { meeting(&self.draft, species, place) };
        Some(match draft.check().ok().filter(|it| Trust::of(it) != Trust::Nothing) {
            Some(scenario) if is_pet => watch_pet(&scenario, seed, fights).await,
            Some(scenario) => fight(&scenario, seed, fights).await,
            None => {
                let blocks = if is_pet { 1 } else { BLOCKS };
                let counts = Counts { undecided: fights / blocks as u32, ..Counts::default() };
                Outcomes { blocks: vec![counts; blocks], is_bound: false }
            }
        })
    }

    fn beside_pet(&self, species: &'static Species, place: Place) -> Draft {
        let mut draft = Draft { depth: place.depth, gehennom: place.gehennom, ..self.draft.clone() };
        draft.hero = HeroDraft { level: place.hero_level, hp: Some(ONLOOKERS_HP), ..draft.hero };
        draft.monsters.push(MonsterDraft { at: vec![Pos { x: 1, y: 0 }], ..MonsterDraft::usual(species) });
        draft
    }
}

async fn fight(scenario: &Scenario, seed: u32, fights: u32) -> Outcomes {
    let mut blocks = vec![Counts::default(); BLOCKS];
    let count = |fight: &mut Fight, index: u32, _: Option<&Fight>| {
        let (outcome, record) = (fight.finish(), fight.record());
        // An amulet of life saving works once, and not once in every meeting.
        let is_death = matches!(outcome, Outcome::Loss(_)) || fight.doom().is_some() || record.life_saved;
        let counts = &mut blocks[index as usize % BLOCKS];
        counts.deaths += u32::from(is_death);
        counts.undecided += u32::from(!is_death && outcome == Outcome::Timeout);
        let left = if is_death { 0 } else { fight.natural_hp() - record.hp_from_last_kill };
        counts.hp_lost += (scenario.hero.hp - left).max(0);
    };
    Fight::trials(scenario, seed, 0..fights, count).await;
    Outcomes { blocks, is_bound: Trust::of(scenario) == Trust::Bound }
}

async fn watch_pet(scenario: &Scenario, seed: u32, fights: u32) -> Outcomes {
    let [pet, foe] = [0, 1].map(MonsterId::listed);
    let mut counts = Counts::default();
    for index in 0..fights {
        let mut fight = Fight::silent(scenario, seed, index);
        if fight.balks_at(pet, foe) {
            counts.refusals += 1;
            continue;
        }
        fight.spare_hero();
        while fight.outcome().is_none() && !fight.has_died(pet) && !fight.has_died(foe) {
            fight.play(Command::Wait);
        }
        *match () {
            _ if fight.has_died(pet) => &mut counts.deaths,
            _ if fight.has_died(foe) => &mut counts.kills,
            _ => &mut counts.undecided,
        } += 1;
        pause().await;
    }
    Outcomes { blocks: vec![counts], is_bound: false }
}
