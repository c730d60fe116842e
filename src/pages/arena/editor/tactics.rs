//! What the simulated hero does.

use farlook_engine::{
    fight::{Fight, Verb},
    scenario::{Action, Remedy, Tactic},
};
use farlook_link::{
    Address,
    arena::{list, pack, plan},
};
use farlook_text::wish::Use;
use leptos::prelude::*;

use super::{
    choice::{choice, choice_with, labelled, or_else},
    cures::Cures,
    items::ItemBox,
    spells::{provide_energy, spell_options},
};
use crate::{
    pages::arena::setup::Setup,
    widgets::{Checkbox, SelectBox},
};

const ACTIONS: [(Action, &str); 9] = [
    (Action::Melee, "Melee"),
    (Action::Kick, "Kick"),
    (Action::Throw, "Throw"),
    (Action::Fire, "Fire a launcher"),
    (Action::Zap, "Zap a wand"),
    (Action::Cast, "Cast a spell"),
    (Action::Read, "Read a scroll"),
    (Action::Apply, "Apply a tool"),
    (Action::Wait, "Never attack"),
];

const TACTICS: [(Tactic, &str); 6] = [
    (Tactic::Chase, "Give chase"),
    (Tactic::Stand, "Stand still"),
    (Tactic::HitAndRun, "Hit and run"),
    (Tactic::RunForStairs, "Run for the stairs"),
    (Tactic::LeaveToPet, "Leave it to the pet"),
    (Tactic::StayOnElbereth, "Stay on Elbereth"),
];

const REMEDIES: [(Remedy, &str); 5] = [
    (Remedy::Engrave, "Elbereth"),
    (Remedy::Quaff, "Quaff a potion"),
    (Remedy::Teleport, "Teleport away"),
    (Remedy::Dig, "Dig down"),
    (Remedy::Pray, "Pray, when very low"),
];

pub fn tactic_options() -> Vec<(&'static str, String)> {
    labelled(&TACTICS)
}

/// For an action that takes an item: its verb, the label of its box, and an item to try if the pack has none.
fn item_for(action: Action) -> Option<(Verb, &'static str, &'static str)> {
    match action {
        Action::Throw => Some((Verb::Throw, "What to throw", "6 dagger")),
        Action::Fire => Some((Verb::Quiver, "What to fire", "30 arrow")),
        Action::Zap => Some((Verb::Zap, "Which wand", "wand of magic missile (0:6)")),
        Action::Read => Some((Verb::Read, "Which scroll", "scroll of fire")),
        Action::Apply => Some((Verb::Apply, "What to apply", "expensive camera")),
        Action::Melee | Action::Kick | Action::Cast | Action::Wait => None,
    }
}

fn is_ranged(action: Action) -> bool {
    item_for(action).is_some() || action == Action::Cast
}

/// A new action starts with something to use, so that the odds are never those of a hero who does nothing.
fn equip(setup: Setup, address: &mut Address) {
    let (action, scenario) = (plan::action(address), setup.scenario.get());
    [plan::ITEM, plan::SPELL].iter().for_each(|key| address.set(key, None));
    address.set(plan::THEN_MELEE, is_ranged(action).then(|| "1".into()));
    if action == Action::Cast {
        let spell = scenario.hero.spells.first().map_or("force bolt", |book| book.spell_name());
        address.set(plan::SPELL, Some(spell.into()));
        provide_energy(address, scenario.version);
    }
    if let Some((verb, _, example)) = item_for(action) {
        let fight = Fight::resume(&scenario);
        let is_missile = matches!(action, Action::Throw | Action::Fire);
        let in_hand = fight.pack().weapon.filter(|_| is_missile);
        let mut fitting = fight
            .choices(verb)
            .filter(|item| Some(*item) != in_hand && (!is_missile || item.as_weapon().is_some()));
        let item = fight.quivered().filter(|_| is_missile).or_else(|| fitting.next());
        list::write(address, plan::ITEM, &[item.map_or(example.into(), |item| item.to_string())]);
    }
    put_away(setup, address);
}

/// Puts in the pack what an edit has displaced, unless that is the example that came with the action.
pub(super) fn put_away(setup: Setup, edited: &mut Address) {
    let mut before = setup.address.get();
    let example = item_for(plan::action(&before)).map(|(.., example)| example);
    if before.get(plan::ITEM) == example {
        before.set(plan::ITEM, None);
    }
    pack::put_away(&before, edited, setup.form.version);
}

#[component]
pub fn Tactics(setup: Setup) -> impl IntoView {
    let action = Memo::new(move |_| plan::action(&setup.address.read()));
    let then_melee = setup.form.switch(plan::THEN_MELEE, "Melee once it is next to you", false);
    let item = Signal::derive(move || list::read(&setup.address.read(), plan::ITEM).and_then(list::only));
    let spell =
        Signal::derive(move || setup.hero(|hero| hero.planned_spell().map_or("", |book| book.spell_name())));
    let means = move || {
        match item_for(action.get()) {
        Some((_, label, _)) => view! { <ItemBox setup key=plan::ITEM label hint="Nothing" purpose=Use::Carry item /> }.into_any(),
        None if action.get() == Action::Cast => view! {
            <SelectBox label="Which spell" options=or_else("Choose…", spell_options(setup.form.version)) value=spell
                on_pick=move |name: String| setup.set(plan::SPELL, Some(name).filter(|name| !name.is_empty())) />
        }
        .into_any(),
        None => ().into_any(),
    }
    };
    view! {
        <div class="fields">
            {choice_with(setup, plan::ACTION, "Action", labelled(&ACTIONS), equip)}
            {choice(setup, plan::TACTIC, "Movement", tactic_options())}
            {choice(setup, plan::WHEN_HURT, "When hurt", or_else("Fight on", labelled(&REMEDIES)))}
        </div>
        {means}
        <div hidden=move || !is_ranged(action.get())><Checkbox switch=then_melee /></div>
        <Cures setup />
        <p class="muted">{move || reminders(setup)}</p>
    }
}

/// What each choice needs from the rest of the setup.
fn reminders(setup: Setup) -> String {
    let plan = setup.hero(|hero| hero.plan);
    let lines = [
        (plan.when_hurt.is_some_and(|it| it != Remedy::Pray), "You are hurt at half of your hit points."),
        (plan.when_ailing.is_some(), "Ailing is being sick, blind, confused, stunned or hallucinating."),
        (plan.action == Action::Fire, "Wield the launcher as your weapon."),
        (plan.tactic == Tactic::LeaveToPet, "A pet is a monster whose attitude is tame."),
        (plan.when_hurt == Some(Remedy::Quaff), "Carry the potions in your pack."),
        (plan.when_hurt == Some(Remedy::Teleport), "Carry a scroll or a wand of teleportation in your pack."),
        (plan.when_hurt == Some(Remedy::Dig), "Carry a wand of digging in your pack."),
        (plan.when_hurt == Some(Remedy::Pray), "Under Prayer, say when you last prayed."),
    ];
    lines.iter().filter(|(applies, _)| *applies).map(|(_, line)| *line).collect::<Vec<_>>().join(" ")
}
