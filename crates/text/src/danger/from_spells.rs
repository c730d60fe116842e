//! The danger in a monster's spells.

use farlook_engine::{
    Version,
    formula::{chances::*, generation::DEPTHS, levels::TOP_LEVEL, new_monster},
    game::Quirk,
    tables::{Attack, Damage, Property::*, Species},
};

use super::{Claim::*, Danger, Protection::*, Severity::*, advice, danger, death_touch_damage, figured};

pub fn danger_of(version: Version, species: &Species, attack: Attack) -> Option<Danger> {
    let level = new_monster::usual_level(version, species);
    let blast = format!(
        "Next to you, up to {} damage at level {level}. From a distance, it casts a ray.",
        attack.spell_roll_at(level).max()
    );
    let (name, protection) = match attack.damage {
        Damage::ArcaneSpell => return Some(arcane(version, species)),
        Damage::ClericalSpell => return Some(clerical(version, species)),
        Damage::Fire => (
            "fire spells",
            advice(
                "Fire resistance. Reflection stops only the ray.",
                &[Prevents(Has(FireResistance)), Lessens(Has(Reflection))],
            ),
        ),
        Damage::Cold => (
            "cold spells",
            advice(
                "Cold resistance. Reflection stops only the ray.",
                &[Prevents(Has(ColdResistance)), Lessens(Has(Reflection))],
            ),
        ),
        Damage::MagicMissile => (
            "magic missiles",
            advice(
                "Magic resistance. Reflection stops only the ray.",
                &[Prevents(Has(MagicResistance)), Lessens(Has(Reflection))],
            ),
        ),
        _ => return None,
    };
    Some(danger(Serious, name, blast, protection))
}

fn highest_level(version: Version, species: &Species) -> i32 {
    new_monster::level(version, species, *DEPTHS.end(), TOP_LEVEL).into()
}

fn arcane(version: Version, species: &Species) -> Danger {
    const SPELLS: &str = "By level: psi bolt, stunning, weakness, destroy armor, curses and summoning";
    let protection = advice(
        "Magic resistance stops the worst of them, but not the summoning.",
        &[Lessens(Has(MagicResistance))],
    );
    if highest_level(version, species) < DEATH_SPELL_LEVEL {
        return danger(Serious, "arcane spells", format!("{SPELLS}."), protection);
    }
    let (severity, touch) = if version.has(Quirk::DeathTouchOnlyWounds) {
        (Serious, format!("deals {}", death_touch_damage()))
    } else {
        (Deadly, "kills outright".into())
    };
    let detail = format!("{SPELLS}. From level {DEATH_SPELL_LEVEL}, a touch of death that {touch}.");
    danger(severity, "arcane spells", detail, protection)
}

fn clerical(version: Version, species: &Species) -> Danger {
    danger(
        if highest_level(version, species) < PARALYSIS_SPELL_LEVEL { Serious } else { Deadly },
        "clerical spells",
        format!(
            "By level: open wounds, confusion, paralysis for its level plus {PARALYSIS_SPELL_EXTRA_TURNS} turns, \
             blindness, insects, curses, lightning, fire and geysers."
        ),
        figured(
            format!(
                "Magic resistance or free action cuts the paralysis to {RESISTED_PARALYSIS_SPELL_TURNS} turn. Reflection stops the lightning."
            ),
            &[Lessens(Has(MagicResistance)), Lessens(Has(FreeAction)), Lessens(Has(Reflection))],
        ),
    )
}
