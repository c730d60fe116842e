//! Lists whose lines look like the hero's, and are not.

use super::{Cell, cells::Window, listing};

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

#[derive(Default)]
pub(super) enum Aside {
    #[default]
    None,
    /// A dumplog's last messages.
    Messages,
    Menu {
        title: String,
        window: Option<Window>,
    },
}

impl Aside {
    pub fn follow(&mut self, cell: &Cell) {
        let text = cell.text;
        let is_title = (text.ends_with(['?', ':']) && TITLES.iter().any(|it| text.contains(it)))
            || OPENINGS.iter().any(|it| text.starts_with(it));
        let has_sequel = || SEQUELS.iter().any(|sequel| text.contains(sequel));
        let is_over = match self {
            Self::None => false,
            Self::Messages => listing::heading(text).is_some() || text.ends_with("(end)") || has_sequel(),
            Self::Menu { window: Some(_), .. } => false,
            Self::Menu { window: None, .. } => ends_a_menu(text) || has_sequel(),
        };
        if is_over {
            *self = Self::None;
        } else if text.starts_with("Latest messages") {
            *self = Self::Messages;
        } else if is_title && !matches!(self, Self::Messages) {
            *self = Self::Menu { title: text.into(), window: cell.window };
        }
    }

    /// The title of the menu that the cell is in.
    pub fn title_over(&self, cell: &Cell) -> Option<&str> {
        match self {
            Self::Menu { title, window } if window.is_none() || *window == cell.window => Some(title),
            _ => None,
        }
    }
}

fn ends_a_menu(text: &str) -> bool {
    text.ends_with("(end)")
        || text.ends_with("--More--")
        || super::tables::page_number(text).is_some_and(|(page, of)| page == of)
}
