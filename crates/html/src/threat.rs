//! What a monster does to you, alive and eaten.

use farlook_engine::{
    Version,
    formula::{corpse::left_by, generation::Place},
    tables::{Property, Species},
};
use farlook_text::{
    attack,
    corpse::{self, Safety},
    danger::{self, Danger, Severity},
    glossary,
    labels::Label,
    names::capital,
    numbers::percent,
    stats,
};
use maud::{Markup, html};

use crate::section;

/// The reader's hero, whose protections are marked.
pub struct Reader<'a> {
    pub name: &'a str,
    pub has: &'a dyn Fn(Property) -> bool,
}

pub fn verdict(species: &Species, dangers: &[Danger]) -> Markup {
    let is_deadly = dangers.first().is_some_and(|worst| worst.severity == Severity::Deadly);
    html! { p.verdict.deadly[is_deadly] { (danger::summary(species, dangers)) } }
}

/// What to know before trusting its entry. Most monsters need nothing.
pub fn remark(version: Version, species: &Species) -> Markup {
    html! { @if let Some(remark) = glossary::remark(version, species) { p.notice { (remark) } } }
}

/// Nothing, in a release of NetHack.
pub fn traits(version: Version, species: &Species) -> Markup {
    html! { @if version.variant().is_some() { (section(glossary::TITLE, trait_list(version, species))) } }
}

pub(crate) fn trait_list(version: Version, species: &Species) -> Markup {
    let terms = glossary::terms(version, species);
    html! {
        @if terms.is_empty() {
            p { "It has no trait that NetHack lacks." }
        } @else {
            ul.entries { @for term in terms { li { h3 { (capital(&term.name)) } p { (term.meaning) } } } }
        }
        @if let Some(provenance) = glossary::provenance(version) { p.muted { (provenance) } }
    }
}

/// Nothing, if there are none.
pub fn dangers(dangers: &[Danger], reader: Option<Reader>) -> Markup {
    html! { @if !dangers.is_empty() { (section("Dangers", danger_list(dangers, reader))) } }
}

pub(crate) fn danger_list(dangers: &[Danger], reader: Option<Reader>) -> Markup {
    html! {
        ul.entries {
            @for danger in dangers {
                @let severity = match danger.severity {
                    Severity::Deadly => "deadly",
                    Severity::Serious => "serious",
                    Severity::Nuisance => "nuisance",
                };
                li {
                    h3 { (capital(danger.name)) " " span.tag.(severity) { (severity) } }
                    p { (danger.detail) }
                    p { strong.good { "Protection: " } (danger.protection) }
                    @if let Some(reader) = &reader {
                        @if let Some(guard) = danger.prevented_by().find(|guard| (reader.has)(*guard)) {
                            p.guarded { (reader.name) " has " (guard.label()) "." }
                        }
                    }
                }
            }
        }
    }
}

/// For a monster of `level`, met in `place`.
pub fn attacks(version: Version, species: &Species, level: u8, place: Place) -> Markup {
    section("Attacks", attack_list(version, species, level, place))
}

pub(crate) fn attack_list(version: Version, species: &Species, level: u8, place: Place) -> Markup {
    if stats::is_rolled(species) {
        return html! { p { "Its attacks and its speed are rolled afresh for each game." } };
    }
    html! {
        ul.entries {
            @for it in species.attacks() {
                li {
                    h3 { (capital(&attack::name(it))) " " span.dice { (attack::dice(it)) } }
                    p { (attack::sentence(version, species, it, level)) }
                }
            }
            @if species.attacks().next().is_none() { li { "It has no attack." } }
            li { h3 { "Speed" } p { (stats::speed(species)) } }
            li { h3 { "Company" } p { (stats::company(version, species, place)) } }
        }
    }
}

pub fn corpse(version: Version, species: &Species) -> Markup {
    let remains = left_by(version, species);
    let tone = match corpse::safety(remains.as_ref()) {
        Safety::Deadly => "bad",
        Safety::Harmful => "warn",
        Safety::Safe => "good",
        Safety::NoCorpse => "muted",
    };
    let body = html! {
        p { strong.(tone) { (corpse::verdict(remains.as_ref())) } }
        @if let Some(remains) = &remains {
            table.working {
                tbody {
                    @for (effect, chance) in corpse::outcomes(remains) {
                        tr {
                            th scope="row" { (capital(&effect.label())) small { (corpse::note(remains, *effect)) } }
                            td { (percent(*chance)) }
                        }
                    }
                }
            }
            p { (corpse::drop(species, remains)) }
            p.muted { (corpse::assumed(version)) }
        }
    };
    section("Its corpse", body)
}
