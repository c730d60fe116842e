//! Corpses that only some heroes are punished for eating.

use crate::{
    Version,
    game::Quirk,
    tables::{Flag, Race, Role, Species, SpeciesId},
};

/// Who must not eat a corpse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taboo {
    /// Cannibalism for a hero of this race.
    OwnRace(Race),
    /// The same, for a race that only a variant has.
    VariantRace(Flag),
    /// Cannibalism for a hero infected by this were-creature.
    WereKin(SpeciesId),
    /// A dog, a cat or a pseudodragon, which aggravates monsters.
    Domestic,
}

impl Taboo {
    pub fn of(version: Version, eaten: &Species) -> Option<Self> {
        use SpeciesId::*;
        match race_of(eaten) {
            Some(Race::Orc) => None,
            Some(race) => Some(Self::OwnRace(race)),
            None if matches!(
                eaten.id,
                LittleDog
                    | Dog
                    | LargeDog
                    | Kitten
                    | Housecat
                    | LargeCat
                    | Pseudodragon
                    | ElderPseudodragon
                    | AncientPseudodragon
            ) =>
            {
                Some(Self::Domestic)
            }
            None => {
                let race =
                    version.variant().and_then(|it| it.more_races.iter().find(|race| eaten.has(**race)));
                race.copied()
                    .map(Self::VariantRace)
                    .or_else(|| were_kin(version, eaten.id).map(Self::WereKin))
            }
        }
    }

    /// For a hero who is neither polymorphed nor a were-creature.
    pub fn binds(self, role: Role, race: Race) -> bool {
        let is_exempt = role == Role::Caveman || race == Race::Orc;
        !is_exempt && (self == Self::Domestic || self == Self::OwnRace(race))
    }
}

/// The heroes who count it as one of their own.
pub fn race_of(species: &Species) -> Option<Race> {
    let races = [
        (Flag::Human, Race::Human),
        (Flag::Elf, Race::Elf),
        (Flag::Dwarf, Race::Dwarf),
        (Flag::Gnome, Race::Gnome),
        (Flag::Orc, Race::Orc),
    ];
    races.into_iter().find(|(flag, _)| species.has(*flag)).map(|(_, race)| race)
}

fn were_kin(version: Version, eaten: SpeciesId) -> Option<SpeciesId> {
    use SpeciesId::*;
    match eaten {
        _ if !version.has(Quirk::WereKinAreTaboo) => None,
        SewerRat | GiantRat | RabidRat => Some(WereratAnimal),
        Jackal | Fox | Coyote => Some(WerejackalAnimal),
        Wolf | Warg | WinterWolf => Some(WerewolfAnimal),
        WinterWolfCub if version.has(Quirk::WinterWolfCubsAreWereKin) => Some(WerewolfAnimal),
        _ => None,
    }
}
