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

/// Some levels bar a way out, and the status line gives only the depth.
struct Bar {
    /// The parameter that settles it.
    key: &'static str,
    /// Where a player may well not know, so that the suggestion begins with `condition`.
    doubtful: RangeInclusive<u8>,
    condition: &'static str,
    /// The places that a player cannot mistake, by their depths.
    landmarks: &'static [(RangeInclusive<u8>, &'static str)],
}

const SOKOBAN: (RangeInclusive<u8>, &str) = (2..=9, "in Sokoban");

const NO_DIGGING: Bar = Bar {
    key: HARD_FLOOR,
    doubtful: 25..=29,
    condition: "If this is not the Castle",
    landmarks: &[
        SOKOBAN,
        (10..=13, "at the bottom of the Mines"),
        (30..=53, "in the towers, and at the bottom of Gehennom"),
    ],
};

/// From Medusa's island down, about one level in three bars it.
const NO_TELEPORTING: Bar = Bar {
    key: NO_TELEPORT,
    doubtful: 21..=u8::MAX,
    condition: "If you can teleport on this level",
    landmarks: &[SOKOBAN],
};

pub(super) fn list(changes: &mut Changes) {
    changes.stairs();
    changes.digging();
    let teleports = |id| matches!(id, ItemId::WandOfTeleportation | ItemId::ScrollOfTeleportation);
    if changes.position.pack().items().any(|it| teleports(it.kind.id))
        && let Some(change) = changes.leaving_later(Remedy::Teleport)
    {
        changes.unless(&NO_TELEPORTING, "teleport", "fight, and teleport at half HP", change);
    }
}

impl Changes<'_> {
    /// None at half health or less, where it would be leaving now.
    fn leaving_later(&self, remedy: Remedy) -> Option<Change> {
        let body = self.position.body(Who::Hero);
        (body.hp * 2 > body.max_hp && self.scenario.hero.plan.when_hurt != Some(remedy))
            .then(|| self.change().set(WHEN_HURT, remedy.word()))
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
        let dig = |changes: &mut Self, deed: &str, command| {
            let change = changes.change().first(command);
            match is_engulfed {
                true => changes.now("digging", capital(&format!("{deed} to break out")), change),
                false => changes.unless(&NO_DIGGING, "digging", &format!("{deed} down"), change),
            }
        };
        let wand = self.items_to(Verb::Zap).into_iter().find(|(_, it)| it.kind.id == ItemId::WandOfDigging);
        if let Some((letter, wand)) = wand {
            dig(self, &format!("zap {}", your(wand)), Command::ZapDown(letter));
            if let Some(change) = self.leaving_later(Remedy::Dig) {
                self.unless(&NO_DIGGING, "digging", "fight, and dig down at half HP", change);
            }
        }
        let spell = self.position.spells().find(|it| it.book.id == ItemId::SpellbookOfDig);
        if let Some(spell) = spell {
            dig(self, "cast dig", Command::CastDown(spell.letter));
        }
    }

    /// For a wand, spell or scroll that the hero turns on themself.
    pub(super) fn on_oneself(&mut self, source: ItemId, subject: &str, deed: &str, change: Change) {
        match source {
            ItemId::WandOfTeleportation | ItemId::ScrollOfTeleportation | ItemId::SpellbookOfTeleportAway => {
                self.unless(&NO_TELEPORTING, subject, deed, change)
            }
            _ => self.now(subject, capital(deed), change),
        }
    }

    /// Suggests a way out, and promises no more than is known of the level.
    fn unless(&mut self, bar: &Bar, subject: &str, deed: &str, change: Change) {
        let may_be = |depths: &RangeInclusive<u8>| {
            depths.contains(&self.scenario.depth) && self.link.get(bar.key).is_none()
        };
        let change = match bar.landmarks.iter().find(|(depths, _)| may_be(depths)) {
            Some((_, place)) => change.provided(format!("It fails {place}.")),
            None => change,
        };
        match may_be(&bar.doubtful) {
            true => self.add(When::IfThere, subject, format!("{}, {deed}", bar.condition), change),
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
