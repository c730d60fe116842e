//! The sentences of Ctrl-X, of enlightenment, and of the end of a game.

use farlook_engine::{
    scenario::Encumbrance,
    tables::{Alignment, Attribute, Property},
    words::Word,
};

use super::{
    Cell, Figure::*, Findings, findings::leading_number, gear_news, identity, places, powers, states, status,
    tables,
};
use crate::{gear_change::Which, is_among};

/// A dumplog speaks in the past, and from 3.6 "not" is contracted.
const PRESENT: [(&str, &str); 16] = [
    ("were", "are"),
    ("had", "have"),
    ("could", "can"),
    ("saw", "see"),
    ("took", "take"),
    ("fell", "fall"),
    ("did", "do"),
    ("caused", "cause"),
    ("aggravated", "aggravate"),
    ("regenerated", "regenerate"),
    ("fumbled", "fumble"),
    ("hungered", "hunger"),
    ("aren't", "are not"),
    ("weren't", "are not"),
    ("can't", "can not"),
    ("couldn't", "can not"),
];

/// What follows one of these is a source or a remark.
const REMARKS: [&str; 9] =
    [" because of", " from birth", " innately", " intrinsically", " due to", " from your", " (", " <", ";"];

/// How the lines start that change no fight, or only repeat what the gear, the form or another line gives.
const IDLE: [&str; 36] = [
    "are not hungry",
    "are starved",
    "are transformed",
    "are aware of the presence of ",
    "are warned of undead",
    "are charismatic",
    "are more charismatic",
    "are less charismatic",
    "are adorned",
    "are poorly adorned",
    "are ineffectively protected",
    "are visible",
    "are harmed by silver",
    "are running in ",
    "have extra luck",
    "have reduced luck",
    "have just started",
    "have been killed",
    "can recognize detrimental food",
    "can lay eggs",
    "can swim",
    "can cling",
    "can have clung",
    "can be clairvoyant",
    "can have been clairvoyant",
    "can enhance",
    "can have enhanced",
    "would be stealthy",
    "would have been stealthy",
    "would levitate",
    "would have levitated",
    "would fly",
    "would have flown",
    "would change shape periodically",
    "would have changed shape periodically",
    "started out",
];
/// The same, after "Your".
const IDLE_POSSESSIONS: [&str; 3] = ["wallet ", "score ", "spell casting "];
/// At these hours some monsters are worse.
const HOURS: [&str; 2] = ["It is the midnight hour.", "It is nighttime."];

/// "Tyr is very angry with you."
pub(super) fn read_anger(text: &str, findings: &mut Findings) -> Option<()> {
    let (before, _) = text.split_once(" angry with you")?;
    let anger = match before.rsplit(' ').next()? {
        "extremely" => 7,
        "very" => 4,
        _ => 1,
    };
    findings.set(Anger, Some(anger));
    findings.powers.has_end |= findings.powers.is_listed;
    Some(())
}

pub(super) fn read_hour(text: &str, findings: &mut Findings) {
    HOURS.iter().filter(|hour| text.ends_with(*hour)).for_each(|hour| findings.sections.note_unknown(hour));
}

/// The text starts with "You " or "Your ".
pub(super) fn read(text: &str, cell: &Cell, findings: &mut Findings) {
    let line = text.split("--More--").next().unwrap_or(text);
    let sentence = line.split('.').next().unwrap_or(line);
    let is_in_list = findings.sections.has(cell);
    let is_understood = tables::read_skill_sentence(sentence, findings).is_some()
        || match sentence.split_once(' ') {
            Some(("Your", rest)) => read_possession(rest, findings).is_some(),
            Some((_, rest)) => read_claim(rest, cell, findings),
            None => false,
        };
    // The game's lists have no exclamations, and its messages many.
    if is_in_list && !is_understood && !line.ends_with('!') {
        findings.sections.note_unknown(line);
    }
}

/// What follows "You". Returns whether it is understood.
fn read_claim(text: &str, cell: &Cell, findings: &mut Findings) -> bool {
    let (verb, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let verb = PRESENT.iter().find(|(past, _)| *past == verb).map_or(verb, |(_, present)| present);
    let whole = [verb, rest].concat();
    // A Monk's suit is among the gear, whose penalty the fight adds.
    if whole.contains("penalty to hit") && whole.contains(" due to your ") {
        return true;
    }
    let is_state = states::read_phrase(&whole, cell, findings);
    let is_remark = |at: &usize| REMARKS.iter().any(|remark| whole[*at..].starts_with(remark));
    let phrase =
        &whole[..whole.match_indices([' ', ';']).map(|(at, _)| at).find(is_remark).unwrap_or(whole.len())];
    if is_among("are empty handed|are bare handed|are not wielding anything", phrase) {
        findings.wielding = Some(super::NOTHING_WIELDED.into());
        gear_news::note_unused(Which::Weapons, cell, findings);
        return true;
    }
    if phrase.starts_with("are not wearing any armor") || phrase.starts_with("do not wear any armor") {
        gear_news::note_unused(Which::Armor, cell, findings);
        return true;
    }
    let remark = whole.split_once('(').map(|(_, remark)| remark);
    if powers::read(phrase, remark, findings.sections.has(cell), findings) {
        // A later page, or a few copied lines, has no heading.
        if !cell.text.contains('!') {
            findings.sections.open(cell);
        }
        return true;
    }
    let (verb, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
    let is_prayer = verb == "can" && is_among("safely pray|not safely pray", rest);
    let is_last = is_prayer || phrase == "are dead" || verb == "survived";
    if is_last {
        findings.powers.can_safely_pray =
            is_prayer.then_some(rest == "safely pray").or(findings.powers.can_safely_pray);
        if is_prayer && rest == "safely pray" {
            let messages = &mut findings.messages;
            (messages.has_prayed, messages.has_angered_god, messages.is_unlucky) = (false, false, false);
        }
        findings.powers.has_end = true;
        findings.is_dead |= phrase == "are dead";
        findings.sections.close();
        return true;
    }
    let is_read = match verb {
        "are" => read_being(rest.trim_start_matches("actually "), findings),
        "have" => read_amount(rest, remark, findings),
        "entered" => rest.strip_prefix("the dungeon ").map(|ago| findings.set(Turn, leading_number(ago))),
        // How the game ended.
        "died" | "turned" => Some(()),
        _ => None,
    };
    is_state || is_read.is_some() || IDLE.iter().any(|start| phrase.starts_with(start))
}

/// "strength is 25 (base:18/13, innate limit:18/100)".
fn read_possession(text: &str, findings: &mut Findings) -> Option<()> {
    if text.starts_with("life will be saved") || text.starts_with("life would have been saved") {
        findings.powers.properties |= Property::LifeSaving;
        return Some(());
    }
    if IDLE_POSSESSIONS.iter().any(|start| text.starts_with(start)) {
        return Some(());
    }
    let (what, rest) = text.split_once(" is ").or_else(|| text.split_once(" was "))?;
    match what {
        "armor class" => findings.set(Ac, Some(leading_number(rest)?)),
        "alignment" => findings.set(AlignmentRecord, Some(leading_number(rest)?)),
        "luck" if rest == "zero" => findings.powers.luck = Some((0, 0)),
        _ => {
            let which = Attribute::from_word(what)?;
            let value = |text: &str| status::attribute(which, text.split([' ', ',', ')']).next()?);
            findings.set(Shown(which), Some(value(rest)?));
            findings.set(Base(which), rest.split_once("base:").and_then(|(_, base)| value(base)));
        }
    }
    Some(())
}

/// "all 41 hit points", "3 out of 5 energy points", or "4 hit points" with the remark "max:12".
fn read_amount(text: &str, remark: Option<&str>, findings: &mut Findings) -> Option<()> {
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
        _ if rest.starts_with("hit di") => (HitDice, HitDice),
        _ => return None,
    };
    let limit = rest.strip_prefix("out of ").or(remark.and_then(|remark| remark.strip_prefix("max:")));
    findings.set(most, limit.and_then(leading_number).or(Some(amount)));
    findings.set(now, Some(amount));
    Some(())
}

/// What follows "You are".
fn read_being(text: &str, findings: &mut Findings) -> Option<()> {
    let without_article = |text: &str| String::from(text.trim_start_matches("a ").trim_start_matches("an "));
    let last_word = text.rsplit(' ').next()?;
    if let Some(load) = Encumbrance::from_word(text) {
        findings.encumbrance = Some(load);
        states::end_telling(findings);
    } else if is_among("left-handed|right-handed", last_word) {
        findings.is_left_handed = Some(last_word.starts_with("left"));
    } else if let Some(weapon) = text.strip_prefix("wielding ") {
        findings.wielding = Some(without_article(weapon));
    } else if let Some((_, form)) =
        format!(" {text}").strip_suffix(" form").and_then(|text| text.rsplit_once(" in "))
    {
        let form =
            ["female ", "male ", "neuter "].iter().fold(form, |form, gender| form.trim_start_matches(gender));
        findings.form = (form != "beast").then(|| form.into()).or(findings.form.take());
    } else if let Some(form) = text.strip_prefix("polymorphed into ") {
        findings.form = Some(without_article(form));
        findings.powers.form_then = findings.form.clone();
    } else if text.contains("on a mission for") {
        findings.alignment = Alignment::from_word(text.split(',').next()?).or(findings.alignment);
    } else if let Some(plane) = text.strip_prefix("in the endgame, on the ") {
        places::read_name(plane.trim_start_matches("Elemental "), findings).then_some(())?;
    } else if let Some((branch, level)) = text.split_once(", on level ") {
        places::read_level(branch, level, findings);
    } else if text == "on the Fort Ludios level" {
        places::read_name("Fort Ludios", findings);
    } else if let Some(words) = text.strip_prefix("a ").filter(|words| identity::is_an_introduction(words)) {
        identity::read_words(words, findings);
    } else {
        identity::read_background(text, findings)?;
    }
    Some(())
}

/// The last lines of a game, which fill in only what nothing else has given.
pub(super) fn read_ending(text: &str, findings: &mut Findings) -> Option<()> {
    let rest = text.split_once("You ")?.1;
    if let Some((branch, level)) =
        rest.split_once(" on dungeon level ").filter(|_| findings.gehennom.is_none())
    {
        places::read_level(branch, level, findings);
    }
    let (level, rest) = rest.strip_prefix("were level ")?.split_once(" with a maximum of ")?;
    findings.set(Level, findings.get(Level).or(leading_number(level)));
    findings.set(MaxHp, findings.get(MaxHp).or(leading_number(rest)));
    findings.is_dead |= !["quit", "escaped", "ascended"].iter().any(|end| rest.contains(end));
    Some(())
}
