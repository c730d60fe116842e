//! Reading a scroll. It takes one move.

use super::{Time, refusal::require};
use crate::{
    fight::{
        Cause, DamageTerm, Feeling, Fight, MonsterId, Notice, Outcome, Refusal, Source, Use, Verb, Who,
        effect::Remains, floor::POISON, movement::Exit,
    },
    game::Quirk,
    map::{Direction, Offset, Pos},
    scenario::{Attitude, Blessing, Condition, GearPlace, Item},
    tables::{
        Class, Damage, Flag, Generation, ItemClass,
        ItemId::{self, *},
        Race, Slot, Species, SpeciesId,
    },
    words::Word,
};

impl Fight {
    pub(super) fn check_read(&self, letter: char, offset: Offset) -> Result<(), Refusal> {
        let (_, scroll) = self.usable_item(Verb::Read, letter)?;
        let makes_monsters = self.quirk(Quirk::ConfusedScrollsMakeMonsters)
            && self.hero.body.is(Condition::Confused)
            && matches!(scroll.kind.id, ScrollOfEarth | ScrollOfStinkingCloud);
        require(!makes_monsters, Refusal::NotSimulated)?;
        let named = self.monster_at(self.hero.body.at().plus(offset)).map(|id| self.monsters[id].species());
        let is_valid = named.is_some_and(|it| it.is(Generation::Genocidable));
        require(scroll.kind.id != ScrollOfGenocide || is_valid, Refusal::CannotGenocide)
    }

    pub(super) fn do_read(&mut self, letter: char, offset: Offset) -> Time {
        let (place, scroll) = self.checked_item(letter);
        self.read(place, scroll, self.hero.body.at().plus(offset));
        Time::OneMove
    }

    pub(super) fn is_readable(scroll: ItemId) -> bool {
        matches!(
            scroll,
            ScrollOfFire
                | ScrollOfEarth
                | ScrollOfScareMonster
                | ScrollOfTaming
                | ScrollOfTeleportation
                | ScrollOfRemoveCurse
                | ScrollOfCreateMonster
                | ScrollOfGenocide
                | ScrollOfStinkingCloud
                | ScrollOfConfuseMonster
        )
    }

    pub(super) fn is_read_at_a_square(&self, scroll: &Item) -> bool {
        match scroll.kind.id {
            ScrollOfFire => scroll.blessing == Blessing::Blessed && self.quirk(Quirk::BlessedFireIsAimed),
            id => matches!(id, ScrollOfGenocide | ScrollOfStinkingCloud),
        }
    }

    #[inline(never)]
    fn read(&mut self, place: GearPlace, scroll: Item, at: Pos) {
        let (who, here, power) = (Who::Hero, self.hero.body.at(), self.power_of(scroll.kind));
        let is_confused = self.hero.body.is(Condition::Confused);
        let is_in_reach =
            here.distance_squared(at) < 32 && self.ground.is_open(at) && self.ground.is_in_sight(here, at);
        self.consume(who, place, Use::Read);
        match scroll.kind.id {
            ScrollOfFire if is_confused => {
                if !self.resists(who, Damage::Fire) {
                    self.hurt(who, Source::Items, self.fixed_damage(DamageTerm::Fixed, 1));
                }
            }
            ScrollOfFire => {
                let strength = (2 * (2 + self.dice.die(3) + 2 * scroll.blessing.sign()) + 1) / 3;
                let is_aimed = self.is_read_at_a_square(&scroll);
                self.cure(who, Condition::Sliming);
                let damage = self.fixed_damage(DamageTerm::Scroll, strength * if is_aimed { 5 } else { 1 });
                self.burst(
                    Some(who),
                    if is_aimed && is_in_reach { at } else { here },
                    damage,
                    Damage::Fire,
                    power,
                );
            }
            ScrollOfEarth => self.drop_boulders(who, scroll.blessing),
            ScrollOfScareMonster if is_confused || scroll.is_cursed() => {
                for id in self.living() {
                    for condition in [Condition::Fleeing, Condition::Immobile, Condition::Asleep] {
                        self.cure(Who::Monster(id), condition);
                    }
                }
            }
            ScrollOfScareMonster => self.scare_all(power),
            ScrollOfTaming if scroll.is_cursed() => {
                self.living_within(2).into_iter().for_each(|id| self.anger(id))
            }
            ScrollOfTaming => self.charm_within(if is_confused { 50 } else { 2 }, power),
            ScrollOfRemoveCurse if !is_confused => self.remove_curses(scroll.blessing),
            ScrollOfCreateMonster => (0..if is_confused || scroll.is_cursed() { 13 } else { 1 })
                .for_each(|_| self.create_random_monster(here)),
            ScrollOfStinkingCloud if is_in_reach => {
                let sign = scroll.blessing.sign();
                self.spread_cloud(at, 15 + 10 * sign, (i32::from(POISON) + 4 * sign) as u8)
            }
            ScrollOfConfuseMonster => self.make_hands_glow(scroll.blessing, ItemClass::Scroll),
            ScrollOfGenocide => self.commit_genocide(scroll.blessing, at),
            ScrollOfTeleportation if !is_confused && !scroll.is_cursed() => self.teleport_hero(),
            // A level teleport picks this very level one time in five.
            ScrollOfTeleportation
                if self.surroundings.planes
                    || (self.gehennom && self.quirk(Quirk::GehennomBarsLevelTeleports))
                    || self.pack().has_the_amulet()
                    || self.dice.one_in(5) =>
            {
                self.notice(who, Notice::NothingHappens)
            }
            ScrollOfTeleportation => self.hero_leaves(Exit::Magic),
            _ => self.feel(Feeling::NoBearing),
        }
    }

    /// Each of the next few blows that lands may confuse.
    pub(super) fn make_hands_glow(&mut self, blessing: Blessing, source: ItemClass) {
        let who = Who::Hero;
        let (is_confused, lasts) =
            (self.hero.body.is(Condition::Confused), self.quirk(Quirk::ConfusingTouchLasts));
        let blows = match blessing {
            _ if self.hero.shape().class != Class::Human => 0,
            Blessing::Blessed if is_confused => return self.cure(who, Condition::Confused),
            Blessing::Blessed => 1 + self.dice.die(8),
            Blessing::Uncursed if !is_confused => self.dice.die(if lasts { 2 } else { 1 }),
            _ => 0,
        };
        if blows == 0 {
            let turns = self.dice.die(100);
            return self.prolong(who, Condition::Confused, turns);
        }
        self.hero.confusing_blows += blows + if lasts && source == ItemClass::Scroll { 3 } else { 0 };
        self.feel(Feeling::HandsGlow);
    }

    #[cold]
    pub(in crate::fight) fn confuse_by_touch(&mut self, id: MonsterId) {
        self.hero.confusing_blows -= 1;
        if !self.makes_saving_throw(id, self.hero.character().level.into()) {
            self.afflict(Who::Monster(id), Condition::Confused, None);
        }
    }

    /// From what is worn and wielded, or with a blessing from everything.
    pub(super) fn remove_curses(&mut self, blessing: Blessing) {
        for place in self.pack().places() {
            if blessing.sign() >= i32::from(matches!(place, GearPlace::Carried(_))) {
                self.uncurse(place);
            }
        }
        self.cure(Who::Hero, Condition::Punished);
    }

    /// The square's monster names the kind, or with a blessing the class. A curse brings more of them instead.
    fn commit_genocide(&mut self, blessing: Blessing, at: Pos) {
        let Some(named) = self.monster_at(at).map(|id| *self.monsters[id].species()) else { return };
        if blessing == Blessing::Cursed {
            return (0..3 + self.dice.die(3)).for_each(|_| self.create_beside_hero(&named, None));
        }
        let takes_class = blessing == Blessing::Blessed && !self.quirk(Quirk::GenocideTakesOneKind);
        let is_named = |it: &Species| it.id == named.id || (takes_class && it.class == named.class);
        let kin = match self.hero.character().race {
            Race::Human | Race::Elf => SpeciesId::Human,
            Race::Dwarf => SpeciesId::Dwarf,
            Race::Gnome => SpeciesId::Gnome,
            Race::Orc => SpeciesId::Orc,
        };
        let mut own_kinds = [kin, SpeciesId::Human]
            .into_iter()
            .filter_map(|species_id| self.version.bestiary().get(species_id));
        let misspeaks = !takes_class && self.hero.body.is(Condition::Confused);
        // No amulet saves one whose own kind is gone.
        if misspeaks || own_kinds.any(is_named) {
            self.set_health(Who::Hero, 0, self.hero.body.max_hp());
            return self.end(Outcome::Loss(Cause::Other));
        }
        self.feel(Feeling::WipesOutKind);
        for id in self.living() {
            let species = self.monsters[id].species();
            if is_named(species) && species.is(Generation::Genocidable) {
                self.kill_monster(None, id, Remains::Nothing);
            }
        }
    }

    pub(super) fn scare_all(&mut self, power: i32) {
        for id in self.living() {
            let is_in_view = self.can_see(Who::Hero) && self.is_in_sight(id);
            if is_in_view && !self.resists_magic(id, power) {
                self.frighten(id, None);
            }
        }
    }

    pub(super) fn charm_within(&mut self, distance_squared: i32, power: i32) {
        for id in self.living_within(distance_squared) {
            if !self.resists_magic(id, power) {
                self.befriend(id, Attitude::Tame);
            }
        }
    }

    /// On the squares around the reader unless the scroll is cursed, and on the reader unless it is blessed.
    pub(in crate::fight) fn drop_boulders(&mut self, reader: Who, blessing: Blessing) {
        let (center, is_confused) = (self.body(reader).at(), self.body(reader).is(Condition::Confused));
        let Some(kind) = self.item_type(if is_confused { Rock } else { Boulder }) else { return };
        let around = Direction::all().map(|way| center.step(way)).filter(|_| blessing != Blessing::Cursed);
        for at in around.chain((blessing != Blessing::Blessed).then_some(center)) {
            if !self.ground.is_open(at) {
                continue;
            }
            let stone =
                Item { count: if is_confused { 1 + self.dice.die(5) as u32 } else { 1 }, ..Item::new(kind) };
            if let Some(who) = self.who_at(at) {
                let helmet_helps = blessing != Blessing::Cursed || who != Who::Hero;
                self.crush(reader, who, &stone, helmet_helps);
            }
            self.drop_at(at, stone);
        }
    }

    fn crush(&mut self, by: Who, who: Who, stone: &Item, helmet_helps: bool) {
        let species = self.shape(who);
        if !species.flags.is_disjoint(Flag::Amorphous | Flag::PassesWalls | Flag::Unsolid)
            || species.class == Class::Ghost
        {
            return;
        }
        let mut damage = self.tally();
        self.add_weapon_damage(&mut damage, stone, who);
        damage.add(DamageTerm::Fixed, damage.total() * (stone.count as i32 - 1));
        if helmet_helps && self.wears_hard_helmet(who) {
            let is_too_heavy = stone.kind.id == Boulder && self.quirk(Quirk::HelmetsBarelyStopBoulders);
            let full = damage.total();
            damage.set(DamageTerm::Helmet, if is_too_heavy && full > 2 { full - 2 } else { full.min(2) });
            if self.quirk(Quirk::ItemsHaveMaterials) {
                self.crack_by_stone(who, Slot::Helmet, stone.kind.id);
            }
        }
        self.halve_mishap_damage(who, &mut damage);
        self.harm(Some(by).filter(|by| *by == Who::Hero), who, Source::Stones, damage);
        if let (Who::Hero, Who::Monster(id)) = (by, who) {
            self.wake_and_anger(id);
        }
    }
}
