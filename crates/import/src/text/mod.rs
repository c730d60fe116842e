//! Gathering what a text says, a cell at a time. The parts may come in any order, and the later word holds.

mod cells;
mod html;
mod identity;
mod insight;
mod inventory;
mod messages;
mod sheet;
mod states;
mod status;
mod tables;
mod versions;

use self::cells::Cell;
pub use self::{
    inventory::Entry,
    sheet::{Figure, Sheet},
    states::Effect,
    tables::endings,
    versions::FOUGHT,
};

/// Lists whose lines look like the hero's, and are not.
const ASIDES: [&str; 3] = ["Latest messages", "Pick up what?", "Take out what?"];
/// What shows that such a list is over.
const SEQUELS: [&str; 6] =
    ["Inventory:", "Your inventory", "ttributes:", "(end)", "HP:", "with a maximum of"];

pub fn scan(text: &str) -> Sheet {
    let mut sheet = Sheet::default();
    let mut aside = None;
    let mut said = String::new();
    // UnNetHack names itself nowhere else.
    html::title(text).and_then(|title| versions::read_game(title, &mut sheet));
    let screen = html::to_text(text);
    cells::for_each(&screen, |cell| {
        let text = cell.text;
        said.extend([text, "\n"]);
        aside = ASIDES.into_iter().find(|heading| text.contains(heading)).or(aside);
        aside = aside.filter(|aside| {
            let is_pack = *aside == ASIDES[0] && inventory::heading(text).is_some();
            !is_pack && !SEQUELS.iter().any(|sequel| text.contains(sequel))
        });
        versions::read_banner(text, &mut sheet);
        insight::read_ending(text, &mut sheet);
        insight::read_anger(text, &mut sheet);
        messages::read(text, &mut sheet);
        if aside.is_none() {
            read(&cell, &mut sheet);
        }
    });
    if cells::has_windows(&screen) {
        inventory::drop_messages(&mut sheet);
    }
    versions::weigh_clues(&said, &mut sheet);
    sheet
}

/// A menu shares its rows with the map and the status lines, so one cell can hold two things.
fn read(cell: &Cell, sheet: &mut Sheet) {
    let (text, entry) = (cell.text, inventory::start(cell.text));
    let sentence = text.find("You ").or_else(|| text.find("Your "));
    let end = entry.into_iter().chain(sentence).min().unwrap_or(text.len());
    status::read(&text[..end], end < text.len() || cell.is_tight, sheet);
    tables::read_page_number(text, sheet);
    sheet.scrolls.extend(cell.scrolled.filter(|it| !sheet.scrolls.contains(it)));
    if tables::read_skill(text, sheet) || tables::read_spell(text, sheet) {
        return;
    }
    if sentence == Some(end) {
        insight::read(&text[end..], sheet);
    } else {
        identity::read(&text[..end], sheet);
        inventory::read(cell, entry, sheet);
    }
}
