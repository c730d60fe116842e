//! Finding monsters from whatever a player types or pastes.

mod elsewhere;
mod glyph;
mod guesses;
mod index;
mod spelling;

use std::fmt;

use farlook_engine::{
    Version,
    tables::{Species, SpeciesId},
    words::quote,
};

use self::elsewhere::lookout;
pub use self::elsewhere::{Elsewhere, reveal_other_games};
use self::{glyph::Glyph, index::IndexEntry, spelling::*};
use crate::{games, names};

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
    let (glyph, singulars) = (Glyph::parse(version, text), singulars(query));
    let needed = letters_needed(query, &singulars);
    let is_symbol = glyph.is_some_and(Glyph::has_symbol);
    let mut found = collect(entries, &|entry| {
        let shade = glyph.filter(|it| !it.is_in_words()).and_then(|it| it.shade_of(entry.species));
        match shade {
            Some(shade) if is_symbol => Some(Match::Glyph(shade)),
            _ if (is_symbol && query.len() < 2) || needed & !entry.letters != 0 => shade.map(Match::Looks),
            _ => as_spelt(entry, query, &singulars).or(shade.map(Match::Looks)),
        }
    });
    if !found.is_empty() || query.is_empty() || (lookout().named)(version, text).is_some() {
        return Ok(found);
    }
    if let Some(species) = (lookout().renamed)(version, text) {
        return Ok(vec![(Match::Mentioned, species)]);
    }
    // "red dragon" is a name, but "brown dog" is none.
    if let Some(glyph) = glyph {
        found = collect(entries, &|entry| glyph.shade_of(entry.species).map(Match::Looks));
    }
    if found.is_empty() && !is_symbol {
        found = (lookout().guessed)(version, text);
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
    } else if query.len() > 2 && has_words(entry.class, query) {
        Match::ClassName
    } else {
        return None;
    })
}

/// Why a name gave no one monster, with the nearest matches.
#[derive(Clone, Debug, PartialEq)]
pub struct NoMonster {
    pub fault: String,
    /// This game's.
    pub nearest: Vec<&'static Species>,
    /// What it may mean in other games.
    pub elsewhere: Vec<Elsewhere>,
}

impl fmt::Display for NoMonster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fault)?;
        if !self.nearest.is_empty() {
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
        "nethack" => as_in_releases(version, name).unwrap_or_else(|| one(version, name, loosest)),
        "player monster" => {
            let is_meant =
                |(how, species): &(Match, &Species)| *how <= loosest && species.is_player_monster();
            let found = matches(version, name).unwrap_or_default().into_iter().find(is_meant);
            found.map_or_else(|| one(version, name, loosest), |(_, species)| Ok(species))
        }
        _ => as_in_variant(version, name, &qualifier).unwrap_or_else(|| one(version, text, loosest)),
    }
}

/// The creature that NetHack calls so, whatever this game's name for it.
fn as_in_releases(version: Version, name: &str) -> Option<Result<&'static Species, NoMonster>> {
    let (game, species) =
        Version::RELEASES.into_iter().find_map(|it| Some((it, it.bestiary().named(name)?)))?;
    let own = game.id_in(version, species.id).and_then(|id| version.bestiary().counterpart(id));
    Some(own.ok_or_else(|| lacking(version, Elsewhere::of(game, species))))
}

/// The creature that the variant of this title has under this id, and not a namesake.
fn as_in_variant(version: Version, id: &str, title: &str) -> Option<Result<&'static Species, NoMonster>> {
    let game = Version::variants().find(|it| plain(games::short_name(*it)) == title)?;
    let (id, bestiary) = (SpeciesId::from_id(id).filter(|id| game.has_monster(*id))?, version.bestiary());
    let name = id.as_str().replace('-', " ");
    Some(game.id_in(version, id).and_then(|id| bestiary.counterpart(id)).ok_or_else(|| NoMonster {
        fault: format!("The {name} of {game} is not in {version}."),
        nearest: bestiary.counterpart(id).into_iter().collect(),
        elsewhere: vec![Elsewhere { name, games: vec![(game, id.as_str().into())] }],
    }))
}

fn games_with(monster: &Elsewhere) -> String {
    games::listed(&monster.games.iter().map(|(game, _)| *game).collect::<Vec<_>>(), "and")
}

fn lacking(version: Version, monster: Elsewhere) -> NoMonster {
    let verb = if monster.games.len() == 1 { "does" } else { "do" };
    let fault = format!("{version} has no {}, but {} {verb}.", monster.name, games_with(&monster));
    NoMonster { fault, nearest: Vec::new(), elsewhere: vec![monster] }
}

/// With the other games' monsters that it is like.
fn offering(mut fault: String, mut elsewhere: Vec<Elsewhere>) -> NoMonster {
    const MOST_NAMED: usize = 2;
    elsewhere.truncate(MOST_NAMED);
    for monster in &elsewhere {
        fault += &format!(" {} is in {}.", names::capital(&monster.name), games_with(monster));
    }
    NoMonster { fault, nearest: Vec::new(), elsewhere }
}

fn one(version: Version, text: &str, loosest: Match) -> Result<&'static Species, NoMonster> {
    const MOST_OFFERED: usize = 6;
    let failure = |fault, nearest| NoMonster { fault, nearest, elsewhere: Vec::new() };
    if let Some(species) = version.bestiary().named(text) {
        return Ok(species);
    }
    let found = matches(version, text).map_err(|fault| failure(fault.to_string(), Vec::new()))?;
    let is_own_name = found.first().is_some_and(|(how, _)| *how <= Match::Plural);
    let namesake = (!is_own_name).then(|| (lookout().named)(version, text)).flatten();
    // A variant may have one monster called "nymph", but here that is a word for several.
    let is_a_kind = found.iter().filter(|(how, _)| *how == Match::WholeWords).count() > 1;
    if let Some(monster) = namesake.clone().filter(|_| !is_a_kind) {
        return Err(lacking(version, monster));
    }
    let unknown = format!("There is no monster {} in {version}.", quote(text));
    let Some(&(how, best)) = found.first() else {
        return Err(offering(unknown, (lookout().like)(version, text)));
    };
    let rivals: Vec<_> =
        found.iter().filter(|(rival, _)| rival.is_as_good_as(how)).map(|(_, species)| *species).collect();
    let offered = rivals.iter().copied().take(MOST_OFFERED).collect();
    if let Some(fault) = games::shuffled(version, text).filter(|_| rivals.len() > 1) {
        return Err(failure(fault, rivals));
    }
    // A were-creature's two forms share a name, and the bestiary lists the animal first.
    if rivals.iter().any(|rival| rival.name != best.name) {
        let fault = format!("{} matches {} monsters in {version}.", quote(text), rivals.len());
        Err(NoMonster { nearest: offered, ..offering(fault, namesake.into_iter().collect()) })
    } else if how > loosest {
        Err(failure(unknown, offered))
    } else {
        Ok(best)
    }
}
