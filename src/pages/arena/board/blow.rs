//! The attack in a step: who makes it, on whom, and with what.

use farlook_engine::{
    fight::{Event, Means, Who},
    tables::{AttackKind, Damage},
};

use super::{flight::is_ranged, geometry::Point, shapes::*};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub by: Who,
    /// None for a blow at thin air.
    pub target: Option<Who>,
    pub from: Point,
    pub to: Point,
    pub hits: bool,
    pub lunges: bool,
    /// What it leaves on the target. None for a missile or a ray, which shows in flight.
    pub shape: Option<&'static str>,
    /// What comes with every hit. Poison, stoning and the like show only when they take.
    pub element: Damage,
}

impl Blow {
    /// `place` is where someone stood as the step began.
    pub fn of(events: &[Event], place: &dyn Fn(Who) -> Point) -> Option<Self> {
        events.iter().find_map(|event| {
            let (by, target, to, means, hits) = match *event {
                Event::Attacks { by, target, means, ref to_hit } => {
                    (by, Some(target), place(target), means, to_hit.as_ref().is_none_or(|it| it.hits()))
                }
                Event::AttacksThinAir { by, at } => (by, None, at.into(), Means::Hands, false),
                Event::Reacts { by, target, attack } => {
                    (by, Some(target), place(target), Means::Natural(attack), true)
                }
                _ => return None,
            };
            let (shape, element) = match means {
                Means::Wielded(_) => (SLASH, Damage::Physical),
                Means::Natural(attack) => (natural_shape(attack.kind), sure_element(attack.damage)),
                Means::Ray(element) => (SPARK, element),
                Means::Hands | Means::Foot | Means::Missile(_) => (SPARK, Damage::Physical),
            };
            let (from, shape) = (place(by), (!is_ranged(means)).then_some(shape));
            let lunges = shape.is_some_and(|it| it != EYE) && !matches!(event, Event::Reacts { .. });
            Some(Self { by, target, from, to, hits, lunges, shape, element })
        })
    }
}

fn natural_shape(kind: AttackKind) -> &'static str {
    match kind {
        AttackKind::Weapon => SLASH,
        AttackKind::Claw | AttackKind::Hug | AttackKind::Tentacle => CLAWS,
        AttackKind::Bite | AttackKind::Engulf => FANGS,
        AttackKind::Sting => STING,
        AttackKind::Gaze => EYE,
        _ => SPARK,
    }
}

pub fn sure_element(damage: Damage) -> Damage {
    use Damage::*;
    if matches!(damage, Fire | Cold | Shock | Acid | MagicMissile) { damage } else { Physical }
}
