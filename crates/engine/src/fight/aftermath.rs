//! What an action or a whole fight has left changed.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Fight, FightRecord, MonsterId, Outcome, Who};
use crate::{
    formula::speed::Pace,
    scenario::{Action, Attitude, Condition, Item, Scenario},
    tables::Attribute,
    words::{Word, vocabulary},
};

vocabulary! {
    /// What a fight can cost a hero who lives.
    #[derive(Serialize, Deserialize)]
    pub enum Harm {
        Theft, Erosion, Disenchantment, ItemsDestroyed, ItemsCursed, Lycanthropy, LevelsLost, PetDied, LifeSaved,
    }

    /// A change that one action has made to a fighter.
    pub enum Mark {
        Blind, Stunned, Confused, Hallucinating, Asleep, Paralysed, Immobile, Stoning, Sliming, Sick, Held, Engulfed,
        Fleeing, Invisible, Cancelled, Lycanthropy, WoundedLegs, Slowed, Hasted, LevelDrained, Moved, ChangedForm,
        StrLost, DexLost, ConLost, IntLost, WisLost, ChaLost, MaxHpLost,
        ItemStolen, GoldStolen, ItemDropped, ItemDestroyed, Disenchanted, WeaponEroded, ArmorEroded, Disarmed, ArmorLost, ItemCursed, Deaf, Pacified,
    }
}

impl Fight {
    /// What holds of `who` now and did not in `before`, an earlier state of this fight.
    pub fn marks(&self, before: &Self, who: Who) -> EnumSet<Mark> {
        let (old, new) = (before.body(who), self.body(who));
        let gained = new.conditions() - old.conditions();
        let mut marks: EnumSet<Mark> = gained.iter().filter_map(|it| Mark::from_word(it.word())).collect();
        let has_changed_form = before.shape(who).id != self.shape(who).id;
        let mut note = |mark, holds: bool| marks.extend(holds.then_some(mark));
        note(Mark::Moved, old.at() != new.at());
        note(Mark::ChangedForm, has_changed_form);
        note(
            Mark::LevelDrained,
            self.level(who) < before.level(who) && (who == Who::Hero || !has_changed_form),
        );
        if who == Who::Hero {
            note(Mark::Blind, before.can_see(who) && !self.can_see(who));
            note(Mark::Stunned, self.shape(who).reels() && !before.shape(who).reels());
            note(Mark::Paralysed, gained.contains(Condition::Immobile));
            note(Mark::Slowed, before.hero.pace() != Pace::Normal && self.hero.pace() == Pace::Normal);
            note(Mark::MaxHpLost, new.max_hp() < old.max_hp() && !has_changed_form);
            let [old, new] = [before, self].map(|fight| fight.hero.character().base_attributes);
            for (attribute, mark) in Attribute::all().zip(Mark::all().skip(Mark::StrLost as usize)) {
                note(mark, new[attribute as usize] < old[attribute as usize] && !has_changed_form);
            }
            let is_eroded = |item: &Item| item.kind.armor.is_some() && item.erosion() > 0;
            let is_all_gone = !self.gear(who).items().any(is_eroded);
            let void = if is_all_gone { Mark::Immobile | Mark::ArmorEroded } else { Mark::Immobile.into() };
            return (marks | self.hero.body.marks()) - void;
        }
        if let Who::Monster(id) = who {
            note(Mark::Pacified, before.monsters[id].is_hostile() && !self.monsters[id].is_hostile());
        }
        let lost = old.conditions() - new.conditions();
        note(Mark::Slowed, gained.contains(Condition::Slow) || lost.contains(Condition::Fast));
        note(Mark::Hasted, gained.contains(Condition::Fast) || lost.contains(Condition::Slow));
        note(Mark::Disarmed, before.gear(who).weapon.is_some() && self.gear(who).weapon.is_none());
        note(Mark::ArmorLost, self.gear(who).worn.len() < before.gear(who).worn.len());
        marks | (new.marks() & (Mark::WeaponEroded | Mark::ArmorEroded))
    }

    /// Forgets what has been counted so far, so that the odds are of what is still to come. No roll changes.
    pub(super) fn count_from_here(&mut self) {
        let FightRecord { has_prayed, was_followed, is_cut_short, left_foes_behind, .. } = self.record;
        self.record = FightRecord {
            has_prayed,
            was_followed,
            is_cut_short,
            left_foes_behind,
            ..FightRecord::default()
        };
        self.hero.body.clear_marks();
    }

    /// What has been done to the hero since `position`, or else since the start of `scenario`, and outlasts the fight.
    #[inline]
    pub fn harms(&self, scenario: &Scenario, position: Option<&Self>) -> EnumSet<Harm> {
        let (level, was_lycanthrope) = match position {
            Some(it) => (it.hero.character().level, it.hero.body.is(Condition::Lycanthropy)),
            None => {
                (scenario.hero.character.level, scenario.hero.conditions.contains(Condition::Lycanthropy))
            }
        };
        let has_died = |id| self.has_died(id) && !position.is_some_and(|it| it.has_died(id));
        let has = |marks: EnumSet<Mark>| !self.hero.body.marks().is_disjoint(marks);
        let mut pets = scenario.monsters.iter().enumerate().filter(|(_, it)| it.attitude == Attitude::Tame);
        [
            (Harm::Theft, has(Mark::ItemStolen | Mark::GoldStolen)),
            (Harm::Erosion, has(Mark::WeaponEroded | Mark::ArmorEroded)),
            (Harm::Disenchantment, has(Mark::Disenchanted.into())),
            (Harm::ItemsDestroyed, has(Mark::ItemDestroyed.into())),
            (Harm::ItemsCursed, has(Mark::ItemCursed.into())),
            (Harm::Lycanthropy, self.hero.body.is(Condition::Lycanthropy) && !was_lycanthrope),
            (Harm::LevelsLost, self.hero.character().level < level),
            (Harm::PetDied, pets.any(|(listed, _)| has_died(MonsterId::listed(listed)))),
            (Harm::LifeSaved, self.record.life_saved),
        ]
        .into_iter()
        .filter_map(|(harm, holds)| holds.then_some(harm))
        .collect()
    }

    /// The hit points that `who` has lost since `before`. A polymorphed hero's are the form's, and all of them if the
    /// form is lost.
    pub fn hp_lost(&self, before: &Self, who: Who) -> i32 {
        if who == Who::Hero && before.hero.own_health().is_none() {
            return before.own_health().0 - self.own_health().0;
        }
        let has_lost_form =
            who == Who::Hero && before.hero.own_health().is_some() && self.hero.own_health().is_none();
        before.body(who).hp() - if has_lost_form { 0 } else { self.body(who).hp() }
    }

    /// Whether the hero is dead, or has a fatal countdown running.
    pub fn is_fatal(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Loss(_))) || self.doom().is_some()
    }

    /// How many monsters have been in the fight, living or dead.
    pub fn monsters_met(&self) -> usize {
        self.monsters.len()
    }

    /// Whether the monster is dead, and has not just left.
    pub fn has_died(&self, id: MonsterId) -> bool {
        !self.monsters[id].body.is_alive() && !self.monsters[id].has_left
    }

    /// How many of the action's item the hero has parted with, or how many things a monster has.
    pub fn items_used(&self, before: &Self, who: Who) -> i32 {
        let counts = |item: &&Item| {
            who != Who::Hero
                || (item.letter == before.hero.plan.using
                    && item.letter.is_some()
                    && before.hero.plan.action != Action::Cast)
        };
        let [old, new] = [before, self]
            .map(|fight| fight.gear(who).items().filter(counts).map(|item| item.count as i32).sum::<i32>());
        (old - new).max(0)
    }

    /// The living monsters that were not in `before`.
    pub fn newcomers(&self, before: &Self) -> usize {
        self.monsters.iter().skip(before.monsters.len()).filter(|it| it.body.is_alive()).count()
    }
}
