//! Which squares a monster may go to, and what going there would be.

use enumset::EnumSet;

use crate::{
    fight::{Fight, MonsterId},
    map::{DIAGONALS, Direction, Pos},
    scenario::Condition,
    tables::{Class, Flag, Property, SpeciesId},
};

/// What a monster's move to a square would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveKind {
    Step,
    /// An attack on the hero, who is there or seems to be.
    Lunge,
    Fight(MonsterId),
    Swap(MonsterId),
}

/// The squares next to a monster that it may go to, or attack.
#[derive(Clone, Copy)]
pub(super) struct MoveOptions {
    pub from: Pos,
    /// In the order in which it considers them.
    pub ways: EnumSet<Direction>,
    lunges: EnumSet<Direction>,
    pub swaps: EnumSet<Direction>,
    /// The ways on to other monsters.
    taken: EnumSet<Direction>,
    /// For each square of its track, the way back on to it, if it has one.
    ways_back: [EnumSet<Direction>; 4],
}

impl MoveOptions {
    /// The open ways that lead back on to its own track.
    pub fn trodden(&self) -> EnumSet<Direction> {
        self.ways & self.ways_back.into_iter().fold(EnumSet::new(), |all, way| all | way)
    }
}

impl Fight {
    /// Where the monster may go with this move. A fish keeps to the water while it can.
    #[inline(always)]
    pub(super) fn options(&mut self, id: MonsterId) -> MoveOptions {
        let may_lunge = self.would_attack_hero(id);
        let monster = &self.monsters[id];
        let (from, species) = (monster.body.at(), monster.species());
        let exits = self.ground.exits(from);
        let wet =
            if !exits.wet.is_empty() && self.takes_to_water(species) { exits.wet } else { EnumSet::new() };
        let (mut ways, keeps_to_water) = (exits.dry | wet, species.class == Class::SeaMonster);
        if ways != EnumSet::all() && self.ground.layout().is_none() {
            ways = self.ways_across_chart(id, ways);
        }
        if keeps_to_water && let Some(options) = self.options_in_water(id, wet, may_lunge) {
            return options;
        }
        self.options_among(id, ways, may_lunge)
    }

    /// None for a stranded fish with no way back.
    #[cold]
    fn options_in_water(
        &mut self,
        id: MonsterId,
        wet: EnumSet<Direction>,
        may_lunge: bool,
    ) -> Option<MoveOptions> {
        Some(self.options_among(id, wet, may_lunge))
            .filter(|it| !it.ways.is_empty() || self.ground.is_water(it.from))
    }

    #[cfg_attr(for_speed, inline(always))]
    fn options_among(&mut self, id: MonsterId, mut ways: EnumSet<Direction>, may_lunge: bool) -> MoveOptions {
        let (monster, hero) = (&self.monsters[id], self.hero.pos());
        let from = monster.body.at();
        if !monster.moves_diagonally() {
            ways -= DIAGONALS;
        }
        let to_hero = hero.map_or(EnumSet::new(), |at| from.way_onto(at));
        let mut to_belief =
            monster.belief.filter(|at| Some(*at) != hero).map_or(to_hero, |at| from.way_onto(at));
        let hazards = self.floor.ways_to_hazards(from);
        if !hazards.is_empty() || (self.floor.has_hazards() && self.hero.has(Property::Displacement)) {
            ways -= self.scary_ways(id, ways, hazards);
        }
        // Any monster that looks at the hero's own square finds the hero there, and forgets an image not yet looked at.
        let has_found_hero = !ways.is_disjoint(to_hero);
        if has_found_hero && to_hero.as_u8() < to_belief.as_u8() {
            to_belief.clear();
        }
        let lunges = to_hero | to_belief;
        let taken = self.floor.ways_to_monsters(from);
        ways -= self.barred_by_monsters(id, (ways - lunges) & taken);
        if !may_lunge {
            ways -= lunges;
        }
        if !ways.is_disjoint(hazards) || monster.species().is_unicorn() {
            ways -= self.shunned_ways(id, ways, hazards);
        }
        let mut ways_back = [EnumSet::new(); 4];
        for (way, left) in ways_back.iter_mut().zip(&monster.track) {
            let Some(left) = left else { break };
            *way = from.way_onto(*left);
        }
        if has_found_hero {
            self.monsters[id].belief = hero;
        }
        MoveOptions { from, ways, lunges, swaps: EnumSet::new(), taken, ways_back }
    }

    /// A displaced image is as scary as the hero's own square, for as long as the monster believes in it.
    #[inline(never)]
    fn scary_ways(
        &self,
        id: MonsterId,
        ways: EnumSet<Direction>,
        hazards: EnumSet<Direction>,
    ) -> EnumSet<Direction> {
        let (monster, hero) = (&self.monsters[id], self.hero.body.at());
        let is_daring = !monster.is_hostile()
            || monster.body.is(Condition::Blind)
            || monster.species().has(Flag::Human)
            || monster.species().id == SpeciesId::Minotaur;
        if is_daring {
            return EnumSet::new();
        }
        let from = monster.body.at();
        let mut image =
            monster.belief.filter(|_| self.hero.has(Property::Displacement) && !self.is_hero_unseen_by(id));
        let suspects = image.map_or(hazards, |image| hazards | from.way_onto(hero) | from.way_onto(image));
        let is_scary = |way: &Direction| {
            let square = from.step(*way);
            let is_scary = self.is_scary(id, if image == Some(square) { hero } else { square });
            if square == hero && !is_scary {
                image = None;
            }
            is_scary
        };
        (ways & suspects).iter().filter(is_scary).collect()
    }

    /// The ways that other monsters block. It goes where another monster is only to attack that.
    #[inline(always)]
    fn barred_by_monsters(&self, id: MonsterId, taken: EnumSet<Direction>) -> EnumSet<Direction> {
        if taken.is_empty() || !self.may_attack_some_monster(id) {
            return taken;
        }
        let from = self.monsters[id].body.at();
        let is_friend = |way: &Direction| {
            self.monster_at(from.step(*way)).is_some_and(|it| it == id || !self.would_attack_monster(id, it))
        };
        taken.iter().filter(is_friend).collect()
    }

    /// A unicorn keeps out of line with the hero, and any monster may keep off a boulder, a trap or a cloud.
    #[inline(never)]
    fn shunned_ways(
        &self,
        id: MonsterId,
        ways: EnumSet<Direction>,
        hazards: EnumSet<Direction>,
    ) -> EnumSet<Direction> {
        let monster = &self.monsters[id];
        let from = monster.body.at();
        let keeps_out_of_line = monster.species().is_unicorn()
            && !self.is_hero_unseen_by(id)
            && !monster.body.is(Condition::Confused);
        let suspects = if keeps_out_of_line { ways } else { ways & hazards };
        let is_in_line = |at: Pos| self.hero.pos().is_some_and(|hero| at.in_line_with(hero));
        let is_shunned = |at: Pos| {
            (keeps_out_of_line && is_in_line(at))
                || self.is_blocked_by_boulder(id, at)
                || self.shuns_trap(id, at)
                || self.shuns_cloud(id, at)
        };
        suspects.iter().filter(|way| is_shunned(from.step(*way))).collect()
    }

    #[inline(always)]
    pub(super) fn entry(&self, options: &MoveOptions, way: Direction) -> (Pos, MoveKind) {
        let square = options.from.step(way);
        match options.lunges.contains(way) {
            true => (square, MoveKind::Lunge),
            false if !options.taken.contains(way) => (square, MoveKind::Step),
            false if options.swaps.contains(way) => {
                (square, self.monster_at(square).map_or(MoveKind::Step, MoveKind::Swap))
            }
            false => (square, self.monster_at(square).map_or(MoveKind::Step, MoveKind::Fight)),
        }
    }

    /// It seldom goes back to one of the last squares that it left.
    #[inline(always)]
    pub(super) fn avoids_own_track(&mut self, options: &MoveOptions, way: Direction) -> bool {
        let mut visits = options.ways_back.iter().enumerate().filter(|(_, back)| back.contains(way));
        visits.any(|(age, _)| {
            let odds = options.ways.len() as i32 - age as i32;
            odds > 1 && !self.dice.one_in(4 * odds)
        })
    }
}
