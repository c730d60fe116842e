//! Pasted text is kept with its answers, so that its questions can be asked again.

use super::HeroError;
use enumset::{EnumSet, enum_set};
use farlook_engine::fault::HeroField;
use farlook_import::Subject;
use std::{cell::RefCell, rc::Rc};

use farlook_engine::{
    Version,
    scenario::{Draft, HeroDraft},
};
use farlook_import::{Answers, Import, Listed, MapFight, NoMap, Scan};
use farlook_text::{labels::Label, names::capital};
use serde::{Deserialize, Serialize};

use super::{Record, Sheet, tidy_name};

pub const EQUIPMENT: EnumSet<HeroField> = enum_set!(
    HeroField::Weapon | HeroField::Offhand | HeroField::Worn | HeroField::Inventory | HeroField::Quiver
);
/// The status lines give all of these, some by their silence.
pub const STATUS: EnumSet<HeroField> = enum_set!(
    HeroField::Hp
        | HeroField::MaxHp
        | HeroField::Conditions
        | HeroField::Countdowns
        | HeroField::Nutrition
        | HeroField::Encumbrance
        | HeroField::Form
);
const MOST_SCANS_KEPT: usize = 64;

/// A text from the game, with the answers to its questions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paste {
    pub text: String,
    /// The version to assume.
    pub game: String,
    #[serde(default)]
    pub answers: Answers,
}

/// One update asks many things of each paste, and a long text takes a while to scan.
fn scan(text: &str) -> Result<Rc<Scan>, HeroError> {
    thread_local! {
        static SCANS: RefCell<Vec<(String, Rc<Scan>)>> = RefCell::default();
    }
    SCANS.with_borrow_mut(|scans| {
        let entry = match scans.iter().position(|(known, _)| known == text) {
            Some(at) => scans.remove(at),
            None => (text.into(), Scan::of(text)?.into()),
        };
        scans.insert(0, entry);
        scans.truncate(MOST_SCANS_KEPT);
        Ok(scans[0].1.clone())
    })
}

impl Paste {
    pub fn new(text: String, usual: Version) -> Self {
        Self { text, game: usual.name().into(), answers: Answers::new() }
    }

    pub fn import(&self) -> Result<Import, HeroError> {
        Ok(scan(&self.text)?.import(self.game.parse().unwrap_or_default(), &self.answers, None)?)
    }

    /// As it reads for a hero who has that equipment.
    pub fn import_for(&self, hero: &HeroDraft) -> Result<Import, HeroError> {
        Ok(scan(&self.text)?.import(self.game.parse().unwrap_or_default(), &self.answers, Some(hero))?)
    }

    /// The fight on its map, for the hero of `base`.
    pub(super) fn fight(&self, base: &Draft, answers: &Answers) -> Result<MapFight, NoMap> {
        scan(&self.text).map_err(|_| NoMap::Absent)?.fight(base, answers)
    }

    pub fn read(&self, index: usize) -> Result<Reading, HeroError> {
        self.import().map(|import| Reading { paste: index, import })
    }

    /// A hero with nothing but this in it.
    pub fn record(self) -> Result<Record, HeroError> {
        let reading = self.read(0)?;
        let sheet = reading.sheet()?;
        let role = capital(&sheet.validate()?.character.role.label());
        let mut record = Record::blank(&reading.name().unwrap_or(role)).with_sheet(&sheet)?;
        record.xp = reading.import.experience_points;
        record.pastes = vec![self];
        Ok(record)
    }
}

/// Of those that can be read.
pub fn readings(pastes: &[Paste]) -> Vec<Reading> {
    pastes.iter().enumerate().flat_map(|(index, paste)| paste.read(index)).collect()
}

/// What one paste says.
pub struct Reading {
    /// Its paste's index.
    pub paste: usize,
    pub import: Import,
}

impl Reading {
    pub fn name(&self) -> Option<String> {
        self.import.name.as_deref().map(tidy_name).filter(|name| !name.is_empty())
    }

    /// As a link gives it back, so that it can be compared with a saved hero.
    pub fn sheet(&self) -> Result<Sheet, HeroError> {
        let Import { version, depth, gehennom, surroundings, turn, ref hero, .. } = self.import;
        let depth = depth.unwrap_or(hero.level).into();
        let sheet = Sheet { version, depth, gehennom, surroundings, turn, hero: hero.clone(), mistake: None };
        Ok(Sheet { gehennom, ..Sheet::of(&sheet.link()?, version) })
    }

    /// Whether the text itself says it.
    pub fn gives(&self, field: impl Into<Subject>) -> bool {
        let field = field.into();
        self.import.facts.iter().any(|fact| fact.field == field)
    }

    /// Whether the text says it, or shows it by its silence.
    pub fn settles(&self, field: Subject) -> bool {
        self.gives(field) || matches!(field, Subject::Hero(it) if STATUS.contains(it) && self.gives_status())
    }

    pub fn gives_equipment(&self) -> bool {
        self.import.inventory != Listed::Nothing
    }

    pub fn gives_whole_pack(&self) -> bool {
        self.import.inventory == Listed::Whole
    }

    pub fn gives_status(&self) -> bool {
        self.gives(HeroField::Hp)
    }
}
