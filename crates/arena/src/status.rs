//! The board's state as text: who has how much left, and the latest event.

use farlook_engine::fight::{Figure, Outcome};
use farlook_text::{
    fight,
    labels::Label,
    names::{capital, list},
};
use leptos::prelude::*;

use crate::playback::Playback;

/// More would push the controls off a phone's screen; the board shows the rest.
const MOST_GAUGES: usize = 4;

#[component]
pub fn Gauges(playback: Playback) -> impl IntoView {
    move || {
        let bout = playback.bout.get();
        let gauge = |figure: &Figure| {
            let state = if figure.hp == 0 {
                "dead".into()
            } else {
                list(figure.conditions.iter().map(Label::label), "and")
            };
            view! {
                <li>
                    <span>{capital(bout.cast.bare(figure.who))}</span>
                    <span class="hp">{format!("{}/{} HP", figure.hp, figure.max_hp)}</span>
                    <small class="warn">{state}</small>
                </li>
            }
        };
        let mut figures = bout.replay.scene_after(playback.step()).figures;
        let room = bout.replay.opening.figures.len().clamp(2, MOST_GAUGES);
        if figures.len() > room {
            figures[1..].sort_by_key(|figure| figure.hp == 0);
        }
        let unlisted = figures.iter().skip(room).filter(|figure| figure.hp > 0).count();
        view! {
            <ul class="gauges">{figures.iter().take(room).map(gauge).collect_view()}</ul>
            <small class="unlisted">{(unlisted > 0).then(|| format!("and {unlisted} more"))}</small>
        }
    }
}

#[component]
pub fn Caption(playback: Playback, gaps: Memo<Vec<String>>) -> impl IntoView {
    let has_gaps = move || !gaps.with(Vec::is_empty);
    let latest = move || {
        let entry =
            playback.step().checked_sub(1).and_then(|index| playback.bout.get().entries.get(index).cloned());
        entry.map_or("You act first. Step through the fight, or play it.".into(), |entry| {
            format!("Turn {}: {}", entry.turn, entry.text)
        })
    };
    let ending =
        move || playback.is_at_end().then(|| playback.bout.with(|bout| fight::outcome(&bout.replay)));
    let tone = move || match playback.bout.with(|bout| bout.replay.outcome) {
        Outcome::Win { doom: None } => {
            if has_gaps() {
                "warn"
            } else {
                "good"
            }
        }
        Outcome::Win { .. } | Outcome::Loss(_) => "bad",
        Outcome::HeroLeft { .. } | Outcome::MonsterLeft { .. } | Outcome::Timeout | Outcome::ActionDone => {
            "warn"
        }
    };
    view! {
        <p class="caption">
            <span hidden=move || playback.is_at_end()>{latest}</span>
            <output aria-label="Outcome" class=tone>{ending}</output>
            <small hidden=move || !playback.is_at_end()>
                {move || format!("That was fight {} of the batch: one fight, not your odds.", playback.fight.get::<u32>() + 1)}
            </small>
        </p>
    }
}
