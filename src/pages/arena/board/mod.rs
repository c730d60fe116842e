//! The canvas: when to paint it, and at what size.

mod camera;
mod flight;
mod float;
mod frame;
mod glow;
mod look;
mod paint;
mod scenery;
mod tap;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use farlook_engine::map::Pos;
use leptos::{ev::MouseEvent, html, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use self::{
    frame::{Shot, Viewer},
    paint::Easel,
};
use super::{playback::Playback, played::PlayedFight, setup::unequal};
use crate::browser;

pub use self::tap::Tap;

const LONGEST_ANIMATION_MS: f64 = 600.0;

#[component]
pub fn Board(playback: Playback, cursor: Memo<Option<Pos>>, on_tap: Callback<(Pos, Tap)>) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let step = Memo::new(move |_| playback.step());
    let shot = unequal(move || {
        let viewer = Viewer { plays_hero: playback.is_controlled.get(), cursor: cursor.get() };
        Arc::new(Shot::new(playback.played.get(), step.get(), viewer))
    });
    let progress = RwSignal::new(1.0);
    let animation = StoredValue::new(0_u32);
    Effect::new(move |last: Option<(Arc<PlayedFight>, usize)>| {
        let (played, step) = (playback.played.get(), step.get());
        // Each of the user's commands makes a new played fight, which goes on from the last.
        let is_same =
            |last: &Arc<PlayedFight>| Arc::ptr_eq(last, &played) || playback.is_controlled.get_untracked();
        let follows_on =
            last.is_some_and(|(last_bout, last_step)| is_same(&last_bout) && last_step + 1 == step);
        animation.update_value(|id| *id += 1);
        if follows_on && !browser::prefers_stillness() {
            let length = untrack(|| playback.step_time()).as_millis() as f64;
            animate(Animation {
                id: animation.get_value(),
                current: animation,
                start: js_sys::Date::now(),
                length: length.min(LONGEST_ANIMATION_MS),
                progress,
            });
        } else {
            progress.set(1.0);
        }
        (played, step)
    });
    let easel = RwSignal::new_local(None::<Easel>);
    canvas.on_load(move |canvas| {
        let fit = Closure::<dyn Fn()>::new({
            let canvas = canvas.clone();
            move || _ = easel.try_set(Easel::new(&canvas))
        });
        let watch = SizeWatch(ResizeObserver::new(fit.as_ref().unchecked_ref()).ok(), fit);
        watch.0.iter().for_each(|observer| observer.observe(&canvas));
        StoredValue::new_local(watch);
    });
    Effect::new(move || easel.read().iter().for_each(|easel| easel.paint(&shot.get().frame(progress.get()))));
    let tap = move |event: MouseEvent| {
        let (camera, [x, y]) =
            (shot.get().frame(progress.get()).camera, [event.offset_x(), event.offset_y()].map(f64::from));
        let square = easel.with(|easel| easel.as_ref().map(|easel| easel.square_at(camera, x, y)));
        square.into_iter().for_each(|square| on_tap.run((square, Tap::of(&event))));
    };
    view! { <canvas class="board" role="img" aria-label="The fight on a dungeon floor. The log tells the same story." node_ref=canvas on:click=tap></canvas> }
}

/// An observer must not outlive its callback.
struct SizeWatch(Option<ResizeObserver>, #[expect(dead_code)] Closure<dyn Fn()>);

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.0.iter().for_each(ResizeObserver::disconnect);
    }
}

#[derive(Clone, Copy)]
struct Animation {
    id: u32,
    /// A later step, or leaving the page, ends this animation.
    current: StoredValue<u32>,
    start: f64,
    length: f64,
    progress: RwSignal<f64>,
}

fn animate(animation: Animation) {
    if animation.current.try_get_value() == Some(animation.id) {
        let progress = ((js_sys::Date::now() - animation.start) / animation.length).clamp(0.0, 1.0);
        animation.progress.set(progress);
        if progress < 1.0 {
            request_animation_frame(move || animate(animation));
        }
    }
}
