//! Advice, comparisons and measured dangers in words.

use farlook_engine::{Version, scenario::Item, tables::SpeciesId};
use farlook_sim::{
    advice::{Cure, Deed, Doubt, Landmark, Premise, Proviso, Suggestion, Timing, Until},
    compare::{Choice, Comparison},
    danger::Risk,
    report::FIGHTS,
    sample::{Metric, Sample},
};

use crate::{
    fight::chance_of_prayer,
    labels::Label,
    names::{capital, list},
    numbers::{count, percent, percents_beside},
};

/// A rarer ending is not named.
pub const NOTABLE: f64 = 0.05;

/// Who the typical heroes of a ranking are.
pub const PANEL: &str = "The panel is a human Valkyrie, Samurai, Priest and Rogue. They gain a level with each \
    depth down to 10, and then one in three. Their gear grows a piece at a time, from the starting kit to the arena's \
    mid-game kit at depth 14 and its endgame kit at 30. Open a fight to see it.";

/// "your +2 dagger"
pub fn your(item: &Item) -> String {
    format!("your {item}")
}

/// "If this is not the Castle, zap your wand of digging down"
pub fn label(suggestion: &Suggestion) -> String {
    let deed = deed(&suggestion.deed, suggestion.sample.draft().version);
    match suggestion.premise {
        None => capital(&deed),
        Some(Premise::PrayerIsSafe) => format!("If it is safe to pray, {deed}"),
        Some(Premise::CorridorIsNear) => "If you can reach a corridor, fight there".into(),
        Some(Premise::StairsAreNear) => "If stairs are four steps behind you, run for them".into(),
        Some(Premise::NotTheCastle) => format!("If this is not the Castle, {deed}"),
        Some(Premise::TeleportingWorks) => format!("If you can teleport on this level, {deed}"),
    }
}

/// What the suggestion costs or takes for granted, in whole sentences. It may be empty.
pub fn small_print(suggestion: &Suggestion) -> String {
    let doubt = suggestion.doubt.map(|doubt| {
        let state = match doubt {
            Doubt::Cursed => "cursed",
            Doubt::Empty => "empty",
        };
        format!("The figure includes the chance that it is {state}.")
    });
    suggestion.proviso.map(proviso).into_iter().chain(doubt).collect::<Vec<_>>().join(" ")
}

fn deed(deed: &Deed, version: Version) -> String {
    let name = |species: &SpeciesId| version.bestiary().get(*species).map_or("monster", |it| it.name);
    let then = |until: &Until| if *until == Until::Adjacent { ", and melee when it is close" } else { "" };
    let dig = |wand: &Option<Item>| wand.map_or("cast dig".into(), |wand| format!("zap {}", your(&wand)));
    match deed {
        Deed::Wield(item) => format!("wield {}", your(item)),
        Deed::WieldWithBothHands(item) => format!("take off your shield, and wield {}", your(item)),
        Deed::FightBareHanded => "fight bare-handed".into(),
        Deed::FightWithOneWeapon => "fight with one weapon".into(),
        Deed::FightWithTwoWeapons => "fight with two weapons".into(),
        Deed::Melee => "fight in melee".into(),
        Deed::Kick => "kick".into(),
        Deed::Fire(item) => format!("fire {}", your(item)),
        Deed::WieldAndFire { launcher, missile } => {
            format!("wield {}, and fire {}", your(launcher), your(missile))
        }
        Deed::Throw(item, until) => format!("throw {}{}", your(item), then(until)),
        Deed::Apply(item, until) => format!("apply {}{}", your(item), then(until)),
        Deed::Zap(wand) => format!("zap {}", your(wand)),
        Deed::ZapSelf(wand) => format!("zap {} at yourself", your(wand)),
        Deed::Read(scroll) => format!("read {}", your(scroll)),
        Deed::Genocide { scroll, victim } => format!("read {}, and name the {}", your(scroll), name(victim)),
        Deed::ReadAt { scroll, target } => {
            format!("read {}, and center it on the {}", your(scroll), name(target))
        }
        Deed::KeepCasting(book) => format!("keep casting {}", book.spell_name()),
        Deed::CastOnce(book) => format!("cast {} once", book.spell_name()),
        Deed::CastAtSelf(book) => format!("cast {} at yourself", book.spell_name()),
        Deed::Quaff(potion) => format!("quaff {} now", your(potion)),
        Deed::QuaffWhenHurt => "quaff healing, or else speed, at half HP".into(),
        Deed::Eat(food) => format!("eat {} now", your(food)),
        Deed::Engrave(None) => "engrave Elbereth in the dust, and stay on it".into(),
        Deed::Engrave(Some(item)) => format!("engrave Elbereth with {}, and stay on it", your(item)),
        Deed::RestOnElbereth => "engrave Elbereth now, and rest on it until you are above half HP".into(),
        Deed::EngraveWhenHurt => "fight, and engrave Elbereth at half HP".into(),
        Deed::StandOn(scroll) => format!("drop {}, and fight from it", your(scroll)),
        Deed::Stand => "let it come to you".into(),
        Deed::Chase => "close in on it".into(),
        Deed::HitAndRun => "hit and run".into(),
        Deed::LeaveToPet => "leave it to your pet".into(),
        Deed::KeepAway => "keep out of its reach".into(),
        Deed::FightInCorridor => "fight in a corridor".into(),
        Deed::HoldChokepoint => "back into a corridor or doorway, and fight there".into(),
        Deed::PutOn(item) => format!("put on {}", your(item)),
        Deed::TakeOff(item) => format!("take off {}", your(item)),
        Deed::Swap { off, on } => format!("take off {}, and put on {}", your(off), your(on)),
        Deed::Cure(means, timing) => timed(&cure(means), *timing),
        Deed::UncurseAmulet => "read your scroll of remove curse now, and take off your amulet".into(),
        Deed::PrayAt(hp) => format!("fight, and pray at {hp} HP or fewer"),
        Deed::RunForStairs => "run for the stairs".into(),
        Deed::WalkAway => "leave it alone, and walk away".into(),
        Deed::GetClear => "walk away, and close a door or take the stairs if you can".into(),
        Deed::DigDown(wand) => format!("{} down", dig(wand)),
        Deed::DigOut(wand) => format!("{} to break out", dig(wand)),
        Deed::DigWhenHurt => "fight, and dig down at half HP".into(),
        Deed::TeleportWhenHurt => "fight, and teleport at half HP".into(),
        Deed::Have(property) => property.label(),
        Deed::BetterAc(points) => format!("{points} points better AC"),
        Deed::FullHealth => "full hit points".into(),
        Deed::Wear(item) => format!("wear {}", your(item)),
        Deed::CloakOfProtection => "MC 3 (cloak of protection)".into(),
        Deed::SpeedBoots => "speed boots".into(),
    }
}

fn cure(cure: &Cure) -> String {
    let (verb, item, after) = match cure {
        Cure::Eat(item) => ("eat", item, ""),
        Cure::Quaff(item) => ("quaff", item, ""),
        Cure::Read(item) => ("read", item, ""),
        Cure::ZapSelf(item) => ("zap yourself with", item, ""),
        Cure::Apply(item) => ("apply", item, ""),
        Cure::ApplyToSelf(item) => ("apply", item, " to yourself"),
        Cure::PutOn(item) => ("put on", item, ""),
        Cure::TakeOff(item) => ("take off", item, ""),
        Cure::Cast(book) => return format!("cast {} on yourself", book.spell_name()),
        Cure::Pray => return "pray".into(),
    };
    format!("{verb} your {}{after}", item.wish_name())
}

fn timed(cure: &str, timing: Timing) -> String {
    let when = match timing {
        Timing::Now => "now",
        Timing::UntilItWorks => "now, until it works",
        Timing::AfterTheSlime => {
            return format!("fight on, and {cure} once the slime is dead or your skin peels");
        }
        Timing::IfStoning => "if you start turning to stone",
        Timing::IfSliming => "if you start turning to slime",
        Timing::IfSick => "if you fall ill",
        Timing::WheneverAiling => "whenever you are blind, stunned or confused",
    };
    format!("{cure} {when}")
}

fn proviso(proviso: Proviso) -> String {
    match proviso {
        Proviso::TakesAMove => "It takes a move.".into(),
        Proviso::TakesTwoMoves => "It takes two moves.".into(),
        Proviso::HelplessFor { turns } => format!("You are helpless for {}.", count(turns, "turn")),
        Proviso::CountdownHas { turns } => format!("This takes you to have {} left.", count(turns, "turn")),
        Proviso::PrayerChance { chance, luck } => chance_of_prayer(chance, luck),
        Proviso::LastPrayerUnknown => "Say when you last prayed, to have its real chance.".into(),
        Proviso::FailsAt(landmark) => fails_at(landmark).into(),
    }
}

pub(crate) fn fails_at(landmark: Landmark) -> &'static str {
    match landmark {
        Landmark::Sokoban => "It fails in Sokoban.",
        Landmark::MinesEnd => "It fails at the bottom of the Mines.",
        Landmark::TowersAndSanctum => "It fails in the towers, and at the bottom of Gehennom.",
    }
}

/// A sample's chance of death. Where it has none, and fewer fights than a verdict, it is the 95% bound.
pub fn death(sample: &Sample) -> String {
    match sample.mean(Metric::Deaths) {
        0.0 if sample.fights() < FIGHTS => unseen(sample.fights()),
        share => percent(share),
    }
}

/// With no death seen, the chance is under three in that many fights, with 95% confidence.
fn unseen(fights: u32) -> String {
    format!("<{}", percent(3.0 / f64::from(fights)))
}

/// "Win 60%. Stand-off 30%. ": how the fights end that do not kill, and how many harm.
pub fn endings(sample: &Sample) -> String {
    let foe_escapes = sample.mean(Metric::FoeEscapes);
    let ends = [
        ("Win", sample.mean(Metric::Wins)),
        ("Escape", sample.mean(Metric::Escapes) - foe_escapes - sample.mean(Metric::GotClear)),
        ("Clear", sample.mean(Metric::GotClear)),
        ("Foe gone", foe_escapes),
        ("Stand-off", sample.mean(Metric::Standoffs)),
    ];
    let figures = percents_beside(sample.mean(Metric::Deaths), &ends.map(|(_, share)| share));
    let harmed = sample.mean(Metric::Harms);
    let all = ends.into_iter().zip(figures).chain([(("Harmed", harmed), percent(harmed))]);
    let notable = all.filter(|((_, share), _)| *share >= NOTABLE);
    notable.map(|((name, _), figure)| format!("{name} {figure}. ")).collect()
}

/// The verdict on a comparison, once two entries have figures. `labels` has a name for each entry.
pub fn comparison(comparison: &Comparison, labels: &[String]) -> Option<String> {
    let quoted = |entry: usize| format!("“{}”", labels[entry]);
    let choice = comparison.choice().map(|choice| match choice {
        Choice::Safest(entry) => format!("{} is the safest, by more than the noise.", quoted(entry)),
        Choice::Tie { safest, is_among_all, cheapest } => {
            let tie = if is_among_all {
                "The differences in the chance of death are within the noise.".into()
            } else {
                let safest = list(safest.into_iter().map(quoted), "and");
                format!("{safest} are the safest, and their differences are within the noise.")
            };
            tie + &cheapest
                .map(|it| format!(" {} costs the fewest hit points.", quoted(it)))
                .unwrap_or_default()
        }
    });
    let stalls = comparison.played().filter(|entry| comparison.stalls(*entry)).map(|entry| {
        let share = percent(comparison.entries[entry].mean(Metric::Standoffs));
        format!("{} ends in a stand-off in {share}, with the danger still there.", quoted(entry))
    });
    let sentences: Vec<_> = choice.into_iter().chain(stalls).collect();
    (comparison.played().count() > 1).then(|| sentences.join(" "))
}

/// "12%", or "12%+" if it may be far more.
pub fn risk(risk: Risk) -> String {
    let seen = percent(f64::from(risk.millionths) / 1e6);
    match risk {
        Risk { is_understated: true, .. } => format!("{seen}+"),
        Risk { millionths: 0, fights, .. } => unseen(fights),
        _ => seen,
    }
}
