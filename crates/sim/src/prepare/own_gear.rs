//! What the hero could do with what is in the pack: weapons, armor and skills.

use farlook_engine::{
    scenario::{Gear, Item, can_wear},
    tables::{ItemClass, Property, Role, Slot, WeaponKind},
};

use super::change::{Candidate, Change, Hands, Wardrobe, is_alike, places_for, wearing};
use crate::training::{Training, skills_in_hand};

const MOST_WEAPONS: usize = 8;
const MOST_PAIRS: usize = 4;
const MOST_WORN: usize = 16;

impl Wardrobe<'_> {
    pub fn weapons(&self) -> Vec<Candidate> {
        let wield = |hands| self.with_gear(Change::Wield(hands), self.holding(hands));
        self.other_hands().into_iter().map(wield).collect()
    }

    /// One rank more with the weapons in hand, and with the most promising weapons of each other skill.
    pub fn skills(&self) -> Vec<Candidate> {
        let (mut candidates, mut tried) = (Vec::new(), Vec::new());
        for hands in [None].into_iter().chain(self.other_hands().into_iter().map(Some)) {
            let mut hero = self.character.clone();
            hero.gear = hands.map_or(hero.gear, |hands| self.holding(hands));
            let skills = skills_in_hand(&hero);
            let Some(training) = Training::next(&hero).filter(|it| it.limit.is_none()) else { continue };
            if !tried.contains(&skills) {
                let mut candidate = self.with_gear(Change::Enhance(training.clone(), hands), hero.gear);
                candidate.hero = candidate.hero.edited(training.edits());
                candidates.push(candidate);
                tried.push(skills);
            }
        }
        candidates
    }

    pub fn armor(&self) -> Vec<Candidate> {
        let gear = &self.character.gear;
        let mut spare = distinct(gear.carried.iter().filter(|it| self.is_worth_wearing(it)));
        spare.retain(|item| item.places_to_wear() > 1 || !gear.worn.iter().any(|it| is_alike(it, item)));
        spare.sort_by_key(|it| it.kind.armor.is_none());
        let put_on = |item: Item| {
            let wear = move |old| self.with_gear(Change::Wear(item), wearing(gear, item, old));
            places_for(gear, &item).into_iter().map(wear)
        };
        let take_off = |item: &Item| {
            let mut gear = gear.clone();
            gear.worn.retain(|it| it != item);
            gear.carried.push(*item);
            self.with_gear(Change::TakeOff(*item), gear)
        };
        let hindrances = gear.worn.iter().filter(|it| self.may_hinder(it)).map(take_off);
        hindrances.chain(spare.into_iter().flat_map(put_on)).take(MOST_WORN).collect()
    }

    pub fn fits(&self, item: &Item) -> bool {
        self.character.form.is_none_or(|form| match item.as_weapon() {
            Some(_) => form.can_wield(),
            None => can_wear(self.draft.version, form, item),
        })
    }

    /// Not what would end fights by chance or keep them from ending, nor life saving, for which there is no credit.
    fn is_worth_wearing(&self, item: &Item) -> bool {
        use Property::*;
        let is_left_out = matches!(
            item.kind.property,
            Some(
                LifeSaving
                    | Strangulation
                    | RestfulSleep
                    | Polymorphitis
                    | Teleportitis
                    | Levitation
                    | Conflict
            )
        );
        matches!(item.kind.class, ItemClass::Armor | ItemClass::Ring | ItemClass::Amulet)
            && !is_left_out
            && self.fits(item)
    }

    fn may_hinder(&self, item: &Item) -> bool {
        let is_bulky = item.kind.armor.is_some_and(|it| matches!(it.slot, Slot::Body | Slot::Shield));
        (is_bulky && self.character.role == Role::Monk)
            || item.protection() < 0
            || (item.kind.class == ItemClass::Ring && item.enchantment < 0)
            || item.kind.property == Some(Property::Fumbling)
    }

    /// Each weapon, the most promising first; then pairs of them, and bare hands.
    fn other_hands(&self) -> Vec<Hands> {
        let gear = &self.character.gear;
        let is_weapon = |it: &&Item| it.as_weapon().is_some() && it.is_a(WeaponKind::Melee) && self.fits(it);
        let mut all: Vec<_> = gear.items().filter(is_weapon).copied().collect();
        all.sort_by_key(|it| -promise(it));
        let singles = distinct(all.iter()).into_iter().take(MOST_WEAPONS);
        let mut hands: Vec<_> = singles.map(|it| self.hands_with(Some(it))).collect();
        all.retain(|it| !it.is_two_handed() && self.character.can_use_two_weapons());
        // The game lets neither an artifact nor a cursed weapon be the second.
        let seconds = |(place, first): (usize, &Item)| -> Vec<Hands> {
            let pair = |second: &Item| Hands { weapon: Some(*first), offhand: Some(*second), shield: None };
            all[place + 1..].iter().filter(|it| it.artifact.is_none() && !it.is_cursed()).map(pair).collect()
        };
        let mut pairs: Vec<_> = all.iter().enumerate().flat_map(seconds).collect();
        pairs.sort_by_key(|it| -it.weapon.iter().chain(&it.offhand).map(promise).sum::<i32>());
        hands.extend(pairs.into_iter().take(MOST_PAIRS));
        hands.push(self.hands_with(None));
        hands.retain(|it| (it.weapon, it.offhand) != (gear.weapon, gear.offhand));
        hands
    }

    /// The shield comes off for a two-handed weapon. An arm that becomes free takes the best in the pack.
    pub fn hands_with(&self, weapon: Option<Item>) -> Hands {
        let gear = &self.character.gear;
        let was_busy = gear.fills_both_hands();
        let is_shield = |it: &&Item| it.kind.armor.is_some_and(|armor| armor.slot == Slot::Shield);
        let spare = gear.carried.iter().filter(is_shield).filter(|it| was_busy && !it.is_cursed());
        let shield = gear.in_slot(Slot::Shield).or(spare.max_by_key(|it| it.protection()).copied());
        Hands {
            weapon,
            offhand: None,
            shield: shield.filter(|_| !weapon.is_some_and(|it| it.is_two_handed())),
        }
    }

    pub fn holding(&self, hands: Hands) -> Gear {
        let (mut gear, before) = (self.character.gear.clone(), Hands::of(&self.character.gear));
        gear.worn.retain(|it| Some(*it) != before.shield);
        gear.carried.extend([before.weapon, before.offhand, before.shield].into_iter().flatten());
        gear.carried.retain(|it| ![hands.weapon, hands.offhand, hands.shield].contains(&Some(*it)));
        gear.worn.extend(hands.shield);
        Gear { weapon: hands.weapon, offhand: hands.offhand, ..gear }
    }
}

/// A rough order, for a pack with more weapons than are tried. An artifact comes first.
fn promise(weapon: &Item) -> i32 {
    let dice = weapon.kind.weapon.into_iter().flat_map(|it| [it.small, it.large]);
    let most: i32 = dice.map(|it| it.rolls[0].max() + it.rolls[1].max() + 2 * i32::from(it.plus)).sum();
    let bonus = i32::from(weapon.enchantment) - weapon.erosion();
    most + 4 * bonus + if weapon.artifact.is_some() { 1000 } else { 0 }
}

fn distinct<'a>(items: impl Iterator<Item = &'a Item>) -> Vec<Item> {
    let mut kept: Vec<Item> = Vec::new();
    for item in items {
        if !kept.iter().any(|it| is_alike(it, item)) {
            kept.push(*item);
        }
    }
    kept
}
