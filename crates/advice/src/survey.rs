//! All the simulation for one link, done a little at a time.

use std::{ops::Range, rc::Rc};

use farlook_engine::{
    scenario::Scenario,
    slices::{Sliced, pause},
};
use farlook_link::{
    Address,
    arena::{self as link, COMMANDS, habitat, monsters},
};
use farlook_sim::{
    Trust,
    odds::{Exchange, FightOdds, WorstTurn, WorstTurnSearch},
    statistics::share,
};
use farlook_text::odds::{Meeting, OtherMeeting};
use serde::{Deserialize, Serialize};

/// Fixed, so that a link ends with the same odds on every device.
pub const FIGHTS: u32 = 10_000;
pub const ROUNDS: u32 = 4_000;
/// With fewer fights, the verdict's second figure could be more than a few points out.
const FIGHTS_FOR_A_FIGURE: u32 = 1_000;
const SEARCH_STEPS: u32 = 1_500;
/// Fights are counted in pieces that grow to this size, as one may take a million times as long as another link's.
const LARGEST_PIECE: u32 = 500;
/// The share of a batch that goes to the link's own fights, and to those and the ones of the other meeting, until they
/// are settled.
const SHARE_FOR_FIGHTS: f64 = 0.75;
const SHARE_FOR_VERDICT: f64 = 0.9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub fights: FightOdds,
    /// Of the fight with other company, from afar or by surprise, if the link has one.
    other: Option<Count>,
    /// One for each kind of opponent.
    pub exchanges: Vec<Exchange>,
    /// None until the search is over.
    pub worst_turn: Option<WorstTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Count {
    meeting: Meeting,
    is_bound: bool,
    fights: u32,
    deaths: u32,
}

impl Report {
    pub fn other_meeting(&self) -> Option<OtherMeeting> {
        self.other.map(|it| OtherMeeting {
            meeting: it.meeting,
            death: (it.fights >= FIGHTS_FOR_A_FIGURE).then(|| share(it.deaths, it.fights)),
            is_bound: it.is_bound,
        })
    }

    /// Whether every figure of the verdict is in.
    pub fn is_settled(&self) -> bool {
        self.has_all_fights() && self.other.is_none_or(|it| it.fights == FIGHTS)
    }

    pub fn has_all_fights(&self) -> bool {
        self.fights.trials() == FIGHTS
    }

    /// The search is the last to finish of all but the fights.
    pub fn is_final(&self) -> bool {
        self.is_settled() && self.worst_turn.is_some()
    }
}

pub struct Survey {
    question: (String, u32),
    fights: Trials,
    other: Option<Trials>,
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

impl Survey {
    /// Carries on with the `earlier` work, as far as it applies.
    pub fn after(earlier: Option<Self>, link: &str, seed: u32) -> Option<Self> {
        match earlier {
            Some(under_way) if under_way.question == (link.into(), seed) => Some(under_way),
            earlier => Some(Self::new(link, seed)?.following(earlier)),
        }
    }

    fn new(link: &str, seed: u32) -> Option<Self> {
        let address = Address::parse(link);
        let scenario = link::scenario(&address, address.version()).ok()?;
        let members = monsters::members(&address);
        let first_of_each =
            monsters::opponents(&address).filter_map(|kind| members.iter().position(|it| *it == kind));
        let mut start = scenario.clone();
        start.commands.clear();
        let other = monsters::other_company(&address, scenario.version)
            .map(|(other, is_group)| (other, if is_group { Meeting::InGroup } else { Meeting::Alone }))
            .or_else(|| Some((habitat::from_afar(&address, &scenario)?, Meeting::FromAfar)))
            .or_else(|| Some((habitat::unawares(&address, &scenario)?, Meeting::Unawares)))
            .and_then(|(other, meeting)| Some((link::scenario(&other, scenario.version).ok()?, meeting)));
        Some(Self {
            question: (link.into(), seed),
            report: Report {
                exchanges: first_of_each.map(Exchange::with).collect(),
                other: other.as_ref().map(|(other, meeting)| Count {
                    is_bound: Trust::of(other) == Trust::Bound,
                    meeting: *meeting,
                    fights: 0,
                    deaths: 0,
                }),
                ..Report::default()
            },
            other: other.map(|(scenario, _)| Trials::of(scenario, seed)),
            search: Some(Sliced::new(worst_turn(start.clone()))),
            start,
            fights: Trials::of(scenario, seed),
            rounds: 0,
        })
    }

    /// A move changes the fights alone, so the rest of the work is kept.
    fn following(self, earlier: Option<Self>) -> Self {
        let setup =
            |survey: &Self| (Address::parse(&survey.question.0).with(COMMANDS, ""), survey.question.1);
        match earlier.filter(|earlier| setup(earlier) == setup(&self)) {
            Some(Self { report, search, rounds, .. }) => Self {
                report: Report { fights: FightOdds::default(), other: self.report.other, ..report },
                search,
                rounds,
                ..self
            },
            None => self,
        }
    }

    pub fn advance(&mut self, milliseconds: f64, now: fn() -> f64) -> &Report {
        let Self { question: (_, seed), fights, other, start: opening, report, rounds, search } = self;
        let start = now();
        let until = |share: f64| move || now() >= start + share * milliseconds;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_kept_over_a_move_changes_nothing() {
        let survey = |commands: &str, earlier| {
            let link = format!("#/arena?game=3.6.7&monster=jackal&commands={commands}");
            let mut survey = Survey::new(&link, 5).unwrap().following(earlier);
            let kept = survey.rounds;
            survey.advance(1.0, || 0.0);
            (survey, kept)
        };
        let (after_move, kept) = survey("dice+3+0,wait", Some(survey("dice+3+0", None).0));
        assert_eq!((after_move.report, kept), (survey("dice+3+0,wait", None).0.report, ROUNDS));
    }

    #[test]
    fn a_monster_with_no_number_has_the_figure_of_its_other_company_too() {
        let report = |query: &str| {
            let mut survey = Survey::new(&format!("#/arena?game=3.6.7&monster={query}"), 3).unwrap();
            survey.advance(1.0, || 0.0).clone()
        };
        let (alone, swarm) = (report("killer-bee"), report("killer-bee&monster.company=1"));
        let death = |report: &Report| share(report.fights.deaths(), FIGHTS);
        assert!(death(&alone) < 0.05 && death(&swarm) > 0.5);
        assert_eq!(
            alone.other_meeting(),
            Some(OtherMeeting { meeting: Meeting::InGroup, death: Some(death(&swarm)), is_bound: false })
        );
        assert_eq!(
            swarm.other_meeting(),
            Some(OtherMeeting { meeting: Meeting::Alone, death: Some(death(&alone)), is_bound: false })
        );
        assert_eq!(["killer-bee&count=1", "newt"].map(|query| report(query).other_meeting()), [None, None]);
    }

    #[test]
    fn a_breather_has_the_figure_from_afar_too_once_it_is_worth_giving() {
        let mut survey =
            Survey::new("#/arena?game=3.6.7&monster=hell-hound&role=samurai&xl=16&hp=40", 3).unwrap();
        let early = survey.advance(0.0, || 0.0).other_meeting().unwrap();
        assert_eq!((early.meeting, early.death), (Meeting::FromAfar, None));
        let report = survey.advance(1.0, || 0.0);
        let (near, far) =
            (share(report.fights.deaths(), FIGHTS), report.other_meeting().unwrap().death.unwrap());
        assert!(far > near + 0.03, "{near} {far}");
    }

    #[test]
    fn a_batch_ends_in_the_middle_of_a_long_fight() {
        let link =
            "#/arena?game=3.6.7&xl=30&hp=30000&monster=newt&count=50&monster.hp=30000&conditions=immobile";
        let mut survey = Survey::new(link, 3).unwrap();
        let batches = (1..).find(|_| survey.advance(0.0, || 0.0).fights.trials() > 0).unwrap();
        assert!(batches > 50, "{batches}");
    }

    #[test]
    fn the_size_of_the_batches_changes_nothing() {
        let run = |milliseconds| {
            let mut survey = Survey::new("#/arena?game=3.6.7&monster=jackal&monster2=newt", 5).unwrap();
            let mut batches = 0;
            while !survey.report.is_final() {
                survey.advance(milliseconds, || 0.0);
                batches += 1;
            }
            (survey.report, batches)
        };
        let ((whole, one), (piecemeal, many)) = (run(1.0), run(0.0));
        assert_eq!((one, whole.exchanges.len()), (1, 2));
        assert!(many > ROUNDS);
        assert_eq!(whole, piecemeal);
        assert_eq!(serde_json::from_str::<Report>(&serde_json::to_string(&whole).unwrap()).unwrap(), whole);
    }
}
