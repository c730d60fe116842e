//! Items of another material than their type's, and suits that bear dragon scales. Each is a type of its own with the
//! same id, made when it is first named, so that no rule has to ask what an item is made of twice.

use std::sync::{Mutex, PoisonError};

use super::{Armory, Artifact, ItemClass, ItemType, Material, Skill, Slot, Strike, Weapon};
use crate::words::{Word, same_word};

/// In the order of `Material`, as is the next.
const DENSITY: [u8; 21] =
    [10, 15, 10, 10, 5, 10, 15, 30, 25, 20, 80, 70, 85, 90, 120, 120, 50, 20, 60, 55, 70];
const HARDNESS: [i8; 21] = [0, 1, 1, 3, 1, 2, 3, 4, 4, 10, 5, 5, 4, 5, 3, 4, 6, 3, 5, 7, 6];

/// What the game calls those that it does not call by their words.
const ADJECTIVES: [(&str, Material); 3] =
    [("wooden", Material::Wood), ("stone", Material::Mineral), ("dragonhide", Material::DragonHide)];

impl Material {
    pub fn is_metallic(self) -> bool {
        (Self::Iron..=Self::Mithril).contains(&self)
    }

    fn adjective(self) -> &'static str {
        ADJECTIVES.iter().find(|it| it.1 == self).map_or(self.word(), |it| it.0)
    }

    /// One that gear can be made of.
    pub fn named(word: &str) -> Option<Self> {
        let is_named = |it: &Self| same_word(it.adjective(), word) || same_word(it.word(), word);
        Self::all().filter(|it| *it >= Self::Paper).find(is_named)
    }

    fn damage(self, weapon: &Weapon) -> i8 {
        let is_blunt = weapon.strike == Strike::Blunt;
        match self {
            Self::Glass if !weapon.strike.is_disjoint(Strike::Pierce | Strike::Slash) => 3,
            Self::Gold | Self::Platinum if is_blunt => 2,
            Self::Mineral if is_blunt => 1,
            Self::Wood if weapon.skill.is_some_and(|it| it <= Skill::Saber) => -1,
            Self::Plastic | Self::Paper => -2,
            _ => 0,
        }
    }
}

impl Armory {
    /// As it would be in a game that has materials and scaled suits.
    pub(crate) fn with_materials(&self) -> Self {
        let mut armory = *self;
        armory.has_materials = true;
        armory
    }

    /// None unless the game lets this type be made of other things.
    pub fn made_of(&self, kind: &'static ItemType, material: Material) -> Option<&'static ItemType> {
        use ItemClass::*;
        let may_vary = matches!(kind.class, Weapon | Armor | Tool | Amulet) && kind.dragon.is_none();
        let usual = kind.material.filter(|_| self.has_materials && may_vary)?;
        if material == usual {
            return Some(kind);
        }
        let [new, old] = [material as usize, usual as usize];
        let weight = u32::from(kind.weight) * u32::from(DENSITY[new]) / u32::from(DENSITY[old]);
        let mut made = ItemType { material: Some(material), weight: weight.max(1) as u16, ..*kind };
        if let Some(weapon) = &mut made.weapon {
            let damage = material.damage(weapon);
            weapon.small.plus += damage;
            weapon.large.plus += damage;
        }
        if let Some(armor) = &mut made.armor {
            armor.ac = (armor.ac + HARDNESS[new] - HARDNESS[old]).max(material.is_metallic().into());
            if material == Material::Mithril && matches!(armor.slot, Slot::Body | Slot::Cloak) {
                armor.magic_cancellation = armor.magic_cancellation.max(2);
            }
        }
        Some(keep(made, format!("{} {}", material.adjective(), kind.name)))
    }

    /// The suit with the scales of the dragon of this color, if the game has such things.
    pub fn scaled(&self, suit: &'static ItemType, color: &str) -> Option<&'static ItemType> {
        let color_of = |it: &ItemType| it.name.strip_suffix(" dragon scales");
        let scales = self.types.iter().find(|it| color_of(it).is_some_and(|it| same_word(it, color)))?;
        let mut armor =
            suit.armor.filter(|it| self.has_materials && it.slot == Slot::Body && suit.dragon.is_none())?;
        armor.ac += 3;
        let made = ItemType { armor: Some(armor), property: scales.property, dragon: scales.dragon, ..*suit };
        Some(keep(made, format!("{}-scaled {}", color_of(scales)?, suit.name)))
    }

    /// Its base item, in the artifact's own material.
    pub fn kind_of(&self, artifact: &Artifact) -> Option<&'static ItemType> {
        let base = self.get(artifact.base)?;
        artifact.material.map_or(Some(base), |material| self.made_of(base, material))
    }
}

/// There are only so many, and each is kept once.
fn keep(made: ItemType, name: String) -> &'static ItemType {
    static KEPT: Mutex<Vec<&'static ItemType>> = Mutex::new(Vec::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = kept.iter().find(|it| it.name == name && ***it == ItemType { name: it.name, ..made })
    {
        return known;
    }
    let new = Box::leak(Box::new(ItemType { name: name.leak(), ..made }));
    kept.push(new);
    new
}
