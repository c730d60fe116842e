//! The scenario file: a draft as JSON, in the format that docs/scenarios.md describes.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::{Draft, FORMAT, HeroDraft, MOST_MONSTERS, MonsterDraft, entries::halves};
use crate::{
    Version,
    fault::{
        Fault, FaultKind, Field, HeroField, JsonExpected, JsonFound, JsonProblem, JsonStep, MonsterField,
        ScenarioField, Syntax, Things,
    },
    words::{Word, nearest},
};

/// In place of a monster's list of items.
const USUAL_KIT: &str = "generated";
/// An action and a trap must have this.
const KIND: &str = "kind";

/// The objects of a file.
#[derive(Clone, Copy, PartialEq)]
enum Object {
    Scenario,
    Trap,
    Hero,
    Action,
    Monster(usize),
}

/// What stands under one key of an object.
#[derive(Clone, Copy)]
enum Member {
    Field(Field),
    Object(Object),
    Version,
    Monsters,
    Arena,
}

impl Object {
    fn members(self) -> Vec<(&'static str, Member)> {
        let field =
            |field: Field| (field.word().rsplit('.').next().unwrap_or_default(), Member::Field(field));
        let action = HeroField::Action..=HeroField::MeleeWhenAdjacent;
        match self {
            Self::Scenario => {
                let members = ScenarioField::all().flat_map(|it| match it {
                    ScenarioField::Format => vec![field(it.into()), ("version", Member::Version)],
                    ScenarioField::Trap => vec![("trap", Member::Object(Self::Trap))],
                    ScenarioField::Monsters => {
                        vec![("hero", Member::Object(Self::Hero)), (it.word(), Member::Monsters)]
                    }
                    ScenarioField::TrapAt => Vec::new(),
                    ScenarioField::Arena => vec![(it.word(), Member::Arena)],
                    _ => vec![field(it.into())],
                });
                members.collect()
            }
            Self::Trap => vec![field(ScenarioField::Trap.into()), field(ScenarioField::TrapAt.into())],
            Self::Hero => {
                let member = |it| match it {
                    HeroField::Action => Some(("action", Member::Object(Self::Action))),
                    _ => (!action.contains(&it)).then(|| field(it.into())),
                };
                HeroField::all().filter_map(member).collect()
            }
            Self::Action => {
                HeroField::all().filter(|it| action.contains(it)).map(|it| field(it.into())).collect()
            }
            Self::Monster(index) => {
                let own = MonsterField::all()
                    .filter(|it| !matches!(it, MonsterField::Count | MonsterField::UsualKit));
                own.map(|it| field(Field::Monster(index, it))).collect()
            }
        }
    }

    /// Then it needs a `kind`, and may be `null`.
    fn has_kinds(self) -> bool {
        matches!(self, Self::Trap | Self::Action)
    }

    fn expected(self) -> JsonExpected {
        match self {
            Self::Scenario => JsonExpected::Object,
            Self::Trap => JsonExpected::Trap,
            Self::Hero => JsonExpected::Hero,
            Self::Action => JsonExpected::Action,
            Self::Monster(_) => JsonExpected::Monster,
        }
    }
}

/// How a field's entries stand in JSON.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Text,
    /// A text for which `null` will not do.
    Name,
    /// A number, or a text that holds one.
    Number,
    Switch,
    Square,
    List,
    /// One entry, as a list of its lines.
    Lines,
    TextsByKey,
    NumbersByKey,
    Inventory,
}

fn shape(field: Field) -> Shape {
    use {HeroField as H, MonsterField as M, ScenarioField as S};
    match field {
        _ if field.range().is_some() => Shape::Number,
        Field::Hero(H::Str) => Shape::Number,
        Field::Scenario(S::Trap) | Field::Hero(H::Action) | Field::Monster(_, M::Name) => Shape::Name,
        _ if field.is_switch() => Shape::Switch,
        Field::Scenario(S::TrapAt | S::Stairs) | Field::Monster(_, M::At) => Shape::Square,
        Field::Scenario(S::Commands | S::Statues | S::NotThere)
        | Field::Hero(
            H::Worn | H::Inventory | H::Spells | H::Intrinsics | H::LostIntrinsics | H::Conditions | H::Plan,
        )
        | Field::Monster(_, M::Worn | M::Conditions | M::Candidates) => Shape::List,
        Field::Scenario(S::Map) => Shape::Lines,
        Field::Hero(H::Skills) => Shape::TextsByKey,
        Field::Hero(H::Countdowns) | Field::Monster(_, M::Custom) => Shape::NumbersByKey,
        Field::Monster(_, M::Inventory) => Shape::Inventory,
        _ => Shape::Text,
    }
}

impl Draft {
    /// Takes a scenario, or a row of measurements with one in its `scenario` field. It fails if the JSON has the wrong
    /// shape. A value that cannot be read becomes a leftover, which the check reports.
    pub fn from_json(json: &Value) -> Result<Self, Fault> {
        Self::from_json_assuming(json, Version::default())
    }

    /// The same, with the version of a scenario that names none.
    pub fn from_json_assuming(json: &Value, version: Version) -> Result<Self, Fault> {
        let scenario = json.get("scenario").unwrap_or(json);
        if !scenario.is_object() {
            return Err(FaultKind::NotAnObject.into());
        }
        // A newer file has unknown fields, and the format number is the better explanation of them.
        if let Some(format) = scenario.get("format").and_then(Value::as_u64).filter(|it| *it > FORMAT.into())
        {
            return Err(FaultKind::NewerFormat(format).into());
        }
        let mut reader = Reader::default();
        reader.object(Object::Scenario, scenario)?;
        reader.into_draft(version)
    }

    /// Without the fields that have their defaults. A kind of monster is listed once for each of its number.
    pub fn to_json(&self) -> Value {
        let usual = Self { monsters: vec![MonsterDraft::default(); self.monsters.len()], ..Self::default() };
        Writer { draft: self, usual }.object(Object::Scenario, 0)
    }
}

impl HeroDraft {
    /// Reads a scenario's `hero` object.
    pub fn from_json(json: &Value, version: Version) -> Result<Self, Fault> {
        let mut reader = Reader::default();
        reader.object(Object::Hero, json)?;
        let draft = reader.into_draft(version)?;
        draft.mistake().map_or(Ok(()), Err)?;
        Ok(draft.hero)
    }

    /// As a scenario's `hero` object.
    pub fn to_json(&self, version: Version) -> Value {
        let draft = Draft { version, hero: self.clone(), ..Draft::default() };
        Writer { draft: &draft, usual: Draft::default() }.object(Object::Hero, 0)
    }
}

/// Checks a file's shape, and gathers its text.
#[derive(Default)]
struct Reader {
    path: Vec<JsonStep>,
    version: Option<String>,
    monsters: usize,
    entries: Vec<(Field, Vec<String>)>,
    arena: BTreeMap<String, String>,
}

impl Reader {
    fn into_draft(mut self, version: Version) -> Result<Draft, Fault> {
        let named = |text: String| text.parse().map_err(FaultKind::UnknownVersion);
        let version = self.version.map_or(Ok(version), named)?;
        if self.monsters > MOST_MONSTERS {
            let (things, given) = (Things::Monsters, self.monsters);
            return Err(FaultKind::TooMany { things, most: MOST_MONSTERS, given }.at(ScenarioField::Monsters));
        }
        let monsters = vec![MonsterDraft::default(); self.monsters];
        let mut draft = Draft { version, monsters, arena: self.arena, ..Draft::default() };
        self.entries.sort_by_key(|(field, _)| *field);
        self.entries.iter().for_each(|(field, entries)| draft.read_entries(*field, entries));
        Ok(draft)
    }

    fn object(&mut self, object: Object, json: &Value) -> Result<(), Fault> {
        let none = Map::new();
        let given = match json {
            Value::Null if object.has_kinds() => return Ok(()),
            Value::Object(given) => given,
            // Some programs cannot tell an empty object from an empty list.
            Value::Array(list) if list.is_empty() => &none,
            _ => return Err(self.wrong_type(json, object.expected())),
        };
        let members = object.members();
        for (key, json) in given {
            self.path.push(JsonStep::Key(key.clone()));
            let Some((_, member)) = members.iter().find(|(known, _)| known == key) else {
                let known: Vec<_> = members.iter().map(|(known, _)| *known).collect();
                return Err(self.fault(JsonProblem::UnknownField { nearest: nearest(key, &known) }));
            };
            self.member(*member, json)?;
            self.path.pop();
        }
        if object.has_kinds() && !given.contains_key(KIND) {
            return Err(self.fault(JsonProblem::MissingField(KIND)));
        }
        Ok(())
    }

    fn member(&mut self, member: Member, json: &Value) -> Result<(), Fault> {
        match member {
            Member::Field(field) => {
                let entries = self.field(field, json)?;
                self.entries.push((field, entries));
            }
            Member::Object(object) => self.object(object, json)?,
            Member::Version if json.is_null() => {}
            Member::Version => self.version = Some(self.text(json)?),
            Member::Monsters => {
                let list = json.as_array().ok_or_else(|| self.wrong_type(json, JsonExpected::List))?;
                self.monsters = list.len();
                for (index, monster) in list.iter().enumerate() {
                    self.path.push(JsonStep::Index(index));
                    self.object(Object::Monster(index), monster)?;
                    self.path.pop();
                }
            }
            Member::Arena => {
                let given = json.as_object().ok_or_else(|| self.wrong_type(json, JsonExpected::Object))?;
                self.arena = given.iter().map(|(key, value)| (key.clone(), number_text(value))).collect();
            }
        }
        Ok(())
    }

    fn field(&mut self, field: Field, json: &Value) -> Result<Vec<String>, Fault> {
        let shape = shape(field);
        let mut entries = Vec::new();
        match (shape, json) {
            (Shape::Text | Shape::Number | Shape::Switch | Shape::Square | Shape::Inventory, Value::Null) => {
            }
            (Shape::Text | Shape::Name, _) => entries.push(self.text(json)?),
            (Shape::Number, _) => entries.push(number_text(json)),
            (Shape::Switch, Value::Bool(is_on)) => entries.push(u8::from(*is_on).to_string()),
            (Shape::Switch, _) => return Err(self.wrong_type(json, JsonExpected::Boolean)),
            (Shape::Square, Value::Array(list)) => match &list[..] {
                [x, y] => entries.push(format!("{}:{}", number_text(x), number_text(y))),
                _ => return Err(self.fault(JsonProblem::WrongLength(list.len()))),
            },
            (Shape::Square, _) => return Err(self.wrong_type(json, JsonExpected::Square)),
            (Shape::Lines, Value::Null) => {}
            (Shape::List | Shape::Lines, Value::Array(list)) => {
                for (index, json) in list.iter().enumerate() {
                    self.path.push(JsonStep::Index(index));
                    entries.push(self.text(json)?);
                    self.path.pop();
                }
                if shape == Shape::Lines {
                    entries = vec![entries.join("\n")];
                }
            }
            (Shape::List | Shape::Lines, _) => return Err(self.wrong_type(json, JsonExpected::List)),
            (Shape::TextsByKey | Shape::NumbersByKey, Value::Object(given)) => {
                // The command's JSON keeps the file's order and the page's does not, and both must read alike.
                for (key, json) in BTreeMap::from_iter(given) {
                    self.path.push(JsonStep::Key(key.clone()));
                    let value = if shape == Shape::TextsByKey { self.text(json)? } else { number_text(json) };
                    entries.push(format!("{key}:{value}"));
                    self.path.pop();
                }
            }
            (Shape::TextsByKey | Shape::NumbersByKey, _) => {
                return Err(self.wrong_type(json, JsonExpected::Object));
            }
            (Shape::Inventory, _) => return self.inventory(field, json),
        }
        Ok(entries)
    }

    fn inventory(&mut self, field: Field, json: &Value) -> Result<Vec<String>, Fault> {
        match (field, json) {
            (Field::Monster(index, _), Value::String(word)) if word == USUAL_KIT => {
                self.entries.push((Field::Monster(index, MonsterField::UsualKit), vec!["1".into()]));
                Ok(Vec::new())
            }
            (_, Value::String(word)) => {
                Err(FaultKind::Malformed { syntax: Syntax::Inventory, text: word.clone() }.at(field))
            }
            (_, Value::Array(list)) if list.iter().all(Value::is_string) => {
                list.iter().map(|item| self.text(item)).collect()
            }
            _ => Err(self.fault(JsonProblem::NotAnInventory)),
        }
    }

    fn text(&self, json: &Value) -> Result<String, Fault> {
        json.as_str().map(str::to_owned).ok_or_else(|| self.wrong_type(json, JsonExpected::Text))
    }

    fn wrong_type(&self, json: &Value, expected: JsonExpected) -> Fault {
        let found = match json {
            Value::Null => JsonFound::Null,
            Value::Bool(value) => JsonFound::Boolean(*value),
            Value::Number(number) if number.is_f64() => JsonFound::Fraction(number.to_string()),
            Value::Number(number) => JsonFound::Integer(number.to_string()),
            Value::String(text) => JsonFound::Text(text.clone()),
            Value::Array(_) => JsonFound::List,
            Value::Object(_) => JsonFound::Object,
        };
        self.fault(JsonProblem::WrongType { found, expected })
    }

    fn fault(&self, problem: JsonProblem) -> Fault {
        FaultKind::Json { path: self.path.clone(), problem }.into()
    }
}

/// Whatever stands where a number may, as text for the field to read or refuse.
fn number_text(json: &Value) -> String {
    match json {
        Value::String(text) => text.clone(),
        // Some programs write every number with a decimal point.
        other => other.to_string().trim_end_matches(".0").into(),
    }
}

fn number_or_text(text: &str) -> Value {
    text.parse::<i64>().map_or_else(|_| text.into(), Value::from)
}

struct Writer<'a> {
    draft: &'a Draft,
    /// What goes without saying.
    usual: Draft,
}

impl Writer<'_> {
    /// `member` says which one of its kind a monster is.
    fn object(&self, object: Object, member: usize) -> Value {
        let mut written = Map::new();
        for (key, it) in object.members() {
            let json = match it {
                Member::Field(field) => self.field(field, member),
                Member::Object(inner) => self.object(inner, 0),
                Member::Version => self.draft.version.name().into(),
                Member::Monsters => self.monsters(),
                Member::Arena => {
                    self.draft.arena.iter().map(|(key, text)| (key.clone(), number_or_text(text))).collect()
                }
            };
            let is_empty = json.is_null()
                || json.as_array().is_some_and(Vec::is_empty)
                || json.as_object().is_some_and(Map::is_empty);
            if !is_empty {
                written.insert(key.into(), json);
            }
        }
        if object.has_kinds() && !written.contains_key(KIND) { Value::Null } else { written.into() }
    }

    fn monsters(&self) -> Value {
        let members =
            |(index, kind): (usize, &MonsterDraft)| (0..kind.size()).map(move |member| (index, member));
        let all = self.draft.monsters.iter().enumerate().flat_map(members);
        all.map(|(index, member)| self.object(Object::Monster(index), member)).collect()
    }

    fn field(&self, field: Field, member: usize) -> Value {
        use HeroField::{Action, Form, Level, Race, Role};
        let (draft, entries) = (self.draft, self.draft.entries(field));
        let is_always_written = matches!(
            field,
            Field::Scenario(ScenarioField::Depth) | Field::Hero(Role | Race | Level | Action)
        );
        match (field, draft.hero.form) {
            (Field::Monster(index, MonsterField::Inventory), _) if draft.monsters[index].usual_kit => {
                return USUAL_KIT.into();
            }
            // A name reads better than an id, but a were-creature's two forms share theirs.
            (Field::Hero(Form), Some(form)) if draft.version.bestiary().named(form.name) == Some(form) => {
                return form.name.into();
            }
            _ if !is_always_written && entries == self.usual.entries(field) => return Value::Null,
            _ => {}
        }
        let keyed = |value: fn(&str) -> Value| {
            let in_order: BTreeMap<_, _> = entries.iter().map(|entry| halves(entry)).collect();
            in_order.into_iter().map(|(key, text)| (key, value(text))).collect()
        };
        match (shape(field), entries.first()) {
            (Shape::List | Shape::Inventory, _) => entries.into(),
            (Shape::Lines, entry) => entry.map(|text| text.split('\n').collect::<Vec<_>>()).into(),
            (Shape::TextsByKey, _) => keyed(|text| text.into()),
            (Shape::NumbersByKey, _) => keyed(number_or_text),
            (Shape::Square, _) => entries
                .get(member)
                .map(|it| halves(it))
                .map(|(x, y)| [x, y].map(number_or_text).to_vec())
                .into(),
            (Shape::Text | Shape::Name, entry) => entry.cloned().into(),
            (Shape::Number, entry) => entry.map(|text| number_or_text(text)).into(),
            (Shape::Switch, entry) => entry.map(|text| text == "1").into(),
        }
    }
}
