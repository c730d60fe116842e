//! Where a link's fight is, and how else its monsters may be met.

use farlook_engine::{fight::PrayerTime, map::Layout};

use super::*;

#[test]
fn gehennom_follows_the_monster_and_the_depth_until_the_link_says() {
    let within = [
        "monster=asmodeus",
        "monster=asmodeus&depth=7",
        "monster=hell-hound",
        "monster=newt&monster2=balrog",
        "depth=26",
        "xl=30",
        "depth=3&gehennom=1",
    ];
    let without = [
        "",
        "depth=25",
        "monster=asmodeus&gehennom=0",
        "depth=40&gehennom=0",
        "monster=hell-hound&depth=8",
        "monster2=hell-hound&monster2.attitude=tame",
        "monster=archon",
        "monster=vlad-the-impaler",
        "monster=medusa&depth=27",
    ];
    within.iter().for_each(|query| assert!(checked(query).gehennom, "{query}"));
    without.iter().for_each(|query| assert!(!checked(query).gehennom, "{query}"));
    assert_eq!(["monster=hell-hound", "monster=jackal&xl=4"].map(|it| checked(it).depth), [30, 4]);
}

#[test]
fn a_custom_monster_meets_a_hero_fit_for_its_own_difficulty() {
    let ogre = "monster=jackal&custom.base_level=14";
    let difficulty = checked(ogre).monsters[0].species.difficulty;
    assert!(difficulty >= 14);
    assert_eq!((draft(ogre).hero.level, checked(ogre).depth), (difficulty, difficulty));
    assert_eq!(draft(&format!("{ogre}&xl=2")).hero.level, 2);
    assert_eq!(draft("monster=mumak&custom.color=red").hero.level, draft("monster=mumak").hero.level);
}

#[test]
fn the_riders_are_met_on_the_planes_where_prayer_works() {
    let astral = checked("monster=famine&prayer_timeout=0");
    assert_eq!((astral.surroundings.planes, astral.gehennom), (true, false));
    assert_eq!(
        farlook_engine::fight::Fight::resume(&astral).prayer_chance(PrayerTime::InMajorTrouble),
        Some(1.0)
    );
    assert!(checked("monster=famine&gehennom=1").gehennom && !checked("depth=50&planes=1").gehennom);
}

#[test]
fn a_lair_bars_the_ways_out() {
    let bars = |query| (checked(query).surroundings.no_teleport, checked(query).surroundings.hard_floor);
    assert_eq!(bars("monster=asmodeus"), (true, false));
    assert_eq!(bars("monster=wizard-of-yendor"), (true, true));
    assert_eq!(bars("monster=master-kaen"), (false, true));
    assert_eq!(bars("monster=norn"), (true, true));
    assert_eq!(bars("monster=death&no_teleport=0&hard_floor=0"), (false, false));
    assert_eq!(bars("monster=minotaur"), (false, false));
}

#[test]
fn a_sea_monster_has_its_pool_where_there_is_room() {
    assert_eq!(checked("monster=giant-eel").ground.layout(), Some(Layout::Pool));
    for query in
        ["ground=room", "stairs=2:0", "trap=pit&trap.at=2:1", "monster2=newt&monster3=dog&monster3.at=3:0"]
    {
        assert_eq!(
            checked(&format!("monster=giant-eel&{query}")).ground.layout(),
            Some(Layout::Room),
            "{query}"
        );
    }
}

#[test]
fn only_an_unplaced_monster_with_a_far_attack_has_a_start_from_a_distance() {
    let squares = |query: &str| {
        let far = checked(&after(query, draft(query).from_a_distance(&checked(query))?));
        Some(far.monsters.iter().map(|it| it.at.x).collect::<Vec<_>>())
    };
    assert_eq!(squares("monster=hell-hound"), Some(vec![4]));
    let with_pet = squares("monster=lich&count=2&monster2=dog&monster2.attitude=tame").unwrap();
    assert!(with_pet[0] >= 4 && with_pet[1] >= 4 && with_pet[2] <= 1, "{with_pet:?}");
    for more in ["monster.at=1:0", "ground=corridor", "commands=wait", "monster.attitude=peaceful"] {
        assert_eq!(squares(&format!("monster=hell-hound&{more}")), None, "{more}");
    }
    assert_eq!(squares("monster=owlbear"), None);
}

#[test]
fn a_hider_whose_state_is_not_given_has_a_start_in_hiding() {
    let hidden = |query: &str| Some(after(query, draft(query).unawares()?));
    assert_eq!(hidden("monster=trapper"), Some("monster=trapper&monster.conditions=hidden".into()));
    for query in
        ["monster=newt", "monster=trapper&monster.conditions=slow", "monster=trapper&conditions=held"]
    {
        assert_eq!(hidden(query), None, "{query}");
    }
}

#[test]
fn a_file_keeps_its_meaning() {
    for (name, depth) in [("asmodeus", 1), ("kraken", 40), ("wizard-of-yendor", 27)] {
        let hero = json!({"action": {"kind": "melee"}});
        let file = json!({"version": "3.6.7", "depth": depth, "hero": hero, "monsters": [{"name": name}]});
        let file = Draft::from_json(&file).unwrap();
        let opened = scenario(&opened(&file), GAME).unwrap();
        assert_eq!(format!("{opened:?}"), format!("{:?}", file.check().unwrap()));
    }
}

#[test]
fn the_endgame_is_in_gehennom_and_the_other_stages_are_not() {
    let mut query = "depth=4&gehennom=0".to_owned();
    for stage in [GameStage::End, GameStage::Middle, GameStage::End, GameStage::Start] {
        query = after(&query, [Edit::GameStage(stage)]);
        assert_eq!(checked(&query).gehennom, stage == GameStage::End);
    }
}
