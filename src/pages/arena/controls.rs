//! The buttons and the timeline under the board.

use leptos::prelude::*;

use crate::{
    pages::arena::{
        playback::Playback,
        status::share,
        teach::{self, Picture},
    },
    widgets::{NumberBox, SelectBox},
};

#[component]
pub fn Controls(playback: Playback) -> impl IntoView {
    let position = move |of: &'static str| move || format!("{}{of}{}", playback.step(), playback.length());
    // A disabled button would drop the keyboard's focus at the end of the fight.
    view! {
        <div class="transport">
            <button aria-disabled=move || (playback.step() == 0).to_string() on:click=move |_| playback.step_by(-1)>"Back"</button>
            <button class="primary" aria-disabled=move || playback.is_at_end().to_string() on:click=move |_| playback.step_by(1)>"Step"</button>
            <button class="play" class:playing=playback.is_playing on:click=move |_| playback.toggle_play()>{move || if playback.is_playing.get() { "Pause" } else { "Play" }}</button>
            <button on:click=move |_| playback.reroll()>"New seed"</button>
        </div>
        <div class="timeline">
            <input type="range" aria-label="Timeline" aria-valuetext=position(" of ") min="0" max=move || playback.length()
                prop:value=move || {
                    playback.played.track();
                    playback.step().to_string()
                }
                on:input=move |event| playback.go_to(event_target_value(&event).parse().unwrap_or_default()) />
            {teach::picture(Picture::Course, playback)}
            <i style:left=move || share(playback.step() as i32, playback.length() as i32)></i>
            <small aria-hidden="true">{position("/")}</small>
        </div>
    }
}

/// Over the board, while a long fight is played out.
#[component]
pub fn PlayingOut(playback: Playback) -> impl IntoView {
    let words = move |going, stopped| move || if playback.is_stopped.get() { stopped } else { going };
    view! {
        <p class="playing-out" role="group" aria-label="Playing out the fight" hidden=move || playback.is_ready.get()>
            <span>{words("Playing out a long fight…", "The fight has been stopped.")}</span>
            <button on:click=move |_| playback.stop_or_go_on()>{words("Stop", "Go on")}</button>
        </p>
    }
}

#[component]
pub fn Settings(playback: Playback) -> impl IntoView {
    view! {
        <div class="pair">
            <SelectBox label="Playback speed" options=playback.speed.options() value=Signal::derive(move || playback.speed_word())
                on_pick=move |word| playback.speed.set(Some(word)) />
            <NumberBox number=playback.seed />
        </div>
    }
}
