//! Finding monsters from whatever a player types or pastes.

mod glyph;
mod index;
mod spelling;

use std::fmt;

use farlook_engine::{
    Version,
    tables::Species,
    words::{quote, slips_allowed},
};

use self::{glyph::Glyph, index::IndexEntry, spelling::*};
use crate::names;

/// A screen of 80 by 24 fits.
pub const LONGEST_QUERY: usize = 2000;

/// The text is longer than [`LONGEST_QUERY`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueryTooLong;

impl fmt::Display for QueryTooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "That is too long to search for: the limit is {LONGEST_QUERY} characters.")
    }
}

/// How a monster matched, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    /// By its symbol. It holds the place of its color among those that may be meant.
    Glyph(usize),
    Name,
    OtherName,
    Plural,
    WholeWords,
    Prefix,
    WordPrefixes,
    Substring,
    ClassName,
    /// By its color, alone or with its class in words.
    Looks(usize),
    Misspelt(usize),
    MisspeltWord,
    Mentioned,
}

impl Match {
    /// A likelier color comes first in a list, but does not rule out the others.
    fn is_as_good_as(self, best: Self) -> bool {
        matches!((self, best), (Self::Glyph(_), Self::Glyph(_)) | (Self::Looks(_), Self::Looks(_)))
            || self == best
    }
}

type Matches = Vec<(Match, &'static Species)>;

/// The monsters that `text` could mean, best first; all of them for no text.
pub fn search(version: Version, text: &str) -> Result<Vec<&'static Species>, QueryTooLong> {
    if text.trim().is_empty() {
        return Ok(version.bestiary().iter().collect());
    }
    Ok(matches(version, text)?.into_iter().map(|(_, species)| species).collect())
}

fn matches(version: Version, text: &str) -> Result<Matches, QueryTooLong> {
    if text.chars().nth(LONGEST_QUERY).is_some() {
        return Err(QueryTooLong);
    }
    let entries = index::entries(version);
    let spelt = plain(text);
    let query = without_preamble(&spelt);
    let (glyph, singulars) = (Glyph::parse(text), singulars(query));
    let needed = singulars.iter().fold(letters(query), |needed, singular| needed & letters(singular));
    let missing = |entry: &IndexEntry| (needed & !entry.letters).count_ones() as usize;
    let is_symbol = glyph.is_some_and(Glyph::has_symbol);
    let mut found = collect(entries, &|entry| {
        let shade = glyph.filter(|it| !it.is_in_words()).and_then(|it| it.shade_of(entry.species));
        match shade {
            Some(shade) if is_symbol => Some(Match::Glyph(shade)),
            _ if (is_symbol && query.len() < 2) || missing(entry) > 0 => shade.map(Match::Looks),
            _ => as_spelt(entry, query, &singulars).or(shade.map(Match::Looks)),
        }
    });
    if !found.is_empty() || query.is_empty() || named_elsewhere(version, text).is_some() {
        return Ok(found);
    }
    // "red dragon" is a name, but "brown dog" is none.
    if let Some(glyph) = glyph {
        found = collect(entries, &|entry| glyph.shade_of(entry.species).map(Match::Looks));
    }
    if found.is_empty() && !is_symbol {
        let allowed = |typed: &str| slips_allowed(typed.len());
        let as_a_whole = singulars.iter().map(String::as_str).chain([query]).map(allowed).max();
        let most_slips = as_a_whole.unwrap_or(0).max(query.split(' ').map(allowed).sum());
        found = collect(entries, &|entry| {
            (missing(entry) <= most_slips).then(|| misspelt(entry, query, &singulars))?
        });
        if found.is_empty() {
            found = mentioned(entries, text);
        }
    }
    Ok(found)
}

fn collect(entries: &[IndexEntry], test: &dyn Fn(&IndexEntry) -> Option<Match>) -> Matches {
    let mut found: Matches = entries.iter().filter_map(|entry| Some((test(entry)?, entry.species))).collect();
    found.sort_by_key(|(how, _)| *how);
    found
}

fn as_spelt(entry: &IndexEntry, query: &str, singulars: &[String]) -> Option<Match> {
    let any = |test: &dyn Fn(&str) -> bool| entry.names.iter().any(|name| test(name));
    let starts_words =
        |name: &str| query.split(' ').all(|typed| from_each_word(name).any(|rest| rest.starts_with(typed)));
    Some(if query.is_empty() {
        return None;
    } else if same_but_for_spaces(&entry.names[0], query) {
        Match::Name
    } else if any(&|name| same_but_for_spaces(name, query)) {
        Match::OtherName
    } else if any(&|name| singulars.iter().any(|singular| same_but_for_spaces(name, singular))) {
        Match::Plural
    } else if any(&|name| has_words(name, query)) {
        Match::WholeWords
    } else if any(&|name| name.starts_with(query)) {
        Match::Prefix
    } else if any(&|name| starts_words(name) || singulars.iter().any(|singular| has_words(name, singular))) {
        Match::WordPrefixes
    } else if query.len() > 2
        && from_each_word(&entry.names[0]).last().is_some_and(|noun| noun.contains(query))
    {
        // "wolf" finds the werewolf, but "ring" no quivering blob.
        Match::Substring
    } else if query.len() > 2 && has_words(entry.species.class.name(), query) {
        Match::ClassName
    } else {
        return None;
    })
}

fn misspelt(entry: &IndexEntry, query: &str, singulars: &[String]) -> Option<Match> {
    let forms = || singulars.iter().map(String::as_str).chain([query]);
    let whole = entry.names.iter().flat_map(|name| forms().filter_map(|form| slips(form, name))).min();
    // One short word is a slip away from too many: "ring" is no king, and "helm" no hell hound.
    let is_like = |typed: &str, word: &str| {
        query.len() > 4 && typed.bytes().next() == word.bytes().next() && slips(typed, word).is_some()
    };
    let by_word =
        |name: &String| query.split(' ').all(|typed| name.split(' ').any(|word| is_like(typed, word)));
    whole.map(Match::Misspelt).or_else(|| entry.names.iter().any(by_word).then_some(Match::MisspeltWord))
}

/// The monsters named in a longer text. The game's `;` command gives the class first and the monster in parentheses.
fn mentioned(entries: &[IndexEntry], text: &str) -> Matches {
    let in_parentheses = text.split('(').skip(1).filter_map(|part| part.split(')').next());
    let mut found = in_parentheses.chain([text]).map(|part| mentioned_in(entries, &plain(part)));
    found.find(|found| !found.is_empty()).unwrap_or_default()
}

fn mentioned_in(entries: &[IndexEntry], text: &str) -> Matches {
    const LONGEST_NAME: usize = 4;
    let words: Vec<&str> = text.split(' ').collect();
    let mut found = Matches::new();
    let mut start = 0;
    while start < words.len() {
        let named = |length: usize| {
            let phrase = words.get(start..start + length)?.join(" ");
            let forms = [singulars(&phrase), vec![phrase]].concat();
            let needed = forms.iter().fold(u32::MAX, |needed, form| needed & letters(form));
            let named = collect(entries, &|entry| {
                (needed & !entry.letters == 0 && forms.iter().any(|form| entry.names.contains(form)))
                    .then_some(Match::Mentioned)
            });
            (!named.is_empty()).then_some((length, named))
        };
        // What follows "called" is a pet's name, whatever it looks like.
        let is_nickname = start > 0 && matches!(words[start - 1], "called" | "named");
        let (length, named) =
            (1..=LONGEST_NAME).rev().find_map(named).filter(|_| !is_nickname).unwrap_or((1, Vec::new()));
        for hit in named {
            if !found.contains(&hit) {
                found.push(hit);
            }
        }
        start += length;
    }
    found
}

/// The monster of this name, if only other versions have it.
pub fn named_elsewhere(version: Version, text: &str) -> Option<(Version, &'static Species)> {
    let spelt = plain(text);
    let (other, species) =
        Version::ALL.into_iter().find_map(|v| Some((v, v.bestiary().named(without_preamble(&spelt))?)))?;
    version.bestiary().counterpart(species.id).is_none().then_some((other, species))
}

/// Why a name gave no one monster, with the nearest matches.
#[derive(Clone, Debug, PartialEq)]
pub struct NoMonster {
    pub fault: String,
    pub nearest: Vec<&'static Species>,
    /// The version that has the monster, if this one does not.
    pub elsewhere: Option<Version>,
}

impl fmt::Display for NoMonster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fault)?;
        if !self.nearest.is_empty() && self.elsewhere.is_none() {
            write!(
                f,
                " Did you mean {}?",
                names::list(self.nearest.iter().map(|species| names::title(species)), "or")
            )?;
        }
        Ok(())
    }
}

/// The monster that `text` names beyond doubt: an id, a name in any version, a plural, or a wiki page's title.
pub fn certain(version: Version, text: &str) -> Result<&'static Species, NoMonster> {
    one_by_title(version, text, Match::Plural)
}

/// The one best match for `text`, however it is spelt.
pub fn likeliest(version: Version, text: &str) -> Result<&'static Species, NoMonster> {
    one_by_title(version, text, Match::Mentioned)
}

/// A wiki tells a monster from its namesakes as in "Wizard (player monster)" or "Elf_(monster)".
fn one_by_title(version: Version, text: &str, loosest: Match) -> Result<&'static Species, NoMonster> {
    let parts = text.trim_end().strip_suffix(')').and_then(|open| open.rsplit_once('('));
    let (name, qualifier) = parts
        .map(|(name, qualifier)| (name.trim_end_matches([' ', '_']), plain(qualifier)))
        .unwrap_or_default();
    match qualifier.as_str() {
        "monster" => one(version, name, loosest),
        "player monster" => {
            let is_meant =
                |(how, species): &(Match, &Species)| *how <= loosest && species.is_player_monster();
            let found = matches(version, name).unwrap_or_default().into_iter().find(is_meant);
            found.map_or_else(|| one(version, name, loosest), |(_, species)| Ok(species))
        }
        _ => one(version, text, loosest),
    }
}

fn one(version: Version, text: &str, loosest: Match) -> Result<&'static Species, NoMonster> {
    const MOST_OFFERED: usize = 6;
    let failure = |fault, nearest| NoMonster { fault, nearest, elsewhere: None };
    if let Some(species) = version.bestiary().named(text) {
        return Ok(species);
    }
    let found = matches(version, text).map_err(|fault| failure(fault.to_string(), Vec::new()))?;
    if let Some((other, species)) = named_elsewhere(version, text) {
        let fault = format!("{version} has no {}, but {other} does.", species.name);
        return Err(NoMonster { fault, nearest: vec![species], elsewhere: Some(other) });
    }
    let unknown = format!("There is no monster {} in {version}.", quote(text));
    let Some(&(how, best)) = found.first() else { return Err(failure(unknown, Vec::new())) };
    let rivals: Vec<_> =
        found.iter().filter(|(rival, _)| rival.is_as_good_as(how)).map(|(_, species)| *species).collect();
    let offered = rivals.iter().copied().take(MOST_OFFERED).collect();
    // A were-creature's two forms share a name, and the bestiary lists the animal first.
    if rivals.iter().any(|rival| rival.name != best.name) {
        Err(failure(format!("{} matches {} monsters in {version}.", quote(text), rivals.len()), offered))
    } else if how > loosest {
        Err(failure(unknown, offered))
    } else {
        Ok(best)
    }
}
