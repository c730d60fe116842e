//! Who gets what, and with what chance. Food, keys, lights, whistles and other trinkets are left out.

use super::grant::{
    Grant::{self, *},
    Make::*,
    Purse,
    Test::*,
};
use crate::{
    formula::monster_items::{CONTENT_FROM_DIFFICULTY, can_get_offensive_item, can_get_random_items},
    game::Quirk::*,
    scenario::Blessing::{Blessed, Uncursed},
    tables::{
        Armory,
        ArtifactId::{
            Demonbane, EyeOfTheAethiopica, Itlachiayaque, MagicMirrorOfMerlin, OrbOfDetection,
            PlatinumYendorianExpressCard, SolValtiva, StaffOfAesculapius, Sunsword, TsurugiOfMuramasa,
        },
        AttackKind, Class, Flag,
        ItemId::{self, *},
        ItemType, Material, Species, SpeciesId as Id,
    },
};

/// The parts of a species' kit, in the order in which they are rolled.
pub fn kit_of(species: &Species) -> [&'static Grant; 3] {
    let arms = if species.attacks_by(AttackKind::Weapon) { arms(species) } else { &Nothing };
    [arms, belongings(species), &RANDOM_ITEMS]
}

/// What comes only with a weapon attack.
fn arms(species: &Species) -> &'static Grant {
    match (species.class, species.id) {
        (Class::Human, Id::Soldier | Id::Watchman) => &PRIVATE_ARMS,
        (Class::Human, Id::Sergeant) => &All(&[AnyOf(&[Flail, Mace]), SIDEARM]),
        (Class::Human, Id::Lieutenant) => &All(&[AnyOf(&[Broadsword, LongSword]), SIDEARM]),
        (Class::Human, Id::Captain | Id::WatchCaptain | Id::PrisonGuard) => {
            &All(&[AnyOf(&[LongSword, SilverSaber]), SIDEARM])
        }
        (Class::Human, _) if species.has(Flag::Mercenary) => &GUARD_ARMS,
        (Class::Human | Class::Elf, Id::Elvenking) => &All(&[ELF, Maybe(2, 3, PickAxe)]),
        (Class::Human | Class::Elf, _) if species.has(Flag::Elf) => &ELF,
        (Class::Human, Id::Miner) => &One(PickAxe),
        (Class::Human, Id::AlignedPriest | Id::HighPriest | Id::ArchPriest) => &Special(Mace, Priestly),
        (
            Class::Human,
            Id::Student | Id::Attendant | Id::Abbot | Id::Acolyte | Id::Guide | Id::Apprentice,
        ) => &When(With(QuestFolkAreEquipped), &QUEST_SCHOLAR),
        (Class::Human, Id::Chieftain | Id::Page | Id::Roshi | Id::Warrior) => {
            &When(With(QuestFolkAreEquipped), &QUEST_FIGHTER)
        }
        (Class::Human, Id::Hunter) => &When(With(QuestFolkAreEquipped), &HUNTER),
        (Class::Human, Id::Thug) => &When(With(QuestFolkAreEquipped), &THUG),
        (Class::Human, Id::Neanderthal) => &When(With(QuestFolkAreEquipped), &NEANDERTHAL),
        (Class::Human, Id::Ninja) => &When(With(QuestFolkAreEquipped), &NINJA),

        (Class::Humanoid, Id::Hobbit) => &HOBBIT,
        (Class::Humanoid, _) if species.has(Flag::Dwarf) => &DWARF,

        (Class::Orc, Id::Goblin) => &All(&[ORC_HELM, Maybe(1, 2, OrcishDagger)]),
        (Class::Orc, Id::MordorOrc) => &MORDOR_ORC,
        (Class::Orc, Id::UrukHai) => &URUK_HAI,
        (Class::Orc, Id::OrcCaptain) => &Either(Chance(1, 2), &[MORDOR_ORC, URUK_HAI]),
        (Class::Orc, _) => &All(&[ORC_HELM, When(Chance(1, 2), &AnyOf(&[OrcishDagger, Scimitar]))]),

        (Class::Ogre, Id::OgreKing) => &Odds(&[(1, One(BattleAxe)), (2, One(Club))]),
        (Class::Ogre, Id::OgreLord) => &Odds(&[(1, One(BattleAxe)), (5, One(Club))]),
        (Class::Ogre, _) => &Odds(&[(1, One(BattleAxe)), (11, One(Club))]),

        (Class::Giant, Id::Ettin) => &Maybe(1, 2, Club),
        (Class::Giant, _) => &GIANT,
        (Class::Centaur, Id::ForestCentaur) => &When(Chance(1, 2), &BOW_AND_ARROWS),
        (Class::Centaur, _) => &When(Chance(1, 2), &CROSSBOW_AND_BOLTS),
        (Class::Angel, _) if species.has(Flag::Humanoid) => &ANGEL,
        (Class::Kobold, _) => &When(Chance(1, 4), &DARTS),
        (Class::Kop, _) => &KOP,
        (Class::Troll, _) => &When(Chance(1, 2), &AnyOf(&[Ranseur, Partisan, Glaive, Spetum])),
        (Class::Wraith, _) => &All(&[One(Knife), One(LongSword)]),
        (Class::Zombie, _) => &SKELETON,
        (Class::Lizard, Id::Salamander) => &Odds(&[(18, One(Spear)), (2, One(Trident)), (1, One(Stiletto))]),

        (Class::Demon, Id::Balrog) => &All(&[One(Bullwhip), One(Broadsword), COMMON_ARMS]),
        (Class::Demon, Id::HornedDevil) => {
            &All(&[Odds(&[(3, One(Trident)), (1, One(Bullwhip))]), COMMON_ARMS])
        }
        (Class::Demon, Id::Yeenoghu) => &All(&[One(Flail), COMMON_ARMS]),
        (Class::Demon, Id::Orcus) => &All(&[One(WandOfDeath), COMMON_ARMS]),
        (Class::Demon, Id::Dispater) => &All(&[One(WandOfStriking), COMMON_ARMS]),
        (Class::Demon, _) if species.has(Flag::Demon) => &COMMON_ARMS,

        (Class::Human | Class::Humanoid | Class::Angel | Class::Lizard | Class::Demon, _) => &Nothing,
        _ => &COMMON_ARMS,
    }
}

/// What comes whether or not it fights with weapons. A quest's leader or nemesis is met by the role of that quest.
fn belongings(species: &Species) -> &'static Grant {
    match (species.class, species.id) {
        (Class::Human, _) if species.has(Flag::Mercenary) => &UNIFORM,
        (_, Id::Shopkeeper) => &SHOPKEEPER,
        (_, Id::AlignedPriest | Id::HighPriest | Id::ArchPriest) => &VESTMENTS,
        (_, Id::GrandMaster | Id::ChanSuneLama | Id::MasterKaen) => {
            &Odds(&[(10, One(Robe)), (1, One(CloakOfMagicResistance))])
        }
        // Each starts on top of the quest's artifact, and picks it up.
        (_, Id::AshikagaTakauji) => &Artifact(TsurugiOfMuramasa, Blessed),
        (_, Id::Cyclops) => &All(&[Artifact(StaffOfAesculapius, Blessed), Gems]),
        (_, Id::LordSurtur) => &All(&[When(With(BossesAreBetterEquipped), &SURTUR), Gems]),
        (_, Id::MinionOfHuhetotl) => {
            &All(&[Artifact(OrbOfDetection, Blessed), Artifact(Itlachiayaque, Blessed)])
        }
        (_, Id::Ixoth) => &Artifact(MagicMirrorOfMerlin, Blessed),
        (_, Id::MasterOfThieves) => &Artifact(PlatinumYendorianExpressCard, Blessed),
        (_, Id::DarkOne | Id::AnaraxisTheBlack) => &All(&[
            Artifact(EyeOfTheAethiopica, Blessed),
            When(With(BossesAreBetterEquipped), &One(CloakOfMagicResistance)),
        ]),
        (_, Id::Croesus) => &Either(With(BossesAreBetterEquipped), &[GOLDEN_GEAR, One(TwoHandedSword)]),
        (_, Id::Oracle) => &When(With(MonstersUseMorePotions), &Maybe(2, 3, PotionOfHallucination)),
        (_, Id::Minotaur) => &MINOTAUR,
        (_, Id::MasterLich) => &Maybe(6, 91, Athame),
        (_, Id::ArchLich) => &ARCH_LICH,
        (_, Id::IceDevil) => &Maybe(1, 4, Spear),
        (_, Id::Asmodeus) => &All(&[One(WandOfCold), One(WandOfFire)]),
        (_, Id::Pestilence) => &One(PotionOfSickness),
        (Class::Giant, _) if species.has(Flag::Giant) => &Gems,
        (Class::Mummy, _) => &Maybe(6, 7, MummyWrapping),
        (Class::Leprechaun, _) => &Gold(Purse::Hoard),
        _ => &Nothing,
    }
}

/// What is issued in a game that lacks the item.
pub fn stand_in(armory: &Armory, id: ItemId) -> Option<&'static ItemType> {
    armory.get(match id {
        SilverMace => return armory.made_of(armory.get(Mace)?, Material::Silver),
        Stiletto => Knife,
        OrcishChainMail => OrcishRingMail,
        Ranseur | Bardiche => Halberd,
        Voulge | Fauchard => Glaive,
        Guisarme | BillGuisarme => Partisan,
        Spetum | LucernHammer => BecDeCorbin,
        _ => return None,
    })
}

/// A mercenary is issued one piece of armor after another until they add up to this many points.
pub fn armor_quota(species: &Species) -> i32 {
    match species.id {
        Id::Soldier | Id::Watchman => 7,
        Id::Guard => 11,
        Id::Lieutenant | Id::WatchCaptain | Id::PrisonGuard => 12,
        Id::Captain => 13,
        _ => 10,
    }
}

const DARTS: Grant = Stack(Dart, 14);
const BOW_AND_ARROWS: Grant = All(&[One(Bow), Stack(Arrow, 14)]);
const CROSSBOW_AND_BOLTS: Grant = All(&[One(Crossbow), Stack(CrossbowBolt, 14)]);

const COMMON_ARMS: Grant =
    When(RankChance, &Either(Is(|it| it.has(Flag::Strong)), &[STRONG_ARMS, LIGHT_ARMS]));
const STRONG_ARMS: Grant =
    Odds(&[(4, AnyOf(&[BattleAxe, TwoHandedSword, LongSword, LucernHammer])), (1, BOW_AND_ARROWS)]);
const LIGHT_ARMS: Grant =
    Odds(&[(1, DARTS), (1, CROSSBOW_AND_BOLTS), (1, BOW_AND_ARROWS), (1, Stack(Dagger, 5)), (1, One(Aklys))]);

const SIDEARM: Grant = Maybe(1, 4, Knife);
const PRIVATE_ARMS: Grant = Odds(&[
    (1, All(&[ISSUED_POLEARM, AnyOf(&[Dagger, Knife])])),
    (2, All(&[AnyOf(&[Spear, ShortSword]), SIDEARM])),
]);
const ISSUED_POLEARM: Grant = Either(
    With(PolearmsIncludeStrays),
    &[Odds(&[(12, POLEARM), (2, AnyOf(&[Lance, DwarvishMattock]))]), POLEARM],
);
#[rustfmt::skip]
const POLEARM: Grant = AnyOf(&[
    Partisan, Ranseur, Spetum, Glaive, Halberd, Bardiche,
    Voulge, Fauchard, Guisarme, BillGuisarme, LucernHammer, BecDeCorbin,
]);
const GUARD_ARMS: Grant =
    Odds(&[(1, All(&[One(Dagger), Maybe(1, 7, Spear)])), (3, Odds(&[(1, One(Spear)), (6, SIDEARM)]))]);

const UNIFORM: Grant = All(&[
    Either(
        Is(|it| armor_quota(it) > 11),
        &[HEAVY_SUIT, Either(Is(|it| armor_quota(it) > 7), &[MEDIUM_SUIT, LIGHT_SUIT])],
    ),
    When(UnderArmored, &Odds(&[(4, One(Helmet)), (1, One(DentedPot)), (1, Nothing)])),
    When(UnderArmored, &Odds(&[(4, One(SmallShield)), (1, One(LargeShield)), (1, Nothing)])),
    When(UnderArmored, &Odds(&[(4, One(LowBoots)), (1, One(HighBoots)), (1, Nothing)])),
    When(UnderArmored, &Odds(&[(4, One(LeatherGloves)), (1, One(LeatherCloak)), (1, Nothing)])),
]);
const HEAVY_SUIT: Grant = Odds(&[(16, One(PlateMail)), (4, One(CrystalPlateMail)), (5, MEDIUM_SUIT)]);
const MEDIUM_SUIT: Grant = Odds(&[(8, One(SplintMail)), (4, One(BandedMail)), (3, LIGHT_SUIT)]);
const LIGHT_SUIT: Grant = Odds(&[(8, One(RingMail)), (4, One(StuddedLeatherArmor)), (3, One(LeatherArmor))]);

const ELF: Grant = All(&[
    When(Chance(1, 2), &AnyOf(&[ElvenMithrilCoat, ElvenCloak])),
    Odds(&[(4, One(ElvenLeatherHelm)), (1, One(ElvenBoots)), (3, Nothing)]),
    Maybe(1, 2, ElvenDagger),
    Odds(&[
        (2, ELF_ARCHER),
        (2, All(&[One(ElvenBroadsword), Maybe(1, 2, ElvenShield)])),
        (1, All(&[One(ElvenSpear), One(ElvenShield)])),
        (1, Nothing),
    ]),
]);
const ELF_ARCHER: Grant =
    All(&[Maybe(1, 4, ElvenShield), Maybe(2, 3, ElvenShortSword), One(ElvenBow), Stack(ElvenArrow, 14)]);

const VESTMENTS: Grant = All(&[
    Odds(&[(18, One(Robe)), (2, One(CloakOfProtection)), (1, One(CloakOfMagicResistance))]),
    One(SmallShield),
    Gold(Purse::Alms),
]);
const SHOPKEEPER: Grant = All(&[
    One(WandOfStriking),
    Odds(&[
        (1, Nothing),
        (1, One(PotionOfHealing)),
        (2, All(&[One(PotionOfHealing), One(PotionOfExtraHealing), Maybe(1, 2, WandOfMagicMissile)])),
    ]),
]);

const SMALL_BLADE: Grant = Odds(&[(2, One(Dagger)), (1, One(Knife))]);
const LEATHER_SUIT: Grant = AnyOf(&[LeatherJacket, LeatherArmor]);
const QUEST_SCHOLAR: Grant = All(&[
    When(Chance(1, 2), &SMALL_BLADE),
    Odds(&[(8, One(LeatherJacket)), (4, One(LeatherCloak)), (3, Nothing)]),
    Odds(&[(4, One(LowBoots)), (2, One(HighBoots)), (3, Nothing)]),
    Maybe(2, 3, PotionOfHealing),
]);
const QUEST_FIGHTER: Grant = All(&[
    Odds(&[(2, One(LongSword)), (1, One(ShortSword))]),
    Odds(&[(2, One(ChainMail)), (1, One(LeatherArmor))]),
    When(Chance(1, 2), &AnyOf(&[LowBoots, HighBoots])),
    Maybe(1, 3, LeatherCloak),
    When(Chance(1, 3), &BOW_AND_ARROWS),
]);
const HUNTER: Grant = All(&[
    Odds(&[(2, One(ShortSword)), (1, One(Dagger))]),
    When(Chance(1, 2), &LEATHER_SUIT),
    BOW_AND_ARROWS,
]);
const THUG: Grant = All(&[One(Club), SMALL_BLADE, Maybe(1, 2, LeatherGloves), LEATHER_SUIT]);
const NEANDERTHAL: Grant = All(&[One(Club), One(LeatherArmor)]);
const NINJA: Grant =
    All(&[Odds(&[(3, One(Shuriken)), (1, One(Dart))]), Odds(&[(3, One(ShortSword)), (1, One(Axe))])]);

const HOBBIT: Grant = All(&[
    Odds(&[
        (2, AnyOf(&[Dagger, ElvenDagger])),
        (1, All(&[One(Sling), When(With(SlingsComeWithStones), &STONES)])),
    ]),
    Maybe(1, 10, ElvenMithrilCoat),
    Maybe(1, 10, DwarvishCloak),
]);
const STONES: Grant = Odds(&[(1, Stack(Flint, 8)), (3, Stack(Rock, 8))]);

const DWARF: Grant = All(&[
    Maybe(6, 7, DwarvishCloak),
    Maybe(6, 7, IronShoes),
    Odds(&[(1, DWARF_WARRIOR), (1, One(PickAxe)), (2, One(Dagger))]),
]);
const DWARF_WARRIOR: Grant = All(&[
    One(DwarvishShortSword),
    Either(Chance(1, 2), &[One(DwarvishMattock), All(&[DWARF_AXE, One(DwarvishRoundshield)])]),
    One(DwarvishIronHelm),
    Maybe(1, 3, DwarvishMithrilCoat),
]);
const DWARF_AXE: Grant = Either(With(DwarvesCarrySpears), &[AnyOf(&[Axe, DwarvishSpear]), One(Axe)]);

const ORC_HELM: Grant = Maybe(1, 2, OrcishHelm);
const MORDOR_ORC: Grant = All(&[
    ORC_HELM,
    Either(
        With(SpearsAreCommon),
        &[Odds(&[(2, One(Scimitar)), (1, One(OrcishSpear)), (6, Nothing)]), Maybe(1, 3, Scimitar)],
    ),
    Maybe(1, 3, OrcishShield),
    Maybe(1, 3, Knife),
    Maybe(1, 3, OrcishChainMail),
]);
const URUK_HAI: Grant = All(&[
    ORC_HELM,
    Maybe(1, 3, OrcishCloak),
    Either(
        With(SpearsAreCommon),
        &[
            Odds(&[(2, One(OrcishShortSword)), (1, One(OrcishSpear)), (6, Nothing)]),
            Maybe(1, 3, OrcishShortSword),
        ],
    ),
    Maybe(1, 3, IronShoes),
    When(Chance(1, 3), &All(&[One(OrcishBow), Stack(OrcishArrow, 14)])),
    Maybe(1, 3, UrukHaiShield),
]);

const ANGEL: Grant = All(&[
    Either(
        With(AngelsCarryMaces),
        &[Odds(&[(2, SUN_SWORD), (1, DEMON_MACE)]), Odds(&[(1, SUN_SWORD), (1, DEMON_SWORD)])],
    ),
    Either(
        Is(|it| it.has(Flag::Lord)),
        &[MIRROR_SHIELD, Odds(&[(1, MIRROR_SHIELD), (3, Special(LargeShield, Pristine))])],
    ),
]);
const SUN_SWORD: Grant = Special(LongSword, Angelic { plus: 0, artifact: Sunsword });
const DEMON_SWORD: Grant = Special(LongSword, Angelic { plus: 0, artifact: Demonbane });
const DEMON_MACE: Grant = Special(SilverMace, Angelic { plus: 3, artifact: Demonbane });
const MIRROR_SHIELD: Grant = Special(ShieldOfReflection, Pristine);

const GIANT: Grant = All(&[
    Maybe(1, 2, Boulder),
    When(With(GiantsCarryTwoHanders), &When(Chance(1, 5), &AnyOf(&[TwoHandedSword, BattleAxe]))),
]);
const SURTUR: Grant = All(&[Artifact(SolValtiva, Uncursed), One(WandOfFire)]);
const GOLDEN_GEAR: Grant = All(&[
    Special(TwoHandedSword, Golden),
    Odds(&[(7, Special(ChainMail, Golden)), (1, Special(PlateMail, Golden))]),
]);
const MINOTAUR: Grant =
    Either(With(MinotaursSeldomDig), &[Maybe(1, 8, WandOfDigging), Maybe(1, 3, WandOfDigging)]);
const KOP: Grant =
    All(&[When(Chance(1, 4), &Stack(CreamPie, 4)), When(Chance(1, 3), &AnyOf(&[Club, RubberHose]))]);
const SKELETON: Grant =
    All(&[Maybe(1, 4, LeatherArmor), Odds(&[(2, One(Knife)), (1, One(ShortSword)), (9, Nothing)])]);
const ARCH_LICH: Grant =
    Odds(&[(2, Special(Athame, Sorcerous)), (1, Special(Quarterstaff, Sorcerous)), (6, Nothing)]);

const RANDOM_ITEMS: Grant = All(&[
    When(Is(can_get_offensive_item), &When(LevelIn(75), &OffensiveItem)),
    Either(Is(|it| it.id == Id::Soldier), &[When(Chance(1, 13), &POCKETS), POCKETS]),
]);
const POCKETS: Grant = All(&[
    When(
        Is(can_get_random_items),
        &All(&[When(LevelIn(50), &DEFENSIVE_ITEM), When(LevelIn(100), &OTHER_ITEM)]),
    ),
    When(Is(|it| it.has(Flag::LikesGold)), &When(Chance(1, 5), &Gold(Purse::Savings))),
]);

const DEFENSIVE_ITEM: Grant = ByDifficulty(&[
    (0, One(ScrollOfTeleportation)),
    (0, One(ScrollOfTeleportation)),
    (0, TELEPORTATION),
    (0, One(ScrollOfCreateMonster)),
    (0, One(PotionOfHealing)),
    (0, One(PotionOfExtraHealing)),
    (0, Either(Is(|it| it.id == Id::Pestilence), &[One(PotionOfSickness), One(PotionOfFullHealing)])),
    // An eye floats, and so could not drop through its hole.
    (0, When(Is(|it| it.class != Class::Eye), &One(WandOfDigging))),
    (4, SUMMONING),
    (7, TELEPORTATION),
    (9, SUMMONING),
]);
const TELEPORTATION: Grant = Odds(&[(1, One(WandOfTeleportation)), (2, One(ScrollOfTeleportation))]);
const SUMMONING: Grant = Odds(&[(1, One(WandOfCreateMonster)), (2, One(ScrollOfCreateMonster))]);

const OTHER_ITEM: Grant = Either(
    Is(|it| it.difficulty < CONTENT_FROM_DIFFICULTY),
    &[Odds(&[(1, POLYMORPH), (29, AMULET_OR_BOOST)]), AMULET_OR_BOOST],
);
const POLYMORPH: Grant = Odds(&[(5, One(PotionOfPolymorph)), (1, One(WandOfPolymorph))]);
const AMULET_OR_BOOST: Grant =
    Either(Is(|it| !it.is_nonliving()), &[Odds(&[(1, One(AmuletOfLifeSaving)), (39, BOOST)]), BOOST]);
const BOOST: Grant = Odds(&[
    (5, One(PotionOfSpeed)),
    (1, One(WandOfSpeedMonster)),
    (5, One(PotionOfInvisibility)),
    (1, One(WandOfMakeInvisible)),
    (6, One(PotionOfGainLevel)),
]);
