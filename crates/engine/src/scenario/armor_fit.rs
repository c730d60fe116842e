//! Which armor fits which body.

use super::Item;
use crate::{
    Version,
    game::Quirk,
    tables::{Class, Flag, ItemId, Size, Slot, Species, SpeciesId},
};

/// Whether it fits a body of this shape, be it a monster's or a hero's. Shape restricts only armor.
pub fn can_wear(version: Version, species: &Species, item: &Item) -> bool {
    use ItemId::*;
    let Some(armor) = item.kind.armor else { return true };
    let takes_suits = species.size == Size::Medium && has_plain_torso(species);
    species.can_wield()
        && match armor.slot {
            Slot::Body if species.id == SpeciesId::Hobbit => takes_suits || item.kind.id == ElvenMithrilCoat,
            Slot::Body | Slot::Shirt => takes_suits,
            Slot::Cloak if item.kind.id == MummyWrapping && version.has(Quirk::WrappingsFitTheLarge) => {
                takes_suits
                    || species.size <= Size::Huge
                        && has_plain_torso(species)
                        && species.class != Class::Centaur
            }
            Slot::Cloak => takes_suits || species.size == Size::Small,
            Slot::Helmet => item.is_soft() || !has_horns(species),
            Slot::Boots => !species.has(Flag::Serpentine) && species.class != Class::Centaur,
            Slot::Gloves | Slot::Shield => true,
        }
}

/// Solid and humanoid, with no extra arms or stone wings in the way.
fn has_plain_torso(species: &Species) -> bool {
    use SpeciesId::*;
    species.has(Flag::Humanoid)
        && species.class != Class::Ghost
        && !species.is_whirly()
        && !matches!(species.id, Marilith | WingedGargoyle)
}

fn has_horns(species: &Species) -> bool {
    use SpeciesId::*;
    matches!(
        species.id,
        HornedDevil | Minotaur | Asmodeus | Balrog | WhiteUnicorn | GrayUnicorn | BlackUnicorn | KiRin
    )
}
