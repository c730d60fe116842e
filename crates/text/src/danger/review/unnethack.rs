//! UnNetHack 6.0.4.

use farlook_engine::{
    Version,
    tables::{AttackKind::*, Damage, Property::*, SpeciesId::*},
};

use super::{BLANK, Review, notes::*, shared::*};
use crate::danger::Severity::*;

pub static REVIEW: Review = Review {
    holds: &[HOLDS, &["a wand of death", "a blinding flash", "a hallucinatory flash"]],
    amendments: AMENDMENTS,
    attacks: ATTACKS,
    natures: NATURES,
    remarks: &[
        (|it| it.id == ShamblingHorror, ONLY_A_TEMPLATE),
        (
            |it| Version::UnNetHack.shuffles_name_of(it),
            "Farlook names this dragon by its powers. The game deals out names such as draken and sirrush anew each time, and \
             all look brown until identified, so until then yours may have any breath, disintegration included.",
        ),
    ],
    ..BLANK
};

#[rustfmt::skip]
const AMENDMENTS: &[Amendment] = &[
    amend("poison").severity(Serious)
        .detail("1 hit in 8 poisons, mostly for 6 to 15 more damage. 1 hit in 240 deals 4 to 24 instead, half of it off \
                 your maximum too. It never kills outright."),
    amend("poison breath").severity(Serious)
        .detail("The ray always poisons, mostly for 6 to 15 damage. 1 in 15 deals 4 to 24 instead, half of it off your \
                 maximum too."),
    amend("poisoned arrows").severity(Serious)
        .detail("It may carry them. Each hit poisons, and at worst deals 4 to 24, half of it off your maximum too."),
    ARMAMENT,
    DIGESTION,
    amend("psychic blasts").detail("Up to 7 damage, through walls."),
    amend("brain eating").of(|it| it.id != Cthulhu)
        .detail("Each tentacle takes 1 or 2 Intelligence, and kills once it is down to 3, even through life saving."),
];

const FREEZES: &str = "Levitation or flying keeps your feet free. Teleporting breaks you out.";

#[rustfmt::skip]
const ATTACKS: &[AttackNote] = &[
    attack(BLOW, Damage::Behead, warn(Deadly, "beheading",
        "1 hit in 40 kills outright.", "Keep out of its reach, or cancel it. Magic cancellation does not help.")),
    attack(BLOW, Damage::Disintegration, warn(Deadly, "a disintegrating touch",
        "A hit destroys your shield, or else your weapon or a piece of armor. Where it finds bare skin, it kills you 9 times in 10.",
        "Disintegration resistance, or keep out of its reach. Reflection and magic cancellation do not help.")
        .stopped_by(&[DisintegrationResistance]))
        .told("Strikes for {} damage, and disintegrates what it touches: your gear, or you."),
    attack(BLOW, Damage::Seduce, warn(Serious, "level drain",
        "It bites in place of seducing, and 1 hit in 3 takes an experience level, which kills at level 1.",
        "Drain resistance, as from Excalibur. Magic cancellation (MC) stops some of it.").stopped_by(&[DrainResistance]))
        .told("Bites for 2d6 damage, and may drain a level. It never seduces in this game."),
    attack(&[Engulf], Damage::DrainEnergy, warn(Serious, "energy drain that wounds",
        "Each turn inside it drains your energy, and takes as many hit points.", "Kill it from a distance, or keep away."))
        .told("Engulfs you, and drains your energy and your hit points."),
    attack(BLOW, Damage::LevelTeleport, warn(Serious, "level teleportation",
        "A touch sends you to another level of the dungeon.",
        "Teleport control lets you choose the level. Magic cancellation (MC) stops some of it.")),
    attack(BLOW, Damage::Freeze, warn(Serious, "frozen feet", "A hit holds you in place for 2 to 17 turns.", FREEZES)),
    attack(&[Spit], Damage::Cold, warn(Serious, "frozen feet",
        "It spits ice from a distance, which holds you in place for 2 to 17 turns.", FREEZES))
        .told("Spits ice from a distance, which freezes your feet to the floor."),
    attack(&[Scream], Damage::Stun, warn(Serious, "its scream",
        "From up to 10 squares away, it stuns you for up to {} turns.", "Cancel it, or close in: it does not scream next to you."))
        .told("Screams from a distance, and stuns you for {} turns."),
    attack(&[Breath], Damage::Lava, warn(Serious, "lava breath",
        "From a distance, in a straight line. It burns you and your items as fire does, and melts walls.",
        "Reflection; or fire resistance, which does not save your items.").stopped_by(&[Reflection, FireResistance]))
        .told("Breathes lava from a distance, which burns as fire does."),
    attack(&[Gaze], Damage::DrainLuck, warn(Serious, "a gaze that drains Luck", LOWERS_LUCK,
        "Be blind, or wield a blessed mirror, which cancels it. A blessed luckstone stops 3 in 4.")),
    attack(&[Gaze], Damage::MentalInvasion, warn(Nuisance, "its image in your mind",
        "Looking at it deals 1 to 4 damage, turn after turn.",
        "Reflection. Being blind stops it too, but then it is free to move: it cannot while you see it.")
        .stopped_by(&[Reflection])),
    attack(&[Gaze], Damage::Spore, warn(Serious, "its spores",
        "It keeps releasing spores, which fly to you and explode, and can take root as more ferns.",
        "Kill the fern soon, and its spores from afar. Being blind does not help."))
        .told("Releases a spore, which is a monster that explodes."),
    attack(&[Spell], Damage::PunisherSpell, warn(Deadly, "the Punisher's spells",
        "At random: open wounds, psi bolt, geysers, pillars of fire, paralysis, summoning, a ball and chain, and a \
         touch of death that kills outright.",
        "Magic resistance stops the touch of death, and it or free action cuts the paralysis to 1 turn."))
        .told("Casts one of ten spells at random, among them paralysis, punishment and the touch of death."),
];

#[rustfmt::skip]
const NATURES: &[(Test, Hazard)] = &[
    (|it| it.id == ShamblingHorror, ROLLED_AFRESH),
    (|it| it.id == Disintegrator, warn(Deadly, "disintegration when you hit it",
        "A weapon, missile, glove or boot that hits it is destroyed. With bare skin, you are killed 9 times in 10.",
        "Use spells, wands or missiles that you can spare. Disintegration resistance saves you, but not your gear.")),
    (|it| it.id == OneEyedSam, THIEFBANE),
    (|it| it.id == Executioner, warn(Serious, "Cleaver", "He wields it, and it adds to the damage of each hit.", "Keep out of his reach.")),
    (|it| it.id == Aleax, warn(Serious, "its copy of your gear",
        "It is created with copies of your weapons and armor, so it grows as dangerous as you are.", "Fight it from a distance.")),
    (|it| it.id == UraniumImp, warn(Nuisance, "teleportation when you hit it",
        "A hit that does not kill it teleports you both. 4 times in 13, intrinsic teleport control fails.",
        "Cancel it, or kill it from a distance.")),
    (|it| it.id == Cthulhu, CTHULHU_RETURNS),
    (|it| it.id == Cthulhu, psychic_blasts("Up to 19 damage, through walls.")),
    (|it| matches!(it.id, FernSpore | ArcticFernSpore | BlazingFernSpore | DungeonFernSpore | SwampFernSpore),
        warn(Serious, "its poison cloud",
            "However it dies, it leaves a cloud that blinds you and deals up to 13 damage a turn, and it may take root as a fern.",
            "Kill it from afar. Poison resistance stops the damage, but not the blinding.")),
];
