//! What a hero's pastes say together: each thing from the latest paste that gives it.

use enumset::{EnumSet, enum_set};
use farlook_engine::fault::HeroField;
use farlook_engine::fault::ScenarioField;
use farlook_engine::tables::ItemClass;
use farlook_engine::words::Word;
use farlook_import::ItemPlace;
use farlook_import::Subject;
use farlook_import::{Assumption, Fact, OWN_LIST, Question, Topic, Unread};

use super::{
    Paste, Sheet, pack,
    paste::{EQUIPMENT, Reading, readings},
};

const LISTS: EnumSet<HeroField> = enum_set!(
    HeroField::Worn
        | HeroField::Inventory
        | HeroField::Spells
        | HeroField::Intrinsics
        | HeroField::LostIntrinsics
        | HeroField::Conditions
);

/// A number beside a question or a line is its paste's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    pub facts: Vec<Fact>,
    /// Each with the value that it gave its field.
    assumed: Vec<(Assumption, Vec<String>)>,
    pub unread: Vec<(usize, Unread)>,
    pub questions: Vec<(usize, Question)>,
    pub warnings: Vec<String>,
    /// The AC that the game showed, unless armor has been pasted since.
    pub ac: Option<i32>,
}

impl Account {
    pub fn of(pastes: &[Paste]) -> Self {
        let readings = readings(pastes);
        let lines = pack::lines(&readings);
        let latest =
            |test: &dyn Fn(&Reading) -> bool| readings.iter().rev().find(|it| test(it)).map(|it| it.paste);
        let first = readings.first().map(|it| it.paste);
        let wielded =
            lines.iter().rev().find(|line| line.held.place == ItemPlace::Weapon).map(|line| line.paste);
        let for_the_hand =
            latest(&|it| it.import.inventory.covers(ItemClass::Weapon) || it.import.read.hands().is_some());
        let for_the_hand = wielded.or(for_the_hand).or(first);
        let for_the_pack = latest(&Reading::gives_whole_pack).or(latest(&Reading::gives_equipment)).or(first);
        let source = |field: Subject| {
            let giving = || latest(&|it| it.settles(field)).or(first);
            match field {
                Subject::Hero(HeroField::Weapon | HeroField::Offhand) => for_the_hand,
                Subject::Hero(it) if EQUIPMENT.contains(it) => for_the_pack,
                Subject::Hero(HeroField::Skills) => {
                    latest(&|it| it.import.read.lists_skills()).or_else(giving)
                }
                Subject::Hero(HeroField::Intrinsics) => {
                    latest(&|it| it.import.read.lists_powers()).or_else(giving)
                }
                Subject::Scenario(ScenarioField::Gehennom) => {
                    latest(&|it| it.gives(ScenarioField::Depth)).or(first)
                }
                _ => giving(),
            }
        };
        let mut account = Self::default();
        for reading in &readings {
            let (index, import) = (reading.paste, &reading.import);
            let is_source = |field| source(field) == Some(index);
            // None if the question is about no item.
            let is_line_standing = |id: &str| {
                let held = import.held.iter().find(|held| held.is_asked_about_by(id))?;
                Some(lines.iter().any(|line| line.paste == index && line.held == *held))
            };
            let is_asked = |question: &&Question| {
                is_line_standing(&question.id).unwrap_or_else(|| match question.topic {
                    _ if question.id == OWN_LIST => index + 1 == pastes.len(),
                    Topic::Version => is_source(Subject::Version),
                    Topic::Character => {
                        is_source(HeroField::from_word(&question.id).unwrap_or(HeroField::Weapon).into())
                    }
                    Topic::Place | Topic::Map => is_source(ScenarioField::Depth.into()),
                    Topic::Prayer => is_source(HeroField::Hp.into()),
                    Topic::Intrinsic => is_source(HeroField::Intrinsics.into()),
                    Topic::Figure => {
                        let is_told =
                            |it: &Reading| it.import.read.skills().any(|it| question.id.ends_with(it.word()));
                        is_source(HeroField::Weapon.into()) && !readings.iter().any(is_told)
                    }
                    Topic::Equipment | Topic::Pack => is_source(HeroField::Weapon.into()),
                })
            };
            account.facts.extend(import.facts.iter().filter(|it| is_source(it.field)).cloned());
            let sheet = reading.sheet().ok();
            let value = |field| sheet.as_ref().map(|it| it.entries(field)).unwrap_or_default();
            let holds = |it: &&Assumption| {
                it.question.as_deref().and_then(is_line_standing).unwrap_or(is_source(it.field))
            };
            account
                .assumed
                .extend(import.assumed.iter().filter(holds).map(|it| (it.clone(), value(it.field))));
            account.questions.extend(import.questions.iter().filter(is_asked).map(|it| (index, it.clone())));
            let unread = import.unread.iter().filter(|it| is_line_standing(&it.id) == Some(true));
            account.unread.extend(unread.map(|it| (index, it.clone())));
            let when = if index + 1 < pastes.len() { "In an earlier paste: " } else { "" };
            account.warnings.extend(import.warnings.iter().map(|text| format!("{when}{text}")));
            if reading.gives(HeroField::Protection) {
                account.ac = import.hero.check(import.version).ok().map(|hero| hero.character.ac());
            } else if import.held.iter().any(|held| held.place == ItemPlace::Worn)
                || reading.gives_whole_pack()
            {
                account.ac = None;
            }
        }
        account.questions.sort_by_key(|(_, question)| question.topic);
        account
    }

    /// Those that still hold for `sheet`, and that no question states already.
    pub fn assumed(&self, sheet: &Sheet) -> Vec<Assumption> {
        let is_asked =
            |id: &String| self.questions.iter().any(|(_, it)| it.id == *id && it.topic != Topic::Pack);
        // One change to a list leaves the rest of it as it was assumed.
        let holds = |field: Subject, value: &Vec<String>| match field {
            Subject::Hero(HeroField::Skills) => true,
            Subject::Hero(it) if LISTS.contains(it) && !value.is_empty() => true,
            _ => sheet.entries(field) == *value,
        };
        let open = self
            .assumed
            .iter()
            .filter(|(it, value)| holds(it.field, value) && !it.question.as_ref().is_some_and(is_asked));
        open.map(|(it, _)| it.clone()).collect()
    }
}
