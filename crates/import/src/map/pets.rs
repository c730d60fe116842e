//! Which letter is the hero's pet. It is never more than a guess unless the screen says so.

use farlook_engine::{
    scenario::{Attitude, Condition},
    tables::{Class, Flag, Role},
};

use super::{
    grid::moves,
    guess::{Chance, Suspect},
    news::News,
    priors::{Scene, largest_group},
};

/// A pet keeps about this near.
const LEASH: i32 = 8;

/// The option `hilite_pet` reverses or underlines a pet. So is a monster that is detected from afar.
pub fn take_marked(scene: &Scene, suspects: &mut [Suspect]) {
    let is_marked = |it: &Suspect| scene.screen.cells.get(it.at).paint.is_marked;
    let marked = suspects.iter().filter(|it| is_marked(it)).count();
    for suspect in suspects.iter_mut().filter(|it| is_marked(it) && !scene.is_veiled(it.at)) {
        let mut tame = as_pets(scene, suspect);
        if tame.is_empty() && marked <= 3 {
            tame = suspect.chances.iter().map(|it| Chance { attitude: Attitude::Tame, ..*it }).collect();
            suspect.lean(0.8, &tame);
        } else {
            suspect.lean(if marked <= 3 { 0.99 } else { 0.5 }, &tame);
        }
    }
}

/// How far it stands from the others of its symbol, which a pet does more than one of a pack.
pub fn oddness(suspects: &[Suspect], one: &Suspect) -> i32 {
    let class = |it: &Suspect| it.chances[0].species.class;
    suspects.iter().filter(|it| class(it) == class(one)).map(|it| moves(it.at, one.at)).sum()
}

/// The dogs, cats or horses that it can be. A pet grows up as the hero does.
fn as_pets(scene: &Scene, suspect: &Suspect) -> Vec<Chance> {
    let domestic = suspect
        .chances
        .iter()
        .filter(|it| it.species.has(Flag::Domestic) && it.attitude == Attitude::Hostile);
    let pet = |it: &Chance| {
        let gap = (i32::from(it.species.base_level) - i32::from(scene.draft.hero.level).min(7)).abs();
        Chance { attitude: Attitude::Tame, share: 0.3f32.powi(gap), ..*it }
    };
    domestic.map(pet).collect()
}

/// With no pet known, the likeliest letter may be one.
pub fn guess(scene: &Scene, suspects: &mut [Suspect], news: &News) {
    let is_pet = |it: &Suspect| it.best().attitude == Attitude::Tame;
    if suspects.iter().any(is_pet) || scene.has(Condition::Hallucinating) {
        return;
    }
    let chances = suspects.iter().map(|it| (chance(scene, suspects, it, news), oddness(suspects, it)));
    let best = chances.enumerate().max_by_key(|(_, (chance, oddness))| (chance.to_bits(), *oddness));
    if let Some((index, (chance, _))) = best.filter(|it| it.1.0 > 0.2) {
        let mut tame = as_pets(scene, &suspects[index]);
        tame.retain(|it| {
            suspects[index].mention.as_ref().is_none_or(|mention| mention.name == it.species.name)
        });
        suspects[index].lean(chance, &tame);
        suspects[index].is_told = false;
    }
}

fn chance(scene: &Scene, suspects: &[Suspect], one: &Suspect, news: &News) -> f32 {
    let (hero, distance) = (&scene.draft.hero, moves(one.at, scene.hero));
    let is_spoken_for = one.mention.as_ref().is_some_and(|it| {
        it.attitude.is_some()
            || scene.draft.version.bestiary().named(it.name).is_some_and(|it| !it.has(Flag::Domestic))
    });
    let Some(pet) =
        as_pets(scene, one).pop().filter(|_| distance <= LEASH && !is_spoken_for && !scene.is_veiled(one.at))
    else {
        return 0.0;
    };
    let first_pet = match hero.role {
        _ if news.named_pet == Some(true) => Some(Class::Dog),
        Role::Knight => Some(Class::Unicorn),
        Role::Wizard => Some(Class::Feline),
        Role::Caveman | Role::Ranger | Role::Samurai => Some(Class::Dog),
        _ => None,
    };
    let class = pet.species.class;
    let is_usual = first_pet.map_or(class != Class::Unicorn, |it| it == class);
    let has_rival = one.mention.as_ref().is_some_and(|it| it.has_rival);
    let alone: f32 = match () {
        _ if !is_usual => 0.25,
        // Of two animals that fight, the weaker is the safer one to count on.
        _ if has_rival && news.named_pet.is_some() => 0.4,
        _ if has_rival => 0.62 - 0.01 * f32::from(one.best().species.difficulty),
        _ if news.named_pet.is_some() || one.mention.is_some() => 0.92,
        // Wild dogs are common near the surface, and wild cats are not.
        _ if class == Class::Dog && first_pet.is_none() => 0.6,
        _ => 0.85,
    };
    // By then many a pet is dead or left behind.
    let alone = if hero.level >= 10 && news.named_pet.is_none() && one.mention.is_none() {
        alone * 0.55
    } else {
        alone
    };
    let pack: Vec<_> = suspects.iter().filter(|it| it.group == one.group && it.at != one.at).collect();
    let is_apart = pack.iter().all(|it| moves(it.at, one.at) > 1);
    match pack.len() {
        // A screen is pasted to see a fight.
        0 if suspects.iter().all(|it| it.at == one.at || it.best().attitude != Attitude::Hostile) => {
            alone.min(0.45)
        }
        0 => alone,
        others if others == largest_group(scene.draft.version, one.best().species) && others > 1 => {
            alone.max(0.75)
        }
        _ if news.named_pet.is_some() => alone,
        _ if is_apart => alone.min(0.4),
        _ => 0.0,
    }
}
