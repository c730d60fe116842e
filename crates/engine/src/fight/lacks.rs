//! The attacks and natures of a variant's monsters that the arena has no rule for. A fight with one is not played.

use enumset::{EnumSet, enum_set};

use super::{Fight, Notice, Outcome, Who, effect::has_contact_rule, ranged::breath::BREATHS};
use crate::{
    Version,
    game::{Quirk, Support},
    tables::{Attack, AttackKind, Damage::*, Flag, Species},
};

/// What keeps a monster out of the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Attack(Attack),
    Nature(Flag),
    /// The game has code for this monster by name.
    OwnWays,
}

const NATURES: EnumSet<Flag> =
    enum_set!(Flag::Blinker | Flag::GroupAttacker | Flag::Stationary | Flag::NoNaturalHealing);

/// None in a release of NetHack, where an odd attack does what it does in the real game.
pub fn lack(version: Version, species: &Species) -> Option<Lack> {
    if !version.has_estimates() {
        return None;
    }
    let attack = species.attacks().find(|it| !has_rule(version, *it)).map(Lack::Attack);
    attack.or((species.flags & NATURES).iter().next().map(Lack::Nature)).or(version
        .rules()
        .unplayed
        .contains(&species.id)
        .then_some(Lack::OwnWays))
}

/// Each list is what the file of that name in `melee` or `ranged` plays. Anything else falls to a default there.
fn has_rule(version: Version, Attack { kind, damage, roll }: Attack) -> bool {
    use AttackKind::*;
    let is_element = matches!(damage, Fire | Cold | Shock);
    match (kind, damage) {
        (Claw | Bite | Kick | Headbutt | Touch | Sting | Hug | Tentacle | Weapon, _) => {
            has_contact_rule(damage)
        }
        (Breath, _) => damage == RandomBreath || BREATHS.contains(&damage),
        (Spit, _) => matches!(damage, Blind | PoisonStrength | Acid),
        (Gaze, _) => matches!(damage, Blind | Petrify | Confuse | Stun | Fire),
        (Spell, _) => is_element || matches!(damage, ArcaneSpell | ClericalSpell | MagicMissile),
        (Explode, _) => is_element || matches!(damage, Blind | Hallucinate),
        (ExplodeOnDeath, _) => is_element || damage == Physical,
        (Engulf, Slime) => version.has(Quirk::EngulfersSlime),
        (Engulf, _) => {
            is_element || matches!(damage, Physical | Digest | Wrap | Acid | Blind | Disease | DrainEnergy)
        }
        (Passive, Physical | Slime) if roll.sides == 0 => true,
        (Passive, Physical | Disease) => version.has(Quirk::SpikesAndSporesAnswerBlows),
        (Passive, _) => {
            is_element
                || matches!(
                    damage,
                    Acid | Petrify | MagicMissile | Paralyze | Stun | Disenchant | Rust | Corrode
                )
        }
        (Scream | Multiply, _) => false,
    }
}

impl Fight {
    /// Stops the fight, undecided, once such a monster has come or someone has taken its shape. True if it does.
    #[inline(always)]
    pub(super) fn stop_at_lack(&mut self) -> bool {
        self.rules.support.contains(Support::EstimatedFights) && self.look_for_lack()
    }

    #[cold]
    fn look_for_lack(&mut self) -> bool {
        let mut all = self.monsters.ids().map(Who::Monster).chain([Who::Hero]);
        let is_beyond =
            |who: &Who| self.body(*who).is_alive() && lack(self.version, self.shape(*who)).is_some();
        if let Some(who) = all.find(is_beyond).filter(|_| !self.is_over()) {
            self.record.is_cut_short = true;
            self.notice(who, Notice::IsBeyondArena);
            self.end(Outcome::Timeout);
        }
        self.record.is_cut_short
    }
}
