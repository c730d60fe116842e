//! Maps and guesses in links.

use farlook_engine::{
    map::{Chart, Pos, Tile},
    scenario::Correction,
};

use super::*;

fn screen() -> Draft {
    let dog =
        |x: i32| json!({"name": "jackal", "at": [x, 0], "candidates": ["jackal:70", "little dog:30:tame"]});
    let file = json!({
        "version": "3.6.7", "map": ["--------------", "|..........'@#", "-----}--------"], "hero_on": "#",
        "statues": ["newt:-3:0"], "not_there": ["lichen:-4:0"],
        "monsters": [dog(-10), dog(-9), {"name": "stalker", "at": [1, 0], "symbol": "I", "corrected": true}],
    });
    Draft::from_json(&file).unwrap()
}

#[test]
fn the_spelling_of_a_map_never_changes() {
    let address = opened(&screen());
    assert_eq!((address.get("map"), address.get("hero_on")), (Some("14x3h14vf10oYch5Wh8"), Some("c")));
    assert_eq!(draft("map=5x2fYf3dda3").map.unwrap().rows(), [".@...", ",,..."]);
}

#[test]
fn a_screen_survives_a_link_and_a_file() {
    let (file, address) = (screen(), opened(&screen()));
    assert!(address.keys().all(|key| key == "game" || keys(&address).iter().any(|known| known == key)));
    assert!(address.to_string().chars().all(|it| it.is_ascii_alphanumeric() || "#/?&=.,:+-_".contains(it)));
    let saved = Draft::from_json(&file::save(&address, GAME).to_json()).unwrap();
    assert_eq!((&saved.map, &saved.monsters, &saved.figments), (&file.map, &file.monsters, &file.figments));
}

#[test]
fn any_map_survives_a_link() {
    let (tiles, mut state) = (Tile::all().collect::<Vec<_>>(), 16_usize);
    let mut roll = |sides: usize| {
        state = (state * 1_103 + 12_345) % 1_000_003;
        state % sides
    };
    for _ in 0..100 {
        let (columns, rows, variety) = (1 + roll(80), 1 + roll(21), 1 + roll(tiles.len()));
        let mut row = |_| (0..columns).map(|_| tiles[tiles.len() - 1 - roll(variety)].symbol()).collect();
        let mut rows: Vec<String> = (0..rows).map(&mut row).collect();
        rows[0].replace_range(..1, "@");
        let map = Chart::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>()).ok();
        let query = after("", [Edit::Map(map.clone())]);
        assert!(link(&query).get("map").unwrap().bytes().all(|it| it.is_ascii_alphanumeric()), "{query}");
        assert_eq!(draft(&query).map, map);
    }
}

#[test]
fn a_bad_map_is_named_and_can_be_left_out_in_one_step() {
    let huge = format!("2x1Yf{}", "9".repeat(30));
    for map in ["", "14x3h14vf10oY", "2x1Yf2", "2x1aY", "2x1Yé", "81x1Yf80", "0x0", "2x1f2", "..@", &huge] {
        let query = format!("xl=3&map={map}&hero_on=c&monster.at=30:0&statues=newt:20:0");
        assert_eq!(scenario(&link(&query), GAME).unwrap_err().key, Some("map"), "{map}");
        assert_eq!(remedies(&query), [(Mending::LeaveOut, "xl=3".into())], "{map}");
    }
    let fault = scenario(&link("map=14x3h14vf10oY"), GAME).unwrap_err().fault;
    assert!(farlook_text::fault::reason(fault).contains("cut short"));
    assert_eq!(scenario(&link("map=2x1Yf&hero_on=zz"), GAME).unwrap_err().key, Some("hero_on"));
}

#[test]
fn a_map_may_have_no_monster_and_then_get_one_back() {
    let one = |correction| [Edit::Correct(vec![Pos { x: 1, y: 0 }], correction)];
    let empty = after("xl=1&map=2x1Yf&monster=newt&monster.at=1:0", one(Correction::Statue));
    assert_eq!(empty, "xl=1&map=2x1Yf&statues=newt:1:0&monster=none");
    assert!(checked(&empty).monsters.is_empty() && scenario(&link("monster=none"), GAME).is_err());
    assert_eq!(checked(&after(&empty, one(Correction::Asleep(true)))).monsters[0].species.name, "newt");
}

#[test]
fn a_link_holds_as_many_kinds_as_monsters() {
    let kinds: Vec<_> = (1..=50).map(|hp| json!({"name": "newt", "hp": hp})).collect();
    let address = opened(&Draft::from_json(&json!({"monsters": kinds})).unwrap());
    assert_eq!((address.get("monster50.hp"), read(&address, GAME).monsters.len()), (Some("50"), 50));
}
