//! What is where at one moment of a step. It folds events, and knows neither rules nor the browser.

use std::sync::Arc;

use farlook_engine::{
    fight::{Event, Fighter, Gait, Scene, Who},
    map::{Offset, Pos},
    scenario::{Attitude, Condition},
    tables::Color,
};
use farlook_text::labels::Label;

use super::{
    camera::{Camera, Point},
    flight::{Flights, Trail, is_ranged},
    float::{Float, floats},
    glow::{Glow, glows},
    look::Look,
    scenery::Scenery,
};
use crate::pages::arena::played::{PlayedFight, conditions};

/// The share of a step after which the blow has landed, and the same for one that has to fly there.
pub const IMPACT: f64 = 0.35;
const LATE_IMPACT: f64 = 0.55;
/// How far an attacker leans toward its target, in squares.
pub const LUNGE: f64 = 0.45;
/// Whoever plays the hero sees at least this far.
const OUTLOOK: Offset = Offset { x: 2, y: 1 };

/// One fighter, as it is to be painted.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub at: Point,
    pub look: Look,
    pub opacity: f64,
    /// None for the dead.
    pub health: Option<f64>,
    /// None for the hero and the dead.
    pub attitude: Option<Attitude>,
    /// Its worst condition.
    pub condition: Option<String>,
    /// How strongly it has just been struck, from 0 to 1.
    pub flash: f64,
}

/// Everything that is to be painted at one moment.
#[derive(Debug, PartialEq)]
pub struct Frame<'a> {
    pub camera: Camera,
    pub scenery: &'a Scenery,
    pub sprites: Vec<Sprite>,
    pub trails: Vec<Trail>,
    pub glows: Vec<Glow>,
    pub floats: Vec<Float>,
    /// From the attacker to where it strikes.
    pub blow: Option<(Point, Point)>,
    pub cursor: Option<Point>,
}

/// What the board shows besides the fight.
#[derive(Clone, Copy, Default)]
pub struct Viewer {
    pub plays_hero: bool,
    pub cursor: Option<Pos>,
}

/// The fight between two steps.
struct Still {
    scene: Scene,
    scenery: Scenery,
    /// Those of the step that led here.
    flights: Flights,
    camera: Camera,
}

impl Still {
    fn new(played: &PlayedFight, step: usize, viewer: Viewer) -> Self {
        let (scene, flights, ground) =
            (played.scene(step), Flights::of(played, step), &played.scenario.ground);
        let hero = scene.fighter(Who::Hero).filter(|_| viewer.plays_hero);
        let outlook = hero.into_iter().flat_map(|hero| [hero.at.plus(OUTLOOK), hero.at.plus(-OUTLOOK)]);
        let features = ground.trap.map(|(_, at)| at).into_iter().chain(ground.stairs).chain(viewer.cursor);
        let events = played.events(step).iter().filter_map(|event| match *event {
            Event::Bursts { at, .. } => Some(at),
            Event::Leaves { who } | Event::MonsterDies { who, .. } => Some(scene.fighter(who)?.at),
            _ => None,
        });
        let camera = Camera::on(
            &scene,
            ground.bounds(),
            outlook.chain(features).chain(events).chain(flights.squares()),
        );
        Self { scenery: Scenery::of(ground.clone(), &scene), scene, flights, camera }
    }
}

/// One step, with what is on either side of it.
pub struct Shot {
    played: Arc<PlayedFight>,
    step: usize,
    viewer: Viewer,
    before: Still,
    after: Still,
}

impl Shot {
    pub fn new(played: Arc<PlayedFight>, step: usize, viewer: Viewer) -> Self {
        let [before, after] = [step.saturating_sub(1), step].map(|step| Still::new(&played, step, viewer));
        Self { played, step, viewer, before, after }
    }

    fn events(&self) -> &[Event] {
        self.played.events(self.step)
    }

    fn impact(&self) -> f64 {
        if self.after.flights.delays_impact() { LATE_IMPACT } else { IMPACT }
    }

    /// At `progress` 1 the frame still tells the whole step, which is all that reduced motion shows.
    pub fn frame(&self, progress: f64) -> Frame<'_> {
        let (impact, flights) = (self.impact(), &self.after.flights);
        let (has_landed, aftermath) = (progress >= impact, ((progress - impact) / (1.0 - impact)).max(0.0));
        let has_settled = if flights.outlasts_impact() { progress >= 1.0 } else { has_landed };
        let mut sprites: Vec<_> =
            self.after.scene.fighters.iter().filter_map(|fighter| self.sprite(fighter, progress)).collect();
        sprites.sort_by_key(|sprite| sprite.health.is_some());
        // The camera keeps ahead of whatever flies.
        let panning = if flights.delays_impact() { (progress / IMPACT).min(1.0) } else { progress };
        Frame {
            camera: self.before.camera.toward(self.after.camera, eased(panning)),
            scenery: if has_settled { &self.after.scenery } else { &self.before.scenery },
            sprites,
            trails: flights.trails((progress / impact).min(1.0), aftermath),
            glows: glows(self.events(), &|who| self.start_of(who), progress, aftermath),
            floats: if has_landed { floats(self.events(), &self.after.scene, aftermath) } else { Vec::new() },
            blow: self
                .blow()
                .map(|(by, target)| (self.start_of(by), target))
                .filter(|(from, to)| has_landed && from != to),
            cursor: self.viewer.cursor.map(Point::from),
        }
    }

    fn start_of(&self, who: Who) -> Point {
        self.before
            .scene
            .fighter(who)
            .or(self.after.scene.fighter(who))
            .map(|fighter| fighter.at.into())
            .unwrap_or_default()
    }

    fn blow(&self) -> Option<(Who, Point)> {
        self.events().iter().find_map(|event| match *event {
            Event::Attacks { by, target, means, .. } if !is_ranged(means) => {
                Some((by, self.start_of(target)))
            }
            Event::AttacksThinAir { by, at } => Some((by, at.into())),
            Event::Reacts { by, target, .. } => Some((by, self.start_of(target))),
            _ => None,
        })
    }

    fn sprite(&self, after: &Fighter, progress: f64) -> Option<Sprite> {
        let (who, impact) = (after.who, self.impact());
        if self.played.has_left(who, self.step.saturating_sub(1)) {
            return None;
        }
        let (before, is_leaving) = (self.before.scene.fighter(who), self.played.has_left(who, self.step));
        let shown = if progress < impact || is_leaving { before? } else { after };
        let teleports = self.events().iter().any(
            |event| matches!(event, Event::Moves { who: mover, gait: Gait::Teleport, .. } if *mover == who),
        );
        let mut at = if teleports {
            shown.at.into()
        } else {
            self.start_of(who).toward(after.at.into(), eased(progress))
        };
        if let Some((_, target)) = self.blow().filter(|(by, _)| *by == who) {
            at = at.nearer(target, LUNGE * (1.0 - (progress - impact).abs() / IMPACT).max(0.0));
        }
        let was_hurt = before.is_some_and(|before| shown.hp < before.hp);
        let species = shown.species(&self.played.scenario);
        let is_alive = shown.hp > 0;
        if !is_alive && !shown.may_leave_corpse {
            return None;
        }
        let symbol = match () {
            // The engulfer's glyph has the square.
            _ if shown.conditions.contains(Condition::Engulfed) => ' ',
            _ if is_alive => species.map_or('@', |species| species.class.symbol()),
            _ => '%',
        };
        Some(Sprite {
            at,
            look: Look { symbol, color: species.map_or(Color::White, |species| species.color) },
            opacity: match () {
                _ if is_leaving => 1.0 - 0.75 * progress,
                _ if is_alive && !shown.conditions.contains(Condition::Invisible) => 1.0,
                _ => 0.55,
            },
            health: (is_alive && !is_leaving).then(|| f64::from(shown.hp) / f64::from(shown.max_hp)),
            attitude: (is_alive && who != Who::Hero).then_some(shown.attitude),
            condition: conditions(shown).next().filter(|_| is_alive).map(Label::label),
            flash: if was_hurt { 1.0 - 0.65 * progress } else { 0.0 },
        })
    }
}

fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}
