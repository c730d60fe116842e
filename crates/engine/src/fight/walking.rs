//! Changing squares: a monster's steps, teleporting, and being flung.

use super::{Event, Fight, Gait, Source, Who};
use crate::{
    dice::Roll,
    grid::{Direction, Square},
    scenario::Condition,
    tables::{Class, Flag, Size, SpeciesId},
    words::Word,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// The move is used up.
    Taken,
    /// It had nowhere to go, or bumped into the hero, and may still attack.
    Stayed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    Toward,
    Away,
    Anywhere,
}

impl Fight {
    pub(super) fn put(&mut self, who: Who, to: Square, gait: Gait) {
        if self.is_over() {
            return;
        }
        self.body_mut(who).at = to;
        self.note(Event::Moves { who, to, gait });
        if self
            .hero
            .held_by
            .is_some_and(|holder| self.monsters[holder].body.at.moves_to(self.hero.body.at) > 1)
        {
            self.release_hero();
        }
    }

    pub(super) fn walk(&mut self, index: usize) -> Step {
        // A monster about to move takes a second guess.
        let belief = self.guess_where_hero_is(index);
        let monster = &self.monsters[index];
        if monster.species.id == SpeciesId::Tengu
            && !monster.body.is(Condition::Cancelled)
            && self.dice.one_in(5)
        {
            self.teleport_as_tengu(index);
            return Step::Taken;
        }
        let heading = self.heading(index, belief);
        let hero = self.hero.body.at;
        let choice = self.choose_square(index, belief, heading);
        let has_found_hero = self.monsters[index].belief == Some(hero);
        match choice {
            None => Step::Stayed,
            Some(square) if square == hero => Step::Stayed,
            // It lunges at the empty square where it takes the hero to be.
            Some(square) if square == belief && !has_found_hero => Step::Taken,
            // It chose to attack before its look around, column by column, showed it where to.
            Some(square) if square == belief && (square.x, square.y) < (hero.x, hero.y) => Step::Stayed,
            Some(square) => {
                let monster = &mut self.monsters[index];
                monster.track.rotate_right(1);
                monster.track[0] = Some(monster.body.at);
                self.put(Who::Monster(index), square, Gait::Walk);
                Step::Taken
            }
        }
    }

    fn heading(&mut self, index: usize, belief: Square) -> Heading {
        let unseen = self.is_hero_unseen_by(index);
        let (monster, dice) = (&self.monsters[index], &mut self.dice);
        let flutters = matches!(monster.species.class, Class::Bat | Class::Light)
            || monster.species.id == SpeciesId::Stalker;
        let is_lost = monster.body.is(Condition::Confused)
            || monster.body.is(Condition::Blind)
            || (unseen && monster.body.at.distance_squared(belief) <= 36 && dice.chance(10, 11))
            || (flutters && dice.one_in(3));
        match (is_lost, monster.body.is(Condition::Fleeing)) {
            (true, _) => Heading::Anywhere,
            (false, true) => Heading::Away,
            (false, false) => Heading::Toward,
        }
    }

    fn choose_square(&mut self, index: usize, belief: Square, heading: Heading) -> Option<Square> {
        let monster = &self.monsters[index];
        let (from, track, hero) = (monster.body.at, monster.track, self.hero.body.at);
        let keeps_out_of_line = monster.species.class == Class::Unicorn
            && monster.species.has(Flag::LikesGems)
            && !self.is_hero_unseen_by(index);
        let mut squares = [from; 8];
        let mut count = 0;
        for direction in
            Direction::all().filter(|direction| monster.moves_diagonally() || !direction.is_diagonal())
        {
            let square = from.step(direction);
            if (square == hero || self.is_free(square)) && !(keeps_out_of_line && square.in_line_with(belief))
            {
                squares[count] = square;
                count += 1;
            }
        }
        // Any monster that looks at the hero's own square finds the hero there.
        if squares[..count].contains(&hero) {
            self.monsters[index].belief = Some(hero);
        }
        if heading == Heading::Anywhere {
            return self.dice.pick(|| squares.into_iter().take(count));
        }
        let mut best: Option<Square> = None;
        for square in squares.into_iter().take(count) {
            let mut visits =
                track.iter().take(count - 1).enumerate().filter(|(_, left)| **left == Some(square));
            if visits.any(|(age, _)| !self.dice.one_in(4 * (count - age) as i32)) {
                continue;
            }
            let is_nearer = |best: Square| square.distance_squared(belief) < best.distance_squared(belief);
            if best.is_none_or(|best| is_nearer(best) == (heading == Heading::Toward)) {
                best = Some(square);
            }
        }
        best
    }

    pub(super) fn teleport(&mut self, index: usize) {
        if let Some(square) = self.pick_free_square(|_| 0) {
            self.put(Who::Monster(index), square, Gait::Teleport);
        }
    }

    fn teleport_as_tengu(&mut self, index: usize) {
        if self.monsters[index].body.hp < 7 || self.dice.one_in(2) {
            self.teleport(index);
        } else if let Some(square) = self.free_square_near(self.hero.body.at) {
            self.put(Who::Monster(index), square, Gait::Teleport);
        }
    }

    pub(super) fn free_square_near(&mut self, center: Square) -> Option<Square> {
        self.pick_free_square(|square| square.moves_to(center))
    }

    /// At random among the free squares of the lowest rank.
    fn pick_free_square(&mut self, rank: impl Fn(Square) -> u8) -> Option<Square> {
        let free: Vec<Square> = Square::floor().filter(|square| self.is_free(*square)).collect();
        let lowest = free.iter().map(|square| rank(*square)).min()?;
        self.dice.pick(|| free.iter().copied().filter(|square| rank(*square) == lowest))
    }

    /// Sends a monster reeling away from the hero.
    pub(super) fn fling_monster(&mut self, index: usize, distance: i32) {
        let who = Who::Monster(index);
        self.monsters[index].body.movement = 0;
        self.afflict(who, Condition::Stunned, None);
        let monster = &self.monsters[index];
        let Some(direction) = self.hero.body.at.toward(monster.body.at) else { return };
        let stays_put = monster.species.size >= Size::Huge
            || self.hero.held_by == Some(index)
            || (direction.is_diagonal() && !monster.moves_diagonally());
        if !stays_put {
            self.slide(who, direction, distance);
        }
    }

    pub(super) fn fling_hero(&mut self, direction: Direction, distance: i32) {
        let left = self.slide(Who::Hero, direction, distance);
        if self.hero.body.timer(Condition::Immobile).max(self.hero.body.timer(Condition::Asleep)) < distance {
            self.afflict(Who::Hero, Condition::Immobile, Some(distance));
        }
        if left > 0 && !self.hero.body.at.step(direction).is_floor() {
            let mut damage = self.roll_damage(Roll::new(1, 2 + left as u8));
            self.halve_if_physical_is_halved(&mut damage);
            self.harm(Who::Hero, Source::Wall, damage);
        }
    }

    /// Returns the distance that something in the way cut off.
    fn slide(&mut self, who: Who, direction: Direction, distance: i32) -> i32 {
        let (mut square, mut left) = (self.body(who).at, distance);
        while left > 0 && self.is_free(square.step(direction)) {
            (square, left) = (square.step(direction), left - 1);
        }
        if left < distance {
            self.put(who, square, Gait::Flung);
        }
        left
    }
}
