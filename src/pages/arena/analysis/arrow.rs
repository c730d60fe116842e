//! The best move, drawn over the board.

use farlook_engine::{
    fight::{Aiming, Command, Fight, Who},
    map::{Offset, Pos},
    scenario::Attitude,
};
use leptos::prelude::*;

use super::Overlay;
use crate::pages::arena::board::{Point, View};

/// How far a shot at nobody is drawn.
const REACH: usize = 3;
/// In squares, over the floor.
const HEIGHT: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sign {
    Step(Pos),
    Blow(Pos),
    Shot(Pos),
    Ring,
}

impl Sign {
    fn of(fight: &Fight, command: Command) -> Self {
        let here = fight.body(Who::Hero).at();
        let Some(aim) = command.aim().filter(|aim| *aim != Offset::HERE) else { return Self::Ring };
        match command {
            Command::Move(way) if fight.seems_beside(way) != Some(Attitude::Hostile) => {
                Self::Step(here.step(way))
            }
            Command::Open(way) | Command::Close(way) => Self::Step(here.step(way)),
            Command::Move(way) | Command::Fight(way) | Command::Kick(way) => Self::Blow(here.step(way)),
            _ => {
                let aiming =
                    command.verb().zip(command.letter()).map(|(verb, letter)| fight.aiming(verb, letter));
                match (aiming, aim.direction()) {
                    (Some(Aiming::Nothing), _) | (_, None) => Self::Ring,
                    (Some(Aiming::Square), _) => Self::Shot(here.plus(aim)),
                    (_, Some(way)) => {
                        let in_line = |at: &Pos| here.in_line_with(*at) && here.toward(*at) == Some(way);
                        let first =
                            fight.located().map(|it| it.0).filter(in_line).min_by_key(|at| at.moves_to(here));
                        Self::Shot(first.unwrap_or_else(|| (0..REACH).fold(here, |at, _| at.step(way))))
                    }
                }
            }
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Step(_) => "best-arrow step",
            Self::Blow(_) => "best-arrow blow",
            Self::Shot(_) => "best-arrow shot",
            Self::Ring => "best-arrow around",
        }
    }

    /// The paths of its shaft and of the rest.
    fn paths(self, hero: Pos, view: &View) -> [String; 2] {
        let cell = view.scale(hero.into());
        let (Self::Step(to) | Self::Blow(to) | Self::Shot(to)) = self else {
            return [String::new(), circle(view.pixel(hero.into(), HEIGHT), 0.62 * cell)];
        };
        let is_step = matches!(self, Self::Step(_));
        let [from, to] = [hero, to].map(|at| view.pixel(at.into(), if is_step { 0.1 } else { HEIGHT }));
        let heading = from.heading(to);
        // It stops short of a figure, and rings it.
        let tip = to.along(heading, if is_step { 0.15 } else { -0.22 } * cell);
        let barb =
            |side: f64| spot(tip.along(heading, -0.22 * cell).along(heading.left(), 0.19 * side * cell));
        let target = if is_step { String::new() } else { circle(to, 0.55 * cell) };
        [
            format!("M{}L{}", spot(from.along(heading, 0.36 * cell)), spot(tip)),
            format!("M{}L{}L{}{target}", barb(1.0), spot(tip), barb(-1.0)),
        ]
    }
}

fn spot(pixel: Point) -> String {
    format!("{} {}", pixel.x as i32, pixel.y as i32)
}

fn circle(center: Point, radius: f64) -> String {
    format!("M{}a{1} {1} 0 1 0 0-.1", spot(center.plus(-radius, 0.0)), radius as i32)
}

/// Before the user has taken control.
pub fn while_watching(overlay: Overlay) -> AnyView {
    let playback = overlay.playback;
    let is_due = move || !playback.is_controlled.get() && !playback.is_playing.get() && overlay.is_of_link();
    arrow(overlay, Memo::new(move |_| overlay.advised.read().as_ref()?.first.filter(|_| is_due())))
}

/// Of a command for the position in which the board's commands end.
pub fn arrow(overlay: Overlay, command: Memo<Option<Command>>) -> AnyView {
    let drawing = Memo::new(move |_| {
        let (command, view, played) =
            (command.get()?, overlay.camera_at_rest()?, overlay.playback.played.get());
        let fight = Some(&played.position.fight).filter(|it| it.is_legal(command))?;
        let sign = Sign::of(fight, command);
        Some((
            sign.class(),
            sign.paths(fight.body(Who::Hero).at(), &view),
            (view.cell / 14.0).max(2.0) as u32,
        ))
    });
    let draw = |(class, [shaft, rest], width): (&'static str, [String; 2], u32)| {
        view! {
            <svg class=class aria-hidden="true" stroke-width=width>
                <path class="edge" stroke-width=width + 3 d=[shaft.as_str(), &rest].concat()></path>
                <path class="shaft" d=shaft></path>
                <path d=rest></path>
            </svg>
        }
    };
    (move || drawing.get().map(draw)).into_any()
}

#[cfg(test)]
mod tests {
    use farlook_engine::scenario::Play;
    use farlook_link::{Address, arena as link};

    use super::*;

    #[test]
    fn each_kind_of_move_has_its_sign() {
        let address =
            Address::parse("#/arena?monster=jackal&count=2&monster.at=1:0,0:-4&inventory=wand+of+sleep");
        let fight = Fight::resume(&link::scenario(&address, address.version()).unwrap());
        let at = |x, y| Pos { x, y };
        let cases = [
            ("move w", Sign::Step(at(-1, 0))),
            ("move e", Sign::Blow(at(1, 0))),
            ("zap c n", Sign::Shot(at(0, -4))),
            ("zap c w", Sign::Shot(at(-3, 0))),
            ("zap c", Sign::Ring),
            ("pray", Sign::Ring),
        ];
        for (words, sign) in cases {
            let Ok(Play::Do(command)) = words.parse() else { panic!("{words}") };
            assert_eq!(Sign::of(&fight, command), sign, "{words}");
        }
    }
}
