//! Zapping a wand.

use crate::{
    combat_rules::Quirk,
    dice::Roll,
    fight::{Event, Fight, Mishap, Notice, Source, Use, Who, afar::Ray},
    grid::Direction,
    scenario::{Condition, Item, Place},
    tables::{
        ItemId::{self, *},
        Property,
    },
};

impl Fight {
    /// Whether zapping or casting this at oneself is modelled.
    pub(in crate::fight) fn works_on_self(source: ItemId) -> bool {
        matches!(
            source,
            WandOfTeleportation
                | SpellbookOfTeleportAway
                | WandOfSpeedMonster
                | WandOfMakeInvisible
                | SpellbookOfHealing
                | SpellbookOfExtraHealing
                | SpellbookOfStoneToFlesh
        )
    }

    pub(in crate::fight) fn is_aimed(source: ItemId) -> bool {
        Ray::element_of(source).is_some() || Self::is_beam(source)
    }

    /// No direction is the hero.
    #[inline(never)]
    pub(in crate::fight) fn zap(&mut self, place: Place, wand: Item, way: Option<Direction>) {
        if !self.spend_charge(Who::Hero, place, Use::Zap) {
            return;
        }
        match (way, self.ray_of_item(Who::Hero, wand.kind.id)) {
            (Some(way), Some(ray)) => self.send_ray(ray, way),
            (Some(way), None) => self.send_beam(Who::Hero, wand.kind, way, false),
            (None, _) => self.affect_self(wand.kind.id),
        }
    }

    pub(super) fn affect_self(&mut self, source: ItemId) {
        let who = Who::Hero;
        match source {
            WandOfTeleportation | SpellbookOfTeleportAway => self.teleport_hero(),
            WandOfSpeedMonster if self.quirk(Quirk::SpeedWandWearsOff) => {
                let turns = 49 + self.dice.die(25);
                self.prolong(who, Condition::Fast, turns);
            }
            WandOfSpeedMonster => {
                self.hero.change(|character| character.intrinsics |= Property::Speed);
                self.cure(who, Condition::Slow);
                self.notice(who, Notice::SpeedsUp);
            }
            WandOfMakeInvisible => {
                let turns = 30 + self.dice.die(15);
                self.prolong(who, Condition::Invisible, turns);
            }
            SpellbookOfStoneToFlesh => self.cure(who, Condition::Stoning),
            _ => self.heal_by_spell(who, source),
        }
    }

    pub(in crate::fight) fn teleport_hero(&mut self) {
        self.release_hero();
        self.teleport(Who::Hero);
    }

    /// Tells of the use. False if the item is empty, or is a cursed wand that blows up.
    pub(in crate::fight) fn spend_charge(&mut self, who: Who, place: Place, how: Use) -> bool {
        let Some(item) = self.gear(who).get(place) else { return false };
        self.note(Event::Uses { who, how, item });
        let Some(left) = item.charges_left().checked_sub(1) else {
            self.notice(who, Notice::NothingHappens);
            return false;
        };
        if how == Use::Zap && item.is_cursed() && self.dice.one_in(100) {
            self.lose_item(who, place, Mishap::Destroyed);
            let damage = self.roll_damage(Roll::new(left + 2, 6));
            self.hurt(who, Source::Items, damage);
            return false;
        }
        self.change_gear(who, |gear| gear.replace(place, Item { charges: Some(left), ..item }));
        true
    }
}
