//! Every plan that has been tried, and how each has done.

use std::mem::{Discriminant, discriminant};

use farlook_engine::scenario::Command;

use super::{
    Plan,
    trial::{Ending, Score},
};

/// What each unit of a plan's length costs: a share of a death, and a share of the sampling error. Of many needless
/// additions, one would otherwise win by luck.
const WORDINESS: (f64, f64) = (0.000_1, 0.07);

#[derive(Clone, Debug)]
pub(super) struct Entrant {
    pub plan: Plan,
    /// What it does first, once any step of its opening is left out.
    pub first: Option<Command>,
    /// From the early heats, whose dice are its generation's.
    pub early: Score,
    /// From the last heat and the play-off, whose dice are the same for all.
    pub proof: Score,
}

/// Plans really differ if they begin with another sort of command, or end in another way, or only one needs a prayer.
/// All stand-offs are alike.
#[derive(PartialEq)]
struct Style {
    first: Option<(Discriminant<Command>, Option<char>)>,
    ending: Ending,
    prays: bool,
}

impl Entrant {
    pub fn score(&self) -> &Score {
        if self.proof.fights > 0 { &self.proof } else { &self.early }
    }

    /// Low for a good plan.
    pub fn cost(&self) -> f64 {
        let score = self.score();
        score.cost() + self.plan.length() as f64 * (WORDINESS.0 + WORDINESS.1 * score.error())
    }

    fn style(&self) -> Style {
        let ending = self.proof.ending();
        Style {
            first: self
                .first
                .filter(|_| ending != Ending::Standoff)
                .map(|it| (discriminant(&it), it.letter())),
            ending,
            prays: 2 * self.proof.prayers > self.proof.fights,
        }
    }

    /// Leaves out the rules that never came into play, which changes none of its fights. A cure stays ready.
    pub fn trim(&mut self) {
        let used = self.proof.rules_used;
        let kept = |index: &usize| used[*index] > 0 || self.plan.rules[*index].is_cure();
        let kept: Vec<_> = (0..self.plan.rules.len()).filter(kept).collect();
        let plan =
            Plan { rules: kept.iter().map(|index| self.plan.rules[*index]).collect(), ..self.plan.clone() };
        if plan.is_short() {
            self.proof.rules_used =
                std::array::from_fn(|place| kept.get(place).map_or(0, |index| used[*index]));
            self.plan = plan;
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    pub entrants: Vec<Entrant>,
}

impl Field {
    pub fn has(&self, plan: &Plan) -> bool {
        self.entrants.iter().any(|it| it.plan == *plan)
    }

    /// The best first.
    pub fn ranked(&self, among: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut ranked: Vec<_> =
            among.into_iter().map(|index| (self.entrants[index].cost(), index)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().map(|(_, index)| index).collect()
    }

    /// Those that go on to the next heat: the best so many, and the best that ends otherwise than all of those.
    pub fn qualifiers(&self, running: &[usize], count: usize) -> Vec<usize> {
        let mut best = self.ranked(running.iter().copied());
        let rest = best.split_off(count.min(best.len()));
        let ending = |index: &usize| self.entrants[*index].score().ending();
        let is_other =
            |it: &usize| ending(it) != Ending::Standoff && best.iter().all(|kept| ending(kept) != ending(it));
        let other = rest.into_iter().find(is_other);
        best.into_iter().chain(other).collect()
    }

    /// Those that have been through a last heat, each once, the best first.
    pub fn proven(&self) -> Vec<usize> {
        let ranked =
            self.ranked((0..self.entrants.len()).filter(|index| self.entrants[*index].proof.fights > 0));
        self.first_of_each(&ranked, |it| &it.plan)
    }

    /// Of each style, the first in this list.
    pub fn unlike(&self, ranked: &[usize]) -> Vec<usize> {
        self.first_of_each(ranked, Entrant::style)
    }

    fn first_of_each<'a, Key: PartialEq>(
        &'a self,
        ranked: &[usize],
        key: fn(&'a Entrant) -> Key,
    ) -> Vec<usize> {
        let (mut seen, mut firsts) = (Vec::new(), Vec::new());
        for index in ranked {
            let key = key(&self.entrants[*index]);
            if !seen.contains(&key) {
                seen.push(key);
                firsts.push(*index);
            }
        }
        firsts
    }
}
