//! The formulas against figures from the real game.

use std::{collections::HashMap, fmt::Debug, str::FromStr};

use farlook_engine::{
    Version,
    formula::{
        corpse::{self, Effect},
        difficulty::rate,
        experience::{Kill, award},
        generation::{self, Lottery, Place},
        levels::{Progress, threshold},
        new_monster::{self, HitDice},
    },
    tables::{Species, SpeciesId},
    words::Word,
};

#[derive(Debug)]
struct Row(HashMap<&'static str, &'static str>);

impl Row {
    fn get<T: FromStr<Err: Debug>>(&self, column: &str) -> T {
        self.0[column].parse().unwrap()
    }

    fn monster(&self) -> (Version, &'static Species) {
        let version: Version = self.get("game");
        (version, version.bestiary().get(SpeciesId::from_id(self.0["id"]).unwrap()).unwrap())
    }
}

fn rows(table: &'static str) -> Vec<Row> {
    let mut lines = table.lines().map(|line| line.split('\t'));
    let columns = lines.next().unwrap();
    let rows: Vec<_> = lines.map(|cells| Row(columns.clone().zip(cells).collect())).collect();
    assert!(rows.len() >= 30);
    rows
}

#[test]
fn kills_award_what_the_game_awards() {
    for row in rows(include_str!("measured/experience.tsv")) {
        let (version, species) = row.monster();
        let kill = Kill {
            level: row.get("level"),
            count: row.get("kill_count"),
            cloned_or_revived: row.0["origin"] != "normal",
            hero_breathes_water: row.0["magical_breathing"] == "yes",
        };
        assert_eq!(award(version, species, kill).total(), row.get::<i32>("awarded_xp"), "{row:?}");
    }
}

#[test]
fn difficulty_is_the_games_both_stored_and_computed() {
    for row in rows(include_str!("measured/difficulty.tsv")) {
        let (version, species) = row.monster();
        let found = (species.difficulty, rate(version.rules(), species).difficulty.total());
        assert_eq!(found, (row.get("stored"), row.get("formula")), "{row:?}");
    }
}

#[test]
fn new_monsters_have_the_games_level_and_hit_points() {
    for row in rows(include_str!("measured/monster_level.tsv")) {
        let (version, species) = row.monster();
        let level = new_monster::level(version, species, row.get("depth"), row.get("hero_level"));
        let hp = HitDice::of(version.rules(), species, level);
        assert_eq!(
            (level, hp.min(), hp.max()),
            (row.get("level"), row.get("hp_min"), row.get("hp_max")),
            "{row:?}"
        );
        if row.0["hp_mean"] != "-" {
            assert!((f64::from(hp.typical()) - row.get::<f64>("hp_mean")).abs() < 0.6, "{row:?}");
        }
    }
}

#[test]
fn spawn_odds_are_exact() {
    for row in rows(include_str!("measured/generation.tsv")) {
        let (version, species) = row.monster();
        let place = Place {
            depth: row.get("depth"),
            hero_level: row.get("hero_level"),
            gehennom: row.0["place"] == "gehennom",
        };
        let lottery = Lottery::at(version, place);
        let (weight, total): (u32, u32) = (row.get("weight"), row.get("total_weight"));
        let error = generation::chance(version, species, place) - f64::from(weight) / f64::from(total);
        assert!(error.abs() < 1e-6, "{row:?}");
        if lottery.roamers == 0 {
            assert_eq!(
                (generation::weight(version, species, place), lottery.total),
                (weight, total),
                "{row:?}"
            );
        }
    }
}

#[test]
fn levels_are_gained_and_lost_at_the_games_points() {
    for row in rows(include_str!("measured/levels.tsv")) {
        let (version, level): (Version, u8) = (row.get("game"), row.get("level"));
        let at = |level| Progress::with_points(version, threshold(version, level));
        assert_eq!(threshold(version, level), row.get::<u64>("xp_threshold"));
        if level > 1 {
            let (mut raised, mut awarded) = (at(level - 1), at(level - 1));
            raised.gain_level();
            awarded.earn(1_000_000_000);
            assert_eq!((raised.level, raised.points), (level, row.get("xp_after_raised_to")));
            assert_eq!((awarded.level, awarded.points), (level, row.get("xp_cap_on_arrival")));
        }
        if level < 30 {
            let mut drained = at(level + 1);
            drained.drain_level();
            assert_eq!((drained.level, drained.points), (level, row.get("xp_after_drained_to")));
        }
    }
}

#[test]
fn corpses_do_what_they_do_in_the_game() {
    for row in rows(include_str!("measured/corpses.tsv")) {
        let (version, species) = row.monster();
        let corpse = corpse::left_by(version, species);
        assert_eq!(corpse.as_ref().map_or("-", |corpse| corpse.of.id.as_str()), row.0["leaves"], "{row:?}");
        let Some(corpse) = corpse.filter(|_| row.0["trials"] != "-") else { continue };
        let meals: f64 = row.get("trials");
        let counts: HashMap<_, _> =
            row.0["effects"].split(' ').filter_map(|pair| pair.split_once(':')).collect();
        for effect in Effect::all() {
            let chance =
                corpse.effects.iter().find(|(it, _)| *it == effect).map_or(0.0, |(_, chance)| *chance);
            // Rotten meals were left out, and a meal that poisons is never rotten.
            let chance = if effect == Effect::Poisoned {
                chance / (chance + (1.0 - chance) * 6.0 / 7.0)
            } else {
                chance
            };
            let seen = counts.get(effect.word()).map_or(0.0, |count| count.parse::<f64>().unwrap()) / meals;
            let noise = (chance * (1.0 - chance) / meals).sqrt();
            assert!((seen - chance).abs() <= 5.0 * noise + 1e-9, "{effect:?} is {chance} for {row:?}");
        }
    }
}
