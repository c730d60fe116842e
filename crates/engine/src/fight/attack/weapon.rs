//! What a weapon adds, whoever wields it. The target is a monster's species, or None for the hero.

use crate::{
    dice::Dice,
    fight::{AimTerm, DamageTerm},
    scenario::{Blessing, Item},
    tables::{Class, Flag, Material, Skill, Species, SpeciesId},
    tally::Tally,
};

pub fn add_to_aim(terms: &mut Tally<AimTerm>, item: &Item, target: Option<&Species>) {
    let Some(weapon) = item.as_weapon() else { return };
    terms.add(AimTerm::Enchantment, item.enchantment.into());
    terms.add(AimTerm::WeaponType, weapon.to_hit.into());
    let Some(target) = target else { return };
    terms.add_if(item.blessing == Blessing::Blessed && target.is_unholy(), AimTerm::Blessed, 2);
    let suits_target = match weapon.skill {
        Some(Skill::Spear | Skill::Javelin) => {
            matches!(
                target.class,
                Class::Xorn | Class::Dragon | Class::Jabberwock | Class::Naga | Class::Giant
            )
        }
        Some(Skill::Trident) => {
            target.has(Flag::Swims) && matches!(target.class, Class::SeaMonster | Class::Snake)
        }
        Some(Skill::PickAxe) => target.has(Flag::PassesWalls) && target.has(Flag::ThickHide),
        _ => false,
    };
    terms.add_if(suits_target, AimTerm::SuitsTarget, 2);
}

pub fn add_to_damage(damage: &mut Tally<DamageTerm>, item: &Item, target: Option<&Species>, dice: &mut Dice) {
    let Some(weapon) = item.as_weapon() else { return };
    let is = |test: fn(&Species) -> bool| target.is_some_and(test);
    let before = damage.total();
    let own = if is(Species::is_big) { weapon.large } else { weapon.small };
    damage.show(
        DamageTerm::WeaponDice(own),
        own.rolls.iter().map(|roll| dice.roll(*roll)).sum::<i32>() + i32::from(own.plus),
    );
    damage.add(DamageTerm::Enchantment, i32::from(item.enchantment).max(before - damage.total()));
    if item.is_soft() && is(|target| target.has(Flag::ThickHide)) {
        damage.set(DamageTerm::TooSoft, before);
    }
    if !item.is_of(Material::Silver) && is(is_incorporeal) {
        damage.set(DamageTerm::Incorporeal, before);
    }
    if item.blessing == Blessing::Blessed && is(Species::is_unholy) {
        damage.add(DamageTerm::Blessed, dice.die(4));
    }
    if weapon.skill == Some(Skill::Axe) && is(|target| target.id == SpeciesId::WoodGolem) {
        damage.add(DamageTerm::AxeAgainstWood, dice.die(4));
    }
    add_silver(damage, item, target, dice);
    let added = damage.total() - before;
    damage.add_if(added > 0, DamageTerm::Erosion, -item.erosion().min(added - 1));
}

pub fn add_silver(damage: &mut Tally<DamageTerm>, item: &Item, target: Option<&Species>, dice: &mut Dice) {
    if item.is_of(Material::Silver) && target.is_some_and(Species::hates_silver) {
        damage.add(DamageTerm::Silver, dice.die(20));
    }
}

pub fn is_incorporeal(species: &Species) -> bool {
    species.id == SpeciesId::Shade
}
