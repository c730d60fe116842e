//! The best plan, found by search.
//!
//! Plans are bred in generations. Each generation runs three heats, each longer than the last and for fewer plans. The
//! best of all meet in a play-off, and only then are the chosen ones played with the dice that give their figures.

mod breeding;
mod field;
mod line;
mod plan;
mod repertoire;
mod schedule;
mod trial;

use std::{collections::VecDeque, ops::Range};

use farlook_engine::{
    dice::Dice,
    fight::{Fight, Position},
    scenario::{Command, Draft, Edit, Scenario, Tactic},
    slices::pause,
};

pub(crate) use self::trial::STANDOFF;
use self::{
    breeding::{Breeder, TACTICS},
    field::{Entrant, Field},
    line::Subject,
    repertoire::Repertoire,
    schedule::{KEPT, Schedule, Stage},
};
pub use self::{
    line::Line,
    plan::{MOST_LINES, Plan, in_lines},
    schedule::Effort,
    trial::{Heat, Score},
};
use crate::{
    Trust,
    message::{Reply, Request},
    workload::Workload,
};

pub const MOST_OFFERED: usize = 3;
/// The search's seed is this far from that of the figures.
const OWN_DICE: u32 = 0x5EA2_C4ED;
/// Besides the best of each style.
const IN_PLAY_OFF: usize = 5;
/// A worker reports after so many fights at most.
const MOST_IN_PART: u32 = 100;
/// The generations that may fail to better the best plan: if it has killed the hero, and if not.
const PATIENCE: (u32, u32) = (15, 2);

/// The search of one position. The same seed and effort give the same answer on any device.
#[derive(Clone, Debug)]
pub struct Search {
    subject: Box<Subject>,
    schedule: Schedule,
    breeder: Breeder,
    field: Field,
    stage: Stage,
    /// The generation that brought the best plan so far.
    best_since: u32,
    /// Those that are in this stage.
    running: Vec<usize>,
    /// For each request, the entrants and their fights that are still to come back.
    shares: Vec<VecDeque<(usize, Range<u32>)>>,
    workers: usize,
    /// Those whose figures are being played, each with the blocks that it is to have.
    coming: Vec<(Line, u32)>,
    lines: Vec<Line>,
    /// Something deadly is not modelled, so each chance of death may be higher.
    pub is_bound: bool,
}

impl Search {
    /// Lists what can be done, with pauses. `draft` gives `scenario`.
    pub async fn prepare(draft: &Draft, scenario: &Scenario, seed: u32, effort: Effort) -> Self {
        let Position { fight: position, spelled_out, .. } = Position::of(scenario).await;
        let has_stairs = draft.stairs.is_some() || scenario.stated_stairs().is_none();
        let mut groundwork = Vec::from_iter(scenario.hero.plan.using.map(|_| Edit::ListImplied));
        groundwork.push(Edit::Commands(spelled_out));
        // The moves so far were played with the stairs that came with the tactic.
        groundwork.extend((!draft.commands.is_empty()).then(|| Edit::Stairs(scenario.stated_stairs())));
        pause().await;
        let repertoire = Repertoire::of(draft, scenario, &position, has_stairs);
        let has_choice = scenario.has_hero()
            && !crate::measure::is_one_action(scenario.measure)
            && Trust::of(scenario) != Trust::Nothing
            && (position.outcome().is_none() || !scenario.has_own_dice());
        let plain = draft.edited(groundwork.iter().cloned().chain(Plan::melee(Tactic::Chase).follow_up()));
        let mut search = Self {
            subject: Box::new(Subject { draft: plain, groundwork, position, seed }),
            schedule: Schedule::new(effort),
            breeder: Breeder { repertoire, dice: Dice::new(seed ^ OWN_DICE, u32::MAX) },
            field: Field::default(),
            stage: Stage::Done,
            best_since: 0,
            running: Vec::new(),
            shares: Vec::new(),
            workers: 4,
            coming: Vec::new(),
            lines: Vec::new(),
            is_bound: Trust::of(scenario) == Trust::Bound,
        };
        if has_choice {
            pause().await;
            let mut plans = search.breeder.first_plans();
            let own = Plan {
                opening: Vec::new(),
                rules: draft.hero.plan.rules.clone(),
                tactic: draft.hero.plan.tactic,
            };
            let repertoire = &search.breeder.repertoire;
            plans.extend(Some(own).filter(|it| {
                TACTICS.contains(&it.tactic) && it.rules.iter().all(|rule| repertoire.allows(rule))
            }));
            search.enter(plans);
            search.begin(Stage::Heat(0));
        }
        search
    }

    /// Asks for each stage in so many requests, which changes no result.
    pub fn shared_among(mut self, workers: usize) -> Self {
        self.workers = workers.max(1);
        self.begin(self.stage);
        self
    }

    /// The best so far, and at the end up to three that really differ. The order is the search's, and not the figures'.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn is_settled(&self) -> bool {
        self.stage == Stage::Done
    }

    /// The fight as it stands, whose pack the plans' letters name.
    pub fn position(&self) -> &Fight {
        &self.subject.position
    }

    pub fn plans_tried(&self) -> usize {
        self.field.entrants.len()
    }

    fn enter(&mut self, plans: impl IntoIterator<Item = Plan>) {
        self.running.clear();
        for plan in plans {
            if plan.is_short() && !self.field.has(&plan) {
                self.running.push(self.field.entrants.len());
                self.field.entrants.push(Entrant {
                    plan,
                    first: None,
                    early: Score::default(),
                    proof: Score::default(),
                });
            }
        }
    }

    fn begin(&mut self, stage: Stage) {
        self.stage = stage;
        let fights = self.schedule.fights(stage);
        let starts = fights.clone().step_by(MOST_IN_PART as usize);
        let parts = starts.flat_map(|start| {
            self.running.iter().map(move |entrant| (*entrant, start..fights.end.min(start + MOST_IN_PART)))
        });
        self.shares = vec![VecDeque::new(); self.workers];
        parts.enumerate().for_each(|(number, part)| self.shares[number % self.workers].push_back(part));
    }

    /// For when a stage is over.
    fn go_on(&mut self) {
        if !self.coming.is_empty() {
            self.lines = self.coming.drain(..).map(|(line, _)| line).collect();
        }
        match self.stage {
            Stage::Heat(heat @ (0 | 1)) => {
                self.running = self.field.qualifiers(&self.running, KEPT[heat]);
                if (self.schedule.generation, heat) == (0, 1) {
                    let mut typical = Score::default();
                    self.running.iter().for_each(|it| typical.add(&self.field.entrants[*it].early));
                    self.schedule.fit_to(&typical);
                    if self.schedule.effort == Effort::Full {
                        return self.play_figures(Stage::Glimpse, &[self.running[0]]);
                    }
                }
                self.begin(Stage::Heat(heat + 1));
            }
            Stage::Heat(_) => self.end_generation(),
            Stage::Glimpse => self.begin(Stage::Heat(2)),
            Stage::Showing => self.begin_generation(),
            Stage::PlayOff => {
                let mut chosen = self.field.unlike(&self.field.ranked(self.running.clone()));
                let best = chosen[0];
                chosen.retain(|it| *it == best || !self.field.entrants[*it].proof.is_hopeless());
                chosen.truncate(if self.schedule.effort == Effort::Quick { 1 } else { MOST_OFFERED });
                self.play_figures(Stage::Figures, &chosen);
            }
            Stage::Figures | Stage::Done => self.begin(Stage::Done),
        }
    }

    fn end_generation(&mut self) {
        for index in &self.running {
            let entrant = &mut self.field.entrants[*index];
            entrant.trim();
            let mut plan = entrant.plan.clone();
            plan.opening.retain(|it| !matches!(it, Command::Move(_) | Command::Wait));
            entrant.first = self.subject.first_command(&plan);
        }
        let best = self.field.proven()[0];
        if self.running.contains(&best) {
            self.best_since = self.schedule.generation;
            if self.schedule.effort == Effort::Full {
                return self.play_figures(Stage::Showing, &[best]);
            }
        }
        self.begin_generation();
    }

    fn begin_generation(&mut self) {
        let proven = self.field.proven();
        let patience = if self.field.entrants[proven[0]].proof.deaths > 0 { PATIENCE.0 } else { PATIENCE.1 };
        let goes_on = self.schedule.spent() < 1.0 && self.schedule.generation < self.best_since + patience;
        self.schedule.generation += 1;
        let brood = if goes_on { self.breeder.brood(&self.field) } else { Vec::new() };
        self.enter(brood);
        if !self.running.is_empty() {
            return self.begin(Stage::Heat(0));
        }
        let styles: Vec<_> = self.field.unlike(&proven).into_iter().take(MOST_OFFERED).collect();
        let finalists =
            proven.iter().enumerate().filter(|(place, it)| *place < IN_PLAY_OFF || styles.contains(it));
        self.running = finalists.map(|(_, it)| *it).collect();
        self.begin(Stage::PlayOff);
    }

    fn play_figures(&mut self, stage: Stage, chosen: &[usize]) {
        for index in chosen {
            let entrant = &self.field.entrants[*index];
            let blocks = self.schedule.set_aside_blocks(stage, entrant.score());
            self.coming.push((Line::new(&entrant.plan, entrant.score(), &self.subject), blocks));
        }
        self.begin(stage);
    }
}

impl Workload for Search {
    fn requests(&self) -> Vec<(usize, Request)> {
        if !self.coming.is_empty() {
            let requests = self.coming.iter().map(|(line, goal)| line.sample.request(*goal));
            return requests.enumerate().filter_map(|(tag, request)| Some((tag, request?))).collect();
        }
        let heat = |(entrant, fights): &(usize, Range<u32>)| Heat {
            plan: self.field.entrants[*entrant].plan.to_text(),
            fights: fights.clone(),
        };
        let request = |share: &VecDeque<_>| Request::Heats {
            draft: self.subject.draft.clone(),
            seed: self.subject.seed ^ OWN_DICE,
            heats: share.iter().map(heat).collect(),
            parts: 0..share.len() as u32,
        };
        self.shares
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.is_empty())
            .map(|(tag, it)| (tag, request(it)))
            .collect()
    }

    fn receive(&mut self, tag: usize, reply: Reply) {
        match (reply, self.stage) {
            (_, Stage::Done) => return,
            (Reply::Scores(scores), stage) => {
                for score in scores {
                    let Some((index, _)) = self.shares[tag].pop_front() else { break };
                    let entrant = &mut self.field.entrants[index];
                    let sum = if matches!(stage, Stage::Heat(0 | 1)) {
                        &mut entrant.early
                    } else {
                        &mut entrant.proof
                    };
                    sum.add(&score);
                    self.schedule.work += score.work;
                }
            }
            (reply @ Reply::Blocks(_), _) => self.coming[tag].0.sample.receive(reply),
            _ => {
                (self.coming, self.lines) = (Vec::new(), Vec::new());
                return self.begin(Stage::Done);
            }
        }
        if self.shares.iter().all(VecDeque::is_empty)
            && self.coming.iter().all(|(line, goal)| line.sample.blocks() >= *goal)
        {
            self.go_on();
        }
    }

    fn progress(&self) -> f64 {
        let (done, goal) =
            self.coming.iter().fold((0, 0), |sum, it| (sum.0 + it.0.sample.blocks(), sum.1 + it.1));
        match self.stage {
            Stage::Heat(_) | Stage::Glimpse | Stage::Showing => 0.75 * self.schedule.spent(),
            Stage::PlayOff => 0.75,
            Stage::Figures => 0.85 + 0.15 * f64::from(done) / f64::from(goal),
            Stage::Done => 1.0,
        }
    }
}
