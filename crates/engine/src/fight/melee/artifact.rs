//! What an artifact weapon does, whoever wields it.

use crate::{
    fight::{DamageTerm, Fight, Notice, Who},
    game::Quirk,
    scenario::{Condition, Item},
    tables::*,
    tally::Tally,
};

/// More than any armor or halving can take away.
const OVERKILL: i32 = 200;

impl Fight {
    /// The item's special attack, if it has one that works on this target this time.
    pub(in crate::fight) fn artifact_attack_on(
        &mut self,
        item: &Item,
        target: Who,
    ) -> Option<ArtifactAttack> {
        let (artifact, species) = (item.artifact?, self.shape(target));
        let attack = artifact.attack?;
        let hero = Some(self.hero.character()).filter(|_| target == Who::Hero);
        let applies = match attack.foes {
            Foes::All => true,
            Foes::Class(class) => species.class == class,
            Foes::Flag(flag) => {
                let race = hero.filter(|hero| hero.form.is_none()).map(|hero| hero.race);
                species.has(flag)
                    || matches!((flag, race), (Flag::Orc, Some(Race::Orc)) | (Flag::Elf, Some(Race::Elf)))
                    || (flag == Flag::Lycanthrope && self.body(target).is(Condition::Lycanthropy))
            }
            Foes::OtherAlignment => {
                let side = hero.map_or(species.alignment, |hero| hero.alignment.sign());
                side == Species::UNALIGNED || artifact.alignment.map(Alignment::sign) != Some(side.signum())
            }
            Foes::NotResistant => match attack.damage.stopped_by() {
                Some(property) => !self.has(target, property),
                None if hero.is_some() => !self.hero.has(Property::MagicResistance),
                None => !self.dice.chance(species.magic_resistance.into(), 100),
            },
        };
        applies.then_some(attack)
    }

    /// `roll` is the face of the die that the blow hit with.
    #[inline(never)]
    pub(in crate::fight) fn add_artifact_damage(
        &mut self,
        by: Who,
        target: Who,
        item: &Item,
        roll: i32,
        damage: &mut Tally<DamageTerm>,
    ) {
        let Some((id, attack)) = item.artifact.and_then(|it| Some((it.id, it.attack?))) else { return };
        // Grimtooth seeks out elves, but in most games hurts everyone.
        let hurts_all = id == ArtifactId::Grimtooth && !self.quirk(Quirk::GrimtoothHurtsOnlyElves);
        let applies = hurts_all || self.artifact_attack_on(item, target).is_some();
        match attack.bonus.filter(|_| applies) {
            Some(sides) => damage.add(DamageTerm::Artifact(sides), self.dice.die(sides.into())),
            None => damage.add_if(applies, DamageTerm::Doubled, damage.total().max(1)),
        }
        match (id, attack.damage) {
            (_, Damage::Fire | Damage::Cold | Damage::Shock) => {
                if attack.damage == Damage::Fire {
                    self.burn_away_slime(target);
                }
                let one_in = if attack.damage == Damage::Shock { 5 } else { 4 };
                let extra = self.destroy_items(target, attack.damage, damage.total(), |_| (1, one_in));
                damage.add_if(self.quirk(Quirk::BurstingItemsHurtMonsters), DamageTerm::Items, extra);
            }
            (ArtifactId::Magicbane, _) => {
                self.add_magicbane_damage(by, target, item, roll + i32::from(!applies), applies, damage)
            }
            (ArtifactId::TsurugiOfMuramasa, _) if roll == 1 => self.bisect(by, target, damage),
            (ArtifactId::VorpalBlade, _) if roll == 1 || self.shape(target).id == SpeciesId::Jabberwock => {
                self.behead(by, target, damage)
            }
            (_, Damage::DrainLife) if applies => self.drink_life(by, target, damage),
            _ => {}
        }
    }

    fn is_inside(&self, by: Who, target: Who) -> bool {
        by == Who::Hero && self.hero.engulfer().map(Who::Monster) == Some(target)
    }

    fn cut_down(&mut self, target: Who, notice: Notice, damage: &mut Tally<DamageTerm>) {
        self.notice(target, notice);
        damage.set(DamageTerm::Fatal, 2 * self.body(target).hp() + OVERKILL);
    }

    fn bisect(&mut self, by: Who, target: Who, damage: &mut Tally<DamageTerm>) {
        if self.shape(target).is_big() && !self.is_inside(by, target) {
            damage.add(DamageTerm::Doubled, damage.total());
        } else {
            self.cut_down(target, Notice::Bisected, damage);
        }
    }

    fn behead(&mut self, by: Who, target: Who, damage: &mut Tally<DamageTerm>) {
        let species = self.shape(target);
        match () {
            _ if self.is_inside(by, target) => {}
            _ if species.has(Flag::NoHead) => damage.set(DamageTerm::NoEffect, 0),
            _ if species.class == Class::Ghost || species.has(Flag::Amorphous) => {}
            _ => self.cut_down(target, Notice::Beheaded, damage),
        }
    }

    /// The wielder gains half of what the target loses with a level.
    fn drink_life(&mut self, by: Who, target: Who, damage: &mut Tally<DamageTerm>) {
        let drained = match target {
            Who::Hero => {
                let before = self.own_health().1;
                self.drain_hero();
                before - self.own_health().1
            }
            Who::Monster(id) => {
                let (level, max_hp) = (i32::from(self.level(target)), self.body(target).max_hp());
                let loss = match self.quirk(Quirk::DrainHasFloor) {
                    true => self.roll_worth_of_level(target).min(max_hp - level - 1).max(0),
                    false if level == 0 => 0,
                    false => self.roll_worth_of_level(target),
                };
                damage.add(DamageTerm::Drain, loss);
                self.drain_monster(id, loss, damage);
                loss
            }
        };
        let drinker =
            if self.quirk(Quirk::DrainHealsTheWielder) || target == Who::Hero { by } else { Who::Hero };
        self.heal(drinker, (drained + i32::from(self.quirk(Quirk::DrainedHealingRoundsUp))) / 2);
    }
}
