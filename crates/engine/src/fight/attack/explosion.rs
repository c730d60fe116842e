//! Lights, spheres and spores that blow up.

use crate::{
    combat_rules::Quirk,
    dice::Roll,
    fight::{DamageTerm, Event, Fight, Source, Who, death::Remains},
    grid::Direction,
    scenario::Erosion,
    tables::{Attack, Attribute, Damage, Property},
    tally::Tally,
    words::Word,
};

impl Fight {
    /// `by` gives its life, or its form, to attack. With no target it has missed.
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
        if let Some(target) = target {
            let mut blow = self.start_blow(by, target, attack);
            if !is_elemental || (by != Who::Hero && target != Who::Hero) {
                self.apply_effect(&mut blow);
            } else if self.expose(target, attack.damage, &mut blow.damage) && target == Who::Hero {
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
            Who::Monster(index) => self.kill_monster(None, index, Remains::Nothing),
        }
    }

    fn duck(&mut self, damage: &mut Tally<DamageTerm>) {
        if self.dice.chance(self.hero.character.attribute(Attribute::Dexterity) - 1, 20) {
            damage.set(DamageTerm::Ducked, (damage.total() + 1) / 2);
        }
        if self.quirk(Quirk::ElementsArePhysical) {
            self.halve_if_physical_is_halved(damage);
        }
    }

    /// One roll of damage, to everyone beside `source`.
    pub(in crate::fight) fn blast(&mut self, by: Option<Who>, source: Who, roll: Roll, element: Damage) {
        let center = self.body(source).at;
        let rolled = self.roll_damage(roll);
        for square in Direction::all().map(|direction| center.step(direction)) {
            if let Some(index) = self.monster_at(square) {
                self.catch_in_blast(by, Who::Monster(index), element, rolled.clone());
            }
        }
        if source != Who::Hero && self.are_adjacent(source, Who::Hero) {
            self.catch_in_blast(by, Who::Hero, element, rolled);
        }
    }

    fn catch_in_blast(&mut self, by: Option<Who>, who: Who, element: Damage, mut damage: Tally<DamageTerm>) {
        if element == Damage::Fire {
            self.erode_armor(who, Erosion::Burn);
        }
        let from_items = self.ruin_items(who, element, damage.total(), |_| (1, 1));
        let hurts = self.expose(who, element, &mut damage);
        match who {
            Who::Hero if element == Damage::Physical => self.halve_if_physical_is_halved(&mut damage),
            Who::Monster(index) if hurts => {
                if self.saves(index, self.hero.character.level.into()) {
                    damage.set(DamageTerm::Resisted, (damage.total() + 1) / 2);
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
