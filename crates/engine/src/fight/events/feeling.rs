//! What is done with items, and what the hero alone lives through.

use crate::words::vocabulary;

vocabulary! {
    /// What someone does with an item.
    pub enum Use { Throw, Fire, Quiver, Zap, Read, Quaff, Apply, Engrave, PickUp, Drop, Eat, Catch, PutOn, TakeOff }

    /// Something that only the hero can go through, and that needs no numbers to tell.
    pub enum Feeling {
        BeginsPrayer, IsShielded, EndsPrayer, PrayedTooSoon, GodIsPleased, GodGivesFavor, GodCannotReach,
        GodIsDispleased, GodIsAngry, GodSendsMinion, GodSendsLightning, GodSendsDisintegration,
        CurseLifts, LosesIntrinsic,
        GrowsSluggish, Stiffens, LimbsAreStone, SkinPeels, Vomits, Faints, Stumbles,
        EatsOn, FinishesEating, StopsEating, FoodIsRotten, FinishesDressing, FinishesUndressing, StopsDressing,
        FallsThrough, HangsOverHole, DigsPit, HoleFloods, LoosensRock, RisesThroughCeiling,
        TeleportsAway, CannotTeleport, HearsWanderer, CannotWipe,
        GainsProtection, LosesProtection, SeesTheUnseen, TurnsInvisible, HandsGlow, WipesOutKind, NoBearing,
        AimsAtSelf,
        PullsDoor, PushesDoor, KicksDoor, DoorHolds, FindsUnseen, TumblesDownstairs, TouchesCorpse,
        FallsOnCorpse, BallFalls,
    }
}

impl Feeling {
    /// Whether a replay stops before it, or tells it with what came before.
    pub(super) fn begins_step(self) -> bool {
        matches!(
            self,
            Self::BeginsPrayer
                | Self::EndsPrayer
                | Self::EatsOn
                | Self::PullsDoor
                | Self::PushesDoor
                | Self::KicksDoor
                | Self::FindsUnseen
                | Self::HearsWanderer
                | Self::FinishesDressing
                | Self::FinishesUndressing
        )
    }
}
