//! The kinds of command that name an item or a spell.

use super::Command;
use crate::{map::Offset, words::vocabulary};

vocabulary! {
    /// A command without its item, spell or aim.
    pub enum Verb { Throw, Quiver, Zap, Cast, Read, Apply, Quaff, Wield, Engrave, Eat, PutOn, TakeOff, Drop }
}

impl Verb {
    /// The command that does this with the item or spell of this letter. A verb that needs no aim ignores `offset`.
    pub fn command(self, letter: char, offset: Offset) -> Command {
        match self {
            Self::Throw => Command::Throw(letter, offset),
            Self::Zap => Command::Zap(letter, offset),
            Self::Cast => Command::Cast(letter, offset),
            Self::Read => Command::Read(letter, offset),
            Self::Apply => Command::Apply(letter, offset),
            Self::Quiver => Command::Quiver(letter),
            Self::Quaff => Command::Quaff(letter),
            Self::Eat => Command::Eat(letter),
            Self::PutOn => Command::PutOn(letter),
            Self::TakeOff => Command::TakeOff(letter),
            Self::Drop => Command::Drop(letter),
            Self::Wield => Command::Wield(Some(letter)),
            Self::Engrave => Command::Engrave(Some(letter)),
        }
    }
}

impl Command {
    /// Returns `None` for a command that cannot name an item or a spell.
    pub fn verb(self) -> Option<Verb> {
        Some(match self {
            Self::Throw(..) => Verb::Throw,
            Self::Zap(..) | Self::ZapDown(_) => Verb::Zap,
            Self::Cast(..) | Self::CastDown(_) => Verb::Cast,
            Self::Read(..) => Verb::Read,
            Self::Apply(..) => Verb::Apply,
            Self::Quiver(_) => Verb::Quiver,
            Self::Quaff(_) => Verb::Quaff,
            Self::Eat(_) => Verb::Eat,
            Self::PutOn(_) => Verb::PutOn,
            Self::TakeOff(_) => Verb::TakeOff,
            Self::Drop(_) => Verb::Drop,
            Self::Wield(_) => Verb::Wield,
            Self::Engrave(_) => Verb::Engrave,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{scenario::Play, words::Word};

    #[test]
    fn a_verb_is_written_as_its_command_is() {
        for verb in Verb::all() {
            let command = verb.command('a', Offset::HERE);
            assert_eq!(command.verb(), Some(verb));
            assert_eq!(Play::Do(command).to_string(), format!("{} a", verb.word()));
        }
    }
}
