//! Each field of a draft as text. A file, a link and a message to a worker all spell a value in the same way, and
//! differ only in where they put it.
//!
//! A field is a list of entries: none or one for a single value, and any number for a list. A switch is `1` or `0`,
//! a square is `3:-2`, and a keyed value is such as `axe:expert`.

use std::{collections::BTreeMap, ops::RangeInclusive};

use enumset::EnumSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    check::{MONSTER_CONDITIONS, at_most},
    *,
};
use crate::{
    fault::{
        Fault, FaultKind, Field, HeroField, MonsterField, Noun, NumberPart, ScenarioField, Syntax, Things,
    },
    formula::custom,
    formula::{experience::MONSTER_LEVELS, generation::DEPTHS, levels::HERO_LEVELS},
    map::{BadMap, Bounds, Chart, Layout, Map, Tile},
    parse,
    tables::Listing,
    words::{Word, same_word},
};

/// Finding the nearest word is slow, so after this many mistakes a list is read only as far as its first.
const MOST_MISTAKES_EXPLAINED: usize = 8;
const COUNTS: RangeInclusive<u8> = 1..=MOST_MONSTERS as u8;

impl Field {
    /// Whether it is only on or off.
    pub fn is_switch(self) -> bool {
        use ScenarioField::*;
        matches!(
            self,
            Self::Scenario(
                Gehennom | Planes | OpenLevel | AsPlayed | NoTeleport | HardFloor | LostAmulet | Variant
            ) | Self::Hero(HeroField::MeleeWhenAdjacent)
                | Self::Monster(_, MonsterField::Company | MonsterField::Corrected)
        )
    }

    /// The values that it takes, if it is a plain number.
    pub fn range(self) -> Option<RangeInclusive<i64>> {
        fn widened<T: Into<i64>>(range: RangeInclusive<T>) -> RangeInclusive<i64> {
            let (least, most) = range.into_inner();
            least.into()..=most.into()
        }
        Some(match self {
            Self::Scenario(ScenarioField::Format) => widened(1..=FORMAT),
            Self::Scenario(ScenarioField::Depth) => widened(DEPTHS),
            Self::Scenario(ScenarioField::MaxTurns) => widened(TURN_LIMITS),
            Self::Scenario(ScenarioField::Turn) => widened(GAME_TURNS),
            Self::Hero(HeroField::Level) => widened(HERO_LEVELS),
            Self::Hero(field) => widened(Stat::of(field)?.range()),
            Self::Monster(_, MonsterField::Count) => widened(COUNTS),
            Self::Monster(_, MonsterField::Level) => widened(MONSTER_LEVELS),
            Self::Monster(_, MonsterField::Hp | MonsterField::MaxHp) => widened(HIT_POINTS),
            Self::Scenario(_) | Self::Monster(..) => return None,
        })
    }
}

impl Draft {
    /// All its fields, in an order in which they can be read.
    pub fn fields(&self) -> Vec<Field> {
        let of_monster = |index| MonsterField::all().map(move |field| Field::Monster(index, field));
        let others = ScenarioField::all().map(Field::from).chain(HeroField::all().map(Field::from));
        others.chain((0..self.monsters.len()).flat_map(of_monster)).collect()
    }

    /// The field as text, with its leftovers in their places.
    pub fn entries(&self, field: Field) -> Vec<String> {
        let mut entries = match field {
            Field::Scenario(field) => self.own_entries(field),
            Field::Hero(field) => self.hero.entries(field),
            Field::Monster(index, field) => {
                self.monsters.get(index).map(|it| it.entries(field)).unwrap_or_default()
            }
        };
        for leftover in self.leftovers.iter().filter(|it| it.field == field) {
            entries.insert(leftover.place.min(entries.len()), leftover.text.clone());
        }
        entries
    }

    /// Reads each of the entries into the field. Those that cannot be read become leftovers.
    pub fn read_entries(&mut self, field: Field, entries: &[String]) {
        for (place, text) in entries.iter().enumerate() {
            let Err(fault) = self.read_entry(field, text) else { continue };
            if self.leftovers.len() >= MOST_MISTAKES_EXPLAINED {
                return self.leftovers.push(Leftover {
                    field,
                    place,
                    text: entries[place..].join(","),
                    fault,
                });
            }
            self.leftovers.push(Leftover { field, place, text: text.clone(), fault });
        }
    }

    /// Sets a single value, or adds to a list. A fault changes nothing.
    pub fn read_entry(&mut self, field: Field, text: &str) -> Result<(), Fault> {
        match field {
            Field::Scenario(field) => self.read_own_entry(field, text),
            Field::Hero(field) => self.hero.read_entry(field, text, self.version),
            Field::Monster(index, own) => {
                let reach = self.reach();
                self.monsters[index].read_entry(own, field, text, self.version, reach)
            }
        }
        .map_err(|fault| fault.at(field))
    }

    /// The squares that can be written. Whether one is on the map is for the check to say.
    fn reach(&self) -> Bounds {
        let is_mapped =
            self.map.is_some() || self.leftovers.iter().any(|it| it.field == ScenarioField::Map.into());
        let (x, y) = (Map::SPAN.x, Map::SPAN.y);
        if is_mapped { Bounds { first: Pos { x: -x, y: -y }, last: Pos { x, y } } } else { Layout::BOUNDS }
    }

    fn own_entries(&self, field: ScenarioField) -> Vec<String> {
        use ScenarioField::*;
        match field {
            Format | Monsters | Arena => Vec::new(),
            Measure => words([self.measure]),
            Depth => texts([self.depth]),
            Gehennom => switch(self.gehennom),
            Planes => switch(self.surroundings.planes),
            OpenLevel => switch(self.surroundings.open_level),
            AsPlayed => switch(self.surroundings.as_played),
            NoTeleport => switch(self.surroundings.no_teleport),
            HardFloor => switch(self.surroundings.hard_floor),
            Moon => words(self.surroundings.moon),
            LostAmulet => switch(self.surroundings.lost_amulet),
            Variant => switch(self.surroundings.variant),
            MaxTurns => texts([self.max_turns]),
            Ground => words([self.layout]),
            Map => texts(self.map.as_ref().map(|map| map.rows().join("\n"))),
            HeroOn => {
                texts(self.map.as_ref().map(Chart::hero_on).filter(|it| *it != Tile::Floor).map(Tile::symbol))
            }
            Trap => words(self.trap),
            TrapAt => squares(self.trap_at.as_slice()),
            Stairs => squares(self.stairs.as_slice()),
            Commands => texts(&self.commands),
            Turn => texts(self.turn),
            Statues | NotThere => {
                let own = self.figments.iter().filter(|it| it.is_statue == (field == Statues));
                own.map(|it| keyed(it.species.id.as_str(), &squares(&[it.at])[0])).collect()
            }
        }
    }

    fn read_own_entry(&mut self, field: ScenarioField, text: &str) -> Result<(), Fault> {
        use ScenarioField::*;
        let (value, is_on) = (Noun::Value(field.into()), text == ON);
        match field {
            Format => _ = parse::number(text, 1..=FORMAT)?,
            Monsters | Arena => {}
            Measure => self.measure = word(text, value)?,
            Depth => self.depth = parse::number(text, DEPTHS)?,
            Gehennom => self.gehennom = is_on,
            Planes => self.surroundings.planes = is_on,
            OpenLevel => self.surroundings.open_level = is_on,
            AsPlayed => self.surroundings.as_played = is_on,
            NoTeleport => self.surroundings.no_teleport = is_on,
            HardFloor => self.surroundings.hard_floor = is_on,
            Moon => self.surroundings.moon = Some(word(text, value)?),
            LostAmulet => self.surroundings.lost_amulet = is_on,
            Variant => self.surroundings.variant = is_on,
            MaxTurns => self.max_turns = parse::number(text, TURN_LIMITS)?,
            Ground => self.layout = word(text, value)?,
            Map => {
                let rows: Vec<_> = text.split('\n').collect();
                self.map = Some(Chart::from_rows(&rows).map_err(FaultKind::Map)?);
            }
            HeroOn => {
                let map = self.map.as_mut().ok_or(FaultKind::Map(BadMap::Missing))?;
                let tile = text.parse().ok().and_then(Tile::from_symbol);
                map.set(Pos { x: 0, y: 0 }, tile.ok_or_else(|| FaultKind::Map(BadMap::HeroOn(text.into())))?);
            }
            Trap => self.trap = Some(word(text, Noun::Trap)?),
            TrapAt => self.trap_at = Some(square(text, self.reach())?),
            Stairs => self.stairs = Some(square(text, self.reach())?),
            Commands => self.commands.push(text.parse()?),
            Turn => self.turn = Some(parse::number(text, GAME_TURNS)?),
            Statues | NotThere => {
                let (name, at) = halves(text);
                let (species, at) = (species(name, self.version)?, square(at, self.reach())?);
                self.figments.retain(|it| it.at != at);
                self.figments.push(Figment { at, species, is_statue: field == Statues });
            }
        }
        Ok(())
    }
}

/// The fields that `Stat` covers, as a pattern.
macro_rules! any_stat {
    () => {
        Hp | MaxHp
            | Xp
            | Pw
            | Dex
            | Con
            | Int
            | Wis
            | Cha
            | Luck
            | Protection
            | AccuracyBonus
            | DamageBonus
            | Nutrition
            | PrayerTimeout
            | LastPrayed
            | AlignmentRecord
            | Anger
            | Debt
    };
}

fn stat(field: HeroField) -> Stat {
    Stat::of(field).expect("the pattern lists only stats")
}

impl HeroDraft {
    /// The field as text.
    pub fn entries(&self, field: HeroField) -> Vec<String> {
        use HeroField::*;
        let plan = &self.plan;
        match field {
            any_stat!() => texts(self[stat(field)]),
            Role => words([self.role]),
            Race => words([self.race]),
            Gender => words(self.gender),
            Alignment => words(self.alignment),
            Level => texts([self.level]),
            Str => texts(self.str),
            Encumbrance => words(self.encumbrance),
            Form => texts(self.form.map(|form| form.id.as_str())),
            Weapon => wishes(self.weapon.as_slice()),
            Offhand => wishes(self.offhand.as_slice()),
            Worn => wishes(&self.worn),
            Inventory => wishes(&self.inventory),
            Quiver => wishes(self.quiver.as_slice()),
            Spells => texts(self.spells.iter().map(|book| book.spell_name())),
            Skills => self.skills.iter().map(|(skill, rank)| keyed(skill.word(), rank.word())).collect(),
            Intrinsics => words(self.intrinsics.iter().copied()),
            LostIntrinsics => words(self.lost_intrinsics.iter().copied()),
            Conditions => words(self.conditions.iter().copied()),
            Countdowns => self.countdowns.iter().map(|(it, turns)| keyed(it.word(), turns)).collect(),
            StandingOn => words(self.standing_on),
            Action => words([plan.action]),
            ActionItem => wishes(plan.item.as_slice()),
            ActionSpell => texts(plan.spell.map(ItemType::spell_name)),
            MeleeWhenAdjacent => switch(plan.melee_when_adjacent),
            Tactic => words([plan.tactic]),
            WhenHurt => words(plan.when_hurt),
            WhenStoning => texts(&plan.when_stoning),
            WhenSliming => texts(&plan.when_sliming),
            WhenAiling => texts(&plan.when_ailing),
            Plan => texts(&plan.rules),
        }
    }

    fn read_entry(&mut self, field: HeroField, text: &str, version: Version) -> Result<(), Fault> {
        use HeroField::*;
        let (value, wish) = (Noun::Value(field.into()), || Wish::parse(text, version));
        match field {
            any_stat!() => self[stat(field)] = Some(parse::number(text, stat(field).range())?),
            Role => self.role = word(text, value)?,
            Race => self.race = word(text, value)?,
            Gender => self.gender = Some(word(text, value)?),
            Alignment => self.alignment = Some(word(text, value)?),
            Level => self.level = parse::number(text, HERO_LEVELS)?,
            Str => self.str = Some(text.parse()?),
            Encumbrance => self.encumbrance = Some(word(text, value)?),
            Form => self.form = Some(species(text, version)?),
            Weapon => self.weapon = Some(wish()?),
            Offhand => self.offhand = Some(wish()?),
            Worn => self.worn.push(wish()?),
            Inventory => self.inventory.push(wish()?),
            Quiver => self.quiver = Some(wish()?),
            Spells => self.spells.push(spell(text, version)?),
            Skills => {
                let (skill, rank) = halves(text);
                self.set_skill(word(skill, Noun::Skill)?, word(rank, Noun::Rank)?);
            }
            Intrinsics => self.intrinsics.push(word(text, Noun::Intrinsic)?),
            LostIntrinsics => self.lost_intrinsics.push(word(text, Noun::Intrinsic)?),
            Conditions => self.conditions.push(condition(text, HERO_CONDITIONS)?),
            Countdowns => {
                let (countdown, turns) = halves(text);
                let countdown: Countdown = word(countdown, Noun::Countdown)?;
                let turns = parse::part(NumberPart::Key(countdown.word()), turns, COUNTDOWN_TURNS)?;
                self.set_countdown(countdown, turns);
            }
            StandingOn => self.standing_on = Some(word(text, value)?),
            Action => self.plan.action = word(text, Noun::Action)?,
            ActionItem => self.plan.item = Some(wish()?),
            ActionSpell => self.plan.spell = Some(spell(text, version)?),
            MeleeWhenAdjacent => self.plan.melee_when_adjacent = text == ON,
            Tactic => self.plan.tactic = word(text, value)?,
            WhenHurt => self.plan.when_hurt = Some(word(text, value)?),
            WhenStoning => self.plan.when_stoning = Some(text.parse()?),
            WhenSliming => self.plan.when_sliming = Some(text.parse()?),
            WhenAiling => self.plan.when_ailing = Some(text.parse()?),
            Plan => {
                at_most(MOST_RULES, Things::Rules, self.plan.rules.len() + 1, field.into())?;
                self.plan.rules.push(Rule::parse(text, version)?);
            }
        }
        Ok(())
    }

    /// Makes one field what it is in `other`.
    pub fn copy_field(&mut self, field: HeroField, other: &Self) {
        use HeroField::*;
        match field {
            any_stat!() => self[stat(field)] = other[stat(field)],
            Role => self.role = other.role,
            Race => self.race = other.race,
            Gender => self.gender = other.gender,
            Alignment => self.alignment = other.alignment,
            Level => self.level = other.level,
            Str => self.str = other.str,
            Encumbrance => self.encumbrance = other.encumbrance,
            Form => self.form = other.form,
            Weapon => self.weapon.clone_from(&other.weapon),
            Offhand => self.offhand.clone_from(&other.offhand),
            Worn => self.worn.clone_from(&other.worn),
            Inventory => self.inventory.clone_from(&other.inventory),
            Quiver => self.quiver.clone_from(&other.quiver),
            Spells => self.spells.clone_from(&other.spells),
            Skills => self.skills.clone_from(&other.skills),
            Intrinsics => self.intrinsics.clone_from(&other.intrinsics),
            LostIntrinsics => self.lost_intrinsics.clone_from(&other.lost_intrinsics),
            Conditions => self.conditions.clone_from(&other.conditions),
            Countdowns => self.countdowns.clone_from(&other.countdowns),
            StandingOn => self.standing_on = other.standing_on,
            Action => self.plan.action = other.plan.action,
            ActionItem => self.plan.item.clone_from(&other.plan.item),
            ActionSpell => self.plan.spell = other.plan.spell,
            MeleeWhenAdjacent => self.plan.melee_when_adjacent = other.plan.melee_when_adjacent,
            Tactic => self.plan.tactic = other.plan.tactic,
            WhenHurt => self.plan.when_hurt = other.plan.when_hurt,
            WhenStoning => self.plan.when_stoning.clone_from(&other.plan.when_stoning),
            WhenSliming => self.plan.when_sliming.clone_from(&other.plan.when_sliming),
            WhenAiling => self.plan.when_ailing.clone_from(&other.plan.when_ailing),
            Plan => self.plan.rules.clone_from(&other.plan.rules),
        }
    }

    /// The same hero with another version's items, spells and form, or the first that it lacks.
    pub fn in_version(&self, version: Version) -> Result<Self, Fault> {
        let mut hero = Self::default();
        for field in HeroField::all() {
            for text in self.entries(field) {
                hero.read_entry(field, &text, version).map_err(|fault| fault.at(field))?;
            }
        }
        Ok(hero)
    }
}

impl MonsterDraft {
    fn entries(&self, field: MonsterField) -> Vec<String> {
        use MonsterField::*;
        match field {
            Name => texts(self.species.map(|species| species.id.as_str())),
            Count => texts(self.count),
            Custom => self.custom_edits().iter().map(|(field, text)| keyed(field.word(), text)).collect(),
            Label => texts(&self.label),
            Level => texts(self.level),
            Hp => texts(self.hp),
            MaxHp => texts(self.max_hp),
            At => squares(&self.at),
            Attitude => words([self.attitude]),
            Weapon => wishes(self.weapon.as_slice()),
            Worn => wishes(&self.worn),
            Inventory => wishes(&self.inventory),
            UsualKit => switch(self.usual_kit),
            Company => switch(self.company),
            Symbol => texts(self.symbol),
            Candidates => self.candidates.iter().map(candidate_entry).collect(),
            Corrected => switch(self.is_corrected),
            Conditions => words(self.conditions.iter().copied()),
        }
    }

    fn read_entry(
        &mut self,
        field: MonsterField,
        whole: Field,
        text: &str,
        version: Version,
        reach: Bounds,
    ) -> Result<(), Fault> {
        use MonsterField::*;
        match field {
            Name => self.species = Some(species(text, version)?),
            Count => self.count = Some(parse::number(text, COUNTS)?),
            Custom => self.read_custom_edit(text, version)?,
            Label => self.label = Some(text.into()),
            Level => self.level = Some(parse::number(text, MONSTER_LEVELS)?),
            Hp => self.hp = Some(parse::number(text, HIT_POINTS)?),
            MaxHp => self.max_hp = Some(parse::number(text, HIT_POINTS)?),
            At => self.at.push(square(text, reach)?),
            Attitude => self.attitude = word(text, Noun::Value(whole))?,
            Weapon => self.weapon = Some(Wish::parse(text, version)?),
            Worn => self.worn.push(Wish::parse(text, version)?),
            Inventory => self.inventory.push(Wish::parse(text, version)?),
            UsualKit => self.usual_kit = text == ON,
            Company => self.company = text == ON,
            Symbol => self.symbol = Some(symbol(text)?),
            Candidates => {
                at_most(MOST_CANDIDATES, Things::Candidates, self.candidates.len() + 1, whole)?;
                self.candidates.push(candidate(text, version)?);
            }
            Corrected => self.is_corrected = text == ON,
            Conditions => self.conditions.push(condition(text, MONSTER_CONDITIONS)?),
        }
        Ok(())
    }

    /// How `custom` differs from `species`.
    pub fn custom_edits(&self) -> Vec<(custom::CustomField, String)> {
        self.species.zip(self.custom).map(|(base, it)| custom::differences(base, &it)).unwrap_or_default()
    }

    fn read_custom_edit(&mut self, text: &str, version: Version) -> Result<(), Fault> {
        let (field, value) = halves(text);
        let field: custom::CustomField = word(field, Noun::Field)?;
        let base = self.species.ok_or(FaultKind::UnnamedMonster)?;
        let mut edited = self.custom.unwrap_or(*base);
        field.set(version, &mut edited, value)?;
        self.custom = Some(custom::rated(version.rules(), base, edited)).filter(|it| it.custom);
        Ok(())
    }
}

const ON: &str = "1";

fn switch(is_on: bool) -> Vec<String> {
    vec![if is_on { ON } else { "0" }.into()]
}

fn texts(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn words(members: impl IntoIterator<Item = impl Word>) -> Vec<String> {
    members.into_iter().map(|member| member.word().into()).collect()
}

fn wishes(wishes: &[Wish]) -> Vec<String> {
    texts(wishes)
}

fn squares(squares: &[Pos]) -> Vec<String> {
    squares.iter().map(|square| format!("{}:{}", square.x, square.y)).collect()
}

fn keyed(key: &str, value: impl std::fmt::Display) -> String {
    format!("{key}:{value}")
}

/// A keyed value, or a square, cut in two.
pub(super) fn halves(text: &str) -> (&str, &str) {
    text.split_once(':').unwrap_or((text, ""))
}

fn word<T: Word>(text: &str, noun: Noun) -> Result<T, Fault> {
    parse::word(text.trim(), noun)
}

fn square(text: &str, Bounds { first, last }: Bounds) -> Result<Pos, Fault> {
    let (x, y) = halves(text);
    Ok(Pos {
        x: parse::part(NumberPart::X, x, first.x..=last.x)?,
        y: parse::part(NumberPart::Y, y, first.y..=last.y)?,
    })
}

fn symbol(text: &str) -> Result<char, Fault> {
    let symbol = text.parse().ok().filter(char::is_ascii_graphic);
    symbol.ok_or_else(|| FaultKind::Malformed { syntax: Syntax::Symbol, text: text.into() }.into())
}

/// Such as `jackal:30` or `little-dog:60:tame`.
fn candidate(text: &str, version: Version) -> Result<Candidate, Fault> {
    let (name, rest) = halves(text);
    let (percent, attitude) = halves(rest);
    Ok(Candidate {
        species: species(name, version)?,
        percent: parse::part(NumberPart::Key("A candidate's percentage"), percent, 0..=100)?,
        attitude: if attitude.is_empty() { Attitude::Hostile } else { word(attitude, Noun::Attitude)? },
    })
}

fn candidate_entry(it: &Candidate) -> String {
    let entry = keyed(it.species.id.as_str(), it.percent);
    if it.attitude == Attitude::Hostile { entry } else { keyed(&entry, it.attitude.word()) }
}

pub(super) fn condition(text: &str, allowed: EnumSet<Condition>) -> Result<Condition, Fault> {
    Condition::from_word(text).filter(|it| allowed.contains(*it)).ok_or_else(|| {
        parse::unknown(Noun::StartingCondition, text, &allowed.iter().map(Word::word).collect::<Vec<_>>())
    })
}

/// By its id, or its name in any version.
pub(super) fn species(name: &str, version: Version) -> Result<&'static Species, Fault> {
    if name.trim().is_empty() {
        return Err(FaultKind::UnnamedMonster.into());
    }
    let bestiary = version.bestiary();
    if let Some(species) = bestiary.named(name.trim()) {
        return Ok(species);
    }
    let released = Version::RELEASES.iter().find_map(|other| other.bestiary().named(name.trim()));
    let id_in = |game: Version| Version::default().id_in(game, released?.id);
    id_in(version).and_then(|id| bestiary.counterpart(id)).ok_or_else(|| {
        let is_named = |it: &Listing| same_word(it.id, name.trim()) || same_word(&it.name, name.trim());
        let listings: Vec<_> = Listing::known().filter(is_named).collect();
        let has_it =
            |game: &Version| id_in(*game).is_some() || listings.iter().any(|it| it.is_in(game.name()));
        let games: Vec<_> = Version::ALL.into_iter().filter(has_it).collect();
        if !games.is_empty() {
            return FaultKind::OnlyInGames { noun: Noun::Monster(version), text: name.into(), games }.into();
        }
        parse::unknown(Noun::Monster(version), name, &bestiary.iter().map(|it| it.name).collect::<Vec<_>>())
    })
}

/// The spellbook of the spell with this name.
pub fn spell(name: &str, version: Version) -> Result<&'static ItemType, Fault> {
    let armory = version.armory().ok_or(FaultKind::NoFights(version))?;
    let books = || armory.types.iter().filter(|kind| kind.spell.is_some());
    books().find(|book| same_word(book.spell_name(), name.trim())).ok_or_else(|| {
        let fault = parse::unknown(Noun::Spell, name, &books().map(ItemType::spell_name).collect::<Vec<_>>());
        super::other_games::naming_them(fault, armory, false)
    })
}

/// A draft on its way to a worker. It is no stored format: both ends are the same build.
#[derive(Serialize, Deserialize)]
struct Message {
    version: Version,
    monsters: usize,
    /// In the order of `Draft::fields`.
    entries: Vec<Vec<String>>,
    assumed: u32,
    arena: BTreeMap<String, String>,
}

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Message {
            version: self.version,
            monsters: self.monsters.len(),
            entries: self.fields().into_iter().map(|field| self.entries(field)).collect(),
            assumed: self.assumed.as_u32(),
            arena: self.arena.clone(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Message { version, monsters, entries, assumed, arena } = Message::deserialize(deserializer)?;
        let monsters = vec![MonsterDraft::default(); monsters];
        let assumed = EnumSet::from_u32_truncated(assumed);
        let mut draft = Self { version, monsters, assumed, arena, ..Self::default() };
        draft
            .fields()
            .into_iter()
            .zip(entries)
            .for_each(|(field, entries)| draft.read_entries(field, &entries));
        Ok(draft)
    }
}
