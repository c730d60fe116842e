//! Monsters from the rest of the level, who come upon a hero that stays put.

use crate::{
    fight::{Feeling, Fight},
    formula::generation,
    game::Quirk,
    map::{Pos, PosSet},
    scenario::Attitude,
};

/// Nobody comes until the hero has lain helpless, or only waited and written, for this many turns.
const GRACE: u32 = 10;
/// A slower monster would still be on its way when the fight was over.
const LEAST_SPEED: u8 = 6;
/// About as far as the edge of a standard layout.
const LEAST_STEPS: i32 = 7;
/// Roused demon lords send one to the up stairs every 10 turns, on top of the level's one in 40.
const WITH_DEMON_LORDS_ROUSED: u8 = 8;
/// From about this turn, the rate grows in step with the turn counter, up to that of the ascent.
const QUICKENING_FROM: i32 = 30_000;

impl Fight {
    /// The level makes a monster now and then. Each seeks the hero out, so in the long run they arrive as often as
    /// they are made.
    #[inline(never)]
    pub(in crate::fight) fn admit_wanderers(&mut self) {
        let is_idle = self.turn > self.hero.busy_on_turn + GRACE && self.hero.is_present();
        if !is_idle || self.is_over() || !self.dice.one_in(self.turns_a_wanderer().into()) {
            return;
        }
        let Some(species) = self.pick_of_depth().filter(|it| it.speed >= LEAST_SPEED) else {
            return;
        };
        let entrances = self.entrances();
        let Some(at) = self.dice.pick(|| entrances.iter().copied()) else { return };
        // One that is at peace passes by.
        let count =
            1 + generation::roll_companions(self.version, species, self.whereabouts(), &mut self.dice);
        let hostile = (0..count).filter(|_| !self.comes_in_peace(species)).count();
        if hostile > 0 {
            self.record.met_wanderers = true;
            self.feel(Feeling::HearsWanderer);
        }
        for _ in 0..hostile {
            if let Some(id) = self.create_monster_near(species, at, Some(Attitude::Hostile)) {
                self.wake(id);
            }
        }
    }

    pub(in crate::fight) fn turns_a_wanderer(&self) -> u8 {
        let [dungeon, gehennom, ascent] = self.rules.wanderers;
        let usual = match () {
            _ if self.is_beset() && !self.surroundings.planes => WITH_DEMON_LORDS_ROUSED,
            _ if self.hero.character().has_touched_the_amulet() => ascent,
            _ if self.gehennom => gehennom,
            _ => dungeon,
        };
        if !self.quirk(Quirk::WanderersQuickenWithTime) {
            return usual;
        }
        let by_the_clock = i32::from(dungeon) * QUICKENING_FROM / self.game_turn.max(QUICKENING_FROM);
        usual.min(ascent.max(by_the_clock as u8))
    }

    /// The edge of a standard layout. On a chart, the nearest squares that are out of view, some steps off and not
    /// walled off from the hero, or failing those the farthest.
    fn entrances(&self) -> Vec<Pos> {
        let (free, bounds) = (self.free_squares(), self.ground.bounds());
        if self.ground.layout().is_some() {
            return free.iter().filter(|it| bounds.is_on_edge(*it)).collect();
        }
        let (mut passable, mut reached) = (self.ground.dry_squares().clone(), PosSet::new(bounds));
        passable.extend(bounds.squares().filter(|it| self.ground.terrain(*it).is_shut()));
        reached.insert(self.hero.body.at());
        let mut farthest = Vec::new();
        for steps in 1.. {
            let ring = reached.spread(&passable);
            if ring.is_empty() {
                break;
            }
            let open: Vec<_> =
                ring.iter().filter(|it| free.contains(*it) && !self.has_boulder(*it)).collect();
            let hidden: Vec<_> = open.iter().copied().filter(|it| !self.hero_sees_square(*it)).collect();
            if steps >= LEAST_STEPS && !hidden.is_empty() {
                return hidden;
            }
            if steps > 1 && !open.is_empty() {
                farthest = open;
            }
        }
        farthest
    }
}
