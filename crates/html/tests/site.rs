//! The static pages.

use farlook_engine::{Version, tables::SpeciesId};
use farlook_html::{
    site::{self, SiteAddress},
    threat::{self, Reader},
};
use farlook_text::danger;

#[test]
fn every_monster_of_every_game_has_a_page_a_card_and_a_link_from_the_index() {
    let files = site::files(None);
    for version in Version::ALL {
        for species in version.bestiary().iter() {
            let id = species.id.as_str();
            let page = &files[&format!("monster/{id}/index.html")];
            assert!(page.contains(&format!("Stat block in {version}")), "{id} in {version}");
            assert!(version.variant().is_none_or(|it| page.contains(it.authors)), "{id} in {version}");
            assert!(page.contains(&threat::corpse(version, species).into_string()), "{id} in {version}");
            assert!(
                files[&format!("monster/{id}/cards.html")]
                    .contains(&format!("data-game=\"{}\"", version.name()))
            );
            let own_list = files.get(&format!("monster/in/{}/index.html", version.name()));
            let is_listed = files["monster/index.html"].contains(&format!("href=\"{id}/\""))
                || own_list.is_some_and(|list| list.contains(&format!("href=\"../../{id}/#in-")));
            assert!(is_listed, "{id}");
        }
    }
    assert!(!files.contains_key("sitemap.xml"));
    assert!(files.values().all(|text| !text.contains("canonical") && !text.contains("href=\"/")));
}

#[test]
fn an_address_gives_a_sitemap_and_canonical_links() {
    let files = site::files(Some(&"https://example.org/q&a".parse().unwrap()));
    let newt = "https://example.org/q&amp;a/monster/newt/";
    let pages = files.keys().filter(|path| path.ends_with("index.html")).count();
    // The app's own page is the one more.
    assert_eq!(files["sitemap.xml"].matches("<loc>").count(), pages + 1);
    assert!(files["sitemap.xml"].contains(&format!("<loc>{newt}</loc>")));
    for tag in ["rel=\"canonical\" href", "property=\"og:url\" content"] {
        assert!(files["monster/newt/index.html"].contains(&format!("{tag}=\"{newt}\"")));
    }
}

#[test]
fn what_is_no_folders_address_is_refused() {
    for text in [
        "example.org",
        "https://",
        "https:///a",
        "ftp://a/",
        "https://a/#/",
        "https://a/b c",
        "https://a/index.html",
    ] {
        assert!(text.parse::<SiteAddress>().is_err(), "{text}");
    }
}

#[test]
fn a_cards_other_names_mean_what_search_finds() {
    let names = site::other_names();
    assert_eq!(names["wizard-(player-monster)"]["3.6.7"], "wizard");
    assert_eq!(names["werejackal"]["3.3.1"], SpeciesId::WerejackalAnimal.as_str());
    // Before 5.0.0 this could be either of two monsters, so the app must ask.
    assert_eq!(names["amorous-demon"].keys().collect::<Vec<_>>(), [&"5.0.0", &"xnethack-9.1"]);
    assert!(!names.contains_key("newt"));
}

#[test]
fn a_heros_name_stays_text() {
    let ant = Version::V367.bestiary().get(SpeciesId::SoldierAnt).unwrap();
    let reader = Reader { name: "<b>&", has: &|_| true };
    let list = threat::dangers(&danger::dangers(Version::V367, ant), Some(reader)).into_string();
    assert!(list.contains("&lt;b&gt;&amp; has poison resistance."));
}
