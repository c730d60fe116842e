//! How a monster chooses its steps.

use enumset::EnumSet;

use super::move_options::{Entry, MoveOptions};
use crate::{
    fight::{Fight, Gait, Who},
    game::Quirk,
    grid::{Direction, Square},
    scenario::Condition,
    tables::{AttackKind, Class, Flag, ItemId, SpeciesId, WeaponKind},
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

/// From `offset` off a goal, by the squares of the distances that the ways leave.
fn best_way(
    ways: EnumSet<Direction>,
    offset: Square,
    is_better: impl Fn(i32, i32) -> bool,
) -> Option<Direction> {
    let squares = |along: i32| [(along - 1).pow(2), along.pow(2), (along + 1).pow(2)];
    let (across, down) = (squares(offset.x.into()), squares(offset.y.into()));
    let distance =
        |way: Direction| across[(way.offset().0 + 1) as usize] + down[(way.offset().1 + 1) as usize];
    let mut best = ways.iter().next().map(|way| (way, distance(way)))?;
    for way in Direction::EACH {
        if ways.contains(way) && is_better(distance(way), best.1) {
            best = (way, distance(way));
        }
    }
    Some(best.0)
}

impl Fight {
    pub(in crate::fight) fn walk(&mut self, index: usize) -> MoveResult {
        if let Some(step) = self.hindrance(index) {
            return step;
        }
        // A monster about to move takes a second guess.
        let belief = self.guess_where_hero_is(index);
        let monster = &self.monsters[index];
        if monster.is_tame() {
            return self.walk_as_pet(index);
        }
        if let Some(step) = monster.species.is_covetous().then(|| self.walk_as_covetous(index)).flatten() {
            return step;
        }
        let monster = &self.monsters[index];
        if monster.species.id == SpeciesId::Tengu
            && !monster.body.is(Condition::Cancelled)
            && !self.bars_teleport(Who::Monster(index))
            && self.dice.one_in(5)
        {
            self.teleport_as_tengu(index);
            return MoveResult::Taken;
        }
        if self.hero.engulfer().is_some_and(|it| it != index)
            && !self.monsters[index].body.is(Condition::Fleeing)
        {
            return MoveResult::Spent;
        }
        let mut heading = self.heading(index, belief);
        let mut goal = self.track_to_follow(index, belief).unwrap_or(belief);
        let is_browsing = self.look_for_loot(index, &mut goal, &mut heading);
        let step = match self.monsters[index].body.at == goal && goal != belief && is_browsing {
            true => MoveResult::Spent,
            false => self.head_for(index, goal, heading),
        };
        let may_stoop = is_browsing || self.quirk(Quirk::MonstersAlwaysStoop);
        if may_stoop && matches!(step, MoveResult::Taken | MoveResult::Spent) && self.picks_up_loot(index) {
            MoveResult::Spent
        } else {
            step
        }
    }

    fn hindrance(&mut self, index: usize) -> Option<MoveResult> {
        if self.monsters[index].body.is(Condition::Trapped) && !self.escapes_trap(index) {
            return Some(MoveResult::Stayed);
        }
        let monster = &mut self.monsters[index];
        if monster.eating > 0 {
            monster.eating -= 1;
            return Some(MoveResult::Spent);
        }
        let lurks = monster.species.has(Flag::HidesUnderObjects)
            && self.floor_items.iter().any(|it| it.at == monster.body.at);
        (lurks && self.dice.chance(9, 10)).then_some(MoveResult::Stayed)
    }

    pub(super) fn head_for(&mut self, index: usize, goal: Square, heading: Heading) -> MoveResult {
        let (who, mut options) = (Who::Monster(index), self.options(index));
        if self.shape(who).has(Flag::DisplacesMonsters) {
            options.swaps = self.ways_to_swap(index, &options, goal);
            options.ways |= options.swaps;
        }
        let is_unicorn = self.monsters[index].species.is_unicorn();
        let choice = self.choose_way(&options, goal, heading).map(|way| self.entry(&options, way));
        if choice.is_none() && self.shape(who).id == SpeciesId::LongWorm {
            self.shorten_tail(index);
        }
        match choice {
            None if is_unicorn && !self.bars_teleport(who) && self.dice.one_in(2) => {
                self.teleport(who);
                MoveResult::Taken
            }
            None if options.ways.is_empty() && !is_unicorn => {
                if self.quirk(Quirk::CorneredMonstersUseEscapeItems) && self.uses_defensive_item(index, true)
                {
                    MoveResult::Spent
                } else {
                    MoveResult::Cornered
                }
            }
            None => MoveResult::Stayed,
            // Its look around may have shown it where the hero really is.
            Some((_, Entry::Lunge)) if self.monsters[index].belief == Some(self.hero.body.at) => {
                MoveResult::Stayed
            }
            Some(_) if self.hero_holds(index) => MoveResult::Spent,
            Some((square, Entry::Lunge | Entry::Fight(_))) => {
                if let Some(other) = self.monster_at(square).filter(|other| *other != index) {
                    self.pick_fight(index, other);
                }
                MoveResult::Spent
            }
            Some((_, Entry::Swap(other))) => self.push_past(index, other),
            Some((square, Entry::Step)) => {
                self.step_to(index, square);
                MoveResult::Taken
            }
        }
    }

    pub(super) fn step_to(&mut self, index: usize, square: Square) {
        let monster = &mut self.monsters[index];
        let from = monster.body.at;
        monster.track.copy_within(..3, 1);
        monster.track[0] = Some(from);
        let species = &monster.species;
        let (takes_cover, spins) = (
            species.has(Flag::HidesUnderObjects) || species.class == Class::SeaMonster,
            species.spins_webs(),
        );
        if matches!(species.id, SpeciesId::Hezrou | SpeciesId::SteamVortex) {
            self.trail_cloud(index, from);
        }
        self.move_to(Who::Monster(index), square, Gait::Walk);
        if spins && self.monsters[index].body.is_alive() {
            self.maybe_spin_web(index);
        }
        if takes_cover {
            self.seek_cover(index);
        }
    }

    fn heading(&mut self, index: usize, belief: Square) -> Heading {
        let (who, monster) = (Who::Monster(index), &self.monsters[index]);
        if self.hero.engulfer() == Some(index) || monster.body.is(Condition::Confused) {
            return Heading::Anywhere;
        }
        if let Some(heading) = self.stance_of_shooter(index, belief) {
            return heading;
        }
        let is_misled = self.is_invisible_to(Who::Hero, who) && self.goes_by_sight(index, belief);
        let is_richer = monster.species.id == SpeciesId::Leprechaun
            && self.gear(who).gold() > self.gear(Who::Hero).gold();
        let flutters = matches!(monster.species.class, Class::Bat | Class::Light)
            || monster.species.id == SpeciesId::Stalker;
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
    fn stance_of_shooter(&self, index: usize, belief: Square) -> Option<Heading> {
        let monster = &self.monsters[index];
        let (gear, distance_squared) = (&monster.gear, monster.body.at.distance_squared(belief));
        if !self.quirk(Quirk::ShootersHangBack)
            || !monster.is_hostile()
            || distance_squared >= 25
            || (monster.attack_kinds.is_disjoint(AttackKind::FAR_REACHING) && gear.weapon.is_none())
            || !self.has_view_of_hero(index)
        {
            return None;
        }
        if gear.weapon.is_some_and(|it| it.kind.id == ItemId::Aklys) {
            return Some(Heading::AtRange);
        }
        let has_power =
            monster.species.attacks().any(|it| it.kind.is_power() && !monster.knows_hero_resists(it.damage));
        let hangs_back = (has_power
            && (monster.cooldown == 0 || monster.body.hp < (monster.body.max_hp + 1) / 3))
            || gear.carried.iter().any(|item| gear.launcher_for(item).is_some())
            || (distance_squared <= 5 && gear.weapon.is_some_and(|it| it.is_a(WeaponKind::Polearm)));
        hangs_back.then_some(Heading::Away)
    }

    fn goes_by_sight(&self, index: usize, belief: Square) -> bool {
        self.monsters[index].body.at.distance_squared(belief) <= SIGHT_SQUARED && self.is_in_sight(index)
    }

    /// A monster that is far from the hero steps onto the newest track beside it, even if that leads nowhere.
    #[inline(always)]
    pub(super) fn track_to_follow(&self, index: usize, belief: Square) -> Option<Square> {
        const TRACKS_LAST: u32 = 100;
        let (at, species) = (self.monsters[index].body.at, &self.monsters[index].species);
        if self.hero.tracks.is_empty() || self.goes_by_sight(index, belief) || species.has(Flag::NoEyes) {
            return None;
        }
        let fresh = self.hero.tracks.iter().rev().take_while(|(_, turn)| turn + TRACKS_LAST > self.turn);
        fresh.map(|(square, _)| *square).find(|square| square.touches(at)).filter(|square| *square != at)
    }

    fn choose_way(&mut self, options: &MoveOptions, goal: Square, heading: Heading) -> Option<Direction> {
        if heading == Heading::Anywhere {
            return self.dice.pick(|| options.ways.iter());
        }
        let avoided = options.trodden().iter().filter(|way| self.avoids_own_track(options, *way));
        let ways = options.ways - avoided.collect::<EnumSet<_>>();
        let offset = options.from.minus(goal);
        match heading {
            // No way gains more than the straight one.
            Heading::Toward => (options.from.toward(goal).filter(|way| ways.contains(*way)))
                .or_else(|| best_way(ways, offset, |distance, best| distance < best)),
            Heading::Away => best_way(ways, offset, |distance, best| distance >= best),
            _ => best_way(
                ways,
                offset,
                |distance, best| if distance < best { distance >= 16 } else { distance <= 4 },
            ),
        }
    }

    #[cold]
    fn teleport_as_tengu(&mut self, index: usize) {
        let monster = &self.monsters[index];
        if monster.body.hp < 7 || !monster.is_hostile() || self.dice.one_in(2) {
            self.teleport(Who::Monster(index));
        } else {
            self.put_beside_hero(index, Gait::Teleport);
        }
    }
}
