//! The files that the build writes, which need no WebAssembly.

mod cards;
mod page;

use std::{collections::BTreeMap, str::FromStr};

use farlook_engine::{
    Version,
    tables::{Species, SpeciesId},
};
use farlook_text::names::{capital, title};
use maud::{Markup, PreEscaped, html};

pub use self::cards::other_names;
use crate::glyph;

/// The address of the app's folder, with its last slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteAddress(String);

impl FromStr for SiteAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
        let is_plain = |letter: char| letter.is_ascii_graphic() && !"?#\"<>\\".contains(letter);
        if rest.is_empty() || rest.starts_with('/') || !rest.chars().all(is_plain) || rest.ends_with(".html")
        {
            return Err(format!(
                "{text:?} is not the address of a folder, such as https://example.org/farlook/. \
                Write it in ASCII, with no space, \"?\" or \"#\"."
            ));
        }
        Ok(Self(format!("{}/", text.trim_end_matches('/'))))
    }
}

/// Every monster of every game, as the newest release that has it knows it, or else the first variant.
fn monsters() -> Vec<(Version, &'static Species)> {
    let mut all: Vec<(Version, &Species)> = Vec::new();
    for version in Version::ALL {
        for species in version.bestiary().iter() {
            if all.iter().all(|(_, known)| known.id != species.id) {
                all.push((version, species));
            }
        }
    }
    all
}

/// The games that have a monster of this id. In a variant it can be another creature.
fn games_of(id: SpeciesId) -> impl Iterator<Item = (Version, &'static Species)> {
    Version::ALL.into_iter().filter_map(move |game| Some((game, game.bestiary().counterpart(id)?)))
}

/// Where a monster's page is, from the app's folder.
pub fn path_of(species: &Species) -> String {
    format!("{INDEX}{}/", species.id.as_str())
}

/// Where the list of a variant's own monsters is.
fn path_of_list(variant: Version) -> String {
    format!("{INDEX}in/{}/", variant.name())
}

const INDEX: &str = "monster/";

/// Each file's text, by its path in the site. Without an `address` there is no sitemap.
pub fn files(address: Option<&SiteAddress>) -> BTreeMap<String, String> {
    let monsters = monsters();
    let released: Vec<_> =
        monsters.iter().filter(|(game, _)| game.variant().is_none()).map(|it| it.1).collect();
    let mut files = BTreeMap::from([(format!("{INDEX}index.html"), page::index(&released, address))]);
    for variant in Version::variants() {
        let added: Vec<_> =
            variant.bestiary().iter().filter(|it| released.iter().all(|own| own.id != it.id)).collect();
        files.insert(
            format!("{}index.html", path_of_list(variant)),
            page::variant_index(variant, &added, address),
        );
    }
    for &(version, species) in &monsters {
        files.insert(format!("{}index.html", path_of(species)), page::monster(version, species, address));
        files.insert(format!("{}cards.html", path_of(species)), cards::of(species.id));
    }
    files.extend(address.map(|address| ("sitemap.xml".into(), sitemap(&monsters, address))));
    files.into_iter().map(|(path, markup)| (path, markup.into_string())).collect()
}

fn sitemap(monsters: &[(Version, &Species)], SiteAddress(site): &SiteAddress) -> Markup {
    let pages =
        Version::variants().map(path_of_list).chain(monsters.iter().map(|(_, species)| path_of(species)));
    html! {
        (PreEscaped(r#"<?xml version="1.0" encoding="UTF-8"?>"#))
        urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" {
            @for path in [String::new(), INDEX.into()].into_iter().chain(pages) { url { loc { (site) (path) } } }
        }
    }
}

fn heading(version: Version, species: &Species) -> Markup {
    html! {
        div.heading {
            (glyph(species))
            div {
                p.topic { (capital(version.class_name(species.class))) " · " (version.to_string()) }
                h1 { (capital(&title(species))) }
            }
        }
    }
}
