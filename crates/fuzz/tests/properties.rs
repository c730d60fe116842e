//! The fuzzer's checks, on its seeds and on seeded mixtures of them.

use std::{fs, path::Path};

use farlook_fuzz::Check;
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{RngSeed, TestRunner},
};

const ODDITIES: [&str; 12] = ["", "0", "-1", "255", "99999999999", "é", "\0", "(", "%", "\n", "\u{1b}[", "<"];

fn holds_for_mixtures(target: &str, check: Check, cases: u32) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(target);
    let mut seeds: Vec<String> =
        fs::read_dir(folder).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    seeds.sort();
    seeds.iter().for_each(|seed| check(seed.as_bytes()));

    let split =
        |seed: &String| seed.split_inclusive([' ', '\n', ':', '&', '=', ',']).map(String::from).collect();
    let seeds: Vec<Vec<String>> = seeds.iter().map(split).collect();
    let word = prop_oneof![3 => select(seeds.concat()), 1 => select(&ODDITIES[..]).prop_map(String::from)];
    let edits = prop::collection::vec((any::<Index>(), word, any::<bool>()), 0..8);
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1987),
        failure_persistence: None,
        ..Default::default()
    };
    let outcome = TestRunner::new(config).run(&(select(seeds), edits), |(mut words, edits)| {
        for (at, word, replaces) in edits {
            let at = at.index(words.len());
            words.splice(at..at + usize::from(replaces), [word]);
        }
        check(words.concat().as_bytes());
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn any_text_gives_a_valid_hero_with_the_ac_shown_or_a_refusal() {
    holds_for_mixtures("import", farlook_fuzz::import, 300);
}

#[test]
fn any_map_gives_a_valid_fight_that_takes_corrections() {
    holds_for_mixtures("map", farlook_fuzz::map, 400);
}

#[test]
fn any_item_reads_back_and_any_completion_is_an_item() {
    holds_for_mixtures("item", farlook_fuzz::item, 300);
}

#[test]
fn any_link_is_a_fight_that_reads_back_or_a_fault() {
    holds_for_mixtures("link", farlook_fuzz::link, 500);
}
