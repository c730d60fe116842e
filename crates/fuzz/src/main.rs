//! libFuzzer's entry point. `TARGET` names the check.

#![no_main]

use std::sync::LazyLock;

use farlook_fuzz::{Check, TARGETS};

static CHECK: LazyLock<Check> = LazyLock::new(|| {
    let wanted = std::env::var("TARGET").unwrap_or_default();
    TARGETS.into_iter().find(|(name, _)| *name == wanted).expect("TARGET is import, map, item or link").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
