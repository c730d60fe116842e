//! Attack sequences. The hero's and the monsters' follow different rules, and share only what a weapon adds.

mod at_hero;
mod by_hero;
mod hero_bonuses;
mod knockback;
mod passive;
mod weapon;
