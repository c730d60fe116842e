//! Other ways in which the same monsters may be met, where the user has not said. Each is given as the edits that
//! lead to it.

use super::{Attitude, Condition, Draft, Edit, MonsterDraft, MonsterEdit, MonsterSetup, Scenario};
use crate::{
    formula::generation::{Place, company},
    map::{Layout, Pos},
    sorting::sort_by_rank,
    tables::{AttackKind, Flag},
};

/// In line, so that breath and missiles have their say.
pub const FIRST_SIGHT: Pos = Pos { x: 4, y: 0 };

/// The same fight with or without the groups in which its monsters usually come.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherCompany {
    pub edits: Vec<Edit>,
    /// The edits bring the groups. Otherwise they send them away.
    pub brings_groups: bool,
}

impl Draft {
    /// `None` if no hostile monster of unstated number comes in groups, and once a move has been played, which settles
    /// who is there.
    pub fn other_company(&self) -> Option<OtherCompany> {
        let is_sociable = |kind: &MonsterDraft| {
            kind.count.is_none()
                && !self.shows(kind)
                && kind.edited_species().is_some_and(|it| company(self.version, it, Place::LATE).is_some())
        };
        let kinds = self.hostile_kinds(is_sociable);
        let brings_groups = !kinds.iter().all(|index| self.monsters[*index].company);
        let edits: Vec<_> =
            kinds.iter().map(|it| Edit::Monster(*it, MonsterEdit::Company(brings_groups))).collect();
        (!edits.is_empty() && self.has_hero() && self.commands.is_empty())
            .then_some(OtherCompany { edits, brings_groups })
    }

    /// The hostile monsters still some way off, if they are left next to the hero and one has a breath, spit or spell.
    /// Up close it never breathes or spits, and has had no time to cast. `scenario` is this draft, checked.
    pub fn from_a_distance(&self, scenario: &Scenario) -> Option<Vec<Edit>> {
        use AttackKind::*;
        let is_hostile = |it: &MonsterSetup| it.attitude == Attitude::Hostile;
        let has_reach =
            |it: &MonsterSetup| [Breath, Spit, Spell].into_iter().any(|kind| it.species.attacks_by(kind));
        let is_unplaced = self.monsters.iter().all(|kind| kind.at.is_empty())
            && self.map.is_none()
            && (self.layout, self.trap) == (Layout::Room, None);
        let applies = is_unplaced && self.is_yet_to_begin();
        (applies && scenario.monsters.iter().any(|it| is_hostile(it) && has_reach(it))).then(|| {
            let mut far: Vec<_> = Layout::BOUNDS.squares().filter(|it| it.x >= FIRST_SIGHT.x).collect();
            sort_by_rank(&mut far, |it| it.distance_squared(FIRST_SIGHT).into());
            let mut far = far.into_iter();
            let squares = scenario
                .monsters
                .iter()
                .map_while(|it| if is_hostile(it) { far.next() } else { Some(it.at) });
            vec![Edit::Place(squares.collect())]
        })
    }

    /// The mimics, piercers and trappers still hidden, if their state is not given.
    pub fn unawares(&self) -> Option<Vec<Edit>> {
        let hides = |kind: &MonsterDraft| {
            kind.conditions.is_empty()
                && !self.shows(kind)
                && kind.species.is_some_and(|it| it.has(Flag::Hides))
        };
        let hide = |index| Edit::Monster(index, MonsterEdit::AddCondition(Condition::Hidden));
        let edits: Vec<_> = self.hostile_kinds(hides).into_iter().map(hide).collect();
        (!edits.is_empty() && self.is_yet_to_begin()).then_some(edits)
    }

    /// A monster on its square of a map has been seen, with whatever company it has.
    fn shows(&self, kind: &MonsterDraft) -> bool {
        self.map.is_some() && !kind.at.is_empty()
    }

    fn hostile_kinds(&self, suits: impl Fn(&MonsterDraft) -> bool) -> Vec<usize> {
        let kinds = self.monsters.iter().enumerate();
        kinds.filter(|(_, kind)| kind.attitude == Attitude::Hostile && suits(kind)).map(|it| it.0).collect()
    }

    fn is_yet_to_begin(&self) -> bool {
        let is_caught =
            self.hero.conditions.iter().any(|it| matches!(it, Condition::Held | Condition::Engulfed));
        self.has_hero() && self.commands.is_empty() && !is_caught
    }
}
