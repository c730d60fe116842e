//! `farlook wiki`: plain wikitext and Lua, as the app's Share gives them.

use farlook_engine::{Version, fight::RULES_REVISION, tables::Species};
use farlook_link::{Address, arena, custom_link::CustomMonster};
use farlook_sim::{Simulator, Workload, meeting::Meeting};
use farlook_wiki::{Cell, DeathTables, Fights, Grid, Monster, Site, decay_table, lua_module, stat_block};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::{
    Printout,
    arguments::{Export, Name},
    failure::Failure,
    odds::progress_bar,
    reference::find,
};

pub fn report(version: Version, export: &Export, site: &Site) -> Result<Printout, Failure> {
    match export {
        Export::Monster { name, edits } => {
            let monster = edited(version, name, &edits.params)?;
            Ok(about(version, monster.base, stat_block(&monster, site)))
        }
        Export::Decay { name, level, magical_breathing, edits } => {
            let monster = edited(version, name, &edits.params)?;
            Ok(about(version, monster.base, decay_table(&monster, *level, *magical_breathing, site)))
        }
        Export::Deaths { name, params, trials, seed } => deaths(version, name, params, *trials, *seed, site),
        Export::Lua => {
            let text = lua_module(version, None, site);
            Ok(Printout { json: json!({ "game": version.name(), "text": text }), text })
        }
    }
}

fn about(version: Version, species: &Species, text: String) -> Printout {
    let json =
        json!({ "id": species.id.as_str(), "name": species.name, "game": version.name(), "text": text });
    Printout { json, text }
}

/// The page of the app would point out a parameter that it does not take, or that is given twice.
fn check_keys(link: &Address, known: Vec<String>) -> Result<(), Failure> {
    for (place, key) in link.keys().enumerate() {
        if !known.iter().any(|it| it == key) {
            return Err(Failure::NoSuchParameter { key: key.into(), known });
        }
        if link.keys().take(place).any(|earlier| earlier == key) {
            return Err(Failure::BadParameter {
                key: key.into(),
                reason: "It is given more than once.".into(),
            });
        }
    }
    Ok(())
}

fn edited(version: Version, name: &Name, params: &str) -> Result<Monster, Failure> {
    let link = Address::parse(&format!("?{params}"));
    check_keys(&link, CustomMonster::keys(""))?;
    let monster = Monster::edited(version, find(version, name)?, &link, "");
    match monster.custom.faults.first() {
        Some(bad) => Err(Failure::BadParameter { key: bad.key.clone(), reason: bad.message.clone() }),
        None => Ok(monster),
    }
}

fn deaths(
    version: Version,
    name: &Name,
    params: &str,
    fights: Fights,
    seed: u32,
    site: &Site,
) -> Result<Printout, Failure> {
    let (species, link) = (find(version, name)?, Address::parse(&format!("?{params}")));
    for (key, argument) in [("game", "--game"), ("seed", "--seed"), (arena::MONSTER, "NAME")] {
        if link.get(key).is_some() {
            return Err(Failure::BadParameter {
                key: key.into(),
                reason: format!("Give it as {argument} instead."),
            });
        }
    }
    check_keys(&link, arena::keys(&link))?;
    let link = link.with(arena::MONSTER, species.id.as_str()).with("seed", seed);
    if let Some(bad) = arena::bad_parameters(&link, &arena::read(&link, version)).into_iter().next() {
        return Err(Failure::BadParameter { key: bad.key, reason: bad.message });
    }
    let tables = play(DeathTables::new(&link, version, fights).map_err(Failure::NoOdds)?, fights);
    let mut printout = about(version, species, tables.wikitext(site).expect("every fight has been played"));
    printout.json["seed"] = seed.into();
    printout.json["rules"] = RULES_REVISION.into();
    if version.has_estimates() {
        printout.json["estimate"] = true.into();
    }
    printout.json["tables"] = tables.grids().iter().map(grid_json).collect();
    Ok(printout)
}

/// On all cores.
fn play(mut tables: DeathTables, fights: Fights) -> DeathTables {
    let cells =
        |tables: &DeathTables| tables.grids().iter().flat_map(|it| it.cells.clone()).collect::<Vec<_>>();
    let bar = progress_bar(cells(&tables).len() as u64 * fights as u64);
    while let requests @ [_, ..] = &tables.requests()[..] {
        // The first stage has a thousand fights a cell, and the second has the rest.
        let done = cells(&tables)[0].fights;
        let each = if done == 0 { Fights::Thousand as u32 } else { fights as u32 - done };
        let answer = |(tag, request): &(usize, _)| {
            let reply = Simulator::answer_in_full(request);
            bar.inc(each.into());
            (*tag, reply)
        };
        let replies: Vec<_> = requests.par_iter().map(answer).collect();
        replies.into_iter().for_each(|(tag, reply)| tables.receive(tag, reply));
    }
    tables
}

fn grid_json(grid: &Grid) -> Value {
    let meeting = grid.meeting.map(|meeting| match meeting {
        Meeting::InGroup => "in_group",
        Meeting::Alone => "alone",
        Meeting::AtRange => "at_range",
        Meeting::Unawares => "unawares",
    });
    let cell = |cell: &Cell| {
        json!({
            "level": cell.level,
            "hp": cell.hp,
            "ac": cell.ac,
            "protection": cell.protection,
            "trials": cell.fights,
            "deaths": cell.deaths,
            "standoffs": cell.standoffs,
            "trust": if cell.is_bound { "bound" } else { "figure" },
        })
    };
    json!({ "meeting": meeting, "cells": grid.cells.iter().map(cell).collect::<Value>() })
}
