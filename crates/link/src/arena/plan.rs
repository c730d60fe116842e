//! The simulated hero's plan in a link: how to attack, how to move, and what to do when hurt or dying.

use crate::Address;
use farlook_engine::{
    scenario::{Action, ActionDraft, HeroDraft, Plan, Remedy, Tactic},
    words::Word,
};

use super::{list, parameter::word};

pub const ACTION: &str = "action";
pub const ITEM: &str = "action.item";
pub const SPELL: &str = "action.spell";
pub const THEN_MELEE: &str = "action.melee_when_adjacent";
pub const TACTIC: &str = "tactic";
pub const WHEN_HURT: &str = "when_hurt";
pub const WHEN_STONING: &str = "when_stoning";
pub const WHEN_SLIMING: &str = "when_sliming";
pub const WHEN_AILING: &str = "when_ailing";
pub const KEYS: [&str; 9] =
    [ACTION, ITEM, SPELL, THEN_MELEE, TACTIC, WHEN_HURT, WHEN_STONING, WHEN_SLIMING, WHEN_AILING];

pub fn action(address: &Address) -> Action {
    word(address, ACTION, Action::all()).unwrap_or(Action::Melee)
}

/// Changes what the link gives, and leaves the rest of `hero` as it is.
pub(super) fn read(address: &Address, hero: &mut HeroDraft) {
    hero.action = Some(ActionDraft {
        kind: action(address).word().into(),
        item: list::read(address, ITEM).and_then(list::only),
        spell: address.get(SPELL).map(str::to_owned),
        melee_when_adjacent: (address.get(THEN_MELEE) == Some("1")).then_some(true),
    });
    hero.tactic = word(address, TACTIC, Tactic::all()).map(|it| it.word().into()).or(hero.tactic.take());
    hero.when_hurt = word(address, WHEN_HURT, Remedy::all()).map(|it| it.word().into());
    [hero.when_stoning, hero.when_sliming, hero.when_ailing] =
        [WHEN_STONING, WHEN_SLIMING, WHEN_AILING].map(|key| address.get(key).map(str::to_owned));
}

/// `plan` is what `hero` comes to.
pub(super) fn write(address: &mut Address, hero: &HeroDraft, plan: Plan) {
    let action = hero.action.clone().unwrap_or_default();
    address.set(ACTION, (plan.action != Action::Melee).then(|| plan.action.word().into()));
    action.item.into_iter().for_each(|item| list::write(address, ITEM, &[item]));
    address.set(SPELL, action.spell);
    address.set(THEN_MELEE, plan.melee_when_adjacent.then(|| "1".into()));
    address.set(TACTIC, (plan.tactic != Tactic::Chase).then(|| plan.tactic.word().into()));
    address.set(WHEN_HURT, plan.when_hurt.map(|remedy| remedy.word().into()));
    address.set(WHEN_STONING, hero.when_stoning.clone());
    address.set(WHEN_SLIMING, hero.when_sliming.clone());
    address.set(WHEN_AILING, hero.when_ailing.clone());
}
