//! The chart behind the timeline's slider.

use leptos::prelude::*;

use super::{
    course::{Course, Side},
    turning::TurningPoint,
};
use crate::pages::arena::{playback::Playback, status::share};

/// No two marks are nearer than one such part of the timeline, so that a finger can tell them apart on a small phone.
const PARTS: usize = 7;
const HEIGHT: i64 = 100;

pub fn view(playback: Playback) -> AnyView {
    let course = Course::following(playback.after_board());
    let line = move |side: usize| move || path(&course.read().sides[side]);
    let area = move |side: usize| move || format!("{}V{HEIGHT}H0", line(side)());
    let marks = move || {
        let course = course.get();
        let mark = |point: &TurningPoint| {
            let step = point.step;
            view! {
                <button class=point.kind.class() aria-label=point.name.clone() title=point.name.clone()
                    style:left=share(step as i32, course.steps() as i32) on:click=move |_| playback.go_to(step)></button>
            }
        };
        course.chief_points(course.steps().div_ceil(PARTS), PARTS + 1).into_iter().map(mark).collect_view()
    };
    let own_side = move || if playback.played.read().scenario.has_hero() { "You" } else { "Tame" };
    view! {
        <span class="sides" aria-hidden="true"><span>{own_side}</span><span>"Foe"</span></span>
        <svg viewBox=move || format!("0 0 {} {HEIGHT}", course.read().steps().max(1)) preserveAspectRatio="none" aria-hidden="true">
            <path class="foe area" d=area(1) /><path class="own area" d=area(0) />
            <path class="foe" d=line(1) /><path class="own" d=line(0) />
        </svg>
        <div class="marks" role="group" aria-label="Marks on the timeline">{marks}</div>
    }
    .into_any()
}

/// Level, with a slope wherever a step changes the hit points.
fn path(side: &Side) -> String {
    let depth = |hp: i32| HEIGHT - HEIGHT * i64::from(hp) / i64::from(side.most.max(1));
    let mut path = format!("M0 {}", depth(side.hp[0]));
    for (step, ends) in side.hp.windows(2).enumerate().filter(|(_, ends)| ends[0] != ends[1]) {
        path += &format!("H{step}L{} {}", step + 1, depth(ends[1]));
    }
    format!("{path}H{}", side.hp.len().max(2) - 1)
}
