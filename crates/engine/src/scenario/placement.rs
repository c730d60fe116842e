//! Where a scenario's monsters, trap and stairs go.

use super::{Attitude, Draft, MonsterSetup, Scenario, Tactic};
use crate::{
    fault::{Fault, FaultKind, Field, MonsterField, Obstacle, ScenarioField},
    map::{Ground, Layout, Pos},
    tables::{Class, Species},
};

const USUAL_STAIRS: Pos = Pos { x: -4, y: 0 };

pub(super) fn lay_out(draft: &Draft, scenario: &mut Scenario) -> Result<(), Fault> {
    let ground = furnished(scenario.ground.clone(), draft)?;
    let mut taken: Vec<Pos> = scenario.has_hero().then(|| ground.start()).into_iter().collect();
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

/// The ground with the draft's trap and stairs on it.
fn furnished(mut ground: Ground, draft: &Draft) -> Result<Ground, Fault> {
    let trap_at = draft.trap.and(draft.trap_at);
    for (field, at) in [(ScenarioField::Stairs, draft.stairs), (ScenarioField::TrapAt, trap_at)] {
        if let Some(at) = at.filter(|at| !ground.is_dry(*at)) {
            return Err(blocked(Obstacle::NoFloor, at).at(field));
        }
    }
    ground.stairs = draft.stairs.or((draft.hero.plan.tactic == Tactic::RunForStairs).then_some(USUAL_STAIRS));
    if let Some(trap) = draft.trap {
        let at = trap_at.unwrap_or(Pos { x: if draft.layout == Layout::Pool { -1 } else { 1 }, y: 0 });
        if at == ground.start() || Some(at) == ground.stairs {
            return Err(FaultKind::TrapIsCovered.at(ScenarioField::TrapAt));
        }
        ground.trap = Some((trap, at));
    }
    Ok(ground)
}

fn obstacle(at: Pos, ground: &Ground, species: &Species, taken: &[Pos]) -> Option<Obstacle> {
    match () {
        _ if taken.contains(&at) => Some(Obstacle::Someone),
        _ if !ground.is_open(at) => Some(Obstacle::Rock),
        _ => (ground.is_water(at) && !species.crosses_water()).then_some(Obstacle::Water),
    }
}

fn blocked(obstacle: Obstacle, at: Pos) -> FaultKind {
    FaultKind::Blocked { obstacle, x: at.x.into(), y: at.y.into() }
}

/// A fish starts in the water. Where there is a trap or a narrow way, hostile monsters come from beyond it.
fn nearest_square(ground: &Ground, monster: &MonsterSetup, taken: &[Pos]) -> Pos {
    let is_fish = monster.species.class == Class::SeaMonster;
    let is_narrow = ground.has_rock();
    let trap = ground.trap.map(|(_, at)| at);
    let is_hostile = monster.attitude == Attitude::Hostile;
    let beyond = |trap: Pos| {
        let way = trap.minus(ground.start());
        trap.plus(way).plus(way)
    };
    let center = trap.filter(|_| is_hostile && !is_fish).map_or(ground.start(), beyond);
    let fits = |square: &Pos| ground.is_dry(*square) || (is_fish && ground.is_water(*square));
    let free = ground
        .bounds()
        .squares()
        .filter(fits)
        .filter(|square| !taken.contains(square) && Some(*square) != trap);
    let rank = |square: &Pos| {
        let is_misplaced = (is_fish && ground.is_dry(*square), is_narrow && is_hostile != (square.x > 0));
        (is_misplaced, square.distance_squared(center), -square.x)
    };
    free.min_by_key(rank).expect("every ground has room for the most monsters allowed")
}
