//! The status lines: two, three, or one field to a row.

use farlook_engine::{
    scenario::{self, Encumbrance},
    tables::{Alignment, Attribute, Attribute::*},
    words::Word,
};

use super::{
    Figure::{self, *},
    Findings,
    findings::leading_number,
    gear_news, holds, messages, places, states,
    titles::{self, Sighting},
    versions,
};
use crate::is_among;

/// After the usual label come those of upright windows and of 3.4.3's curses. None for a field that only shows a row to be of the status.
const FIELDS: [(&str, Option<Figure>); 15] = [
    ("St|Strength|Str", Some(Shown(Strength))),
    ("Dx|Dexterity|Dex", Some(Shown(Dexterity))),
    ("Co|Constitution|Con", Some(Shown(Constitution))),
    ("In|Intelligence|Int", Some(Shown(Intelligence))),
    ("Wi|Wisdom|Wis", Some(Shown(Wisdom))),
    ("Ch|Charisma|Cha", Some(Shown(Charisma))),
    ("HP|Hitpoints|Hit Points", Some(Hp)),
    ("Pw|Power|Magic Power", Some(Pw)),
    ("AC|Armor-class|Armor Class", Some(Ac)),
    ("Dlvl|Dl|Tutorial|Dungeon Level", Some(Depth)),
    ("Xp|Exp|Experience|Lvl|Level", Some(Level)),
    ("XP", Some(Points)),
    ("HD|Hit-dice|Hit-die|Hit Dice", Some(HitDice)),
    ("T|Time", Some(Turn)),
    ("S|Score|$|Gold|Alignment", None),
];

/// The shorter forms are for a crowded line.
const LOADS: [&str; 6] = [
    "Unencumbered",
    "Burdened|Burden|Brd",
    "Stressed|Stress|Strs",
    "Strained|Strain|Strn",
    "Overtaxed|Overtax|Ovtx",
    "Overloaded|Overload|Ovld",
];

const LONGEST_PLACE_IN_WORDS: usize = 3;
const LONGEST_STUMP: usize = "Str".len();
/// What else a row can hold, which makes no difference to the hero.
const IDLE_WORDS: &str = "Lawful|Neutral|Chaotic|Bare|Bar|Bh|Busy|Bsy|By|Iron|Irn|Fe";
/// A narrow window cuts its labels down to this.
const SHORTEST_CUT_LABEL: usize = 10;
const SHORTEST_CUT_LOAD: usize = "Stra".len();

struct Field<'a> {
    start: usize,
    figure: Option<Figure>,
    value: &'a str,
}

/// `may_be_cut` if a window has covered the end of the text.
pub(super) fn read(text: &str, may_be_cut: bool, findings: &mut Findings) {
    let text =
        text.trim_start_matches(|it: char| !it.is_alphanumeric() && it != '$').trim_end_matches([' ', '+']);
    if !text.contains(':') {
        return read_bare_row(text, findings);
    }
    let tidied = tidy(text);
    let text = without_place_label(&tidied);
    let fields: Vec<Field> = text.match_indices(':').filter_map(|(colon, _)| field(text, colon)).collect();
    let (before, after) = text.split_at(fields.first().map_or(0, |field| field.start));
    if fields.is_empty() {
        return read_bare_row(text, findings);
    }
    let has = |figure| fields.iter().any(|it| it.figure == Some(figure));
    let is_titled = before.contains(" the ")
        && (fields.len() > 1 || fields[0].figure == Some(Shown(Strength)) || after.starts_with("S:"));
    findings.is_placed &= !has(Hp) || text.starts_with("Hit Points");
    let is_placed = places::read_name(before.trim_end(), findings);
    if fields.len() == 1 && !(before.is_empty() || is_placed || is_titled) {
        return;
    }
    // An upright window has one field to a row.
    if has(Hp) && (((has(Level) || has(HitDice)) && !may_be_cut) || text.starts_with("Hit")) {
        findings.has_whole_status = true;
        findings.sections.meet_status();
        states::meet_status(findings);
        gear_news::end_screen(findings);
        messages::meet_status(findings);
        holds::meet_status(findings);
    }
    read_foreign_fields(before, after, fields.len(), findings);
    // Without the points, 3.4.3 writes "Exp".
    findings.is_ruled_out[2] |=
        fields.iter().any(|it| text[it.start..].starts_with("Xp:") && !it.value.contains('/') && !may_be_cut);
    if is_titled {
        let sighting = match fields[0].figure {
            Some(Shown(_)) => Sighting::BeforeAttributes,
            _ => Sighting::Elsewhere,
        };
        titles::read(before, sighting, findings);
    }
    for (field, place) in fields.iter().zip(1..) {
        findings.alignment = Alignment::from_word(field.value).or(findings.alignment);
        let Some(figure) = field.figure else { continue };
        let is_stump = |old: i32| old.to_string().starts_with(field.value);
        let is_last = place == fields.len();
        // The level follows the AC on a whole line, so this may be the start of 10.
        let may_be_ten = is_last
            && place > 1
            && figure == Ac
            && field.value == "1"
            && (may_be_cut || !text.ends_with('1'));
        if !(may_be_ten || (may_be_cut && is_last && findings.get(figure).is_some_and(is_stump))) {
            read_figure(figure, field.value, fields.len() == 1, findings);
        }
    }
    // What a menu leaves of "Lawful" or "Stressed" can be the short form of a condition.
    let has_conditions =
        fields.iter().any(|it| !matches!(it.figure, Some(Shown(_))) && !text[it.start..].starts_with("S:"));
    let words = without_marks(after);
    let last = words.last().copied().unwrap_or_default();
    let is_stump =
        |word: &str| word.len() <= LONGEST_STUMP && (!has_conditions || (may_be_cut && word == last));
    let first = without_marks(before).first().copied().filter(|_| !is_titled);
    words.into_iter().chain(first).filter(|word| !is_stump(word)).for_each(|word| read_word(word, findings));
    if has_conditions && !is_stump(last) && !is_status(last) {
        states::read_cut_word(last, findings);
    }
}

/// The words, without the quotes, stars and stops that a post puts round them.
fn without_marks(text: &str) -> Vec<&str> {
    let is_mark = |it: char| !it.is_alphanumeric() && it != ':';
    text.split([' ', ',']).map(|word| word.trim_matches(is_mark)).filter(|word| !word.is_empty()).collect()
}

fn is_status(word: &str) -> bool {
    (word.len() > 2 && states::is_word(word))
        || LOADS.iter().any(|words| is_among(words, word))
        || is_among(IDLE_WORDS, word)
        || versions::is_number(word)
}

/// Writes the fields of every layout as "HP:3(8)", with a space before each.
fn tidy(text: &str) -> String {
    // An upright window has "Power : 3 (8)".
    let mut text = match text.contains(" : ") {
        true => text.replacen(" : ", ":", 1).replacen(" (", "(", 1),
        false => text.into(),
    };
    // The first curses has a bar, "HP:[ 3 / 8 ]".
    if let Some((label, (bar, rest))) =
        text.split_once(":[").and_then(|(it, bar)| Some((it, bar.split_once(']')?)))
    {
        text = [label, ":", &bar.replace(' ', ""), rest].concat();
    }
    // In a narrow window, curses drops the spaces.
    let mut spaced = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        let (before, after) = text.split_at(at);
        let follows_a_figure = before.ends_with(|it: char| it.is_ascii_digit() || it == ')');
        let is_glued = match letter {
            'S' if after.starts_with("St:") => !before.ends_with(' '),
            '$' => !before.ends_with(' '),
            // Not in "2H-Sword" or "0.0.7E7F3".
            'A'..='Z' => {
                follows_a_figure && after[1..].starts_with(|it: char| it.is_ascii_alphabetic() || it == ':')
            }
            _ => false,
        };
        spaced.extend((is_glued && at > 0).then_some(' ').into_iter().chain([letter]));
    }
    spaced
}

/// As in "Location:Dlvl:2" and "Dlvl:End Game".
fn without_place_label(text: &str) -> &str {
    let name = ["Location:", "Dlvl:", "Dungeon Level: "].iter().find_map(|label| text.strip_prefix(label));
    name.filter(|name| name.starts_with(char::is_uppercase)).unwrap_or(text)
}

/// A variant's status can have "Gnomish Mines:5" for the depth, and fields of its own, such as "Wt:" or "MC:".
fn read_foreign_fields(before: &str, after: &str, known: usize, findings: &mut Findings) {
    let place = before.trim_end().rsplit_once(':').filter(|_| after.starts_with("$:"));
    let depth =
        place.and_then(|(name, depth)| name.ends_with(char::is_lowercase).then_some(depth)?.parse().ok());
    // A window can leave "lvl:5" of the usual label.
    let place = place.filter(|(name, _)| depth.is_some() && name.starts_with(char::is_uppercase));
    depth.inspect(|depth| places::read_depth(*depth, findings));
    let foreign = after.split(' ').filter(|_| known > 2).filter_map(|word| {
        let (label, value) = word.split_once(':')?;
        let is_label = label.starts_with(char::is_uppercase) && label.chars().all(char::is_alphabetic);
        (is_label && leading_number(value).is_some() && figure_of(label).is_none())
            .then(|| &word[..=label.len()])
    });
    place.map(|(name, _)| name).into_iter().chain(foreign).for_each(|word| findings.foreign.note(word));
}

fn field(text: &str, colon: usize) -> Option<Field<'_>> {
    let value = text[colon + 1..].trim_start().split(' ').next()?;
    leading_number(value).map(drop).or(Alignment::from_word(value).map(drop))?;
    let word = text[..colon].trim_end_matches(|it: char| it.is_ascii_alphabetic() || "$-".contains(it)).len();
    // A label of two words has its row to itself.
    [0, word]
        .into_iter()
        .find_map(|start| Some(Field { start, figure: figure_of(&text[start..colon])?, value }))
}

fn figure_of(label: &str) -> Option<Option<Figure>> {
    let is_cut =
        |labels: &str| label.len() >= SHORTEST_CUT_LABEL && labels.split('|').any(|it| it.starts_with(label));
    FIELDS.iter().find(|(labels, _)| is_among(labels, label) || is_cut(labels)).map(|(_, figure)| *figure)
}

fn read_figure(figure: Figure, value: &str, is_upright: bool, findings: &mut Findings) {
    let first = leading_number(value);
    let second = value.split_once(['(', '/']).map(|(_, second)| second);
    match figure {
        Shown(which) => findings.set(figure, attribute(which, value)),
        // Without its bracket, the end of the field has been covered.
        Hp | Pw if second.is_none() || (value.contains('(') && !value.contains(')')) => {
            findings.set(figure, second.and(first));
        }
        Hp | Pw => {
            findings.set(figure, first);
            findings.set(if figure == Hp { MaxHp } else { MaxPw }, second.and_then(leading_number));
        }
        // In brackets are the points still wanted.
        Level | Points => {
            let second = second.filter(|_| value.contains('/')).and_then(leading_number);
            let (level, points) = match first.zip(second) {
                // The layouts differ in which comes first, but only level 1 can have fewer points than that.
                Some((0, level)) => (Some(level), Some(0)),
                Some((a, b)) if b > 0 && (figure == Points || is_upright) => (Some(a.min(b)), Some(a.max(b))),
                _ if figure == Points => (None, first),
                _ => (first, second),
            };
            if level.is_some() && findings.get(HitDice).is_some() {
                findings.form = None;
            }
            findings.forget(&[HitDice]);
            findings.set(Level, level);
            findings.set(Points, points);
            titles::settle(Some(false), findings);
        }
        HitDice => {
            findings.set(HitDice, first);
            titles::settle(Some(true), findings);
        }
        Depth => first.into_iter().for_each(|depth| places::read_depth(depth, findings)),
        _ => findings.set(figure, first),
    }
}

pub(super) fn attribute(which: Attribute, value: &str) -> Option<i32> {
    if which != Strength {
        return leading_number(value).filter(|number| (3..=25).contains(number));
    }
    // Markdown swallows the stars.
    let value = if value == "18/" { "18/**" } else { value };
    value.parse::<scenario::Strength>().ok().map(|strength| strength.0.into())
}

fn read_word(word: &str, findings: &mut Findings) {
    // In a narrow window, curses runs hunger, load and conditions together.
    let mut capitals =
        word.match_indices(char::is_uppercase).map(|(at, _)| at).filter(|at| *at > LONGEST_STUMP);
    if let Some(at) = capitals.find(|at| is_status(&word[..*at])) {
        read_word(&word[..at], findings);
        return read_word(&word[at..], findings);
    }
    findings.alignment = Alignment::from_word(word).or(findings.alignment);
    let is_load = |words: &str| {
        is_among(words, word)
            || (word.len() >= SHORTEST_CUT_LOAD && word != "Over" && words.starts_with(word))
    };
    let load = Encumbrance::all().zip(LOADS).find(|(_, words)| is_load(words));
    findings.encumbrance = load.map(|(load, _)| load).or(findings.encumbrance);
    states::read_word(word, findings);
    if versions::is_number(word) {
        findings.version.get_or_insert_with(|| word.into());
    }
}

/// The third status line can lack fields, as can a row of the upright status window.
fn read_bare_row(text: &str, findings: &mut Findings) {
    if !text.starts_with(|it: char| it.is_ascii_uppercase() || it.is_ascii_digit())
        || places::read_branch(text, findings)
        || findings.figures.is_empty()
    {
        return;
    }
    let words = without_marks(text);
    // 5.0.0 can add words for the weapon, the armor and the ground.
    let has_capitals = words.iter().all(|word| !word.starts_with(char::is_lowercase) || *word == "of");
    let is_place = |length: &usize| {
        has_capitals && !findings.is_placed && places::read_name(&words[..*length].join(" "), findings)
    };
    let place = (1..=words.len().min(LONGEST_PLACE_IN_WORDS)).rev().find(is_place);
    if place.is_some() || words.iter().copied().all(is_status) {
        words[place.unwrap_or(0)..].iter().for_each(|word| read_word(word, findings));
    }
}
