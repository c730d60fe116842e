//! Every event that changes the hero's experience, applied one after another.

use enumset::EnumSet;

use super::{
    experience::{self, Kill},
    levels::{Progress, TOP_LEVEL},
};
use crate::{
    Version,
    game::{ExperienceSource, LevelRestorer, Quirk},
    tables::{Role, Species, SpeciesId},
    words::vocabulary,
};

vocabulary! {
    /// An event that can change the hero's experience.
    pub enum LedgerDeed {
        Kill, Tripe, Sink, SqueakyBoard, MinorOracle, MajorOracle, Novel, DisplacedPet,
        Disarm, LiveCat, DeadCat, NewLevel, Photograph, HealPet, BagExplosion, Vapor, FireTrap,
        GainLevel, Drain, FullHealing, Prayer, RestoreAbility, BlessedRestoreAbility,
    }

    /// The kinds of hero that the rule for eating tripe tells apart.
    pub enum Eater { Ordinary, Orc, Carnivore }
}

/// The monster or the number that a deed is about, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LedgerSubject {
    Nothing,
    Monster(SpeciesId, Kill),
    /// A depth, or hit points healed.
    Amount(u16),
}

impl LedgerDeed {
    pub fn needs_monster(self) -> bool {
        matches!(self, Self::Kill | Self::DisplacedPet | Self::Photograph)
    }

    pub fn needs_amount(self) -> bool {
        matches!(self, Self::NewLevel | Self::HealPet)
    }

    pub fn exists_in(self, version: Version) -> bool {
        let rules = version.rules();
        let source = |source| rules.experience_sources.contains(source);
        let restorer = |restorer| rules.level_restorers.contains(restorer);
        match self {
            Self::Kill | Self::Tripe | Self::Sink | Self::SqueakyBoard => true,
            Self::MinorOracle | Self::MajorOracle | Self::GainLevel | Self::Drain => true,
            Self::Novel => source(ExperienceSource::Novel),
            Self::DisplacedPet => source(ExperienceSource::DisplacedPet),
            Self::Disarm => source(ExperienceSource::Disarming),
            Self::LiveCat | Self::DeadCat => source(ExperienceSource::SchroedingersBox),
            Self::NewLevel => source(ExperienceSource::Sightseeing),
            Self::Photograph => source(ExperienceSource::Photography),
            Self::HealPet => source(ExperienceSource::PetHealing),
            Self::BagExplosion => source(ExperienceSource::BagExplosion),
            Self::Vapor => source(ExperienceSource::Vapor),
            Self::FireTrap => source(ExperienceSource::FireTrap),
            Self::FullHealing => restorer(LevelRestorer::FullHealing),
            Self::Prayer => restorer(LevelRestorer::Prayer),
            Self::RestoreAbility | Self::BlessedRestoreAbility => restorer(LevelRestorer::RestoreAbility),
        }
    }

    /// Whether a level that its points earn waits for the next award.
    pub fn skips_level_check(self, version: Version) -> bool {
        match self {
            Self::Tripe => version.has(Quirk::TripeSkipsLevelCheck),
            Self::SqueakyBoard => version.has(Quirk::BoardsSkipLevelCheck),
            _ => self == Self::Vapor,
        }
    }

    fn role(self) -> Option<Role> {
        match self {
            Self::NewLevel | Self::Photograph => Some(Role::Tourist),
            Self::HealPet => Some(Role::Healer),
            _ => None,
        }
    }
}

/// Why a deed changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoEffect {
    NotInVersion,
    NoSuchMonster,
    NeedsRole(Role),
    EnjoysTripe,
    OnlyTheFirstTime,
    NoLostLevel,
    AtTopLevel,
    Dead,
}

/// What a deed did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LedgerOutcome {
    Awarded(u64),
    LevelChanged,
    DrainedToDeath,
}

/// A hero's experience, with what they have done that counts only once.
#[derive(Clone, Debug)]
pub struct Ledger {
    version: Version,
    role: Option<Role>,
    eater: Eater,
    pub progress: Progress,
    done: EnumSet<LedgerDeed>,
    photographed: Vec<SpeciesId>,
    /// Each death so far, with its number among its species' deaths.
    deaths: Vec<(SpeciesId, u32)>,
    dead: bool,
}

impl Ledger {
    pub fn new(version: Version, role: Option<Role>, eater: Eater, progress: Progress) -> Self {
        Self {
            version,
            role,
            eater,
            progress,
            done: EnumSet::new(),
            photographed: Vec::new(),
            deaths: Vec::new(),
            dead: false,
        }
    }

    /// Does one deed, or says why it changes nothing.
    pub fn apply(&mut self, deed: LedgerDeed, subject: LedgerSubject) -> Result<LedgerOutcome, NoEffect> {
        if self.dead {
            return Err(NoEffect::Dead);
        }
        if !deed.exists_in(self.version) {
            return Err(NoEffect::NotInVersion);
        }
        if let Some(role) = deed.role().filter(|role| self.role != Some(*role)) {
            return Err(NoEffect::NeedsRole(role));
        }
        let points = match deed {
            LedgerDeed::Kill | LedgerDeed::DisplacedPet => self.kill(subject)?,
            LedgerDeed::Photograph => self.photograph(subject)?,
            LedgerDeed::Tripe if self.enjoys_tripe() => return Err(NoEffect::EnjoysTripe),
            LedgerDeed::Tripe | LedgerDeed::Sink | LedgerDeed::SqueakyBoard | LedgerDeed::FireTrap => 1,
            LedgerDeed::Vapor => 5,
            LedgerDeed::MinorOracle => {
                self.once(deed, if self.done.contains(LedgerDeed::MajorOracle) { 2 } else { 5 })?
            }
            LedgerDeed::MajorOracle => {
                let price = 500 + 50 * u64::from(self.progress.level);
                self.once(deed, price / if self.done.contains(LedgerDeed::MinorOracle) { 25 } else { 10 })?
            }
            LedgerDeed::Novel => self.once(deed, 20)?,
            LedgerDeed::Disarm => 8,
            LedgerDeed::LiveCat => 10,
            LedgerDeed::DeadCat | LedgerDeed::BagExplosion => 20,
            LedgerDeed::NewLevel | LedgerDeed::HealPet => match subject {
                LedgerSubject::Amount(amount) => amount.into(),
                LedgerSubject::Nothing | LedgerSubject::Monster(..) => 0,
            },
            LedgerDeed::GainLevel => return self.gain_level(),
            LedgerDeed::Drain => return Ok(self.drain()),
            LedgerDeed::FullHealing
            | LedgerDeed::Prayer
            | LedgerDeed::RestoreAbility
            | LedgerDeed::BlessedRestoreAbility => {
                return self.restore(deed);
            }
        };
        if deed.skips_level_check(self.version) {
            self.progress.points += points;
        } else {
            self.progress.earn(points);
        }
        Ok(LedgerOutcome::Awarded(points))
    }

    fn monster(&self, subject: LedgerSubject) -> Result<(&'static Species, Kill), NoEffect> {
        let LedgerSubject::Monster(id, kill) = subject else { return Err(NoEffect::NoSuchMonster) };
        Ok((self.version.bestiary().counterpart(id).ok_or(NoEffect::NoSuchMonster)?, kill))
    }

    /// The number of the species' latest death, or 0 if none is in the ledger.
    pub fn deaths_of(&self, species: &Species) -> u32 {
        let id = self.version.bestiary().true_form(species).id;
        self.deaths.iter().rfind(|(dead, _)| *dead == id).map_or(0, |(_, count)| *count)
    }

    /// A kill's own count can skip ahead, but never back over the deaths before it.
    fn kill(&mut self, subject: LedgerSubject) -> Result<u64, NoEffect> {
        let (species, kill) = self.monster(subject)?;
        let count = kill.count.max(self.deaths_of(species).saturating_add(1));
        self.deaths.push((self.version.bestiary().true_form(species).id, count));
        Ok(experience::award(self.version, species, Kill { count, ..kill }).total().unsigned_abs().into())
    }

    /// A photograph values the living monster, so a were-animal counts as the animal.
    fn photograph(&mut self, subject: LedgerSubject) -> Result<u64, NoEffect> {
        let (species, kill) = self.monster(subject)?;
        if self.photographed.contains(&species.id) {
            return Err(NoEffect::OnlyTheFirstTime);
        }
        self.photographed.push(species.id);
        let worth = experience::worth(self.version.rules(), species, kill);
        Ok(worth.total().unsigned_abs().into())
    }

    fn enjoys_tripe(&self) -> bool {
        match self.eater {
            Eater::Ordinary => false,
            Eater::Orc => self.version.has(Quirk::OrcsEnjoyTripe),
            Eater::Carnivore => true,
        }
    }

    fn once(&mut self, deed: LedgerDeed, points: u64) -> Result<u64, NoEffect> {
        if self.done.insert(deed) { Ok(points) } else { Err(NoEffect::OnlyTheFirstTime) }
    }

    fn gain_level(&mut self) -> Result<LedgerOutcome, NoEffect> {
        if self.progress.level == TOP_LEVEL {
            return Err(NoEffect::AtTopLevel);
        }
        self.progress.gain_level();
        Ok(LedgerOutcome::LevelChanged)
    }

    fn drain(&mut self) -> LedgerOutcome {
        self.dead = !self.progress.drain_level();
        if self.dead { LedgerOutcome::DrainedToDeath } else { LedgerOutcome::LevelChanged }
    }

    fn restore(&mut self, deed: LedgerDeed) -> Result<LedgerOutcome, NoEffect> {
        let hero = &mut self.progress;
        if hero.level >= hero.peak {
            return Err(NoEffect::NoLostLevel);
        }
        if matches!(deed, LedgerDeed::FullHealing | LedgerDeed::Prayer)
            && self.version.has(Quirk::HealingLowersPeakLevel)
        {
            hero.peak -= 1;
        }
        let most = match deed {
            LedgerDeed::BlessedRestoreAbility if self.version.has(Quirk::BlessedRestoringIsLimited) => 3,
            LedgerDeed::BlessedRestoreAbility => TOP_LEVEL,
            _ => 1,
        };
        (0..(hero.peak - hero.level).clamp(1, most)).for_each(|_| hero.gain_level());
        Ok(LedgerOutcome::LevelChanged)
    }
}
