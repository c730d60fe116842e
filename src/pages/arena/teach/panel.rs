//! The panel beside the board: the step's rolls, the order of moves, and the turning points.

use std::time::Duration;

use farlook_engine::{fight::Who, formula::speed::MOVE_COST, tables::Color, words::Word};
use farlook_text::names::capital;
use leptos::{html, prelude::*};

use super::{
    course::Course,
    figures::figures,
    rolls::{block, figure, remark},
    tempo::{Purse, Tempo},
    turning::TurningPoint,
};
use crate::{
    browser,
    pages::arena::{
        playback::{Playback, Shown, shows_another_step},
        played::PlayedFight,
        status::share,
    },
};

/// Of those since the user's last command. The log has the rest.
const MOST_STEPS: usize = 6;
/// An explosion in a crowd has a wound for everyone.
const MOST_FIGURES: usize = 6;
const MOST_MOVES: usize = 10;
const MOST_PURSES: usize = 3;
const MOST_TURNING_POINTS: usize = 12;
/// A player who has given no command for this long is not about to.
const PAUSE_IN_PLAY: Duration = Duration::from_secs(1);

pub fn view(playback: Playback) -> AnyView {
    let frame = NodeRef::<html::Div>::new();
    let shown = when_seen(playback, frame);
    let course = Course::following(shown);
    let explanation = move || {
        let (played, step) = shown.get();
        let first = if playback.is_controlled.get() { played.first_step_of_command(step) } else { step };
        // Of a whole turn, only the steps with rolls are worth their room.
        let has_rolls = |it: &usize| first == step || !figures(&played, *it).is_empty();
        let steps: Vec<_> =
            (first.max(1)..=step).rev().take(4 * MOST_STEPS).filter(has_rolls).take(MOST_STEPS).collect();
        let mut parts: Vec<_> = steps.into_iter().rev().flat_map(|step| explained(&played, step)).collect();
        parts.extend(Tempo::at(&played, step).map(|tempo| order_of_moves(&played, step, &tempo)));
        parts
    };
    let turning_points = move || {
        let course = course.get();
        let point = |point: &TurningPoint| {
            let step = point.step;
            view! {
                <button class=point.kind.class() aria-current=move || (shown.read().1 == step).then_some("step")
                    on:click=move |_| playback.go_to(step)>{point.name.clone()}</button>
            }
            .into_any()
        };
        let points: Vec<_> = course.chief_points(1, MOST_TURNING_POINTS).into_iter().map(point).collect();
        (!points.is_empty() && !playback.is_controlled.get())
            .then(|| block("Turning points", String::new(), String::new(), points))
    };
    view! { <div role="group" aria-label="This step" node_ref=frame>{explanation}</div><div class="turning">{turning_points}</div> }.into_any()
}

/// The fight and its step. On a phone the panel is out of sight under the commands, and rebuilding it would hold up the
/// next one, so there it waits for a pause.
fn when_seen(playback: Playback, frame: NodeRef<html::Div>) -> Memo<Shown> {
    let (latest, paused) = (playback.after_command(), RwSignal::new(true));
    let is_unseen = move || {
        playback.is_controlled.get()
            && frame.get_untracked().is_some_and(|it| !browser::is_partly_in_view(&it))
    };
    let follow = move |last: Option<&Shown>| {
        let (latest, has_paused) = (latest.get(), paused.get());
        *paused.write_untracked() = false;
        let Some(last) = last.filter(|_| !has_paused && is_unseen()) else { return latest };
        if let Ok(timer) = set_timeout_with_handle(move || paused.set(true), PAUSE_IN_PLAY) {
            on_cleanup(move || timer.clear());
        }
        last.clone()
    };
    Memo::new_with_compare(follow, shows_another_step)
}

fn explained(played: &PlayedFight, step: usize) -> Vec<AnyView> {
    let figures = figures(played, step);
    let mut parts = vec![view! { <p class="told">{played.entries[step - 1].text.clone()}</p> }.into_any()];
    parts.extend(figures.iter().take(MOST_FIGURES).map(|it| figure(&played.names, *it)));
    parts.extend(
        (figures.len() > MOST_FIGURES).then(|| remark("The log has the rest of this step's rolls.".into())),
    );
    parts
}

fn order_of_moves(played: &PlayedFight, step: usize, tempo: &Tempo) -> AnyView {
    let scene = played.replay.scene_after(step);
    let glyph = |who: Who, class: &'static str| {
        let species = scene.fighter(who).and_then(|it| it.species(&played.scenario));
        let unknown = if who == Who::Hero { '@' } else { '?' };
        let (symbol, color) = species.map_or((unknown, Color::White), |it| (it.class.symbol(), it.color));
        view! { <span class=class data-color=color.word() aria-hidden="true">{symbol.to_string()}</span> }
    };
    let first = tempo.begun.saturating_sub(MOST_MOVES / 2).min(tempo.moves.len().saturating_sub(MOST_MOVES));
    let mover = |(index, who): (usize, &Who)| match index + 1 {
        number if number > tempo.begun => glyph(*who, "glyph"),
        number if number == tempo.begun && tempo.is_in_move => glyph(*who, "glyph moving"),
        _ => glyph(*who, "glyph moved"),
    };
    let movers = tempo.moves.iter().enumerate().skip(first).take(MOST_MOVES).map(mover).collect_view();
    let purse = |purse: Purse| {
        let spent = tempo.moves_begun_by(purse.who) as i32;
        // Each is a move's worth of points, or what there is towards one.
        let coin = |index: i32| {
            view! { <i class:spent={index < spent} style=("--after", share(purse.points() - index * MOVE_COST, MOVE_COST))></i> }
        };
        let coins = (0..).take_while(|index| *index == 0 || index * MOVE_COST < purse.points());
        view! {
            <div class="purse">
                {glyph(purse.who, "glyph")}
                <b>{format!("{}: {} points, {}", capital(played.names.bare(purse.who)), purse.points(), purse.buys())}</b>
                <span class="coins" aria-hidden="true">{coins.map(coin).collect_view()}</span>
                <p>{purse.reason()}</p>
            </div>
        }
        .into_any()
    };
    let mut parts =
        vec![view! { <div class="movers">{movers}<b>{tempo.next.words(played)}</b></div> }.into_any()];
    parts.extend(tempo.chief_purses(MOST_PURSES).into_iter().map(purse));
    block("Who moves", format!("A move costs {MOVE_COST} points."), format!("Turn {}", tempo.turn), parts)
}
