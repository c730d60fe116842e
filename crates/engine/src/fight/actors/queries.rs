//! Questions that can be asked of the hero and of a monster alike.

use crate::{
    fight::{Event, Fight, MonsterId, Notice, Safeguard, Who},
    game::{Cancellation, Quirk},
    scenario::{Command, Condition, Gear, Item},
    tables::{ArtifactId, AttackKind, Damage, Flag, Property, Slot, Species},
};

impl Fight {
    /// All that the hero wields, wears and carries.
    pub fn pack(&self) -> &Gear {
        self.gear(Who::Hero)
    }

    /// The item of the pack that a command names, as it is now.
    pub fn item_of(&self, command: Command) -> Option<Item> {
        Some(self.pack().lettered(command.item()?)?.1)
    }

    pub fn luck(&self) -> i32 {
        self.hero.stats.luck
    }

    pub fn armor_class(&self) -> i32 {
        self.hero.stats.ac
    }

    pub fn is_polymorphed(&self) -> bool {
        self.hero.character.form.is_some()
    }

    pub fn max_energy(&self) -> i32 {
        self.hero.max_energy
    }

    /// The species that `who` is now.
    pub(in crate::fight) fn shape(&self, who: Who) -> &Species {
        match who {
            Who::Hero => self.hero.shape(),
            Who::Monster(id) => &self.monsters[id].species,
        }
    }

    pub(in crate::fight) fn level(&self, who: Who) -> u8 {
        match who {
            Who::Hero => self.hero.character.level,
            Who::Monster(id) => self.monsters[id].level,
        }
    }

    pub(in crate::fight) fn ac(&self, who: Who) -> i32 {
        match who {
            Who::Hero => self.hero.ac,
            Who::Monster(id) => self.monsters[id].ac,
        }
    }

    pub(in crate::fight) fn gear(&self, who: Who) -> &Gear {
        match who {
            Who::Hero => &self.hero.character.gear,
            Who::Monster(id) => &self.monsters[id].gear,
        }
    }

    pub(in crate::fight) fn has(&self, who: Who, property: Property) -> bool {
        match who {
            Who::Hero => self.hero.has(property),
            Who::Monster(id) => self.monsters[id].properties.contains(property),
        }
    }

    pub(in crate::fight) fn is_cancelled(&self, who: Who) -> bool {
        self.body(who).is(Condition::Cancelled)
    }

    /// Whether it is proof against what falls from above.
    pub(in crate::fight) fn wears_hard_helmet(&self, who: Who) -> bool {
        self.gear(who).in_slot(Slot::Helmet).is_some_and(|it| !it.is_soft())
    }

    pub(in crate::fight) fn can_see(&self, who: Who) -> bool {
        let has_no_eyes = who == Who::Hero && self.shape(who).has(Flag::NoEyes);
        !(self.body(who).is(Condition::Blind) || self.has(who, Property::Blindness) || has_no_eyes)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(in crate::fight) fn is_invisible_to(&self, who: Who, viewer: Who) -> bool {
        (self.body(who).is(Condition::Invisible) || self.has(who, Property::Invisibility))
            && !self.has(viewer, Property::SeeInvisible)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(in crate::fight) fn sees(&self, viewer: Who, who: Who) -> bool {
        self.can_see(viewer)
            && !self.is_invisible_to(who, viewer)
            && !self.body(viewer).is(Condition::Engulfed)
            && !self.body(who).is(Condition::Hidden)
            && match (viewer, who) {
                (Who::Hero, Who::Monster(id)) => self.is_in_sight(id) && self.stands_out(id),
                _ => self.is_clear_between(self.body(viewer).at, self.body(who).at),
            }
    }

    /// Telepathy from gear always works, and the hero's own only while blind.
    pub(in crate::fight) fn is_telepathy_active(&self) -> bool {
        self.hero.character.worn_properties().contains(Property::Telepathy)
            || (self.hero.has(Property::Telepathy) && !self.can_see(Who::Hero))
    }

    /// Whether light can blind it.
    pub(in crate::fight) fn can_be_dazzled(&self, who: Who) -> bool {
        let shape = self.shape(who);
        let shines = shape.attacks().any(|it| {
            it.damage == Damage::Blind && matches!(it.kind, AttackKind::Explode | AttackKind::Gaze)
        });
        self.can_see(who)
            && !(shines || shape.has(Flag::NoEyes) || self.body(who).is(Condition::Asleep))
            && !self.gear(who).wields(ArtifactId::Sunsword)
    }

    /// Whether an attack of this kind brings its skin to the target's.
    pub(in crate::fight) fn touches_bare(&self, who: Who, kind: AttackKind, is_armed: bool) -> bool {
        use AttackKind::*;
        let gear = self.gear(who);
        let hands_are_safe = is_armed || gear.covers(Slot::Gloves);
        match kind {
            Claw | Touch | Weapon => !hands_are_safe,
            Kick => !gear.covers(Slot::Boots),
            Headbutt => !gear.covers(Slot::Helmet),
            Hug => !(hands_are_safe && gear.covers(Slot::Cloak)),
            Bite | Sting | Engulf | Tentacle => true,
            Passive | Spit | Breath | Explode | ExplodeOnDeath | Gaze | Spell | Scream | Multiply => false,
        }
    }

    /// Whether `who` resists this damage. If so, it tells of that.
    pub(in crate::fight) fn resists(&mut self, who: Who, damage: Damage) -> bool {
        damage.stopped_by().is_some_and(|property| self.is_spared_by(who, property))
    }

    /// Whether `who` has the property. If so, it tells of that, and monsters that see it save the hero remember.
    pub(in crate::fight) fn is_spared_by(&mut self, who: Who, property: Property) -> bool {
        if who == Who::Hero && self.hero.has(property) {
            self.reveal_resistance(property);
        }
        self.is_spared_if(self.has(who, property), who, Safeguard::Property(property))
    }

    /// Returns `is_spared`, and tells of the protection if it is true.
    pub(in crate::fight) fn is_spared_if(&mut self, is_spared: bool, who: Who, by: Safeguard) -> bool {
        if is_spared {
            self.note(Event::Spared { who, by });
        }
        is_spared
    }

    /// Rolls whether the magic cancellation of `who` stops an effect.
    pub(in crate::fight) fn cancellation_holds(&mut self, who: Who) -> bool {
        let mc = match who {
            Who::Hero => self.hero.stats.magic_cancellation,
            Who::Monster(_) => {
                let innate = self.rules.has_innate_cancellation(self.shape(who));
                self.gear(who).magic_cancellation(self.rules).max(innate.into())
            }
        };
        let holds = match self.rules.cancellation {
            Cancellation::Thirds => self.dice.chance(49 * mc, 150),
            Cancellation::Tenths => self.dice.chance(3 * mc, 10),
        };
        self.is_spared_if(holds, who, Safeguard::MagicCancellation)
    }

    /// A monster's saving throw against magic of this level.
    pub(in crate::fight) fn makes_saving_throw(&mut self, id: MonsterId, power: i32) -> bool {
        let monster = &self.monsters[id];
        let level = i32::from(monster.level).clamp(1, 50);
        self.dice.chance(monster.species.magic_resistance.into(), 100 + power - level)
    }

    /// A saving throw that is told in the log.
    pub(in crate::fight) fn resists_magic(&mut self, id: MonsterId, power: i32) -> bool {
        let resists = self.makes_saving_throw(id, power);
        if resists {
            self.notice(Who::Monster(id), Notice::Resists);
        }
        resists
    }

    /// A roll from 0 to `sides` − 1, which is lower with good Luck.
    pub(in crate::fight) fn lucky_roll(&mut self, sides: i32) -> i32 {
        let luck = self.hero.stats.luck;
        let is_small = sides <= 15;
        let (sway, fails_one_in) = if self.quirk(Quirk::LuckSwaysSmallRollsEvenly) {
            let sway = if is_small { (luck.abs() + 1) / 3 } else { luck.abs() };
            (sway * luck.signum(), 37 + sway)
        } else {
            (if is_small && luck >= -5 { luck / 3 } else { luck }, 50 - luck)
        };
        let roll = self.dice.below(sides);
        if sway == 0 || self.dice.one_in(fails_one_in) { roll } else { (roll - sway).clamp(0, sides - 1) }
    }
}
