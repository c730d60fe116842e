//! Checking that a draft's values fit together, and filling in what it leaves out.

use enumset::{EnumSet, enum_set};

use super::{placement, *};
use crate::{
    fault::{Fault, FaultKind, Field, HeroField, MonsterField, ScenarioField, Things},
    formula::new_monster,
    parse,
    tables::{Alignment, Gender, Roster, Slot, SpeciesId},
    words::Word,
};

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
pub(super) const MONSTER_CONDITIONS: EnumSet<Condition> = enum_set!(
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
    /// The scenario that it describes, or its first fault.
    pub fn check(&self) -> Result<Scenario, Fault> {
        let (version, measure) = (self.version, self.measure);
        let tables = Tables::of(version)?;
        self.mistake().map_or(Ok(()), Err)?;
        self.check_each_value()?;
        let members = self.members();
        if measure == Measure::MonsterVsMonster && members.len() < 2 {
            return Err(FaultKind::NeedsTwoMonsters.at(ScenarioField::Monsters));
        }
        // A pasted screen may show none.
        let may_be_empty = self.map.is_some() && measure == Measure::Fight;
        if !(usize::from(!may_be_empty)..=MOST_MONSTERS).contains(&members.len()) {
            let (things, given) = (Things::Monsters, members.len());
            return Err(FaultKind::TooMany { things, most: MOST_MONSTERS, given }.at(ScenarioField::Monsters));
        }
        at_most(MOST_COMMANDS, Things::Commands, self.commands.len(), ScenarioField::Commands.into())?;
        let mut scenario = Scenario {
            version,
            rules: version.rules(),
            human: version.bestiary().get(SpeciesId::Human).expect("every version has humans"),
            measure,
            depth: self.depth,
            gehennom: self.is_in_gehennom(),
            surroundings: self.surroundings,
            game_turn: self.turn.unwrap_or(0),
            max_turns: self.max_turns,
            ground: placement::ground(self)?,
            commands: self.commands.clone(),
            weighed: Vec::new(),
            keeps_secrets: false,
            pairs_dice: false,
            hero: tables.hero(&self.hero)?,
            monsters: Vec::new(),
            figments: self.figments.clone(),
        };
        scenario.hero.character.had_the_amulet |= self.surroundings.planes || self.surroundings.lost_amulet;
        for (index, kind) in self.monsters.iter().enumerate() {
            let monster = kind.check(index, &scenario)?;
            scenario.monsters.extend(std::iter::repeat_n(monster, kind.size()));
        }
        placement::lay_out(self, &mut scenario)?;
        check_sides(&scenario)?;
        if !scenario.commands.is_empty() && measure != Measure::Fight {
            return Err(FaultKind::CommandsNeedAFight.at(ScenarioField::Commands));
        }
        Ok(scenario)
    }

    /// The fault of the first leftover that the fight would depend on.
    pub fn mistake(&self) -> Option<Fault> {
        let matters = |leftover: &&Leftover| match leftover.field {
            Field::Hero(HeroField::ActionSpell) => self.hero.plan.action == Action::Cast,
            Field::Monster(index, MonsterField::At) => leftover.place < self.monsters[index].size(),
            _ => true,
        };
        self.leftovers.iter().find(matters).map(|leftover| leftover.fault.clone())
    }

    /// A value that was set in code has not been through the limits that reading applies.
    fn check_each_value(&self) -> Result<(), Fault> {
        let mut others = self.fields().into_iter().filter(|field| !matches!(field, Field::Hero(_)));
        others.try_for_each(|field| check_range(field, || self.entries(field)))
    }
}

fn check_range(field: Field, entries: impl FnOnce() -> Vec<String>) -> Result<(), Fault> {
    let Some(range) = field.range() else { return Ok(()) };
    let Some(text) = entries().pop() else { return Ok(()) };
    parse::number(&text, range).map(drop).map_err(|fault| fault.at(field))
}

fn check_sides(scenario: &Scenario) -> Result<(), Fault> {
    let has = |attitude| scenario.monsters.iter().any(|monster| monster.attitude == attitude);
    if scenario.has_hero() || (has(Attitude::Tame) && has(Attitude::Hostile)) {
        return Ok(());
    }
    Err(FaultKind::NeedsTwoSides.at(ScenarioField::Monsters))
}

impl HeroDraft {
    /// The hero that it describes, or its first fault. Its items must be those of `version`.
    pub fn check(&self, version: Version) -> Result<HeroSetup, Fault> {
        Tables::of(version)?.hero(self)
    }
}

struct Tables {
    version: Version,
    roster: &'static Roster,
}

impl Tables {
    fn of(version: Version) -> Result<Self, Fault> {
        let roster = version.roster().ok_or(FaultKind::NoFights(version))?;
        Ok(Self { version, roster })
    }

    fn hero(&self, draft: &HeroDraft) -> Result<HeroSetup, Fault> {
        HeroField::all().try_for_each(|field| check_range(field.into(), || draft.entries(field)))?;
        let strength = draft.str.map(|it| it.to_string().parse::<Strength>()).transpose();
        strength.map_err(|fault| fault.at(HeroField::Str))?;
        let character = self.character(draft)?;
        let typical = character.typical_hp();
        let (hp, max_hp) =
            health(draft.hp, draft.max_hp, HeroField::Hp.into())?.unwrap_or((typical, typical));
        let countdowns = Countdown::all_of(draft, &character)?;
        let mut hero = HeroSetup {
            character,
            xp: draft.xp,
            hp,
            max_hp,
            conditions: conditions(&draft.conditions, HERO_CONDITIONS, HeroField::Conditions.into())?,
            countdowns,
            nutrition: draft.nutrition.unwrap_or(Hunger::FED),
            piety: Piety::of(draft),
            debt: draft.debt,
            energy: draft.pw.unwrap_or(0),
            standing_on: draft.standing_on,
            quiver: None,
            spells: Vec::new(),
            plan: Plan::of(&draft.plan),
            rules: (!draft.plan.rules.is_empty()).then(|| draft.plan.rules[..].into()),
        };
        hero.prepare(draft)?;
        hero.learn_reflexes(&draft.plan)?;
        hero.character.gear.make_room_for_both_hands();
        Ok(hero)
    }

    fn character(&self, draft: &HeroDraft) -> Result<Character, Fault> {
        let starts = self.roster.starts(draft.role);
        let start = starts.min_by_key(|start| start.race != draft.race).expect("every role has a race");
        let mut base_attributes = start.attributes;
        base_attributes[0] = draft.str.map_or(base_attributes[0], |strength| strength.0);
        for (attribute, stat) in base_attributes[1..].iter_mut().zip(Stat::ATTRIBUTES) {
            *attribute = draft[stat].map_or(*attribute, |it| it as u8);
        }
        let fields = [HeroField::Worn, HeroField::Inventory].map(Field::from);
        let mut gear = gear(&draft.weapon, &draft.worn, &draft.inventory, fields)?;
        gear.offhand = draft.offhand.as_ref().map(Wish::item);
        check_two_weapons(&gear).map_err(|kind| kind.at(HeroField::Offhand))?;
        let mut skills = draft.skills.clone();
        skills.sort_by_cached_key(|(skill, _)| skill.word());
        let small = |stat: Stat| draft[stat].unwrap_or(0) as i8;
        let mut character = Character {
            rules: self.version.rules(),
            gender: draft.gender.or(start.genders.iter().next()).unwrap_or(Gender::Female),
            alignment: draft.alignment.or(start.alignments.iter().next()).unwrap_or(Alignment::Neutral),
            form: None,
            limping: false,
            had_the_amulet: gear.has_the_amulet(),
            famished: Hunger::at(draft.nutrition.unwrap_or(Hunger::FED)) >= Hunger::Weak,
            roster: self.roster,
            role: draft.role,
            race: draft.race,
            level: draft.level,
            base_attributes,
            base_luck: small(Stat::Luck),
            protection: small(Stat::Protection),
            accuracy_bonus: small(Stat::AccuracyBonus),
            damage_bonus: small(Stat::DamageBonus),
            stated_encumbrance: draft.encumbrance.unwrap_or(Encumbrance::Unencumbered),
            skills,
            intrinsics: draft.intrinsics.iter().copied().collect(),
            lost_intrinsics: draft.lost_intrinsics.iter().copied().collect(),
            gear,
        };
        if let Some(form) = draft.form {
            character.take_form(self.version, form);
        }
        Ok(character)
    }
}

impl MonsterDraft {
    /// One of the kind, not yet placed. `scenario` has its depth and its hero.
    fn check(&self, index: usize, scenario: &Scenario) -> Result<MonsterSetup, Fault> {
        let field = |field| Field::Monster(index, field);
        let species =
            *self.edited_species().ok_or(FaultKind::UnnamedMonster.at(field(MonsterField::Name)))?;
        let is_bad =
            |label: &String| label.chars().count() > LONGEST_LABEL || label.contains(char::is_control);
        if self.label.as_ref().is_some_and(is_bad) {
            return Err(FaultKind::BadLabel.at(field(MonsterField::Label)));
        }
        let rolled_level =
            new_monster::level(scenario.version, &species, scenario.depth, scenario.hero.character.level);
        let carried = if self.usual_kit { &[] } else { &self.inventory[..] };
        Ok(MonsterSetup {
            species,
            label: self.label.clone().filter(|label| !label.trim().is_empty()),
            level: self.level.unwrap_or(rolled_level),
            health: health(self.hp, self.max_hp, field(MonsterField::Hp))?,
            at: scenario.ground.start(),
            attitude: self.attitude,
            is_marked: self.symbol.is_some(),
            was_shown: self.is_corrected || !self.candidates.is_empty(),
            gear: gear(
                &self.weapon,
                &self.worn,
                carried,
                [MonsterField::Worn, MonsterField::Inventory].map(field),
            )?,
            generated_kit: self.usual_kit,
            company: self.company,
            is_guess: self.is_guess(),
            conditions: conditions(&self.conditions, MONSTER_CONDITIONS, field(MonsterField::Conditions))?,
        })
    }
}

/// The two fields are those of `worn` and `carried`.
fn gear(weapon: &Option<Wish>, worn: &[Wish], carried: &[Wish], fields: [Field; 2]) -> Result<Gear, Fault> {
    let [worn_field, carried_field] = fields;
    at_most(MOST_ITEMS, Things::Items, carried.len(), carried_field)?;
    let carried = carried.iter().map(Wish::item).collect();
    let mut gear = Gear { weapon: weapon.as_ref().map(Wish::item), carried, ..Gear::default() };
    worn.iter().try_for_each(|wish| gear.wear(wish.item())).map_err(|fault| fault.at(worn_field))?;
    Ok(gear)
}

fn check_two_weapons(gear: &Gear) -> Result<(), FaultKind> {
    let fits =
        |item: Option<Item>| item.is_some_and(|item| item.as_weapon().is_some() && !item.is_two_handed());
    match gear.offhand {
        None => Ok(()),
        Some(_) if !fits(gear.weapon) || !fits(gear.offhand) => Err(FaultKind::NotTwoWeapons),
        Some(_) if gear.covers(Slot::Shield) => Err(FaultKind::OffhandWithShield),
        Some(_) => Ok(()),
    }
}

pub(super) fn at_most(most: usize, things: Things, given: usize, field: Field) -> Result<(), Fault> {
    if given > most { Err(FaultKind::TooMany { things, most, given }.at(field)) } else { Ok(()) }
}

/// Either one stands for both.
fn health(hp: Option<i32>, max_hp: Option<i32>, field: Field) -> Result<Option<(i32, i32)>, Fault> {
    match hp.or(max_hp).zip(max_hp.or(hp)) {
        Some((hp, max_hp)) if hp > max_hp => Err(FaultKind::HpAboveMaximum { hp, max_hp }.at(field)),
        health => Ok(health),
    }
}

fn conditions(
    listed: &[Condition],
    allowed: EnumSet<Condition>,
    field: Field,
) -> Result<EnumSet<Condition>, Fault> {
    listed.iter().map(|it| entries::condition(it.word(), allowed).map_err(|fault| fault.at(field))).collect()
}
