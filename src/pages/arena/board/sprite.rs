//! How each fighter stands at one moment of a step.

use farlook_engine::{
    fight::{Event, Fighter, Gait, Who},
    scenario::{Attitude, Condition, Figment},
    tables::Color,
};

use super::{
    camera::{SHORT, View},
    frame::{IMPACT, Shot},
    geometry::{Point, Rect, eased, flung, hop, mix, point, share_of},
    look::{Look, Sign, condition_sign},
    shapes::{HEART, QUESTION, RING},
    still::look_of,
};
use crate::pages::arena::played::conditions;

/// How far an attacker leans toward its target, in squares.
pub const LUNGE: f64 = 0.45;
/// For each of the game's sizes, from tiny up.
const BUILDS: [f64; 6] = [0.88, 0.94, 1.0, 1.06, 1.12, 1.18];
/// Glyphs that hang below the line, and are raised to stand on it.
const DESCENDERS: &str = "@gjpqyQ;";
const LOW_GLYPHS: &str = "acegmnopqrsuvwxyz:;~";
const STONE: &str = "#a5a298";

/// One fighter, as it is to be painted.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub who: Who,
    pub at: Point,
    /// Above the floor, in squares.
    pub lift: f64,
    /// To the east, from upright at 0 to lying at 1.
    pub lean: f64,
    /// Its size, where that of a human is 1.
    pub build: f64,
    pub look: Look,
    pub opacity: f64,
    pub is_invisible: bool,
    /// As shares of the whole: what is left, and what there was before this step. None for the dead.
    pub health: Option<[f64; 2]>,
    /// How strongly it has just been struck, from 0 to 1.
    pub flash: f64,
    /// The color of the stone or slime on it, and how far up that has crept.
    pub coat: Option<(&'static str, f64)>,
    pub is_statue: bool,
    /// It may be another monster with the same letter.
    pub is_guess: bool,
    /// Its worst conditions and its attitude.
    pub badges: Vec<Sign>,
}

impl Sprite {
    /// One that was there before the fight.
    pub fn statue(Figment { at, species, .. }: &Figment) -> Self {
        Self {
            who: Who::Hero,
            at: (*at).into(),
            lift: 0.0,
            lean: 0.0,
            build: BUILDS[species.size as usize],
            look: Look { symbol: species.class.symbol(), color: Color::Gray },
            opacity: 1.0,
            is_invisible: false,
            health: None,
            flash: 0.0,
            coat: Some((STONE, 1.0)),
            is_statue: true,
            is_guess: false,
            badges: Vec::new(),
        }
    }

    /// Where it stands on the floor, which is a little in front of its square's middle.
    pub fn footing(&self) -> Point {
        self.at.plus(0.0, 0.16)
    }

    /// Its type size. In a crowd the large are held to their squares.
    pub fn pixels(&self, view: &View) -> f64 {
        let stature = (view.stature * self.build).min(1.5 * view.stature - 0.5 * SHORT);
        (stature * view.scale(self.at)).round()
    }

    /// How far its baseline is above its feet, as a share of the type size.
    pub fn rise(&self) -> f64 {
        if DESCENDERS.contains(self.look.symbol) { 0.15 } else { 0.0 }
    }

    /// All that it covers, with its health bar and its badges.
    pub fn rect(&self, view: &View) -> Rect {
        let (pixels, feet) = (self.pixels(view), view.pixel(self.footing(), 0.0));
        let head = if LOW_GLYPHS.contains(self.look.symbol) { 0.62 } else { 0.8 };
        let head = head + self.rise() + if self.badges.is_empty() { 0.0 } else { 0.22 };
        let (above, below) = (head * pixels + self.lift * view.scale(self.at), 0.14 * pixels + 2.0);
        Rect {
            center: feet.plus(0.0, (below - above) / 2.0),
            half: point((0.36 + 0.4 * self.lean.abs().min(0.4)) * pixels, (above + below) / 2.0),
        }
    }
}

/// The color of what creeps over someone with this condition.
pub fn coat(condition: Condition) -> Option<&'static str> {
    match condition {
        Condition::Stoning => Some(STONE),
        Condition::Sliming => Some("#5ad14b"),
        _ => None,
    }
}

impl Shot {
    /// None for someone who is not there yet, or no longer.
    pub(super) fn sprite(&self, after: &Fighter, progress: f64) -> Option<Sprite> {
        let (who, scenario, aftermath) = (after.who, &self.played.scenario, self.aftermath(progress));
        let before = self.before.scene.fighter(who);
        let (was_alive, is_leaving) =
            (before.is_some_and(|it| it.hp > 0), self.played.has_left(who, self.step));
        let (shown, still) =
            if progress < self.impact() { (before?, &self.before) } else { (after, &self.after) };
        let is_statue = shown.hp == 0 && still.statues.contains(&who);
        let is_trodden = || still.scene.fighters.iter().any(|it| it.hp > 0 && it.at == shown.at);
        let has_gone = self.played.has_left(who, self.step.saturating_sub(1));
        if has_gone || (shown.hp == 0 && !was_alive && (!is_statue || is_trodden())) {
            return None;
        }
        let has = |condition| shown.hp > 0 && shown.conditions.contains(condition);
        let share = |hp: i32| (f64::from(hp) / f64::from(shown.max_hp.max(1))).min(1.0);
        let hp_before = before.map_or(shown.hp, |it| it.hp);
        let is_hurt = shown.hp < hp_before && !is_leaving;
        let attitude = match shown.attitude {
            _ if who == Who::Hero => None,
            Attitude::Tame => Some((HEART, Color::BrightMagenta)),
            Attitude::Peaceful => Some((RING, Color::BrightGreen)),
            Attitude::Hostile => None,
        };
        let creep = 0.15 * mix(self.before.decline.into(), self.after.decline.into(), aftermath);
        let creep = 0.3 + if who == Who::Hero { creep.min(0.5) } else { 0.0 };
        let is_guess = shown.hp > 0 && shown.listed.is_some_and(|it| scenario.monsters[it].is_guess);
        let mut sprite = Sprite {
            who,
            at: shown.at.into(),
            lift: if has(Condition::Levitating) { 0.2 } else { 0.0 },
            lean: match () {
                _ if has(Condition::Asleep) || has(Condition::Fainted) => 0.25,
                _ if has(Condition::Stunned) || has(Condition::Confused) => 0.24 * hop(progress) - 0.12,
                _ => 0.0,
            },
            build: shown.species(scenario).map_or(1.0, |species| BUILDS[species.size as usize]),
            look: look_of(shown, scenario),
            opacity: if has(Condition::Hidden) || (shown.hp > 0 && !shown.sighting.is_current()) {
                0.55
            } else {
                1.0
            },
            is_invisible: has(Condition::Invisible),
            health: (shown.hp > 0)
                .then(|| [mix(share(hp_before), share(shown.hp), flung(aftermath)), share(hp_before)]),
            flash: if is_hurt && !is_statue { 1.0 - flung(aftermath) } else { 0.0 },
            coat: conditions(shown).find_map(coat).map(|color| (color, creep)),
            is_statue,
            is_guess,
            badges: (is_guess.then_some((QUESTION, Color::White)).into_iter())
                .chain(attitude)
                .chain(conditions(shown).filter_map(condition_sign))
                .take(3)
                .collect(),
        };
        if !self.teleports(who) {
            let (start, share) = (self.start_of(who), eased(share_of(progress, 0.0, 0.7)));
            sprite.at = start.toward(after.at.into(), share);
            sprite.lift += 0.14 * hop(share) * start.distance(after.at.into()).min(2.0);
        }
        self.join_blow(&mut sprite, progress, is_hurt);
        if has(Condition::Engulfed) {
            // The engulfer has the square, and the hero shows small in front of it.
            (sprite.build, sprite.at) = (0.45, sprite.at.plus(0.28, 0.3));
        }
        if shown.hp == 0 || is_leaving {
            sprite.badges.clear();
            sprite.health = None;
            if is_leaving {
                (sprite.opacity, sprite.lift) = (1.0 - 0.7 * aftermath, 0.3 * aftermath);
            } else if is_statue {
                sprite.coat = Some((STONE, if was_alive { mix(creep, 1.0, aftermath) } else { 1.0 }));
            } else {
                let is_struck_from_east = self.blow.is_some_and(|it| it.from.x > sprite.at.x);
                let fall = share_of(aftermath, 0.1, 0.7);
                sprite.lean = fall * fall * if is_struck_from_east { -0.92 } else { 0.92 };
                sprite.opacity = 1.0 - aftermath * if shown.may_leave_corpse { 0.35 } else { 0.6 };
            }
        }
        Some(sprite)
    }

    /// The attacker draws back and lunges. The target is knocked back, or ducks aside.
    fn join_blow(&self, sprite: &mut Sprite, progress: f64, is_hurt: bool) {
        let Some(blow) = self.blow.filter(|it| it.from != it.to) else { return };
        let (heading, aftermath) = (blow.from.heading(blow.to), self.aftermath(progress));
        if blow.by == sprite.who && blow.lunges {
            let swing = share_of(progress, 0.0, IMPACT);
            let reach = swing * swing * (3.0 * swing - 2.0) * (1.0 - flung(aftermath));
            sprite.at = sprite.at.along(heading, LUNGE * reach);
            sprite.lean += 0.2 * reach * heading.x;
        } else if blow.target == Some(sprite.who) && !blow.hits && sprite.badges.is_empty() {
            let duck = hop(share_of(progress, self.impact() - 0.2, 0.9));
            sprite.at = sprite.at.along(heading, 0.16 * duck).along(heading.left(), -0.16 * duck);
            sprite.lean += 0.22 * duck * heading.x;
        } else if blow.target == Some(sprite.who) && is_hurt {
            sprite.at = sprite.at.along(heading, 0.16 * hop(flung(aftermath)));
        }
    }

    fn teleports(&self, who: Who) -> bool {
        self.events().iter().any(
            |event| matches!(*event, Event::Moves { who: mover, gait: Gait::Teleport, .. } if mover == who),
        )
    }
}
