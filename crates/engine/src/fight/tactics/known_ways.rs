//! The steps that have already been worked out. The trials of a fight keep coming to the same positions, and a search
//! of the map costs many times what the rest of a turn does.

use std::cell::RefCell;

use crate::{
    fight::{Command, Fight, Sighting},
    map::{Fingerprint, Pos, Terrain},
    scenario::{Condition, Encumbrance},
    tables::Property,
};

/// A newer step takes the slot of an older one.
const SLOTS: usize = 1 << 13;

type Slot = Option<(Fingerprint, Option<Command>)>;

thread_local! {
    /// It only saves time: a step is the same whether or not it is found here.
    static STEPS: RefCell<Vec<Slot>> = RefCell::new(vec![None; SLOTS]);
}

/// Why the hero is walking. A way of giving ground comes with all else that it depends on.
pub(super) enum Errand {
    Reach(Pos),
    GiveGround(Fingerprint),
}

/// One bit for each.
pub(super) fn bits<const COUNT: usize>(facts: [bool; COUNT]) -> u32 {
    facts.into_iter().fold(0, |bits, fact| bits << 1 | u32::from(fact))
}

impl Fight {
    /// What `work_out` gives, which may depend only on the errand and on what `outlook` covers.
    pub(super) fn recall(&self, errand: Errand, work_out: &dyn Fn() -> Option<Command>) -> Option<Command> {
        // Whether a boulder will give way also depends on the hero's load, and on who is really behind it.
        if self.ground.has_boulder_beside(self.hero.body.at()) {
            return work_out();
        }
        let key = match errand {
            Errand::Reach(goal) => self.outlook().at(goal, 0),
            Errand::GiveGround(pursuers) => self.outlook().and(pursuers.0),
        };
        let slot = key.0 as usize % SLOTS;
        if let Some((_, step)) = STEPS.with_borrow(|steps| steps[slot]).filter(|(known, _)| *known == key) {
            debug_assert_eq!(step, work_out(), "a step depends on something that the outlook leaves out");
            return step;
        }
        let step = work_out();
        STEPS.with_borrow_mut(|steps| steps[slot] = Some((key, step)));
        step
    }

    /// The ground, what the hero can cross, and who and what is known to be in the way.
    fn outlook(&self) -> Fingerprint {
        let abilities = bits([
            self.surroundings.as_played,
            self.hero.encumbrance() < Encumbrance::Overloaded,
            self.hero.has(Property::Levitation),
            self.hero.body.is(Condition::Levitating),
            self.stays_above_water(),
            self.is_airborne(),
            self.hero_can_squeeze(),
            self.can_kick(),
            self.check_handling_doors().is_ok(),
        ]);
        let form = self.hero.shape().id as u32;
        let mut outlook = self.ground.fingerprint().at(self.hero.body.at(), form << 16 | abilities);
        for lying in &self.floor_items {
            let is_hazard = lying.item.petrifies() && self.is_hazard(lying.at);
            if is_hazard || self.ground.terrain(lying.at) == Terrain::Door {
                outlook = outlook.at(lying.at, is_hazard.into());
            }
        }
        for monster in self.monsters.iter().filter(|it| it.body.is_alive()) {
            let is_pet_in_view = monster.is_tame() && monster.sighting == Sighting::Seen;
            let facts = bits([true, monster.is_hostile(), is_pet_in_view, monster.sighting.is_current()]);
            if let Some(at) = monster.seems_at() {
                outlook = outlook.at(at, facts);
            }
            outlook = monster.tail.squares().fold(outlook, |all, at| all.at(at, facts << 4));
        }
        outlook
    }
}
