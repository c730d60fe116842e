//! The numbers and words that a link's reader passes over, or takes as their nearest good value.

use farlook_engine::{
    fault::{Field, HeroField as H, MonsterField as M, ScenarioField as S},
    map::{Layout, Trap},
    scenario::{Action, Attitude, Draft, Encumbrance, Moon, Remedy, Tactic, Underfoot},
    tables::{Alignment, Gender, Race, Role},
    words::{Word, nearest, same_word},
};
use farlook_text::{
    fault::{about_number, unknown},
    labels::{Label, of_number},
    names::capital,
};

use super::{
    MEASURES, key, key_in,
    parameter::{Notation, notation},
};
use crate::{
    Address, BadParameter,
    custom_link::{ARENA_PREFIX, CustomMonster},
};

/// `draft` is what [`read`](super::read()) has made of the link.
pub fn bad_parameters(address: &Address, draft: &Draft) -> Vec<BadParameter> {
    let in_field = |field| {
        let key = key_in(address, field)?;
        let text = address.get(key)?;
        let (message, nearest) = match (notation(field), field.range()) {
            (Notation::Switch, _) => bad_word(key, text, &["1", "0"])?,
            (Notation::Lenient, Some(range)) => {
                let fault = farlook_engine::parse::number::<i64>(text, range).err()?;
                (
                    about_number(of_number(field), &fault),
                    fault.nearest_number::<i64>().map(|it| it.to_string()),
                )
            }
            (Notation::Lenient, None) => bad_word(key, text, &words(field)?)?,
            _ => return None,
        };
        Some(BadParameter { key: key.into(), message, nearest })
    };
    let mut bad: Vec<_> = draft.fields().into_iter().filter_map(in_field).collect();
    bad.extend(bad_race(address, draft));
    if let Some(base) = draft.monsters.first().and_then(|it| it.species) {
        bad.extend(CustomMonster::read(address, ARENA_PREFIX, base, draft.version).faults);
    }
    bad
}

/// The message, and the nearest of the words.
fn bad_word(key: &str, text: &str, words: &[&'static str]) -> Option<(String, Option<String>)> {
    let is_bad = !words.iter().any(|word| same_word(word, text));
    is_bad.then(|| (unknown(key, text, words), nearest(text, words).map(str::to_owned)))
}

/// What the field can be, if it is one of a few words.
fn words(field: Field) -> Option<Vec<&'static str>> {
    fn all<T: Word>() -> Vec<&'static str> {
        T::all().map(T::word).collect()
    }
    Some(match field {
        Field::Scenario(S::Measure) => MEASURES.map(Word::word).into(),
        Field::Scenario(S::Moon) => all::<Moon>(),
        Field::Scenario(S::Ground) => all::<Layout>(),
        Field::Scenario(S::Trap) => all::<Trap>(),
        Field::Hero(H::Role) => all::<Role>(),
        Field::Hero(H::Race) => all::<Race>(),
        Field::Hero(H::Gender) => all::<Gender>(),
        Field::Hero(H::Alignment) => all::<Alignment>(),
        Field::Hero(H::Encumbrance) => all::<Encumbrance>(),
        Field::Hero(H::StandingOn) => all::<Underfoot>(),
        Field::Hero(H::Action) => all::<Action>(),
        Field::Hero(H::Tactic) => all::<Tactic>(),
        Field::Hero(H::WhenHurt) => all::<Remedy>(),
        Field::Monster(_, M::Attitude) => all::<Attitude>(),
        _ => return None,
    })
}

fn bad_race(address: &Address, draft: &Draft) -> Option<BadParameter> {
    let (key, hero) = (key(H::Race)?, &draft.hero);
    let wanted = Race::from_word(address.get(key)?).filter(|it| *it != hero.race)?;
    let (race, role) = (wanted.label(), capital(&hero.role.label()));
    let message = format!("The game has no {race} {role}. The nearest is a human one.");
    Some(BadParameter { key: key.into(), message, nearest: Some(hero.race.word().into()) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::read;

    fn reported(address: &Address) -> Vec<BadParameter> {
        bad_parameters(address, &read(address, address.version()))
    }

    #[test]
    fn no_parameter_is_passed_over_in_silence() {
        let plain = Address::parse("#/arena?monster=jackal&trap=pit");
        let draft = read(&plain, plain.version());
        let is_lenient = |it: &Field| matches!(notation(*it), Notation::Lenient | Notation::Switch);
        for key in draft.fields().into_iter().filter(is_lenient).filter_map(key) {
            let bad = reported(&plain.clone().with(key, "xyzzy"));
            assert_eq!(Vec::from_iter(bad.iter().map(|it| it.key.as_str())), [key]);
        }
        assert_eq!(reported(&plain), []);
    }

    #[test]
    fn a_bad_value_comes_with_the_one_that_was_taken() {
        let address = Address::parse("#/arena?xl=99&ground=coridor&role=samurai&race=elf");
        let mut taken: Vec<_> = reported(&address).into_iter().filter_map(|it| it.nearest).collect();
        taken.sort();
        assert_eq!(taken, ["30", "corridor", "human"]);
    }
}
