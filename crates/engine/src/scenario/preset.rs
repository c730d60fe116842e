//! Plausible heroes: the one that a link's role, race and level stand for, and one for each stage of a game.

use super::{Gear, GearPlace, HeroDraft, PlanDraft, Strength, Wish};
use crate::{
    Version,
    tables::{Property, Race, Rank, Role, Skill, Slot, Start},
    words::vocabulary,
};

vocabulary! {
    /// How far into a game a typical hero is.
    pub enum GameStage { Start, Middle, End }
}

impl HeroDraft {
    /// A hero with the starting kit, who has trained its weapon and gives chase. Attributes and hit points are
    /// left to their defaults. None if the version has no fights, or no such hero. Links are stored, so this must
    /// not change.
    pub fn preset(version: Version, role: Role, race: Race, level: u8) -> Option<Self> {
        let roster = version.roster()?;
        let start = roster.starts(role).find(|start| start.race == race)?;
        let weapon = start.weapon.map(|text| wish(text, version));
        Some(Self {
            role,
            race,
            level,
            skills: vec![training(version, start, weapon.as_ref(), level)?],
            weapon,
            worn: start.worn.iter().map(|text| wish(text, version)).collect(),
            plan: PlanDraft::MELEE,
            ..Self::default()
        })
    }

    /// A typical hero at that stage. A link spells out what this adds to `preset`, so it is free to change.
    pub fn at_stage(version: Version, role: Role, race: Race, stage: GameStage) -> Option<Self> {
        let (outfit, weapon) = match stage {
            GameStage::Start => return Self::preset(version, role, race, 1),
            GameStage::Middle => (&MIDDLE, weapons(role).map(|[weapon, _]| format!("+2 {weapon}"))),
            GameStage::End => (&END, weapons(role).map(|[_, weapon]| format!("blessed +6 {weapon}"))),
        };
        let start = version.roster()?.starts(role).find(|start| start.race == race)?;
        let [strength, dexterity, constitution] =
            [0, 1, 2].map(|it| start.attributes[it].max(outfit.attributes[it]));
        // A monk fights badly in a suit, and a wizard has the best cloak already.
        let suit = (role != Role::Monk).then_some(outfit.suit);
        let cloak = match role {
            Role::Monk => "+2 robe",
            Role::Wizard => "+2 cloak of magic resistance",
            _ => outfit.cloak,
        };
        let wish = |text: &str| wish(text, version);
        let is_shield = |item: &Wish| item.kind.armor.is_some_and(|armor| armor.slot == Slot::Shield);
        let shield = start.worn.iter().map(|text| wish(text)).find(is_shield);
        let worn = suit.into_iter().chain([cloak]).map(wish).chain(shield);
        let weapon = weapon.as_deref().map(wish);
        Some(Self {
            str: Some(Strength(strength)),
            dex: Some(dexterity.into()),
            con: Some(constitution.into()),
            luck: Some(outfit.luck.into()),
            skills: vec![training(version, start, weapon.as_ref(), outfit.level)?],
            weapon,
            worn: worn.chain(outfit.worn.iter().copied().map(wish)).collect(),
            inventory: vec![wish("luckstone")],
            intrinsics: outfit.intrinsics.to_vec(),
            ..Self::preset(version, role, race, outfit.level)?
        })
    }

    /// Those that the game allows the role.
    pub fn races(version: Version, role: Role) -> Vec<Race> {
        version.roster().into_iter().flat_map(|roster| roster.starts(role)).map(|it| it.race).collect()
    }

    /// Where in `worn` there is a shield that goes in the pack, as when a starting kit is given a two-handed weapon.
    pub fn stowed_shield(&self) -> Option<usize> {
        let (weapon, worn) =
            (self.weapon.as_ref().map(Wish::item), self.worn.iter().map(Wish::item).collect());
        match (Gear { weapon, worn, ..Gear::default() }).shield_in_the_way()? {
            GearPlace::Worn(index) => Some(index),
            _ => None,
        }
    }
}

fn wish(text: &str, version: Version) -> Wish {
    Wish::adapted(text, version).expect("a test reads every preset's items")
}

/// The skill for the weapon, trained as far as the level and the role allow.
fn training(version: Version, start: &Start, weapon: Option<&Wish>, level: u8) -> Option<(Skill, Rank)> {
    let roster = version.roster()?;
    let skill = weapon.and_then(|weapon| weapon.kind.weapon?.skill).unwrap_or(Skill::BareHands);
    let trained = match level {
        1 if !start.basic_skills.contains(skill) => Rank::Unskilled,
        ..5 => Rank::Basic,
        5..10 => Rank::Skilled,
        10..14 => Rank::Expert,
        14..18 => Rank::Master,
        18.. => Rank::GrandMaster,
    };
    let cap = roster.role(start.role).skill_cap(skill);
    // A god's gift opens its skill as far as Basic.
    Some((skill, trained.min(cap.unwrap_or(Rank::Basic))))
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
    use crate::words::Word;

    #[test]
    fn every_hero_is_valid_and_better_armored_at_each_stage() {
        for version in Version::ALL.into_iter().filter(|it| it.has_fights()) {
            for start in Role::all().flat_map(|role| version.roster().unwrap().starts(role)) {
                let hero = |stage| HeroDraft::at_stage(version, start.role, start.race, stage).unwrap();
                let ac: Vec<_> = GameStage::all()
                    .map(|stage| hero(stage).check(version).unwrap().character.ac())
                    .collect();
                assert!(ac.is_sorted_by(|earlier, later| earlier > later), "{version} {start:?}: {ac:?}");
            }
        }
    }
}
