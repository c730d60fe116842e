//! The candidates for each monster on a map.

use farlook_engine::{
    scenario::{Attitude, Candidate, Condition, MOST_CANDIDATES, MonsterDraft},
    tables::{Flag, Race, Species},
};

use super::{
    grid::{Point, moves},
    hearsay,
    news::{Mention, News},
    pets,
    priors::Scene,
    shown::seen_from,
};

/// Monsters of one group start no farther than this from the next.
const GROUP_GAP: i32 = 2;
/// A pet or a peaceful monster makes a fight safer, so it must be clearly likelier than not.
const FRIENDLY_ENOUGH: f32 = 0.52;
const FEWEST_OFFERED: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Chance {
    pub species: &'static Species,
    pub attitude: Attitude,
    pub share: f32,
}

/// One symbol on the map.
#[derive(Clone, Debug)]
pub struct Suspect {
    pub at: Point,
    /// Those of one symbol and color that stand together share a number.
    pub group: usize,
    /// Their shares add up to 1.
    pub chances: Vec<Chance>,
    /// The message that is taken to be about this very one.
    pub mention: Option<Mention>,
    /// A message of the last turn speaks of it or of its group.
    pub is_told: bool,
}

impl Suspect {
    pub fn can_be(&self, name: &str) -> bool {
        self.chances.iter().any(|it| it.species.name == name)
    }

    pub fn share(&self, test: &dyn Fn(&Chance) -> bool) -> f32 {
        self.chances.iter().filter(|it| test(it)).map(|it| it.share).sum()
    }

    /// Gives that much of the belief to the others, which may be of any size.
    pub fn lean(&mut self, trust: f32, others: &[Chance]) {
        let total: f32 = others.iter().map(|it| it.share).sum();
        if total <= 0.0 {
            return;
        }
        self.chances.iter_mut().for_each(|it| it.share *= 1.0 - trust);
        others.iter().for_each(|it| self.add(Chance { share: trust * it.share / total, ..*it }));
    }

    pub fn add(&mut self, chance: Chance) {
        let is_same = |it: &&mut Chance| (it.species.id, it.attitude) == (chance.species.id, chance.attitude);
        match self.chances.iter_mut().find(is_same) {
            Some(known) => known.share += chance.share,
            None => self.chances.push(chance),
        }
    }

    pub fn lean_to(&mut self, trust: f32, name: &str, attitude: Option<Attitude>) {
        let named = self.chances.iter().filter(|it| it.species.name == name);
        let named: Vec<_> =
            named.map(|it| Chance { attitude: attitude.unwrap_or(it.attitude), ..*it }).collect();
        self.lean(trust, &named);
    }

    pub fn best(&self) -> Chance {
        let is_friendly = self.share(&|it| it.attitude != Attitude::Hostile) > FRIENDLY_ENOUGH;
        // Of two that are as likely, the harder is the foe.
        let odds = |it: &Chance| {
            it.share * (1.0 + if is_friendly { -0.001 } else { 0.001 } * f32::from(it.species.difficulty))
        };
        let rank = |it: &&Chance| ((it.attitude != Attitude::Hostile) == is_friendly, odds(it).to_bits());
        *self.chances.iter().rev().max_by_key(rank).expect("a suspect has a chance")
    }

    fn candidates(&self) -> Vec<Candidate> {
        let best = self.best();
        let is_best = |it: &Chance| (it.species.id, it.attitude) == (best.species.id, best.attitude);
        let mut kept: Vec<_> = self.chances.iter().copied().filter(|it| it.share > 0.0).collect();
        // Where there is no room for all, the deadly stay before the harmless.
        let weight = |it: &Chance| it.share * f32::from(it.species.difficulty).powi(2).max(1.0);
        kept.sort_by_key(|it| std::cmp::Reverse((is_best(it), it.share >= 0.005, weight(it).to_bits())));
        let likely = kept.iter().filter(|it| it.share >= 0.005).count();
        if likely < FEWEST_OFFERED {
            kept.sort_by_key(|it| std::cmp::Reverse((is_best(it), it.share.to_bits())));
        }
        kept.truncate(likely.clamp(FEWEST_OFFERED, MOST_CANDIDATES));
        kept.sort_by_key(|it| std::cmp::Reverse((is_best(it), it.share.to_bits())));
        let total: f32 = kept.iter().map(|it| it.share).sum();
        let percent = |it: &Chance| (100.0 * it.share / total).round() as u8;
        kept.iter()
            .map(|it| Candidate { species: it.species, attitude: it.attitude, percent: percent(it) })
            .collect()
    }

    pub fn draft(&self, scene: &Scene) -> MonsterDraft {
        let (Chance { species, attitude, .. }, letter) = (self.best(), scene.screen.letter(self.at));
        let mut draft = MonsterDraft {
            at: vec![seen_from(scene.hero, self.at)],
            attitude,
            candidates: Some(self.candidates()).filter(|it| it.len() > 1).unwrap_or_default(),
            symbol: (letter != species.class.symbol()).then_some(letter),
            is_corrected: self.is_told,
            ..MonsterDraft::usual(species)
        };
        if let Some(mention) = self.mention.as_ref().filter(|it| it.name == species.name) {
            let health = mention.health;
            (draft.level, draft.hp, draft.max_hp) =
                (health.map(|it| it.level), health.map(|it| it.hp), health.map(|it| it.max_hp));
            draft.conditions.clone_from(&mention.conditions);
        }
        draft
            .conditions
            .extend((letter == 'I' && !scene.has(Condition::Blind)).then_some(Condition::Invisible));
        draft.conditions.sort();
        draft.conditions.dedup();
        draft
    }
}

/// `squares` are those of the monsters, nearest first.
pub fn suspects(scene: &Scene, squares: &[Point], news: &News) -> Vec<Suspect> {
    let look = |at| (scene.screen.letter(at), scene.screen.cells.get(at).paint);
    let mut groups: Vec<_> = (0..squares.len()).collect();
    for (one, at) in squares.iter().enumerate() {
        for (other, there) in squares[..one].iter().enumerate() {
            if look(*at) == look(*there) && moves(*at, *there) <= GROUP_GAP && groups[one] != groups[other] {
                let (old, new) = (groups[one], groups[other]);
                groups.iter_mut().filter(|it| **it == old).for_each(|it| *it = new);
            }
        }
    }
    let suspect = |(at, group): (&Point, &usize)| {
        let weighed = scene.suspects(*at, groups.iter().filter(|it| *it == group).count());
        let mut chances: Vec<_> = weighed.into_iter().flat_map(|it| with_attitudes(scene, *at, it)).collect();
        let total: f32 = chances.iter().map(|it| it.share).sum();
        chances.iter_mut().for_each(|it| it.share /= total);
        (total > 0.0).then_some(Suspect { at: *at, group: *group, chances, mention: None, is_told: false })
    };
    let mut suspects: Vec<_> = squares.iter().zip(&groups).filter_map(suspect).collect();

    pets::take_marked(scene, &mut suspects);
    hearsay::weigh(scene, &mut suspects, news);
    pets::guess(scene, &mut suspects, news);
    suspects
}

/// Those that the game makes peaceful may have been angered, and no others are counted on to be peaceful.
fn with_attitudes(scene: &Scene, at: Point, (species, weight): (&'static Species, f32)) -> Vec<Chance> {
    let is_kin = match scene.draft.hero.race {
        Race::Elf => species.has(Flag::Elf),
        Race::Dwarf | Race::Gnome => species.has(Flag::Dwarf) || species.has(Flag::Gnome),
        Race::Human | Race::Orc => false,
    };
    let is_peaceful = !species.has(Flag::AlwaysHostile) && (is_kin || species.has(Flag::AlwaysPeaceful));
    let is_friendly = is_peaceful && !scene.draft.surroundings.planes && !scene.is_veiled(at);
    let peace = if is_friendly { 0.95 } else { 0.0 };
    let chances =
        [(Attitude::Hostile, 1.0 - peace), (Attitude::Peaceful, peace)].into_iter().filter(|it| it.1 > 0.0);
    chances.map(|(attitude, share)| Chance { species, attitude, share: weight * share }).collect()
}
