use farlook_engine::Version;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::*;

const PACK: &str = "Weapons\na - a +1 long sword named <b>&</b> (weapon in hand)\nb - a +0 hard hat (being worn)\n\
                    long sword [Skilled]\nIda the Valkyrie's attributes:\n You are a Skirmisher, a level 5 dwarven Valkyrie.";

fn outcome(bytes: &[u8]) -> String {
    let import = import(bytes, Version::V500, &Default::default()).unwrap();
    format!(
        "{:?}",
        (import.version, import.hero, import.facts, import.assumed, import.unread, import.warnings)
    )
}

#[test]
fn an_html_dumplog_is_read_as_its_text() {
    let text = format!("{STATUS}\n{PACK}");
    let escaped =
        text.replace('&', "&amp;").replace('<', "&lt;").replace('\'', "&#39;").replace("  ", "&nbsp; ");
    let rows: String = escaped
        .lines()
        .map(|row| format!("<li>{}</li>", row.replace("HP:", "HP:<span class=\"c\">")))
        .collect();
    let page =
        format!("<!DOCTYPE html><HTML><style>\nz - a katana\n</style><pre>|.<.|</pre><ul>{rows}</ul></HTML>");
    assert_eq!(outcome(page.as_bytes()), outcome(text.as_bytes()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1987), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_dressing_changes_the_hero(
        margin in "(|    |\t|> |> > |>>|\\| )",
        space in "( |\u{a0}|\u{202f}|&nbsp;)",
        ending in "(\n|\r\n|\r|  \n|\n\n)",
        mark in "\u{feff}?",
        insertions in prop::collection::vec((any::<Index>(), "(\u{1b}\\[1;31m|\u{1b}\\[m|\0|\u{1a}|\u{200b}|\u{7f})"), 0..9),
        encoding in 0..3,
        stray in (any::<Index>(), 0xF5..=0xFF_u8),
    ) {
        let text = format!("{STATUS}\n{PACK}");
        let mut letters: Vec<String> = text.chars().map(|it| if it == ' ' { space.clone() } else { it.into() }).collect();
        for (at, insertion) in insertions {
            at.get_mut(&mut letters).push_str(&insertion);
        }
        let rows: String = letters.concat().lines().map(|row| [&margin, row, &ending].concat()).collect();
        let dressed = mark + &rows;
        let bytes: Vec<u8> = match encoding {
            0 => dressed.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => dressed.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => {
                let (before, after) = dressed.split_at(dressed.char_indices().nth(stray.0.index(dressed.chars().count())).unwrap().0);
                [before.as_bytes(), &[stray.1], after.as_bytes()].concat()
            }
        };
        prop_assert_eq!(outcome(&bytes), outcome(text.as_bytes()));
    }
}
