//! The numbers and words that a step has for each fighter.

use farlook_engine::{
    fight::{CastSpell, Event, Feeling, Notice, Use, Who},
    scenario::Attitude,
    words::Word,
};

/// What a remark means, which decides how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The hit points lost.
    Wound,
    Harm,
    Help,
    Warning,
    Quiet,
    /// A condition, which outlasts the step.
    State,
}

/// What a step says of one fighter, its numbers first.
pub fn lines(events: &[Event], whose: Who) -> Vec<(String, Tone)> {
    let total = |amount: fn(&Event) -> Option<(Who, i32)>| {
        events
            .iter()
            .filter_map(amount)
            .filter(|(who, _)| *who == whose)
            .map(|(_, amount)| amount)
            .reduce(|a, b| a + b)
    };
    let harm = total(|event| {
        if let Event::Harmed { who, damage, .. } = event { Some((*who, damage.total())) } else { None }
    });
    let healing =
        total(|event| if let Event::Heals { who, amount } = event { Some((*who, *amount)) } else { None });
    // A touch that petrifies does no damage, but to say so would mislead.
    let does_worse = |event: &Event| {
        matches!(
            event,
            Event::Gains { .. } | Event::Ends(_) | Event::LifeSaved(_) | Event::MonsterDies { .. }
        )
    };
    let harm = harm.filter(|harm| *harm > 0 || !events.iter().any(does_worse)).map(|harm| {
        if harm > 0 { (format!("−{harm}"), Tone::Wound) } else { ("no damage".into(), Tone::Quiet) }
    });
    let remarks = events.iter().filter_map(remark).filter(|(who, ..)| *who == whose);
    let mut lines: Vec<_> = harm
        .into_iter()
        .chain(healing.map(|healing| (format!("+{healing}"), Tone::Help)))
        .chain(remarks.map(|(_, text, tone)| (text.replace('_', " "), tone)))
        .collect();
    lines.dedup();
    lines
}

fn remark(event: &Event) -> Option<(Who, &'static str, Tone)> {
    Some(match *event {
        Event::Attacks { target, to_hit: Some(ref to_hit), .. } if !to_hit.hits() => {
            (target, "miss", Tone::Quiet)
        }
        Event::AttacksThinAir { by, .. } => (by, "wild miss", Tone::Quiet),
        Event::Spared { who, .. } => (who, "protected", Tone::Help),
        Event::Wields { who, .. } => (who, "draws", Tone::Quiet),
        Event::ItemSuffers { who, mishap, .. } => (who, mishap.word(), Tone::Warning),
        Event::Notice { what: Notice::RayBounces, .. } => return None,
        Event::Notice { who, what } => (who, what.word(), Tone::Warning),
        Event::Feels(feeling) => return felt(feeling).map(|(text, tone)| (Who::Hero, text, tone)),
        Event::LosesLevel { who, .. } => (who, "drained", Tone::Warning),
        Event::LifeSaved(_) => (Who::Hero, "life saved", Tone::Help),
        Event::Explodes { by } => (by, "boom", Tone::Warning),
        Event::Splits { who } => (who, "splits", Tone::Warning),
        Event::Refuses(_) => (Who::Hero, "cannot", Tone::Quiet),
        Event::Uses { how: Use::Throw | Use::Fire, .. } => return None,
        Event::Uses { who, how, .. } => (who, how.word(), Tone::Quiet),
        Event::Casts { who, works: false, .. } => (who, "spell fails", Tone::Quiet),
        Event::Casts { who, spell: CastSpell::Book(book), .. } => (who, book.spell_name(), Tone::Warning),
        Event::Casts { who, spell: CastSpell::Monster(spell), .. } => (who, spell.word(), Tone::Warning),
        Event::Casts { who, .. } => (who, "casts", Tone::Warning),
        Event::ChangesAttitude { who, attitude: Attitude::Hostile } => (who, "angry", Tone::Warning),
        Event::ChangesAttitude { who, attitude } => (who, attitude.word(), Tone::Help),
        Event::MonsterDies { who, .. } => (who, "killed", Tone::Harm),
        Event::Leaves { who } => (who, "gone", Tone::Warning),
        _ => return None,
    })
}

fn felt(feeling: Feeling) -> Option<(&'static str, Tone)> {
    use Feeling::*;
    Some(match feeling {
        BeginsPrayer => ("prays", Tone::Quiet),
        IsShielded => ("shielded", Tone::Help),
        GodIsPleased => ("answered", Tone::Help),
        GodIsDispleased | GodCannotReach => ("unanswered", Tone::Warning),
        GodIsAngry => ("wrath", Tone::Harm),
        GrowsSluggish | Stiffens | LimbsAreStone | SkinPeels => ("worse", Tone::Harm),
        Faints => ("faints", Tone::Warning),
        Vomits => ("vomits", Tone::Warning),
        Stumbles => ("trips", Tone::Warning),
        StopsEating | StopsDressing => ("interrupted", Tone::Warning),
        FallsThrough => ("falls", Tone::Help),
        TeleportsAway | RisesThroughCeiling => ("away", Tone::Help),
        CannotTeleport | HangsOverHole | DigsPit | HoleFloods => ("no way out", Tone::Warning),
        _ => return None,
    })
}
