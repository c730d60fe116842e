//! One command in words, and its keys in the game.

use farlook_engine::{
    fight::{Aiming, Fight, Verb, Who},
    map::{Direction, Offset},
    scenario::{Command, Condition, Item},
    tables::ItemId,
    words::Word,
};

use super::using;

/// In the order of `Direction`: each way's name, its letter, and its key on the number pad.
const WAYS: [(&str, char, char); 8] = [
    ("northwest", 'y', '7'),
    ("west", 'h', '4'),
    ("southwest", 'b', '1'),
    ("north", 'k', '8'),
    ("south", 'j', '2'),
    ("northeast", 'u', '9'),
    ("east", 'l', '6'),
    ("southeast", 'n', '3'),
];

/// One command in this position, such as "zap sleep east".
pub fn command(command: Command, position: &Fight) -> String {
    use Command::*;
    let way = |way: Direction| WAYS[way as usize].0;
    let deed = match (command.verb(), thing(command, position)) {
        (Some(verb @ (Verb::Wield | Verb::PutOn | Verb::TakeOff)), Some(item)) if item.enchantment != 0 => {
            format!("{} your {:+} {}", verb.word().replace('_', " "), item.enchantment, item.name())
        }
        (Some(verb), Some(item)) => using(verb, &item),
        (verb, _) => verb.map_or("fire", Word::word).replace('_', " "),
    };
    let is_engulfed = position.body(Who::Hero).is(Condition::Engulfed);
    let digs = thing(command, position)
        .is_some_and(|it| matches!(it.kind.id, ItemId::WandOfDigging | ItemId::SpellbookOfDig));
    match command {
        Fight(to) => format!("attack {}", way(to)),
        Move(to) => format!("step {}", way(to)),
        Kick(to) => format!("kick {}", way(to)),
        Open(to) => format!("open the door to the {}", way(to)),
        Close(to) => format!("close the door to the {}", way(to)),
        Wait => "wait".into(),
        LieLow => "lie low".into(),
        Wield(None) => "empty your hands".into(),
        TwoWeapons if position.pack().offhand.is_some() => "go back to one weapon".into(),
        TwoWeapons => "take up two weapons".into(),
        Engrave(None) => "write Elbereth in the dust".into(),
        PickUp => "pick up what is here".into(),
        Climb => "go up the stairs".into(),
        Descend => "go down the stairs".into(),
        Pray => "pray".into(),
        Zap(..) | ZapDown(_) | CastDown(_) if is_engulfed && digs => format!("{deed} to break out"),
        ZapDown(_) | CastDown(_) => format!("{deed} down"),
        _ => match (aiming(command, position), command.aim().and_then(Offset::direction)) {
            (Aiming::Nothing, _) => deed,
            (_, None) => format!("{deed} at yourself"),
            (Aiming::Direction, Some(to)) => format!("{deed} {}", way(to)),
            (Aiming::Square, Some(to)) => format!("{deed} at the foe to the {}", way(to)),
        },
    }
}

/// The item that it names, or the book of its spell.
fn thing(command: Command, position: &Fight) -> Option<Item> {
    match command {
        Command::Cast(letter, _) | Command::CastDown(letter) => {
            position.spells().find(|it| it.letter == letter).map(|it| Item::new(it.book))
        }
        _ => position.item_of(command),
    }
}

fn aiming(command: Command, position: &Fight) -> Aiming {
    match command.verb().zip(command.letter()) {
        Some((verb, letter)) => position.aiming(verb, letter),
        _ if command.aim().is_some() => Aiming::Direction,
        _ => Aiming::Nothing,
    }
}

/// One thing to press in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Typed(String),
    /// Its letter and its key on the number pad.
    Way(char, char),
    /// What to pick when the game asks. The game's letters are not Farlook's, and a wrong one could kill.
    Choice(String),
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Typed(keys) => f.write_str(keys),
            Self::Way(letter, digit) => write!(f, "{letter} (or {digit})"),
            Self::Choice(name) => write!(f, "[{name}]"),
        }
    }
}

/// What gives this command in the game.
pub fn keys(command: Command, position: &Fight) -> Vec<Key> {
    use Command::*;
    let thing = thing(command, position);
    let is_armor = thing.is_some_and(|it| it.kind.armor.is_some());
    let first: &[&str] = match command {
        Move(_) => &[],
        Fight(_) => &["F"],
        Kick(_) => &["Ctrl-D"],
        Open(_) => &["o"],
        Close(_) => &["c"],
        Wait | LieLow if position.waiting_needs_prefix() => &["m", "s"],
        Wait | LieLow => &["s"],
        Throw(..) => &["t"],
        Fire(_) => &["f"],
        Quiver(_) => &["Q"],
        Zap(..) | ZapDown(_) => &["z"],
        Cast(..) | CastDown(_) => &["Z"],
        Read(..) => &["r"],
        Apply(..) => &["a"],
        Quaff(_) => &["q"],
        Wield(None) => &["w", "-"],
        Wield(_) => &["w"],
        TwoWeapons => &["#twoweapon"],
        Engrave(None) => &["E", "-"],
        Engrave(_) => &["E"],
        PickUp => &[","],
        Climb => &["<"],
        Descend => &[">"],
        Pray => &["#pray"],
        Eat(_) => &["e"],
        PutOn(_) => &[if is_armor { "W" } else { "P" }],
        TakeOff(_) => &[if is_armor { "T" } else { "R" }],
        Drop(_) => &["d"],
    };
    let name = |it: Item| {
        if command.verb() == Some(Verb::Cast) {
            it.kind.spell_name().into()
        } else {
            it.telling_adjective().to_owned() + &it.wish_name()
        }
    };
    let last = match (command, aiming(command, position), command.aim().and_then(Offset::direction)) {
        (ZapDown(_) | CastDown(_), ..) => Some(Key::Typed(">".into())),
        (Engrave(_), ..) => Some(Key::Typed("Elbereth".into())),
        (_, Aiming::Nothing, _) => None,
        (_, Aiming::Square, _) => Some(Key::Choice("the square".into())),
        (_, _, None) => Some(Key::Typed(".".into())),
        (_, _, Some(way)) => Some(Key::Way(WAYS[way as usize].1, WAYS[way as usize].2)),
    };
    let typed = first.iter().map(|it| Key::Typed((*it).into()));
    let is_asked = matches!(command, Cast(letter, _) if position.asks_before_casting(letter));
    let yes = is_asked.then(|| Key::Typed("y".into()));
    typed.chain(thing.map(name).map(Key::Choice)).chain(yes).chain(last).collect()
}
