//! Monsters that a spell, a scroll or a shriek brings.

use crate::{
    fight::{Fight, MonsterId},
    formula::generation::{self, Place, never_random},
    game::Quirk,
    map::Pos,
    scenario::{Attitude, Scenario},
    tables::{
        AttackKind, Class, Generation, Species,
        SpeciesId::{self, *},
    },
};

#[rustfmt::skip]
const NASTIES: [SpeciesId; 35] = [
    ArchLich, Baluchitherium, BlackDragon, Captain, CarnivorousApe, Cockatrice, Couatl, Disenchanter, ElfLord,
    Elvenking, Ettin, FireElemental, FireGiant, GreenDragon, GreenSlime, Gremlin, IronGolem, Jabberwock, Leocrotta,
    MasterMindFlayer, Minotaur, OchreJelly, OgreKing, OlogHai, Owlbear, PurpleWorm, RedDragon, Stalker, UmberHulk,
    VampireLord, WingedGargoyle, Xan, Xorn, YellowDragon, Zruty,
];
/// A version takes those that it has.
#[rustfmt::skip]
const LATER_NASTIES: [SpeciesId; 9] = [
    Aleax, BarbedDevil, DisplacerBeast, GeneticEngineer, GuardianNaga, HornedDevil, OrangeDragon, SilverDragon,
    StormGiant,
];

impl Fight {
    /// Up to one band for each three of the hero's levels. A band ends with a monster that is neutral, or of the
    /// caster's alignment.
    pub(in crate::fight) fn summon_nasties(&mut self, id: MonsterId) {
        const LONGEST_BAND: usize = 20;
        if self.gehennom && self.dice.one_in(10) {
            // Whoever has cast it, the demon comes as if the Wizard had called.
            let wizard = self.version.bestiary().get(WizardOfYendor);
            return wizard.into_iter().for_each(|wizard| self.call_demon(id, wizard));
        }
        let caster = *self.monsters[id].species();
        let center = self.monsters[id].belief.unwrap_or(self.hero.body.at());
        let nasties = self.nasties_of(&caster);
        let mut left = if self.quirk(Quirk::AtMostTenNasties) { 10 } else { i32::MAX };
        let bands = match self.quirk(Quirk::NastiesGoByCastersLevel) {
            true => 2 + self.dice.die(i32::from(self.monsters[id].level()) / 5 + 1),
            false => self.dice.die((i32::from(self.hero.character().level) / 3).max(1)),
        };
        for _ in 0..bands {
            for _ in 0..LONGEST_BAND {
                let Some(species) = self.dice.pick(|| nasties.iter().copied()).filter(|_| left > 0) else {
                    return;
                };
                let Some(new) = self.create_monster_near(species, center, Some(Attitude::Hostile)) else {
                    return;
                };
                self.wake(new);
                left -= 1;
                if self.quirk(Quirk::NastiesWaitToCast) {
                    self.monsters[new].cooldown = self.dice.die(4);
                }
                let side = self.monsters[new].species().alignment.signum();
                if side == 0 || side == caster.alignment.signum() {
                    break;
                }
            }
        }
    }

    /// One that is of difficulty `limit` or more, or out of its place, may come as its lesser kind.
    fn nasties_below(&self, limit: u8) -> impl Iterator<Item = &'static Species> + Clone + use<> {
        let (bestiary, scales_down) = (self.version.bestiary(), self.quirk(Quirk::NastiesSuitTheCaster));
        let elsewhere = if self.gehennom { Generation::NotInGehennom } else { Generation::OnlyInGehennom };
        let lesser = move |nasty: &'static Species| {
            let is_too_much = scales_down && (nasty.difficulty >= limit || nasty.is(elsewhere));
            let is_grown = |it: &&Species| it.youth.is_none();
            let lesser = || bestiary.young_of(nasty.id).filter(is_grown);
            is_too_much.then(lesser).flatten().unwrap_or(nasty)
        };
        let more: &[SpeciesId] =
            if self.quirk(Quirk::MoreKindsOfNasty) { &LATER_NASTIES } else { &[RockTroll] };
        let extra: &[SpeciesId] =
            if self.quirk(Quirk::RockTrollsAndEvilEyesAreNasties) { &[RockTroll, EvilEye] } else { &[] };
        NASTIES.iter().chain(more).chain(extra).filter_map(move |id| bestiary.get(*id)).map(lesser)
    }

    pub(in crate::fight) fn pick_nasty(&mut self, limit: Option<u8>) -> Option<&'static Species> {
        let nasties = self.nasties_below(limit.unwrap_or(u8::MAX));
        self.dice.pick(|| nasties.clone())
    }

    /// No caster brings one as strong as itself, and demons and angels do not bring each other.
    fn nasties_of(&self, caster: &Species) -> Vec<&'static Species> {
        let is_fit = |nasty: &&Species| {
            let is_opposed = matches!(
                (caster.class, nasty.class),
                (Class::Demon, Class::Angel) | (Class::Angel, Class::Demon)
            );
            let is_rival = nasty.attacks_by(AttackKind::Spell) && nasty.difficulty >= caster.difficulty;
            !(is_rival || (is_opposed && self.quirk(Quirk::DemonsAndAngelsNeverSummonEachOther)))
        };
        self.nasties_below(caster.difficulty).filter(is_fit).collect()
    }

    pub(in crate::fight) fn summon_insects(&mut self, id: MonsterId) {
        let center = self.monsters[id].belief.unwrap_or(self.hero.body.at());
        let ants: Vec<_> =
            self.version.bestiary().iter().filter(|it| it.class == Class::Ant && !never_random(it)).collect();
        for _ in 0..=self.dice.die((i32::from(self.monsters[id].level()) / 2).max(1)).max(3) {
            if let Some(ant) = self.pick_of_class(ants.iter().copied()) {
                self.create_monster_near(ant, center, Some(Attitude::Hostile));
            }
        }
    }

    pub(super) fn whereabouts(&self) -> Place {
        Place { depth: self.depth, hero_level: self.hero.character().level, gehennom: self.gehennom }
    }

    pub(in crate::fight) fn pick_of_depth(&mut self) -> Option<&'static Species> {
        let (version, place) = (self.version, self.whereabouts());
        self.dice.pick_weighted(
            version.bestiary().iter().map(|it| (it, generation::weight(version, it, place) as i32)),
        )
    }

    /// A random monster of the depth, with its usual company.
    pub(in crate::fight) fn create_random_monster(&mut self, center: Pos) {
        let Some(species) = self.pick_of_depth() else { return };
        let Some(leader) = self.create_monster_near(species, center, None) else { return };
        self.create_group(species, leader);
    }

    /// The groups of the listed monsters, who are there from the start.
    #[inline(always)]
    pub(in crate::fight) fn create_listed_groups(&mut self, scenario: &Scenario) {
        self.monsters.ids().for_each(|id| self.grow_new_tail(id));
        let leaders = self.monsters.ids().zip(&scenario.monsters);
        for (listed, setup) in leaders.filter(|(_, it)| it.company && it.attitude == Attitude::Hostile) {
            self.create_group(&setup.species, listed);
        }
        self.monsters.ids().skip(scenario.monsters.len()).for_each(|id| self.allot_movement(id));
        self.record.met_new_monsters = false;
    }

    fn create_group(&mut self, species: &Species, leader: MonsterId) {
        for _ in 0..generation::roll_companions(self.version, species, self.whereabouts(), &mut self.dice) {
            if !self.comes_in_peace(species) {
                self.create_companion(species, leader);
            }
        }
    }

    /// A shriek brings a monster, anywhere on the map. One time in 13 it is a purple worm.
    #[inline(never)]
    pub(in crate::fight) fn answer_shriek(&mut self) {
        let open = self.free_squares();
        let Some(at) = self.dice.pick(|| open.iter()) else { return };
        if !self.dice.one_in(13) {
            return self.create_random_monster(at);
        }
        let (bestiary, most) = (self.version.bestiary(), *self.whereabouts().window(self.version).end());
        let is_fit = |worm: &&Species| worm.difficulty <= most || !self.quirk(Quirk::ShrieksCallBabyWorms);
        if let Some(worm) = bestiary.get(PurpleWorm).filter(is_fit).or(bestiary.get(BabyPurpleWorm)) {
            self.create_monster_near(worm, at, None);
        }
    }
}
