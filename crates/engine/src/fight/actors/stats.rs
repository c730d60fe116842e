//! What follows from the hero's character, worked out when that changes and not for each blow.

use enumset::EnumSet;

use crate::{
    fight::melee::hero_bonuses as bonus,
    scenario::{Character, Encumbrance, Strength},
    tables::{ArtifactId, Attribute, ItemClass, Property, Slot},
    words::Word,
};

#[derive(Clone, Copy, Debug)]
pub(in crate::fight) struct HeroStats {
    attributes: [u8; 6],
    pub luck: i32,
    pub luck_to_hit: i32,
    pub strength_to_hit: i32,
    pub dexterity_to_hit: i32,
    pub strength_damage: i32,
    pub ac: i32,
    pub magic_cancellation: i32,
    pub accuracy_rings: i32,
    pub damage_rings: i32,
    /// No weapon, body armor or shield.
    pub is_unarmed: bool,
    pub regains_energy_each_turn: bool,
    /// The nutrition that the hero's powers, jewels and load burn in 20 turns.
    pub extra_appetite: i32,
    /// Awake, the hero burns one point a turn.
    pub has_plain_appetite: bool,
}

impl HeroStats {
    pub fn of(character: &Character) -> Self {
        let gear = &character.gear;
        let mut attributes = [0; 6];
        Attribute::all().for_each(|it| attributes[it as usize] = character.attribute(it) as u8);
        let (luck, strength) = (character.luck(), Strength(attributes[Attribute::Strength as usize]));
        let extra_appetite = extra_appetite(character);
        Self {
            attributes,
            luck,
            luck_to_hit: bonus::luck_to_hit(character.rules, luck),
            strength_to_hit: bonus::strength_to_hit(character.rules, strength),
            dexterity_to_hit: bonus::dexterity_to_hit(attributes[Attribute::Dexterity as usize].into()),
            strength_damage: bonus::strength_damage(character.rules, strength),
            ac: character.ac(),
            magic_cancellation: character.magic_cancellation(),
            accuracy_rings: character.accuracy_from_rings(),
            damage_rings: character.damage_from_rings(),
            is_unarmed: gear.weapon.is_none() && !gear.covers(Slot::Body) && !gear.covers(Slot::Shield),
            regains_energy_each_turn: gear.items().any(|it| it.is(ArtifactId::EyeOfTheAethiopica)),
            extra_appetite,
            has_plain_appetite: extra_appetite == 0
                && character.form.is_none()
                && !character.has(Property::SlowDigestion),
        }
    }

    pub fn attribute(&self, attribute: Attribute) -> i32 {
        self.attributes[attribute as usize].into()
    }

    pub fn strength(&self) -> Strength {
        Strength(self.attributes[Attribute::Strength as usize])
    }
}

fn extra_appetite(character: &Character) -> i32 {
    let jewels =
        character.gear.worn.iter().filter(|it| matches!(it.kind.class, ItemClass::Ring | ItemClass::Amulet));
    // What comes from a form or an artifact is free.
    let powers: EnumSet<_> = jewels.clone().filter_map(|it| it.kind.property).collect();
    let costly =
        (powers | character.intrinsics) & (Property::Regeneration | Property::Conflict | Property::Hunger);
    let is_straining = character.encumbrance() > Encumbrance::Burdened;
    let by_demogorgon = 40 * i32::from(character.has_roused_demon_lords());
    10 * (costly.len() as i32 + i32::from(is_straining)) + jewels.count() as i32 + by_demogorgon
}
