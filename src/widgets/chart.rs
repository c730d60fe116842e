//! A chart of values that change in steps.

use leptos::prelude::*;

const HEIGHT: i32 = 1000;

/// One flat step for each x from 1, with a mark at the chosen x. The caller shows the same figures as a table.
#[component]
pub fn StepChart(
    #[prop(into)] values: Signal<Vec<f64>>,
    #[prop(into)] chosen: Signal<usize>,
    /// Says what the chart shows, for those who cannot see it.
    description: &'static str,
    x_name: &'static str,
    format: fn(f64) -> String,
) -> impl IntoView {
    let top = Memo::new(move |_| values.with(|values| values.iter().copied().fold(0.0, f64::max)));
    let heights = Memo::new(move |_| {
        let scale = f64::from(HEIGHT) / top.get().max(f64::MIN_POSITIVE);
        values.with(|values| values.iter().map(|value| (value * scale) as i32).collect::<Vec<_>>())
    });
    let width = move || heights.with(Vec::len).max(1);
    let outline = move || {
        let mut path = format!("M0 {HEIGHT}");
        heights.with(|heights| path.extend(heights.iter().map(|height| format!("V{}h1", HEIGHT - height))));
        format!("{path}V{HEIGHT}")
    };
    let mark = move || {
        let x = chosen.get().clamp(1, width());
        (x, HEIGHT - heights.with(|heights| heights.get(x - 1).copied().unwrap_or(0)))
    };
    let ticks = move || {
        let gap = if width() > 100 { 50 } else { 10 };
        let tick = |x: usize| view! { <span style:left=format!("{}%", (100 * x - 50) / width())>{x}</span> };
        [1].into_iter().chain((gap..=width()).step_by(gap)).map(tick).collect_view()
    };
    view! {
        <figure class="chart">
            <span class="chart-top">{move || format(top.get())}</span>
            <svg role="img" aria-label=description viewBox=move || format!("0 0 {} {HEIGHT}", width()) preserveAspectRatio="none">
                <path class="chart-grid" d=move || format!("M0 0h{0}M0 {1}h{0}", width(), HEIGHT / 2) />
                <path class="chart-steps" d=outline />
                <path class="chart-rule" d=move || format!("M{}.5 0V{HEIGHT}", mark().0 - 1) />
                <path class="chart-dot" d=move || format!("M{}.5 {}h0", mark().0 - 1, mark().1) />
            </svg>
            <div class="chart-ticks" aria-hidden="true">{ticks}</div>
            <figcaption>{x_name}</figcaption>
        </figure>
    }
}
