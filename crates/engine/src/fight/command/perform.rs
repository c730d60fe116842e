//! Carrying out the hero's commands.

use crate::{
    fight::{Command, Event, Fight, Gait, MonsterId, Notice, Use, Who, movement::Exit},
    game::Quirk,
    map::{Direction, Offset},
    scenario::{Condition, Encumbrance},
    tables::{ArtifactId, ItemId, Property, SpeciesId},
    words::Word,
};

impl Fight {
    /// The command must be one that is not refused. True if it takes time.
    #[inline]
    pub(in crate::fight) fn perform(&mut self, command: Command) -> bool {
        match command {
            Command::Wait => self.note(Event::Waits),
            Command::Fight(meant) => self.advance(meant, true),
            Command::Move(meant) => self.advance(meant, false),
            _ => return self.perform_rare(command),
        }
        self.hero.has_just_struck = matches!(command, Command::Fight(_));
        true
    }

    /// The rarer commands, kept apart so that the common ones stay cheap.
    #[inline(never)]
    fn perform_rare(&mut self, command: Command) -> bool {
        let item = command.item().and_then(|letter| self.pack().lettered(letter));
        let here = self.hero.body.at;
        match (command, item) {
            (Command::Kick(meant), _) => {
                let direction = self.as_impaired(meant, true);
                self.get_hungry();
                if !self.hero.body.is_helpless() {
                    self.kick(direction);
                }
            }
            (Command::Fire(offset), _) => {
                return self.hero.quiver.is_some_and(|letter| self.perform(Command::Throw(letter, offset)));
            }
            (Command::Throw(_, offset), Some((place, item))) => {
                self.aim(offset).into_iter().for_each(|way| self.throw(place, item, way))
            }
            (Command::Quiver(letter), Some((_, item))) => {
                self.hero.quiver = Some(letter);
                self.note(Event::Uses { who: Who::Hero, how: Use::Quiver, item });
            }
            (Command::Zap(_, offset), Some((place, wand))) => {
                let way = self.aim(offset);
                self.zap(place, wand, way);
            }
            (Command::Cast(letter, offset), _) => {
                let Some(book) = self.spell_book(letter) else { return false };
                let offset = if self.is_cast_as_storm(book.id) {
                    offset
                } else {
                    self.aim(offset).map_or(offset, Direction::offset)
                };
                self.cast(book, offset);
            }
            (Command::Read(_, offset), Some((place, scroll))) => self.read(place, scroll, here.plus(offset)),
            (Command::Apply(_, offset), Some((place, tool))) => {
                let offset = if Self::is_pointed_tool(tool.kind.id) {
                    self.aim(offset).map_or(offset, Direction::offset)
                } else {
                    offset
                };
                self.apply(place, tool, offset);
            }
            (Command::Quaff(_), Some((place, potion))) => self.quaff(place, potion),
            (Command::Wield(letter), _) => self.wield(letter),
            (Command::TwoWeapons, _) => self.toggle_two_weapons(),
            (Command::Engrave(_), stylus) => self.engrave(stylus),
            (Command::PickUp, _) => self.pick_up(),
            (Command::Climb, _) => self.hero_leaves(Exit::Stairs),
            (Command::Pray, _) => self.pray(),
            (Command::Eat(_), Some((_, food))) => self.eat_food(food),
            (Command::PutOn(_), Some((place, item))) => self.put_on(place, item),
            (Command::TakeOff(_), Some((_, item))) => self.begin_taking_off(item),
            (Command::Drop(_), Some((place, _))) => self.drop_item(place),
            (Command::ZapDown(_), Some((place, _))) => {
                if self.spend_charge(Who::Hero, place, Use::Zap) {
                    self.dig_down();
                }
            }
            (Command::CastDown(letter), _) => {
                if self.spell_book(letter).is_some_and(|book| self.attempt_spell(book)) {
                    self.dig_down();
                }
            }
            _ => self.note(Event::Waits),
        }
        self.hero.has_just_struck = matches!(command, Command::Kick(_));
        command.takes_time()
    }

    /// None is the hero.
    fn aim(&mut self, offset: Offset) -> Option<Direction> {
        offset.direction().map(|meant| self.as_impaired(meant, true))
    }

    fn advance(&mut self, meant: Direction, is_forced: bool) {
        let here = self.hero.body.at;
        self.hero.came_from = here;
        if !self.quirk(Quirk::WalkingScuffsBothSquares) {
            self.wipe_engraving_at_random(here, 5);
        }
        if let Some(engulfer) = self.hero.engulfer() {
            self.get_hungry();
            return self.hero_attacks(engulfer);
        }
        let direction = self.as_impaired(meant, false);
        let square = here.step(direction);
        let target = self.monster_at(square);
        if let Some(holder) = self.hero.stuck_to.filter(|holder| Some(*holder) != target) {
            if !self.hero_holds(holder) && !self.dice.chance(3, 40) {
                return self.note(Event::Struggles);
            }
            self.release_hero();
        }
        match target {
            Some(id) if !is_forced && self.would_swap_with(id) => self.swap_with(id, direction),
            Some(id) => {
                self.get_hungry();
                self.hero_attacks(id)
            }
            None if is_forced => self.note(Event::AttacksThinAir { by: Who::Hero, at: square }),
            None if self.hero.body.is(Condition::Trapped) => self.tug_at_trap(direction),
            None if self.can_walk(direction) => self.walk_hero(direction),
            None if direction != meant && self.ground.is_water(square) => self.walk_hero(direction),
            None => self.note(Event::Waits),
        }
    }

    /// Whether the ground allows it. A boulder can be pushed on to a free square.
    pub(in crate::fight) fn can_walk(&self, way: Direction) -> bool {
        let square = self.hero.body.at.step(way);
        let exits = self.ground.exits(self.hero.body.at);
        (exits.dry.contains(way) || (exits.wet.contains(way) && self.stays_above_water()))
            && self.hero.encumbrance < Encumbrance::Overloaded
            && (!self.has_boulder(square)
                || (!self.hero.has(Property::Levitation)
                    && self.is_free(square.step(way))
                    && !self.has_boulder(square.step(way))))
    }

    #[inline(never)]
    fn walk_hero(&mut self, way: Direction) {
        let (from, to) = (self.hero.body.at, self.hero.body.at.step(way));
        self.move_to(Who::Hero, to, Gait::Walk);
        while let Some(position) = self.lying_at(to, ItemId::Boulder) {
            let boulder = self.take_floor_item(position);
            self.drop_at(to.step(way), boulder);
        }
        if self.hero.body.is(Condition::Punished) {
            self.immobilize(Who::Hero, 2);
        }
        if self.quirk(Quirk::WalkingScuffsBothSquares) && !self.hero.has(Property::Levitation) {
            self.wipe_engraving_at_random(from, 5);
            self.wipe_engraving_at_random(to, 5);
        }
    }

    /// Whether the hero knows this monster for a friend, and can hold back.
    pub(in crate::fight) fn holds_back_from(&self, id: MonsterId) -> bool {
        !self.monsters[id].is_hostile()
            && self.sees(Who::Hero, Who::Monster(id))
            && self
                .hero
                .body
                .conditions
                .is_disjoint(Condition::Confused | Condition::Stunned | Condition::Hallucinating)
            && !self.gear(Who::Hero).wields(ArtifactId::Stormbringer)
    }

    pub(in crate::fight) fn would_swap_with(&self, id: MonsterId) -> bool {
        self.holds_back_from(id) && (self.monsters[id].is_tame() || self.quirk(Quirk::PeacefulsSwapPlaces))
    }

    #[inline(never)]
    fn swap_with(&mut self, id: MonsterId, way: Direction) {
        let (who, monster, here) = (Who::Monster(id), &self.monsters[id], self.hero.body.at);
        let stands_firm = matches!(
            monster.species.id,
            SpeciesId::Shopkeeper
                | SpeciesId::Guard
                | SpeciesId::Oracle
                | SpeciesId::AlignedPriest
                | SpeciesId::HighPriest
        ) || monster.species.id == self.hero.character.table().leader;
        let is_stuck = monster.body.is_helpless()
            || monster.body.is(Condition::Trapped)
            || self.hero.body.is(Condition::Trapped);
        let is_tame = monster.is_tame();
        if is_stuck || (stands_firm && !is_tame) || !self.can_walk(way) {
            return self.notice(who, Notice::IsInTheWay);
        }
        if self.dice.one_in(7) {
            self.notice(who, Notice::IsInTheWay);
            if is_tame {
                let turns = self.dice.die(6);
                self.frighten(id, Some(turns));
            }
            return;
        }
        self.walk_hero(way);
        self.notice(who, Notice::SwapsPlaces);
        self.move_to(who, here, Gait::Along);
    }

    /// A stunned hero always goes astray, and a confused one sometimes.
    #[inline]
    fn as_impaired(&mut self, meant: Direction, may_face_wall: bool) -> Direction {
        let body = &self.hero.body;
        let is_stunned = body.is(Condition::Stunned) || self.hero.shape().reels();
        if !(is_stunned || (body.is(Condition::Confused) && self.dice.one_in(5))) {
            return meant;
        }
        self.stray(meant, may_face_wall)
    }

    #[cold]
    fn stray(&mut self, meant: Direction, may_face_wall: bool) -> Direction {
        let (body, ground) = (&self.hero.body, &self.ground);
        let open =
            || Direction::all().filter(|direction| may_face_wall || ground.is_open(body.at.step(*direction)));
        self.dice.pick(open).unwrap_or(meant)
    }
}
