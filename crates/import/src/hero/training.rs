//! The hero's skills and spells.

use farlook_engine::fault::Fault;
use farlook_engine::fault::HeroField;
use farlook_engine::{
    scenario::{Character, spell},
    tables::{Rank, Skill},
    words::{Word, quote},
};
use farlook_text::labels::Label;

use super::Builder;
use crate::{
    Topic,
    item::Catalog,
    text::{Findings, endings},
};

const MOST_SPELLS: usize = 26;

impl Builder<'_> {
    pub(super) fn set_skills(&mut self, findings: &Findings, catalog: Catalog) -> Result<(), Fault> {
        let character = self.character()?;
        let start = catalog.roster.starts(character.role).find(|start| start.race == character.race);
        let from_start = start.map(|start| start.basic_skills).unwrap_or_default();
        let in_use = skills_in_use(&character);
        for skill in Skill::all() {
            let stated = findings.skills.iter().find(|(_, known, _)| *known == skill).map(|(.., rank)| *rank);
            let mut rank =
                stated.unwrap_or(if from_start.contains(skill) { Rank::Basic } else { Rank::Unskilled });
            if stated.is_none() && !findings.lists_skills && in_use.contains(&skill) {
                rank = self.ask_rank(skill, rank, &character);
            }
            if rank > Rank::Unskilled {
                self.import.hero.set_skill(skill, rank);
            }
        }
        if !findings.lists_skills {
            self.assume(
                HeroField::Skills,
                "The text has no #enhance list, so other skills are a new character's.".into(),
            );
        }
        Ok(())
    }

    fn ask_rank(&mut self, skill: Skill, least: Rank, character: &Character) -> Rank {
        // A god's gift opens its skill as far as Basic.
        let cap = character.table().skill_cap(skill).unwrap_or(Rank::Basic);
        let options = Rank::all().filter(|rank| *rank <= cap).map(Label::label).collect();
        let (id, name) = (format!("skill-{}", skill.word()), skill.label());
        let chosen =
            self.ask(&id, Topic::Figure, format!("What is your skill with {name}?"), options, &least.label());
        chosen.and_then(|chosen| Rank::all().nth(chosen)).unwrap_or_else(|| {
            self.assume_until(
                &id,
                HeroField::Skills,
                format!("Your skill with {name} is taken as {}.", least.label()),
            );
            least
        })
    }

    pub(super) fn set_spells(&mut self, findings: &Findings, catalog: Catalog) {
        let names =
            || catalog.armory.types.iter().filter(|kind| kind.spell.is_some()).map(|book| book.spell_name());
        let mut known = Vec::new();
        for (row, is_remembered) in &findings.spells {
            match endings(row).find_map(|ending| names().find(|name| *name == ending)) {
                None => self.warn(format!(
                    "NetHack {} has no spell {}, so it is left out.",
                    self.import.version,
                    quote(row)
                )),
                Some(name) if known.contains(&name) => {}
                Some(name) if !is_remembered => {
                    self.assume(HeroField::Spells, format!("You have forgotten {name}, so it is left out."))
                }
                Some(name) if known.len() == MOST_SPELLS => {
                    self.warn(format!("A hero has at most {MOST_SPELLS} spells, so {name} is left out."))
                }
                Some(name) => known.push(name),
            }
        }
        self.import.hero.spells = known.iter().flat_map(|name| spell(name, self.import.version)).collect();
        self.import.read.spells = known;
        if !findings.lists_spells {
            self.assume(HeroField::Spells, "The text lists no spells, so none are known.".into());
        }
    }
}

fn skills_in_use(character: &Character) -> Vec<Skill> {
    let gear = &character.gear;
    let first = gear.weapon.map_or(Some(Skill::BareHands), |weapon| weapon.skill());
    let second = gear.offhand.into_iter().flat_map(|weapon| [weapon.skill(), Some(Skill::TwoWeapon)]);
    second.chain([first]).flatten().collect()
}
