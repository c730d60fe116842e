//! A paste as people save it: HTML, terminal captures and other encodings.

use farlook_engine::Version;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::*;

const PACK: &str = "Weapons\na - a +1 long sword named <b>&</b> (weapon in hand)\nb - a +0 hard hat (being worn)\n\
                    long sword [Skilled]\nIda the Valkyrie's attributes:\n You are a Skirmisher, a level 5 dwarven Valkyrie.";

fn outcome(text: &str) -> String {
    let import = import(text, Version::V500, &Default::default()).unwrap();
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
    let page = format!(
        "<!DOCTYPE html><HTML><style>\nz - a katana\n</style><pre>|.<.|\n|<d.|\n</pre><ul>{rows}</ul></HTML>"
    );
    assert_eq!(outcome(&page), outcome(&text));
}

#[test]
fn stairs_on_an_unescaped_map_hide_nothing() {
    for stairs in ["<d", "<!", "<?", "</"] {
        assert_eq!(outcome(&format!("<pre>|.{stairs}.|\n{STATUS}\n</pre>")), outcome(STATUS), "{stairs}");
    }
}

#[test]
fn a_name_keeps_its_letters() {
    for name in ["Renée", "Ren&eacute;e", "Ren&#233;e", "\u{1b}[HRenée"] {
        assert_eq!(hero(&STATUS.replace("Ida", name)).name.as_deref(), Some("Renée"));
    }
}

#[test]
fn text_in_an_older_encoding_says_so_and_gives_no_wrong_figure() {
    let saved = |text: &str, letter: &str, byte: u8| {
        let parts: Vec<_> = text.split(letter).map(str::as_bytes).collect();
        import(&String::from_utf8_lossy(&parts.join(&byte)), Version::V500, &Default::default())
    };
    let says_so = |import: &Import| import.warnings.iter().any(|it| it.contains("not UTF-8"));
    let named = saved(&STATUS.replace("Ida", "Renée"), "é", 0xE9).unwrap();
    assert!(says_so(&named) && named.name.as_deref() == Some("Ren\u{fffd}e"));
    let dashed = saved(&STATUS.replace("AC:2", "AC:–2"), "–", 0x96).unwrap();
    assert!(says_so(&dashed) && dashed.read.to_json()["ac"].is_null());
    let window =
        format!("######\n#a) a +1 long sword (weapon in hand) #\n#{}", STATUS.replace('\n', " #\n#"));
    let framed = saved(&window, "#", 0xB3).unwrap();
    assert!(says_so(&framed));
    assert_eq!(framed.read.to_json(), hero(&window.replace('#', "│")).read.to_json());
    assert!(saved(PACK, " ", 0xA0).unwrap_err().to_string().contains("not UTF-8"));
}

#[test]
fn utf16_with_no_mark_is_refused_unless_it_is_all_ascii() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = |text: &str| {
            String::from_utf8_lossy(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()).into_owned()
        };
        assert_eq!(outcome(&saved(STATUS)), outcome(STATUS));
        let refusal = import(&saved(&STATUS.replace("AC:2", "AC:–2")), Version::V500, &Default::default());
        assert!(refusal.unwrap_err().to_string().contains("UTF-16 with no byte-order mark"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1987), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_format_changes_the_hero(
        margin in "(|    |\t|> |> > |>>|\\| )",
        space in "( |\u{a0}|\u{202f}|&nbsp;)",
        ending in "(\n|\r\n|\r|  \n|\n\n)",
        mark in "\u{feff}?",
        insertions in prop::collection::vec((any::<Index>(), "(\u{1b}\\[1;31m|\u{1b}\\[m|\0|\u{1a}|\u{200b}|\u{7f})"), 0..9),
    ) {
        let text = format!("{STATUS}\n{PACK}");
        let mut letters: Vec<String> = text.chars().map(|it| if it == ' ' { space.clone() } else { it.into() }).collect();
        for (at, insertion) in insertions {
            at.get_mut(&mut letters).push_str(&insertion);
        }
        let rows: String = letters.concat().lines().map(|row| [&margin, row, &ending].concat()).collect();
        prop_assert_eq!(outcome(&(mark + &rows)), outcome(&text));
    }
}
