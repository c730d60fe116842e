//! A pet's attacks from a distance.

use crate::{
    fight::{Fight, MonsterId, Who},
    game::Quirk,
    map::{Direction, Pos},
    scenario::Condition,
    tables::AttackKind,
    words::Word,
};

impl Fight {
    /// True if that takes its move. A target that can see answers a hit in kind.
    #[inline]
    pub(super) fn pet_attacks_at_range(&mut self, id: MonsterId) -> bool {
        let pet = &self.monsters[id];
        let is_able = self.quirk(Quirk::PetsAttackAtRange)
            && !pet.attack_kinds().is_disjoint(AttackKind::FAR_REACHING)
            && !pet.body.is(Condition::Blind);
        let Some(other) = is_able.then(|| self.best_target(id)).flatten() else { return false };
        let hits = self.attack_monster_at_range(id, other);
        if hits && self.can_see(Who::Monster(other)) && self.dice.chance(3, 4) {
            self.attack_monster_at_range(other, id);
        }
        (hits && self.quirk(Quirk::PetsRangedHitTakesTheMove)) || !self.monsters[id].body.is_alive()
    }

    #[inline(never)]
    fn best_target(&mut self, id: MonsterId) -> Option<MonsterId> {
        let targets: Vec<_> = Direction::all().filter_map(|way| self.target_toward(id, way)).collect();
        let scores = targets.into_iter().map(|other| (self.appeal_of(id, other) + self.dice.die(5), other));
        scores.max().filter(|(score, _)| *score >= 0).map(|(_, other)| other)
    }

    /// The first monster that it sees that way, if that is out of reach and no friend is in the line.
    fn target_toward(&self, id: MonsterId, way: Direction) -> Option<MonsterId> {
        let (pet, from) = (Who::Monster(id), self.monsters[id].body.at());
        let line = std::iter::successors(Some(from.step(way)), |at: &Pos| Some(at.step(way)));
        let is_seen = |who: &Who| *who == Who::Hero || self.sees(pet, *who);
        let mut seen = line
            .take(16)
            .take_while(|at| self.ground.is_open(*at))
            .filter_map(|at| self.who_at(at).filter(is_seen));
        let is_friend = |who| !matches!(who, Who::Monster(other) if !self.monsters[other].is_tame());
        let Some(target @ Who::Monster(other)) = seen.next() else { return None };
        let is_in_range = (2..=7).contains(&from.moves_to(self.body(target).at()));
        (is_in_range && !is_friend(target) && !seen.any(is_friend)).then_some(other)
    }

    /// It goes for the strongest that is not far above it, and leaves alone what is harmless.
    fn appeal_of(&self, id: MonsterId, other: MonsterId) -> i32 {
        let (pet, foe) = (&self.monsters[id], &self.monsters[other]);
        let [own, level, heros] = [pet.level(), foe.level(), self.hero.character().level].map(i32::from);
        let is_passive = foe.species().attacks().next().is_none_or(|it| it.kind == AttackKind::Passive);
        let is_beneath_it =
            (level < 2 && own > 5) || (own > 12 && level < own - 9 && heros > 8 && level < heros - 7);
        let terms = [
            (foe.is_hostile(), 10),
            (is_passive || foe.species().id == self.hero.character().table().leader, -1000),
            (is_beneath_it, -25),
            (level > own + 4, 20 * (own - level)),
        ];
        2 * level
            + foe.body.hp() / 3
            + terms.into_iter().filter(|(applies, _)| *applies).map(|(_, term)| term).sum::<i32>()
    }
}
