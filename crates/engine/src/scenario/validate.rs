//! Checking a draft, and filling in what it leaves out. Each message starts with the field at fault.

use std::ops::RangeInclusive;

use enumset::{EnumSet, enum_set};

use super::{placement, *};
use crate::{
    custom::{self, Field},
    formula::{experience::MONSTER_LEVELS, generation::DEPTHS, levels::HERO_LEVELS, new_monster},
    tables::{Alignment, Armory, Gender, Property, Role, Roster, Slot, SpeciesId},
    words::{Word, number, quote, unknown},
};

const MOST_ITEMS: usize = 52;
/// Those with which a hero can start.
pub const HERO_CONDITIONS: EnumSet<Condition> = enum_set!(
    Condition::Blind
        | Condition::Confused
        | Condition::Stunned
        | Condition::Hallucinating
        | Condition::Immobile
        | Condition::Held
        | Condition::Engulfed
        | Condition::Trapped
        | Condition::WoundedLegs
        | Condition::Deaf
        | Condition::Slippery
        | Condition::Punished
        | Condition::Lycanthropy
);
const MONSTER_CONDITIONS: EnumSet<Condition> = enum_set!(
    Condition::Immobile
        | Condition::Asleep
        | Condition::Stunned
        | Condition::Confused
        | Condition::Blind
        | Condition::Fleeing
        | Condition::Slow
        | Condition::Fast
        | Condition::Invisible
        | Condition::Cancelled
        | Condition::WandPracticed
        | Condition::Hidden
);

impl Draft {
    pub fn validate(&self) -> Result<Scenario, String> {
        figure("format", &self.format, 1..=FORMAT)?;
        let version: Version = self
            .version
            .as_deref()
            .map_or(Ok(Version::default()), str::parse)
            .map_err(|unknown| unknown.to_string())?;
        let tables = Tables::of(version)?;
        let measure = word("measure", &self.measure)?.unwrap_or(Measure::Fight);
        if measure == Measure::MonsterVsMonster && self.monsters.len() < 2 {
            return Err("monsters: One monster attacking another needs two monsters.".into());
        }
        if !(1..=MOST_MONSTERS).contains(&self.monsters.len()) {
            return Err(format!(
                "monsters: A scenario has 1 to {MOST_MONSTERS} monsters, not {}.",
                self.monsters.len()
            ));
        }
        let mut scenario = Scenario {
            version,
            rules: tables.rules,
            human: version.bestiary().get(SpeciesId::Human).expect("every version has humans"),
            measure,
            depth: figure("depth", &self.depth, DEPTHS)?.unwrap_or(1),
            gehennom: self.gehennom == Some(true) && self.planes != Some(true),
            surroundings: Surroundings::of(self)?,
            max_turns: figure("max_turns", &self.max_turns, TURN_LIMITS)?.unwrap_or(200),
            ground: Ground::default(),
            commands: Play::parse_all(&self.commands)?,
            hero: tables.hero(&self.hero).map_err(|fault| format!("hero.{fault}"))?,
            monsters: Vec::new(),
        };
        for (index, draft) in self.monsters.iter().enumerate() {
            let monster =
                tables.monster(draft, &scenario).map_err(|fault| format!("monsters[{index}].{fault}"))?;
            scenario.monsters.push(monster);
        }
        placement::lay_out(self, &mut scenario)?;
        check_sides(&scenario)?;
        if !scenario.commands.is_empty() && measure != Measure::Fight {
            return Err("commands: Only the hero of a whole fight takes commands.".into());
        }
        Ok(scenario)
    }
}

fn check_sides(scenario: &Scenario) -> Result<(), String> {
    let has = |attitude| scenario.monsters.iter().any(|monster| monster.attitude == attitude);
    if scenario.has_hero() || (has(Attitude::Tame) && has(Attitude::Hostile)) {
        return Ok(());
    }
    Err("monsters: A fight with no hero needs a tame monster and a hostile one.".into())
}

impl HeroDraft {
    pub fn validate(&self, version: Version) -> Result<HeroSetup, String> {
        Tables::of(version)?.hero(self)
    }
}

pub(super) struct Tables {
    version: Version,
    rules: &'static Ruleset,
    pub armory: &'static Armory,
    roster: &'static Roster,
}

impl Tables {
    fn of(version: Version) -> Result<Self, String> {
        let Some((armory, roster)) = version.outfitter() else {
            return Err(format!(
                "Farlook has no fights for {version}. The nearest version with them is 3.4.3."
            ));
        };
        Ok(Self { version, rules: version.rules(), armory, roster })
    }

    fn hero(&self, draft: &HeroDraft) -> Result<HeroSetup, String> {
        let character = self.character(draft)?;
        let typical = character.typical_hp();
        let (hp, max_hp) = health(&draft.hp, &draft.max_hp)?.unwrap_or((typical, typical));
        let countdowns = Countdown::all_of(draft, &character)?;
        let mut hero = HeroSetup {
            character,
            hp,
            max_hp,
            conditions: conditions(&draft.conditions, HERO_CONDITIONS)?,
            countdowns,
            nutrition: nutrition(draft)?,
            piety: Piety::of(draft)?,
            debt: figure("debt", &draft.debt, DEBTS)?,
            energy: figure("pw", &draft.pw, 0..=*HIT_POINTS.end())?.unwrap_or(0),
            standing_on: word("standing_on", &draft.standing_on)?,
            quiver: None,
            spells: Vec::new(),
            plan: Plan::of(draft)?,
        };
        self.prepare(draft, &mut hero)?;
        hero.learn_reflexes(draft)?;
        hero.character.gear.make_room_for_both_hands();
        Ok(hero)
    }

    fn character(&self, draft: &HeroDraft) -> Result<Character, String> {
        let role = word("role", &draft.role)?.unwrap_or(Role::Valkyrie);
        let race = word("race", &draft.race)?;
        let start = self
            .roster
            .starts(role)
            .min_by_key(|start| Some(start.race) != race)
            .expect("every role has a race");
        let mut base_attributes = start.attributes;
        if let Some(text) = &draft.str {
            base_attributes[0] = text.0.parse::<Strength>().map_err(|fault| format!("str: {fault}"))?.0;
        }
        let others = [
            ("dex", &draft.dex),
            ("con", &draft.con),
            ("int", &draft.int),
            ("wis", &draft.wis),
            ("cha", &draft.cha),
        ];
        for (attribute, (field, value)) in base_attributes[1..].iter_mut().zip(others) {
            *attribute = figure(field, value, Character::LOWEST_ATTRIBUTE..=Character::HIGHEST_ATTRIBUTE)?
                .unwrap_or(*attribute);
        }
        let skill = |(skill, rank): (&String, &String)| {
            Ok((parse("skills", "skill", skill)?, parse("skills", "rank", rank)?))
        };
        let mut gear = self.gear(&draft.weapon, &draft.worn, &draft.inventory)?;
        gear.offhand = draft.offhand.as_ref().map(|text| self.item("offhand", text)).transpose()?;
        check_two_weapons(&gear)?;
        let bonus = |field, value| figure(field, value, -Character::MOST_BONUS..=Character::MOST_BONUS);
        let properties = |field, words: &[String]| {
            words.iter().map(|it| parse::<Property>(field, "intrinsic", it)).collect::<Result<_, _>>()
        };
        let mut character = Character {
            rules: self.rules,
            gender: word("gender", &draft.gender)?.or(start.genders.iter().next()).unwrap_or(Gender::Female),
            alignment: word("alignment", &draft.alignment)?
                .or(start.alignments.iter().next())
                .unwrap_or(Alignment::Neutral),
            form: None,
            limping: false,
            famished: Hunger::at(nutrition(draft)?) >= Hunger::Weak,
            roster: self.roster,
            role,
            race: race.unwrap_or(start.race),
            level: figure("level", &draft.level, HERO_LEVELS)?.unwrap_or(1),
            base_attributes,
            base_luck: figure("luck", &draft.luck, -Character::MOST_LUCK..=Character::MOST_LUCK)?
                .unwrap_or(0),
            protection: figure(
                "protection",
                &draft.protection,
                -Character::MOST_PROTECTION..=Character::MOST_PROTECTION,
            )?
            .unwrap_or(0),
            accuracy_bonus: bonus("accuracy_bonus", &draft.accuracy_bonus)?.unwrap_or(0),
            damage_bonus: bonus("damage_bonus", &draft.damage_bonus)?.unwrap_or(0),
            stated_encumbrance: word("encumbrance", &draft.encumbrance)?.unwrap_or(Encumbrance::Unencumbered),
            skills: draft.skills.iter().map(skill).collect::<Result<_, String>>()?,
            intrinsics: properties("intrinsics", &draft.intrinsics)?,
            lost_intrinsics: properties("lost_intrinsics", &draft.lost_intrinsics)?,
            gear,
        };
        if let Some(name) = &draft.form {
            character.take_form(self.version, self.species("form", name)?);
        }
        Ok(character)
    }

    fn monster(&self, draft: &MonsterDraft, scenario: &Scenario) -> Result<MonsterSetup, String> {
        let edits = draft
            .custom
            .iter()
            .map(|(field, value)| Ok((parse::<Field>("custom", "field", field)?, value.0.as_str())));
        let edits = edits.collect::<Result<Vec<_>, String>>()?;
        let (species, faults) = custom::edit(self.version.rules(), self.species("name", &draft.name)?, edits);
        if let Some(fault) = faults.first() {
            return Err(format!("custom: {fault}"));
        }
        if draft
            .label
            .as_ref()
            .is_some_and(|label| label.chars().count() > LONGEST_LABEL || label.contains(char::is_control))
        {
            return Err(format!("label: A label is one line of at most {LONGEST_LABEL} characters."));
        }
        let (carried, generated_kit) = match &draft.inventory {
            None => (&[][..], false),
            Some(Inventory::Items(items)) => (&items[..], false),
            Some(Inventory::Word(word)) if word == "generated" => (&[][..], true),
            Some(Inventory::Word(word)) => {
                return Err(format!(
                    "inventory: Give a list of items or \"generated\", not {}.",
                    quote(word)
                ));
            }
        };
        let rolled_level = new_monster::level(&species, scenario.depth, scenario.hero.character.level);
        Ok(MonsterSetup {
            species,
            label: draft.label.clone().filter(|label| !label.trim().is_empty()),
            level: figure("level", &draft.level, MONSTER_LEVELS)?.unwrap_or(rolled_level),
            health: health(&draft.hp, &draft.max_hp)?,
            at: Square::default(),
            attitude: word("attitude", &draft.attitude)?.unwrap_or(Attitude::Hostile),
            gear: self.gear(&draft.weapon, &draft.worn, carried)?,
            generated_kit,
            company: draft.company == Some(true),
            conditions: conditions(&draft.conditions, MONSTER_CONDITIONS)?,
        })
    }

    fn species(&self, field: &str, name: &str) -> Result<&'static Species, String> {
        if name.trim().is_empty() {
            return Err(format!("{field}: Give a monster's name or id."));
        }
        let bestiary = self.version.bestiary();
        let in_any_version = || {
            Version::ALL
                .iter()
                .find_map(|other| bestiary.counterpart(other.bestiary().named(name.trim())?.id))
        };
        bestiary.named(name.trim()).or_else(in_any_version).ok_or_else(|| {
            let names: Vec<_> = bestiary.iter().map(|species| species.name).collect();
            format!("{field}: {}", unknown(&format!("{} monster", self.version), name, &names))
        })
    }

    pub(super) fn item(&self, field: &str, text: &str) -> Result<Item, String> {
        Item::parse(text, self.armory, self.version.bestiary()).map_err(|fault| format!("{field}: {fault}"))
    }

    fn gear(&self, weapon: &Option<String>, worn: &[String], carried: &[String]) -> Result<Gear, String> {
        if carried.len() > MOST_ITEMS {
            return Err(format!("inventory: It holds at most {MOST_ITEMS} items, not {}.", carried.len()));
        }
        let mut gear = Gear {
            weapon: weapon.as_ref().map(|text| self.item("weapon", text)).transpose()?,
            carried: carried.iter().map(|text| self.item("inventory", text)).collect::<Result<_, _>>()?,
            ..Gear::default()
        };
        for text in worn {
            gear.wear(self.item("worn", text)?).map_err(|fault| format!("worn: {fault}"))?;
        }
        Ok(gear)
    }
}

fn nutrition(draft: &HeroDraft) -> Result<i32, String> {
    Ok(figure("nutrition", &draft.nutrition, NUTRITIONS)?.unwrap_or(Hunger::FED))
}

fn check_two_weapons(gear: &Gear) -> Result<(), String> {
    let fits =
        |item: Option<Item>| item.is_some_and(|item| item.as_weapon().is_some() && !item.is_two_handed());
    match gear.offhand {
        None => Ok(()),
        Some(_) if !fits(gear.weapon) || !fits(gear.offhand) => {
            Err("offhand: Two-weapon combat needs a one-handed weapon in each hand.".into())
        }
        Some(_) if gear.covers(Slot::Shield) => {
            Err("offhand: A second weapon cannot be used with a shield.".into())
        }
        Some(_) => Ok(()),
    }
}

pub(super) fn figure<T>(
    field: &str,
    value: &Option<Scalar>,
    range: RangeInclusive<T>,
) -> Result<Option<T>, String>
where
    T: Copy + Into<i64> + TryFrom<i64>,
{
    Ok(value.as_ref().map(|text| number(field, &text.0, range)).transpose()?)
}

pub(super) fn parse<T: Word>(field: &str, what: &str, text: &str) -> Result<T, String> {
    T::parse(text.trim(), what).map_err(|fault| format!("{field}: {fault}"))
}

pub(super) fn word<T: Word>(field: &str, value: &Option<String>) -> Result<Option<T>, String> {
    value.as_ref().map(|text| parse(field, field, text)).transpose()
}

fn health(hp: &Option<Scalar>, max_hp: &Option<Scalar>) -> Result<Option<(i32, i32)>, String> {
    let (hp, max_hp) = (figure("hp", hp, HIT_POINTS)?, figure("max_hp", max_hp, HIT_POINTS)?);
    match hp.or(max_hp).zip(max_hp.or(hp)) {
        Some((hp, max_hp)) if hp > max_hp => {
            Err(format!("hp is {hp}, which is more than the max_hp of {max_hp}."))
        }
        health => Ok(health),
    }
}

fn conditions(words: &[String], allowed: EnumSet<Condition>) -> Result<EnumSet<Condition>, String> {
    let refusal = |text| {
        format!(
            "conditions: {}",
            unknown("starting condition", text, &allowed.iter().map(Word::word).collect::<Vec<_>>())
        )
    };
    words
        .iter()
        .map(|text| {
            Condition::from_word(text).filter(|it| allowed.contains(*it)).ok_or_else(|| refusal(text))
        })
        .collect()
}
