//! The hero after a rest, and the monsters that this depth and the next few can bring.

use farlook_engine::{
    formula::{
        generation::{DEPTHS, Lottery, Place},
        new_monster,
        temper::Temper,
    },
    scenario::{Assumed, Draft, HeroDraft, HeroSetup, PlanDraft, is_surely_gehennom, may_be_gehennom},
    tables::{ItemId, Species},
};

const DEPTHS_AHEAD: u8 = 3;

/// Unhurt, fed and free of every ailment, and ready to fight hand to hand.
pub(super) fn rested(draft: &Draft) -> Draft {
    let mut draft = Draft { monsters: Vec::new(), commands: Vec::new(), ..draft.clone() };
    draft.assumed -= Assumed::Level | Assumed::Weapon | Assumed::Worn | Assumed::Skills | Assumed::MaxHp;
    let hero = std::mem::take(&mut draft.hero);
    draft.hero = HeroDraft {
        hp: None,
        max_hp: hero.max_hp.or(hero.hp),
        conditions: Vec::new(),
        countdowns: Vec::new(),
        nutrition: None,
        standing_on: None,
        plan: PlanDraft::MELEE,
        ..hero
    };
    let hinders = [ItemId::Blindfold, ItemId::Towel, ItemId::AmuletOfStrangulation];
    draft.hero.worn.retain(|it| !hinders.contains(&it.kind.id));
    draft
}

/// One species, as it is on some of the levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foe {
    pub species: &'static Species,
    /// The first on which it is so.
    pub place: Place,
    /// Of all the meetings.
    pub share: f64,
}

/// The levels ahead of a hero.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// Shallowest first, each with its weight. A depth that may or may not be in Gehennom is listed as both.
    pub places: Vec<(Place, f64)>,
}

impl Outlook {
    pub fn of(hero: &Draft) -> Self {
        let ahead = if hero.surroundings.planes { 0 } else { DEPTHS_AHEAD };
        let depths = hero.depth..=hero.depth.saturating_add(ahead).min(*DEPTHS.end());
        let both = |depth| {
            let chance = if hero.is_in_gehennom() { 1.0 } else { chance_of_gehennom(hero.depth, depth) };
            [(false, 1.0 - chance), (true, chance)]
                .map(|(gehennom, weight)| (Place { depth, hero_level: hero.hero.level, gehennom }, weight))
        };
        Self { places: depths.flat_map(both).filter(|it| it.1 > 0.0).collect() }
    }

    /// Those that attack the hero. The rest are peaceful, or can be walked past.
    pub(super) fn attackers(&self, draft: &Draft, hero: &HeroSetup) -> Vec<Foe> {
        let (race, alignment) = (hero.character.race, hero.character.alignment);
        self.foes(draft, &|species| {
            let temper = Temper::of(species, race, alignment, hero.piety.alignment_record);
            if species.has_active_attack() { temper.chance_of_hostility() } else { 0.0 }
        })
    }

    /// `counted` gives the part of a species' arrivals that count as meetings.
    pub(super) fn foes(&self, hero: &Draft, counted: &dyn Fn(&Species) -> f64) -> Vec<Foe> {
        let mut foes: Vec<Foe> = Vec::new();
        for &(place, weight) in &self.places {
            let lottery = Lottery::at(hero.version, place);
            for &(species, tickets) in &lottery.weights {
                let share = weight * lottery.probability(species, tickets) * counted(species);
                let state = |it: Place| {
                    (it.gehennom, new_monster::level(hero.version, species, it.depth, it.hero_level))
                };
                match foes
                    .iter_mut()
                    .find(|it| it.species.id == species.id && state(it.place) == state(place))
                {
                    Some(foe) => foe.share += share,
                    None if share > 0.0 => foes.push(Foe { species, place, share }),
                    None => {}
                }
            }
        }
        let total: f64 = foes.iter().map(|it| it.share).sum();
        foes.iter_mut().for_each(|it| it.share /= total);
        foes
    }
}

/// At `depth`, for a hero who is outside it at `from`. Each depth at which it can still begin is as likely.
fn chance_of_gehennom(from: u8, depth: u8) -> f64 {
    let may_begin = |it: &u8| may_be_gehennom(*it) && !is_surely_gehennom(it - 1);
    let beginnings = |last: u8| (from + 1..=last).filter(may_begin).count();
    beginnings(depth) as f64 / beginnings(*DEPTHS.end()).max(1) as f64
}

/// Each species once, with the sum of its values, the greatest first.
pub(super) fn by_species(values: impl Iterator<Item = (Foe, f64)>) -> Vec<(Foe, f64)> {
    let mut sums: Vec<(Foe, f64)> = Vec::new();
    for (foe, value) in values {
        match sums.iter_mut().find(|it| it.0.species.id == foe.species.id) {
            Some((first, sum)) => (first.share, *sum) = (first.share + foe.share, *sum + value),
            None => sums.push((foe, value)),
        }
    }
    sums.retain(|it| it.1 > 0.0);
    sums.sort_by(|a, b| b.1.total_cmp(&a.1));
    sums
}
