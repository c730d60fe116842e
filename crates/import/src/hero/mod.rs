//! Making a hero of what was read. Whatever is not known is taken the cautious way, and said.

mod character;
mod countdowns;
mod figures;
mod gear;
mod piety;
mod powers;
mod setting;
mod training;
mod unknowns;

use farlook_engine::{
    Version,
    scenario::{Character, HeroDraft, PlanDraft},
    words::same_word,
};
use farlook_text::fault::hero_message;

pub use self::{gear::MOST_IN_THE_PACK, powers::FROM_GEAR};
use crate::{Answers, Assumption, Import, Listed, Question, Topic, item::Catalog, text::Sheet};

const NO_HERO: &str =
    "There is no hero in this text. Give the status lines, the inventory, Ctrl-X or a dumplog.";
const SEVERAL_HEROES: &str = "This text is about more than one hero. Give one at a time.";

/// The import so far.
struct Builder<'a> {
    answers: &'a Answers,
    import: Import,
}

pub fn build(
    mut sheet: Sheet,
    usual_version: Version,
    answers: &Answers,
    known: Option<&HeroDraft>,
) -> Result<Import, String> {
    let lines = gear::lines(std::mem::take(&mut sheet.entries));
    let understood = setting::understood(&lines);
    if !sheet.describes_someone()
        && understood == [0; 3]
        && (sheet.listed != Listed::Whole || !lines.is_empty())
    {
        let hint = sheet.other_menu.as_deref().map(setting::not_the_inventory);
        let hints = hint.into_iter().chain(sheet.is_too_long.then(|| setting::TOO_LONG.into()));
        return Err(hints.fold(NO_HERO.into(), |fault, hint| format!("{fault} {hint}")));
    }
    // A variant may give its own role a rank that is another's in NetHack.
    if sheet.has_several_heroes && sheet.variant.is_none() {
        return Err(SEVERAL_HEROES.into());
    }
    let mut builder = Builder { answers, import: Import { name: sheet.name.clone(), ..Import::default() } };
    builder.import.version = builder.choose_version(&sheet, understood, usual_version);
    let catalog = Catalog::of(builder.import.version).ok_or(NO_HERO)?;
    builder.import.hero.plan = PlanDraft::MELEE;
    builder.identify(&mut sheet, &lines, catalog)?;
    builder.place(&sheet);
    builder.equip(&sheet, &lines, catalog);
    known.inspect(|known| builder.equip_as(known, &sheet));
    builder.fit_attributes(&sheet)?;
    builder.fit_ac(&sheet)?;
    builder.set_health(&sheet)?;
    builder.set_states(&sheet)?;
    builder.set_countdowns(&sheet)?;
    builder.set_intrinsics(&sheet)?;
    builder.fit_cancellation(&sheet)?;
    builder.fit_bonuses(&sheet)?;
    builder.fit_luck(&sheet)?;
    builder.set_piety(&sheet)?;
    builder.set_skills(&sheet, catalog)?;
    builder.set_spells(&sheet, catalog);
    sheet.variant = sheet.variant.or_else(|| setting::foreign_item(&lines));
    builder.warn_of_the_text(&sheet, &lines);
    builder.character()?;

    let mut import = builder.import;
    import.questions.sort_by_key(|question| question.topic);
    import.read.sheet = sheet;
    import.facts = import.read.facts();
    Ok(import)
}

impl Builder<'_> {
    /// The hero so far, as the engine sees it.
    fn character(&self) -> Result<Character, String> {
        Ok(self.import.hero.check(self.import.version).map_err(hero_message)?.character)
    }

    fn has_inventory(&self) -> bool {
        self.import.inventory.covers("Armor") || self.import.held.iter().any(|it| it.place == "worn")
    }

    fn assume(&mut self, field: &'static str, text: String) {
        self.import.assumed.push(Assumption { text, field, question: None });
    }

    /// What holds until the question with this id is answered.
    fn assume_until(&mut self, id: &str, field: &'static str, text: String) {
        self.import.assumed.push(Assumption { text, field, question: Some(id.into()) });
    }

    fn warn(&mut self, text: String) {
        self.import.warnings.push(text);
    }

    /// Returns the index of the option that has been chosen.
    fn ask(
        &mut self,
        id: &str,
        topic: Topic,
        text: String,
        options: Vec<String>,
        assumed: &str,
    ) -> Option<usize> {
        let chosen = self
            .answers
            .get(id)
            .and_then(|answer| options.iter().position(|it| same_word(it, answer.trim())));
        let answer = chosen.map(|index| options[index].clone());
        self.import.questions.push(Question {
            id: id.into(),
            topic,
            text,
            options,
            assumed: assumed.into(),
            answer,
        });
        chosen
    }

    fn ask_whether(&mut self, id: &str, topic: Topic, text: String) -> Option<bool> {
        self.ask(id, topic, text, vec!["yes".into(), "no".into()], "no").map(|chosen| chosen == 0)
    }
}
