//! Lists whose lines look like the hero's, and are not.

use super::{
    Cell,
    cells::{Window, rows},
    listing,
    tables::page_number,
};

/// The titles of menus that list what lies elsewhere, some of the pack, or no items at all.
const TITLES: [&str; 22] = [
    "What would you like to ",
    "What do you want to ",
    "Pick up what?",
    " of what?",
    "Take out what?",
    "Put in what?",
    "Aim for what?",
    "Wish what?",
    "hat type of ",
    "Pay for which item",
    " which container",
    "Do what with ",
    "Contents of ",
    " possessions:",
    " armament:",
    "hings that are ",
    "hings that you feel ",
    "Items known to be ",
    "Items whose ",
    "Items that were ",
    "Inventory letters used:",
    "already used up:",
];
/// The same, for those that end with no mark.
const OPENINGS: [&str; 7] = [
    "Unpaid ",
    "Used up item",
    "Discoveries",
    "Discovered ",
    "Debug Identify",
    "Where to tip ",
    "Pick an object type",
];
/// What shows that such a list is over.
const SEQUELS: [&str; 5] = ["Inventory:", "Your inventory", "ttributes:", "HP:", "with a maximum of"];

enum Aside {
    None,
    /// A dumplog's last messages.
    Messages,
    Menu {
        title: String,
        window: Option<Window>,
        /// The page that follows the last one seen, and the number of pages.
        next_page: Option<(u8, u8)>,
    },
}

/// Which such list the cell being read is in.
pub(super) struct Asides {
    current: Aside,
    /// The rows on which a menu or one of its pages ends, each with its page number.
    ends: Vec<(usize, Option<(u8, u8)>)>,
}

impl Asides {
    pub fn of(screen: &str) -> Self {
        let end = |(text, row): (&str, usize)| {
            let page = text.split_inclusive(')').find_map(page_number);
            (page.is_some() || text.contains("(end)")).then_some((row, page))
        };
        Self { current: Aside::None, ends: rows(screen).filter_map(end).collect() }
    }

    pub fn follow(&mut self, cell: &Cell) {
        let text = cell.text;
        let is_title = (text.ends_with(['?', ':']) && TITLES.iter().any(|it| text.contains(it)))
            || OPENINGS.iter().any(|it| text.starts_with(it));
        let has_sequel = || SEQUELS.iter().any(|sequel| text.contains(sequel));
        let is_over = match &mut self.current {
            Aside::None | Aside::Menu { window: Some(_), .. } => false,
            Aside::Messages => listing::heading(text).is_some() || text.ends_with("(end)") || has_sequel(),
            Aside::Menu { next_page, .. } => {
                *next_page = page_number(text).map(|(page, of)| (page + 1, of)).or(*next_page);
                // Each page of a menu may come with its status lines.
                let coming = self.ends.get(self.ends.partition_point(|(row, _)| *row < cell.row));
                let goes_on = next_page.is_some() && coming.is_some_and(|(_, page)| page == next_page);
                ends_a_menu(text) || (has_sequel() && !goes_on)
            }
        };
        if is_over {
            self.current = Aside::None;
        } else if text.starts_with("Latest messages") {
            self.current = Aside::Messages;
        } else if is_title && !self.is_in_old_messages() {
            self.current = Aside::Menu { title: text.into(), window: cell.window, next_page: None };
        }
    }

    pub fn is_in_old_messages(&self) -> bool {
        matches!(self.current, Aside::Messages)
    }

    /// The title of the menu that the cell is in.
    pub fn title_over(&self, cell: &Cell) -> Option<&str> {
        match &self.current {
            Aside::Menu { title, window, .. } if window.is_none() || *window == cell.window => Some(title),
            _ => None,
        }
    }
}

fn ends_a_menu(text: &str) -> bool {
    text.ends_with("(end)")
        || text.ends_with("--More--")
        || page_number(text).is_some_and(|(page, of)| page == of)
}
