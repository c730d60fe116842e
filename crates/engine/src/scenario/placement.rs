//! Where a scenario's monsters, trap and stairs go.

use super::{
    Attitude, Draft, Ground, Layout, MonsterSetup, Scalar, Scenario, Tactic,
    validate::{parse, word},
};
use crate::{
    grid::{CORNER, Square},
    tables::{Class, Species},
    words::number,
};

const USUAL_STAIRS: Square = Square { x: -4, y: 0 };

pub(super) fn lay_out(draft: &Draft, scenario: &mut Scenario) -> Result<(), String> {
    let ground = ground(draft, scenario.hero.plan.tactic)?;
    let mut taken: Vec<Square> = scenario.has_hero().then(Square::default).into_iter().collect();
    for (index, (draft, monster)) in draft.monsters.iter().zip(&mut scenario.monsters).enumerate() {
        if let Some(at) = &draft.at {
            monster.at = claim(at, &ground, &monster.species, &taken)
                .map_err(|fault| format!("monsters[{index}].{fault}"))?;
            taken.push(monster.at);
        }
    }
    for (_, monster) in draft.monsters.iter().zip(&mut scenario.monsters).filter(|(it, _)| it.at.is_none()) {
        monster.at = nearest_square(&ground, monster, &taken);
        taken.push(monster.at);
    }
    scenario.ground = ground;
    Ok(())
}

fn ground(draft: &Draft, tactic: Tactic) -> Result<Ground, String> {
    let mut ground =
        Ground { layout: word("ground", &draft.ground)?.unwrap_or(Layout::Room), ..Ground::default() };
    let bare = ground;
    let dry = |field: &str, at: &[Scalar; 2]| match square(field, at)? {
        square if bare.is_dry(square) => Ok(square),
        Square { x, y } => Err(format!("{field}: There is no floor at [{x}, {y}].")),
    };
    let usual_stairs = (tactic == Tactic::RunForStairs).then_some(USUAL_STAIRS);
    ground.stairs = draft.stairs.as_ref().map(|at| dry("stairs", at)).transpose()?.or(usual_stairs);
    if let Some(trap) = &draft.trap {
        let beside_hero = Square { x: if ground.layout == Layout::Pool { -1 } else { 1 }, y: 0 };
        let at = trap.at.as_ref().map_or(Ok(beside_hero), |at| dry("trap.at", at))?;
        if at == Square::default() || Some(at) == ground.stairs {
            return Err("trap.at: A trap cannot start under the hero or the stairs.".into());
        }
        ground.trap = Some((parse("trap.kind", "trap", &trap.kind)?, at));
    }
    Ok(ground)
}

fn square(field: &str, [x, y]: &[Scalar; 2]) -> Result<Square, String> {
    Ok(Square {
        x: number(&format!("{field}[0]"), &x.0, -CORNER.x..=CORNER.x)?,
        y: number(&format!("{field}[1]"), &y.0, -CORNER.y..=CORNER.y)?,
    })
}

fn claim(at: &[Scalar; 2], ground: &Ground, species: &Species, taken: &[Square]) -> Result<Square, String> {
    let square @ Square { x, y } = square("at", at)?;
    match () {
        _ if taken.contains(&square) => Err(format!("at: Someone already stands at [{x}, {y}].")),
        _ if !ground.is_open(square) => Err(format!("at: There is solid rock at [{x}, {y}].")),
        _ if ground.is_water(square) && !species.crosses_water() => {
            Err(format!("at: There is water at [{x}, {y}], and it can neither swim nor fly."))
        }
        _ => Ok(square),
    }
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
