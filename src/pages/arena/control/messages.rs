//! All that has happened since the last command, as on the game's top line.

use farlook_engine::fight::{Event, Gait, Who};
use farlook_text::fight;
use leptos::{html, prelude::*};

use super::Control;
use crate::{
    browser,
    pages::arena::{played::PlayedFight, status::tone},
};

/// The log has any before these.
const MOST_MESSAGES: usize = 100;

/// Each step's words, and whether they tell of more than a wound to the hero. Mere walking shows on the board.
pub fn messages(played: &PlayedFight, step: usize) -> Vec<(&str, bool)> {
    if step == 0 {
        return vec![("You have control. Move, or give a command.", false)];
    }
    let first = played.first_step_of_command(step);
    let is_news = |step: &usize| {
        *step == first || !matches!(played.events(*step), [Event::Moves { gait: Gait::Walk, .. }])
    };
    let message =
        |step: usize| (played.entries[step - 1].text.as_str(), played.events(step).iter().any(is_alarming));
    let mut messages: Vec<_> = (first..=step).filter(is_news).map(message).collect();
    if messages.len() > MOST_MESSAGES {
        messages.splice(..messages.len() - MOST_MESSAGES, [("The log has what came first…", false)]);
    }
    messages
}

fn is_alarming(event: &Event) -> bool {
    match *event {
        Event::Gains { who, .. }
        | Event::Notice { who, .. }
        | Event::ItemSuffers { who, .. }
        | Event::LosesLevel { who, .. }
        | Event::ChangesShape { who, .. } => who == Who::Hero,
        Event::ChangesAttribute { .. } | Event::LifeSaved(_) | Event::Ends(_) => true,
        _ => false,
    }
}

/// A long turn rises over the board, so that every line shows and no button moves.
#[component]
pub fn Messages(control: Control) -> impl IntoView {
    let playback = control.playback;
    let (room, paper) = (NodeRef::<html::Div>::new(), NodeRef::<html::P>::new());
    let (is_tall, is_folded) = (RwSignal::new(false), RwSignal::new(false));
    let news = move || {
        let played = playback.played.get();
        let message =
            |(text, is_alarming)| view! { <span class:alarm=is_alarming>{format!("{text} ")}</span> };
        messages(&played, playback.step()).into_iter().map(message).collect_view()
    };
    let ending = move || {
        (control.is_over() && playback.is_at_end()).then(|| fight::outcome(&playback.played.get().replay))
    };
    // Measuring before the paint would lay the page out twice.
    let measure = move || {
        if let Some((room, paper)) =
            room.try_get_untracked().flatten().zip(paper.try_get_untracked().flatten())
        {
            is_tall.set(paper.scroll_height() > room.client_height() + 2);
            paper.set_scroll_top(paper.scroll_height());
        }
    };
    Effect::new(move || {
        playback.played.track();
        playback.step();
        if is_folded.get_untracked() {
            is_folded.set(false);
        }
        browser::after_paint(measure);
    });
    view! {
        <div class="messages" class:folded=is_folded node_ref=room>
            <div>
                <button hidden=move || !is_tall.get() on:click=move |_| is_folded.update(|it| *it = !*it)>
                    {move || if is_folded.get() { "All messages" } else { "Show the board" }}
                </button>
                <p role="note" aria-label="Messages" tabindex="0" node_ref=paper>
                    {news}<output aria-label="Outcome" class=move || tone(playback.played.get().replay.outcome, &[])>{ending}</output>
                </p>
            </div>
        </div>
    }
}
