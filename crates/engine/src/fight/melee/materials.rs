//! What an item's material adds to a blow, in a game where that varies: searing, and the cracking of glass.

use crate::{
    fight::{DamageTerm, Fight, Who},
    formula::chances,
    scenario::{Condition, Erosion, GearPlace},
    tables::{AttackKind, ItemId, Material, Race, Slot, SpeciesId},
    tally::Tally,
};

impl Fight {
    pub(in crate::fight) fn hates(&self, who: Who, material: Material) -> bool {
        let hero = self.hero.character();
        let is_heros_bane = match material {
            Material::Iron => hero.form.is_none() && hero.race == Race::Elf,
            Material::Silver => self.hero.body.is(Condition::Lycanthropy),
            _ => false,
        };
        (who == Who::Hero && is_heros_bane) || self.shape(who).hates(material)
    }

    #[cold]
    pub(super) fn add_searing(
        &mut self,
        damage: &mut Tally<DamageTerm>,
        material: Option<Material>,
        target: Who,
    ) {
        let (term, sides) = match material.filter(|it| self.hates(target, *it)) {
            Some(Material::Silver) => (DamageTerm::Silver, chances::SILVER_DIE),
            Some(other) => (DamageTerm::Searing(other), chances::SEARING_DIE),
            None => return,
        };
        damage.add(term, self.dice.die(sides));
    }

    /// The armor on the part that strikes sears as a weapon does. An iron golem's bare limb does the most that iron can.
    #[cold]
    pub(super) fn add_searing_touch(
        &mut self,
        damage: &mut Tally<DamageTerm>,
        by: Who,
        kind: AttackKind,
        target: Who,
    ) {
        let is_fist = kind == AttackKind::Weapon && self.gear(by).weapon.is_none();
        let kind = if is_fist { AttackKind::Claw } else { kind };
        let material = self.armor_that_strikes(by, kind).and_then(|it| it.kind.material);
        self.add_searing(damage, material, target);
        let is_iron = is_fist && material.is_none() && self.shape(by).id == SpeciesId::IronGolem;
        let sears = is_iron && self.hates(target, Material::Iron);
        damage.add_if(sears, DamageTerm::Searing(Material::Iron), chances::SEARING_DIE);
    }

    /// A blow with a weapon may crack it, and the armor that it lands on.
    #[cold]
    pub(in crate::fight) fn crack_glass(&mut self, by: Who, weapon: GearPlace, target: Who) {
        for (who, place) in [(target, self.pick_armor(target)), (by, Some(weapon))] {
            self.maybe_crack(who, place);
        }
    }

    /// A boulder always cracks the glass that it lands on, and a lesser stone as often as a blow does.
    #[cold]
    pub(in crate::fight) fn crack_by_stone(&mut self, who: Who, slot: Slot, stone: ItemId) {
        match self.gear(who).place_of(slot) {
            Some(place) if stone == ItemId::Boulder => _ = self.erode(who, place, Erosion::Crack),
            place => self.maybe_crack(who, place),
        }
    }

    fn maybe_crack(&mut self, who: Who, place: Option<GearPlace>) {
        let is_brittle = |place: &GearPlace| {
            self.gear(who).get(*place).is_some_and(|it| it.suffers(Erosion::Crack) && it.artifact.is_none())
        };
        if let Some(place) = place.filter(is_brittle).filter(|_| self.dice.one_in(10)) {
            self.erode(who, place, Erosion::Crack);
        }
    }
}
