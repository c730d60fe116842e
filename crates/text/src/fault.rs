//! Faults in words.

use std::borrow::Borrow;

use farlook_engine::{
    Version,
    fault::{
        Fault, FaultKind, Field, JsonExpected, JsonFound, JsonProblem, JsonStep, Noun, NumberPart, Obstacle,
        Syntax, Things,
    },
    map::{BadMap, Map},
    scenario::{FORMAT, LONGEST_LABEL},
    words::{Word, nearest, quote},
};

/// The fault with its field, as a scenario file names that: `hero.weapon: There is no item "axx".`
pub fn message(fault: impl Borrow<Fault>) -> String {
    at_path(fault.borrow().field.map(path), &fault.borrow().kind)
}

/// The same for a hero who is in no scenario: `weapon: There is no item "axx".`
pub fn hero_message(fault: Fault) -> String {
    at_path(fault.field.map(|field| field.word().into()), &fault.kind)
}

fn at_path(path: Option<String>, kind: &FaultKind) -> String {
    let Some(path) = path else { return sentence("The value", kind) };
    match kind {
        FaultKind::Number { part: Some(NumberPart::X), .. } => sentence(&format!("{path}[0]"), kind),
        FaultKind::Number { part: Some(NumberPart::Y), .. } => sentence(&format!("{path}[1]"), kind),
        FaultKind::Number { part: None, .. } | FaultKind::HpAboveMaximum { .. } => sentence(&path, kind),
        _ => format!("{path}: {}", sentence(&path, kind)),
    }
}

/// The fault without its field, for a place that shows the field in some other way.
pub fn reason(fault: impl Borrow<Fault>) -> String {
    sentence("The value", &fault.borrow().kind)
}

/// A fault of [`farlook_engine::parse::number`], with the number called by its label: `Depth must be from 1 to 100, …`
/// It knows no other fault, so that a page with a number box need not download every sentence.
pub fn about_number(label: &str, fault: &Fault) -> String {
    match &fault.kind {
        FaultKind::Number { text, least, most, nearest, .. } => {
            bad_number(label, text, *least, *most, *nearest)
        }
        _ => format!("{label} is not valid."),
    }
}

/// Says that `text` is no `noun`, and offers the nearest of the `candidates`, or else all of a few.
pub fn unknown(noun: &str, text: &str, candidates: &[&str]) -> String {
    const FEW: usize = 6;
    let meant = nearest(text, candidates);
    let fault = no_such(noun, text, meant);
    if meant.is_some() || !(2..=FEW).contains(&candidates.len()) {
        return fault;
    }
    format!("{fault} The choices are: {}.", candidates.join(", "))
}

fn no_such(noun: &str, text: &str, nearest: Option<&str>) -> String {
    format!("There is no {noun} {}.{}", quote(text), offer(nearest))
}

fn offer(nearest: Option<&str>) -> String {
    nearest.map(|near| format!(" Did you mean \"{near}\"?")).unwrap_or_default()
}

fn bad_number(subject: &str, text: &str, least: i64, most: i64, nearest: Option<i64>) -> String {
    let text = quote(text);
    match nearest {
        Some(near) => format!("{subject} must be from {least} to {most}, not {text}. The nearest is {near}."),
        None => format!("{subject} must be a whole number from {least} to {most}, not {text}."),
    }
}

fn path(field: Field) -> String {
    match field {
        Field::Scenario(field) => field.word().into(),
        Field::Hero(field) => format!("hero.{}", field.word()),
        Field::Monster(index, field) => format!("monsters[{index}].{}", field.word()),
    }
}

/// `subject` stands for the value, in a sentence that needs one.
fn sentence(subject: &str, kind: &FaultKind) -> String {
    use FaultKind::*;
    match kind {
        Unknown { noun, text, nearest } => {
            let shuffled =
                if let Noun::Monster(version) = noun { crate::games::shuffled(*version, text) } else { None };
            shuffled.unwrap_or_else(|| no_such(&name_of(*noun), text, *nearest))
        }
        InOtherGames { noun, text, games, nearest } => format!(
            "There is no {} {} in this game, but there is in {}.{}",
            name_of(*noun),
            quote(text),
            crate::games::listed(games, "and"),
            offer(*nearest)
        ),
        OnlyInGames { noun, text, games } => format!(
            "The {} {} is only in {}.",
            if matches!(noun, Noun::Monster(_)) { "monster".into() } else { name_of(*noun) },
            quote(text),
            crate::games::listed(games, "and")
        ),
        Number { part, text, least, most, nearest } => {
            bad_number(part.and_then(name_of_part).unwrap_or(subject), text, *least, *most, *nearest)
        }
        Malformed { syntax, text } => malformed(*syntax, &quote(text)),
        TooMany { things, most, given } => too_many(*things, *most, *given),
        UnknownVersion(unknown) => unknown.to_string(),
        NoFights(version) if version.variant().is_some() => crate::games::why_no_fights(*version),
        NoFights(version) => {
            let newer = Version::RELEASES.into_iter().take_while(|it| it != version);
            let nearest = newer.filter(|it| it.has_fights()).last().unwrap_or_default();
            format!("Farlook has no fights for {version}. The nearest version with them is {nearest}.")
        }
        HpAboveMaximum { hp, max_hp } => {
            format!("{subject} is {hp}, which is more than the max_hp of {max_hp}.")
        }
        CannotBeWorn { item } => format!("The {item} cannot be worn."),
        WornTogether { item, rival } => format!("The {item} cannot be worn as well as the {rival}."),
        NotTwoWeapons => "Two-weapon combat needs a one-handed weapon in each hand.".into(),
        OffhandWithShield => "A second weapon cannot be used with a shield.".into(),
        NotAWand { item } => format!("Only a wand can be zapped, not {}.", quote(item)),
        NotAScroll { item } => format!("Only a scroll can be read, not {}.", quote(item)),
        TakesNoTime => "That takes no time, so it would be given for ever.".into(),
        UnnamedMonster => "Give a monster's name or id.".into(),
        BadLabel => format!("A label is one line of at most {LONGEST_LABEL} characters."),
        NeedsTwoMonsters => "One monster attacking another needs two monsters.".into(),
        NeedsTwoSides => "A fight with no hero needs a tame monster and a hostile one.".into(),
        CommandsNeedAFight => "Only the hero of a whole fight takes commands.".into(),
        Blocked { obstacle, x, y } => match obstacle {
            Obstacle::Someone => format!("Someone already stands at [{x}, {y}]."),
            Obstacle::Rock => format!("There is solid rock at [{x}, {y}]."),
            Obstacle::Water => format!("There is water at [{x}, {y}], and it can neither swim nor fly."),
            Obstacle::OffTheMap => format!("[{x}, {y}] is off the map."),
            Obstacle::Terrain(terrain) => {
                format!("It cannot start on the {} at [{x}, {y}].", terrain.word().replace('_', " "))
            }
            Obstacle::NoFloor => format!("There is no floor at [{x}, {y}]."),
        },
        TrapIsCovered => "A trap cannot start under the hero or the stairs.".into(),
        Map(fault) => bad_map(fault),
        NoRoom => "The map has no room for so many monsters.".into(),
        NotAnObject => "A scenario is a JSON object, such as {\"monsters\":[{\"name\":\"newt\"}]}.".into(),
        NewerFormat(format) => {
            format!(
                "The scenario is in format {format}, and this release reads up to {FORMAT}. Update Farlook."
            )
        }
        Json { path, problem } => format!("{}: {}", json_path(path), json_problem(path, problem)),
        NotInLinks => "The arena has no place for this. The farlook command can run the file.".into(),
        TooLongForALink => "The file holds more than a link can. The farlook command can run it.".into(),
    }
}

fn bad_map(fault: &BadMap) -> String {
    match fault {
        BadMap::Size { columns, rows } => format!(
            "A map has at most {} columns and {} rows, and this one has {columns} and {rows}.",
            Map::MOST_COLUMNS,
            Map::MOST_ROWS
        ),
        BadMap::UnknownSymbol { symbol, column, row } => format!(
            "No terrain is drawn as {}, which is in column {column} of row {row}. Monsters are listed apart from the map.",
            quote(&symbol.to_string())
        ),
        BadMap::Heroes(count) => format!("A map has one @, for the hero, and this one has {count}."),
        BadMap::HeroOn(text) => format!("The hero cannot stand on {}.", quote(text)),
        BadMap::Missing => "There is no map for the hero to stand on.".into(),
    }
}

fn name_of(noun: Noun) -> String {
    match noun {
        Noun::Monster(version) => return format!("{version} monster"),
        Noun::Value(field) => field.word(),
        Noun::Action => "action",
        Noun::AttackType => "attack type",
        Noun::Attitude => "attitude",
        Noun::Class => "class",
        Noun::Color => "color",
        Noun::Countdown => "countdown",
        Noun::DamageType => "damage type",
        Noun::Field => "field",
        Noun::Flag => "flag",
        Noun::GenerationFlag => "generation flag",
        Noun::Intrinsic => "intrinsic",
        Noun::Item => "item",
        Noun::Rank => "rank",
        Noun::Resistance => "resistance",
        Noun::Size => "size",
        Noun::Skill => "skill",
        Noun::Spell => "spell",
        Noun::StartingCondition => "starting condition",
        Noun::Trap => "trap",
    }
    .into()
}

/// A square's two numbers go by the name of their field.
fn name_of_part(part: NumberPart) -> Option<&'static str> {
    Some(match part {
        NumberPart::X | NumberPart::Y => return None,
        NumberPart::Key(key) => key,
        NumberPart::Charges => "Charges",
        NumberPart::Enchantment => "Enchantment",
        NumberPart::Count => "The count",
        NumberPart::Dice => "The number of dice",
        NumberPart::Sides => "The number of sides",
        NumberPart::AimX => "A command's x",
        NumberPart::AimY => "A command's y",
        NumberPart::Seed => "A seed",
        NumberPart::Fight => "A fight",
    })
}

fn malformed(syntax: Syntax, text: &str) -> String {
    match syntax {
        Syntax::Strength => format!("Strength is 3 to 25, or 18/01 to 18/**, not {text}."),
        Syntax::Attack => format!("An attack is written like \"bite:physical:2d4\", not {text}."),
        Syntax::Command => format!("{text} is not a command, such as \"fight e\" or \"zap c nw\"."),
        Syntax::Reflex => format!("{text} is not a command, such as \"pray\" or \"eat lizard corpse\"."),
        Syntax::Rule => {
            format!("{text} is not a rule, such as \"zap wand of sleep\" or \"heal if hp_at_most 20\".")
        }
        Syntax::LinkedMap => format!("The map cannot be read from {text}. The link may have been cut short."),
        Syntax::Symbol => format!("A symbol is one character, such as \"I\", not {text}."),
        Syntax::Inventory => format!("Give a list of items or \"generated\", not {text}."),
    }
}

fn too_many(things: Things, most: usize, given: usize) -> String {
    match things {
        Things::Monsters => format!("A scenario has 1 to {most} monsters, not {given}."),
        Things::Candidates => format!("A guess has at most {most} candidates."),
        Things::Items => format!("It holds at most {most} items, not {given}."),
        Things::Spells => format!("A hero knows at most {most}, not {given}."),
        Things::Commands => format!("At most {most} are kept, not {given}."),
        Things::Rules => format!("A plan has at most {most} rules."),
        Things::Attacks => format!("A monster has at most {most} attacks."),
    }
}

/// Such as `monsters[0].name`. A key that could be no field's is quoted, which cleans and shortens it.
fn json_path(path: &[JsonStep]) -> String {
    let step = |step: &JsonStep| match step {
        JsonStep::Index(index) => format!("[{index}]"),
        JsonStep::Key(key) if quote(key) != format!("\"{key}\"") => format!(".{}", quote(key)),
        JsonStep::Key(key) => format!(".{key}"),
    };
    path.iter().map(step).collect::<String>().trim_start_matches('.').into()
}

fn json_problem(path: &[JsonStep], problem: &JsonProblem) -> String {
    match problem {
        JsonProblem::UnknownField { nearest } => {
            let key = if let Some(JsonStep::Key(key)) = path.last() { key } else { "" };
            no_such("field", key, *nearest)
        }
        JsonProblem::MissingField(field) => format!("missing field `{field}`"),
        JsonProblem::WrongType { found, expected } => {
            format!("invalid type: {}, expected {}", json_found(found), json_expected(*expected))
        }
        JsonProblem::WrongLength(length @ ..2) => {
            format!("invalid length {length}, expected {}", json_expected(JsonExpected::Square))
        }
        JsonProblem::WrongLength(length) => {
            format!("invalid length {length}, expected fewer elements in array")
        }
        JsonProblem::NotAnInventory => "expected a list of items, or \"generated\"".into(),
    }
}

fn json_found(found: &JsonFound) -> String {
    match found {
        JsonFound::Null => "null".into(),
        JsonFound::Boolean(value) => format!("boolean `{value}`"),
        JsonFound::Integer(number) => format!("integer `{number}`"),
        JsonFound::Fraction(number) => format!("floating point `{number}`"),
        JsonFound::Text(text) => format!("string {}", quote(text)),
        JsonFound::List => "sequence".into(),
        JsonFound::Object => "map".into(),
    }
}

fn json_expected(expected: JsonExpected) -> &'static str {
    match expected {
        JsonExpected::Boolean => "a boolean",
        JsonExpected::Text => "a string",
        JsonExpected::List => "a sequence",
        JsonExpected::Object => "a map",
        JsonExpected::Square => "an array of length 2",
        JsonExpected::Hero => "a hero object",
        JsonExpected::Action => "an action such as {\"kind\":\"melee\"}",
        JsonExpected::Trap => "a trap such as {\"kind\":\"pit\"}",
        JsonExpected::Monster => "a monster such as {\"name\":\"newt\"}",
    }
}
