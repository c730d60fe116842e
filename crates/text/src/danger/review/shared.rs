//! Findings that are the same in several variants.

use farlook_engine::tables::{AttackKind::*, Damage, Property::*, SpeciesId};

use super::notes::*;
use crate::danger::Severity::*;

/// NetHack's dangers that were read in all four, and hold wherever a review does not amend them.
#[rustfmt::skip]
pub const HOLDS: &[&str] = &[
    // Blows.
    "heavy blows", "poison", "stoning", "sliming", "fatal illness", "brain eating", "a touch of death", "starvation",
    "paralysis", "sleep", "level drain", "lycanthropy", "fire", "cold", "shocks", "acid", "theft", "artifact theft",
    "intrinsic theft", "blinding", "stunning", "confusion", "slowing", "energy drain", "leg wounds", "teleportation",
    "polymorph", "its grip", "drowning", "engulfing",
    // Passive attacks.
    "passive paralysis", "bare-skin contact", "passive acid", "passive cold", "passive fire", "passive shock",
    "passive magic missiles", "passive stunning", "damage to your weapon",
    // From a distance.
    "every dragon's breath", "disintegration breath", "sleep breath", "poison breath", "fire breath", "cold breath",
    "lightning breath", "acid breath", "magic missile breath", "a stoning gaze", "a fiery gaze", "a confusing gaze",
    "blinding radiance", "its gaze", "blinding venom", "acid venom", "its explosion", "its explosion when killed",
    "arcane spells", "clerical spells", "cold spells", "magic missiles",
    // Natures.
    "its speed", "its numbers", "summoned demons", "summoned help", "psychic blasts",
];

#[rustfmt::skip]
pub const DIGESTION: Amendment = amend("digestion")
    .protection("Slow digestion gets you spat out at once. Without it, kill it quickly.", &[SlowDigestion]);

/// Which wands a monster starts with was not read, so it names none.
pub const ARMAMENT: Amendment = amend("what it carries").detail(
    "A weapon adds its damage to the dice, and it may have missiles, attack wands or a cockatrice corpse.",
);

pub const WITHERS: &str = "You lose hit points every turn and do not heal, for up to {} turns a hit. The turns add up, and a roll of \
    8 or more also takes a maximum hit point.";

pub const LOOK_AWAY: &str = "Be blind: a blindfold or towel. Reflection does not help.";

#[rustfmt::skip]
pub const PIT: AttackNote = attack(BLOW, Damage::Pit, warn(Serious, "its pits",
    "Its hug holds you and opens a pit under you, or deepens one that is there, at worst into a hole.",
    "Keep out of its reach. A cancelled one opens no pit."));

#[rustfmt::skip]
pub const GHOSTS_FRIGHT: AttackNote = attack(&[Touch], Damage::Paralyze, warn(Serious, "a fright",
    "It turns invisible and appears beside you, which leaves you helpless for 3 turns.",
    "See invisible or telepathy, so that it cannot surprise you. Free action does not help."))
    .of(|it| it.id == SpeciesId::Ghost)
    .told("Appears out of nowhere, and frightens you stiff for 3 turns.");

#[rustfmt::skip]
pub const ROLLED_AFRESH: Hazard = warn(Serious, "powers that are rolled afresh for each game",
    "Its attacks can be of almost any sort, deadly ones among them. Farlook cannot know them.",
    "Treat it as deadly until you have seen what it does in your game, and fight it from afar.");

pub const ONLY_A_TEMPLATE: &str = "The game rolls this monster afresh each time you play. The figures here are only the template that it \
    starts from, and promise nothing about the one that you meet.";

#[rustfmt::skip]
pub const REVIVAL: Hazard =
    warn(Nuisance, "its revival", "Its corpse can get up again.", "Tin it, or lock it in a box.").unchecked();

pub const LOWERS_LUCK: &str = "Meeting its glare costs you a point of Luck, again and again.";

const AGAINST_BLASTS: &str = "Take off any source of telepathy. Without it, only 1 in 10 reaches you.";

pub const fn psychic_blasts(detail: &'static str) -> Hazard {
    warn(Nuisance, "psychic blasts", detail, AGAINST_BLASTS)
}

#[rustfmt::skip]
pub const CTHULHU_RETURNS: Hazard = warn(Serious, "his return",
    "Killed, he becomes a cloud of poison gas, and he forms again when it clears.",
    "Take what you came for, and leave before the cloud clears.");

pub const DWARVISH_BOOTS: Amendment =
    amend("leg wounds").more_protection("Iron shoes are called dwarvish boots here.");

pub const THIEFBANE: Hazard = warn(
    Deadly,
    "beheading",
    "The black market's keeper wields Thiefbane, which kills outright on up to 1 swing in 10.",
    "Do not anger the keeper. Keep out of reach if you have: magic cancellation does not help.",
);
