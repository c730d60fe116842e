//! The lesson that an arena link names, over its fight.

use farlook_link::arena::LESSON;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{Lesson, puzzle};
use crate::{
    address_bar::History,
    pages::arena::{Arena, setup::Setup},
    widgets::{Fetched, Shows, from_part},
};

#[wasm_split(review, fallible)]
fn puzzle_banner() -> Fetched<fn(Arena, Lesson) -> AnyView> {
    Ok(puzzle::view)
}

pub fn banner(arena: Arena) -> AnyView {
    let form = arena.setup.form;
    let named = form.choice(LESSON, "Lesson", Lesson::all().map(|it| (it.id, String::new())).collect());
    let banner = move |lesson: Lesson| match lesson.is_puzzle() {
        true => from_part(Shows::Page, puzzle_banner, move |view| view(arena, lesson)),
        false => view(arena, lesson),
    };
    let named = Memo::new(move |_| Lesson::all().find(|lesson| Some(lesson.id) == named.word()));
    (move || named.get().map(|lesson| untrack(|| banner(lesson)))).into_any()
}

fn view(Arena { setup, stage, .. }: Arena, lesson: Lesson) -> AnyView {
    let is_changed = Memo::new(move |_| lesson.is_changed_in(&setup.address.read()));
    let watch = move |_| {
        setup.form.link.change(History::Push, &|address| *address = lesson.address());
        stage.play_from_start();
    };
    view! {
        <section class="card lesson" aria-label="Lesson">
            <h2>{lesson.title}" "<span class="tag" hidden=move || !is_changed.get()>"changed"</span></h2>
            <p>{lesson.text()}</p>
            <p class="actions">
                <button class="primary" on:click=watch>"Watch the lesson"</button>
                {lesson.next().map(|next| view! { <a class="button" href=next.address().to_string() title=next.title>"Next lesson"</a> })}
            </p>
            {close_button(setup, "Close the lesson")}
        </section>
    }
    .into_any()
}

pub fn close_button(setup: Setup, label: &'static str) -> AnyView {
    view! { <button class="quiet" aria-label=label on:click=move |_| setup.form.link.set(LESSON, None, History::Push)>"×"</button> }.into_any()
}
