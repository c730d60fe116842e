//! Small questions to the browser. Each has an answer even where storage is blocked.

use std::{cell::Cell, rc::Rc, time::Duration};

use gloo::utils::{document, document_element, window};
use leptos::prelude::{StoredValue, request_animation_frame, set_timeout};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
pub use web_sys::File;
use web_sys::{PopStateEvent, ShareData};

/// `None` on a page that is served without TLS.
fn clipboard() -> Option<web_sys::Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| clipboard.is_object())
}

/// Tells `done` whether the browser allowed it.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    // Safari allows it only while the click is being handled.
    let Some(writing) = clipboard().map(|it| it.write_text(text)) else { return done(false) };
    spawn_local(async move { done(JsFuture::from(writing).await.is_ok()) });
}

/// `None` if the browser or the user refuses.
pub async fn read_clipboard() -> Option<String> {
    JsFuture::from(clipboard()?.read_text()).await.ok()?.as_string()
}

pub fn has_share_sheet() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// Only where there is a share sheet. The user may close it unused, which is no fault.
pub fn share(data: &ShareData) {
    let sharing = JsFuture::from(window().navigator().share_with_data(data));
    spawn_local(async { _ = sharing.await });
}

/// The file chosen in an `<input type="file">`, which is emptied so that the same file can be chosen again.
pub fn take_file(input: &web_sys::HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0)?;
    input.set_value("");
    Some(file)
}

/// Reads it as UTF-8, unless a byte-order mark says UTF-16. `done` gets `None` if the file cannot be read.
pub fn read_text(file: &File, done: impl FnOnce(Option<String>) + 'static) {
    // Dropping the reader would stop it, so its own callback holds it.
    let reader = Rc::new(Cell::new(None));
    let held = Rc::clone(&reader);
    reader.set(Some(gloo::file::callbacks::read_as_text(
        &gloo::file::File::from(file.clone()),
        move |text| {
            done(text.ok());
            drop(held);
        },
    )));
}

pub fn stored(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// A preference that cannot be kept still holds until the page is closed.
pub fn store(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(key, value);
    }
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn prefers_stillness() -> bool {
    // Every step asks, and making the list is slow. It keeps itself up to date.
    thread_local!(static STILLNESS: Option<web_sys::MediaQueryList> = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten());
    STILLNESS.with(|list| list.as_ref().is_some_and(|it| it.matches()))
}

pub fn is_in_a_frame() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

/// The first element of the page that matches.
pub fn find(selector: &str) -> Option<web_sys::HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Where the view of the page ends: at the screen's edge, or at a phone's bar of tabs.
fn bottom_of_view() -> f64 {
    let style = window().get_computed_style(&document_element()).ok().flatten();
    let covered = style.and_then(|it| it.get_property_value("scroll-padding-bottom").ok());
    f64::from(document_element().client_height()) - js_sys::parse_float(&covered.unwrap_or_default()).max(0.0)
}

pub fn is_partly_in_view(element: &web_sys::Element) -> bool {
    let frame = element.get_bounding_client_rect();
    frame.bottom() > 0.0 && frame.top() < bottom_of_view()
}

/// Scrolls to the element, unless all of it is in view.
pub fn reveal(element: &web_sys::Element) {
    let frame = element.get_bounding_client_rect();
    // A sticky bar may lie over its top.
    let front =
        document().element_from_point((frame.left() + frame.width() / 2.0) as f32, frame.top() as f32 + 1.0);
    if !element.contains(front.as_deref()) || frame.bottom() > bottom_of_view() {
        element.scroll_into_view();
    }
}

/// Calls back when the element is first laid out, and whenever its size changes, until the reactive owner goes.
pub fn on_resize(element: &web_sys::Element, resized: impl Fn() + 'static) {
    /// An observer must not outlive its callback.
    struct Watch(web_sys::ResizeObserver, #[expect(dead_code)] Closure<dyn Fn()>);
    impl Drop for Watch {
        fn drop(&mut self) {
            self.0.disconnect();
        }
    }
    let resized = Closure::<dyn Fn()>::new(resized);
    if let Ok(observer) = web_sys::ResizeObserver::new(resized.as_ref().unchecked_ref()) {
        observer.observe(element);
        StoredValue::new_local(Watch(observer, resized));
    }
}

/// Whether Back or Forward is just now bringing back a page that the shell has marked as visited. The browser
/// restores the scroll position next, so all of the page must be there.
pub fn is_going_back() -> bool {
    window().event().dyn_ref::<PopStateEvent>().is_some_and(|event| event.state() == JsValue::TRUE)
}

pub fn after_paint(then: impl FnOnce() + 'static) {
    request_animation_frame(|| set_timeout(then, Duration::ZERO));
}

const AFTER_TITLE: &str = " · Farlook";

pub fn set_title(page: &str) {
    document().set_title(&format!("{page}{AFTER_TITLE}"));
}

/// As it was given to [`set_title`].
pub fn title() -> String {
    let whole = document().title();
    whole.strip_suffix(AFTER_TITLE).unwrap_or(&whole).into()
}

pub fn broadcast(event: &str) {
    if let Ok(event) = web_sys::Event::new(event) {
        let _ = window().dispatch_event(&event);
    }
}
