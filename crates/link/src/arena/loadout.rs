//! The loadouts that a link compares. Each is the gear, plan and ground of a link, kept in one parameter.

use farlook_engine::{
    scenario::{Item, Tactic},
    tables::WeaponKind,
    words::Word,
};
use farlook_text::names::capital;

use super::{COMMANDS, ground, hero, list, pack, plan, scenario};
use crate::Address;

pub const KEYS: [&str; 6] = ["loadout1", "loadout2", "loadout3", "loadout4", "loadout5", "loadout6"];

/// The rest, such as hit points, skills and the pack, is shared with the link.
const PARTS: [&str; 18] = [
    "weapon",
    "offhand",
    "worn",
    "quiver",
    "intrinsics",
    hero::PROTECTION.key,
    "form",
    plan::ACTION,
    plan::ITEM,
    plan::SPELL,
    plan::THEN_MELEE,
    plan::TACTIC,
    plan::WHEN_HURT,
    plan::WHEN_STONING,
    plan::WHEN_SLIMING,
    plan::WHEN_AILING,
    ground::LAYOUT,
    hero::STANDING_ON,
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loadout(Address);

impl Loadout {
    pub fn of(link: &Address) -> Self {
        let mut parts = Address::default();
        PARTS.into_iter().for_each(|key| parts.set(key, link.get(key).map(str::to_owned)));
        Self(parts)
    }

    pub fn listed(link: &Address) -> Vec<Self> {
        KEYS.into_iter()
            .filter_map(|key| Some(Self::of(&Address::parse(&format!("?{}", link.get(key)?)))))
            .collect()
    }

    /// Keeps as many as there is room for.
    pub fn list(link: &mut Address, loadouts: &[Self]) {
        for (index, key) in KEYS.into_iter().enumerate() {
            let text = |Self(parts): &Self| parts.to_string().trim_start_matches(['#', '/', '?']).to_owned();
            link.set(key, loadouts.get(index).map(text));
        }
    }

    /// What it does not use goes into the pack. The fight starts over.
    pub fn apply(&self, link: &mut Address) {
        let before = link.clone();
        PARTS.into_iter().for_each(|key| link.set(key, self.0.get(key).map(str::to_owned)));
        link.set(COMMANDS, None);
        pack::put_away(&before, link, before.version());
    }

    /// The one in hand, and then those in the pack that are made for melee.
    pub fn for_each_weapon(link: &Address) -> Vec<Self> {
        let Ok(scenario) = scenario(link, link.version()) else { return Vec::new() };
        let gear = &scenario.hero.character.gear;
        let wielding = |weapon: &Item| {
            let mut parts = Self::of(link).0;
            [plan::ACTION, plan::ITEM, plan::SPELL, plan::THEN_MELEE, "offhand"]
                .into_iter()
                .for_each(|key| parts.set(key, None));
            list::write(&mut parts, "weapon", &[weapon.to_string()]);
            Self(parts)
        };
        let spare = gear
            .offhand
            .iter()
            .chain(&gear.carried)
            .filter(|it| it.is_a(WeaponKind::Melee) || it.petrifies());
        let mut loadouts = Vec::new();
        for loadout in gear.weapon.iter().chain(spare).map(wielding) {
            if !loadouts.contains(&loadout) {
                loadouts.push(loadout);
            }
        }
        loadouts
    }

    /// Each part in words, as it stands in `link`.
    fn features(&self, link: &Address) -> Vec<String> {
        let mut link = link.clone();
        PARTS.into_iter().for_each(|key| link.set(key, self.0.get(key).map(str::to_owned)));
        let mut hero = hero::read(&link, link.version());
        if let Some(shield) = hero.stowed_shield(link.version()) {
            hero.worn[shield] = "shield in the pack".into();
        }
        let spaced = |word: &str| word.replace('_', " ");
        let action = hero.action.iter().map(|it| {
            let then = it.melee_when_adjacent.map(|_| "until close".to_owned());
            [Some(it.kind.clone()), it.item.clone(), it.spell.clone(), then]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" ")
        });
        let framed = |key, before: &str, after: &str| {
            self.0.get(key).map(|it| format!("{before}{}{after}", spaced(it)))
        };
        [hero.weapon.unwrap_or("bare hands".into())]
            .into_iter()
            .chain(hero.offhand.map(|it| format!("with {it}")))
            .chain(hero.worn)
            .chain(hero.quiver.map(|it| format!("{it} quivered")))
            .chain(hero.intrinsics.iter().map(|it| spaced(it)))
            .chain(
                [framed(hero::PROTECTION.key, "", " extra AC"), framed("form", "as ", "")]
                    .into_iter()
                    .flatten(),
            )
            .chain(action)
            .chain([spaced(hero.tactic.as_deref().unwrap_or(Tactic::Chase.word()))])
            .chain(
                [
                    framed(plan::WHEN_HURT, "", " when hurt"),
                    framed(plan::WHEN_STONING, "", " when stoning"),
                    framed(plan::WHEN_SLIMING, "", " when sliming"),
                    framed(plan::WHEN_AILING, "", " when ailing"),
                    framed(ground::LAYOUT, "", ""),
                    framed(hero::STANDING_ON, "on ", ""),
                ]
                .into_iter()
                .flatten(),
            )
            .collect()
    }

    /// What it has that not all of the `rivals` have. If that is nothing, what it lacks.
    pub fn label(&self, link: &Address, rivals: &[Self]) -> String {
        let (own, all): (_, Vec<_>) =
            (self.features(link), rivals.iter().map(|it| it.features(link)).collect());
        let special: Vec<_> =
            own.iter().filter(|it| !all.iter().all(|other| other.contains(it))).cloned().collect();
        let lacking = all.iter().flatten().find(|it| !own.contains(it)).map(|it| format!("without {it}"));
        if special.is_empty() { capital(lacking.as_ref().unwrap_or(&own[0])) } else { special.join(", ") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(query: &str) -> Address {
        Address::parse(&format!("#/arena?game=3.6.7&{query}"))
    }

    #[test]
    fn loadouts_survive_a_link_and_are_named_by_their_differences() {
        let loadouts =
            ["", "weapon=+2+axe&ground=corridor", "when_hurt=engrave"].map(|query| Loadout::of(&link(query)));
        let mut listed = link("hp=9");
        Loadout::list(&mut listed, &loadouts);
        assert_eq!(Loadout::listed(&Address::parse(&listed.to_string())), loadouts);
        let labels = loadouts.each_ref().map(|it| it.label(&listed, &loadouts));
        assert_eq!(labels, ["+1 long sword", "+2 axe, corridor", "+1 long sword, engrave when hurt"]);
    }

    #[test]
    fn no_series_of_rows_loses_or_doubles_an_item() {
        let belongings = |link: &Address| {
            let gear = scenario(link, link.version()).unwrap().hero.character.gear;
            let mut items: Vec<_> = gear.items().map(Item::to_string).collect();
            items.sort();
            items
        };
        let start = link(
            "weapon=+2+long+sword&offhand=silver+saber&worn=ring+mail&inventory=small+shield,battle-axe&quiver=9+dart",
        );
        let mut rows = Loadout::for_each_weapon(&start);
        rows.extend([&start, &link("weapon=none&worn=small+shield")].map(Loadout::of));
        assert_eq!(rows.len(), 5);
        for (first, second) in rows.iter().flat_map(|first| rows.iter().map(move |second| (first, second))) {
            let mut link = start.clone();
            for row in [first, second] {
                row.apply(&mut link);
                assert_eq!((belongings(&link), &Loadout::of(&link)), (belongings(&start), row));
            }
        }
    }

    #[test]
    fn each_weapon_changes_places_with_the_one_in_hand() {
        let start =
            link("weapon=knife&worn=small+shield,ring+mail&inventory=bow,two-handed+sword,apple,knife");
        let loadouts = Loadout::for_each_weapon(&start);
        assert_eq!(loadouts.len(), 2);
        let mut armed = start.clone();
        loadouts[1].apply(&mut armed);
        assert_eq!(
            armed,
            link("weapon=+0+two-handed+sword&worn=small+shield,ring+mail&inventory=bow,knife,apple,knife")
        );
        assert_eq!(loadouts[1].label(&start, &loadouts), "+0 two-handed sword, shield in the pack");
    }
}
