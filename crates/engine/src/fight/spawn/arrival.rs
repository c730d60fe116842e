//! Monsters entering the fight: listed, called, split off or revived.

use crate::{
    fight::{
        Event, Fight, MonsterId, Notice, Who,
        actors::{Arrival, Monster, Monsters},
    },
    formula::{
        new_monster::{self, HitDice},
        temper::Temper,
    },
    game::Quirk,
    kit,
    map::Pos,
    scenario::{Attitude, Condition},
    tables::{AttackKind, Class, ItemId, Species, SpeciesId},
};

/// What becomes of the maximum hit points of a monster that divides.
#[derive(Clone, Copy)]
pub(in crate::fight) enum Split {
    SharesMaximum,
    CopiesMaximum,
}

impl Fight {
    pub(in crate::fight) fn announce(&mut self, who: Who) {
        if !self.is_recording() {
            return;
        }
        let (listed, shape) = match who {
            Who::Hero => (None, self.hero.character().form.map(|form| form.id)),
            Who::Monster(id) => (self.monsters[id].listed, Some(self.monsters[id].species().id)),
        };
        let mut fighter = self.body(who).fighter(who, listed, shape);
        match who {
            Who::Monster(id) => fighter.attitude = self.monsters[id].attitude(),
            Who::Hero if !self.hero.is_present() => fighter.hp = 0,
            Who::Hero => {}
        }
        self.note(Event::Enters(fighter));
    }

    fn add(&mut self, monster: Monster) -> MonsterId {
        let id = self.monsters.push(monster);
        self.admit(id);
        self.grow_new_tail(id);
        id
    }

    fn room_near(&mut self, species: &Species, center: Pos) -> Option<Pos> {
        let has_room = !self.is_over() && self.monsters.len() < Monsters::MOST;
        let free = self.squares_for(species);
        let square = Some(center)
            .filter(|it| free.contains(*it))
            .or_else(|| self.pick_near(&free, center))
            .filter(|_| has_room)?;
        self.record.met_new_monsters = true;
        Some(square)
    }

    /// A new monster beside the hero.
    pub(in crate::fight) fn create_beside_hero(&mut self, species: &Species, attitude: Option<Attitude>) {
        self.create_monster_near(species, self.hero.body.at(), attitude);
    }

    /// A new monster with its usual kit. With no attitude given, it has its usual one.
    pub(super) fn create_monster_near(
        &mut self,
        species: &Species,
        center: Pos,
        attitude: Option<Attitude>,
    ) -> Option<MonsterId> {
        let monster = self.make_monster_near(species, center, attitude)?;
        Some(self.add(monster))
    }

    /// One of the leader's group, which shares its name and looks.
    pub(super) fn create_companion(&mut self, species: &Species, leader: MonsterId) {
        let (center, listed) = (self.monsters[leader].body.at(), self.monsters[leader].listed);
        if let Some(mut companion) = self.make_monster_near(species, center, Some(Attitude::Hostile)) {
            companion.listed = listed;
            self.add(companion);
        }
    }

    fn make_monster_near(
        &mut self,
        species: &Species,
        center: Pos,
        attitude: Option<Attitude>,
    ) -> Option<Monster> {
        let square = self.room_near(species, center)?;
        let shape = self.shape_of_newcomer(species).filter(|it| it.id != species.id);
        let seeming = shape.unwrap_or(species);
        let level = new_monster::level(self.version, seeming, self.depth, self.hero.character().level);
        let hp = HitDice::of(self.version.rules(), seeming, level).throw(&mut self.dice);
        let mut arrival = Arrival::plain(seeming, level, square, hp);
        if shape.is_none() {
            arrival.gear = kit::generate(self.version, species, level, self.depth, &mut self.dice);
            self.serials.give_to_all(&mut arrival.gear);
        }
        arrival.attitude = attitude.unwrap_or_else(|| {
            if self.comes_in_peace(species) { Attitude::Peaceful } else { Attitude::Hostile }
        });
        if species.class == Class::Leprechaun
            || (matches!(species.class, Class::Nymph | Class::Jabberwock) && self.dice.chance(4, 5))
        {
            arrival.conditions |= Condition::Asleep;
        }
        if species.id == SpeciesId::Quasit
            && self.quirk(Quirk::QuasitsMayComeInvisible)
            && self.dice.one_in(4)
        {
            arrival.conditions |= Condition::Invisible;
        }
        let mut monster = Monster::new(self.rules, arrival);
        monster.checks_weapon =
            self.quirk(Quirk::ArrivalsDrawWeapons) && seeming.attacks_by(AttackKind::Weapon);
        if shape.is_some() {
            monster.true_form = Some(species.id);
        }
        monster.is_disguised = species.class == Class::Mimic;
        Some(monster)
    }

    /// Rolls whether a new monster is peaceful, as one of the hero's alignment often is.
    pub(super) fn comes_in_peace(&mut self, species: &Species) -> bool {
        let hero = self.hero.character();
        match Temper::of(species, hero.race, hero.alignment, self.hero.piety.alignment_record) {
            Temper::Hostile => false,
            Temper::Peaceful => true,
            Temper::HostileOneIn(first, second) => !self.dice.one_in(first) && !self.dice.one_in(second),
        }
    }

    /// A clone appears beside `who`, and takes half of its hit points.
    #[inline(never)]
    pub(in crate::fight) fn split(&mut self, who: Who, split: Split) {
        let body = self.body(who);
        let (at, hp, max_hp, species) = (body.at(), body.hp(), body.max_hp(), *self.shape(who));
        let Some(square) = (hp >= 2).then(|| self.room_near(&species, at)).flatten() else { return };
        let (own_max, clones_max) = match split {
            Split::SharesMaximum => (max_hp - max_hp / 2, max_hp / 2),
            Split::CopiesMaximum => (max_hp, max_hp),
        };
        let health = (hp / 2, clones_max);
        let mut clone = match who {
            Who::Monster(id) => self.monsters[id].split_off(self.rules, square, health),
            Who::Hero => {
                let plain = Arrival::plain(&species, species.base_level, square, hp);
                Monster::new(self.rules, Arrival { health, attitude: Attitude::Tame, ..plain })
            }
        };
        clone.cloned_or_revived = true;
        self.note(Event::Splits { who });
        self.set_health(who, hp - hp / 2, own_max);
        self.add(clone);
    }

    /// Trolls, Riders, zombies and their victims rise whole, without the gear that they dropped.
    #[cold]
    pub(in crate::fight) fn revive_corpses(&mut self) {
        while let Some(position) = self.revivals.iter().position(|(_, turn, _)| *turn <= self.turn) {
            let (id, _, zombie) = self.revivals.remove(position);
            let dead = &self.monsters[id];
            let (at, listed) = (dead.body.at(), dead.listed);
            let arrival = Arrival {
                attitude: dead.attitude(),
                ..Arrival::plain(dead.species(), dead.level(), at, dead.body.max_hp())
            };

            let corpse = self.lying_at(at, ItemId::Corpse);
            corpse.into_iter().for_each(|position| _ = self.take_floor_item(position));
            if let Some(zombie) = zombie.and_then(|species_id| self.version.bestiary().get(species_id)) {
                self.notice(Who::Monster(id), Notice::Revives);
                self.create_monster_near(zombie, at, Some(Attitude::Hostile));
                continue;
            }
            let Some(square) = self.room_near(&arrival.species, at) else { continue };
            self.notice(Who::Monster(id), Notice::Revives);
            let mut risen = Monster::new(self.rules, Arrival { at: square, ..arrival });
            (risen.listed, risen.cloned_or_revived) = (listed, true);
            self.add(risen);
        }
    }
}
