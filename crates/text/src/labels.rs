//! What the engine's vocabularies are called on a page.

use farlook_engine::{
    fault::{Field, HeroField, MonsterField, ScenarioField},
    formula::{corpse::Effect, monster_items::AttackWand, speed::Pace},
    scenario::Countdown,
    tables::*,
    words::Word,
};

/// A vocabulary whose members can be shown to a player.
pub trait Label: Word {
    /// The label, where it is more than the word with spaces.
    fn special_label(self) -> Option<&'static str> {
        None
    }

    fn label(self) -> String {
        self.special_label().map_or_else(|| self.word().replace('_', " "), str::to_owned)
    }
}

/// Labels joined by commas, or "none".
pub fn all<T: Label>(members: impl IntoIterator<Item = T>) -> String {
    let labels: Vec<_> = members.into_iter().map(Label::label).collect();
    if labels.is_empty() { "none".into() } else { labels.join(", ") }
}

/// Follows "You are".
pub const fn dying_of(countdown: Countdown) -> &'static str {
    match countdown {
        Countdown::Stoning => "turning to stone",
        Countdown::Sliming => "turning into slime",
        Countdown::Illness => "terminally ill",
        Countdown::FoodPoisoning => "dying of food poisoning",
        Countdown::Lava => "sinking in lava",
        Countdown::Strangling => "being strangled",
    }
}

/// What getting clear is, without the last full stop.
pub fn clear_means() -> String {
    format!(
        "Clear means that every foe is shut out, or has stayed out of sight and come no nearer for {} turns",
        farlook_engine::fight::TURNS_TO_GET_CLEAR
    )
}

/// What the box for a number of a scenario is called, and so what a message calls the number.
pub fn of_number(field: Field) -> &'static str {
    use HeroField::*;
    match field {
        Field::Scenario(ScenarioField::Depth) => "Depth",
        Field::Scenario(ScenarioField::Turn) => "Turn now",
        Field::Hero(Level) => "Level (XL)",
        Field::Hero(Xp) => "Experience points",
        Field::Hero(Hp) => "Your hit points",
        Field::Hero(MaxHp) => "Maximum HP",
        Field::Hero(Pw) => "Energy (Pw)",
        Field::Hero(Str) => "Strength",
        Field::Hero(Dex) => "Dexterity",
        Field::Hero(Con) => "Constitution",
        Field::Hero(Int) => "Intelligence",
        Field::Hero(Wis) => "Wisdom",
        Field::Hero(Cha) => "Charisma",
        Field::Hero(Luck) => "Luck",
        Field::Hero(Protection) => "Unexplained AC",
        Field::Hero(AccuracyBonus) => "Eaten rings: to hit",
        Field::Hero(DamageBonus) => "Eaten rings: damage",
        Field::Hero(Nutrition) => "Nutrition",
        Field::Hero(PrayerTimeout) => "Prayer timeout",
        Field::Hero(LastPrayed) => "Turns since you prayed",
        Field::Hero(AlignmentRecord) => "Alignment record",
        Field::Hero(Anger) => "Your god's anger",
        Field::Hero(Debt) => "Gold owed for theft",
        Field::Monster(0, MonsterField::Count) => "Number of monsters",
        Field::Monster(_, MonsterField::Count) => "How many",
        Field::Monster(_, MonsterField::Level) => "Monster level",
        Field::Monster(_, MonsterField::Hp) => "Its hit points",
        Field::Monster(_, MonsterField::MaxHp) => "Its maximum",
        other => other.word(),
    }
}

/// Why a shield that is listed as worn does not count.
pub fn stowed(shield: &str) -> String {
    format!("Your weapon needs both hands, so your {shield} is in your pack and does not protect you.")
}

macro_rules! labels {
    ($($vocabulary:ident { $($member:ident => $label:literal),* $(,)? })*) => {$(
        impl Label for $vocabulary {
            fn special_label(self) -> Option<&'static str> {
                $(if self == Self::$member { return Some($label); })*
                None
            }
        }
    )*};
}

labels! {
    Alignment {} AttackWand {} Attribute {} Color {} Gender {} Pace {} Property {} Race {} Rank {} Role {} Size {}
    Skill {}
    AttackKind { Explode => "explosion", ExplodeOnDeath => "explosion on death" }
    Resistance { Petrification => "stoning", DrainLife => "level drain", MagicMissile => "magic" }
    Generation {
        NotRandom => "never random", OnlyInGehennom => "only in Gehennom", NotInGehennom => "not in Gehennom",
        GenocidableAfterVecna => "genocidable after Vecna", GenocidableAfterVlad => "genocidable after Vlad",
        GenocidableAfterTalgath => "genocidable after Tal'Gath", OnlyInIceQueensRealm => "only in the Ice Queen's realm",
        InSheol => "in Sheol", NotInSheol => "not in Sheol",
    }
    Damage {
        PoisonStrength => "poison (Strength)", PoisonDexterity => "poison (Dexterity)",
        PoisonConstitution => "poison (Constitution)", DrainLife => "level drain", DrainEnergy => "energy drain",
        DrainIntelligence => "brain eating", Blind => "blinding", Stun => "stunning", Slow => "slowing",
        Paralyze => "paralysis", Confuse => "confusion", Hallucinate => "hallucination", WoundLegs => "leg wound",
        Petrify => "stoning", Slime => "sliming", Teleport => "teleportation", Heal => "healing",
        Stick => "sticking", Wrap => "wrapping", Digest => "digestion", StealGold => "gold theft",
        StealItem => "item theft", CharmAndSteal => "charm and theft", Seduce => "seduction",
        StealAmulet => "Amulet theft", StealIntrinsic => "intrinsic theft", Corrode => "corrosion",
        Decay => "rot", Disenchant => "disenchantment", DeathTouch => "Death's touch",
        Cancel => "cancellation", Behead => "beheading", DrainLuck => "Luck drain", Wither => "withering",
        TurnToGold => "golden", Calm => "calming", Tickle => "tickling", Freeze => "freezing",
        PunisherSpell => "Punisher's spell",
    }
    Flag {
        PassesWalls => "passes through walls", Clings => "clings to ceilings", NeedsPick => "digs with a pick",
        Strong => "strong", Infravisible => "seen by infravision", Metallivore => "eats metal",
        NoPolymorphInto => "no polymorph form", Lord => "lord of its kind", Prince => "prince of its kind",
        WaitsForHero => "waits until it sees you", WaitsUntilClose => "waits until you are close",
        WantsAmulet => "covets the Amulet", WantsBell => "covets the Bell", WantsBook => "covets the Book",
        WantsCandelabrum => "covets the Candelabrum", WantsQuestArtifact => "covets the quest artifact",
        Berserk => "goes berserk", Noncorporeal => "bodiless", Traitor => "treacherous pet",
        NeedsPlusOne => "needs a +1 weapon", NeedsPlusTwo => "needs a +2 weapon",
        NeedsPlusThree => "needs a +3 weapon", NeedsPlusFour => "needs a +4 weapon",
        HitsAsPlusOne => "hits as +1", HitsAsPlusTwo => "hits as +2", HitsAsPlusThree => "hits as +3",
        HitsAsPlusFour => "hits as +4",
    }
    Effect {
        Died => "instant death", FoodPoisoning => "fatal food poisoning", Polymorphed => "polymorph",
        Poisoned => "poisoning", Mimicking => "helpless as a pile of gold", Hallucinating => "hallucination",
        Stunned => "stunning", LevelGained => "an experience level", StrengthGained => "Strength",
        IntelligenceGained => "Intelligence", EnergyGained => "maximum energy",
        LevelLost => "the loss of a level", HitPointsLost => "fewer hit points", HitPointsGained => "more hit points",
        LuckLost => "less Luck", LuckGained => "Luck",
    }
}

impl Label for Class {
    fn special_label(self) -> Option<&'static str> {
        Some(self.name())
    }
}
