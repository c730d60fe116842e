//! What the words that only variants have mean, for a monster's page.

use farlook_engine::{
    Version,
    tables::{Class, Flag, Generation, Resistance, Species},
};

use crate::{danger::Review, labels::Label, names::list, variant_words};

/// A word of a monster's entry, explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub name: String,
    pub meaning: &'static str,
}

pub const TITLE: &str = "Its traits in plain words";

/// Those of its class, attributes, resistances and rules of generation that NetHack lacks. Words that mean the same
/// share a term.
pub fn terms(version: Version, species: &Species) -> Vec<Term> {
    variant_words::of(version).map_or_else(Vec::new, |words| (words.terms)(version, species))
}

pub(crate) fn explain(version: Version, species: &Species) -> Vec<Term> {
    let class_name = format!("class {}: {}", species.class.symbol(), version.class_name(species.class));
    let words = std::iter::once((class_name, class(species.class)))
        .chain(species.flags.iter().map(|it| (it.label(), flag(it))))
        .chain(species.resistances.iter().map(|it| (format!("resists {}", it.label()), resistance(it))))
        .chain(species.generation.iter().map(|it| (it.label(), generation(it))));
    let mut groups: Vec<(Vec<String>, &str)> = Vec::new();
    for (name, meaning) in words.filter_map(|(name, meaning)| Some((name, meaning?))) {
        match groups.iter_mut().find(|(_, known)| *known == meaning) {
            Some((names, _)) => names.push(name),
            None => groups.push((vec![name], meaning)),
        }
    }
    groups.into_iter().map(|(names, meaning)| Term { name: list(names, "and"), meaning }).collect()
}

/// What a reader must know before trusting its entry, such as that it is a placeholder.
pub fn remark(version: Version, species: &Species) -> Option<&'static str> {
    let remarks = Review::of(version).filter(|_| !species.custom)?.remarks;
    remarks.iter().find(|(applies, _)| applies(species)).map(|(_, remark)| *remark)
}

/// How far to trust what is said of a variant's monsters.
pub fn provenance(version: Version) -> Option<String> {
    version.variant().map(|_| {
        format!(
            "Dangers and traits are read from the source of {version}, and not measured. A monster may have tricks \
             of its own that are not listed."
        )
    })
}

fn class(class: Class) -> Option<&'static str> {
    Some(match class {
        Class::Skeleton => "Undead bones. In NetHack, z is the zruty.",
        Class::Tree => "Ents and other living trees. On the map it can pass for a tree or a corridor.",
        Class::Plant => "Vines, mounds and blights. On the map it can pass for a fountain.",
        Class::Orb => "A ball of fire or frost that a spell calls up, and that explodes.",
        Class::Elf => "Elves have a letter of their own here, and @ is only for humans.",
        Class::Aberration => {
            "Umber hulks, mind flayers, quantum mechanics and genetic engineers share this letter here."
        }
        Class::Zouthern => "Kangaroos, koalas, wombats and their like. In NetHack, z is the zruty.",
        Class::Food => "A monster that looks like food on the map.",
        Class::Coins => "A monster that looks like gold on the map.",
        Class::Statue => "A monster that looks like a boulder or a statue on the map.",
        _ => return None,
    })
}

fn flag(flag: Flag) -> Option<&'static str> {
    use Flag::*;
    Some(match flag {
        VulnerableToFire | VulnerableToCold | VulnerableToShock | VulnerableToAcid => {
            "It takes half as much damage again from that."
        }
        Accurate => "It has +5 to hit.",
        Berserk => {
            "Below a third of its hit points it can fly into a rage, in which it hits harder and fears nothing."
        }
        Skittish => "It backs away when you come within about 3 squares.",
        Stationary => "It never leaves its square, but still attacks.",
        Ultravision => "It sees in the dark.",
        Noncorporeal => "It has no body, so ordinary weapons do nothing to it.",
        Traitor => "As a pet it can turn on you, if it has as many hit points as you or more.",
        Untameable => "Nothing makes it a pet.",
        GroupAttacker => {
            "It charges together with the others of its kind, and they retreat together when hurt."
        }
        Blinker => {
            "It heals every turn unless it is fleeing, and shares hit points with its kind. While it flees, its \
             armor class is 10 points better."
        }
        NoNaturalHealing => "It does not heal with time, so you can wear it down in several visits.",
        NeedsPlusOne | NeedsPlusTwo | NeedsPlusThree | NeedsPlusFour => {
            "A weapon with less enchantment than that does nothing to it."
        }
        HitsAsPlusOne | HitsAsPlusTwo | HitsAsPlusThree | HitsAsPlusFour => {
            "Its own attacks count as so enchanted, against monsters that need an enchanted weapon."
        }
        DruidForm1 | DruidForm2 | DruidForm3 | DruidForm4 => {
            "A Druid who has reached that tier of shapechanging, of four, can take its form."
        }
        VampireForm => "A vampire hero can take its form.",
        Hobbit | Centaur | Illithid | Tortle | Drow | Zombie | Vampire | Aasimar | Dragon | Angel | Ogre
        | Troll | Gnoll | Spider | Jabberwock | Wraith => {
            "Its race or kind, as elf and orc are in NetHack. What works on that whole kind works on it."
        }
        _ => return None,
    })
}

fn resistance(resistance: Resistance) -> Option<&'static str> {
    match resistance {
        Resistance::Psychic => Some("Psionic attacks, such as an illithid's psychic wave, do not hurt it."),
        Resistance::DeathMagic => Some("A wand of death or a finger of death does nothing to it."),
        _ => None,
    }
}

fn generation(rule: Generation) -> Option<&'static str> {
    use Generation::*;
    Some(match rule {
        GenocidableAfterVecna | GenocidableAfterVlad | GenocidableAfterTalgath => {
            "It is safe from genocide until that master of its kind is dead."
        }
        OnlyInIceQueensRealm => {
            "It appears at random only in the Ice Queen's realm, a frozen branch of the dungeon."
        }
        VeryLargeGroups => "It comes with up to 20 others.",
        InSheol => "It appears at random in Sheol, the frozen branch of Gehennom.",
        NotInSheol => "It never appears at random in Sheol, the frozen branch of Gehennom.",
        _ => return None,
    })
}
