//! The page that lists the lessons.

use farlook_engine::Version;
use farlook_ui::{
    Address, Form, browser,
    widgets::{Glyph, Later},
};
use leptos::prelude::*;

use super::Lesson;
use crate::link::monsters::KINDS;

pub fn gallery(form: Form) -> AnyView {
    browser::set_title("Lessons");
    let lessons: Vec<_> = Lesson::all().collect();
    let group = |members: &[Lesson]| {
        let (name, members) = (members[0].group, members.to_vec());
        view! {
            <Later>
                <section>
                    <h2>{name}</h2>
                    <ul class="lessons">{members.into_iter().map(card).collect_view()}</ul>
                </section>
            </Later>
        }
    };
    view! {
        <p class="topic"><a href=Address::page("arena", form.version).to_string()>"Arena"</a></p>
        <h1>"Lessons"</h1>
        <p class="lessons-intro">
            {format!("{} ready fights, each of which shows one rule. ", lessons.len())}
            "Open one to watch it, to see its odds, to change it or to play it yourself."
        </p>
        {lessons.chunk_by(|one, next| one.group == next.group).map(group).collect_view()}
    }
    .into_any()
}

fn card(lesson: Lesson) -> AnyView {
    let address = lesson.address();
    let version: Version = address.get("game").and_then(|game| game.parse().ok()).unwrap_or_default();
    // A search by name would build its index, which is slow.
    let species = address.get(KINDS[0].name).and_then(|id| version.bestiary().named(id));
    view! {
        <li class="card">
            {species.map(|species| view! { <Glyph species=*species /> })}
            <h3><a href=address.to_string()>{lesson.title}</a>" "<span class="tag">{version.name()}</span></h3>
            <p>{lesson.text()}</p>
        </li>
    }
    .into_any()
}
