//! Getting clear: when a hero who has broken off the fight, and is still on the level, is rid of it.
//!
//! This is judged by where the monsters really are, so a foe that is merely out of sight keeps the fight going.

use enumset::EnumSet;

use super::{Fight, MonsterId, Outcome, actors::Monster, ai::RANGE_SQUARED};
use crate::{
    map::{DIAGONALS, Distances, Pos, Reach, Terrain, Visit, Walker},
    scenario::{Condition, Encumbrance},
    tables::{AttackKind, Flag},
};

/// A foe that could come has been shaken off if it stays out of sight, and gets no nearer, for this many turns.
pub const TURNS_TO_GET_CLEAR: u32 = 20;

/// The lead over a foe that has no way to the hero.
const SHUT_OUT: u16 = u16::MAX;

/// A spell in which no foe has shown itself.
#[derive(Clone, Debug)]
pub(super) struct Lull {
    since: u32,
    /// For each monster, the least lead that the hero has had over it at a count.
    leads: Vec<u16>,
}

impl Monster {
    /// Whether it has a way past any wall or door, or may come to have one.
    pub fn goes_anywhere(&self) -> bool {
        let species = self.species();
        !species.flags.is_disjoint(Flag::PassesWalls | Flag::Tunnels | Flag::Teleports)
            || species.is_covetous()
            || self.true_form.is_some()
            || species.id.were_forms().is_some()
    }

    pub fn strikes_from_afar(&self) -> bool {
        !self.attack_kinds().is_disjoint(AttackKind::FAR_REACHING)
    }
}

impl Fight {
    /// Where it may go. One that opens doors may have a key too.
    pub(super) fn haunts(&self, id: MonsterId) -> EnumSet<Terrain> {
        let monster = &self.monsters[id];
        let admits = |it: &Terrain| match it {
            _ if it.admits(monster.species()) => true,
            Terrain::Bars => self.eats_bars(id),
            _ => it.is_shut() && monster.opens_doors(),
        };
        let obstacles =
            [Terrain::Bars, Terrain::ClosedDoor, Terrain::LockedDoor, Terrain::Water, Terrain::Lava];
        obstacles.into_iter().filter(admits).fold(Terrain::DRY, |all, it| all | it)
    }

    /// Whether the foe could harm the hero from afar, if the two were on these squares. No wall stops a mind flayer.
    pub(super) fn has_shot(&self, foe: &Monster, from: Pos, hero: Pos) -> bool {
        (foe.strikes_from_afar() && self.ground.is_open_between(from, hero))
            || (foe.species().is_mind_flayer() && from.distance_squared(hero) <= RANGE_SQUARED)
    }

    /// For a hero who has closed a door, or lies low. It ends the fight if the hero is clear.
    #[inline(never)]
    pub(super) fn keep_watch(&mut self) {
        let (here, lull) =
            (self.hero.body.at(), self.hero.lull.take().filter(|_| !self.hero.has_just_struck));
        let is_in_view = |it: &Monster| self.ground.is_in_sight(here, it.body.at());
        let can_strike = |it: &Monster| {
            it.body.at().moves_to(here) <= 1
                || self.has_shot(it, it.body.at(), here)
                || (it.has_item_to_use() && self.ground.is_open_between(here, it.body.at()))
        };
        let is_hopeless = !self.has_had_foe || self.doom().is_some() || self.is_on_unknown_ground();
        if is_hopeless || self.hostiles().any(|(_, it)| can_strike(it)) {
            return;
        }
        let is_watched = self.hostiles().any(|(_, it)| it.species().speed > 0 && is_in_view(it));
        let lull = lull.filter(|_| !is_watched);
        // What wanders in later is another fight.
        self.hero.busy_on_turn = self.turn;
        if lull.as_ref().is_some_and(|it| self.turn < it.since + TURNS_TO_GET_CLEAR) {
            self.hero.lull = lull;
            return;
        }
        let least = lull.map_or(Vec::new(), |it| it.leads);
        let (mut leads, mut has_any_gained) = (Vec::new(), false);
        for id in self.monsters.ids() {
            let (lead, before) = (self.lead_over(id), least.get(id.index()).copied().unwrap_or(SHUT_OUT));
            if is_watched && lead != SHUT_OUT {
                return;
            }
            has_any_gained |= lead < before;
            leads.push(lead.min(before));
        }
        match has_any_gained || self.is_cornered(&leads) {
            true => self.hero.lull = Some(Lull { since: self.turn, leads }),
            false => self.end(Outcome::GotClear),
        }
    }

    /// Whether a foe that is up and about has a way to the hero, who has no way on that the foe could not bar.
    fn is_cornered(&self, leads: &[u16]) -> bool {
        let may_come = |(id, it): &(MonsterId, &Monster)| {
            leads[id.index()] != SHUT_OUT && !it.body.is(Condition::Asleep)
        };
        let foes: Vec<_> =
            self.hostiles().filter(may_come).map(|(_, it)| Reach::start(it.body.at())).collect();
        if foes.is_empty() {
            return false;
        }
        let walker = Walker::unhindered(&self.ground, Terrain::DRY | Terrain::ClosedDoor);
        let theirs = self.ground.distances(&walker, foes, Distances::NEVER);
        let mut visit = |it: Reach| match () {
            _ if it.moves >= theirs.to(it.at) => Visit::TurnBack,
            _ if self.ground.stairs_at(it.at).is_some() => Visit::Stop,
            _ if self.ground.is_known(it.at) => Visit::GoOn,
            _ if self.flanks_corridor(it.at) => Visit::TurnBack,
            _ => Visit::Stop,
        };
        self.hero.encumbrance() == Encumbrance::Overloaded
            || self
                .ground
                .spread(&self.explorer(), vec![Reach::start(self.hero.body.at())], &mut visit)
                .is_none()
    }

    /// Whether a corridor runs past the square, which is then most likely rock. Beyond its end it most likely goes on.
    fn flanks_corridor(&self, square: Pos) -> bool {
        let ground = &self.ground;
        square.around(1).any(|at| {
            let ways = ground.known_dry_squares().ways_from(at) | ground.ways_to_doors(at);
            ground.terrain(at) == Terrain::Corridor && (ways - DIAGONALS).len() > 1
        })
    }

    /// A hero who has been followed off the level fights on a copy of the old map, on which no plan may count.
    pub(super) fn is_on_unknown_ground(&self) -> bool {
        self.record.was_followed
    }

    /// The fewest moves in which it could be next to the hero or have a shot, over any ground that may be open.
    fn lead_over(&self, id: MonsterId) -> u16 {
        let (here, foe, ground) = (self.hero.body.at(), &self.monsters[id], &self.ground);
        if !foe.is_hostile() || !foe.body.is_alive() || foe.species().speed == 0 {
            return SHUT_OUT;
        }
        if foe.goes_anywhere() || foe.has_item_to_use() {
            return foe.body.at().moves_to(here).into();
        }
        let mut terrain = self.haunts(id);
        if self.monsters.iter().any(|it| it.body.is_alive() && it.opens_doors()) {
            terrain |= Terrain::ClosedDoor | Terrain::LockedDoor;
        }
        let walker = Walker::unhindered(ground, terrain);
        let moves = |at: Pos, is_goal: &dyn Fn(Pos) -> bool| {
            let mut visit = |it: Reach| if is_goal(it.at) { Visit::Stop } else { Visit::GoOn };
            ground.spread(&walker, vec![Reach::start(at)], &mut visit).map(|it| it.moves)
        };
        let is_in_reach = |at: Pos| at.touches(here) || self.has_shot(foe, at, here);
        // What is unexplored at the map's edge may join up beyond it.
        let leads_off = |at: Pos| !ground.is_known(at) && ground.bounds().is_on_edge(at);
        let way_round = || Some(moves(foe.body.at(), &leads_off)? + moves(here, &leads_off)?);
        moves(foe.body.at(), &is_in_reach).or_else(way_round).unwrap_or(SHUT_OUT)
    }
}
