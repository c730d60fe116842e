//! Where in the dungeon the hero is.

use super::{
    Figure, Findings,
    findings::{NamedLevel, leading_number},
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
fn leave(findings: &mut Findings) {
    findings.forget(&[Figure::Depth]);
    (findings.place, findings.gehennom, findings.no_teleport, findings.hard_floor) =
        (None, None, false, false);
}

pub(super) fn read_depth(depth: i32, findings: &mut Findings) {
    if findings.place.is_some() || findings.get(Figure::Depth).is_some_and(|old| old != depth) {
        leave(findings);
    }
    findings.set(Figure::Depth, Some(depth));
    findings.is_placed = true;
    findings.branch.take().inspect(|branch| enter(branch, findings));
}

/// Whether the text is a branch's name.
pub(super) fn read_branch(text: &str, findings: &mut Findings) -> bool {
    BRANCHES.into_iter().find(|branch| *branch == text).map(|branch| findings.branch = Some(branch)).is_some()
}

fn enter(branch: &str, findings: &mut Findings) {
    findings.gehennom = Some(branch.ends_with("Gehennom"));
    findings.no_teleport = branch.ends_with("Sokoban") || branch.ends_with("Vlad's Tower");
    findings.hard_floor = findings.no_teleport;
}

/// The two halves of "in the Gnomish Mines, on level 7".
pub(super) fn read_level(branch: &str, level: &str, findings: &mut Findings) {
    match leading_number(level) {
        Some(level) if branch.ends_with("Quest") => drop(read_name(&format!("Home {level}"), findings)),
        Some(depth) => {
            read_depth(depth, findings);
            enter(branch, findings);
        }
        None => enter(branch, findings),
    }
}

/// Whether the text is a level's name.
pub(super) fn read_name(name: &str, findings: &mut Findings) -> bool {
    let in_quest =
        name.strip_prefix("Home ").and_then(|level| ABOVE_THE_QUEST.checked_add(level.parse().ok()?));
    let depth = in_quest.or(PLACES.iter().find(|(names, _)| is_among(names, name)).map(|(_, depth)| *depth));
    if let Some(usual_depth) = depth {
        leave(findings);
        (findings.gehennom, findings.is_placed) = (Some(false), true);
        // Of the named levels, only the quest's lower ones can be left by teleporting or digging.
        findings.no_teleport = in_quest.is_none() || name == "Home 1";
        findings.hard_floor = findings.no_teleport;
        findings.place = Some(NamedLevel { name: name.into(), usual_depth });
    }
    depth.is_some()
}
