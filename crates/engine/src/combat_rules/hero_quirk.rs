//! How the versions differ in the hero's own body, belongings and god.

use enumset::{EnumSet, enum_set};

use crate::words::vocabulary;

vocabulary! {
    pub enum HeroQuirk {
        /// A lizard corpse in the pack undoes what the new moon adds to a cockatrice's hiss.
        LizardsWardOffNewMoon,
        /// An Archeologist has a point of Luck from a worn fedora.
        FedorasAreLucky,
        /// The hit points that a god finds low go by the hero's level, and are not a seventh of the maximum.
        LowHealthGoesByLevel,
        /// Low hit points are no trouble in a form that can be left.
        GodsIgnoreHurtForms,
        /// A demon's form can pray to a neutral god alone, not to a chaotic one alone.
        DemonsPrayToNeutrals,
        /// An angry god takes an intrinsic as often as it curses items.
        WrathTakesIntrinsics,
        /// The last stages of stoning and sliming each end the other, and a life saved from sliming goes on as slime.
        CountdownsCompete,
        /// Food poisoning may pass, by Constitution.
        FoodPoisoningMayPass,
        /// Starvation comes at half the deficit, and a faint's length is rounded.
        StarvationIsSwift,
        ChokingSilencesSpells,
        /// A unicorn horn gives back no attribute, and a cursed one brings nausea in place of taking one.
        HornsLeaveAttributes,
        /// Stronger healing potions mend a wounded leg.
        HealingMendsLegs,
        /// A potion or spell of invisibility lasts for hundreds of turns.
        InvisibilityLasts,
        /// A wand of make invisible works on its zapper for good.
        InvisibilityWandIsForGood,
        /// A potion of gain energy rolls dice for the maximum, and restores three times that.
        EnergyPotionIsRolled,
        /// Restore ability gives back lost levels too.
        RestoringReturnsLevels,
        /// Falling through a hole deals 1d6.
        FallsHurt,
        /// A unique engulfer loses only half of its hit points to a wand of digging.
        UniquesWithstandDigging,
        /// Nobody but their peers can teleport in Gehennom while a demon lord or prince is on the level.
        DemonLordsBarTeleports,
        /// A wand of opening or a spell of knock, aimed at oneself, ends a hold.
        OpeningFreesHero,
        /// Confuse monster is good for more blows.
        ConfusingTouchLasts,
        TheftStopsDressing,
    }
}

use HeroQuirk::*;

pub(super) const HERO_343: EnumSet<HeroQuirk> = enum_set!(LizardsWardOffNewMoon | InvisibilityWandIsForGood);

pub(super) const HERO_367: EnumSet<HeroQuirk> = enum_set!(
    LizardsWardOffNewMoon
        | LowHealthGoesByLevel
        | CountdownsCompete
        | StarvationIsSwift
        | ChokingSilencesSpells
        | InvisibilityWandIsForGood
        | EnergyPotionIsRolled
        | RestoringReturnsLevels
        | TheftStopsDressing
);

pub(super) const HERO_500: EnumSet<HeroQuirk> = enum_set!(
    FedorasAreLucky
        | LowHealthGoesByLevel
        | GodsIgnoreHurtForms
        | DemonsPrayToNeutrals
        | WrathTakesIntrinsics
        | CountdownsCompete
        | FoodPoisoningMayPass
        | StarvationIsSwift
        | ChokingSilencesSpells
        | HornsLeaveAttributes
        | HealingMendsLegs
        | InvisibilityLasts
        | EnergyPotionIsRolled
        | RestoringReturnsLevels
        | TheftStopsDressing
        | FallsHurt
        | UniquesWithstandDigging
        | DemonLordsBarTeleports
        | OpeningFreesHero
        | ConfusingTouchLasts
);
