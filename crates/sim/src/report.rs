//! All that the arena says of one fight: its odds, those of meeting the monsters another way, one exchange of blows and
//! the worst turn. It is worked out a little at a time.

use std::{ops::Range, rc::Rc};

use farlook_engine::{
    scenario::{Draft, Scenario},
    slices::{Sliced, pause},
};
use serde::{Deserialize, Serialize};

use crate::{
    Trust,
    doubt::{Doubt, Search, Spread},
    meeting::{Meeting, OtherMeeting},
    odds::{Exchange, FightOdds, WorstTurn, WorstTurnSearch},
    statistics::share,
};

/// Fixed, so that a fight ends with the same odds on every device.
pub const FIGHTS: u32 = 10_000;
/// Of each exchange.
pub const ROUNDS: u32 = 4_000;
/// With fewer fights, the verdict's second figure could be more than a few points out.
const FIGHTS_FOR_A_FIGURE: u32 = 1_000;
const SEARCH_STEPS: u32 = 1_500;
/// Fights are counted in pieces that grow to this size, as one may take a million times as long as another scenario's.
const LARGEST_PIECE: u32 = 500;
/// The share of the time that goes to the main fights, and to those together with the other meeting's, until they
/// are settled.
const SHARE_FOR_FIGHTS: f64 = 0.75;
const SHARE_FOR_VERDICT: f64 = 0.9;
/// The guesses come before both, as no figure shows without theirs.
const SHARE_FOR_DOUBT: f64 = 0.65;

/// What is known of a fight so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub fights: FightOdds,
    /// Of the fight with other company, from a distance or by surprise, if there is one.
    other: Option<MeetingCount>,
    /// If any guess has another likely candidate.
    pub doubt: Option<Doubt>,
    /// One for each kind of opponent.
    pub exchanges: Vec<Exchange>,
    /// None until the search is over.
    pub worst_turn: Option<WorstTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct MeetingCount {
    meeting: Meeting,
    is_bound: bool,
    fights: u32,
    deaths: u32,
}

impl Report {
    /// The second figure of the verdict, if the player has left open how the monsters are met.
    pub fn other_meeting(&self) -> Option<OtherMeeting> {
        self.other.map(|it| OtherMeeting {
            meeting: it.meeting,
            death: (it.fights >= FIGHTS_FOR_A_FIGURE).then(|| share(it.deaths, it.fights)),
            is_bound: it.is_bound,
        })
    }

    /// Whether a guess has candidates that are still to be tried, so that no figure may be shown.
    pub fn is_in_doubt(&self) -> bool {
        self.doubt.as_ref().is_some_and(|it| !it.has_figures())
    }

    /// How the chance of death depends on the guesses.
    pub fn spread(&self) -> Option<Spread> {
        let doubt = self.doubt.as_ref().filter(|it| it.has_figures())?;
        Some(doubt.spread(share(self.fights.deaths(), self.fights.trials().max(1))))
    }

    /// Whether every figure of the verdict is in.
    pub fn is_settled(&self) -> bool {
        self.has_all_fights()
            && self.other.is_none_or(|it| it.fights == FIGHTS)
            && self.doubt.as_ref().is_none_or(|it| it.is_settled)
    }

    pub fn has_all_fights(&self) -> bool {
        self.fights.trials() == FIGHTS
    }

    /// The search is the last to finish of all but the fights.
    pub fn is_final(&self) -> bool {
        self.is_settled() && self.worst_turn.is_some()
    }
}

/// A report that is being worked out.
pub struct ReportBuilder {
    draft: Draft,
    seed: u32,
    fights: Trials,
    other: Option<Trials>,
    doubt: Option<Search>,
    /// Without its record of play. The exchanges and the worst turn are of this.
    start: Scenario,
    report: Report,
    /// Of each exchange, so far.
    rounds: u32,
    /// None once it is over.
    search: Option<Sliced<WorstTurn>>,
}

/// One scenario's fights.
struct Trials {
    scenario: Rc<Scenario>,
    seed: u32,
    done: u32,
    piece: Option<Sliced<FightOdds>>,
}

impl Trials {
    fn of(scenario: Scenario, seed: u32) -> Self {
        Self { scenario: Rc::new(scenario), seed, done: 0, piece: None }
    }

    /// Does one slice at least, and gives `count` each piece that is finished.
    fn advance(&mut self, is_time_up: &dyn Fn() -> bool, count: &mut dyn FnMut(FightOdds)) {
        while self.done < FIGHTS {
            let indices = self.done..FIGHTS.min(self.done + LARGEST_PIECE.min(1 + self.done / 4));
            let (scenario, seed, end) = (Rc::clone(&self.scenario), self.seed, indices.end);
            let piece = self.piece.get_or_insert_with(|| {
                Sliced::new(async move { FightOdds::sample_in_slices(&scenario, seed, indices).await })
            });
            let Some(odds) = piece.advance(is_time_up) else { return };
            (self.done, self.piece) = (end, None);
            count(odds);
            if is_time_up() {
                return;
            }
        }
    }
}

async fn worst_turn(start: Scenario) -> WorstTurn {
    let mut search = WorstTurnSearch::new(&start);
    for _ in 0..if start.has_hero() { SEARCH_STEPS } else { 0 } {
        search.step().await;
        pause().await;
    }
    search.found
}

impl ReportBuilder {
    /// Takes up the draft with the `kept` builder, and works for about that long. None if the draft fails its check.
    pub fn work_on(
        kept: &mut Option<Self>,
        draft: &Draft,
        seed: u32,
        milliseconds: f64,
        now: fn() -> f64,
    ) -> Option<Report> {
        let (is_first, deadline) = (kept.is_none(), now() + milliseconds);
        *kept = Self::after(kept.take(), draft, seed);
        let builder = kept.as_mut()?;
        // A browser compiles the check on its first call, and that is work enough.
        let is_spent = is_first && now() >= deadline;
        Some(if is_spent { Report::default() } else { builder.advance(milliseconds, now).clone() })
    }

    /// Carries on with the `earlier` work, as far as it applies. None if the draft fails its check.
    pub fn after(earlier: Option<Self>, draft: &Draft, seed: u32) -> Option<Self> {
        match earlier.filter(|earlier| earlier.seed == seed) {
            Some(under_way) if under_way.draft == *draft => Some(under_way),
            earlier => Some(Self::new(draft, seed)?.following(earlier)),
        }
    }

    fn new(draft: &Draft, seed: u32) -> Option<Self> {
        let scenario = draft.check().ok()?;
        let mut start = scenario.clone();
        start.commands.clear();
        let other = Meeting::other(draft, &scenario)
            .and_then(|(meeting, other)| Some((other.check().ok()?, meeting)));
        Some(Self {
            draft: draft.clone(),
            seed,
            report: Report {
                exchanges: draft.opponents().into_iter().map(Exchange::with).collect(),
                other: other.as_ref().map(|(other, meeting)| MeetingCount {
                    is_bound: Trust::of(other) == Trust::Bound,
                    meeting: *meeting,
                    fights: 0,
                    deaths: 0,
                }),
                ..Report::default()
            },
            other: other.map(|(scenario, _)| Trials::of(scenario, seed)),
            search: Some(Sliced::new(worst_turn(start.clone()))),
            doubt: Search::new(draft, &scenario, seed),
            start,
            fights: Trials::of(scenario, seed),
            rounds: 0,
        })
    }

    /// A move changes the fights alone, so the rest of the work is kept.
    fn following(self, earlier: Option<Self>) -> Self {
        let setup = |builder: &Self| Draft { commands: Vec::new(), ..builder.draft.clone() };
        match earlier.filter(|earlier| setup(earlier) == setup(&self)) {
            Some(Self { report, search, rounds, doubt, .. }) => Self {
                doubt: self.doubt.map(|own| own.following(doubt)),
                report: Report { fights: FightOdds::default(), other: self.report.other, ..report },
                search,
                rounds,
                ..self
            },
            None => self,
        }
    }

    /// Works for about that long. `now` gives the time in milliseconds.
    pub fn advance(&mut self, milliseconds: f64, now: fn() -> f64) -> &Report {
        let Self { seed, fights, other, doubt, start: opening, report, rounds, search, .. } = self;
        let start = now();
        let until = |share: f64| move || now() >= start + share * milliseconds;
        report.doubt = doubt.as_mut().map(|it| it.advance(&until(SHARE_FOR_DOUBT)));
        fights.advance(&until(SHARE_FOR_FIGHTS), &mut |odds| report.fights.merge(&odds));
        if let Some((other, count)) = other.as_mut().zip(report.other.as_mut()) {
            other.advance(&until(SHARE_FOR_VERDICT), &mut |odds| {
                count.fights += odds.trials();
                count.deaths += odds.deaths();
            });
        }
        work(rounds, ROUNDS, &until(1.0), &mut |indices| {
            report.exchanges.iter_mut().for_each(|it| it.sample(opening, *seed, indices.clone()));
        });
        if let Some(found) =
            search.as_mut().filter(|_| *rounds == ROUNDS).and_then(|it| it.advance(&until(1.0)))
        {
            (report.worst_turn, *search) = (Some(found), None);
        }
        report
    }
}

/// Does one piece at least. Pieces grow slowly, as one round may take a thousand times as long as another scenario's.
fn work(done: &mut u32, total: u32, is_time_up: &dyn Fn() -> bool, piece: &mut dyn FnMut(Range<u32>)) {
    let start = *done;
    while *done < total && (*done == start || !is_time_up()) {
        let end = total.min(*done + 1 + (*done - start) / 4);
        piece(*done..end);
        *done = end;
    }
}
