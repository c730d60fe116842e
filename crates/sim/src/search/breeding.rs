//! New plans to try: each idea alone, mixtures of them, and small changes to the plans that have done best.

use farlook_engine::{
    dice::Dice,
    scenario::{Aim, Conduct, Cue, Order, Rule, Tactic},
};

use super::{
    field::Field,
    plan::Plan,
    repertoire::{Idea, Purpose, Repertoire},
    schedule::BROOD,
};

pub(super) const TACTICS: [Tactic; 3] = [Tactic::Chase, Tactic::Stand, Tactic::HitAndRun];
const CUES: [Cue; 6] = {
    use Cue::*;
    [FoeWithin(1), FoeWithin(2), FoeWithin(3), NoFoeWithin(1), NoFoeWithin(2), Outnumbered]
};

#[derive(Clone, Debug)]
pub(super) struct Breeder {
    pub repertoire: Repertoire,
    /// They choose among plans, and never fall in a fight.
    pub dice: Dice,
}

fn pick<'a, T>(dice: &mut Dice, options: &'a [T]) -> Option<&'a T> {
    dice.pick(|| options.iter())
}

impl Breeder {
    /// Plain melee, each idea and opening alone, and some mixtures. Most have their cures and healing ready.
    pub fn first_plans(&mut self) -> Vec<Plan> {
        let mut plans = TACTICS.map(|tactic| self.ready(tactic)).to_vec();
        plans.push(Plan::melee(Tactic::Chase));
        for idea in self.repertoire.ideas.clone() {
            let mut plan =
                if idea.purpose == Purpose::Cure { Plan::melee(Tactic::Chase) } else { plans[0].clone() };
            plan.rules.retain(|it| *it != idea.rule);
            self.take_up(&mut plan, &idea);
            plans.push(plan.clone());
            if idea.rule.hp_at_most.is_some() && idea.rule.order != Order::Do(Conduct::KeepAway) {
                plan.rules.iter_mut().filter(|it| **it == idea.rule).for_each(|it| it.hp_at_most = None);
                plans.push(plan);
            }
        }
        for opening in &self.repertoire.openings {
            plans.push(Plan { opening: opening.clone(), ..self.ready(Tactic::Stand) });
        }
        plans.extend((0..BROOD / 2).map(|_| self.mixture()));
        plans.retain(|it| self.heeds_countdown(it));
        plans
    }

    /// Plans that have not been tried.
    pub fn brood(&mut self, field: &Field) -> Vec<Plan> {
        let proven = field.proven();
        let (unlike, mut plans) = (field.unlike(&proven), Vec::new());
        for _ in 0..10 * BROOD {
            // Mostly the very best, and now and then the best of another style, which may have further to go.
            let [parent, other] = [2, 5].map(|spread| {
                let (list, spread) = if self.dice.one_in(4) { (&unlike, 3) } else { (&proven, spread) };
                let place = (1..list.len()).take_while(|_| !self.dice.one_in(spread)).count();
                &field.entrants[list[place]].plan
            });
            let child = if self.dice.one_in(16) { self.mixture() } else { self.child(parent, other) };
            if self.heeds_countdown(&child) && !plans.contains(&child) && !field.has(&child) {
                plans.push(child);
            }
            if plans.len() == BROOD {
                break;
            }
        }
        plans
    }

    /// A countdown that is running is cured if it can be, even where the fight after it is hopeless.
    fn heeds_countdown(&self, plan: &Plan) -> bool {
        let cures = |it: &Rule| {
            self.repertoire.countdown.is_some_and(|countdown| {
                it.cue == Some(Cue::Is(countdown)) || it.cue == Some(Cue::MajorTrouble)
            })
        };
        plan.rules.iter().any(cures) || !self.repertoire.ideas.iter().any(|it| cures(&it.rule))
    }

    fn ready(&self, tactic: Tactic) -> Plan {
        let mut plan = Plan::melee(tactic);
        let mut cures: Vec<_> =
            self.repertoire.ideas.iter().filter(|it| it.purpose == Purpose::Cure).collect();
        let running = self.repertoire.countdown.map(Cue::Is);
        cures.sort_by_key(|it| (it.rule.cue != running, it.rule.cue != Some(Cue::MajorTrouble)));
        for idea in cures {
            if plan.rules.len() < 2 && plan.rules.iter().all(|it| it.cue != idea.rule.cue) {
                plan.rules.push(idea.rule);
            }
        }
        let heal = self.repertoire.ideas.iter().find(|it| it.rule.order == Order::Do(Conduct::Heal));
        plan.rules.extend(heal.filter(|_| plan.rules.len() < 2).map(|it| it.rule));
        plan
    }

    /// As many ideas as there is room for, as a player who used the whole pack would.
    fn mixture(&mut self) -> Plan {
        let tactic = *pick(&mut self.dice, &TACTICS).expect("there are tactics");
        let (mut plan, hp) = (self.ready(tactic), pick(&mut self.dice, &self.repertoire.thresholds).copied());
        plan.rules.iter_mut().for_each(|it| it.hp_at_most = it.hp_at_most.and(hp));
        for _ in 0..8 {
            let Some(mut idea) = self.idea().filter(|it| it.purpose != Purpose::Melee) else { continue };
            idea.rule.hp_at_most = idea.rule.hp_at_most.and(hp);
            let mut longer = plan.clone();
            self.take_up(&mut longer, &idea);
            if longer.is_short() && plan.rules.iter().all(|it| it.order != idea.rule.order) {
                plan = longer;
            }
        }
        plan
    }

    /// An item that could turn the fight is likelier than a kick.
    fn idea(&mut self) -> Option<Idea> {
        let weight = |idea: &Idea| match (idea.rule.order, idea.purpose) {
            (Order::Do(Conduct::Kick), _) => 1,
            (
                Order::Do(Conduct::Engrave | Conduct::KeepAway) | Order::Use(..),
                Purpose::Footwork | Purpose::LastResort,
            ) => 4,
            (Order::Do(Conduct::Heal), _) => 16,
            _ => 8,
        };
        self.dice.pick_weighted(self.repertoire.ideas.iter().map(|it| (it, weight(it)))).cloned()
    }

    /// In its usual place.
    fn take_up(&self, plan: &mut Plan, idea: &Idea) {
        let place = plan.rules.iter().take_while(|it| self.repertoire.purpose(it) <= idea.purpose).count();
        plan.rules.insert(place, idea.rule);
        if let Some(command) = idea.needs {
            plan.opening = vec![command];
        }
    }

    /// `parent` with a change or two, which may be a rule of `other`'s. It may be too long, or no different.
    fn child(&mut self, parent: &Plan, other: &Plan) -> Plan {
        let mut plan = parent.clone();
        loop {
            self.change(&mut plan, other);
            if !self.dice.chance(1, 3) {
                break;
            }
        }
        plan.drop_repeats();
        // A new opening takes a line, and would never be tried if it were the first thing to go.
        while !plan.is_short() {
            let opening = plan.opening.clone();
            self.drop_a_part(&mut plan);
            if opening != parent.opening {
                plan.opening = opening;
            }
        }
        plan
    }

    fn change(&mut self, plan: &mut Plan, other: &Plan) {
        let index = self.dice.pick(|| 0..plan.rules.len());
        match (self.dice.below(23), index) {
            (0..2, _) => plan.tactic = *pick(&mut self.dice, &TACTICS).expect("there are tactics"),
            (2, _) => {
                let Repertoire { openings, other_openings, .. } = &self.repertoire;
                let one = pick(&mut self.dice, other_openings).map(|it| vec![*it]);
                let usual = pick(&mut self.dice, openings).filter(|_| self.dice.one_in(2));
                plan.opening = usual.cloned().or(one).unwrap_or_default();
            }
            (20.., _) => plan.opening = Vec::from_iter(pick(&mut self.dice, &self.repertoire.steps).copied()),
            (3, _) if !other.opening.is_empty() && other.opening != plan.opening => {
                plan.opening.clone_from(&other.opening)
            }
            (3..6, _) => {
                if let Some(rule) = pick(&mut self.dice, &other.rules) {
                    plan.rules.retain(|it| it.order != rule.order);
                    self.insert(
                        plan,
                        Idea { rule: *rule, purpose: self.repertoire.purpose(rule), needs: None },
                    );
                }
            }
            (6..8, Some(_)) => self.drop_a_part(plan),
            (8..10, Some(index)) => {
                let rule = plan.rules.remove(index);
                plan.rules.insert(self.dice.below(plan.rules.len() as i32 + 1) as usize, rule);
            }
            (10..15, Some(index)) => {
                let old = plan.rules[index];
                let new = self.varied(old);
                // The rules of one line change together, or it would become two.
                let together = self.dice.one_in(2) && old.hp_at_most.is_some();
                plan.rules.iter_mut().filter(|it| together && it.hp_at_most == old.hp_at_most).for_each(
                    |it| {
                        it.hp_at_most = new.hp_at_most;
                    },
                );
                plan.rules[index] = new;
            }
            _ => {
                let Some(mut idea) = self.idea() else { return };
                let neighbor = plan.rules.iter().find_map(|it| it.hp_at_most).filter(|_| self.dice.one_in(2));
                idea.rule.hp_at_most = idea.rule.hp_at_most.map(|usual| neighbor.unwrap_or(usual));
                let is_repeat = plan.rules.iter().any(|it| it.order == idea.rule.order);
                if is_repeat || idea.purpose == Purpose::Melee || self.dice.one_in(3) {
                    idea.rule = self.varied(idea.rule);
                }
                self.insert(plan, idea);
            }
        }
    }

    fn insert(&mut self, plan: &mut Plan, idea: Idea) {
        if idea.needs.is_none() && self.dice.one_in(3) {
            plan.rules.insert(self.dice.below(plan.rules.len() as i32 + 1) as usize, idea.rule);
        } else {
            self.take_up(plan, &idea);
        }
    }

    fn drop_a_part(&mut self, plan: &mut Plan) {
        match self.dice.pick(|| 0..plan.rules.len() + usize::from(!plan.opening.is_empty())) {
            Some(index) if index < plan.rules.len() => _ = plan.rules.remove(index),
            _ => plan.opening.clear(),
        }
    }

    /// With another threshold, cue or target.
    fn varied(&mut self, mut rule: Rule) -> Rule {
        if rule.is_cure() {
            return rule;
        }
        let (purpose, dice) = (self.repertoire.purpose(&rule), &mut self.dice);
        let Repertoire { thresholds, foes, .. } = &self.repertoire;
        let is_aimed = purpose >= Purpose::Attack && !matches!(rule.order, Order::Use(_, _, Aim::Oneself));
        match (dice.below(6), rule.hp_at_most) {
            (0..3, _) if is_aimed && !foes.is_empty() => {
                rule.foe = pick(dice, foes).copied().filter(|it| Some(*it) != rule.foe);
            }
            (0..3, Some(hp)) => {
                let place =
                    thresholds.partition_point(|it| *it < hp) as i32 + [-2, -1, 1, 2][dice.below(4) as usize];
                rule.hp_at_most = thresholds.get(place.max(0) as usize).copied();
            }
            (0 | 3, _) => rule.hp_at_most = pick(dice, thresholds).copied().filter(|_| !dice.one_in(3)),
            _ => rule.cue = pick(dice, &CUES).copied().filter(|_| rule.cue.is_none() || dice.one_in(2)),
        }
        rule
    }
}
