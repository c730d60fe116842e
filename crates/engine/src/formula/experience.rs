//! What a kill is worth.

use std::ops::RangeInclusive;

use super::custom;
use crate::{
    Version,
    game::{KillBonuses, Quirk, Ruleset},
    tables::{ATTACK_SLOTS, Attack, AttackKind, Class, Damage, Flag, Species, SpeciesId},
    tally::Tally,
};

pub const MONSTER_LEVELS: RangeInclusive<u8> = 0..=127;
pub const KILL_COUNTS: RangeInclusive<u32> = 1..=1_000_000_000;
/// The game stops counting a species' deaths here.
pub const LAST_COUNTED_KILL: u32 = 255;
/// The kill counts at which a clone's value halves.
pub const HALVINGS: [u32; 6] = [21, 41, 81, 121, 181, 241];
const HUMAN_AC: i8 = 10;

/// What a kill's award depends on, besides the species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kill {
    pub level: u8,
    /// Deaths of this species so far, this one included.
    pub count: u32,
    pub cloned_or_revived: bool,
    pub hero_breathes_water: bool,
}

impl Kill {
    /// The first kill of its species, of a monster that is no clone.
    pub fn first(level: u8) -> Self {
        Self { level, count: 1, cloned_or_revived: false, hero_breathes_water: false }
    }
}

/// One line in the working of an award.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExperienceTerm {
    Level(u8),
    ArmorClass(i8),
    /// The armor class of its kind, and what its level makes of that.
    ImprovedArmorClass {
        base: i8,
        improved: i32,
    },
    Speed(u8),
    AttackKind(Attack),
    DamageType(Attack),
    HeavyDamage(Attack),
    EmptySlots(u8),
    Drowning,
    Nasty,
    HighLevel,
    MailDaemon,
    NeverDies,
    FernSpore,
    RepeatKill {
        count: u32,
        divisor: u32,
    },
}

/// What the hero gains. A dying monster first drops its armor and takes its true form.
pub fn award(version: Version, species: &Species, kill: Kill) -> Tally<ExperienceTerm> {
    award_on(Tally::shown(), version, species, kill)
}

/// The same, counted on an empty tally.
#[cfg_attr(for_speed, inline(always))]
pub(crate) fn award_on(
    mut tally: Tally<ExperienceTerm>,
    version: Version,
    species: &Species,
    kill: Kill,
) -> Tally<ExperienceTerm> {
    let rules = version.rules();
    add_worth(&mut tally, rules, &custom::true_form(version, species), kill);
    let divisor = divisor(rules, kill);
    let reduced = tally.total().unsigned_abs().div_ceil(divisor);
    tally.set(ExperienceTerm::RepeatKill { count: kill.count, divisor }, reduced as i32);
    tally
}

/// What the award is divided by for a repeated kill: 1 if it does not decay.
pub fn divisor(rules: &Ruleset, kill: Kill) -> u32 {
    let decays = rules.has(Quirk::RepeatKillsDecay) && kill.cloned_or_revived;
    if decays { 1 << HALVINGS.iter().filter(|from| kill.count >= **from).count() } else { 1 }
}

/// The value of a monster in its present form, before any decay.
pub fn worth(rules: &Ruleset, species: &Species, kill: Kill) -> Tally<ExperienceTerm> {
    let mut tally = Tally::shown();
    add_worth(&mut tally, rules, species, kill);
    tally
}

#[cfg_attr(for_speed, inline(always))]
fn add_worth(tally: &mut Tally<ExperienceTerm>, rules: &Ruleset, species: &Species, kill: Kill) {
    let Kill { level, hero_breathes_water, .. } = kill;
    let ml = i32::from(level);
    tally.add(ExperienceTerm::Level(level), 1 + ml * ml);
    let (term, ac) = if rules.has(Quirk::ArmorImprovesWithLevel) {
        let base = if takes_armor_of_race(species) { HUMAN_AC } else { species.ac };
        let improved = i32::from(base) - ml / if level > 20 { 8 } else { 6 };
        (ExperienceTerm::ImprovedArmorClass { base, improved }, improved)
    } else {
        (ExperienceTerm::ArmorClass(species.ac), species.ac.into())
    };
    tally.add(term, armor_bonus(rules.kill_bonuses, ac));
    tally.add(ExperienceTerm::Speed(species.speed), speed_bonus(rules.kill_bonuses, species.speed));
    for attack in species.attacks() {
        tally.add(ExperienceTerm::AttackKind(attack), kind_bonus(attack.kind));
        tally.add(ExperienceTerm::DamageType(attack), damage_bonus(rules, attack.damage, ml));
        tally.add_if(attack.is_heavy(), ExperienceTerm::HeavyDamage(attack), ml);
        tally.add_if(can_drown(species, attack) && !hero_breathes_water, ExperienceTerm::Drowning, 1000);
    }
    let empty = (ATTACK_SLOTS - species.attacks().count()) as u8;
    tally.add_if(
        rules.has(Quirk::PlainAttacksEarn),
        ExperienceTerm::EmptySlots(empty),
        i32::from(empty) * ml,
    );
    tally.add_if(species.has(Flag::Nasty), ExperienceTerm::Nasty, 7 * ml);
    tally.add_if(level >= 9, ExperienceTerm::HighLevel, 50);
    use SpeciesId::*;
    match species.id {
        MailDaemon => tally.set(ExperienceTerm::MailDaemon, 1),
        Bourbon | Ozzy | KathrynTheEnchantress => tally.set(ExperienceTerm::NeverDies, 0),
        FernSpore | ArcticFernSpore | BlazingFernSpore | DungeonFernSpore | SwampFernSpore => {
            tally.set(ExperienceTerm::FernSpore, 0);
        }
        _ => {}
    }
}

/// Where armor improves with level, these get a random race, whose armor class replaces their own. A human's is counted.
pub fn takes_armor_of_race(species: &Species) -> bool {
    use SpeciesId::*;
    let is_soldier = species.has(Flag::Mercenary) && species.id != Guard;
    !species.custom
        && (is_soldier || species.is_player_monster() || matches!(species.id, AlignedPriest | HighPriest))
}

/// Whether the experience formula counts this attack as one that drowns.
pub fn can_drown(species: &Species, attack: Attack) -> bool {
    attack.damage == Damage::Wrap && species.class == Class::SeaMonster
}

fn armor_bonus(bonuses: KillBonuses, ac: i32) -> i32 {
    match (bonuses, ac) {
        (_, 3..) => 0,
        (KillBonuses::Flat, 0..) => 1,
        (KillBonuses::Flat, _) => 2,
        (KillBonuses::Graded, 0..) => 7 - ac,
        (KillBonuses::Graded, _) => 14 - 2 * ac,
    }
}

fn speed_bonus(bonuses: KillBonuses, speed: u8) -> i32 {
    match (bonuses, speed) {
        (KillBonuses::Flat, 18..) | (KillBonuses::Graded, 19..) => 5,
        (KillBonuses::Flat, 12..) | (KillBonuses::Graded, 13..) => 3,
        _ => 0,
    }
}

fn kind_bonus(kind: AttackKind) -> i32 {
    use AttackKind::*;
    match kind {
        Passive | Claw | Bite | Kick | Headbutt => 0,
        Weapon => 5,
        Spell => 10,
        Touch | Sting | Hug | Spit | Engulf | Breath | Explode | ExplodeOnDeath | Gaze | Tentacle
        | Scream | Multiply => 3,
    }
}

fn damage_bonus(rules: &Ruleset, damage: Damage, ml: i32) -> i32 {
    use Damage::*;
    match damage {
        Physical if !rules.has(Quirk::PlainAttacksEarn) => 0,
        MagicMissile | Fire | Cold | Sleep | Disintegration | Shock | PoisonStrength | Acid | Water
        | Lava => 2 * ml,
        DrainLife | Stun if rules.has(Quirk::DrainAndStunEarnDouble) => 2 * ml,
        DrainLife | Petrify | Slime => 50,
        _ => ml,
    }
}
