//! The log: one entry for each step, with the working behind it.

use farlook_engine::{
    fight::{Aim, Beat, Event, Gait, Means, Outcome, Protection, Replay, Source, Who},
    scenario::Condition,
    tables::{Attack, AttackKind, Damage},
};

use super::Cast;
use crate::{
    attack,
    labels::Label,
    names::capital,
    numbers::{count, grouped, percent, plain},
    working::{Line, lines},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub turn: u32,
    pub text: String,
    pub working: Vec<Working>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    pub title: &'static str,
    pub lines: Vec<Line>,
    pub total: i32,
    /// For a to-hit sum, the roll against it.
    pub roll: Option<String>,
}

pub fn story(cast: &Cast, replay: &Replay) -> Vec<Entry> {
    let entry = |beat: &Beat| Entry {
        turn: beat.turn,
        text: Teller { cast, events: &beat.events }.tell(),
        working: beat.events.iter().filter_map(working).collect(),
    };
    replay.beats.iter().map(entry).collect()
}

/// How the fight ended, in a sentence or two.
pub fn outcome(replay: &Replay) -> String {
    let hero = replay.scene_after(replay.beats.len()).0[0];
    let left = format!("with {} of {} HP left", hero.hp, hero.max_hp);
    let (turn, xp) = (replay.turns, grouped(replay.experience_gained));
    match replay.outcome {
        Outcome::Win { doom: None } => format!("You win on turn {turn}, {left}, and earn {xp} XP."),
        Outcome::Win { doom: Some(cause) } => {
            format!(
                "The fight ends on turn {turn}, but you will die of {} unless you cure it.",
                cause.label()
            )
        }
        Outcome::Loss(cause) => format!("You die of {} on turn {turn}.", cause.label()),
        Outcome::Timeout => format!("Nobody has won after {}. You are alive, {left}.", count(turn, "turn")),
        Outcome::ActionDone => format!("The action is over, {left}."),
    }
}

fn working(event: &Event) -> Option<Working> {
    match event {
        Event::Attacks { aim: Some(aim), .. } => Some(Working {
            title: "To hit",
            lines: lines(&aim.terms),
            total: aim.terms.total(),
            roll: Some(roll(aim)),
        }),
        Event::Harmed { source, damage, .. } if !damage.steps().is_empty() => {
            let title = if *source == Source::Poison { "Poison damage" } else { "Damage" };
            Some(Working { title, lines: lines(damage), total: damage.total(), roll: None })
        }
        _ => None,
    }
}

fn roll(aim: &Aim) -> String {
    let chance = percent(f64::from(aim.winning_faces()) / f64::from(aim.sides));
    let result = if aim.hits() { "a hit" } else { "a miss" };
    format!(
        "Needs under {} on 1d{} ({chance}). Rolled {}: {result}.",
        plain(aim.terms.total()),
        aim.sides,
        aim.roll
    )
}

struct Teller<'a> {
    cast: &'a Cast,
    events: &'a [Event],
}

impl Teller<'_> {
    fn tell(&self) -> String {
        let sentences =
            self.events.iter().enumerate().filter_map(|(index, event)| self.sentence(index, event));
        sentences.map(|sentence| capital(&sentence)).collect::<Vec<_>>().join(" ")
    }

    /// "you move", "the newt moves".
    fn does(&self, who: Who, you: &str, it: &str) -> String {
        format!("{} {}", self.cast.the(who), if who == Who::Hero { you } else { it })
    }

    fn sentence(&self, index: usize, event: &Event) -> Option<String> {
        Some(match *event {
            Event::Turn(_)
            | Event::Enters(_)
            | Event::Health { .. }
            | Event::Harmed { source: Source::Blow, .. } => return None,
            Event::Moves { who, gait: Gait::Walk, .. } => format!("{}.", self.does(who, "move", "moves")),
            Event::Moves { who, gait: Gait::Teleport, .. } => {
                format!("{}.", self.does(who, "teleport", "teleports"))
            }
            Event::Moves { who, gait: Gait::Flung, .. } => {
                format!("{} knocked back!", self.does(who, "are", "is"))
            }
            Event::Waits => "you wait.".into(),
            Event::Struggles => "you cannot pull free.".into(),
            Event::Attacks { by, target, means, ref aim } => {
                self.attack(by, target, means, aim.as_ref().is_none_or(Aim::hits))
            }
            Event::AttacksThinAir { by, .. } => {
                format!("{} an empty square.", self.does(by, "swing at", "strikes at"))
            }
            Event::Reacts { by, attack } => {
                format!("you set off {}'s {}.", self.cast.the(by), attack::name(attack))
            }
            Event::FailsToReact { attack, .. } => {
                format!("you escape its {}, a 1 in 3 chance.", attack::name(attack))
            }
            Event::Explodes { by } => format!("{} explodes!", self.cast.the(by)),
            Event::Skips { by, attack } => {
                format!(
                    "{} could use its {} here, which is not modelled.",
                    self.cast.the(by),
                    attack::name(attack)
                )
            }
            Event::Harmed { who, source, ref damage } => {
                let from = match source {
                    Source::Poison => " from the poison",
                    Source::Wall => " from hitting the wall",
                    Source::DryLand => " out of water",
                    Source::Blow | Source::Passive | Source::Blast => "",
                };
                format!("{} {} damage{from}.", self.does(who, "take", "takes"), damage.total())
            }
            Event::Heals { who, .. } => self.healing(index, who)?,
            Event::Gains { who, condition, turns } => self.affliction(who, condition, turns),
            Event::Recovers { who, condition } => {
                format!("{} no longer {}.", self.does(who, "are", "is"), condition.label())
            }
            Event::Spared(protection) => format!("your {} protects you.", protector(protection)),
            Event::Poisoned => "you are poisoned!".into(),
            Event::LosesAttribute { attribute, amount } => {
                format!("you lose {amount} {}.", capital(&attribute.label()))
            }
            Event::LosesLevel { level } => format!("you are drained to level {level}!"),
            Event::Splits { who } => format!("{} splits in two!", self.cast.the(who)),
            Event::LifeSaved(cause) => {
                format!("you die of {}, but your amulet saves your life.", cause.label())
            }
            Event::MonsterDies { who, xp: 0 } => format!("{} is gone.", self.cast.the(who)),
            Event::MonsterDies { who, xp } => format!("{} dies ({} XP).", self.cast.the(who), grouped(xp)),
            Event::Ends(Outcome::Loss(cause)) => format!("you die of {}.", cause.label()),
            Event::Ends(Outcome::Timeout) => "time is up.".into(),
            Event::Ends(Outcome::ActionDone) if self.events.len() == 1 => "nothing happens.".into(),
            Event::Ends(Outcome::Win { .. }) if self.events.len() == 1 => {
                "no hostile monster is left.".into()
            }
            Event::Ends(_) => return None,
        })
    }

    fn attack(&self, by: Who, target: Who, means: Means, hits: bool) -> String {
        let target_name = self.cast.the(target);
        let (verb, noun) = match means {
            Means::Hands | Means::Wielded(_) => ("hit", String::new()),
            Means::Natural(attack) => (verb(attack), attack.kind.label()),
        };
        let dealt = self.events.iter().filter_map(|event| match event {
            Event::Harmed { source: Source::Blow, damage, .. } => Some(damage.total()),
            _ => None,
        });
        let blow = format!("{} {verb} {target_name}", self.cast.the(by));
        match (hits, dealt.reduce(|a, b| a + b)) {
            (false, _) if by == Who::Hero => format!("you miss {target_name}."),
            (false, _) if verb == "hits" => format!("{} misses.", self.cast.the(by)),
            (false, _) => format!("{}'s {noun} misses.", self.cast.the(by)),
            (true, Some(0)) => format!("{blow} for no damage."),
            (true, Some(dealt)) => format!("{blow} for {dealt}."),
            (true, None) => format!("{blow}."),
        }
    }

    /// All of one fighter's healing in this step, told at its first mention.
    fn healing(&self, index: usize, healed: Who) -> Option<String> {
        let amount = |event: &Event| match event {
            Event::Heals { who, amount } if *who == healed => *amount,
            _ => 0,
        };
        let is_first = self.events[..index].iter().all(|event| amount(event) == 0);
        is_first.then(|| {
            format!(
                "{} {} HP.",
                self.does(healed, "regain", "regains"),
                self.events.iter().map(amount).sum::<i32>()
            )
        })
    }

    fn affliction(&self, who: Who, condition: Condition, turns: Option<i32>) -> String {
        let state = format!("{} {}", self.does(who, "are", "is"), condition.label());
        match (condition, turns.map(|turns| count(turns.unsigned_abs(), "turn"))) {
            (Condition::Fleeing, _) => format!("{} turns to flee.", self.cast.the(who)),
            (Condition::Stoning | Condition::Sliming | Condition::Sick, Some(turns)) => {
                format!("{state}, with {turns} to live!")
            }
            (_, Some(turns)) => format!("{state} for {turns}."),
            (_, None) => format!("{state}."),
        }
    }
}

fn verb(attack: Attack) -> &'static str {
    match (attack.kind, attack.damage) {
        (AttackKind::Bite, _) => "bites",
        (AttackKind::Kick, _) => "kicks",
        (AttackKind::Headbutt, _) => "butts",
        (AttackKind::Sting, _) => "stings",
        (AttackKind::Touch, Damage::Petrify) => "hisses at",
        (AttackKind::Touch, _) => "touches",
        (AttackKind::Hug, _) => "squeezes",
        (AttackKind::Tentacle, _) => "lashes",
        _ => "hits",
    }
}

fn protector(protection: Protection) -> String {
    match protection {
        Protection::Property(property) => property.label(),
        Protection::MagicCancellation => "magic cancellation".into(),
        Protection::Helmet => "helmet".into(),
        Protection::SlipperyCloak => "oilskin cloak".into(),
    }
}
