//! A monster's death, and the deaths that take no count of hit points.

use crate::{
    fight::{Cause, Event, Fight, MonsterId, Notice, Who, actors::Monster},
    formula::{
        corpse,
        experience::{self, Kill},
    },
    game::Quirk,
    scenario::{Condition, Gear, GearPlace, Item},
    tables::{ArtifactId, AttackKind, Class, Damage, Flag, ItemId, Property, SpeciesId},
    tally::Tally,
};

/// What a monster's death leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::fight) enum Remains {
    /// Whatever its kind leaves, which may rise again or explode.
    Corpse,
    Nothing,
}

impl Fight {
    pub(super) fn use_up_life_saver(&mut self, who: Who) -> bool {
        let amulet =
            self.gear(who).worn.iter().position(|item| item.kind.property == Some(Property::LifeSaving));
        amulet.is_some_and(|index| self.change_gear(who, |gear| gear.take(GearPlace::Worn(index)).is_some()))
    }

    #[inline(never)]
    pub(in crate::fight) fn kill_monster(&mut self, by: Option<Who>, id: MonsterId, remains: Remains) {
        let who = Who::Monster(id);
        let max_hp = self.body(who).max_hp();
        if !self.body(who).is_alive() || self.is_over() {
            return;
        }
        if !self.shape(who).is_nonliving() && self.use_up_life_saver(who) {
            self.notice(who, Notice::SavedByAmulet);
            self.cure(who, Condition::Immobile);
            return self.set_health(who, max_hp, max_hp);
        }
        if self.rises_as_vampire(id) {
            return;
        }
        self.take_off_board(id);
        self.unmask_dead(id);
        if by == Some(Who::Hero) {
            self.judge_kill(id);
        }
        let xp = if by == Some(Who::Hero) { self.award_for(id) } else { 0 };
        if self.is_recording() {
            let may_leave_corpse = !self.surroundings.as_played && self.corpse_of(id).is_some();
            self.note(Event::MonsterDies { who, xp, may_leave_corpse });
        }
        if self.hero.stuck_to() == Some(id) {
            self.release_hero();
        }
        if self.shape(who).id == SpeciesId::SteamVortex && self.quirk(Quirk::SteamVorticesDieInClouds) {
            let size = 4 + self.dice.die(10);
            self.spread_cloud(self.body(who).at(), size, 0);
        }
        self.drop_fetched(id);
        let Gear { weapon, worn, carried, .. } = self.monsters[id].gear();
        if self.surroundings.as_played
            || self.monsters.len() > 1
            || self.monsters[id].species().class == Class::Troll
        {
            for item in weapon.iter().chain(worn).chain(carried).copied().collect::<Vec<_>>() {
                self.drop_at(self.body(who).at(), item);
            }
        }
        if let Some(Who::Monster(killer)) = by {
            self.grow(killer, self.level(who));
        }
        if remains == Remains::Corpse {
            self.leave_remains(by, id);
        }
        // The game awards it last, so a hero who dies of the kill gets none.
        if !self.is_over() {
            self.record.experience += xp;
            if self.surroundings.as_played && xp > 0 {
                self.earn(xp);
            }
        }
    }

    fn award_for(&self, id: MonsterId) -> u32 {
        let monster = &self.monsters[id];
        // Only a clone's worth depends on how many of its kind have died.
        let fallen = self
            .monsters
            .iter()
            .filter(|it| it.species().id == monster.species().id && !it.body.is_alive() && !it.has_left);
        let kill = Kill {
            level: monster.level(),
            count: if monster.cloned_or_revived { fallen.count() as u32 } else { 1 },
            cloned_or_revived: monster.cloned_or_revived,
            hero_breathes_water: self.hero.has(Property::MagicalBreathing),
        };
        experience::award_on(Tally::silent(), self.version, monster.species(), kill).total().unsigned_abs()
    }

    fn leave_remains(&mut self, by: Option<Who>, id: MonsterId) {
        let species = *self.monsters[id].species();
        if let Some(attack) = species.attack_by(AttackKind::ExplodeOnDeath) {
            self.note(Event::Explodes { by: Who::Monster(id) });
            return self.blast(
                by.filter(|by| *by == Who::Hero),
                Who::Monster(id),
                attack.roll_at(species.base_level),
                attack.damage,
            );
        }
        let is_baned = self.quirk(Quirk::TrollsbaneIsFinal)
            && by.is_some_and(|by| self.gear(by).wields(ArtifactId::Trollsbane));
        let delay = match species.class {
            _ if species.is_rider() => (12..500).find(|_| self.dice.one_in(3)),
            Class::Troll if !is_baned => (2..=50).find(|_| self.dice.one_in(37)),
            Class::Zombie if self.quirk(Quirk::ZombiesRevive) && self.corpse_of(id).is_some() => {
                (2..=250).find(|_| self.dice.one_in(275))
            }
            _ => None,
        };
        self.revivals.extend(delay.map(|delay| (id, self.turn + delay, None)));
        self.leave_corpse(by, id);
    }

    /// The corpse that its kind leaves, if any.
    fn corpse_of(&self, id: MonsterId) -> Option<corpse::Corpse> {
        corpse::uneaten(self.version, self.monsters[id].species())
    }

    /// Under the measuring conditions, a corpse is put on the floor only if some monster has a use for it.
    fn leave_corpse(&mut self, by: Option<Who>, id: MonsterId) {
        let dead = &self.monsters[id];
        let (species, cloned_or_revived, at) = (*dead.species(), dead.cloned_or_revived, dead.body.at());
        let is_of_use = |it: &Monster| {
            it.body.is_alive()
                && (it.is_tame()
                    || it.species().has(Flag::HidesUnderObjects)
                    || self.quirk(Quirk::MonstersSeekCorpses))
        };
        let as_played = self.surroundings.as_played;
        let matters = as_played || self.monsters.iter().any(is_of_use);
        let Some(corpse) = matters.then(|| self.corpse_of(id)).flatten() else { return };
        let chance = if cloned_or_revived { corpse.clone_drop_chance } else { corpse.drop_chance };
        let Some(kind) = self.item_type(ItemId::Corpse).filter(|_| {
            (as_played || corpse.age == 0) && self.dice.chance((60.0 * chance).round() as i32, 60)
        }) else {
            return;
        };
        self.drop_at(at, Item { species: Some(corpse.of), ..Item::new(kind) });
        if let Some(fallen) = self.floor_items.last_mut().filter(|it| it.at == at) {
            fallen.since -= corpse.age as i32;
        }
        if let Some(Who::Monster(killer)) = by.filter(|_| self.quirk(Quirk::VictimsRiseAsZombies)) {
            let zombie = self.monsters[killer].would_raise(&species);
            self.revivals.extend(
                zombie.map(|species_id| (id, self.turn + 4 + self.dice.die(15) as u32, Some(species_id))),
            );
        }
    }

    /// Ends someone whatever their hit points, unless a hero has a form to lose instead.
    pub(in crate::fight) fn destroy(&mut self, by: Option<Who>, who: Who, notice: Notice) {
        self.notice(who, notice);
        match who {
            Who::Hero => self.lose_form(),
            Who::Monster(id) => self.kill_monster(by, id, Remains::Nothing),
        }
    }

    /// Turns `who` to stone at once. Returns false if it is proof against that.
    pub(in crate::fight) fn petrify(&mut self, by: Option<Who>, who: Who) -> bool {
        if self.resists(who, Damage::Petrify) {
            return false;
        }
        match who {
            _ if self.shape(who).class == Class::Golem => self.transform(who, SpeciesId::StoneGolem),
            Who::Hero => self.kill_hero(Cause::Stoning),
            Who::Monster(id) if self.shrugs_off_stone(id) => {}
            Who::Monster(_) => self.destroy(by, who, Notice::Petrified),
        }
        true
    }
}
