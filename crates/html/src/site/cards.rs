//! What public/card.js shows until the reader needs the app. Around the facts stands a likeness of the app's controls.

use std::collections::{BTreeMap, BTreeSet};

use farlook_engine::{
    Version,
    tables::{Species, SpeciesId},
};
use farlook_text::{
    games::{GROUPS, link_name, short_name},
    names::{capital, title},
    search,
};
use maud::{DOCTYPE, Markup, html};

use super::{games_of, heading};
use crate::card::{self, KILL_FOLD, PLACE_FOLD};

/// One template for each game that has the monster.
pub fn of(id: SpeciesId) -> Markup {
    html! {
        (DOCTYPE)
        meta charset="utf-8";
        meta name="robots" content="noindex";
        title { "Farlook" }
        @for (version, species) in games_of(id) {
            template data-game=(version.name()) data-title={ (capital(&title(species))) " · Farlook" } {
                (one(version, species))
            }
        }
    }
}

fn one(version: Version, species: &Species) -> Markup {
    html! {
        main {
            (heading(version, species))
            @if let Some(forms) = species.id.were_forms() {
                div.forms {
                    @for (id, label) in forms.into_iter().zip(["Animal form", "Human form"]) {
                        button value=(id.as_str()) aria-pressed=(id == species.id) { (label) }
                    }
                }
            }
            div { (card::facts(version, species)) }
            @for fold in [PLACE_FOLD, KILL_FOLD] { details.fold data-needs-app { summary { (fold) } } }
        }
        footer.card-foot {
            label.version-switch {
                span { "Version" }
                select aria-label="Version" {
                    @for (label, games) in GROUPS {
                        optgroup label=(label) {
                            @for &game in games {
                                @let name = version.id_in(game, species.id).map_or_else(|| link_name(version, species.id, game), |id| id.as_str().into());
                                option value=(game.name()) data-monster=[(name != species.id.as_str()).then_some(name)] selected[game == version] { (short_name(game)) }
                            }
                        }
                    }
                }
            }
            a target="_blank" { "Open in Farlook" }
        }
    }
}

/// The names and page titles that are not simply their monster's id, spelt as public/card.js spells them. Each has the id
/// that search finds for it, by game.
pub fn other_names() -> BTreeMap<String, BTreeMap<&'static str, &'static str>> {
    let mut names = BTreeSet::new();
    for species in Version::ALL.into_iter().flat_map(|version| version.bestiary().iter()) {
        for name in [species.name].into_iter().chain(species.gendered_names.into_iter().flatten().copied()) {
            names.extend(species.is_player_monster().then(|| format!("{name} (player monster)")));
            names.insert(name.into());
        }
        names.insert(title(species));
    }
    let meanings = |name: &str| -> BTreeMap<_, _> {
        let found = |game: Version| Some((game.name(), search::certain(game, name).ok()?.id.as_str()));
        Version::ALL.into_iter().filter_map(found).collect()
    };
    let entry = |name: String| {
        let slug = name.to_ascii_lowercase().replace(' ', "-");
        // Most names are their id in every game, and a search that fails is slow.
        let is_as_its_id = |game: &Version| game.bestiary().named(&name) == game.bestiary().named(&slug);
        if SpeciesId::from_id(&slug).is_some() && Version::ALL.iter().all(is_as_its_id) {
            return None;
        }
        let ids = meanings(&name);
        (SpeciesId::from_id(&slug).is_none() || ids != meanings(&slug)).then_some((slug, ids))
    };
    names.into_iter().filter_map(entry).collect()
}
