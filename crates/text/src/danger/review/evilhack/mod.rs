//! EvilHack 0.9.3.

mod amendments;
mod attacks;

use farlook_engine::tables::{Class, Flag, Property::*, Species, SpeciesId::*};

use super::{Review, notes::*, shared::*};
use crate::danger::Severity::*;

pub static REVIEW: Review = Review {
    holds: &[HOLDS, &["a blinding flash", "a hallucinatory flash"]],
    amendments: amendments::ALL,
    attacks: attacks::ALL,
    natures: NATURES,
    partial_resistances: &[
        FireResistance,
        ColdResistance,
        SleepResistance,
        DisintegrationResistance,
        ShockResistance,
        PoisonResistance,
    ],
    elbereth_caveat: "You must have learned the word, and it fails under conflict or against a monster in a rage.",
    is_bodiless,
    remarks: REMARKS,
    banes: &[
        (
            |it| (it.has(Flag::Elf) || it.has(Flag::Drow)) && !it.has(Flag::Undead),
            "iron",
            "iron (up to +6 damage)",
        ),
        (|it| it.has(Flag::Orc) && !it.has(Flag::Undead), "mithril", "mithril (up to +6 damage)"),
        (is_woody, "axe", "axes (+1d4 damage)"),
        (is_bony, "blunt", "blunt weapons (+1d4 damage)"),
    ],
};

fn is_bodiless(species: &Species) -> bool {
    species.class == Class::Ghost
}

fn is_woody(species: &Species) -> bool {
    species.class == Class::Plant
        || matches!(
            species.id,
            WoodGolem | Ent | ElderEnt | TreeBlight | TwigBlight | NeedleBlight | GulthiasTree
        )
}

fn is_bony(species: &Species) -> bool {
    species.class == Class::Skeleton || species.id == BoneDevil
}

#[rustfmt::skip]
const NATURES: &[(Test, Hazard)] = &[
    (|it| it.id == ShamblingHorror, ROLLED_AFRESH),
    (|it| it.id == Orcus, warn(Deadly, "the Wand of Orcus",
        "He wields it as a mace. 3 of its hits in 20 kill outright, and the others drain maximum hit points.",
        "Magic resistance stops the killing blow, but not the drain.")),
    (|it| it.id == Kas, warn(Deadly, "the Sword of Kas",
        "1 in 8 of its hits poisons, and 1 poisoning in 30 kills outright.",
        "Poison resistance. Magic cancellation does not help.").stopped_by(&[PoisonResistance])),
    (is_bodiless, warn(Serious, "its immunity to ordinary weapons",
        "Ordinary weapons pass through it.",
        "A weapon of silver or bone, or one of +2 or better, does its damage.")),
    (|it| it.has(Flag::Berserk), warn(Serious, "its rage",
        "Below a third of its hit points it can go berserk. Then 1 plain hit in 3 rolls its dice twice, and \
         nothing scares it.",
        "Keep hit points in hand for the end of the fight, and do not count on Elbereth or scare monster.")),
    (|it| it.has(Flag::Accurate), warn(Nuisance, "its accuracy",
        "It has +5 to hit, as if your armor class were 5 points worse.",
        "A lower armor class (AC) than its level would call for.")),
    (is_woody, warn(Nuisance, "its tough body", "Blunt weapons do 4 to 6 less damage to it.", "Use an axe, or another blade.")),
    (is_bony, warn(Nuisance, "its bare bones", "Blades and points do 4 to 8 less damage to it.", "Use a blunt weapon.")),
    (|it| matches!(it.id, Alhoon | Neothelid), psychic_blasts("Up to 15 damage, through walls.")),
    (|it| it.has(Flag::Zombie), REVIVAL),
];

#[rustfmt::skip]
const REMARKS: &[(Test, &str)] = &[
    (|it| it.id == ShamblingHorror, ONLY_A_TEMPLATE),
    (|it| it.id == Dwarf, "This entry only stands for the race. The monster that NetHack calls a dwarf is the mountain dwarf."),
    (|it| it.id == Gnome, "This entry only stands for the race. The monster that NetHack calls a gnome is the rock gnome."),
    (|it| it.id == Vampire,
        "This entry only stands for the race. The monster that NetHack calls a vampire is the vampire sovereign."),
    (|it| it.id == ChromaticDragon, "This entry is only a placeholder. The dragon that you can meet is Tiamat."),
    (|it| matches!(it.id, Centaur | Demon | Illithid | Nymph | Drow | Aasimar | Draugr),
        "This entry only stands for a race or a kind. Those that you meet have entries of their own, and can be far stronger."),
    (|it| it.id == TestMonster, "This entry exists only for debugging the game."),
];
