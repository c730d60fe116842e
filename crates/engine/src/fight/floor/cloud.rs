//! Clouds of poison gas, and of harmless vapor.

use crate::{
    dice::Roll,
    fight::{DamageTerm, Event, Fight, MonsterId, Notice, Source, Who},
    game::Quirk,
    map::{Pos, PosSet},
    scenario::Condition,
    tables::{Damage, Flag, Property, SpeciesId},
};

/// The strength of poison gas, unless a blessed or cursed scroll has made it.
pub(in crate::fight) const POISON: u8 = 8;

#[derive(Clone, Copy, Debug)]
pub(in crate::fight) struct Cloud {
    at: Pos,
    /// The sides of its die of damage. Vapor has none.
    strength: u8,
    turns_left: i32,
}

impl Fight {
    pub(in crate::fight) fn raise_cloud(&mut self, at: Pos) {
        self.spread_cloud(at, 1, POISON);
    }

    /// What poison breath leaves on a square that it crosses.
    #[cold]
    pub(in crate::fight) fn leave_breath(&mut self, at: Pos) {
        if self.quirk(Quirk::PoisonBreathLingersLong) {
            let turns_left = 4 + self.dice.die(20);
            return self.add_cloud(Cloud { at, strength: POISON, turns_left });
        }
        let size = if self.quirk(Quirk::PoisonBreathBillows) { self.dice.die(5) } else { 1 };
        self.spread_cloud(at, size, POISON);
    }

    /// Over up to `size` squares, outward from `center`.
    #[cold]
    pub(in crate::fight) fn spread_cloud(&mut self, center: Pos, size: i32, strength: u8) {
        let turns_left = 3 + self.dice.die(3);
        self.add_cloud(Cloud { at: center, strength, turns_left });
        let mut open = PosSet::new(self.ground.bounds());
        open.extend(center.around(3).filter(|it| *it != center && self.ground.is_open(*it)));
        for _ in 1..size {
            let nearest = open.iter().map(|it| it.distance_squared(center)).min();
            let Some(at) =
                self.dice.pick(|| open.iter().filter(|it| Some(it.distance_squared(center)) == nearest))
            else {
                return;
            };
            open.remove(at);
            self.add_cloud(Cloud { at, strength, turns_left });
        }
    }

    fn add_cloud(&mut self, cloud: Cloud) {
        self.floor.add_hazard(cloud.at);
        self.clouds.push(cloud);
        self.note(Event::CloudChanges { at: cloud.at, is_there: true, is_toxic: cloud.strength > 0 });
    }

    /// What a monster leaves on a square that it steps off.
    #[cold]
    pub(in crate::fight) fn trail_cloud(&mut self, id: MonsterId, at: Pos) {
        match self.monsters[id].species().id {
            _ if !self.quirk(Quirk::MonstersTrailClouds) => {}
            SpeciesId::Hezrou => self.raise_cloud(at),
            SpeciesId::SteamVortex if !self.is_cancelled(Who::Monster(id)) => self.spread_cloud(at, 1, 0),
            _ => {}
        }
    }

    pub(in crate::fight) fn give_off_fog(&mut self, id: MonsterId) {
        let (at, species_id) = (self.monsters[id].body.at(), self.monsters[id].species().id);
        if species_id == SpeciesId::FogCloud && self.quirk(Quirk::FogCloudsGiveOffFog) && !self.is_clouded(at)
        {
            self.spread_cloud(at, 1, 0);
        }
    }

    /// A vrock covers its flight with gas.
    #[cold]
    pub(in crate::fight) fn cover_flight(&mut self, id: MonsterId) {
        if self.quirk(Quirk::FleeingVrocksGiveOffGas) && self.monsters[id].cooldown == 0 {
            self.monsters[id].cooldown = 74 + self.dice.die(25);
            self.notice(Who::Monster(id), Notice::GivesOffGas);
            self.spread_cloud(self.monsters[id].body.at(), 5, POISON);
        }
    }

    pub(in crate::fight) fn is_in_poison_gas(&self) -> bool {
        self.is_poisoned(self.hero.body.at())
            && self.breathes_air(Who::Hero)
            && !self.hero.has(Property::PoisonResistance)
    }

    pub(in crate::fight) fn clear_clouds(&mut self) {
        for Cloud { at, strength, .. } in std::mem::take(&mut self.clouds) {
            self.note(Event::CloudChanges { at, is_there: false, is_toxic: strength > 0 });
        }
    }

    pub(in crate::fight) fn is_clouded(&self, at: Pos) -> bool {
        self.clouds.iter().any(|cloud| cloud.at == at)
    }

    fn is_poisoned(&self, at: Pos) -> bool {
        self.clouds.iter().any(|cloud| cloud.at == at && cloud.strength > 0)
    }

    /// For the eye. A missile or a ray passes through gas.
    #[inline]
    pub(in crate::fight) fn is_clear_between(&self, from: Pos, to: Pos) -> bool {
        self.ground.is_in_sight(from, to) && (self.clouds.is_empty() || !self.is_fogged_between(from, to))
    }

    #[cold]
    fn is_fogged_between(&self, from: Pos, to: Pos) -> bool {
        self.quirk(Quirk::GasBlocksView) && from.way_to(to).any(|at| self.is_clouded(at))
    }

    fn breathes_air(&self, who: Who) -> bool {
        !self.shape(who).is_nonliving() && !self.shape(who).has(Flag::Breathless)
    }

    /// A monster that gas would hurt keeps out of it, unless it is in it already.
    pub(in crate::fight) fn shuns_cloud(&self, id: MonsterId, at: Pos) -> bool {
        let who = Who::Monster(id);
        self.is_poisoned(at)
            && !self.is_poisoned(self.body(who).at())
            && self.breathes_air(who)
            && !self.has(who, Property::PoisonResistance)
    }

    /// A strong cloud thins to half its strength, and lasts two turns more.
    #[cold]
    pub(in crate::fight) fn cloud_upkeep(&mut self) {
        for mut cloud in std::mem::take(&mut self.clouds) {
            if cloud.turns_left == 0 && cloud.strength < 5 {
                self.note(Event::CloudChanges {
                    at: cloud.at,
                    is_there: false,
                    is_toxic: cloud.strength > 0,
                });
                continue;
            }
            if cloud.turns_left == 0 {
                (cloud.strength, cloud.turns_left) = (cloud.strength / 2, 2);
            }
            self.clouds.push(Cloud { turns_left: cloud.turns_left - 1, ..cloud });
            if let Some(who) =
                self.who_at(cloud.at).filter(|who| cloud.strength > 0 && self.breathes_air(*who))
            {
                self.choke(who, cloud.strength);
            }
        }
    }

    fn choke(&mut self, who: Who, strength: u8) {
        if self.can_see(who) && !self.shape(who).has(Flag::NoEyes) {
            self.afflict(who, Condition::Blind, Some(1));
        }
        if !self.resists(who, Damage::PoisonStrength) {
            let mut damage = self.roll_damage(Roll::new(1, strength));
            damage.add(DamageTerm::Fixed, 5);
            if who == Who::Hero {
                self.halve_if_physical_is_halved(&mut damage);
            }
            self.hurt(who, Source::Gas, damage);
        }
    }
}
