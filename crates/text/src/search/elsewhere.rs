//! The monsters that only other games have. It needs no variant's tables.

use std::sync::OnceLock;

use farlook_engine::{
    Version,
    tables::{Listing, Species, SpeciesId},
};

use super::{
    Matches,
    guesses::guessed,
    spelling::{has_words, plain, same_but_for_spaces, singulars, slips, without_preamble},
};
use crate::games::link_name;

/// A monster that this game lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elsewhere {
    pub name: String,
    /// Each game that has it, with what a link to that game calls it.
    pub games: Vec<(Version, String)>,
}

impl Elsewhere {
    /// `species` is `game`'s.
    pub fn of(game: Version, species: &Species) -> Self {
        let link = |other| game.id_in(other, species.id).map(|_| (other, link_name(game, species.id, other)));
        Self { name: species.name.into(), games: Version::ALL.into_iter().filter_map(link).collect() }
    }
}

/// The ways to look in other games. They are reached through here alone, so that a page which is split into parts
/// downloads them with the variants' names.
pub(super) struct Lookout {
    pub named: fn(Version, &str) -> Option<Elsewhere>,
    pub like: fn(Version, &str) -> Vec<Elsewhere>,
    pub renamed: fn(Version, &str) -> Option<&'static Species>,
    /// Without the other games' names, a guess could take one of their monsters for one of this game's.
    pub guessed: fn(Version, &str) -> Matches,
}

static SEEING: Lookout = Lookout { named, like, renamed, guessed };
static BLIND: Lookout =
    Lookout { named: |_, _| None, like: |_, _| Vec::new(), renamed: |_, _| None, guessed: |_, _| Vec::new() };
static REVEALED: OnceLock<&Lookout> = OnceLock::new();

/// In WebAssembly, a search knows of no other game's monsters, and makes no guess, until this is called.
pub fn reveal_other_games() {
    Listing::reveal();
    REVEALED.get_or_init(|| &SEEING);
}

pub(super) fn lookout() -> &'static Lookout {
    if cfg!(target_family = "wasm") { REVEALED.get().unwrap_or(&&BLIND) } else { &SEEING }
}

/// A name that some other game uses.
struct Stranger {
    /// In plain spelling: the name, and the id.
    names: [String; 2],
    id: &'static str,
    monster: Elsewhere,
}

/// The releases' monsters that the game lacks.
fn released(version: Version) -> &'static [Stranger] {
    static LISTS: [OnceLock<Vec<Stranger>>; Version::ALL.len()] =
        [const { OnceLock::new() }; Version::ALL.len()];
    LISTS[version as usize].get_or_init(|| {
        let lacked = |game: Version| {
            let all = game.bestiary().iter().filter(move |it| game.id_in(version, it.id).is_none());
            all.map(move |it| stranger(it.id.as_str(), Elsewhere::of(game, it)))
        };
        Version::RELEASES.into_iter().flat_map(lacked).collect()
    })
}

/// The names that only variants use.
fn listed() -> &'static [Stranger] {
    static LIST: OnceLock<Vec<Stranger>> = OnceLock::new();
    LIST.get_or_init(|| {
        let all: Vec<_> = Listing::all().collect();
        let mut strangers = Vec::new();
        for namings in all.chunk_by(|one, next| one.id == next.id) {
            let (id, known) = (namings[0].id, SpeciesId::from_id(namings[0].id));
            let has_it = |game: &Version| {
                known.is_some_and(|it| game.has_monster(it)) || namings.iter().any(|it| it.is_in(game.name()))
            };
            let games: Vec<_> =
                Version::ALL.into_iter().filter(has_it).map(|game| (game, id.into())).collect();
            strangers.extend(
                namings
                    .iter()
                    .map(|it| stranger(id, Elsewhere { name: it.name.clone(), games: games.clone() })),
            );
        }
        strangers
    })
}

fn stranger(id: &'static str, monster: Elsewhere) -> Stranger {
    Stranger { names: [&monster.name, id].map(|name| without_preamble(&plain(name)).into()), id, monster }
}

/// What was typed, in plain spelling, and what that could be the plural of.
fn forms(text: &str) -> Vec<String> {
    let query = without_preamble(&plain(text)).to_owned();
    [vec![query.clone()], singulars(&query)].concat()
}

fn find(version: Version, is_meant: &dyn Fn(&str) -> bool) -> Vec<Elsewhere> {
    let is_named = |it: &&Stranger| it.names.iter().any(|name| is_meant(name));
    let of_variants = listed().iter().filter(is_named).filter(|it| version.bestiary().named(it.id).is_none());
    let mut found: Vec<&Stranger> = Vec::new();
    for stranger in released(version).iter().filter(is_named).chain(of_variants) {
        if found.iter().all(|it| it.id != stranger.id) {
            found.push(stranger);
        }
    }
    found.into_iter().map(|it| it.monster.clone()).collect()
}

/// The one that has this name, or whose plural it is.
fn named(version: Version, text: &str) -> Option<Elsewhere> {
    let by_form = |form: &String| find(version, &|name| same_but_for_spaces(name, form)).into_iter().next();
    forms(text).iter().find_map(by_form)
}

/// Those whose name is misspelt, begun, or among other words.
fn like(version: Version, text: &str) -> Vec<Elsewhere> {
    const SHORTEST_BEGINNING: usize = 5;
    let forms = forms(text);
    find(version, &|name| {
        forms.iter().any(|form| slips(form, name).is_some())
            || (forms[0].len() >= SHORTEST_BEGINNING && name.starts_with(&forms[0]))
            // One word, such as "cow", may well be no monster's name there.
            || (name.contains(' ') && has_words(&forms[0], name))
    })
}

/// This game's monster, under the name that a variant gives it.
fn renamed(version: Version, text: &str) -> Option<&'static Species> {
    let forms = forms(text);
    listed().iter().filter(|it| forms.contains(&it.names[0])).find_map(|it| version.bestiary().named(it.id))
}
