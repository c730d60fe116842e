//! The properties that put an end to a danger.

use farlook_engine::tables::{
    Property::{self, *},
    Species, SpeciesId,
};

use super::Danger;

impl Danger {
    /// Any one of these keeps the hero from its harm, though not always the hero's items. What only lessens it is
    /// left out.
    pub fn stopped_by(&self, species: &Species) -> &'static [Property] {
        match self.name {
            "passive paralysis" if species.id == SpeciesId::FloatingEye => &[FreeAction, Reflection],
            "passive paralysis" | "paralysis" => &[FreeAction],
            "poison" | "poisoned arrows" => &[PoisonResistance],
            "fire" | "passive fire" | "fire spells" => &[FireResistance],
            "cold" | "passive cold" | "cold spells" => &[ColdResistance],
            "shocks" | "passive shock" => &[ShockResistance],
            "acid" | "acid venom" => &[AcidResistance],
            "magic missiles" | "passive magic missiles" => &[MagicResistance],
            "sleep" => &[SleepResistance],
            "level drain" => &[DrainResistance],
            "digestion" => &[SlowDigestion],
            "drowning" => &[MagicalBreathing],
            "sliming" => &[Unchanging],
            "polymorph" => &[MagicResistance, Unchanging],
            "lycanthropy" | "its other shapes" | "its disguises" => &[ProtectionFromShapeChangers],
            "its invisibility" => &[SeeInvisible],
            "every dragon's breath" | "a stoning gaze" => &[Reflection],
            "disintegration breath" => &[Reflection, DisintegrationResistance],
            "sleep breath" => &[Reflection, SleepResistance],
            "poison breath" => &[Reflection, PoisonResistance],
            "fire breath" => &[Reflection, FireResistance],
            "cold breath" => &[Reflection, ColdResistance],
            "lightning breath" => &[Reflection, ShockResistance],
            "acid breath" => &[Reflection, AcidResistance],
            "magic missile breath" | "a wand of death" => &[Reflection, MagicResistance],
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use farlook_engine::{Version, words::Word};

    use super::*;
    use crate::{danger::dangers, labels::Label};

    #[test]
    fn a_danger_names_whatever_stops_it() {
        let mut seen = Vec::new();
        for version in Version::ALL {
            for species in version.bestiary().iter() {
                for danger in dangers(version, species) {
                    for property in danger.stopped_by(species) {
                        assert!(danger.protection.to_lowercase().contains(&property.label()), "{danger:?}");
                        seen.push(*property);
                    }
                }
            }
        }
        assert_eq!(Property::all().filter(|property| seen.contains(property)).count(), 16);
    }
}
