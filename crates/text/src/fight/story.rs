//! The log: one entry for each step, with the working behind it.

use farlook_engine::{
    fight::{Event, Feeling, Gait, Means, Notice, Outcome, Replay, Source, Step, ToHit, Who},
    scenario::Condition,
    tables::{Attack, AttackKind, Damage},
};

use super::{FighterNames, deeds, feelings, notices, refusals};
use crate::{
    attack,
    labels::{Label, clear_means},
    names::capital,
    numbers::{count, grouped, percent, plain},
    working::{Line, lines},
};

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub turn: u32,
    pub text: String,
    pub working: Vec<Working>,
}

/// One sum behind a line of the log, term by term.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    pub title: &'static str,
    pub lines: Vec<Line>,
    pub total: i32,
    /// For a to-hit sum, the roll against it.
    pub roll: Option<String>,
}

/// The log, with an entry for each step of the replay.
pub fn story(names: &FighterNames, replay: &Replay) -> Vec<LogEntry> {
    let entry = |step: &Step| LogEntry {
        turn: step.turn,
        text: Teller { names, events: &step.events }.tell(),
        working: step.events.iter().filter_map(working).collect(),
    };
    replay.steps.iter().map(entry).collect()
}

/// How the fight ended, in a sentence or two.
pub fn outcome(replay: &Replay) -> String {
    let cut = if replay.is_whole() { "" } else { "The rest of this fight is too long to show. " };
    format!("{cut}{}", ending(replay))
}

fn ending(replay: &Replay) -> String {
    let left = format!("with {} of {} HP left", replay.health.0, replay.health.1);
    let (turn, xp) = (replay.turns, grouped(replay.experience_gained));
    let has_hero = replay.opening.fighters[0].hp > 0;
    let mut events = replay.steps.iter().flat_map(|step| &step.events);
    let is_cut_short = events.any(|it| matches!(it, Event::Notice { what: Notice::IsBeyondArena, .. }));
    match replay.outcome {
        Outcome::Timeout if is_cut_short => {
            format!("The arena cannot play on from turn {turn}, so this fight has no ending.")
        }
        Outcome::Win { .. } if !has_hero => format!("The tame side wins on turn {turn}."),
        Outcome::Loss(_) if !has_hero => format!("The hostile side wins on turn {turn}."),
        _ if !has_hero => format!("Nobody has won after {}.", count(turn, "turn")),
        Outcome::Win { doom: None } => format!("You win on turn {turn}, {left}, and earn {xp} XP."),
        Outcome::Win { doom: Some(cause) }
        | Outcome::HeroLeft { doom: Some(cause) }
        | Outcome::MonsterLeft { doom: Some(cause) } => {
            format!(
                "The fight ends on turn {turn}, but you will die of {} unless you cure it.",
                cause.label()
            )
        }
        Outcome::Loss(cause) => format!("You die of {} on turn {turn}.", cause.label()),
        Outcome::Timeout => format!("Nobody has won after {}. You are alive, {left}.", count(turn, "turn")),
        Outcome::HeroLeft { doom: None } => format!("You get away on turn {turn}, {left}."),
        Outcome::GotClear => format!("You get clear on turn {turn}, {left}. {}.", clear_means()),
        Outcome::MonsterLeft { doom: None } => {
            format!("Your foe gets away on turn {turn}. You are alive, {left}.")
        }
        Outcome::ActionDone => format!("The action is over, {left}."),
    }
}

fn working(event: &Event) -> Option<Working> {
    match event {
        Event::Attacks { to_hit: Some(to_hit), .. } => Some(Working {
            title: "To hit",
            lines: lines(&to_hit.terms),
            total: to_hit.terms.total(),
            roll: Some(roll(to_hit)),
        }),
        Event::Casts { percent: chance, works, .. } if *chance < 100 => Some(Working {
            title: "Chance to cast, in percent",
            lines: Vec::new(),
            total: *chance,
            roll: Some(if *works { "It works." } else { "It fails." }.into()),
        }),
        Event::Harmed { source, damage, .. } if !damage.steps().is_empty() => {
            let title = if *source == Source::Poison { "Poison damage" } else { "Damage" };
            Some(Working { title, lines: lines(damage), total: damage.total(), roll: None })
        }
        _ => None,
    }
}

fn roll(to_hit: &ToHit) -> String {
    let chance = percent(f64::from(to_hit.winning_faces()) / f64::from(to_hit.sides));
    let result = if to_hit.hits() { "a hit" } else { "a miss" };
    format!(
        "Needs under {} on 1d{} ({chance}). Rolled {}: {result}.",
        plain(to_hit.terms.total()),
        to_hit.sides,
        to_hit.roll
    )
}

struct Teller<'a> {
    names: &'a FighterNames,
    events: &'a [Event],
}

impl Teller<'_> {
    fn tell(&self) -> String {
        let sentences =
            self.events.iter().enumerate().filter_map(|(index, event)| self.sentence(index, event));
        sentences.map(|sentence| capital(&sentence)).collect::<Vec<_>>().join(" ")
    }

    fn sentence(&self, index: usize, event: &Event) -> Option<String> {
        Some(match *event {
            Event::Turn(_)
            | Event::Command(_)
            | Event::Flies { .. }
            | Event::TopItemChanges { .. }
            | Event::CloudChanges { .. }
            | Event::TailChanges { .. }
            | Event::Enters(_)
            | Event::Sighted { .. }
            | Event::Health { .. }
            | Event::Gains { condition: Condition::Engulfed | Condition::WandPracticed, .. }
            | Event::Gains {
                condition: Condition::Praying | Condition::Dressing | Condition::Eating | Condition::Fainted,
                ..
            }
            | Event::Recovers {
                condition: Condition::Praying | Condition::Dressing | Condition::Eating | Condition::Fainted,
                ..
            }
            | Event::Moves { gait: Gait::Leap | Gait::Along, .. }
            | Event::Harmed { source: Source::Blow, .. } => return None,
            Event::Moves { who, gait: Gait::Walk, .. } => {
                format!("{}.", self.names.does(who, "move", "moves"))
            }
            Event::Moves { who, gait: Gait::Teleport, .. } => {
                format!("{}.", self.names.does(who, "teleport", "teleports"))
            }
            Event::Moves { who, gait: Gait::Flung, .. } => {
                format!("{} knocked back!", self.names.does(who, "are", "is"))
            }
            Event::GroundChanges { feature, .. } => {
                let is_alike =
                    |it: &Event| matches!(it, Event::GroundChanges { feature: told, .. } if *told == feature);
                notices::alteration(feature).filter(|_| !self.events[..index].iter().any(is_alike))?.into()
            }
            Event::FloorItemDestroyed { ref item, .. } => notices::ruin(item),
            Event::Waits => "you wait.".into(),
            Event::Struggles => "you struggle to pull free.".into(),
            Event::Attacks { by, target, means, ref to_hit } => {
                self.attack(by, target, means, to_hit.as_ref().is_none_or(ToHit::hits))
            }
            Event::AttacksThinAir { by, .. } => {
                format!("{} an empty square.", self.names.does(by, "swing at", "strikes at"))
            }
            Event::Reacts { by, target, attack } => format!(
                "{} off {} {}.",
                self.names.does(target, "set", "sets"),
                self.names.whose(by),
                attack::name(attack)
            ),
            Event::FailsToReact { by, target, attack } => {
                let whose = if by == Who::Hero { "your" } else { "its" };
                format!(
                    "{} {whose} {}, a 1 in 3 chance.",
                    self.names.does(target, "escape", "escapes"),
                    attack::name(attack)
                )
            }
            Event::Explodes { by } => format!("{}!", self.names.does(by, "explode", "explodes")),
            Event::Refuses(refusal) => refusals::refusal(refusal).into(),
            Event::Feels(feeling) => feelings::feeling(feeling).into(),
            Event::Uses { who, how, ref item } => deeds::usage(self.names, who, how, item),
            Event::Casts { who, spell, works, .. } => deeds::casting(self.names, who, spell, works),
            Event::Breathes { who, attack } => deeds::breath(self.names, who, attack),
            Event::Bursts { element: Damage::Physical, .. } => return None,
            Event::Bursts { element, .. } => format!("there is a blast of {}!", element.label()),
            Event::ElberethChanges { legible: true, .. } => "the floor now reads Elbereth.".into(),
            Event::ElberethChanges { legible: false, .. } if self.tells_of(Notice::Misspells) => return None,
            Event::ElberethChanges { legible: false, .. } => "Elbereth can no longer be read.".into(),
            Event::ChangesAttitude { who, attitude } => {
                format!("{} now {}.", self.names.does(who, "are", "is"), attitude.label())
            }
            Event::Leaves { .. } if self.explains_leaving() => return None,
            Event::Leaves { who } => format!("{} the level.", self.names.does(who, "leave", "leaves")),
            Event::Harmed { who, source, ref damage } => {
                let from = match source {
                    Source::Poison => " from the poison",
                    Source::Wall => " from hitting the wall",
                    Source::DryLand => " out of water",

                    Source::Exertion => " from the effort",
                    Source::Withering => " from withering",
                    Source::DeathTouch => " from a touch of death",
                    Source::Digestion => " from being digested",
                    Source::Stones => " from falling stone",
                    Source::Gas => " from the gas",
                    Source::Fall => " from the fall",
                    Source::Lava => " from the lava",
                    Source::Water => " from rusting",
                    Source::Wrath => " from your god",
                    Source::Meal => " from what you ate",
                    Source::Spell
                    | Source::Items
                    | Source::Trap
                    | Source::Blow
                    | Source::Passive
                    | Source::Blast
                    | Source::Potion
                    | Source::MindBlast => "",
                };
                format!("{} {} damage{from}.", self.names.does(who, "take", "takes"), damage.total())
            }
            Event::Heals { who, .. } => self.healing(index, who)?,
            Event::Gains { who, condition, turns } => self.affliction(who, condition, turns),
            Event::Recovers { who, condition: Condition::Immobile } => {
                format!("{} move again.", self.names.does(who, "can", "can"))
            }
            Event::Recovers { who, condition } => {
                format!("{} no longer {}.", self.names.does(who, "are", "is"), condition.label())
            }
            Event::Spared { who, by } => notices::protection(self.names, who, by),
            Event::Notice { who, what } => notices::notice(self.names, who, what),
            Event::ItemSuffers { who, ref item, mishap } => notices::mishap(self.names, who, item, mishap),
            Event::Wields { who: Who::Hero, item } => format!("you take up your weapon: {item}."),
            Event::Wields { who, item } => {
                format!("{} its weapon: {item}.", self.names.does(who, "draw", "draws"))
            }
            Event::ChangesShape { shape: None, .. } => "you return to your own form.".into(),
            Event::ChangesShape { who, shape: Some(id) } => {
                format!("{} into {}!", self.names.does(who, "turn", "turns"), self.names.kind(id))
            }
            Event::ChangesAttribute { attribute, change } => {
                gain_or_loss(change, &capital(&attribute.label()))
            }
            Event::ChangesEnergy { change } => gain_or_loss(change, "Pw"),
            Event::LosesLevel { who, level } => {
                format!("{} drained to level {level}!", self.names.does(who, "are", "is"))
            }
            Event::GainsLevel { who, level } => {
                format!("{} to level {level}.", self.names.does(who, "rise", "rises"))
            }
            Event::Splits { who } => format!("{} in two!", self.names.does(who, "split", "splits")),
            Event::LifeSaved(cause) => {
                format!("you die of {}, but your amulet saves your life.", cause.label())
            }
            Event::MonsterDies { who, xp: 0, .. } => format!("{} dies.", self.names.the(who)),
            Event::MonsterDies { who, xp, .. } => {
                format!("{} dies ({} XP).", self.names.the(who), grouped(xp))
            }
            Event::Ends(Outcome::Loss(_)) if !self.names.has_hero => return None,
            Event::Ends(Outcome::Loss(cause)) => format!("you die of {}.", cause.label()),
            Event::Ends(Outcome::Timeout) if self.tells_of(Notice::IsBeyondArena) => return None,
            Event::Ends(Outcome::Timeout) => "time is up.".into(),
            Event::Ends(Outcome::ActionDone) if self.events.len() == 1 => "nothing happens.".into(),
            Event::Ends(Outcome::Win { .. }) if self.events.len() == 1 => {
                "no hostile monster is left.".into()
            }
            Event::Ends(_) => return None,
        })
    }

    fn attack(&self, by: Who, target: Who, means: Means, hits: bool) -> String {
        let target_name = self.names.the(target);
        let (own_verb, noun) = match means {
            Means::Missile(item) => {
                let article = if item.artifact.is_some() { "" } else { "the " };
                return self.shot(format!("{article}{}", deeds::short_name(&item)), target, hits);
            }
            Means::Ray(element) => {
                return self.shot(format!("the {}", deeds::ray_name(element)), target, hits);
            }
            Means::Hands | Means::Wielded(_) => (None, String::new()),
            Means::Foot => (Some(["kick", "kicks"]), String::new()),
            Means::Natural(attack) => (verb(attack), attack.kind.label()),
        };

        let [you, it] = own_verb.unwrap_or(["hit", "hits"]);
        let blow = format!("{} {target_name}", self.names.does(by, you, it));
        match (hits, self.dealt()) {
            (false, _) if by == Who::Hero => format!("you miss {target_name}."),
            (false, _) if own_verb.is_none() => format!("{} misses.", self.names.the(by)),
            (false, _) => format!("{}'s {noun} misses.", self.names.the(by)),
            (true, Some(0)) if matches!(means, Means::Natural(attack) if attack.roll.max() == 0 || attack.damage == Damage::Blind) =>
            {
                format!("{blow}.")
            }
            (true, Some(0)) => format!("{blow} for no damage."),
            (true, Some(dealt)) => format!("{blow} for {dealt}."),
            (true, None) => format!("{blow}."),
        }
    }

    fn shot(&self, what: String, target: Who, hits: bool) -> String {
        let target = self.names.the(target);
        match (hits, self.dealt()) {
            (false, _) => format!("{what} misses {target}."),
            (true, Some(dealt @ 1..)) => format!("{what} hits {target} for {dealt}."),
            (true, _) => format!("{what} hits {target}."),
        }
    }

    fn dealt(&self) -> Option<i32> {
        let dealt = self.events.iter().filter_map(|event| match event {
            Event::Harmed { source: Source::Blow, damage, .. } => Some(damage.total()),
            _ => None,
        });
        dealt.reduce(|a, b| a + b)
    }

    fn explains_leaving(&self) -> bool {
        self.tells_of(Notice::TeleportsAway)
            || self.tells_of(Notice::IsLeftBehind)
            || [Feeling::TeleportsAway, Feeling::FallsThrough, Feeling::RisesThroughCeiling]
                .into_iter()
                .any(|it| self.events.contains(&Event::Feels(it)))
    }

    fn tells_of(&self, notice: Notice) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Notice { what, .. } if *what == notice))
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
                self.names.does(healed, "regain", "regains"),
                self.events.iter().map(amount).sum::<i32>()
            )
        })
    }

    fn affliction(&self, who: Who, condition: Condition, turns: Option<i32>) -> String {
        let is_dealt = |damage: Damage| {
            self.events.iter().any(|event| match event {
                Event::Reacts { attack, .. } | Event::Attacks { means: Means::Natural(attack), .. } => {
                    attack.damage == damage
                }
                Event::Attacks { means: Means::Ray(element), .. } => *element == damage,
                _ => false,
            })
        };
        let label = match condition {
            Condition::Immobile if is_dealt(Damage::Sleep) => Condition::Asleep.label(),
            Condition::Immobile if is_dealt(Damage::Paralyze) => "paralyzed".into(),
            _ => condition.label(),
        };
        let state = format!("{} {label}", self.names.does(who, "are", "is"));
        match (condition, turns.map(|turns| count(turns.unsigned_abs(), "turn"))) {
            (Condition::Fast, Some(turns)) => {
                format!("{} very fast for {turns}.", self.names.does(who, "are", "is"))
            }
            (Condition::Hidden, _) => format!("{} hides.", self.names.the(who)),
            (Condition::Fleeing, _) => format!("{} turns to flee.", self.names.the(who)),
            (
                Condition::Stoning | Condition::Sliming | Condition::Sick | Condition::Strangled,
                Some(turns),
            ) => {
                format!("{state}, with {turns} to live!")
            }
            (_, Some(turns)) => format!("{state} for {turns}."),
            (_, None) => format!("{state}."),
        }
    }
}

/// For the hero, and for a monster.
/// Returns `None` for an attack that just hits.
fn verb(attack: Attack) -> Option<[&'static str; 2]> {
    Some(match (attack.kind, attack.damage) {
        (AttackKind::Bite, _) => ["bite", "bites"],
        (AttackKind::Kick, _) => ["kick", "kicks"],
        (AttackKind::Headbutt, _) => ["butt", "butts"],
        (AttackKind::Sting, _) => ["sting", "stings"],
        (AttackKind::Touch, Damage::Petrify) => ["hiss at", "hisses at"],
        (AttackKind::Touch, _) | (_, Damage::StealItem | Damage::CharmAndSteal | Damage::Seduce) => {
            ["touch", "touches"]
        }
        (AttackKind::Hug, _) => ["squeeze", "squeezes"],
        (AttackKind::Tentacle, _) => ["lash", "lashes"],
        (AttackKind::Gaze, _) => ["gaze at", "gazes at"],
        (AttackKind::Engulf, _) => ["engulf", "engulfs"],
        _ => return None,
    })
}

fn gain_or_loss(change: i32, what: &str) -> String {
    format!("you {} {} {what}.", if change > 0 { "gain" } else { "lose" }, change.abs())
}
