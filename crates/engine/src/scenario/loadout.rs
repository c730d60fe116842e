//! One way to meet a fight, to be compared with others.

use enumset::{EnumSet, enum_set};

use super::{Action, Assumed, Draft, HeroDraft, Item, Leftover};
use crate::{
    fault::{Field, HeroField, ScenarioField},
    map::Layout,
    tables::WeaponKind,
};

const ASSUMABLE: EnumSet<Assumed> = enum_set!(Assumed::Weapon | Assumed::Worn | Assumed::Layout);

/// A draft's gear, plan and ground. The rest, such as hit points, skills and the pack, is shared by all loadouts.
#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    /// Only its `FIELDS` are set, and of them only those that are not assumed.
    hero: HeroDraft,
    layout: Layout,
    assumed: EnumSet<Assumed>,
    leftovers: Vec<Leftover>,
}

impl Loadout {
    /// What a loadout holds.
    pub const FIELDS: [Field; 19] = {
        use {Field::Hero, HeroField::*};
        [
            Hero(Weapon),
            Hero(Offhand),
            Hero(Worn),
            Hero(Quiver),
            Hero(Intrinsics),
            Hero(Protection),
            Hero(Form),
            Hero(Action),
            Hero(ActionItem),
            Hero(ActionSpell),
            Hero(MeleeWhenAdjacent),
            Hero(Tactic),
            Hero(WhenHurt),
            Hero(WhenStoning),
            Hero(WhenSliming),
            Hero(WhenAiling),
            Hero(Plan),
            Field::Scenario(ScenarioField::Ground),
            Hero(StandingOn),
        ]
    };

    pub fn of(draft: &Draft) -> Self {
        let mut hero = HeroDraft::default();
        hero_fields()
            .filter(|it| !draft.is_assumed((*it).into()))
            .for_each(|it| hero.copy_field(it, &draft.hero));
        Self {
            hero,
            layout: if draft.assumed.contains(Assumed::Layout) { Layout::Room } else { draft.layout },
            assumed: draft.assumed & ASSUMABLE,
            leftovers: draft
                .leftovers
                .iter()
                .filter(|it| Self::FIELDS.contains(&it.field))
                .cloned()
                .collect(),
        }
    }

    /// The draft's own with the weapon in hand, and then with each other one that is made for melee.
    pub fn for_each_weapon(draft: &Draft) -> Vec<Self> {
        let Ok(scenario) = draft.check() else { return Vec::new() };
        let gear = &scenario.hero.character.gear;
        let wielding = |weapon: &Item| {
            let mut loadout = Self::of(draft);
            let HeroDraft { plan, .. } = &mut loadout.hero;
            (plan.action, plan.item, plan.spell, plan.melee_when_adjacent) =
                (Action::Melee, None, None, false);
            (loadout.hero.weapon, loadout.hero.offhand) = (Some((*weapon).into()), None);
            loadout.assumed -= Assumed::Weapon;
            loadout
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

    /// The draft with this loadout's fields, and nothing else changed. `Edit::Loadout` also settles the pack.
    pub fn over(&self, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        hero_fields().for_each(|field| draft.hero.copy_field(field, &self.hero));
        draft.layout = self.layout;
        draft.assumed = (draft.assumed - ASSUMABLE) | self.assumed;
        draft.leftovers.retain(|it| !Self::FIELDS.contains(&it.field));
        draft.leftovers.extend(self.leftovers.iter().cloned());
        draft.settle();
        draft
    }
}

fn hero_fields() -> impl Iterator<Item = HeroField> {
    Loadout::FIELDS
        .into_iter()
        .filter_map(|field| if let Field::Hero(field) = field { Some(field) } else { None })
}
