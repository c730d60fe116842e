//! A link as a scenario file, which reopens as the same fight at the same place.

use farlook_engine::{
    Version,
    scenario::{Draft, Scalar},
    words::unknown,
};

use super::{PLAYBACK_KEYS, SAVED, address, draft, loadout, plight::TURN};
use crate::Address;

fn keys_beside_scenario() -> impl Iterator<Item = &'static str> {
    PLAYBACK_KEYS.into_iter().filter(|key| *key != SAVED).chain(loadout::KEYS).chain([TURN.key])
}

pub fn save(link: &Address, version: Version) -> Draft {
    let given = |key: &str| Some((key.into(), Scalar::of(link.get(key)?)));
    Draft { arena: keys_beside_scenario().filter_map(given).collect(), ..draft(link, version) }
}

pub fn open(file: &Draft) -> Result<Address, String> {
    let (mut link, known) = (address(file)?, keys_beside_scenario().collect::<Vec<_>>());
    for (key, Scalar(value)) in file.arena.iter().filter(|(_, value)| value.0 != "null") {
        if !known.contains(&key.as_str()) {
            return Err(format!("arena: {}", unknown("field", key, &known)));
        }
        link.set(key, Some(value.clone()));
    }
    if link.to_string().len() > Address::LONGEST {
        return Err("The file holds more than a link can. The farlook command can run it.".into());
    }
    Ok(link)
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
    fn a_misspelt_field_is_named() {
        let file = Draft::from_json(&json!({"monsters": [{"name": "newt"}], "arena": {"sed": 1}})).unwrap();
        assert_eq!(open(&file).unwrap_err(), "arena: There is no field \"sed\". Did you mean \"seed\"?");
    }
}
