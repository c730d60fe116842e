//! Where a scenario's monsters, trap and stairs go.

use super::{Attitude, Draft, Ground, Layout, MonsterSetup, Scenario, Tactic};
use crate::{
    fault::{Fault, FaultKind, Field, MonsterField, Obstacle, ScenarioField},
    grid::Square,
    tables::{Class, Species},
};

const USUAL_STAIRS: Square = Square { x: -4, y: 0 };

pub(super) fn lay_out(draft: &Draft, scenario: &mut Scenario) -> Result<(), Fault> {
    let ground = ground(draft)?;
    let mut taken: Vec<Square> = scenario.has_hero().then(Square::default).into_iter().collect();
    let kinds = draft.monsters.iter().enumerate();
    let stated =
        kinds.flat_map(|(index, kind)| (0..kind.size()).map(move |it| Some((index, *kind.at.get(it)?))));
    for (stated, monster) in stated.clone().zip(&mut scenario.monsters) {
        let Some((index, at)) = stated else { continue };
        if let Some(obstacle) = obstacle(at, &ground, &monster.species, &taken) {
            return Err(blocked(obstacle, at).at(Field::Monster(index, MonsterField::At)));
        }
        monster.at = at;
        taken.push(at);
    }
    for (_, monster) in stated.zip(&mut scenario.monsters).filter(|(stated, _)| stated.is_none()) {
        monster.at = nearest_square(&ground, monster, &taken);
        taken.push(monster.at);
    }
    scenario.ground = ground;
    Ok(())
}

fn ground(draft: &Draft) -> Result<Ground, Fault> {
    let mut ground = Ground { layout: draft.layout, ..Ground::default() };
    let trap_at = draft.trap.and(draft.trap_at);
    for (field, at) in [(ScenarioField::Stairs, draft.stairs), (ScenarioField::TrapAt, trap_at)] {
        if let Some(at) = at.filter(|at| !ground.is_dry(*at)) {
            return Err(blocked(Obstacle::NoFloor, at).at(field));
        }
    }
    ground.stairs = draft.stairs.or((draft.hero.plan.tactic == Tactic::RunForStairs).then_some(USUAL_STAIRS));
    if let Some(trap) = draft.trap {
        let at = trap_at.unwrap_or(Square { x: if draft.layout == Layout::Pool { -1 } else { 1 }, y: 0 });
        if at == Square::default() || Some(at) == ground.stairs {
            return Err(FaultKind::TrapIsCovered.at(ScenarioField::TrapAt));
        }
        ground.trap = Some((trap, at));
    }
    Ok(ground)
}

fn obstacle(at: Square, ground: &Ground, species: &Species, taken: &[Square]) -> Option<Obstacle> {
    match () {
        _ if taken.contains(&at) => Some(Obstacle::Someone),
        _ if !ground.is_open(at) => Some(Obstacle::Rock),
        _ => (ground.is_water(at) && !species.crosses_water()).then_some(Obstacle::Water),
    }
}

fn blocked(obstacle: Obstacle, at: Square) -> FaultKind {
    FaultKind::Blocked { obstacle, x: at.x.into(), y: at.y.into() }
}

/// A fish starts in the water. Where there is a trap or a narrow way, hostile monsters come from beyond it.
fn nearest_square(ground: &Ground, monster: &MonsterSetup, taken: &[Square]) -> Square {
    let is_fish = monster.species.class == Class::SeaMonster;
    let is_narrow = matches!(ground.layout, Layout::Corridor | Layout::Doorway);
    let trap = ground.trap.map(|(_, at)| at);
    let is_hostile = monster.attitude == Attitude::Hostile;
    let center = trap.filter(|_| is_hostile && !is_fish).map_or(Square::default(), |at| at.plus(at).plus(at));
    let fits = |square: &Square| ground.is_dry(*square) || (is_fish && ground.is_water(*square));
    let free = Square::floor().filter(fits).filter(|square| !taken.contains(square) && Some(*square) != trap);
    let rank = |square: &Square| {
        let is_misplaced = (is_fish && ground.is_dry(*square), is_narrow && is_hostile != (square.x > 0));
        (is_misplaced, square.distance_squared(center), -square.x)
    };
    free.min_by_key(rank).expect("every ground has room for the most monsters allowed")
}
