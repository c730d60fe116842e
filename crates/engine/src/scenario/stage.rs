//! Putting a typical hero into a draft, in the situation that the user has described.

use super::{Action, Assumed, Draft, GameStage, HeroDraft, PrayerTimeout, may_be_gehennom};
use crate::{
    fault::{Field, HeroField},
    words::Word,
};

const ENDGAME_DEPTH: u8 = 35;

impl Draft {
    /// The stage whose typical hero this is, whatever its situation.
    pub fn stage(&self) -> Option<GameStage> {
        GameStage::all().filter(|_| !self.assumed.contains(Assumed::Level)).find(|stage| {
            let mut typical = self.clone();
            typical.take_typical_hero(*stage);
            (&typical.hero, &typical.leftovers) == (&self.hero, &self.leftovers)
        })
    }

    /// Also moves the fight into Gehennom or out of it, as the stage implies.
    pub(super) fn move_to_stage(&mut self, stage: GameStage) {
        let has_never_prayed = self.hero.prayer_timeout == Some(self.first_prayer_timeout());
        self.take_typical_hero(stage);
        if self.stated_depth().is_some_and(may_be_gehennom) != (stage == GameStage::End) {
            self.depth = ENDGAME_DEPTH;
            self.set_assumed(Assumed::Depth, stage != GameStage::End);
        }
        self.assumed |= Assumed::Gehennom;
        self.turn = None;
        if has_never_prayed {
            self.hero.prayer_timeout = Some(self.first_prayer_timeout());
        }
    }

    /// The timeout that this hero has if no prayer has been made yet.
    pub fn first_prayer_timeout(&self) -> i32 {
        PrayerTimeout::before_any_prayer(self.turn, self.hero.level)
    }

    pub(super) fn take_typical_hero(&mut self, stage: GameStage) {
        let Some(mut hero) = HeroDraft::at_stage(self.version, self.hero.role, self.hero.race, stage) else {
            return;
        };
        let action = self.hero.plan.action;
        HeroField::all()
            .filter(|it| is_situation(*it, action))
            .for_each(|it| hero.copy_field(it, &self.hero));
        self.leftovers.retain(|it| !matches!(it.field, Field::Hero(field) if !is_situation(field, action)));
        self.hero = hero;
        self.assumed -= Assumed::Level;
        self.assume_usual_kit();
        self.settle();
    }
}

/// Whether the field tells of the moment or the plan, which a typical hero knows nothing of.
fn is_situation(field: HeroField, action: Action) -> bool {
    use HeroField::{Conditions, Hp, MaxHp, Pw, Quiver, Spells};
    match field {
        Hp | MaxHp | Conditions => true,
        Spells | Pw => action == Action::Cast,
        Quiver => action == Action::Fire,
        _ => {
            HeroField::PLIGHT.contains(field)
                || HeroField::PLAN.contains(field)
                || field == HeroField::StandingOn
        }
    }
}
