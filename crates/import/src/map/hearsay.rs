//! Which letters the messages are about.

use farlook_engine::{
    scenario::{Attitude, Condition},
    tables::Flag,
};

use super::{
    grid::moves,
    guess::{Chance, Suspect},
    news::{Help, Mention, News},
    pets,
    priors::{Scene, largest_group},
};

/// Summoned help appears around the hero.
const REACH_OF_HELP: i32 = 3;

pub fn weigh(scene: &Scene, suspects: &mut [Suspect], news: &News) {
    // A hallucinating hero is told wrong names.
    let mut mentions: Vec<_> =
        news.mentions.iter().rev().filter(|_| !scene.has(Condition::Hallucinating)).collect();
    mentions
        .sort_by_key(|it| (it.at.is_none(), !it.is_fresh, it.attitude == Some(Attitude::Tame), !it.is_near));
    for mention in mentions.iter().filter(|it| !it.is_dead) {
        claim(scene, suspects, mention);
    }
    // What is said of one is likely of those with it. The newest is heard last, and counts most.
    for mention in mentions.iter().rev().filter(|it| it.attitude != Some(Attitude::Tame) && !it.is_statue) {
        spread(scene, suspects, mention);
    }
    for suspect in suspects.iter_mut() {
        if let Some(help) = news.help.filter(|_| !mentions.is_empty()) {
            take_for_help(scene, suspect, help);
        }
        if news.is_watch_angry {
            let is_guard =
                |it: &Chance| it.attitude == Attitude::Peaceful && it.species.name.starts_with("watch");
            let angered: Vec<_> = suspect.chances.extract_if(.., |it| is_guard(it)).collect();
            angered.into_iter().for_each(|it| suspect.add(Chance { attitude: Attitude::Hostile, ..it }));
        }
    }
}

/// A warning of each foe that has just been at the hero, and that no letter stands for.
pub fn missing_foes(scene: &Scene, suspects: &[Suspect], news: &News) -> Vec<String> {
    let beside = || suspects.iter().filter(|it| moves(it.at, scene.hero) == 1);
    let is_shown = |foe: &Mention| {
        scene.has(Condition::Hallucinating) && beside().next().is_some()
            || foe.is_presumed && beside().next().is_some()
            || suspects.iter().any(|it| it.mention.as_ref().is_some_and(|it| it.name == foe.name))
    };
    let is_nameless = |foe: &Mention| foe.is_presumed || scene.has(Condition::Hallucinating);
    let missing: Vec<_> = news.foes_at_hand().filter(|it| !is_shown(it)).collect();
    let mut warnings: Vec<_> = missing
        .iter()
        .filter(|it| !is_nameless(it))
        .map(|it| format!("The {} in the messages is not on the map, so it is not in the fight. Add it if it is still there.", it.name))
        .collect();
    if missing.iter().any(|it| is_nameless(it))
        || (news.has_unseen_foe && !beside().any(|it| scene.is_veiled(it.at)))
    {
        warnings.push("Something has attacked you that is not on the map, so it is not in the fight. Add it if it is still there.".into());
    }
    warnings
}

fn take_for_help(scene: &Scene, suspect: &mut Suspect, help: Help) {
    if suspect.mention.is_some()
        || scene.is_veiled(suspect.at)
        || scene.screen.cells.get(suspect.at).paint.is_marked
    {
        return;
    }
    let summoned = |(name, share): (&str, f32)| {
        let known = suspect.chances.iter().find(|it| it.species.name == name)?;
        Some(Chance { attitude: Attitude::Hostile, share, ..*known })
    };
    let chances: Vec<_> = help.into_iter().filter_map(summoned).collect();
    suspect.lean(if moves(suspect.at, scene.hero) <= REACH_OF_HELP { 0.9 } else { 0.5 }, &chances);
}

/// Finds the one that a message is about.
fn claim(scene: &Scene, suspects: &mut [Suspect], mention: &Mention) {
    let fits = |it: &Suspect| {
        it.can_be(mention.name) && !scene.is_veiled(it.at) && mention.at.is_none_or(|at| at == it.at)
    };
    let is_tame = mention.attitude == Some(Attitude::Tame);
    let keeps_a_post =
        scene.draft.version.bestiary().named(mention.name).is_some_and(|it| it.has(Flag::AlwaysPeaceful));
    let rivals = suspects.iter().filter(|it| fits(it)).count();
    let rank = |it: &&Suspect| {
        let distance = moves(it.at, scene.hero);
        let is_marked = scene.screen.cells.get(it.at).paint.is_marked;
        let oddness = if is_tame { pets::oddness(suspects, it) } else { 0 };
        // A shopkeeper or a priest is known by the spot.
        let is_away = keeps_a_post && it.share(&|it| it.species.name == mention.name) < 0.5;
        (is_marked != is_tame, mention.is_near && distance > 1, is_away, -oddness, distance)
    };
    let free = suspects.iter().filter(|it| fits(it) && it.mention.is_none());
    let Some(at) = free.min_by_key(rank).map(|it| it.at) else { return };
    let has_company = suspects.iter().any(|it| it.at != at && fits(it) && it.mention.is_none());
    let Some(suspect) = suspects.iter_mut().find(|it| it.at == at) else { return };
    let is_marked = scene.screen.cells.get(at).paint.is_marked;
    // A statue leaves the fight, so it is never picked from among several.
    if (mention.is_statue && rivals > 1) || (is_marked && !is_tame && !mention.is_fresh) {
        return;
    }
    let is_plain = mention.health.is_none() && mention.conditions.is_empty();
    let is_harmless = mention.attitude.is_some_and(|it| it != Attitude::Hostile);
    if is_plain && has_company && !is_harmless && mention.is_fresh && mention.is_near {
        // It is one of a pack, for all that anyone can tell, and `spread` treats the pack alike.
        suspect.mention = Some(mention.clone());
        return;
    }
    let trust = match (mention.is_fresh, rivals) {
        _ if mention.is_presumed => 0.9,
        (true, 1) => 1.0,
        _ if is_marked && is_tame => 1.0,
        (false, _) if !is_harmless && is_plain => 0.75,
        _ if is_tame && mention.is_fresh => 0.98,
        _ => 0.92,
    };
    suspect.lean_to(trust, mention.name, mention.attitude);
    (suspect.mention, suspect.is_told) = (Some(mention.clone()), mention.is_fresh);
}

fn spread(scene: &Scene, suspects: &mut [Suspect], mention: &Mention) {
    let is_its =
        |it: &Suspect| it.mention.as_ref().is_some_and(|it| it.name == mention.name && !it.is_statue);
    let groups: Vec<_> = suspects.iter().filter(|it| is_its(it)).map(|it| it.group).collect();
    let is_sociable = scene
        .draft
        .version
        .bestiary()
        .named(mention.name)
        .is_some_and(|it| largest_group(scene.draft.version, it) > 1);
    let told: Vec<_> = suspects.iter().filter(|it| it.mention.is_some()).map(|it| it.group).collect();
    for suspect in suspects.iter_mut().filter(|it| !scene.is_veiled(it.at)) {
        let is_waiting = is_its(suspect) && !suspect.is_told && mention.is_fresh;
        if (suspect.mention.is_some() && !is_waiting) || scene.screen.cells.get(suspect.at).paint.is_marked {
            continue;
        }
        let is_with_it = groups.contains(&suspect.group);
        let is_mixed = told.iter().filter(|it| **it == suspect.group).count() > 1 && suspect.is_told;
        let trust = match () {
            _ if is_waiting && !is_sociable => 0.9,
            _ if is_mixed => 0.5,
            _ if is_with_it && is_sociable && mention.is_fresh => 0.95,
            _ if is_with_it && is_sociable => 0.75,
            _ if is_sociable => 0.5,
            _ => 0.2,
        };
        suspect.lean_to(
            trust,
            mention.name,
            mention.attitude.filter(|it| *it == Attitude::Hostile && is_with_it),
        );
        suspect.is_told |= is_waiting || (is_with_it && is_sociable && mention.is_fresh);
    }
}
