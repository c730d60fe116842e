//! The seeded settings and the generated values of the property tests.

use farlook_engine::{
    Version,
    dice::Roll,
    formula::custom::write_attacks,
    tables::{Attack, TableWord},
    words::Word,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1987),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_of<T: Word + std::fmt::Debug + 'static>() -> impl Strategy<Value = T> {
    select(T::all().collect::<Vec<_>>())
}

/// A word of the monster table that every game takes.
fn released<T: TableWord + std::fmt::Debug>() -> impl Strategy<Value = T> {
    any_of::<T>().prop_filter("only a variant has it", |word| Version::default().words().contains(*word))
}

pub fn attacks() -> impl Strategy<Value = String> {
    let dice = || prop_oneof![0..4_u8, any::<u8>()];
    let attack = (released(), released(), dice(), dice()).prop_map(|(kind, damage, dice, sides)| Attack {
        kind,
        damage,
        roll: Roll::new(dice, sides),
    });
    prop::collection::vec(attack, 0..=6).prop_map(|attacks| write_attacks(attacks.into_iter()))
}
