//! What an earlier part of the text says, and a later part has overtaken: lost gear, and the powers that went with it.

use std::collections::BTreeMap;

use enumset::EnumSet;
use farlook_engine::{fault::HeroField, scenario::Gear, tables::Property, words::quote};
use farlook_text::{labels::Label, names::list};

use super::{Builder, FROM_GEAR, gear::Line};
use crate::{
    Fate, ItemPlace, Possession,
    gear_change::name_the_same,
    item::{Catalog, Description, Usage},
    text::{Entry, Findings},
};

fn possession<'a>(line: &'a Line, catalog: Catalog) -> Possession<'a> {
    let place = match line.description.usage {
        Usage::Carried | Usage::Quivered => ItemPlace::Pack,
        Usage::Worn => ItemPlace::Worn,
        _ => ItemPlace::Weapon,
    };
    let class = line.candidates(catalog).first().map(|item| item.kind.class);
    Possession { line: Some(&line.entry.text), class, place }
}

impl Builder<'_> {
    /// Brings the inventory up to the end of the text.
    pub(super) fn follow_gear_news(
        &mut self,
        findings: &mut Findings,
        lines: &mut Vec<Line>,
        catalog: Catalog,
    ) {
        let (mut last_message, mut fates) = (None, BTreeMap::new());
        for news in std::mem::take(&mut findings.gear_news) {
            let Some(change) = news.change else {
                last_message = news.message;
                continue;
            };
            // A line that is newer than the message has the last word on its item.
            let (older, newer): (Vec<usize>, Vec<usize>) =
                (0..lines.len()).partition(|at| lines[*at].entry.seen_at < news.seen_at);
            let pick = |among: &[usize]| change.pick(among.iter().map(|at| possession(&lines[*at], catalog)));
            let picked = pick(&older);
            if change.is_by_name() && picked.is_empty() && !pick(&newer).is_empty() {
                continue;
            }
            for at in picked.into_iter().rev().map(|at| older[at]) {
                let line = &mut lines[at];
                let gear_then = &mut findings.powers.gear_then;
                gear_then.retain(|entry| entry.text != line.entry.text);
                gear_then.extend((news.seen_at > findings.powers.listed_at).then(|| line.entry.clone()));
                let name = quote(line.name());
                let fate = match change.fate {
                    Fate::Gone => {
                        lines.remove(at);
                        "gone"
                    }
                    Fate::PutAway => {
                        line.description.usage = Usage::Carried;
                        "no longer in use"
                    }
                    Fate::Worn => {
                        line.description.usage = Usage::Worn;
                        "worn"
                    }
                };
                fates.insert(name, fate);
            }
            self.import.gear_changes.push(change);
            last_message = news.message.or(last_message);
        }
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
