//! Putting together the changes that can be made to one fight, each as a list of edits.

use farlook_engine::{
    fight::{Fight, Position, Verb},
    scenario::{Command, Draft, Edit, Gear, Item, Play, Remedy, Scenario},
};

use super::suggestion::{Deed, Doubt, Premise, Proviso, Suggestion, SuggestionSubject, Urgency, plain};
use crate::sample::Sample;

/// The changes that can be made to one fight.
pub(super) struct Changes<'a> {
    /// Every change begins with these. They write out all that the plan implies, so that another plan leaves the pack
    /// and the past as they were.
    groundwork: Vec<Edit>,
    /// With the groundwork done.
    pub draft: Draft,
    pub scenario: &'a Scenario,
    seed: u32,
    /// Where the commands played so far have led.
    pub position: Fight,
    pub listed: Vec<Suggestion>,
}

/// One change, while it is being put together.
#[derive(Clone)]
pub(super) struct Change {
    pub edits: Vec<Edit>,
    premise: Option<Premise>,
    proviso: Option<Proviso>,
    urgency: Urgency,
}

impl Change {
    pub const NONE: Self =
        Self { edits: Vec::new(), premise: None, proviso: None, urgency: Urgency::Ordinary };

    pub fn of(edit: Edit) -> Self {
        Self::NONE.and(edit)
    }

    pub fn playing(command: Command) -> Self {
        Self::NONE.then(command)
    }

    pub fn and(mut self, edit: Edit) -> Self {
        self.edits.push(edit);
        self
    }

    /// One more command before the tactic takes over.
    pub fn then(self, command: Command) -> Self {
        self.and(Edit::Play(command))
    }

    pub fn assuming(self, premise: Premise) -> Self {
        Self { premise: Some(premise), ..self }
    }

    pub fn provided(self, proviso: Proviso) -> Self {
        Self { proviso: Some(proviso), ..self }
    }

    pub fn curing(self) -> Self {
        Self { urgency: Urgency::Cure, ..self }
    }

    fn commands(&self) -> impl Iterator<Item = Command> {
        self.edits
            .iter()
            .filter_map(|edit| if let Edit::Play(command) = edit { Some(*command) } else { None })
    }
}

impl<'a> Changes<'a> {
    pub async fn to(draft: &Draft, scenario: &'a Scenario, seed: u32) -> Self {
        let Position { fight, spelled_out, .. } = Position::of(scenario).await;
        let stairs = Edit::Stairs(scenario.stated_stairs());
        let groundwork = vec![Edit::ListImplied, Edit::Commands(spelled_out), stairs];
        Self {
            draft: draft.edited(groundwork.clone()),
            groundwork,
            scenario,
            seed,
            position: fight,
            listed: Vec::new(),
        }
    }

    pub fn gear(&self) -> &'a Gear {
        &self.scenario.hero.character.gear
    }

    /// Otherwise a change to the setup would rewrite the moves that have been played.
    pub fn is_at_start(&self) -> bool {
        !self.scenario.has_own_dice()
    }

    /// Items are lettered in order, so wearing one more would make a recorded command name another.
    pub fn may_change_clothes(&self) -> bool {
        let names_item = |play: &Play| matches!(play, Play::Do(command) if command.item().is_some());
        self.is_at_start() && !self.draft.commands.iter().any(names_item)
    }

    /// Those that the hero can use so now, each with its letter, and as it was at the start of the fight.
    pub fn items_to(&self, verb: Verb) -> Vec<(char, Item)> {
        let listed = |held: Item| self.gear().lettered(held.letter?).filter(|(_, it)| it.kind == held.kind);
        let usable = self.position.choices(verb).filter(|it| !it.is_spent());
        usable.filter_map(|held| Some((held.letter?, listed(held)?.1))).collect()
    }

    pub fn add_when_hurt(&mut self, subject: SuggestionSubject, deed: Deed, remedy: Remedy) {
        if self.scenario.hero.plan.when_hurt != Some(remedy) {
            self.add(subject, deed, Change::of(Edit::WhenHurt(Some(remedy))));
        }
    }

    /// A use of an item. It competes with the other uses of that item.
    pub fn add_use(&mut self, item: Item, deed: impl FnOnce(Item) -> Deed, change: Change) {
        self.add(SuggestionSubject::Item(plain(item)), deed(plain(item)), change);
    }

    /// A change that competes with no other.
    pub fn add_own(&mut self, deed: Deed, change: Change) {
        self.add(SuggestionSubject::Own(deed), deed, change);
    }

    /// Leaves out a change whose first command the game would refuse.
    pub fn add(&mut self, subject: SuggestionSubject, deed: Deed, change: Change) {
        if change.commands().next().is_some_and(|command| self.position.refusal(command).is_some()) {
            return;
        }
        let doubt =
            change.commands().filter_map(|it| self.position.item_of(it)).find_map(|item| match item {
                Item { is_uncounted: true, .. } => Some(Doubt::Empty),
                Item { is_untested: true, .. } => Some(Doubt::Cursed),
                _ => None,
            });
        let moves = change.commands().count();
        let Change { edits, premise, proviso, urgency } = change;
        let sample = Sample::new(self.draft.edited(edits.clone()), self.seed).weighing(moves);
        let edits = [self.groundwork.clone(), edits].concat();
        self.listed.push(Suggestion { deed, premise, proviso, doubt, edits, sample, urgency, subject });
    }
}
