//! What the dialog offers: a link, a frame, and text for a wiki.

use farlook_engine::Version;
use farlook_link::Address;
use farlook_wiki::Site;
use gloo::utils::{document, window};
use leptos::prelude::*;

use super::{
    copy_box::copy_box,
    snippets::{CardOptions, Snippets, subject},
    wiki,
};
use crate::{
    address_bar::Link,
    browser,
    route::{Page, Route},
    widgets::SelectBox,
};

const THEMES: [(&str, &str); 3] = [("", "Automatic"), ("light", "Light"), ("dark", "Dark")];

pub fn view(link: Link, version: Version) -> AnyView {
    let (here, title) = (window().location().href().unwrap_or_default(), document().title());
    let (site, address) = (Site::parse(&here).unwrap_or_default(), link.with(Address::clone));
    let app = here.split(['#', '?']).next().unwrap_or_default();
    let url = format!("{app}{address}");
    // A chat sees nothing after the `#`, so only the static page gives a preview of the monster.
    let folder = app.trim_end_matches("index.html");
    let static_page = subject(&address, version)
        .filter(|(page, _)| *page == Page::Monster)
        .map(|(_, species)| format!("{folder}monster/{}/", species.id.as_str()));
    let is_experience = matches!(Route::of(&address), Route::Page { page: Page::Experience, .. });
    let (theme, has_picker) = (RwSignal::new(""), RwSignal::new(false));
    let snippets = Memo::new({
        let (site, address) = (site.clone(), address.clone());
        move |_| {
            let options = CardOptions { theme: theme.get(), has_picker: has_picker.get() };
            Snippets::new(&site, address.clone(), version, &title, options)
        }
    });
    let has_card = snippets.read().has_card;
    let sent = url.clone();
    let send = move |_| {
        let data = web_sys::ShareData::new();
        data.set_title(&document().title());
        data.set_url(&sent);
        browser::share(&data);
    };
    let pick_theme =
        move |word: String| theme.set(THEMES.iter().find(|it| it.0 == word).map_or("", |it| it.0));
    view! {
        {browser::has_share_sheet().then(|| view! { <button class="primary send" on:click=send>"Send to another app…"</button> })}
        {copy_box("Link", "Copy the link", 1, Signal::stored(Some(url)))}
        {static_page.map(|url| copy_box("For a preview in a chat", "Copy the address", 1, Signal::stored(Some(url))))}
        <h3>"On another site"</h3>
        {has_card.then(|| view! {
            <SelectBox label="Card's theme" options=THEMES.map(|(word, label)| (word, label.into())).into() value=theme on_pick=pick_theme />
        })}
        {is_experience.then(|| view! {
            <label class="check">
                <input type="checkbox" on:change=move |event| has_picker.set(event_target_checked(&event)) />
                "Let readers pick the monster"
            </label>
        })}
        {copy_box("HTML for a frame", "Copy the HTML", 1, Signal::derive(move || Some(snippets.get().frame)))}
        {(!has_card).then_some(view! { <p class="muted">"This page has no compact card, so the frame shows all of it."</p> })}
        <h3>"On a wiki"</h3>
        {wiki::view(wiki::Source { site, address, version }, snippets)}
    }
    .into_any()
}
