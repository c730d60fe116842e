//! The whole bestiary as a data module. `mw.loadData` takes only strings, numbers, booleans and plain tables.

use farlook_engine::{
    Version,
    formula::{
        corpse::left_by,
        new_monster::{HitDice, usual_level},
    },
    tables::{Attack, Generation, Species},
    words::Word,
};
use farlook_link::Address;
use farlook_text::{
    attack,
    names::title,
    stats::{self, Stat},
};

use crate::{Monster, Site, attributes, stat_block::parameter};

/// A `custom` monster stands beside the game's own.
pub fn lua_module(version: Version, custom: Option<&Monster>, site: &Site) -> String {
    let all = || version.bestiary().iter();
    let entry = |species: &'static Species| {
        format!(
            "\t\t[{}] = {},\n",
            string(species.id.as_str()),
            record(&Monster::usual(version, species), site)
        )
    };
    let id = |species: &'static Species| {
        let lines = names(version, species).into_iter();
        lines.map(move |name| format!("\t\t[{}] = {},\n", string(&name), string(species.id.as_str())))
    };
    let source = site.link(&Address::page("monsters", version));
    [
        format!(
            "-- The monsters of {}, from Farlook. Read this module with mw.loadData.\n",
            version.in_full()
        ),
        format!("return {{\n\tgame = {},\n", string(version.name())),
        source.map(|link| format!("\tsource = {},\n", string(&link))).unwrap_or_default(),
        custom.map(|monster| format!("\tcustom = {},\n", record(monster, site))).unwrap_or_default(),
        format!("\tmonsters = {{\n{}\t}},\n", all().map(entry).collect::<String>()),
        format!("\tids = {{\n{}\t}},\n", all().flat_map(id).collect::<String>()),
        format!("\torder = {},\n}}", table(all().map(|species| string(species.id.as_str())))),
    ]
    .concat()
}

/// In lower case. A name that two monsters have means the one that it does in a link.
fn names(version: Version, species: &Species) -> Vec<String> {
    let mut names = vec![title(species).to_ascii_lowercase()];
    let others = [species.name].into_iter().chain(species.gendered_names.into_iter().flatten().copied());
    let is_own = |name: &&str| version.bestiary().named(name).is_none_or(|it| it.id == species.id);
    for name in others.filter(is_own).map(str::to_ascii_lowercase) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn record(monster: &Monster, site: &Site) -> String {
    let (version, species) = (monster.version, monster.species());
    let value = |stat: Stat| match stat {
        Stat::Attacks => Some(table(species.attacks().map(attack_record))),
        Stat::Genocidable => Some(species.is(Generation::Genocidable).to_string()),
        Stat::Size => Some(string(species.size.word())),
        Stat::Resistances => Some(table(species.resistances.iter().map(|it| string(it.word())))),
        Stat::Conveyed => {
            let gifts = stats::conveyed(version, species).into_iter();
            Some(table(gifts.map(|(effect, chance)| field(effect.word(), &fraction(chance)))))
        }
        Stat::Attributes => {
            let added = attributes::added(species).into_iter().map(|(word, _)| word);
            Some(table(attributes::of(version, species).into_iter().chain(added).map(|it| field(it, "true"))))
        }
        _ => stat.number(version, species).map(|number| number.to_string()),
    };
    let hp = HitDice::of(version.rules(), species, usual_level(version, species));
    let name = if monster.is_custom() { monster.title() } else { species.name.into() };
    let own = [
        field("name", &string(&name)),
        field("symbol", &string(&species.class.symbol().to_string())),
        field("color", &string(species.color.word())),
        field("hp_min", &hp.min().to_string()),
        field("hp_max", &hp.max().to_string()),
    ];
    let block =
        Stat::all().filter_map(|stat| Some(field(&parameter(stat)?.replace(' ', "_"), &value(stat)?)));
    let corpse = field("corpse", &string(&Stat::Corpse.value(version, species)));
    let link = site.link(&monster.page("monster")).map(|link| field("link", &string(&link)));
    let part = left_by(version, species).and_then(|it| it.part_of_each());
    let part = part.map(|percent| field("resistance_percent", &percent.to_string()));
    table(own.into_iter().chain(block).chain(part).chain([corpse]).chain(link))
}

fn attack_record(attack: Attack) -> String {
    table([
        field("type", &string(attack.kind.word())),
        field("damage", &string(attack.damage.word())),
        field("dice", &attack.roll.dice.to_string()),
        field("sides", &attack.roll.sides.to_string()),
        field("text", &string(&attack::brief(attack))),
    ])
}

fn field(key: &str, value: &str) -> String {
    format!("{key} = {value}")
}

fn table(entries: impl IntoIterator<Item = String>) -> String {
    format!("{{{}}}", entries.into_iter().collect::<Vec<_>>().join(", "))
}

/// To four places. Integer arithmetic keeps float formatting out of the download.
fn fraction(chance: f64) -> String {
    let parts = (chance * 10_000.0).round() as u32;
    format!("{}.{:04}", parts / 10_000, parts % 10_000).trim_end_matches('0').trim_end_matches('.').into()
}

/// Lua 5.1 has only decimal escapes.
fn string(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_ascii_control() => format!("\\{:03}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_cannot_be_left() {
        assert_eq!(string("a\\\"..os.time()--\n1é"), r#""a\\\"..os.time()--\0101é""#);
    }

    #[test]
    fn a_chance_is_a_short_number() {
        assert_eq!([1.0, 0.2, 1.0 / 15.0].map(fraction), ["1", "0.2", "0.0667"]);
    }
}
