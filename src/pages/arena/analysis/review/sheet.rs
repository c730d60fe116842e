//! The review as it is shown: a chart of the fight, and the moves that cost most.

use farlook_sim::moves::Grade;
use farlook_text::{moves, names::capital, numbers::count};
use leptos::prelude::*;

use super::{MOVES_AT_A_TIME, Review};
use crate::{
    browser,
    pages::arena::{analysis::judging::Judged, control},
    widgets,
};

/// A judged move, with its place among the commands and its number among the moves.
#[derive(Clone, PartialEq)]
struct Row {
    place: usize,
    number: u32,
    judged: Judged,
}

pub fn view(review: Review) -> AnyView {
    let (findings, is_stopped) = (review.findings, RwSignal::new(false));
    let judging = review.work(is_stopped.into());
    let waiting = Memo::new(move |_| findings.read().waiting().count());
    let rows = Memo::new(move |_| {
        let findings = findings.read();
        let row = |(place, judged): &(usize, Option<Judged>)| {
            let number = control::moves(&findings.draft.commands[..*place]) + 1;
            Some(Row { place: *place, number, judged: judged.clone()? })
        };
        findings.moves.iter().filter_map(row).collect::<Vec<_>>()
    });
    let is_busy = Memo::new(move |_| waiting.get() > 0 && !is_stopped.get());
    let status = move || match (waiting.get(), rows.read()) {
        (left, _) if is_busy.get() => format!("{} to go…", count(left as u64, "move")),
        (_, rows) if rows.is_empty() => "No move has been reviewed.".into(),
        (_, rows) => moves::summary(&rows.iter().map(|it| it.judged.ruling.grade()).collect::<Vec<_>>()),
    };
    let progress = move || {
        let done = findings.read().moves.len();
        (1000.0 * (done as f64 + judging.progress()) / (done + waiting.get()).max(1) as f64) as u32
    };
    // Rows that moved as they came in could be tapped by mistake.
    let lists = move || (!is_busy.get() && !rows.read().is_empty()).then(|| lists(review, rows.get()));
    let unasked = Memo::new(move |_| findings.read().unasked().min(MOVES_AT_A_TIME));
    let is_at_end = move || review.overlay.setup.played.read().commands == findings.read().draft.commands;
    let body = view! {
        <div class="review" aria-busy=move || is_busy.get().to_string()>
            <p role="status" aria-label="Review">{status}</p>
            {move || chart(&rows.read())}
            <div class="progress" hidden=move || waiting.get() == 0>
                <progress aria-label="Moves reviewed" max=1000 value=progress></progress>
                <button on:click=move |_| is_stopped.update(|it| *it = !*it)>{move || if is_stopped.get() { "Go on" } else { "Stop" }}</button>
            </div>
            {judging.failure()}
            {lists}
            <p class="actions">
                <button hidden=move || waiting.get() != 0 || unasked.get() == 0 on:click=move |_| findings.update(|it| it.wanted += MOVES_AT_A_TIME)>
                    {move || format!("Review {}", count(unasked.get() as u64, "earlier move"))}
                </button>
                <button hidden=is_at_end on:click=move |_| review.return_to(usize::MAX)>"Back to your last move"</button>
            </p>
            <p class="muted">"Each move is judged by its chances when you chose it, and not by how the dice fell."</p>
        </div>
    };
    widgets::sheet("Review".into(), body.into_any(), Callback::new(move |()| review.is_open.set(false)))
}

impl Review {
    /// Puts the position before that entry on the board.
    fn return_to(self, place: usize) {
        let record = self.findings.read_untracked().draft.commands.iter().copied().take(place).collect();
        self.is_open.set(false);
        self.go_to.run(record);
        request_animation_frame(|| _ = browser::find(".console").map(|console| console.focus()));
    }
}

fn lists(review: Review, rows: Vec<Row>) -> AnyView {
    let mut costly: Vec<_> =
        rows.iter().filter(|it| it.judged.ruling.grade() != Grade::Sound).cloned().collect();
    costly.sort_by(|one, other| other.judged.ruling.cost().total_cmp(&one.judged.ruling.cost()));
    view! {
        <ol aria-label="Costliest moves" hidden=costly.is_empty()>{costly.iter().map(|row| item(review, row, true)).collect_view()}</ol>
        <details>
            <summary>"Every move"</summary>
            <ol aria-label="Every move">{rows.iter().map(|row| item(review, row, false)).collect_view()}</ol>
        </details>
    }
    .into_any()
}

fn item(review: Review, row: &Row, tells_all: bool) -> AnyView {
    let (&Row { place, number, ref judged }, trust) = (row, review.odds.trust.get_untracked());
    let (grade, mark) = moves::grade(judged.ruling.grade());
    let better = judged.ruling.better.filter(|_| tells_all).map(|(_, chance)| {
        let plan = judged.plan.iter().map(|line| view! { <small>{line.clone()}" "</small> }).collect_view();
        view! { <span class="better">"Better: "<b>{judged.better.clone()}</b>": "{moves::outlook(chance, trust)}". "</span>{plan} }
    });
    let marked = (!mark.is_empty())
        .then(|| view! { <span class="tag" data-mark=mark>{capital(grade)}" "{mark}</span>" " });
    view! {
        <li><button on:click=move |_| review.return_to(place)>
            <small>{marked}{format!("Move {number}, on turn {}. ", judged.turn)}</small>
            <span><b>{judged.played.clone()}</b>": "{moves::outlook(judged.ruling.played, trust)}". "</span>
            {better}
        </button></li>
    }
    .into_any()
}

/// A column for each move: the chance of death with best play, and on top of it what the move added.
fn chart(rows: &[Row]) -> AnyView {
    let column = |row: &Row| {
        let ruling = row.judged.ruling;
        let height = |chance: f64| format!("{}%", (chance * 100.0).ceil() as u32);
        view! {
            <div>
                <small>{moves::grade(ruling.grade()).1}</small>
                <b style:height=height(ruling.cost())></b>
                <i style:height=height(ruling.played.death - ruling.cost())></i>
            </div>
        }
    };
    view! {
        <figure>
            <div class="course" aria-hidden="true">{rows.iter().map(column).collect_view()}</div>
            <figcaption class="muted">"The chance of death after each move. The hatched part could have been avoided."</figcaption>
        </figure>
    }
    .into_any()
}
