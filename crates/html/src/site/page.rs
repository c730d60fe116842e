//! A monster's static page, and the index of them all.

use farlook_engine::{
    Version,
    formula::{generation::usual_hero_level, new_monster::usual_level},
    tables::{Class, Species},
    words::Word,
};
use farlook_link::Address;
use farlook_text::{
    danger,
    names::{capital, list, the, title},
    stats::{self, Stat},
};
use maud::{DOCTYPE, Markup, html};

use super::{INDEX, SiteAddress, games_of, heading, path_of};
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
        title: format!("{} ({}) in NetHack", capital(&title(species)), stats::glyph(species)),
        description: format!(
            "In NetHack {version}: {}{} {}. Attacks: {}.",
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
    let beside = html! {
        (section(facts::VERSIONS_TITLE, html! {
            (facts::versions(version, species))
            p { a href=(in_app(across_games)) { (facts::ACROSS_VERSIONS) } }
        }))
        (facts::relatives(version, species, &|other| format!("../{}/", other.id.as_str())))
    };
    let others: Vec<_> = games_of(species.id).filter(|(game, _)| *game != version).collect();
    let body = html! {
        (heading(version, species))
        @if !others.is_empty() {
            p.other-games { "Also in" @for (game, _) in &others { " " a href={ "#in-" (game.name()) } { (game.name()) } } }
        }
        (in_game(version, species, elsewhere, beside))
        @for (game, there) in others {
            details.other-game id={ "in-" (game.name()) } {
                summary { (capital(&the(there))) " in " (game.name()) }
                (in_game(game, there, None, html! {}))
            }
        }
    };
    document(head, body)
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
        @if let Some(warning) = warning { p.verdict.deadly { (warning) } }
        p.actions {
            @if version.has_fights() { a.button.primary href=(in_app(Address::fight(species, version))) { "Fight it" } }
            a.button href=(page("monster")) { "Open in Farlook" }
            a.button href=(page("experience")) { "Experience" }
        }
        div.columns {
            div {
                (section(&facts::stat_block_title(version), stat_block))
                (threat::dangers(&dangers, None))
            }
            div {
                (threat::attacks(species, usual_level(species), usual_hero_level(species)))
                (threat::corpse(version, species))
                (beside)
            }
        }
    }
}

pub fn index(monsters: &[(Version, &'static Species)], site: Option<&SiteAddress>) -> Markup {
    let games = list(Version::ALL.map(Version::name), "and");
    let description =
        format!("Every monster of NetHack {games}: its stat block, its dangers and its corpse.");
    let body = html! {
        h1 { "Every NetHack monster" }
        p { (description) " To search them or to fight one, " a href="../#/monsters" { "open Farlook" } "." }
        div.classes {
            @for class in Class::all() {
                @let members: Vec<_> = monsters.iter().map(|it| it.1).filter(|it| it.class == class).collect();
                @if !members.is_empty() {
                    (section(&capital(class.name()), chips(&members, &|it| format!("{}/", it.id.as_str()))))
                }
            }
        }
    };
    document(Head { title: "Every NetHack monster".into(), description, path: INDEX, site }, body)
}

/// Every link is relative, so the site works from any folder. crates/xtask adds the style and the script.
fn document(head: Head, body: Markup) -> Markup {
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
                    p { "Farlook is unofficial. NetHack is the work of the NetHack DevTeam and its many contributors." }
                }
            }
        }
    }
}
