//! Weighing a move that was played against the best one, by what could be known when it was chosen.

use farlook_engine::{
    fight::{Fight, Position},
    scenario::{Command, Draft, Play},
};

use super::{Chance, Hint, MoveTable, plainly};
use crate::{
    Reply, Request, Workload,
    search::{Effort, Line, Search},
};

/// A smaller difference is no mistake, however sure.
const LEAST_COST: f64 = 0.01;
const COST_OF_A_MISTAKE: f64 = 0.05;
const COST_OF_A_BLUNDER: f64 = 0.2;
/// Two figures that are compared have so many times a table's fights.
const FINENESS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// No move was found to be clearly safer.
    Sound,
    Slip,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ruling {
    pub played: Chance,
    /// The best move, if it is safer beyond the noise.
    pub better: Option<(Command, Chance)>,
}

impl Ruling {
    /// What the move added to the chance of death.
    pub fn cost(self) -> f64 {
        self.better.map_or(0.0, |(_, best)| self.played.death - best.death)
    }

    pub fn grade(self) -> Grade {
        match self.cost() {
            COST_OF_A_BLUNDER.. => Grade::Blunder,
            COST_OF_A_MISTAKE.. => Grade::Mistake,
            LEAST_COST.. => Grade::Slip,
            _ => Grade::Sound,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// A move after which no fight kills needs no search.
    Screening,
    Searching,
    Comparing,
}

#[derive(Clone)]
pub struct Judgement {
    pub played: Command,
    /// Up to the move.
    draft: Draft,
    position: Position,
    seed: u32,
    stage: Stage,
    search: Option<Search>,
    /// The best line first, once that is known.
    hints: Vec<Hint>,
    table: MoveTable,
}

impl Judgement {
    /// Of the entry of the draft's commands at this `place`. They must name their dice. None if that is no move, or one
    /// that the game refused.
    ///
    /// A `known` best line spares the search. `later` is what was best after the move, as one more way to go on.
    pub async fn prepare(
        draft: &Draft,
        place: usize,
        seed: u32,
        known: Option<Hint>,
        later: Option<Hint>,
    ) -> Option<Self> {
        let Play::Do(played) = *draft.commands.get(place)? else { return None };
        let draft = Draft { commands: draft.commands[..place].to_vec(), ..draft.clone() };
        let scenario = draft.check().ok().filter(|it| it.has_own_dice())?;
        let position = Position::of(&scenario).await;
        if position.fight.outcome().is_some() || !position.fight.is_legal(played) {
            return None;
        }
        let search = match known {
            Some(_) => None,
            None => Some(Search::prepare(&draft, &scenario, seed, Effort::Quick).await),
        };
        let table = MoveTable::new(&draft, &position, seed, &[played], &[]);
        let hints = later.into_iter().collect();
        let mut judgement =
            Self { played, draft, position, seed, stage: Stage::Screening, search, hints, table };
        known.into_iter().for_each(|best| judgement.compare_with(best));
        Some(judgement)
    }

    /// As it stood before the move.
    pub fn fight(&self) -> &Fight {
        &self.position.fight
    }

    /// The best line there, if one was needed.
    pub fn hint(&self) -> Option<&Hint> {
        self.hints.first().filter(|_| self.stage == Stage::Comparing)
    }

    /// The same, if it was searched for here.
    pub fn line(&self) -> Option<&Line> {
        self.search.as_ref().filter(|it| it.is_settled())?.lines().first()
    }

    pub fn is_settled(&self) -> bool {
        self.stage != Stage::Searching && self.table.is_settled()
    }

    /// None until it is settled.
    pub fn ruling(&self) -> Option<Ruling> {
        let played = self.table.chance(self.played).filter(|_| self.is_settled())?;
        let better = self.rival().and_then(|best| Some((best, self.table.chance(best)?)));
        let is_better =
            |best: Chance| best.is_clearly_below(played) && played.death - best.death >= LEAST_COST;
        Some(Ruling { played, better: better.filter(|it| is_better(it.1)) })
    }

    /// The best move, unless that is the one that was played.
    fn rival(&self) -> Option<Command> {
        let fight = self.fight();
        self.hint()?.first.filter(|best| plainly(fight, *best) != plainly(fight, self.played))
    }

    fn compare_with(&mut self, best: Hint) {
        self.hints.retain(|it| it.follow_up != best.follow_up);
        self.hints.insert(0, best);
        self.stage = Stage::Comparing;
        let moves: Vec<_> = [self.played].into_iter().chain(self.rival()).collect();
        let fineness = if moves.len() > 1 { FINENESS } else { 1 };
        self.table =
            MoveTable::new(&self.draft, &self.position, self.seed, &moves, &self.hints).finer(fineness);
    }

    fn searching(&self) -> Option<&Search> {
        self.search.as_ref().filter(|_| self.stage == Stage::Searching)
    }
}

impl Workload for Judgement {
    fn requests(&self) -> Vec<(usize, Request)> {
        self.searching().map_or_else(|| self.table.requests(), Search::requests)
    }

    fn receive(&mut self, tag: usize, reply: Reply) {
        match &mut self.search {
            Some(search) if self.stage == Stage::Searching => search.receive(tag, reply),
            _ => self.table.receive(tag, reply),
        }
        let is_harmless = |it: Ruling| it.played.cost() == 0.0;
        if self.stage == Stage::Screening && self.ruling().is_some_and(|it| !is_harmless(it)) {
            self.stage = Stage::Searching;
        }
        if self.searching().is_some_and(Search::is_settled) {
            let best = self.line().map(|it| Hint { first: it.first, follow_up: it.follow_up() });
            self.compare_with(best.unwrap_or_default());
        }
    }

    fn progress(&self) -> f64 {
        match self.searching() {
            Some(search) => 0.1 + 0.6 * search.progress(),
            None if self.stage == Stage::Screening => 0.1 * self.table.progress(),
            None => 0.7 + 0.3 * self.table.progress(),
        }
    }
}
