//! Kits against the shares that the game gives, and the choice of armor, weapons and missiles.

use super::*;
use crate::{
    Version::{self, V331, V343, V367, V500},
    dice::Dice,
    formula::monster_items::attack_wands,
    scenario::{Blessing, Gear, Item, can_wear},
    tables::{
        ItemClass,
        ItemId::{self, *},
        Species, WeaponKind,
    },
};

const VERSIONS: [Version; 3] = [V343, V367, V500];
const DEPTH: u8 = 10;

fn species(version: Version, name: &str) -> &'static Species {
    version.bestiary().named(name).unwrap_or_else(|| panic!("no {name}"))
}

fn item(version: Version, text: &str) -> Item {
    Item::parse(text, version.armory().unwrap(), version.bestiary()).unwrap()
}

fn gear(version: Version, worn: &[&str], carried: &[&str]) -> Gear {
    let items = |texts: &[&str]| texts.iter().map(|text| item(version, text)).collect();
    Gear { worn: items(worn), carried: items(carried), ..Gear::default() }
}

fn everything(gear: &Gear) -> impl Iterator<Item = &Item> {
    gear.worn.iter().chain(&gear.carried)
}

fn find(gear: &Gear, id: ItemId) -> Option<&Item> {
    everything(gear).find(|item| item.kind.id == id)
}

struct Sample {
    version: Version,
    species: &'static Species,
    kits: Vec<Gear>,
}

impl Sample {
    fn of(version: Version, name: &str) -> Self {
        Self::at_level(version, name, species(version, name).base_level)
    }

    fn at_level(version: Version, name: &str, level: u8) -> Self {
        let (species, mut dice) = (species(version, name), Dice::new(1, 0));
        let kits = (0..30_000).map(|_| generate(version, species, level, DEPTH, &mut dice)).collect();
        Self { version, species, kits }
    }

    /// Within four standard errors, and so exactly for what is certain or impossible.
    #[track_caller]
    fn assert_mean(&self, expected: f64, measure: impl Fn(&Gear) -> f64) {
        let count = self.kits.len() as f64;
        let mean = self.kits.iter().map(&measure).sum::<f64>() / count;
        let variance = self.kits.iter().map(|kit| (measure(kit) - mean).powi(2)).sum::<f64>() / count;
        assert!(
            (mean - expected).abs() <= 4.0 * (variance / count).sqrt(),
            "{} in {}: {mean}, not {expected}",
            self.species.name,
            self.version
        );
    }

    #[track_caller]
    fn assert_share(&self, expected: f64, holds: impl Fn(&Gear) -> bool) {
        self.assert_mean(expected, |kit| holds(kit).into());
    }

    #[track_caller]
    fn assert_has(&self, expected: f64, id: ItemId) {
        self.assert_share(expected, |kit| find(kit, id).is_some());
    }

    #[track_caller]
    fn assert_wields(&self, expected: f64, id: Option<ItemId>) {
        let choice =
            |kit: &Gear| choose_weapon(self.version, self.species, kit, Opponent::Armed).map(|it| it.kind.id);
        self.assert_share(expected, |kit| choice(kit) == id);
    }
}

/// The chance of each enchantment of new armor.
fn armor_enchantments() -> impl Iterator<Item = (i32, f64)> {
    let (good, bad) = ((1.0 - 0.9 / 11.0) / 10.0, 0.9 / 11.0);
    let sizes = (1..).zip([54.0, 18.0, 6.0, 2.0, 1.0].map(|share| share / 81.0));
    sizes
        .flat_map(move |(size, share)| [(size, good * share), (-size, bad * share)])
        .chain([(0, 1.0 - good - bad)])
}

/// The chance of a piece of armor of each value.
type Offer = [(i32, f64)];

/// The mean protection of a mercenary who has `so_far`, and takes up the offers until `quota`.
fn mean_uniform(so_far: i32, quota: i32, offers: &[&Offer]) -> f64 {
    let Some((offer, later)) = offers.split_first().filter(|_| so_far < quota) else { return so_far.into() };
    let with = |ac: i32| -> f64 {
        armor_enchantments()
            .map(|(plus, chance)| chance * mean_uniform(so_far + ac + plus, quota, later))
            .sum()
    };
    let nothing = 1.0 - offer.iter().map(|(_, chance)| chance).sum::<f64>();
    offer.iter().map(|(ac, chance)| chance * with(*ac)).sum::<f64>()
        + nothing * mean_uniform(so_far, quota, later)
}

#[test]
fn a_soldier_swings_a_spear_a_short_sword_or_the_blade_that_came_with_a_polearm() {
    for (version, mattocks) in [(V343, 1.0 / 42.0), (V367, 1.0 / 42.0), (V500, 0.0)] {
        let soldiers = Sample::of(version, "soldier");
        soldiers.assert_wields(1.0 / 3.0, Some(Spear));
        soldiers.assert_wields(1.0 / 3.0, Some(ShortSword));
        soldiers.assert_wields(0.0, None);
        soldiers.assert_has(1.0 / 6.0, Dagger);
        soldiers.assert_has(1.0 / 6.0 + 2.0 / 3.0 / 4.0, Knife);
        soldiers.assert_has(mattocks, DwarvishMattock);
        soldiers.assert_share(1.0 / 3.0 - mattocks, |kit| {
            kit.carried.iter().any(|it| it.as_weapon().is_some_and(|it| it.kind == WeaponKind::Polearm))
        });
    }
}

#[test]
fn a_mercenary_is_armored_up_to_the_quota_of_its_rank() {
    let (one_point, up_to_two) = (&[(1, 5.0 / 6.0)][..], &[(1, 2.0 / 3.0), (2, 1.0 / 6.0)][..]);
    let ranks: [(&str, i32, &Offer); 3] = [
        ("soldier", 7, &[(3, 0.8), (2, 0.2)]),
        ("sergeant", 10, &[(6, 0.8), (3, 0.16), (2, 0.04)]),
        ("captain", 13, &[(7, 0.8), (6, 0.16), (3, 0.032), (2, 0.008)]),
    ];
    for (name, quota, suits) in ranks {
        let expected = mean_uniform(0, quota, &[suits, one_point, up_to_two, up_to_two, one_point]);
        for version in [V343, V367] {
            Sample::of(version, name).assert_mean(expected, |kit| kit.protection().into());
        }
    }
}

#[test]
fn a_mordor_orc_has_each_piece_by_its_own_chance() {
    for version in VERSIONS {
        let orcs = Sample::of(version, "Mordor orc");
        orcs.assert_wields(1.0 / 3.0, Some(Scimitar));
        orcs.assert_wields(2.0 / 9.0, Some(Knife));
        orcs.assert_share(0.5, |kit| kit.wears(OrcishHelm));
        orcs.assert_share(1.0 / 9.0, |kit| kit.wears(OrcishShield) && kit.wears(OrcishChainMail));
    }
}

#[test]
fn an_uruk_hai_has_3_to_14_arrows_and_all_are_poisoned() {
    let orcs = Sample::of(V367, "Uruk-hai");
    orcs.assert_share(1.0 / 3.0, |kit| may_shoot(V367, orcs.species, kit));
    orcs.assert_mean(8.5 / 3.0, |kit| find(kit, OrcishArrow).map_or(0, |it| it.count).into());
    orcs.assert_share(0.0, |kit| find(kit, OrcishArrow).is_some_and(|it| !it.poisoned || it.count < 3));
}

#[test]
fn one_dwarf_in_eight_swings_a_mattock() {
    for (version, spears) in [(V343, 0.0), (V367, 1.0 / 16.0), (V500, 1.0 / 16.0)] {
        let dwarves = Sample::of(version, "dwarf");
        dwarves.assert_wields(0.125, Some(DwarvishMattock));
        dwarves.assert_wields(0.125, Some(DwarvishShortSword));
        dwarves.assert_wields(0.25, Some(PickAxe));
        dwarves.assert_wields(0.5, Some(Dagger));
        dwarves.assert_has(spears, DwarvishSpear);
        dwarves.assert_share(1.0 / 12.0, |kit| kit.wears(DwarvishMithrilCoat));
        dwarves.assert_share(0.0, |kit| find(kit, PickAxe).is_some_and(|it| it.enchantment != 0));
    }
}

#[test]
fn an_angel_has_a_blessed_weapon_and_a_shield() {
    for (version, maces, artifacts) in
        [(V343, 0.0, 0.05), (V367, 0.0, 0.05), (V500, 1.0 / 3.0, 0.05 * 7.0 / 9.0)]
    {
        let angels = Sample::of(version, "Angel");
        let weapon = |kit: &Gear| choose_weapon(version, angels.species, kit, Opponent::Armed).unwrap();
        angels.assert_wields(maces, Some(SilverMace));
        angels.assert_wields(1.0 - maces, Some(LongSword));
        angels.assert_mean(1.5 + 3.0 * maces, |kit| weapon(kit).enchantment.into());
        angels.assert_share(1.0, |kit| weapon(kit).blessing == Blessing::Blessed && weapon(kit).erodeproof);
        angels.assert_share(artifacts, |kit| weapon(kit).artifact.is_some());
        angels.assert_share(0.25, |kit| kit.wears(ShieldOfReflection));
        angels.assert_mean(2.0, |kit| kit.protection().into());
        Sample::at_level(version, "Archon", 19).assert_share(1.0, |kit| {
            kit.wears(ShieldOfReflection)
                && weapon(kit).artifact.is_some_and(|it| it.base == weapon(kit).kind.id)
        });
    }
}

#[test]
fn rank_makes_common_arms_likelier() {
    for (name, sides) in [("gnome", 14.0), ("gnome-lord", 12.0), ("gnome-king", 10.0)] {
        let gnomes = Sample::of(V500, name);
        gnomes.assert_wields(1.0 / sides, Some(Aklys));
        gnomes.assert_has(1.0 / sides, Crossbow);
    }
    Sample::of(V343, "Vlad the Impaler").assert_wields(1.0 / 8.0, Some(TwoHandedSword));
}

#[test]
fn versions_differ_in_who_is_equipped() {
    for (version, axes, digging, stones) in [(V367, 0.0, 1.0 / 3.0, 0.0), (V500, 0.1, 0.125, 0.25)] {
        Sample::of(version, "hill giant").assert_wields(axes, Some(BattleAxe));
        Sample::of(version, "minotaur").assert_has(digging, WandOfDigging);
        Sample::of(version, "hobbit").assert_has(stones, Rock);
    }
    Sample::of(V343, "ninja").assert_has(0.0, Shuriken);
    Sample::of(V367, "ninja").assert_has(0.75, Shuriken);
}

#[test]
fn new_weapons_are_enchanted_blessed_and_eroded_by_chance() {
    for (version, rusty) in [(V367, 0.0), (V500, 0.99 / 80.0)] {
        let wights = Sample::of(version, "barrow wight");
        let sword = |kit: &Gear| *find(kit, LongSword).unwrap();
        wights.assert_share(2.0 / 33.0, |kit| sword(kit).enchantment == 1);
        wights.assert_share(1.0 / 33.0, |kit| sword(kit).enchantment < -1);
        wights.assert_share(1.0 / 11.0 + 9.0 / 11.0 / 20.0, |kit| sword(kit).blessing == Blessing::Cursed);
        wights.assert_share(1.0 / 22.0 + 9.0 / 11.0 / 20.0, |kit| sword(kit).blessing == Blessing::Blessed);
        wights.assert_share(rusty, |kit| sword(kit).rust > 0);
    }
}

#[test]
fn a_prince_has_no_poor_weapon_and_a_demon_no_blessed_one() {
    Sample::of(V367, "ogre king").assert_share(1.0, |kit| kit.carried[0].enchantment >= 1);
    let balrogs = Sample::of(V367, "balrog");
    balrogs.assert_share(1.0 / 11.0 + 1.0 / 22.0 + 9.0 / 110.0, |kit| {
        find(kit, Bullwhip).unwrap().blessing == Blessing::Cursed
    });
    balrogs.assert_share(0.0, |kit| find(kit, Bullwhip).unwrap().blessing == Blessing::Blessed);
}

#[test]
fn attack_wands_come_as_often_as_the_formula_says() {
    let trolls = Sample::at_level(V367, "troll", 25);
    let wands = attack_wands(trolls.species.difficulty);
    assert!((wands[0].1 - 34.0 / 35.0 * 2.0 / 13.0).abs() < 1e-12);
    for (wand, chance) in wands {
        trolls.assert_share(chance * 25.0 / 75.0, |kit| {
            find(kit, wand.item()).is_some_and(|it| matches!(it.charges, Some(4..=8)))
        });
    }
    trolls.assert_has(0.5 / 11.0, PotionOfFullHealing);
    trolls.assert_share(0.25 / 40.0, |kit| kit.wears(AmuletOfLifeSaving));
    Sample::at_level(V367, "soldier", 50).assert_has(1.0 / 13.0 / 11.0, PotionOfFullHealing);
}

#[test]
fn a_leprechaun_has_a_d30_of_gold_for_each_level_of_depth() {
    Sample::of(V500, "leprechaun").assert_mean(155.0, |kit| {
        kit.carried.iter().filter(|it| it.kind.class == ItemClass::Coin).map(|it| f64::from(it.count)).sum()
    });
}

#[test]
fn a_mummy_starts_wrapped_if_the_wrapping_fits() {
    for (version, name, wrapped) in
        [(V367, "human mummy", 6.0 / 7.0), (V367, "giant mummy", 0.0), (V500, "giant mummy", 6.0 / 7.0)]
    {
        Sample::of(version, name).assert_share(wrapped, |kit| kit.wears(MummyWrapping));
    }
}

#[test]
fn every_species_gets_a_kit_that_fits_it() {
    let mut dice = Dice::new(2, 0);
    for version in Version::ALL {
        for species in version.bestiary().iter() {
            for _ in 0..150 {
                let kit = generate(version, species, 49, DEPTH, &mut dice);
                assert_eq!(kit.weapon, None);
                assert!(kit.worn.iter().all(|it| can_wear(version, species, it)), "{}", species.name);
            }
        }
    }
    assert_eq!(generate(V331, species(V331, "soldier"), 6, DEPTH, &mut dice), Gear::default());
}

#[test]
fn shape_decides_what_fits() {
    for (name, armor, fits) in [
        ("hobbit", "elven mithril-coat", true),
        ("hobbit", "leather armor", false),
        ("gnome", "leather cloak", true),
        ("gnome", "T-shirt", false),
        ("troll", "leather cloak", false),
        ("troll", "helmet", true),
        ("marilith", "plate mail", false),
        ("horned devil", "helmet", false),
        ("horned devil", "elven leather helm", true),
        ("plains centaur", "low boots", false),
        ("salamander", "low boots", false),
        ("jackal", "leather gloves", false),
        ("jackal", "amulet of reflection", true),
        ("imp", "small shield", false),
        ("ghost", "ring mail", false),
    ] {
        for version in VERSIONS {
            assert_eq!(
                can_wear(version, species(version, name), &item(version, armor)),
                fits,
                "{name}, {armor}"
            );
        }
    }
}

#[test]
fn a_monster_chooses_the_best_weapon_that_it_can_use() {
    let choice = |version, name, worn: &[&str], carried: &[&str]| {
        choose_weapon(version, species(version, name), &gear(version, worn, carried), Opponent::Armed)
            .map_or("", |it| it.name())
    };
    assert_eq!(choice(V367, "soldier", &[], &["+5 dagger", "battle-axe"]), "battle-axe");
    assert_eq!(choice(V367, "soldier", &["small shield"], &["dagger", "battle-axe"]), "dagger");
    assert_eq!(choice(V367, "gnome", &[], &["dagger", "battle-axe"]), "dagger");
    assert_eq!(choice(V367, "troll", &[], &["glaive", "bow"]), "");
    assert_eq!(choice(V367, "hill giant", &[], &["katana", "club"]), "club");
    assert_eq!(choice(V367, "marilith", &[], &["silver saber", "knife"]), "knife");
    assert_eq!(choice(V367, "soldier", &[], &["katana", "Sting"]), "Sting");
    assert_eq!(choice(V367, "hill orc", &[], &["knife", "Sting", "Excalibur"]), "knife");
    assert_eq!(choice(V367, "soldier", &["leather gloves"], &["katana", "cockatrice corpse"]), "corpse");
    assert_eq!(choice(V367, "soldier", &["leather gloves"], &["newt corpse"]), "");
    assert_eq!(choice(V367, "soldier", &[], &["cockatrice corpse"]), "");
    assert_eq!([V343, V367].map(|it| choice(it, "skeleton", &[], &["cockatrice corpse"])), ["", "corpse"]);
}

#[test]
fn a_monster_keeps_the_wielded_one_of_two_alike() {
    let kit = Gear { weapon: Some(item(V500, "-1 mace")), ..gear(V500, &[], &["+4 mace"]) };
    assert_eq!(choose_weapon(V500, species(V500, "sergeant"), &kit, Opponent::Armed), kit.weapon);
}

#[test]
fn a_balrog_that_disarms_prefers_its_whip_against_an_armed_hero() {
    for (version, hero, weapon) in [
        (V367, Opponent::Armed, Broadsword),
        (V500, Opponent::Armed, Bullwhip),
        (V500, Opponent::Unarmed, Broadsword),
    ] {
        let kit = gear(version, &[], &["bullwhip", "broadsword"]);
        let choice = choose_weapon(version, species(version, "balrog"), &kit, hero);
        assert_eq!(choice.unwrap().kind.id, weapon);
    }
}

#[test]
fn shooting_needs_a_missile_and_the_means() {
    let shoots = |version, name, carried: &[&str]| {
        may_shoot(version, species(version, name), &gear(version, &[], carried))
    };
    assert!(shoots(V367, "gnome", &["orcish bow", "5 arrow"]));
    assert!(!shoots(V367, "gnome", &["crossbow", "5 arrow"]));
    assert!(!shoots(V367, "jackal", &["dagger"]));
    assert_eq!(["gnome", "troll"].map(|name| shoots(V367, name, &["glaive"])), [false, true]);
    assert_eq!(["troll", "stone giant"].map(|name| shoots(V367, name, &["boulder"])), [false, true]);
    assert_eq!(["dwarf", "hobbit"].map(|name| shoots(V367, name, &["sling", "ruby"])), [false, true]);
    assert_eq!([V367, V500].map(|it| shoots(it, "gnome", &["aklys"])), [false, true]);
    assert_eq!([V367, V500].map(|it| shoots(it, "marilith", &["silver dagger"])), [true, false]);
    let welded = Gear { weapon: Some(item(V367, "cursed dagger")), ..gear(V367, &[], &["bow", "5 arrow"]) };
    assert!(!may_shoot(V367, species(V367, "gnome"), &welded));
}

#[test]
fn the_armory_finds_every_item_of_its_version_and_no_other() {
    for armory in VERSIONS.map(|version| version.armory().unwrap()) {
        assert!(armory.types.iter().all(|kind| armory.get(kind.id) == Some(kind)));
    }
    assert_eq!(V343.armory().unwrap().get(SilverMace), None);
}

fn may_shoot(version: Version, species: &Species, gear: &Gear) -> bool {
    species.attacks_by(crate::tables::AttackKind::Weapon)
        && choose_missile(version, species, gear, 4).is_some()
}

#[test]
fn xnethacks_gear_is_of_any_material_that_its_owner_does_not_hate() {
    use crate::tables::Material::{Copper, Iron, Silver};
    let wraiths = Sample::of(Version::XNetHack, "barrow wight");
    for (material, share) in [(Iron, 0.81), (Copper, 0.05), (Silver, 0.02)] {
        wraiths.assert_share(share, |kit| find(kit, LongSword).unwrap().is_of(material));
    }
    let has = |kit: &Gear, material| everything(kit).any(|it| it.as_weapon().is_some() && it.is_of(material));
    Sample::of(Version::XNetHack, "horned devil").assert_share(0.0, |kit| has(kit, Silver));
    Sample::of(V500, "barrow wight").assert_share(0.0, |kit| has(kit, Copper));
}

#[test]
fn a_nemesis_fights_with_the_quests_weapon() {
    let owners = [
        (V343, "Ashikaga Takauji", "The Tsurugi of Muramasa"),
        (V367, "Cyclops", "The Staff of Aesculapius"),
        (Version::XNetHack, "Lord Surtur", "Sol Valtiva"),
    ];
    for (version, name, artifact) in owners {
        let owner = species(version, name);
        let kit = generate(version, owner, owner.base_level, DEPTH, &mut Dice::new(1, 0));
        let weapon = choose_weapon(version, owner, &kit, Opponent::Armed).unwrap();
        assert_eq!(weapon.artifact.unwrap().name, artifact);
    }
}

#[test]
fn anaraxis_and_croesus_are_armored_in_xnethack() {
    let worn = |name| {
        let owner = species(Version::XNetHack, name);
        generate(Version::XNetHack, owner, owner.base_level, DEPTH, &mut Dice::new(1, 0)).worn[0].kind
    };
    assert_eq!(worn("Anaraxis the Black").id, CloakOfMagicResistance);
    assert_eq!(worn("Croesus").material, Some(crate::tables::Material::Gold));
}

#[test]
fn a_nemesis_is_guarded_by_the_quests_artifact() {
    use crate::tables::Property::{MagicResistance, Reflection};
    let has = |version: Version, name, property| {
        let owner = species(version, name);
        let kit = generate(version, owner, owner.base_level, DEPTH, &mut Dice::new(1, 0));
        kit.properties(version.rules()).contains(property)
    };
    for name in ["Minion of Huhetotl", "Ixoth", "Master of Thieves"] {
        assert!(VERSIONS.into_iter().all(|version| has(version, name, MagicResistance)), "{name}");
    }
    // From 3.6 the Eye must be worn.
    assert_eq!(VERSIONS.map(|version| has(version, "Dark One", MagicResistance)), [true, false, false]);
    assert!(has(Version::UnNetHack, "Minion of Huhetotl", Reflection));
}
