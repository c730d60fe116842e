//! How a monster chooses its steps.

use crate::{
    combat_rules::Quirk,
    fight::{Fight, Gait, Who},
    grid::{Direction, Square},
    scenario::Condition,
    tables::{Class, Flag, ItemId, Property, SpeciesId, WeaponKind},
    words::Word,
};

/// The square of the distance within which a monster goes by sight.
const SIGHT_SQUARED: i32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::fight) enum Step {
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

/// What going to a square would be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Entry {
    #[default]
    Step,
    /// An attack on the hero, who is there or seems to be.
    Lunge,
    Fight(usize),
}

/// The squares that a monster may go to, in the order in which it considers them.
#[derive(Clone, Copy, Default)]
pub(super) struct Options {
    entries: [(Square, Entry); 8],
    count: usize,
}

impl std::ops::Deref for Options {
    type Target = [(Square, Entry)];

    fn deref(&self) -> &Self::Target {
        &self.entries[..self.count]
    }
}

impl Fight {
    pub(in crate::fight) fn walk(&mut self, index: usize) -> Step {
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
            && self.dice.one_in(5)
        {
            self.teleport_as_tengu(index);
            return Step::Taken;
        }
        if self.hero.engulfer().is_some_and(|it| it != index)
            && !self.monsters[index].body.is(Condition::Fleeing)
        {
            return Step::Spent;
        }
        let mut heading = self.heading(index, belief);
        let mut goal = self.track_to_follow(index, belief).unwrap_or(belief);
        let is_browsing = self.look_for_loot(index, &mut goal, &mut heading);
        let step = match self.monsters[index].body.at == goal && goal != belief && is_browsing {
            true => Step::Spent,
            false => self.head_for(index, goal, heading),
        };
        let may_stoop = is_browsing || self.quirk(Quirk::MonstersAlwaysStoop);
        if may_stoop && matches!(step, Step::Taken | Step::Spent) && self.picks_up_loot(index) {
            Step::Spent
        } else {
            step
        }
    }

    fn hindrance(&mut self, index: usize) -> Option<Step> {
        if self.monsters[index].body.is(Condition::Trapped) && !self.escapes_trap(index) {
            return Some(Step::Stayed);
        }
        let monster = &mut self.monsters[index];
        if monster.eating > 0 {
            monster.eating -= 1;
            return Some(Step::Spent);
        }
        let lurks = monster.species.has(Flag::HidesUnderObjects)
            && self.litter.iter().any(|it| it.at == monster.body.at);
        (lurks && self.dice.chance(9, 10)).then_some(Step::Stayed)
    }

    pub(super) fn head_for(&mut self, index: usize, goal: Square, heading: Heading) -> Step {
        let (who, options) = (Who::Monster(index), self.options(index));
        let is_unicorn = self.monsters[index].species.is_unicorn();
        match self.choose_square(index, &options, goal, heading) {
            None if is_unicorn && self.dice.one_in(2) => {
                self.teleport(who);
                Step::Taken
            }
            None if options.is_empty() && !is_unicorn => {
                if self.quirk(Quirk::CorneredMonstersStrike) && self.saves_itself(index, true) {
                    Step::Spent
                } else {
                    Step::Cornered
                }
            }
            None => Step::Stayed,
            // Its look around may have shown it where the hero really is.
            Some((_, Entry::Lunge)) if self.monsters[index].belief == Some(self.hero.body.at) => Step::Stayed,
            Some(_) if self.hero_holds(index) => Step::Spent,
            Some((square, Entry::Lunge | Entry::Fight(_))) => {
                if let Some(other) = self.monster_at(square) {
                    self.pick_fight(index, other);
                }
                Step::Spent
            }
            Some((square, Entry::Step)) => {
                self.step_to(index, square);
                Step::Taken
            }
        }
    }

    pub(super) fn step_to(&mut self, index: usize, square: Square) {
        let monster = &mut self.monsters[index];
        monster.track.rotate_right(1);
        let from = monster.body.at;
        monster.track[0] = Some(from);
        if monster.species.id == SpeciesId::Hezrou && self.quirk(Quirk::MonstersLeaveHazards) {
            self.raise_cloud(from);
        }
        self.put(Who::Monster(index), square, Gait::Walk);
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

    /// A monster that can attack from afar may keep its distance.
    fn stance_of_shooter(&self, index: usize, belief: Square) -> Option<Heading> {
        let monster = &self.monsters[index];
        let (gear, distance_squared) = (&monster.gear, monster.body.at.distance_squared(belief));
        if !self.quirk(Quirk::ShootersHangBack)
            || !monster.is_hostile()
            || distance_squared >= 25
            || !self.has_view_of_hero(index)
        {
            return None;
        }
        if gear.weapon.is_some_and(|it| it.kind.id == ItemId::Aklys) {
            return Some(Heading::AtRange);
        }
        let has_power =
            monster.species.attacks().any(|it| it.kind.is_power() && !monster.knows_to_be_vain(it.damage));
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
    pub(super) fn track_to_follow(&self, index: usize, belief: Square) -> Option<Square> {
        const TRACKS_LAST: u32 = 100;
        let (at, species) = (self.monsters[index].body.at, &self.monsters[index].species);
        if self.goes_by_sight(index, belief) || species.has(Flag::NoEyes) {
            return None;
        }
        let fresh = self.hero.tracks.iter().rev().take_while(|(_, turn)| turn + TRACKS_LAST > self.turn);
        fresh
            .map(|(square, _)| *square)
            .find(|square| square.moves_to(at) <= 1)
            .filter(|square| *square != at)
    }

    /// A fish keeps to the water while it can.
    pub(super) fn options(&mut self, index: usize) -> Options {
        let is_fish = self.monsters[index].species.class == Class::SeaMonster;
        let may_lunge = self.would_attack_hero(index);
        match self.options_on(index, is_fish, may_lunge) {
            options
                if options.is_empty() && is_fish && !self.ground.is_water(self.monsters[index].body.at) =>
            {
                self.options_on(index, false, may_lunge)
            }
            options => options,
        }
    }

    fn options_on(&mut self, index: usize, keeps_to_water: bool, may_lunge: bool) -> Options {
        let (monster, hero) = (&self.monsters[index], self.hero.body.at);
        let (from, species, mut belief) = (monster.body.at, &monster.species, monster.belief);
        let sees_hero = !self.is_hero_unseen_by(index);
        let keeps_out_of_line = species.is_unicorn() && sees_hero && !monster.body.is(Condition::Confused);
        let is_daring = !monster.is_hostile()
            || monster.body.is(Condition::Blind)
            || species.has(Flag::Human)
            || species.id == SpeciesId::Minotaur;
        let mut options = Options::default();
        for way in Direction::all().filter(|way| monster.moves_diagonally() || !way.is_diagonal()) {
            let square = from.step(way);
            let is_image = belief == Some(square) && sees_hero && self.hero.has(Property::Displacement);
            if !self.ground.allows_step(from, way)
                || if self.ground.is_water(square) { !species.crosses_water() } else { keeps_to_water }
                || (!is_daring && self.is_scary(index, if is_image { hero } else { square }))
            {
                continue;
            }
            // Any monster that looks at the hero's own square finds the hero there.
            if square == hero {
                belief = Some(hero);
            }
            let entry = match self.monster_at(square) {
                _ if belief == Some(square) => may_lunge.then_some(Entry::Lunge),
                Some(other) => self.has_quarrel_with(index, other).then_some(Entry::Fight(other)),
                None => Some(Entry::Step),
            };
            let is_shunned = (keeps_out_of_line && square.in_line_with(hero))
                || self.is_blocked_by_boulder(index, square)
                || self.shuns_trap(index, square)
                || self.shuns_cloud(index, square);
            if let Some(entry) = entry.filter(|_| !is_shunned) {
                options.entries[options.count] = (square, entry);
                options.count += 1;
            }
        }
        self.monsters[index].belief = belief;
        options
    }

    /// It seldom goes back to one of the last squares that it left.
    pub(super) fn avoids_own_track(&mut self, index: usize, square: Square, choices: usize) -> bool {
        let track = self.monsters[index].track;
        let mut visits = track
            .iter()
            .take(choices.saturating_sub(1))
            .enumerate()
            .filter(|(_, left)| **left == Some(square));
        visits.any(|(age, _)| !self.dice.one_in(4 * (choices - age) as i32))
    }

    fn choose_square(
        &mut self,
        index: usize,
        options: &Options,
        goal: Square,
        heading: Heading,
    ) -> Option<(Square, Entry)> {
        if heading == Heading::Anywhere {
            return self.dice.pick(|| options.iter().copied());
        }
        let mut best: Option<(Square, Entry)> = None;
        for (square, entry) in options.iter().copied() {
            if self.avoids_own_track(index, square, options.len()) {
                continue;
            }
            let distance = square.distance_squared(goal);
            let is_better =
                |(best, _): (Square, Entry)| match (heading, distance < best.distance_squared(goal)) {
                    (Heading::AtRange, true) => distance >= 16,
                    (Heading::AtRange, false) => distance <= 4,
                    (_, is_nearer) => is_nearer == (heading == Heading::Toward),
                };
            if best.is_none_or(is_better) {
                best = Some((square, entry));
            }
        }
        best
    }

    fn teleport_as_tengu(&mut self, index: usize) {
        let monster = &self.monsters[index];
        if monster.body.hp < 7 || !monster.is_hostile() || self.dice.one_in(2) {
            self.teleport(Who::Monster(index));
        } else {
            self.put_beside_hero(index, Gait::Teleport);
        }
    }
}
