//! Reads a hero from what the game shows: its screens, alone or together, and its dumplogs.
//!
//! `text` gathers what is said into `Findings`, and `hero` makes a hero of those, with an account of each guess.
//! `map` reads the fight that a screen shows.
//!
//! ```
//! use farlook_engine::{Version, tables::Role};
//! use farlook_import::{Answers, import};
//!
//! let screen = "Ida the Stripling  St:17 Dx:12 Co:18 In:8 Wi:10 Ch:7 Lawful\n\
//!               Dlvl:1 $:0 HP:9(16) Pw:2(2) AC:6 Xp:1/0";
//! let found = import(screen, Version::V367, &Answers::new())?;
//! assert_eq!((found.hero.role, found.hero.hp), (Role::Valkyrie, Some(9)));
//! assert!(found.questions.iter().any(|question| question.text == "What do you wield?"));
//! # Ok::<(), farlook_import::ImportError>(())
//! ```

mod error;
mod gear_change;
mod held;
mod hero;
mod item;
mod map;
mod outfit;
mod plain;
mod read;
mod report;
mod stated;
mod terminal;
mod text;

use std::borrow::Cow;

use farlook_engine::{
    Version,
    scenario::{Draft, HeroDraft},
};

pub use self::{
    error::{ImportError, LineError},
    gear_change::{Fate, GearChange, Possessed, Possession, spend},
    held::Held,
    hero::{FROM_GEAR, OLD_MESSAGE, OWN_LIST},
    map::{HERO_AT, MapFight, NoMap, STILL_THERE, ShownMap, keep_corrections},
    outfit::{ItemPlace, Outfit},
    plain::{encoding_fault, json_text},
    read::{ATTRIBUTE_FIELDS, Read},
    report::{Answers, Assumption, Fact, Import, Listed, Question, Subject, Topic, Unread},
    stated::Hands,
};

pub const MOST_BYTES: usize = 2 << 20;
/// Many times what an HTML dumplog has. Each takes the parser as long as a line of text.
const MOST_TAGS: usize = 100_000;

/// `usual_version` is assumed if the text could come from it and does not settle the matter.
pub fn import(text: &str, usual_version: Version, answers: &Answers) -> Result<Import, ImportError> {
    Scan::of(text)?.import(usual_version, answers, None)
}

/// The text, without a part that would not be read.
pub fn worth_storing(text: &str) -> Cow<'_, str> {
    match text {
        _ if text.len() > MOST_BYTES => text.into(),
        _ if terminal::is_capture(text) => terminal::played_part(text).into(),
        _ => text::excerpt::unless_markup(text),
    }
}

/// What a text says. Scanning is the slow part, and does not depend on the answers.
pub struct Scan {
    findings: text::Findings,
    /// None if it has none.
    without_stray_lists: Option<text::Findings>,
    caveats: Vec<String>,
    map: map::Source,
}

impl Scan {
    pub fn of(text: &str) -> Result<Self, ImportError> {
        if text.len() > MOST_BYTES {
            return Err(ImportError::TooLarge);
        }
        plain::refuse_utf16(text)?;
        let mut capture = terminal::is_capture(text).then(|| terminal::play(text)).transpose()?;
        let recorded = capture.as_mut().map(map::Source::recorded);
        let excerpt = text::excerpt::unless_markup(capture.as_ref().map_or(text, |it| &it.text));
        let shown = plain::tidy(&excerpt);
        if shown.bytes().filter(|byte| matches!(byte, b'<' | b'&')).count() > MOST_TAGS {
            return Err(ImportError::TooManyTags);
        }
        let map = recorded.unwrap_or_else(|| map::Source::written(text));
        let of_capture = capture.filter(|it| it.is_cut).map(|_| terminal::TOO_LONG.into());
        let caveats = encoding_fault(&shown).map(|it| it.to_string()).into_iter().chain(of_capture);
        let shown = plain::fence_off_losses(shown);
        let findings = text::scan(&shown, &[]);
        let stray = &findings.stray_lists;
        let without_stray_lists = (!stray.is_empty()).then(|| text::scan(&shown, stray));
        Ok(Self { findings, without_stray_lists, caveats: caveats.collect(), map })
    }

    /// The fight on the text's newest map. `base` gives the hero, the version and the level.
    pub fn fight(&self, base: &Draft, answers: &Answers) -> Result<MapFight, NoMap> {
        map::fight(&self.map, &self.findings, base, answers)
    }

    /// The figures and powers in the text are worked out for the equipment of the `known` hero, if there is one.
    pub fn import(
        &self,
        usual_version: Version,
        answers: &Answers,
        known: Option<&HeroDraft>,
    ) -> Result<Import, ImportError> {
        let cautious =
            self.without_stray_lists.as_ref().filter(|_| hero::is_doubted(&self.findings, answers));
        match hero::build(cautious.unwrap_or(&self.findings).clone(), usual_version, answers, known) {
            Ok(mut import) => {
                import.warnings.extend_from_slice(&self.caveats);
                Ok(import)
            }
            Err(error) if self.caveats.is_empty() => Err(error),
            Err(error) => Err(ImportError::Explained(error.into(), self.caveats.clone())),
        }
    }
}

/// The rows of a file in `data`: what stands before the colon, and the list after it.
fn rows(table: &'static str) -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    table.lines().filter_map(|row| row.split_once(": ")).map(|(key, list)| (key, list.split(", ")))
}

/// Whether `word` is in a list that is parted by `|`.
fn is_among(list: &str, word: &str) -> bool {
    list.as_bytes().split(|byte| *byte == b'|').any(|member| member == word.as_bytes())
}
