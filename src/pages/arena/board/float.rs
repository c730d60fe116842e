//! Finding room for the numbers and words, where they cover no figure and no other words.

use farlook_engine::fight::Who;

use super::{
    camera::View,
    geometry::{Point, Rect, point},
    remarks::Tone,
    sprite::Sprite,
};

/// As a share of the type size.
pub const LETTER_WIDTH: f64 = 0.61;
/// Words are never smaller, however far out the camera is.
const LEAST_PIXELS: f64 = 11.0;
/// The sides of a figure to try, the best first. A condition prefers the opposite ones.
const SIDES: [(i8, i8); 12] = [
    (0, -2),
    (1, -2),
    (-1, -2),
    (2, -1),
    (-2, -1),
    (2, 0),
    (-2, 0),
    (0, 2),
    (2, -2),
    (-2, -2),
    (2, 2),
    (-2, 2),
];
/// The search goes outward in steps. The first few are close to the fighter.
const NEAR_STEPS: u8 = 3;
const MOST_STEPS: u8 = 50;
const STEP_PIXELS: f64 = 6.0;
/// So many pixels further from the hero than from its own fighter is word of a death.
const CLEAR_OF_HERO: f64 = 12.0;

/// A number or a word beside a fighter.
#[derive(Clone, Debug, PartialEq)]
pub struct Float {
    pub who: Who,
    pub text: String,
    pub tone: Tone,
    pub pixels: f64,
    pub rect: Rect,
    /// Its fighter's rectangle.
    pub owner: Rect,
}

impl Float {
    /// In the nearest place that is not `taken`, which it then takes. None if there is no room.
    pub fn place(
        (text, tone): &(String, Tone),
        sprite: &Sprite,
        view: &View,
        figures: &[Rect],
        hero: Option<Rect>,
        taken: &mut Vec<Rect>,
    ) -> Option<Self> {
        let (share, least) = match tone {
            Tone::Wound => (0.44, 15.0),
            Tone::State => (0.15, LEAST_PIXELS),
            _ => (0.2, LEAST_PIXELS),
        };
        let (pixels, owner) = ((share * view.cell).max(least).round(), sprite.rect(view));
        let mut float = Self { who: sprite.who, text: text.clone(), tone: *tone, pixels, rect: owner, owner };
        let gap = |figure: &Rect, at: Point| figure.nearest(at).distance(at);
        let is_nearer_to = |other: &Rect, rect: Rect| {
            *other != owner
                && (gap(other, rect.center) < gap(&owner, rect.center)
                    || other.gap(&rect) <= owner.gap(&rect))
        };
        // By the hero, "killed" would be read as the hero's own fate.
        let margin = if *tone == Tone::Harm { CLEAR_OF_HERO } else { 0.0 };
        let spares_hero = |rect| {
            hero.filter(|hero| *hero != owner)
                .is_none_or(|hero| !is_nearer_to(&hero, rect) && hero.gap(&rect) > owner.gap(&rect) + margin)
        };
        let is_own = |rect| spares_hero(rect) && !figures.iter().any(|other| is_nearer_to(other, rect));
        if !float.find_room(NEAR_STEPS, view.size, taken, &is_own) {
            // Far from its fighter, or nearer to another, it says whose it is.
            float.text = format!("{} {text}", sprite.look.symbol);
            float.pixels = (0.8 * pixels).max(least).round();
            // Only a number is worth a place by the hero.
            if !float.find_room(MOST_STEPS, view.size, taken, &spares_hero)
                && (*tone != Tone::Wound || !float.find_room(MOST_STEPS, view.size, taken, &|_| true))
            {
                return None;
            }
        }
        taken.push(float.rect);
        Some(float)
    }

    /// Moves outward until it is clear of the figures. False if that would be far.
    pub fn make_way(&mut self, figures: &[Rect]) -> bool {
        let outward = self.owner.center.heading(self.rect.center);
        for _ in 0..MOST_STEPS {
            if !figures.iter().any(|figure| figure.overlaps(&self.rect)) {
                return true;
            }
            self.rect.center = self.rect.center.along(outward, 1.0);
        }
        false
    }

    fn find_room(&mut self, steps: u8, canvas: Point, taken: &[Rect], suits: &dyn Fn(Rect) -> bool) -> bool {
        let (padding, height) = if self.tone == Tone::Wound { (0.08, 0.5) } else { (0.45, 0.75) };
        let width = 0.5 * LETTER_WIDTH * self.text.chars().count() as f64 + padding;
        let (half, middle) =
            (point(width * self.pixels, height * self.pixels), point(canvas.x / 2.0, canvas.y / 2.0));
        let inside = Rect { center: middle, half: middle.along(half, -1.0).plus(-2.0, -2.0) };
        let down = if self.tone == Tone::State { -0.5 } else { 0.5 };
        for step in 0..steps {
            let gap = 1.0 + STEP_PIXELS * f64::from(step);
            let reach = self.owner.half.along(half, 1.0).plus(gap, gap);
            for (x, y) in SIDES {
                let center =
                    self.owner.center.plus(0.5 * f64::from(x) * reach.x, down * f64::from(y) * reach.y);
                self.rect = Rect { center: inside.nearest(center), half };
                if !taken.iter().any(|other| other.overlaps(&self.rect)) && suits(self.rect) {
                    return true;
                }
            }
        }
        false
    }
}
