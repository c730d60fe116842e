//! Cures, food and prayer: for the trouble that the hero is in, and for the trouble that may come.

use farlook_engine::{
    fight::{Aiming, Verb, Who},
    grid::Square,
    scenario::{Command, Condition, Remedy},
    tables::{Damage, ItemId},
    words::Word,
};
use farlook_link::arena::{
    plan::{WHEN_AILING, WHEN_HURT, WHEN_SLIMING, WHEN_STONING},
    plight::PRAYER_TIMEOUT,
};
use farlook_text::{fight::prayer_prospect, names::capital, numbers::count};

use super::{
    Urgency, When,
    changes::{Change, Changes, your},
};

/// The subject of every suggestion that spends a prayer.
pub(super) const PRAYER: &str = "prayer";

/// A condition with the parameter that holds the answer to it, the attacks that bring it, and its onset in words.
const THREATS: [(Condition, &str, &[Damage], &str); 3] = [
    (Condition::Stoning, WHEN_STONING, &[Damage::Petrify], "start turning to stone"),
    (Condition::Sliming, WHEN_SLIMING, &[Damage::Slime], "start turning to slime"),
    (Condition::Sick, WHEN_AILING, &[Damage::Disease, Damage::Pestilence], "fall ill"),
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
        let reflex = THREATS.iter().find(|(it, ..)| *it == condition).map(|(_, key, ..)| *key);
        for (command, named) in self.position.cures(condition) {
            if command == Command::Pray {
                self.pray("pray now", self.ready_for_the_rest(condition).first(command));
                continue;
            }
            let may_fail = matches!(command, Command::Apply(..) | Command::Cast(..));
            // Against stone and slime it serves again, should they come back.
            let ready = |changes: &Self| match reflex.filter(|_| may_fail || condition != Condition::Sick) {
                Some(key) => changes.ready_for_the_rest(condition).set(key, &named),
                None => changes.ready_for_the_rest(condition),
            };
            let (deed, subject) = (self.deed(command), self.subject(command).unwrap_or(named.clone()));
            let (until, proviso) = match may_fail {
                true => (
                    ", until it works",
                    format!("This takes you to have {} left.", count(turns.unsigned_abs(), "turn")),
                ),
                false => ("", String::new()),
            };
            self.now(
                &subject,
                format!("{} now{until}", capital(&deed)),
                ready(self).first(command).provided(proviso),
            );
            if condition == Condition::Sliming && turns > 3 && self.is_at_hand(&[Damage::Slime]) {
                self.now(
                    &subject,
                    format!("Fight on, and {deed} once the slime is dead or your skin peels"),
                    ready(self),
                );
            }
        }
        self.loosen_amulet();
    }

    /// With the first cure for each other countdown that is running.
    fn ready_for_the_rest(&self, first: Condition) -> Change {
        let others = THREATS.iter().filter(|(it, ..)| *it != first && self.position.body(Who::Hero).is(*it));
        others.fold(self.change().with_urgency(Urgency::Cure), |change, (condition, key, ..)| {
            match self.position.cures(*condition).into_iter().find(|(it, _)| *it != Command::Pray) {
                Some((_, named)) => change.set(key, named),
                None => change,
            }
        })
    }

    /// As other suggestions name the command's item.
    fn subject(&self, command: Command) -> Option<String> {
        Some(your(self.position.pack().lettered(command.item()?)?.1))
    }

    fn is_at_hand(&self, attacks: &[Damage]) -> bool {
        self.scenario.monsters.iter().any(|it| attacks.iter().any(|attack| it.species.deals(*attack)))
    }

    /// A cursed amulet of strangulation comes off once the curse is gone.
    fn loosen_amulet(&mut self) {
        let find = |verb, id| self.items_to(verb).into_iter().find(|(_, it)| it.kind.id == id);
        let amulet = find(Verb::TakeOff, ItemId::AmuletOfStrangulation)
            .filter(|(_, it)| it.is_cursed() || it.is_untested);
        if let Some(((amulet, _), (scroll, _))) = amulet.zip(find(Verb::Read, ItemId::ScrollOfRemoveCurse)) {
            let change =
                self.change().first(Command::Read(scroll, Square::default())).first(Command::TakeOff(amulet));
            let label = "Read your scroll of remove curse now, and take off your amulet";
            self.now("amulet", label.into(), change.with_urgency(Urgency::Cure));
        }
    }

    fn cures_in_reserve(&mut self) {
        for (condition, key, attacks, onset) in THREATS {
            let is_at_hand = self.is_at_hand(attacks);
            for (command, named) in self.position.cures(condition).into_iter().filter(|_| is_at_hand) {
                let (change, deed) =
                    (self.change().set(key, &named), format!("{} if you {onset}", self.deed(command)));
                match command {
                    // Any ailment sets off the answer to illness, and most are no reason to pray.
                    Command::Pray if condition == Condition::Sick => {}
                    Command::Pray => self.pray(&deed, change),
                    _ => self.now(&named, capital(&deed), change),
                }
            }
        }
    }

    fn prayers(&mut self) {
        if self.position.is_in_major_trouble() {
            self.pray("pray now", self.change().first(Command::Pray));
        } else if self.scenario.hero.plan.when_hurt != Some(Remedy::Pray) {
            let deed = format!("fight, and pray at {} HP or fewer", self.position.low_health());
            self.pray(&deed, self.change().set(WHEN_HURT, Remedy::Pray.word()));
        }
    }

    /// The figure includes the chance that it is too soon. Where that is unknown, the suggestion is an "If".
    fn pray(&mut self, deed: &str, change: Change) {
        match self.position.prayer_chance(true) {
            _ if self.position.refusal(Command::Pray).is_some() => {}
            Some(0.0) => {}
            Some(_) => {
                self.now(PRAYER, capital(deed), change.provided(prayer_prospect(&self.position, true)))
            }
            None => {
                let change = change
                    .set(PRAYER_TIMEOUT.key, 0)
                    .provided("Say when you last prayed, to have its real chance.");
                self.add(When::IfThere, PRAYER, format!("If it is safe to pray, {deed}"), change);
            }
        }
    }

    fn clear_head(&mut self) {
        use Condition::*;
        let ailments =
            self.position.body(Who::Hero).conditions & (Blind | Stunned | Confused | Hallucinating);
        for (command, named) in ailments.iter().flat_map(|it| self.position.cures(it)).collect::<Vec<_>>() {
            if matches!(command, Command::Eat(_)) {
                self.now(
                    &named,
                    format!("{} now", capital(&self.deed(command))),
                    self.change().first(command),
                );
            }
        }
        let horn = self.position.cures(Stunned).into_iter().find(|(it, _)| matches!(it, Command::Apply(..)));
        if let Some((command, named)) = horn.filter(|_| self.scenario.hero.plan.when_ailing.is_none()) {
            let label =
                format!("{} whenever you are blind, stunned or confused", capital(&self.deed(command)));
            self.now(&named, label, self.change().set(WHEN_AILING, &named));
        }
    }

    fn meals(&mut self) {
        if self.position.body(Who::Hero).conditions.is_disjoint(Condition::Weak | Condition::Fainting) {
            return;
        }
        for (letter, food) in self.items_to(Verb::Eat) {
            self.now("food", format!("Eat {} now", your(food)), self.change().first(Command::Eat(letter)));
        }
    }

    /// "eat your lizard corpse"
    fn deed(&self, command: Command) -> String {
        let item = command.item().and_then(|letter| self.position.pack().lettered(letter));
        let name = item.map(|(_, item)| format!("your {}", item.wish_name())).unwrap_or_default();
        match command {
            Command::Eat(_) => format!("eat {name}"),
            Command::Quaff(_) => format!("quaff {name}"),
            Command::Read(..) => format!("read {name}"),
            Command::Zap(..) => format!("zap yourself with {name}"),
            Command::Apply(letter, _) if self.position.aiming(Verb::Apply, letter) != Aiming::Nothing => {
                format!("apply {name} to yourself")
            }
            Command::Apply(..) => format!("apply {name}"),
            Command::PutOn(_) => format!("put on {name}"),
            Command::TakeOff(_) => format!("take off {name}"),
            Command::Cast(letter, _) => {
                let spell = self.position.spells().find(|it| it.letter == letter);
                format!("cast {} on yourself", spell.map_or("it", |it| it.book.spell_name()))
            }
            _ => "pray".into(),
        }
    }
}
