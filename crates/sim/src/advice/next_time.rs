//! What the hero might have had.

use farlook_engine::{
    formula::speed::Pace,
    scenario::{Edit, Item, Stat},
    tables::{ItemId, Property},
};

use super::{
    changes::{Change, Changes},
    suggestion::{Deed, SuggestionSubject, plain},
};

const AC_STEP: i8 = 5;
pub(crate) const PROPERTIES: [Property; 16] = {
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
    let hero = &changes.scenario.hero;
    let character = &hero.character;
    for property in PROPERTIES.into_iter().filter(|it| !character.has(*it)) {
        changes.next_time(Deed::Have(property), Edit::AddIntrinsic(property));
    }
    let protection = character.protection.saturating_add(AC_STEP).into();
    changes.next_time(Deed::BetterAc(AC_STEP), Edit::Stat(Stat::Protection, Some(protection)));
    if hero.hp < hero.max_hp {
        changes.next_time(Deed::FullHealth, Edit::Stat(Stat::Hp, Some(hero.max_hp)));
    }
    for item in character.gear.carried.iter().filter(|it| it.kind.armor.is_some()) {
        if changes.may_change_clothes() {
            changes.next_time(Deed::Wear(plain(*item)), Edit::WearFromPack(*item));
        }
    }
    if character.magic_cancellation() < 3 {
        changes.new_armor(Deed::CloakOfProtection, ItemId::CloakOfProtection);
    }
    if character.pace() != Pace::VeryFast {
        changes.new_armor(Deed::SpeedBoots, ItemId::SpeedBoots);
    }
}

impl Changes<'_> {
    fn next_time(&mut self, deed: Deed, edit: Edit) {
        self.add(SuggestionSubject::NextTime(deed), deed, Change::of(edit));
    }

    /// In place of what is worn there, and with its enchantment.
    fn new_armor(&mut self, deed: Deed, id: ItemId) {
        let Some(kind) = self.scenario.version.armory().and_then(|armory| armory.get(id)) else {
            return;
        };
        let old = kind.armor.and_then(|armor| self.gear().in_slot(armor.slot));
        if old.is_some() || self.may_change_clothes() {
            let enchantment = old.map_or(0, |old| old.enchantment);
            self.next_time(deed, Edit::Wear(Item { enchantment, ..Item::new(kind) }));
        }
    }
}
