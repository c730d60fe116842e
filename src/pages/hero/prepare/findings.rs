//! The hero's risk as it is, and a card for each topic as its answer comes in.

use std::cell::RefCell;

use farlook_engine::scenario::Draft;
use farlook_link::{Address, arena as link};
use farlook_sim::{
    edge::Edge,
    prepare::{Change, FIGHTS, Finding, Foe, Preparation, Present, Row, Topic},
};
use farlook_text::{fault, names::title, numbers::percent, prepare as words};
use leptos::prelude::*;

use super::aside;
use crate::{heroes::SavedHero, widgets::Glyph, workload::Run};

const KILLERS: usize = 4;
/// The rest are folded away.
const ROWS: usize = 6;
const METHOD: &str = "A meeting is one hostile monster, with its usual kit and company, picked by the game's own odds for an \
    ordinary level. You are rested, and fight it hand to hand to the end, with no item, prayer or escape, so a careful player \
    dies less often. Peaceful monsters, and those that never attack, are left alone. Each answer is chosen with one set of \
    dice, and its figures come from another.";

thread_local! {
    /// So that coming back from a fight or another tab does not start the work again.
    static RECENT: RefCell<Vec<(Address, &'static [Topic], Preparation)>> = RefCell::default();
}

fn run(hero: &SavedHero, fresh: Preparation, topics: &'static [Topic]) -> Run<Preparation> {
    RECENT.with_borrow_mut(|recent| recent.retain(|it| it.0 == hero.link));
    let earlier = RECENT.with_borrow(|recent| recent.iter().find(|it| it.1 == topics).map(|it| it.2.clone()));
    let (start, link) = (earlier.unwrap_or(fresh), hero.link.clone());
    let run = Run::new(move || Some(start.clone()));
    let remember = move |all: &Preparation| {
        RECENT.with_borrow_mut(|recent| {
            recent.retain(|it| it.1 != topics);
            recent.push((link.clone(), topics, all.clone()));
        });
    };
    Effect::new(move || _ = run.with(&remember));
    run
}

pub fn cards(hero: &SavedHero, draft: &Draft, topics: &'static [Topic]) -> AnyView {
    let fresh = match Preparation::new(draft, topics, FIGHTS) {
        Ok(fresh) => fresh,
        Err(cause) => {
            let text = format!("{} cannot fight. {}", hero.name, fault::reason(cause));
            return view! { <p class="notice bad" role="alert">{text}</p> }.into_any();
        }
    };
    let meaning = format!(
        "deaths in 100 meetings at {}, rested and equipped as you are.",
        words::depths(&fresh.outlook)
    );
    let run = run(hero, fresh, topics);
    let present = Memo::new(move |_| run.with(Preparation::present).flatten());
    let figure = move || match present.get() {
        None => "…".into(),
        Some(Present { fights: 0, .. }) => "?".into(),
        Some(it) => words::deaths(it.cost, it.fights),
    };
    let killer = move |(foe, part): (Foe, f64), all: f64| {
        let href = untrack(|| run.with(|it| link::address(&it.fight(foe)).to_string()));
        view! {
            <li><a class="monster-link" href=href><Glyph species=*foe.species /><span>{title(foe.species)}</span></a><span>{percent(part / all)}</span></li>
        }
    };
    let killers = move || {
        let Present { killers, cost, .. } = present.get()?;
        Some(killers.into_iter().take(KILLERS).map(|it| killer(it, cost.deaths)).collect_view())
    };
    let found = Memo::new(move |_| run.with(|it| it.findings.len()).unwrap_or(0));
    let card = move |index: usize| {
        let fights = present.get_untracked().map_or(0, |it| it.fights);
        untrack(|| run.with(|all| card(all, &all.findings[index], fights)))
    };
    let basis = move || {
        let text = words::basis(&present.get().filter(|_| !run.is_running())?);
        Some(
            view! { <section class="card"><h3>"How it is measured"</h3><p>{text}</p><p class="muted">{METHOD}</p></section> },
        )
    };
    view! {
        <div class="columns" aria-busy=move || run.is_running().to_string()>
            <section class="card present" aria-label="Your risk">
                <p class="answer"><output aria-label="Deaths in 100 meetings">{figure}</output><span>{meaning}</span></p>
                <p class="muted">"That is if you fight all that attack you to the end. These have the largest shares of the deaths:"</p>
                <ul class="killers">{killers}</ul>
                {run.progress_bar("Changes played")}
            </section>
            <For each=move || 0..found.get() key=|index| *index children=card />
            {basis}
        </div>
    }
    .into_any()
}

fn card(all: &Preparation, finding: &Finding, fights: u32) -> AnyView {
    let (headline, details) = words::answer(all, finding, fights);
    let longest = finding.rows.iter().map(|it| it.cost.deaths).fold(0.001, f64::max);
    let row = |row: &Row| {
        let (tag, fill) = match row.against_now {
            Edge::Safer | Edge::Cheaper if !row.is_ruled_out() => ("tag good", "gain"),
            Edge::Dearer | Edge::Riskier => ("tag deadly", "loss"),
            _ => ("tag", "rest"),
        };
        view! {
            <tr class:now=row.change == Change::Nothing>
                <th scope="row">
                    {words::label(row, finding.topic, all.hands)}" "<span class=tag>{words::edge(row)}</span>
                    {row.is_ruled_out().then(|| view! { " "<span class="tag deadly">"curse"</span> })}
                </th>
                <td>{words::deaths(row.cost, fights)}</td>
                <td>{words::hp_lost(row.cost)}</td>
            </tr>
            {aside(&[(fill, row.cost.deaths / longest)], words::notes(row), 3)}
        }
        .into_any()
    };
    let table = |rows: Vec<AnyView>| {
        let head = view! { <thead><tr><th>"Change"</th><th>"Deaths"<small>"in 100"</small></th><th>"HP lost"<small>"in each"</small></th></tr></thead> };
        view! { <table>{head}<tbody>{rows}</tbody></table> }.into_any()
    };
    let (mut shown, mut folded) = (Vec::new(), Vec::new());
    for (place, it) in finding.rows.iter().enumerate() {
        let is_shown = place < ROWS || it.change == Change::Nothing || it.want_of_skill.is_some();
        if is_shown { shown.push(row(it)) } else { folded.push(row(it)) }
    }
    let more = format!("{} more", folded.len());
    view! {
        <section class="card" aria-label=words::question(finding.topic)>
            <h3>{words::question(finding.topic)}</h3>
            <p><strong>{headline}</strong>" "{details}</p>
            {(finding.rows.len() > 1).then(|| table(shown))}
            {(!folded.is_empty()).then(|| view! { <details><summary>{more}</summary>{table(folded)}</details> })}
            <p class="muted">{words::small_print(finding.topic)}</p>
        </section>
    }
    .into_any()
}
