//! The AC after an inventory that came without a status line.
//!
//! The last status line may be older than the change of armor, or it may show it already. Unexplained AC seldom
//! changes, so the reading that keeps it nearest to what it was is taken.

use farlook_engine::scenario::Item;
use farlook_import::Held;
use farlook_import::ItemPlace;

use super::{belongings::Belonging, new_inventory::Inventory};

/// The most that a cursed piece of armor is likely to be below +0.
const WORST_HIDDEN_ENCHANTMENT: i32 = 3;

/// Points of AC that no listed item gives.
#[derive(Clone, Copy, Debug)]
pub struct Unexplained {
    pub now: i32,
    /// As it was when all the gear was last seen, or none if it never was.
    pub with_gear: i32,
    /// Those that the player has typed, which no armor takes with it.
    pub typed: i32,
}

fn worn(belonging: &Belonging) -> Option<Item> {
    belonging.item.filter(|_| belonging.place == ItemPlace::Worn)
}

fn points(belongings: &[Belonging]) -> i32 {
    belongings.iter().filter_map(worn).map(|it| it.protection()).sum()
}

/// Whether it may give more or less AC than it is taken to.
fn hides_points(belonging: &Belonging) -> bool {
    let is_unsure = |held: &Held| !held.shows_enchantment || held.candidates.len() != 1;
    let may_protect = |held: &Held| {
        held.candidates.is_empty()
            || held.candidates.iter().any(|it| Item { enchantment: 1, ..*it }.protection() > 0)
    };
    belonging.place == ItemPlace::Worn
        && belonging.held().is_some_and(|held| is_unsure(held) && may_protect(held))
}

/// What the new inventory shows to have become of the armor.
struct ArmorChange {
    /// Points that armor gave all along, and is now known to give.
    learnt: i32,
    /// Points that have come with a change of armor.
    gained: i32,
    /// Whether a piece that may hide points has been put on, or taken off.
    unknown_put_on: bool,
    unknown_taken_off: bool,
}

impl ArmorChange {
    fn between(old: &[Belonging], new: &Inventory) -> Self {
        let pairs = new.belongings.iter().zip(&new.earlier).filter_map(|(now, at)| Some((&old[(*at)?], now)));
        let unknown_still_worn: Vec<_> =
            pairs.filter(|(was, now)| hides_points(was) && now.place == ItemPlace::Worn).collect();
        let learnt = unknown_still_worn.iter().map(|(was, now)| points_learnt(was.item, now.item)).sum();
        let still_unknown = unknown_still_worn.iter().filter(|(_, now)| hides_points(now)).count();
        let count_unknown =
            |belongings: &[Belonging]| belongings.iter().filter(|it| hides_points(it)).count();
        let (shown, unshown) = new.belongings.split_at(new.earlier.len());
        Self {
            learnt,
            gained: points(&new.belongings) - points(old) - learnt,
            unknown_put_on: count_unknown(shown) > still_unknown,
            unknown_taken_off: count_unknown(old) > unknown_still_worn.len() + count_unknown(unshown),
        }
    }
}

/// New rust is a change of AC, not something learnt.
fn points_learnt(was: Option<Item>, now: Option<Item>) -> i32 {
    match (was, now) {
        (Some(was), Some(now)) => {
            Item { rust: was.rust, corrosion: was.corrosion, ..now }.protection() - was.protection()
        }
        (None, Some(now)) => now.protection(),
        (_, None) => 0,
    }
}

impl Unexplained {
    pub fn after(self, old: &[Belonging], new: &Inventory) -> Self {
        let change = ArmorChange::between(old, new);
        // The hidden points may have gone with the armor.
        let remaining = |points: i32| if change.unknown_taken_off { points.min(self.typed) } else { points };
        let with_gear = remaining(self.with_gear - change.learnt);
        // The two readings: the last status line is older than the change of armor, or shows it already.
        let if_older = self.now - change.learnt;
        let if_current = if_older - change.gained;

        let has_status_since_gear = self.now != self.with_gear;
        let may_be_cursed =
            change.unknown_put_on && (0..=WORST_HIDDEN_ENCHANTMENT).contains(&(with_gear - if_current));
        let now = if has_status_since_gear && may_be_cursed {
            if_current
        } else if !has_status_since_gear && change.unknown_taken_off {
            with_gear
        } else {
            with_gear.clamp(if_older.min(if_current), if_older.max(if_current))
        };
        Self { now, with_gear, ..self }
    }
}
