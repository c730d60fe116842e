//! What a reading of each variant's source found: which of NetHack's dangers hold there, which differ, and which are
//! its own. A danger of NetHack's that a review does not name is shown as unchecked.

mod evilhack;
mod notes;
mod shared;
mod slashem;
mod unnethack;
mod xnethack;

use farlook_engine::{
    Version,
    tables::{Attack, Property, Species},
};

use self::notes::{Amendment, AttackNote, Edit, Hazard, Test};
use super::{Basis, Claim, Danger, Protection};
use crate::variant_words;

/// One variant's findings.
pub(crate) struct Review {
    /// The names of NetHack's dangers that are as NetHack has them, unless an amendment fits.
    holds: &'static [&'static [&'static str]],
    /// The first that fits a danger is used.
    amendments: &'static [Amendment],
    /// The first that fits an attack is used, in place of what NetHack would say of it.
    attacks: &'static [AttackNote],
    /// Dangers that no attack shows. Each displaces NetHack's of the same name.
    natures: &'static [(Test, Hazard)],
    /// Resistances that a hero can have in part.
    partial_resistances: &'static [Property],
    /// Follows the advice to use Elbereth.
    pub elbereth_caveat: &'static str,
    /// Monsters that ordinary weapons pass through, beyond those that the engine names.
    pub is_bodiless: Test,
    /// What a reader must know before trusting a monster's entry.
    pub remarks: &'static [(Test, &'static str)],
    /// What does extra damage, by its word in JSON and in words.
    pub banes: &'static [(Test, &'static str, &'static str)],
}

/// What every review starts from.
const BLANK: Review = Review {
    holds: &[],
    amendments: &[],
    attacks: &[],
    natures: &[],
    partial_resistances: &[],
    elbereth_caveat: "",
    is_bodiless: |_| false,
    remarks: &[],
    banes: &[],
};

impl Review {
    /// `None` for a release of NetHack.
    pub fn of(version: Version) -> Option<&'static Self> {
        (variant_words::of(version)?.review)(version)
    }

    pub fn listed(version: Version) -> Option<&'static Self> {
        match version {
            Version::V500 | Version::V367 | Version::V343 | Version::V331 => None,
            Version::EvilHack => Some(&evilhack::REVIEW),
            Version::XNetHack => Some(&xnethack::REVIEW),
            Version::SlashEm => Some(&slashem::REVIEW),
            Version::UnNetHack => Some(&unnethack::REVIEW),
        }
    }

    fn note(&self, species: &Species, attack: Attack) -> Option<&'static AttackNote> {
        self.attacks.iter().find(|note| note.fits(species, attack))
    }

    /// The variant's own sentence for an attack, with `{}` where the dice's range goes.
    pub fn sentence(&self, species: &Species, attack: Attack) -> Option<&'static str> {
        self.note(species, attack)?.sentence
    }

    /// `usual` is what NetHack would say of the attack, and `most` the highest roll of its dice.
    pub(super) fn danger_in(
        &self,
        version: Version,
        species: &Species,
        attack: Attack,
        most: i32,
        usual: Option<Danger>,
    ) -> Option<Danger> {
        match self.note(species, attack) {
            Some(note) => Some(self.own(version, note.hazard.as_ref()?, most)),
            None => self.checked(version, species, usual?),
        }
    }

    pub(super) fn natures(&self, version: Version, species: &Species, usual: Vec<Danger>) -> Vec<Danger> {
        let own = self.natures.iter().filter(|(applies, _)| applies(species));
        let usual = usual.into_iter().filter_map(|danger| self.checked(version, species, danger));
        own.map(|(_, hazard)| self.own(version, hazard, 0)).chain(usual).collect()
    }

    fn own(&self, version: Version, hazard: &Hazard, most: i32) -> Danger {
        let danger = Danger {
            severity: hazard.severity,
            name: hazard.name,
            detail: hazard.detail.replace("{}", &most.to_string()),
            protection: hazard.protection.into(),
            claims: prevented_by(hazard.stopped_by),
            basis: Basis::Variant,
        };
        if hazard.is_checked { self.heeding_partial_resistance(danger) } else { unchecked(version, danger) }
    }

    /// One of NetHack's dangers as it stands in the variant.
    fn checked(&self, version: Version, species: &Species, mut danger: Danger) -> Option<Danger> {
        match self.amendments.iter().find(|it| it.name == danger.name && (it.applies)(species)) {
            Some(amendment) => {
                danger.severity = amendment.severity.unwrap_or(danger.severity);
                amendment.detail.apply(&mut danger.detail);
                amendment.protection.apply(&mut danger.protection);
                if let Edit::Replace(_) = amendment.protection {
                    danger.claims = prevented_by(amendment.stopped_by);
                    danger.basis = Basis::Variant;
                }
            }
            None if self.holds.iter().any(|names| names.contains(&danger.name)) => {}
            None => return Some(unchecked(version, danger)),
        }
        // An amendment that leaves nothing to tell says that the variant lacks the danger.
        (!danger.detail.is_empty()).then(|| self.heeding_partial_resistance(danger))
    }

    fn heeding_partial_resistance(&self, mut danger: Danger) -> Danger {
        let mut is_named = false;
        for claim in &mut danger.claims {
            if let Claim::Prevents(it @ Protection::Has(property))
            | Claim::Lessens(it @ Protection::Has(property)) = *claim
                && self.partial_resistances.contains(&property)
            {
                *claim = Claim::Lessens(it);
                is_named = true;
            }
        }
        if is_named {
            danger.protection += " A resistance from eating works only in part until it reaches 100%.";
        }
        danger
    }
}

fn prevented_by(properties: &[Property]) -> Vec<Claim> {
    properties.iter().map(|property| Claim::Prevents(Protection::Has(*property))).collect()
}

fn unchecked(version: Version, danger: Danger) -> Danger {
    let protection = format!("Not checked for {version}. NetHack's advice: {}", danger.protection);
    Danger { protection, claims: Vec::new(), basis: Basis::Unchecked, ..danger }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::danger::dangers;

    /// A misspelled name or a wrong pair would otherwise go unnoticed.
    #[test]
    fn every_finding_is_about_some_monster_of_its_game() {
        let mut idle = Vec::new();
        for version in Version::variants() {
            let review = Review::of(version).unwrap();
            let some = |test: &dyn Fn(&Species) -> bool| version.bestiary().iter().any(test);
            let has = |species: &Species, name| dangers(version, species).iter().any(|it| it.name == name);
            let mut check =
                |is_used: bool, what: String| idle.extend((!is_used).then(|| format!("{version}: {what}")));
            for name in review.holds.iter().filter(|names| **names != shared::HOLDS).copied().flatten() {
                check(some(&|it| has(it, *name)), name.to_string());
            }
            for it in review.amendments.iter().filter(|it| !matches!(it.detail, Edit::Replace(""))) {
                check(some(&|species| (it.applies)(species) && has(species, it.name)), it.name.into());
            }
            for note in review.attacks {
                let is_it =
                    |species, attack| review.note(species, attack).is_some_and(|it| std::ptr::eq(it, note));
                let is_used =
                    version.bestiary().iter().any(|it| it.attacks().any(|attack| is_it(it, attack)));
                check(is_used, format!("{:?} {:?}", note.kinds, note.damage));
            }
            let natures = review.natures.iter().map(|(test, hazard)| (test, hazard.name));
            let remarks = review.remarks.iter().map(|(test, text)| (test, *text));
            for (test, what) in natures.chain(remarks).chain(review.banes.iter().map(|it| (&it.0, it.1))) {
                check(some(test), what.into());
            }
        }
        assert!(idle.is_empty(), "{idle:#?}");
    }
}
