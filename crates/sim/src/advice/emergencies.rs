//! Cures, food and prayer: for the trouble that the hero is in, and for the trouble that may come.

use farlook_engine::{
    fight::{Aiming, PrayerTime, Verb, Who},
    map::Offset,
    scenario::{Command, Condition, Edit, Emergency, Remedy, Stat},
    tables::{Damage, ItemId},
};

use super::{
    changes::{Change, Changes},
    suggestion::{Cure, Deed, Premise, Proviso, SuggestionSubject, Timing, plain},
};

/// A fatal condition to which the hero can have an answer ready.
pub(crate) struct Threat {
    pub condition: Condition,
    emergency: Emergency,
    /// The attacks that bring it.
    pub causes: &'static [Damage],
    onset: Timing,
}

pub(crate) const THREATS: [Threat; 3] = [
    Threat {
        condition: Condition::Stoning,
        emergency: Emergency::Stoning,
        causes: &[Damage::Petrify],
        onset: Timing::IfStoning,
    },
    Threat {
        condition: Condition::Sliming,
        emergency: Emergency::Sliming,
        causes: &[Damage::Slime],
        onset: Timing::IfSliming,
    },
    Threat {
        condition: Condition::Sick,
        emergency: Emergency::Ailing,
        causes: &[Damage::Disease, Damage::Pestilence],
        onset: Timing::IfSick,
    },
];

pub(super) fn list(changes: &mut Changes) {
    match changes.position.countdown() {
        Some((condition, turns)) => changes.cures_now(condition, turns),
        None => {
            changes.cures_in_reserve();
            changes.prayers();
        }
    }
    changes.clear_head();
    changes.meals();
}

impl Changes<'_> {
    fn cures_now(&mut self, condition: Condition, turns: i32) {
        let threat = THREATS.iter().find(|it| it.condition == condition);
        for (command, reflex) in self.position.cures(condition) {
            let (cure, mut ready) = (self.cure(command), self.ready_for_the_rest(condition));
            if cure == Cure::Pray {
                self.pray(Deed::Cure(cure, Timing::Now), ready.then(command));
                continue;
            }
            let may_fail = matches!(command, Command::Apply(..) | Command::Cast(..));
            // Against stone and slime it serves again, should they come back.
            if let Some(threat) = threat.filter(|_| may_fail || condition != Condition::Sick) {
                ready = ready.and(Edit::Reflex(threat.emergency, Some(reflex)));
            }
            let subject = self
                .position
                .item_of(command)
                .map_or(SuggestionSubject::Cure(cure), |it| SuggestionSubject::Item(plain(it)));
            let now = ready.clone().then(command);
            if may_fail {
                let proviso = Proviso::CountdownHas { turns: turns.unsigned_abs() };
                self.add(subject, Deed::Cure(cure, Timing::UntilItWorks), now.provided(proviso));
            } else {
                self.add(subject, Deed::Cure(cure, Timing::Now), now);
            }
            if condition == Condition::Sliming && turns > 3 && self.any_monster_deals(&[Damage::Slime]) {
                self.add(subject, Deed::Cure(cure, Timing::AfterTheSlime), ready);
            }
        }
        self.loosen_amulet();
    }

    /// With the first cure for each other countdown that is running.
    fn ready_for_the_rest(&self, first: Condition) -> Change {
        let hero = self.position.body(Who::Hero);
        let others = THREATS.iter().filter(|it| it.condition != first && hero.is(it.condition));
        let answers = others.filter_map(|threat| {
            let (_, reflex) =
                self.position.cures(threat.condition).into_iter().find(|(it, _)| *it != Command::Pray)?;
            Some(Edit::Reflex(threat.emergency, Some(reflex)))
        });
        answers.fold(Change::NONE.curing(), Change::and)
    }

    fn any_monster_deals(&self, kinds: &[Damage]) -> bool {
        self.scenario.monsters.iter().any(|it| kinds.iter().any(|kind| it.species.deals(*kind)))
    }

    /// A cursed amulet of strangulation comes off once the curse is gone.
    fn loosen_amulet(&mut self) {
        let find = |verb, id| self.items_to(verb).into_iter().find(|(_, it)| it.kind.id == id);
        let amulet = find(Verb::TakeOff, ItemId::AmuletOfStrangulation)
            .filter(|(_, it)| it.is_cursed() || it.is_untested);
        if let Some(((amulet, _), (scroll, _))) = amulet.zip(find(Verb::Read, ItemId::ScrollOfRemoveCurse)) {
            let change = Change::playing(Command::Read(scroll, Offset::HERE)).then(Command::TakeOff(amulet));
            self.add_own(Deed::UncurseAmulet, change.curing());
        }
    }

    fn cures_in_reserve(&mut self) {
        for threat in THREATS {
            if !self.any_monster_deals(threat.causes) {
                continue;
            }
            for (command, reflex) in self.position.cures(threat.condition) {
                let (cure, change) =
                    (self.cure(command), Change::of(Edit::Reflex(threat.emergency, Some(reflex))));
                match cure {
                    // Any ailment sets off the answer to illness, and most are no reason to pray.
                    Cure::Pray if threat.condition == Condition::Sick => {}
                    Cure::Pray => self.pray(Deed::Cure(cure, threat.onset), change),
                    _ => self.add(SuggestionSubject::Cure(cure), Deed::Cure(cure, threat.onset), change),
                }
            }
        }
    }

    fn prayers(&mut self) {
        if self.position.is_in_major_trouble() {
            self.pray(Deed::Cure(Cure::Pray, Timing::Now), Change::playing(Command::Pray));
        } else if self.scenario.hero.plan.when_hurt != Some(Remedy::Pray) {
            self.pray(
                Deed::PrayAt(self.position.low_health()),
                Change::of(Edit::WhenHurt(Some(Remedy::Pray))),
            );
        }
    }

    /// The figure includes the chance that it is too soon. Where that is unknown, the suggestion has a premise.
    fn pray(&mut self, deed: Deed, change: Change) {
        let change = match self.position.prayer_chance(PrayerTime::InMajorTrouble) {
            _ if self.position.refusal(Command::Pray).is_some() => return,
            Some(0.0) => return,
            Some(chance) => change.provided(Proviso::PrayerChance { chance, luck: self.position.luck() }),
            None => change
                .and(Edit::Stat(Stat::PrayerTimeout, Some(0)))
                .assuming(Premise::PrayerIsSafe)
                .provided(Proviso::LastPrayerUnknown),
        };
        self.add(SuggestionSubject::Prayer, deed, change);
    }

    fn clear_head(&mut self) {
        use Condition::*;
        let ailments =
            self.position.body(Who::Hero).conditions() & (Blind | Stunned | Confused | Hallucinating);
        for (command, _) in ailments.iter().flat_map(|it| self.position.cures(it)).collect::<Vec<_>>() {
            if let cure @ Cure::Eat(_) = self.cure(command) {
                self.add(
                    SuggestionSubject::Cure(cure),
                    Deed::Cure(cure, Timing::Now),
                    Change::playing(command),
                );
            }
        }
        let horn = self.position.cures(Stunned).into_iter().find(|(it, _)| matches!(it, Command::Apply(..)));
        if let Some((command, reflex)) = horn.filter(|_| self.scenario.hero.plan.when_ailing.is_none()) {
            let (cure, edit) = (self.cure(command), Edit::Reflex(Emergency::Ailing, Some(reflex)));
            self.add(
                SuggestionSubject::Cure(cure),
                Deed::Cure(cure, Timing::WheneverAiling),
                Change::of(edit),
            );
        }
    }

    fn meals(&mut self) {
        if self.position.body(Who::Hero).conditions().is_disjoint(Condition::Weak | Condition::Fainting) {
            return;
        }
        for (letter, food) in self.items_to(Verb::Eat) {
            self.add(SuggestionSubject::Food, Deed::Eat(plain(food)), Change::playing(Command::Eat(letter)));
        }
    }

    /// What one of the commands from `Fight::cures` does.
    fn cure(&self, command: Command) -> Cure {
        let with_item = match command {
            Command::Eat(_) => Cure::Eat,
            Command::Quaff(_) => Cure::Quaff,
            Command::Read(..) => Cure::Read,
            Command::Zap(..) => Cure::ZapSelf,
            Command::Apply(letter, _) if self.position.aiming(Verb::Apply, letter) != Aiming::Nothing => {
                Cure::ApplyToSelf
            }
            Command::Apply(..) => Cure::Apply,
            Command::PutOn(_) => Cure::PutOn,
            Command::TakeOff(_) => Cure::TakeOff,
            Command::Cast(letter, _) => {
                let spell = self.position.spells().find(|it| it.letter == letter);
                return Cure::Cast(spell.expect("a cure's spell is known").book);
            }
            _ => return Cure::Pray,
        };
        with_item(plain(self.position.item_of(command).expect("a cure's item is in the pack")))
    }
}
