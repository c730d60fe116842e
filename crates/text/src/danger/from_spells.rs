//! The danger in a monster's spells.

use farlook_engine::{
    Version,
    formula::{generation::DEPTHS, levels::TOP_LEVEL, new_monster},
    game::Quirk,
    tables::{Attack, Damage, Species},
};

use super::{Danger, Severity::*, danger};

pub fn danger_of(version: Version, species: &Species, attack: Attack) -> Option<Danger> {
    let level = new_monster::usual_level(species);
    let blast = format!(
        "Next to you, up to {} damage at level {level}. From a distance, it casts a ray.",
        attack.spell_roll_at(level).max()
    );
    let (name, protection) = match attack.damage {
        Damage::ArcaneSpell => return Some(arcane(version, species)),
        Damage::ClericalSpell => return Some(clerical(species)),
        Damage::Fire => ("fire spells", "Fire resistance. Reflection stops only the ray."),
        Damage::Cold => ("cold spells", "Cold resistance. Reflection stops only the ray."),
        Damage::MagicMissile => ("magic missiles", "Magic resistance. Reflection stops only the ray."),
        _ => return None,
    };
    Some(danger(Serious, name, blast, protection))
}

fn highest_level(species: &Species) -> u8 {
    new_monster::level(species, *DEPTHS.end(), TOP_LEVEL)
}

fn arcane(version: Version, species: &Species) -> Danger {
    const SPELLS: &str = "By level: psi bolt, stunning, weakness, destroy armor, curses and summoning";
    const CASTS_DEATH_FROM_LEVEL: u8 = 21;
    let protection = "Magic resistance stops the worst of them, but not the summoning.";
    if highest_level(species) < CASTS_DEATH_FROM_LEVEL {
        return danger(Serious, "arcane spells", format!("{SPELLS}."), protection);
    }
    let (severity, touch) = if version.has(Quirk::DeathTouchOnlyWounds) {
        (Serious, "deals 58 to 98 damage, half of it off your maximum too")
    } else {
        (Deadly, "kills outright")
    };
    let detail = format!("{SPELLS}. From level {CASTS_DEATH_FROM_LEVEL}, a touch of death that {touch}.");
    danger(severity, "arcane spells", detail, protection)
}

fn clerical(species: &Species) -> Danger {
    const PARALYZES_FROM_LEVEL: u8 = 5;
    danger(
        if highest_level(species) < PARALYZES_FROM_LEVEL { Serious } else { Deadly },
        "clerical spells",
        "By level: open wounds, confusion, paralysis for its level plus 4 turns, blindness, insects, curses, \
         lightning, fire and geysers.",
        "Magic resistance or free action cuts the paralysis to 1 turn. Reflection stops the lightning.",
    )
}
