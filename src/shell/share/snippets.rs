//! A page as the HTML of a frame, and as a wiki's card.

use farlook_engine::{Version, tables::Species};
use farlook_link::{Address, arena::MONSTER};
use farlook_text::{names::title, search};
use farlook_wiki::{Site, as_text, without_magic_words};

use super::frame;
use crate::route::{PICK, Page, Route};

#[derive(Clone, Copy, Debug, Default)]
pub struct CardOptions {
    /// Empty for the default.
    pub theme: &'static str,
    /// The experience card's reader can choose another monster.
    pub has_picker: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippets {
    pub frame: String,
    pub wikitext: String,
    pub has_card: bool,
}

impl Snippets {
    pub fn new(
        site: &Site,
        mut address: Address,
        version: Version,
        page_title: &str,
        options: CardOptions,
    ) -> Self {
        let name = as_text(page_title);
        let link = |address: &Address| site.link(address).unwrap_or_default();
        let card = subject(&address, version).filter(|(page, _)| page.has_card());
        let wikitext = match card {
            Some((page, species)) => {
                address.set(PICK, options.has_picker.then(|| "1".into()));
                let call = template_call(page, species, address.clone(), version, options.theme);
                // An experience card that names no monster would let its reader pick one.
                if page != Page::Arena {
                    address.path = page.about(species, version).path;
                }
                address.set(Address::THEME, Some(options.theme.into()).filter(|it: &String| !it.is_empty()));
                address.is_embed = true;
                call
            }
            None => format!("[{} {name}]", link(&address)),
        };
        let frame = frame::html(&link(&address), &name, &address, card);
        Self { frame, wikitext, has_card: card.is_some() }
    }
}

/// The page, if it is about a monster that the game has.
pub fn subject(address: &Address, version: Version) -> Option<(Page, &'static Species)> {
    let Route::Page { page, monster } = Route::of(address) else { return None };
    let name = match page {
        Page::Arena => address.get(MONSTER).unwrap_or(Address::USUAL_FOE),
        _ => monster.as_deref().or(page.example())?,
    };
    Some((page, search::certain(version, name).ok()?))
}

/// For public/wiki/template.wiki.
fn template_call(
    page: Page,
    species: &Species,
    mut address: Address,
    version: Version,
    theme: &str,
) -> String {
    address.set("game", None);
    if page == Page::Arena {
        address.set(MONSTER, None);
    }
    let link = without_magic_words(&address.to_string());
    let params = link.split_once('?').map(|(_, query)| format!("|params={query}")).unwrap_or_default();
    let theme = if theme.is_empty() { String::new() } else { format!("|theme={theme}") };
    format!("{{{{Farlook|{}|{}|game={}{theme}{params}}}}}", page.name(), title(species), version.name())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn snippets(hash: &str, page_title: &str) -> Snippets {
        let site = Site::parse("https://example.org/f/").unwrap();
        Snippets::new(&site, Address::parse(hash), Version::V367, page_title, CardOptions::default())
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
        for (page, marks) in [("arena?custom.name", (4, 18)), ("custom?name", (2, 16))] {
            let Snippets { frame, wikitext, .. } = snippets(&format!("#/{page}={MARKUP}"), MARKUP);
            for part in ["<b", "]]", "}}|", "__", "~"] {
                assert!(!wikitext.contains(part), "{wikitext}");
            }
            assert_eq!((frame.matches('<').count(), frame.matches('"').count()), marks, "{frame}");
        }
    }
}
