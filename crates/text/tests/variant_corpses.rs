//! Corpses that a variant treats otherwise than NetHack does. The values are read from each variant's source.

use farlook_engine::{
    Version::{self, *},
    formula::corpse::{Corpse, left_by},
};
use farlook_text::corpse::{Safety, assumed, safety, verdict};

fn corpse(version: Version, name: &str) -> Option<Corpse> {
    left_by(version, version.bestiary().named(name).unwrap())
}

#[test]
fn what_kills_only_in_a_variant_is_called_deadly() {
    for (version, name) in [
        (EvilHack, "basilisk"),
        (EvilHack, "kobold zombie"),
        (EvilHack, "vampire mage"),
        (EvilHack, "gnoll witherling"),
        (SlashEm, "asphynx"),
        (SlashEm, "ghoul"),
        (SlashEm, "troll mummy"),
        (XNetHack, "black mold"),
    ] {
        assert_eq!(safety(corpse(version, name).as_ref()), Safety::Deadly, "{version} {name}");
    }
    assert_ne!(safety(corpse(SlashEm, "black mold").as_ref()), Safety::Deadly);
    assert_eq!(corpse(V343, "ghoul"), None);
    assert_eq!(corpse(EvilHack, "ent"), None);
}

#[test]
fn each_variant_has_its_own_meals() {
    for (version, name, words) in [
        (EvilHack, "red dragon", "It gives fire resistance (50% of it)."),
        (EvilHack, "fire ant", "It gives fire resistance (5% of it)."),
        (EvilHack, "plains centaur", "cannibalism for a centaur"),
        (EvilHack, "Woodland-elf", "cannibalism for an elf or a drow"),
        (EvilHack, "pseudodragon", "aggravates monsters"),
        (SlashEm, "wraith", "the loss of a level (10%)"),
        (SlashEm, "weretiger", "lycanthropy (always)"),
        (SlashEm, "hill giant", "Strength (25%)"),
        (UnNetHack, "disenchanter", "half the time, it takes away"),
        (UnNetHack, "evil eye", "less Luck (25%)"),
        (UnNetHack, "acid blob", "slippery fingers (20%)"),
        (XNetHack, "gnomish wizard", "telepathy (7.5%)"),
    ] {
        let verdict = verdict(corpse(version, name).as_ref());
        assert!(verdict.contains(words), "{version} {name}: {verdict}");
    }
}

#[test]
fn a_variants_corpse_is_marked_as_unmeasured() {
    for version in Version::variants() {
        assert!(assumed(version).contains("are not measured"), "{version}");
    }
}
