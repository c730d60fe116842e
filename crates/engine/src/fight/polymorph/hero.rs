//! The hero's forms.

use super::fate_of_armor;
use crate::{
    dice::Roll,
    fight::{Cause, Event, Fight, Mishap, MonsterId, Notice, Source, Who},
    formula::{levels::TOP_LEVEL, new_monster::HitDice},
    game::Quirk,
    scenario::{Condition, Item},
    tables::{Attribute, Class, Damage, Flag, ItemId, Property, Race, Slot, Species, SpeciesId},
};

/// What goes with a form that was taken during the fight. One that the hero starts in lasts.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::fight) struct TimedForm {
    ends_on_turn: Option<u32>,
    /// The dragon armor that has become the hero's hide.
    skin: Option<Item>,
}

impl Fight {
    /// Polymorphs the hero into a random form. Polymorph control only prevents the system shock.
    #[cold]
    pub(in crate::fight) fn polymorph_hero(&mut self) {
        if self.is_spared_by(Who::Hero, Property::Unchanging) || self.takes_fated_form() {
            return;
        }
        let constitution = self.hero.stats().attribute(Attribute::Constitution);
        if !self.hero.has(Property::PolymorphControl) && self.dice.chance(19 - constitution, 20) {
            self.notice(Who::Hero, Notice::Shudders);
            let damage = self.roll_damage(Roll::new(1, 30));
            return self.hurt(Who::Hero, Source::Exertion, damage);
        }
        let kin = match self.hero.character().race {
            Race::Human => Flag::Human,
            Race::Elf => Flag::Elf,
            Race::Dwarf => Flag::Dwarf,
            Race::Gnome => Flag::Gnome,
            Race::Orc => Flag::Orc,
        };
        match self.pick_ordinary(Species::can_be_become).filter(|it| !it.has(kin) && !self.dice.one_in(5)) {
            Some(form) => self.take_form(form),
            None => self.become_new_self(),
        }
    }

    /// Dragon armor, lycanthropy and a vampire's form each decide what the hero becomes. True if one does.
    fn takes_fated_form(&mut self) -> bool {
        let (who, shape) = (Who::Hero, self.hero.shape());
        let suit = self.pack().place_of(Slot::Body).zip(self.pack().in_slot(Slot::Body));
        if let Some((place, dragon)) = suit.and_then(|(place, armor)| Some((place, self.dragon_of(&armor)?)))
        {
            let armor = self.use_up(who, place, 1);
            self.notice(who, Notice::MergesWithArmor);
            self.take_form(dragon);
            self.hero.timed_form.skin = armor;
        } else if let Some(beast) = self.hero.beast {
            if self.hero.character().form.is_some() { self.become_new_self() } else { self.take_form(beast) }
        } else if self.quirk(Quirk::HeroVampiresPickAShape) && shape.class == Class::Vampire {
            let id = self.pick_vampire_shape(shape.id);
            self.transform(who, id);
        } else if shape.class == Class::Vampire {
            self.transform(who, SpeciesId::VampireBat);
        } else if shape.id == SpeciesId::VampireBat && !self.quirk(Quirk::HeroBatsNeverBecomeVampires) {
            self.transform(who, SpeciesId::Vampire);
        } else {
            return false;
        }
        true
    }

    pub(super) fn dragon_of(&self, armor: &Item) -> Option<&'static Species> {
        self.version.bestiary().get(armor.kind.dragon?)
    }

    /// A form above the hero's level is held for less long.
    pub(in crate::fight) fn take_form(&mut self, form: &'static Species) {
        let who = Who::Hero;
        let is_hardening = form.class == Class::Golem && self.hero.body.is(Condition::Stoning);
        let form =
            self.version.bestiary().get(SpeciesId::StoneGolem).filter(|_| is_hardening).unwrap_or(form);
        let max_hp = HitDice::of_form(self.rules, form).throw(&mut self.dice);
        let level = self.hero.character().level;
        let turns =
            (500 + self.dice.below(500)) as u32 * u32::from(level) / u32::from(form.base_level.max(level));
        let was_holding = self.hero.stuck_to().is_some_and(|id| self.hero_holds(id));
        self.shed_skin();
        self.hero.timed_form.ends_on_turn = Some(self.turn + turns);

        self.note(Event::ChangesShape { who, shape: Some(form.id) });
        for item in self.hero.enter_form(self.version, form) {
            self.shed(item, form);
        }
        self.hero.update_ac();
        self.set_health(who, max_hp, max_hp);
        self.end_troubles_of_old_form(form, was_holding);
        self.retouch_gear();
    }

    fn shed(&mut self, item: Item, form: &Species) {
        let is_cloak =
            item.kind.armor.is_some_and(|it| it.slot == Slot::Cloak) && item.kind.id != ItemId::MummyWrapping;
        let mishap = if is_cloak && self.quirk(Quirk::CloaksComeUnclasped) {
            Mishap::Dropped
        } else {
            fate_of_armor(&item, form)
        };
        self.note_mishap(Who::Hero, item, mishap);
        if mishap == Mishap::Dropped {
            self.drop_at(self.hero.body.at(), item);
        }
    }

    /// What cannot afflict or hold the new body lets go of it.
    fn end_troubles_of_old_form(&mut self, form: &Species, was_holding: bool) {
        let who = Who::Hero;
        let is_proof = |damage: Damage| damage.stopped_by().is_some_and(|it| self.hero.has(it));
        let cures = [
            (Condition::Stoning, is_proof(Damage::Petrify)),
            (Condition::Sick, is_proof(Damage::Disease)),
            (Condition::Sliming, form.is_fiery() || form.id == SpeciesId::GreenSlime),
            (Condition::Trapped, !self.is_caught_by_trap_at(who, self.hero.body.at())),
        ];
        cures
            .into_iter()
            .filter(|(_, is_cured)| *is_cured)
            .for_each(|(condition, _)| self.cure(who, condition));
        let is_freed = match self.hero.engulfer() {
            Some(id) => self.quirk(Quirk::LargeFormBreaksOut) && !self.can_engulf(Who::Monster(id), who),
            None => was_holding != form.is_sticky(),
        };
        if is_freed {
            self.release_hero();
        }
        self.check_hero_in_water();
    }

    fn shed_skin(&mut self) {
        if let Some(armor) = self.hero.timed_form.skin.take() {
            self.change_gear(Who::Hero, |gear| gear.worn.push(armor));
        }
    }

    /// The hero's own body again, up to two levels off, and with its hit points and attributes rolled anew.
    fn become_new_self(&mut self) {
        let (who, old) = (Who::Hero, self.hero.character().level);
        let level = (i32::from(old) + self.dice.die(5) - 3).min(TOP_LEVEL.into());
        let Some(level) = u8::try_from(level).ok().filter(|level| *level > 0) else {
            return self.kill_hero(Cause::Other);
        };
        self.notice(who, Notice::IsRemade);
        self.leave_form();
        self.hero.change(|character| character.level = level);
        if level != old {
            self.note(if level > old {
                Event::GainsLevel { who, level }
            } else {
                Event::LosesLevel { who, level }
            });
        }
        for attribute in
            [Attribute::Strength, Attribute::Dexterity, Attribute::Constitution, Attribute::Charisma]
        {
            let change = self.dice.die(5) - 3;
            self.change_attribute(attribute, change);
        }
        let ((hp, max_hp), (energy, max_energy)) =
            (self.own_health(), (self.hero.energy(), self.hero.max_energy()));
        let (new_hp, new_energy) = self.roll_new_maxima(old);
        let share = |now: i32, most: i32, new: i32| {
            let [now, most, new] = [now, most, new].map(i64::from);
            ((2 * now * new + most) / (2 * most).max(1)) as i32
        };
        self.set_energy(share(energy, max_energy, new_energy), new_energy);
        let nutrition = 500 + self.dice.below(500);
        self.lose_nutrition(self.hero.nutrition() - nutrition);
        self.cure(who, Condition::Sick);
        self.cure(who, Condition::Stoning);
        if self.hero.body.is(Condition::Sliming) {
            self.afflict(who, Condition::Sliming, Some(10));
        }
        match share(hp, max_hp, new_hp) {
            ..=0 if !self.hero.has(Property::PolymorphControl) => self.kill_hero(Cause::Other),
            hp => self.set_health(who, hp.max(1), new_hp),
        }
        self.check_hero_in_water();
    }

    /// The maximum hit points and energy of a new self, who was of level `old`.
    fn roll_new_maxima(&mut self, old: u8) -> (i32, i32) {
        let (hero, max_hp, max_energy) = (self.hero.character(), self.own_health().1, self.hero.max_energy());
        let worth = self.worth_of_levels(old);
        let (level, old, dice) = (i32::from(hero.level), i32::from(old), &mut self.dice);
        if !self.rules.has(Quirk::NewSelfRollsEachLevel) {
            return (
                (max_hp - 10) * level / old + dice.die(19),
                (max_energy * level / old + dice.die(19) - 10).max(0),
            );
        }
        let (growth, constitution) = (hero.growth(), hero.attribute(Attribute::Constitution) as u8);
        // What the old levels did not give is kept, more or less.
        let mut kept = |most: i32, worth: i32| ((most - worth) * (7 + dice.die(4)) + 5) / 10;
        let kept = (kept(max_hp, worth.0), kept(max_energy, worth.1));
        let start = growth.roll_start(dice);
        let (mut hp, mut energy) = (kept.0 + start.0, kept.1 + start.1);
        for from in 1..hero.level {
            hp += growth.roll_hp(from, constitution, dice);
            energy += growth.roll_energy(from, hero.attribute(Attribute::Wisdom), dice).max(1);
        }
        (hp.max(level), energy.max(level))
    }

    /// Ends the hero's form, whose hit points are gone. It kills a hero who has no form to lose.
    pub(in crate::fight) fn lose_form(&mut self) {
        if self.hero.own_health().is_none() || self.hero.has(Property::Unchanging) {
            return self.kill_hero(Cause::HitPoints);
        }
        self.leave_form();
        self.check_hero_in_water();
    }

    fn leave_form(&mut self) {
        if self.hero.stuck_to().is_some_and(|id| self.hero_holds(id)) {
            self.release_hero();
        }
        if self.is_over() {
            return;
        }
        let Some((hp, max_hp)) = self.hero.exit_form() else { return };
        self.shed_skin();
        self.hero.timed_form.ends_on_turn = None;
        self.hero.update_ac();
        self.note(Event::ChangesShape { who: Who::Hero, shape: None });
        self.set_health(Who::Hero, hp, max_hp);
        self.retouch_gear();
    }

    /// A touch that changes the hero switches a lycanthrope between its two forms.
    pub(in crate::fight) fn mutate_hero(&mut self) {
        match self.hero.beast {
            Some(beast) if beast.id == self.hero.shape().id => self.lose_form(),
            Some(beast) => self.take_form(beast),
            None => self.polymorph_hero(),
        }
    }

    /// Once a turn.
    #[inline]
    pub(in crate::fight) fn form_upkeep(&mut self) {
        if self.hero.beast.is_some()
            || self.hero.own_health().is_some()
            || self.hero.has(Property::Polymorphitis)
        {
            self.change_with_time();
        }
        self.check_hero_in_water();
    }

    #[cold]
    fn change_with_time(&mut self) {
        if self.hero.has(Property::Unchanging) {
            return;
        }
        if self.hero.timed_form.ends_on_turn.is_some_and(|turn| turn <= self.turn) {
            return self.lose_form();
        }
        // A hero who has the choice stays as before.
        if self.hero.has(Property::PolymorphControl) || self.hero.body.is_helpless() {
            return;
        }
        if self.hero.has(Property::Polymorphitis) && self.dice.one_in(100) {
            self.interrupt();
            return self.polymorph_hero();
        }
        let Some(beast) = self.hero.beast.filter(|_| self.hero.character().form.is_none()) else { return };
        let is_threatened = |(id, _): (MonsterId, _)| {
            let who = Who::Monster(id);
            self.are_adjacent(who, Who::Hero) && self.sees(Who::Hero, who) && !self.body(who).is_helpless()
        };
        let waits = self.quirk(Quirk::LycanthropyWaitsForCalm) && self.hostiles().any(is_threatened);
        if !waits && self.dice.one_in(80) {
            self.take_form(beast);
        }
    }
}
