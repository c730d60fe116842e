//! Making the two files, in short tasks.

use gloo::{file::Blob, utils::window};
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::{
    card::{BOARD, Card, Story},
    film::Film,
    reel,
};

/// The frames of a step before its still.
const MOVING_FRAMES: u8 = 9;
/// In hundredths of a second.
const FRAME_TIME: u16 = 6;
const STILL_TIME: u16 = 90;
const LAST_TIME: u16 = 350;
/// Few forums take more.
const MOST_BYTES: usize = 4_000_000;
/// The most that a still has been seen to need, with room to spare.
const STILL_BYTES: usize = 120_000;
/// The palette is chosen from one pixel in so many, of a few stills.
const SAMPLE_SPACING: usize = 61;
const SAMPLED_STEPS: usize = 4;

/// A PNG of one step. None if the browser cannot make it.
pub async fn picture(story: &Story, step: usize) -> Option<Blob> {
    let card = Card::new(story, &[step], 2.0)?;
    let shot = card.shot(step);
    card.paint(&shot, shot.view(BOARD), 1.0);
    let canvas = card.context.canvas()?;
    let encoded =
        Promise::new(&mut |done, fail| _ = canvas.to_blob(&done).or_else(|it| fail.call0(&it).map(drop)));
    Some(JsFuture::from(encoded).await.ok()?.dyn_into::<web_sys::Blob>().ok()?.into())
}

/// A GIF of the steps that matter. `goes_on` is told the share that is done, and stops the work by returning false.
pub async fn animation(story: &Story, goes_on: &dyn Fn(f64) -> bool) -> Option<Blob> {
    let steps = reel::steps(&story.played, story.length);
    let card = Card::new(story, &steps, 1.0)?;
    let pixels = || Some(card.context.get_image_data(0.0, 0.0, card.size.x, card.size.y).ok()?.data().0);
    let pause = async |done: f64| {
        let next_task = Promise::new(&mut |done, _| _ = window().set_timeout_with_callback(&done));
        JsFuture::from(next_task).await.ok().filter(|_| goes_on(done))
    };
    let mut sample = Vec::new();
    for step in steps.iter().rev().step_by(steps.len().div_ceil(SAMPLED_STEPS)) {
        let shot = card.shot(*step);
        card.paint(&shot, shot.view(BOARD), 1.0);
        card.paint_swatches();
        sample.extend(pixels()?.chunks(4).step_by(SAMPLE_SPACING).flatten());
        pause(0.0).await?;
    }
    let mut film = Film::new(card.size.x as u16, card.size.y as u16, &sample).ok()?;
    let mut from = card.shot(0).view(BOARD);
    for (done, step) in steps.iter().enumerate() {
        let (shot, left) = (card.shot(*step), steps.len() - done);
        for frame in 1..=MOVING_FRAMES {
            // Motion gives way first, so that every step keeps its still.
            if *step == 0 || film.bytes_so_far() + (left + 1) * STILL_BYTES > MOST_BYTES {
                break;
            }
            let progress = f64::from(frame) / f64::from(MOVING_FRAMES + 1);
            pause((done as f64 + progress) / steps.len() as f64).await?;
            card.paint(&shot, from, progress);
            film.add(&pixels()?, FRAME_TIME).ok()?;
        }
        pause((done + 1) as f64 / steps.len() as f64).await?;
        from = shot.view(BOARD);
        card.paint(&shot, from, 1.0);
        film.add(&pixels()?, if left == 1 { LAST_TIME } else { STILL_TIME }).ok()?;
    }
    let bytes = film.finish().ok().filter(|bytes| bytes.len() <= MOST_BYTES)?;
    Some(Blob::new(&bytes[..]))
}
