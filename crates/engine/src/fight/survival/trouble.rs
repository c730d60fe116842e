//! What a god counts as trouble, and how each is mended.

use crate::{
    fight::{Event, Feeling, Fight, Who, command::serving},
    game::Quirk,
    scenario::{Blessing, Condition, Encumbrance, GearPlace, Hunger, Item},
    tables::{Attribute, Flag, ItemClass, ItemId, Property, Slot},
    words::{Word, vocabulary},
};

vocabulary! {
    /// What a prayer can put right, worst first. Those up to `CursedBlindfold` are major troubles.
    pub enum Trouble {
        Stoning, Sliming, Strangling, Lava, Illness, Withering, Starving, Gas, LowHealth, Lycanthropy, Collapsing, CursedLevitation,
        UselessHands, CursedBlindfold,
        Punished, Fumbling, CursedItem, Blindness, Poisoned, WoundedLegs, Hungry, Stunned, Confused, Hallucinating,
    }
}

impl Trouble {
    pub(super) fn is_major(self) -> bool {
        self <= Self::CursedBlindfold
    }

    fn condition(self) -> Option<Condition> {
        Some(match self {
            Self::Stoning => Condition::Stoning,
            Self::Sliming => Condition::Sliming,
            Self::Strangling => Condition::Strangled,
            Self::Lava => Condition::Sinking,
            Self::Punished => Condition::Punished,
            Self::Illness => Condition::Sick,
            Self::Withering => Condition::Withering,
            Self::Lycanthropy => Condition::Lycanthropy,
            Self::Blindness => Condition::Blind,
            Self::WoundedLegs => Condition::WoundedLegs,
            Self::Hungry => Condition::Hungry,
            Self::Stunned => Condition::Stunned,
            Self::Confused => Condition::Confused,
            Self::Hallucinating => Condition::Hallucinating,
            _ => return None,
        })
    }
}

impl Fight {
    /// The most hit points at which a god takes the hero to be in major trouble.
    pub fn low_health(&self) -> i32 {
        let (level, max_hp) = (i32::from(self.hero.character().level), self.hero.body.max_hp());
        let share = match self.quirk(Quirk::LowHealthGoesByLevel) {
            true => max_hp.min(15 * level) / (5 + (level + 2) / 8),
            false => max_hp / 7,
        };
        share.max(5)
    }

    /// Whether the hero has a trouble that a god counts as major.
    pub fn is_in_major_trouble(&self) -> bool {
        self.worst_trouble().is_some_and(Trouble::is_major)
    }

    pub(super) fn worst_trouble(&self) -> Option<Trouble> {
        Trouble::all().find(|trouble| self.has_trouble(*trouble))
    }

    fn has_trouble(&self, trouble: Trouble) -> bool {
        let hero = &self.hero;
        let lost = |it: Attribute| {
            hero.peak_attributes[it as usize].saturating_sub(hero.character().base_attributes[it as usize])
        };
        let can_leave_form = hero.character().form.is_some() && !hero.has(Property::Unchanging);
        match trouble {
            Trouble::Starving => self.is_starving(),
            Trouble::Hungry => Hunger::at(hero.nutrition()) >= Hunger::Hungry,
            Trouble::Gas => self.is_in_poison_gas(),
            Trouble::LowHealth => {
                hero.body.hp() <= self.low_health()
                    && !(can_leave_form && self.quirk(Quirk::GodsIgnoreHurtForms))
            }
            Trouble::Collapsing => {
                hero.encumbrance() >= Encumbrance::Overtaxed && lost(Attribute::Strength) > 3
            }
            Trouble::UselessHands if hero.shape().has(Flag::NoHands) => can_leave_form,
            Trouble::Poisoned => Attribute::all().any(|it| lost(it) > 0),
            _ => {
                trouble.condition().is_some_and(|it| hero.body.is(it)) || self.curse_behind(trouble).is_some()
            }
        }
    }

    fn is_starving(&self) -> bool {
        let hunger = Hunger::at(self.hero.nutrition());
        if hunger < Hunger::Weak || !self.quirk(Quirk::GodsFeedOnlyTheFoodless) {
            return hunger >= Hunger::Weak;
        }
        let food: i32 =
            self.pack().items().filter_map(|it| serving(it.kind.id)).map(|(_, nutrition)| nutrition).sum();
        let least = if self.hero.has(Property::SlowDigestion) { 10 } else { 150 };
        self.hero.nutrition() + food < least
            && (hunger > Hunger::Weak || !self.has_trouble(Trouble::LowHealth))
    }

    /// The cursed item that makes this trouble.
    fn curse_behind(&self, trouble: Trouble) -> Option<GearPlace> {
        let gear = self.pack();
        let worn = |suits: &dyn Fn(&Item) -> bool| {
            gear.worn.iter().position(|it| it.is_cursed() && suits(it)).map(GearPlace::Worn)
        };
        let giving = |property| worn(&|it| it.kind.property == Some(property));
        match trouble {
            Trouble::CursedLevitation => giving(Property::Levitation),
            Trouble::UselessHands => (!gear.has_free_hand()).then_some(GearPlace::Weapon),
            Trouble::CursedBlindfold => worn(&|it| matches!(it.kind.id, ItemId::Blindfold | ItemId::Towel)),
            Trouble::Fumbling => giving(Property::Fumbling),
            Trouble::CursedItem => {
                let slots = [
                    Slot::Gloves,
                    Slot::Shield,
                    Slot::Cloak,
                    Slot::Body,
                    Slot::Helmet,
                    Slot::Boots,
                    Slot::Shirt,
                ];
                let armor = slots
                    .into_iter()
                    .find_map(|slot| worn(&|it| it.kind.armor.is_some_and(|it| it.slot == slot)));
                let is_stone =
                    |it: &Item| it.is_cursed() && matches!(it.kind.id, ItemId::Loadstone | ItemId::Luckstone);
                armor
                    .or_else(|| worn(&|it| it.kind.class != ItemClass::Armor))
                    .or(gear.welded().map(|_| GearPlace::Weapon))
                    .or_else(|| gear.locate(is_stone).map(|(place, _)| place))
            }
            _ => None,
        }
    }

    pub(super) fn mend(&mut self, trouble: Trouble) {
        let who = Who::Hero;
        match trouble {
            Trouble::Strangling => self.end_strangling(),
            Trouble::Illness => self.cure_illness(),
            Trouble::Starving | Trouble::Hungry => self.set_nutrition(Hunger::FED),
            Trouble::Gas => self.clear_clouds(),
            Trouble::LowHealth => self.restore_health(),
            Trouble::Lycanthropy => self.cure_lycanthropy(),
            Trouble::Collapsing => self.restore_attribute(Attribute::Strength),
            Trouble::UselessHands if self.hero.shape().has(Flag::NoHands) => self.lose_form(),
            Trouble::Lava => {
                self.cure(who, Condition::Trapped);
                self.teleport_within_sight(who);
            }
            Trouble::Poisoned => Attribute::all().for_each(|it| self.restore_attribute(it)),
            _ => {
                trouble.condition().into_iter().for_each(|it| self.cure(who, it));
                self.curse_behind(trouble).into_iter().for_each(|place| self.uncurse(place));
            }
        }
    }

    /// A hero with few hit points for the level gains some more as well.
    fn restore_health(&mut self) {
        let (_, max_hp) = self.own_health();
        let is_frail = max_hp < 5 * i32::from(self.hero.character().level) + 11;
        let max_hp = (max_hp + if is_frail { self.dice.die(5) } else { 0 }).max(6);
        if self.hero.own_health().is_some() {
            self.set_own_health(max_hp, max_hp);
        }
        let full = match self.hero.own_health() {
            Some(_) => (self.hero.body.max_hp() + self.dice.die(5)).max(6),
            None => max_hp,
        };
        self.set_health(Who::Hero, self.hero.body.hp(), full);
        self.heal(Who::Hero, full);
    }

    pub(in crate::fight) fn restore_attribute(&mut self, attribute: Attribute) {
        let [peak, now] = [self.hero.peak_attributes, self.hero.character().base_attributes]
            .map(|it| it[attribute as usize]);
        if now < peak {
            self.note(Event::ChangesAttribute { attribute, change: (peak - now).into() });
            self.hero.change(|character| character.base_attributes[attribute as usize] = peak);
        }
    }

    pub(in crate::fight) fn cure_lycanthropy(&mut self) {
        let beast = self.hero.beast.take();
        self.cure(Who::Hero, Condition::Lycanthropy);
        if beast.is_some_and(|it| it.id == self.hero.shape().id) && !self.hero.has(Property::Unchanging) {
            self.lose_form();
        }
    }

    pub(in crate::fight) fn uncurse(&mut self, place: GearPlace) {
        if let Some(item) = self.pack().get(place).filter(Item::is_cursed) {
            self.change_gear(Who::Hero, |gear| {
                gear.replace(place, Item { blessing: Blessing::Uncursed, ..item })
            });
            self.feel(Feeling::CurseLifts);
        }
    }
}
