//! Dangers that come from a monster's body and habits.

use farlook_engine::{
    Version,
    formula::{
        chances::*,
        generation,
        monster_items::{AttackWand, attack_wands, can_get_offensive_item},
        speed::{MOVE_COST, Pace},
    },
    tables::{AttackKind, Class, Damage, Flag, ItemId::*, Property::*, Species, SpeciesId},
};

use super::{
    Advice, Claim::*, Danger, Protection::*, Severity::*, advice, danger, elbereth, figured,
    from_attacks::CURES_LYCANTHROPY, worst_poison,
};
use crate::stats;

/// Blows are heavy if a turn of them can take this much, which is all that a hero has at about level 2.
const HEAVY_DAMAGE: i32 = 20;

const FINDS_HIDERS: Advice = advice("Searching, telepathy or warning.", &[Prevents(Wear(HelmOfTelepathy))]);
/// Written out, because the item tables would add to the download of every monster's page.
const MATTOCK: &str = " A dwarvish mattock adds 1d12.";

/// The most that one full round of melee attacks deals, weapons and poison apart.
pub fn most_melee_damage(species: &Species) -> i32 {
    use AttackKind::*;
    let strikes = |kind| {
        matches!(kind, Claw | Bite | Kick | Headbutt | Touch | Sting | Hug | Engulf | Tentacle | Weapon)
    };
    let hurts =
        |damage| !matches!(damage, Damage::Blind | Damage::Confuse | Damage::DrainEnergy | Damage::Wither);
    species
        .attacks()
        .filter(|attack| strikes(attack.kind) && hurts(attack.damage))
        .map(|attack| attack.roll.max())
        .sum()
}

pub fn dangers_of(version: Version, species: &Species) -> Vec<Danger> {
    let mut dangers = Vec::new();
    let mut add = |applies: bool, severity, name, detail: &str, protection: Advice| {
        if applies {
            dangers.push(danger(severity, name, detail, protection));
        }
    };
    let most = most_melee_damage(species);
    let most_a_turn = most * i32::from(species.speed.div_ceil(MOVE_COST as u8));
    // An extra move counts for as often as it comes.
    let heavy = most * i32::from(species.speed).max(MOVE_COST) / MOVE_COST >= HEAVY_DAMAGE;
    let in_a_turn = if most_a_turn > most { format!(" and {most_a_turn} a turn") } else { String::new() };
    let blows = format!("Up to {most} damage a move{in_a_turn}, before any weapon or poison.");
    add(
        species.is_incorporeal(),
        Serious,
        "its immunity to ordinary weapons",
        "Ordinary weapons and bare hands pass through it, and do nothing.",
        figured(
            format!(
                "A silver weapon does its full damage and 1d{SILVER_DIE} more; a blessed one only 1d{BLESSED_DIE} and your bonuses. \
         Magic missile and fire also work."
            ),
            &[
                Lessens(Wield(SilverSaber)),
                Lessens(WieldBlessed(LongSword)),
                Lessens(Use(WandOfMagicMissile)),
                Lessens(Use(WandOfFire)),
            ],
        ),
    );
    add(
        heavy,
        Serious,
        "heavy blows",
        &blows,
        advice("A low armor class (AC), or missiles.", &[Lessens(LowArmorClass), Lessens(Missiles)])
            .and(elbereth(version, species)),
    );
    add(
        species.id == SpeciesId::Orcus,
        Deadly,
        "a wand of death",
        "He always carries one.",
        advice(
            "Magic resistance or reflection.",
            &[Prevents(Has(Reflection)), Prevents(Has(MagicResistance))],
        ),
    );
    add(
        species.id == SpeciesId::AshikagaTakauji,
        Deadly,
        "the Tsurugi of Muramasa",
        "He picks it up, and about 1 in 20 of its swings cuts you in half.",
        advice("No armor helps. Put him to sleep, or take it first.", &[]),
    );
    add(
        species.id == SpeciesId::Cyclops,
        Serious,
        "the Staff of Aesculapius",
        "He picks it up. Its hits deal double damage and drain a level.",
        advice("Drain resistance.", &[Lessens(Has(DrainResistance))]),
    );
    let (severity, worst) = worst_poison(version);
    add(
        matches!(species.id, SpeciesId::UrukHai | SpeciesId::OrcCaptain),
        severity,
        "poisoned arrows",
        &format!("It may carry them. Each hit poisons, and about 1 in {DEADLY_POISON_ONE_IN} {worst}."),
        advice(
            "Poison resistance. Magic cancellation (MC) does not help.",
            &[Prevents(Has(PoisonResistance)), DoesNotHelp(MagicCancellation)],
        ),
    );
    add(
        species.speed > Pace::Normal.average() && most > 0 && !species.has(Flag::Stationary),
        if species.speed > if heavy { Pace::Fast } else { Pace::VeryFast }.average() {
            Serious
        } else {
            Nuisance
        },
        "its speed",
        &format!(
            "{} It can deal {most_a_turn} damage in one turn, before any weapon or poison.",
            stats::speed(species)
        ),
        advice("Do not count on running. Keep an escape item ready.", &[]),
    );
    add(
        generation::company(version, species, generation::Place::LATE).is_some() && most > 0,
        Serious,
        "its numbers",
        &stats::company(version, species, generation::Place::LATE),
        advice("Fight in a corridor or doorway, where one attacks at a time.", &[Lessens(Corridor)]),
    );
    add(
        species.attacks_by(AttackKind::Weapon),
        Serious,
        "what it carries",
        &armament(species),
        advice(
            "Reflection and magic resistance, against wands.",
            &[Lessens(Has(Reflection)), Lessens(Has(MagicResistance))],
        ),
    );
    add(
        species.is_covetous(),
        Serious,
        "covetous teleporting",
        "It can appear next to you, and leaves for a staircase to heal.",
        advice(
            "Fight it on that staircase. It is usually the up one, but either in 5.0.0, and the down one in Vlad's Tower.",
            &[],
        ),
    );
    add(
        species.summons_demons(),
        Serious,
        "summoned demons",
        "Each round of its melee may call another.",
        advice("Kill it quickly, or cancel it.", &[Lessens(Use(WandOfCancellation))]),
    );
    add(
        species.has(Flag::Lycanthrope),
        Serious,
        "summoned help",
        &format!("1 round of its melee in {WERE_SUMMONS_ONE_IN} calls a pack."),
        advice("Fight in a corridor.", &[Lessens(Corridor)]),
    );
    add(
        species.is_were_human(),
        Serious,
        "lycanthropy",
        &format!(
            "It can take its animal form at any time, and then 1 bite in {LYCANTHROPY_ONE_IN} infects you."
        ),
        CURES_LYCANTHROPY,
    );
    let is_vampire = species.class == Class::Vampire;
    add(
        species.changes_shape() && is_vampire,
        Serious,
        "its disguises",
        "It can be a bat, a fog cloud or a wolf. Kill that, and it rises again as a vampire.",
        advice("Protection from shape changers.", &[Prevents(Has(ProtectionFromShapeChangers))]),
    );
    add(
        species.id == SpeciesId::WizardOfYendor,
        Serious,
        "his return",
        "He can double himself, comes back after each death, and harasses you in between.",
        advice("Magic resistance, and keep moving.", &[Lessens(Has(MagicResistance))]),
    );
    add(
        species.changes_shape() && !is_vampire,
        Serious,
        "its other shapes",
        "It can be something far more dangerous.",
        advice("Protection from shape changers.", &[Prevents(Has(ProtectionFromShapeChangers))]),
    );
    add(
        species.is_mind_flayer(),
        Nuisance,
        "psychic blasts",
        &format!("Up to {} damage, through walls.", MIND_BLAST_DAMAGE.max()),
        figured(
            format!(
                "Take off any source of telepathy. Without it, only 1 in {MIND_BLAST_ONE_IN} reaches you."
            ),
            &[Lessens(Lacks(Telepathy))],
        ),
    );
    add(
        species.starts_invisible(),
        Nuisance,
        "its invisibility",
        "You may not see it coming.",
        advice("See invisible, or warning.", &[Prevents(Has(SeeInvisible))]),
    );
    add(
        species.has(Flag::Hides),
        Nuisance,
        "an ambush",
        "It lies hidden or disguised until you are next to it.",
        FINDS_HIDERS,
    );
    add(
        species.has(Flag::HidesUnderObjects) && most > 0,
        Nuisance,
        "an ambush",
        "It can lie hidden under any item on the floor.",
        FINDS_HIDERS,
    );
    add(
        species.id == SpeciesId::Gremlin,
        Serious,
        "its multiplying",
        "In a pool or a fountain it splits in two, again and again.",
        advice("Fight it away from water.", &[Prevents(DryGround)]),
    );
    add(
        species.class == Class::Troll || species.is_rider(),
        Nuisance,
        "its revival",
        "Its corpse gets up again.",
        if species.is_rider() {
            advice("Move on. Never eat or tin it.", &[])
        } else {
            advice("Eat it, tin it or lock it in a box.", &[])
        },
    );
    add(
        species.splits_when_cut(),
        Nuisance,
        "its splitting",
        "An iron weapon cuts it in two, and both halves attack.",
        advice("Use a weapon that is not metal.", &[Prevents(Wield(Club))]),
    );
    add(
        species.id == SpeciesId::Shrieker,
        Nuisance,
        "its shriek",
        "It wakes the level, and may call a purple worm.",
        advice("Kill it from afar.", &[Lessens(Missiles)]),
    );
    dangers
}

fn armament(species: &Species) -> String {
    let wands = if can_get_offensive_item(species) { attack_wands(species.difficulty) } else { Vec::new() };
    let worst = match wands.iter().map(|(wand, _)| *wand).max() {
        None => "",
        Some(AttackWand::Death) => " It may start with an attack wand, rarely even of death.",
        Some(AttackWand::Lightning) => " It may start with an attack wand, even of sleep or lightning.",
        Some(_) => " It may start with a wand of striking or magic missile.",
    };
    let has_mattock = species.has(Flag::Dwarf) && species.class == Class::Humanoid;
    let mattock = if has_mattock { MATTOCK } else { "" };
    format!(
        "A weapon adds its damage to the dice, and it may have missiles or pick up a cockatrice corpse.{mattock}{worst}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mattock_has_the_dice_of_the_item_tables() {
        for armory in Version::RELEASES.into_iter().filter_map(Version::armory) {
            let dice = armory.get(DwarvishMattock).unwrap().weapon.unwrap().small;
            assert!(MATTOCK.ends_with(&format!(" {dice}.")), "{dice}");
        }
    }
}
