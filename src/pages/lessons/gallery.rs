//! The page that lists the lessons.

use farlook_link::arena::MONSTER;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::Lesson;
use crate::{
    browser,
    form::Form,
    route::Page,
    widgets::{Glyph, Later},
};

pub fn gallery(form: Form) -> AnyView {
    browser::set_title("Lessons");
    let lessons: Vec<_> = Lesson::all().collect();
    let puzzles = lessons.iter().filter(|it| it.is_puzzle()).count();
    let groups = || lessons.chunk_by(|one, next| one.group == next.group);
    // A link to an anchor would replace the hash, which holds the page.
    let shortcut = |members: &[Lesson]| {
        let Lesson { group, id, .. } = members[0];
        let jump = move |_| {
            let Some(heading) = document().get_element_by_id(id) else { return };
            let _ = heading.unchecked_ref::<web_sys::HtmlElement>().focus();
            heading.scroll_into_view();
        };
        view! { <button on:click=jump>{group}</button> }
    };
    let group = |members: &[Lesson]| {
        let (name, members) = (members[0].group, members.to_vec());
        view! {
            <Later>
                <section class="lesson-group">
                    <h2 id=members[0].id tabindex="-1">{name}</h2>
                    <ul class="lessons">{members.into_iter().map(card).collect_view()}</ul>
                </section>
            </Later>
        }
    };
    view! {
        <p class="topic"><a href=Page::Arena.address(form.version).to_string()>"Arena"</a></p>
        <h1>"Lessons"</h1>
        <p class="lessons-intro">
            {format!("{} ready fights, each of which shows one rule. ", lessons.len() - puzzles)}
            "Open one to watch it, to see its odds, to change it or to play it yourself. "
            {format!("Then come {puzzles} puzzles: find the move that survives.")}
        </p>
        <p class="actions shortcuts">{groups().map(shortcut).collect_view()}</p>
        {groups().map(group).collect_view()}
    }
    .into_any()
}

fn card(lesson: Lesson) -> AnyView {
    let address = lesson.address();
    let version = address.version();
    // A search by name would build its index, which is slow.
    let species = address.get(MONSTER).and_then(|id| version.bestiary().named(id));
    view! {
        <li class="card">
            {species.map(|species| view! { <Glyph species=*species /> })}
            <h3><a href=address.to_string()>{lesson.title}</a>" "<span class="tag">{version.name()}</span></h3>
            <p>{lesson.text()}</p>
        </li>
    }
    .into_any()
}
