//! The buttons that save a fight, and what has come of pressing them.

use std::pin::Pin;

use farlook_text::odds::paragraph;
use gloo::{
    file::{File, ObjectUrl},
    utils::window,
};
use js_sys::{Array, Reflect};
use leptos::{html, prelude::*};
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::wasm_split;
use web_sys::ShareData;

use super::{card::Story, shoot};
use crate::{
    browser,
    pages::arena::{board::still::Viewer, page::Arena},
    widgets::Fetched,
};

#[derive(Clone, Copy)]
enum Format {
    Picture,
    Animation,
}

/// Makes the file of a story, or of one step of it, for as long as the last argument lets it go on.
type Maker = for<'a> fn(Format, &'a Story, usize, &'a dyn Fn(f64) -> bool) -> Making<'a>;
type Making<'a> = Pin<Box<dyn Future<Output = Option<File>> + 'a>>;

#[wasm_split(save, fallible)]
fn maker() -> Fetched<Maker> {
    Ok(|format, story, step, goes_on| {
        Box::pin(async move {
            let (blob, name, kind) = match format {
                Format::Picture => (shoot::picture(story, step).await, "farlook-fight.png", "image/png"),
                Format::Animation => {
                    (shoot::animation(story, goes_on).await, "farlook-fight.gif", "image/gif")
                }
            };
            Some(File::new_with_options(name, blob?, Some(kind), None))
        })
    })
}

/// The last file that was made. Its link works for as long as this is kept.
struct Made {
    file: File,
    url: ObjectUrl,
}

impl Made {
    /// None where files cannot be shared. An installed app on an iPhone can only share them.
    fn for_sharing(&self) -> Option<ShareData> {
        let (data, navigator) = (ShareData::new(), window().navigator());
        data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(&self.file)));
        let can_share = Reflect::has(&navigator, &"canShare".into()) == Ok(true);
        (can_share && navigator.can_share_with_data(&data)).then_some(data)
    }
}

/// A verdict that has not settled is left out.
fn story(Arena { playback, odds, gaps, headline, .. }: Arena) -> Story {
    let report = odds.report.get().filter(|report| report.is_settled());
    Story {
        played: playback.played.get(),
        viewer: Viewer { gaps: gaps.get(), ..Viewer::default() },
        length: playback.length(),
        title: headline.get(),
        verdict: report.and(odds.sentences()).map(|all| paragraph(&all)),
    }
}

#[component]
pub fn Save(arena: Arena) -> AnyView {
    let (link, made) = (NodeRef::<html::A>::new(), RwSignal::new_local(None::<Made>));
    let (progress, news) = (RwSignal::new(None::<f64>), RwSignal::new(String::new()));
    // Stopping, a later request, or leaving the page ends the work under way.
    let request = StoredValue::new(0_u32);
    let reset = move |words: &str| {
        request.update_value(|it| *it += 1);
        progress.set(None);
        made.set(None);
        news.set(words.into());
    };
    let deliver = move |file: Option<File>| {
        let Some((file, link)) = file.zip(link.get_untracked()) else {
            return reset("This browser could not make the file.");
        };
        reset(&format!("Made {} ({} KB).", file.name(), file.size().div_ceil(1000)));
        let fresh = Made { url: file.clone().into(), file };
        link.set_href(&fresh.url);
        link.set_download(&fresh.file.name());
        link.click();
        made.set(Some(fresh));
    };
    let make = move |format: Format| {
        reset(if matches!(format, Format::Animation) { "Making the animation…" } else { "" });
        let (story, step, own) = (story(arena), arena.playback.step(), request.get_value());
        let is_wanted = move || request.try_get_value() == Some(own);
        let goes_on = move |done: f64| is_wanted() && progress.try_set(Some(done)).is_none();
        spawn_local(async move {
            let file = match maker().await {
                Ok(make) => Ok(make(format, &story, step, &goes_on).await),
                Err(failure) => Err(failure),
            };
            match file {
                _ if !is_wanted() => {}
                Ok(file) => deliver(file),
                Err(_) => reset(
                    "What makes the file could not be downloaded. Check your connection, and try again.",
                ),
            }
        });
    };
    let save = move |format| arena.playback.when_ready(move || make(format));
    let is_busy = move || progress.read().is_some();
    let sharing = move || made.read().as_ref().and_then(Made::for_sharing);
    view! {
        <div class="save" role="group" aria-label="Save this fight">
            <button on:click=move |_| save(Format::Picture)>"Save a picture"</button>
            <button on:click=move |_| if is_busy() { reset("Stopped.") } else { save(Format::Animation) }>
                {move || if is_busy() { "Stop the animation" } else { "Save an animation" }}
            </button>
            <p>
                <span aria-live="polite">{news}</span>
                <progress aria-label="The animation" hidden=move || !is_busy() value=move || progress.get().unwrap_or(0.0)></progress>
                <a node_ref=link hidden=move || made.read().is_none()>"Download again"</a>
                <button hidden=move || sharing().is_none() on:click=move |_| sharing().iter().for_each(browser::share)>"Send it…"</button>
            </p>
        </div>
    }
    .into_any()
}
