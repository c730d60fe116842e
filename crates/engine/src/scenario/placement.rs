//! Where a scenario's monsters, trap and stairs go.

use super::{Attitude, Draft, MonsterSetup, Scenario, Tactic};
use crate::{
    fault::{Fault, FaultKind, Field, MonsterField, Obstacle, ScenarioField},
    map::{BadMap, Ground, Layout, Pos, Terrain},
    tables::{Class, Species},
};

const USUAL_STAIRS: Pos = Pos { x: -4, y: 0 };

/// The draft's map, or else its layout.
pub(super) fn ground(draft: &Draft) -> Result<Ground, Fault> {
    let Some(chart) = &draft.map else { return Ok(Ground::of(draft.layout)) };
    if !chart.hero_on().can_hold_hero() {
        return Err(FaultKind::Map(BadMap::HeroOn(chart.hero_on().symbol().into())).at(ScenarioField::HeroOn));
    }
    Ok(Ground::charted(chart))
}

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
        monster.at =
            nearest_square(&ground, monster, &taken).ok_or(FaultKind::NoRoom.at(ScenarioField::Monsters))?;
        taken.push(monster.at);
    }
    scenario.ground = ground;
    Ok(())
}

/// The ground with the draft's trap and stairs on it.
fn furnished(mut ground: Ground, draft: &Draft) -> Result<Ground, Fault> {
    let usual_trap = Pos { x: if ground.layout() == Some(Layout::Pool) { -1 } else { 1 }, y: 0 };
    let trap_at = draft.trap.map(|_| draft.trap_at.unwrap_or(usual_trap));
    for (field, at) in [(ScenarioField::Stairs, draft.stairs), (ScenarioField::TrapAt, trap_at)] {
        if let Some(at) = at.filter(|at| !ground.is_dry(*at)) {
            return Err(blocked(Obstacle::NoFloor, at).at(field));
        }
    }
    // A map has only the stairs that it shows.
    let needs_stairs = draft.hero.plan.tactic == Tactic::RunForStairs && draft.map.is_none();
    ground.stairs = draft.stairs.or(ground.stairs).or(needs_stairs.then_some(USUAL_STAIRS));
    if let Some((trap, at)) = draft.trap.zip(trap_at) {
        if at == ground.start() || ground.stairs_at(at).is_some() {
            return Err(FaultKind::TrapIsCovered.at(ScenarioField::TrapAt));
        }
        ground.trap = Some((trap, at));
    }
    Ok(ground)
}

fn obstacle(at: Pos, ground: &Ground, species: &Species, taken: &[Pos]) -> Option<Obstacle> {
    Some(match ground.terrain(at) {
        _ if taken.contains(&at) => Obstacle::Someone,
        _ if !ground.bounds().contains(at) => Obstacle::OffTheMap,
        terrain if terrain.admits(species) && (!terrain.is_solid() || ground.can_be_breached(at)) => {
            return None;
        }
        Terrain::Rock => Obstacle::Rock,
        Terrain::Water => Obstacle::Water,
        terrain => Obstacle::Terrain(terrain),
    })
}

fn blocked(obstacle: Obstacle, at: Pos) -> FaultKind {
    FaultKind::Blocked { obstacle, x: at.x.into(), y: at.y.into() }
}

/// A fish starts in the water. Where there is a trap or a narrow way, hostile monsters come from beyond it. On
/// a map, a monster starts in the hero's sight if there is room.
fn nearest_square(ground: &Ground, monster: &MonsterSetup, taken: &[Pos]) -> Option<Pos> {
    let is_fish = monster.species.class == Class::SeaMonster;
    let is_narrow = ground.has_rock() && ground.layout().is_some();
    let trap = ground.trap.map(|(_, at)| at);
    let is_hostile = monster.attitude == Attitude::Hostile;
    let beyond = |trap: Pos| {
        let way = trap.minus(ground.start());
        trap.plus(way).plus(way)
    };
    let center = trap.filter(|_| is_hostile && !is_fish).map_or(ground.start(), beyond);
    let fits = |square: &Pos| ground.is_dry(*square) || (is_fish && ground.is_water(*square));
    let free = ground.bounds().squares().filter(fits).filter(|square| {
        !taken.contains(square) && ground.trap_at(*square).is_none() && !ground.has_boulder(*square)
    });
    let rank = |square: &Pos| {
        let is_hidden = ground.layout().is_none() && !ground.is_in_sight(ground.start(), *square);
        let is_misplaced =
            (is_fish && ground.is_dry(*square), is_hidden || (is_narrow && is_hostile != (square.x > 0)));
        (is_misplaced, square.distance_squared(center), -square.x)
    };
    free.min_by_key(rank)
}
