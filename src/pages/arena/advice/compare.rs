//! Up to six loadouts, as a table that is its own chart.

use farlook_engine::scenario::{Draft, Edit, Loadout};
use farlook_link::{
    Address,
    arena::loadout::{self, KEYS},
};
use farlook_sim::{
    compare::Comparison,
    sample::{Metric, Sample},
    statistics::wilson_interval,
};
use farlook_text::{
    advice, fault,
    fight::why_unplayable,
    loadout::label,
    numbers::{count, decimal, percent, percents_beside},
    training,
};
use leptos::prelude::*;

use crate::{
    address_bar::History,
    form::Number,
    pages::arena::{odds::notes, setup::Setup},
    plot::{Row, Rows, save_rows_button},
    workload::Run,
};

#[component]
pub fn Compare(setup: Setup, seed: Number) -> impl IntoView {
    let (link, version) = (setup.form.link, setup.form.version);
    let listed = Memo::new(move |_| link.with(|address| loadout::read_all(address, version)));
    let current = move || setup.draft.get();
    let labels = Memo::new(move |_| {
        let listed = listed.read();
        listed.iter().map(|it| label(it, &current(), &listed)).collect::<Vec<_>>()
    });
    let run = Run::new(move || {
        let fight = |loadout| Draft::edited(&current(), [Edit::Loadout(Box::new(loadout))]);
        (!listed.read().is_empty() && !setup.is_misread())
            .then(|| Comparison::new(listed.get().into_iter().map(fight), seed.get()))
    });
    let remark = RwSignal::new(None::<String>);
    let keep = move |loadouts: Vec<Loadout>| {
        let mut trial = link.with(Address::clone);
        loadout::write_all(&mut trial, version, &loadouts);
        if trial.to_string().len() > Address::LONGEST {
            return remark.set(Some("That is too long for a link.".into()));
        }
        remark.set(
            (loadouts.len() > KEYS.len()).then(|| format!("Only the first {} are compared.", KEYS.len())),
        );
        link.change(History::Push, &|address| *address = trial.clone());
    };
    let add = move |_| match Loadout::of(&current()) {
        loadout if listed.read().contains(&loadout) => {
            remark.set(Some(
                "This one is listed. Change your gear, tactics or ground, and add it again.".into(),
            ));
        }
        loadout => keep([listed.get(), vec![loadout]].concat()),
    };
    let each_weapon = move |_| match Loadout::for_each_weapon(&current()) {
        loadouts if loadouts.len() < 2 => {
            remark.set(Some("Put another melee weapon in your pack first.".into()))
        }
        loadouts => {
            keep(loadouts);
            if setup.hero(|hero| hero.character.gear.weapon.is_some_and(|it| it.is_cursed())) {
                remark.set(Some(
                    "Your weapon is cursed: you cannot change to another until it is uncursed.".into(),
                ));
            }
        }
    };
    let row = move |index: usize| {
        let remove = move |_| {
            keep(listed.get().into_iter().enumerate().filter(|it| it.0 != index).map(|it| it.1).collect())
        };
        let wear = move |_| {
            if let Some(loadout) = listed.get().into_iter().nth(index) {
                setup.apply([Edit::Loadout(Box::new(loadout))]);
            }
        };
        let entry = Memo::new(move |_| run.with(|it| Cells::of(it, index)).flatten().unwrap_or_default());
        let is_in_use = move || listed.read().get(index) == Some(&Loadout::of(&current()));
        let label = move || labels.read().get(index).cloned().unwrap_or_default();
        view! {
            <tr>
                <th scope="row">
                    <button class="wear" aria-pressed=move || is_in_use().to_string() on:click=wear>{label}</button>
                    {move || entry.get().fault.map(|fault| view! { <small class="bad">{fault}</small> })}
                    <svg class="risk-bar" class:safest=move || entry.read().is_safest viewBox="0 0 1000 10" preserveAspectRatio="none" aria-hidden="true">
                        <path class="risk-fill" d=move || format!("M0 5H{}", entry.read().bar[0]) />
                        <path class="risk-range" d=move || format!("M{0} 0v10m0-5H{1}m0-5v10", entry.read().bar[1], entry.read().bar[2]) />
                    </svg>
                </th>
                {[0, 1, 2, 3].map(|column| view! { <td>{move || entry.read().figures[column].clone()}</td> })}
                <td><button class="quiet" aria-label=move || format!("Remove {}", label()) on:click=remove>"×"</button></td>
            </tr>
        }
    };
    let verdict = move || {
        let waiting = if listed.read().len() == 1 {
            "Change your gear, tactics or ground, and add that too."
        } else {
            "Working out the odds…"
        };
        // The labels follow the link at once, and the comparison a moment later.
        let labels = labels.get();
        let words =
            |it: &Comparison| (it.entries.len() == labels.len()).then(|| advice::comparison(it, &labels))?;
        run.with(words).flatten().unwrap_or(waiting.into())
    };
    let wants_of_skill = move || {
        let sentences = run.with(|it| training::in_comparison(it, &labels.read())).unwrap_or_default();
        sentences.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()
    };
    let fights = move || run.with(|it| it.entries.iter().map(Sample::fights).max()).flatten().unwrap_or(0);
    view! {
        <section class="card compare" aria-busy=move || run.is_running().to_string() hidden=move || !setup.has_hero() || setup.is_beyond_arena()>
            <h2>"Compare "<small>"up to six loadouts or tactics, with the same dice"</small></h2>
            <p class="actions">
                <button on:click=each_weapon>"Each weapon that I carry"</button>
                <button on:click=add disabled=move || listed.read().len() == KEYS.len()>"Add this setup"</button>
            </p>
            {move || remark.get().map(|text| view! { <p class="notice" role="alert">{text}</p> })}
            <div hidden=move || listed.read().is_empty()>
                <p class="worst" role="status" aria-label="Comparison">{verdict}</p>
                <table>
                    <thead><tr><th>"Tap one to use it"</th><th>"Die"</th><th>"Win"</th><th>"HP lost"</th><th>"Turns"</th><td></td></tr></thead>
                    <tbody><For each=move || 0..listed.read().len() key=|index| *index children=row /></tbody>
                </table>
                <p class="muted">
                    {move || format!("A bar is the chance of death, with its 95% interval, from {} each. ", count(fights(), "fight"))}
                    "Each weapon is in hand from the start. Hit points lost and turns are means. Your hit points, skills and pack are the same in all."
                </p>
                {save_rows_button(move || run.with(|it| file(it, &labels.read())).flatten())}
                {run.progress_bar("Loadouts played")}
                <div role="status" aria-label="Skill">{wants_of_skill}</div>
            </div>
        </section>
    }
}

fn interval(sample: &Sample) -> (f64, f64) {
    wilson_interval(sample.total(Metric::Deaths) as u32, sample.fights())
}

/// The loadouts that have been played, and for which Farlook gives a figure.
fn file(all: &Comparison, labels: &[String]) -> Option<Rows> {
    let fights = count(all.entries.iter().map(Sample::fights).max()?, "fight");
    let (mut said, mut rows) = (Vec::new(), Vec::new());
    for index in all.played().filter(|_| labels.len() == all.entries.len()) {
        let (sample, chance) = (&all.entries[index], all.entries[index].mean(Metric::Deaths));
        let Some(mut notes) = notes(&sample.draft().check().ok()?, format!("{fights} each")) else {
            continue;
        };
        notes.retain(|note| !said.contains(note));
        said.extend(notes);
        let stalls = all.stalls(index).then(|| {
            format!(" (and a stand-off in {})", percents_beside(chance, &[sample.mean(Metric::Standoffs)])[0])
        });
        let name = labels[index].clone() + &stalls.unwrap_or_default();
        rows.push(Row { name, chance, interval: Some(interval(sample)), figure: percent(chance) });
    }
    (!rows.is_empty()).then(|| Rows {
        title: "Loadouts compared".into(),
        notes: said,
        version: all.entries[0].draft().version,
        axis: "Chance of death, with its 95% interval",
        rows,
    })
}

#[derive(Clone, Default, PartialEq)]
struct Cells {
    fault: Option<String>,
    figures: [String; 4],
    /// The chance of death and the ends of its interval, in thousandths of the longest.
    bar: [u32; 3],
    is_safest: bool,
}

impl Cells {
    fn of(all: &Comparison, index: usize) -> Option<Self> {
        let sample = all.entries.get(index)?;
        if sample.is_invalid() {
            return Some(Self {
                fault: sample
                    .draft()
                    .check()
                    .map_or_else(|it| Some(fault::reason(it)), |it| why_unplayable(&it)),
                ..Self::default()
            });
        }
        if sample.fights() == 0 {
            return None;
        }
        let longest = all.played().map(|it| interval(&all.entries[it]).1).fold(0.01, f64::max);
        let (risk, (low, high)) = (sample.mean(Metric::Deaths), interval(sample));
        let tenths = |figure| decimal((sample.mean(figure) * 10.0).round() as u32 * 10);
        Some(Self {
            fault: None,
            figures: [
                percent(risk),
                percents_beside(risk, &[sample.mean(Metric::Wins)]).concat(),
                tenths(Metric::HpLost),
                tenths(Metric::Turns),
            ],
            bar: [risk, low, high].map(|it| (1000.0 * it / longest) as u32),
            is_safest: all.safest().contains(&index),
        })
    }
}
