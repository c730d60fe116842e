//! What the hero might yet get: a wish, a resistance or a point of AC.

use farlook_engine::scenario::{Edit, Item, Stat, Wish};

use super::change::{Candidate, Caveat, Change, Wardrobe, places_for, wearing};
use crate::advice::PROPERTIES;

/// What players most often wish for, and a fight can show the worth of.
const WISHES: [&str; 16] = [
    "blessed +2 gray dragon scale mail",
    "blessed +2 silver dragon scale mail",
    "blessed +2 speed boots",
    "blessed +2 gauntlets of power",
    "blessed +2 cloak of magic resistance",
    "blessed +2 cloak of protection",
    "blessed +2 cloak of displacement",
    "blessed +2 shield of reflection",
    "blessed amulet of reflection",
    "blessed ring of free action",
    "blessed +2 Grayswandir",
    "blessed +2 Frost Brand",
    "blessed Eye of the Aethiopica",
    "blessed Orb of Fate",
    "blessed Master Key of Thievery",
    "blessed +2 Sceptre of Might",
];

impl Wardrobe<'_> {
    pub fn wishes(&self) -> Vec<Candidate> {
        let items =
            WISHES.into_iter().filter_map(|text| Wish::adapted(text, self.draft.version)).map(|it| it.item());
        items.filter(|it| self.may_wish_for(it)).flat_map(|it| self.granted(it)).collect()
    }

    /// A quest artifact evades other alignments, and the hero's own cannot be wished for.
    fn may_wish_for(&self, item: &Item) -> bool {
        let hero = self.character;
        let is_denied = item.artifact.is_some_and(|it| {
            it.is_quest_artifact
                && (it.alignment != Some(hero.alignment) || it.id == hero.table().quest_artifact)
        });
        !is_denied && self.fits(item) && !hero.gear.items().any(|own| own.name() == item.name())
    }

    /// One for each place that it could take. Armor that it displaces is left behind, with its weight.
    fn granted(&self, item: Item) -> Vec<Candidate> {
        let own = &self.character.gear;
        let worn_for = |old: Option<Item>| {
            let mut gear = wearing(own, item, old);
            gear.carried.retain(|it| Some(*it) != old);
            gear
        };
        let gears = match () {
            _ if item.as_weapon().is_some() => vec![self.holding(self.hands_with(Some(item)))],
            _ if item.artifact.is_none() => places_for(own, &item).into_iter().map(worn_for).collect(),
            _ if item.places_to_wear() > 0 && own.rivals(&item).next().is_none() => vec![worn_for(None)],
            _ => {
                let mut gear = own.clone();
                gear.carried.insert(0, item);
                let worn = (item.places_to_wear() > 0).then(|| worn_for(own.rivals(&item).next().copied()));
                [gear].into_iter().chain(worn).collect()
            }
        };
        let candidate = |gear| {
            let mut candidate = self.with_gear(Change::WishFor(item), gear);
            candidate.caveats.extend(item.artifact.map(|_| Caveat::Artifact));
            candidate
        };
        gears.into_iter().map(candidate).collect()
    }

    pub fn defenses(&self) -> Vec<Candidate> {
        let gain = |change, edit| Candidate { change, hero: self.draft.edited([edit]), caveats: Vec::new() };
        let protection = self.character.protection.saturating_add(1).into();
        let lacking = PROPERTIES.into_iter().filter(|it| !self.character.has(*it));
        (lacking.map(|it| gain(Change::Gain(it), Edit::AddIntrinsic(it))))
            .chain([gain(Change::PointOfAc, Edit::Stat(Stat::Protection, Some(protection)))])
            .collect()
    }
}
