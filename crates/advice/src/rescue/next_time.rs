//! What the hero might have had.

use farlook_engine::{
    formula::speed::Pace,
    scenario::Item,
    tables::{ItemId, Property},
    words::Word,
};
use farlook_link::arena::{hero, list};
use farlook_text::{labels::Label, names::capital};

use super::{
    When,
    changes::{Change, Changes, your},
};

const AC_STEP: i8 = 5;
const PROPERTIES: [Property; 16] = {
    use Property::*;
    [
        PoisonResistance,
        FireResistance,
        ColdResistance,
        SleepResistance,
        ShockResistance,
        DisintegrationResistance,
        AcidResistance,
        DrainResistance,
        SicknessResistance,
        StoningResistance,
        Reflection,
        MagicResistance,
        FreeAction,
        Speed,
        Displacement,
        SeeInvisible,
    ]
};

pub(super) fn list(changes: &mut Changes) {
    if !changes.is_at_start() {
        return;
    }
    let setup = &changes.scenario.hero;
    let sheet = &setup.character;
    for property in PROPERTIES.into_iter().filter(|it| !sheet.has(*it)) {
        let mut change = changes.change();
        let words: Vec<_> = (sheet.intrinsics | property).iter().map(|it| it.word().to_owned()).collect();
        list::write(&mut change.link, "intrinsics", &words);
        changes.next_time(capital(&property.label()), change);
    }
    let armored = changes.change().set(hero::PROTECTION.key, sheet.protection.saturating_add(AC_STEP));
    changes.next_time(format!("{AC_STEP} points better AC"), armored);
    if setup.hp < setup.max_hp {
        changes.next_time("Full hit points".into(), changes.change().set(hero::HP.key, setup.max_hp));
    }
    for item in sheet.gear.carried.iter().filter(|it| it.kind.armor.is_some()) {
        changes.dressed_in(item);
    }
    if sheet.magic_cancellation() < 3 {
        changes.wearing(ItemId::CloakOfProtection, "MC 3 (cloak of protection)");
    }
    if sheet.pace() != Pace::VeryFast {
        changes.wearing(ItemId::SpeedBoots, "Speed boots");
    }
}

impl Changes<'_> {
    fn next_time(&mut self, label: String, change: Change) {
        self.add(When::NextTime, &label.clone(), label, change);
    }

    /// From the pack, in place of what is worn there.
    fn dressed_in(&mut self, item: &Item) {
        let mut gear = self.gear().clone();
        item.kind.armor.and_then(|armor| gear.place_of(armor.slot)).map(|place| gear.take(place));
        if self.may_change_clothes() && gear.wear(Item { count: 1, ..*item }).is_ok() {
            self.next_time(
                format!("Wear {}", your(*item)),
                self.pack_without(item).set_items("worn", &gear.worn),
            );
        }
    }

    /// In place of what is worn there, and with its enchantment.
    fn wearing(&mut self, id: ItemId, label: &str) {
        let Some(kind) = self.scenario.version.outfitter().and_then(|(armory, _)| armory.get(id)) else {
            return;
        };
        let mut gear = self.gear().clone();
        match kind.armor.and_then(|armor| gear.place_of(armor.slot)) {
            Some(place) => {
                let enchantment = gear.get(place).map_or(0, |old| old.enchantment);
                gear.replace(place, Item { enchantment, ..Item::new(kind) });
            }
            None if self.may_change_clothes() => gear.worn.push(Item::new(kind)),
            None => return,
        }
        self.next_time(label.into(), self.change().set_items("worn", &gear.worn));
    }
}
