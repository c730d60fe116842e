//! How soon the foes that the hero knows of could be on each square.

use enumset::EnumSet;

use super::known_ways::{Errand, bits};
use crate::{
    fight::{Command, Fight, Sighting},
    map::{Distances, Fingerprint, Pos, Reach, Stairs, Terrain, Walker},
};

/// What a hero who gives ground is making for.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Stairs,
    Chokepoint,
    Distance,
}

pub(super) struct Pursuit {
    pub distances: Distances,
    /// The hero's, and the fastest foe's.
    pub speeds: (i32, i32),
    pub is_stopped_by_doors: bool,
}

impl Pursuit {
    /// Whether no foe could strike a hero who has just got there in so many moves.
    pub fn is_ahead(&self, at: Pos, moves: u16) -> bool {
        let (own, theirs) = self.speeds;
        (i32::from(self.distances.to(at)) - 1) * own > i32::from(moves) * theirs - own.min(theirs)
    }

    /// Low for a square that is far from the foes.
    pub fn rank(&self, at: Pos) -> i32 {
        -i32::from(self.distances.to(at))
    }
}

impl Fight {
    /// The step that `plan` makes of the pursuit, as far as `most` moves.
    pub(super) fn give_ground(
        &self,
        goal: Goal,
        most: u16,
        plan: &dyn Fn(Pursuit) -> Option<Command>,
    ) -> Option<Command> {
        let (mut terrain, mut starts, mut speed) = (EnumSet::new(), Vec::new(), 0);
        let (mut is_stopped_by_doors, mut key) =
            (self.check_handling_doors().is_ok(), Fingerprint::default());
        for (id, foe) in self.hostiles() {
            let Some(at) = foe.lead() else { continue };
            key = key.at(
                at,
                bits([foe.strikes_from_afar(), foe.species().is_mind_flayer(), foe.species().speed > 0]),
            );
            if foe.species().speed == 0 {
                continue;
            }
            starts.push(Reach::start(at));
            // An `I` or a digit may be anything, so it is taken to have hands and to keep up.
            if matches!(foe.sighting, Sighting::Felt(_) | Sighting::Warned(_)) {
                terrain |= Terrain::DRY - Terrain::Unexplored;
                (is_stopped_by_doors, speed) = (false, self.hero_speed().max(speed));
                continue;
            }
            terrain |= self.haunts(id) - Terrain::Unexplored;
            is_stopped_by_doors &= !foe.goes_anywhere() && !terrain.contains(Terrain::ClosedDoor);
            speed = self.speed_of(id).max(speed);
        }
        if !is_stopped_by_doors {
            terrain |= Terrain::ClosedDoor;
        }
        let speeds = (self.hero_speed(), speed);
        let [climbs, descends] = [Stairs::Up, Stairs::Down].map(|it| self.dares_stairs(it));
        let facts = bits([is_stopped_by_doors, climbs, descends, self.knows_of_foe()]);
        let key = [goal as u32, most.into(), terrain.as_u32(), speeds.0 as u32, speeds.1 as u32, facts]
            .into_iter()
            .fold(key, |key, fact| key.and(fact.into()));
        self.recall(Errand::GiveGround(key), &|| {
            let over = |terrain| {
                self.ground.distances(&Walker::unhindered(&self.ground, terrain), starts.clone(), most)
            };
            let mut distances = over(terrain);
            // With no known way to the hero, they may still have one.
            if distances.to(self.hero.body.at()) == Distances::NEVER && self.ground.has(Terrain::Unexplored) {
                distances = over(terrain | Terrain::Unexplored);
            }
            plan(Pursuit { distances, speeds, is_stopped_by_doors })
        })
    }
}
