//! The chance of death with best play, as a bar at the board's edge.

use farlook_sim::Trust;
use farlook_text::moves;
use leptos::prelude::*;

use super::Overlay;
use crate::pages::arena::{odds::LiveOdds, stage::Advised};

#[derive(Clone, Default, PartialEq)]
struct Reading {
    words: String,
    /// In thousandths.
    dead: u32,
    /// The stand-offs, or all the rest where the deaths are only a bound.
    open: u32,
}

impl Reading {
    fn of(line: &Advised, trust: Trust, is_guessed: bool) -> Self {
        let words = moves::best_outlook(line.death, line.standoff, trust)
            + if is_guessed { ", as guessed" } else { "" };
        let open = if trust == Trust::Bound { 1.0 - line.death } else { line.standoff };
        Self { words, dead: (line.death * 1000.0).ceil() as u32, open: (open * 1000.0) as u32 }
    }
}

pub fn bar(overlay: Overlay, odds: LiveOdds, line: Memo<Option<Advised>>) -> AnyView {
    let unknown = |words: &str| Reading { words: words.into(), dead: 0, open: 1000 };
    // The last one stays while the next is awaited.
    let reading = Memo::new(move |last: Option<&Reading>| match &*line.read() {
        _ if odds.has_no_figure() => unknown("no figure"),
        Some(line) => {
            let is_guessed =
                odds.report.get().and_then(|it| it.spread()).is_some_and(|it| it.worse.is_some());
            Reading::of(line, odds.trust.get(), is_guessed)
        }
        None => last.cloned().unwrap_or_else(|| unknown("not known yet")),
    });
    let is_stale = Memo::new(move |_| line.read().is_none() && !odds.has_no_figure());
    let is_busy = move || line.read().as_ref().is_some_and(|it| !it.is_settled) || is_stale.get();
    let is_over = move || overlay.playback.played.read().position.fight.outcome().is_some();
    let part = move |class, size: fn(&Reading) -> u32| {
        view! { <i class=class style:flex-grow=move || reading.with(size).to_string()></i> }
    };
    // On a phone, the verdict that says so is out of sight during play.
    let label =
        if overlay.setup.form.version.has_estimates() { "Best play, estimated: " } else { "Best play: " };
    view! {
        <div class="best-play" class:stale=is_stale hidden=is_over>
            <div>
                {part("dead", |it| it.dead)}
                {part("open", |it| it.open)}
                {part("alive", |it| 1000_u32.saturating_sub(it.dead + it.open))}
            </div>
            <output aria-label="Evaluation" aria-live="off" aria-busy=move || is_busy().to_string()>
                {label}<b>{move || reading.get().words}</b>
            </output>
        </div>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stand_off_or_a_bound_never_reads_as_safety() {
        let read = |death, standoff, trust| {
            let line = Advised {
                first: None,
                death,
                standoff,
                follow_up: Vec::new(),
                words: Vec::new(),
                is_settled: true,
            };
            let Reading { words, dead, open } = Reading::of(&line, trust, false);
            (words, dead, open)
        };
        assert_eq!(read(0.25, 0.0, Trust::Figure), ("die 25%".into(), 250, 0));
        assert_eq!(read(0.0, 0.5, Trust::Figure), ("no fight kills, stand-off 50%".into(), 0, 500));
        assert_eq!(read(0.0, 0.0, Trust::Bound), ("die 0%+".into(), 0, 1000));
    }
}
