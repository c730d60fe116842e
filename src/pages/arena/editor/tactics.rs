//! What the simulated hero does.

use farlook_engine::{
    fault::HeroField,
    fight::{Fight, Verb},
    scenario::{Action, Draft, Edit, Holding, Remedy, Scenario, Tactic, Wish, spell},
};
use farlook_text::{plan, wish::ItemPurpose};
use leptos::prelude::*;

use super::{
    controls::{choice, labelled, or_else, switch},
    cures::Cures,
    items::ItemBox,
    spells::{provide_energy, spell_options},
};
use crate::{pages::arena::setup::Setup, widgets::SelectBox};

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

const TACTICS: [(Tactic, &str); 8] = [
    (Tactic::Chase, "Give chase"),
    (Tactic::Stand, "Stand still"),
    (Tactic::HitAndRun, "Hit and run"),
    (Tactic::HoldChokepoint, "Hold a chokepoint"),
    (Tactic::WalkAway, "Walk away"),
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
fn take_up(action: Action, draft: &Draft, scenario: &Scenario) -> Vec<Edit> {
    let casts = action == Action::Cast;
    let first_spell =
        || scenario.hero.spells.first().copied().or_else(|| spell("force bolt", draft.version).ok());
    let edits = [
        drop_example(draft),
        Some(Edit::Action {
            action,
            item: item_to_try(action, scenario),
            spell: casts.then(first_spell).flatten(),
        }),
        Some(Edit::MeleeWhenAdjacent(is_ranged(action))),
        provide_energy(draft).filter(|_| casts),
    ];
    edits.into_iter().flatten().collect()
}

fn item_to_try(action: Action, scenario: &Scenario) -> Option<Wish> {
    let (verb, _, example) = item_for(action)?;
    let fight = Fight::resume(scenario);
    let is_missile = matches!(action, Action::Throw | Action::Fire);
    let in_hand = fight.pack().weapon.filter(|_| is_missile);
    let mut fitting = fight
        .choices(verb)
        .filter(|item| Some(*item) != in_hand && (!is_missile || item.as_weapon().is_some()));
    let item = fight.quivered().filter(|_| is_missile).or_else(|| fitting.next());
    item.map(Wish::from).or_else(|| Wish::parse(example, scenario.version).ok())
}

/// The example that came with the action was never the hero's, so it does not go into the pack.
pub(super) fn drop_example(draft: &Draft) -> Option<Edit> {
    let (.., example) = item_for(draft.hero.plan.action)?;
    (draft.hero.plan.item.as_ref()?.as_str() == example).then(|| Edit::Items(Holding::ActionItem, Vec::new()))
}

#[component]
pub fn Tactics(setup: Setup) -> impl IntoView {
    let version = setup.form.version;
    let action = Memo::new(move |_| setup.draft.get().hero.plan.action);
    let planned =
        Signal::derive(move || setup.hero(|hero| hero.planned_spell().map_or("", |book| book.spell_name())));
    let cast = move |name: String| {
        setup.apply([Edit::Action { action: Action::Cast, item: None, spell: spell(&name, version).ok() }]);
    };
    let means = move || {
        match item_for(action.get()) {
        Some((_, label, _)) => view! { <ItemBox setup holding=Holding::ActionItem label hint="Nothing" purpose=ItemPurpose::Carry /> }.into_any(),
        None if action.get() == Action::Cast => {
            view! { <SelectBox label="Which spell" options=or_else("Choose…", spell_options(version)) value=planned on_pick=cast /> }.into_any()
        }
        None => ().into_any(),
    }
    };
    let take_up = move |action: Option<Action>| {
        action.map(|action| take_up(action, &setup.draft.get(), &setup.scenario.get())).unwrap_or_default()
    };
    let remedies = or_else("Fight on", labelled(&REMEDIES));
    view! {
        {move || own_plan(setup)}
        <div class="fields">
            {choice(setup, "Action", labelled(&ACTIONS), |it| Some(it.hero.plan.action), take_up)}
            {choice(setup, "Movement", tactic_options(), |it| Some(it.hero.plan.tactic), |it| Vec::from_iter(it.map(Edit::Tactic)))}
            {choice(setup, "When hurt", remedies, |it| it.hero.plan.when_hurt, |it| vec![Edit::WhenHurt(it)])}
        </div>
        {means}
        <div hidden=move || !is_ranged(action.get())>
            {switch(setup, HeroField::MeleeWhenAdjacent, "Melee once it is next to you", |it| it.hero.plan.melee_when_adjacent, Edit::MeleeWhenAdjacent)}
        </div>
        <Cures setup />
        <p class="muted">{move || reminders(setup)}</p>
    }
}

/// The rules that the link has, which come before all that is chosen here.
fn own_plan(setup: Setup) -> Option<AnyView> {
    let lines = plan::rules(&setup.draft.get().hero.plan.rules);
    let is_there = !lines.is_empty();
    let view = view! {
        <p>"Your plan comes before the choices below."</p>
        <ol aria-label="Your plan">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol>
        <p><button on:click=move |_| setup.apply([Edit::Rules(Vec::new())])>"Drop the plan"</button></p>
    };
    is_there.then(|| view.into_any())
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
