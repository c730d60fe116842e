//! The hero's role, race, gender, alignment, level and form.

use enumset::EnumSet;
use farlook_engine::fault::Fault;
use farlook_engine::fault::HeroField;
use farlook_engine::{
    formula::levels::HERO_LEVELS,
    tables::{Flag, Gender, Role, Roster, Skill, Species, Start},
    words::Word,
};
use farlook_text::names::{capital, list, with_article};

use super::{Builder, gear::Line};
use crate::{
    Topic,
    item::{Catalog, is_japanese},
    text::{Figure, Findings},
};

impl Builder<'_> {
    /// Adds to the findings what follows from it.
    pub(super) fn identify(
        &mut self,
        findings: &mut Findings,
        lines: &[Line],
        catalog: Catalog,
    ) -> Result<(), Fault> {
        let roster = catalog.roster;
        if lines.iter().any(|line| is_japanese(&line.description.noun)) {
            findings.role.get_or_insert(Role::Samurai);
        }
        let role = findings.role.unwrap_or_else(|| self.choose_role(findings, roster));
        let starts: Vec<&Start> = roster.starts(role).collect();
        if findings.role.is_some() {
            findings.race = findings.race.or((starts.len() == 1).then_some(starts[0].race));
            findings.gender = findings.gender.or((role == Role::Valkyrie).then_some(Gender::Female));
        }
        let race = findings.race.unwrap_or_else(|| self.choose_start(findings, &starts).race);
        let hero = &mut self.import.hero;
        (hero.role, hero.race, hero.gender, hero.alignment) =
            (role, race, findings.gender, findings.alignment);
        let character = self.character()?;
        let unsaid = [
            (findings.gender.is_none(), HeroField::Gender, character.gender.word()),
            (findings.alignment.is_none(), HeroField::Alignment, character.alignment.word()),
        ];
        for (_, field, default) in unsaid.into_iter().filter(|(is_unsaid, ..)| *is_unsaid) {
            self.assume(field, format!("The text gives no {}, and {default} is assumed.", field.word()));
        }
        self.set_level(findings);
        self.set_form(findings, catalog);
        Ok(())
    }

    fn choose_role(&mut self, findings: &Findings, roster: &Roster) -> Role {
        let listed: EnumSet<Skill> = findings.skills.iter().map(|(_, skill, _)| *skill).collect();
        let skills_of =
            |role| roster.role(role).skill_caps.iter().map(|(skill, _)| *skill).collect::<EnumSet<_>>();
        // Of all the roles, a Tourist is born with the least.
        let likely = Role::all().find(|role| skills_of(*role) == listed).unwrap_or(Role::Tourist);
        let (name, options) =
            (capital(likely.word()), Role::all().map(|role| capital(role.word())).collect());
        let chosen = self.ask("role", Topic::Character, "What is your role?".into(), options, &name);
        chosen.and_then(|chosen| Role::all().nth(chosen)).unwrap_or_else(|| {
            self.assume_until(
                "role",
                HeroField::Role,
                format!("The text gives no role, and {name} is assumed."),
            );
            likely
        })
    }

    /// The first is the human, who is born with nothing.
    fn choose_start(&mut self, findings: &Findings, starts: &[&'static Start]) -> &'static Start {
        let races: Vec<String> = starts.iter().map(|start| start.race.word().into()).collect();
        let fits = |start: &&Start| findings.alignment.is_none_or(|it| start.alignments.contains(it));
        let likely = starts.iter().copied().find(fits).unwrap_or(starts[0]);
        if starts.len() == 1 {
            return likely;
        }
        let text =
            format!("The race could be {}, and {} is assumed.", list(&races, "or"), likely.race.word());
        let chosen =
            self.ask("race", Topic::Character, "What is your race?".into(), races, likely.race.word());
        chosen.map(|chosen| starts[chosen]).unwrap_or_else(|| {
            self.assume_until("race", HeroField::Race, text);
            likely
        })
    }

    fn set_level(&mut self, findings: &Findings) {
        let stated = findings
            .get(Figure::Level)
            .filter(|it| u8::try_from(*it).is_ok_and(|it| HERO_LEVELS.contains(&it)));
        let level = stated.or(findings.get(Figure::LeastLevel)).unwrap_or(1);
        self.import.hero.level = level as u8;
        if stated.is_none() {
            self.assume(
                HeroField::Level,
                format!("The text gives no experience level from 1 to 30, and {level} is assumed."),
            );
        }
    }

    /// A title that has been cut gives only the start of a name, and the hit dice tell such monsters apart.
    fn choose_form(
        &mut self,
        name: &str,
        hit_dice: Option<i32>,
        catalog: Catalog,
    ) -> Option<&'static Species> {
        let has_dice = |it: &&Species| hit_dice == Some(it.base_level.into());
        let whole = catalog.species(name);
        let fitting: Vec<_> = catalog.species_starting(name).filter(has_dice).collect();
        if whole.is_some_and(|it| has_dice(&it)) || fitting.len() < 2 {
            return whole.filter(has_dice).or(fitting.first().copied()).or(whole);
        }
        let likely = fitting.iter().copied().min_by_key(|it| (it.resistances.len(), -it.ac))?;
        let options = fitting.iter().map(|it| it.name.into()).collect();
        let chosen =
            self.ask("form", Topic::Character, "What are you polymorphed into?".into(), options, likely.name);
        if chosen.is_none() {
            let text = format!("The title is cut short, and is taken as {}.", with_article(likely.name));
            self.assume_until("form", HeroField::Form, text);
        }
        Some(chosen.map_or(likely, |chosen| fitting[chosen]))
    }

    fn set_form(&mut self, findings: &mut Findings, catalog: Catalog) {
        let hit_dice = findings.get(Figure::HitDice);
        let form = findings.form.as_deref().and_then(|name| self.choose_form(name, hit_dice, catalog));
        // UnNetHack's Inmate is a rank as well as a monster.
        let may_be_rank = hit_dice.is_none() && self.import.version.variant().is_some();
        let form = form.filter(|it| !(may_be_rank && it.has(Flag::NoPolymorphInto)));
        let Some((form, name)) = form.zip(findings.form.as_ref()) else {
            if hit_dice.is_some() {
                let text = "You are polymorphed into something that the text does not name, so your own form is used.";
                self.assume(HeroField::Form, text.into());
            }
            findings.form.iter().for_each(|title| findings.foreign.note_of_hero(title));
            return;
        };
        self.import.read.form =
            Some(form.gendered_names.into_iter().flatten().find(|it| *it == name).unwrap_or(&form.name));
        self.import.hero.form = Some(form);
        let text =
            format!("You are {}, and your own body is given the same hit points.", with_article(form.name));
        self.assume(HeroField::Form, text);
    }
}
