//! The seeded settings and the generated values of the property tests.

use farlook_engine::{dice::Roll, formula::custom::write_attacks, tables::Attack, words::Word};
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

pub fn attacks() -> impl Strategy<Value = String> {
    let dice = || prop_oneof![0..4_u8, any::<u8>()];
    let attack = (any_of(), any_of(), dice(), dice()).prop_map(|(kind, damage, dice, sides)| Attack {
        kind,
        damage,
        roll: Roll::new(dice, sides),
    });
    prop::collection::vec(attack, 0..=6).prop_map(|attacks| write_attacks(attacks.into_iter()))
}
