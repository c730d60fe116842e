//! The mechanics that some versions have and others lack.

use crate::words::vocabulary;

vocabulary! {
    pub enum Quirk {
        /// The hero goes before monsters' spare moves only with more than one move's points in hand.
        MonstersSpendSpareMovesFirst,
        /// A slowed monster of normal speed or more keeps 4 and a third of its speed.
        SlowingIsGentlerOnTheFast,
        /// Luck adds about a third of itself to hit.
        LuckIsScaled,
        /// The second point to hit starts at Strength 18/50, not just above it.
        StrengthToHitStepsEarly,
        BareHandSkillHelpsToHit,
        /// Skill adds damage even to a roll of 1.
        SkillAlwaysAddsDamage,
        /// Strength counts one and a half times with two hands, and three quarters on each of two blows.
        StrengthFollowsGrip,
        DoublePunches,
        MissesLetSleepersLie,
        /// The half of its cold damage that heals a mold or jelly is not always rounded down.
        HeatRoundsAtRandom,
        /// Zombies attack the living, and their victims and a lich's rise again.
        UndeadMakeZombies,
        /// Rogues also stab the helpless, but nothing without a back.
        BackstabNeedsABack,
        AnyMetalSplitsPuddings,
        /// A much larger attacker can send its target flying.
        Knockback,
        /// The worst poison deals heavy damage, where it otherwise kills outright.
        DeadlyPoisonOnlyWounds,
        /// Poison saps 3 to 5 of an attribute, not 2d2, and half physical damage halves its damage.
        PoisonIsPhysical,
        BrainEatingHurtsTwice,
        /// A drained level costs a fresh roll of hit points, not what it once gave.
        DrainRollsHitPoints,
        /// Losses stop at 10 maximum hit points or so, and life saving restores only so many.
        HitPointsHaveFloorAndCeiling,
        /// A touch of death deals heavy damage, where it otherwise kills outright.
        DeathTouchOnlyWounds,
        /// A cold touch turns into a lighter physical one against a hero who resists cold.
        ColdTouchAdapts,
        /// A monster cannot grab again for a turn or two after it loses its hold.
        GrabbersNeedRest,
        FleeingForgetsTrack,
        /// A sphere's explosion is a real blast, which cannot be ducked.
        SpheresBlast,
        /// A fish out of water loses hit points more slowly as they run low.
        StrandedFishLinger,
        /// Dragon armor has a second power.
        DragonArmorDoesMore,
        /// One roll decides both weapons' blows, and all of a form's attacks share one sum to hit.
        HeroAimsOnce,
        /// A form's blows take its gloves, boots and rings into account, and any first claw can hold a weapon.
        FormsUseGear,
        /// A form has the Strength of its race at most.
        FormsLimitStrength,
        CleaverSweeps,
        MonstersGainFromGauntlets,
        /// A cancelled monster, or one with a deadly weapon, swings it in place of a special touch.
        WeaponsOutrankTouches,
        /// A hero in a snake's form can never get its coils around a monster.
        FormsCannotWrap,
        /// A troll that Trollsbane kills stays dead.
        TrollsbaneIsFinal,
        SunswordSearsGremlins,
        /// Grimtooth is always poisoned, and so is any blow from a poisoned weapon in a monster's hand.
        WeaponsPoisonInMelee,
        /// A drained monster loses what one level of its kind is worth, not 1d8.
        DrainFollowsHitDice,
        /// A drained monster keeps more maximum hit points than levels, and the drainer's share rounds up.
        DrainHasFloor,
        /// Silver sears even where the thing is not swung as a weapon should be.
        SilverAlwaysSears,
        /// Weight rounds up, blessing counts, and food and paper do nothing.
        ImprovisedBlowsAreWeighed,
        CamerasHoldImps,
        /// Dexterity decides who escapes a broken potion's vapor, and sickness cannot be resisted.
        VaporCanBeDodged,
        /// A laden martial artist never kicks so clumsily as to do nothing.
        MartialKicksAlwaysLand,
        /// Each attack by a strained hero may cost a hit point.
        FightingTires,
        /// Blessing guards weapons as well as armor, acid finds armor as rust does, and heat burns weapons.
        ErosionIsUniform,
        /// Luck sways small rolls by a rounded third of itself, and more surely.
        LuckSwaysSmallRollsEvenly,
        /// The damage dealt limits how many items an element can destroy, and worn resistance guards them.
        ItemLossFollowsDamage,
        /// An engulfer that has let go must make do with a plain blow for a turn or two.
        EngulfersNeedRest,
        /// Only digestion takes longer in good armor; other engulfers let go by their level.
        OnlyDigestionHeedsArmor,
        /// Armor softens an engulfer's blows, digestion goes by Constitution, and engulfers must be large enough.
        EngulfingIsPhysical,
        /// Half physical damage also halves what engulfers and spheres deal by heat, cold, shock and acid.
        ElementsArePhysical,
        /// Energy is drained by dice that follow the hero's store, in an engulfer too.
        EnergyDrainAdapts,
        /// An energy drain is softened only when it is more than a third of current and maximum together.
        EnergyDrainHeedsStore,
        /// The unsolid cannot be hugged, wrapped, stuck to or swallowed.
        UnsolidSlipFree,
        /// A mind flayer may stop after a bite.
        BrainEatingSates,
        TeleportingBlowsNeverKill,
        HallucinationFoilsGazes,
        /// A sleeping hero meets no gaze, a fiery gaze burns armor, and an Archon's stuns monsters.
        GazesAreRevised,
        /// A monster that can attack from afar keeps its distance.
        ShootersHangBack,
        /// Shades ignore other monsters' blows, unless they are silver.
        ShadesIgnoreMonsters,
        /// Between monsters: claws hold weapons, poison never kills outright, paralysis takes one time in three,
        /// and disease and the Riders deal their dice.
        MonsterDuelsAreRevised,
        /// Demons call for help one time in 16, not 13; bone devils raise skeletons; and hell's own seldom answer.
        DemonsCallLess,
        DemonbaneBarsSummoning,
        /// Werejackals also call coyotes and foxes, and werewolves wargs.
        WeresCallCousins,
        /// A lycanthrope does not change with a monster at hand.
        LycanthropyWaitsForCalm,
        /// A monster's new shape scales its hit points by the change in level, where they are otherwise rolled anew.
        NewShapesScaleByLevel,
        /// Silver gear burns a new lycanthrope, who takes it off.
        LycanthropesShunSilver,
        /// Between monsters, spit that is too close to use counts as a hit if the attack before it was one.
        IdleSpitRepeatsLastHit,
        /// Of the squares around a point, the two northern corners are twice as likely to be picked.
        ArrivalsFavorNorthernCorners,
        /// A distant monster follows the hero's tracks even across a gap, and so haunts where a teleported hero was.
        MonstersFollowOldTracks,
        /// Spiders spin webs, and some monsters trail clouds.
        MonstersLeaveHazards,
        /// Any stack of weapons can be thrown in a volley; more roles, and elven gear, add to one; crossbows need Strength.
        VolleysAreRevised,
        /// A diagonal ray comes straight back from a wall one time in 75, not 20.
        RaysGlanceTrue,
        /// Half spell damage covers the hero's own rays too.
        OwnRaysAreHalved,
        /// Low Intelligence leaves a spell a point of damage, and the highest adds 3.
        SpellBonusIsRevised,
        /// Elbereth must stand alone, guards only the hero, fails in Gehennom, and fades when the hero attacks from it.
        ElberethIsStrict,
        AklysReturns,
        /// An applied polearm has no penalty for being thrown, and only it and melee blows can stab a back.
        ThrustsAreNotThrows,
        /// Half physical damage covers potions, falling stones and traps.
        MishapsAreHalved,
        ExtraHealingSpellCuresBlindness,
        /// A blessed scroll of fire bursts on a chosen square, five times as hard.
        BlessedFireIsAimed,
        DrumsDeafen,
        /// Horses take only plants, and apes and monkeys take bananas.
        AnimalsAreChoosy,
        /// A roll past the end of a monster's spell list is made again, not taken as the first spell.
        HighSpellRollsWrap,
        AggravationNeedsSleepers,
        HolyLightningBlinds,
        /// A summons brings ten nasties at most, from a longer list, and they wait before they cast.
        NastiesAreRationed,
        /// A pet near the hero does not mind its own track, counts each of its blows against a passive attack, and can shoot.
        PetsRetraceNearHero,
        /// A pet is as keen to fetch as the hero is charming, and without hands takes one of a stack.
        FetchingIsRevised,
        /// A monster tries to disarm the hero one time in five, and diagonally too.
        WhipsAreUsedSparingly,
        BearTrapsBite,
        /// A new vampire comes as a bat, a wolf or a fog cloud, and rises in its own shape when that dies.
        VampiresShift,
        ResistedBlastsRoundUp,
        PoisonBreathLingers,
        GasBlocksView,
        /// Half physical damage does nothing against a monster's missiles.
        MissilesAreNeverHalved,
        /// Monsters' missiles break as the hero's do, elves shoot better, flint lasts, a boomerang flies on,
        /// and stones pass through what walks in rock.
        ArcheryIsRefined,
        HeroCatchesMissiles,
        /// A ray wakes the monster that it hits, and angers it.
        RaysRouse,
        BreathReturnsSooner,
        /// A monster stops trying what it has seen the hero resist, and zaps no ray from the next square.
        MonstersRememberResistances,
        /// A monster's first attack with a wand or a horn misses.
        FirstZapMisses,
        /// A monster whose spell would be useless takes the next one down.
        SpellChoiceFallsBack,
        /// A monster that casts a spell does not also walk.
        SpellsTakeTheMove,
        ParalysisSpellHurts,
        ArmorSpellErodes,
        /// Each point that Strength cannot lose costs 3 to 6 hit points, not 6.
        WeaknessIsRolled,
        /// A nasty that is too strong for its summoner, or belongs in Gehennom, comes as its lesser kind.
        NastiesSuitTheCaster,
        /// A monster with nowhere to go uses an escape item, or attacks even from fear.
        CorneredMonstersStrike,
        /// Conflict needs each to see the other, and is resisted by level against Charisma, not by magic resistance.
        ConflictGoesByCharisma,
        RetaliationNeedsNoFullMove,
        /// The level of monster that daunts a pet falls with the pet's hit points.
        HurtPetsAreWary,
        CovetousMonstersWalk,
        PeacefulsSwapPlaces,
        /// Zapping and applying need hands.
        ToolsNeedHands,
        /// A monster picks up what it steps on even while it bears down on the hero.
        MonstersAlwaysStoop,
        /// A baby purple worm goes for shriekers too, and answers one where its parent would be too strong.
        BabyWormsEatShriekers,
        /// A wand of speed monster makes the hero very fast for a while, not fast for good.
        SpeedWandWearsOff,
        /// Healing has a fixed part, and a potion of speed leaves the hero fast for good.
        PotionsAreStronger,
        /// A quarterstaff helps spells, and metal does not hinder a Knight's clerical ones.
        CastingIsEased,
        TheMindlessIgnoreNoise,
        HugeMonstersStepOutOfPits,
        IronShoesFoilBearTraps,
        /// A class of monsters is drawn from in order of difficulty.
        ClassesAreSorted,
        /// Cancellation, stone and water can force a shapeshifter's hand, it can hide and take its own or a human shape, and a
        /// hero's new self has its levels rolled anew.
        ShiftersAreRevised,
        /// A shapeshifter waits 3 to 12 turns between shapes, and a vampire may go back to its own.
        ShiftersNeedRest,
        /// A monster that comes to fear the hero's square by changing shape flees at once.
        NewShapesTakeFright,
        /// A cloak falls from a hero whose form is too large for it, where it otherwise tears.
        CloaksComeUnclasped,
        /// Peaceful onlookers turn on a hero who angers one of them, and the watch does.
        OnlookersTakeSides,
        /// A monster learns of a trap by seeing it sprung.
        TrapsAreLearnedBySight,
        /// A monster puts on what it finds in a later move, when the hero is not near.
        MonstersDressAtLeisure,
        /// A long worm grows seldom and only so far, and its head brings no extra bite.
        WormsGrowSlowly,
        /// A death ray heals Death beyond his maximum.
        DeathGorges,
        /// A monster that the hero's blow kills outright is never angered, so nobody takes its side.
        OnlySurvivorsTakeOffense,
        /// What clings to the ceiling does not cross water by it.
        ClingersKeepToLand,
    }
}
