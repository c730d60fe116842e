//! A monster casts a spell.

use super::MonsterSpell::{self, *};
use crate::{
    dice::Roll,
    fight::{CastSpell, DamageTerm, Event, Fight, MonsterId, Notice, Source, Who},
    formula::chances,
    game::Quirk,
    scenario::{Attitude, Condition, Erosion},
    tables::{Attack, AttackKind, Attribute, Damage, Flag, Property, SpeciesId},
    tally::Tally,
};

/// How often it rolls again for a spell that would do something.
const TRIES: usize = 40;

fn is_from_a_list(attack: &Attack) -> bool {
    attack.kind == AttackKind::Spell && matches!(attack.damage, Damage::ArcaneSpell | Damage::ClericalSpell)
}

impl Fight {
    fn is_ready_to_cast(&self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        monster.cooldown == 0 && monster.level() > 0 && !monster.body.is(Condition::Cancelled)
    }

    /// A monster that is not attacking casts only what needs no target. True if it does.
    pub(super) fn casts_on_the_move(&mut self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        if !monster.attacks_by(AttackKind::Spell)
            || !self.is_ready_to_cast(id)
            || monster.body.at().distance_squared(self.hero.body.at()) > 49
        {
            return false;
        }
        monster.species().attack_slots.into_iter().flatten().filter(is_from_a_list).any(|attack| {
            let spell = self.roll_spell(id, attack.damage);
            self.is_ready_to_cast(id)
                && spell.is_undirected()
                && !self.is_useless(id, spell)
                && self.try_to_cast(id, attack, Some(spell), None)
        })
    }

    fn blind_with_flash(&mut self) {
        if self.can_be_dazzled(Who::Hero) {
            let turns = self.dice.die(100);
            self.afflict(Who::Hero, Condition::Blind, Some(turns));
        }
    }

    /// True if the spell comes off.
    #[inline(never)]
    pub(in crate::fight) fn cast_at_hero(
        &mut self,
        id: MonsterId,
        attack: Attack,
        has_found_hero: bool,
    ) -> bool {
        if !self.is_ready_to_cast(id) || self.monsters[id].knows_hero_resists(attack.damage) {
            return false;
        }
        let target = has_found_hero.then_some(Who::Hero);
        if !is_from_a_list(&attack) {
            return self.try_to_cast(id, attack, None, target);
        }
        let spell = (0..TRIES).find_map(|_| {
            Some(self.roll_spell(id, attack.damage)).filter(|spell| !self.is_useless(id, *spell))
        });
        spell.is_some() && self.try_to_cast(id, attack, spell, target)
    }

    /// True if the spell comes off. One that needs a target and has none is cast at thin air.
    fn try_to_cast(
        &mut self,
        id: MonsterId,
        attack: Attack,
        spell: Option<MonsterSpell>,
        target: Option<Who>,
    ) -> bool {
        let is_tireless = self.quirk(Quirk::LeadersCastWithoutRest)
            && self.monsters[id].species().has(Flag::WaitsUntilClose);
        let (who, monster) = (Who::Monster(id), &mut self.monsters[id]);
        let level = i32::from(monster.level());
        if spell.is_some() && !is_tireless {
            monster.cooldown = (10 - level).max(2);
        }
        if target.is_none() && !spell.is_some_and(MonsterSpell::is_undirected) {
            self.notice(who, Notice::CastsAtThinAir);
            return false;
        }
        let fumbles = if monster.body.is(Condition::Confused) { 10 } else { 2 };
        let works = !self.dice.chance(fumbles, level);
        self.note(Event::Casts {
            who,
            spell: spell.map_or(CastSpell::Elemental, CastSpell::Monster),
            percent: (100 - 100 * fumbles / level).max(0),
            works,
        });
        match spell {
            _ if !works => {}
            Some(spell) => self.work_spell(id, spell, attack),
            None => {
                let mut damage = self.roll_spell_damage(id, attack);
                self.expose_to_element(Who::Hero, attack.damage, &mut damage);
                if attack.damage == Damage::Shock && self.quirk(Quirk::ShockSpellsBlind) {
                    self.blind_with_flash();
                }
                self.hurt(Who::Hero, Source::Spell, damage);
            }
        }
        works
    }

    fn roll_spell_damage(&mut self, id: MonsterId, attack: Attack) -> Tally<DamageTerm> {
        let mut damage = self.roll_damage(attack.spell_roll_at(self.monsters[id].level()));
        if attack.damage != Damage::MagicMissile {
            self.halve_by(Property::HalfSpellDamage, &mut damage);
        }
        damage
    }

    fn halved_by_ward(&self, amount: i32) -> i32 {
        if self.hero.has(Property::HalfSpellDamage) { (amount + 1) / 2 } else { amount }
    }

    fn work_spell(&mut self, id: MonsterId, spell: MonsterSpell, attack: Attack) {
        let (caster, hero, level) = (Who::Monster(id), Who::Hero, i32::from(self.monsters[id].level()));
        match spell {
            PsiBolt | OpenWounds => {
                let mut damage = self.roll_spell_damage(id, attack);
                if self.hero.has(Property::MagicResistance) {
                    self.halve_by(Property::MagicResistance, &mut damage);
                    self.reveal_resistance(Property::MagicResistance);
                }
                self.hurt(hero, Source::Spell, damage);
            }
            CureSelf => {
                let amount = self.dice.roll(Roll::new(3, 6));
                self.heal(caster, amount);
            }
            HasteSelf => self.hasten(caster),
            Disappear => self.afflict(caster, Condition::Invisible, None),
            Aggravation => self.aggravate(),
            SummonNasties => self.summon_nasties(id),
            SummonInsects => self.summon_insects(id),
            DoubleTrouble => {
                if let Some(wizard) = self.version.bestiary().get(SpeciesId::WizardOfYendor) {
                    self.create_beside_hero(wizard, Some(Attitude::Hostile));
                }
            }
            CurseItems => self.curse_items(),
            Blind => self.afflict(hero, Condition::Blind, Some(self.halved_by_ward(200))),
            Stun | Paralyze => self.stagger_hero(spell, level),
            Lightning | FirePillar | Geyser => self.smite_hero(spell),
            TouchOfDeath if self.is_proof_against_death(hero) => {}
            TouchOfDeath
                if self.dice.chance(level - 13, level) && !self.hero.body.is(Condition::Hallucinating) =>
            {
                self.strike_dead()
            }
            TouchOfDeath => self.notice(hero, Notice::Unaffected),
            Weaken | DestroyArmor | Confuse if self.is_spared_by(hero, Property::MagicResistance) => {}
            Weaken => {
                let loss = self.dice.die(self.halved_by_ward((level - 6).max(1)));
                self.weaken_hero(loss);
            }
            DestroyArmor => self.destroy_armor(),
            Confuse => self.prolong(hero, Condition::Confused, self.halved_by_ward(level)),
        }
    }

    /// Magic resistance or free action cuts a stun or a paralysis to one turn.
    fn stagger_hero(&mut self, spell: MonsterSpell, level: i32) {
        let hero = Who::Hero;
        let is_warded = self.is_spared_by(hero, Property::MagicResistance)
            || self.is_spared_by(hero, Property::FreeAction);
        if spell == Stun && is_warded {
            self.afflict(hero, Condition::Stunned, Some(1));
        } else if spell == Stun {
            let dice = if self.hero.stats().attribute(Attribute::Dexterity) < 12 { 6 } else { 4 };
            let turns = self.dice.roll(Roll::new(dice, 4));
            self.prolong(hero, Condition::Stunned, self.halved_by_ward(turns));
        } else {
            let turns = if is_warded {
                chances::RESISTED_PARALYSIS_SPELL_TURNS
            } else {
                self.halved_by_ward(chances::PARALYSIS_SPELL_EXTRA_TURNS + level)
            };
            self.immobilize(hero, turns);
            if self.quirk(Quirk::ParalysisSpellHurts) {
                self.hurt(hero, Source::Spell, self.fixed_damage(DamageTerm::Fixed, turns));
            }
        }
    }

    pub(in crate::fight) fn smite_hero(&mut self, spell: MonsterSpell) {
        let hero = Who::Hero;
        let mut damage = self.roll_damage(Roll::new(8, 6));
        let rolled = damage.total();
        match spell {
            Geyser => {
                self.halve_if_physical_is_halved(&mut damage);
                if self.quirk(Quirk::GeysersRust) {
                    if self.hero.shape().is_undone_by(Damage::Rust) {
                        return self.destroy(None, hero, Notice::Undone);
                    }
                    self.erode_armor(hero, Erosion::Rust);
                }
            }
            Lightning if self.is_spared_by(hero, Property::Reflection) => return,
            _ => {
                let element = if spell == Lightning { Damage::Shock } else { Damage::Fire };
                self.expose_to_element(hero, element, &mut damage);
                self.halve_by(Property::HalfSpellDamage, &mut damage);
                if spell == FirePillar {
                    self.erode_armor(hero, Erosion::Burn);
                } else if self.quirk(Quirk::HolyLightningBlinds) {
                    self.blind_with_flash();
                }
                self.destroy_items(hero, element, rolled, |_| (1, 1));
            }
        }
        self.hurt(hero, Source::Spell, damage);
    }
}
