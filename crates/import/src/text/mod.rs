//! Gathering what a text says, a cell at a time. The parts may come in any order, and the later word holds.

mod asides;
mod cells;
pub mod excerpt;
mod html;
mod identity;
mod insight;
mod inventory;
mod listing;
mod messages;
mod places;
mod powers;
mod runs;
mod sections;
mod sheet;
mod states;
mod status;
mod tables;
mod titles;
mod versions;

use self::{asides::Aside, cells::Cell};
pub use self::{
    inventory::Entry,
    listing::heading_of,
    sheet::{Figure, NOTHING_WIELDED, Sheet},
    states::Effect,
    tables::endings,
    versions::FOUGHT,
};

pub fn scan(text: &str) -> Sheet {
    let mut sheet = Sheet::default();
    let mut aside = Aside::None;
    let mut said = String::new();
    let (title, screen) = html::read(text);
    // UnNetHack names itself nowhere else.
    versions::read_game(&title, &mut sheet);
    let screen = excerpt::of(&screen);
    sheet.is_too_long = screen.contains(excerpt::CUT);
    cells::for_each(&screen, |cell| {
        let text = cell.text;
        said.extend([text, "\n"]);
        aside.follow(&cell);
        versions::read_banner(text, &mut sheet);
        insight::read_ending(text, &mut sheet);
        insight::read_anger(text, &mut sheet);
        insight::read_hour(text, &mut sheet);
        sections::follow(&cell, &mut sheet);
        messages::read(&cell, &mut sheet);
        if !matches!(aside, Aside::Messages) {
            read(&cell, aside.title_over(&cell), &mut sheet);
        }
    });
    listing::close(false, &mut sheet);
    if cells::has_windows(&screen) {
        inventory::drop_messages(&mut sheet);
    }
    titles::settle(None, &mut sheet);
    states::read_remarks(&mut sheet);
    versions::weigh_clues(&said, &mut sheet);
    sheet
}

/// A menu shares its rows with the map and the status lines, so one cell can hold two things.
fn read(cell: &Cell, other_menu: Option<&str>, sheet: &mut Sheet) {
    let (text, entry) = (cell.text, inventory::start(cell.text));
    let sentence = text.find("You ").or_else(|| text.find("Your "));
    let end = entry.into_iter().chain(sentence).min().unwrap_or(text.len());
    status::read(&text[..end], end < text.len() || cell.is_tight, sheet);
    tables::read_page_number(text, sheet);
    listing::read(text, sheet);
    sheet.scrolls.extend(cell.scrolled.filter(|it| !sheet.scrolls.contains(it)));
    if tables::read_skill(text, sheet) || tables::read_spell(text, sheet) {
        return;
    }
    if sentence == Some(end) {
        insight::read(&text[end..], cell, sheet);
    } else {
        identity::read(&text[..end], sheet);
        match other_menu {
            None => inventory::read(cell, entry, sheet),
            Some(title) if entry.is_some() => drop(sheet.other_menu.get_or_insert_with(|| title.into())),
            Some(_) => {}
        }
    }
}
