//! Stacked bars and their table, both drawn from one set of counts.

use farlook_sim::statistics::share;
use farlook_text::numbers::{percent, percents_beside};
use leptos::prelude::*;

use super::{LiveOdds, chart_file};
use crate::plot::save_button;

/// The height of the tallest bar, in the drawing's units.
const HEIGHT: u64 = 10_000;
/// More labels would run together on a phone.
const MOST_TICKS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Each one's label and CSS class, from the bottom of the stack.
    pub series: Vec<(&'static str, &'static str)>,
    /// A label, and a count for each series.
    pub rows: Vec<(String, Vec<u32>)>,
    pub out_of: u32,
}

impl Counts {
    pub fn without_empty_series(mut self) -> Self {
        for column in (0..self.series.len()).rev() {
            if self.rows.iter().all(|(_, counts)| counts[column] == 0) {
                self.series.remove(column);
                self.rows.iter_mut().for_each(|(_, counts)| _ = counts.remove(column));
            }
        }
        self
    }

    /// The rows that get a label, of about `most`. The last always does.
    pub fn ticks(&self, most: usize) -> impl Iterator<Item = usize> {
        let (last, gap) = (self.rows.len().saturating_sub(1), self.rows.len().div_ceil(most).max(1));
        (0..self.rows.len()).filter(move |row| *row == last || (row % gap == 0 && row + gap <= last))
    }

    fn tallest(&self) -> u32 {
        self.rows.iter().map(|(_, counts)| counts.iter().sum()).max().unwrap_or(0)
    }

    fn percent(&self, count: u32) -> String {
        percent(share(count, self.out_of))
    }
}

#[component]
pub fn Chart(
    odds: LiveOdds,
    #[prop(into)] title: String,
    row_name: &'static str,
    counts: Memo<Counts>,
    /// What is counted.
    #[prop(default = "fight")]
    trial: &'static str,
    /// The monster, for a chart about one of the fight's.
    #[prop(optional)]
    foe: Option<Signal<String>>,
) -> impl IntoView {
    let heading = StoredValue::new(title.clone());
    let plot = move || {
        let against = foe.map(|foe| format!(" in one round with {}", foe.get())).unwrap_or_default();
        chart_file::plot(
            heading.get_value() + &against,
            row_name,
            trial,
            &counts.read(),
            &odds.scenario.get(),
        )
    };
    let is_open = RwSignal::new(false);
    let caption = title.clone();
    let legend = move || {
        let key =
            |(label, class): (&'static str, &'static str)| view! { <span><i class=class></i>{label}</span> };
        let series = counts.get().series;
        (series.len() > 1).then(|| series.into_iter().map(key).collect_view())
    };
    view! {
        <figure class="bars" aria-label=title.clone()>
            <p class="legend"><span>{move || counts.with(|it| it.percent(it.tallest()))}</span>{legend}</p>
            <svg role="img" aria-label=format!("{title}, as a chart. The table gives its figures.") preserveAspectRatio="none"
                viewBox=move || format!("0 0 {} {HEIGHT}", 10 * counts.read().rows.len().max(1))>
                {move || bars(&counts.read())}
            </svg>
            <div class="ticks" aria-hidden="true">{move || ticks(&counts.read())}</div>
            <span class="axis" aria-hidden="true">{row_name}</span>
            {save_button(plot)}
            <details on:toggle=move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
                <summary>"Table"</summary>
                {move || is_open.get().then(|| table(&caption, row_name, &counts.read()))}
            </details>
        </figure>
    }
}

fn bars(counts: &Counts) -> AnyView {
    let tallest = u64::from(counts.tallest().max(1));
    let bar = |(index, (_, stack)): (usize, &(String, Vec<u32>))| {
        let mut top = HEIGHT;
        let block = |(count, (_, class)): (&u32, &(&str, &'static str))| {
            let height = u64::from(*count) * HEIGHT / tallest;
            top -= height;
            view! { <rect class=*class x=10 * index + 1 y=top width="8" height=height /> }
        };
        view! { <g>{stack.iter().zip(&counts.series).map(block).collect_view()}</g> }
    };
    counts.rows.iter().enumerate().map(bar).collect_view().into_any()
}

fn ticks(counts: &Counts) -> AnyView {
    let tick = |(index, (label, _)): (usize, &(String, Vec<u32>))| {
        let is_shown = counts.ticks(MOST_TICKS).any(|row| row == index);
        view! { <span>{is_shown.then(|| label.clone())}</span> }
    };
    counts.rows.iter().enumerate().map(tick).collect_view().into_any()
}

fn table(caption: &str, row_name: &'static str, counts: &Counts) -> AnyView {
    let heading = |(label, _): &(&'static str, _)| view! { <th scope="col">{*label}</th> };
    let row = |(label, stack): &(String, Vec<u32>)| {
        let shares: Vec<_> = stack.iter().map(|count| share(*count, counts.out_of)).collect();
        let cells = percents_beside(0.0, &shares).into_iter().map(|figure| view! { <td>{figure}</td> });
        view! { <tr><th scope="row">{label.clone()}</th>{cells.collect_view()}</tr> }
    };
    view! {
        <table aria-label=caption.to_owned()>
            <thead><tr><th scope="col">{row_name}</th>{counts.series.iter().map(heading).collect_view()}</tr></thead>
            <tbody>{counts.rows.iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
