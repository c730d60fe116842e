//! SLASH'EM 0.0.7E7F3.

use farlook_engine::tables::{AttackKind::*, Class, Damage, Flag, Property::*, SpeciesId::*};

use super::{BLANK, Review, notes::*, shared::*};
use crate::danger::Severity::*;

pub static REVIEW: Review = Review {
    holds: &[
        HOLDS,
        &["a wand of death", "a blinding flash", "a hallucinatory flash", "damage to your armor"],
    ],
    amendments: AMENDMENTS,
    attacks: ATTACKS,
    natures: NATURES,
    ..BLANK
};

const FEEBLE_HORN: &str =
    "A unicorn horn works only 3 times in 10, and once more for each point of enchantment up to +6.";

#[rustfmt::skip]
const AMENDMENTS: &[Amendment] = &[
    amend("heavy blows").more_protection("Negative AC absorbs no damage until it is below \u{2212}10."),
    amend("fatal illness").more_protection(FEEBLE_HORN),
    amend("stunning").more_protection(FEEBLE_HORN),
    amend("confusion").more_protection(FEEBLE_HORN),
    amend("summoned help").detail("1 round of its melee in 4 calls a pack."),
    amend("intrinsic theft").of(|it| it.id != Gremlin).detail("By day or night, 1 hit in 10 takes one for good."),
    amend("engulfing").of(|it| it.attacks().any(|it| (it.kind, it.damage) == (Engulf, Damage::Acid)))
        .more_detail("Its acid also corrodes the metal in your pack."),
    DIGESTION,
    amend("psychic blasts").detail("Up to 7 damage, through walls."),
    amend("arcane spells")
        .more_detail("It can also raise undead from level 10, and from level 13 open a pool under you, in which you can drown.")
        .more_protection("Nor does it stop the pool."),
    amend("clerical spells").more_protection("Its flash blinds you all the same."),
    amend("what it carries")
        .detail("A weapon adds its damage to the dice, and if it is poisoned, 1 hit in 10 kills outright. It may have \
                 missiles, attack wands or a cockatrice corpse.")
        .protection("Poison resistance. Reflection and magic resistance help against wands, but not against a fireball.", &[]),
];

#[rustfmt::skip]
const ATTACKS: &[AttackNote] = &[
    attack(&[Multiply], Damage::Physical, warn(Serious, "its multiplying",
        "On each move next to you it can split in two, and the copies do the same.",
        "Kill it from afar, or fight in a corridor."))
        .told("Clones itself when it is next to you."),
    attack(BLOW, Damage::Tickle, warn(Deadly, "tickling",
        "1 hit in 3 leaves you helpless for up to 10 turns while it goes on attacking.",
        "Free action. Magic cancellation (MC) stops some of it.").stopped_by(&[FreeAction])),
    attack(BLOW, Damage::Calm, warn(Nuisance, "a calming touch",
        "It ends every technique that you have in use.", "Magic cancellation (MC) stops some of it.")),
    attack(&[Passive], Damage::PoisonStrength, warn(Deadly, "poisonous spores",
        "Attack it in melee without killing it, and 2 times in 3 its spores poison you. 1 of those in 30 kills outright.",
        "Missiles, poison resistance or magical breathing.").stopped_by(&[PoisonResistance]))
        .told("Reacts when you attack it in melee, with spores that poison you, sapping Strength."),
    attack(&[Spell], Damage::Fire, warn(Serious, "fire spells",
        "Next to you, fire that grows with its level. From a distance, a fireball for up to 72 damage.",
        "Fire resistance. Reflection does not stop a fireball.").stopped_by(&[FireResistance]))
        .told("Casts a spell that burns you when it is next to you, and from a distance a fireball for 12 to 72 damage."),
    harmless(&[Passive], Damage::Sleep, "The table lists this, but the game gives it no effect on you."),
    attack(&[Engulf], Damage::Decay, warn(Nuisance, "engulfing",
        "It swallows you, and holds you without doing harm.", "Kill it from inside."))
        .told("Engulfs you, and holds you inside without doing harm."),
    attack(&[Gaze], Damage::DeathTouch, warn(Deadly, "a gaze of death",
        "Meeting its gaze kills you outright, from anywhere in sight.",
        "Magic resistance, or be blind (a blindfold or towel). Reflection can kill it instead, but works only while you \
         are visible.")
        .stopped_by(&[MagicResistance]))
        .told("Gazes at you, and can kill you outright."),
    attack(&[Gaze], Damage::PoisonStrength, warn(Deadly, "a poisonous gaze",
        "It poisons you from anywhere in sight, and 1 time in 30 that kills outright.",
        "Poison resistance, or be blind. Reflection does not help.").stopped_by(&[PoisonResistance]))
        .told("Gazes at you, and poisons you, sapping Strength."),
    attack(&[Gaze], Damage::Paralyze, warn(Deadly, "a paralyzing gaze",
        "It freezes you for up to 4 turns, again and again, from anywhere in sight.",
        "Free action, or be blind. Reflection does not help.").stopped_by(&[FreeAction]))
        .told("Gazes at you, and can paralyze you for 1 to 4 turns."),
    attack(&[Gaze], Damage::Sleep, warn(Serious, "a sleep gaze",
        "It puts you to sleep for up to 10 turns, from anywhere in sight.",
        "Sleep resistance, or be blind. Reflection works only while you are visible.").stopped_by(&[SleepResistance]))
        .told("Gazes at you, and can put you to sleep for 1 to 10 turns."),
    attack(&[Gaze], Damage::Physical, warn(Serious, "a wounding gaze", "It deals up to 24 damage from anywhere in sight.", LOOK_AWAY)),
    attack(&[Gaze], Damage::Teleport, warn(Nuisance, "a teleporting gaze",
        "It sends you elsewhere on the level, from anywhere in sight.", LOOK_AWAY)),
];

const fn needs(name: &'static str, detail: &'static str) -> Hazard {
    warn(
        Serious,
        name,
        detail,
        "A weapon so enchanted. An artifact counts 2 higher, Magicbane and lightsabers as +4, and a Monk's hands as a \
         quarter of the Monk's level. A poisoned weapon gets through, and silver does 8 damage if it hates that.",
    )
}

#[rustfmt::skip]
const NATURES: &[(Test, Hazard)] = &[
    (|it| it.has(Flag::NeedsPlusFour), needs("its immunity to weapons below +4", "A weapon of +3 or less does nothing to it.")),
    (|it| it.has(Flag::NeedsPlusThree), needs("its immunity to weapons below +3", "A weapon of +2 or less does nothing to it.")),
    (|it| it.has(Flag::NeedsPlusTwo), needs("its immunity to weapons below +2", "A weapon of +1 or less does nothing to it.")),
    (|it| it.has(Flag::NeedsPlusOne), needs("its immunity to weapons below +1", "An unenchanted weapon does nothing to it.")),
    (|it| it.id == Cthulhu, warn(Deadly, "a wand of death", "He always carries one.", "Magic resistance or reflection.")
        .stopped_by(&[MagicResistance, Reflection])),
    (|it| it.id == BlackMarketeer, THIEFBANE),
    (|it| it.id == Cthulhu, CTHULHU_RETURNS),
    (|it| it.id == Cthulhu, psychic_blasts("Up to 19 damage, through walls.")),
    (|it| it.id == StarVampire,
        warn(Nuisance, "its invisibility", "You may not see it until it attacks.", "See invisible, or warning.").unchecked()),
    (|it| it.class == Class::Fungus && it.id != Lichen, REVIVAL),
];
