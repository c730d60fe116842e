use farlook_engine::odds::FightOdds;
use farlook_text::odds::{deaths, share};

use super::*;
use crate::study::complete;

const PACK: &str = "inventory=+3+long+sword,bow,20+arrow,8+dagger,wand+of+sleep,wand+of+teleportation,\
    potion+of+extra+healing,scroll+of+scare+monster,blindfold,ring+of+free+action,expensive+camera,cream+pie";

fn prepare(query: &str) -> Rescue {
    let link = Address::parse(&format!("#/arena?{query}"));
    Rescue::new(&link, &arena::scenario(&link, link.version()).unwrap(), 0.5)
}

fn labels(rescue: &Rescue, when: When) -> Vec<&str> {
    rescue.best(when).into_iter().map(|it| it.label.as_str()).collect()
}

#[test]
fn every_change_is_a_fight_that_keeps_the_pack_and_the_past() {
    let starts = [
        "",
        "action=zap&action.item=wand+of+fire",
        "commands=wield+c",
        "commands=dice+3+0,auto+1",
        "form=jackal",
    ];
    for game in ["3.4.3", "3.6.7", "5.0.0"] {
        for start in starts {
            let rescue =
                prepare(&format!("game={game}&xl=9&hp=40&pw=30&spells=force+bolt,healing&{PACK}&{start}"));
            let read = |link: &Address| arena::scenario(link, link.version()).unwrap();
            let before = read(&rescue.as_it_stands.link);
            assert!(rescue.tried(When::Now) > 8, "{game} {start}");
            for it in rescue.tried.iter().filter(|it| it.when == When::Now) {
                let after = read(&it.series.link);
                let count = |scenario: &Scenario| scenario.hero.character.gear.items().count();
                assert_eq!(
                    count(&after) + usize::from(after.hero.standing_on.is_some()),
                    count(&before),
                    "{game} {start}: {}",
                    it.label
                );
                assert!(after.commands.starts_with(&arena::spelled_out(&before, &before.commands)));
            }
            rescue.tried.iter().for_each(|it| drop(read(&it.series.link)));
            assert_eq!(rescue.tried(When::NextTime) == 0, before.has_own_dice());
        }
    }
}

#[test]
fn a_suggestion_has_the_odds_of_its_link() {
    let rescue = complete(prepare("game=3.6.7&xl=8&role=knight&inventory=wand+of+sleep&seed=9"));
    for series in rescue.best(When::Now).iter().map(|it| &it.series).take(1).chain([&rescue.as_it_stands]) {
        let odds =
            FightOdds::sample(&arena::scenario(&series.link, series.link.version()).unwrap(), 9, 0..10_000);
        assert_eq!(series.mean(Figure::Deaths), share(deaths(&odds), 10_000));
    }
    assert!(
        labels(&rescue, When::Now).contains(&"Zap your wand of sleep"),
        "{:?}",
        labels(&rescue, When::Now)
    );
    assert!(labels(&rescue, When::NextTime).contains(&"Poison resistance"));
    assert_eq!(rescue.progress(), 1.0);
}

#[test]
fn a_blindfold_stops_a_gaze_and_only_what_helps_is_listed() {
    let rescue = complete(prepare(
        "game=3.6.7&monster=medusa&monster.inventory=none&monster.hp=5&monster.at=4:0&xl=20&inventory=blindfold,apple",
    ));
    assert_eq!(labels(&rescue, When::Now)[0], "Put on your blindfold");
    let next_time = labels(&rescue, When::NextTime);
    assert!(next_time.contains(&"Reflection") && !next_time.contains(&"Fire resistance"), "{next_time:?}");
}

#[test]
fn what_the_game_would_refuse_is_not_suggested() {
    let rescue = prepare("weapon=cursed+dagger&inventory=katana,wand+of+fire+(0:0)");
    assert!(rescue.tried.iter().all(|it| !it.label.contains("katana") && !it.label.contains("wand")));
}

#[test]
fn elbereth_is_not_suggested_where_it_fails() {
    let suggests_it = |place: &str| {
        let rescue = complete(prepare(&format!("monster=mumak&xl=7&inventory=wand+of+fire&{place}")));
        labels(&rescue, When::Now).iter().any(|label| label.contains("Elbereth"))
    };
    assert!(suggests_it("game=3.6.7") && suggests_it("game=3.4.3&gehennom=1"));
    assert!(!suggests_it("game=3.6.7&gehennom=1") && !suggests_it("game=5.0.0&gehennom=1"));
}

#[test]
fn stairs_are_a_certain_move_only_where_the_fight_has_them() {
    let when = |query| prepare(query).tried.iter().find(|it| it.subject == "stairs").unwrap().when;
    assert_eq!([when(""), when("stairs=-2:0")], [When::IfThere, When::Now]);
}

#[test]
fn armor_goes_on_now_only_if_nothing_is_in_its_way() {
    let rescue = prepare("inventory=shield+of+reflection,leather+gloves,plate+mail");
    let tried = |when| {
        rescue
            .tried
            .iter()
            .filter(|it| it.when == when && it.label.contains("your"))
            .map(|it| &it.label)
            .collect::<Vec<_>>()
    };
    assert_eq!(tried(When::Now), ["Put on your +0 leather gloves"]);
    assert_eq!(tried(When::NextTime).len(), 3);
}

#[test]
fn what_is_not_modelled_is_named() {
    let rescue = prepare("inventory=potion+of+gain+level,apple,lizard+corpse,wand+of+digging,wand+of+sleep");
    assert_eq!(rescue.untried, ["your wand of digging", "your lizard corpse", "your potion of gain level"]);
}
