//! The stat block, related monsters, and differences between versions.

use farlook_engine::{Version, tables::Species};
use farlook_text::{
    differences,
    games::{listed, short_name},
    names::{symbol, with_article},
    stats::{self, Stat},
};
use maud::{Markup, html};

use crate::{chips, section};

// The stat block and the versions end with a link, which in the app follows its controls. So the caller frames them.
pub const VERSIONS_TITLE: &str = "Between versions";
pub const ACROSS_VERSIONS: &str = "Compare it across versions";

pub fn stat_block_title(version: Version) -> String {
    format!("Stat block in {version}")
}

pub fn why_difficulty(species: &Species) -> String {
    format!("Why difficulty {}?", species.difficulty)
}

/// The rows of a `dl`.
pub(crate) fn rows(version: Version, species: &Species, stats: &[Stat]) -> Markup {
    html! {
        @for stat in stats {
            div.long[stat.is_long()] {
                dt title=[stat.gloss()] { (stat.name()) }
                @let value = stat.value(version, species);
                // A tile has room for one word in large type.
                @match value.split_once(" (").filter(|_| !stat.is_long()) {
                    Some((figure, note)) => dd { (figure) " " small { "(" (note) } },
                    None => dd {
                        (value)
                        // Most monsters are met above their base level, and so with more.
                        @if *stat == Stat::HitPoints {
                            " " small { "at level " (Stat::BaseLevel.value(version, species)) }
                        }
                    },
                }
            }
        }
    }
}

pub fn stat_block(version: Version, species: &Species) -> Markup {
    let stats: Vec<_> = Stat::all().collect();
    let figures = stats.iter().position(|stat| *stat == Stat::Resistances).unwrap_or_default();
    html! {
        dl.stats { (rows(version, species, &stats[..figures])) }
        dl.lists { (rows(version, species, &stats[figures..])) }
        p.muted {
            "AC is armor class: the lower, the harder to hit. MR is magic resistance, in percent. "
            "Most monsters gain levels and hit points as you go deeper and grow stronger."
        }
    }
}

pub fn relatives(version: Version, species: &Species, href: &dyn Fn(&Species) -> String) -> Markup {
    let others = |test: &dyn Fn(&Species) -> bool| -> Vec<_> {
        version.bestiary().iter().filter(|other| other.id != species.id && test(other)).collect()
    };
    let is_twin = |other: &Species| (other.class, other.color) == (species.class, species.color);
    let glyph = with_article(&stats::glyph(species));
    let groups = [
        (format!("Also {glyph}"), others(&is_twin)),
        (
            format!("Also {}, in another color", symbol(species.class)),
            others(&|other| other.class == species.class && !is_twin(other)),
        ),
        ("Grows into".into(), others(&|other| species.grows_into == Some(other.id))),
        ("Grows from".into(), others(&|other| other.grows_into == Some(species.id))),
        (
            "Its other form".into(),
            others(&|other| species.id.were_forms().is_some_and(|forms| forms.contains(&other.id))),
        ),
    ];
    let body = html! {
        @if groups[0].1.is_empty() { p { "No other monster is " (glyph) "." } }
        @for (heading, members) in &groups {
            @if !members.is_empty() { h3 { (heading) } (chips(members, href)) }
        }
    };
    section("Look-alikes and relatives", body)
}

/// Its chief figures in each game that it is compared across, whatever else differs between them, and links to it in
/// every other game, each at the address that `href` gives that game.
pub fn versions(version: Version, species: &Species, href: &dyn Fn(Version) -> String) -> Markup {
    html! {
        (changes(version, species))
        (also_in(version, species, href).unwrap_or_else(|| html! { p { "No other game has it." } }))
    }
}

/// None if no other game has it.
pub(crate) fn also_in(
    version: Version,
    species: &Species,
    href: &dyn Fn(Version) -> String,
) -> Option<Markup> {
    let mut others = differences::found_in(version, species.id);
    others.retain(|game| *game != version);
    (!others.is_empty()).then(|| {
        html! {
            p.other-games { "Also in" @for game in others { " " a href=(href(game)) { (game.to_string()) } } }
        }
    })
}

pub(crate) fn changes(version: Version, species: &Species) -> Markup {
    const COLUMNS: [Stat; 3] = [Stat::Difficulty, Stat::BaseLevel, Stat::BaseExperience];
    let (compared, absence) =
        (differences::compared(version, species.id), differences::absence(version, species.id));
    let mut others = differences::between(&compared);
    let is_same = absence.is_none() && others.is_empty();
    others.retain(|row| COLUMNS.iter().all(|stat| stat.name() != row.name));
    html! {
        table.games {
            thead { tr { th { "Version" } @for stat in COLUMNS { th { (stat.name()) } } } }
            tbody {
                @for (game, there) in compared {
                    tr.chosen[game == version] {
                        th scope="row" { (short_name(game)) }
                        @for stat in COLUMNS { td { (stat.value(game, there)) } }
                    }
                }
            }
        }
        @if let Some(absence) = absence { p { (absence) } }
        @if is_same {
            @match version.variant() {
                Some(variant) => p { "Its entry is the same as in NetHack " (variant.parent.name()) "." },
                None => p { "Its entry is the same in every version of NetHack." },
            }
        }
        dl.differences {
            @for row in others {
                div {
                    dt { (row.name) }
                    @for (versions, value) in row.values {
                        dd.chosen[versions.contains(&version)] { (value) " " small { "in " (listed(&versions, "and")) } }
                    }
                }
            }
        }
    }
}
