//! The plausible hero that a link's role, race and level stand for. Links are stored, so this must not change.

use std::collections::BTreeMap;

use super::{ActionDraft, HeroDraft, Item, Scalar};
use crate::{
    Version,
    tables::{Race, Rank, Role, Skill},
    words::Word,
};

impl HeroDraft {
    /// A hero with the starting kit, who has trained its weapon and gives chase. Attributes and hit points are
    /// left to their defaults. None if the version has no fights, or no such hero.
    pub fn preset(version: Version, role: Role, race: Race, level: u8) -> Option<Self> {
        let (armory, roster) = version.outfitter()?;
        let start = roster.starts(role).find(|start| start.race == race)?;
        let weapon = start.weapon.and_then(|text| Item::parse(text, armory, version.bestiary()).ok());
        let skill = weapon.and_then(|weapon| weapon.kind.weapon?.skill).unwrap_or(Skill::BareHands);
        let trained = match level {
            1 if !start.basic_skills.contains(skill) => Rank::Unskilled,
            ..5 => Rank::Basic,
            5..10 => Rank::Skilled,
            10..14 => Rank::Expert,
            14..18 => Rank::Master,
            18.. => Rank::GrandMaster,
        };
        let (_, cap) = roster.role(role).skill_caps.iter().find(|(capped, _)| *capped == skill)?;
        let mut skills = BTreeMap::new();
        skills.insert(skill.word().into(), trained.min(*cap).word().into());
        Some(Self {
            role: Some(role.word().into()),
            race: Some(race.word().into()),
            level: Some(Scalar::of(level)),
            weapon: start.weapon.map(str::to_owned),
            worn: start.worn.iter().map(|item| (*item).into()).collect(),
            skills,
            action: Some(ActionDraft { kind: "melee".into(), ..ActionDraft::default() }),
            tactic: Some("chase".into()),
            ..Self::default()
        })
    }
}
