//! The danger in a breath, an explosion, a gaze or spit.

use farlook_engine::{
    Version,
    formula::chances::*,
    game::Quirk,
    tables::{Attack, AttackKind, Damage, ItemId::*, Property::*},
};

use crate::danger::{
    Advice, Claim::*, Danger, Protection::*, Severity::*, advice, danger, range, worst_poison,
};

pub(super) fn breath(version: Version, damage: Damage, most: i32) -> Danger {
    let ray = format!(
        "From a distance, in a straight line: up to {most} damage, and again if the ray bounces back."
    );
    let leaves_gas = version.has(Quirk::PoisonBreathLingers);
    let (severity, name, detail, protection) = match damage {
        Damage::RandomBreath => (
            Deadly,
            "every dragon's breath",
            "Each ray is picked at random, and may be disintegration, sleep or poison.".into(),
            if leaves_gas {
                advice(
                    "Reflection turns every ray, but poison leaves a cloud that hurts unless you resist it. \
                     It does not breathe when next to you.",
                    &[Lessens(Has(Reflection))],
                )
            } else {
                advice(
                    "Reflection: nothing else stops them all. It does not breathe when next to you.",
                    &[Prevents(Has(Reflection))],
                )
            },
        ),
        Damage::Disintegration => (
            Deadly,
            "disintegration breath",
            "The ray destroys your shield, or else your body armor, or else you.".into(),
            advice(
                "Reflection or disintegration resistance. It does not breathe when next to you.",
                &[Prevents(Has(Reflection)), Prevents(Has(DisintegrationResistance))],
            ),
        ),
        Damage::Sleep => (
            Deadly,
            "sleep breath",
            "The ray leaves you helpless for many turns while it attacks.".into(),
            advice(
                "Reflection or sleep resistance. It does not breathe when next to you.",
                &[Prevents(Has(Reflection)), Prevents(Has(SleepResistance))],
            ),
        ),
        poison if poison.is_poison() => {
            let (severity, worst) = worst_poison(version);
            (
                severity,
                "poison breath",
                format!(
                    "The ray always poisons, mostly for {} damage. 1 in {DEADLY_POISON_GAS_ONE_IN} {worst}.",
                    range(POISON_DAMAGE)
                ),
                if leaves_gas {
                    advice(
                        "Poison resistance. Reflection turns the ray, but the cloud that it leaves still hurts. \
                         It does not breathe when next to you.",
                        &[Prevents(Has(PoisonResistance)), Lessens(Has(Reflection))],
                    )
                } else {
                    advice(
                        "Reflection or poison resistance. It does not breathe when next to you.",
                        &[Prevents(Has(Reflection)), Prevents(Has(PoisonResistance))],
                    )
                },
            )
        }
        Damage::Fire => (
            Serious,
            "fire breath",
            ray,
            advice(
                "Reflection; or fire resistance, which does not save your items.",
                &[Prevents(Has(Reflection)), Prevents(Has(FireResistance))],
            ),
        ),
        Damage::Cold => (
            Serious,
            "cold breath",
            ray,
            advice(
                "Reflection; or cold resistance, which does not save your potions.",
                &[Prevents(Has(Reflection)), Prevents(Has(ColdResistance))],
            ),
        ),
        Damage::Shock => (
            Serious,
            "lightning breath",
            ray,
            advice(
                "Reflection; or shock resistance, which does not save wands or rings.",
                &[Prevents(Has(Reflection)), Prevents(Has(ShockResistance))],
            ),
        ),
        Damage::Acid => (
            Serious,
            "acid breath",
            ray,
            advice(
                "Reflection or acid resistance.",
                &[Prevents(Has(Reflection)), Prevents(Has(AcidResistance))],
            ),
        ),
        Damage::MagicMissile => (
            Serious,
            "magic missile breath",
            ray,
            advice(
                "Reflection or magic resistance.",
                &[Prevents(Has(Reflection)), Prevents(Has(MagicResistance))],
            ),
        ),
        _ => (Serious, "its breath", ray, advice("Reflection.", &[Lessens(Has(Reflection))])),
    };
    danger(severity, name, detail, protection)
}

pub(super) fn explosion(attack: Attack, most: i32) -> Danger {
    let blast = format!("It blows itself up next to you, for up to {most} damage.");
    match (attack.kind, attack.damage) {
        (AttackKind::ExplodeOnDeath, _) => danger(
            Serious,
            "its explosion when killed",
            format!("Everything next to it takes up to {most} damage, pets and peaceful monsters too."),
            advice("Kill it from two squares away or more.", &[Lessens(Missiles)]),
        ),
        (_, Damage::Blind) => danger(
            Serious,
            "a blinding flash",
            format!("It blinds you for up to {most} turns."),
            advice("Wear a blindfold or towel first.", &[Prevents(Wear(Blindfold)), Prevents(Wear(Towel))]),
        ),
        (_, Damage::Hallucinate) => danger(
            Nuisance,
            "a hallucinatory flash",
            format!("You hallucinate for up to {most} turns."),
            advice("Wear a blindfold or towel first.", &[Prevents(Wear(Blindfold)), Prevents(Wear(Towel))]),
        ),
        (_, Damage::Fire) => danger(
            Serious,
            "its explosion",
            blast,
            advice(
                "Fire resistance, or kill it from afar.",
                &[Lessens(Has(FireResistance)), Lessens(Missiles)],
            ),
        ),
        (_, Damage::Cold) => danger(
            Serious,
            "its explosion",
            blast,
            advice(
                "Cold resistance, or kill it from afar.",
                &[Lessens(Has(ColdResistance)), Lessens(Missiles)],
            ),
        ),
        (_, Damage::Shock) => danger(
            Serious,
            "its explosion",
            blast,
            advice(
                "Shock resistance, or kill it from afar.",
                &[Lessens(Has(ShockResistance)), Lessens(Missiles)],
            ),
        ),
        _ => danger(Serious, "its explosion", blast, advice("Kill it from afar.", &[Lessens(Missiles)])),
    }
}

pub(super) fn gaze(damage: Damage) -> Danger {
    const LOOK_AWAY: Advice =
        advice("Be blind: a blindfold or towel.", &[Prevents(Wear(Blindfold)), Prevents(Wear(Towel))]);
    match damage {
        Damage::Petrify => danger(
            Deadly,
            "a stoning gaze",
            "Seeing it turns you to stone at once.",
            advice(
                "Reflection, or a blindfold or towel put on before it comes into view.",
                &[Prevents(Has(Reflection)), Prevents(Wear(Blindfold)), Prevents(Wear(Towel))],
            ),
        ),
        Damage::Fire => danger(
            Serious,
            "a fiery gaze",
            "It burns you, your scrolls and your potions from anywhere in sight.",
            advice(
                "Be blind: a blindfold or towel. Reflection does not help.",
                &[Prevents(Wear(Blindfold)), Prevents(Wear(Towel)), DoesNotHelp(Has(Reflection))],
            ),
        ),
        Damage::Confuse => {
            danger(Serious, "a confusing gaze", "It confuses you from anywhere in sight.", LOOK_AWAY)
        }
        Damage::Blind => {
            danger(Serious, "blinding radiance", "It blinds and stuns you from a distance.", LOOK_AWAY)
        }
        _ => danger(Serious, "its gaze", "It works from anywhere in sight.", LOOK_AWAY),
    }
}

pub(super) fn spit(damage: Damage) -> Danger {
    match damage {
        Damage::Blind => danger(
            Nuisance,
            "blinding venom",
            "It spits from a distance.",
            advice(
                "Lenses, a blindfold or a towel.",
                &[Prevents(Wear(Lenses)), Prevents(Wear(Blindfold)), Prevents(Wear(Towel))],
            ),
        ),
        _ => danger(
            Nuisance,
            "acid venom",
            "It spits from a distance.",
            advice("Acid resistance, or stay out of line.", &[Prevents(Has(AcidResistance))]),
        ),
    }
}
