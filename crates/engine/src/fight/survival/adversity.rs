//! The demon lords' penalties on a hero who has touched the Amulet. A scenario cannot say which of the lords are
//! destroyed, so all are taken to live.

use crate::{
    fight::{Feeling, Fight},
    game::Quirk,
    tables::Property,
};

impl Fight {
    #[inline(always)]
    pub(in crate::fight) fn is_beset(&self) -> bool {
        self.quirk(Quirk::DemonLordsHinderAmuletBearer) && self.hero.character().has_touched_the_amulet()
    }

    /// Baalzebub's penalty.
    #[cold]
    pub(in crate::fight) fn risk_poison_resistance(&mut self) {
        if self.hero.character().intrinsics.contains(Property::PoisonResistance) && self.dice.one_in(50) {
            self.hero.change(|character| character.intrinsics -= Property::PoisonResistance);
            self.feel(Feeling::LosesIntrinsic);
        }
    }
}
