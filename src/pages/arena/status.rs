//! The board's state in brief: who has how much left, and the latest event.

use farlook_engine::{
    fight::{Event, Fighter, Outcome, Scene, Who},
    scenario::{Attitude, Condition},
    words::Word,
};
use farlook_text::{
    fight,
    labels::Label,
    names::{capital, list},
};
use leptos::prelude::*;

use crate::pages::arena::{
    playback::Playback,
    played::{PlayedFight, conditions},
    teach::{self, Picture},
};

/// More would be too thin to read.
const MOST_BARS: usize = 16;
/// How many steps a monster stays named after its last blow.
const STEPS_IN_MIND: usize = 30;
/// A caption of more letters than this takes the room of the rolls under it.
const LONG_CAPTION: usize = 96;

/// A part of a whole, for a style.
pub fn share(part: i32, whole: i32) -> String {
    let thousandths = (1000 * i64::from(part) / i64::from(whole.max(1))).clamp(0, 1000);
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

/// Each side's health. A side of several has a bar for each, and names the one who matters now.
#[component]
pub fn Gauges(playback: Playback) -> impl IntoView {
    let shown = playback.after_board();
    let sides = move || {
        let (played, step) = shown.get();
        let before = played.replay.scene_after(step.saturating_sub(1));
        let mut scene = before.clone();
        played.events(step).iter().for_each(|event| scene.apply(event));
        let fighters = played.taking_part(scene).fighters;
        // Without a hero, the hostile side comes first, as the one that the link is about.
        let order = [played.scenario.has_hero(), !played.scenario.has_hero()];
        let side = |is_own: bool| {
            let members = fighters.iter().filter(|it| (it.attitude == Attitude::Tame) == is_own);
            gauge(&played, step, members.collect(), &before)
        };
        order.into_iter().filter_map(side).collect_view()
    };
    view! { <ul class="gauges" aria-label="Hit points">{sides}</ul> }
}

fn gauge(
    played: &PlayedFight,
    step: usize,
    mut side: Vec<&Fighter>,
    before: &Scene,
) -> Option<impl IntoView + use<>> {
    let named = *foremost(played, step, &side)?;
    let has_left = played.has_left(named.who, step);
    let state = match named.hp {
        _ if has_left => "gone".into(),
        0 => "dead".into(),
        _ => {
            let is_friendly = named.who != Who::Hero && named.attitude != Attitude::Hostile;
            let attitude = is_friendly.then(|| named.attitude.word().into());
            list(attitude.into_iter().chain(conditions(&named).map(short_label)), "and")
        }
    };
    let others = side.iter().filter(|it| it.hp > 0 && it.who != named.who).count();
    if side.len() > MOST_BARS {
        side.retain(|it| it.hp > 0 || it.who == named.who);
    }
    let bar = |it: &&Fighter| {
        let (is_named, is_low) = (it.who == named.who, it.hp <= it.max_hp / 4);
        let [left, had] = [it, before.fighter(it.who).unwrap_or(it)].map(|then| share(then.hp, it.max_hp));
        view! { <i class:named=is_named class:low=is_low style=("--hp", left) style=("--before", had)></i> }
    };
    Some(view! {
        <li class=if named.attitude == Attitude::Tame { "own" } else { "foe" }>
            <span>{capital(played.names.bare(named.who))}</span>
            <b>{(!has_left).then(|| format!("{}/{}", named.hp, named.max_hp))}<span>{(!has_left).then_some(" HP")}</span></b>
            <div>{side.iter().take(MOST_BARS).map(bar).collect_view()}</div>
            <small class="warn">{state}</small>
            <small>{(others > 0).then(|| format!("and {others} more"))}</small>
        </li>
    })
}

/// The hero; or whoever has last struck or been struck; or else the first who can still fight.
fn foremost<'a>(played: &PlayedFight, step: usize, side: &[&'a Fighter]) -> Option<&'a Fighter> {
    let member = |who: Who| side.iter().copied().find(|it| it.who == who);
    let in_step = |number: usize| {
        played.events(number).iter().find_map(|event| {
            let involved = match *event {
                Event::Attacks { by, target, .. } => member(target).or_else(|| member(by)),
                Event::Harmed { who, .. } | Event::MonsterDies { who, .. } => member(who),
                _ => None,
            };
            involved.filter(|it| it.hp > 0 || number == step)
        })
    };
    member(Who::Hero)
        .or_else(|| (step.saturating_sub(STEPS_IN_MIND)..=step).rev().find_map(in_step))
        .or_else(|| side.iter().copied().min_by_key(|it| (it.hp == 0, it.attitude == Attitude::Peaceful)))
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

/// The last step's words, but for a last sentence with which the `outcome` begins.
fn without_repeat<'a>(step: &'a str, outcome: &str) -> &'a str {
    let last = step.rfind(". ").map_or(0, |at| at + 2);
    if outcome.starts_with(step[last..].trim_end_matches('.')) { step[..last].trim_end() } else { step }
}

/// The current step in words with its roll, and the outcome at the end.
#[component]
pub fn Caption(playback: Playback, gaps: Memo<Vec<String>>) -> impl IntoView {
    let latest = Memo::new(move |_| {
        let played = playback.played.get();
        let has_foe = played.scenario.monsters.iter().any(|it| it.attitude != Attitude::Tame);
        let opening = if played.scenario.has_hero() { "You act first. " } else { "" };
        match playback.step().checked_sub(1).and_then(|index| played.entries.get(index)) {
            Some(entry) if playback.is_at_end() => format!(
                "Turn {}: {}",
                entry.turn,
                without_repeat(&entry.text, &fight::outcome(&played.replay))
            ),
            Some(entry) => format!("Turn {}: {}", entry.turn, entry.text),
            None if !has_foe => "No foe is on the board.".into(),
            None => format!("{opening}Step through the fight, or play it."),
        }
    });
    let ending =
        move || playback.is_at_end().then(|| playback.played.with(|played| fight::outcome(&played.replay)));
    let tone = move || tone(playback.played.get().replay.outcome, &gaps.read());
    let length = move || match () {
        _ if playback.is_at_end() => "caption ended",
        _ if latest.read().len() > LONG_CAPTION => "caption long",
        _ => "caption",
    };
    view! {
        <div class=length>
            <p>
                <span>{move || latest.get()}" "</span>
                <output aria-label="Outcome" class=tone>{ending}</output>
            </p>
            <small>{move || format!("That was fight {} of the batch: one fight, not your odds.", playback.fight.get::<u32>() + 1)}</small>
            <div class="one-line" aria-hidden="true">{teach::picture(Picture::Rolls, playback)}</div>
        </div>
    }
}
