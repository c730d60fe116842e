//! What is where at one moment of a step. It folds events, and knows neither rules nor the browser.

use std::sync::Arc;

use farlook_engine::{
    fight::{Event, Figure, Gait, Scene, Who},
    scenario::Condition,
    tables::Color,
    words::Word,
};
use farlook_text::labels::Label;

use super::camera::{Camera, Point};
use crate::playback::Bout;

/// The share of a step after which the blow has landed.
const IMPACT: f64 = 0.35;
const LUNGE: f64 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Harm,
    Help,
    Warning,
    Quiet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub at: Point,
    pub symbol: char,
    pub color: Color,
    pub opacity: f64,
    /// None for the dead.
    pub health: Option<f64>,
    /// Its worst condition.
    pub condition: Option<String>,
    /// How strongly it has just been struck, from 0 to 1.
    pub flash: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Float {
    pub at: Point,
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub camera: Camera,
    pub sprites: Vec<Sprite>,
    pub floats: Vec<Float>,
    /// From the attacker to where it strikes.
    pub blow: Option<(Point, Point)>,
}

/// One step, with the scenes on either side of it.
pub struct Shot {
    bout: Arc<Bout>,
    step: usize,
    before: Scene,
    after: Scene,
}

impl Shot {
    pub fn new(bout: Arc<Bout>, step: usize) -> Self {
        Self {
            before: bout.replay.scene_after(step.saturating_sub(1)),
            after: bout.replay.scene_after(step),
            bout,
            step,
        }
    }

    fn events(&self) -> &[Event] {
        self.step
            .checked_sub(1)
            .and_then(|index| self.bout.replay.beats.get(index))
            .map_or(&[], |beat| &beat.events)
    }

    /// At `progress` 1 the frame still tells the whole step, which is all that reduced motion shows.
    pub fn frame(&self, progress: f64) -> Frame {
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let mut sprites: Vec<_> =
            self.after.figures.iter().filter_map(|figure| self.sprite(figure, progress, eased)).collect();
        sprites.sort_by_key(|sprite| sprite.health.is_some());
        Frame {
            camera: Camera::on(&self.before).toward(Camera::on(&self.after), eased),
            sprites,
            floats: if progress >= IMPACT {
                self.floats((progress - IMPACT) / (1.0 - IMPACT))
            } else {
                Vec::new()
            },
            blow: self.blow().map(|(by, target)| (self.start_of(by), target)).filter(|_| progress >= IMPACT),
        }
    }

    fn start_of(&self, who: Who) -> Point {
        self.before.figure(who).or(self.after.figure(who)).map(|figure| figure.at.into()).unwrap_or_default()
    }

    fn blow(&self) -> Option<(Who, Point)> {
        self.events().iter().find_map(|event| match *event {
            Event::Attacks { by, target, .. } => Some((by, self.start_of(target))),
            Event::AttacksThinAir { by, at } => Some((by, at.into())),
            Event::Reacts { by, target, .. } => Some((by, self.start_of(target))),
            Event::Explodes { by } => Some((by, self.start_of(Who::Hero))),
            _ => None,
        })
    }

    fn sprite(&self, after: &Figure, progress: f64, eased: f64) -> Option<Sprite> {
        let who = after.who;
        let shown = if progress < IMPACT { self.before.figure(who)? } else { after };
        let teleports = self.events().iter().any(
            |event| matches!(event, Event::Moves { who: mover, gait: Gait::Teleport, .. } if *mover == who),
        );
        let mut at =
            if teleports { shown.at.into() } else { self.start_of(who).toward(after.at.into(), eased) };
        if let Some((_, target)) = self.blow().filter(|(by, _)| *by == who) {
            at = at.toward(target, LUNGE * (1.0 - (progress - IMPACT).abs() / IMPACT).max(0.0));
        }
        let was_hurt = self.before.figure(who).is_some_and(|before| shown.hp < before.hp);
        let species = shown.species(&self.bout.scenario);
        let is_alive = shown.hp > 0;
        if !is_alive && shown.listed.is_some_and(|listed| !self.bout.can_leave_corpse[listed]) {
            return None;
        }
        Some(Sprite {
            at,
            symbol: match () {
                // The engulfer's glyph has the square.
                _ if shown.conditions.contains(Condition::Engulfed) => ' ',
                _ if is_alive => species.map_or('@', |species| species.class.symbol()),
                _ => '%',
            },
            color: species.map_or(Color::White, |species| species.color),
            opacity: if is_alive && !shown.conditions.contains(Condition::Invisible) { 1.0 } else { 0.55 },
            health: is_alive.then(|| f64::from(shown.hp) / f64::from(shown.max_hp)),
            condition: shown.conditions.iter().next().filter(|_| is_alive).map(Label::label),
            flash: if was_hurt { 1.0 - 0.65 * progress } else { 0.0 },
        })
    }

    fn floats(&self, rise: f64) -> Vec<Float> {
        let mut words: Vec<(Who, String, Tone)> = Vec::new();
        for figure in &self.after.figures {
            let total = |amount: &dyn Fn(&Event) -> Option<(Who, i32)>| {
                self.events()
                    .iter()
                    .filter_map(amount)
                    .filter(|(who, _)| *who == figure.who)
                    .map(|(_, amount)| amount)
                    .reduce(|a, b| a + b)
            };
            let harm = total(&|event| {
                if let Event::Harmed { who, damage, .. } = event {
                    Some((*who, damage.total()))
                } else {
                    None
                }
            });
            let healing = total(&|event| {
                if let Event::Heals { who, amount } = event { Some((*who, *amount)) } else { None }
            });
            words.extend(harm.map(|harm| {
                if harm > 0 {
                    (figure.who, format!("−{harm}"), Tone::Harm)
                } else {
                    (figure.who, "0".into(), Tone::Quiet)
                }
            }));
            words.extend(healing.map(|healing| (figure.who, format!("+{healing}"), Tone::Help)));
        }
        words.extend(self.events().iter().filter_map(remark));
        let float = |(index, (who, text, tone)): (usize, &(Who, String, Tone))| {
            let below = words[..index].iter().filter(|(other, ..)| other == who).count() as f64;
            let Point { x, y } = self.after.figure(*who).map(|figure| figure.at.into()).unwrap_or_default();
            Float {
                at: Point { x, y: y - 0.45 - 0.35 * rise - 0.45 * below },
                text: text.clone(),
                tone: *tone,
            }
        };
        words.iter().enumerate().map(float).collect()
    }
}

fn remark(event: &Event) -> Option<(Who, String, Tone)> {
    let (who, text, tone) = match *event {
        Event::Attacks { target, aim: Some(ref aim), .. } if !aim.hits() => (target, "miss", Tone::Quiet),
        Event::AttacksThinAir { by, .. } => (by, "wild miss", Tone::Quiet),
        Event::Skips { by, .. } => (by, "not modelled", Tone::Warning),
        Event::Spared { who, .. } => (who, "protected", Tone::Help),
        Event::Wields { who, .. } => (who, "draws", Tone::Quiet),
        Event::Befalls { who, mishap, .. } => {
            return Some((who, mishap.word().replace('_', " "), Tone::Warning));
        }
        Event::Notice { who, what } => return Some((who, what.word().replace('_', " "), Tone::Warning)),
        Event::LosesLevel { who, .. } => (who, "drained", Tone::Warning),
        Event::LifeSaved(_) => (Who::Hero, "life saved", Tone::Help),
        Event::Explodes { by } => (by, "boom", Tone::Warning),
        Event::Splits { who } => (who, "splits", Tone::Warning),
        _ => return None,
    };
    Some((who, text.into(), tone))
}

#[cfg(test)]
mod tests {
    use farlook_engine::scenario::{Draft, HeroDraft, MonsterDraft};
    use farlook_engine::{
        Version,
        tables::{Race, Role},
    };

    use super::*;

    fn bout() -> Arc<Bout> {
        let hero = HeroDraft::preset(Version::V500, Role::Valkyrie, Race::Human, 6).unwrap();
        let monsters = vec![MonsterDraft { name: "soldier ant".into(), ..MonsterDraft::default() }];
        Arc::new(Bout::new(Draft { hero, monsters, ..Draft::default() }.validate().unwrap(), 1, 0))
    }

    #[test]
    fn a_still_frame_shows_the_damage_that_the_log_tells() {
        let bout = bout();
        let mut blows = 0;
        for (entry, step) in bout.entries.iter().zip(1..) {
            let dealt: i32 = entry.working.iter().filter(|it| it.roll.is_none()).map(|it| it.total).sum();
            let floats = Shot::new(Arc::clone(&bout), step).frame(1.0).floats;
            assert_eq!(
                floats.iter().any(|float| float.text == format!("−{dealt}")),
                dealt > 0,
                "{}",
                entry.text
            );
            blows += i32::from(dealt > 0);
        }
        assert!(blows > 1);
    }

    #[test]
    fn the_attacker_lunges_and_comes_back() {
        let shot = Shot::new(bout(), 1);
        let hero_x =
            |progress| shot.frame(progress).sprites.iter().find(|sprite| sprite.symbol == '@').unwrap().at.x;
        assert_eq!([0.0, IMPACT, 1.0].map(hero_x), [0.0, LUNGE, 0.0]);
    }

    #[test]
    fn the_loser_ends_as_a_corpse() {
        let bout = bout();
        let last = Shot::new(Arc::clone(&bout), bout.entries.len()).frame(1.0);
        assert_eq!(
            last.sprites.iter().filter(|sprite| sprite.symbol == '%' && sprite.health.is_none()).count(),
            1
        );
    }
}
