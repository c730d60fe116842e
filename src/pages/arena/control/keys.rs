//! The game's keys.

use farlook_engine::{
    fight::{Command, Verb},
    map::Direction,
};

use super::prompt::{Aimed, Input, NO_ITEM, Order, Prompt, WHOLE_PACK};

/// Each with its key, as the game writes it, and the name of its button.
pub const ORDERS: [(&str, &str, Order); 23] = [
    ("F", "Fight", Order::Aim(Aimed::Fight)),
    ("t", "Throw", Order::Choose(Verb::Throw)),
    ("f", "Fire", Order::Aim(Aimed::Fire)),
    ("z", "Zap", Order::Choose(Verb::Zap)),
    ("Z", "Cast", Order::Choose(Verb::Cast)),
    ("r", "Read", Order::Choose(Verb::Read)),
    ("q", "Quaff", Order::Choose(Verb::Quaff)),
    ("e", "Eat", Order::Choose(Verb::Eat)),
    ("#", "Pray", Order::Pray),
    ("a", "Apply", Order::Choose(Verb::Apply)),
    ("E", "Engrave", Order::Choose(Verb::Engrave)),
    ("^D", "Kick", Order::Aim(Aimed::Kick)),
    ("w", "Wield", Order::Choose(Verb::Wield)),
    ("P", "Put on", Order::Choose(Verb::PutOn)),
    ("T", "Take off", Order::Choose(Verb::TakeOff)),
    ("d", "Drop", Order::Choose(Verb::Drop)),
    ("X", "Two weapons", Order::Do(Command::TwoWeapons)),
    ("Q", "Quiver", Order::Choose(Verb::Quiver)),
    (",", "Pick up", Order::Do(Command::PickUp)),
    ("o", "Open", Order::Aim(Aimed::Open)),
    ("c", "Close", Order::Aim(Aimed::Close)),
    ("<", "Go up", Order::Do(Command::Climb)),
    (">", "Go down", Order::Do(Command::Descend)),
];

/// The vi key, the number pad's digit, and what that key is without Num Lock.
const DIRECTIONS: [(Direction, [&str; 3]); 8] = [
    (Direction::NorthWest, ["y", "7", "Home"]),
    (Direction::North, ["k", "8", "ArrowUp"]),
    (Direction::NorthEast, ["u", "9", "PageUp"]),
    (Direction::West, ["h", "4", "ArrowLeft"]),
    (Direction::East, ["l", "6", "ArrowRight"]),
    (Direction::SouthWest, ["b", "1", "End"]),
    (Direction::South, ["j", "2", "ArrowDown"]),
    (Direction::SouthEast, ["n", "3", "PageDown"]),
];

/// What `key` means at this prompt. None leaves it to the browser.
pub fn meaning(prompt: Prompt, key: &str) -> Option<Input> {
    let direction = DIRECTIONS.iter().find(|(_, keys)| keys.contains(&key)).map(|(it, _)| Input::Toward(*it));
    let here = [".", "s", "5", "Clear"].contains(&key).then_some(Input::Here);
    match (prompt, key) {
        (Prompt::Command, _) => {
            // The game has one key for armor and one for jewelry, and each does for both.
            let key = match key {
                "W" => "P",
                "R" => "T",
                _ => key,
            };
            let order = ORDERS.iter().find(|(own, ..)| *own == key).map(|(.., order)| Input::Order(*order));
            direction.or(here).or(order)
        }
        (_, "Escape") | (Prompt::ReallyAttack { .. } | Prompt::ReallyPray, "n") => Some(Input::Cancel),
        (Prompt::Direction(_), ">") => Some(Input::Down),
        (Prompt::ReallyAttack { .. } | Prompt::ReallyPray, _) => (key == "y").then_some(Input::Yes),
        (Prompt::Item { .. }, "?") => Some(Input::Letter(WHOLE_PACK)),
        (Prompt::Item { .. }, _) => {
            let is_letter = |it: &char| it.is_ascii_alphabetic() || ['$', NO_ITEM, WHOLE_PACK].contains(it);
            key.parse().ok().filter(is_letter).map(Input::Letter)
        }
        (Prompt::Square { .. }, "," | "Enter") => Some(Input::Here),
        (Prompt::Direction(_) | Prompt::Square { .. }, _) => direction.or(here),
    }
}
