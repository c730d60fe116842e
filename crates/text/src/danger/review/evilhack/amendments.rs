//! NetHack's dangers that EvilHack changes. Above all, reflection and magic resistance stop less.

use farlook_engine::tables::{Property::*, SpeciesId::*};

use crate::danger::review::{notes::*, shared::*};

#[rustfmt::skip]
pub const ALL: &[Amendment] = &[
    amend("every dragon's breath").protection(
        "Reflection saves you from being disintegrated or poisoned, but only halves the other rays, and you can \
         still be put to sleep. It does not breathe when next to you.", &[]),
    amend("disintegration breath")
        .detail("The ray deals up to 72 damage and destroys your shield, or else your body armor, or else you.")
        .protection(
            "Full disintegration resistance. Half of it, or reflection, saves your life and your armor, but the ray \
             still hurts. It does not breathe when next to you.", &[DisintegrationResistance]),
    amend("sleep breath").protection(
        "Sleep resistance. With reflection you still sleep for up to 6 turns. It does not breathe when next to you.",
        &[SleepResistance]),
    amend("poison breath").more_detail("With 35% poison resistance or more, it wounds instead.").protection(
        "Poison resistance. Reflection keeps the ray itself from poisoning you. It does not breathe when next to you.",
        &[PoisonResistance]),
    amend("fire breath").protection("Fire resistance. Reflection saves your items, but only halves the damage.", &[FireResistance]),
    amend("cold breath").protection("Cold resistance. Reflection saves your potions, but only halves the damage.", &[ColdResistance]),
    amend("lightning breath")
        .protection("Shock resistance. Reflection saves wands and rings, but only halves the damage.", &[ShockResistance]),
    amend("acid breath").protection("Acid resistance. Reflection saves your gear, but only halves the damage.", &[AcidResistance]),
    amend("magic missile breath").protection("Reflection and magic resistance each only halve the damage.", &[]),
    amend("magic missiles").protection("Magic resistance only halves the damage. Reflection halves the ray.", &[]),
    amend("passive magic missiles").protection("Leave it alone. Magic resistance only halves the damage.", &[]),
    amend("cold spells").protection("Cold resistance. Reflection only halves the ray.", &[ColdResistance]),
    amend("fire spells").more_detail("A demon's spell is hellfire, which doubles that next to you.").protection(
        "Fire resistance, but half of the roll of hellfire still gets through to the living. Reflection only halves the ray.",
        &[]),
    amend("arcane spells")
        .detail("By level: psi, fire and ice bolts, stunning, weakness, armor erosion, curses, acid blasts, \
                 cancellation and summoning. From level 21, a touch of death that kills outright. It may also have \
                 learned spells from books.")
        .protection(
            "Magic resistance saves your life from the touch of death, which then still takes maximum hit points. \
             It stops the weakness, but not the acid, the fire, the ice or the summoning.", &[]),
    amend("clerical spells")
        .detail("By level: open wounds, confusion, paralysis for its level plus 4 turns, vulnerability to an element, \
                 blindness, insects, undead, curses, lightning, fire, geysers and a summoned minion. It may also have \
                 learned spells from books.")
        .protection("Magic resistance or free action cuts the paralysis to 1 turn. Reflection only halves the lightning.", &[]),
    amend("what it carries")
        .detail("A weapon adds its damage to the dice, and can put you to sleep. A poisoned one can kill outright. It may have \
                 missiles, attack wands or a cockatrice corpse, and some humanoids ride a steed.")
        .protection(
            "Poison resistance. Reflection only halves most rays. It or magic resistance saves your life from a death \
             ray, which still takes maximum hit points.", &[]),
    amend("a wand of death").absent(),
    amend("poison").more_detail("With 35% poison resistance or more, that hit wounds instead."),
    amend("stoning").of(|it| it.id == Medusa)
        .detail("Every bite starts it, and you then have about two turns in which to act."),
    amend("stoning").detail("1 hit in 18 starts it (1 in 3 at the new moon), and you then have about two turns in which to act."),
    amend("brain eating")
        .protection("A hard helmet blocks 3 in 4, a soft one half, and a greased one more. Best, kill it from afar.", &[]),
    amend("slowing").detail("1 hit in 3 slows you for 13 to 23 turns, even if you were not fast."),
    amend("passive cold").detail("Attacking it in melee can freeze you on every swing, for as much as its dice show."),
    amend("damage to your weapon").of(|it| it.id != Disenchanter)
        .detail("A metal weapon that hits it is eroded, and in the end destroyed. Without one, your gloves suffer.")
        .protection("Use a weapon that is not metal, or an erosion-proof one.", &[]),
    amend("intrinsic theft").of(|it| it.id == LavaGremlin).detail("By day, 1 hit in 10 takes one for good."),
    amend("teleportation").of(|it| it.id == Boojum)
        .detail("A hit sends you elsewhere on the level, and makes you invisible for hundreds of turns.")
        .protection("Teleport control. Magic cancellation does not help.", &[]),
    DIGESTION,
    DWARVISH_BOOTS,
];
