//! Which monsters the bestiary lists, and in what order.

use std::ops::RangeInclusive;

use farlook_engine::{
    Version,
    formula::{
        corpse::{self, Effect},
        generation::{Lottery, Place},
    },
    tables::{AttackKind, Class, Damage, Resistance, Species},
};
use farlook_sim::danger::Risk;
use farlook_text::search::{self, QueryTooLong};

use super::columns::{Column, Row, SortOrder};

/// What the link asks of the bestiary. A filter that is `None` lets every monster pass.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub version: Version,
    pub text: String,
    pub class: Option<Class>,
    pub difficulties: RangeInclusive<u8>,
    pub attack: Option<AttackKind>,
    pub damage: Option<Damage>,
    pub resists: Option<Resistance>,
    pub corpse: Option<Effect>,
    /// Only monsters that can appear there are listed.
    pub place: Option<Place>,
    /// With none, the best match comes first.
    pub sort: Option<Column>,
    pub order: SortOrder,
}

impl Query {
    pub fn rows(
        &self,
        danger_of: &dyn Fn(&'static Species) -> Option<Risk>,
    ) -> Result<Vec<Row>, QueryTooLong> {
        let Self { version, place, .. } = *self;
        let lottery = place.map(|place| Lottery::at(version, place));
        let row = |species: &'static Species| {
            let chance = match &lottery {
                Some(lottery) => {
                    let (_, weight) = lottery.weights.iter().find(|(other, _)| other.id == species.id)?;
                    Some(lottery.probability(species, *weight))
                }
                None => None,
            };
            Some(Row { version, species, chance, place, danger: danger_of(species) })
        };
        let found = search::search(version, &self.text)?;
        let mut rows: Vec<_> =
            found.into_iter().filter(|species| self.passes(species)).filter_map(row).collect();
        match (self.sort, self.order) {
            (Some(column), order) => column.sort(&mut rows, order),
            (None, SortOrder::Descending) => rows.reverse(),
            (None, SortOrder::Ascending) => {}
        }
        Ok(rows)
    }

    fn passes(&self, species: &'static Species) -> bool {
        // Given together, the attack and the damage type describe one attack, such as fire breath.
        let has_attack = || {
            species.attacks().any(|it| {
                self.attack.is_none_or(|kind| it.kind == kind)
                    && self.damage.is_none_or(|damage| it.damage == damage)
            })
        };
        let gives = |effect| corpse::left_by(self.version, species).is_some_and(|it| it.can_cause(effect));
        self.difficulties.contains(&species.difficulty)
            && self.class.is_none_or(|class| species.class == class)
            && ((self.attack, self.damage) == (None, None) || has_attack())
            && self.resists.is_none_or(|resistance| species.resists(resistance))
            && self.corpse.is_none_or(gives)
    }
}
