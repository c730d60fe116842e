//! A whole plan: the commands that it opens with, its rules, and how the hero fights when none of them holds.

use farlook_engine::{
    Version,
    scenario::{Action, Command, Conduct, Cue, Edit, Emergency, Order, Play, Rule, Scenario, Tactic},
    words::Word,
};
use serde::{Deserialize, Serialize};

/// What a player can keep in mind.
pub const MOST_LINES: usize = 4;
const MOST_IN_LINE: usize = 2;

/// What the search varies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub opening: Vec<Command>,
    pub rules: Vec<Rule>,
    /// For melee.
    pub tactic: Tactic,
}

/// A plan on its way to a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanText {
    opening: Vec<String>,
    rules: Vec<String>,
    tactic: String,
}

/// The rules that are told in one line, which are those in a row that hold at the same times.
pub fn in_lines(rules: &[Rule]) -> impl Iterator<Item = &[Rule]> {
    let runs = rules.chunk_by(|a, b| (a.hp_at_most, a.cue) == (b.hp_at_most, b.cue));
    runs.flat_map(|run| run.chunks(MOST_IN_LINE))
}

impl Plan {
    pub(super) fn melee(tactic: Tactic) -> Self {
        Self { opening: Vec::new(), rules: Vec::new(), tactic }
    }

    /// Whether the last line of rules has room for the tactic too.
    pub fn ends_in_its_last_rule(&self) -> bool {
        in_lines(&self.rules).last().is_some_and(|line| {
            line.len() < MOST_IN_LINE && (line[0].hp_at_most, line[0].cue) == (None, None)
        })
    }

    pub(super) fn is_short(&self) -> bool {
        let others = usize::from(!self.opening.is_empty()) + usize::from(!self.ends_in_its_last_rule());
        in_lines(&self.rules).count() + others <= MOST_LINES
    }

    /// Leaves out each rule that says no more than an earlier one, or than the next.
    pub(super) fn drop_repeats(&mut self) {
        let covers = |wide: &Rule, narrow: &Rule| {
            wide.order == narrow.order
                && (wide.foe.is_none() || wide.foe == narrow.foe)
                && (wide.cue.is_none() || wide.cue == narrow.cue)
                && wide.hp_at_most.is_none_or(|most| narrow.hp_at_most.is_some_and(|it| it <= most))
        };
        for rule in std::mem::take(&mut self.rules) {
            // One that singles out a foe says which to take first, and a cure is given even at full health.
            let is_plain = |it: &Rule| it.foe == rule.foe && !matches!(it.cue, Some(Cue::Is(_)));
            self.rules.pop_if(|last| is_plain(last) && covers(&rule, last));
            if !self.rules.iter().any(|it| covers(it, &rule)) {
                self.rules.push(rule);
            }
        }
    }

    /// How much there is to remember. A cure or a potion that is kept ready is no burden.
    pub(super) fn length(&self) -> usize {
        let parts = |it: &Rule| match (it.order, it.cue) {
            _ if it.is_cure() => 0,
            (Order::Do(Conduct::Heal), None) => 0,
            (_, cue) => 2 + 2 * usize::from(cue.is_some()) + usize::from(it.foe.is_some()),
        };
        6 * self.opening.len() + self.rules.iter().map(parts).sum::<usize>()
    }

    /// With the opening as commands that are only thought of. The scenario's action must be melee.
    pub(super) fn played_in(&self, scenario: &Scenario) -> Scenario {
        let mut scenario = scenario.clone();
        scenario.hero.plan.tactic = self.tactic;
        scenario.hero.rules = (!self.rules.is_empty()).then(|| self.rules[..].into());
        scenario.commands.extend(self.opening.iter().copied().map(Play::Do));
        scenario.weighing(self.opening.len())
    }

    /// All but the opening. Nothing of the old plan is left, as its words would not say so.
    pub(super) fn follow_up(&self) -> [Edit; 8] {
        [
            Edit::Action { action: Action::Melee, item: None, spell: None },
            Edit::MeleeWhenAdjacent(false),
            Edit::WhenHurt(None),
            Edit::Reflex(Emergency::Stoning, None),
            Edit::Reflex(Emergency::Sliming, None),
            Edit::Reflex(Emergency::Ailing, None),
            Edit::Tactic(self.tactic),
            Edit::Rules(self.rules.clone()),
        ]
    }

    pub(super) fn to_text(&self) -> PlanText {
        PlanText {
            opening: self.opening.iter().map(|it| Play::Do(*it).to_string()).collect(),
            rules: self.rules.iter().map(Rule::to_string).collect(),
            tactic: self.tactic.word().into(),
        }
    }

    pub(super) fn from_text(text: &PlanText, version: Version) -> Option<Self> {
        let command = |it: &String| if let Ok(Play::Do(command)) = it.parse() { Some(command) } else { None };
        Some(Self {
            opening: text.opening.iter().map(command).collect::<Option<_>>()?,
            rules: text.rules.iter().map(|it| Rule::parse(it, version).ok()).collect::<Option<_>>()?,
            tactic: Tactic::from_word(&text.tactic)?,
        })
    }
}
