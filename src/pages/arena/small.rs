//! A small fight for another page. Its address is not in the address bar, so it leaves that page's link and history alone.

use std::time::Duration;

use farlook_link::Address;
use farlook_sim::report::FIGHTS;
use farlook_text::fight::not_modelled;
use leptos::prelude::*;

use super::{
    answer,
    board::Board,
    odds::{LiveOdds, Verdict},
    playback::Playback,
    setup::Setup,
    status::{Caption, Gauges},
};
use crate::{
    address_bar::{History, Link},
    browser,
    form::Form,
    widgets::Later,
};

/// A drag of the page's sliders starts one new fight, at its end.
const SETTLING: Duration = Duration::from_millis(300);

/// The fight that the arena link `href` names.
pub fn view(href: Memo<String>, is_in_view: RwSignal<bool>) -> AnyView {
    let address = Address::parse(&href.get_untracked());
    let (version, link) = (address.version(), Link::detached(address));
    let setup = Setup::new(Form::new(link, version));
    let playback = Playback::new(setup);
    let odds = LiveOdds::watch(setup, playback);
    let gaps = Memo::new(move |_| not_modelled(&setup.scenario.get()));
    follow(href, link);
    play_while_seen(setup, playback, is_in_view);

    let another = move |_| playback.watch((playback.fight.get::<u32>() + 1) % FIGHTS);
    let left_out = view! {
        <a class="left-out" href=href hidden=move || gaps.read().is_empty()>{move || format!("{} left out", gaps.read().len())}</a>
    };
    let is_misread = move || setup.is_misread();
    view! {
        <p class="matchup">{move || answer::headline(setup)}</p>
        {move || is_misread().then_some(view! { <p class="notice">"Your hero cannot fight it as things stand. The arena says why."</p> })}
        <div class="arena-host" hidden=is_misread>
            <Later><Verdict odds aside=left_out.into_any() /></Later>
            <Later>
                <div class="stage">
                    <Gauges playback />
                    <div class="board-frame"><Board playback gaps cursor=Memo::new(|_| None) on_tap=Callback::new(|_| ()) /></div>
                    <Caption playback gaps />
                </div>
                <div class="pair">
                    <button on:click=move |_| playback.toggle_play()>{move || if playback.is_playing.get() { "Pause" } else { "Play" }}</button>
                    <button on:click=another>"Another fight"</button>
                </div>
            </Later>
        </div>
    }
    .into_any()
}

fn follow(href: Memo<String>, link: Link) {
    Effect::new(move |earlier: Option<()>| {
        let next = Address::parse(&href.read());
        let take = move || link.change(History::Replace, &|address| address.clone_from(&next));
        if earlier.is_some()
            && let Ok(timer) = set_timeout_with_handle(take, SETTLING)
        {
            on_cleanup(move || timer.clear());
        }
    });
}

/// Each new fight starts by itself, unless the reader prefers no motion. Out of sight it waits.
fn play_while_seen(setup: Setup, playback: Playback, is_in_view: RwSignal<bool>) {
    let is_due = RwSignal::new(false);
    Effect::new(move || {
        setup.address.get();
        is_due.set(!browser::prefers_stillness());
    });
    Effect::new(move || {
        let (now, later) = (playback.is_playing, is_due);
        let (from, to) = if is_in_view.get() { (later, now) } else { (now, later) };
        if from.get() {
            from.set(false);
            to.set(true);
        }
    });
}
