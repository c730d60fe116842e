//! The commands that look something up.

use farlook_engine::{
    Version,
    formula::{
        corpse::{self, Effect},
        difficulty::rate,
        experience::{self, Kill},
        generation::{Lottery, Place},
        new_monster::{self, HitDice},
        taboo::Taboo,
    },
    tables::Species,
    words::Word,
};
use farlook_text::{
    attack, corpse as corpse_text, danger, glossary, habitat,
    labels::Label,
    names::{capital, title},
    numbers::{grouped, percent, signed, span},
    search, stats, weakness,
    working::{self, Line},
};
use serde_json::{Map, Value, json};

use crate::{
    Printout,
    arguments::{KillArguments, Name},
    failure::Failure,
};

pub fn find(version: Version, name: &Name) -> Result<&'static Species, Failure> {
    search::likeliest(version, &name.text()).map_err(Failure::NoMonster)
}

/// Every answer about a monster says which monster and version it is for.
fn report(
    version: Version,
    species: &Species,
    fields: Value,
    headline: String,
    body: Vec<String>,
) -> Printout {
    let mut json = json!({ "id": species.id.as_str(), "name": species.name, "game": version.name() });
    if let (Value::Object(json), Value::Object(fields)) = (&mut json, fields) {
        json.extend(fields);
    }
    let headline = format!("{} in {version}: {headline}", capital(&title(species)));
    Printout { json, text: [vec![headline], body].concat().join("\n") }
}

pub fn terms_json(lines: &[Line]) -> Value {
    lines.iter().map(|line| json!({ "label": line.label, "change": line.change })).collect()
}

fn terms_text(lines: &[Line]) -> Vec<String> {
    lines.iter().map(|line| format!("{:>7}  {}", signed(line.change), line.label)).collect()
}

pub fn monster(
    version: Version,
    name: &Name,
    depth: Option<u8>,
    hero_level: Option<u8>,
) -> Result<Printout, Failure> {
    let species = find(version, name)?;
    let usual = new_monster::usual_level(version, species);
    let (level, levels, place) = match depth.zip(hero_level) {
        Some((depth, hero)) => (
            new_monster::level(version, species, depth, hero),
            new_monster::levels(version, species, depth, hero),
            format!(" at depth {depth}, hero level {hero}"),
        ),
        None => (usual, usual..=usual, String::new()),
    };
    let (lowest, highest) = levels.into_inner();
    let hp = |level| HitDice::of(version.rules(), species, level);
    let (hp_min, hp_max) = (hp(lowest).min(), hp(highest).max());
    let dangers = danger::dangers(version, species);
    let mut body = vec![danger::summary(species, &dangers)];
    body.extend(glossary::remark(version, species).map(String::from));
    body.extend(
        dangers
            .iter()
            .map(|it| format!("  {}: {} Protection: {}", capital(it.name), it.detail, it.protection)),
    );
    body.push(format!("Attacks: {}", stats::attacks(species)));
    body.extend(species.attacks().map(|it| format!("  {}", attack::sentence(version, species, it, level))));
    let terms = glossary::terms(version, species);
    body.extend((!terms.is_empty()).then(|| format!("{}:", glossary::TITLE)));
    body.extend(terms.iter().map(|it| format!("  {}: {}", capital(&it.name), it.meaning)));
    body.extend(glossary::provenance(version));
    let remains = corpse::left_by(version, species);
    body.push(format!("Corpse: {}", corpse_text::verdict(remains.as_ref())));
    body.push(format!("Glyph: {}", stats::glyph(species)));
    let block = stats::Stat::all().filter(|stat| *stat != stats::Stat::Attacks);
    body.extend(block.map(|stat| format!("{}: {}", stat.name(), stat.value(version, species))));
    let attacks = species.attacks().map(
        |it| json!({ "type": it.kind.word(), "damage": it.damage.word(), "dice": it.roll.dice, "sides": it.roll.sides }),
    );
    body.extend(habitat::hit_dice(version, species, level));
    let fields = json!({
        "level": level,
        "level_min": lowest,
        "level_max": highest,
        "hp_min": hp_min,
        "hp_max": hp_max,
        "symbol": species.class.symbol(),
        "color": species.color.word(),
        "difficulty": species.difficulty,
        "speed": species.speed,
        "ac": species.ac,
        "magic_resistance": species.magic_resistance,
        "attacks": attacks.collect::<Value>(),
        "resistances": species.resistances.iter().map(Word::word).collect::<Value>(),
        "weaknesses": weakness::of(version, species).map(|it| it.word).collect::<Value>(),
    });
    Ok(report(
        version,
        species,
        fields,
        format!("level {}, {} hit points{place}", span(lowest.into(), highest.into()), span(hp_min, hp_max)),
        body,
    ))
}

pub fn xp(version: Version, arguments: &KillArguments) -> Result<Printout, Failure> {
    let species = find(version, &arguments.name)?;
    let kill = Kill {
        level: arguments.level.unwrap_or(new_monster::usual_level(version, species)),
        count: arguments.kills,
        cloned_or_revived: arguments.cloned || arguments.revived,
        hero_breathes_water: arguments.magical_breathing,
    };
    let award = experience::award(version, species, kill);
    let lines = working::lines(&award);
    let mut body = terms_text(&lines);
    body.extend(working::no_decay(version, kill).filter(|_| kill.count > 1));
    let fields = json!({ "level": kill.level, "xp": award.total(), "terms": terms_json(&lines) });
    let headline = format!("{} XP at level {}", grouped(award.total().unsigned_abs()), kill.level);
    Ok(report(version, species, fields, headline, body))
}

pub fn difficulty(version: Version, name: &Name) -> Result<Printout, Failure> {
    let species = find(version, name)?;
    let rating = rate(version.rules(), species);
    let (points, terms) = (working::lines(&rating.points), working::lines(&rating.difficulty));
    let formula = rating.difficulty.total();
    let fields = json!({
        "stored": species.difficulty,
        "formula": formula,
        "terms": terms_json(&terms),
        "points": terms_json(&points),
    });
    let body =
        [vec!["Points:".into()], terms_text(&points), vec!["Formula:".into()], terms_text(&terms)].concat();
    Ok(report(
        version,
        species,
        fields,
        format!("difficulty {} (the formula gives {formula})", species.difficulty),
        body,
    ))
}

pub fn spawn(version: Version, depth: u8, hero_level: u8, gehennom: bool) -> Printout {
    let place = Place { depth, hero_level, gehennom };
    let lottery = Lottery::at(version, place);
    let chances =
        || lottery.weights.iter().map(|(species, weight)| (species, lottery.probability(species, *weight)));
    let (low, high) = place.window(version).into_inner();
    let region = if gehennom { " in Gehennom" } else { "" };
    let mut text =
        format!("Depth {depth}{region}, hero level {hero_level}, in {version}: difficulty {low} to {high}");
    text.extend(chances().map(|(species, chance)| format!("\n{:>7}  {}", percent(chance), title(species))));
    text.extend(habitat::roamers(&lottery).map(|note| format!("\n{note}")));
    Printout {
        json: chances()
            .map(|(species, chance)| json!({ "id": species.id.as_str(), "probability": chance }))
            .collect(),
        text,
    }
}

pub fn corpse(version: Version, name: &Name) -> Result<Printout, Failure> {
    let species = find(version, name)?;
    let corpse = corpse::left_by(version, species);
    let effects: &[(Effect, f64)] = corpse.as_ref().map_or(&[], |corpse| &corpse.effects);
    let verdict = corpse_text::verdict(corpse.as_ref());
    let cannibals = match corpse.as_ref().and_then(|corpse| corpse.taboo) {
        Some(Taboo::OwnRace(race)) => Some(race.word()),
        Some(Taboo::VariantRace(race)) => Some(race.word()),
        _ => None,
    };
    let fields = json!({
        "cannibalism_for": cannibals,
        "resistance_percent": corpse.as_ref().and_then(corpse::Corpse::part_of_each),
        "leaves": corpse.as_ref().map(|corpse| corpse.of.id.as_str()),
        "effects": effects.iter().map(|(effect, chance)| (effect.word().into(), json!(chance))).collect::<Map<_, _>>(),
    });
    let line = |corpse, (effect, chance): &(Effect, f64)| {
        format!(
            "{:>7}  {}. {}",
            percent(*chance),
            capital(&effect.label()),
            corpse_text::note(corpse, *effect)
        )
        .trim_end()
        .to_owned()
    };
    let lines = |corpse| corpse_text::outcomes(corpse).map(move |outcome| line(corpse, outcome));
    let mut body: Vec<_> = corpse.iter().flat_map(lines).collect();
    body.extend(
        corpse.iter().flat_map(|corpse| [corpse_text::drop(species, corpse), corpse_text::assumed(version)]),
    );
    Ok(report(version, species, fields, verdict, body))
}
