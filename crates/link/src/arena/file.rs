//! A link as a scenario file, which reopens as the same fight at the same place.

use farlook_engine::{
    Version,
    fault::{Fault, FaultKind, Field, MonsterField, Noun, ScenarioField},
    parse,
    scenario::{Draft, Edit, LevelTrait, MonsterDraft, Scenario, USUAL_MAX_TURNS},
    words::Word,
};

use super::{MEASURES, PLAYBACK_KEYS, SAVED, SCREEN, address, key, loadout, read};
use crate::Address;

fn keys_beside_scenario() -> impl Iterator<Item = &'static str> {
    PLAYBACK_KEYS.into_iter().filter(|key| ![SAVED, SCREEN].contains(key)).chain(loadout::KEYS)
}

/// The draft to write to a file.
pub fn save(link: &Address, version: Version) -> Draft {
    let given = |key: &str| Some((key.into(), link.get(key)?.into()));
    Draft { arena: keys_beside_scenario().filter_map(given).collect(), ..read(link, version) }
}

/// The link to a file's scenario, or its fault, or what it has that no link can hold.
pub fn open(file: &Draft) -> Result<Address, Fault> {
    let scenario = file.check()?;
    let mut link = address(&for_a_link(file, &scenario)?);
    // A stored file may have its turn counter here.
    let known: Vec<_> = keys_beside_scenario().chain(key(ScenarioField::Turn)).collect();
    for (key, value) in file.arena.iter().filter(|(_, value)| *value != "null") {
        if !known.contains(&key.as_str()) {
            return Err(parse::unknown(Noun::Field, key, &known).at(ScenarioField::Arena));
        }
        link.set(key, Some(value.clone()));
    }
    if link.to_string().len() > Address::LONGEST {
        return Err(FaultKind::TooLongForALink.into());
    }
    Ok(link)
}

/// The same fight, with like neighbors in the list made one kind, and with whatever is usual assumed.
fn for_a_link(file: &Draft, scenario: &Scenario) -> Result<Draft, Fault> {
    if !MEASURES.contains(&file.measure) {
        return Err(FaultKind::NotInLinks.at(ScenarioField::Measure));
    }
    if file.max_turns != USUAL_MAX_TURNS {
        return Err(FaultKind::NotInLinks.at(ScenarioField::MaxTurns));
    }
    let is_placed = file.monsters.iter().any(|kind| !kind.at.is_empty());
    let squares = scenario.monsters.iter().map(|monster| monster.at).filter(|_| is_placed).collect();
    let edits = [
        Edit::Hero(Box::new(file.hero.clone())),
        Edit::Depth(file.depth),
        Edit::Place(squares),
        Edit::Stairs(if file.map.is_some() { file.stairs } else { scenario.ground.stairs }),
        Edit::TrapAt(scenario.ground.trap.map(|(_, at)| at)),
        if file.map.is_some() { Edit::Map(file.map.clone()) } else { Edit::Layout(file.layout) },
    ];
    let traits = LevelTrait::all().map(|it| Edit::Trait(it, file.habitat().has(it)));
    Ok(Draft { monsters: kinds(&file.monsters)?, ..file.clone() }.edited(edits.into_iter().chain(traits)))
}

fn kinds(monsters: &[MonsterDraft]) -> Result<Vec<MonsterDraft>, Fault> {
    let likeness = |it: &MonsterDraft| MonsterDraft { at: Vec::new(), count: None, ..it.clone() };
    let groups: Vec<_> = monsters.chunk_by(|one, next| likeness(one) == likeness(next)).collect();
    for (index, monster) in monsters.iter().enumerate().skip(groups.first().map_or(0, |it| it.len())) {
        let own = monster
            .custom
            .map(|_| MonsterField::Custom)
            .or(monster.label.as_ref().map(|_| MonsterField::Label));
        own.map_or(Ok(()), |field| Err(FaultKind::NotInLinks.at(Field::Monster(index, field))))?;
    }
    let kind = |group: &[MonsterDraft]| {
        let count = group.iter().map(MonsterDraft::size).sum::<usize>() as u8;
        MonsterDraft { count: Some(count).filter(|count| *count > 1), ..likeness(&group[0]) }
    };
    Ok(groups.into_iter().map(kind).collect())
}

#[cfg(test)]
mod tests {
    use farlook_engine::fight::Replay;
    use serde_json::json;

    use super::{super::scenario, *};

    #[test]
    fn a_saved_fight_reopens_as_the_same_fight_at_the_same_place() {
        let queries = [
            "monster=soldier&count=2&seed=77&fight=12&step=9&speed=fast&rules=2&lesson=elbereth&turn=4000",
            "monster=giant-eel&seed=4294967295&commands=dice+7+2,auto+2,wait&control=1&loadout1=weapon%3Daxe",
            "monster=killer-bee&monster.company=1&xl=9&hp=20&quiver=9+dart&action=fire&tactic=run_for_stairs&fight=3",
            "monster=asmodeus&custom.speed=3&monster2=pony&monster2.attitude=tame&trap=pit",
        ];
        for query in queries {
            let link = Address::parse(&format!("#/arena?game=3.6.7&{query}"));
            let reopened = open(&Draft::from_json(&save(&link, link.version()).to_json()).unwrap()).unwrap();
            assert!(keys_beside_scenario().all(|key| reopened.get(key) == link.get(key)), "{reopened}");
            let [before, after] =
                [link, reopened].map(|it| Replay::record(&scenario(&it, it.version()).unwrap(), 5, 1));
            assert!(before == after, "{query}");
        }
    }

    #[test]
    fn the_turn_counter_is_saved_in_the_scenario_and_read_from_either_place() {
        let link = Address::parse("#/arena?monster=newt&turn=4000");
        let saved = save(&link, link.version()).to_json();
        assert_eq!((&saved["turn"], saved.get("arena")), (&json!(4000), None));
        for file in [saved, json!({"monsters": [{"name": "newt"}], "arena": {"turn": "4000"}})] {
            assert_eq!(open(&Draft::from_json(&file).unwrap()).unwrap().get("turn"), Some("4000"));
        }
    }

    #[test]
    fn a_misspelt_field_is_named() {
        let file = Draft::from_json(&json!({"monsters": [{"name": "newt"}], "arena": {"sed": 1}})).unwrap();
        assert_eq!(
            farlook_text::fault::message(open(&file).unwrap_err()),
            "arena: There is no field \"sed\". Did you mean \"seed\"?"
        );
    }
}
