//! Gathering what a text says, a cell at a time. The parts may come in any order, and the later word holds.

mod asides;
mod cells;
pub mod excerpt;
mod findings;
mod gear_news;
mod holds;
pub mod html;
mod identity;
mod insight;
mod inventory;
mod listing;
mod messages;
mod places;
mod powers;
mod runs;
mod sections;
mod states;
mod status;
mod tables;
mod titles;
mod variants;
mod versions;

use self::{asides::Asides, cells::Cell};
pub use self::{
    findings::{Figure, Findings, NOTHING_WIELDED},
    inventory::Entry,
    listing::StrayList,
    states::Effect,
    tables::endings,
    versions::GAMES_WITH_FIGHTS,
};

/// `left_out` are lists that an earlier scan of the same text has found.
pub fn scan(text: &str, left_out: &[StrayList]) -> Findings {
    let mut findings = Findings::default();
    let mut said = String::new();
    let (title, screen) = html::read(text);
    // UnNetHack names itself nowhere else.
    versions::read_game(&title, &mut findings);
    let screen = excerpt::of(&screen);
    let mut aside = Asides::of(&screen);
    findings.is_too_long = screen.contains(excerpt::CUT);
    cells::for_each(&screen, |cell| {
        let text = cell.text;
        said.extend([text, "\n"]);
        findings.cells_read += 1;
        aside.follow(&cell);
        versions::read_banner(text, &mut findings);
        insight::read_ending(text, &mut findings);
        insight::read_anger(text, &mut findings);
        insight::read_hour(text, &mut findings);
        sections::follow(&cell, &mut findings);
        messages::read(&cell, &mut findings);
        if !aside.is_in_old_messages() {
            gear_news::read(&cell, &mut findings);
            let at = left_out.partition_point(|list| *list.cells.end() < findings.cells_read);
            let is_left_out = left_out.get(at).is_some_and(|list| list.cells.contains(&findings.cells_read));
            read(
                &cell,
                if is_left_out {
                    Menu::Stray
                } else {
                    aside.title_over(&cell).map_or(Menu::Own, Menu::Other)
                },
                &mut findings,
            );
        }
    });
    gear_news::end_screen(&mut findings);
    listing::close(listing::End::Unmarked, &mut findings);
    if cells::has_windows(&screen) {
        inventory::drop_messages(&mut findings);
    }
    titles::settle(None, &mut findings);
    states::read_remarks(&mut findings);
    versions::weigh_clues(&said, &mut findings);
    findings
}

/// Whose items a cell's lines would be.
enum Menu<'a> {
    Own,
    /// With its title.
    Other(&'a str),
    Stray,
}

/// A menu shares its rows with the map and the status lines, so one cell can hold two things.
fn read(cell: &Cell, menu: Menu, findings: &mut Findings) {
    let (text, entry) = (cell.text, inventory::start(cell.text));
    let sentence = text.find("You ").or_else(|| text.find("Your "));
    let sentence = sentence.filter(|_| !entry.is_some_and(|at| inventory::is_being_lifted(&text[..at])));
    let end = entry.into_iter().chain(sentence).min().unwrap_or(text.len());
    status::read(&text[..end], end < text.len() || cell.is_tight, findings);
    tables::read_page_number(text, findings);
    listing::read(text, findings);
    findings.scrolls.extend(cell.scrolled.filter(|it| !findings.scrolls.contains(it)));
    if tables::read_skill(text, findings) || tables::read_spell(text, findings) {
        return;
    }
    if sentence == Some(end) {
        insight::read(&text[end..], cell, findings);
    } else {
        identity::read(&text[..end], findings);
        match (menu, entry) {
            (Menu::Own, _) => inventory::read(cell, entry, findings),
            (Menu::Other(title), Some(_)) => drop(findings.other_menu.get_or_insert_with(|| title.into())),
            (Menu::Stray, Some(at)) => drop(findings.left_out_line.get_or_insert_with(|| text[at..].into())),
            (_, None) => {}
        }
    }
}
