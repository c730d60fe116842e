//! The canvas: when to paint it, and at what size.

mod blow;
mod camera;
mod cues;
mod ending;
mod flight;
mod float;
mod frame;
mod framing;
mod geometry;
mod look;
mod marks;
mod paint;
mod pointer;
mod remarks;
mod save;
mod scenery;
mod shapes;
mod sprite;
mod still;
mod tap;
#[cfg(test)]
mod tests;

use std::{rc::Rc, sync::Arc, time::Duration};

use farlook_engine::map::Pos;
use gloo::utils::window;
use leptos::{ev::MouseEvent, html, prelude::*};

use self::{
    frame::Shot,
    geometry::{eased, point},
    paint::Easel,
    still::Viewer,
};
use super::{playback::Playback, played::PlayedFight};
use crate::browser;

pub use self::{camera::View, geometry::Point, save::Save, tap::Tap};

const LONGEST_STEP_MS: f64 = 600.0;
/// After a jump to another step, only the camera moves.
const GLIDE_MS: f64 = 220.0;
/// A shorter step has too few frames to spare one.
const SHORTEST_YIELDING_MS: f64 = 200.0;

/// `gaps` is what is not simulated, which puts a win in doubt. `resting` is told where the camera comes to rest.
#[component]
pub fn Board(
    playback: Playback,
    cursor: Memo<Option<Pos>>,
    on_tap: Callback<(Pos, Tap)>,
    #[prop(optional)] gaps: Option<Memo<Vec<String>>>,
    #[prop(optional)] resting: Option<RwSignal<Option<View>>>,
) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let step = Memo::new(move |_| playback.step());
    let easel = RwSignal::new_local(None::<Rc<Easel>>);
    let showing = StoredValue::new_local(None::<Animation>);
    Effect::new(move || {
        let (played, step, plays_hero) = (playback.played.get(), step.get(), playback.is_controlled.get());
        let viewer =
            Viewer { plays_hero, cursor: cursor.get(), gaps: gaps.map(|it| it.get()).unwrap_or_default() };
        let Some(easel) = easel.get() else { return };
        let last = showing.write_value().take();
        // Each of the user's commands makes a new played fight, which goes on from the last.
        let goes_on = |last: &Animation| plays_hero || Arc::ptr_eq(&last.shot.played, &played);
        let moving = last.as_ref().filter(|last| goes_on(last) && !browser::prefers_stillness());
        let (shot, plays) =
            (Shot::new(played, step, &viewer), moving.is_some_and(|it| it.shot.step + 1 == step));
        let rest = shot.view(easel.size);
        resting.into_iter().for_each(|it| it.set(Some(rest)));
        let from = moving.map(|last| last.view).filter(|view| view.size == rest.size).unwrap_or(rest);
        let length = match () {
            _ if plays => (untrack(|| playback.step_time()).as_millis() as f64).min(LONGEST_STEP_MS),
            _ if from != rest => GLIDE_MS,
            _ => 0.0,
        };
        let is_scheduled = last.as_ref().is_some_and(|last| last.is_scheduled);
        let is_blank = last.as_ref().map(|last| !Rc::ptr_eq(&last.easel, &easel));
        if is_blank.is_none() {
            // The first picture is the slowest, so its ground has a task to itself.
            easel.paint_ground(&shot.frame(rest, 1.0));
        }
        let yields = plays && length >= SHORTEST_YIELDING_MS && last.is_some_and(|last| last.is_painted);
        showing.set_value(Some(Animation {
            easel,
            shot,
            from,
            view: from,
            plays,
            start: None,
            length,
            is_scheduled,
            yields: yields && is_blank == Some(false),
            is_painted: false,
        }));
        // A canvas that has been resized would flicker.
        if is_blank == Some(true) { paint(showing) } else { schedule(showing) }
    });
    canvas.on_load(move |canvas| {
        browser::on_resize(&canvas.clone(), move || {
            let canvas = canvas.clone();
            let fit = move || {
                let size = point(canvas.client_width().into(), canvas.client_height().into());
                easel.try_set(Easel::new(Some(&canvas), size, window().device_pixel_ratio()).map(Rc::new));
            };
            // Not in the task that lays the page out.
            set_timeout(fit, Duration::ZERO);
        });
    });
    let tap = move |event: MouseEvent| {
        let pixel = point(event.offset_x().into(), event.offset_y().into());
        let square = showing.read_value().as_ref().map(|it| it.shot.frame(it.view, 1.0).square_at(pixel));
        square.into_iter().for_each(|square| on_tap.run((square, Tap::of(&event))));
    };
    view! { <canvas class="board" role="img" aria-label="The fight on a dungeon floor. The log tells the same story." node_ref=canvas on:click=tap></canvas> }
}

/// Paints a frame of that step where nobody sees it.
pub fn rehearse(played: PlayedFight, step: usize) {
    let step = step.min(played.entries.len());
    let shot = Shot::new(Arc::new(played), step, &Viewer::default());
    if let Some(easel) = Easel::new(None, point(240.0, 160.0), 0.25) {
        easel.paint(&shot.playing(shot.view(easel.size), 0.5));
    }
}

/// The step on the board. A later one takes its place, and starts from wherever its camera has got to.
struct Animation {
    easel: Rc<Easel>,
    shot: Shot,
    from: View,
    /// As last painted.
    view: View,
    /// Whether the step is acted out, or shown as it ends.
    plays: bool,
    /// When its first frame came, so that a slow page skips none of it.
    start: Option<f64>,
    length: f64,
    /// The browser has been asked for a frame.
    is_scheduled: bool,
    /// Nothing has moved yet in its first frame, so it leaves that one to the step's words.
    yields: bool,
    is_painted: bool,
}

type Showing = StoredValue<Option<Animation>, LocalStorage>;

fn paint(showing: Showing) {
    let goes_on = showing.try_update_value(|showing| {
        let Some(it) = showing else { return false };
        let now = js_sys::Date::now();
        let elapsed = (now - *it.start.get_or_insert(now)).max(0.0);
        if std::mem::take(&mut it.yields) {
            return true;
        }
        let progress = if elapsed < it.length { elapsed / it.length } else { 1.0 };
        let frame = match it.plays {
            true => it.shot.playing(it.from, progress),
            false => it.shot.frame(it.from.toward(it.shot.view(it.from.size), eased(progress)), 1.0),
        };
        it.easel.paint(&frame);
        (it.view, it.is_painted) = (frame.view, true);
        progress < 1.0
    });
    if goes_on == Some(true) {
        schedule(showing);
    }
}

fn schedule(showing: Showing) {
    let mark = move |is_scheduled: bool| {
        showing.try_update_value(|it| {
            it.as_mut().map(|it| std::mem::replace(&mut it.is_scheduled, is_scheduled))
        })
    };
    if mark(true) == Some(Some(false)) {
        request_animation_frame(move || {
            mark(false);
            paint(showing);
        });
    }
}
