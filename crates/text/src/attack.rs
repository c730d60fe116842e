//! A monster's attacks in plain words.

use farlook_engine::{
    Version,
    dice::Roll,
    tables::{Attack, AttackKind, Damage, Species},
};

use crate::{danger::Review, labels::Label, names::capital, numbers::span};

/// "sting", "fire breath", "passive acid".
pub fn name(attack: Attack) -> String {
    let attack = attack.as_played();
    let (kind, damage) = (attack.kind.label(), attack.damage.label());
    match (attack.kind, attack.damage) {
        (AttackKind::Spell, Damage::ArcaneSpell | Damage::ClericalSpell | Damage::PunisherSpell)
        | (_, Damage::RandomBreath) => damage,
        (AttackKind::Passive, Damage::Physical) => "passive damage".into(),
        (AttackKind::Gaze, Damage::DeathTouch) => "death gaze".into(),
        (AttackKind::Gaze, Damage::Spore) => "spore release".into(),
        (_, Damage::Physical) => kind,
        (AttackKind::Touch, Damage::DeathTouch) => damage,

        (AttackKind::Passive, poison) if poison.is_poison() => "passive poison".into(),
        (_, poison) if poison.is_poison() => format!("poison {kind}"),
        (AttackKind::Passive, _) => format!("passive {damage}"),
        _ => format!("{damage} {kind}"),
    }
}

/// The dice as the table has them: "2d4", "(level+1)d70", or nothing.
pub fn dice(attack: Attack) -> String {
    match attack.roll {
        roll if roll.sides == 0 => String::new(),
        roll if attack.roll_at(0) != roll => format!("(level+1)d{}", roll.sides),
        roll if roll.dice == 0 => String::new(),
        roll => roll.to_string(),
    }
}

/// "poison sting 3d4".
pub fn brief(attack: Attack) -> String {
    format!("{} {}", name(attack), dice(attack)).trim_end().into()
}

/// The dice that the game rolls for a monster of `level`. A ray's have six sides, whatever the table says.
pub(crate) fn roll_played(attack: Attack, level: u8) -> Roll {
    use Damage::*;
    let is_ray = matches!(attack.kind, AttackKind::Breath | AttackKind::Spell)
        && matches!(attack.damage, MagicMissile | Fire | Cold | Shock | Acid | Lava | RandomBreath);
    if is_ray { Roll::new(attack.roll.dice, 6) } else { attack.roll_at(level) }
}

/// What the attack does when the monster is at `level`.
pub fn sentence(version: Version, species: &Species, attack: Attack, level: u8) -> String {
    let roll = roll_played(attack, level);
    let amount = span(roll.min(), roll.max());
    if let Some(own) = Review::of(version).and_then(|review| review.sentence(species, attack)) {
        return own.replace("{}", &amount);
    }
    let attack = attack.as_played();
    let close = attack.spell_roll_at(level);
    let close = span(close.min(), close.max());
    let dice_are_turns = attack.kind != AttackKind::Spell
        && matches!(
            (attack.kind, attack.damage),
            (AttackKind::Passive, Damage::Paralyze | Damage::Stun)
                | (_, Damage::Blind | Damage::Hallucinate | Damage::Wither)
        );
    let harm = match (attack.kind, attack.damage) {
        (AttackKind::Spell, Damage::ArcaneSpell | Damage::ClericalSpell) => None,
        (AttackKind::Spell, _) => Some(format!("for {close} damage next to you, or {amount} as a ray")),
        (AttackKind::Spit, Damage::Blind) | (AttackKind::Engulf, Damage::Wrap) => None,
        (AttackKind::Breath, poison) if poison.is_poison() => None,
        _ if roll.max() == 0 => None,

        _ if dice_are_turns => Some(format!("for {amount} turns")),
        (AttackKind::Breath, Damage::Sleep | Damage::Disintegration) => None,
        (_, Damage::Confuse | Damage::DrainEnergy) => None,
        (AttackKind::Weapon, Damage::Physical) => Some(format!("for {amount} damage plus its weapon's")),
        _ => Some(format!("for {amount} damage")),
    };
    let action = capital(how(attack.kind));
    match (harm, effect(attack)) {
        (Some(turns), Some(effect)) if dice_are_turns => format!("{action}, and {effect} {turns}."),
        (Some(harm), Some(effect)) => format!("{action} {harm}, and {effect}."),
        (Some(harm), None) => format!("{action} {harm}."),
        (None, Some(effect)) => format!("{action}, and {effect}."),
        (None, None) => format!("{action}, harmlessly."),
    }
}

fn how(kind: AttackKind) -> &'static str {
    match kind {
        AttackKind::Passive => "reacts when you attack it in melee",
        AttackKind::Claw => "strikes",
        AttackKind::Bite => "bites",
        AttackKind::Kick => "kicks",
        AttackKind::Headbutt => "butts",
        AttackKind::Touch => "touches you",
        AttackKind::Sting => "stings",
        AttackKind::Hug => "after two hits in a row, grabs and squeezes you",
        AttackKind::Spit => "spits from a distance",
        AttackKind::Engulf => "engulfs you",
        AttackKind::Breath => "breathes from a distance",
        AttackKind::Explode => "blows itself up next to you",
        AttackKind::ExplodeOnDeath => "explodes when it dies",
        AttackKind::Gaze => "gazes at you",
        AttackKind::Tentacle => "lashes with a tentacle",
        AttackKind::Weapon => "hits",
        AttackKind::Spell => "casts a spell",
        AttackKind::Scream => "screams from a distance",
        AttackKind::Multiply => "clones itself next to you",
    }
}

fn effect(attack: Attack) -> Option<&'static str> {
    let passive = attack.kind == AttackKind::Passive;
    Some(match attack.damage {
        Damage::Physical => return None,
        Damage::MagicMissile => "the damage is magical",
        Damage::Fire => "burns",
        Damage::Cold => "freezes",
        Damage::Shock => "shocks",
        Damage::Acid => "the damage is acid",
        Damage::Sleep => "can put you to sleep",
        Damage::Disintegration => "destroys your shield, then your armor, then you",
        poison if poison.is_poison() && attack.kind == AttackKind::Breath => "poisons you, sapping Dexterity",

        Damage::Wrap if attack.kind == AttackKind::Engulf => "holds you inside",
        Damage::PoisonStrength => "can poison you, sapping Strength",
        Damage::PoisonDexterity => "can poison you, sapping Dexterity",
        Damage::PoisonConstitution => "can poison you, sapping Constitution",
        Damage::DrainLife => "can drain an experience level",
        Damage::DrainEnergy => "can drain your energy (Pw)",
        Damage::DrainIntelligence => "eats Intelligence",
        Damage::Blind => "can blind you",
        Damage::Stun => "can stun you",
        Damage::Slow => "can take away your intrinsic speed",
        Damage::Paralyze => "can paralyze you",
        Damage::Confuse => "can confuse you",
        Damage::Hallucinate => "makes you hallucinate",
        Damage::WoundLegs => "wounds a leg",
        Damage::Lycanthropy => "can give you lycanthropy",
        Damage::Disease | Damage::Pestilence => "makes you fatally ill",
        Damage::Petrify if passive => "turns you to stone if your bare skin touches it",
        Damage::Petrify if attack.kind == AttackKind::Gaze => "turns you to stone",
        Damage::Petrify => "can start turning you to stone",
        Damage::Slime if passive => "can slime a monster that touches it",
        Damage::Slime => "starts turning you into slime",
        Damage::Teleport => "teleports you",
        Damage::Polymorph => "can polymorph you",
        Damage::Heal => "heals you instead if you have no weapon or armor",
        Damage::Stick => "sticks to you",
        Damage::Wrap => "can wrap itself around you",
        Damage::Digest => "digests you",
        Damage::StealGold => "steals gold",
        Damage::StealItem => "steals an item",
        Damage::CharmAndSteal => "steals an item, even worn armor",
        Damage::Seduce => "seduces you out of your armor",
        Damage::StealAmulet => "can steal the Amulet or a quest artifact",
        Damage::StealIntrinsic => "can take an intrinsic at night",
        Damage::Rust if passive => "rusts your weapon",
        Damage::Rust => "rusts your armor",
        Damage::Corrode if passive => "corrodes your weapon",
        Damage::Corrode => "corrodes your armor",
        Damage::Decay => "rots your armor",
        Damage::Disenchant if passive => "disenchants your weapon",
        Damage::Disenchant => "disenchants your armor",
        Damage::ArcaneSpell => "picks it from the arcane list by its level",
        Damage::ClericalSpell => "picks it from the clerical list by its level",
        Damage::RandomBreath => "the breath is any dragon's, at random",
        Damage::DeathTouch => "can kill outright or drain maximum hit points",
        Damage::Famine => "starves you",
        Damage::Sonic => "stuns you and can shatter fragile items",
        Damage::Water => "can rust your weapon and armor",
        Damage::Cancel => "can cancel the magic in things that you carry",
        Damage::Behead => "can behead you, which kills outright",
        Damage::DrainLuck => "can take a point of Luck",
        Damage::Knockback => "can throw you 1 or 2 squares",
        Damage::Wither => "makes you waste away, losing hit points and not healing,",
        Damage::Pit => "can open a pit under you",
        Damage::Web => "can spin a web around you",
        Damage::TurnToGold => "can turn something that you carry to gold",
        Damage::Calm => "ends the techniques that you have in use",
        Damage::Tickle => "can tickle you helpless for up to 10 turns",
        Damage::Lava => "burns as fire does",
        Damage::Freeze => "freezes your feet to the floor",
        Damage::LevelTeleport => "can send you to another level",
        Damage::MentalInvasion => "its image in your mind deals 1 to 4 damage",
        Damage::PunisherSpell => "picks it at random from the Punisher's list",
        Damage::Spore => "releases a spore, which is a monster",
    })
}
