//! Attack sequences. Those by the hero, at the hero and between monsters follow different rules, and share what
//! happens once a blow lands.

mod artifact;
mod at_hero;
mod between;
mod by_hero;
mod engulf;
mod explosion;
mod gaze;

mod hero_blow;
pub(super) mod hero_bonuses;
mod hero_to_hit;
mod improvised;
mod in_form;
mod kick;
mod knockback;
mod magicbane;
mod materials;
mod noise;
mod passive;
mod potion;
mod sequence;
mod weapon;

pub(super) use self::hero_blow::{Delivery, Hand};
