//! How a monster chooses its steps.

use enumset::EnumSet;

use super::{
    items::Need,
    move_options::{MoveKind, MoveOptions},
};
use crate::{
    fight::{Fight, Gait, MonsterId, Who},
    game::Quirk,
    map::{Direction, Offset, Pos},
    scenario::Condition,
    tables::{ArtifactId, AttackKind, Class, Flag, ItemId, SpeciesId, WeaponKind},
};

/// The square of the distance within which a monster goes by sight.
const SIGHT_SQUARED: i32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::fight) enum MoveResult {
    /// It has moved.
    Taken,
    /// The move is used up.
    Spent,
    /// It stood still, or bumped into the hero, and may still attack.
    Stayed,
    /// It had nowhere to go.
    Cornered,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Toward,
    Away,
    Anywhere,
    /// From two to four squares off.
    AtRange,
}

/// By the squares of the distances to the goal that the ways leave.
fn best_way(
    ways: EnumSet<Direction>,
    from: Pos,
    goal: Pos,
    is_better: impl Fn(i32, i32) -> bool,
) -> Option<Direction> {
    let mut best = None;
    for way in Direction::EACH {
        if ways.contains(way) {
            let Offset { x, y } = way.offset();
            let across = i32::from(from.x) - i32::from(goal.x) + i32::from(x);
            let down = i32::from(from.y) - i32::from(goal.y) + i32::from(y);
            let distance = across.pow(2) + down.pow(2);
            if best.is_none_or(|(_, best)| is_better(distance, best)) {
                best = Some((way, distance));
            }
        }
    }
    best.map(|(way, _)| way)
}

impl Fight {
    pub(in crate::fight) fn walk(&mut self, id: MonsterId) -> MoveResult {
        if let Some(step) = self.hindrance(id) {
            return step;
        }
        // A monster about to move takes a second guess.
        let belief = self.guess_where_hero_is(id);
        let monster = &self.monsters[id];
        if monster.is_tame() {
            return self.walk_as_pet(id);
        }
        if let Some(step) = monster.species().is_covetous().then(|| self.walk_as_covetous(id)).flatten() {
            return step;
        }
        let monster = &self.monsters[id];
        if monster.species().id == SpeciesId::Tengu
            && !monster.body.is(Condition::Cancelled)
            && !self.bars_teleport(Who::Monster(id))
            && self.dice.one_in(5)
        {
            self.teleport_as_tengu(id);
            return MoveResult::Taken;
        }
        if self.hero.engulfer().is_some_and(|it| it != id) && !self.monsters[id].body.is(Condition::Fleeing) {
            return MoveResult::Spent;
        }
        let mut heading = self.heading(id, belief);
        let mut goal = self.track_to_follow(id, belief).unwrap_or(belief);
        let is_browsing = self.look_for_loot(id, &mut goal, &mut heading);
        let step = match is_browsing && self.monsters[id].body.at() == goal && goal != belief {
            true => MoveResult::Spent,
            false => self.head_for(id, goal, heading),
        };
        let may_stoop =
            !self.floor_items.is_empty() && (is_browsing || self.quirk(Quirk::ChasingMonstersPickUpItems));
        if may_stoop && matches!(step, MoveResult::Taken | MoveResult::Spent) && self.picks_up_loot(id) {
            MoveResult::Spent
        } else {
            step
        }
    }

    fn hindrance(&mut self, id: MonsterId) -> Option<MoveResult> {
        if self.monsters[id].body.is(Condition::Trapped) && !self.escapes_trap(id) {
            return Some(MoveResult::Stayed);
        }
        let monster = &mut self.monsters[id];
        if monster.eating > 0 {
            monster.eating -= 1;
            return Some(MoveResult::Spent);
        }
        let lurks = monster.species().has(Flag::HidesUnderObjects)
            && self.floor_items.iter().any(|it| it.at == monster.body.at());
        (lurks && self.dice.chance(9, 10)).then_some(MoveResult::Stayed)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn head_for(&mut self, id: MonsterId, goal: Pos, heading: Heading) -> MoveResult {
        let (who, mut options) = (Who::Monster(id), self.options(id));
        if self.shape(who).has(Flag::DisplacesMonsters) {
            options.swaps = self.ways_to_swap(id, &options, goal);
            options.ways |= options.swaps;
        }
        let Some(way) = self.choose_way(&options, goal, heading) else {
            return self.find_no_way(id, options.ways.is_empty());
        };
        match self.entry(&options, way) {
            // Its look around may have shown it where the hero really is.
            (_, MoveKind::Lunge) if self.monsters[id].belief == Some(self.hero.body.at()) => {
                MoveResult::Stayed
            }
            _ if self.hero_holds(id) => MoveResult::Spent,
            (square, MoveKind::Lunge | MoveKind::Fight(_)) => {
                if let Some(other) = self.monster_at(square).filter(|other| *other != id) {
                    self.pick_fight(id, other);
                }
                MoveResult::Spent
            }
            (_, MoveKind::Swap(other)) => self.push_past(id, other),
            (square, MoveKind::Step) => self.step_to(id, square),
        }
    }

    #[inline(never)]
    fn find_no_way(&mut self, id: MonsterId, is_cornered: bool) -> MoveResult {
        let who = Who::Monster(id);
        if self.shape(who).id == SpeciesId::LongWorm {
            self.shorten_tail(id);
        }
        let is_unicorn = self.shape(who).is_unicorn();
        if is_unicorn && !self.bars_teleport(who) && self.dice.one_in(2) {
            self.teleport(who);
            return MoveResult::Taken;
        }
        match () {
            _ if is_unicorn || !is_cornered => MoveResult::Stayed,
            _ if self.quirk(Quirk::CorneredMonstersUseEscapeItems)
                && self.uses_defensive_item(id, Need::Cornered) =>
            {
                MoveResult::Spent
            }
            _ => MoveResult::Cornered,
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn step_to(&mut self, id: MonsterId, square: Pos) -> MoveResult {
        if !self.ground.is_dry(square) || self.has_boulder(square) {
            if self.prepares_way(id, square) {
                return MoveResult::Spent;
            }
            self.clear_way(id, square);
        }
        let monster = &mut self.monsters[id];
        let from = monster.body.at();
        monster.track.copy_within(..3, 1);
        monster.track[0] = Some(from);
        let species = monster.species();
        let (takes_cover, spins) = (
            species.has(Flag::HidesUnderObjects) || species.class == Class::SeaMonster,
            species.spins_webs(),
        );
        if matches!(species.id, SpeciesId::Hezrou | SpeciesId::SteamVortex) {
            self.trail_cloud(id, from);
        }
        self.move_in_place(Who::Monster(id), square, Gait::Walk);
        if spins && self.monsters[id].body.is_alive() {
            self.maybe_spin_web(id);
        }
        if takes_cover {
            self.seek_cover(id);
        }
        MoveResult::Taken
    }

    fn heading(&mut self, id: MonsterId, belief: Pos) -> Heading {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        if self.hero.engulfer() == Some(id) || monster.body.is(Condition::Confused) {
            return Heading::Anywhere;
        }
        if let Some(heading) = self.stance_of_shooter(id, belief) {
            return heading;
        }
        let is_misled = self.is_invisible_to(Who::Hero, who) && self.goes_by_sight(id, belief);
        let is_richer = monster.species().id == SpeciesId::Leprechaun
            && self.gear(who).gold() > self.gear(Who::Hero).gold();
        let flutters = matches!(monster.species().class, Class::Bat | Class::Light)
            || monster.species().id == SpeciesId::Stalker;
        let is_aimless = !monster.is_hostile()
            || monster.body.is(Condition::Blind)
            || (is_misled && self.dice.chance(10, 11))
            || (flutters && self.dice.one_in(3));
        match (is_aimless, monster.body.is(Condition::Fleeing) || is_richer) {
            (true, _) => Heading::Anywhere,
            (false, true) => Heading::Away,
            (false, false) => Heading::Toward,
        }
    }

    /// A monster that can attack from a distance may keep its distance.
    fn stance_of_shooter(&self, id: MonsterId, belief: Pos) -> Option<Heading> {
        let monster = &self.monsters[id];
        let gear = monster.gear();
        let is_shooter =
            !monster.attack_kinds().is_disjoint(AttackKind::FAR_REACHING) || gear.weapon.is_some();
        if !is_shooter || !self.quirk(Quirk::ShootersHangBack) || !monster.is_hostile() {
            return None;
        }
        let distance_squared = monster.body.at().distance_squared(belief);
        if distance_squared >= 25 || !self.has_view_of_hero(id) {
            return None;
        }
        if gear.weapon.is_some_and(|it| it.kind.id == ItemId::Aklys) {
            return Some(Heading::AtRange);
        }
        let has_power = monster
            .species()
            .attacks()
            .any(|it| it.kind.is_power() && !monster.knows_hero_resists(it.damage));
        let hangs_back = (has_power
            && (monster.cooldown == 0 || monster.body.hp() < (monster.body.max_hp() + 1) / 3))
            || gear.carried.iter().any(|item| gear.launcher_for(item).is_some())
            || (distance_squared <= 5 && gear.weapon.is_some_and(|it| it.is_a(WeaponKind::Polearm)));
        hangs_back.then_some(Heading::Away)
    }

    /// From the light, it cannot see into the dark.
    fn goes_by_sight(&self, id: MonsterId, belief: Pos) -> bool {
        let at = self.monsters[id].body.at();
        at.distance_squared(belief) <= SIGHT_SQUARED
            && (self.ground.is_lit(belief) || !self.ground.is_lit(at))
            && self.is_in_sight(id)
    }

    /// A monster that does not see the hero steps onto the newest track beside it, even if that leads nowhere.
    #[inline(always)]
    fn track_to_follow(&self, id: MonsterId, belief: Pos) -> Option<Pos> {
        if self.hero.tracks.is_empty() || self.goes_by_sight(id, belief) {
            return None;
        }
        let can_track =
            !self.monsters[id].species().has(Flag::NoEyes) || self.pack().wields(ArtifactId::Excalibur);
        self.track_beside(self.monsters[id].body.at()).filter(|_| can_track)
    }

    #[inline(never)]
    pub(super) fn track_beside(&self, at: Pos) -> Option<Pos> {
        let lasts = if self.quirk(Quirk::MonstersFollowOldTracks) { 100 } else { 50 };
        let here = self.hero.body.at();
        if here.touches(at) {
            return None;
        }
        let fresh = self.hero.tracks.iter().rev().take_while(|(_, turn)| turn + lasts > self.turn);
        fresh.map(|(square, _)| *square).find(|square| square.touches(at)).filter(|square| *square != at)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn choose_way(&mut self, options: &MoveOptions, goal: Pos, heading: Heading) -> Option<Direction> {
        if heading == Heading::Anywhere {
            return self.dice.pick(|| options.ways.iter());
        }
        let (from, mut ways) = (options.from, options.ways);
        for way in options.trodden() {
            if self.avoids_own_track(options, way) {
                ways.remove(way);
            }
        }
        match heading {
            // No way gains more than the straight one.
            Heading::Toward => match from.toward(goal) {
                Some(way) if ways.contains(way) => Some(way),
                _ => best_way(ways, from, goal, |distance, best| distance < best),
            },
            Heading::Away => best_way(ways, from, goal, |distance, best| distance >= best),
            _ => best_way(
                ways,
                from,
                goal,
                |distance, best| if distance < best { distance >= 16 } else { distance <= 4 },
            ),
        }
    }

    #[cold]
    fn teleport_as_tengu(&mut self, id: MonsterId) {
        let monster = &self.monsters[id];
        if monster.body.hp() < 7 || !monster.is_hostile() || self.dice.one_in(2) {
            self.teleport(Who::Monster(id));
        } else {
            self.put_beside_hero(id, Gait::Teleport);
        }
    }
}
