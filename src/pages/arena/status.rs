//! The board's state as text: who has how much left, and the latest event.

use farlook_engine::{
    fight::{Fighter, Outcome, Who},
    scenario::{Attitude, Condition},
    words::Word,
};
use farlook_text::{
    fight,
    labels::Label,
    names::{capital, list},
};
use leptos::prelude::*;

use crate::pages::arena::{playback::Playback, played::conditions};

/// More would push the controls off a phone's screen; the board shows the rest.
const MOST_GAUGES: usize = 4;

/// The first few fighters' hit points and conditions.
#[component]
pub fn Gauges(playback: Playback) -> impl IntoView {
    move || {
        let (played, step) = (playback.played.get(), playback.step());
        let gauge = |fighter: &Fighter| {
            let state = match fighter.hp {
                _ if played.has_left(fighter.who, step) => "gone".into(),
                0 => "dead".into(),
                _ => {
                    let is_friendly = fighter.who != Who::Hero && fighter.attitude != Attitude::Hostile;
                    let attitude = is_friendly.then(|| fighter.attitude.word().into());
                    list(attitude.into_iter().chain(conditions(fighter).map(short_label)), "and")
                }
            };
            view! {
                <li>
                    <span>{capital(played.names.bare(fighter.who))}</span>
                    <span class="hp">{(!played.has_left(fighter.who, step)).then(|| format!("{}/{} HP", fighter.hp, fighter.max_hp))}</span>
                    <small class="warn">{state}</small>
                </li>
            }
        };
        let mut fighters = played.scene(step).fighters;
        let room = played.scene(0).fighters.len().clamp(2, MOST_GAUGES);
        if fighters.len() > room {
            fighters[1..].sort_by_key(|fighter| fighter.hp == 0);
        }
        let unlisted = fighters.iter().skip(room).filter(|fighter| fighter.hp > 0).count();
        view! {
            <ul class="gauges">{fighters.iter().take(room).map(gauge).collect_view()}</ul>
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

/// The class that colors an outcome. A win is in doubt if there are `gaps` in what is simulated.
pub fn tone(outcome: Outcome, gaps: &[String]) -> &'static str {
    match outcome {
        Outcome::Win { doom: None } if gaps.is_empty() => "good",
        Outcome::Loss(_)
        | Outcome::Win { doom: Some(_) }
        | Outcome::HeroLeft { doom: Some(_), .. }
        | Outcome::MonsterLeft { doom: Some(_) } => "bad",
        _ => "warn",
    }
}

/// The current step in words, or the outcome at the end.
#[component]
pub fn Caption(playback: Playback, gaps: Memo<Vec<String>>) -> impl IntoView {
    let latest = move || {
        let entry = playback
            .step()
            .checked_sub(1)
            .and_then(|index| playback.played.get().entries.get(index).cloned());
        let opening = if playback.played.get().scenario.has_hero() { "You act first. " } else { "" };
        entry.map_or(format!("{opening}Step through the fight, or play it."), |entry| {
            format!("Turn {}: {}", entry.turn, entry.text)
        })
    };
    let ending =
        move || playback.is_at_end().then(|| playback.played.with(|played| fight::outcome(&played.replay)));
    let tone = move || tone(playback.played.get().replay.outcome, &gaps.read());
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
