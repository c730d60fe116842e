//! What a fight can cost a hero who lives.

use serde::{Deserialize, Serialize};

use crate::words::vocabulary;

vocabulary! {
    #[derive(Serialize, Deserialize)]
    pub enum Harm {
        Theft, Erosion, Disenchantment, ItemsDestroyed, ItemsCursed, Lycanthropy, LevelsLost, PetDied, LifeSaved,
    }
}
