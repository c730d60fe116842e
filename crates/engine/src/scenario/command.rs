//! The hero's commands, and how a scenario or a link writes those that have been played.

use std::{fmt, str::FromStr};

use crate::{
    fault::{Fault, FaultKind, NumberPart, Syntax},
    map::{Direction, Map, Offset},
    parse,
    words::Word,
};

/// A written command aims no further than across a map.
const FARTHEST_AIM: Offset = Map::SPAN;

/// The most entries that a scenario's `commands` may have.
pub const MOST_COMMANDS: usize = 2000;

/// One thing that the hero can be told to do.
///
/// A letter names an item in the pack or a known spell. An offset leads from the hero to the square that is aimed at.
/// A command that needs only a direction takes the offset's, and `Offset::HERE` aims at the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub enum Command {
    /// Swings at a square, whatever is there.
    Fight(Direction),
    /// Steps to a square, or attacks the hostile monster on it.
    Move(Direction),
    Kick(Direction),
    /// A door, as is the next.
    Open(Direction),
    Close(Direction),
    Wait,
    /// Waits, and ends the fight once the hero has got clear.
    LieLow,
    Throw(char, Offset),
    /// Whatever is in the quiver.
    Fire(Offset),
    Quiver(char),
    Zap(char, Offset),
    /// At the floor.
    ZapDown(char),
    Cast(char, Offset),
    CastDown(char),
    Read(char, Offset),
    Apply(char, Offset),
    Quaff(char),
    /// None empties the hands.
    Wield(Option<char>),
    /// Starts or stops fighting with two weapons.
    TwoWeapons,
    /// Writes Elbereth. None is a fingertip.
    Engrave(Option<char>),
    PickUp,
    Climb,
    Descend,
    Pray,
    Eat(char),
    /// Armor, a ring, an amulet or something for the eyes.
    PutOn(char),
    TakeOff(char),
    Drop(char),
}

impl Command {
    /// Whether the monsters get to move after it. A test holds this to what each verb does in a fight.
    pub fn takes_time(self) -> bool {
        !matches!(self, Self::Quiver(_) | Self::TwoWeapons)
    }

    /// Where it is aimed, from the hero. None for a verb that takes no aim.
    pub fn aim(self) -> Option<Offset> {
        match self {
            Self::Fight(way) | Self::Move(way) | Self::Kick(way) | Self::Open(way) | Self::Close(way) => {
                Some(way.offset())
            }
            Self::Fire(at)
            | Self::Throw(_, at)
            | Self::Zap(_, at)
            | Self::Cast(_, at)
            | Self::Read(_, at)
            | Self::Apply(_, at) => Some(at),
            _ => None,
        }
    }

    /// The letter of the item that it names.
    pub fn item(self) -> Option<char> {
        match self {
            Self::Throw(item, _)
            | Self::Zap(item, _)
            | Self::Read(item, _)
            | Self::Apply(item, _)
            | Self::Quiver(item)
            | Self::ZapDown(item)
            | Self::Eat(item)
            | Self::PutOn(item)
            | Self::TakeOff(item)
            | Self::Drop(item)
            | Self::Quaff(item) => Some(item),
            Self::Wield(item) | Self::Engrave(item) => item,
            _ => None,
        }
    }

    /// The same, or the letter of the spell in a `Cast`.
    pub fn letter(self) -> Option<char> {
        if let Self::Cast(spell, _) = self { Some(spell) } else { self.item() }
    }
}

/// One entry of a scenario's `commands`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// From here on, the dice are those of this fight of this seed.
    Dice {
        seed: u32,
        fight: u32,
    },
    /// This many commands, chosen by the tactic.
    Auto(u32),
    Do(Command),
}

/// In the order of `Direction`.
const COMPASS: [&str; 8] = ["nw", "w", "sw", "n", "s", "ne", "e", "se"];

impl FromStr for Play {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let fault = || Fault::from(FaultKind::Malformed { syntax: Syntax::Command, text: text.into() });
        let letter = |word: &str| {
            word.parse::<char>().ok().filter(|it| it.is_ascii_alphabetic() || *it == '$').ok_or_else(fault)
        };
        let way = |word: &str| Direction::all().find(|it| COMPASS[*it as usize] == word).ok_or_else(fault);
        let aim = |words: &[&str]| match words {
            [] => Ok(Offset::HERE),
            [word] => way(word).map(Direction::offset),
            [x, y] => Ok(Offset {
                x: parse::part(NumberPart::AimX, x, -FARTHEST_AIM.x..=FARTHEST_AIM.x)?,
                y: parse::part(NumberPart::AimY, y, -FARTHEST_AIM.y..=FARTHEST_AIM.y)?,
            }),
            _ => Err(fault()),
        };
        let words: Vec<&str> = text.split_whitespace().collect();
        Ok(Self::Do(match words[..] {
            ["dice", seed, fight] => {
                let (seed, fight) = (
                    parse::part(NumberPart::Seed, seed, 0..=u32::MAX)?,
                    parse::part(NumberPart::Fight, fight, 0..=u32::MAX)?,
                );
                return Ok(Self::Dice { seed, fight });
            }
            ["auto", count] => return Ok(Self::Auto(parse::part(NumberPart::Count, count, 1..=100_000)?)),
            ["fight", to] => Command::Fight(way(to)?),
            ["move", to] => Command::Move(way(to)?),
            ["kick", to] => Command::Kick(way(to)?),
            ["open", to] => Command::Open(way(to)?),
            ["close", to] => Command::Close(way(to)?),
            ["lie_low"] => Command::LieLow,
            ["descend"] => Command::Descend,
            ["wait"] => Command::Wait,
            ["throw", item, ref at @ ..] => Command::Throw(letter(item)?, aim(at)?),
            ["fire", ref at @ ..] => Command::Fire(aim(at)?),
            ["quiver", item] => Command::Quiver(letter(item)?),
            ["zap", item, "down"] => Command::ZapDown(letter(item)?),
            ["cast", spell, "down"] => Command::CastDown(letter(spell)?),
            ["zap", item, ref at @ ..] => Command::Zap(letter(item)?, aim(at)?),
            ["cast", spell, ref at @ ..] => Command::Cast(letter(spell)?, aim(at)?),
            ["read", item, ref at @ ..] => Command::Read(letter(item)?, aim(at)?),
            ["apply", item, ref at @ ..] => Command::Apply(letter(item)?, aim(at)?),
            ["quaff", item] => Command::Quaff(letter(item)?),
            ["wield"] => Command::Wield(None),
            ["wield", item] => Command::Wield(Some(letter(item)?)),
            ["twoweapon"] => Command::TwoWeapons,
            ["engrave"] => Command::Engrave(None),
            ["engrave", item] => Command::Engrave(Some(letter(item)?)),
            ["pickup"] => Command::PickUp,
            ["climb"] => Command::Climb,
            ["pray"] => Command::Pray,
            ["eat", item] => Command::Eat(letter(item)?),
            ["wear" | "put_on", item] => Command::PutOn(letter(item)?),
            ["take_off", item] => Command::TakeOff(letter(item)?),
            ["drop", item] => Command::Drop(letter(item)?),
            _ => return Err(fault()),
        }))
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let command = match *self {
            Self::Dice { seed, fight } => return write!(f, "dice {seed} {fight}"),
            Self::Auto(count) => return write!(f, "auto {count}"),
            Self::Do(command) => command,
        };
        let here = Offset::HERE;
        let (verb, letter, at) = match command {
            Command::Fight(way) => ("fight", None, way.offset()),
            Command::Move(way) => ("move", None, way.offset()),
            Command::Kick(way) => ("kick", None, way.offset()),
            Command::Open(way) => ("open", None, way.offset()),
            Command::Close(way) => ("close", None, way.offset()),
            Command::LieLow => ("lie_low", None, here),
            Command::Descend => ("descend", None, here),
            Command::Wait => ("wait", None, here),
            Command::Throw(item, at) => ("throw", Some(item), at),
            Command::Fire(at) => ("fire", None, at),
            Command::Quiver(item) => ("quiver", Some(item), here),
            Command::Zap(item, at) => ("zap", Some(item), at),
            Command::Cast(spell, at) => ("cast", Some(spell), at),
            Command::Read(item, at) => ("read", Some(item), at),
            Command::Apply(item, at) => ("apply", Some(item), at),
            Command::Quaff(item) => ("quaff", Some(item), here),
            Command::Wield(item) => ("wield", item, here),
            Command::TwoWeapons => ("twoweapon", None, here),
            Command::Engrave(item) => ("engrave", item, here),
            Command::PickUp => ("pickup", None, here),
            Command::Climb => ("climb", None, here),
            Command::Pray => ("pray", None, here),
            Command::Eat(item) => ("eat", Some(item), here),
            Command::PutOn(item) => ("put_on", Some(item), here),
            Command::TakeOff(item) => ("take_off", Some(item), here),
            Command::Drop(item) => ("drop", Some(item), here),
            Command::ZapDown(item) => return write!(f, "zap {item} down"),
            Command::CastDown(spell) => return write!(f, "cast {spell} down"),
        };
        f.write_str(verb)?;
        letter.map_or(Ok(()), |letter| write!(f, " {letter}"))?;
        match at.direction() {
            None => Ok(()),
            Some(way) if way.offset() == at => write!(f, " {}", COMPASS[way as usize]),
            Some(_) => write!(f, " {} {}", at.x, at.y),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_entry_reads_back() {
        let entries = "dice 3 17,auto 4,fight e,move nw,kick s,wait,throw $ sw,fire n,quiver C,zap c,zap c w,\
                       cast a 3 -2,read d,apply a 2 1,quaff f,wield,wield b,twoweapon,engrave,engrave c,pickup,climb,\
                       pray,eat g,put_on h,take_off b,drop c,zap c down,cast a down,open n,close se,descend,lie_low";
        for entry in entries.split(',') {
            assert_eq!(entry.parse::<Play>().unwrap().to_string(), entry);
        }
        for entry in ["", "fight", "fight up", "zap ab e", "zap a 99 0", "auto 0", "wait e"] {
            assert!(entry.parse::<Play>().is_err(), "{entry}");
        }
    }
}
