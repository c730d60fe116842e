//! The status lines: two, three, or one field to a row.

use farlook_engine::{
    scenario::{self, Encumbrance},
    tables::{Alignment, Attribute, Attribute::*},
    words::Word,
};

use super::{
    Figure::{self, *},
    Sheet, identity,
    sheet::{Place, leading_number},
    states, versions,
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
    ("S|$|Gold|Alignment", None),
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

/// Monsters on the planes are made as if at the bottom of the dungeon.
const PLACES: [(&str, u8); 4] = [
    ("Astral Plane|Astral|End Game", 50),
    ("Plane of Earth|Plane of Air|Plane of Fire|Plane of Water", 50),
    ("Earth|Air|Fire|Water", 50),
    ("Fort Ludios|Fort Knox", 20),
];
/// The quest's portal is 11 to 16 levels down.
const ABOVE_THE_QUEST: u8 = 13;
const LONGEST_PLACE_IN_WORDS: usize = 3;
const LONGEST_STUMP: usize = "Str".len();
/// What else a row can hold, which makes no difference to the hero.
const IDLE_WORDS: &str = "Lawful|Neutral|Chaotic|Bare|Busy|Glow|Icy|Submrg|UHold";

struct Field<'a> {
    start: usize,
    figure: Option<Figure>,
    value: &'a str,
}

/// `may_be_cut` if a window has covered the end of the text.
pub(super) fn read(text: &str, may_be_cut: bool, sheet: &mut Sheet) {
    let text =
        text.trim_start_matches(|it: char| !it.is_alphanumeric() && it != '$').trim_end_matches([' ', '+']);
    let closed_up = close_up(text);
    let text = without_place_label(closed_up.as_deref().unwrap_or(text));
    let fields: Vec<Field> = text.match_indices(':').filter_map(|(colon, _)| field(text, colon)).collect();
    let (before, after) = text.split_at(fields.first().map_or(0, |field| field.start));
    if fields.is_empty() {
        return read_bare_row(text, sheet);
    }
    let is_placed = read_place(before.trim_end(), sheet);
    let is_titled = fields[0].figure == Some(Shown(Strength)) && before.contains(" the ");
    if fields.len() == 1 && !(before.is_empty() || is_placed || is_titled) {
        return;
    }
    read_foreign_fields(before, after, sheet);
    // Without the points, 3.4.3 writes "Exp".
    sheet.is_ruled_out[2] |=
        fields.iter().any(|it| text[it.start..].starts_with("Xp:") && !it.value.contains('/') && !may_be_cut);
    if is_titled {
        identity::read_status_title(before, sheet);
    }
    for (field, place) in fields.iter().zip(1..) {
        sheet.alignment = Alignment::from_word(field.value).or(sheet.alignment);
        let Some(figure) = field.figure else { continue };
        let is_stump = |old: i32| old.to_string().starts_with(field.value);
        let is_last = place == fields.len();
        // The level follows the AC on a whole line, so this may be the start of 10.
        let may_be_ten = is_last
            && place > 1
            && figure == Ac
            && field.value == "1"
            && (may_be_cut || !text.ends_with('1'));
        if !(may_be_ten || (may_be_cut && is_last && sheet.get(figure).is_some_and(is_stump))) {
            read_figure(figure, field.value, sheet);
        }
    }
    // What a menu leaves of "Lawful" or "Stressed" can be the short form of a condition.
    let has_conditions =
        fields.iter().any(|it| !matches!(it.figure, Some(Shown(_))) && !text[it.start..].starts_with("S:"));
    let is_stump =
        |word: &str| word.len() <= LONGEST_STUMP && (!has_conditions || (may_be_cut && text.ends_with(word)));
    let has = |figure| fields.iter().any(|it| it.figure == Some(figure));
    if has(Hp)
        && (has(Level) || has(HitDice))
        && !may_be_cut
        && std::mem::replace(&mut sheet.has_whole_status, true)
    {
        states::forget_shown(sheet);
    }
    let words = without_ground(after).split(' ').chain(before.split(' ').next().filter(|_| !is_titled));
    words.filter(|word| !is_stump(word)).for_each(|word| read_word(word, sheet));
}

/// In 5.0.0 a line can end with words for the weapon, the armor and the ground, which may be "Stone".
fn without_ground(text: &str) -> &str {
    let follows_gear = |rest: &&str| {
        let word = rest.rsplit(' ').next().unwrap_or_default();
        word.len() > LONGEST_STUMP
            && !word.contains(|it: char| it == ':' || it.is_ascii_digit())
            && !is_status(word)
    };
    text.strip_suffix(" Stone").filter(follows_gear).unwrap_or(text)
}

fn is_status(word: &str) -> bool {
    (word.len() > 2 && states::is_word(word))
        || LOADS.iter().any(|words| is_among(words, word))
        || is_among(IDLE_WORDS, word)
        || versions::is_number(word)
}

/// An upright window has "Power : 3 (8)". In 3.4.3's, the points come before the level.
fn close_up(text: &str) -> Option<String> {
    match text.strip_prefix("Experience: ").filter(|value| value.contains('/')) {
        Some(value) => Some(["XP:", &value.replace(' ', "")].concat()),
        None => text.contains(" : ").then(|| text.replacen(" : ", ":", 1).replacen(" (", "(", 1)),
    }
}

/// As in "Location:Dlvl:2" and "Dlvl:End Game".
fn without_place_label(text: &str) -> &str {
    let name = ["Location:", "Dlvl:", "Dungeon Level: "].iter().find_map(|label| text.strip_prefix(label));
    name.filter(|name| name.starts_with(char::is_uppercase)).unwrap_or(text)
}

/// UnNetHack's dumplog has no banner, but its status can have "Gnomish Mines:5" for the depth, and a weight.
fn read_foreign_fields(before: &str, after: &str, sheet: &mut Sheet) {
    let place = before.trim_end().rsplit_once(':').filter(|_| after.starts_with("$:"));
    let depth =
        place.and_then(|(name, depth)| name.ends_with(char::is_lowercase).then_some(depth)?.parse().ok());
    // A window can leave "lvl:5" of the usual label.
    let place = place.filter(|(name, _)| depth.is_some() && name.starts_with(char::is_uppercase));
    sheet.set(Depth, depth);
    let sign = place.map(|(name, _)| name).or(after.contains(" Wt:").then_some("Wt:"));
    sheet.variant = sheet.variant.take().or(sign.map(String::from));
}

fn field(text: &str, colon: usize) -> Option<Field<'_>> {
    let value = text[colon + 1..].trim_start().split(' ').next()?;
    leading_number(value).map(drop).or(Alignment::from_word(value).map(drop))?;
    let word = text[..colon].trim_end_matches(|it: char| it.is_ascii_alphabetic() || "$-".contains(it)).len();
    // A label of two words has its row to itself.
    [0, word].into_iter().find_map(|start| {
        let (_, figure) = FIELDS.iter().find(|(labels, _)| is_among(labels, &text[start..colon]))?;
        Some(Field { start, figure: *figure, value })
    })
}

fn read_figure(figure: Figure, value: &str, sheet: &mut Sheet) {
    let first = leading_number(value);
    let second = value.split_once(['(', '/']).map(|(_, second)| second);
    match figure {
        Shown(which) => sheet.set(figure, attribute(which, value)),
        // Without its bracket, the end of the field has been covered.
        Hp | Pw if second.is_none() || (value.contains('(') && !value.contains(')')) => {
            sheet.set(figure, second.and(first));
        }
        Hp | Pw => {
            sheet.set(figure, first);
            sheet.set(if figure == Hp { MaxHp } else { MaxPw }, second.and_then(leading_number));
        }
        Level => {
            sheet.set(Level, first);
            sheet.set(Points, second.and_then(leading_number));
        }
        Points => {
            sheet.set(Points, first);
            sheet.set(Level, second.and_then(leading_number));
        }
        _ => sheet.set(figure, first),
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

fn read_word(word: &str, sheet: &mut Sheet) {
    sheet.alignment = Alignment::from_word(word).or(sheet.alignment);
    let load = Encumbrance::all().zip(LOADS).find(|(_, words)| is_among(words, word));
    sheet.encumbrance = load.map(|(load, _)| load).or(sheet.encumbrance);
    states::read_word(word, sheet);
    if versions::is_number(word) {
        sheet.version.get_or_insert_with(|| word.into());
    }
}

/// The third status line can lack fields, as can a row of the upright status window.
fn read_bare_row(text: &str, sheet: &mut Sheet) {
    if text == "Gehennom" {
        sheet.gehennom = Some(true);
    }
    if sheet.figures.is_empty() {
        return;
    }
    let words: Vec<&str> = text.split(' ').collect();
    // 5.0.0 can add words for the weapon, the armor and the ground.
    let has_capitals = words.iter().all(|word| !word.starts_with(char::is_lowercase) || *word == "of");
    let is_place = |length: &usize| has_capitals && read_place(&words[..*length].join(" "), sheet);
    let place = (1..=words.len().min(LONGEST_PLACE_IN_WORDS)).rev().find(is_place);
    if place.is_some() || words.iter().copied().all(is_status) {
        words[place.unwrap_or(0)..].iter().for_each(|word| read_word(word, sheet));
    }
}

/// Whether the text is a level's name.
pub(super) fn read_place(name: &str, sheet: &mut Sheet) -> bool {
    let in_quest =
        name.strip_prefix("Home ").and_then(|level| ABOVE_THE_QUEST.checked_add(level.parse().ok()?));
    let depth = in_quest.or(PLACES.iter().find(|(names, _)| is_among(names, name)).map(|(_, depth)| *depth));
    if let Some(usual_depth) = depth {
        // Of the named levels, only the quest's lower ones can be left by teleporting or digging.
        sheet.no_teleport = in_quest.is_none() || name == "Home 1";
        sheet.hard_floor = sheet.no_teleport;
        sheet.place = Some(Place { name: name.into(), usual_depth });
    }
    depth.is_some()
}
