//! Plausible heroes: the one that a link's role, race and level stand for, and one for each stage of a game.

use std::collections::BTreeMap;

use super::{ActionDraft, Gear, HeroDraft, Item, Place, Scalar, Strength};
use crate::{
    Version,
    tables::{Property, Race, Rank, Role, Skill, Start},
    words::{Word, vocabulary},
};

vocabulary! {
    pub enum Stage { Start, Middle, End }
}

impl HeroDraft {
    /// A hero with the starting kit, who has trained its weapon and gives chase. Attributes and hit points are
    /// left to their defaults. None if the version has no fights, or no such hero. Links are stored, so this must
    /// not change.
    pub fn preset(version: Version, role: Role, race: Race, level: u8) -> Option<Self> {
        let (_, roster) = version.outfitter()?;
        let start = roster.starts(role).find(|start| start.race == race)?;
        Some(Self {
            role: Some(role.word().into()),
            race: Some(race.word().into()),
            level: Some(Scalar::of(level)),
            weapon: start.weapon.map(str::to_owned),
            worn: start.worn.iter().map(|item| (*item).into()).collect(),
            skills: training(version, start, start.weapon, level)?,
            action: Some(ActionDraft { kind: "melee".into(), ..ActionDraft::default() }),
            tactic: Some("chase".into()),
            ..Self::default()
        })
    }

    /// A typical hero at that stage. A link spells out what this adds to `preset`, so it is free to change.
    pub fn at_stage(version: Version, role: Role, race: Race, stage: Stage) -> Option<Self> {
        let (outfit, weapon) = match stage {
            Stage::Start => return Self::preset(version, role, race, 1),
            Stage::Middle => (&MIDDLE, weapons(role).map(|[weapon, _]| format!("+2 {weapon}"))),
            Stage::End => (&END, weapons(role).map(|[_, weapon]| format!("blessed +6 {weapon}"))),
        };
        let start = version.outfitter()?.1.starts(role).find(|start| start.race == race)?;
        let [strength, dexterity, constitution] =
            [0, 1, 2].map(|it| start.attributes[it].max(outfit.attributes[it]));
        // A monk fights badly in a suit, and a wizard has the best cloak already.
        let suit = (role != Role::Monk).then_some(outfit.suit);
        let cloak = match role {
            Role::Monk => "+2 robe",
            Role::Wizard => "+2 cloak of magic resistance",
            _ => outfit.cloak,
        };
        let shield = start.worn.iter().copied().find(|item| item.ends_with("shield"));
        let worn = suit.into_iter().chain([cloak]).chain(shield).chain(outfit.worn.iter().copied());
        Some(Self {
            str: Some(Scalar::of(Strength(strength))),
            dex: Some(Scalar::of(dexterity)),
            con: Some(Scalar::of(constitution)),
            luck: Some(Scalar::of(outfit.luck)),
            skills: training(version, start, weapon.as_deref(), outfit.level)?,
            weapon,
            worn: worn.map(str::to_owned).collect(),
            inventory: vec!["luckstone".into()],
            intrinsics: outfit.intrinsics.iter().map(|property| property.word().into()).collect(),
            ..Self::preset(version, role, race, outfit.level)?
        })
    }

    /// Where in `worn` there is a shield that goes in the pack, as when a starting kit is given a two-handed weapon.
    pub fn stowed_shield(&self, version: Version) -> Option<usize> {
        let (armory, _) = version.outfitter()?;
        let item = |text: &String| Item::parse(text, armory, version.bestiary()).ok();
        let mut gear = Gear { weapon: Some(item(self.weapon.as_ref()?)?), ..Gear::default() };
        gear.worn.extend(self.worn.iter().map_while(item));
        match gear.shield_in_the_way()? {
            Place::Worn(index) => Some(index),
            _ => None,
        }
    }
}

/// The skill for the weapon, trained as far as the level and the role allow.
fn training(
    version: Version,
    start: &Start,
    weapon: Option<&str>,
    level: u8,
) -> Option<BTreeMap<String, String>> {
    let (armory, roster) = version.outfitter()?;
    let weapon = weapon.and_then(|text| Item::parse(text, armory, version.bestiary()).ok());
    let skill = weapon.and_then(|weapon| weapon.kind.weapon?.skill).unwrap_or(Skill::BareHands);
    let trained = match level {
        1 if !start.basic_skills.contains(skill) => Rank::Unskilled,
        ..5 => Rank::Basic,
        5..10 => Rank::Skilled,
        10..14 => Rank::Expert,
        14..18 => Rank::Master,
        18.. => Rank::GrandMaster,
    };
    let cap = roster.role(start.role).skill_caps.iter().find(|(capped, _)| *capped == skill);
    // A god's gift opens its skill as far as Basic.
    let rank = trained.min(cap.map_or(Rank::Basic, |(_, cap)| *cap));
    let mut skills = BTreeMap::new();
    skills.insert(skill.word().into(), rank.word().into());
    Some(skills)
}

struct Outfit {
    level: u8,
    /// The least Strength, Dexterity and Constitution, which every race can reach.
    attributes: [u8; 3],
    luck: i8,
    suit: &'static str,
    cloak: &'static str,
    worn: &'static [&'static str],
    intrinsics: &'static [Property],
}

const MIDDLE: Outfit = Outfit {
    level: 11,
    attributes: [16, 14, 15],
    luck: 2,
    suit: "dwarvish mithril-coat",
    cloak: "dwarvish cloak",
    worn: &["+1 orcish helm", "+1 leather gloves", "+1 iron shoes"],
    intrinsics: &[Property::PoisonResistance, Property::SleepResistance],
};

const END: Outfit = Outfit {
    level: 20,
    attributes: [18, 18, 16],
    luck: 10,
    suit: "+4 gray dragon scale mail",
    cloak: "+3 cloak of protection",
    worn: &[
        "+3 helm of telepathy",
        "+3 gauntlets of power",
        "+3 speed boots",
        "amulet of reflection",
        "ring of free action",
    ],
    intrinsics: &[
        Property::FireResistance,
        Property::ColdResistance,
        Property::SleepResistance,
        Property::DisintegrationResistance,
        Property::ShockResistance,
        Property::PoisonResistance,
        Property::SeeInvisible,
    ],
};

/// In the middle of a game, and at its end.
fn weapons(role: Role) -> Option<[&'static str; 2]> {
    Some(match role {
        Role::Archeologist => ["dwarvish mattock", "Grayswandir"],
        Role::Barbarian => ["Cleaver"; 2],
        Role::Caveman => ["aklys", "Sceptre of Might"],
        Role::Healer => ["unicorn horn", "Staff of Aesculapius"],
        Role::Knight | Role::Valkyrie => ["Excalibur"; 2],
        Role::Monk => return None,
        Role::Priest => ["mace", "Mjollnir"],
        Role::Ranger => ["elven dagger", "Magicbane"],
        Role::Rogue => ["dwarvish short sword", "Frost Brand"],
        Role::Samurai => ["katana", "Snickersnee"],
        Role::Tourist => ["elven short sword", "Grayswandir"],
        Role::Wizard => ["Magicbane"; 2],
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hero_is_valid_and_better_armored_at_each_stage() {
        for version in [Version::V343, Version::V367, Version::V500] {
            for start in Role::all().flat_map(|role| version.outfitter().unwrap().1.starts(role)) {
                let hero = |stage| HeroDraft::at_stage(version, start.role, start.race, stage).unwrap();
                let ac: Vec<_> =
                    Stage::all().map(|stage| hero(stage).validate(version).unwrap().character.ac()).collect();
                assert!(ac.is_sorted_by(|earlier, later| earlier > later), "{version} {start:?}: {ac:?}");
            }
        }
    }
}
