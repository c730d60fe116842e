//! Sentences for the side effects of a fight.

use farlook_engine::{
    fight::{Mishap, Notice, Safeguard, Who},
    map::Feature,
    scenario::{Blessing, Item},
    tables::{ItemClass, Slot},
};

use super::FighterNames;
use crate::labels::Label;

/// The sentence for a notice.
pub fn notice(names: &FighterNames, who: Who, what: Notice) -> String {
    let (you, it, rest) = match what {
        Notice::CallsForHelp => ("call", "calls", "for help!"),
        Notice::BlastsMinds => ("send", "sends", "out a psychic blast!"),
        Notice::Revives => ("rise", "rises", "from the dead!"),
        Notice::CannotAttack => ("are", "is", "unable to attack."),
        Notice::IsBeyondArena => ("have", "has", "powers that the arena lacks, so the fight stops here."),
        Notice::Poisoned => ("are", "is", "poisoned!"),
        Notice::Petrified => ("turn", "turns", "to stone!"),
        Notice::Undone => ("fall", "falls", "apart!"),
        Notice::Beheaded => ("are", "is", "beheaded!"),
        Notice::Bisected => ("are", "is", "cut in two!"),
        Notice::BrainEaten => return format!("{} brain is bitten into!", names.whose(who)),
        Notice::Digested => ("are", "is", "digested!"),
        Notice::Dodges => ("leap", "leaps", "out of the way."),
        Notice::Blocks => ("block", "blocks", "it."),
        Notice::KicksClumsily => ("are", "is", "too laden to do any harm."),
        Notice::PassesThrough => return format!("it passes right through {}.", names.the(who)),
        Notice::Seduced => ("are", "is", "seduced."),
        Notice::Vanishes => ("vanish", "vanishes", "for good."),
        Notice::SavedByAmulet => ("are", "is", "saved from death by an amulet!"),
        Notice::BreathesVapor => ("breathe", "breathes", "in the vapor."),
        Notice::RayBounces => return "the ray bounces!".into(),
        Notice::Unaffected => ("are", "is", "not affected."),
        Notice::Resists => ("resist", "resists", "the magic."),
        Notice::Disintegrated => ("are", "is", "disintegrated!"),
        Notice::NothingHappens => return "nothing happens.".into(),
        Notice::CannotLift => ("are", "is", "not strong enough to throw that."),
        Notice::IsBlasted => ("are", "is", "blasted by the artifact."),
        Notice::CannotHandle => ("are", "is", "unable to handle it."),
        Notice::HandsItBack => ("hand", "hands", "it back."),
        Notice::WantsMore => ("keep", "keeps", "the gold, and is still hostile."),
        Notice::SpeedsUp => ("speed", "speeds", "up."),
        Notice::EmptiesHands => ("put", "puts", "your weapon away."),
        Notice::UsesTwoWeapons => ("fight", "fights", "with two weapons."),
        Notice::UsesOneWeapon => ("fight", "fights", "with one weapon."),
        Notice::TakesMirror => ("take", "takes", "the mirror!"),
        Notice::Shrieks => ("shriek", "shrieks", "for all to hear!"),
        Notice::WeaponIsWelded => ("cannot", "cannot", "let go of a cursed weapon."),
        Notice::AimsWildly => ("have", "has", "never used one before, and aims wide."),
        Notice::UsesHorn => ("clear", "clears", "its head with a unicorn horn."),
        Notice::CracksWhip => ("lash", "lashes", "at your weapon with a whip."),
        Notice::CastsAtThinAir => ("cast", "casts", "a spell at an empty square."),
        Notice::WritesInDust => ("write", "writes", "in the dust."),
        Notice::Misspells => ("get", "gets", "a letter wrong."),
        Notice::EscapesTrap => ("step", "steps", "around the trap."),
        Notice::FallsIntoPit => ("fall", "falls", "into the pit!"),
        Notice::StepsIntoBearTrap => ("step", "steps", "into the bear trap!"),
        Notice::ChangesLevel => ("leave", "leaves", "the level, but not alone."),
        Notice::TeleportsAway => ("teleport", "teleports", "to another part of the level."),
        Notice::IsLeftBehind => ("are", "is", "left behind."),
        Notice::Follows => ("follow", "follows", "you."),
        Notice::IsInTheWay => ("are", "is", "in your way."),
        Notice::SwapsPlaces => ("swap", "swaps", "places with you."),
        Notice::Shudders => ("shudder", "shudders", "with the shock, and stay as before."),
        Notice::MergesWithArmor => ("become", "becomes", "one with the dragon armor."),
        Notice::IsRemade => ("are", "is", "made anew, in your own kind."),
        Notice::FallsIntoWater => ("fall", "falls", "into the water!"),
        Notice::ClimbsOut => ("climb", "climbs", "out of the water."),
        Notice::Drowns => ("drown", "drowns", "in the pool."),
        Notice::Ambushes => ("take", "takes", "you by surprise!"),
        Notice::PushesPast => ("change", "changes", "places with the monster in its way."),
        Notice::RipsUpBoulder => ("rip", "rips", "a boulder out of the ground!"),
        Notice::GivesOffGas => ("give", "gives", "off a cloud of poison gas!"),
        Notice::SpinsWeb => ("spin", "spins", "a web."),
        Notice::IsCaughtInWeb => ("blunder", "blunders", "into the web!"),
        Notice::TearsWeb => ("break", "breaks", "through the web."),
        Notice::Collides => ("crash", "crashes", "into whoever stands there!"),
        Notice::FallsIntoLava => ("fall", "falls", "into the lava!"),
        Notice::Starves => ("grow", "grows", "hungrier at the touch."),
    };
    format!("{} {rest}", names.does(who, you, it))
}

/// The sentence for a change to the ground, or None where a notice tells of it.
pub fn alteration(feature: Feature) -> Option<&'static str> {
    Some(match feature {
        Feature::Ice => "the water freezes.",
        Feature::Water => "the ice melts.",
        Feature::Pit => "the water boils away, and leaves a pit.",
        Feature::Bare => "the web is gone.",
        Feature::OpenDoor => "the door opens.",
        Feature::ClosedDoor => "the door closes.",
        Feature::LockedDoor => "the door is locked.",
        Feature::BrokenDoor => "the door is smashed.",
        Feature::Doorway => "a way is broken open.",
        Feature::Corridor => "the rock is dug away.",
        Feature::Web | Feature::Floor => return None,
    })
}

/// The sentence for an item that is destroyed on the floor.
pub fn ruin(item: &Item) -> String {
    let is_paper = matches!(item.kind.class, ItemClass::Scroll | ItemClass::Spellbook);
    format!(
        "the {}{} on the floor {}.",
        item.name(),
        times(item),
        if is_paper { "burns" } else { "shatters" }
    )
}

fn times(item: &Item) -> String {
    if item.count > 1 { format!(" (×{})", item.count) } else { String::new() }
}

/// The sentence for what happens to an item in a pack.
pub fn mishap(names: &FighterNames, who: Who, item: &Item, mishap: Mishap) -> String {
    let (one, many, rest) = match mishap {
        Mishap::Stolen => ("is", "are", " stolen!"),
        Mishap::TakenOff => ("comes", "come", " off."),
        Mishap::Dropped => ("falls", "fall", " to the floor."),
        Mishap::Destroyed => ("is", "are", " destroyed."),
        Mishap::Cursed if item.blessing == Blessing::Blessed => ("loses", "lose", " the blessing."),
        Mishap::Cursed => ("is", "are", " cursed."),
        Mishap::Yanked => ("is", "are", " yanked away!"),
        Mishap::Blanked => ("is", "are", " washed blank."),
        Mishap::Diluted => ("turns", "turn", " to water."),
        Mishap::Rusted => ("rusts", "rust", "."),
        Mishap::Burnt => ("is", "are", " scorched."),
        Mishap::Cracked => ("cracks", "crack", "."),
        Mishap::Corroded => ("corrodes", "corrode", "."),
        Mishap::Rotted => ("rots", "rot", "."),
        Mishap::Disenchanted => ("loses", "lose", " a point of enchantment."),
    };
    let is_pair = item.kind.armor.is_some_and(|armor| matches!(armor.slot, Slot::Gloves | Slot::Boots))
        || item.name().ends_with("es");
    let count = times(item);
    format!("{} {}{count} {}{rest}", names.whose(who), item.name(), if is_pair { many } else { one })
}

/// The sentence for being spared.
pub fn protection(names: &FighterNames, who: Who, protection: Safeguard) -> String {
    let protector = match protection {
        Safeguard::Property(property) => property.label(),
        Safeguard::MagicCancellation => "magic cancellation".into(),
        Safeguard::Helmet => "helmet".into(),
        Safeguard::Slipperiness => "slippery armor".into(),
        Safeguard::Boots => "footwear".into(),
        Safeguard::Artifact(name) => name.into(),
    };
    format!("{} {protector} protects {}.", names.whose(who), if who == Who::Hero { "you" } else { "it" })
}
