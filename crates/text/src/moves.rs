//! Single moves, their chances and their judgement in words.

use farlook_engine::{
    fight::{Fight, Who},
    scenario::{Attitude, Command, Condition, Item},
};
use farlook_sim::{
    Trust,
    moves::{Chance, Grade},
};

use crate::{
    advice::NOTABLE,
    names::{capital, list},
    numbers::{count, percent},
    plan,
};

/// "Zap sleep east", with whatever tells it from another move. The fight is as it stands before the move.
pub fn name(fight: &Fight, command: Command) -> String {
    let hero = fight.body(Who::Hero);
    let said = |command| capital(&plan::command(command, fight));
    match command {
        Command::Move(way) => match fight.seems_beside(way) {
            _ if hero.is(Condition::Engulfed) => said(Command::Fight(way)),
            Some(Attitude::Hostile) => said(Command::Fight(way)),
            None if fight.ground().terrain(hero.at().step(way)).is_shut() => said(Command::Open(way)),
            _ => said(command),
        },
        Command::Fight(way) => match fight.seems_beside(way) {
            Some(Attitude::Tame) => said(command) + " (your pet)",
            Some(Attitude::Peaceful) => said(command) + " (peaceful)",
            _ => said(command),
        },
        _ => {
            let item = fight.item_of(command);
            let has_namesake =
                |own: &Item| fight.pack().items().any(|it| it.wish_name() == own.wish_name() && it != own);
            said(command) + &item.filter(has_namesake).map(|it| format!(" ({it})")).unwrap_or_default()
        }
    }
}

/// In whole points, as a thousand fights tell no more: "12%", "<1%", or "12%+" for a bound. None where the verdict has no
/// figure.
pub fn figure(chance: Chance, trust: Trust) -> Option<String> {
    let points = (chance.death * 100.0).round() as u32;
    Some(match trust {
        Trust::Nothing => return None,
        Trust::Bound => format!("{points}%+"),
        Trust::Figure if chance.death < 0.01 => "<1%".into(),
        Trust::Figure if points == 100 && chance.death < 1.0 => ">99%".into(),
        Trust::Figure => format!("{points}%"),
    })
}

/// "stand-off 40%", unless that is rare.
pub fn standoff(share: f64) -> Option<String> {
    (share >= NOTABLE).then(|| format!("stand-off {}", percent(share)))
}

/// "die 12%", or "die 2%, stand-off 40%".
pub fn outlook(chance: Chance, trust: Trust) -> String {
    let death = figure(chance, trust).map_or("no figure".into(), |it| format!("die {it}"));
    [death].into_iter().chain(standoff(chance.standoff)).collect::<Vec<_>>().join(", ")
}

/// The same for the search's best line, whose figure is finer.
pub fn best_outlook(death: f64, standoffs: f64, trust: Trust) -> String {
    let death = match trust {
        Trust::Nothing => return "no figure".into(),
        Trust::Bound => format!("die {}+", percent(death)),
        Trust::Figure if death == 0.0 => "no fight kills".into(),
        Trust::Figure => format!("die {}", percent(death)),
    };
    [death].into_iter().chain(standoff(standoffs)).collect::<Vec<_>>().join(", ")
}

/// Its name, and its mark as in chess.
pub fn grade(grade: Grade) -> (&'static str, &'static str) {
    match grade {
        Grade::Sound => ("sound move", ""),
        Grade::Slip => ("slip", "?!"),
        Grade::Mistake => ("mistake", "?"),
        Grade::Blunder => ("blunder", "??"),
    }
}

/// "12 moves reviewed: 1 blunder, 2 slips and 9 sound moves."
pub fn summary(grades: &[Grade]) -> String {
    let some = |wanted: Grade| {
        let moves = grades.iter().filter(|it| **it == wanted).count() as u64;
        (moves > 0).then(|| count(moves, grade(wanted).0))
    };
    if grades.iter().all(|it| *it == Grade::Sound) {
        return format!("{} reviewed, and no move was clearly safer.", count(grades.len() as u64, "move"));
    }
    let parts = [Grade::Blunder, Grade::Mistake, Grade::Slip, Grade::Sound].into_iter().filter_map(some);
    format!("{} reviewed: {}.", count(grades.len() as u64, "move"), list(parts, "and"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_never_flatters() {
        let chance = |death, standoff| Chance { death, standoff, fights: 1000 };
        assert_eq!(outlook(chance(0.0, 0.0), Trust::Figure), "die <1%");
        assert_eq!(outlook(chance(0.124, 0.0), Trust::Bound), "die 12%+");
        assert_eq!(outlook(chance(0.0, 0.7), Trust::Figure), "die <1%, stand-off 70%");
        assert_eq!(figure(chance(0.5, 0.0), Trust::Nothing), None);
    }
}
