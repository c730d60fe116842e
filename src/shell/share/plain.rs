//! The page's plain wikitext and Lua, from `farlook_wiki`.

use farlook_engine::{formula::experience::MONSTER_LEVELS, parse};
use farlook_link::{
    Address,
    arena::{DEPTH, GEHENNOM},
    custom_link::ARENA_PREFIX,
};
use farlook_wiki::{DeathTables, Fights, Monster, decay_table, lua_module, stat_block};
use leptos::prelude::*;

use super::{
    copy_box::copy_box,
    snippets::subject,
    wiki::{Export, ROWS, Source, wikitext},
};
use crate::{
    pages::{level_in_place, level_shown},
    route::Page,
    workload::Run,
};

fn monster(Source { address, version, .. }: &Source) -> Option<(Page, Monster)> {
    let (page, base) = subject(address, *version)?;
    let monster = match page {
        Page::Arena => Monster::edited(*version, base, address, ARENA_PREFIX),
        Page::Custom => Monster::edited(*version, base, address, ""),
        _ => Monster::usual(*version, base),
    };
    Some((page, monster))
}

/// Those that need no fights.
pub fn lookup(export: Export, source: &Source) -> AnyView {
    let (Source { site, address, version }, monster) = (source, monster(source));
    if export == Export::Lua {
        let module = lua_module(*version, monster.map(|it| it.1).filter(Monster::is_custom).as_ref(), site);
        return copy_box("Lua module", "Copy the module", ROWS, Signal::stored(Some(module)));
    }
    wikitext(Signal::stored(monster.map(|(page, monster)| {
        if export == Export::StatBlock {
            return stat_block(&monster, site);
        }
        let read =
            |text| parse::number(text, MONSTER_LEVELS).map_or_else(|fault| fault.nearest_number(), Some);
        let level = address.get("level").and_then(read).or_else(|| match page {
            Page::Monster => Some(level_shown(address, *version, monster.species())),
            _ => level_in_place(address, *version, monster.species()),
        });
        decay_table(&monster, level, address.get("breathing") == Some("1"), site)
    })))
}

/// The arena's own fight, or else the usual one with the page's monster, in the page's place.
fn fight(source: &Source) -> Option<Address> {
    let (page, monster) = monster(source)?;
    if page == Page::Arena {
        return Some(source.address.clone());
    }
    let mut fight = monster.custom.write(Address::fight(monster.base, source.version), ARENA_PREFIX);
    [DEPTH, GEHENNOM].into_iter().for_each(|key| fight.set(key, source.address.get(key).map(String::from)));
    Some(fight)
}

pub fn deaths(source: &Source) -> AnyView {
    let tables = match fight(source).map(|fight| DeathTables::new(&fight, source.version, Fights::Thousand)) {
        Some(Ok(tables)) => tables,
        Some(Err(reason)) => {
            return view! { <p class="notice" role="alert">{reason.to_string()}</p> }.into_any();
        }
        None => return ().into_any(),
    };
    let (run, site) = (Run::new(move || Some(tables.clone())), source.site.clone());
    let text = Memo::new(move |_| run.with(|tables| tables.wikitext(&site)).flatten());
    view! { {wikitext(text.into())}{run.progress_bar("Fights for the table")} }.into_any()
}
