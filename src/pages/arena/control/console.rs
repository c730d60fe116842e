//! What is under the board while the user plays: the messages, the prompt, and a button for every key.

use std::ops::Range;

use farlook_engine::{fight::Verb, map::Direction, scenario::Tactic, words::Word};
use farlook_text::numbers::{count, plain};
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use leptos::{ev::KeyboardEvent, html, prelude::*};
use wasm_bindgen::JsCast;

use super::{
    Control,
    keys::{self, ORDERS},
    messages::Messages,
    player::{BEFORE_REHEARSAL, Player},
    prompt::{Input, Order, Prompt, WHOLE_PACK},
    questions::{menu, question},
    record,
};
use crate::{
    address_bar::History,
    browser,
    pages::arena::{
        analysis::{Analysis, Figure, Overlay},
        editor::tactic_options,
        odds::LiveOdds,
        teach::{self, Picture},
    },
    widgets::SelectBox,
};

/// So many of the orders have their buttons beside the pad, and the rest are under it.
const BESIDE_PAD: usize = 12;

/// Row by row. The middle is the hero.
const PAD: [(Option<Direction>, &str); 9] = [
    (Some(Direction::NorthWest), "Northwest"),
    (Some(Direction::North), "North"),
    (Some(Direction::NorthEast), "Northeast"),
    (Some(Direction::West), "West"),
    (None, ""),
    (Some(Direction::East), "East"),
    (Some(Direction::SouthWest), "Southwest"),
    (Some(Direction::South), "South"),
    (Some(Direction::SouthEast), "Southeast"),
];

pub fn view(control: Control, odds: LiveOdds, overlay: Overlay, on_hand_back: Callback<()>) -> AnyView {
    let (frame, player) = (NodeRef::<html::Div>::new(), Player::new(control));
    listen_to_keys(player, frame);
    if std::mem::take(&mut *control.was_just_taken.write_value()) {
        frame.on_load(|frame| {
            _ = frame.focus();
            frame.closest(".stage").iter().flatten().for_each(browser::reveal);
        });
    }
    let (prompt, is_over) = (player.prompt, Memo::new(move |_| control.is_over()));
    // The pressed button may be about to go, and would take the focus with it.
    let keep_focus = move || frame.try_get().flatten().and_then(|frame| frame.focus().ok());
    let give = Callback::new(move |input| {
        player.playback.when_ready(move || {
            let before = std::mem::discriminant(&player.prompt.get());
            player.give(input);
            if std::mem::discriminant(&player.prompt.get()) != before || matches!(input, Input::Letter(_)) {
                keep_focus();
            }
        });
    });
    let analysis = Analysis::new(
        overlay,
        odds,
        Callback::new(move |record: Vec<_>| player.go_to(History::Push, &record)),
    );
    let play = Callback::new(move |command| give.run(Input::Order(Order::Do(command))));
    let play_listed = Callback::new(move |command| {
        keep_focus();
        play.run(command);
    });
    let lists_moves =
        Memo::new(move |_| overlay.shows_chances.get() && prompt.get() == Prompt::Command && !is_over.get());
    let has_orders = move || prompt.get() == Prompt::Command && !lists_moves.get();
    let has_pad = move || {
        !matches!(prompt.get(), Prompt::Item { .. } | Prompt::ReallyAttack { .. } | Prompt::ReallyPray)
    };
    // One memo spares every button a turn of its own at each command.
    let offered = Memo::new(move |_| {
        let (position, is_asked) = (player.position.get(), has_orders());
        ORDERS.map(|(.., order)| is_asked && position.offers(order))
    });
    let order = move |index: usize| {
        let (key, label, order) = ORDERS[index];
        view! {
            <button class="order" hidden=move || !offered.read()[index] on:click=move |_| give.run(Input::Order(order))>
                {label}<kbd aria-hidden="true">{key}</kbd>
            </button>
        }
    };
    let orders = move |orders: Range<usize>| orders.map(order).collect_view();
    let pad = move |(direction, name)| {
        let chance = Memo::new(move |_| lists_moves.get().then(|| analysis.chances.of_step(direction))?);
        pad_button(direction, name, chance, prompt, give)
    };
    let shown = player.playback.after_board();
    let can_undo = Memo::new(move |_| record::moves(&shown.read().0.scenario.commands) > 0);
    view! {
        <div class="console" role="group" aria-label="Your commands" tabindex="-1" node_ref=frame>
            <Messages control />
            <output class="prompt" aria-label="Prompt">{move || prompt_line(player)}</output>
            <div class="buttons" inert=is_over>
                <div class="pad" hidden=move || !has_pad()>{PAD.map(pad)}</div>
                {orders(0..BESIDE_PAD)}
                <div class="rarer" hidden=move || !has_orders()>{orders(BESIDE_PAD..ORDERS.len())}</div>
                {move || answers(player, prompt.get(), give)}
                {move || lists_moves.get().then(|| untrack(|| analysis.chances.list(play_listed)))}
            </div>
            <div class="timeline past" inert>{teach::picture(Picture::Course, player.playback)}</div>
            {analysis.row(odds, is_over, play)}
            <div class="handover">
                <button aria-disabled=move || (!can_undo.get()).to_string() on:click=move |_| player.playback.when_ready(move || player.undo())>"Undo"</button>
                <button on:click=move |_| on_hand_back.run(())>{move || if is_over.get() { "Replay" } else { "Hand back" }}</button>
                {move || tactic_box(player, Callback::new(move |()| _ = keep_focus()))}
            </div>
            <p class="muted keys">
                "Move with the arrows, "<kbd>"hjklyubn"</kbd>" or the number pad. "<kbd>"."</kbd>" waits, "<kbd>"Esc"</kbd>" cancels and "
                <kbd>"Backspace"</kbd>" undoes."
            </p>
        </div>
    }
    .into_any()
}

fn pad_button(
    direction: Option<Direction>,
    name: &'static str,
    chance: Memo<Option<Figure>>,
    prompt: Memo<Prompt>,
    give: Callback<Input>,
) -> AnyView {
    let figure = move || chance.get().map(|it| view! { <small data-tone=it.tone>{it.brief}</small> });
    let Some(direction) = direction else {
        let label = move || match prompt.get() {
            Prompt::Direction(_) => "Self",
            Prompt::Square { .. } => "Here",
            _ => "Wait",
        };
        return view! { <button on:click=move |_| give.run(Input::Here)>{label}{figure}</button> }.into_any();
    };
    let label = move || chance.get().map_or(name.into(), |it| format!("{name}, {}", it.in_words));
    view! { <button class=direction.word() aria-label=label on:click=move |_| give.run(Input::Toward(direction))>{figure}</button> }.into_any()
}

fn answers(player: Player, prompt: Prompt, give: Callback<Input>) -> AnyView {
    let button = move |key: String, label: String, input| {
        view! { <button on:click=move |_| give.run(input)><kbd aria-hidden="true">{key}</kbd>{label}</button> }
    };
    let cancel = button("Esc".into(), "Cancel".into(), Input::Cancel);
    match prompt {
        Prompt::Command => ().into_any(),
        Prompt::Item { verb, lists_all } => {
            let lines = menu(&player.position.get().fight, verb, lists_all).into_iter();
            let lines = lines.map(|(letter, text)| button(letter.into(), text, Input::Letter(letter)));
            let more = (verb != Verb::Cast && !lists_all).then(|| button(WHOLE_PACK.into(), "Whole pack".into(), Input::Letter(WHOLE_PACK)));
            view! { <div class="menu">{lines.collect_view()}</div><div class="answers">{more}{cancel}</div> }.into_any()
        }
        Prompt::ReallyAttack { .. } | Prompt::ReallyPray => {
            view! { <div class="answers">{button("y".into(), "Yes".into(), Input::Yes)}{button("n".into(), "No".into(), Input::Cancel)}</div> }.into_any()
        }
        Prompt::Direction(_) | Prompt::Square { .. } => {
            let digs = matches!(prompt, Prompt::Direction(aimed) if aimed.downward().is_some_and(|it| player.position.get().fight.is_legal(it)));
            let down = digs.then(|| button(">".into(), "Down".into(), Input::Down));
            view! { <p class="muted hint">"Use the pad, or tap the board."</p><div class="answers">{down}{cancel}</div> }.into_any()
        }
    }
}

/// The question, or the reason for a refusal, or else the game's status line in brief.
fn prompt_line(player: Player) -> AnyView {
    let (played, position) = (player.playback.played.get(), player.position.get());
    if let Some(text) = question(player.prompt.get(), &played.names, &position.fight).or(player.remark.get())
    {
        return view! { <strong>{text}</strong> }.into_any();
    }
    let fight = &position.fight;
    let parts = [
        Some(format!("Turn {}", fight.turn())),
        Some(format!("AC {}", plain(fight.armor_class()))),
        fight.countdown().map(|(_, turns)| format!("{} to live", count(turns.unsigned_abs(), "turn"))),
        (fight.max_energy() > 0).then(|| format!("Pw {}/{}", fight.energy(), fight.max_energy())),
        Some(fight.pack().weapon.map_or("bare hands".into(), |weapon| weapon.name().into())),
        fight.quivered().map(|item| format!("{} {}", item.count, item.name())),
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join(" · ").into_any()
}

fn tactic_box(player: Player, after: Callback<()>) -> impl IntoView {
    let scenario = player.control.setup.scenario.get();
    let mut options = tactic_options();
    options.retain(|(word, _)| {
        *word != Tactic::RunForStairs.word() || scenario.ground.staircases().next().is_some()
    });
    let pick = move |word| {
        after.run(());
        player.playback.when_ready(move || player.change_tactic(word));
    };
    view! { <SelectBox label="Tactic from here" options value=scenario.hero.plan.tactic.word() on_pick=pick /> }
}

/// The keys work wherever the focus is, unless it is on something that has its own use for them. With the board out of
/// sight they scroll the page as usual.
fn listen_to_keys(player: Player, frame: NodeRef<html::Div>) {
    let on_key = move |event: &web_sys::Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_within = |selector| {
            let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
            target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
        };
        // Control with Alt is AltGr, which some layouts need for plain symbols.
        let key = match (event.ctrl_key() || event.meta_key(), event.alt_key()) {
            (true, false) => format!("^{}", event.key().to_uppercase()),
            (false, true) => return,
            _ => event.key(),
        };
        if is_within("input, select, dialog, .log") || (key == "Enter" && is_within("button, a, summary")) {
            return;
        }
        let stage = frame.get_untracked().and_then(|frame| frame.closest("section").ok().flatten());
        if !stage.is_some_and(|stage| browser::is_partly_in_view(&stage)) {
            return;
        }
        let is_undo = key == "Backspace" || key == "^Z";
        let meaning = move || {
            untrack(|| keys::meaning(player.prompt.get(), &key).filter(|_| !player.control.is_over()))
        };
        if is_undo || meaning().is_some() {
            event.prevent_default();
        }
        // A key that has to wait means what it does at the prompt that is open by then.
        player.playback.when_ready(move || match meaning() {
            Some(input) => untrack(|| player.give(input)),
            None if is_undo => untrack(|| player.undo()),
            None => {}
        });
    };
    // A key that means nothing has the browser compile the way that the first real one takes.
    let rehearse = move || KeyboardEvent::new("keydown").into_iter().for_each(|event| on_key(&event));
    if let Ok(timer) = set_timeout_with_handle(rehearse, BEFORE_REHEARSAL) {
        on_cleanup(move || timer.clear());
    }
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(&window(), "keydown", options, on_key));
}
