//! The single rules that some games have and others lack.

/// One rule that a game may have. Each is named for the one thing that it does, so that a variant can take it
/// without its neighbors. Code never asks which game it is in, only whether the game has a quirk.
#[derive(Debug, enumset::EnumSetType)]
pub enum Quirk {
    // Experience, difficulty and generation.
    /// Physical attacks and empty attack slots each add the monster's level to its experience.
    PlainAttacksEarn,
    /// Cloned and revived monsters are worth less as their species' deaths mount up.
    RepeatKillsDecay,
    /// Each repeated kill adds less to the score, whatever it does for experience.
    RepeatKillsCutScore,
    /// A monster's armor class improves by a sixth of its level, or an eighth above level 20.
    ArmorImprovesWithLevel,
    /// Level drain and stunning earn twice the monster's level, as fire does.
    DrainAndStunEarnDouble,
    /// Tripe adds its point without checking for a new level.
    TripeSkipsLevelCheck,
    /// So does repairing a squeaky board.
    BoardsSkipLevelCheck,
    /// A blessed potion of restore ability gives back three to five levels, and not all.
    BlessedRestoringIsLimited,
    OrcsEnjoyTripe,
    /// A level that full healing or prayer gives back lowers the highest level that can be regained.
    HealingLowersPeakLevel,
    /// Fire-resistant monsters are commoner on hot levels.
    LevelsHaveTemperature,
    /// Hit dice that all come up 1 give one more hit point.
    LowestHitDiceGainAPoint,
    /// An adult dragon has 4 + 1d4 hit points for each level.
    DragonsHaveSteadyHitPoints,
    /// Hit dice add the monster's level once or twice, at even odds.
    HitDiceAddLevel,
    /// Named demon lords have 50 more hit points, and princes 100.
    DemonRulersAreTougher,
    /// A player monster is within two levels of the hero, and has a quarter more hit points.
    PlayerMonstersMatchHero,
    /// A player monster's level is rolled, up to half the hero's and half the depth.
    PlayerMonstersLevelIsRolled,
    /// Each player monster joins one random pick in three.
    PlayerMonstersRoam,
    /// The hardest random monster is the mean of depth and level rounded up, and not down.
    WindowRoundsUp,
    /// A group is halved for a hero below level 3, and not quartered.
    NovicesGetLessMercy,
    /// Groups are smaller above depth 7, whatever the hero's level.
    GroupsGoByDepth,
    /// A dragon's name is dealt out anew in each game, so it tells nothing of its powers.
    DragonNamesAreShuffled,
    /// A nasty monster earns five more difficulty points.
    NastinessAddsDifficulty,
    /// An offering raises Luck no higher than its own value.
    SacrificeCapsLuck,
    OfferedRidersRevive,
    /// An explosion of fire, cold or shock earns extra difficulty points.
    ExplosionsAddDifficulty,
    /// Killer bees and soldier ants earn two extra difficulty points.
    BeesAndSoldierAntsAreUprated,
    /// An erinys grows stronger as the hero abuses their alignment.
    ErinyesGrowWithAbuse,

    // Corpses.
    PuddingsLeaveGlobs,
    GlobsNeverTaint,
    /// A large monster that is a clone leaves a corpse no more often than a small one.
    ClonesDropLess,
    /// A giant's Strength competes with its resistances, instead of coming on top of them.
    StrengthIsACandidate,
    /// A newt's corpse can give energy.
    NewtsGiveEnergy,
    /// A spellcaster's corpse can give energy.
    CastersGiveEnergy,
    NursesGiveIntrinsics,
    LizardsGiveIntrinsics,
    DisenchantersTakeIntrinsics,
    /// Corpses can give resistance to acid and to stoning for a while.
    TemporaryResistances,
    ShopkeepersAlwaysDrop,
    /// Each resistance is a percentage, to which every meal adds. A corpse gives all that it can, a shaman's telepathy too.
    ResistancesBuildUp,
    /// A zombie always leaves a corpse, which sickens at any age.
    ZombiesLeaveDisease,
    /// Wights, ghouls and ghasts leave old corpses.
    GhoulsLeaveCorpses,
    /// A wraith's corpse gives a level half the time, and can take one.
    WraithsAreAGamble,
    GiantsSeldomGiveStrength,
    /// A caster's energy competes with its resistances.
    EnergyIsACandidate,
    /// Half the time, and without costing the corpse its other effects.
    DisenchantersMayTakeIntrinsics,
    ShamansMayGiveTelepathy,
    /// A stalker's corpse never makes invisibility permanent.
    StalkersGiveNothingForGood,
    BlackMoldSickens,
    TrollsGiveRegeneration,
    SlimyCorpsesGreaseFingers,
    /// Lembas and cram never go bad with age.
    WaybreadKeeps,
    /// Nor does any other food but a corpse.
    AllFoodKeeps,
    CursedApplesPutToSleep,
    /// A lycanthrope who eats the animals that it can summon is a cannibal.
    WereKinAreTaboo,
    WinterWolfCubsAreWereKin,

    // Monsters' gear.
    /// A soldier's polearm may turn out to be a lance or a mattock.
    PolearmsIncludeStrays,
    /// Quest guardians and ninjas have kits of their own.
    QuestFolkAreEquipped,
    DwarvesCarrySpears,
    /// A monster's spears come in stacks, and some orcs have them in place of a sword.
    SpearsAreCommon,
    /// Lord Surtur has Sol Valtiva, Anaraxis a cloak of magic resistance, and Croesus gear of gold.
    BossesAreBetterEquipped,
    /// A high priest with no temple, and one Angel in three, serves a random god.
    RoamersPickAGod,
    /// A dunce cap or a helm of opposite alignment curses itself on a monster's head too.
    HatsCurseThemselves,
    /// Resistance to stoning is as good as gloves for wielding a cockatrice corpse.
    StoneproofHandsNeedNoGloves,
    GiantsCarryTwoHanders,
    SlingsComeWithStones,
    /// A third of angels have a silver mace.
    AngelsCarryMaces,
    OnlyLawfulAngelsHaveArtifacts,
    MinotaursSeldomDig,
    /// New weapons and armor are now and then eroded, or proof against it.
    NewItemsShowWear,
    /// A mummy wrapping fits humanoids up to huge.
    WrappingsFitTheLarge,
    OnlyHumanoidsWearCloaks,
    /// A balrog prefers its whip against a hero who has a weapon to lose.
    BalrogsDisarm,
    /// A monster throws an aklys on its cord.
    MonstersThrowAklyses,
    /// A hater of silver will not even throw it.
    SilverIsUntouchable,

    // Elbereth and fear.
    /// Neither Elbereth nor a scroll of scare monster scares a unique monster.
    UniquesAreFearless,
    /// Elbereth does nothing in Gehennom or on the Planes.
    ElberethFailsInGehennom,
    /// A monster that takes fright forgets the squares that it has just left.
    FleeingForgetsTrack,
    /// Elbereth must stand alone, so it cannot be added to an engraving.
    EngravingReplacesTheOld,
    /// Elbereth fades when the hero attacks from it a monster that it would scare, or a peaceful one.
    AttackingErasesElbereth,
    /// A step scuffs the engravings at both of its ends. Otherwise any move scuffs the one underfoot.
    WalkingScuffsBothSquares,
    TheFearlessIgnoreNoise,
    /// A scroll of scare monster works where Elbereth fails: in Gehennom, and on the blind and on minotaurs.
    ScareScrollOutdoesElbereth,
    /// Elbereth does not guard the items that lie on it.
    ElberethGuardsOnlyHero,
    /// Elbereth also works under the hero's displaced image.
    ElberethGuardsHerosImage,
    ZombiesAreFearless,
    /// The mindless, the unique, player monsters and some fierce kinds do.
    ManyIgnoreElbereth,
    NothingScaresUnderConflict,
    /// Unique demons, a nemesis, Vlad, Cthulhu and the Watcher in the Water ignore Elbereth. A minotaur does not.
    BossesIgnoreElberethButMinotaursDoNot,
    TheMindlessIgnoreNoise,

    // Polymorph and shapeshifters.
    /// All the attacks of a polymorphed hero share one sum to hit.
    FormsAimOnce,
    FormsNeverSwingSecondWeapon,
    /// A polymorphed hero skips the swing that follows a hit with a two-handed weapon.
    FormsPauseAfterTwoHandedHit,
    /// A form's first claw holds the weapon, whichever of its attacks that is.
    AnyFirstClawHoldsWeapon,
    /// Blessed gloves and other armor count in all of a form's blows.
    FormsStrikeWithBlessedArmor,
    /// A form's weapon attack adds no dice of its own, even with no weapon in hand.
    FormsPunchWithoutOwnDice,
    /// A thick hide halves the damage of a form's claws, touches and hugs.
    ThickHideHalvesFormsClaws,
    /// A ring of increase damage counts in a form's claws, touches, hugs and kicks.
    FormsUseDamageRings,
    /// A form has the Strength of its race at most.
    FormsLimitStrength,
    /// A hero in a snake's form can never get its coils around a monster.
    FormsCannotWrap,
    /// A hero who takes too large a form gets out of an engulfer.
    LargeFormBreaksOut,
    /// A lycanthrope does not change with a monster at hand.
    LycanthropyWaitsForCalm,
    /// A monster's new shape scales its hit points by the change in level, where they are otherwise rolled
    /// anew.
    NewShapesScaleByLevel,
    /// Silver gear burns a new lycanthrope, who takes it off.
    LycanthropesShunSilver,
    /// They cannot be held, and a changed body touches its gear anew.
    BanesRepelTheirVictims,
    /// A hero in a vampire's form shifts to a bat, a wolf or a fog cloud, not always to a bat.
    HeroVampiresPickAShape,
    HeroBatsNeverBecomeVampires,
    /// A hero who polymorphs into a new self has the hit points and energy of each level rolled anew.
    NewSelfRollsEachLevel,
    NazgulAndErinyesResistPolymorph,
    /// A new shapeshifter picks its first shape as it does later ones, not from the monsters of the level.
    NewShiftersPickAShape,
    NewVampiresKeepTheirShape,
    DoppelgangersPreferHumanoids,
    /// What turns a were-creature human, such as cancellation, also locks a shapeshifter in its true form.
    ShiftersCanBeForcedBack,
    SandestinsShrugOffStoning,
    /// A shapeshifter hides when its shape is one that hides.
    ShiftersHide,
    ShiftersTakeOwnShape,
    ShiftersTakeHumanShapes,
    /// A shapeshifter waits 3 to 12 turns between shapes.
    ShiftersNeedRest,
    VampiresReturnToOwnShape,
    /// A monster that comes to fear the hero's square by changing shape flees at once.
    NewShapesTakeFright,
    /// A cloak falls from a hero whose form is too large for it, where it otherwise tears.
    CloaksComeUnclasped,
    /// Low hit points are no trouble in a form that can be left.
    GodsIgnoreHurtForms,
    FormsIgnoreSizeForHitPoints,
    /// A form holds back a touch that would kill it, but a vampire bat tastes what it bites.
    FormsMindWhatTheyTouch,

    // Missiles, rays and breath.
    /// Half physical damage halves acid venom.
    AcidVenomIsPhysical,
    /// A monster that can attack from afar keeps its distance.
    ShootersHangBack,
    ThrowingNeedsHands,
    /// Any stack of weapons can be thrown several at a time, not only daggers, darts and shuriken.
    AnyWeaponStackMakesVolleys,
    GnomesShootExtraBolt,
    /// Elven gear and an enchanted launcher add to a monster's volley, and its role and race add shots that
    /// are sure.
    MonstersVolleysCountGear,
    /// The size of a volley is rolled first, and then cut to the stack.
    VolleyIsRolledBeforeStackLimit,
    /// A bolt flies eight squares whatever the Strength of the hero.
    CrossbowsAlwaysReachFar,
    RangersThrowNoExtraDagger,
    /// A Caveman adds a shot with a sling or spear, and a Monk with shuriken.
    CavemenAndMonksShootExtra,
    /// An untrained role, fumbling or low Dexterity costs the shots that skill and race add.
    ClumsyHeroesShootLess,
    CrossbowVolleysNeedStrength,
    /// Each two points of Strength that a crossbow lacks cost a bolt.
    WeakCrossbowmenLoseBolts,
    /// A diagonal ray comes straight back from a wall one time in 75, and from bare rock one in 10, not 20.
    RaysRarelyBounceStraightBack,
    /// Half spell damage covers the hero's own rays too.
    OwnRaysAreHalved,
    AklysReturns,
    /// An applied polearm has no penalty for being thrown.
    ThrustsAreNotThrows,
    ThrownWeaponsCannotBackstab,
    PoisonBreathLingers,
    /// Its clouds spread over up to five squares each.
    PoisonBreathBillows,
    /// Its clouds last up to 24 turns.
    PoisonBreathLingersLong,
    /// A monster's poisoned missile is as bad as a poisoned blade.
    MissilePoisonIsStrong,
    /// A monster with nothing to swing shoots at a hero who is next to it.
    MonstersShootPointBlank,
    /// The hero's volley is rolled, and then rolled again from that.
    VolleysAreRolledTwice,
    /// What an unskilled hero throws or fires slips one time in five.
    UnskilledThrowsSlip,
    /// Half physical damage does nothing against a monster's missiles.
    MissilesAreNeverHalved,
    MonstersMissilesBreakAsHerosDo,
    ElvesShootBetter,
    QuestLauncherAddsAShot,
    /// A boomerang goes on after a hit.
    BoomerangsFlyOn,
    /// A flint stone that would break survives half the time.
    FlintLasts,
    StonesPassThroughRockWalkers,
    HeroCatchesMissiles,
    /// A ray wakes and angers a monster when it hits, not whenever it reaches it.
    RaysRouse,
    /// After a breath at the hero, the wait is 8 to 25 turns, not 10 to 29.
    BreathReturnsSooner,
    /// A breath that is held back does not count as a hit, and so does not wake the hero.
    WithheldBreathIsNoHit,
    /// After a breath at a monster, the wait is two turns longer.
    BreathAtMonstersReturnsLater,
    /// A monster zaps no ray that it knows may come back: from the next square, or after seeing reflection.
    MonstersZapRaysWithCare,
    /// A monster's first attack with a wand or a horn misses.
    FirstZapMisses,
    /// A death ray heals Death beyond his maximum.
    DeathRayOverhealsDeath,
    BarsStopForceBolts,

    // Spells and summoning.
    /// A demon calls for help one time in 10 in Gehennom and in 16 outside it, not always in 13.
    DemonsCallMoreInGehennom,
    BoneDevilsRaiseSkeletons,
    /// A draw from a class seldom gives a monster that does not belong in this part of the dungeon.
    ClassDrawsHeedGehennom,
    DemonbaneBarsSummoning,
    /// Werejackals also call coyotes and foxes, and werewolves wargs.
    WeresCallCousins,
    /// Low Intelligence leaves a spell a point of damage.
    DullCastersDealAtLeastOne,
    /// Intelligence 25 adds 3 to the damage of a spell, from level 14.
    BrightestCastersAddThree,
    ExtraHealingSpellCuresBlindness,
    /// A roll past the end of a monster's spell list is made again, not taken as the first spell.
    HighSpellRollsWrap,
    /// A monster seldom casts aggravation unless another is asleep or helpless.
    AggravationNeedsSleepers,
    HolyLightningBlinds,
    /// Nasties are summoned from a longer list.
    MoreKindsOfNasty,
    RockTrollsAndEvilEyesAreNasties,
    /// A spell that would fail at times costs that much more energy, and always works.
    HardSpellsCostMore,
    /// No spell is easier for one role.
    RolesHaveNoSpecialSpell,
    /// One summons brings ten nasties at most.
    AtMostTenNasties,
    NastiesWaitToCast,
    /// A quest's leader does not wait between spells.
    LeadersCastWithoutRest,
    DemonsAndAngelsNeverSummonEachOther,
    /// A monster whose spell would be useless takes the next one down.
    SpellChoiceFallsBack,
    /// A monster passes over even a directed spell while it is peaceful or out of sight.
    AllSpellsNeedSightOfHero,
    /// A monster sometimes passes over a geyser, or a touch of death that would fail.
    TopSpellsMayBePassedOver,
    /// A monster that casts a spell does not also walk.
    SpellsTakeTheMove,
    ParalysisSpellHurts,
    ArmorSpellErodes,
    /// Each point that Strength cannot lose costs 3 to 6 hit points, not 6.
    WeaknessIsRolled,
    /// A nasty that is too strong for its summoner, or belongs in Gehennom, comes as its lesser kind.
    NastiesSuitTheCaster,
    /// A shriek calls a baby purple worm where the adult would be too strong.
    ShrieksCallBabyWorms,
    KnightsCastClericalSpellsInMetal,
    QuarterstaffHelpsSpells,
    /// A class of monsters is drawn from in order of difficulty.
    ClassesAreSorted,
    ChokingSilencesSpells,
    /// The Amulet's drain is spent, with the move, even if too little energy is then left for the spell.
    AmuletDrainsFirst,
    GeysersRust,
    /// The chance to cast is a plain sum of role, Intelligence, level and armor, with a cap by skill.
    CastingGoesByIntelligenceAndLevel,
    /// A summons brings three bands of nasties or more, by the caster's level and not the hero's.
    NastiesGoByCastersLevel,
    ShockSpellsBlind,
    /// A prince or the Wizard calls 2 or 4 common demons at a time.
    GreatDemonsCallMore,
    /// One time in 23, a monster's wand of create monster makes 2 to 8.
    MonstersWandsMayMakeCrowds,

    // Pets and quarrels between monsters.
    /// The victim of a zombie or a lich rises as a zombie.
    VictimsRiseAsZombies,
    ZombiesAttackTheLiving,
    /// An Archon's gaze can stun a monster.
    RadianceDazzlesMonsters,
    /// Shades ignore other monsters' blows, unless they are silver.
    ShadesIgnoreMonsters,
    DiseaseAndRidersHurtMonsters,
    /// Between monsters, paralysis takes one time in three, as it does on the hero.
    ParalysisBetweenMonstersMayFail,
    /// Between monsters, poison never kills outright.
    PoisonBetweenMonstersNeverKills,
    ClawsSwingWeaponsAtMonsters,
    /// Between monsters, spit that is too close to use counts as a hit if the attack before it was one.
    IdleSpitRepeatsLastHit,
    /// A thrown banana tames an ape or a monkey.
    ApesTakeBananas,
    HorsesTakeOnlyPlants,
    /// A pet breathes, spits, gazes and shoots.
    PetsAttackAtRange,
    /// A pet near the hero does not avoid its own track.
    PetsRetraceNearHero,
    /// A pet reckons the damage of a passive attack once for each of its own blows.
    PetsFearPassivesPerBlow,
    /// A pet is as keen to fetch as the hero is charming.
    FetchingGoesByCharisma,
    /// A pet without hands takes one item of a stack.
    HandlessPetsFetchOne,
    PetsRangedHitTakesTheMove,
    /// A monster resists conflict by its level against the hero's Charisma, not by magic resistance.
    ConflictGoesByCharisma,
    /// Conflict needs the hero and the monster to see each other.
    ConflictNeedsMutualSight,
    /// A monster may hit back at another with only part of a move in hand.
    RetaliationNeedsNoFullMove,
    /// The level of monster that daunts a pet falls with the pet's hit points.
    HurtPetsAreWary,
    /// A baby purple worm goes for shriekers, as its parent does.
    BabyWormsEatShriekers,
    MonstersBearGrudges,
    /// The grudges are xNetHack's, and a pet follows one whatever its foe's level.
    BeastsHuntTheirPrey,
    /// A pet leaves alone what would blow up beside the hero.
    PetsSpareHeroTheBlast,

    // How monsters move and what they seek.
    /// The hero goes before monsters' spare moves only with more than one move's points in hand.
    MonstersSpendSpareMovesFirst,
    /// A slowed monster of normal speed or more keeps 4 and a third of its speed.
    SlowingIsGentlerOnTheFast,
    /// A fish out of water loses hit points more slowly as they run low.
    StrandedFishLinger,
    /// Of the squares around a point, the two northern corners are twice as likely to be picked.
    ArrivalsFavorNorthernCorners,
    /// A distant monster follows the hero's tracks even across a gap, and so haunts where a teleported hero
    /// was. They last for 100 turns, not 50.
    MonstersFollowOldTracks,
    /// A worn ring of stealth leaves no tracks.
    StealthLeavesNoTracks,
    /// A lock pick or a credit card serves a monster as a key.
    MonstersPickLocks,
    /// A large monster that is amorphous, whirling or serpentine fits between two solid corners.
    PliantGiantsSqueeze,
    /// Acid rays, and monsters that rust or corrode, go through iron bars and leave none.
    CorrosionEatsBars,
    MetallivoresEatBars,
    /// Riders, priests and shopkeepers break a boulder that is in their way.
    SomeMonstersBreakBoulders,
    /// A monster may aim at the hero past boulders.
    MonstersShootPastBoulders,
    /// A monster tries to disarm the hero one time in five, and diagonally too.
    WhipsAreUsedSparingly,
    /// A monster stops trying what it has seen the hero resist.
    MonstersRememberResistances,
    /// A monster with nowhere to go attacks even when it is scared.
    CorneredMonstersStrike,
    CorneredMonstersUseEscapeItems,
    /// A covetous monster guesses anew where the hero is after it teleports.
    CovetousMonstersLookAgain,
    CovetousEngulfersLetGoToHeal,
    /// A covetous monster walks as others do, besides teleporting.
    CovetousMonstersWalk,
    /// A covetous monster attacks the holder of its prize from a diagonal square too.
    CovetousMonstersReachDiagonally,
    PeacefulsSwapPlaces,
    /// A monster that is not a pet may go for a corpse.
    MonstersSeekCorpses,
    /// A monster ignores an item that it has no clear line to, or that lies on a trap that it knows.
    MonstersSeekOnlyLootInView,
    /// A monster picks up what it steps on even while it bears down on the hero.
    ChasingMonstersPickUpItems,
    /// Any monster that can use items looks for them, not only a collector.
    ItemUsersSeekLoot,
    /// Of two items as near, a monster goes for the one further right or down, not the older.
    LootTiesGoToLaterSquare,
    TeleportersEscapeDrowning,
    /// Peaceful onlookers turn on a hero who angers one of them, and the watch does.
    OnlookersTakeSides,
    /// A monster puts on what it finds in a later move, when the hero is not near.
    MonstersDressAtLeisure,
    /// A long worm adds a segment every 8 to 44 turns.
    WormsGrowSlowly,
    /// A long worm's level and length limit its hit points.
    WormHitPointsGoByLength,
    /// A long worm's segment is worth 2d2 hit points, not 3.
    WormSegmentsAreRolled,
    WormsHeadBringsNoExtraBite,
    /// A monster that the hero's blow kills outright is never angered, so nobody takes its side.
    OnlySurvivorsTakeOffense,
    /// What clings to the ceiling does not cross water by it.
    ClingersKeepToLand,
    /// Ghosts fade from view, stone giants rip up boulders, Nazgul shriek and hezrous nauseate.
    SomeMonstersHaveOwnWays,
    /// A new monster draws its weapon as it closes in, and not with its first attack.
    ArrivalsDrawWeapons,
    /// A zombie rises from its corpse one turn in 275.
    ZombiesRevive,
    /// A telepathic monster always knows where a telepathic hero is.
    TelepathsFindEachOther,
    /// A monster whose blows are heavy prefers them to any item but a wand of death or sleep.
    BruisersSpareTheirItems,
    MonstersPlayMagicFlutes,
    /// Monsters throw burning oil and potions of hallucination, and drink restore ability.
    MonstersUseMorePotions,
    QuasitsMayComeInvisible,
    WanderersQuickenWithTime,

    // Traps and clouds.
    SpidersSpinWebs,
    SteamVorticesDieInClouds,
    /// A hezrou or a steam vortex leaves a cloud where it has been.
    MonstersTrailClouds,
    FogCloudsGiveOffFog,
    FleeingVrocksGiveOffGas,
    BoiledWaterLeavesSteam,
    /// Half physical damage covers potions, falling stones and traps.
    MishapsAreHalved,
    BearTrapsBite,
    GasBlocksView,
    HugeMonstersStepOutOfPits,
    IronShoesFoilBearTraps,
    /// A monster learns of a trap by seeing it sprung.
    TrapsAreLearnedBySight,
    /// Falling through a hole deals 1d6.
    FallsHurt,

    // The hero's items, body and god.
    LevelMayGiveNoEnergy,
    /// Life saving restores 50 hit points and 5 for each point of Constitution, not all of them.
    LifeSavingHealsByConstitution,
    /// Dragon armor has a second power.
    DragonArmorHasSecondPower,
    /// Luck sways small rolls by a rounded third of itself, and more surely.
    LuckSwaysSmallRollsEvenly,
    /// A blessed scroll of fire bursts on a chosen square, five times as hard.
    BlessedFireIsAimed,
    DrumsDeafen,
    /// Zapping and applying need hands.
    ToolsNeedHands,
    /// A wand of speed monster makes the hero very fast for a while, not fast for good.
    SpeedWandWearsOff,
    /// Beside a hostile monster, the game refuses to wait or search unless `m` comes first.
    WaitingNeedsPrefix,
    /// A potion of speed leaves the hero fast for good.
    SpeedPotionLasts,
    HealingPotionsHaveFixedPart,
    /// A lizard corpse in the pack undoes what the new moon adds to a cockatrice's hiss.
    LizardsWardOffNewMoon,
    /// An Archeologist has a point of Luck from a worn fedora.
    FedorasAreLucky,
    /// The hit points that a god finds low go by the hero's level, and are not a seventh of the maximum.
    LowHealthGoesByLevel,
    /// A demon's form can pray to a neutral god alone, not to a chaotic one alone.
    DemonsPrayToNeutrals,
    /// An angry god takes an intrinsic as often as it curses items.
    WrathTakesIntrinsics,
    /// The last stages of stoning and of sliming each end the other.
    CountdownsCompete,
    /// A life saved from sliming goes on as a green slime.
    SavedSlimeStaysSlime,
    /// Food poisoning may pass, by Constitution.
    FoodPoisoningMayPass,
    /// Starvation comes at half the deficit.
    StarvationIsSwift,
    /// Fainting goes by the deficit rounded to the nearest ten, not down.
    FaintingRoundsHunger,
    /// A hero who faints lands on a wielded corpse.
    FaintingIsAFall,
    /// A unicorn horn gives back no attribute.
    HornsLeaveAttributes,
    /// A cursed unicorn horn brings nausea in place of taking an attribute.
    CursedHornsNauseate,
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
    /// A unique engulfer loses only half of its hit points to a wand of digging.
    UniquesWithstandDigging,
    /// Nobody but their peers can teleport in Gehennom while a demon lord or prince is on the level.
    DemonLordsBarTeleports,
    /// A wand of opening or a spell of knock, aimed at oneself, ends a hold.
    OpeningFreesHero,
    /// Confuse monster is good for more blows.
    ConfusingTouchLasts,
    /// A theft interrupts a hero who is putting on or taking off armor.
    TheftStopsDressing,
    /// An item may be of another material, and a suit may bear dragon scales. Iron and copper sear those who hate them,
    /// and blows crack glass.
    ItemsHaveMaterials,
    /// Armor weighs a quarter less while it is worn.
    WornArmorIsLighter,
    /// A hero with no suit or shield gains AC from Skilled bare hands upward.
    BareHandSkillImprovesArmor,
    /// Once the hero has touched the Amulet, each demon lord that lives imposes a penalty.
    DemonLordsHinderAmuletBearer,
    /// A skilled caster is asked whether to cast the advanced spell.
    StormsAreAskedFor,
    HungerHalvesMeals,
    WhipsGoBySkill,
    HelmetsBarelyStopBoulders,
    /// A branch of Gehennom deals 1d6 a turn to a hero without cold resistance.
    CocytusChills,
    /// Energy returns on any turn, by level and Wisdom.
    EnergyReturnsSteadily,
    /// Nobody can teleport in the quest while the nemesis lives.
    NemesisBarsTeleports,
    GehennomBarsLevelTeleports,
    /// The Amulet always stops a teleport, and not one time in three.
    AmuletBarsTeleports,
    AmuletFoilsTeleportControl,
    /// Vapors sleep, confuse, blind and delude for many turns, and acid's burn. Only a breather feels them.
    VaporsAreStrong,
    CarrotsCrunch,
    /// A cursed wand explodes one time in 30, not 100.
    CursedWandsExplodeOften,
    /// One time in 10, a cursed wand strikes the hero who aims it.
    CursedWandsBackfire,
    /// Any engulfer loses only half of its hit points to digging, or a quarter if it is amorphous.
    EngulfersWithstandDigging,
    /// Hunger is a major trouble only for a hero with little to eat, and weakness then ranks below low health.
    GodsFeedOnlyTheFoodless,
    /// The wait after a prayer is more often many times its usual length.
    LongWaitsAreLikelier,
    /// A cursed amulet of life saving fails one time in four.
    CursedLifeSavingMayFail,
    /// It fails one time in two, no amulet saves a form that is not alive, and a saved life costs 2 Constitution.
    LifeSavingIsChancy,
    /// An elf whose skin touches iron regains no hit points.
    IronStopsElvesHealing,
    /// A blessed scroll of genocide does no more than an uncursed one.
    GenocideTakesOneKind,
    /// Earth or stinking cloud, read in confusion, brings monsters.
    ConfusedScrollsMakeMonsters,
    /// The hero's armor falls apart when it erodes a fourth time.
    WornOutArmorIsDestroyed,

    // Engulfing and holding.
    /// A monster cannot grab again for a turn or two after it loses its hold.
    GrabbersNeedRest,
    /// A resting grabber whose attack has no dice only touches, where it otherwise claws for 1d6.
    RestingGrabWithoutDiceIsHarmless,
    /// An engulfer that has let go must make do with a plain blow for a turn or two.
    EngulfersNeedRest,
    /// Only digestion takes longer in good armor; other engulfers let go by their level.
    OnlyDigestionHeedsArmor,
    ConstitutionSlowsDigestion,
    /// An engulfer must be as large as its prey, unless it is a whirlwind.
    EngulfersMustBeLargeEnough,
    /// Negative AC takes from an engulfer's physical damage.
    ArmorSoftensEngulfers,
    /// The turns until digestion kills are divided by the engulfer's level.
    DigestionIsDividedByLevel,
    /// Half physical damage halves an engulfer's heat, cold, shock and acid.
    ElementalEngulfingIsPhysical,
    EngulfersDrainEnergy,
    /// That drain takes as many hit points too.
    EnergyEngulfersWound,
    /// The unsolid cannot be hugged, wrapped, stuck to or swallowed.
    UnsolidSlipFree,
    ShadesCannotBeEngulfed,
    EngulfersSlime,

    // Kinds of damage.
    /// The half of its cold damage that heals a mold or jelly is not always rounded down.
    HeatRoundsAtRandom,
    /// The worst poison deals heavy damage, where it otherwise kills outright.
    DeadlyPoisonOnlyWounds,
    /// That damage is its dice alone, and costs no attribute.
    GravePoisonIsLighter,
    /// The worst poison only costs an attribute, and none kills a monster outright.
    PoisonIsNeverGrave,
    ResistanceOnlyHalvesMagicMissiles,
    /// A ghost deals no damage. An invisible one freezes the hero by appearing out of nowhere.
    GhostsFrighten,
    /// A succubus or incubus bites for 2d6 and drains life, in place of seducing.
    SeductionDrainsLife,
    /// A passive attack can be plain damage, or a disease.
    SpikesAndSporesAnswerBlows,
    /// Wisdom may avert a floating eye's gaze, which never lasts longer than its dice.
    WisdomAvertsFloatingEyes,
    /// Half physical damage halves the damage of poison.
    PoisonIsPhysical,
    /// Poison takes 3 to 5 points of an attribute, not 2d2.
    PoisonTakesThreeToFive,
    BrainEatingHurtsTwice,
    /// A drained level costs a fresh roll of hit points, not what it once gave.
    DrainRollsHitPoints,
    /// Level drain leaves a maximum of 10 hit points, or of one for each level.
    DrainStopsAtTenHitPoints,
    /// A touch of death deals heavy damage, where it otherwise kills outright.
    DeathTouchOnlyWounds,
    /// A cold touch turns into a lighter physical one against a hero who resists cold.
    ColdTouchAdapts,
    /// A sphere's explosion is a real blast, which cannot be ducked.
    SpheresBlast,
    /// A poisoned weapon in a monster's hand poisons in melee.
    MonstersWeaponsPoisonInMelee,
    GrimtoothIsPoisoned,
    /// Its extra damage is for elves alone.
    GrimtoothHurtsOnlyElves,
    /// A drained monster loses what one level of its kind is worth, not 1d8.
    DrainFollowsHitDice,
    /// A drained monster keeps more maximum hit points than levels.
    DrainHasFloor,
    /// What an artifact drains from a monster heals its wielder. Otherwise it heals the hero, whoever wields
    /// it.
    DrainHealsTheWielder,
    DrainedHealingRoundsUp,
    /// A potion of sickness halves a monster's hit points with no saving throw, and leaves its maximum.
    SicknessPotionOnlyHalvesHitPoints,
    /// A fiery monster burns the weapon that hits it.
    HeatBurnsWeapons,
    /// Corrosion picks a piece of armor in the way that rust does.
    AcidFindsArmorAsRustDoes,
    /// A blessing guards a weapon from erosion, as it does armor.
    BlessingGuardsWeapons,
    /// Passive acid threatens a monster's gear as it does the hero's.
    AcidSplashesMonstersGear,
    /// The damage dealt limits how many items an element can destroy.
    ItemLossFollowsDamage,
    /// A monster's items hurt it as they burst, as the hero's do.
    BurstingItemsHurtMonsters,
    WornResistanceGuardsItems,
    BlastsBurnMonstersArmor,
    /// Half physical damage halves a sphere's explosion.
    ExplodingSpheresArePhysical,
    /// The dice of an energy drain go by the hero's energy.
    EnergyDrainDiceFollowStore,
    /// A large energy drain takes a random part of its amount.
    LargeEnergyDrainIsRolled,
    /// An energy drain is softened only when it is more than a third of current and maximum together.
    EnergyDrainHeedsStore,
    /// A mind flayer may stop after a bite.
    BrainEatingSates,
    /// A mind flayer gives up its tentacles once it finds no head.
    HeadlessTargetEndsBrainEating,
    TeleportingBlowsNeverKill,
    HallucinationFoilsGazes,
    SleepersMeetNoGaze,
    FieryGazeBurnsArmor,
    GhostsHaveNoBrainToEat,
    ResistedBlastsRoundUp,
    /// An encounter goes worse with a stronger demon and in Gehennom, and the level that it drains goes to the demon.
    SeducersGoByLevel,
    AngelsAreDeathless,
    LightsFlashAllAround,

    // Melee.
    /// Luck adds about a third of itself to hit.
    LuckIsScaled,
    /// The second point to hit starts at Strength 18/50, not just above it.
    StrengthToHitStepsEarly,
    BareHandSkillHelpsToHit,
    /// Skill adds damage even to a roll of 1.
    SkillAlwaysAddsDamage,
    /// Bare-handed skill adds even to a punch that rolls 1.
    SkillAddsToEveryPunch,
    /// Poor skill cannot bring a blow below a point of damage.
    SkillLeavesAtLeastOneDamage,
    /// Strength counts one and a half times with two hands, and three quarters on each of two blows.
    StrengthFollowsGrip,
    /// Strength's damage doubles while a two-handed weapon is wielded.
    TwoHandsDoubleStrength,
    /// Strength above 18/** adds a seventh point of damage.
    StrengthDamageReachesSeven,
    /// With a weapon that the hero has no skill in, the sum to hit is 15 at most.
    UnskilledAimIsCapped,
    /// A bare-handed hero above Basic skill may strike twice.
    DoublePunches,
    /// A hero whom the first blow leaves helpless does not strike the second.
    HelplessnessStopsSecondBlow,
    /// A blow that misses does not wake its target.
    MissesLetSleepersLie,
    /// A Rogue can backstab the helpless too, but nothing that has no back.
    BackstabNeedsABack,
    /// Skill with the weapon caps a backstab, and adds to it.
    BackstabFollowsSkill,
    /// Blows wake the monsters near them.
    BlowsMakeNoise,
    /// Only Dexterity avoids a falling piercer, and a hard helmet only halves its damage.
    PiercersSeldomMiss,
    /// A weapon of metal splits a pudding, as one of iron does.
    AnyMetalSplitsPuddings,
    MissilesSplitNoPuddings,
    /// A much larger attacker can send its target flying.
    Knockback,
    /// One that is sent flying bumps into whoever is in the way.
    FlungBodiesCollide,
    SecondWeaponSplitsNoPuddings,
    /// One roll to hit decides the blows of both weapons.
    TwoWeaponsShareOneRoll,
    /// Cleaver strikes three squares in an arc.
    CleaverSweeps,
    /// Cleaver neither stabs a back nor shatters a weapon.
    CleaverLacksFinesse,
    MonstersGainFromGauntlets,
    /// A cancelled monster, or one with a deadly weapon, swings it in place of a special touch.
    WeaponsOutrankTouches,
    /// A troll that Trollsbane kills stays dead.
    TrollsbaneIsFinal,
    SunswordSearsGremlins,
    /// Silver sears even where the thing is not swung as a weapon should be.
    SilverAlwaysSears,
    FoodAndPaperDealNoDamage,
    /// The die of an improvised weapon has a side for each 100 of its weight, rounded up.
    ImprovisedWeightRoundsUp,
    ImprovisedBlowsCountBlessing,
    /// A camera that breaks may let out an imp.
    CamerasHoldImps,
    /// Dexterity decides whether the hero escapes a broken potion's vapor.
    VaporCanBeDodged,
    /// A laden martial artist never kicks so clumsily as to do nothing.
    MartialKicksAlwaysLand,
    /// Each attack by a strained hero may cost a hit point.
    FightingTires,
    ErodedWeaponsShatterSooner,
    /// What a drain takes beyond the current energy costs a random part of itself from the maximum.
    MaximumEnergyLossIsRolled,
    HerosHitsAreHeard,

    // What the game shows, for reading a paste.
    /// The status line shows stoning and strangling.
    StatusShowsEveryCountdown,
    /// Enlightenment's word for protection gives the MC.
    EnlightenmentGivesMc,
}
