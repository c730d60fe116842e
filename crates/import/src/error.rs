//! Why a text gives no hero, and why a line gives no item.

use std::fmt;

use farlook_engine::{Version, fault::Fault, words::quote};
use farlook_text::fault;

pub(crate) const ONLY_THE_ENDS: &str =
    "The text is far longer than any dumplog, so only its start and its end were read.";
const SAVE_AS_UTF8: &str = "Save it as UTF-8, and try again.";

/// Why a text cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    TooManyTags,
    Utf16WithoutMark,
    /// It was saved in an older encoding, and has lost some characters.
    NotUtf8,
    EscapesInJson,
    Ttyrec,
    TooManyRedraws,
    NoHero {
        /// The title of a menu that was passed over.
        other_menu: Option<String>,
        /// Whether the middle of the text was left unread.
        was_cut: bool,
    },
    SeveralHeroes,
    /// What the text says makes no valid hero.
    Invalid(Fault),
    /// An error, with the warnings about the text that may explain it.
    Explained(Box<Self>, Vec<String>),
}

pub(crate) fn not_the_inventory(title: &str) -> String {
    format!("The list under {} is not your inventory, so it is not read. Press i for that.", quote(title))
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => {
                f.write_str("The text is over the limit of 2 MB. A screen or a dumplog is far smaller.")
            }
            Self::TooManyTags => {
                f.write_str("No hero was read: the text is over the limit of 100,000 HTML tags and entities.")
            }
            Self::Utf16WithoutMark => {
                write!(f, "The text seems to be UTF-16 with no byte-order mark. {SAVE_AS_UTF8}")
            }
            Self::NotUtf8 => write!(f, "Some characters were lost, as the text is not UTF-8. {SAVE_AS_UTF8}"),
            Self::EscapesInJson => {
                f.write_str("The JSON has a terminal's colors or escapes in it. Save it without them.")
            }
            Self::Ttyrec => f.write_str(
                "No hero was read: this is a ttyrec file, which has timings among its text. \
                 Play it, and paste the screen, or convert it with \"ttyplay -n FILE > screen.txt\".",
            ),
            Self::TooManyRedraws => f.write_str(
                "No hero was read: this recording redraws the screen too often. Paste only its end.",
            ),
            Self::NoHero { other_menu, was_cut } => {
                f.write_str("There is no hero in this text. Give the status lines, the inventory, Ctrl-X or a dumplog.")?;
                let menu = other_menu.as_deref().map(not_the_inventory);
                menu.as_deref()
                    .into_iter()
                    .chain(was_cut.then_some(ONLY_THE_ENDS))
                    .try_for_each(|hint| write!(f, " {hint}"))
            }
            Self::SeveralHeroes => f.write_str("This text is about more than one hero. Give one at a time."),
            Self::Invalid(it) => f.write_str(&fault::hero_message(it.clone())),
            Self::Explained(error, warnings) => write!(f, "{error} {}", warnings.join(" ")),
        }
    }
}

impl std::error::Error for ImportError {}

impl From<Fault> for ImportError {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault)
    }
}

/// Why a line of the inventory gives the hero no item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    NoSuchItem(Version),
    PackFull,
    /// With the name of what the hand holds.
    HandFull(&'static str),
    Invalid(Fault),
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchItem(version) if version.variant().is_some() => {
                write!(f, "Farlook has no such item for {version}.")
            }
            Self::NoSuchItem(version) => write!(f, "NetHack {version} has no such item."),
            Self::PackFull => f.write_str("The pack is full."),
            Self::HandFull(rival) => write!(f, "That hand already holds the {rival}."),
            Self::Invalid(it) => f.write_str(&fault::reason(it)),
        }
    }
}

impl From<Fault> for LineError {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault)
    }
}
