//! The board's state as text: who has how much left, and the latest event.

use farlook_engine::{
    fight::{Figure, Outcome, Who},
    scenario::{Attitude, Condition},
    words::Word,
};
use farlook_text::{
    fight,
    labels::Label,
    names::{capital, list},
};
use leptos::prelude::*;

use crate::pages::arena::{bout::conditions, playback::Playback};

/// More would push the controls off a phone's screen; the board shows the rest.
const MOST_GAUGES: usize = 4;

#[component]
pub fn Gauges(playback: Playback) -> impl IntoView {
    move || {
        let (bout, step) = (playback.bout.get(), playback.step());
        let gauge = |figure: &Figure| {
            let state = match figure.hp {
                _ if bout.has_left(figure.who, step) => "gone".into(),
                0 => "dead".into(),
                _ => {
                    let is_friendly = figure.who != Who::Hero && figure.attitude != Attitude::Hostile;
                    let attitude = is_friendly.then(|| figure.attitude.word().into());
                    list(attitude.into_iter().chain(conditions(figure).map(short_label)), "and")
                }
            };
            view! {
                <li>
                    <span>{capital(bout.cast.bare(figure.who))}</span>
                    <span class="hp">{(!bout.has_left(figure.who, step)).then(|| format!("{}/{} HP", figure.hp, figure.max_hp))}</span>
                    <small class="warn">{state}</small>
                </li>
            }
        };
        let mut figures = bout.scene(step).figures;
        let room = bout.scene(0).figures.len().clamp(2, MOST_GAUGES);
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

/// On a phone, the long forms of these two would be cut to the same words.
fn short_label(condition: Condition) -> String {
    match condition {
        Condition::Stoning | Condition::Sliming => condition.word().into(),
        _ => condition.label(),
    }
}

/// The class that colors an outcome.
pub fn tone(outcome: Outcome, has_gaps: bool) -> &'static str {
    match outcome {
        Outcome::Win { doom: None } if !has_gaps => "good",
        Outcome::Loss(_)
        | Outcome::Win { doom: Some(_) }
        | Outcome::HeroLeft { doom: Some(_), .. }
        | Outcome::MonsterLeft { doom: Some(_) } => "bad",
        _ => "warn",
    }
}

#[component]
pub fn Caption(playback: Playback, gaps: Memo<Vec<String>>) -> impl IntoView {
    let has_gaps = move || !gaps.with(Vec::is_empty);
    let latest = move || {
        let entry =
            playback.step().checked_sub(1).and_then(|index| playback.bout.get().entries.get(index).cloned());
        let opening = if playback.bout.get().scenario.has_hero() { "You act first. " } else { "" };
        entry.map_or(format!("{opening}Step through the fight, or play it."), |entry| {
            format!("Turn {}: {}", entry.turn, entry.text)
        })
    };
    let ending =
        move || playback.is_at_end().then(|| playback.bout.with(|bout| fight::outcome(&bout.replay)));
    let tone = move || tone(playback.bout.get().replay.outcome, has_gaps());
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
