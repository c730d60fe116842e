//! Raising the skills of the weapons in hand, and whether a weapon loses only for want of that.

use farlook_engine::{
    scenario::{Character, Edit},
    tables::{Rank, Role, Skill},
};

use crate::{block::Metric, edge::Edge};

/// Some skills, all raised to one rank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Training {
    pub skills: Vec<Skill>,
    pub rank: Rank,
    pub role: Role,
    /// The skill that the role cannot train so far, with the rank at which it stops. Unskilled means that it is restricted.
    pub limit: Option<(Skill, Rank)>,
}

/// A weapon that loses, and would not with its rival's rank of skill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WantOfSkill {
    pub training: Training,
    /// Trained, it is better than its rival. Otherwise it is as good.
    pub would_win: bool,
}

/// The skills that the hero's blows use.
pub(crate) fn skills_in_hand(hero: &Character) -> Vec<Skill> {
    let gear = &hero.gear;
    let first = gear.weapon.map_or(Some(Skill::BareHands), |it| it.skill());
    let second = gear.offhand.iter().flat_map(|it| [it.skill(), Some(Skill::TwoWeapon)]);
    let mut skills: Vec<_> = [first].into_iter().chain(second).flatten().collect();
    skills.dedup();
    skills
}

fn lowest_rank(hero: &Character) -> Option<Rank> {
    skills_in_hand(hero).into_iter().map(|skill| hero.rank(skill)).min()
}

impl Training {
    /// One rank more in whatever holds the hero's blows back. None if there is no higher rank.
    pub(crate) fn next(hero: &Character) -> Option<Self> {
        let rank = [Rank::Basic, Rank::Skilled, Rank::Expert, Rank::Master, Rank::GrandMaster]
            .get(lowest_rank(hero)? as usize)?;
        Self::up_to(hero, *rank)
    }

    /// What makes the hero as skilled as `rival` is with other weapons. None if the hero is that already.
    pub(crate) fn to_match(hero: &Character, rival: &Character) -> Option<Self> {
        // Only bare hands have ranks past Expert.
        let rank = lowest_rank(rival)?.min(Rank::Expert);
        Self::up_to(hero, rank)
    }

    fn up_to(hero: &Character, rank: Rank) -> Option<Self> {
        let skills: Vec<_> = skills_in_hand(hero).into_iter().filter(|it| hero.rank(*it) < rank).collect();
        // A god's gift may have opened a restricted skill.
        let highest = |skill| hero.table().skill_cap(skill).unwrap_or(Rank::Unskilled).max(hero.rank(skill));
        let lowest = skills.iter().map(|skill| (*skill, highest(*skill))).min_by_key(|it| it.1)?;
        Some(Self { skills, rank, role: hero.role, limit: (lowest.1 < rank).then_some(lowest) })
    }

    pub(crate) fn edits(&self) -> impl Iterator<Item = Edit> {
        self.skills.iter().map(|skill| Edit::Skill(*skill, self.rank))
    }

    /// Judges the fights of a loser, of the same with this training, and of the winner.
    pub(crate) fn explains<T>(
        &self,
        [loser, trained, winner]: [&T; 3],
        is_below: fn(&T, &T, Metric) -> bool,
    ) -> Option<WantOfSkill> {
        let against_winner = Edge::of(trained, winner, is_below);
        (Edge::of(trained, loser, is_below).is_better() && !against_winner.is_worse())
            .then(|| WantOfSkill { training: self.clone(), would_win: against_winner.is_better() })
    }
}
