//! What it costs the hero to take hold of an item: an artifact's blast, a bane, and a hated material.

use crate::{
    dice::Roll,
    fight::{Fight, Notice, Source, Who},
    game::Quirk,
    scenario::{GearPlace, Item},
    tables::{Artifact, ArtifactId, Foes, ItemId, Material, Property, Role, Slot},
};

/// The role whose gift it is. For that role it takes the hero's own alignment.
fn gift_of(artifact: &Artifact) -> Option<Role> {
    Some(match artifact.id {
        ArtifactId::Mjollnir => Role::Valkyrie,
        ArtifactId::Cleaver => Role::Barbarian,
        ArtifactId::Magicbane => Role::Wizard,
        ArtifactId::Snickersnee => Role::Samurai,
        ArtifactId::Demonbane if artifact.base != ItemId::LongSword => Role::Priest,
        _ => return None,
    })
}

impl Fight {
    /// Deals what the touch costs. False if the hero cannot use the item at all.
    #[cold]
    pub(super) fn takes_hold_of(&mut self, item: &Item) -> bool {
        let (who, shape) = (Who::Hero, self.hero.shape().id);
        let is_bane = item.artifact.and_then(|it| it.attack).is_some_and(|it| {
            matches!(it.foes, Foes::Class(_) | Foes::Flag(_)) && self.artifact_attack_on(item, who).is_some()
        });
        let (is_of_other_role, is_crossed) = self.mismatch_with(item);
        let (is_hostile, has_a_will) = (is_crossed || is_bane, item.has_a_will());
        let blasts = (has_a_will && (is_hostile || is_of_other_role)) || (is_hostile && self.dice.one_in(4));
        let hated = self.hated_material(item);
        if blasts {
            self.notice(who, Notice::IsBlasted);
            let dice = if self.hero.has(Property::MagicResistance) { 2 } else { 4 };
            self.hurt_by_touch(Roll::new(dice, if has_a_will { 10 } else { 4 }));
        }
        let repels = is_bane && self.quirk(Quirk::BanesRepelTheirVictims);
        if repels && !blasts {
            self.hurt_by_touch(Roll::new(1, 10));
        }
        if let Some(material) = hated.filter(|_| !self.is_over()) {
            let roll = Roll::new(1, if material == Material::Silver { 10 } else { 3 });
            match self.quirk(Quirk::ItemsHaveMaterials) {
                true => self.hurt_by_touch(roll),
                false => self.hurt_hero_physically(Source::Items, roll),
            }
        }
        let is_refused = repels || hated == Some(Material::Silver) || (is_of_other_role && is_hostile);
        if is_refused && !self.is_over() {
            self.notice(who, Notice::CannotHandle);
        }
        // A blast that ends a form ends the deed too.
        !is_refused && !self.is_over() && self.hero.shape().id == shape
    }

    /// A changed body touches all that it wears and wields anew, and lets go of what it cannot bear.
    #[cold]
    pub(in crate::fight) fn retouch_gear(&mut self) {
        for place in self.gear(Who::Hero).places().rev() {
            let is_touched =
                !matches!(place, GearPlace::Carried(_)) && self.quirk(Quirk::BanesRepelTheirVictims);
            if let Some(item) = self.gear(Who::Hero).get(place).filter(|_| is_touched && !self.is_over())
                && !self.takes_hold_of(&item)
                && self.gear(Who::Hero).get(place) == Some(item)
                && !self.is_over()
            {
                self.take_off(place);
            }
        }
    }

    /// Whether it is the quest artifact of another role, and whether its alignment is against the hero.
    fn mismatch_with(&self, item: &Item) -> (bool, bool) {
        let (Some(artifact), hero) = (item.artifact, self.hero.character()) else { return (false, false) };
        let is_own = artifact.id == hero.table().quest_artifact || gift_of(artifact) == Some(hero.role);
        let is_choosy = !matches!(artifact.id, ArtifactId::Sting | ArtifactId::Orcrist);
        let is_crossed = |own| (!is_own && own != hero.alignment) || self.hero.piety.alignment_record < 0;
        (artifact.is_quest_artifact && !is_own, is_choosy && artifact.alignment.is_some_and(is_crossed))
    }

    fn hated_material(&self, item: &Item) -> Option<Material> {
        let varies = self.quirk(Quirk::ItemsHaveMaterials);
        let is_gloved = varies && item.places_to_wear() == 0 && self.pack().covers(Slot::Gloves);
        let hurts = |it: &Material| {
            item.is_of(*it)
                && self.hates(Who::Hero, *it)
                && (varies || (*it == Material::Silver && self.quirk(Quirk::LycanthropesShunSilver)))
        };
        [Material::Silver, Material::Iron, Material::Copper].into_iter().find(hurts).filter(|_| !is_gloved)
    }

    fn hurt_by_touch(&mut self, roll: Roll) {
        if !self.is_over() {
            let damage = self.roll_damage(roll);
            self.hurt(Who::Hero, Source::Items, damage);
        }
    }
}
