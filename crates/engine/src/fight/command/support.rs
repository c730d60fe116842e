//! What comes of using each kind of item or spell.

use super::eat;
use crate::{
    fight::{Fight, Verb},
    tables::{
        ItemClass,
        ItemId::{self, *},
        ItemType, WeaponKind,
    },
};

/// How far Farlook simulates a verb with one kind of item or spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::fight) enum ItemSupport {
    Works,
    /// It is used, and changes nothing in a fight.
    Idle,
    /// The game allows it, and it could matter.
    NotSimulated,
    /// The game would refuse.
    Wrong,
}

pub(in crate::fight) fn support(verb: Verb, kind: &ItemType) -> ItemSupport {
    let (id, class) = (kind.id, kind.class);
    let is_polearm = kind.weapon.is_some_and(|it| it.kind == WeaponKind::Polearm);
    let (fits, works) = match verb {
        Verb::Throw | Verb::Quiver | Verb::Wield | Verb::Drop | Verb::PutOn | Verb::TakeOff => (true, true),
        Verb::Zap => (class == ItemClass::Wand, Fight::is_aimed(id) || id == WandOfCreateMonster),
        Verb::Cast => (true, Fight::is_aimed(id) || Fight::is_unaimed_spell(id)),
        Verb::Read => (class == ItemClass::Scroll, Fight::is_readable(id)),
        Verb::Quaff => (class == ItemClass::Potion, !is_idle(id)),
        Verb::Eat => (class == ItemClass::Food, id == Corpse || eat::serving(id).is_some()),
        Verb::Apply => (
            class == ItemClass::Tool || is_polearm || id == Bullwhip,
            is_polearm
                || Fight::is_pointed_tool(id)
                || Fight::is_instrument(id)
                || matches!(id, UnicornHorn | MagicWhistle | Blindfold | Lenses),
        ),
        Verb::Engrave => (
            matches!(class, ItemClass::Wand | ItemClass::Weapon),
            matches!(id, Athame | WandOfFire | WandOfLightning | WandOfDigging),
        ),
    };
    match () {
        _ if !fits => ItemSupport::Wrong,
        _ if works => ItemSupport::Works,
        _ if is_idle(id) && verb != Verb::Engrave => ItemSupport::Idle,
        _ => ItemSupport::NotSimulated,
    }
}

#[rustfmt::skip]
fn is_idle(id: ItemId) -> bool {
    matches!(
        id,
        PotionOfEnlightenment | PotionOfMonsterDetection | PotionOfObjectDetection | PotionOfOil
            | ScrollOfLight | ScrollOfGoldDetection | ScrollOfFoodDetection | ScrollOfIdentify | ScrollOfMagicMapping
            | ScrollOfBlankPaper | ScrollOfMail
            | WandOfLight | WandOfSecretDoorDetection | WandOfEnlightenment | WandOfNothing | WandOfProbing
            | SpellbookOfLight | SpellbookOfDetectMonsters | SpellbookOfDetectFood
            | SpellbookOfClairvoyance | SpellbookOfDetectUnseen | SpellbookOfDetectTreasure | SpellbookOfMagicMapping
            | SpellbookOfIdentify
            | OilLamp | MagicLamp | BrassLantern | WaxCandle | TallowCandle
    )
}
