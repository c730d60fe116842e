//! The chance of death after each of some moves, if the hero then goes on in the best of a few ways.

use farlook_engine::{
    fight::Position,
    scenario::{Command, Draft, Edit, Play},
};

use super::{Chance, Hint};
use crate::{
    Reply, Request, Workload,
    sample::{FIRST_BLOCKS, Sample},
};

/// A move's sequel is chosen with one set of dice, and its figure comes from another. Neither is the search's.
const CHOOSING_SALT: u32 = 0x51ed_270b;
const FIGURE_SALT: u32 = 0x2545_f491;
/// A figure is first given after one part in so many of its fights, and a sequel is chosen after as many.
const PARTS: u32 = 5;
/// Sending a request takes the page a moment.
const MOST_REQUESTS: usize = 16;

#[derive(Clone, Debug)]
struct Row {
    command: Command,
    /// The samples of the ways to go on, among all the table's.
    sequels: std::ops::Range<usize>,
    figure: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct MoveTable {
    seed: u32,
    /// For each figure.
    blocks: u32,
    /// The sequels, and then the figures.
    samples: Vec<Sample>,
    rows: Vec<Row>,
}

impl MoveTable {
    /// `position` is where the draft's commands lead, and these must name their dice. After its move the hero goes on by
    /// a hint's plan, by the first hint's move and then its plan, or by the draft's own tactic.
    pub fn new(draft: &Draft, position: &Position, seed: u32, moves: &[Command], hints: &[Hint]) -> Self {
        let sample = |plan: &[Edit], moves: &[Command]| {
            // With the past spelled out, another plan cannot rewrite it.
            let record = position.spelled_out.iter().copied().chain(moves.iter().map(|it| Play::Do(*it)));
            let draft = draft.edited([plan, &[Edit::Commands(record.collect())]].concat());
            Sample::new(draft, seed ^ CHOOSING_SALT).weighing(moves.len())
        };
        // A step or a blow means something else after another move.
        let keeps = |first: &Command| !matches!(first, Command::Move(_) | Command::Fight(_) | Command::Wait);
        let put_off = hints.first().and_then(|it| Some((it.first.filter(keeps)?, &it.follow_up)));
        let (mut samples, mut rows) = (Vec::new(), Vec::new());
        for &command in moves {
            let start = samples.len();
            samples.extend(hints.iter().map(|it| sample(&it.follow_up, &[command])));
            let later = put_off.filter(|(first, _)| *first != command);
            samples.extend(later.map(|(first, plan)| sample(plan, &[command, first])));
            samples.push(sample(&[], &[command]));
            rows.push(Row { command, sequels: start..samples.len(), figure: None });
        }
        let mut table = Self { seed, blocks: FIRST_BLOCKS, samples, rows };
        table.choose_sequels_when_due();
        table
    }

    /// With so many times as many fights.
    pub(super) fn finer(self, times: u32) -> Self {
        Self { blocks: self.blocks * times, ..self }
    }

    pub fn is_settled(&self) -> bool {
        self.unfinished().next().is_none()
    }

    /// None until enough of its fights are in.
    pub fn chance(&self, command: Command) -> Option<Chance> {
        let sample = &self.samples[self.rows.iter().find(|it| it.command == command)?.figure?];
        (sample.blocks() >= self.blocks / PARTS).then(|| Chance::of(sample))
    }

    /// The moves that have a figure, the safest first.
    pub fn ranked(&self) -> Vec<(Command, Chance)> {
        let mut all: Vec<_> =
            self.rows.iter().filter_map(|it| Some((it.command, self.chance(it.command)?))).collect();
        all.sort_by(|one, other| one.1.cost().total_cmp(&other.1.cost()));
        all
    }

    /// Each sample that is wanted, with its blocks in the end.
    fn goals(&self) -> impl Iterator<Item = (usize, u32)> {
        let choices = self.rows.iter().map(|it| it.sequels.clone()).filter(|it| it.len() > 1).flatten();
        let figures = self.rows.iter().filter_map(|it| Some((it.figure?, self.blocks)));
        choices.map(|index| (index, self.blocks / PARTS)).chain(figures)
    }

    fn lacks(&self, index: usize, goal: u32) -> bool {
        let sample = &self.samples[index];
        !sample.is_invalid() && sample.blocks() < goal
    }

    fn unfinished(&self) -> impl Iterator<Item = (usize, u32)> {
        self.goals().filter(|(index, goal)| self.lacks(*index, *goal))
    }

    fn choose_sequels_when_due(&mut self) {
        if !self.is_settled() || self.rows.iter().any(|it| it.figure.is_some()) {
            return;
        }
        for row in 0..self.rows.len() {
            let valid = self.samples[self.rows[row].sequels.clone()].iter().filter(|it| !it.is_invalid());
            let best = valid.min_by(|one, other| Chance::of(one).cost().total_cmp(&Chance::of(other).cost()));
            let Some(figure) = best.map(|it| it.again_with(self.seed ^ FIGURE_SALT)) else { continue };
            self.rows[row].figure = Some(self.samples.len());
            self.samples.push(figure);
        }
    }
}

impl Workload for MoveTable {
    fn requests(&self) -> Vec<(usize, Request)> {
        // Every move has a rough figure before any has a fine one.
        let rough = self.blocks / PARTS;
        let most =
            if self.unfinished().any(|(index, _)| self.lacks(index, rough)) { rough } else { self.blocks };
        let request =
            |(index, goal): (usize, u32)| Some((index, self.samples[index].request(goal.min(most))?));
        self.unfinished().filter_map(request).take(MOST_REQUESTS).collect()
    }

    fn receive(&mut self, tag: usize, reply: Reply) {
        self.samples[tag].receive(reply);
        self.choose_sequels_when_due();
    }

    fn progress(&self) -> f64 {
        let unchosen = self.rows.iter().filter(|it| it.figure.is_none()).count() as u32;
        let all = self.goals().map(|(_, goal)| goal).sum::<u32>() + unchosen * self.blocks;
        let done: u32 = self.samples.iter().map(|it| it.blocks()).sum();
        f64::from(done) / f64::from(all.max(1))
    }
}
