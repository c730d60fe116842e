//! The AC after an inventory that came without a status line.
//!
//! The last status line may be older than the change of armor, or it may show it already. Unexplained AC seldom
//! changes, so the reading that keeps it nearest to what it was is taken.

use farlook_engine::scenario::Item;
use farlook_import::Held;

use super::{belongings::Belonging, new_inventory::Inventory};

/// The most that a cursed piece of armor is likely to be below +0.
const WORST_HIDDEN_ENCHANTMENT: i32 = 3;

/// Points of AC that no listed item gives.
#[derive(Clone, Copy, Debug)]
pub struct Unexplained {
    pub now: i32,
    /// As it was when all the gear was last seen, or none if it never was.
    pub with_gear: i32,
}

fn worn(belonging: &Belonging) -> Option<Item> {
    belonging.item.filter(|_| belonging.place == "worn")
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
    belonging.place == "worn" && belonging.held().is_some_and(|held| is_unsure(held) && may_protect(held))
}

impl Unexplained {
    pub fn after(self, old: &[Belonging], new: &Inventory) -> Self {
        let still_worn = new.belongings.iter().zip(&new.earlier).filter_map(|(now, at)| {
            Some((now, (*at)?)).filter(|(now, at)| now.place == "worn" && old[*at].place == "worn")
        });
        let still_worn: Vec<_> = still_worn.collect();
        // Learning what an item is changes no AC.
        let learnt = |(now, at): &(&Belonging, usize)| {
            let Some(now) = now.item.filter(|_| hides_points(&old[*at])) else { return 0 };
            let before = old[*at].item;
            let as_it_was = before.map_or(now, |it| Item { rust: it.rust, corrosion: it.corrosion, ..now });
            as_it_was.protection() - before.map_or(0, |it| it.protection())
        };
        let learnt: i32 = still_worn.iter().map(learnt).sum();
        let gained = points(&new.belongings) - points(old) - learnt;
        let (if_older, with_gear) = (self.now - learnt, self.with_gear - learnt);
        let if_current = if_older - gained;

        let hiding = |belongings: &[Belonging]| belongings.iter().filter(|it| hides_points(it)).count();
        let stay_hidden =
            still_worn.iter().filter(|(now, at)| hides_points(now) && hides_points(&old[*at])).count();
        let revealed =
            still_worn.iter().filter(|(now, at)| !hides_points(now) && hides_points(&old[*at])).count();
        let unshown = hiding(&new.belongings[new.earlier.len()..]);
        let has_new_secret = hiding(&new.belongings) > stay_hidden + unshown;
        let has_shed_a_secret = hiding(old) > stay_hidden + revealed + unshown;

        let with_gear = if has_shed_a_secret { with_gear.min(0) } else { with_gear };
        let is_status_newer = self.now != self.with_gear;
        let now = if is_status_newer
            && has_new_secret
            && (0..=WORST_HIDDEN_ENCHANTMENT).contains(&(with_gear - if_current))
        {
            if_current
        } else if has_shed_a_secret && !is_status_newer {
            if_older.min(0)
        } else {
            with_gear.clamp(if_older.min(if_current), if_older.max(if_current))
        };
        Self { now, with_gear }
    }
}
