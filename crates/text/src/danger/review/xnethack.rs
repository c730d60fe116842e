//! xNetHack 9.1.

use farlook_engine::tables::{AttackKind::*, Damage, Flag, Material, Property::*, Species, SpeciesId::*};

use super::{BLANK, Review, notes::*, shared::*};
use crate::danger::Severity::*;

pub static REVIEW: Review = Review {
    holds: &[HOLDS, &["a wand of death"]],
    amendments: AMENDMENTS,
    attacks: ATTACKS,
    natures: NATURES,
    elbereth_caveat: "It fails under conflict.",
    banes: &[
        (|it| it.hates(Material::Iron), "iron", "iron (+1d6 damage)"),
        (|it| it.hates(Material::Copper), "copper", "copper (+1d6 damage)"),
    ],
    ..BLANK
};

const HALVED_MISSILES: &str =
    "Magic resistance only halves the damage. Reflection turns the ray, but not a spell cast next to you.";

#[rustfmt::skip]
const AMENDMENTS: &[Amendment] = &[
    amend("poison").severity(Serious)
        .detail("1 hit in 8 poisons, mostly for 6 to 15 more damage, and otherwise saps an attribute. It never kills outright."),
    amend("poison breath").severity(Serious)
        .detail("The ray always poisons, for 6 to 15 damage or a loss of Dexterity. It never kills outright."),
    amend("poisoned arrows").severity(Serious)
        .detail("It may carry them. Each hit poisons, but never kills outright."),
    amend("magic missile breath").protection("Reflection. Magic resistance only halves the damage.", &[Reflection]),
    amend("magic missiles").protection(HALVED_MISSILES, &[]),
    amend("sliming").more_protection("Unchanging from an amulet that you ate does not count."),
    amend("passive paralysis").of(|it| it.id == FloatingEye)
        .detail("Attack it in melee without killing it, and up to 2 times in 3 you are frozen, for dozens of turns at \
                 worst. High Wisdom makes that rarer. Any monster that comes by can then kill you."),
    amend("cold").of(|it| it.id == IceDevil)
        .more_detail("It can take your intrinsic speed and, if it fails to hurt you, your intrinsic cold resistance.")
        .protection("Cold resistance from an item, which it cannot take. Magic cancellation (MC) stops some of it.", &[]),
    amend("heavy blows").of(|it| it.id == Geryon)
        .more_detail("Each claw adds up to 1 for every quadruped on his level, or up to 20 anywhere else."),
    ARMAMENT,
    DIGESTION,
    DWARVISH_BOOTS,
];

const DARK_SPEECH: &str = "Magic resistance does not stop the Dark Speech. Kill him quickly.";

#[rustfmt::skip]
const ATTACKS: &[AttackNote] = &[
    attack(BLOW, Damage::Wither, warn(Serious, "withering", WITHERS,
        "Magic cancellation (MC) stops some of it. Prayer (not in Gehennom) ends it.")),
    PIT,
    GHOSTS_FRIGHT,
    attack(&[Engulf], Damage::Slime, warn(Deadly, "sliming from inside",
        "Being engulfed turns you into green slime within ten turns.",
        "A worn amulet of unchanging prevents it, but magic cancellation does not. Fire, the cure sickness spell or \
         prayer (not in Gehennom) cures it.")),
    attack(&[Passive], Damage::Disease, warn(Deadly, "passive illness",
        "Attack it in melee without killing it, and 2 times in 3 its spores make you terminally ill.",
        "Missiles, magical breathing or sickness resistance. An uncursed unicorn horn or eucalyptus leaf, the cure \
         sickness spell or prayer (not in Gehennom) cures it.").stopped_by(&[SicknessResistance]))
        .told("Reacts when you attack it in melee, and makes you fatally ill."),
    attack(&[Passive], Damage::Physical, warn(Serious, "its barbs",
        "Attacking it in melee can cost you up to {} hit points a swing.", "Missiles.")),
    attack(&[Spell], Damage::Shock, warn(Serious, "lightning spells",
        "Next to you, a shock that grows with its level, and blinds you. From a distance, it casts a ray.",
        "Shock resistance, which does not save your sight. Reflection stops only the ray.")),
    attack(&[Spell], Damage::ArcaneSpell, warn(Deadly, "spells that pierce magic resistance",
        "His own list: a touch of death that deals 58 to 98 damage, half of it off your maximum too, over 100 turns \
         of withering, weakness, stunning, disenchantment, curses and undead.",
        "Magic resistance does not stop his touch of death, weakness or stunning. Come with well over 100 hit points."))
        .of(|it| it.id == Orcus)
        .told("Casts a spell from a list of his own."),
    attack(&[Spell], Damage::ArcaneSpell, warn(Serious, "sheer cold and the Dark Speech",
        "Most of his spells are cold that grows with his level. The Dark Speech can take an intrinsic, wither you for \
         over 100 turns, stun you, doom your Luck or blind you for good.",
        "Cold resistance only cuts the cold to a quarter. Magic resistance stops neither."))
        .of(|it| it.id == Asmodeus)
        .told("Casts a spell from a list of his own."),
    attack(&[Spell], Damage::ArcaneSpell, warn(Serious, "entombing and summoning",
        "He walls you in with falling boulders, summons monsters, and teleports away when you close in.",
        "Carry a way to dig or break boulders. Magic resistance does not help."))
        .of(|it| it.id == Dispater)
        .told("Casts a spell from a list of his own."),
];

const fn adversity(detail: &'static str) -> Hazard {
    warn(
        Serious,
        "his hold on you once you touch the Amulet",
        detail,
        "Destroy him, best before you touch the Amulet.",
    )
}

#[rustfmt::skip]
const NATURES: &[(Test, Hazard)] = &[
    (|it| it.has(Flag::Noncorporeal), warn(Serious, "its immunity to ordinary weapons",
        "Ordinary weapons and bare hands pass through it, and do nothing.",
        "A weapon of silver or bone does its damage, and a blessed one only 1d4 and your bonuses.")),
    (|it| it.id == Demogorgon, warn(Serious, "the Dark Speech",
        "1 in 4 of his spells. It can take an intrinsic, wither you for over 100 turns, stun you, doom your Luck or \
         blind you for good.", DARK_SPEECH)),
    (|it| it.id == Yeenoghu, warn(Serious, "his disarming",
        "1 in 10 of his weapon's hits knocks yours away.", "Carry a second weapon. He cannot move a cursed one.")),
    (|it| it.id == MasterKaen, warn(Serious, "his elementals", "Where another priest summons insects, he summons elementals.",
        "Fight him where few can reach you.")),
    (|it| it.id == Schliemann, warn(Serious, "his poison clouds",
        "He wears Itlachiayaque, which reflects rays, and every 10 to 29 turns puts a poison cloud on you. He also throws lit oil.",
        "Poison resistance. He throws nothing while you are next to him.")),
    (|it| it.id == LordSurtur, warn(Serious, "Sol Valtiva", "He wields it, and its fire can burn your items. He has a wand of fire too.",
        "Fire resistance, and a bag for your scrolls and potions.")),
    (|it| it.id == Baalzebub, warn(Serious, "his flies", "He breaks up into swarms of giant flies.", "Poison resistance, and a corridor.")),
    (|it| it.id == Nazgul, warn(Serious, "its shriek", "It nearly always stuns you, for 3 to 30 turns.",
        "A unicorn horn ends the stunning. The deaf are safe.")),
    (|it| it.id == Hezrou, warn(Nuisance, "its stench", "Each turn next to it may start you vomiting.", "Fight it from a distance.")),
    (|it| it.id == StoneGiant, warn(Nuisance, "its endless boulders", "It rips new ones out of a room's floor.",
        "Close in, or fight it in a corridor.")),
    (|it| it.id == BoneDevil, warn(Serious, "its skeletons", "It keeps raising skeletons, also from afar.", "Kill it first, or cancel it.")),
    (|it| it.id == IceDevil, warn(Serious, "its stripping of cold resistance",
        "If you resist its cold, 1 hit in 5 takes away your intrinsic resistance.", "Cold resistance from an item.")),
    (|it| it.id == Juiblex, adversity("Until he is destroyed, you move a quarter slower.")),
    (|it| it.id == Yeenoghu, adversity("Until he is destroyed, negative armor class absorbs only a third as much damage.")),
    (|it| it.id == Orcus, adversity("Until he is destroyed, he hampers your spells and your writing of scrolls.")),
    (|it| it.id == Geryon, adversity("Until he is destroyed, you can carry a quarter less.")),
    (|it| it.id == Dispater, adversity("Until he is destroyed, you heal half as fast.")),
    (|it| it.id == Baalzebub,
        adversity("Until he is destroyed, illness kills twice as fast, tins rot, and you lose intrinsic poison resistance.")),
    (|it| it.id == Asmodeus, adversity("Until he is destroyed, your energy returns at a third of the rate.")),
    (|it| it.id == Demogorgon, adversity("Until he is destroyed, you get hungry much faster.")),
    (Species::is_zombie, REVIVAL),
    (|it| it.id == Phoenix, warn(Nuisance, "its rebirth", "It leaves an egg, from which it can rise again.",
        "Stay ready for a second fight.")),
];
