//! What a weapon adds, whoever wields it.

use crate::{
    fight::{DamageTerm, Fight, ToHitTerm, Who, spawn::Split},
    formula::chances,
    game::Quirk,
    scenario::{Blessing, Item},
    tables::{ArtifactId, Class, Flag, ItemClass, Material, Skill, SpeciesId, WeaponKind},
    tally::Tally,
};

impl Fight {
    #[cfg_attr(for_speed, inline(always))]
    pub(in crate::fight) fn add_weapon_to_hit(
        &mut self,
        terms: &mut Tally<ToHitTerm>,
        item: &Item,
        target: Who,
    ) {
        let Some(weapon) = item.as_weapon() else {
            // The game keeps a weapon's bonus and an armor's protection in one place, and so takes one for the other.
            return terms.add(ToHitTerm::WeaponType, item.kind.armor.map_or(0, |armor| armor.ac.into()));
        };
        let species = self.shape(target);
        terms.add(ToHitTerm::Enchantment, item.enchantment.into());
        terms.add(ToHitTerm::WeaponType, weapon.to_hit.into());
        terms.add_if(
            item.blessing == Blessing::Blessed && species.is_unholy(),
            ToHitTerm::Blessed,
            chances::BLESSED_TO_HIT,
        );
        let suits_target = match weapon.skill {
            Some(Skill::Spear | Skill::Javelin) => {
                matches!(
                    species.class,
                    Class::Xorn | Class::Dragon | Class::Jabberwock | Class::Naga | Class::Giant
                )
            }
            Some(Skill::Trident) => {
                species.has(Flag::Swims) && matches!(species.class, Class::SeaMonster | Class::Snake)
            }
            Some(Skill::PickAxe) => species.has(Flag::PassesWalls) && species.has(Flag::ThickHide),
            _ => false,
        };
        terms.add_if(suits_target, ToHitTerm::SuitsTarget, 2);
        if item.artifact.is_some() {
            self.add_artifact_to_hit(terms, item, target);
        }
    }

    pub(in crate::fight) fn add_artifact_to_hit(
        &mut self,
        terms: &mut Tally<ToHitTerm>,
        item: &Item,
        target: Who,
    ) {
        if let Some(attack) = self.artifact_attack_on(item, target).filter(|attack| attack.to_hit > 0) {
            terms.add(ToHitTerm::Artifact(attack.to_hit), self.dice.die(attack.to_hit.into()));
        }
    }

    pub(in crate::fight) fn add_weapon_damage(
        &mut self,
        damage: &mut Tally<DamageTerm>,
        item: &Item,
        target: Who,
    ) {
        let Some(weapon) = &item.kind.weapon else { return };
        let before = damage.total();
        let own = if self.shape(target).is_big() { &weapon.large } else { &weapon.small };
        let mut rolled = self.dice.roll(own.rolls[0]) + i32::from(own.plus);
        if own.rolls[1].dice > 0 {
            rolled += self.dice.roll(own.rolls[1]);
        }
        damage.show(DamageTerm::WeaponDice(*own), rolled);
        damage.add_if(
            item.as_weapon().is_some(),
            DamageTerm::Enchantment,
            i32::from(item.enchantment).max(-rolled),
        );
        let species = self.shape(target);
        if item.is_soft() && species.has(Flag::ThickHide) {
            damage.set(DamageTerm::TooSoft, before);
        }
        if species.is_incorporeal() && !self.can_harm_shade(item) {
            damage.set(DamageTerm::Incorporeal, before);
        }
        if item.kind.class != ItemClass::HeavyRock {
            self.add_banes(damage, item, target);
        }
        let added = damage.total() - before;
        damage.add_if(item.erosion() > 0 && added > 0, DamageTerm::Erosion, -item.erosion().min(added - 1));
    }

    pub(super) fn can_harm_shade(&self, item: &Item) -> bool {
        item.is_of(Material::Silver)
            || item.is(ArtifactId::Sunsword)
            || (item.is_of(Material::Bone) && self.quirk(Quirk::ItemsHaveMaterials))
    }

    /// What the item's blessing, material or light does to this target.
    fn add_banes(&mut self, damage: &mut Tally<DamageTerm>, item: &Item, target: Who) {
        let (species, before) = (self.shape(target), damage.total());
        let is_axe = || item.kind.weapon.is_some_and(|it| it.skill == Some(Skill::Axe));
        let shines = || item.is(ArtifactId::Sunsword) && self.quirk(Quirk::SunswordSearsGremlins);
        let is_holy = item.blessing == Blessing::Blessed && species.is_unholy();
        let hews = species.id == SpeciesId::WoodGolem && is_axe();
        let has_materials = self.quirk(Quirk::ItemsHaveMaterials);
        let is_silver = item.is_of(Material::Silver) && species.hates_silver() && !has_materials;
        let sears = species.id == SpeciesId::Gremlin && shines();
        if has_materials {
            self.add_searing(damage, item.kind.material, target);
        } else if !(is_holy || hews || is_silver || sears) {
            return;
        }
        for (term, sides, applies) in [
            (DamageTerm::Blessed, chances::BLESSED_DIE, is_holy),
            (DamageTerm::AxeAgainstWood, chances::AXE_AGAINST_WOOD_DIE, hews),
            (DamageTerm::Silver, chances::SILVER_DIE, is_silver),
            (DamageTerm::Light, 8, sears),
        ] {
            if applies {
                damage.add(term, self.dice.die(sides));
            }
        }
        let bonus = damage.total() - before;
        if bonus > 1 && self.artifact_attack_on(item, target).is_some_and(|attack| attack.bonus.is_none()) {
            damage.add(DamageTerm::NotDoubled, -(bonus / 2));
        }
    }

    /// Iron makes two puddings of one.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn cut_pudding(&mut self, target: Who, item: &Item) {
        if !self.shape(target).splits_when_cut() {
            return;
        }
        let is_edge = item.is_of(Material::Iron)
            || (item.is_of(Material::Metal) && self.quirk(Quirk::AnyMetalSplitsPuddings));
        let is_missile = item
            .kind
            .weapon
            .is_some_and(|it| matches!(it.kind, WeaponKind::Ammunition | WeaponKind::Missile));
        let cuts = is_edge && !(is_missile && self.quirk(Quirk::MissilesSplitNoPuddings));
        if cuts && !self.is_cancelled(target) {
            self.split(target, Split::CopiesMaximum);
        }
    }
}
