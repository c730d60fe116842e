//! Who stands where, and every way of changing squares but a monster's own steps.

use super::{Event, Fight, Gait, Source, Who};
use crate::{
    combat_rules::Quirk,
    dice::Roll,
    grid::{CORNER, Direction, Square},
    scenario::Condition,
    tables::Size,
};

const COLUMNS: usize = 2 * CORNER.x as usize + 1;
const ROWS: usize = 2 * CORNER.y as usize + 1;

/// For each square, one more than the index of the living monster on it, or 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Floor([[u16; ROWS]; COLUMNS]);

impl Floor {
    /// The most monsters that one fight can have had.
    pub const MOST_MONSTERS: usize = 2000;

    pub fn set(&mut self, square: Square, monster: Option<usize>) {
        self.0[(square.x + CORNER.x) as usize][(square.y + CORNER.y) as usize] =
            monster.map_or(0, |index| index as u16 + 1);
    }
}

impl Fight {
    pub(super) fn monster_at(&self, square: Square) -> Option<usize> {
        let column = self.floor.0.get((square.x + CORNER.x) as usize)?;
        usize::from(*column.get((square.y + CORNER.y) as usize)?).checked_sub(1)
    }

    /// A monster that has engulfed the hero comes first.
    pub(super) fn who_at(&self, square: Square) -> Option<Who> {
        self.monster_at(square).map(Who::Monster).or((square == self.hero.body.at).then_some(Who::Hero))
    }

    /// Whether it is dry, and nobody is on it.
    pub(super) fn is_free(&self, square: Square) -> bool {
        self.ground.is_dry(square) && square != self.hero.body.at && self.monster_at(square).is_none()
    }

    pub(super) fn are_adjacent(&self, one: Who, other: Who) -> bool {
        self.body(one).at.moves_to(self.body(other).at) <= 1
    }

    pub(super) fn put(&mut self, who: Who, to: Square, gait: Gait) {
        if self.is_over() || !self.body(who).is_alive() {
            return;
        }
        if let Who::Monster(index) = who {
            self.floor.set(self.body(who).at, None);
            self.floor.set(to, Some(index));
        }
        if who == Who::Hero {
            self.hero.came_from = self.hero.body.at;
            self.hero.tracks.push((self.hero.body.at, self.turn));
            if gait != Gait::Walk && !self.quirk(Quirk::MonstersFollowOldTracks) {
                self.hero.tracks.clear();
            }
        }
        self.body_mut(who).at = to;
        self.note(Event::Moves { who, to, gait });
        self.cure(who, Condition::Trapped);
        if self.hero.engulfer().map(Who::Monster) == Some(who) {
            self.put(Who::Hero, to, Gait::Along);
        }
        let reach = u8::from(self.hero.engulfer().is_none());
        if self.hero.stuck_to.is_some_and(|it| self.monsters[it].body.at.moves_to(self.hero.body.at) > reach)
        {
            self.release_hero();
        }
        if !self.body(who).is(Condition::Engulfed) {
            self.spring_trap(who);
        }
    }

    /// To any square that nobody else is on.
    pub(super) fn teleport(&mut self, who: Who) {
        let here = self.body(who).at;
        let open: Vec<_> = Square::floor().filter(|it| *it == here || self.is_free(*it)).collect();
        if let Some(square) = self.dice.pick(|| open.iter().copied()) {
            self.put(who, square, Gait::Teleport);
        }
    }

    pub(super) fn put_beside_hero(&mut self, index: usize, gait: Gait) {
        self.put_near(index, self.hero.body.at, gait);
    }

    pub(super) fn put_near(&mut self, index: usize, center: Square, gait: Gait) {
        if let Some(square) = self.free_square_near(center) {
            self.put(Who::Monster(index), square, gait);
        }
    }

    /// At random among the nearest.
    pub(super) fn free_square_near(&mut self, center: Square) -> Option<Square> {
        let nearest = Square::floor().filter(|it| self.is_free(*it)).map(|it| it.moves_to(center)).min()?;
        let is_favored = |it: Square| center.y - it.y == nearest as i8 && it.x.abs_diff(center.x) == nearest;
        let favor = i32::from(self.quirk(Quirk::ArrivalsFavorNorthernCorners));
        let ring = Square::floor().filter(|it| it.moves_to(center) == nearest && self.is_free(*it));
        let weights: Vec<_> = ring.map(|it| (it, 1 + if is_favored(it) { favor } else { 0 })).collect();
        self.dice.pick_weighted(weights.into_iter())
    }

    /// Sends `who` reeling away from `by`.
    pub(super) fn fling(&mut self, by: Who, who: Who, distance: i32) {
        let Some(direction) = self.body(by).at.toward(self.body(who).at) else { return };
        match who {
            Who::Hero => self.fling_hero(direction, distance),
            Who::Monster(index) => self.fling_monster(index, direction, distance),
        }
    }

    fn fling_monster(&mut self, index: usize, direction: Direction, distance: i32) {
        let who = Who::Monster(index);
        self.monsters[index].body.movement = 0;
        self.afflict(who, Condition::Stunned, None);
        let monster = &self.monsters[index];
        let stays_put = monster.species.size >= Size::Huge
            || monster.body.is(Condition::Trapped)
            || self.hero.stuck_to == Some(index)
            || (direction.is_diagonal() && !monster.moves_diagonally());
        if !stays_put {
            self.slide(who, direction, distance);
        }
    }

    fn fling_hero(&mut self, direction: Direction, distance: i32) {
        let left = self.slide(Who::Hero, direction, distance);
        self.immobilize(Who::Hero, distance);
        if left > 0 && !self.ground.is_open(self.hero.body.at.step(direction)) {
            self.bruise_hero(Source::Wall, Roll::new(1, 2 + left as u8));
        }
    }

    /// Returns the distance that something in the way cut off.
    pub(super) fn slide(&mut self, who: Who, direction: Direction, distance: i32) -> i32 {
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
