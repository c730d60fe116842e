//! One change that a hero could make between fights, and what stands in its way.

use farlook_engine::{
    scenario::{Character, Draft, Gear, Item, MOST_ITEMS, Wish},
    tables::{ItemClass, Property, Slot},
};

use crate::training::Training;

/// A question, which some changes compete to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Weapon,
    Armor,
    Skill,
    Wish,
    /// A resistance or the like, or a point of AC.
    Defense,
}

/// What the hero holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hands {
    pub weapon: Option<Item>,
    pub offhand: Option<Item>,
    pub shield: Option<Item>,
}

impl Hands {
    pub fn of(gear: &Gear) -> Self {
        Self { weapon: gear.weapon, offhand: gear.offhand, shield: gear.in_slot(Slot::Shield) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Nothing,
    Wield(Hands),
    Wear(Item),
    TakeOff(Item),
    /// With the weapons that it is for, if they are not those in hand.
    Enhance(Training, Option<Hands>),
    WishFor(Item),
    Gain(Property),
    PointOfAc,
}

/// What the player should know before making a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// It comes off, or out of the hand.
    Replaces(Item),
    /// It would have to come off, and is cursed.
    Stuck(Item),
    /// It would go on, and is cursed.
    Cursed(Item),
    MayBeCursed(Item),
    Loses(Property),
    /// A wish for an artifact can fail.
    Artifact,
}

impl Caveat {
    /// Whether a change with it is never the one to make.
    pub fn rules_out(self) -> bool {
        matches!(self, Self::Stuck(_) | Self::Cursed(_))
    }
}

/// A change, with the hero that it gives.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Candidate {
    pub change: Change,
    pub hero: Draft,
    pub caveats: Vec<Caveat>,
}

/// The rested hero, to whom changes are made.
pub(super) struct Wardrobe<'a> {
    pub draft: &'a Draft,
    pub character: &'a Character,
}

impl Wardrobe<'_> {
    /// The hero with other gear. Each of the hero's own items must have kept its letter.
    pub fn with_gear(&self, change: Change, gear: Gear) -> Candidate {
        let wishes = |items: &[Item]| items.iter().take(MOST_ITEMS).copied().map(Wish::from).collect();
        let mut hero = self.draft.clone();
        (hero.hero.weapon, hero.hero.offhand) = (gear.weapon.map(Wish::from), gear.offhand.map(Wish::from));
        (hero.hero.worn, hero.hero.inventory) = (wishes(&gear.worn), wishes(&gear.carried));
        hero.hero.quiver = None;
        let mut after = self.character.clone();
        after.gear = gear;
        Candidate { caveats: self.caveats(&after), change, hero }
    }

    fn caveats(&self, after: &Character) -> Vec<Caveat> {
        let (old, new) = (&self.character.gear, &after.gear);
        let in_use = |gear: &Gear| -> Vec<Item> {
            gear.weapon.iter().chain(&gear.offhand).chain(&gear.worn).copied().collect()
        };
        let (used_before, used_after) = (in_use(old), in_use(new));
        let off: Vec<_> = used_before.iter().filter(|it| !used_after.contains(it)).copied().collect();
        let on: Vec<_> = used_after.iter().filter(|it| !used_before.contains(it)).copied().collect();
        let in_the_way = off.iter().chain(&on).flat_map(|it| covering(old, it));
        let stuck = off.iter().copied().chain(in_the_way).find(Item::is_cursed);
        // The game does not print "uncursed" on a weapon that is known, so a paste cannot tell.
        let is_doubtful = |it: &&Item| {
            let is_plain_weapon = it.as_weapon().is_some() && it.blessing.sign() == 0 && it.enchantment <= 0;
            it.is_untested || (is_plain_weapon && it.letter.is_some())
        };
        let lost = self.character.properties() - after.properties();
        (stuck.map(Caveat::Stuck).into_iter())
            .chain(on.iter().filter(|it| it.is_cursed()).copied().map(Caveat::Cursed))
            .chain(on.iter().filter(is_doubtful).copied().map(Caveat::MayBeCursed))
            .chain(off.iter().filter(|it| it.as_weapon().is_none()).copied().map(Caveat::Replaces))
            .chain(lost.iter().map(Caveat::Loses))
            .collect()
    }
}

/// What must be able to come off, for this to go on or off.
fn covering(gear: &Gear, item: &Item) -> Vec<Item> {
    let worn = |slot| gear.in_slot(slot);
    let (welded, both_hands) = (gear.welded(), gear.welded().filter(Item::is_two_handed));
    let covers = match item.kind.armor.map(|armor| armor.slot) {
        Some(Slot::Body) => [worn(Slot::Cloak), both_hands, None],
        Some(Slot::Shirt) => [worn(Slot::Cloak), both_hands, worn(Slot::Body)],
        Some(Slot::Gloves) => [welded, None, None],
        None if item.kind.class == ItemClass::Ring => [worn(Slot::Gloves), both_hands, None],
        _ => [None; 3],
    };
    covers.into_iter().flatten().collect()
}

/// The gear with `item` on, in place of `old`, which goes into the pack.
pub(super) fn wearing(gear: &Gear, item: Item, old: Option<Item>) -> Gear {
    let mut gear = gear.clone();
    gear.carried.iter_mut().filter(|it| **it == item).for_each(|it| it.count -= 1);
    gear.carried.retain(|it| it.count > 0);
    gear.worn.retain(|it| Some(*it) != old);
    gear.worn.push(Item { count: 1, ..item });
    gear.carried.extend(old);
    gear
}

/// What each of its places holds that it could be worn in. A free place is enough.
pub(super) fn places_for(gear: &Gear, item: &Item) -> Vec<Option<Item>> {
    let rivals: Vec<_> = gear.rivals(item).copied().map(Some).collect();
    match item.kind.armor {
        Some(armor) if armor.slot == Slot::Shield && gear.fills_both_hands() => Vec::new(),
        _ if rivals.len() < item.places_to_wear() => vec![None],
        _ => rivals,
    }
}

/// The same item, whatever its letter and its number.
pub(super) fn is_alike(one: &Item, other: &Item) -> bool {
    *one == Item { letter: one.letter, count: one.count, ..*other }
}
