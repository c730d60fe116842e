//! How a monster chooses its steps.

use super::{Fight, Gait, Who};
use crate::{
    combat_rules::Quirk,
    grid::{Direction, Square},
    scenario::Condition,
    tables::{AttackKind, Class, Flag, SpeciesId},
    words::Word,
};

/// The square of the distance within which a monster goes by sight.
const SIGHT_SQUARED: i32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// It has moved.
    Taken,
    /// The move is used up to no purpose.
    Spent,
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
        if self.hero.engulfer().is_some_and(|it| it != index)
            && !self.monsters[index].body.is(Condition::Fleeing)
        {
            return Step::Spent;
        }
        let heading = self.heading(index, belief);
        let hero = self.hero.body.at;
        let goal = self.track_to_follow(index, belief).unwrap_or(belief);
        let choice = self.choose_square(index, belief, goal, heading);
        let has_found_hero = self.monsters[index].belief == Some(hero);
        match choice {
            None => Step::Stayed,
            Some(square) if square == hero => Step::Stayed,
            // It lunges at the empty square where it takes the hero to be.
            Some(square) if square == belief && !has_found_hero => Step::Spent,
            // It chose to attack before its look around, column by column, showed it where to.
            Some(square) if square == belief && (square.x, square.y) < (hero.x, hero.y) => Step::Stayed,
            Some(_) if self.hero_holds(index) => Step::Spent,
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
        let hangs_back = self.hangs_back(index, belief);
        let carries_hero = self.hero.engulfer() == Some(index);
        let (monster, dice) = (&self.monsters[index], &mut self.dice);
        let flutters = matches!(monster.species.class, Class::Bat | Class::Light)
            || monster.species.id == SpeciesId::Stalker;
        let is_lost = carries_hero
            || monster.body.is(Condition::Confused)
            || monster.body.is(Condition::Blind)
            || (unseen && monster.body.at.distance_squared(belief) <= SIGHT_SQUARED && dice.chance(10, 11))
            || (flutters && dice.one_in(3));
        match (is_lost, monster.body.is(Condition::Fleeing) || hangs_back) {
            (true, _) => Heading::Anywhere,
            (false, true) => Heading::Away,
            (false, false) => Heading::Toward,
        }
    }

    /// A leprechaun that is richer than the hero keeps away, and so may a monster that can gaze from afar.
    fn hangs_back(&self, index: usize, belief: Square) -> bool {
        let (who, monster) = (Who::Monster(index), &self.monsters[index]);
        let gold = |who| self.gear(who).gold();
        let would_gaze = self.quirk(Quirk::GazersHangBack)
            && monster.species.attacks_by(AttackKind::Gaze)
            && monster.body.at.distance_squared(belief) < 25
            && !self.is_hero_unseen_by(index)
            && (monster.cooldown == 0 || monster.body.hp < (monster.body.max_hp + 1) / 3);
        would_gaze || (monster.species.id == SpeciesId::Leprechaun && gold(who) > gold(Who::Hero))
    }

    /// A monster that is far from the hero steps onto the newest track beside it, even if that leads nowhere.
    fn track_to_follow(&self, index: usize, belief: Square) -> Option<Square> {
        const TRACKS_LAST: u32 = 100;
        let (at, species) = (self.monsters[index].body.at, &self.monsters[index].species);
        if at.distance_squared(belief) <= SIGHT_SQUARED || species.has(Flag::NoEyes) {
            return None;
        }
        let fresh = self.hero.tracks.iter().rev().take_while(|(_, turn)| turn + TRACKS_LAST > self.turn);
        fresh
            .map(|(square, _)| *square)
            .find(|square| square.moves_to(at) <= 1)
            .filter(|square| *square != at)
    }

    fn choose_square(
        &mut self,
        index: usize,
        belief: Square,
        goal: Square,
        heading: Heading,
    ) -> Option<Square> {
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
            let is_nearer = |best: Square| square.distance_squared(goal) < best.distance_squared(goal);
            if best.is_none_or(|best| is_nearer(best) == (heading == Heading::Toward)) {
                best = Some(square);
            }
        }
        best
    }

    fn teleport_as_tengu(&mut self, index: usize) {
        if self.monsters[index].body.hp < 7 || self.dice.one_in(2) {
            self.teleport(Who::Monster(index));
        } else {
            self.put_beside_hero(index, Gait::Teleport);
        }
    }
}
