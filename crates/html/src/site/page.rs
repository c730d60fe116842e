//! A monster's static page, and the lists of them all.

use farlook_engine::{
    Version,
    formula::{
        generation::{Place, usual_hero_level},
        new_monster::usual_level,
    },
    tables::{Class, Species},
    words::Word,
};
use farlook_link::Address;
use farlook_text::{
    danger,
    games::{listed, why_no_fights},
    names::{capital, the, title},
    stats::{self, Stat},
};
use maud::{DOCTYPE, Markup, html};

use super::{INDEX, SiteAddress, games_of, heading, path_of, path_of_list};
use crate::{chips, facts, section, threat};

/// What a search engine or a chat's preview is told.
struct Head<'a> {
    title: String,
    description: String,
    /// From the app's folder.
    path: &'a str,
    site: Option<&'a SiteAddress>,
}

/// The app's folder, from a monster's.
const APP: &str = "../../";

fn in_app(address: Address) -> String {
    format!("{APP}{address}")
}

pub fn monster(version: Version, species: &Species, site: Option<&SiteAddress>) -> Markup {
    let dangers = danger::dangers(version, species);
    let figures = [Stat::Difficulty, Stat::BaseLevel, Stat::Speed, Stat::BaseAc]
        .map(|stat| format!("{} {}", stat.name(), stat.value(version, species)));
    let elsewhere = danger::worse_elsewhere(version, species);
    let head = Head {
        title: format!(
            "{} ({}) in {}",
            capital(&title(species)),
            stats::glyph(species),
            version.variant().map_or("NetHack", |it| it.title)
        ),
        description: format!(
            "In {}: {}{} {}. Attacks: {}.",
            version.in_full(),
            danger::summary(species, &dangers),
            elsewhere.as_ref().map(|it| format!(" {it}")).unwrap_or_default(),
            figures.join(" · "),
            stats::attacks(species)
        ),
        path: &path_of(species),
        site,
    };
    let across_games =
        Address::page("compare", version).with("monsters", species.id.as_str()).with("view", "games");
    // A variant may have the creature under another id, and so on another page.
    let href = |game: Version| match version.id_in(game, species.id).filter(|id| *id != species.id) {
        Some(id) => format!("../{}/#in-{}", id.as_str(), game.name()),
        None => format!("#in-{}", game.name()),
    };
    let beside = html! {
        (section(facts::VERSIONS_TITLE, html! {
            (facts::versions(version, species, &href))
            p { a href=(in_app(across_games)) { (facts::ACROSS_VERSIONS) } }
        }))
        (facts::relatives(version, species, &|other| format!("../{}/", other.id.as_str())))
    };
    let others: Vec<_> = games_of(species.id).filter(|(game, _)| *game != version).collect();
    let body = html! {
        (heading(version, species))
        (facts::also_in(version, species, &href).unwrap_or_default())
        (in_game(version, species, elsewhere, beside))
        @for (game, there) in others {
            details.other-game {
                summary {
                    (capital(&the(there))) " in " (game.to_string())
                    @if version.id_in(game, species.id) != Some(species.id) { ", which is another creature" }
                }
                // A browser opens the fold to reach a target that is inside it.
                div id={ "in-" (game.name()) } {
                    (in_game(game, there, None, html! {
                        @if game.variant().is_some() { (section(facts::VERSIONS_TITLE, facts::changes(game, there))) }
                    }))
                }
            }
        }
    };
    document(head, body, games_of(species.id).map(|(game, _)| game).collect())
}

/// All that is true of it in one game, with a `warning` under its verdict and `beside` at the end of the second column.
fn in_game(version: Version, species: &Species, warning: Option<String>, beside: Markup) -> Markup {
    let dangers = danger::dangers(version, species);
    let page = |name| in_app(Address::about(name, species, version));
    let stat_block = html! {
        (facts::stat_block(version, species))
        p { a href=(page("difficulty")) { (facts::why_difficulty(species)) } }
    };
    html! {
        (threat::verdict(species, &dangers))
        (threat::remark(version, species))
        @if let Some(warning) = warning { p.verdict.deadly { (warning) } }
        p.actions {
            @if version.has_fights() { a.button.primary href=(in_app(Address::fight(species, version))) { "Fight it" } }
            a.button href=(page("monster")) { "Open in Farlook" }
            a.button href=(page("experience")) { "Experience" }
        }
        @if version.is_variant_without_fights() { p.muted { (why_no_fights(version)) } }
        div.columns {
            div {
                (section(&facts::stat_block_title(version), stat_block))
                (threat::dangers(&dangers, None))
            }
            div {
                (threat::attacks(version, species, usual_level(version, species), Place::keeping_pace(usual_hero_level(species))))
                (threat::traits(version, species))
                (threat::corpse(version, species))
                (beside)
            }
        }
    }
}

/// NetHack's own monsters. With the variants' it would be too heavy, so each of those has a list of its own.
pub fn index(monsters: &[&'static Species], site: Option<&SiteAddress>) -> Markup {
    let games = listed(&Version::RELEASES, "and");
    let description =
        format!("Every monster of NetHack {games}: its stat block, its dangers and its corpse.");
    let body = html! {
        h1 { "Every NetHack monster" }
        p { (description) " To search them or to fight one, " a href="../#/monsters" { "open Farlook" } "." }
        p.other-games {
            "The variants add more:"
            @for game in Version::variants() { " " a href={ "../" (path_of_list(game)) } { (game.to_string()) } }
        }
        (by_class(Version::default(), monsters, &|it| format!("{}/", it.id.as_str())))
    };
    document(Head { title: "Every NetHack monster".into(), description, path: INDEX, site }, body, Vec::new())
}

/// The `monsters` that a variant has and NetHack lacks.
pub fn variant_index(version: Version, monsters: &[&'static Species], site: Option<&SiteAddress>) -> Markup {
    let title = format!("The monsters that {version} adds");
    let description =
        format!("Every monster that {version} adds to NetHack: its stat block, its dangers and its corpse.");
    let body = html! {
        h1 { (title) }
        p {
            (description) " The rest are among " a href="../../" { "NetHack's" } ". To search them all, "
            a href={ "../" (in_app(Address::page("monsters", version))) } { "open Farlook" } "."
        }
        (by_class(version, monsters, &|it| format!("../../{}/#in-{}", it.id.as_str(), version.name())))
    };
    document(Head { title, description, path: &path_of_list(version), site }, body, vec![version])
}

fn by_class(version: Version, monsters: &[&'static Species], href: &dyn Fn(&Species) -> String) -> Markup {
    html! {
        div.classes {
            @for class in Class::all() {
                @let members: Vec<_> = monsters.iter().copied().filter(|it| it.class == class).collect();
                @if !members.is_empty() { (section(&capital(version.class_name(class)), chips(&members, href))) }
            }
        }
    }
}

/// Every link is relative, so the site works from any folder. crates/xtask adds the style and the script.
fn document(head: Head, body: Markup, credited: Vec<Version>) -> Markup {
    let app = "../".repeat(head.path.matches('/').count());
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content="default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="dark light";
                title { (head.title) " · Farlook" }
                meta name="description" content=(head.description);
                meta property="og:type" content="website";
                meta property="og:site_name" content="Farlook";
                meta property="og:title" content=(head.title);
                meta property="og:description" content=(head.description);
                meta name="twitter:card" content="summary";
                @if let Some(SiteAddress(site)) = head.site {
                    meta property="og:url" content={ (site) (head.path) };
                    meta property="og:image" content={ (site) "icons/icon-512.png" };
                    link rel="canonical" href={ (site) (head.path) };
                }
                link rel="icon" href={ (app) "icons/icon-48.png" };
                link rel="stylesheet" href={ (app) (INDEX) "style.css" };
                script src={ (app) (INDEX) "appearance.js" } {}
            }
            body.static {
                header.static-head {
                    a.home href=(app) { span.logo aria-hidden="true" { ";" } " Farlook" }
                    a href={ (app) (INDEX) } { "Every monster" }
                }
                main { (body) }
                footer.colophon {
                    p {
                        "Farlook is unofficial. NetHack is the work of the NetHack DevTeam and its many contributors."
                        @for variant in credited.iter().filter_map(|it| it.variant()) { " " (variant.credit()) }
                    }
                }
            }
        }
    }
}
