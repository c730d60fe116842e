//! The lesson that an arena link names, over its fight.

use farlook_link::{
    Address,
    arena::{COMMANDS, LESSON, PLAYBACK_KEYS},
};
use leptos::prelude::*;

use super::Lesson;
use crate::{address_bar::History, pages::arena::setup::Setup};

#[component]
pub fn Banner(setup: Setup, on_watch: Callback<()>) -> impl IntoView {
    let form = setup.form;
    let named = form.choice(LESSON, "Lesson", Lesson::all().map(|it| (it.id, String::new())).collect());
    let banner = move |lesson: Lesson| {
        let is_changed =
            Memo::new(move |_| without_play(&setup.address.read()) != without_play(&lesson.address()));
        let watch = move |_| {
            form.link.change(History::Push, &|address| *address = lesson.address());
            on_watch.run(());
        };
        let next = Lesson::all().skip_while(|other| *other != lesson).nth(1);
        view! {
            <section class="card lesson" aria-label="Lesson">
                <h2>{lesson.title}" "<span class="tag" hidden=move || !is_changed.get()>"changed"</span></h2>
                <p>{lesson.text()}</p>
                <p class="actions">
                    <button class="primary" on:click=watch>"Watch the lesson"</button>
                    {next.map(|next| view! { <a class="button" href=next.address().to_string() title=next.title>"Next lesson"</a> })}
                </p>
                <button class="quiet" aria-label="Close the lesson" on:click=move |_| form.link.set(LESSON, None, History::Push)>"×"</button>
            </section>
        }
    };
    move || {
        Lesson::all().find(|lesson| Some(lesson.id) == named.word()).map(|lesson| untrack(|| banner(lesson)))
    }
}

fn without_play(address: &Address) -> Address {
    let mut address = address.clone();
    PLAYBACK_KEYS.iter().chain([&COMMANDS]).for_each(|key| address.set(key, None));
    address
}
