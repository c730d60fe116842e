//! A step's figures as pictures: the faces of a die, the terms of a sum, and a loss of hit points.

use farlook_engine::{
    fight::{DamageTerm, Means, Source, ToHit, ToHitTerm},
    tally::Tally,
};
use farlook_text::{
    fight::{FighterNames, means_name},
    names::capital,
    numbers::{percent, plain, signed, span},
    working::{Line, lines},
};
use leptos::prelude::*;

use super::figures::{Figure, HealthChange, figures, throw};
use crate::pages::arena::{playback::Playback, status::share};

/// Dice with more totals than this are drawn as a scale.
const MOST_FACES: i32 = 26;

/// What fits under the caption: the die that decided the step, and the damage.
pub fn in_one_line(playback: Playback) -> AnyView {
    let line = move || {
        let played = playback.played.get();
        let figures = figures(&played, playback.step());
        let wound = figures.iter().find_map(|figure| match figure {
            Figure::Wound { damage, .. } => Some(*damage),
            _ => None,
        });
        let aim = figures.iter().find_map(|figure| match figure {
            Figure::Aim { means, to_hit, .. } => Some((*means, (*to_hit)?)),
            _ => None,
        });
        let (die, picture, result) = match (aim, wound.and_then(throw)) {
            (Some((means, to_hit)), _) => {
                let result = if to_hit.hits() { "Hit" } else { "Miss" };
                (
                    format!("d{}", to_hit.sides),
                    to_hit_faces(to_hit),
                    format!(
                        "{result} · {} {}",
                        chance(to_hit),
                        if is_rolled(means, to_hit) { "this time" } else { "to hit" }
                    ),
                )
            }
            (None, Some(it)) => {
                let result = format!("{} damage", wound.map_or(0, Tally::total));
                (it.dice, faces(it.lowest, it.highest, None, it.rolled), result)
            }
            (None, None) => return None,
        };
        Some(view! { <b>{die}</b>{picture}<span>{result}</span> })
    };
    line.into_any()
}

pub fn figure(names: &FighterNames, figure: Figure) -> AnyView {
    match figure {
        Figure::Aim { by, target, means, to_hit } => {
            let subject = format!("{} {} at {}", names.whose(by), means_name(means), names.the(target));
            match to_hit {
                Some(to_hit) => aim(subject, means, to_hit),
                None => block(
                    "To hit",
                    subject,
                    "No roll".into(),
                    vec![remark("This attack needs no roll to hit.".into())],
                ),
            }
        }
        Figure::Cast { percent, works } => {
            let bar =
                view! { <div class="hp-change" style=("--after", share(percent, 100))></div> }.into_any();
            let result = if works { "Works" } else { "Fails" };
            block(
                "Casting",
                String::new(),
                result.into(),
                vec![bar, remark(format!("The spell works {percent} times in 100."))],
            )
        }
        Figure::Wound { source, damage, health } => wound(names, source, damage, health),
        Figure::Healing(health) => block(
            "Healing",
            String::new(),
            signed(health.after - health.before),
            vec![health_change(names, health)],
        ),
    }
}

fn aim(subject: String, means: Means, to_hit: &ToHit) -> AnyView {
    let (needed, sides, roll) = (plain(to_hit.terms.total()), to_hit.sides, to_hit.roll);
    let this_time = if is_rolled(means, to_hit) { " this time" } else { "" };
    let hitting = match to_hit.winning_faces() {
        0 => "no face hits".into(),
        all if all == sides => "every face hits".into(),
        1 => format!("only a 1 hits ({})", chance(to_hit)),
        some => format!("{} hit ({})", span(1, some), chance(to_hit)),
    };
    let parts = vec![
        to_hit_faces(to_hit),
        remark(format!("Needs under {needed} on 1d{sides}{this_time}, so {hitting}. Rolled {roll}.")),
        sum(lines(&to_hit.terms), "Roll under", needed),
    ];
    block("To hit", subject, if to_hit.hits() { "Hit" } else { "Miss" }.into(), parts)
}

fn wound(names: &FighterNames, source: Source, damage: &Tally<DamageTerm>, health: HealthChange) -> AnyView {
    let mut parts = Vec::new();
    if let Some(it) = throw(damage) {
        parts.push(faces(it.lowest, it.highest, None, it.rolled));
        parts.push(remark(format!(
            "{} gives {}. Rolled {}.",
            it.dice,
            span(it.lowest, it.highest),
            it.rolled
        )));
    }
    // The dice alone are no sum.
    if parts.is_empty() || damage.steps().len() > 1 {
        parts.push(sum(lines(damage), "Damage", plain(damage.total())));
    }
    parts.push(health_change(names, health));
    let title = if source == Source::Poison { "Poison damage" } else { "Damage" };
    block(title, format!("to {}", names.the(health.who)), plain(damage.total()), parts)
}

/// Whether the number that is needed is itself a matter of chance: by a rolled armor class, or a ray's harder roll.
fn is_rolled(means: Means, to_hit: &ToHit) -> bool {
    matches!(means, Means::Ray(_))
        || to_hit.terms.steps().iter().any(|it| matches!(it.term, ToHitTerm::RolledArmor(_)))
}

fn chance(to_hit: &ToHit) -> String {
    percent(f64::from(to_hit.winning_faces()) / f64::from(to_hit.sides))
}

/// One part of the panel, with its result beside its title.
pub fn block(title: &'static str, subject: String, result: String, parts: Vec<AnyView>) -> AnyView {
    view! {
        <div class="figure" role="group" aria-label=title>
            <h3>{title}" "<small>{subject}</small>" "<b>{result}</b></h3>
            {parts}
        </div>
    }
    .into_any()
}

pub fn remark(text: String) -> AnyView {
    view! { <p>{text}</p> }.into_any()
}

fn to_hit_faces(to_hit: &ToHit) -> AnyView {
    faces(1, to_hit.sides, Some(to_hit.winning_faces()), to_hit.roll)
}

/// Every number that could have come up. Those up to `winning` would have hit.
fn faces(lowest: i32, highest: i32, winning: Option<i32>, rolled: i32) -> AnyView {
    let is_scale = winning.is_none() && highest - lowest >= MOST_FACES;
    let face = |number: i32| {
        let class = match winning {
            Some(winning) if number <= winning => "hits",
            Some(_) => "misses",
            None if number <= rolled => "dealt",
            None => "",
        };
        let width = if is_scale { (number - rolled).abs() } else { 1 };
        view! { <i class=class class:rolled=number == rolled style=("--faces", width.to_string())>{number.to_string()}</i> }
    };
    let mut numbers: Vec<i32> =
        if is_scale { vec![lowest, rolled, highest] } else { (lowest..=highest).collect() };
    numbers.dedup();
    view! { <span class="faces" class:scale=is_scale aria-hidden="true">{numbers.into_iter().map(face).collect_view()}</span> }.into_any()
}

/// Each term's bar begins where the last one's ended.
fn sum(lines: Vec<Line>, title: &'static str, total: String) -> AnyView {
    let mut totals = vec![0];
    totals.extend(lines.iter().scan(0, |total, line| {
        *total += line.change;
        Some(*total)
    }));
    let (least, most) = totals.iter().fold((0, 1), |(least, most), it| (least.min(*it), most.max(*it)));
    let row = |label: String, from: i32, to: i32, figure: String| {
        view! {
            <li class:less={to < from} style=("--from", share(from.min(to) - least, most - least)) style=("--by", share((to - from).abs(), most - least))>
                <span>{label}</span>" "<b>{figure}</b>
            </li>
        }
    };
    let terms = lines
        .into_iter()
        .zip(totals.windows(2))
        .map(|(line, ends)| row(line.label, ends[0], ends[1], signed(line.change)));
    let last = row(title.into(), 0, totals[totals.len() - 1], total);
    view! { <ul class="terms">{terms.chain([last]).collect_view()}</ul> }.into_any()
}

fn health_change(names: &FighterNames, HealthChange { who, before, after, max }: HealthChange) -> AnyView {
    view! {
        <div class="hp-change" style=("--after", share(before.min(after), max)) style=("--before", share(before.max(after), max))></div>
        {remark(format!("{} from {before} to {after} of {max} HP.", capital(&names.does(who, "go", "goes"))))}
    }
    .into_any()
}
