//! What the app takes for granted where the user has not said: the hero's level and kit, and the place.
//! Links are stored, and leave these out, so none of them may change.

use enumset::EnumSet;

use super::{Draft, HeroDraft, MonsterDraft, PlanDraft, Surroundings};
use crate::{
    Version,
    fault::{Field, HeroField, ScenarioField},
    formula::{generation::usual_hero_level, growth::Growth},
    tables::{Attribute, Race},
    words::vocabulary,
};

vocabulary! {
    /// A field whose usual value depends on the rest of the draft.
    pub enum Assumed {
        /// By the first monster's difficulty.
        Level,
        Weapon, Worn, Skills,
        /// Hit points alone describe a wounded hero, not a small one.
        MaxHp,
        Depth, Gehennom, Planes, NoTeleport, HardFloor, Layout,
    }
}

impl Assumed {
    pub fn field(self) -> Field {
        match self {
            Self::Level => HeroField::Level.into(),
            Self::Weapon => HeroField::Weapon.into(),
            Self::Worn => HeroField::Worn.into(),
            Self::Skills => HeroField::Skills.into(),
            Self::MaxHp => HeroField::MaxHp.into(),
            Self::Depth => ScenarioField::Depth.into(),
            Self::Gehennom => ScenarioField::Gehennom.into(),
            Self::Planes => ScenarioField::Planes.into(),
            Self::NoTeleport => ScenarioField::NoTeleport.into(),
            Self::HardFloor => ScenarioField::HardFloor.into(),
            Self::Layout => ScenarioField::Ground.into(),
        }
    }
}

impl Draft {
    /// The app's fight with nothing stated, and no monster yet. Unlike a file's, its hero has a kit and fights, on an
    /// open level and as the game is played.
    pub fn usual(version: Version) -> Self {
        let mut draft = Self {
            version,
            surroundings: Surroundings { open_level: true, as_played: true, ..Surroundings::default() },
            hero: HeroDraft { plan: PlanDraft::MELEE, ..HeroDraft::default() },
            assumed: EnumSet::all(),
            ..Self::default()
        };
        draft.settle();
        draft
    }

    pub fn is_assumed(&self, field: Field) -> bool {
        self.assumed.iter().any(|it| it.field() == field)
    }

    /// Marks the field as the user's own, so that it no longer follows the rest.
    pub fn state(&mut self, field: Field) {
        self.assumed = self.assumed.iter().filter(|it| it.field() != field).collect();
    }

    /// Gives each assumed field its usual value. [`Draft::apply`] does this, and code that writes fields itself must.
    pub fn settle(&mut self) {
        let assumed = self.assumed;
        if assumed.contains(Assumed::Level) {
            let first = self.monsters.first().and_then(MonsterDraft::edited_species);
            self.hero.level = first.map_or(1, usual_hero_level);
        }
        if !assumed.is_disjoint(Assumed::Weapon | Assumed::Worn | Assumed::Skills) {
            let preset = self.preset_hero();
            let kit = [HeroField::Weapon, HeroField::Worn, HeroField::Skills];
            let kit: Vec<_> = kit.into_iter().filter(|field| self.is_assumed((*field).into())).collect();
            kit.into_iter().for_each(|field| self.hero.copy_field(field, &preset));
        }
        if assumed.contains(Assumed::MaxHp) {
            self.hero.max_hp = self.hero.hp.map(|hp| hp.max(self.typical_hp().unwrap_or(hp)));
        }
        self.settle_habitat();
    }

    /// Assumes each part of the kit that is the preset's, which keeps a link short.
    pub(super) fn assume_usual_kit(&mut self) {
        let (hero, preset) = (&self.hero, self.preset_hero());
        let has_usual_weapon = hero.weapon == preset.weapon;
        let parts = [
            (Assumed::Weapon, has_usual_weapon),
            (Assumed::Worn, hero.worn == preset.worn),
            // The usual skill is for the starting weapon, which differs between versions.
            (Assumed::Skills, has_usual_weapon && hero.skills == preset.skills),
        ];
        parts.into_iter().for_each(|(part, is_usual)| self.set_assumed(part, is_usual));
    }

    pub(super) fn set_assumed(&mut self, field: Assumed, is_assumed: bool) {
        self.assumed = if is_assumed { self.assumed | field } else { self.assumed - field };
    }

    fn preset_hero(&self) -> HeroDraft {
        let preset = |race| HeroDraft::preset(self.version, self.hero.role, race, self.hero.level);
        preset(self.hero.race).or_else(|| preset(Race::Human)).unwrap_or_default()
    }

    fn typical_hp(&self) -> Option<i32> {
        let (HeroDraft { role, race, level, con, .. }, roster) = (&self.hero, self.version.roster()?);
        let start = roster.starts(*role).find(|start| start.race == *race)?;
        let usual = start.attributes[Attribute::Constitution as usize];
        Some(Growth::of(roster, *role, *race).typical_hp(*level, con.map_or(usual, |it| it as u8)))
    }
}
