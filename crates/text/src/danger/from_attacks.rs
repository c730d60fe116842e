//! The danger in each kind of attack.

use farlook_engine::{
    Version,
    formula::{experience::can_drown, new_monster},
    game::Quirk,
    tables::{Attack, AttackKind, Damage, Flag, Species, SpeciesId},
};

use super::{Danger, Severity::*, danger, elbereth, from_spells, worst_poison};

const CURES_STONING: &str = "Eat a lizard corpse or an acidic one, quaff acid, cast stone to flesh or pray (not in Gehennom). \
    Magic cancellation does not help.";
const CURES_ILLNESS: &str = "An uncursed unicorn horn, eucalyptus leaf or potion of extra healing, the cure \
    sickness spell, or prayer (not in Gehennom).";
pub const CURES_LYCANTHROPY: &str =
    "Protection from shape changers, or MC. Holy water, wolfsbane or prayer (not in Gehennom) cures it.";

pub fn danger_of(version: Version, species: &Species, attack: Attack) -> Option<Danger> {
    let most = attack.roll_at(new_monster::usual_level(species)).max();
    match attack.kind {
        AttackKind::Passive => passive(species, attack.damage, most),
        AttackKind::Breath => Some(breath(version, attack.damage, most)),
        AttackKind::Spell => from_spells::danger_of(version, species, attack),
        AttackKind::Explode | AttackKind::ExplodeOnDeath => Some(explosion(attack, most)),
        AttackKind::Gaze => Some(gaze(attack.damage)),
        AttackKind::Spit => Some(spit(attack.as_played().damage)),
        AttackKind::Engulf => engulfing(attack.damage),
        AttackKind::Hug if attack.damage == Damage::Physical => {
            Some(holding("Kill it, or teleport. An oilskin cloak slips most hugs."))
        }
        _ => contact(version, species, attack),
    }
}

fn passive(species: &Species, damage: Damage, most: i32) -> Option<Danger> {
    let burst = format!("Attacking it in melee can cost you up to {most} hit points a swing.");
    Some(match damage {
        Damage::Paralyze if species.id == SpeciesId::FloatingEye => danger(
            Deadly,
            "passive paralysis",
            "Attack it in melee without killing it, and 2 times in 3 you are frozen, often for over 100 turns. \
             Any monster that comes by can then kill you.",
            "Use missiles. Being blind (a blindfold or towel), reflection or free action also stops it.",
        ),
        Damage::Paralyze => danger(
            Deadly,
            "passive paralysis",
            format!(
                "Attack it in melee without killing it, and 2 times in 3 you are frozen for up to {most} turns."
            ),
            "Free action, or missiles.",
        ),
        Damage::Petrify => danger(
            Deadly,
            "bare-skin contact",
            "Touching it or its corpse with bare skin turns you to stone at once.",
            "Wield a weapon or wear gloves. Never kick it barefoot, or step on its corpse while blind and gloveless.",
        ),
        Damage::Acid => danger(
            Serious,
            "passive acid",
            format!("{burst} It can corrode your weapon."),
            "Missiles, or acid resistance and a weapon that cannot corrode.",
        ),
        Damage::Cold => danger(
            Serious,
            "passive cold",
            format!("{burst} That heals it."),
            "Cold resistance, or missiles.",
        ),
        Damage::Fire => danger(Serious, "passive fire", burst, "Fire resistance, or missiles."),
        Damage::Shock => danger(Serious, "passive shock", burst, "Shock resistance, or missiles."),
        Damage::MagicMissile => {
            danger(Serious, "passive magic missiles", burst, "Magic resistance, or leave it alone.")
        }
        Damage::Stun => {
            danger(Nuisance, "passive stunning", "Attacking it in melee can stun you.", "Missiles.")
        }
        Damage::Rust | Damage::Corrode => danger(
            Nuisance,
            "damage to your weapon",
            "A metal weapon that hits it is eroded.",
            "Use a weapon that is not metal, an erosion-proof one, or your hands.",
        ),
        Damage::Disenchant => danger(
            Serious,
            "damage to your weapon",
            "A weapon that hits it loses enchantment.",
            "Use a +0 weapon, missiles or spells.",
        ),
        _ => return None,
    })
}

fn breath(version: Version, damage: Damage, most: i32) -> Danger {
    let ray = format!(
        "From a distance, in a straight line: up to {most} damage, and again if the ray bounces back."
    );
    let (severity, name, detail, protection) = match damage {
        Damage::RandomBreath => (
            Deadly,
            "every dragon's breath",
            "Each ray is picked at random, and may be disintegration, sleep or poison.".into(),
            "Reflection: nothing else stops them all. It does not breathe when next to you.",
        ),
        Damage::Disintegration => (
            Deadly,
            "disintegration breath",
            "The ray destroys your shield, or else your body armor, or else you.".into(),
            "Reflection or disintegration resistance. It does not breathe when next to you.",
        ),
        Damage::Sleep => (
            Deadly,
            "sleep breath",
            "The ray leaves you helpless for many turns while it attacks.".into(),
            "Reflection or sleep resistance. It does not breathe when next to you.",
        ),
        poison if poison.is_poison() => {
            let (severity, worst) = worst_poison(version);
            (
                severity,
                "poison breath",
                format!("The ray always poisons, mostly for 6 to 15 damage. 1 in 15 {worst}."),
                "Reflection or poison resistance. It does not breathe when next to you.",
            )
        }
        Damage::Fire => {
            (Serious, "fire breath", ray, "Reflection; or fire resistance, which does not save your items.")
        }
        Damage::Cold => {
            (Serious, "cold breath", ray, "Reflection; or cold resistance, which does not save your potions.")
        }
        Damage::Shock => (
            Serious,
            "lightning breath",
            ray,
            "Reflection; or shock resistance, which does not save wands or rings.",
        ),
        Damage::Acid => (Serious, "acid breath", ray, "Reflection or acid resistance."),
        Damage::MagicMissile => (Serious, "magic missile breath", ray, "Reflection or magic resistance."),
        _ => (Serious, "its breath", ray, "Reflection."),
    };
    danger(severity, name, detail, protection)
}

fn explosion(attack: Attack, most: i32) -> Danger {
    let blast = format!("It blows itself up next to you, for up to {most} damage.");
    match (attack.kind, attack.damage) {
        (AttackKind::ExplodeOnDeath, _) => danger(
            Serious,
            "its explosion when killed",
            format!("Everything next to it takes up to {most} damage, pets and peaceful monsters too."),
            "Kill it from two squares away or more.",
        ),
        (_, Damage::Blind) => danger(
            Serious,
            "a blinding flash",
            format!("It blinds you for up to {most} turns."),
            "Wear a blindfold or towel first.",
        ),
        (_, Damage::Hallucinate) => danger(
            Nuisance,
            "a hallucinatory flash",
            format!("You hallucinate for up to {most} turns."),
            "Wear a blindfold or towel first.",
        ),
        (_, Damage::Fire) => {
            danger(Serious, "its explosion", blast, "Fire resistance, or kill it from afar.")
        }
        (_, Damage::Cold) => {
            danger(Serious, "its explosion", blast, "Cold resistance, or kill it from afar.")
        }
        (_, Damage::Shock) => {
            danger(Serious, "its explosion", blast, "Shock resistance, or kill it from afar.")
        }
        _ => danger(Serious, "its explosion", blast, "Kill it from afar."),
    }
}

fn gaze(damage: Damage) -> Danger {
    const LOOK_AWAY: &str = "Be blind: a blindfold or towel.";
    match damage {
        Damage::Petrify => danger(
            Deadly,
            "a stoning gaze",
            "Seeing it turns you to stone at once.",
            "Reflection, or a blindfold or towel put on before it comes into view.",
        ),
        Damage::Fire => danger(
            Serious,
            "a fiery gaze",
            "It burns you, your scrolls and your potions from anywhere in sight.",
            "Be blind: a blindfold or towel. Reflection does not help.",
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

fn spit(damage: Damage) -> Danger {
    match damage {
        Damage::Blind => {
            danger(Nuisance, "blinding venom", "It spits from a distance.", "Lenses, a blindfold or a towel.")
        }
        _ => danger(
            Nuisance,
            "acid venom",
            "It spits from a distance.",
            "Acid resistance, or stay out of line.",
        ),
    }
}

fn engulfing(damage: Damage) -> Option<Danger> {
    const RELENTLESS: &str = "It swallows you, and hurts you on each of its moves without rolling to hit.";
    Some(match damage {
        Damage::Digest => danger(
            Deadly,
            "digestion",
            "It swallows you, and you die if you are still inside when the count runs out.",
            "Slow digestion, or a wand of digging or opening. From inside, every blow of yours hits.",
        ),
        // The game gives this no effect on the hero.
        Damage::Wrap => return None,
        Damage::Blind => danger(
            Serious,
            "engulfing",
            "It swallows you, and blinds you until you are out.",
            "Kill it quickly: from inside, every blow of yours hits.",
        ),
        Damage::Physical | Damage::DrainEnergy => danger(
            Serious,
            "engulfing",
            RELENTLESS,
            "Kill it quickly: from inside, every blow of yours hits.",
        ),
        Damage::Disease => {
            danger(Deadly, "fatal illness", "Being engulfed makes you terminally ill.", CURES_ILLNESS)
        }
        _ => danger(
            Serious,
            "engulfing",
            RELENTLESS,
            "Resistance to its element. From inside, every blow of yours hits.",
        ),
    })
}

fn holding(protection: &str) -> Danger {
    danger(Serious, "its grip", "Once it holds you, you cannot walk away.", protection)
}

fn contact(version: Version, species: &Species, attack: Attack) -> Option<Danger> {
    let (severity, name, detail, protection) = match attack.damage {
        Damage::Physical | Damage::Heal => return None,
        Damage::Stick => {
            return Some(holding("Kill it, or teleport. Magic cancellation (MC) stops some of it."));
        }
        Damage::Wrap if can_drown(species, attack) => (
            Deadly,
            "drowning",
            "From the water it can wrap itself around you, and drown you with its next wrap.",
            "Magical breathing, an oilskin or greased cloak, or keep away from the water's edge.",
        ),
        Damage::Wrap if species.has(Flag::Swims) || species.has(Flag::Flies) => (
            Deadly,
            "drowning",
            "It can hold you, and drowns you if it is in or over water.",
            "Magical breathing, an oilskin or greased cloak, or keep away from water.",
        ),
        Damage::Wrap => {
            return Some(holding("Kill it, or teleport. An oilskin or greased cloak slips its grip."));
        }
        Damage::PoisonStrength | Damage::PoisonDexterity | Damage::PoisonConstitution => {
            let (severity, worst) = worst_poison(version);
            let detail = format!("1 hit in 8 poisons, mostly for 6 to 15 more damage. 1 hit in 240 {worst}.");
            return Some(danger(
                severity,
                "poison",
                detail,
                "Poison resistance. Magic cancellation (MC) stops some of it.",
            ));
        }
        Damage::Petrify => (
            Deadly,
            "stoning",
            "1 hit in 30 starts it (1 in 3 at the new moon), and you then have about two turns in which to act.",
            CURES_STONING,
        ),
        Damage::Slime => (
            Deadly,
            "sliming",
            "A hit turns you into green slime within ten turns.",
            "Unchanging prevents it, and magic cancellation may. Fire, the cure sickness spell or prayer (not in Gehennom) cures it.",
        ),
        Damage::Disease | Damage::Pestilence => (
            Deadly,
            "fatal illness",
            "A hit makes you terminally ill, and each further hit brings death closer.",
            CURES_ILLNESS,
        ),
        Damage::DrainIntelligence => (
            Deadly,
            "brain eating",
            "Each tentacle takes 1 or 2 Intelligence, and kills once it is down to 3, even through life saving. It can also make you forget things.",
            "A helmet blocks 7 in 8, and a greased one more. Best, kill it from afar.",
        ),
        Damage::DeathTouch if version.has(Quirk::DeathTouchOnlyWounds) => (
            Serious,
            "a touch of death",
            "3 hits in 20 deal 58 to 98 damage, half of it off your maximum too. Most others drain maximum hit points.",
            "Magic resistance stops the heavy touch, but not the drain.",
        ),
        Damage::DeathTouch => (
            Deadly,
            "a touch of death",
            "3 hits in 20 kill, and most others drain maximum hit points.",
            "Magic resistance stops the killing touch, but not the drain.",
        ),
        Damage::Famine => (
            Deadly,
            "starvation",
            "Each hit costs 40 to 79 nutrition, until you faint.",
            "Eat beforehand, and carry quick food. Eating while satiated can choke you.",
        ),
        Damage::Paralyze => (
            Deadly,
            "paralysis",
            "1 hit in 3 freezes you for up to 10 turns while it goes on attacking.",
            "Free action. Magic cancellation (MC) stops some of it.",
        ),
        Damage::Sleep => (
            Serious,
            "sleep",
            "1 hit in 5 puts you to sleep for up to 10 turns.",
            "Sleep resistance. Magic cancellation (MC) stops some of it.",
        ),
        Damage::DrainLife => (
            Serious,
            "level drain",
            "1 hit in 3 takes an experience level, which kills at level 1.",
            "Drain resistance, as from Excalibur. Magic cancellation (MC) stops some of it.",
        ),
        Damage::Lycanthropy => (
            Serious,
            "lycanthropy",
            "1 bite in 4 infects you, and you will change shape and drop your gear.",
            CURES_LYCANTHROPY,
        ),
        Damage::Polymorph => (
            Serious,
            "polymorph",
            "A hit can change your form and burst your armor.",
            "Magic resistance or unchanging.",
        ),
        Damage::MagicMissile => {
            (Serious, "magic missiles", "They grow stronger with its level.", "Magic resistance.")
        }
        Damage::Fire => (
            Serious,
            "fire",
            "It also burns scrolls, potions and spellbooks.",
            "Fire resistance, and a bag for your items.",
        ),
        Damage::Cold => {
            (Serious, "cold", "It also shatters potions.", "Cold resistance, and a bag for your potions.")
        }
        // Too weak a monster to destroy an item.
        Damage::Shock if new_monster::usual_level(species) == 0 && attack.roll.max() <= 1 => return None,
        Damage::Shock => (
            Serious,
            "shocks",
            "They also blow up wands and rings.",
            "Shock resistance, and a bag for your wands.",
        ),
        Damage::Acid => (Nuisance, "acid", "1 hit in 3 burns.", "Acid resistance."),
        Damage::CharmAndSteal | Damage::StealItem => {
            let detail = "It takes an item, which may be your weapon or armor, and makes off with it.";
            return Some(danger(
                Serious,
                "theft",
                detail,
                format!("Kill it from afar. {}", elbereth(version, species)),
            ));
        }
        Damage::Seduce => (
            Serious,
            "seduction",
            "It takes off your armor, and can drain a level or an attribute.",
            "High Charisma, or kill it from afar.",
        ),
        Damage::StealGold => {
            (Nuisance, "gold theft", "It takes your gold and teleports.", "Drop your gold, or bag it.")
        }
        Damage::StealAmulet => (
            Serious,
            "artifact theft",
            "1 hit in 20 takes the Amulet or a quest artifact.",
            "Do not rely on that artifact for magic resistance.",
        ),
        Damage::StealIntrinsic => {
            (Serious, "intrinsic theft", "At night, 1 hit in 10 takes one for good.", "Kill it from afar.")
        }
        Damage::Rust | Damage::Corrode | Damage::Decay => (
            Nuisance,
            "damage to your armor",
            "Its hits erode what you wear.",
            "Erosion-proof or grease your armor, or take it off.",
        ),
        Damage::Disenchant => (
            Serious,
            "damage to your armor",
            "Its hits take enchantment from what you wear.",
            "Magic cancellation (MC).",
        ),
        Damage::Blind => {
            (Serious, "blinding", "A hit blinds you.", "Lenses or a visored helmet; a unicorn horn cures it.")
        }
        Damage::Stun => (
            Nuisance,
            "stunning",
            "1 hit in 4 stuns, and your moves and blows go astray.",
            "A unicorn horn cures it.",
        ),
        Damage::Confuse => (Nuisance, "confusion", "A hit can confuse you.", "A unicorn horn cures it."),
        Damage::Slow => {
            (Nuisance, "slowing", "1 hit in 4 takes your intrinsic speed.", "Magic cancellation (MC).")
        }
        Damage::DrainEnergy => {
            (Nuisance, "energy drain", "It can take maximum energy too.", "Magic cancellation (MC).")
        }
        Damage::WoundLegs => (
            Nuisance,
            "leg wounds",
            "They cut Dexterity and what you can carry.",
            "Most boots stop 4 in 5, but low boots and iron shoes only 2 in 5.",
        ),
        Damage::Teleport => {
            (Nuisance, "teleportation", "A hit sends you elsewhere on the level.", "Teleport control, or MC.")
        }
        Damage::Disintegration
        | Damage::Hallucinate
        | Damage::Digest
        | Damage::RandomBreath
        | Damage::ArcaneSpell
        | Damage::ClericalSpell => return None,
    };
    Some(danger(severity, name, detail, protection))
}
