//! What each new turn brings the hero.

use crate::{
    fight::{Feeling, Fight, Who, actors::Task},
    game::{Quirk, Regeneration},
    scenario::{Condition, Encumbrance, GearPlace, Item},
    tables::{Attribute, Flag, ItemClass, Material, Property, Race, Role, Slot},
};
use enumset::{EnumSet, enum_set};

const HELPLESS: EnumSet<Condition> = enum_set!(Condition::Immobile | Condition::Asleep);
const FITS: EnumSet<Property> =
    enum_set!(Property::Teleportitis | Property::RestfulSleep | Property::Fumbling);

impl Fight {
    /// Time stands still for a hero in a god's care.
    #[inline(always)]
    pub(in crate::fight) fn hero_upkeep(&mut self) {
        let is_mortal = !self.hero.is_invulnerable;
        if is_mortal && !self.hero.body.conditions().is_empty() {
            self.advance_countdowns();
            self.wither(Who::Hero);
            self.let_weapon_slip();
            self.count_down_each(Who::Hero, !HELPLESS);
        }
        if !self.clouds.is_empty() {
            self.cloud_upkeep();
        }
        if self.is_over() {
            return;
        }
        if is_mortal {
            let healing = self.hero_regeneration();
            if healing > 0 {
                self.regenerate(healing);
            }
            if self.hero.spell_protection() > 0 {
                self.wear_off_protection();
            }
            if !self.hero.properties().is_disjoint(FITS) {
                self.roll_intrinsic_mishaps();
            }
            if self.is_beset() {
                self.risk_poison_resistance();
            }
            self.form_upkeep();
            self.get_hungry();
        }
        self.regain_energy();
        self.shuffle_feet();
        if !self.hero.body.conditions().is_empty() {
            self.count_down_each(Who::Hero, HELPLESS);
            self.finish_task();
        }
        if self.hero.undressing.is_some() {
            self.finish_undressing();
        }
    }

    /// Keeps the hero helpless for `turns`, and then sees the task through.
    pub(in crate::fight) fn begin_task(&mut self, task: Task, turns: i32) {
        self.hero.task = Some(task);
        self.afflict(Who::Hero, task.condition(), None);
        self.immobilize(Who::Hero, turns);
        self.finish_task();
    }

    fn finish_task(&mut self) {
        let is_free = !self.hero.body.is_helpless();
        let Some(task) = self.hero.task.take_if(|_| is_free) else { return };
        self.cure(Who::Hero, task.condition());
        match task {
            Task::Pray(result) => self.finish_prayer(result),
            Task::PutOn(_) => self.feel(Feeling::FinishesDressing),
            Task::TakeOff(serial) => self.finish_taking_off(serial),
            Task::Faint => {}
        }
    }

    fn let_weapon_slip(&mut self) {
        if self.hero.body.is(Condition::Slippery)
            && self.pack().weapon.is_some()
            && self.pack().welded().is_none()
        {
            self.drop_item(GearPlace::Weapon);
        }
    }

    #[cold]
    fn roll_intrinsic_mishaps(&mut self) {
        let is_awake = !self.hero.body.is_helpless();
        if self.hero.has(Property::Teleportitis) && self.dice.one_in(85) {
            self.teleport(Who::Hero);
        }
        // Each of these two comes after a wait of 1 to 100, or 1 to 20, turns.
        let is_drowsy = self.hero.has(Property::RestfulSleep) && !self.hero.has(Property::SleepResistance);
        if is_drowsy && is_awake && self.dice.chance(2, 101) {
            let turns = self.dice.die(20);
            self.put_to_sleep(Who::Hero, turns);
        }
        let has_walked = self.hero.walked_on_turn == Some(self.turn - 1);
        if self.hero.has(Property::Fumbling) && has_walked && !self.is_airborne() && self.dice.chance(2, 21) {
            self.feel(Feeling::Stumbles);
            self.immobilize(Who::Hero, 2);
        }
    }

    pub(in crate::fight) fn is_airborne(&self) -> bool {
        self.hero.has(Property::Levitation) || self.hero.has(Property::Flying)
    }

    fn regain_energy(&mut self) {
        if self.hero.energy() >= self.hero.max_energy() {
            return;
        }
        if self.quirk(Quirk::EnergyReturnsSteadily) {
            return self.regain_energy_steadily();
        }
        let hero = self.hero.character();
        let interval = || (38 - u32::from(hero.level)) * if hero.role == Role::Wizard { 3 } else { 4 } / 6;
        let stats = self.hero.stats();
        if (self.clock().is_multiple_of(interval()) && self.hero.encumbrance() < Encumbrance::Stressed)
            || stats.regains_energy_each_turn
        {
            let gain = self.dice.die(
                (stats.attribute(Attribute::Wisdom) + stats.attribute(Attribute::Intelligence)) / 15 + 1,
            );
            self.set_energy(self.hero.energy() + gain, self.hero.max_energy());
        }
    }

    /// It is counted in 300ths of a point. Asmodeus leaves a third of them.
    #[cold]
    fn regain_energy_steadily(&mut self) {
        let (hero, stats) = (self.hero.character(), self.hero.stats());
        let parts = 9 * (i32::from(hero.level) + stats.attribute(Attribute::Wisdom))
            + 100 * i32::from(hero.role == Role::Wizard)
            + 300 * i32::from(stats.regains_energy_each_turn);
        if self.hero.encumbrance() < Encumbrance::Stressed {
            let gain = (parts / if self.is_beset() { 3 } else { 1 } + self.dice.below(300)) / 300;
            self.set_energy(self.hero.energy() + gain, self.hero.max_energy());
        }
    }

    fn regenerate(&mut self, healing: i32) {
        // Dispater halves it.
        let healing = if self.is_beset() { (healing + self.dice.below(2)) / 2 } else { healing };
        let is_stopped = self.quirk(Quirk::IronStopsElvesHealing) && self.is_elf_touching_iron();
        if !self.hero.body.is(Condition::Withering) && !is_stopped {
            self.heal(Who::Hero, healing);
        }
    }

    /// A ring's metal goes by its looks, which Farlook does not know, and few are iron.
    #[cold]
    fn is_elf_touching_iron(&self) -> bool {
        let (hero, gear) = (self.hero.character(), self.pack());
        let touches = |(place, item): (GearPlace, &Item)| {
            let is_covered = match (place, item.kind.armor.map(|it| it.slot)) {
                (GearPlace::Carried(_), _) => true,
                (GearPlace::Weapon, _) | (_, Some(Slot::Shield)) => gear.covers(Slot::Gloves),
                (_, Some(Slot::Body)) => gear.covers(Slot::Shirt),
                _ if item.kind.class == ItemClass::Amulet => {
                    gear.covers(Slot::Shirt) || gear.covers(Slot::Body)
                }
                _ => item.kind.class == ItemClass::Ring,
            };
            item.is_of(Material::Iron) && !is_covered && !item.is(hero.table().quest_artifact)
        };
        hero.form.map_or(hero.race == Race::Elf, |it| it.has(Flag::Elf)) && gear.placed().any(touches)
    }

    fn hero_regeneration(&mut self) -> i32 {
        if self.hero.body.hp() >= self.hero.body.max_hp() {
            return 0;
        }
        let level = i32::from(self.hero.character().level);
        let constitution = self.hero.stats().attribute(Attribute::Constitution);
        let magical = i32::from(self.hero.has(Property::Regeneration));
        let every = |turns: i32| self.clock() as i32 % turns == 0;
        match self.rules.regeneration {
            _ if self.hero.character().form.is_some() => i32::from(every(20)).max(magical),
            Regeneration::ByChance => i32::from(self.dice.chance(level + constitution, 100)) + magical,
            Regeneration::Scheduled if level <= 9 => i32::from(every(42 / (level + 2) + 1)).max(magical),
            Regeneration::Scheduled if !every(3) => magical,
            Regeneration::Scheduled if constitution <= 12 => 1,
            Regeneration::Scheduled => self.dice.die(constitution).min(level - 9),
        }
    }
}
