//! Stoning, sliming, illness, strangling and lava, stage by stage, and the nausea that ends food poisoning.

use enumset::{EnumSet, enum_set};

use crate::{
    dice::Roll,
    fight::{Cause, Feeling, Fight, Mishap, Who},
    game::Quirk,
    scenario::{Condition, GearPlace, Moon},
    tables::{Attribute, ItemId, SpeciesId},
};

pub(in crate::fight) const FATAL: EnumSet<Condition> = enum_set!(
    Condition::Stoning | Condition::Sliming | Condition::Sick | Condition::Strangled | Condition::Sinking
);

fn cause_of(condition: Condition) -> Option<Cause> {
    match condition {
        Condition::Stoning => Some(Cause::Stoning),
        Condition::Sliming => Some(Cause::Sliming),
        Condition::Sick => Some(Cause::Sickness),
        Condition::Strangled => Some(Cause::Strangulation),
        Condition::Sinking => Some(Cause::Lava),
        _ => None,
    }
}

impl Fight {
    /// What will kill the hero if nothing is done, when a fatal countdown is running.
    pub fn doom(&self) -> Option<Cause> {
        (self.hero.body.conditions() & FATAL).iter().find_map(cause_of)
    }

    /// The fatal countdown that will run out first, with the turns that it has left.
    pub fn countdown(&self) -> Option<(Condition, i32)> {
        let body = &self.hero.body;
        (body.conditions() & FATAL).iter().map(|it| (it, body.timer(it))).min_by_key(|(_, turns)| *turns)
    }

    pub(in crate::fight) fn is_open_to_new_moon(&self) -> bool {
        let has_lizard = || self.pack().items().any(|it| it.is_corpse_of(SpeciesId::Lizard));
        self.surroundings.moon == Some(Moon::New)
            && !(self.quirk(Quirk::LizardsWardOffNewMoon) && has_lizard())
    }

    /// Brings on the stages of the countdowns. Each comes just before its timer ticks.
    pub(in crate::fight) fn advance_countdowns(&mut self) {
        let who = Who::Hero;
        if self.hero.body.conditions().is_disjoint(FATAL | Condition::Vomiting) {
            return;
        }
        let competes = self.quirk(Quirk::CountdownsCompete);
        match self.hero.body.timer(Condition::Stoning) {
            5 => self.lose_all_speed(),
            4 => self.feel(Feeling::Stiffens),
            3 => {
                self.feel(Feeling::LimbsAreStone);
                self.immobilize(who, 3);
            }
            2 if competes => self.cure(who, Condition::Sliming),
            _ => {}
        }
        match self.hero.body.timer(Condition::Sliming) {
            7 => self.lose_all_speed(),
            5 => self.feel(Feeling::SkinPeels),
            2 | 3 if competes => self.cure(who, Condition::Stoning),
            _ => {}
        }
        if self.hero.is_choked_by_amulet && !self.pack().wears(ItemId::AmuletOfStrangulation) {
            self.hero.is_choked_by_amulet = false;
            self.cure(who, Condition::Strangled);
        }
        self.sicken_stomach();
    }

    /// Takes all speed but that from boots.
    fn lose_all_speed(&mut self) {
        self.feel(Feeling::GrowsSluggish);
        self.cure(Who::Hero, Condition::Fast);
        self.slow(Who::Hero);
    }

    fn sicken_stomach(&mut self) {
        let dazes: &[Condition] = match self.hero.body.timer(Condition::Vomiting) {
            10 => &[Condition::Confused],
            7 => &[Condition::Stunned, Condition::Confused],
            1 => return self.vomit(20),
            _ => &[],
        };
        for daze in dazes {
            let turns = self.dice.roll(Roll::new(2, 4));
            self.prolong(Who::Hero, *daze, turns);
        }
    }

    pub(in crate::fight) fn vomit(&mut self, nutrition: i32) {
        self.feel(Feeling::Vomits);
        self.lose_nutrition(nutrition);
        if self.hero.has_bad_stomach {
            self.cure_illness();
        }
        self.immobilize(Who::Hero, 2);
    }

    pub(in crate::fight) fn cure_illness(&mut self) {
        self.hero.has_bad_stomach = false;
        self.cure(Who::Hero, Condition::Sick);
    }

    /// A prayer, or the hero's death, takes the amulet with it.
    pub(super) fn end_strangling(&mut self) {
        let worn = self.pack().worn.iter().position(|it| it.kind.id == ItemId::AmuletOfStrangulation);
        if let Some(place) = worn.map(GearPlace::Worn) {
            self.lose_item(Who::Hero, place, Mishap::Destroyed);
        }
        self.cure(Who::Hero, Condition::Strangled);
    }

    #[cold]
    pub(in crate::fight) fn run_out(&mut self, who: Who, condition: Condition) {
        let may_pass = condition == Condition::Sick
            && self.hero.has_bad_stomach
            && self.quirk(Quirk::FoodPoisoningMayPass);
        if may_pass && self.dice.chance(self.hero.stats().attribute(Attribute::Constitution), 100) {
            self.change_attribute(Attribute::Constitution, -1);
        } else if let Some(cause) = cause_of(condition) {
            self.kill_hero(cause);
        }
        self.cure(who, condition);
        match condition {
            Condition::Strangled => self.end_strangling(),
            Condition::Sinking => self.cure(who, Condition::Trapped),
            Condition::Levitating => self.check_hero_footing(),
            Condition::Sliming if self.quirk(Quirk::SavedSlimeStaysSlime) => {
                self.transform(who, SpeciesId::GreenSlime)
            }
            _ => {}
        }
    }
}
