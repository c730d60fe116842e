//! What happens in a fight. Events carry their resulting values, so that showing them needs no rules.

use crate::{
    fight::{DamageTerm, Feeling, Fighter, MonsterSpell, Refusal, Sighting, ToHit, Use, Who},
    map::{Feature, Pos},
    scenario::{Attitude, Condition, Item},
    tables::{Attack, Attribute, Damage, ItemType, Property, SpeciesId},
    tally::Tally,
    words::vocabulary,
};

/// The spell in an `Event::Casts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastSpell {
    /// The hero's, by its spellbook.
    Book(&'static ItemType),
    Monster(MonsterSpell),
    /// A monster's plain magic of one element.
    Elemental,
}

/// One thing that has happened in a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Turn(u32),
    /// The hero's command with this number, counting from 1, begins.
    Command(u32),
    Refuses(Refusal),
    Feels(Feeling),
    Uses {
        who: Who,
        how: Use,
        item: Item,
    },
    /// `percent` is the chance that it works.
    Casts {
        who: Who,
        spell: CastSpell,
        percent: i32,
        works: bool,
    },
    Breathes {
        who: Who,
        attack: Attack,
    },
    /// One stretch of a flight, through these squares in order.
    Flies {
        what: Projectile,
        from: Pos,
        path: Vec<Pos>,
    },
    /// An explosion covers this square and those around it.
    Bursts {
        at: Pos,
        element: Damage,
    },
    /// What is now uppermost on this square.
    TopItemChanges {
        at: Pos,
        item: Option<Item>,
    },
    /// Whether Elbereth can now be read on this square.
    ElberethChanges {
        at: Pos,
        legible: bool,
    },
    ChangesAttitude {
        who: Who,
        attitude: Attitude,
    },
    /// Someone leaves the level alive.
    Leaves {
        who: Who,
    },
    Enters(Fighter),
    /// The game now shows the hero this of a monster. Each enters as seen.
    Sighted {
        who: Who,
        sighting: Sighting,
    },
    Moves {
        who: Who,
        to: Pos,
        gait: Gait,
    },
    Waits,
    /// The hero fails to pull free.
    Struggles,
    /// `to_hit` is None for an attack that cannot miss.
    Attacks {
        by: Who,
        target: Who,
        means: Means,
        to_hit: Option<ToHit>,
    },
    AttacksThinAir {
        by: Who,
        at: Pos,
    },
    /// A passive attack goes off.
    Reacts {
        by: Who,
        target: Who,
        attack: Attack,
    },
    /// A passive attack that goes off 2 times in 3 does not.
    FailsToReact {
        by: Who,
        target: Who,
        attack: Attack,
    },
    Explodes {
        by: Who,
    },
    /// A cloud forms on this square, or clears.
    CloudChanges {
        at: Pos,
        is_there: bool,
        is_toxic: bool,
    },
    /// A long worm's tail comes on to this square, or leaves it.
    TailChanges {
        who: Who,
        at: Pos,
        is_there: bool,
    },
    GroundChanges {
        at: Pos,
        feature: Feature,
    },
    /// What lay on this square burns or shatters.
    FloorItemDestroyed {
        at: Pos,
        item: Item,
    },
    Harmed {
        who: Who,
        source: Source,
        damage: Tally<DamageTerm>,
    },
    Heals {
        who: Who,
        amount: i32,
    },
    /// Follows every change in hit points.
    Health {
        who: Who,
        hp: i32,
        max_hp: i32,
    },
    Gains {
        who: Who,
        condition: Condition,
        turns: Option<i32>,
    },
    Recovers {
        who: Who,
        condition: Condition,
    },
    Spared {
        who: Who,
        by: Safeguard,
    },
    Notice {
        who: Who,
        what: Notice,
    },
    Wields {
        who: Who,
        item: Item,
    },
    /// Something happens to an item in a pack. `item` is as it was before.
    ItemSuffers {
        who: Who,
        item: Item,
        mishap: Mishap,
    },
    /// `shape` is None when the hero returns to their own form.
    ChangesShape {
        who: Who,
        shape: Option<SpeciesId>,
    },
    ChangesAttribute {
        attribute: Attribute,
        change: i32,
    },
    ChangesEnergy {
        change: i32,
    },
    LosesLevel {
        who: Who,
        level: u8,
    },
    GainsLevel {
        who: Who,
        level: u8,
    },
    Splits {
        who: Who,
    },
    LifeSaved(Cause),
    MonsterDies {
        who: Who,
        xp: u32,
        /// There may be a corpse of which no event tells. With `as_played`, every corpse is told of.
        may_leave_corpse: bool,
    },
    Ends(Outcome),
}

impl Event {
    /// Whether it holds an allocation even in a silent fight, and so must be dropped.
    pub(in crate::fight) fn owns_memory(&self) -> bool {
        matches!(self, Self::Flies { .. })
    }
}

vocabulary! {
    /// How someone has changed squares. `Along` is being carried or swapped by another.
    pub enum Gait { Walk, Teleport, Flung, Leap, Along }

    /// What has dealt some damage.
    pub enum Source {
        Blow, Passive, Poison, Blast, Wall, DryLand, Items, Potion, MindBlast, Exertion, Digestion, DeathTouch, Spell,
        Stones, Trap, Gas, Fall, Wrath, Meal, Water, Lava, Withering,
    }

    /// Something that happens to a fighter and needs no numbers to tell.
    pub enum Notice {
        CallsForHelp, BlastsMinds, Revives, CannotAttack, Poisoned, Petrified, Undone, Beheaded, Bisected,
        BrainEaten, Digested, Dodges, Blocks, KicksClumsily, PassesThrough, Seduced, Vanishes, SavedByAmulet,
        BreathesVapor,
        RayBounces, Unaffected, Resists, Disintegrated, NothingHappens, CannotLift, HandsItBack, WantsMore, SpeedsUp,
        EmptiesHands, UsesTwoWeapons, UsesOneWeapon, TakesMirror, Shrieks, WeaponIsWelded, AimsWildly, UsesHorn, CracksWhip,
        CastsAtThinAir, WritesInDust, Misspells, EscapesTrap, FallsIntoPit, StepsIntoBearTrap, ChangesLevel, IsLeftBehind, TeleportsAway, Follows,
        IsInTheWay, SwapsPlaces, Shudders, MergesWithArmor,
        IsRemade, FallsIntoWater, ClimbsOut, Drowns, Ambushes, PushesPast, GivesOffGas, SpinsWeb, IsCaughtInWeb, TearsWeb,
        Starves, Collides, FallsIntoLava, IsBeyondArena, RipsUpBoulder, IsBlasted, CannotHandle,
    }

    /// What can happen to an item.
    pub enum Mishap {
        Stolen, TakenOff, Dropped, Destroyed, Rusted, Burnt, Cracked, Corroded, Rotted, Disenchanted, Cursed, Yanked, Blanked, Diluted,
    }

    /// What has killed the hero, or is about to.
    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Cause { HitPoints, Poison, Stoning, Sliming, Sickness, Brainlessness, LevelDrain, DeathMagic, Digestion, Disintegration, Drowning,
        Strangulation, DivineWrath, Starvation, Choking, Lava, Other }
}

/// How a fight has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// `doom` is a fatal countdown that is still running.
    Win {
        doom: Option<Cause>,
    },
    Loss(Cause),
    /// The hero is off the level, and rid of whatever followed.
    HeroLeft {
        doom: Option<Cause>,
    },
    /// The hero is still on the level, and not dying, and every foe is shut out or has been shaken off.
    GotClear,
    /// No hostile monster is left, but one got away alive.
    MonsterLeft {
        doom: Option<Cause>,
    },
    Timeout,
    /// The scenario measures one action, and that is over.
    ActionDone,
}

/// What an attack is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Hands,
    Foot,
    Wielded(Item),
    Natural(Attack),
    Missile(Item),
    Ray(Damage),
}

/// What is flying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Projectile {
    Item(Item),
    /// It can bounce, and be reflected.
    Ray(Damage),
    /// The unseen line of a wand or spell that is no ray.
    Beam,
}

/// What has kept an attack from having its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safeguard {
    Property(Property),
    MagicCancellation,
    Helmet,
    Slipperiness,
    Boots,
    Artifact(&'static str),
}
