//! The hero's pack in a link. A change of gear moves items in and out of it, and loses none.

use farlook_engine::{
    Version,
    scenario::{Action, Item},
};

use super::{hero, list, plan};
use crate::Address;

pub const KEY: &str = "inventory";
const GEAR_KEYS: [&str; 6] = ["weapon", "offhand", "worn", "quiver", plan::ACTION, plan::ITEM];

/// An item, and the link's words for it.
type Entry = (Item, String);

/// All that a link's hero has, less what cannot be read.
struct Belongings {
    in_use: Vec<Entry>,
    /// Each with its place in the link's list.
    pack: Vec<(usize, Entry)>,
    /// What only the quiver or the action names.
    implied: Vec<Entry>,
}

impl Belongings {
    fn of(link: &Address, version: Version) -> Self {
        let read = |text: String| {
            let (armory, _) = version.outfitter()?;
            Some((Item::parse(&text, armory, version.bestiary()).ok()?, text))
        };
        let hero = hero::read(link, version);
        let in_use = hero.weapon.into_iter().chain(hero.offhand).chain(hero.worn).filter_map(read).collect();
        let pack =
            hero.inventory.into_iter().enumerate().filter_map(|(place, text)| Some((place, read(text)?)));
        let mut all = Self { in_use, pack: pack.collect(), implied: Vec::new() };
        let uses_item =
            !matches!(plan::action(link), Action::Melee | Action::Kick | Action::Cast | Action::Wait);
        let used = hero.action.and_then(|action| action.item).filter(|_| uses_item);
        for entry in hero.quiver.into_iter().chain(used).filter_map(read) {
            if all.entries().all(|(item, _)| *item != entry.0) {
                all.implied.push(entry);
            }
        }
        all
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.in_use.iter().chain(self.pack.iter().map(|(_, entry)| entry)).chain(&self.implied)
    }

    fn without(&self, other: &Self) -> Vec<Entry> {
        let mut left: Vec<_> = self.entries().cloned().collect();
        other.entries().for_each(|(item, _)| _ = take(&mut left, |(own, _)| own == item));
        left
    }
}

fn take<T>(list: &mut Vec<T>, suits: impl Fn(&T) -> bool) -> Option<T> {
    list.iter().position(suits).map(|place| list.remove(place))
}

/// Settles the pack after `link`'s gear has been changed from that of `before`. What has come into use leaves the pack, and
/// what it displaced goes in. A new item that displaces one of its own type is that item corrected, as a sword's +1 to +2.
pub fn put_away(before: &Address, link: &mut Address, version: Version) {
    if GEAR_KEYS.iter().all(|key| before.get(key) == link.get(key)) {
        return;
    }
    let (old, mut new) = (Belongings::of(before, version), Belongings::of(link, version));
    let (mut displaced, mut vacated) = (old.without(&new), Vec::new());
    for (item, _) in new.without(&old) {
        let is_in_use = new.in_use.iter().any(|(used, _)| *used == item);
        match take(&mut new.pack, |(_, (packed, _))| is_in_use && *packed == item) {
            Some((place, _)) => vacated.push(place),
            None => _ = take(&mut displaced, |(old, _)| old.kind == item.kind),
        }
    }
    if displaced.is_empty() && vacated.is_empty() {
        return;
    }
    // The rest keep their places, and so the letters by which recorded commands name them.
    let mut displaced = displaced.into_iter().map(|(_, text)| text);
    let listed = list::read(link, KEY).unwrap_or_default().into_iter().enumerate();
    let mut pack: Vec<_> = listed
        .filter_map(|(place, text)| if vacated.contains(&place) { displaced.next() } else { Some(text) })
        .collect();
    pack.extend(displaced);
    if pack.is_empty() { link.set(KEY, None) } else { list::write(link, KEY, &pack) }
}

/// Lists what only the quiver or the action names, so that it stays under another plan.
pub fn list_implied(link: &mut Address, version: Version) {
    let implied = Belongings::of(link, version).implied.into_iter().map(|(_, text)| text);
    if implied.len() > 0 {
        let pack: Vec<_> = list::read(link, KEY).into_iter().flatten().chain(implied).collect();
        list::write(link, KEY, &pack);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(query: &str) -> Address {
        Address::parse(&format!("#/arena?game=3.6.7&{query}"))
    }

    /// The pack after `change` has been written over `start`.
    fn pack_after(start: &str, change: &str) -> String {
        let (before, change) = (link(start), link(change));
        let mut after = before.clone();
        change.keys().for_each(|key| after.set(key, change.get(key).map(str::to_owned)));
        put_away(&before, &mut after, Version::V367);
        list::read(&after, KEY).unwrap_or_default().join(",")
    }

    #[test]
    fn what_is_displaced_goes_into_the_pack() {
        let cases = [
            ("", "weapon=axe", "+1 long sword"),
            ("weapon=axe", "weapon=none", "axe"),
            ("weapon=axe&worn=none&offhand=knife", "weapon=knife&offhand=none", "axe"),
            (
                "worn=small+shield,helmet&inventory=apple,knife",
                "worn=helmet&offhand=knife",
                "apple,small shield",
            ),
            ("worn=ring+mail&inventory=plate+mail,apple", "worn=%2B0+plate+mail", "ring mail,apple"),
            ("quiver=9+dart", "quiver=20+arrow", "9 dart"),
            ("action=zap&action.item=wand+of+fire+(0:3)", "action=melee", "wand of fire (0:3)"),
        ];
        for (start, change, pack) in cases {
            assert_eq!(pack_after(start, change), pack, "{start} {change}");
        }
    }

    #[test]
    fn nothing_is_doubled() {
        let cases = [
            ("weapon=axe", "weapon=%2B3+axe", ""),
            ("quiver=9+dart", "quiver=5+dart", ""),
            ("quiver=9+dart&inventory=9+dart", "quiver=none", "9 dart"),
            ("worn=none&inventory=helmet", "worn=helmet", ""),
            ("weapon=axe&inventory=%2B3+axe", "weapon=%2B3+axe", "axe"),
            ("weapon=axe&worn=small+shield", "weapon=two-handed+sword", "axe"),
        ];
        for (start, change, pack) in cases {
            assert_eq!(pack_after(start, change), pack, "{start} {change}");
        }
    }

    #[test]
    fn listing_what_is_implied_changes_neither_the_hero_nor_a_letter() {
        let mut link =
            link("weapon=two-handed+sword&inventory=apple&quiver=9+dart&action=zap&action.item=wand+of+fire");
        let read = |link: &Address| super::super::scenario(link, Version::V367).unwrap();
        let before = read(&link);
        list_implied(&mut link, Version::V367);
        assert_eq!(link.get(KEY), Some("apple,9 dart,wand of fire"));
        assert_eq!(read(&link).hero.character.gear, before.hero.character.gear);
    }
}
