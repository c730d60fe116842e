//! The steps on which a fight turns.

use farlook_engine::{
    fight::{Event, Notice, Outcome, Scene, Who},
    scenario::{Attitude, Condition},
};
use farlook_text::{fight::FighterNames, labels::Label};

use crate::pages::arena::played::PlayedFight;

/// A blow or a healing is big from one part in so many of the maximum hit points.
const BIG_FOR_HERO: i32 = 5;
const BIG_FOR_MONSTER: i32 = 3;

/// The least first: where there is no room for two, the later kind is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Blow,
    Kill,
    Poison,
    Peril,
    Rescue,
    Death,
}

impl Kind {
    pub fn class(self) -> &'static str {
        ["blow", "kill", "poison", "peril", "saved", "death"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    pub step: usize,
    pub kind: Kind,
    /// "Turn 3: you are poisoned".
    pub name: String,
}

impl TurningPoint {
    /// `before` is the scene that the step begins with.
    pub fn at(played: &PlayedFight, step: usize, before: &Scene) -> Option<Self> {
        let happenings = played.events(step).iter().filter_map(|event| happening(played, before, event));
        let (kind, words) = happenings.rev().max_by_key(|(kind, _)| *kind)?;
        Some(Self { step, kind, name: format!("Turn {}: {words}", played.entries[step - 1].turn) })
    }
}

fn is_fatal(condition: Condition) -> bool {
    use Condition::*;
    matches!(condition, Stoning | Sliming | Sick | Strangled | Sinking)
}

fn happening(played: &PlayedFight, before: &Scene, event: &Event) -> Option<(Kind, String)> {
    let names: &FighterNames = &played.names;
    let is = |who: Who, state: &str| format!("{} {state}", names.does(who, "are", "is"));
    let is_big = |who: Who, amount: i32| {
        let parts = if who == Who::Hero { BIG_FOR_HERO } else { BIG_FOR_MONSTER };
        before.fighter(who).is_some_and(|it| amount > 1 && amount.saturating_mul(parts) >= it.max_hp)
    };
    Some(match *event {
        Event::Ends(Outcome::Loss(cause)) if played.scenario.has_hero() => {
            (Kind::Death, format!("you die of {}", cause.label()))
        }
        Event::MonsterDies { who, .. } => {
            let is_pet = before.fighter(who).is_some_and(|it| it.attitude == Attitude::Tame);
            (if is_pet { Kind::Death } else { Kind::Kill }, format!("{} dies", names.the(who)))
        }
        Event::LifeSaved(_) => (Kind::Rescue, "your amulet saves your life".into()),
        Event::Notice { who, what: Notice::SavedByAmulet } => (Kind::Rescue, is(who, "saved by an amulet")),
        Event::Recovers { who, condition } if is_fatal(condition) => {
            (Kind::Rescue, is(who, &format!("no longer {}", condition.label())))
        }
        Event::Heals { who, amount } if is_big(who, amount) => {
            (Kind::Rescue, format!("{} {amount} HP", names.does(who, "regain", "regains")))
        }
        Event::Leaves { who } => (Kind::Rescue, format!("{} the level", names.does(who, "leave", "leaves"))),
        Event::Gains { who, condition, .. } if is_fatal(condition) => {
            (Kind::Peril, is(who, &condition.label()))
        }
        Event::Gains {
            who: Who::Hero,
            condition: it @ (Condition::Immobile | Condition::Asleep | Condition::Engulfed),
            ..
        } => (Kind::Peril, is(Who::Hero, &it.label())),
        Event::Notice { who, what: Notice::Petrified } => (Kind::Peril, is(who, "turned to stone")),
        Event::LosesLevel { who: Who::Hero, .. } => (Kind::Peril, "you lose a level".into()),
        Event::Enters(it) if it.attitude == Attitude::Hostile => {
            (Kind::Peril, format!("{} appears", names.the(it.who)))
        }
        Event::Notice { who, what: Notice::Poisoned } => (Kind::Poison, is(who, "poisoned")),
        Event::Harmed { who, ref damage, .. } if is_big(who, damage.total()) => {
            (Kind::Blow, format!("{} {} damage", names.does(who, "take", "takes"), damage.total()))
        }
        _ => return None,
    })
}
