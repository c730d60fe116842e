//! What a search shows that finds nothing.

use farlook_engine::Version;
use farlook_text::search::{Elsewhere, NoMonster};
use leptos::prelude::*;

use super::MonsterLink;
use crate::{form::Form, route::Page};

pub fn no_match(Form { link, version, .. }: Form, failure: NoMonster) -> AnyView {
    let offer = |species| view! { " Try "<MonsterLink species version from=link /> };
    let href = |game, name| link.to(Page::Monster.named(name, game));
    view! {
        <p class="notice">{failure.fault}{failure.nearest.into_iter().map(offer).collect_view()}</p>
        {other_games(failure.elsewhere, &href)}
    }
    .into_any()
}

/// A link to each monster in each game that has it. `href` takes the game, and the monster's name in a link.
pub fn other_games(monsters: Vec<Elsewhere>, href: &dyn Fn(Version, String) -> String) -> AnyView {
    let mut links = Vec::new();
    for Elsewhere { name, games } in monsters {
        for (game, in_link) in games {
            links
                .push(view! { <a class="button" href=href(game, in_link)>{format!("{name} in {game}")}</a> });
        }
    }
    (!links.is_empty()).then(|| view! { <p class="actions">{links}</p> }).into_any()
}
