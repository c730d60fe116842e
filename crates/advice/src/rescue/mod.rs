//! "What would save me?": single changes, tried with the same dice as the fight as it stands.

mod next_time;
mod now;
#[cfg(test)]
mod tests;

use farlook_engine::{
    fight::Fight,
    scenario::{Command, Gear, Item, Play, Scenario},
};
use farlook_link::{
    Address,
    arena::{self, ground, hero, list},
};

use crate::{
    series::{ALL_BLOCKS, FIGHTS_IN_BLOCK, FIRST_BLOCKS, Figure, Series},
    study::{Job, Study},
};

/// In the order of `When`.
const MOST_SUGGESTIONS: [usize; 3] = [4, 2, 6];
/// The first stage plays until it has met about this many deaths, for with fewer no change could show.
const DEATHS_TO_JUDGE_BY: f64 = 50.0;
/// A change that spares a smaller share of the deaths is not worth a line.
const LEAST_CUT: f64 = 0.03;
const TAKES_A_MOVE: &str = "It takes a move.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Now,
    /// Now, given ground that the fight is not known to have.
    IfThere,
    NextTime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub when: When,
    pub label: String,
    /// What it takes for granted, or costs.
    pub proviso: &'static str,
    /// Of those with the same subject, only the best is listed.
    subject: String,
    pub series: Series,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub as_it_stands: Series,
    tried: Vec<Suggestion>,
    /// Those that the first stage chose for the full number of fights.
    finalists: Option<Vec<usize>>,
    first_blocks: u32,
    /// What the hero carries that might help, but is not modelled.
    pub untried: Vec<String>,
}

impl Rescue {
    /// `link` gives `scenario`, which kills with the chance `risk`.
    pub fn new(link: &Address, scenario: &Scenario, risk: f64) -> Self {
        let mut changes = Changes::to(link, scenario);
        if !(scenario.has_own_dice() && changes.position.outcome().is_some()) {
            now::list(&mut changes);
            next_time::list(&mut changes);
        }

        Self {
            as_it_stands: Series::of(link.clone()),
            untried: now::untried(&changes.position),
            tried: changes.listed,
            finalists: None,
            first_blocks: ((DEATHS_TO_JUDGE_BY / risk) as u32 / FIGHTS_IN_BLOCK)
                .clamp(FIRST_BLOCKS, ALL_BLOCKS),
        }
    }

    pub fn tried(&self, when: When) -> usize {
        self.tried.iter().filter(|it| it.when == when).count()
    }

    pub fn is_settled(&self) -> bool {
        self.in_play().all(|(_, series)| series.blocks() == ALL_BLOCKS)
    }

    /// Those that help beyond the noise, the safest first.
    pub fn best(&self, when: When) -> Vec<&Suggestion> {
        let finalists = self.finalists.iter().flatten().copied();
        self.helpful(finalists, when).into_iter().map(|index| &self.tried[index]).collect()
    }

    fn helpful(&self, among: impl Iterator<Item = usize>, when: When) -> Vec<usize> {
        let worth_it = self.as_it_stands.mean(Figure::Deaths) * (1.0 - LEAST_CUT);
        let helps = |it: &Series| {
            it.is_below(&self.as_it_stands, Figure::Deaths) && it.mean(Figure::Deaths) <= worth_it
        };
        let mut ranked: Vec<_> = among
            .filter(|index| self.tried[*index].when == when && helps(&self.tried[*index].series))
            .collect();
        let figures = |index: &usize| {
            let series = &self.tried[*index].series;
            (series.mean(Figure::Deaths), -series.mean(Figure::Wins), series.mean(Figure::HpLost))
        };
        ranked.sort_by(|a, b| figures(a).partial_cmp(&figures(b)).expect("means are numbers"));
        let mut best: Vec<usize> = Vec::new();
        for index in ranked {
            if best.len() < MOST_SUGGESTIONS[when as usize]
                && best.iter().all(|it| self.tried[*it].subject != self.tried[index].subject)
            {
                best.push(index);
            }
        }
        best
    }

    fn in_play(&self) -> impl Iterator<Item = (usize, &Series)> {
        let tried = self.tried.iter().map(|it| &it.series).enumerate();
        let kept = tried.filter(|(index, it)| {
            it.fault.is_none() && self.finalists.as_ref().is_none_or(|all| all.contains(index))
        });
        [(self.tried.len(), &self.as_it_stands)].into_iter().chain(kept)
    }

    fn goal(&self) -> u32 {
        if self.finalists.is_some() { ALL_BLOCKS } else { self.first_blocks }
    }
}

impl Study for Rescue {
    fn jobs(&self) -> Vec<Job> {
        self.in_play().filter_map(|(tag, series)| series.job(tag, self.goal())).collect()
    }

    fn receive(&mut self, tag: usize, _: u32, line: &str) {
        self.tried.get_mut(tag).map_or(&mut self.as_it_stands, |it| &mut it.series).receive(line);
        if self.finalists.is_none() && self.in_play().all(|(_, series)| series.blocks() >= self.first_blocks)
        {
            let lists = [When::Now, When::IfThere, When::NextTime]
                .map(|when| self.helpful(0..self.tried.len(), when));
            self.finalists = Some(lists.concat());
        }
    }

    fn progress(&self) -> f64 {
        let done: u32 = self.in_play().map(|(_, series)| series.blocks()).sum();
        let of_stage = f64::from(done) / f64::from(self.goal() * self.in_play().count() as u32);
        f64::from(u8::from(self.finalists.is_some())).midpoint(of_stage)
    }
}

/// "your +2 dagger", however many there are.
fn your(item: Item) -> String {
    format!("your {}", Item { count: 1, charges: None, erodeproof: false, ..item })
}

/// The changes that can be made to one fight.
struct Changes<'a> {
    /// With all that the plan implies written out, so that another plan leaves the pack and the past as they were.
    link: Address,
    scenario: &'a Scenario,
    record: Vec<Play>,
    position: Fight,
    listed: Vec<Suggestion>,
}

/// One change, while it is being put together.
struct Change {
    link: Address,
    opening: Vec<Command>,
    proviso: &'static str,
}

impl Change {
    fn set(mut self, key: &str, value: impl ToString) -> Self {
        self.link.set(key, Some(value.to_string()));
        self
    }

    fn set_items<'a>(mut self, key: &str, items: impl IntoIterator<Item = &'a Item>) -> Self {
        list::write(&mut self.link, key, &items.into_iter().map(Item::to_string).collect::<Vec<_>>());
        self
    }

    /// The engine has no command for dressing, so the change holds from the start and its moves are waited out.
    fn after_moves(mut self, moves: usize) -> Self {
        self.opening.extend(vec![Command::Wait; moves]);
        self.provided(if moves == 1 { TAKES_A_MOVE } else { "It takes two moves." })
    }

    fn first(mut self, command: Command) -> Self {
        self.opening.push(command);
        self
    }

    fn provided(self, proviso: &'static str) -> Self {
        Self { proviso, ..self }
    }
}

impl<'a> Changes<'a> {
    fn to(link: &Address, scenario: &'a Scenario) -> Self {
        let (mut link, hero) = (link.clone(), &scenario.hero);
        let carried: Vec<_> = hero.character.gear.carried.iter().map(Item::to_string).collect();
        let spells: Vec<_> = hero.spells.iter().map(|book| book.spell_name().to_owned()).collect();
        for (key, entries) in [("inventory", carried), (hero::SPELLS, spells)] {
            if list::read(&link, key).unwrap_or_default().len() != entries.len() {
                list::write(&mut link, key, &entries);
            }
        }
        scenario.ground.stairs.into_iter().for_each(|at| ground::place(&mut link, ground::STAIRS, at));
        let record = arena::spelled_out(scenario, &scenario.commands);
        Self { link, scenario, record, position: Fight::resume(scenario), listed: Vec::new() }
    }

    fn gear(&self) -> &'a Gear {
        &self.scenario.hero.character.gear
    }

    /// Otherwise a change to the setup would rewrite the moves that have been played.
    fn is_at_start(&self) -> bool {
        !self.scenario.has_own_dice()
    }

    /// Items are lettered in order, so wearing one more would make a recorded command name another.
    fn may_change_clothes(&self) -> bool {
        self.is_at_start()
            && self.record.iter().all(|play| !matches!(play, Play::Do(command) if command.item().is_some()))
    }

    fn pack_without(&self, item: &Item) -> Change {
        let one_less = |it: &Item| Item { count: it.count - u32::from(it == item), ..*it };
        let pack: Vec<_> = self.gear().carried.iter().map(one_less).filter(|it| it.count > 0).collect();
        self.change().set_items("inventory", &pack)
    }

    fn change(&self) -> Change {
        Change { link: self.link.clone(), opening: Vec::new(), proviso: "" }
    }

    /// Leaves out one whose first command the game would refuse.
    fn add(&mut self, when: When, subject: &str, label: String, change: Change) {
        let Change { mut link, opening, proviso } = change;
        if opening.first().is_some_and(|command| self.position.refusal(*command).is_some()) {
            return;
        }
        let record: Vec<_> = self.record.iter().copied().chain(opening.into_iter().map(Play::Do)).collect();
        arena::write_commands(&mut link, &record);
        self.listed.push(Suggestion {
            when,
            label,
            proviso,
            subject: subject.into(),
            series: Series::of(link),
        });
    }
}
