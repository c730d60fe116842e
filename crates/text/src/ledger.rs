//! The ledger's events, with their conditions.

use farlook_engine::{
    Version,
    formula::ledger::{Eater, LedgerDeed, NoEffect},
    game::Quirk,
};

use crate::{labels::Label, names::capital};

impl Label for Eater {
    fn special_label(self) -> Option<&'static str> {
        Some(match self {
            Self::Ordinary => "human, elf, dwarf or gnome",
            Self::Orc => "orc",
            Self::Carnivore => "polymorphed into a carnivore",
        })
    }
}

impl Label for LedgerDeed {
    fn special_label(self) -> Option<&'static str> {
        Some(match self {
            Self::Kill => "Kill a monster",
            Self::Tripe => "Eat a tripe ration",
            Self::Sink => "Gain insight from a sink",
            Self::SqueakyBoard => "Repair a squeaky board",
            Self::MinorOracle => "Minor Oracle consultation",
            Self::MajorOracle => "Major Oracle consultation",
            Self::Novel => "Read a novel",
            Self::DisplacedPet => "Displace a pet to its death",
            Self::Disarm => "Disarm a trapped door or box",
            Self::LiveCat => "Open Schroedinger's box: alive",
            Self::DeadCat => "Open Schroedinger's box: dead",
            Self::NewLevel => "Enter a new dungeon level",
            Self::Photograph => "Photograph a monster",
            Self::HealPet => "Heal a pet by spell",
            Self::BagExplosion => "Blow up a bag of holding",
            Self::Vapor => "Breathe gain level's vapor",
            Self::FireTrap => "Put out a fire trap",
            Self::GainLevel => "Gain a level",
            Self::Drain => "Be drained of a level",
            Self::FullHealing => "Quaff blessed full healing",
            Self::Prayer => "Receive prayer's golden glow",
            Self::RestoreAbility => "Quaff restore ability",
            Self::BlessedRestoreAbility => "Quaff blessed restore ability",
        })
    }
}

/// What the deed gives, and when.
pub fn condition(deed: LedgerDeed, version: Version) -> &'static str {
    let rules = version.rules();
    match deed {
        LedgerDeed::Kill => {
            "The award above, from the kill count set there. Each further kill of the species counts on from the \
             last. A pet's kill earns you nothing."
        }
        LedgerDeed::Tripe if rules.has(Quirk::OrcsEnjoyTripe) => {
            "1 point, unless you are an orc or a carnivore that is not humanoid."
        }
        LedgerDeed::Tripe => {
            "1 point, unless you are a carnivore that is not humanoid. A new level waits for the next award."
        }
        LedgerDeed::Sink => "1 point, on one drink in 20.",
        LedgerDeed::SqueakyBoard if deed.skips_level_check(version) => {
            "1 point. A new level waits for the next award."
        }
        LedgerDeed::SqueakyBoard | LedgerDeed::FireTrap => "1 point.",
        LedgerDeed::Vapor => "5 points. A new level waits for the next award.",
        LedgerDeed::MinorOracle => "The first time only: 5 points, or 2 after a major one.",
        LedgerDeed::MajorOracle => {
            "The first time only, paid in full: a tenth of the price (500 + 50 × your level), or a 25th after a minor one."
        }
        LedgerDeed::Novel => "20 points, for the first novel only.",
        LedgerDeed::DisplacedPet => {
            "Its value as a kill, when you swap it into a trap or water. Your god is angered."
        }
        LedgerDeed::Disarm => "8 points.",
        LedgerDeed::LiveCat => "10 points.",
        LedgerDeed::DeadCat | LedgerDeed::BagExplosion => "20 points.",
        LedgerDeed::NewLevel => "Tourists only: the level's difficulty, which is usually its depth.",
        LedgerDeed::Photograph => {
            "Tourists only, once for each species: its value without decay. Not while it is unseen or you hallucinate."
        }
        LedgerDeed::HealPet => "Healers only: the hit points restored.",
        LedgerDeed::GainLevel => {
            "By an uncursed potion, a wraith corpse or a foocubus. You land exactly on the threshold."
        }
        LedgerDeed::Drain => {
            "You end 1 point short of the lost level, so any award brings it back. Fatal at level 1."
        }
        LedgerDeed::FullHealing | LedgerDeed::Prayer if rules.has(Quirk::HealingLowersPeakLevel) => {
            "Gives back one lost level, and lowers by one the level that can be regained."
        }
        LedgerDeed::FullHealing | LedgerDeed::Prayer | LedgerDeed::RestoreAbility => {
            "Gives back one lost level."
        }
        LedgerDeed::BlessedRestoreAbility if rules.has(Quirk::BlessedRestoringIsLimited) => {
            "Gives back three to five lost levels, at random. The ledger counts the three that are certain."
        }
        LedgerDeed::BlessedRestoreAbility => "Gives back every lost level.",
    }
}

/// Why a deed changed nothing.
pub fn refusal(refusal: NoEffect, version: Version) -> String {
    match refusal {
        NoEffect::NotInVersion => format!("Earns nothing in {version}"),
        NoEffect::NoSuchMonster => format!("No such monster in {version}"),
        NoEffect::NeedsRole(role) => format!("Only for a {}", capital(&role.label())),
        NoEffect::EnjoysTripe => "Nothing: you like tripe".into(),
        NoEffect::OnlyTheFirstTime => "Nothing: first time only".into(),
        NoEffect::NoLostLevel => "No lost level to restore".into(),
        NoEffect::AtTopLevel => "Already at level 30".into(),
        NoEffect::Dead => "You are dead".into(),
    }
}
