//! The fight between two steps.

use farlook_engine::{
    fight::{Cause, Event, Feeling, Fighter, Notice, Outcome, Scene, Who},
    map::Pos,
    scenario::Scenario,
    tables::Color,
};

use super::{look::Look, scenery::Scenery};
use crate::pages::arena::played::PlayedFight;

/// What the board shows besides the fight.
#[derive(Clone, Default)]
pub struct Viewer {
    pub plays_hero: bool,
    pub cursor: Option<Pos>,
    /// What is not simulated, which puts a win in doubt.
    pub gaps: Vec<String>,
}

pub struct Still {
    pub scene: Scene,
    pub scenery: Scenery,
    /// The dead who have turned to stone.
    pub statues: Vec<Who>,
    /// How many times the hero's stoning or sliming has grown worse.
    pub decline: u8,
}

impl Still {
    pub fn new(played: &PlayedFight, step: usize) -> Self {
        let (scene, mut statues, mut decline) = (played.scene(step), Vec::new(), 0_u8);
        for event in played.replay.steps.iter().take(step).flat_map(|step| &step.events) {
            match *event {
                Event::Notice { who, what: Notice::Petrified } => statues.push(who),
                Event::Ends(Outcome::Loss(Cause::Stoning)) => statues.push(Who::Hero),
                Event::Health { who, hp: 1.., .. } => statues.retain(|statue| *statue != who),
                Event::Feels(
                    Feeling::GrowsSluggish | Feeling::Stiffens | Feeling::LimbsAreStone | Feeling::SkinPeels,
                ) => decline = decline.saturating_add(1),
                Event::Recovers { who: Who::Hero, condition } if super::sprite::coat(condition).is_some() => {
                    decline = 0;
                }
                _ => {}
            }
        }
        let is_corpse = |it: &&Fighter| {
            it.hp == 0 && it.may_leave_corpse && !statues.contains(&it.who) && !played.has_left(it.who, step)
        };
        let corpse = |it: &Fighter| (it.at, Look { symbol: '%', ..look_of(it, &played.scenario) });
        // In the game as it is played, the corpses that are left are among the items.
        let fallen =
            scene.fighters.iter().filter(|it| it.who == Who::Hero || !played.scenario.surroundings.as_played);
        let corpses = fallen.filter(is_corpse).map(corpse).collect();
        Self { scenery: Scenery::of(&played.scenario, &scene, corpses), scene, statues, decline }
    }
}

pub fn look_of(fighter: &Fighter, scenario: &Scenario) -> Look {
    match fighter.species(scenario).map(|species| (species.class.symbol(), species.color)) {
        None => Look { symbol: '@', color: Color::White },
        // A ghost's symbol is a space.
        Some((' ', color)) => Look { symbol: '□', color },
        Some((symbol, color)) => Look { symbol, color },
    }
}
