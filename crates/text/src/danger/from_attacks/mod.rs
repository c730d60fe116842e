//! The danger in each kind of attack.

mod contact;
mod passive;
mod ranged;

use farlook_engine::{
    Version,
    formula::new_monster,
    tables::{Attack, AttackKind, Damage, ItemId::*, Property::*, Species, SpeciesId},
};

use self::{
    contact::{contact, engulfing, holding},
    passive::passive,
    ranged::{breath, explosion, gaze, spit},
};
use super::{Advice, Claim::*, Danger, Protection::*, Review, advice, from_spells};
use crate::attack::roll_played;

const CURES_STONING: Advice = advice(
    "Eat a lizard corpse or an acidic one, quaff acid, cast stone to flesh or pray (not in Gehennom). \
    Magic cancellation does not help.",
    &[
        Cures(EatCorpse(SpeciesId::Lizard)),
        Cures(EatCorpse(SpeciesId::AcidBlob)),
        Cures(Use(PotionOfAcid)),
        Cures(Cast(SpellbookOfStoneToFlesh)),
        Cures(Prayer),
        DoesNotHelp(MagicCancellation),
    ],
);
const CURES_ILLNESS: Advice = advice(
    "An uncursed unicorn horn, eucalyptus leaf or potion of extra healing, the cure \
    sickness spell, or prayer (not in Gehennom).",
    &[
        Cures(Use(UnicornHorn)),
        Cures(Use(EucalyptusLeaf)),
        Cures(Use(PotionOfExtraHealing)),
        Cures(Cast(SpellbookOfCureSickness)),
        Cures(Prayer),
    ],
);
pub const CURES_LYCANTHROPY: Advice = advice(
    "Protection from shape changers, or MC. Holy water, wolfsbane or prayer (not in Gehennom) cures it.",
    &[
        Prevents(Has(ProtectionFromShapeChangers)),
        Lessens(MagicCancellation),
        Cures(HolyWater),
        Cures(Use(SprigOfWolfsbane)),
        Cures(Prayer),
    ],
);

pub fn danger_of(version: Version, species: &Species, attack: Attack) -> Option<Danger> {
    let most = roll_played(attack, new_monster::usual_level(version, species)).max();
    let usual = in_nethack(version, species, attack, most);
    match Review::of(version) {
        Some(review) => review.danger_in(version, species, attack, most, usual),
        None => usual,
    }
}

fn in_nethack(version: Version, species: &Species, attack: Attack, most: i32) -> Option<Danger> {
    match attack.kind {
        AttackKind::Passive => passive(species, attack.damage, most),
        AttackKind::Breath => Some(breath(version, attack.damage, most)),
        AttackKind::Spell => from_spells::danger_of(version, species, attack),
        AttackKind::Explode | AttackKind::ExplodeOnDeath => Some(explosion(attack, most)),
        AttackKind::Gaze => Some(gaze(attack.damage)),
        AttackKind::Spit => Some(spit(attack.as_played().damage)),
        AttackKind::Engulf => engulfing(attack.damage),
        AttackKind::Hug if attack.damage == Damage::Physical => Some(holding(advice(
            "Kill it, or teleport. An oilskin cloak slips most hugs.",
            &[Cures(Use(ScrollOfTeleportation)), Lessens(Wear(OilskinCloak))],
        ))),
        // Only variants have these, and their reviews tell of them.
        AttackKind::Scream | AttackKind::Multiply => None,
        _ => contact(version, species, attack),
    }
}
