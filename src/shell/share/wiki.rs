//! The choice of what to put on a wiki. All but the card need no outside script.

use farlook_engine::Version;
use farlook_link::Address;
use farlook_wiki::Site;
use leptos::{html, prelude::*};
use wasm_split_helpers::wasm_split;

use super::{
    copy_box::copy_box,
    plain,
    snippets::{Snippets, subject},
};
use crate::widgets::{Fetched, Shows, from_part};

/// The page that is being shared.
#[derive(Clone)]
pub struct Source {
    pub site: Site,
    pub address: Address,
    pub version: Version,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Export {
    /// A plain link, for a page that has no card.
    Card,
    StatBlock,
    Decay,
    Deaths,
    Lua,
}

impl Export {
    /// Its name, and what a wiki needs for it.
    fn words(self, has_card: bool) -> (&'static str, &'static str) {
        match self {
            Self::Card if has_card => {
                ("Live card", "The wiki needs Farlook's template and gadget. The others need no script.")
            }
            Self::Card => ("Plain link", "It works on any wiki."),
            Self::StatBlock => ("Stat block", "It fills in NetHackWiki's Template:Monster."),
            Self::Decay => {
                ("XP by kills", "A plain table of the award as the kills mount up. It works on any wiki.")
            }
            Self::Deaths => (
                "Chance of death",
                "A plain table by hero level and AC, from simulated fights. It works on any wiki.",
            ),
            Self::Lua => {
                ("Lua bestiary", "Every monster. Save it as a Module page, and read it with mw.loadData.")
            }
        }
    }
}

type Build = fn(Export, &Source) -> AnyView;

#[wasm_split(wikitext, fallible)]
fn lookups() -> Fetched<Build> {
    Ok(plain::lookup)
}

/// Checking a fight takes much code that the others do not need.
#[wasm_split(deaths, fallible)]
fn deaths() -> Fetched<Build> {
    Ok(|_, source| plain::deaths(source))
}

pub fn view(source: Source, snippets: Memo<Snippets>) -> AnyView {
    use Export::*;
    let has_monster = subject(&source.address, source.version).is_some();
    let offered: &[Export] = if has_monster { &[Card, StatBlock, Decay, Deaths, Lua] } else { &[Card, Lua] };
    let (chosen, has_card, source) =
        (RwSignal::new(Card), snippets.read().has_card, StoredValue::new(source));
    let place = NodeRef::<html::Div>::new();
    let choose = move |export| {
        chosen.set(export);
        // On a small phone the text is below the fold.
        place.get().iter().for_each(|place| place.scroll_into_view_with_bool(false));
    };
    let offer = move |&export: &Export| {
        view! {
            <button aria-pressed=move || (chosen.get() == export).to_string() on:click=move |_| choose(export)>
                {export.words(has_card).0}
            </button>
        }
    };
    let shown = move || {
        let export = chosen.get();
        let build = move |build: Build| build(export, &source.read_value());
        untrack(|| match export {
            Card => wikitext(Signal::derive(move || Some(snippets.get().wikitext))),
            Deaths => from_part(Shows::Piece, deaths, build),
            StatBlock | Decay | Lua => from_part(Shows::Piece, lookups, build),
        })
    };
    view! {
        <div class="exports" role="group" aria-label="What to put on the wiki">{offered.iter().map(offer).collect_view()}</div>
        <div class="export" node_ref=place>
            <p class="muted">{move || chosen.get().words(has_card).1}</p>
            {shown}
        </div>
    }
    .into_any()
}

pub const ROWS: u8 = 4;

pub fn wikitext(text: Signal<Option<String>>) -> AnyView {
    copy_box("Wikitext", "Copy the wikitext", ROWS, text)
}
