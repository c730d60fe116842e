//! The forms in which a review is written.

use farlook_engine::tables::{Attack, AttackKind, Damage, Property, Species};

use crate::danger::Severity;

/// Which monsters a finding is about.
pub type Test = fn(&Species) -> bool;

/// The attacks that land as a blow, which the games all settle in one place.
pub const BLOW: &[AttackKind] = {
    use AttackKind::*;
    &[Claw, Bite, Kick, Headbutt, Touch, Sting, Hug, Tentacle, Weapon]
};

/// A danger in a variant's own words.
pub struct Hazard {
    pub severity: Severity,
    pub name: &'static str,
    /// `{}` stands for the highest roll of the attack's dice.
    pub detail: &'static str,
    pub protection: &'static str,
    /// The properties that each keep the hero from all of its harm.
    pub stopped_by: &'static [Property],
    /// False if the danger was read in the source, but the protection is only NetHack's.
    pub is_checked: bool,
}

pub const fn warn(
    severity: Severity,
    name: &'static str,
    detail: &'static str,
    protection: &'static str,
) -> Hazard {
    Hazard { severity, name, detail, protection, stopped_by: &[], is_checked: true }
}

impl Hazard {
    pub const fn stopped_by(self, stopped_by: &'static [Property]) -> Self {
        Self { stopped_by, ..self }
    }

    pub const fn unchecked(self) -> Self {
        Self { is_checked: false, ..self }
    }
}

/// What a variant does with an attack.
pub struct AttackNote {
    pub kinds: &'static [AttackKind],
    pub damage: Damage,
    applies: Test,
    /// `None` if the attack is harmless.
    pub hazard: Option<Hazard>,
    /// `None` if the sentence that its kind and damage make is right.
    pub sentence: Option<&'static str>,
}

pub const fn attack(kinds: &'static [AttackKind], damage: Damage, hazard: Hazard) -> AttackNote {
    AttackNote { kinds, damage, applies: |_| true, hazard: Some(hazard), sentence: None }
}

/// An attack that the table lists and the game gives no effect.
pub const fn harmless(kinds: &'static [AttackKind], damage: Damage, sentence: &'static str) -> AttackNote {
    AttackNote { kinds, damage, applies: |_| true, hazard: None, sentence: Some(sentence) }
}

impl AttackNote {
    pub const fn of(self, applies: Test) -> Self {
        Self { applies, ..self }
    }

    pub const fn told(self, sentence: &'static str) -> Self {
        Self { sentence: Some(sentence), ..self }
    }

    pub fn fits(&self, species: &Species, attack: Attack) -> bool {
        self.damage == attack.damage && self.kinds.contains(&attack.kind) && (self.applies)(species)
    }
}

#[derive(Clone, Copy)]
pub enum Edit {
    Keep,
    Add(&'static str),
    Replace(&'static str),
}

impl Edit {
    pub fn apply(self, text: &mut String) {
        match self {
            Self::Keep => {}
            Self::Add(more) => *text = format!("{text} {more}"),
            Self::Replace(other) => *text = other.into(),
        }
    }
}

/// How one of NetHack's dangers differs in a variant. What it keeps was checked, and holds.
pub struct Amendment {
    pub name: &'static str,
    pub applies: Test,
    pub severity: Option<Severity>,
    pub detail: Edit,
    pub protection: Edit,
    /// Goes with a protection that is replaced.
    pub stopped_by: &'static [Property],
}

pub const fn amend(name: &'static str) -> Amendment {
    Amendment {
        name,
        applies: |_| true,
        severity: None,
        detail: Edit::Keep,
        protection: Edit::Keep,
        stopped_by: &[],
    }
}

impl Amendment {
    pub const fn of(self, applies: Test) -> Self {
        Self { applies, ..self }
    }

    pub const fn severity(self, severity: Severity) -> Self {
        Self { severity: Some(severity), ..self }
    }

    pub const fn detail(self, text: &'static str) -> Self {
        Self { detail: Edit::Replace(text), ..self }
    }

    pub const fn more_detail(self, text: &'static str) -> Self {
        Self { detail: Edit::Add(text), ..self }
    }

    pub const fn protection(self, text: &'static str, stopped_by: &'static [Property]) -> Self {
        Self { protection: Edit::Replace(text), stopped_by, ..self }
    }

    pub const fn more_protection(self, text: &'static str) -> Self {
        Self { protection: Edit::Add(text), ..self }
    }

    /// The variant does not have this danger.
    pub const fn absent(self) -> Self {
        self.detail("")
    }
}
