//! What each export says. tests/wiki.check.js shows them on a real wiki.

use farlook_engine::Version;
use farlook_link::{Address, arena};
use farlook_sim::{Workload, meeting::Meeting, odds::FightOdds};
use farlook_wiki::*;

const GAME: Version = Version::V367;

fn site() -> Site {
    Site::parse("https://example.org/f/").unwrap()
}

fn usual(version: Version, name: &str) -> Monster {
    Monster::usual(version, version.bestiary().named(name).unwrap())
}

fn tables(query: &str) -> Result<DeathTables, NoOdds> {
    DeathTables::new(&Address::parse(&format!("#/arena?{query}")), GAME, Fights::Thousand)
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "{part} is not in {text}"));
}

#[test]
fn the_stat_block_has_the_templates_parameters_its_version_and_a_link() {
    assert_has(
        &stat_block(&usual(GAME, "killer bee"), &site()),
        &[
            "{{monster\n |name=killer bee\n |symbol={{yellow|a}}\n |difficulty=5\n |attacks=Poison sting 1d3\n |level=1\n",
            " |speed=18\n |AC=-1\n |MR=0\n |align=0\n |frequency=2\n |genocidable=Yes\n |weight=1\n |nutr=5\n |size=Tiny\n",
            " |resistances=Poison\n |resistances conveyed=Poison (30%)",
            " |attributes={{attributes|A killer bee|fly=1|animal=1|nohands=1|pois=1|female=1|hostile=1|lgroup=1}}\n",
            " |reference=NetHack 3.6.7, from [https://example.org/f/#/monster/killer-bee?game=3.6.7 Farlook]\n}}",
        ],
    );
    let geryon = stat_block(&usual(GAME, "Geryon"), &Site::default());
    assert_has(
        &geryon,
        &["|level=33\n", "|frequency=Unique\n", "{{attributes|Geryon|", "|nocorpse=1", "from Farlook\n"],
    );
    assert!(!stat_block(&usual(GAME, "kobold zombie"), &site()).contains("nocorpse"));
}

#[test]
fn the_decay_table_has_its_bands_or_says_that_nothing_decays() {
    assert_has(
        &decay_table(&usual(GAME, "black pudding"), None, false, &site()),
        &[
            "level 10, in NetHack 3.6.7",
            "1–20\n| 181 || 3,620",
            "21–40\n| 91 || 5,440",
            "241 on\n| 3 ||",
            "/#/experience/black-pudding",
        ],
    );
    let old = decay_table(&usual(Version::V343, "black pudding"), None, false, &site());
    assert_has(&old, &["1 on", "Nothing decays in 3.4.3"]);
}

#[test]
fn a_custom_monster_keeps_its_edits_and_its_name_stays_text() {
    let link = Address::default().with("name", "<b>]]}}|a=__TOC__~~~~\"\\").with("speed", 30);
    let monster = Monster::edited(GAME, usual(GAME, "newt").base, &link, "");
    let block = stat_block(&monster, &site());
    assert_has(&block, &["|speed=30\n", "/#/custom/newt?game=3.6.7&name="]);
    for text in [block, decay_table(&monster, None, false, &site())] {
        ["<b", "]]", "}}|", "|a=", "__", "~"].iter().for_each(|it| assert!(!text.contains(it), "{text}"));
    }
    assert_has(
        &lua_module(GAME, Some(&monster), &site()),
        &[r#"custom = {name = "<b>]]}}|a=__TOC__~~~~\"\\", "#],
    );
}

#[test]
fn the_lua_module_has_every_monster_and_each_name_once() {
    for version in Version::ALL {
        let module = lua_module(version, None, &site());
        assert_eq!(module.matches("] = {name = ").count(), version.bestiary().iter().count());
        let (_, ids) = module.split_once("\tids = {\n").unwrap();
        let mut names: Vec<_> = ids.lines().filter_map(|line| Some(line.split_once("] = ")?.0)).collect();
        names.sort();
        assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None, "{version}");
    }
}

#[test]
fn a_cell_is_the_arenas_own_fight() {
    let unplayed = tables("monster=soldier-ant&count=1&seed=7&hp=1&commands=wait").unwrap();
    assert_eq!(unplayed.wikitext(&site()), None);
    let played = unplayed.completed();
    let [grid] = played.grids() else { panic!("the count is given") };
    let cell = grid.cells.iter().find(|cell| (cell.level, cell.ac) == (6, 0)).unwrap();
    let link = Address::parse("#/arena?monster=soldier-ant&xl=6&depth=6&protection=6");
    let odds = FightOdds::sample(&arena::scenario(&link, GAME).unwrap(), 7, 0..1_000);
    assert!(cell.deaths > 0 && grid.cells[0].deaths > cell.deaths);
    assert_eq!(
        (cell.fights, cell.deaths, cell.protection, played.progress()),
        (1_000, odds.deaths(), 6, 1.0)
    );
    assert_has(
        &played.wikitext(&site()).unwrap(),
        &[
            "against one soldier ant, in NetHack 3.6.7",
            "a human Valkyrie",
            "at depth 6",
            "1,000 fights a cell",
            "seed=7",
        ],
    );
}

#[test]
fn another_way_of_meeting_gets_its_own_table() {
    for (monster, meeting) in [("killer-bee", Meeting::InGroup), ("red-dragon", Meeting::AtRange)] {
        let tables = tables(&format!("monster={monster}")).unwrap();
        assert_eq!(tables.grids().iter().map(|it| it.meeting).collect::<Vec<_>>(), [None, Some(meeting)]);
    }
}

#[test]
fn there_is_no_table_where_the_arena_gives_no_figure() {
    assert_eq!(tables("variant=1").err(), Some(NoOdds::Variant));
    assert_eq!(tables("action=zap").err(), Some(NoOdds::Unplayable));
    assert_eq!(tables("measure=no_hero&monster2=dog&monster2.attitude=tame").err(), Some(NoOdds::NoHero));
    assert_eq!(tables("monster.attitude=tame").err(), Some(NoOdds::NoFoe));
    assert!(matches!(tables("weapon=axx"), Err(NoOdds::Fault(_))));
    let old = DeathTables::new(&Address::default(), Version::V331, Fights::Thousand);
    assert_eq!(old.err(), Some(NoOdds::NoFights(Version::V331)));
}

#[test]
fn a_variants_exports_name_it_keep_its_own_attributes_and_give_no_odds_without_fights() {
    let game = Version::EvilHack;
    let block = stat_block(&usual(game, "red dragon"), &site());
    assert_has(&block, &["reference=EvilHack 0.9.3,", "game=evilhack-0.9.3", "}} Also: "]);
    assert_has(&lua_module(game, None, &site()), &["vulnerable_to_cold = true", "resistance_percent = 50"]);
    let refusal = DeathTables::new(&Address::parse("#/arena"), game, Fights::Thousand).unwrap_err();
    assert_has(&refusal.to_string(), &["would mislead"]);
}
