//! Getting away: by the stairs, through the floor, or by teleport.

use std::ops::RangeInclusive;

use farlook_engine::{
    fight::{Verb, Who},
    scenario::{Attitude, Command, Condition, MonsterSetup, Remedy, Tactic},
    tables::{AttackKind, ItemId},
    words::Word,
};
use farlook_link::arena::{
    ground::{HARD_FLOOR, NO_TELEPORT},
    plan::{TACTIC, WHEN_HURT},
};
use farlook_text::names::capital;

use super::{
    When,
    changes::{Change, Changes, your},
};

const CASTLE_DEPTHS: RangeInclusive<u8> = 25..=29;
/// Where Medusa's island, the Castle or the Valley may be, none of which allows teleporting.
const WARDED_DEPTHS: RangeInclusive<u8> = 21..=30;

pub(super) fn list(changes: &mut Changes) {
    changes.stairs();
    changes.digging();
    let teleports = |id| matches!(id, ItemId::WandOfTeleportation | ItemId::ScrollOfTeleportation);
    if changes.position.pack().items().any(|it| teleports(it.kind.id))
        && changes.is_above_half_health()
        && changes.scenario.hero.plan.when_hurt != Some(Remedy::Teleport)
    {
        let change = changes.change().set(WHEN_HURT, Remedy::Teleport.word());
        changes.teleport("teleport", "fight, and teleport at half HP", change);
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
                false if self.can_walk_away() => (When::Now, "Leave it alone, and walk away"),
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
            self.dig(&format!("zap {} {way}", your(wand)), self.change().first(Command::ZapDown(letter)));
            if self.is_above_half_health() && self.scenario.hero.plan.when_hurt != Some(Remedy::Dig) {
                self.dig("fight, and dig down at half HP", self.change().set(WHEN_HURT, Remedy::Dig.word()));
            }
        }
        let spell = self.position.spells().find(|it| it.book.id == ItemId::SpellbookOfDig);
        if let Some(spell) = spell {
            self.dig(&format!("cast dig {way}"), self.change().first(Command::CastDown(spell.letter)));
        }
    }

    /// The Castle's floor cannot be dug, and no screen says that a level is the Castle.
    fn dig(&mut self, deed: &str, change: Change) {
        let is_engulfed = self.position.body(Who::Hero).is(Condition::Engulfed);
        match CASTLE_DEPTHS.contains(&self.scenario.depth)
            && self.link.get(HARD_FLOOR).is_none()
            && !is_engulfed
        {
            true => self.add(When::IfThere, "digging", format!("If this is not the Castle, {deed}"), change),
            false => self.now("digging", capital(deed), change),
        }
    }

    /// For a wand, spell or scroll that the hero turns on themself.
    pub(super) fn on_oneself(&mut self, source: ItemId, subject: &str, deed: &str, change: Change) {
        match source {
            ItemId::WandOfTeleportation | ItemId::ScrollOfTeleportation | ItemId::SpellbookOfTeleportAway => {
                self.teleport(subject, deed, change)
            }
            _ => self.now(subject, capital(deed), change),
        }
    }

    fn teleport(&mut self, subject: &str, deed: &str, change: Change) {
        match WARDED_DEPTHS.contains(&self.scenario.depth) && self.link.get(NO_TELEPORT).is_none() {
            true => {
                self.add(When::IfThere, subject, format!("If you can teleport on this level, {deed}"), change)
            }
            false => self.now(subject, capital(deed), change),
        }
    }

    /// Whether no foe would ever strike first. The board can show walking away only as a walk to the stairs.
    fn can_walk_away(&self) -> bool {
        let is_passive =
            |it: &MonsterSetup| it.species.attacks().all(|attack| attack.kind == AttackKind::Passive);
        self.scenario.monsters.iter().filter(|it| it.attitude == Attitude::Hostile).all(is_passive)
    }
}
