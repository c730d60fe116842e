//! The changes of one topic: choosing among them with one set of dice, and judging the choice with another.

use farlook_engine::tables::Species;

use super::{
    change::{Candidate, Caveat, Change, Topic},
    record::{Cost, Record, Round, Schedule},
};
use crate::{
    block::Metric,
    edge::Edge,
    training::{Training, WantOfSkill},
};

/// The answer to one topic.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub topic: Topic,
    /// The chosen one first, and then the safest. One of them is to change nothing.
    pub rows: Vec<Row>,
}

/// One change. Its figures are from dice that played no part in the choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub change: Change,
    pub caveats: Vec<Caveat>,
    pub cost: Cost,
    pub against_now: Edge,
    pub against_chosen: Edge,
    /// The monster whose kills it prevents most, if it is safer than now.
    pub spares_from: Option<&'static Species>,
    pub want_of_skill: Option<WantOfSkill>,
}

impl Row {
    /// A curse stands in its way.
    pub fn is_ruled_out(&self) -> bool {
        self.caveats.iter().any(|it| it.rules_out())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    candidate: Candidate,
    /// The places of its records, as are the next two.
    choosing: usize,
    pub shown: usize,
    /// With its rival's skill.
    trained: Option<(Training, usize)>,
}

impl Entry {
    pub fn new(candidate: Candidate, records: &mut Vec<Record>) -> Self {
        records.extend([Round::Choosing, Round::Shown].map(|it| Record::new(candidate.hero.clone(), it)));
        Self { candidate, choosing: records.len() - 2, shown: records.len() - 1, trained: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Contest {
    topic: Topic,
    /// The first changes nothing.
    entries: Vec<Entry>,
    chosen: Option<usize>,
}

impl Contest {
    pub fn new(topic: Topic, entries: Vec<Entry>) -> Self {
        Self { topic, entries, chosen: None }
    }

    /// The places of the records that it needs so far.
    pub fn records(&self) -> Vec<usize> {
        let own = |it: &Entry| [Some(it.shown), Some(it.choosing), it.trained.as_ref().map(|it| it.1)];
        self.entries.iter().flat_map(own).flatten().collect()
    }

    /// Call it when its records are complete. None means that it has asked for more of them.
    pub fn conclude(&mut self, records: &mut Vec<Record>, schedule: &Schedule) -> Option<Finding> {
        let Some(chosen) = self.chosen else {
            let chosen = self.choose(records);
            self.chosen = Some(chosen);
            self.train_losers(self.rival(chosen), records);
            return None;
        };
        let [now, winner, rival] = [0, chosen, self.rival(chosen)].map(|it| &records[self.entries[it].shown]);
        let row = |entry: &Entry| {
            let own = &records[entry.shown];
            let against_now = Edge::of(own, now, Record::is_below);
            let spared = (against_now == Edge::Safer).then(|| now.killers(schedule, Some(own)));
            let explain = |(training, trained): &(Training, usize)| {
                training.explains([own, &records[*trained], rival], Record::is_below)
            };
            Row {
                change: entry.candidate.change.clone(),
                caveats: entry.candidate.caveats.clone(),
                cost: own.cost(),
                against_now,
                against_chosen: Edge::of(own, winner, Record::is_below),
                spares_from: spared.and_then(|it| Some(it.first()?.0.species)),
                want_of_skill: entry.trained.as_ref().and_then(explain),
            }
        };
        let mut rows: Vec<_> = self.entries.iter().map(row).collect();
        rows[..=chosen].rotate_right(1);
        // Where deaths do not tell a row from the present, their order would be the noise's.
        let now = now.cost();
        let deaths = |it: &Row| match it.against_now {
            Edge::Safer | Edge::Riskier => it.cost.deaths,
            _ => now.deaths,
        };
        rows[1..].sort_by(|a, b| {
            let by_deaths = deaths(a).total_cmp(&deaths(b)).then(a.against_now.cmp(&b.against_now));
            by_deaths.then(a.cost.hp_lost.total_cmp(&b.cost.hp_lost))
        });
        Some(Finding { topic: self.topic, rows })
    }

    /// Of those that the safest does not beat on deaths, the one that costs the fewest hit points. A change must also be
    /// better than none.
    fn choose(&self, records: &[Record]) -> usize {
        let record = |entry: usize| &records[self.entries[entry].choosing];
        let is_open = |it: &usize| {
            let is_barred = self.entries[*it].candidate.caveats.iter().any(|it| it.rules_out());
            !is_barred && Edge::of(record(*it), record(0), Record::is_below).is_better()
        };
        let open: Vec<_> = (1..self.entries.len()).filter(is_open).collect();
        let lowest = |among: &[usize], figure: fn(Cost) -> f64| {
            let figure = |it: &usize| figure(record(*it).cost());
            among.iter().copied().min_by(|a, b| figure(a).total_cmp(&figure(b))).unwrap_or(0)
        };
        let safest = record(lowest(&open, |it| it.deaths));
        let close: Vec<_> =
            open.into_iter().filter(|it| !safest.is_below(record(*it), Metric::Deaths)).collect();
        lowest(&close, |it| it.hp_lost)
    }

    /// What a weapon loses to. One that is wished for would take the place of the weapon in hand.
    fn rival(&self, chosen: usize) -> usize {
        if self.topic == Topic::Wish { 0 } else { chosen }
    }

    fn train_losers(&mut self, rival: usize, records: &mut Vec<Record>) {
        let character =
            |it: &Entry| it.candidate.hero.hero.check(it.candidate.hero.version).map(|it| it.character);
        let (Ok(winner), best) = (character(&self.entries[rival]), self.entries[rival].shown) else {
            return;
        };
        for entry in &mut self.entries {
            let is_weapon = self.topic == Topic::Weapon
                || matches!(entry.candidate.change, Change::WishFor(item) if item.as_weapon().is_some());
            if is_weapon
                && Edge::of(&records[entry.shown], &records[best], Record::is_below).is_worse()
                && let Some(training) = character(entry).ok().and_then(|it| Training::to_match(&it, &winner))
            {
                records.push(Record::new(entry.candidate.hero.edited(training.edits()), Round::Shown));
                entry.trained = Some((training, records.len() - 1));
            }
        }
    }
}
