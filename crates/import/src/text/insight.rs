//! The sentences of Ctrl-X, of enlightenment, and of the end of a game.

use farlook_engine::{
    scenario::Encumbrance,
    tables::{Alignment, Attribute, Property, Property::*},
    words::{Word, same_word},
};

use super::{Figure::*, Sheet, identity, sheet::leading_number, states, status, tables};
use crate::is_among;

/// A dumplog speaks in the past.
const PRESENT: [(&str, &str); 9] = [
    ("were", "are"),
    ("had", "have"),
    ("could", "can"),
    ("saw", "see"),
    ("took", "take"),
    ("caused", "cause"),
    ("aggravated", "aggravate"),
    ("regenerated", "regenerate"),
    ("fumbled", "fumble"),
];

/// What follows one of these is a source or a remark.
const REMARKS: [&str; 9] =
    [" because of", " from birth", " innately", " intrinsically", " due to", " from your", " (", " <", ";"];

const PROPERTIES: [(&str, Property); 37] = [
    ("are fire resistant", FireResistance),
    ("are cold resistant", ColdResistance),
    ("are sleep resistant", SleepResistance),
    ("are disintegration resistant", DisintegrationResistance),
    ("are shock resistant", ShockResistance),
    ("are poison resistant", PoisonResistance),
    ("are acid resistant", AcidResistance),
    ("are level-drain resistant", DrainResistance),
    ("are magic-protected", MagicResistance),
    ("are immune to sickness", SicknessResistance),
    ("are petrification resistant", StoningResistance),
    ("have reflection", Reflection),
    ("have free action", FreeAction),
    ("are displaced", Displacement),
    ("are invisible|are invisible to others", Invisibility),
    (
        "see invisible|will see invisible when not blind|would have seen invisible when not blind",
        SeeInvisible,
    ),
    ("are fast|are very fast", Speed),
    ("regenerate", Regeneration),
    ("take half physical damage", HalfPhysicalDamage),
    ("take half spell damage", HalfSpellDamage),
    ("are protected from shape changers", ProtectionFromShapeChangers),
    ("can not change", Unchanging),
    ("have fixed abilities", SustainAbility),
    ("cause conflict", Conflict),
    ("aggravate monsters", AggravateMonster),
    ("are stealthy", Stealth),
    ("have automatic searching", Searching),
    ("are warned", Warning),
    ("have infravision", Infravision),
    ("are telepathic", Telepathy),
    ("can walk on water", WaterWalking),
    ("can survive without air|can breathe water", MagicalBreathing),
    ("have slower digestion", SlowDigestion),
    ("fumble", Fumbling),
    ("can teleport", Teleportitis),
    ("have teleport control", TeleportControl),
    ("have polymorph control", PolymorphControl),
];

/// Each with the least record that it is said of.
const PIETIES: [(&str, i32); 10] = [
    ("are piously aligned", 20),
    ("are devoutly aligned", 14),
    ("are fervently aligned", 9),
    ("are stridently aligned", 4),
    ("are aligned", 3),
    ("are haltingly aligned", 1),
    ("are nominally aligned", 0),
    ("have strayed", -3),
    ("have sinned", -8),
    ("have transgressed", -9),
];

/// "Tyr is very angry with you."
pub(super) fn read_anger(text: &str, sheet: &mut Sheet) -> Option<()> {
    let (before, _) = text.split_once(" angry with you")?;
    let anger = match before.rsplit(' ').next()? {
        "extremely" => 7,
        "very" => 4,
        _ => 1,
    };
    sheet.set(Anger, Some(anger));
    Some(())
}

/// The text starts with "You " or "Your ".
pub(super) fn read(text: &str, sheet: &mut Sheet) -> Option<()> {
    let sentence = text.split('.').next()?;
    tables::read_skill_sentence(sentence, sheet);
    if let Some(rest) = sentence.strip_prefix("Your ") {
        return read_possession(rest, sheet);
    }
    let rest = sentence.strip_prefix("You ")?;
    let (verb, rest) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    let verb = PRESENT.iter().find(|(past, _)| *past == verb).map_or(verb, |(_, present)| present);
    let whole = [verb, rest].concat();
    states::read_phrase(&whole, sheet);
    let phrase = REMARKS.iter().fold(&*whole, |phrase, remark| phrase.split(remark).next().unwrap_or(phrase));
    let is_said = |phrases: &str| phrases.split('|').any(|it| same_word(it, phrase));
    sheet.properties.extend(PROPERTIES.iter().find(|(phrases, _)| is_said(phrases)).map(|(_, it)| *it));
    // The list of attributes opens with the hero's standing with their god.
    sheet.lists_properties |= (phrase.ends_with(" aligned") && phrase.split(' ').count() <= 3)
        || is_said("have strayed|have sinned|have transgressed");
    sheet.set(AlignmentRecord, PIETIES.iter().find(|(phrase, _)| is_said(phrase)).map(|(_, record)| *record));
    if is_said("can safely pray|can not safely pray|can't safely pray") {
        sheet.can_safely_pray = Some(is_said("can safely pray"));
    }
    sheet.set(Turn, phrase.strip_prefix("entered the dungeon ").and_then(leading_number));
    let remark = whole.split_once('(').map(|(_, remark)| remark);
    match phrase.split_once(' ')? {
        ("are", rest) => read_being(rest.trim_start_matches("actually "), remark, sheet),
        ("have", rest) => read_amount(rest, remark, sheet),
        _ => None,
    }
}

/// "strength is 25 (base:18/13, innate limit:18/100)".
fn read_possession(text: &str, sheet: &mut Sheet) -> Option<()> {
    if text.starts_with("life will be saved") || text.starts_with("life would have been saved") {
        sheet.properties |= LifeSaving;
    }
    let (what, rest) = text.split_once(" is ").or_else(|| text.split_once(" was "))?;
    if what == "armor class" {
        sheet.set(Ac, leading_number(rest));
    }
    let which = Attribute::from_word(what)?;
    let value = |text: &str| status::attribute(which, text.split([' ', ',', ')']).next()?);
    sheet.set(Shown(which), value(rest));
    sheet.set(Base(which), rest.split_once("base:").and_then(|(_, base)| value(base)));
    Some(())
}

/// "all 41 hit points", "3 out of 5 energy points", or "4 hit points" with the remark "max:12".
fn read_amount(text: &str, remark: Option<&str>, sheet: &mut Sheet) -> Option<()> {
    let (first, rest) = text.trim_start_matches("all ").split_once(' ')?;
    let amount = match first {
        "no" => 0,
        "both" => 2,
        number => number.parse().ok()?,
    };
    let (now, most) = match rest {
        _ if rest.contains("hit point") => (Hp, MaxHp),
        _ if rest.contains("energy point") || rest == "magic power" => (Pw, MaxPw),
        _ if rest.starts_with("experience point") => (Points, Points),
        _ => return None,
    };
    let limit = rest.strip_prefix("out of ").or(remark.and_then(|remark| remark.strip_prefix("max:")));
    sheet.set(most, limit.and_then(leading_number).or(Some(amount)));
    sheet.set(now, Some(amount));
    Some(())
}

/// What follows "You are".
fn read_being(text: &str, remark: Option<&str>, sheet: &mut Sheet) -> Option<()> {
    let without_article = |text: &str| String::from(text.trim_start_matches("a ").trim_start_matches("an "));
    let last_word = text.rsplit(' ').next()?;
    sheet.encumbrance = Encumbrance::from_word(text).or(sheet.encumbrance);
    sheet.is_very_fast |= text == "very fast";
    sheet.is_dead |= text == "dead";
    let cancellation = ["warded", "guarded", "protected"].iter().position(|word| *word == text);
    sheet.set(MagicCancellation, cancellation.map(|index| index as i32 + 1));
    if is_among("left-handed|right-handed", last_word) {
        sheet.is_left_handed = Some(last_word.starts_with("left"));
    } else if is_among("lucky|unlucky", last_word) {
        let (least, most) = match text.strip_suffix(last_word)? {
            "" => (1, 4),
            "very " => (5, 9),
            "extremely " => (10, 13),
            _ => return None,
        };
        let range = if last_word == "lucky" { (least, most) } else { (-most, -least) };
        sheet.luck = Some(remark.and_then(leading_number).map_or(range, |luck| (luck, luck)));
    } else if let Some(weapon) = text.strip_prefix("wielding ") {
        sheet.wielding = Some(without_article(weapon));
    } else if let Some((_, form)) =
        format!(" {text}").strip_suffix(" form").and_then(|text| text.rsplit_once(" in "))
    {
        let form =
            ["female ", "male ", "neuter "].iter().fold(form, |form, gender| form.trim_start_matches(gender));
        sheet.form = (form != "beast").then(|| form.into()).or(sheet.form.take());
    } else if let Some(form) = text.strip_prefix("polymorphed into ") {
        sheet.form = Some(without_article(form));
    } else if text.contains("on a mission for") {
        sheet.alignment = Alignment::from_word(text.split(',').next()?).or(sheet.alignment);
    } else if let Some(plane) = text.strip_prefix("in the endgame, on the ") {
        status::read_place(plane.trim_start_matches("Elemental "), sheet);
    } else if let Some((branch, level)) = text.split_once(", on level ") {
        read_level(branch, level, sheet);
    } else if text == "on the Fort Ludios level" {
        status::read_place("Fort Ludios", sheet);
    } else if let Some(words) = text.strip_prefix("a ").filter(|words| identity::is_an_introduction(words)) {
        identity::read_words(words, sheet);
    } else {
        identity::read_background(text, sheet);
    }
    Some(())
}

fn read_level(branch: &str, level: &str, sheet: &mut Sheet) {
    let level = leading_number(level);
    sheet.gehennom = Some(branch.ends_with("Gehennom"));
    sheet.no_teleport = branch.ends_with("Sokoban") || branch.ends_with("Vlad's Tower");
    sheet.hard_floor = sheet.no_teleport;
    match level.filter(|_| branch.ends_with("Quest")) {
        Some(level) => drop(status::read_place(&format!("Home {level}"), sheet)),
        None => sheet.set(Depth, level),
    }
}

/// The last lines of a game, which fill in only what nothing else has given.
pub(super) fn read_ending(text: &str, sheet: &mut Sheet) -> Option<()> {
    let rest = text.split_once("You ")?.1;
    if let Some((branch, level)) = rest.split_once(" on dungeon level ").filter(|_| sheet.gehennom.is_none())
    {
        read_level(branch, level, sheet);
    }
    let (level, rest) = rest.strip_prefix("were level ")?.split_once(" with a maximum of ")?;
    sheet.set(Level, sheet.get(Level).or(leading_number(level)));
    sheet.set(MaxHp, sheet.get(MaxHp).or(leading_number(rest)));
    sheet.is_dead |= !["quit", "escaped", "ascended"].iter().any(|end| rest.contains(end));
    Some(())
}
