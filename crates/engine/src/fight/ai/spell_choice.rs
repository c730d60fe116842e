//! The monsters' two spell lists, and how one picks from them.

use self::MonsterSpell::*;
use crate::{
    fight::{Fight, MonsterId, Who},
    formula::chances,
    game::Quirk,
    scenario::Condition,
    tables::{Damage, ItemId, Property, SpeciesId},
    words::vocabulary,
};

vocabulary! {
    /// A spell from the monsters' arcane or clerical list.
    pub enum MonsterSpell {
        PsiBolt, CureSelf, HasteSelf, Stun, Disappear, Weaken, DestroyArmor, CurseItems, Aggravation, SummonNasties,
        DoubleTrouble, TouchOfDeath, OpenWounds, Confuse, Paralyze, Blind, SummonInsects, Lightning, FirePillar, Geyser,
    }
}

/// Each with the least roll that gives it.
const ARCANE: [(i32, MonsterSpell); 12] = [
    (0, PsiBolt),
    (1, CureSelf),
    (2, HasteSelf),
    (3, Stun),
    (4, Disappear),
    (6, Weaken),
    (8, DestroyArmor),
    (10, CurseItems),
    (13, Aggravation),
    (15, SummonNasties),
    (18, DoubleTrouble),
    (chances::DEATH_SPELL_LEVEL - 1, TouchOfDeath),
];
const CLERICAL: [(i32, MonsterSpell); 10] = [
    (0, OpenWounds),
    (1, CureSelf),
    (2, Confuse),
    (chances::PARALYSIS_SPELL_LEVEL - 1, Paralyze),
    (6, Blind),
    (8, SummonInsects),
    (9, CurseItems),
    (11, Lightning),
    (12, FirePillar),
    (13, Geyser),
];

impl MonsterSpell {
    pub(super) fn is_undirected(self) -> bool {
        matches!(
            self,
            CureSelf | HasteSelf | Disappear | Aggravation | SummonNasties | DoubleTrouble | SummonInsects
        )
    }
}

impl Fight {
    /// The roll is below the caster's level. `list` is an arcane or a clerical spell attack's damage.
    pub(super) fn roll_spell(&mut self, id: MonsterId, list: Damage) -> MonsterSpell {
        let is_arcane = list == Damage::ArcaneSpell;
        let (spells, last): (&[_], _) = if is_arcane { (&ARCANE, 22) } else { (&CLERICAL, 13) };
        let (top, mut roll) = (spells[spells.len() - 1].0, self.dice.below(self.monsters[id].level().into()));
        if self.quirk(Quirk::SpellChoiceFallsBack) {
            if roll > top && !self.dice.one_in(top) {
                roll = self.dice.below(top);
            }
            let known = spells
                .iter()
                .rev()
                .filter(|(least, spell)| roll >= if *spell == CurseItems { 10 } else { *least });
            return known
                .map(|(_, spell)| *spell)
                .find(|spell| !self.is_useless(id, *spell))
                .unwrap_or(spells[0].1);
        }
        if self.quirk(Quirk::HighSpellRollsWrap) {
            while roll > last + 2 && !self.dice.one_in(last + 3) {
                roll = self.dice.below(roll);
            }
            let is_foiled =
                self.hero.has(Property::MagicResistance) || self.hero.body.is(Condition::Hallucinating);
            if (last + 1..=last + 2).contains(&roll)
                && if is_arcane { !is_foiled } else { self.dice.one_in(3) }
            {
                roll = last;
            }
        }
        spells.iter().rev().find(|(least, _)| (*least..=last).contains(&roll)).unwrap_or(&spells[0]).1
    }

    pub(super) fn is_useless(&mut self, id: MonsterId, spell: MonsterSpell) -> bool {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let is_kept_in = !monster.is_hostile() || !self.is_in_sight(id);
        let others = || self.monsters.iter().filter(|it| it.body.is_alive());
        match spell {
            CureSelf => monster.body.hp() == monster.body.max_hp(),
            HasteSelf => monster.body.is(Condition::Fast),
            Disappear => {
                monster.body.is(Condition::Invisible)
                    || self.gear(who).wears(ItemId::MummyWrapping)
                    || (!monster.is_hostile() && !self.hero.has(Property::SeeInvisible))
            }
            _ if is_kept_in && (self.quirk(Quirk::AllSpellsNeedSightOfHero) || spell.is_undirected()) => true,
            DoubleTrouble => {
                others().filter(|it| it.species().id == SpeciesId::WizardOfYendor).count() != 1
                    || monster.species().id != SpeciesId::WizardOfYendor
            }
            Aggravation => {
                self.quirk(Quirk::AggravationNeedsSleepers)
                    && !others().any(|it| it.body.is_helpless())
                    && self.dice.chance(99, 100)
            }
            Blind => self.hero.body.is(Condition::Blind),
            TouchOfDeath if self.quirk(Quirk::TopSpellsMayBePassedOver) => {
                (self.hero.has(Property::MagicResistance) || self.hero.body.is(Condition::Hallucinating))
                    && self.dice.one_in(2)
            }
            Geyser if self.quirk(Quirk::TopSpellsMayBePassedOver) => self.dice.one_in(5),
            _ => false,
        }
    }
}
