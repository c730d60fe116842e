//! Each move's chance of death: the steps on the board and on the pad, and the others in a list.

use std::sync::Arc;

use farlook_engine::{
    fight::Who,
    map::{Direction, Offset},
    scenario::{Command, Draft, PrayerTimeout},
    words::Word,
};
use farlook_sim::moves::{Chance, Hint, MoveTable, distinct_moves, plainly};
use farlook_text::{advice::your, moves, names::list, numbers::count};
use leptos::prelude::*;

use super::Overlay;
use crate::{
    pages::arena::{odds::LiveOdds, stage::Advised},
    workload::Run,
};

/// So much more likely to kill than the safest move.
const A_LITTLE_WORSE: f64 = 0.03;
const MUCH_WORSE: f64 = 0.15;
const STANDOFF: &str = "=";
/// In pixels. On a wide map the figures stand further apart than their squares.
const LEAST_PITCH: [f64; 2] = [34.0, 19.0];

/// A move's chance of death.
#[derive(Clone, PartialEq)]
pub struct Figure {
    /// For a square or a button, where a stand-off is a `=`.
    pub brief: String,
    pub in_words: String,
    pub tone: &'static str,
}

#[derive(Clone, PartialEq)]
struct Row {
    command: Command,
    /// Where it leads, if it is a step, a blow or waiting.
    square: Option<Offset>,
    name: String,
    figure: Figure,
    small_print: Option<String>,
}

#[derive(Clone, PartialEq)]
struct Figures {
    of: Arc<Draft>,
    /// The safest first.
    rows: Vec<Row>,
    is_settled: bool,
}

#[derive(Clone, Copy)]
pub struct Chances {
    overlay: Overlay,
    /// The search may yet find a better plan to go on with.
    is_provisional: Memo<bool>,
    run: Run<MoveTable>,
    figures: Memo<Option<Figures>>,
    /// How many moves there was no room for.
    left_out: RwSignal<usize>,
}

impl Chances {
    pub fn new(overlay: Overlay, odds: LiveOdds, line: Memo<Option<Advised>>) -> Self {
        let (playback, is_on, left_out) = (overlay.playback, overlay.shows_chances, RwSignal::new(0));
        // The first line that is found, and then the last.
        let question = Memo::new(move |last: Option<&Option<(Arc<Draft>, Hint)>>| {
            let (line, draft) = (is_on.get().then(|| line.get())??, overlay.setup.played_draft.get());
            let earlier = last.cloned().flatten().filter(|it| !line.is_settled && it.0 == draft);
            earlier.or_else(|| Some((draft, line.hint())))
        });
        let asked = StoredValue::new(None);
        let run = Run::new(move || {
            let ((draft, hint), played) = (question.get()?, playback.played.get_untracked());
            let (moves, more) = distinct_moves(&played.position.fight, hint.first);
            left_out.set(more);
            asked.set_value(Some(Arc::clone(&draft)));
            Some(MoveTable::new(&draft, &played.position, playback.seed.get(), &moves, &[hint]))
        });
        let figures = Memo::new(move |last: Option<&Option<Figures>>| {
            let of = question.get()?.0;
            let fresh = run.with(|table| {
                let is_of_this = asked.read_value().as_ref() == Some(&of);
                is_of_this.then(|| (untrack(|| rows(table, overlay, odds)), table.is_settled()))
            });
            let earlier = last.cloned().flatten().filter(|it| it.is_settled && it.of == of);
            match fresh.flatten() {
                Some((rows, is_settled)) if is_settled || earlier.is_none() => {
                    Some(Figures { of, rows, is_settled })
                }
                _ => earlier,
            }
        });
        let is_provisional =
            Memo::new(move |_| run.is_running() || line.read().as_ref().is_none_or(|it| !it.is_settled));
        Self { overlay, is_provisional, run, figures, left_out }
    }

    /// The figure of the step that way, or of waiting.
    pub fn of_step(self, way: Option<Direction>) -> Option<Figure> {
        let square = Some(way.map_or(Offset::HERE, Direction::offset));
        let figures = self.figures.read();
        figures.as_ref()?.rows.iter().find(|it| it.square == square).map(|it| it.figure.clone())
    }

    pub fn on_board(self) -> AnyView {
        let label = move |way: Direction| {
            let (Figure { brief, tone, .. }, view) =
                (self.of_step(Some(way))?, self.overlay.camera_at_rest()?);
            let fight = &self.overlay.playback.played.read().position.fight;
            let (hero, Offset { x, y }) = (fight.body(Who::Hero).at(), way.offset());
            // It keeps off the figures, which stand in front of the row behind them.
            let height = match y {
                -1 if x == 0 || fight.seems_beside(way).is_none() => 0.45,
                _ if fight.seems_beside(way).is_some() => -0.25,
                _ => 0.05,
            };
            let [here, there] = [hero, hero.step(way)].map(|at| view.pixel(at.into(), height));
            let spread = |from: f64, to: f64, steps: i8, least: f64| {
                let length =
                    if steps == 0 { to - from } else { (to - from).abs().max(least) * f64::from(steps) };
                format!("{}px", (from + length) as i32)
            };
            let [left, top] =
                [spread(here.x, there.x, x, LEAST_PITCH[0]), spread(here.y, there.y, y, LEAST_PITCH[1])];
            Some(view! { <small data-tone=tone style:left=left style:top=top>{brief}</small> })
        };
        view! { <div class="square-chances" aria-hidden="true">{move || Direction::all().filter_map(label).collect_view()}</div> }.into_any()
    }

    /// Rows that moved as their figures settled could be tapped by mistake, so only settled ones show.
    pub fn list(self, play: Callback<Command>) -> AnyView {
        let others = Memo::new(move |_| {
            let rows = self.figures.get().filter(|it| it.is_settled)?.rows;
            Some(rows.into_iter().filter(|it| it.square.is_none()).collect::<Vec<_>>())
        });
        let item = move |Row { command, name, figure: Figure { brief, tone, .. }, small_print, .. }| {
            view! {
                <li><button on:click=move |_| play.run(command)>
                    <span>{name}" "<small>{small_print}</small></span>" "<b data-tone=tone><small>"die "</small>{brief}</b>
                </button></li>
            }
        };
        let has_standoff = move || {
            self.figures.read().iter().flat_map(|it| &it.rows).any(|it| it.figure.brief.ends_with(STANDOFF))
        };
        let untried = move || {
            let played = self.overlay.playback.played.get();
            let rarer =
                Some(self.left_out.get() as u64).filter(|it| *it > 0).map(|it| count(it, "rarer move"));
            let all = list(played.position.fight.unsimulated().map(|it| your(&it)).chain(rarer), "and");
            (!all.is_empty()).then(|| format!("Not tried: {all}."))
        };
        view! {
            <div class="other-moves" role="group" aria-label="Other moves" tabindex="0" aria-busy=move || self.is_provisional.get().to_string()>
                <ol>{move || others.get().into_iter().flatten().map(item).collect_view()}</ol>
                <p class="muted">{move || if others.read().is_some() { untried() } else { Some("Trying each move…".into()) }}</p>
            </div>
            <div class="moves-tried"><small class="muted">{move || if self.is_provisional.get() { "Chance of death, so far. " } else { "Chance of death. " }}{move || has_standoff().then_some("= is a stand-off.")}</small>{self.run.progress_bar("Moves tried")}</div>
        }
        .into_any()
    }
}

fn rows(table: &MoveTable, overlay: Overlay, odds: LiveOdds) -> Vec<Row> {
    let (played, ranked) = (overlay.playback.played.get(), table.ranked());
    let (fight, least) = (&played.position.fight, ranked.first().map_or(0.0, |it| it.1.death));
    let is_prayer_unknown = played.scenario.hero.piety.timeout == PrayerTimeout::Unstated;
    let row = |(command, chance): (Command, Chance)| {
        let (standoff, trust) = (moves::standoff(chance.standoff), odds.trust.get());
        let too_soon = (command == Command::Pray && is_prayer_unknown).then(|| "if it is too soon".into());
        Some(Row {
            command,
            square: match plainly(fight, command) {
                Command::Move(way) => Some(way.offset()),
                Command::Wait => Some(Offset::HERE),
                _ => None,
            },
            name: moves::name(fight, command),
            figure: Figure {
                brief: moves::figure(chance, trust)? + standoff.as_ref().map_or("", |_| STANDOFF),
                in_words: moves::outlook(chance, trust),
                tone: match chance.death - least {
                    MUCH_WORSE.. => "bad",
                    A_LITTLE_WORSE.. => "warn",
                    _ if standoff.is_some() => "warn",
                    _ => "good",
                },
            },
            small_print: too_soon.or(standoff),
        })
    };
    ranked.iter().copied().filter_map(row).collect()
}
