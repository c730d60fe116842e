//! Items, written as one would wish for them: "blessed very rusty +2 long sword".

use std::{fmt, ops::RangeInclusive};

use crate::{
    tables::{Armory, Artifact, Bestiary, ItemClass, ItemId, ItemType, Material, Species, Weapon},
    words::{number, same_word, unknown},
};

const ENCHANTMENTS: RangeInclusive<i8> = -99..=99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blessing {
    Blessed,
    Uncursed,
    Cursed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: &'static ItemType,
    pub artifact: Option<&'static Artifact>,
    /// Whose corpse or egg it is.
    pub species: Option<&'static Species>,
    pub count: u32,
    pub blessing: Blessing,
    pub rust: u8,
    pub corrosion: u8,
    pub erodeproof: bool,
    pub poisoned: bool,
    pub enchantment: i8,
    pub charges: Option<u8>,
}

impl Item {
    /// A single uncursed +0 one.
    pub fn new(kind: &'static ItemType) -> Self {
        Self {
            kind,
            artifact: None,
            species: None,
            count: 1,
            blessing: Blessing::Uncursed,
            rust: 0,
            corrosion: 0,
            erodeproof: false,
            poisoned: false,
            enchantment: 0,
            charges: None,
        }
    }

    pub fn parse(text: &str, armory: &Armory, bestiary: Bestiary) -> Result<Self, String> {
        let (text, charges) = match text.trim().strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
            Some((text, charges)) => {
                (text, Some(number("Charges", charges.rsplit(':').next().unwrap_or_default(), 0..=127)?))
            }
            None => (text, None),
        };
        let words: Vec<&str> = text.split_whitespace().collect();
        let (adjectives, name) = words.split_at(words.iter().take_while(|word| is_adjective(word)).count());
        let mut item = Self { charges, ..Self::named(&name.join(" "), armory, bestiary)? };
        let mut degree = 1;
        for word in adjectives {
            match word.to_ascii_lowercase().as_str() {
                "blessed" => item.blessing = Blessing::Blessed,
                "cursed" => item.blessing = Blessing::Cursed,
                "a" | "an" | "uncursed" => {}
                "very" => degree = 2,
                "thoroughly" => degree = 3,
                "rusty" => item.rust = std::mem::replace(&mut degree, 1),
                "corroded" => item.corrosion = std::mem::replace(&mut degree, 1),
                "poisoned" => item.poisoned = true,
                signed if signed.starts_with(['+', '-']) => {
                    item.enchantment = number("Enchantment", signed, ENCHANTMENTS)?
                }
                count => item.count = number("The count", count, 1..=1_000_000)?,
            }
        }
        Ok(item)
    }

    fn named(name: &str, armory: &Armory, bestiary: Bestiary) -> Result<Self, String> {
        let is_artifact = |artifact: &&Artifact| {
            same_word(artifact.name, name) || same_word(artifact.name.trim_start_matches("The "), name)
        };
        let artifact = armory.artifacts.iter().find(is_artifact);
        let remains = [(" corpse", ItemId::Corpse), (" egg", ItemId::Egg)]
            .into_iter()
            .find_map(|(suffix, id)| Some((bestiary.named(name.strip_suffix(suffix)?)?, id)));
        let kind = match artifact.map(|artifact| artifact.base).or(remains.map(|(_, id)| id)) {
            Some(id) => armory.get(id),
            None => armory.types.iter().copied().find(|kind| same_word(kind.name, name)),
        };
        let names =
            || armory.types.iter().map(|kind| kind.name).chain(armory.artifacts.iter().map(|it| it.name));
        let kind = kind.ok_or_else(|| unknown("item", name, &names().collect::<Vec<_>>()))?;
        Ok(Self { artifact, species: remains.map(|(species, _)| species), ..Self::new(kind) })
    }

    pub fn erosion(&self) -> i32 {
        self.rust.max(self.corrosion).into()
    }

    pub fn is_of(&self, material: Material) -> bool {
        self.kind.material == Some(material)
    }

    pub fn is_soft(&self) -> bool {
        self.kind.material.is_some_and(|material| material <= Material::Leather)
    }

    /// Its figures, if it is a weapon or a tool that serves as one.
    pub fn as_weapon(&self) -> Option<Weapon> {
        self.kind.weapon.filter(|_| matches!(self.kind.class, ItemClass::Weapon | ItemClass::Tool))
    }

    /// The points that it takes off armor class when worn.
    pub fn protection(&self) -> i32 {
        match self.kind.armor {
            Some(armor) => {
                i32::from(armor.ac) + i32::from(self.enchantment) - self.erosion().min(armor.ac.into())
            }
            None if self.kind.id == ItemId::RingOfProtection => self.enchantment.into(),
            None if self.kind.id == ItemId::AmuletOfGuarding => 2,
            None => 0,
        }
    }

    pub fn name(&self) -> &'static str {
        self.artifact.map_or(self.kind.name, |artifact| artifact.name)
    }
}

fn is_adjective(word: &str) -> bool {
    const ADJECTIVES: [&str; 10] =
        ["a", "an", "blessed", "uncursed", "cursed", "very", "thoroughly", "rusty", "corroded", "poisoned"];
    word.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '+' | '-'))
        || ADJECTIVES.iter().any(|adjective| same_word(adjective, word))
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count > 1 {
            write!(f, "{} ", self.count)?;
        }
        f.write_str(match self.blessing {
            Blessing::Blessed => "blessed ",
            Blessing::Uncursed => "",
            Blessing::Cursed => "cursed ",
        })?;
        for (degree, erosion) in [(self.rust, "rusty"), (self.corrosion, "corroded")] {
            if degree > 0 {
                write!(f, "{}{erosion} ", ["", "very ", "thoroughly "][usize::from(degree) - 1])?;
            }
        }
        if self.poisoned {
            f.write_str("poisoned ")?;
        }
        if self.enchantment != 0 || self.as_weapon().is_some() || self.kind.armor.is_some() {
            write!(f, "{:+} ", self.enchantment)?;
        }
        if let Some(species) = self.species {
            write!(f, "{} ", species.name)?;
        }
        f.write_str(self.name())?;
        self.charges.map_or(Ok(()), |charges| write!(f, " (0:{charges})"))
    }
}
