//! Drinking a potion. It takes one move.

use super::{Time, refusal::require};
use crate::{
    dice::Roll,
    fight::{DamageTerm, Feeling, Fight, Notice, Refusal, Source, Use, Verb, Who, movement::Exit},
    game::Quirk,
    scenario::{Blessing, Condition, GearPlace, Item},
    tables::{
        Alignment, Attribute, Damage, Flag, ItemClass,
        ItemId::{self, *},
        Property, Role,
    },
    words::Word,
};

/// Best first.
pub(in crate::fight) const HEALING_POTIONS: [ItemId; 3] =
    [PotionOfFullHealing, PotionOfExtraHealing, PotionOfHealing];

impl Item {
    pub fn is_healing_potion(&self) -> bool {
        HEALING_POTIONS.contains(&self.kind.id)
    }
}

impl Fight {
    pub(super) fn check_quaff(&self, letter: char) -> Result<(), Refusal> {
        self.usable_item(Verb::Quaff, letter)?;
        require(!self.hero.body.is(Condition::Strangled), Refusal::Choking)
    }

    pub(super) fn do_quaff(&mut self, letter: char) -> Time {
        let (place, potion) = self.checked_item(letter);
        self.quaff(place, potion);
        Time::OneMove
    }

    #[inline(never)]
    fn quaff(&mut self, place: GearPlace, potion: Item) {
        let (who, blessing, sign) = (Who::Hero, potion.blessing, potion.blessing.sign());
        self.consume(who, place, Use::Quaff);
        match potion.kind.id {
            id if HEALING_POTIONS.contains(&id) => self.drink_healing(id, sign),
            PotionOfSpeed if self.hero.body.is(Condition::WoundedLegs) && sign >= 0 => {
                self.cure(who, Condition::WoundedLegs)
            }
            PotionOfSpeed => {
                if self.quirk(Quirk::SpeedPotionLasts) && sign >= 0 {
                    self.hero.change(|character| character.intrinsics |= Property::Speed);
                }
                self.haste_hero(blessing);
            }
            PotionOfAcid => {
                if !self.resists(who, Damage::Acid) {
                    self.burn_throat(potion.acid_roll());
                }
                self.cure(who, Condition::Stoning);
            }
            PotionOfWater => self.drink_water(blessing),
            PotionOfInvisibility => self.gain_invisibility(blessing),
            PotionOfLevitation => self.levitate(blessing),
            PotionOfRestoreAbility => self.restore_ability(blessing, ItemClass::Potion),
            PotionOfGainEnergy => self.gain_energy(blessing),
            PotionOfGainLevel
                if sign < 0 && self.depth > 1 && !self.surroundings.planes && !self.is_beset() =>
            {
                self.feel(Feeling::RisesThroughCeiling);
                self.hero_leaves(Exit::Magic);
            }
            PotionOfGainLevel if sign >= 0 => self.raise_level(),
            PotionOfGainAbility if sign > 0 => Attribute::all().for_each(|it| self.change_attribute(it, 1)),
            PotionOfGainAbility if sign == 0 => {
                self.dice.pick(Attribute::all).into_iter().for_each(|it| self.change_attribute(it, 1))
            }
            PotionOfSeeInvisible => {
                self.hero.change(|character| character.intrinsics |= Property::SeeInvisible);
                self.feel(Feeling::SeesTheUnseen);
                if sign >= 0 {
                    self.cure(who, Condition::Blind);
                }
            }
            PotionOfPolymorph => self.polymorph_hero(),
            PotionOfFruitJuice => self.lose_nutrition(-10 * (2 + sign)),
            _ => self.drink_harm(potion),
        }
    }

    fn drink_harm(&mut self, potion: Item) {
        let (who, sign) = (Who::Hero, potion.blessing.sign());
        let (condition, least, spread) = match potion.kind.id {
            PotionOfConfusion => (Condition::Confused, 16 - 8 * sign, 7),
            PotionOfBlindness => (Condition::Blind, 250 - 125 * sign, 200),
            PotionOfHallucination => (Condition::Hallucinating, 600 - 300 * sign, 200),
            PotionOfParalysis | PotionOfSleeping if self.is_spared_by(who, Property::FreeAction) => return,
            PotionOfSleeping if self.resists(who, Damage::Sleep) => return,
            PotionOfParalysis => (Condition::Immobile, 25 - 12 * sign, 10),
            PotionOfSleeping => (Condition::Asleep, 25 - 12 * sign, 10),
            PotionOfBooze => return self.drink_booze(sign),
            PotionOfSickness => return self.drink_sickness(sign),
            _ => return self.feel(Feeling::NoBearing),
        };
        let turns = least + self.dice.below(spread);
        self.prolong(who, condition, turns);
    }

    fn drink_healing(&mut self, id: ItemId, sign: i32) {
        let who = Who::Hero;
        let (dice, base) = if self.quirk(Quirk::HealingPotionsHaveFixedPart) {
            (4 + 2 * sign, 8)
        } else {
            (6 + 2 * sign, 0)
        };
        let (amount, growth) = match id {
            PotionOfHealing => (base + self.dice.roll(Roll::new(dice as u8, 4)), i32::from(sign >= 0)),
            PotionOfExtraHealing => {
                (2 * base + self.dice.roll(Roll::new(dice as u8, 8)), [0, 2, 5][(sign + 1) as usize])
            }
            _ => (400, 4 + 4 * sign),
        };
        self.heal_beyond(who, amount, growth);
        let potency = sign + i32::from(id != PotionOfHealing);
        if potency >= 0 {
            self.cure(who, Condition::Blind);
            self.cure(who, Condition::Deaf);
        }
        if potency >= 1 {
            self.cure_illness();
            self.cure(who, Condition::Vomiting);
        }
        if id != PotionOfHealing {
            self.cure(who, Condition::Hallucinating);
        }
        if potency + i32::from(id == PotionOfFullHealing) >= 2 && self.quirk(Quirk::HealingMendsLegs) {
            self.cure(who, Condition::WoundedLegs);
        }
    }

    fn burn_throat(&mut self, roll: Roll) {
        let mut damage = self.roll_damage(roll);
        self.halve_mishap_damage(Who::Hero, &mut damage);
        self.hurt(Who::Hero, Source::Potion, damage);
    }

    /// Holy water cures all but the chaotic and the unholy, whom it burns.
    fn drink_water(&mut self, blessing: Blessing) {
        let alignment = self.hero.character().alignment;
        let is_unholy = alignment == Alignment::Chaotic
            || !self.hero.shape().flags.is_disjoint(Flag::Undead | Flag::Demon);
        if blessing == Blessing::Blessed {
            self.cure_lycanthropy();
        }
        match (blessing, is_unholy) {
            (Blessing::Blessed, false) => self.cure_illness(),
            (Blessing::Blessed, true) => self.burn_throat(Roll::new(2, 6)),
            (Blessing::Cursed, true) => {
                let healing = self.dice.roll(Roll::new(2, 6));
                self.heal(Who::Hero, healing);
            }
            (Blessing::Cursed, false) if alignment == Alignment::Lawful => self.burn_throat(Roll::new(2, 6)),
            _ => self.feel(Feeling::NoBearing),
        }
    }

    fn drink_booze(&mut self, sign: i32) {
        self.heal(Who::Hero, 1);
        self.lose_nutrition(-10 * (2 + sign));
        if sign <= 0 {
            let turns = self.dice.roll(Roll::new(3, 8));
            self.prolong(Who::Hero, Condition::Confused, turns);
        }
        if sign < 0 {
            let turns = self.dice.die(15);
            self.immobilize(Who::Hero, turns);
        }
    }

    fn drink_sickness(&mut self, sign: i32) {
        let who = Who::Hero;
        self.cure(who, Condition::Hallucinating);
        if self.hero.character().role == Role::Healer {
            return self.notice(who, Notice::Unaffected);
        }
        let (loss, harm) = match () {
            _ if sign > 0 => (0, 1),
            _ if self.hero.has(Property::PoisonResistance) => (1, self.dice.die(2)),
            _ => (2 + self.dice.die(4), self.dice.die(10) - 5 * sign),
        };
        self.dice.pick(Attribute::all).into_iter().for_each(|it| self.change_attribute(it, -loss));
        self.hurt(who, Source::Poison, self.fixed_damage(DamageTerm::Poison, harm));
    }
}
