//! The attacks that EvilHack adds, or plays in its own way.

use farlook_engine::tables::{AttackKind::*, Damage, Flag, Property::*, SpeciesId};

use crate::danger::{
    Severity::*,
    review::{notes::*, shared::*},
};

const CURES_ILLNESS: &str = "Sickness resistance prevents it. An uncursed unicorn horn, eucalyptus leaf or potion of extra healing, the \
    cure sickness spell, or prayer (not in Gehennom) cures it.";

const WEB: &str = "Fight it where you can afford to be stuck. Giants and drow get free at once.";

#[rustfmt::skip]
pub const ALL: &[AttackNote] = &[
    // Blows.
    attack(BLOW, Damage::Behead, warn(Deadly, "beheading",
        "1 hit in 15 kills outright.",
        "Keep out of its reach, cancel it, or wield Vorpal Blade. Magic cancellation does not help.")),
    attack(BLOW, Damage::Wither, warn(Serious, "withering", WITHERS,
        "Magic cancellation (MC) stops some of it. The cure sickness spell, uncursed full healing, blessed extra \
         healing or prayer (not in Gehennom) ends it.")),
    attack(BLOW, Damage::Knockback, warn(Serious, "knockback",
        "1 hit in 6 throws you 1 or 2 squares, out of the saddle if you ride, and can stun you.",
        "Keep water, lava and traps away from your back. Wielding Giantslayer stops it, and so does being huge.")),
    attack(BLOW, Damage::Web, warn(Serious, "its webs", "Its touch spins a web around you.",
        "Magic cancellation (MC) stops some of it. Giants and drow get free at once.")),
    attack(BLOW, Damage::TurnToGold, warn(Serious, "a golden touch",
        "1 touch in 3 can turn something that you carry to gold, and 1 in 4 grabs at your gold.",
        "Kill him from afar. Magic cancellation does not help.")),
    attack(&[Bite], Damage::DrainIntelligence, warn(Deadly, "zombie sickness",
        "Most bites that get past your helmet make you terminally ill. 1 in 6 eats Intelligence instead, which kills \
         once that is down to 3.",
        "A hard helmet blocks 3 bites in 4, a soft one half, and magic cancellation (MC) stops some of the illness. \
         An uncursed unicorn horn or eucalyptus leaf, the cure sickness spell or prayer (not in Gehennom) cures it."))
        .of(|it| it.has(Flag::Zombie))
        .told("Bites for {} damage, and makes you fatally ill or eats Intelligence."),
    attack(&[Tentacle], Damage::Wrap, warn(Deadly, "its burrowing into your brain",
        "1 hit in 8 attaches it to your face, and its next hit then kills you.",
        "Once it is attached, kill it or teleport at once. A greased helmet slips it off, and it spares illithids."))
        .told("Lashes with a tentacle, and can attach itself to your face and then kill you."),
    attack(&[Hug], Damage::Wrap, warn(Deadly, "a pull into lava",
        "It can hold you, and if it is in lava or water, its next hug kills you.",
        "Keep away from the edge of lava and water. An oilskin or greased cloak slips its grip."))
        .of(|it| it.id == SpeciesId::Salamander),
    attack(&[Tentacle], Damage::Physical, warn(Serious, "its grip",
        "Once it holds you, you cannot walk away.", "An oilskin or greased cloak slips its grip."))
        .of(|it| it.id == SpeciesId::Neothelid),
    PIT,
    GHOSTS_FRIGHT,

    // Engulfing.
    attack(&[Engulf], Damage::Wrap, warn(Deadly, "suffocation",
        "Inside it you cannot breathe, and you die within about 4 turns.",
        "Magical breathing. Without it, kill it from afar, or get out at once.").stopped_by(&[MagicalBreathing]))
        .told("Engulfs you for {} damage, and suffocates you."),
    attack(&[Engulf], Damage::Disintegration, warn(Deadly, "disintegration from inside",
        "In your last turns inside it, it can destroy your shield, or else your body armor, or else you.",
        "Disintegration resistance. Half of it saves your life and your armor.").stopped_by(&[DisintegrationResistance])),
    harmless(&[Engulf], Damage::Slime, "Engulfs you, and holds you inside. The sliming comes from touching it."),

    // Passive attacks.
    attack(&[Passive], Damage::Disintegration, warn(Deadly, "passive disintegration",
        "Hitting it can destroy your weapon, gloves or boots. With bare skin, 1 hit in 20 kills you, and against a \
         vortex 1 in 10.",
        "Use spells or a weapon that you can spare, and never bare skin. Half disintegration resistance saves your \
         life, but not your gear."))
        .told("Reacts when you hit it, and can disintegrate your weapon, or you if your bare skin touches it."),
    attack(&[Passive], Damage::Slime, warn(Deadly, "passive sliming",
        "1 in 3 of your melee hits splashes you, even with a weapon, and you turn into green slime within ten turns.",
        "Missiles, or unchanging. Fire, the cure sickness spell or prayer (not in Gehennom) cures it.")
        .stopped_by(&[Unchanging]))
        .told("Reacts when you hit it in melee, and can start turning you into slime."),
    attack(&[Passive], Damage::Disease, warn(Deadly, "passive illness",
        "Attack it in melee without killing it, and 2 times in 3 you fall terminally ill.", CURES_ILLNESS)
        .stopped_by(&[SicknessResistance]))
        .told("Reacts when you attack it in melee, and makes you fatally ill."),
    attack(&[Passive], Damage::PoisonStrength, warn(Deadly, "passive poison",
        "Attack it in melee without killing it, and 2 times in 3 its hide poisons you. 1 of those in 20 kills outright.",
        "Missiles, or poison resistance. 35% of it saves your life.").stopped_by(&[PoisonResistance]))
        .told("Reacts when you attack it in melee for {} damage, and can kill you by poison."),
    attack(&[Passive], Damage::Sleep, warn(Deadly, "passive sleep",
        "Attack it in melee without killing it, and 2 times in 3 you sleep for 8 to 10 turns, at the mercy of whatever comes by.",
        "Missiles, or sleep resistance.").stopped_by(&[SleepResistance]))
        .told("Reacts when you attack it in melee, and puts you to sleep for 8 to 10 turns."),
    attack(&[Passive], Damage::Cancel, warn(Serious, "passive cancellation",
        "1 in 6 of your melee hits cancels up to 6 things that you carry.",
        "Missiles, and a bag for your items. Magic resistance only halves the number.")),
    attack(&[Passive], Damage::Slow, warn(Serious, "passive slowing",
        "Attacking it in melee can slow you for 13 to 23 turns.", "Missiles."))
        .told("Reacts when you attack it in melee, and can slow you."),

    // Gazes.
    attack(&[Gaze], Damage::Petrify, warn(Deadly, "a stoning gaze",
        "Meeting its gaze starts turning you to stone, and you then have about two turns in which to act.",
        "Be blind: a blindfold or towel. Reflection does not help. Eat a lizard corpse, quaff acid or pray (not in Gehennom)."))
        .of(|it| it.id != SpeciesId::Medusa)
        .told("Gazes at you, and can start turning you to stone."),
    attack(&[Gaze], Damage::Disintegration, warn(Deadly, "a disintegrating gaze",
        "It destroys your shield, or else your body armor, or else you.",
        "Be blind, or have disintegration resistance: half of it saves your life and your armor. Reflection does not help.")
        .stopped_by(&[DisintegrationResistance]))
        .told("Gazes at you, and destroys your shield, then your armor, then you."),
    attack(&[Gaze], Damage::DeathTouch, warn(Deadly, "a gaze of death",
        "3 in 20 of the gazes that you meet kill outright, and most others drain maximum hit points.",
        "Be blind. Magic resistance stops the killing, but not the drain. Reflection does not help.")),
    attack(&[Gaze], Damage::Sleep, warn(Deadly, "a sleep gaze",
        "It leaves you helpless for up to {} turns while it attacks.",
        "Be blind, or have sleep resistance. Reflection does not help.").stopped_by(&[SleepResistance]))
        .told("Gazes at you, and can put you to sleep for {} turns."),
    attack(&[Gaze], Damage::Cancel, warn(Serious, "a cancelling gaze",
        "It deals up to {} damage, and cancels up to 6 things that you carry.",
        "Be blind. Magic resistance only halves the number of things, and reflection does not help.")),
    attack(&[Gaze], Damage::Cold, warn(Serious, "a chilling gaze",
        "It deals up to {} damage and shatters potions, from anywhere in sight.",
        "Be blind, or have cold resistance and a bag for your potions.").stopped_by(&[ColdResistance])),
    attack(&[Gaze], Damage::Slow, warn(Serious, "a slowing gaze", "It slows you for 13 to 23 turns.", LOOK_AWAY))
        .told("Gazes at you, and can slow you."),
    attack(&[Gaze], Damage::DrainLuck, warn(Serious, "a gaze that drains Luck", LOWERS_LUCK,
        "Be blind, or wield a blessed mirror, which cancels it.")),

    // Screams, breaths and spit.
    attack(&[Scream], Damage::Sonic, warn(Serious, "its scream",
        "From up to 11 squares away, it deals up to {} damage, stuns you for as many turns, and can shatter potions, \
         rings, tools, wands and glass gear.",
        "Be deaf, or wear a toque.")),
    attack(&[Breath], Damage::Water, warn(Serious, "water breath",
        "From a distance, in a straight line: up to {} damage. It can rust your weapon and armor.",
        "Reflection saves your gear, but only halves the damage. It does not breathe when next to you.")),
    attack(&[Breath], Damage::DrainLife, warn(Serious, "draining breath",
        "The ray deals up to {} damage, and takes an experience level, which kills at level 1.",
        "Drain resistance saves the level, but not the hit points. With reflection you lose maximum hit points instead.")),
    attack(&[Breath], Damage::Stun, warn(Serious, "stunning breath",
        "The ray deals up to {} damage, and stuns you for half as many turns.",
        "Reflection only lessens both. A unicorn horn cures the stunning.")),
    attack(&[Spit], Damage::PoisonConstitution, warn(Deadly, "poisoned needles",
        "It fires them from a distance. Each hit poisons, and about 1 in 30 kills outright.",
        "Poison resistance. 35% of it saves your life.").stopped_by(&[PoisonResistance]))
        .told("Fires a barbed needle from a distance, which poisons you, sapping Constitution."),
    attack(&[Spit], Damage::Web, warn(Serious, "balls of webbing", "From a distance, a hit spins a web around you.", WEB))
        .told("Shoots webbing from a distance, which traps you in a web."),
    attack(&[Spit], Damage::Cold, warn(Nuisance, "snowballs", "It throws them from a distance, and they can blind you.",
        "Lenses, a blindfold or a towel."))
        .told("Throws a snowball from a distance, which can blind you."),
];
