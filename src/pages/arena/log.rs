//! The story so far, each line opening to its working.

use std::{ops::Range, sync::Arc, time::Duration};

use farlook_text::fight::{LogEntry, Working};
use leptos::{html, prelude::*};

use crate::{
    pages::arena::{playback::Playback, played::PlayedFight},
    widgets::WorkingTable,
};

/// A long fight has thousands of lines, and building them all would stall the page.
const LINES_AT_A_TIME: usize = 120;
/// After a jump far into such a fight, they come this many at a time.
const LINES_IN_FRAME: usize = 20;

#[component]
pub fn Log(playback: Playback) -> impl IntoView {
    let frame = NodeRef::<html::Div>::new();
    let shown = playback.after_board();
    let step = move || shown.read().1;
    let room = RwSignal::new(LINES_AT_A_TIME);
    // Lines are added above, so the reader's place is kept from the bottom.
    let from_end = StoredValue::new(0);
    Effect::new(move || {
        step();
        room.set(LINES_AT_A_TIME);
        from_end.set_value(0);
    });
    let hidden = move || step().saturating_sub(room.get());
    let goes_on = Trigger::new();
    let built = Memo::new(move |last: Option<&Range<usize>>| {
        goes_on.track();
        next_lines(last.cloned().unwrap_or_default(), hidden()..step())
    });
    Effect::new(move || {
        let has_more = hidden() < built.get().start;
        request_animation_frame(move || {
            if let Some(frame) = frame.try_get_untracked().flatten() {
                frame.set_scroll_top(frame.scroll_height() - from_end.get_value());
            }
            // Only after a frame, or the layout of all the lines would add up to one long task.
            if has_more {
                set_timeout(move || goes_on.notify(), Duration::ZERO);
            }
        });
    });
    let show_earlier = move |_| {
        from_end.set_value(frame.get().map_or(0, |frame| frame.scroll_height() - frame.scroll_top()));
        *room.write() += LINES_AT_A_TIME;
    };
    let lines = move || {
        let (played, built) = (shown.get().0, built.get());
        played.line_keys.iter().copied().enumerate().take(built.end).skip(built.start).collect::<Vec<_>>()
    };
    view! {
        <div class="log" role="log" aria-label="Fight log" tabindex="0" node_ref=frame>
            <Show when={move || hidden() > 0}><button class="earlier" on:click=show_earlier>"Earlier lines"</button></Show>
            <ol><For each=lines key=|line| *line children=move |(index, _)| line(shown, index) /></ol>
        </div>
    }
}

/// As much of `wanted` as one frame can add to what is `built`, from the newest line up.
fn next_lines(built: Range<usize>, wanted: Range<usize>) -> Range<usize> {
    if wanted.end <= LINES_AT_A_TIME {
        return wanted;
    }
    let is_near = (built.start..=built.end + LINES_IN_FRAME).contains(&wanted.end);
    let first = if is_near { built.start } else { wanted.end };
    first.saturating_sub(LINES_IN_FRAME).max(wanted.start)..wanted.end
}

fn line(shown: Memo<(Arc<PlayedFight>, usize)>, index: usize) -> AnyView {
    let played = shown.get_untracked().0;
    let LogEntry { turn, text, working } = &played.entries[index];
    let begins_turn = index == 0 || played.entries[index - 1].turn != *turn;
    let label = view! { <span class="turn">{begins_turn.then(|| format!("T{turn}"))}</span><span>{text.clone()}</span> };
    if working.is_empty() {
        return view! { <li class:begins-turn=begins_turn><p>{label}</p></li> }.into_any();
    }
    // Most lines are never opened, so their tables wait until they are.
    let was_opened = RwSignal::new(false);
    let tables = move || {
        let played = was_opened.get().then(|| shown.get().0)?;
        Some(played.entries.get(index)?.working.iter().cloned().map(table).collect_view())
    };
    let reveal = move |event: web_sys::Event| {
        was_opened.set(true);
        let line = event_target::<web_sys::Element>(&event);
        request_animation_frame(move || bring_into_view(&line));
    };
    view! {
        <li class:begins-turn=begins_turn>
            <details on:toggle=reveal><summary>{label}</summary>{tables}</details>
        </li>
    }
    .into_any()
}

/// Scrolls the log alone, so that the page stays where it is.
fn bring_into_view(line: &web_sys::Element) {
    let Ok(Some(frame)) = line.closest(".log") else { return };
    let (inner, outer) = (line.get_bounding_client_rect(), frame.get_bounding_client_rect());
    let hidden = (inner.bottom() - outer.bottom()).min(inner.top() - outer.top());
    frame.set_scroll_top(frame.scroll_top() + hidden.max(0.0).ceil() as i32);
}

fn table(working: Working) -> impl IntoView {
    // A figure with no terms is given as it is.
    let sum = match working.lines.is_empty() {
        true => view! { <p class="roll">{format!("{}: {}.", working.title, working.total)}</p> }.into_any(),
        false => view! { <WorkingTable lines=working.lines total_label=working.title /> }.into_any(),
    };
    view! {
        {sum}
        {working.roll.map(|roll| view! { <p class="roll">{roll}</p> })}
    }
}
