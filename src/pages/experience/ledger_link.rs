//! The ledger's events in a link: `kill:black-pudding:10:21:cloned,tripe,new_level:12`.

use std::{fmt, ops::RangeInclusive};

use farlook_engine::{
    fault::Fault,
    formula::{
        experience::{KILL_COUNTS, Kill, MONSTER_LEVELS},
        ledger::{LedgerDeed, LedgerSubject},
    },
    parse,
    tables::SpeciesId,
    words::{Word, quote},
};
use farlook_text::fault::{about_number, unknown};

pub const MOST_EVENTS: usize = 200;
pub const AMOUNTS: RangeInclusive<u16> = 1..=999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry(pub LedgerDeed, pub LedgerSubject);

/// Why an entry cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadEntry {
    UnknownDeed(String),
    UnknownMonster(String),
    /// With what to call the number.
    Number(&'static str, Fault),
    WrongDetails(String),
    TooMany,
}

impl fmt::Display for BadEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownDeed(text) => f.write_str(&unknown(
                "ledger event",
                text,
                &LedgerDeed::all().map(LedgerDeed::word).collect::<Vec<_>>(),
            )),
            Self::UnknownMonster(id) => write!(f, "There is no monster {}.", quote(id)),
            Self::Number(label, fault) => f.write_str(&about_number(label, fault)),
            Self::WrongDetails(text) => write!(f, "The ledger event {} has the wrong details.", quote(text)),
            Self::TooMany => write!(f, "A ledger holds at most {MOST_EVENTS} events."),
        }
    }
}

/// The entries that can be read, and what is wrong with the first that cannot.
pub fn read(text: &str) -> (Vec<Entry>, Option<BadEntry>) {
    let parts = || text.split(',').filter(|part| !part.is_empty());
    let entries = || parts().take(MOST_EVENTS).map(read_entry);
    let too_many = parts().nth(MOST_EVENTS).map(|_| BadEntry::TooMany);
    (entries().flatten().collect(), entries().find_map(Result::err).or(too_many))
}

pub fn write(entries: &[Entry]) -> Option<String> {
    (!entries.is_empty()).then(|| entries.iter().map(Entry::to_string).collect::<Vec<_>>().join(","))
}

fn read_entry(text: &str) -> Result<Entry, BadEntry> {
    let parts: Vec<&str> = text.split(':').collect();
    let deed = LedgerDeed::from_word(parts[0]).ok_or_else(|| BadEntry::UnknownDeed(parts[0].into()))?;
    let called = |label| move |fault| BadEntry::Number(label, fault);
    let subject = match parts[1..] {
        [id, level, count, ref marks @ ..]
            if deed.needs_monster() && marks.iter().all(|mark| ["cloned", "breathing"].contains(mark)) =>
        {
            let kill = Kill {
                level: parse::number(level, MONSTER_LEVELS).map_err(called("A ledger monster's level"))?,
                count: parse::number(count, KILL_COUNTS).map_err(called("A ledger kill's count"))?,
                cloned_or_revived: marks.contains(&"cloned"),
                hero_breathes_water: marks.contains(&"breathing"),
            };
            LedgerSubject::Monster(
                SpeciesId::from_id(id).ok_or_else(|| BadEntry::UnknownMonster(id.into()))?,
                kill,
            )
        }
        [amount] if deed.needs_amount() => {
            LedgerSubject::Amount(parse::number(amount, AMOUNTS).map_err(called("A ledger amount"))?)
        }
        [] if !deed.needs_monster() && !deed.needs_amount() => LedgerSubject::Nothing,
        _ => return Err(BadEntry::WrongDetails(text.into())),
    };
    Ok(Entry(deed, subject))
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.word())?;
        match self.1 {
            LedgerSubject::Nothing => Ok(()),
            LedgerSubject::Amount(amount) => write!(f, ":{amount}"),
            LedgerSubject::Monster(id, kill) => {
                let cloned = if kill.cloned_or_revived { ":cloned" } else { "" };
                let breathing = if kill.hero_breathes_water { ":breathing" } else { "" };
                write!(f, ":{}:{}:{}{cloned}{breathing}", id.as_str(), kill.level, kill.count)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_read_back() {
        let text = "kill:black-pudding:10:21:cloned,tripe,new_level:12,photograph:kraken:20:1:breathing";
        let (entries, fault) = read(text);
        assert_eq!((write(&entries).as_deref(), fault), (Some(text), None));
    }

    #[test]
    fn a_bad_event_is_named_and_the_rest_are_kept() {
        let (entries, fault) = read("tripe,snik,kill:newt,drain");
        assert_eq!(write(&entries).unwrap(), "tripe,drain");
        assert_eq!(fault.unwrap().to_string(), "There is no ledger event \"snik\". Did you mean \"sink\"?");
    }
}
