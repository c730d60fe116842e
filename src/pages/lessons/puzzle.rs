//! A puzzle over its fight. It has no stored answer: the move is judged as in a review.

use farlook_sim::moves::Grade;
use farlook_text::moves;
use leptos::prelude::*;

use super::Lesson;
use crate::{
    address_bar::History,
    pages::arena::{
        Arena,
        analysis::judging::{Judged, Judging, Question, own_moves},
    },
};

pub fn view(arena: Arena, lesson: Lesson) -> AnyView {
    let Arena { setup, playback, odds, stage, .. } = arena;
    let is_as_set =
        Memo::new(move |_| playback.is_controlled.get() && !lesson.is_changed_in(&setup.address.read()));
    // Later moves leave the question as it is.
    let question = Memo::new(move |_| {
        let mut draft = (*setup.played_draft.get()).clone();
        let place = own_moves(&draft.commands).next().filter(|_| is_as_set.get())?;
        draft.commands.truncate(place + 1);
        Some(Question { draft: draft.into(), place, seed: playback.seed.get(), known: None, later: None })
    });
    let (judging, has_given_up) = (Judging::new(question, false.into()), RwSignal::new(false));
    let is_answered = move || question.read().is_some();
    let is_open = Memo::new(move |_| is_as_set.get() && !is_answered() && !has_given_up.get());
    Effect::new(move || {
        if is_open.get() {
            stage.overlay.shows_chances.set(false);
        }
    });
    let judged = Memo::new(move |_| judging.answer.get()?.1);
    let is_solved = move || judged.read().as_ref().is_some_and(|it| it.ruling.grade() == Grade::Sound);
    let ruling = move |Judged { ruling, played, better, .. }| {
        let outlook = |chance| moves::outlook(chance, odds.trust.get());
        match ruling.better {
            None => ("Right. ", format!("{played}: {}. No move is clearly safer.", outlook(ruling.played))),
            Some((_, best)) => {
                ("No. ", format!("{played}: {}. {better}: {}.", outlook(ruling.played), outlook(best)))
            }
        }
    };
    let answer = move || {
        let line = stage.advised.get().filter(|it| it.is_settled)?;
        let name = moves::name(&playback.played.read().position.fight, line.first?);
        Some((
            "The answer. ",
            format!("{name}: {}.", moves::best_outlook(line.death, line.standoff, odds.trust.get())),
        ))
    };
    let words = Memo::new(move |_| match () {
        _ if is_answered() => judged.get().map_or(("", "Judging your move…".into()), ruling),
        _ if is_as_set.get() && has_given_up.get() => {
            answer().unwrap_or(("", "Looking for the best move…".into()))
        }
        _ => ("", lesson.text()),
    });
    let give_up_or_start_over = move |_| {
        let gives_up = is_open.get();
        has_given_up.set(gives_up);
        if !gives_up {
            playback.skip_to_present();
            setup.form.link.change(History::Push, &|address| *address = lesson.address());
        }
    };
    view! {
        <section class="card lesson puzzle" class:open=is_open class:solved=is_solved aria-label="Puzzle">
            <h2>{lesson.title}</h2>
            <p role="status" aria-label="Puzzle"><b>{move || words.get().0}</b>{move || words.get().1}</p>
            {judging.failure()}
            <p class="actions">
                <button on:click=give_up_or_start_over>{move || if is_open.get() { "Give up" } else { "Try again" }}</button>
                {lesson.next().map(|next| view! { <a class="button" class:primary=is_solved href=next.address().to_string() title=next.title>"Next puzzle"</a> })}
            </p>
            {super::banner::close_button(setup, "Close the puzzle")}
        </section>
    }
    .into_any()
}
