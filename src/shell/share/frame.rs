//! The HTML of a frame. With no script to fit it to its card, it is made tall enough beforehand.

use farlook_engine::tables::Species;
use farlook_link::Address;

use crate::route::{PICK, Page};

const SANDBOX: &str =
    "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-downloads";
/// In pixels. From here the arena's card has two columns.
const WIDE_FROM: usize = 608;
const WIDEST: usize = 704;

/// `source` is a whole link, and `title` is HTML. A `card` is the page and its monster.
pub fn html(source: &str, title: &str, address: &Address, card: Option<(Page, &Species)>) -> String {
    let frame = |height: usize, style: &str| {
        format!(
            "<iframe src=\"{}\" title=\"{title}\" width=\"100%\" height=\"{height}\" style=\"border:0{style}\" \
             loading=\"lazy\" allow=\"clipboard-write\" sandbox=\"{SANDBOX}\"></iframe>",
            source.replace('&', "&amp;")
        )
    };
    let Some((page, species)) = card else { return frame(800, "") };
    // A variant's monster has more to be said of it, and its rules have notes.
    let more = if address.version().variant().is_some() { 140 } else { 0 };
    let [narrow, wide] = heights(page, species, address).map(|height| height + more);
    // The height steps with the width of the column that holds it. A site that drops styles gets the taller one.
    let style =
        format!(";display:block;width:100%;height:clamp({wide}px,({WIDE_FROM}px - 100cqw)*9999,{narrow}px)");
    format!(
        "<div style=\"container-type:inline-size;width:100%;max-width:{WIDEST}px\">{}</div>",
        frame(narrow, &style)
    )
}

/// Enough for the card from 300 pixels wide, and from `WIDE_FROM`, with the sections that its link unfolds.
/// tests/frame.spec.js holds these to the tallest cards.
fn heights(page: Page, species: &Species, address: &Address) -> [usize; 2] {
    let gives = |keys: &str| usize::from(keys.split(' ').any(|key| address.get(key).is_some()));
    let (attacks, forms) = (species.attacks().count(), usize::from(species.id.were_forms().is_some()));
    match page {
        Page::Arena => {
            // The card spells out the hero's gear, and names every kind of monster.
            let named = "weapon offhand worn inventory intrinsics conditions custom.name".split(' ');
            let letters: usize = named.filter_map(|key| address.get(key)).map(str::len).sum();
            let more = letters * 2 / 3 + 24 * address.keys().filter(|key| key.starts_with("monster")).count();
            [1150 + more, 780 + more]
        }
        Page::Experience => {
            let events = address.get("events").map_or(0, |list| list.split(',').count());
            let more = 70 * forms
                + 50 * gives(PICK)
                + (300 + 110 * attacks) * gives("level breathing")
                + 290 * gives("xp target")
                + (800 + 90 * events) * gives("events role eater amount");
            [700 + more, 640 + more]
        }
        _ => {
            let more = 80 * forms + 520 * gives("depth xl gehennom") + 520 * gives("kills cloned breathing");
            [720 + 30 * attacks + more, 540 + 10 * attacks + more]
        }
    }
}
