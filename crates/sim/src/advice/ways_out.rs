//! Getting away: on foot, by the stairs, through the floor, or by teleport.

use farlook_engine::{
    fight::{Verb, Who},
    map::Layout,
    scenario::{Attitude, Command, Condition, Edit, Item, MonsterSetup, Remedy, Tactic},
    tables::{AttackKind, ItemId},
};

use super::{
    bars::{Bar, NO_DIGGING, NO_TELEPORTING},
    changes::{Change, Changes},
    suggestion::{Deed, Premise, Proviso, SuggestionSubject, plain},
};

pub(super) fn list(changes: &mut Changes) {
    changes.stairs();
    changes.digging();
    let teleports = |id| matches!(id, ItemId::WandOfTeleportation | ItemId::ScrollOfTeleportation);
    if changes.position.pack().items().any(|it| teleports(it.kind.id))
        && let Some(change) = changes.leaving_later(Remedy::Teleport)
    {
        changes.add_own(Deed::TeleportWhenHurt, changes.unless(&NO_TELEPORTING, change));
    }
}

impl Changes<'_> {
    fn leaving_later(&self, remedy: Remedy) -> Option<Change> {
        (!self.is_hurt() && self.scenario.hero.plan.when_hurt != Some(remedy))
            .then(|| Change::of(Edit::WhenHurt(Some(remedy))))
    }

    fn stairs(&mut self) {
        let (ground, tactic) = (self.position.ground(), self.scenario.hero.plan.tactic);
        let (has_stairs, layout) = (ground.staircases().next().is_some(), ground.layout());
        // Of the standard layouts, only one has anything to get behind.
        if tactic != Tactic::WalkAway && matches!(layout, None | Some(Layout::Doorway)) {
            self.add_own(Deed::GetClear, Change::of(Edit::Tactic(Tactic::WalkAway)));
        }
        // A map has only the stairs that it shows.
        if tactic != Tactic::RunForStairs && (has_stairs || (layout.is_some() && self.is_at_start())) {
            let run = Change::of(Edit::Tactic(Tactic::RunForStairs));
            let (deed, change) = match has_stairs {
                true => (Deed::RunForStairs, run),
                false if self.can_walk_away() => (Deed::WalkAway, run),
                false => (Deed::RunForStairs, run.assuming(Premise::StairsAreNear)),
            };
            self.add(SuggestionSubject::Stairs, deed, change);
        }
    }

    fn digging(&mut self) {
        let wand = self.items_to(Verb::Zap).into_iter().find(|(_, it)| it.kind.id == ItemId::WandOfDigging);
        if let Some((letter, wand)) = wand {
            self.dig(Some(plain(wand)), Command::ZapDown(letter));
            if let Some(change) = self.leaving_later(Remedy::Dig) {
                self.add(SuggestionSubject::Digging, Deed::DigWhenHurt, self.unless(&NO_DIGGING, change));
            }
        }
        let spell = self.position.spells().find(|it| it.book.id == ItemId::SpellbookOfDig);
        if let Some(spell) = spell {
            self.dig(None, Command::CastDown(spell.letter));
        }
    }

    fn dig(&mut self, wand: Option<Item>, command: Command) {
        let change = Change::playing(command);
        if self.position.body(Who::Hero).is(Condition::Engulfed) {
            self.add(SuggestionSubject::Digging, Deed::DigOut(wand), change);
        } else {
            self.add(SuggestionSubject::Digging, Deed::DigDown(wand), self.unless(&NO_DIGGING, change));
        }
    }

    /// The hero turns a wand, spell or scroll on themself.
    pub(super) fn on_oneself(&self, source: ItemId, command: Command) -> Change {
        match source {
            ItemId::WandOfTeleportation | ItemId::ScrollOfTeleportation | ItemId::SpellbookOfTeleportAway => {
                self.unless(&NO_TELEPORTING, Change::playing(command))
            }
            _ => Change::playing(command),
        }
    }

    /// Makes a way out promise no more than is known of the level.
    fn unless(&self, bar: &Bar, mut change: Change) -> Change {
        if let Some(landmark) = bar.landmark(&self.draft) {
            change = change.provided(Proviso::FailsAt(landmark));
        }
        if bar.is_doubtful(&self.draft) { change.assuming(bar.premise) } else { change }
    }

    /// Whether no foe would ever strike first. A closed room can show walking away only as a walk to the stairs.
    fn can_walk_away(&self) -> bool {
        let is_passive =
            |it: &MonsterSetup| it.species.attacks().all(|attack| attack.kind == AttackKind::Passive);
        self.scenario.monsters.iter().filter(|it| it.attitude == Attitude::Hostile).all(is_passive)
    }
}
