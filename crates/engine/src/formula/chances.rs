//! The odds and amounts that a fight rolls and that the reference pages state, so that the two cannot disagree.

use crate::dice::Roll;

/// Dice and a fixed part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub roll: Roll,
    pub plus: i32,
}

impl Amount {
    const fn new(dice: u8, sides: u8, plus: i32) -> Self {
        Self { roll: Roll { dice, sides }, plus }
    }

    pub fn min(self) -> i32 {
        self.roll.min() + self.plus
    }

    pub fn max(self) -> i32 {
        self.roll.max() + self.plus
    }
}

/// So many times out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    pub times: i32,
    pub out_of: i32,
}

// One hit on the hero in so many has its effect, unless something stops it.
pub const POISON_ONE_IN: i32 = 8;
pub const PARALYSIS_ONE_IN: i32 = 3;
pub const SLEEP_ONE_IN: i32 = 5;
pub const STUN_ONE_IN: i32 = 4;
pub const SLOW_ONE_IN: i32 = 4;
pub const ACID_ONE_IN: i32 = 3;
pub const LEVEL_DRAIN_ONE_IN: i32 = 3;
pub const LYCANTHROPY_ONE_IN: i32 = 4;
pub const AMULET_THEFT_ONE_IN: i32 = 20;
/// At night, which a fight never is.
pub const INTRINSIC_THEFT_ONE_IN: i32 = 10;
pub const STONING_ONE_IN: i32 = 30;
pub const STONING_AT_NEW_MOON_ONE_IN: i32 = 3;

/// One poisoning by a sting or a missile in so many is the worst kind.
pub const DEADLY_POISON_ONE_IN: i32 = 30;
pub const DEADLY_POISON_GAS_ONE_IN: i32 = 15;
/// What most poisonings deal, other than by a missile.
pub const POISON_DAMAGE: Amount = Amount::new(1, 10, 5);
/// What the worst kind deals in a game where it does not kill outright.
pub const DEADLY_POISON_DAMAGE: Amount = Amount::new(4, 6, 6);

pub const MOST_PARALYSIS_TURNS: i32 = 10;
pub const MOST_SLEEP_TURNS: i32 = 10;
pub const SLIMING_TURNS: i32 = 10;

/// That Death's touch is the heavy one.
pub const DEATH_TOUCH: Chance = Chance { times: 3, out_of: 20 };
/// What a touch of death deals in a game where it does not kill outright.
pub const DEATH_TOUCH_DAMAGE: Amount = Amount::new(8, 6, 50);
/// The nutrition that Famine's touch takes.
pub const FAMINE_HUNGER: Amount = Amount::new(1, 40, 39);

/// That a passive attack goes off, when its owner survives the blow.
pub const PASSIVE_ATTACK: Chance = Chance { times: 2, out_of: 3 };

/// That a helmet stops a mind flayer's tentacle.
pub const HELMET_BLOCKS: Chance = Chance { times: 7, out_of: 8 };
pub const MOST_INTELLIGENCE_EATEN: i32 = 2;
/// One psychic blast in so many reaches a hero without telepathy.
pub const MIND_BLAST_ONE_IN: i32 = 10;
pub const MIND_BLAST_DAMAGE: Roll = Roll { dice: 1, sides: 15 };

/// One prick in so many goes through any boots.
pub const BOOTS_FAIL_ONE_IN: i32 = 5;
/// One prick in so many goes above low boots and iron shoes.
pub const LOW_BOOTS_FAIL_ONE_IN: i32 = 2;

/// A were-creature calls a pack in one round of its melee in so many.
pub const WERE_SUMMONS_ONE_IN: i32 = 10;

/// The lowest level at which a monster casts the touch of death.
pub const DEATH_SPELL_LEVEL: i32 = 21;
pub const PARALYSIS_SPELL_LEVEL: i32 = 5;
/// The turns that the spell lasts beyond its caster's level.
pub const PARALYSIS_SPELL_EXTRA_TURNS: i32 = 4;
/// How long it lasts against magic resistance or free action.
pub const RESISTED_PARALYSIS_SPELL_TURNS: i32 = 1;

// The sides of the die that a weapon adds against those that it is the bane of.
pub const SILVER_DIE: i32 = 20;
/// Of iron or copper, against one who hates it.
pub const SEARING_DIE: i32 = 6;
pub const BLESSED_DIE: i32 = 4;
pub const AXE_AGAINST_WOOD_DIE: i32 = 4;
pub const BLESSED_TO_HIT: i32 = 2;

/// One meal in so many is rotten, if it is old enough to be.
pub const ROTTEN_FOOD_ONE_IN: i32 = 7;
pub const ACIDIC_MEAL_DAMAGE: Roll = Roll { dice: 1, sides: 15 };
