//! Pasted text is kept with its answers, so that its questions can be asked again.

use farlook_engine::Version;
use farlook_import::{Answers, Import, import};
use farlook_text::{labels::Label, names::capital};
use serde::{Deserialize, Serialize};

use super::{Record, Sheet, tidy_name};

pub const EQUIPMENT: [&str; 5] = ["weapon", "offhand", "worn", "inventory", "quiver"];
/// In the order of `Attribute`.
pub const ATTRIBUTES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];
/// The status lines give all of these, some by their silence.
pub const STATUS: [&str; 7] =
    ["hp", "max_hp", "conditions", "countdowns", "nutrition", "encumbrance", "form"];
/// The field of the fact that gives the AC.
pub const AC: &str = "protection";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paste {
    pub text: String,
    /// The version to assume.
    pub game: String,
    #[serde(default)]
    pub answers: Answers,
}

impl Paste {
    pub fn new(text: String, usual: Version) -> Self {
        Self { text, game: usual.name().into(), answers: Answers::new() }
    }

    pub fn read(&self) -> Result<Reading, String> {
        import(&self.text, self.game.parse().unwrap_or_default(), &self.answers).map(Reading)
    }

    /// A hero with nothing but this in it.
    pub fn record(self) -> Result<Record, String> {
        let reading = self.read()?;
        let sheet = reading.sheet()?;
        let role = capital(&sheet.validate()?.character.role.label());
        let mut record = Record::new(&reading.name().unwrap_or(role), &sheet)?;
        record.xp = reading.0.experience_points;
        record.pastes = vec![self];
        Ok(record)
    }
}

pub struct Reading(pub Import);

impl Reading {
    pub fn name(&self) -> Option<String> {
        self.0.name.as_deref().map(tidy_name).filter(|name| !name.is_empty())
    }

    /// As a link gives it back, so that it can be compared with a saved hero.
    pub fn sheet(&self) -> Result<Sheet, String> {
        let Import { version, depth, gehennom, surroundings, turn, ref hero, .. } = self.0;
        let depth = depth.unwrap_or(hero.validate(version)?.character.level).into();
        let sheet = Sheet { version, depth, gehennom, surroundings, turn, hero: hero.clone() };
        Ok(Sheet { gehennom, ..Sheet::of(&sheet.link()?, version) })
    }

    /// Whether the text itself says it.
    pub fn gives(&self, field: &str) -> bool {
        self.0.facts.iter().any(|fact| fact.field == field)
    }

    pub fn gives_equipment(&self) -> bool {
        EQUIPMENT.iter().any(|field| self.gives(field))
    }

    pub fn gives_status(&self) -> bool {
        self.gives("hp")
    }
}
