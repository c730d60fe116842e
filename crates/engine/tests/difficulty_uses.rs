//! What difficulty decides: where a monster is generated, its wands, polymorph traps and sacrifices.

use farlook_engine::Version;
use farlook_engine::{
    Version::V367,
    formula::{
        generation::{Place, reach},
        monster_items::{AttackWand, attack_wands, seeks_polymorph_trap},
        sacrifice::offering,
    },
    tables::Alignment,
};

#[test]
fn difficulty_decides_wands_traps_and_offerings() {
    let named = |name| V367.bestiary().named(name).unwrap();
    let worst = |difficulty| attack_wands(difficulty).last().unwrap().0;
    assert_eq!([6, 7, 8].map(worst), [AttackWand::MagicMissile, AttackWand::Lightning, AttackWand::Death]);
    assert_eq!(
        ["gnome lord", "jackal", "gnome king"].map(|name| seeks_polymorph_trap(named(name))),
        [true, false, false]
    );
    let mumak = offering(V367.rules(), named("mumak"), Alignment::Neutral);
    assert_eq!((mumak.value, mumak.timeout_cut, mumak.luck), (8, 100, 1));
}

#[test]
fn reach_is_the_generation_window_turned_around() {
    for (depth, hero_level, difficulty) in
        (1..=60).flat_map(|d| (1..=30).flat_map(move |x| (0..40).map(move |n| (d, x, n))))
    {
        for version in [Version::V367, Version::SlashEm] {
            let (least_sum, deepest) = reach(version, difficulty);
            let in_reach = u32::from(depth + hero_level) >= least_sum && u32::from(depth) <= deepest;
            assert_eq!(
                in_reach,
                Place { depth, hero_level, gehennom: false }.window(version).contains(&difficulty)
            );
        }
    }
}
