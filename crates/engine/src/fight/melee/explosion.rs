//! Lights, spheres and spores that blow up.

use crate::{
    dice::Roll,
    fight::{DamageTerm, Event, Fight, Source, Who, effect::Remains},
    game::Quirk,
    map::{Direction, Pos},
    scenario::Erosion,
    tables::{Attack, Attribute, Damage, Property},
    tally::Tally,
    words::Word,
};

impl Fight {
    /// `by` gives its life, or its form, to attack. With no target it has missed.
    #[inline(never)]
    pub(super) fn explode(&mut self, by: Who, target: Option<Who>, attack: Attack) {
        if self.is_cancelled(by) {
            return;
        }
        self.note(Event::Explodes { by });
        let is_elemental = matches!(attack.damage, Damage::Fire | Damage::Cold | Damage::Shock);
        if is_elemental && self.quirk(Quirk::SpheresBlast) {
            let species = *self.shape(by);
            self.perish(by);
            return self.blast(Some(by), by, attack.roll_at(species.base_level), attack.damage);
        }
        let is_flash = !is_elemental && self.quirk(Quirk::LightsFlashAllAround);
        let at = self.body(by).at();
        let victims: Vec<_> = match is_flash {
            true => Direction::all().filter_map(|way| self.who_at(at.step(way))).collect(),
            false => target.into_iter().collect(),
        };
        for target in victims {
            let mut blow = self.start_blow(by, target, attack);
            if !is_elemental || (by != Who::Hero && target != Who::Hero) {
                self.apply_effect(&mut blow);
            } else if self.expose_to_element(target, attack.damage, &mut blow.damage) && target == Who::Hero {
                self.duck(&mut blow.damage);
            }
            if blow.damage.total() > 0 {
                self.harm(Some(by), target, Source::Blast, blow.damage);
            }
        }
        self.perish(by);
    }

    fn perish(&mut self, who: Who) {
        match who {
            Who::Hero => self.lose_form(),
            Who::Monster(id) => self.kill_monster(None, id, Remains::Nothing),
        }
    }

    fn duck(&mut self, damage: &mut Tally<DamageTerm>) {
        if self.dice.chance(self.hero.stats().attribute(Attribute::Dexterity) - 1, 20) {
            damage.set(DamageTerm::Ducked, (damage.total() + 1) / 2);
        }
        if self.quirk(Quirk::ExplodingSpheresArePhysical) {
            self.halve_if_physical_is_halved(damage);
        }
    }

    /// `source` has blown up.
    pub(in crate::fight) fn blast(&mut self, by: Option<Who>, source: Who, roll: Roll, element: Damage) {
        let (center, rolled) = (self.body(source).at(), self.roll_damage(roll));
        self.burst_sparing(Some(source), by, center, rolled, (element, self.hero.character().level.into()));
    }

    /// The same damage to everyone on or beside `center`. `power` is the level of the magic, for saving throws.
    pub(in crate::fight) fn burst(
        &mut self,
        by: Option<Who>,
        center: Pos,
        rolled: Tally<DamageTerm>,
        element: Damage,
        power: i32,
    ) {
        self.burst_sparing(None, by, center, rolled, (element, power));
    }

    fn burst_sparing(
        &mut self,
        spared: Option<Who>,
        by: Option<Who>,
        center: Pos,
        rolled: Tally<DamageTerm>,
        magic: (Damage, i32),
    ) {
        self.note(Event::Bursts { at: center, element: magic.0 });
        for square in center.around(1) {
            self.element_hits_square(by, square, magic.0);
            if let Some(id) = self.monster_at(square) {
                self.catch_in_blast(by, Who::Monster(id), magic, rolled.clone());
                if by == Some(Who::Hero) {
                    self.wake_and_anger(id);
                }
            }
        }
        if spared != Some(Who::Hero) && self.hero.pos().is_some_and(|at| at.touches(center)) {
            self.catch_in_blast(by, Who::Hero, magic, rolled);
        }
    }

    fn catch_in_blast(
        &mut self,
        by: Option<Who>,
        who: Who,
        (element, power): (Damage, i32),
        mut damage: Tally<DamageTerm>,
    ) {
        if element == Damage::Fire && (who == Who::Hero || self.quirk(Quirk::BlastsBurnMonstersArmor)) {
            self.erode_armor(who, Erosion::Burn);
        }
        let from_items = self.destroy_items(who, element, damage.total(), |_| (1, 1));
        let hurts = self.expose_to_element(who, element, &mut damage);
        match who {
            Who::Hero if element == Damage::Physical => self.halve_if_physical_is_halved(&mut damage),
            Who::Monster(id) if hurts => {
                if self.makes_saving_throw(id, power) {
                    damage.set(
                        DamageTerm::Resisted,
                        (damage.total() + i32::from(self.quirk(Quirk::ResistedBlastsRoundUp))) / 2,
                    );
                }
                let is_opposite = (element == Damage::Fire && self.has(who, Property::ColdResistance))
                    || (element == Damage::Cold && self.has(who, Property::FireResistance));
                damage.add_if(is_opposite, DamageTerm::OppositeElement, damage.total());
            }
            _ => {}
        }
        damage.add(DamageTerm::Items, from_items);
        if damage.total() > 0 {
            self.harm(by, who, Source::Blast, damage);
        }
    }
}
