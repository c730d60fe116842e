//! A long worm's tail, which stands in the way as its head does.

use crate::{
    dice::Roll,
    fight::{Event, Fight, Gait, MonsterId, Who},
    game::Quirk,
    map::Pos,
    tables::SpeciesId,
};

#[derive(Clone, Debug, Default)]
pub(in crate::fight) struct Tail {
    /// From the neck to the tip.
    squares: Vec<Pos>,
    /// None before its first step.
    grows_on_turn: Option<u32>,
}

impl Tail {
    pub fn squares(&self) -> impl Iterator<Item = Pos> {
        self.squares.iter().copied()
    }
}

impl Fight {
    pub(in crate::fight) fn has_tail(&self, id: MonsterId) -> bool {
        !self.monsters[id].tail.squares.is_empty()
    }

    /// For a monster that has just come, or changed its shape.
    #[inline]
    pub(in crate::fight) fn grow_new_tail(&mut self, id: MonsterId) {
        if self.monsters[id].species().id == SpeciesId::LongWorm {
            let length = self.dice.below(5) as usize;
            self.coil_tail(id, length);
        } else if self.has_tail(id) {
            self.set_tail(id, Vec::new());
        }
    }

    /// At random, for as far as there is room.
    #[cold]
    pub(in crate::fight) fn coil_tail(&mut self, id: MonsterId, length: usize) {
        self.set_tail(id, Vec::new());
        let (mut free, mut end) = (self.free_squares(), self.monsters[id].body.at());
        let next = |_| {
            end = self.dice.pick(|| end.around(1).filter(|it| free.contains(*it)))?;
            free.remove(end);
            Some(end)
        };
        let squares = (0..length).map_while(next).collect();
        self.set_tail(id, squares);
    }

    /// The worm has left `from`. With a step the tail follows, and now and then grows.
    #[cold]
    pub(in crate::fight) fn drag_tail(&mut self, id: MonsterId, from: Pos, gait: Gait) {
        let Tail { mut squares, grows_on_turn } = self.monsters[id].tail.clone();
        if gait != Gait::Walk {
            return self.coil_tail(id, squares.len());
        }
        squares.insert(0, from);
        if grows_on_turn.is_none_or(|turn| turn <= self.turn) {
            self.lengthen(id, squares.len() as i32);
        } else {
            squares.pop();
        }
        self.set_tail(id, squares);
    }

    fn lengthen(&mut self, id: MonsterId, length: i32) {
        let (rules, worm) = (self.rules, &mut self.monsters[id]);
        worm.tail.grows_on_turn = Some(match worm.tail.grows_on_turn {
            None => self.turn + self.dice.die(5) as u32,
            Some(_) if rules.has(Quirk::WormsGrowSlowly) => self.turn + 4 * (1 + self.dice.die(10)) as u32,
            Some(turn) => turn + 2 + self.dice.die(15) as u32,
        });
        let (hp, max_hp) = (worm.body.hp(), worm.body.max_hp());
        let most = if rules.has(Quirk::WormHitPointsGoByLength) {
            8 * (i32::from(worm.level()) + length)
        } else {
            500
        };
        let hp = (hp + self.roll_worth_of_segment()).min(most.max(max_hp));
        self.set_health(Who::Monster(id), hp, max_hp.max(hp));
    }

    fn roll_worth_of_segment(&mut self) -> i32 {
        if self.quirk(Quirk::WormSegmentsAreRolled) { self.dice.roll(Roll::new(2, 2)) } else { 3 }
    }

    /// A worm that finds no step to take draws in its tail, and wastes.
    #[cold]
    pub(in crate::fight) fn shorten_tail(&mut self, id: MonsterId) {
        let (who, mut squares) = (Who::Monster(id), self.monsters[id].tail.squares.clone());
        squares.pop();
        self.set_tail(id, squares);
        let hp = (self.body(who).hp() - self.roll_worth_of_segment()).max(1);
        self.set_health(who, hp, self.body(who).max_hp());
    }

    fn set_tail(&mut self, id: MonsterId, squares: Vec<Pos>) {
        let (who, head) = (Who::Monster(id), self.monsters[id].body.at());
        for at in std::mem::take(&mut self.monsters[id].tail.squares) {
            self.floor.set(at, (at == head).then_some(id));
            self.note(Event::TailChanges { who, at, is_there: false });
        }
        for at in &squares {
            self.floor.set(*at, Some(id));
            self.note(Event::TailChanges { who, at: *at, is_there: true });
        }
        self.monsters[id].tail.squares = squares;
    }

    /// Its head bites once more for each part of it that is beside the hero.
    #[cold]
    pub(in crate::fight) fn bite_for_tail(&mut self, id: MonsterId) {
        let (worm, hero) = (&self.monsters[id], self.hero.body.at());
        let head = (!self.quirk(Quirk::WormsHeadBringsNoExtraBite)).then_some(worm.body.at());
        for _ in 0..worm.tail.squares.iter().copied().chain(head).filter(|at| at.touches(hero)).count() {
            self.monster_attacks(id);
        }
    }
}
