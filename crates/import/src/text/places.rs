//! Where in the dungeon the hero is.

use super::{
    Figure, Sheet,
    sheet::{Place, leading_number},
};
use crate::is_among;

/// Monsters on the planes are made as if at the bottom of the dungeon.
const PLACES: [(&str, u8); 4] = [
    ("Astral Plane|Astral|End Game", 50),
    ("Plane of Earth|Plane of Air|Plane of Fire|Plane of Water", 50),
    ("Earth|Air|Fire|Water", 50),
    ("Fort Ludios|Fort Knox", 20),
];
/// The quest's portal is 11 to 16 levels down.
const ABOVE_THE_QUEST: u8 = 13;
/// As an upright status window has them.
const BRANCHES: [&str; 6] =
    ["The Dungeons of Doom", "The Gnomish Mines", "Sokoban", "Gehennom", "Vlad's Tower", "The Quest"];

/// What was known of another level goes.
fn leave(sheet: &mut Sheet) {
    sheet.forget(&[Figure::Depth]);
    (sheet.place, sheet.gehennom, sheet.no_teleport, sheet.hard_floor) = (None, None, false, false);
}

pub(super) fn read_depth(depth: i32, sheet: &mut Sheet) {
    if sheet.place.is_some() || sheet.get(Figure::Depth).is_some_and(|old| old != depth) {
        leave(sheet);
    }
    sheet.set(Figure::Depth, Some(depth));
    sheet.is_placed = true;
    sheet.branch.take().inspect(|branch| enter(branch, sheet));
}

/// Whether the text is a branch's name.
pub(super) fn read_branch(text: &str, sheet: &mut Sheet) -> bool {
    BRANCHES.into_iter().find(|branch| *branch == text).map(|branch| sheet.branch = Some(branch)).is_some()
}

fn enter(branch: &str, sheet: &mut Sheet) {
    sheet.gehennom = Some(branch.ends_with("Gehennom"));
    sheet.no_teleport = branch.ends_with("Sokoban") || branch.ends_with("Vlad's Tower");
    sheet.hard_floor = sheet.no_teleport;
}

/// The two halves of "in the Gnomish Mines, on level 7".
pub(super) fn read_level(branch: &str, level: &str, sheet: &mut Sheet) {
    match leading_number(level) {
        Some(level) if branch.ends_with("Quest") => drop(read_name(&format!("Home {level}"), sheet)),
        Some(depth) => {
            read_depth(depth, sheet);
            enter(branch, sheet);
        }
        None => enter(branch, sheet),
    }
}

/// Whether the text is a level's name.
pub(super) fn read_name(name: &str, sheet: &mut Sheet) -> bool {
    let in_quest =
        name.strip_prefix("Home ").and_then(|level| ABOVE_THE_QUEST.checked_add(level.parse().ok()?));
    let depth = in_quest.or(PLACES.iter().find(|(names, _)| is_among(names, name)).map(|(_, depth)| *depth));
    if let Some(usual_depth) = depth {
        leave(sheet);
        (sheet.gehennom, sheet.is_placed) = (Some(false), true);
        // Of the named levels, only the quest's lower ones can be left by teleporting or digging.
        sheet.no_teleport = in_quest.is_none() || name == "Home 1";
        sheet.hard_floor = sheet.no_teleport;
        sheet.place = Some(Place { name: name.into(), usual_depth });
    }
    depth.is_some()
}
