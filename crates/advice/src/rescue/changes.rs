//! Putting together the changes that can be made to one fight, each as a link of its own.

use farlook_engine::{
    fight::{Fight, Position, Verb},
    scenario::{Command, Gear, Item, Play, Remedy, Scenario},
    words::Word,
};
use farlook_link::{
    Address,
    arena::{self, ground, hero, list, pack, plan::WHEN_HURT},
};

use super::{Suggestion, Urgency, When};
use crate::series::Series;

pub(super) const TAKES_A_MOVE: &str = "It takes a move.";

/// "your +2 dagger", however many there are.
pub(super) fn your(item: Item) -> String {
    format!("your {}", Item { count: 1, charges: None, is_uncounted: false, erodeproof: false, ..item })
}

/// The changes that can be made to one fight.
pub(super) struct Changes<'a> {
    /// With all that the plan implies written out, so that another plan leaves the pack and the past as they were.
    pub link: Address,
    pub scenario: &'a Scenario,
    record: Vec<Play>,
    pub position: Fight,
    pub listed: Vec<Suggestion>,
}

/// One change, while it is being put together.
pub(super) struct Change {
    pub link: Address,
    opening: Vec<Command>,
    proviso: String,
    urgency: Urgency,
}

impl Change {
    pub fn set(mut self, key: &str, value: impl ToString) -> Self {
        self.link.set(key, Some(value.to_string()));
        self
    }

    pub fn set_items<'a>(mut self, key: &str, items: impl IntoIterator<Item = &'a Item>) -> Self {
        list::write(&mut self.link, key, &items.into_iter().map(Item::to_string).collect::<Vec<_>>());
        self
    }

    pub fn first(mut self, command: Command) -> Self {
        self.opening.push(command);
        self
    }

    pub fn provided(self, proviso: impl Into<String>) -> Self {
        Self { proviso: proviso.into(), ..self }
    }

    pub fn with_urgency(self, urgency: Urgency) -> Self {
        Self { urgency, ..self }
    }
}

impl<'a> Changes<'a> {
    pub async fn to(link: &Address, scenario: &'a Scenario) -> Self {
        let (mut link, hero) = (link.clone(), &scenario.hero);
        pack::list_implied(&mut link, scenario.version);
        let spells: Vec<_> = hero.spells.iter().map(|book| book.spell_name().to_owned()).collect();
        if list::read(&link, hero::SPELLS).unwrap_or_default().len() != spells.len() {
            list::write(&mut link, hero::SPELLS, &spells);
        }
        scenario.ground.stairs.into_iter().for_each(|at| ground::place(&mut link, ground::STAIRS, at));
        let Position { fight, spelled_out } = Position::of(scenario).await;
        Self { link, scenario, record: spelled_out, position: fight, listed: Vec::new() }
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
        self.is_at_start()
            && self.record.iter().all(|play| !matches!(play, Play::Do(command) if command.item().is_some()))
    }

    pub fn pack_without(&self, item: &Item) -> Change {
        let one_less = |it: &Item| Item { count: it.count - u32::from(it == item), ..*it };
        let pack: Vec<_> = self.gear().carried.iter().map(one_less).filter(|it| it.count > 0).collect();
        self.change().set_items("inventory", &pack)
    }

    pub fn change(&self) -> Change {
        Change {
            link: self.link.clone(),
            opening: Vec::new(),
            proviso: String::new(),
            urgency: Urgency::Ordinary,
        }
    }

    pub fn now(&mut self, subject: &str, label: String, change: Change) {
        self.add(When::Now, subject, label, change);
    }

    /// Each with its letter, and as the link lists it.
    pub fn items_to(&self, verb: Verb) -> Vec<(char, Item)> {
        let listed = |held: Item| self.gear().lettered(held.letter?).filter(|(_, it)| it.kind == held.kind);
        let usable = self.position.choices(verb).filter(|it| !it.is_spent());
        usable.filter_map(|held| Some((held.letter?, listed(held)?.1))).collect()
    }

    pub fn when_hurt(&mut self, subject: &str, label: &str, remedy: Remedy) {
        if self.scenario.hero.plan.when_hurt != Some(remedy) {
            self.now(subject, label.into(), self.change().set(WHEN_HURT, remedy.word()));
        }
    }

    /// Leaves out one whose first command the game would refuse.
    pub fn add(&mut self, when: When, subject: &str, label: String, change: Change) {
        let Change { mut link, opening, mut proviso, urgency } = change;
        if opening.first().is_some_and(|command| self.position.refusal(*command).is_some()) {
            return;
        }
        let mut used = opening.iter().filter_map(|it| Some(self.position.pack().lettered(it.item()?)?.1));
        if let Some(item) = used.find(|it| it.is_untested || it.is_uncounted) {
            let risk = if item.is_uncounted { "empty" } else { "cursed" };
            proviso =
                format!("{proviso} The figure includes the chance that it is {risk}.").trim_start().into();
        }
        let record: Vec<_> = self.record.iter().copied().chain(opening.into_iter().map(Play::Do)).collect();
        arena::write_commands(&mut link, &record);
        if link.get("worn") != self.link.get("worn") {
            pack::put_away(&self.link, &mut link, self.scenario.version);
        }
        self.listed.push(Suggestion {
            when,
            label,
            proviso,
            urgency,
            subject: subject.into(),
            series: Series::of(link),
        });
    }
}

#[cfg(test)]
mod tests {
    use farlook_engine::slices::at_once;

    use super::*;

    #[test]
    fn no_suggestion_loses_an_item() {
        let link = Address::parse(
            "#/arena?game=3.6.7&weapon=battle-axe&worn=small+shield,ring+mail,dwarvish+cloak,low+boots&inventory=plate+mail\
             &action=zap&action.item=wand+of+fire+(0:3)",
        );
        let belongings = |link: &Address| -> Vec<String> {
            let gear = arena::scenario(link, link.version()).unwrap().hero.character.gear;
            gear.items().map(Item::to_string).collect()
        };
        let scenario = arena::scenario(&link, link.version()).unwrap();
        let mut changes = at_once(Changes::to(&link, &scenario));
        super::super::now::list(&mut changes);
        super::super::next_time::list(&mut changes);
        assert!(changes.listed.iter().any(|it| it.label == "Wear your +0 plate mail"));
        for Suggestion { label, series, .. } in changes.listed {
            let after = belongings(&series.link);
            for item in belongings(&link) {
                assert_eq!(after.iter().filter(|it| **it == item).count(), 1, "{label}: {item}");
            }
        }
    }
}
