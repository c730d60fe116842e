//! Which marks each event of a step calls for.

use farlook_engine::{
    fight::{CastSpell, Cause, Event, Gait, MonsterSpell, Notice, Outcome, Source, Use, Who},
    scenario::Attitude,
    tables::{Color, Damage},
};

use super::{
    blow::sure_element,
    flight::Trail,
    frame::Shot,
    geometry::{Point, flung},
    look::{Look, Sign, condition_sign, element_sign},
    marks::{Form, Layer, Mark, Marks},
    shapes::*,
};

impl Shot {
    pub(super) fn marks(&self, progress: f64, trails: &[Trail]) -> Vec<Mark> {
        let (mut marks, place) =
            (Marks { all: Vec::new(), age: self.aftermath(progress) }, |who| self.start_of(who));
        trails.iter().for_each(|trail| marks.trail(trail));
        for event in self.events() {
            if let Some((who, sign)) = self.effect(event) {
                marks.spray(sign, place(who), 0.8);
            }
            match *event {
                Event::Bursts { at, element } => marks.blast(element_sign(element), at),
                Event::Casts { who, works, .. } => {
                    marks.ring(if works { Color::BrightBlue } else { Color::Black }, place(who), progress);
                }
                Event::Breathes { who, attack } => {
                    marks.ring(element_sign(attack.damage).1, place(who), progress)
                }
                Event::ChangesAttitude { who, attitude } => {
                    let color = if attitude == Attitude::Hostile { Color::Red } else { Color::BrightGreen };
                    marks.ring(color, place(who), progress);
                }
                Event::Moves { who, to, gait: Gait::Teleport } => {
                    marks.spray((SPARK, Color::Magenta), place(who), 0.5);
                    marks.ring(Color::Magenta, to.into(), progress);
                }
                // Where it came from.
                Event::Moves { who, to, .. } if progress > 0.5 => {
                    let heading = place(who).heading(to.into());
                    let mark = marks.add(
                        (HASTE, Color::Gray),
                        Layer::Floor,
                        Point::from(to).along(heading, -0.7),
                        0.3,
                    );
                    (mark.heading, mark.opacity) = (heading, progress - 0.45);
                }
                Event::Enters(fighter) => marks.ring(Color::Magenta, fighter.at.into(), progress),
                Event::Leaves { who } | Event::Notice { who, what: Notice::BlastsMinds } => {
                    marks.ring(Color::Magenta, place(who), progress);
                }
                Event::ElberethChanges { at, legible: true } => {
                    marks.ring(Color::BrightCyan, at.into(), progress)
                }
                // What is thrown or fired shows in flight.
                Event::Uses { how: Use::Throw | Use::Fire | Use::Catch, .. } => {}
                Event::Uses { who, ref item, .. } | Event::Wields { who, ref item } => {
                    let Look { symbol, color } = Look::of(item);
                    let held = marks.add(("", color), Layer::InFront, place(who).plus(0.46, 0.0), 0.55);
                    (held.form, held.height) = (Form::Glyph(symbol), 0.1 + 0.35 * flung(progress));
                }
                Event::Ends(Outcome::Loss(cause))
                    if cause != Cause::Stoning && self.played.scenario.has_hero() =>
                {
                    let grown = flung(marks.age);
                    let stone = marks.add(
                        (HEADSTONE, Color::Black),
                        Layer::Behind,
                        place(Who::Hero).plus(0.0, -0.3),
                        0.9 * grown,
                    );
                    stone.height = 0.45 * grown;
                }
                _ => {}
            }
        }
        if let Some(blow) = self.blow {
            let spares =
                |event: &Event| matches!(*event, Event::Spared { who, .. } if Some(who) == blow.target);
            marks.blow(blow, self.events().iter().any(spares));
        }
        marks.all
    }

    /// What an event does to someone, if that has a look of its own.
    fn effect(&self, event: &Event) -> Option<(Who, Sign)> {
        let (who, element) = match *event {
            Event::Gains { who, condition, .. } => return Some((who, condition_sign(condition)?)),
            Event::Spared { who, .. } => return Some((who, (SHIELD, Color::BrightBlue))),
            Event::Heals { who, amount: 3.. } => return Some((who, (CROSS, Color::BrightGreen))),
            Event::LifeSaved(_) => return Some((Who::Hero, (CROSS, Color::Yellow))),
            Event::Explodes { by } => (by, Damage::Physical),
            Event::Reacts { target, attack, .. } if sure_element(attack.damage) != Damage::Physical => {
                (target, attack.damage)
            }
            Event::Notice { who, what: Notice::Poisoned }
            | Event::Harmed { who, source: Source::Poison | Source::Gas, .. } => {
                (who, Damage::PoisonStrength)
            }
            Event::Notice { who, what: Notice::Petrified } => (who, Damage::Petrify),
            Event::Notice { who, what: Notice::Disintegrated } => (who, Damage::Disintegration),
            Event::Notice { who, what: Notice::BrainEaten } | Event::LosesLevel { who, .. } => {
                (who, Damage::DrainLife)
            }
            Event::Harmed { who, source: Source::DeathTouch, .. } => (who, Damage::DeathTouch),
            Event::Harmed { who, source: Source::Spell | Source::MindBlast, .. } => {
                (who, self.spell_element())
            }
            Event::Ends(Outcome::Loss(Cause::DeathMagic)) => (Who::Hero, Damage::DeathTouch),
            _ => return None,
        };
        Some((who, element_sign(element)))
    }

    fn spell_element(&self) -> Damage {
        let element = |event: &Event| match event {
            Event::Casts { spell: CastSpell::Monster(MonsterSpell::Lightning), .. } => Some(Damage::Shock),
            Event::Casts { spell: CastSpell::Monster(MonsterSpell::FirePillar), .. } => Some(Damage::Fire),
            _ => None,
        };
        self.events().iter().find_map(element).unwrap_or(Damage::MagicMissile)
    }
}
