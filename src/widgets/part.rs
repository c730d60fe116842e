//! Code that is downloaded only when it is needed.
//!
//! A function marked `#[wasm_split(NAME, fallible)]` is an entry to the part NAME. The build moves everything that only
//! entries reach out of the main module, and calling an entry downloads its part. Each of ours just returns a function,
//! so that the caller can run it at once and under its own reactive owner.

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use farlook_engine::Version;
use gloo::{events::EventListener, utils::window};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::Later;
use crate::{
    browser,
    tables::{self, Missing},
};

/// An event on the window. One outage can cost several pieces, and one tap tries them all again.
const TRY_AGAIN: &str = "farlook:try-again";

/// What an entry to a part returns.
pub type Fetched<T> = Result<T, SplitLoaderError>;

/// What a part shows, which decides what stands in its place until it arrives.
#[derive(Clone, Copy)]
pub enum Shows {
    /// A whole page, or the body of one.
    Page,
    /// A piece of a page. What follows it stays unseen until it arrives, so that nothing jumps.
    Piece,
}

type Build = Box<dyn FnOnce() -> AnyView>;
/// It fails for want of a variant's tables, or else of a part.
type Download = Pin<Box<dyn Future<Output = Result<Build, Option<Missing>>>>>;

/// The view that `build` makes with what `entry` returns. A failed download is reported, and can be tried again.
pub fn from_part<T: 'static, F: Future<Output = Fetched<T>> + 'static>(
    shows: Shows,
    entry: fn() -> F,
    build: impl FnOnce(T) -> AnyView + Copy + 'static,
) -> AnyView {
    let download = move || -> Download {
        Box::pin(async move {
            entry().await.map(|fetched| Box::new(move || build(fetched)) as Build).map_err(|_| None)
        })
    };
    when_downloaded(shows, Box::new(download))
}

/// The same for a view that needs a game's tables.
pub fn with_tables(shows: Shows, version: Version, build: impl Fn() -> AnyView + 'static) -> AnyView {
    once_tables_are_here(shows, version, Rc::new(build))
}

fn once_tables_are_here(shows: Shows, version: Version, build: Rc<dyn Fn() -> AnyView>) -> AnyView {
    let download = move || -> Download {
        let build = Rc::clone(&build);
        Box::pin(async move {
            tables::fetch(version).await.map_err(Some)?;
            Ok(Box::new(move || build()) as Build)
        })
    };
    when_downloaded(shows, Box::new(download))
}

/// Not generic, so that its code is in the download only once.
fn when_downloaded(shows: Shows, download: Box<dyn Fn() -> Download>) -> AnyView {
    let mut first = download();
    // Going Back needs the whole page at once, to restore the scroll position.
    let first: Download = match first.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(Ok(build)) => return build(),
        Poll::Ready(failure) => Box::pin(async { failure }),
        Poll::Pending => first,
    };
    let (result, has_ended) = (StoredValue::new_local(None), RwSignal::new(false));
    let wait_for = move |download: Download| {
        spawn_local(async move {
            result.try_set_value(Some(download.await));
            has_ended.try_set(true);
        });
    };
    wait_for(first);
    let download = StoredValue::new_local(download);
    let try_again = move |_: &_| {
        has_ended.set(false);
        wait_for(download.read_value()());
    };
    let failure = move |missing: Option<Missing>| {
        StoredValue::new_local(EventListener::new(&window(), TRY_AGAIN, try_again));
        failure_notice(missing.map_or_else(|| part_failure(shows), |it| it.to_string()))
    };
    let outcome = move || match result.try_update_value(Option::take).flatten() {
        Some(Ok(build)) => build(),
        other => failure(other.and_then(Result::err).flatten()),
    };
    let shown = move || match (has_ended.get(), shows) {
        (true, _) => view! { <Later>{outcome()}</Later> }.into_any(),
        (false, Shows::Page) => view! { <p class="muted loading">"Loading…"</p> }.into_any(),
        (false, Shows::Piece) => view! { <i class="loading downloading" hidden></i> }.into_any(),
    };
    shown.into_any()
}

fn part_failure(shows: Shows) -> String {
    let what = match shows {
        Shows::Page => "This page",
        Shows::Piece => "A part of this page",
    };
    format!("{what} could not be downloaded. Check your connection; if Farlook has been updated, reload.")
}

fn failure_notice(message: String) -> AnyView {
    view! {
        <p class="notice bad" role="alert">
            {message}" "
            <button on:click=|_| browser::broadcast(TRY_AGAIN)>"Try again"</button>
        </p>
    }
    .into_any()
}

/// Shows nothing until `is_needed` first holds, and the view from then on. It spares most visitors a part.
pub fn from_when(
    is_needed: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    once_needed(Box::new(is_needed), Box::new(view))
}

/// Not generic, so that its code is in the download only once.
fn once_needed(
    is_needed: Box<dyn Fn() -> bool + Send + Sync>,
    view: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let has_begun = Memo::new(move |earlier| earlier == Some(&true) || is_needed());
    (move || has_begun.get().then(|| untrack(&view))).into_any()
}
