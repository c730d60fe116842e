//! Getting away: by the stairs, through the floor, or by teleport.

use farlook_engine::{
    fight::{Verb, Who},
    scenario::{Command, Condition, Remedy, Tactic},
    tables::ItemId,
    words::Word,
};
use farlook_link::arena::plan::TACTIC;

use super::{
    When,
    changes::{Changes, your},
};

pub(super) fn list(changes: &mut Changes) {
    changes.stairs();
    changes.digging();
    let teleports = |id| matches!(id, ItemId::WandOfTeleportation | ItemId::ScrollOfTeleportation);
    if changes.position.pack().items().any(|it| teleports(it.kind.id)) && changes.is_above_half_health() {
        changes.when_hurt("teleport", "Fight, and teleport at half HP", Remedy::Teleport);
    }
}

impl Changes<'_> {
    fn is_above_half_health(&self) -> bool {
        let body = self.position.body(Who::Hero);
        body.hp * 2 > body.max_hp
    }

    fn stairs(&mut self) {
        let has_stairs = self.scenario.ground.stairs.is_some();
        if self.scenario.hero.plan.tactic != Tactic::RunForStairs && (has_stairs || self.is_at_start()) {
            let change = self.change().set(TACTIC, Tactic::RunForStairs.word());
            let (when, label) = match has_stairs {
                true => (When::Now, "Run for the stairs"),
                false => (When::IfThere, "If stairs are four steps behind you, run for them"),
            };
            self.add(when, "stairs", label.into(), change);
        }
    }

    fn digging(&mut self) {
        let is_engulfed = self.position.body(Who::Hero).is(Condition::Engulfed);
        let way = if is_engulfed { "to break out" } else { "down" };
        let wand = self.items_to(Verb::Zap).into_iter().find(|(_, it)| it.kind.id == ItemId::WandOfDigging);
        if let Some((letter, wand)) = wand {
            self.now(
                "digging",
                format!("Zap {} {way}", your(wand)),
                self.change().first(Command::ZapDown(letter)),
            );
            if self.is_above_half_health() {
                self.when_hurt("digging", "Fight, and dig down at half HP", Remedy::Dig);
            }
        }
        let spell = self.position.spells().find(|it| it.book.id == ItemId::SpellbookOfDig);
        if let Some(spell) = spell {
            self.now(
                "digging",
                format!("Cast dig {way}"),
                self.change().first(Command::CastDown(spell.letter)),
            );
        }
    }
}
