//! Who and what the camera frames. A standard layout always fits, but of a whole level it shows only what matters.

use farlook_engine::{
    fight::{Event, Fighter, Scene, Who},
    map::{Bounds, Offset, Pos},
    scenario::{Attitude, Condition},
};

use super::{
    camera::{Camera, MIDDLING, SHORT, TALL},
    still::{Still, Viewer},
};

/// Whoever plays the hero sees at least this far.
const OUTLOOK: Offset = Offset { x: 2, y: 1 };
/// On a map, the ground around the hero decides the fight.
const SURROUNDINGS: Offset = Offset { x: 4, y: 3 };
/// There the camera moves so many squares at a time, since each move paints the ground anew.
const STRIDE: i8 = 3;
/// The most columns and rows whose figures a phone can still show.
const WIDEST: (usize, usize) = (21, 15);
/// Whoever is no threat is framed only within so many moves.
const NEARBY: u8 = 5;

fn with(bounds: Bounds, at: Pos, reach: Offset) -> Bounds {
    let (Bounds { first, last }, from, to) = (bounds, at.plus(-reach), at.plus(reach));
    Bounds {
        first: Pos { x: first.x.min(from.x), y: first.y.min(from.y) },
        last: Pos { x: last.x.max(to.x), y: last.y.max(to.y) },
    }
}

fn is_threat(fighter: &Fighter) -> bool {
    fighter.hp > 0 && fighter.attitude == Attitude::Hostile && !fighter.conditions.contains(Condition::Asleep)
}

impl Still {
    /// `events` have led here from `before`, and something has flown over the squares in `flown`.
    pub fn camera(&self, before: &Scene, events: &[Event], viewer: &Viewer, flown: Vec<Pos>) -> Camera {
        let (scene, ground) = (&self.scene, &self.scenery.ground);
        // The hero, if there is one.
        let lead = scene
            .fighters
            .iter()
            .find(|it| it.who == Who::Hero || it.hp > 0)
            .unwrap_or(&scene.fighters[0])
            .at;
        let is_map = ground.layout().is_none();
        let is_near = |at: &Pos| !is_map || at.moves_to(lead) <= NEARBY;
        // The most important first.
        let mut wanted: Vec<Pos> = viewer.cursor.into_iter().collect();
        for event in events {
            match *event {
                Event::Bursts { at, .. } => wanted.extend(at.around(1)),
                Event::GroundChanges { at, .. } => wanted.push(at),
                Event::Leaves { who } | Event::MonsterDies { who, .. } | Event::Attacks { by: who, .. } => {
                    wanted.extend(scene.fighter(who).map(|it| it.at));
                }
                _ => {}
            }
        }
        wanted.extend(flown);
        for moves in 0..WIDEST.0 as u8 {
            let matters = |it: &&Fighter| is_threat(it) || moves <= 1 || (it.hp > 0 && is_near(&it.at));
            wanted.extend(
                scene
                    .fighters
                    .iter()
                    .filter(|it| it.at.moves_to(lead) == moves)
                    .filter(matters)
                    .map(|it| it.at),
            );
        }
        wanted.extend([ground.trap.map(|(_, at)| at), ground.stairs].into_iter().flatten().filter(is_near));
        let alone = Bounds { first: lead, last: lead };
        let frame = if is_map {
            as_many_as_fit(alone, &wanted, ground.bounds())
        } else {
            let outlook = with(alone, lead, if viewer.plays_hero { OUTLOOK } else { Offset::HERE });
            wanted.into_iter().fold(outlook, |frame, at| with(frame, at, Offset::HERE))
        };
        // Whoever falls in this step still takes up room.
        let stands = |it: &&Fighter| it.hp > 0 || before.fighter(it.who).is_some_and(|it| it.hp > 0);
        let living = || scene.fighters.iter().filter(stands).map(|it| it.at).filter(|at| frame.contains(*at));
        let is_in_file = living().any(|one| living().any(|other| (other.x, other.y) == (one.x, one.y + 1)));
        let stature = match () {
            _ if is_in_file => SHORT,
            _ if is_map => MIDDLING,
            _ => TALL,
        };
        Camera::on(frame, stature)
    }
}

fn as_many_as_fit(lead: Bounds, wanted: &[Pos], map: Bounds) -> Bounds {
    let stride = |at: i8| (at + STRIDE / 2).div_euclid(STRIDE) * STRIDE;
    let snapped = |at: Pos| Pos { x: stride(at.x), y: stride(at.y) };
    let on_map =
        |at: Pos| Pos { x: at.x.max(map.first.x).min(map.last.x), y: at.y.max(map.first.y).min(map.last.y) };
    let mut frame = with(lead, snapped(lead.first), SURROUNDINGS);
    for at in wanted {
        let wider = with(frame, snapped(*at), Offset { x: STRIDE / 2, y: STRIDE / 2 });
        if wider.columns() <= WIDEST.0 && wider.rows() <= WIDEST.1 {
            frame = wider;
        }
    }
    Bounds { first: on_map(frame.first), last: on_map(frame.last) }
}
