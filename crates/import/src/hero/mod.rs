//! Making a hero of what was read. Whatever is not known is taken the cautious way, and said.

mod character;
mod countdowns;
mod figures;
mod gear;
mod outdated;
mod piety;
mod powers;
mod setting;
mod stray_list;
mod training;
mod unknowns;
mod variant;

use farlook_engine::fault::Fault;
use farlook_engine::tables::ItemClass;
use farlook_engine::{
    Version,
    scenario::{Character, HeroDraft, PlanDraft},
    words::same_word,
};

pub use self::{
    outdated::OLD_MESSAGE,
    powers::FROM_GEAR,
    stray_list::{OWN_LIST, is_doubted},
};
use crate::{
    Answers, Assumption, Import, ImportError, ItemPlace, Listed, Question, Subject, Topic,
    item::Catalog,
    text::{Findings, GAMES_WITH_FIGHTS},
};

/// The import so far.
struct Builder<'a> {
    answers: &'a Answers,
    import: Import,
    /// Those that the text may also be from, until the player says.
    other_versions: Vec<Version>,
}

pub fn build(
    mut findings: Findings,
    usual_version: Version,
    answers: &Answers,
    known: Option<&HeroDraft>,
) -> Result<Import, ImportError> {
    let mut lines = gear::lines(std::mem::take(&mut findings.entries));
    let understood = setting::understood(&lines);
    if !findings.describes_someone()
        && findings.left_out_line.is_none()
        && understood == [0; GAMES_WITH_FIGHTS.len()]
        && (findings.listed != Listed::Whole || !lines.is_empty())
    {
        return Err(no_hero(&findings));
    }
    // A variant may give its own role a rank that is another's in NetHack.
    if findings.has_several_heroes && findings.foreign.sign().is_none() {
        return Err(ImportError::SeveralHeroes);
    }
    let mut builder = Builder {
        answers,
        import: Import { name: findings.name.clone(), ..Import::default() },
        other_versions: Vec::new(),
    };
    builder.import.version = builder.choose_version(&findings, understood, usual_version);
    let catalog = Catalog::of(builder.import.version).ok_or_else(|| no_hero(&findings))?;
    builder.import.hero.plan = PlanDraft::MELEE;
    builder.identify(&mut findings, &lines, catalog)?;
    builder.place(&findings);
    builder.ask_whose_list(&findings);
    builder.follow_gear_news(&mut findings, &mut lines, catalog);
    builder.equip(&findings, &lines, catalog);
    known.inspect(|known| builder.equip_as(known, &findings));
    builder.fit_attributes(&findings)?;
    // In a variant, a skill can count towards AC.
    builder.set_skills(&findings, catalog)?;
    builder.fit_ac(&findings)?;
    builder.set_health(&findings)?;
    builder.set_states(&findings)?;
    builder.set_countdowns(&findings)?;
    builder.set_intrinsics(&findings, &lines, catalog)?;
    builder.fit_cancellation(&findings)?;
    builder.fit_bonuses(&findings)?;
    builder.fit_luck(&findings)?;
    builder.set_piety(&findings)?;
    builder.set_spells(&findings, catalog);
    setting::foreign_item(&lines).inspect(|item| findings.foreign.note(item));
    builder.warn_of_variant(&findings, usual_version);
    builder.warn_of_the_text(&findings, &lines);
    builder.character()?;

    let mut import = builder.import;
    import.questions.sort_by_key(|question| question.topic);
    import.read.findings = findings;
    import.facts = import.read.facts();
    Ok(import)
}

fn no_hero(findings: &Findings) -> ImportError {
    ImportError::NoHero { other_menu: findings.other_menu.clone(), was_cut: findings.is_too_long }
}

impl Builder<'_> {
    /// The hero so far, as the engine sees it.
    fn character(&self) -> Result<Character, Fault> {
        Ok(self.import.hero.check(self.import.version)?.character)
    }

    fn has_inventory(&self) -> bool {
        self.import.inventory.covers(ItemClass::Armor)
            || self.import.held.iter().any(|it| it.place == ItemPlace::Worn)
    }

    fn assume(&mut self, field: impl Into<Subject>, text: String) {
        self.import.assumed.push(Assumption { text, field: field.into(), question: None });
    }

    /// What holds until the question with this id is answered.
    fn assume_until(&mut self, id: &str, field: impl Into<Subject>, text: String) {
        self.import.assumed.push(Assumption { text, field: field.into(), question: Some(id.into()) });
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
            otherwise: None,
            answer,
        });
        chosen
    }

    fn ask_whether(&mut self, id: &str, topic: Topic, text: String) -> Option<bool> {
        self.ask(id, topic, text, vec!["yes".into(), "no".into()], "no").map(|chosen| chosen == 0)
    }
}
