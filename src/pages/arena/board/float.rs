//! The numbers and words that rise from a fighter.

use farlook_engine::{
    fight::{CastSpell, Event, Feeling, Notice, Scene, Use, Who},
    map::Direction,
    scenario::Attitude,
    words::Word,
};

use super::camera::Point;

/// More over one fighter could not be read. The log has them all.
const MOST_LINES: usize = 3;
/// With more fighters to tell of, as in a blast, words beside each would run together.
const MOST_SPREAD_OUT: usize = 3;
const SIDES: [Direction; 4] = [Direction::North, Direction::West, Direction::East, Direction::South];

/// What a float means, which decides its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Harm,
    Help,
    Warning,
    Quiet,
}

/// A number or a word that rises from a fighter.
#[derive(Clone, Debug, PartialEq)]
pub struct Float {
    pub at: Point,
    pub text: String,
    pub tone: Tone,
}

/// `rise` goes from 0 to 1.
pub fn floats(events: &[Event], scene: &Scene, rise: f64) -> Vec<Float> {
    let all = scene.fighters.iter().map(|fighter| (fighter.at, lines(events, fighter.who)));
    let all: Vec<_> = all.filter(|(_, lines)| !lines.is_empty()).collect();
    let is_crowded = all.len() > MOST_SPREAD_OUT;
    let mut floats = Vec::new();
    for (square, mut lines) in all {
        lines.retain(|(_, tone)| !is_crowded || *tone != Tone::Quiet);
        let is_free = |way: &Direction| {
            scene.fighters.iter().all(|other| other.hp == 0 || other.at != square.step(*way))
        };
        // With no room beside it, a fighter has one line on its own square.
        let (way, own) = (SIDES.into_iter().find(is_free).filter(|_| !is_crowded), Point::from(square));
        let start = way.map_or(own, |way| own.toward(square.step(way).into(), 0.5 + 0.35 * rise));
        let stacking = if way == Some(Direction::South) { 0.4 } else { -0.42 };
        let float = |((text, tone), line): ((String, Tone), u8)| Float {
            at: Point { y: start.y + stacking * f64::from(line), ..start },
            text,
            tone,
        };
        floats.extend(lines.into_iter().take(if way.is_some() { MOST_LINES } else { 1 }).zip(0..).map(float));
    }
    floats
}

fn lines(events: &[Event], whose: Who) -> Vec<(String, Tone)> {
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
    let harm =
        harm.map(|harm| if harm > 0 { (format!("−{harm}"), Tone::Harm) } else { ("0".into(), Tone::Quiet) });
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
