//! A monster's figures as a call of NetHackWiki's `Template:Monster`.

use farlook_engine::{
    tables::{Class, Flag, Generation, Species},
    words::Word,
};
use farlook_text::{
    names::{capital, with_article},
    stats::Stat,
};

use crate::{Monster, Site, attributes, markup::as_text};

/// The template's parameter for a row, if it has one.
pub(crate) fn parameter(stat: Stat) -> Option<&'static str> {
    Some(match stat {
        Stat::Difficulty => "difficulty",
        Stat::Attacks => "attacks",
        Stat::BaseLevel => "level",
        Stat::BaseExperience => "experience",
        Stat::Speed => "speed",
        Stat::BaseAc => "AC",
        Stat::BaseMr => "MR",
        Stat::Alignment => "align",
        Stat::Frequency => "frequency",
        Stat::Genocidable => "genocidable",
        Stat::Weight => "weight",
        Stat::Nutrition => "nutr",
        Stat::Size => "size",
        Stat::Resistances => "resistances",
        Stat::Conveyed => "resistances conveyed",
        Stat::Attributes => "attributes",
        _ => return None,
    })
}

pub fn stat_block(monster: &Monster, site: &Site) -> String {
    let (version, species) = (monster.version, monster.species());
    // Both forms of a were-creature have one article.
    let name = if monster.is_custom() { monster.title() } else { species.name.into() };
    let value = |stat: Stat| match (stat, stat.number(version, species)) {
        (Stat::Attributes, _) => {
            let flags: String =
                attributes::of(version, species).iter().map(|it| format!("|{it}=1")).collect();
            let added: Vec<_> = attributes::added(species).into_iter().map(|(_, label)| label).collect();
            let added = if added.is_empty() {
                String::new()
            } else {
                format!(" Also: {}.", as_text(&added.join(", ")))
            };
            format!("{{{{attributes|{}{flags}}}}}{added}", as_text(&capital(&subject(monster, &name))))
        }
        (Stat::Frequency, _) if species.is(Generation::Unique) => "Unique".into(),
        // A template can calculate with a bare number.
        (_, Some(number)) => number.to_string(),
        _ => as_text(&capital(&stat.value(version, species))),
    };
    let rows: String =
        Stat::all().filter_map(|stat| Some(format!(" |{}={}\n", parameter(stat)?, value(stat)))).collect();
    format!(
        "{{{{monster\n |name={}\n |symbol={}\n{rows} |reference={}, from {}\n}}}}",
        as_text(&name),
        symbol(species),
        version.in_full(),
        site.credit(&monster.page("monster")),
    )
}

/// What the list of attributes begins with: "a newt", "the Oracle", "Medusa".
fn subject(monster: &Monster, name: &str) -> String {
    match monster.species() {
        species if monster.custom.name.is_some() || species.has(Flag::ProperName) => name.into(),
        species if species.is(Generation::Unique) => format!("the {name}"),
        _ => with_article(name),
    }
}

/// That wiki has a template for each color.
fn symbol(species: &Species) -> String {
    let letter = if species.class == Class::Ghost {
        "&nbsp;".into()
    } else {
        as_text(&species.class.symbol().to_string())
    };
    format!("{{{{{}|{letter}}}}}", species.color.word().replace('_', ""))
}
