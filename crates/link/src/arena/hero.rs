//! The hero in a link: a role, a race and a level, and whatever differs from the hero that those stand for.

use crate::Address;
use farlook_engine::{
    Version,
    formula::{generation::usual_hero_level, levels::TOP_LEVEL},
    scenario::{Action, Character, Encumbrance, HIT_POINTS, HeroDraft, Scalar, Stage, Underfoot},
    tables::{Alignment, Gender, Race, Role},
    words::Word,
};

use super::{
    Amount, DEPTH, GEHENNOM,
    habitat::is_gehennom_by_depth,
    list,
    monsters::{self, KINDS},
    parameter::word,
    plan, plight,
};

pub const SPELLS: &str = "spells";
pub const STANDING_ON: &str = "standing_on";

const ENDGAME_DEPTH: u8 = 35;

const OWN_KEYS: [&str; 31] = [
    "role",
    "race",
    "xl",
    "hp",
    "max_hp",
    "str",
    "dex",
    "con",
    "int",
    "wis",
    "cha",
    "luck",
    PROTECTION.key,
    ACCURACY_BONUS.key,
    DAMAGE_BONUS.key,
    "gender",
    "alignment",
    "form",
    "encumbrance",
    "weapon",
    "offhand",
    "worn",
    "inventory",
    "skills",
    "intrinsics",
    "lost_intrinsics",
    "conditions",
    "quiver",
    SPELLS,
    ENERGY.key,
    STANDING_ON,
];

pub fn keys() -> impl Iterator<Item = &'static str> {
    OWN_KEYS.into_iter().chain(plight::KEYS).chain(plan::KEYS)
}

pub const LEVEL: Amount = Amount::new("xl", "Level (XL)", 1, TOP_LEVEL as i64);
pub const HP: Amount = hit_points("hp", "Your hit points");
pub const MAX_HP: Amount = hit_points("max_hp", "Maximum HP");
pub const ENERGY: Amount = Amount::new("pw", "Energy (Pw)", 0, *HIT_POINTS.end() as i64);
pub const LUCK: Amount =
    Amount::new("luck", "Luck", -Character::MOST_LUCK as i64, Character::MOST_LUCK as i64);
pub const PROTECTION: Amount = Amount::new(
    "protection",
    "Unexplained AC",
    -Character::MOST_PROTECTION as i64,
    Character::MOST_PROTECTION as i64,
);
pub const ACCURACY_BONUS: Amount = bonus("accuracy_bonus", "Eaten rings: to hit");
pub const DAMAGE_BONUS: Amount = bonus("damage_bonus", "Eaten rings: damage");
/// Those after Strength, in the order of `Attribute`.
pub const ATTRIBUTES: [Amount; 5] = [
    attribute("dex", "Dexterity"),
    attribute("con", "Constitution"),
    attribute("int", "Intelligence"),
    attribute("wis", "Wisdom"),
    attribute("cha", "Charisma"),
];

pub(super) const fn hit_points(key: &'static str, label: &'static str) -> Amount {
    Amount::new(key, label, *HIT_POINTS.start() as i64, *HIT_POINTS.end() as i64)
}

const fn bonus(key: &'static str, label: &'static str) -> Amount {
    Amount::new(key, label, -Character::MOST_BONUS as i64, Character::MOST_BONUS as i64)
}

const fn attribute(key: &'static str, label: &'static str) -> Amount {
    Amount::new(key, label, Character::LOWEST_ATTRIBUTE as i64, Character::HIGHEST_ATTRIBUTE as i64)
}

pub fn races(version: Version, role: Role) -> Vec<Race> {
    version.outfitter().into_iter().flat_map(|(_, roster)| roster.starts(role)).map(|it| it.race).collect()
}

/// Always a pair that the game allows.
pub fn role_and_race(address: &Address, version: Version) -> (Role, Race) {
    let role = word(address, "role", Role::all()).unwrap_or(Role::Valkyrie);
    let race = word(address, "race", Race::all()).filter(|race| races(version, role).contains(race));
    (role, race.unwrap_or(Race::Human))
}

pub fn level(address: &Address, version: Version) -> u8 {
    let usual = || KINDS[0].species(address, version).map_or(1, usual_hero_level);
    LEVEL.read(address).map_or_else(usual, |level| level as u8)
}

/// The hero with nothing but the link's role, race and level.
pub fn preset(address: &Address, version: Version) -> HeroDraft {
    let (role, race) = role_and_race(address, version);
    HeroDraft::preset(version, role, race, level(address, version)).unwrap_or_default()
}

pub(super) fn read(address: &Address, version: Version) -> HeroDraft {
    let preset = preset(address, version);
    let number = |amount: Amount| amount.read(address).map(Scalar::of);
    let list = |key| list::read(address, key);
    let [dex, con, int, wis, cha] = ATTRIBUTES.map(number);
    let mut hero = HeroDraft {
        str: address.get("str").map(Scalar::of),
        dex,
        con,
        int,
        wis,
        cha,
        luck: number(LUCK),
        protection: number(PROTECTION),
        accuracy_bonus: number(ACCURACY_BONUS),
        damage_bonus: number(DAMAGE_BONUS),
        gender: word(address, "gender", Gender::all()).map(text),
        alignment: word(address, "alignment", Alignment::all()).map(text),
        encumbrance: word(address, "encumbrance", Encumbrance::all()).map(text),
        form: address.get("form").map(|name| monsters::id(name, version)),
        weapon: list("weapon").map_or(preset.weapon, list::only),
        offhand: list("offhand").and_then(list::only),
        worn: list("worn").unwrap_or(preset.worn),
        inventory: list("inventory").unwrap_or_default(),
        skills: list("skills").map_or(preset.skills, |skills| list::pairs(&skills).collect()),
        intrinsics: list("intrinsics").unwrap_or_default(),
        lost_intrinsics: list("lost_intrinsics").unwrap_or_default(),
        conditions: list("conditions").unwrap_or_default(),
        quiver: list("quiver").and_then(list::only),
        spells: list(SPELLS).unwrap_or_default(),
        pw: number(ENERGY),
        standing_on: word(address, STANDING_ON, Underfoot::all()).map(text),
        ..preset
    };
    plight::read(address, &mut hero);
    plan::read(address, &mut hero);
    // Hit points alone describe a wounded hero, not a small one.
    let full = |hp: i64| hero.validate(version).map_or(hp, |typical| hp.max(typical.max_hp.into()));
    hero.max_hp = number(MAX_HP).or_else(|| HP.read(address).map(full).map(Scalar::of));
    hero.hp = number(HP);
    hero
}

fn text(word: impl Word) -> String {
    word.word().into()
}

/// Replaces the link's hero.
pub fn write(address: &mut Address, version: Version, hero: &HeroDraft) -> Result<(), String> {
    let valid = hero.validate(version)?;
    let sheet = &valid.character;
    keys().for_each(|key| address.set(key, None));
    let has_health = hero.hp.is_some() || hero.max_hp.is_some();
    let numbers = [&hero.str, &hero.dex, &hero.con, &hero.int, &hero.wis, &hero.cha, &hero.luck];
    let numbers = numbers.map(|number| number.clone().map(|number| number.0));
    let words = [
        ("role", Some(text(sheet.role))),
        ("race", Some(text(sheet.race))),
        ("xl", Some(sheet.level.to_string())),
        ("hp", (valid.hp < valid.max_hp).then(|| valid.hp.to_string())),
        ("max_hp", has_health.then(|| valid.max_hp.to_string())),
        ("gender", hero.gender.clone()),
        ("alignment", hero.alignment.clone()),
        ("form", hero.form.clone()),
        ("encumbrance", hero.encumbrance.clone()),
        (ENERGY.key, hero.pw.clone().map(|number| number.0)),
        (PROTECTION.key, (sheet.protection != 0).then(|| sheet.protection.to_string())),
        (ACCURACY_BONUS.key, (sheet.accuracy_bonus != 0).then(|| sheet.accuracy_bonus.to_string())),
        (DAMAGE_BONUS.key, (sheet.damage_bonus != 0).then(|| sheet.damage_bonus.to_string())),
        (STANDING_ON, valid.standing_on.map(text)),
    ];
    for (key, value) in
        words.into_iter().chain(["str", "dex", "con", "int", "wis", "cha", "luck"].into_iter().zip(numbers))
    {
        address.set(key, value);
    }
    for ((key, entries), (_, usual)) in lists(hero).into_iter().zip(lists(&preset(address, version))) {
        // The usual skill is for the starting weapon, which differs between versions.
        if entries != usual || (key == "skills" && address.get("weapon").is_some()) {
            list::write(address, key, &entries);
        }
    }
    plight::write(address, hero, &valid.countdowns);
    plan::write(address, hero, valid.plan);
    Ok(())
}

fn lists(hero: &HeroDraft) -> [(&'static str, Vec<String>); 10] {
    [
        ("weapon", hero.weapon.iter().cloned().collect()),
        ("offhand", hero.offhand.iter().cloned().collect()),
        ("worn", hero.worn.clone()),
        ("inventory", hero.inventory.clone()),
        ("quiver", hero.quiver.iter().cloned().collect()),
        (SPELLS, hero.spells.clone()),
        ("skills", hero.skills.iter().map(|(skill, rank)| format!("{skill}:{rank}")).collect()),
        ("intrinsics", hero.intrinsics.clone()),
        ("lost_intrinsics", hero.lost_intrinsics.clone()),
        ("conditions", hero.conditions.clone()),
    ]
}

/// What a player says of the moment and the plan, which a typical hero knows nothing of.
fn situation(address: &Address) -> impl Iterator<Item = &'static str> + use<> {
    let means: &[&str] = match plan::action(address) {
        Action::Cast => &[SPELLS, ENERGY.key],
        Action::Fire => &["quiver"],
        _ => &[],
    };
    let own = [HP.key, MAX_HP.key, "conditions", STANDING_ON];
    own.into_iter().chain(plight::KEYS).chain(plan::KEYS).chain(means.iter().copied())
}

/// Makes the link's hero a typical one of its role and race at that stage, in the same situation.
pub fn write_stage(address: &mut Address, version: Version, stage: Stage) {
    let (role, race) = role_and_race(address, version);
    if let Some(hero) = HeroDraft::at_stage(version, role, race, stage) {
        let before = address.clone();
        write(address, version, &hero).expect("a test validates every stage's hero");
        situation(&before).for_each(|key| address.set(key, before.get(key).map(str::to_owned)));
    }
}

/// The same, and moves the fight into Gehennom or out of it, as the stage implies.
pub fn move_to_stage(address: &mut Address, version: Version, stage: Stage) {
    let never_prayed =
        |address: &Address| plight::first_timeout(plight::turn(address), level(address, version));
    let has_never_prayed = plight::PRAYER_TIMEOUT.read(address) == Some(never_prayed(address).into());
    write_stage(address, version, stage);
    if is_gehennom_by_depth(address) != (stage == Stage::End) {
        address.set(DEPTH.key, (stage == Stage::End).then(|| ENDGAME_DEPTH.to_string()));
    }
    [GEHENNOM, plight::TURN.key].into_iter().for_each(|key| address.set(key, None));
    if has_never_prayed {
        address.set(plight::PRAYER_TIMEOUT.key, Some(never_prayed(address).to_string()));
    }
}

/// The stage whose typical hero the link has, whatever its situation.
pub fn stage(address: &Address, version: Version) -> Option<Stage> {
    Stage::all().find(|stage| {
        let mut typical = address.clone();
        write_stage(&mut typical, version, *stage);
        let mut details = keys().filter(|key| !["role", "race"].contains(key));
        details.all(|key| typical.get(key) == address.get(key))
    })
}
