//! What an earlier part of the text says, and a later part has overtaken: lost gear, and the powers that went with it.

use std::collections::BTreeMap;

use enumset::EnumSet;
use farlook_engine::{
    fault::HeroField,
    scenario::{Gear, Item},
    tables::Property,
    words::quote,
};
use farlook_text::{labels::Label, names::list};

use super::{Builder, FROM_GEAR, gear::Line};
use crate::{
    Fate, ItemPlace, Possessed, Possession,
    gear_change::name_the_same,
    item::{Catalog, Description, Usage},
    text::{Entry, Findings},
};

/// Begins the id of an answer that is a message of an earlier text. In a window of messages, it is no news.
pub const OLD_MESSAGE: &str = "old_message-";

/// A line, with the first type that it can be.
#[derive(Clone)]
struct Known(Line, Option<Item>);

impl Possessed for Known {
    fn possession(&self) -> Possession<'_> {
        let Self(Line { entry, description, uses, .. }, item) = self;
        let place = match description.usage {
            Usage::Carried | Usage::Quivered => ItemPlace::Pack,
            Usage::Worn => ItemPlace::Worn,
            _ => ItemPlace::Weapon,
        };
        let count = description.count.unwrap_or(1).saturating_sub(*uses);
        Possession { line: Some(&entry.text), letter: entry.own_letter(), item: *item, count, place }
    }

    fn move_to(&mut self, place: ItemPlace) {
        self.0.description.usage = if place == ItemPlace::Worn { Usage::Worn } else { Usage::Carried };
    }

    fn spend(&mut self) {
        self.0.uses += 1;
    }
}

impl Builder<'_> {
    /// Brings the inventory up to the end of the text.
    pub(super) fn follow_gear_news(
        &mut self,
        findings: &mut Findings,
        lines: &mut Vec<Line>,
        catalog: Catalog,
    ) {
        let mut all_news = std::mem::take(&mut findings.gear.news);
        let open = all_news.last().filter(|it| it.is_unanswered(findings)).and_then(|it| it.message.as_ref());
        self.import.gear_messages =
            findings.gear.messages.keys().filter(|it| Some(*it) != open).cloned().collect();
        let old: Vec<_> =
            self.answers.iter().filter(|(id, _)| id.starts_with(OLD_MESSAGE)).map(|it| it.1).collect();
        all_news
            .retain(|news| !(news.is_in_window && news.message.as_ref().is_some_and(|it| old.contains(&it))));
        if all_news.is_empty() {
            return;
        }
        let know = |line: Line| {
            let item = line.candidates(catalog).first().copied();
            Known(line, item)
        };
        let mut known: Vec<Known> = lines.drain(..).map(know).collect();
        let (mut last_message, mut fates) = (None, BTreeMap::new());
        for news in all_news {
            let (seen_at, message) = (news.seen_at, news.message.clone());
            let Some(change) = news.change(findings) else {
                last_message = message;
                continue;
            };
            // A line that is newer than the message has the last word on its item.
            let is_older = |it: &Known| it.0.entry.seen_at < seen_at;
            let changed = change.apply(&mut known, is_older);
            let is_listed_since = known.iter().any(|it| !is_older(it) && change.fits(it.possession()));
            if change.is_by_name() && changed.is_empty() && is_listed_since {
                continue;
            }
            for (Known(line, _), fate) in changed {
                let gear_then = &mut findings.powers.gear_then;
                gear_then.retain(|entry| entry.text != line.entry.text);
                gear_then.extend((seen_at > findings.powers.listed_at).then(|| line.entry.clone()));
                let fate = match fate {
                    Fate::Gone if change.fate == Fate::Spent => "taken as used up",
                    Fate::Gone => "gone",
                    Fate::Spent => "taken as partly used up",
                    Fate::Moved(ItemPlace::Worn) => "worn",
                    Fate::Moved(_) => "no longer in use",
                };
                fates.insert(quote(line.name()), fate);
            }
            self.import.gear_changes.push(change);
            last_message = message.or(last_message);
        }
        lines.extend(known.into_iter().map(|it| it.0));
        for (name, fate) in fates {
            self.assume(HeroField::Inventory, format!("By a later line, {name} is {fate}."));
        }
        if let Some(message) = last_message {
            self.warn(format!(
                "Your gear may have changed since the last inventory: {} Paste the inventory as it is now.",
                quote(&message)
            ));
        }
    }

    /// Of the `listed` powers, those that can have come from gear or a form that the hero has since lost.
    pub(super) fn outdated_powers(
        &mut self,
        listed: EnumSet<Property>,
        findings: &Findings,
        lines: &[Line],
        catalog: Catalog,
    ) -> EnumSet<Property> {
        let (powers, rules) = (&findings.powers, self.import.version.rules());
        let is_still_used = |then: &&Entry| {
            lines
                .iter()
                .any(|it| it.description.usage != Usage::Carried && name_the_same(&it.entry.text, &then.text))
        };
        let lost = powers.gear_then.iter().filter(|then| !is_still_used(then));
        let mut outdated: EnumSet<Property> = lost
            .flat_map(|entry| catalog.candidates(entry, &Description::of(&entry.text)))
            .flat_map(|item| {
                Gear { weapon: Some(item), worn: vec![item], ..Gear::default() }.properties(rules)
            })
            .collect();
        let form = powers.form_then.as_deref().filter(|_| powers.form_then != findings.form);
        outdated
            .extend(form.and_then(|name| catalog.species(name)).into_iter().flat_map(|it| it.properties()));
        if findings.whole_pack_at > powers.listed_at {
            let worn = self.import.held.iter().filter(|it| it.place == ItemPlace::Worn);
            outdated.extend(FROM_GEAR.iter().filter(|power| !worn.clone().any(|it| it.may_hide(*power))));
        }
        outdated &= listed;
        if !outdated.is_empty() {
            let names = list(outdated.iter().map(Label::label), "and");
            let text = format!(
                "Left out, as you have since lost the gear or the form that can have given it: {names}."
            );
            self.assume(HeroField::Intrinsics, text);
        }
        outdated
    }
}
