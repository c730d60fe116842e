//! Whether a corpse is safe, and what it gives.

use farlook_engine::{
    Version,
    formula::{
        chances::{ACIDIC_MEAL_DAMAGE, ROTTEN_FOOD_ONE_IN, SLIMING_TURNS},
        corpse::{CANNIBALISM, Corpse, Effect, TAINT_FROM_AGE},
        taboo::Taboo,
    },
    game::{Quirk, Support},
    tables::{Class, Flag, Race, Role, Species, SpeciesId},
    words::Word,
};

use crate::{
    labels::Label,
    names::{list, with_article},
    numbers::percent,
};

/// The hero that the figures are for, and what they leave out.
pub fn assumed(version: Version) -> String {
    let hero = format!(
        "For a fresh, uncursed corpse and a human with no resistances. A corpse can also turn out \
    rotten (1 in {ROTTEN_FOOD_ONE_IN}), and a blessed, cursed or tinned one differs. Eating while satiated can choke you, and meat \
    costs a Monk alignment."
    );
    match version.variant() {
        _ if version.supports(Support::CheckedCorpses) => hero,
        None => format!("{hero} The figures for {version} are not checked against the real game."),
        Some(variant) => format!(
            "{hero} The effects are read from {}'s source, and are not measured. The cures are NetHack's, and are \
             not checked for this game.",
            variant.title
        ),
    }
}

/// How likely an effect is, or how much of a resistance a meal gives where that builds up.
pub fn share(corpse: &Corpse, effect: Effect, chance: f64) -> String {
    match corpse.part_given(effect) {
        Some(part) if chance < 1.0 => format!("{part}% of it, {} of the time", percent(chance)),
        Some(part) => format!("{part}% of it"),
        None => percent(chance),
    }
}

/// Whether a corpse can be eaten, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    Deadly,
    Harmful,
    Safe,
    NoCorpse,
}

pub fn safety(corpse: Option<&Corpse>) -> Safety {
    let Some(corpse) = corpse else { return Safety::NoCorpse };
    match corpse.effects.first() {
        Some((worst, _)) if worst.is_fatal() => Safety::Deadly,
        Some((worst, _)) if worst.is_harmful() => Safety::Harmful,
        _ if is_stale(corpse) || corpse.takes_intrinsic || corpse.can_cause(Effect::Cannibalism) => {
            Safety::Harmful
        }
        _ => Safety::Safe,
    }
}

fn is_stale(corpse: &Corpse) -> bool {
    corpse.age > 0
}

/// The answer to "can I eat it?", with the worst first.
pub fn verdict(corpse: Option<&Corpse>) -> String {
    let Some(corpse) = corpse else { return "It leaves no corpse.".into() };
    let has = |effect| corpse.can_cause(effect);
    let named = |is_wanted: fn(Effect) -> bool| {
        let effects =
            corpse.effects.iter().filter(|(effect, _)| is_wanted(*effect) && !CANNIBALISM.contains(effect));
        list(
            effects.map(|(effect, chance)| {
                format!(
                    "{} ({})",
                    effect.label(),
                    if *chance < 1.0 || corpse.part_given(*effect).is_some() {
                        share(corpse, *effect, *chance)
                    } else {
                        "always".into()
                    }
                )
            }),
            "and",
        )
    };
    let (harms, gifts) = (named(Effect::is_harmful), named(|effect| !effect.is_harmful()));
    let warning = if has(Effect::Stoning) {
        return "It petrifies you.".into();
    } else if has(Effect::Died) {
        return "It kills you at the first bite.".into();
    } else if has(Effect::Sliming) {
        return "It turns you into slime.".into();
    } else if corpse.is_diseased {
        return "Not safe: it makes you fatally ill, however fresh it is. It can also rise again.".into();
    } else if has(Effect::FoodPoisoning) && !is_stale(corpse) {
        return "It gives you fatal food poisoning, however fresh it is.".into();
    } else if has(Effect::FoodPoisoning) {
        format!(
            "Not safe: it is already {} turns old when it drops, and can kill by food poisoning.",
            corpse.age
        )
    } else if is_stale(corpse) {
        let grace = TAINT_FROM_AGE - corpse.age;
        format!(
            "Not safe: it is already {} turns old when it drops, and {grace} turns later it can kill by food poisoning.",
            corpse.age
        )
    } else if corpse.takes_intrinsic {
        let when =
            if corpse.version.has(Quirk::DisenchantersMayTakeIntrinsics) { "half the time, " } else { "" };
        format!("Not safe: {when}it takes away one of your intrinsics, such as a resistance.")
    } else if corpse.of.id == SpeciesId::Lizard {
        "Safe to eat at any age, and it cures stoning.".into()
    } else if !harms.is_empty() {
        format!("Risky: {harms}.")
    } else if has(Effect::AggravateMonster) {
        // The taboo says who is safe.
        String::new()
    } else {
        if corpse.can_taint { "Safe to eat while fresh." } else { "Safe to eat." }.into()
    };
    let is_harmless = warning.is_empty();
    let sentences = [
        (!is_harmless).then_some(warning),
        corpse.taboo.map(|it| taboo(corpse.version, it)),
        is_harmless.then(|| "It does no other harm while fresh.".into()),
        (corpse.of.class == Class::Troll).then(|| "It can revive, even while you eat it.".into()),
        (!gifts.is_empty()).then(|| format!("It gives {gifts}.")),
        has(Effect::Speed).then(|| note(corpse, Effect::Speed)),
    ];
    sentences.into_iter().flatten().collect::<Vec<String>>().join(" ")
}

const CANNIBALISM_COSTS: &str = "it costs 2 to 5 Luck, and aggravates monsters for good";

fn taboo(version: Version, taboo: Taboo) -> String {
    let has_drow = version.variant().is_some_and(|it| it.more_races.contains(&Flag::Drow));
    match taboo {
        Taboo::OwnRace(Race::Elf) | Taboo::VariantRace(Flag::Drow) if has_drow => {
            format!("Eating it is cannibalism for an elf or a drow: {CANNIBALISM_COSTS}.")
        }
        Taboo::VariantRace(race) => {
            format!(
                "Eating it is cannibalism for {} who is no cave dweller: {CANNIBALISM_COSTS}.",
                with_article(race.word())
            )
        }
        Taboo::OwnRace(race) => {
            let unless = if race == Race::Elf { "" } else { " who is no cave dweller" };
            format!(
                "Eating it is cannibalism for {}{unless}: {CANNIBALISM_COSTS}.",
                with_article(&race.label())
            )
        }
        Taboo::WereKin(were) => {
            format!("It is cannibalism if you are a {}.", were.as_str().trim_end_matches("-animal"))
        }
        Taboo::Domestic => {
            "Eating it aggravates monsters for good, unless you are an orc or a cave dweller.".into()
        }
    }
}

/// What the corpse's taboo means for one hero, if race and role settle it.
pub fn taboo_for(corpse: &Corpse, name: &str, role: Role, race: Race) -> Option<String> {
    let taboo = corpse.taboo.filter(|_| !corpse.can_cause(Effect::Died))?;
    let meaning = match (taboo, taboo.binds(role, race)) {
        (Taboo::WereKin(_) | Taboo::VariantRace(_), _) => return None,
        (Taboo::OwnRace(_), true) => format!("is cannibalism: {CANNIBALISM_COSTS}"),
        (Taboo::OwnRace(_), false) => "does not count as cannibalism".into(),
        (Taboo::Domestic, true) => "aggravates monsters for good".into(),
        (Taboo::Domestic, false) => "does not aggravate monsters".into(),
    };
    let hero = if role == Role::Caveman { "cave dweller".into() } else { race.label() };
    Some(format!("For {name}, {}, eating its corpse {meaning}.", with_article(&hero)))
}

/// The outcomes to list. Turning to stone is counted as a death too, and is listed once.
pub fn outcomes(corpse: &Corpse) -> impl Iterator<Item = &(Effect, f64)> {
    let petrifies = corpse.can_cause(Effect::Stoning);
    corpse.effects.iter().filter(move |(effect, _)| !(petrifies && *effect == Effect::Died))
}

/// What drops, how often, and how long it keeps.
pub fn drop(species: &Species, corpse: &Corpse) -> String {
    let thing =
        with_article(&format!("{} {}", corpse.of.name, if corpse.is_glob { "glob" } else { "corpse" }));
    let keeps = if corpse.can_taint && !is_stale(corpse) {
        format!(" From {TAINT_FROM_AGE} turns old (40 if cursed) it can kill by food poisoning.")
    } else if matches!(species.id, SpeciesId::Lichen | SpeciesId::Lizard) {
        " It never goes bad.".into()
    } else {
        String::new()
    };
    if corpse.drop_chance < 1.0 {
        format!("Leaves {thing} {} of the time.{keeps}", percent(corpse.drop_chance))
    } else if corpse.clone_drop_chance < 1.0 && species.splits_when_cut() {
        format!(
            "Always leaves {thing}; once split, {} of the time.{keeps}",
            percent(corpse.clone_drop_chance)
        )
    } else {
        format!("Always leaves {thing}.{keeps}")
    }
}

/// What an effect means, or what prevents it.
pub fn note(corpse: &Corpse, effect: Effect) -> String {
    if let Some(part) = corpse.part_given(effect) {
        return format!("Only {part}% of it. It protects in full at 100%.");
    }
    let has = |quirk| corpse.version.has(quirk);
    match effect {
        Effect::FoodPoisoning if corpse.is_diseased => "A zombie's sickness, which is fatal in 10 to 19 turns.",
        Effect::FoodPoisoning if !is_stale(corpse) => "Fatal in 20 turns or a little more, unless it is cured.",
        Effect::Poisoned if has(Quirk::ResistancesBuildUp) => "Up to 15 damage and 4 Strength. Only full poison resistance prevents it.",
        Effect::TemporaryInvisibility if has(Quirk::StalkersGiveNothingForGood) => "With see invisible for a while, if you are already invisible.",
        Effect::LevelLost => "Fatal at level 1.",
        Effect::HitPointsLost => "4 maximum hit points and 8 maximum energy.",
        Effect::HitPointsGained => "4 maximum hit points and 8 maximum energy, and it heals you.",
        Effect::LuckLost => "1 point.",
        Effect::LuckGained => "1 or 2 points.",
        Effect::SlipperyFingers => "For up to 15 turns, in which you drop your weapon.",
        Effect::TemporaryRegeneration => "For 2 to 12 turns.",
        Effect::Stoning => "Instant, unless your form resists stoning.",
        Effect::Died => "Only life saving helps.",
        Effect::Sliming => {
            return format!("Fatal in {SLIMING_TURNS} turns, unless fire, the cure sickness spell or prayer (not in Gehennom) ends it.");
        }
        Effect::FoodPoisoning => {
            "Fatal in 10 to 19 turns, unless an uncursed unicorn horn, vomiting or prayer (not in Gehennom) ends it."
        }
        Effect::Lycanthropy => "Holy water, wolfsbane or prayer (not in Gehennom) cures it.",
        Effect::Polymorphed => "Unchanging prevents it.",
        Effect::SystemShock => "Up to 30 damage; rarer with high Constitution.",
        Effect::Poisoned => "Up to 15 damage and 4 Strength. Poison resistance prevents it.",
        Effect::AcidDamage => return format!("Up to {} damage. It also cures stoning.", ACIDIC_MEAL_DAMAGE.max()),
        Effect::Cannibalism => "Costs a human 2 to 5 Luck; cave dwellers are exempt.",
        Effect::AggravateMonster => "Permanent. Cave dwellers and orcs are exempt.",
        Effect::Mimicking => "For 20 to 50 turns.",
        Effect::Hallucinating => "For 200 turns.",
        Effect::Stunned => "For 30 or 60 turns.",
        Effect::Teleportitis => "Permanent, and unwelcome without teleport control.",
        Effect::Speed => "If you are already fast, it takes that away.",
        Effect::TemporaryInvisibility => "Permanent, with see invisible, if you are already invisible.",
        _ => "",
    }.into()
}
