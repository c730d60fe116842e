//! What a link from one page to another takes along.

use farlook_engine::{Version, tables::Species};
use farlook_link::{Address, custom_link::CustomMonster};
use farlook_text::search;
use leptos::prelude::*;

use crate::heroes;

/// The link from one page to another, with the reader's settings. The current hero's own place is left for the next page
/// to fill in, so that it follows the hero.
pub fn onward(from: &Address, to: Address) -> Address {
    to.keeping(from, heroes::current().filter(|_| !from.is_embed).map(|hero| hero.place()))
}

/// Each address comes with the prefix of its custom monster's parameters.
type CopyEdits = fn(&'static Species, Version, (&Address, &str), (Address, &str)) -> Address;

type Find = fn(Version, &str) -> Option<&'static Species>;

fn exactly(version: Version, name: &str) -> Option<&'static Species> {
    version.bestiary().named(name)
}

thread_local! {
    static FIND: ArcRwSignal<Find> = ArcRwSignal::new(exactly as Find);
    static COPY_EDITS: ArcRwSignal<CopyEdits> = ArcRwSignal::new(|_, _, _, (to, _)| to);
}

/// For a page that can edit a monster to call. The code that reads edits is large, and this leaves it in that page's part.
pub fn carry_edits() {
    let copy: CopyEdits = |species, version, (from, from_prefix), (to, to_prefix)| {
        CustomMonster::read(from, from_prefix, species, version).write(to, to_prefix)
    };
    COPY_EDITS.with(|it| it.set(copy));
}

/// `to`, with the edits that `from` makes to the monster, once a page has called [`carry_edits`].
pub fn with_edits(
    species: &'static Species,
    version: Version,
    from: (&Address, &str),
    to: (Address, &str),
) -> Address {
    COPY_EDITS.with(Get::get)(species, version, from, to)
}

/// For a page whose link may name its monster by a plural. This leaves the search in that page's part.
pub fn carry_loose_names() {
    let find: Find = |version, name| search::certain(version, name).ok();
    FIND.with(|it| it.set(find));
}

/// The monster of exactly this name, or of a looser one once a page has called [`carry_loose_names`].
pub fn subject(version: Version, name: &str) -> Option<&'static Species> {
    FIND.with(Get::get)(version, name)
}
