//! Items, written as one would wish for them: "blessed very rusty +2 long sword".

use std::{fmt, num::NonZeroU32, ops::RangeInclusive};

use super::other_games;
use crate::{
    dice::Roll,
    fault::{Fault, Noun, NumberPart},
    parse,
    tables::{
        Armory, Artifact, ArtifactId, Bestiary, ItemClass, ItemId, ItemType, Material, Property, Skill,
        Species, SpeciesId, Weapon, WeaponKind,
    },
    words::same_word,
};

const ENCHANTMENTS: RangeInclusive<i8> = -99..=99;
/// As in "red-scaled chain mail".
const SCALED: &str = "-scaled";

/// The names in the tables that a written one may stand for.
pub(super) fn spellings(written: &str) -> [&str; 3] {
    [written, written.strip_prefix("pair of ").unwrap_or(written), written.trim_end_matches('s')]
}

/// An artifact's "The" may be left out.
pub(super) fn is_called(listed: &str, written: &str) -> bool {
    same_word(listed, written) || listed.strip_prefix("The ").is_some_and(|it| same_word(it, written))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blessing {
    Blessed,
    Uncursed,
    Cursed,
}

impl Blessing {
    pub fn sign(self) -> i32 {
        1 - self as i32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erosion {
    Rust,
    Burn,
    Crack,
    Corrosion,
    Rot,
}

/// Names one stack of items for the whole of a fight, whoever has it and wherever it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Serial(pub(crate) NonZeroU32);

/// A stack of items. Two are equal if they are alike in all but their serials.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Item {
    pub kind: &'static ItemType,
    pub artifact: Option<&'static Artifact>,
    /// Whose corpse or egg it is.
    pub species: Option<&'static Species>,
    pub count: u32,
    pub blessing: Blessing,
    /// The player does not know its blessing. Each fight rolls that when it first matters.
    pub is_untested: bool,
    /// Or how burnt or cracked it is.
    pub rust: u8,
    /// Or how rotten it is.
    pub corrosion: u8,
    pub greased: bool,
    pub erodeproof: bool,
    pub poisoned: bool,
    pub enchantment: i8,
    pub charges: Option<u8>,
    /// The player does not know its charges, which are rolled likewise.
    pub is_uncounted: bool,
    /// What commands call it, in the hero's pack.
    pub letter: Option<char>,
    /// None outside a fight, and for a part of a stack that has not yet come to rest.
    pub serial: Option<Serial>,
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            kind,
            artifact,
            species,
            count,
            blessing,
            is_untested,
            rust,
            corrosion,
            greased,
            erodeproof,
            poisoned,
            enchantment,
            charges,
            is_uncounted,
            letter,
            serial: _,
        } = *other;
        (self.count, self.letter, self.enchantment, self.charges) == (count, letter, enchantment, charges)
            && (std::ptr::eq(self.kind, kind) || self.kind == kind)
            && (self.artifact, self.species) == (artifact, species)
            && (self.blessing, self.is_untested, self.is_uncounted) == (blessing, is_untested, is_uncounted)
            && (self.rust, self.corrosion, self.greased) == (rust, corrosion, greased)
            && (self.erodeproof, self.poisoned) == (erodeproof, poisoned)
    }
}

impl Item {
    pub(crate) const WORST_EROSION: u8 = 3;

    /// Uncursed and +0, in a game that has its base item.
    pub fn of_artifact(artifact: &'static Artifact, armory: &Armory) -> Option<Self> {
        Some(Self { artifact: Some(artifact), ..Self::new(armory.kind_of(artifact)?) })
    }

    /// A single uncursed +0 one.
    pub fn new(kind: &'static ItemType) -> Self {
        Self {
            kind,
            artifact: None,
            species: None,
            count: 1,
            blessing: Blessing::Uncursed,
            is_untested: false,
            rust: 0,
            corrosion: 0,
            greased: false,
            erodeproof: false,
            poisoned: false,
            enchantment: 0,
            charges: None,
            is_uncounted: false,
            letter: None,
            serial: None,
        }
    }

    /// So many of the stack. Only the whole of it keeps its serial.
    pub(crate) fn part(self, count: u32) -> Self {
        Self { count, serial: self.serial.filter(|_| count == self.count), ..self }
    }

    pub fn parse(text: &str, armory: &Armory, bestiary: Bestiary) -> Result<Self, Fault> {
        Self::read(text, armory, bestiary).map_err(|fault| {
            let has_material = Self::read(text, &armory.with_materials(), bestiary).is_ok();
            other_games::naming_them(fault, armory, has_material)
        })
    }

    fn read(text: &str, armory: &Armory, bestiary: Bestiary) -> Result<Self, Fault> {
        let (text, charges) = match text.trim().strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
            Some((text, charges)) => (text, charges.rsplit(':').next().map(str::trim)),
            None => (text, None),
        };
        let is_uncounted = charges == Some("?");
        let charges = charges
            .filter(|_| !is_uncounted)
            .map(|it| parse::part(NumberPart::Charges, it, 0..=127))
            .transpose()?;
        let words: Vec<&str> = text.split_whitespace().collect();
        let (adjectives, name) =
            words.split_at(words.iter().take_while(|word| Self::is_adjective(word)).count());
        let mut item = Self { charges, is_uncounted, ..Self::named(&name.join(" "), armory, bestiary)? };
        let mut degree = 1;
        for word in adjectives {
            match word.to_ascii_lowercase().as_str() {
                "blessed" => item.blessing = Blessing::Blessed,
                "cursed" => item.blessing = Blessing::Cursed,
                "untested" => item.is_untested = true,
                "a" | "an" | "the" | "uncursed" => {}
                "greased" => item.greased = true,
                "erodeproof" | "rustproof" | "fireproof" | "corrodeproof" | "fixed" => item.erodeproof = true,
                "very" => degree = 2,
                "thoroughly" => degree = 3,
                "rusty" | "burnt" | "cracked" => item.rust = std::mem::replace(&mut degree, 1),
                "corroded" | "rotted" => item.corrosion = std::mem::replace(&mut degree, 1),
                "poisoned" => item.poisoned = true,
                scaled if scaled.ends_with(SCALED) => {
                    let unknown = || parse::unknown(Noun::Item, text, &[]);
                    item.kind =
                        armory.scaled(item.kind, scaled.trim_end_matches(SCALED)).ok_or_else(unknown)?;
                }
                signed if signed.starts_with(['+', '-']) => {
                    item.enchantment = parse::part(NumberPart::Enchantment, signed, ENCHANTMENTS)?
                }
                count => item.count = parse::part(NumberPart::Count, count, 1..=1_000_000)?,
            }
        }
        item.is_untested &= item.blessing == Blessing::Uncursed;
        Ok(item)
    }

    /// Whether `parse` takes the word as one that comes before a name.
    pub fn is_adjective(word: &str) -> bool {
        #[rustfmt::skip]
        const ADJECTIVES: [&str; 21] = [
            "a", "an", "the", "blessed", "uncursed", "cursed", "untested", "greased", "very", "thoroughly", "rusty",
            "burnt", "cracked", "corroded", "rotted", "poisoned", "erodeproof", "rustproof", "fireproof",
            "corrodeproof", "fixed",
        ];
        word.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '+' | '-'))
            || word.ends_with(SCALED)
            || ADJECTIVES.iter().any(|adjective| same_word(adjective, word))
    }

    fn named(name: &str, armory: &Armory, bestiary: Bestiary) -> Result<Self, Fault> {
        let artifact = armory.artifacts.iter().find(|it| is_called(it.name, name));
        let remains = [(" corpse", ItemId::Corpse), (" egg", ItemId::Egg)]
            .into_iter()
            .find_map(|(suffix, id)| Some((bestiary.named(name.strip_suffix(suffix)?)?, id)));
        let listed = |name: &str| armory.types.iter().find(|kind| same_word(kind.name, name));
        let of_material = |name: &str| {
            let (material, rest) = name.split_once(' ')?;
            armory.made_of(listed(rest)?, Material::named(material)?)
        };
        let kind = match (artifact, remains) {
            (Some(artifact), _) => armory.kind_of(artifact),
            (_, Some((_, id))) => armory.get(id),
            _ => spellings(name).into_iter().find_map(|name| listed(name).or_else(|| of_material(name))),
        };
        let names =
            || armory.types.iter().map(|kind| kind.name).chain(armory.artifacts.iter().map(|it| it.name));
        let kind = kind.ok_or_else(|| parse::unknown(Noun::Item, name, &names().collect::<Vec<_>>()))?;
        Ok(Self { artifact, species: remains.map(|(species, _)| species), ..Self::new(kind) })
    }

    pub fn erosion(&self) -> i32 {
        self.rust.max(self.corrosion).into()
    }

    /// Whether its material is open to this.
    pub fn suffers(&self, erosion: Erosion) -> bool {
        let Some(material) = self.kind.material else { return false };
        let is_organic = (Material::Wax..=Material::Wood).contains(&material);
        match erosion {
            Erosion::Rust => material == Material::Iron,
            Erosion::Corrosion => matches!(material, Material::Iron | Material::Copper),
            Erosion::Crack => material == Material::Glass,
            Erosion::Rot => is_organic,
            Erosion::Burn => {
                (is_organic || material == Material::Plastic)
                    && self.kind.property != Some(Property::FireResistance)
            }
        }
    }

    pub fn is(&self, artifact: ArtifactId) -> bool {
        self.artifact.is_some_and(|it| it.id == artifact)
    }

    /// A corpse or egg whose touch turns to stone.
    pub fn petrifies(&self) -> bool {
        self.species.is_some_and(Species::petrifies_on_touch)
    }

    pub fn is_cursed(&self) -> bool {
        self.blessing == Blessing::Cursed
    }

    /// One whose charges are not stated has the middle number for a new attack wand.
    pub fn charges_left(&self) -> u8 {
        self.charges.unwrap_or(6)
    }

    /// Lowest for the one that a player would reach for: charged, and as blessed as can be.
    pub(crate) fn rank_among_namesakes(&self) -> (bool, i32, bool) {
        (self.is_spent(), -self.blessing.sign(), self.is_untested || self.is_uncounted)
    }

    pub fn is_spent(&self) -> bool {
        self.kind.has_charges() && self.charges_left() == 0
    }

    pub fn is_a(&self, kind: WeaponKind) -> bool {
        self.kind.weapon.is_some_and(|weapon| weapon.kind == kind)
    }

    pub fn skill(&self) -> Option<Skill> {
        self.kind.weapon?.skill
    }

    pub fn launches(&self, item: &Self) -> bool {
        self.is_a(WeaponKind::Launcher) && item.is_a(WeaponKind::Ammunition) && self.skill() == item.skill()
    }

    /// Ammunition, darts and shuriken, which a hit may break.
    pub fn is_expendable(&self) -> bool {
        (self.is_a(WeaponKind::Ammunition) || self.is_a(WeaponKind::Missile))
            && !matches!(
                self.kind.id,
                ItemId::Boomerang | ItemId::Luckstone | ItemId::Loadstone | ItemId::Touchstone
            )
    }

    pub fn is_made_for_throwing(&self) -> bool {
        let is_pointed =
            matches!(self.skill(), Some(Skill::Dagger | Skill::Knife | Skill::Spear | Skill::Javelin))
                && !matches!(self.kind.id, ItemId::Athame | ItemId::Scalpel | ItemId::WormTooth);
        is_pointed
            || self.is_a(WeaponKind::Missile)
            || matches!(self.kind.id, ItemId::WarHammer | ItemId::Aklys)
    }

    /// Whether the two would make one stack.
    pub fn stacks_with(&self, other: &Self) -> bool {
        let is_stackable = self.is_expendable()
            || (self.is_made_for_throwing() && !matches!(self.kind.id, ItemId::WarHammer | ItemId::Aklys))
            || matches!(self.kind.class, ItemClass::Coin | ItemClass::Potion | ItemClass::Scroll);
        self.kind.id == other.kind.id
            && is_stackable
            && self.artifact.is_none()
            && *self == Self { count: self.count, letter: self.letter, ..*other }
    }

    /// An intelligent artifact, which mostly resists a curse.
    pub fn has_a_will(&self) -> bool {
        self.artifact.is_some_and(|it| {
            it.is_quest_artifact || matches!(it.id, ArtifactId::Excalibur | ArtifactId::Stormbringer)
        })
    }

    /// What a potion of acid deals when it breaks on someone.
    pub fn acid_roll(&self) -> Roll {
        match self.blessing {
            Blessing::Blessed => Roll::new(1, 4),
            Blessing::Uncursed => Roll::new(1, 8),
            Blessing::Cursed => Roll::new(2, 8),
        }
    }

    pub fn is_two_handed(&self) -> bool {
        self.as_weapon().is_some_and(|weapon| weapon.hands == 2)
    }

    /// Of the whole stack.
    pub fn weight(&self) -> i32 {
        let each = match (self.kind.id, self.species) {
            (ItemId::GoldPiece, _) => return (self.count as i32 + 50) / 100,
            (ItemId::Corpse, Some(species)) => species.weight,
            _ => self.kind.weight,
        };
        i32::from(each) * self.count.min(1000) as i32
    }

    pub fn is_of(&self, material: Material) -> bool {
        self.kind.material == Some(material)
    }

    pub fn is_soft(&self) -> bool {
        self.kind.material.is_some_and(|material| material <= Material::Leather)
    }

    pub fn is_flimsy(&self) -> bool {
        self.is_soft() || self.kind.id == ItemId::RubberHose
    }

    /// Its figures, if it is a weapon or a tool that serves as one.
    pub fn as_weapon(&self) -> Option<&'static Weapon> {
        self.kind.weapon.as_ref().filter(|_| matches!(self.kind.class, ItemClass::Weapon | ItemClass::Tool))
    }

    /// How many of its kind can be worn at once.
    pub fn places_to_wear(&self) -> usize {
        match self.kind.class {
            ItemClass::Ring => 2,
            ItemClass::Armor | ItemClass::Amulet => 1,
            _ => matches!(self.kind.id, ItemId::Blindfold | ItemId::Towel | ItemId::Lenses).into(),
        }
    }

    pub fn is_corpse_of(&self, species: SpeciesId) -> bool {
        self.kind.id == ItemId::Corpse && self.species.is_some_and(|it| it.id == species)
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

    /// With whose corpse or egg it is.
    pub fn wish_name(&self) -> String {
        let Some(species) = self.species else { return self.name().into() };
        format!("{}{} {}", if species.is_were_human() { "human " } else { "" }, species.name, self.name())
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count > 1 {
            write!(f, "{} ", self.count)?;
        }
        f.write_str(match self.blessing {
            Blessing::Blessed => "blessed ",
            Blessing::Uncursed if self.is_untested => "untested ",
            Blessing::Uncursed => "",
            Blessing::Cursed => "cursed ",
        })?;
        if self.greased {
            f.write_str("greased ")?;
        }
        let words = match () {
            _ if self.suffers(Erosion::Rot) => ["burnt", "rotted"],
            _ if self.suffers(Erosion::Crack) => ["cracked", "corroded"],
            _ => ["rusty", "corroded"],
        };
        for (degree, erosion) in [self.rust, self.corrosion].into_iter().zip(words) {
            if degree > 0 {
                write!(f, "{}{erosion} ", ["", "very ", "thoroughly "][usize::from(degree) - 1])?;
            }
        }
        if self.erodeproof {
            f.write_str("erodeproof ")?;
        }
        if self.poisoned {
            f.write_str("poisoned ")?;
        }
        if self.enchantment != 0 || self.as_weapon().is_some() || self.kind.armor.is_some() {
            write!(f, "{:+} ", self.enchantment)?;
        }
        f.write_str(&self.wish_name())?;
        match self.charges {
            Some(charges) => write!(f, " (0:{charges})"),
            None => f.write_str(if self.is_uncounted { " (0:?)" } else { "" }),
        }
    }
}
