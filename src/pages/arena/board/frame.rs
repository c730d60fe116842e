//! What is where at one moment of a step. It folds events, and knows neither rules nor the browser.

use std::sync::Arc;

use farlook_engine::{
    fight::{Event, Scene, Who},
    map::Pos,
};
use farlook_text::labels::Label;

use super::{
    blow::Blow,
    camera::{Camera, View},
    ending::Ending,
    flight::{Flights, Trail},
    float::Float,
    geometry::{Point, Rect, eased, flung, point, share_of},
    marks::Mark,
    pointer::{Pointer, pointers},
    remarks::{Tone, lines},
    scenery::Scenery,
    sprite::Sprite,
    still::{Still, Viewer},
};
use crate::pages::arena::played::{PlayedFight, conditions};

/// The share of a step after which the blow has landed, and the same for one that has to fly there.
pub const IMPACT: f64 = 0.35;
const LATE_IMPACT: f64 = 0.55;
/// More beside one fighter could not be read. The log has them all.
const MOST_LINES: usize = 3;
/// With more fighters to tell of, as in a blast, only their numbers are written.
const MOST_IN_WORDS: usize = 3;

/// Everything that is to be painted at one moment.
#[derive(Debug, PartialEq)]
pub struct Frame<'a> {
    pub view: View,
    pub scenery: &'a Scenery,
    /// From the back to the front.
    pub sprites: Vec<Sprite>,
    /// Those of a pasted screen, which are no fighters.
    pub statues: Vec<Sprite>,
    pub pointers: Vec<Pointer>,
    pub boulders: Vec<Point>,
    pub trails: Vec<Trail>,
    pub marks: Vec<Mark>,
    pub floats: Vec<Float>,
    pub cursor: Option<Point>,
    /// With how far it has appeared.
    pub ending: Option<(&'a Ending, f64)>,
}

/// One step, with what is on either side of it.
pub struct Shot {
    pub(super) played: Arc<PlayedFight>,
    pub(super) step: usize,
    pub(super) before: Still,
    pub(super) after: Still,
    pub(super) blow: Option<Blow>,
    flights: Flights,
    camera: Camera,
    cursor: Option<Pos>,
    ending: Option<Ending>,
}

impl Shot {
    pub fn new(played: Arc<PlayedFight>, step: usize, viewer: &Viewer) -> Self {
        let (before, after) = (Still::new(&played, step.saturating_sub(1)), Still::new(&played, step));
        let (flights, events) = (Flights::of(&played, step), played.events(step));
        Self {
            camera: after.camera(&before.scene, events, viewer, flights.squares().collect()),
            blow: Blow::of(events, &|who| start_of(who, &before.scene, &after.scene)),
            ending: Ending::of(&played, step, &viewer.gaps),
            cursor: viewer.cursor,
            played,
            step,
            before,
            after,
            flights,
        }
    }

    pub(super) fn events(&self) -> &[Event] {
        self.played.events(self.step)
    }

    pub(super) fn impact(&self) -> f64 {
        if self.flights.delays_impact() { LATE_IMPACT } else { IMPACT }
    }

    /// From 0 at the impact to 1 at the step's end.
    pub(super) fn aftermath(&self, progress: f64) -> f64 {
        share_of(progress, self.impact(), 1.0)
    }

    pub(super) fn start_of(&self, who: Who) -> Point {
        start_of(who, &self.before.scene, &self.after.scene)
    }

    /// Where the camera comes to rest.
    pub fn view(&self, size: Point) -> View {
        self.camera.view(size, self.banner_height(size))
    }

    fn banner_height(&self, size: Point) -> f64 {
        self.ending.as_ref().map_or(0.0, |_| Ending::height(size))
    }

    /// The step as it plays, while the camera comes from where it was. It keeps ahead of whatever flies.
    pub fn playing(&self, from: View, progress: f64) -> Frame<'_> {
        let arrival = if self.flights.delays_impact() { IMPACT } else { 0.8 };
        self.frame(from.toward(self.view(from.size), eased(share_of(progress, 0.0, arrival))), progress)
    }

    /// At `progress` 1 the frame still tells the whole step, which is all that reduced motion shows.
    pub fn frame(&self, view: View, progress: f64) -> Frame<'_> {
        let aftermath = self.aftermath(progress);
        let has_settled = if self.flights.outlasts_impact() { progress >= 1.0 } else { aftermath > 0.0 };
        let scenery = if has_settled { &self.after.scenery } else { &self.before.scenery };
        let trails = self.flights.trails(&scenery.ground, share_of(progress, 0.0, self.impact()), aftermath);
        let (sprites, beyond) = self.sprites(progress, &view);
        let floats = self.floats(&view, &sprites, aftermath);
        let taken = sprites.iter().map(|it| it.rect(&view)).chain(floats.iter().map(|it| it.rect));
        Frame {
            pointers: pointers(beyond, &view, taken.collect()),
            boulders: self.after.scenery.rolling(&self.before.scenery, eased(share_of(progress, 0.0, 0.7))),
            view,
            scenery,
            marks: self.marks(progress, &trails),
            floats,
            sprites,
            statues: self
                .played
                .scenario
                .figments
                .iter()
                .filter(|it| it.is_statue && view.holds(it.at.into()))
                .map(Sprite::statue)
                .collect(),
            trails,
            cursor: self.cursor.map(Point::from),
            ending: self
                .ending
                .as_ref()
                .map(|it| (it, share_of(aftermath, 0.4, 1.0)))
                .filter(|it| it.1 > 0.0),
        }
    }

    /// Those in view, and the others.
    fn sprites(&self, progress: f64, view: &View) -> (Vec<Sprite>, Vec<Sprite>) {
        let (mut sprites, mut beyond) = (Vec::<Sprite>::new(), Vec::new());
        for sprite in self.after.scene.fighters.iter().filter_map(|fighter| self.sprite(fighter, progress)) {
            if view.holds(sprite.at) {
                sprites.insert(sprites.iter().take_while(|it| it.at.y <= sprite.at.y).count(), sprite);
            } else {
                beyond.push(sprite);
            }
        }
        (sprites, beyond)
    }

    /// They are laid out for the step's last frame, and make way for a figure that passes through their place.
    fn floats(&self, view: &View, sprites: &[Sprite], aftermath: f64) -> Vec<Float> {
        let rest = self.view(view.size);
        let mut floats = self.floats_at_rest(&rest);
        let figures: Vec<_> = sprites.iter().map(|sprite| sprite.rect(view)).collect();
        floats.retain_mut(|float| {
            let Some(fighter) = self.after.scene.fighter(float.who) else { return false };
            let is_old =
                |it: &Scene| it.fighter(float.who).is_some_and(|it| it.conditions == fighter.conditions);
            let is_lasting = float.tone == Tone::State && is_old(&self.before.scene);
            let at = Point::from(fighter.at);
            let drift = view.pixel(at, 0.0).along(rest.pixel(at, 0.0), -1.0);
            float.rect.center = float.rect.center.along(drift, 1.0);
            float.owner.center = float.owner.center.along(drift, 1.0);
            if float.tone == Tone::Wound {
                float.pixels = (float.pixels * (0.5 + 0.5 * flung(share_of(aftermath, 0.0, 0.5)))).round();
            }
            (aftermath > 0.0 || is_lasting) && float.make_way(&figures)
        });
        floats
    }

    fn floats_at_rest(&self, view: &View) -> Vec<Float> {
        let (sprites, _) = self.sprites(1.0, view);
        let figures: Vec<_> = sprites.iter().map(|sprite| sprite.rect(view)).collect();
        let hero = sprites.iter().find(|it| it.who == Who::Hero).map(|it| it.rect(view));
        let mut taken = figures.clone();
        taken
            .push(Rect { center: Point::default(), half: point(view.size.x, self.banner_height(view.size)) });
        let state = |sprite: &Sprite| {
            let worst = conditions(self.after.scene.fighter(sprite.who)?).next();
            worst.filter(|_| sprite.health.is_some()).map(|it| (it.label(), Tone::State))
        };
        let mut told: Vec<_> = sprites.iter().map(|sprite| lines(self.events(), sprite.who)).collect();
        let is_wordy = told.iter().filter(|lines| !lines.is_empty()).count() <= MOST_IN_WORDS;
        let tells_states = sprites.iter().filter_map(state).count() <= MOST_IN_WORDS;
        for (sprite, lines) in sprites.iter().zip(&mut told) {
            lines.retain(|(_, tone)| is_wordy || *tone != Tone::Quiet);
            lines.truncate(if is_wordy { MOST_LINES } else { 1 });
            lines.extend(state(sprite).filter(|_| tells_states));
        }
        let mut floats = Vec::new();
        // Every fighter's first line gets its place before anyone's second.
        for rank in 0..=MOST_LINES {
            for (sprite, line) in
                sprites.iter().zip(&told).filter_map(|(it, lines)| Some((it, lines.get(rank)?)))
            {
                floats.extend(Float::place(line, sprite, view, &figures, hero, &mut taken));
            }
        }
        floats
    }
}

impl Frame<'_> {
    /// The square of the figure at this pixel, or else of the floor there.
    pub fn square_at(&self, pixel: Point) -> Pos {
        let is_there = |it: &&Sprite| {
            (it.health.is_some() || it.is_statue) && it.rect(&self.view).nearest(pixel) == pixel
        };
        let figure = self.sprites.iter().rev().chain(&self.statues).find(is_there);
        let Point { x, y } = figure.map_or_else(|| self.view.floor_at(pixel), |it| it.at);
        Pos { x: x.round().clamp(-100.0, 100.0) as i8, y: y.round().clamp(-100.0, 100.0) as i8 }
    }
}

fn start_of(who: Who, before: &Scene, after: &Scene) -> Point {
    before.fighter(who).or(after.fighter(who)).map(|fighter| fighter.at.into()).unwrap_or_default()
}
