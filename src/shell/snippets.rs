//! A page as a link, as the HTML of a frame, and as wikitext.

use farlook_engine::Version;
use farlook_link::Address;
use farlook_text::{names::title, search};

use crate::route::{Page, Route};

const SANDBOX: &str =
    "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-downloads";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippets {
    pub link: String,
    pub frame: String,
    pub wikitext: String,
    pub has_card: bool,
}

impl Snippets {
    /// `app` is the address up to its `#`.
    pub fn new(app: &str, mut address: Address, version: Version, page_title: &str) -> Self {
        let link = format!("{app}{address}");
        let card = match Route::of(&address) {
            Route::Page { page, monster } if page.has_card() => Some((page, monster)),
            _ => None,
        };
        // The arena's card has one column on a phone, and two elsewhere.
        let (height, style) = match card {
            Some((Page::Arena, _)) => (700, "border:0;height:clamp(700px,1650px - 130vw,1150px)"),
            Some(_) => (640, "border:0"),
            None => (800, "border:0"),
        };
        let wikitext =
            card.clone().and_then(|(page, monster)| template_call(page, monster, address.clone(), version));
        address.is_embed = card.is_some();
        let (source, name) = (as_text(&format!("{app}{address}"), ":/#?=+%_"), as_text(page_title, ""));
        Self {
            frame: format!(
                "<iframe src=\"{source}\" title=\"{name}\" width=\"100%\" height=\"{height}\" style=\"{style}\" loading=\"lazy\" allow=\"clipboard-write\" sandbox=\"{SANDBOX}\"></iframe>"
            ),
            wikitext: wikitext.unwrap_or_else(|| format!("[{} {name}]", without_magic_words(&link))),
            link,
            has_card: card.is_some(),
        }
    }
}

/// For public/wiki/template.wiki. None if the link names no monster that it could pass.
fn template_call(
    page: Page,
    monster: Option<String>,
    mut address: Address,
    version: Version,
) -> Option<String> {
    let is_arena = page == Page::Arena;
    let named = if is_arena { address.get("monster") } else { monster.as_deref() };
    let species = search::certain(version, named.or(page.example()).unwrap_or(Address::USUAL_FOE)).ok()?;
    address.set("game", None);
    if is_arena {
        address.set("monster", None);
    }
    let link = without_magic_words(&address.to_string());
    let params = link.split_once('?').map(|(_, query)| format!("|params={query}")).unwrap_or_default();
    Some(format!("{{{{Farlook|{}|{}|game={version}{params}}}}}", page.name(), title(species)))
}

/// A wiki obeys `__NOINDEX__` even inside a link. An address escapes all its other markup.
fn without_magic_words(link: &str) -> String {
    link.replace("__", "%5F%5F")
}

/// HTML and wikitext both read a character reference as plain text.
fn as_text(text: &str, also_safe: &str) -> String {
    let escape = |letter: char| match letter {
        '&' => "&amp;".into(),
        _ if letter.is_ascii_punctuation() && !"-.,()".contains(letter) && !also_safe.contains(letter) => {
            format!("&#{};", u32::from(letter))
        }
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn snippets(hash: &str, page_title: &str) -> Snippets {
        Snippets::new("https://example.org/f/", Address::parse(hash), Version::V367, page_title)
    }

    #[test]
    fn the_wikitext_names_the_monster_and_keeps_the_rest() {
        for (hash, wikitext) in [
            ("#/experience?game=3.6.7", "{{Farlook|experience|black pudding|game=3.6.7}}"),
            (
                "#/monster/newt?game=3.6.7&xl=2&depth=3",
                "{{Farlook|monster|newt|game=3.6.7|params=xl=2&depth=3}}",
            ),
            (
                "#/arena?monster=mumak&weapon=+2+katana",
                "{{Farlook|arena|mumak|game=3.6.7|params=weapon=+2+katana}}",
            ),
            ("#/arena", "{{Farlook|arena|soldier ant|game=3.6.7}}"),
            ("#/difficulty?game=3.6.7", "[https://example.org/f/#/difficulty?game=3.6.7 Title]"),
        ] {
            assert_eq!(snippets(hash, "Title").wikitext, wikitext);
        }
    }

    #[test]
    fn a_users_text_is_no_markup() {
        const MARKUP: &str = "\"><b>]]}}|__TOC__~~~~";
        for page in ["arena?custom.name", "custom?name"] {
            let Snippets { frame, wikitext, .. } = snippets(&format!("#/{page}={MARKUP}"), MARKUP);
            for part in ["<b", "]]", "}}|", "__", "~"] {
                assert!(!wikitext.contains(part), "{wikitext}");
            }
            assert_eq!((frame.matches('<').count(), frame.matches('"').count()), (2, 16), "{frame}");
        }
    }
}
