//! Getting clear: when a hero who has broken off the fight, and is still on the level, is rid of it.
//!
//! This is judged by where the monsters really are, so a foe that is merely out of sight keeps the fight going.

use enumset::EnumSet;

use super::{Fight, MonsterId, Outcome, actors::Monster};
use crate::{
    map::{PosSet, Reach, Terrain, Visit, Walker},
    tables::{AttackKind, Flag},
    words::Word,
};

/// A foe that could come has been shaken off if it stays out of sight, and gets no nearer, for this many turns.
pub const TURNS_TO_GET_CLEAR: u32 = 20;

/// A spell in which no foe has shown itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lull {
    since: u32,
    /// The moves that the nearest foe needed then to reach the hero.
    lead: u16,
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
            _ if it.is_solid() => false,
            _ if it.admits(monster.species()) => true,
            Terrain::Bars => self.eats_bars(id),
            _ => it.is_shut() && monster.opens_doors(),
        };
        Terrain::all().filter(admits).collect()
    }

    /// For a hero who has closed a door, or lies low. It ends the fight if the hero is clear.
    #[inline(never)]
    pub(super) fn keep_watch(&mut self) {
        let (here, lull) =
            (self.hero.body.at(), self.hero.lull.take().filter(|_| !self.hero.has_just_struck));
        let is_in_view = |it: &Monster| self.ground.is_in_sight(here, it.body.at());
        let can_strike = |it: &Monster| {
            it.body.at().moves_to(here) <= 1
                || ((it.strikes_from_afar() || it.has_item_to_use()) && is_in_view(it))
        };
        if !self.has_had_foe || self.doom().is_some() || self.hostiles().any(|(_, it)| can_strike(it)) {
            return;
        }
        let is_watched = self.hostiles().any(|(_, it)| it.species().speed > 0 && is_in_view(it));
        let lull = lull.filter(|_| !is_watched);
        // What wanders in later is another fight.
        self.hero.busy_on_turn = self.turn;
        if lull.is_some_and(|it| self.turn < it.since + TURNS_TO_GET_CLEAR) {
            self.hero.lull = lull;
            return;
        }
        match self.lead_over_foes().filter(|lead| lull.is_none_or(|it| *lead < it.lead)) {
            Some(lead) => self.hero.lull = (!is_watched).then_some(Lull { since: self.turn, lead }),
            None => self.end(Outcome::GotClear),
        }
    }

    /// The fewest moves in which some foe could be next to the hero, over any ground that may be open.
    fn lead_over_foes(&self) -> Option<u16> {
        let here = self.hero.body.at();
        let (mut terrain, mut starts, mut direct) = (EnumSet::new(), Vec::new(), None);
        for (id, foe) in self.hostiles().filter(|(_, it)| it.species().speed > 0) {
            let at = foe.body.at();
            if foe.goes_anywhere() || foe.has_item_to_use() {
                direct = Some(u16::from(at.moves_to(here) - 1).min(direct.unwrap_or(u16::MAX)));
            } else {
                terrain |= self.haunts(id);
                starts.push(Reach { at, moves: 0, first: None });
            }
        }
        let walker =
            Walker { terrain, avoided: PosSet::new(self.ground.bounds()), squeezes: true, pushes: false };
        let mut visit = |it: Reach| if it.at.touches(here) { Visit::Stop } else { Visit::GoOn };
        self.ground.spread(walker, starts, &mut visit).map(|it| it.moves).into_iter().chain(direct).min()
    }
}
