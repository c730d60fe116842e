//! The game's arithmetic outside a fight.

pub mod chances;
pub mod corpse;
pub mod custom;
pub mod difficulty;
pub mod experience;
pub mod farming;
pub mod fear;
pub mod generation;
pub mod growth;
pub mod ledger;
pub mod levels;
pub(crate) mod meal;
pub mod monster_growth;
pub mod monster_items;
pub mod new_monster;
pub mod sacrifice;
pub mod speed;
pub mod taboo;
pub mod temper;
