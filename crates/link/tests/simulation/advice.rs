//! "What would save me?"

use farlook_engine::{
    fight::Position,
    scenario::{Item, Scenario},
    slices::at_once,
};
use farlook_link::arena;
use farlook_sim::{
    Workload,
    advice::{Advice, Deed, Suggestion, When},
    odds::FightOdds,
    sample::Metric,
    statistics::share,
};
use farlook_text::advice::{label, small_print, your};

use crate::{draft, link, opened};

const PACK: &str = "inventory=+3+long+sword,bow,20+arrow,8+dagger,wand+of+sleep,wand+of+teleportation,\
    potion+of+extra+healing,scroll+of+scare+monster,blindfold,ring+of+free+action,expensive+camera,cream+pie";

fn prepare(query: &str) -> Advice {
    with_seed(query, farlook_engine::fight::DEFAULT_SEED)
}

fn with_seed(query: &str, seed: u32) -> Advice {
    let draft = draft(query);
    at_once(Advice::prepare(&draft, &draft.check().unwrap(), seed, 0.5))
}

fn labels(advice: &Advice, when: When) -> Vec<String> {
    advice.best(when).into_iter().map(label).collect()
}

fn tried(advice: &Advice) -> impl Iterator<Item = &Suggestion> {
    [When::Now, When::IfThere, When::NextTime].into_iter().flat_map(|when| advice.tried(when))
}

/// The fight that the page shows once the suggestion has been applied to the link.
fn applied(query: &str, suggestion: &Suggestion) -> Scenario {
    let mut link = link(query);
    arena::write(&mut link, &draft(query).edited(suggestion.edits.clone()));
    opened(&link)
}

#[test]
fn every_change_is_the_fight_of_its_link_and_keeps_the_pack_and_the_past() {
    let starts = [
        "",
        "action=zap&action.item=wand+of+fire",
        "commands=wield+c",
        "commands=dice+3+0,auto+1",
        "form=jackal",
    ];
    for game in ["3.4.3", "3.6.7", "5.0.0"] {
        for start in starts {
            let query = format!("game={game}&xl=9&hp=40&pw=30&spells=force+bolt,healing&{PACK}&{start}");
            let (advice, before) = (prepare(&query), opened(&link(&query)));
            assert!(advice.tried(When::Now).count() > 8, "{game} {start}");
            for it in tried(&advice) {
                let after = applied(&query, it);
                let [shown, sampled] =
                    [&after, &it.sample.draft().check().unwrap()].map(|it| FightOdds::sample(it, 1, 0..3));
                assert_eq!(shown, sampled, "{game} {start}: {}", label(it));
                assert!(after.commands.starts_with(&at_once(Position::of(&before)).spelled_out));
                let count = |scenario: &Scenario| scenario.hero.character.gear.items().count();
                assert!(
                    it.when() == When::NextTime || count(&after) == count(&before),
                    "{game} {start}: {}",
                    label(it)
                );
            }
            assert_eq!(advice.tried(When::NextTime).count() == 0, before.has_own_dice());
        }
    }
}

#[test]
fn in_a_played_fight_a_move_is_judged_without_knowing_its_rolls() {
    let start = "game=3.6.7&xl=3&hp=12&monster=rothe&monster.hp=20&inventory=wand+of+sleep+(0:3)";
    let risk = |query: &str| {
        let advice = prepare(query).completed();
        let zap = advice.tried(When::Now).find(|it| label(it).starts_with("Zap")).unwrap();
        zap.sample.mean(Metric::Deaths)
    };
    let unplayed = risk(start);
    assert!((0.05..0.95).contains(&unplayed), "{unplayed}");
    for fight in 0..6 {
        let played = risk(&format!("{start}&commands=dice+3+{fight}"));
        assert!((played - unplayed).abs() < 0.08, "{fight}: {played} against {unplayed}");
    }
}

#[test]
fn no_suggestion_loses_an_item() {
    let query = "game=3.6.7&weapon=battle-axe&worn=small+shield,ring+mail,dwarvish+cloak,low+boots&inventory=plate+mail\
        &action=zap&action.item=wand+of+fire+(0:3)";
    let belongings = |scenario: Scenario| -> Vec<String> {
        scenario.hero.character.gear.items().map(Item::to_string).collect()
    };
    let advice = prepare(query);
    assert!(tried(&advice).any(|it| label(it) == "Wear your +0 plate mail"));
    for suggestion in tried(&advice) {
        let after = belongings(applied(query, suggestion));
        for item in belongings(opened(&link(query))) {
            assert_eq!(after.iter().filter(|it| **it == item).count(), 1, "{}: {item}", label(suggestion));
        }
    }
}

#[test]
fn a_suggestion_has_the_odds_of_its_link() {
    let query = "game=3.6.7&xl=8&role=knight&inventory=wand+of+sleep";
    let advice = with_seed(query, 9).completed();
    let best = advice.best(When::Now)[0];
    for (sample, scenario) in
        [(&best.sample, applied(query, best)), (&advice.as_it_stands, opened(&link(query)))]
    {
        assert_eq!(
            sample.mean(Metric::Deaths),
            share(FightOdds::sample(&scenario, 9, 0..10_000).deaths(), 10_000)
        );
    }
    assert!(labels(&advice, When::Now).contains(&"Zap your wand of sleep".into()));
    assert!(labels(&advice, When::NextTime).contains(&"Poison resistance".into()));
    assert_eq!(advice.progress(), 1.0);
}

#[test]
fn a_blindfold_stops_a_gaze_and_only_what_helps_is_listed() {
    let advice = prepare(
        "game=3.6.7&monster=medusa&monster.inventory=none&monster.hp=5&monster.at=4:0&xl=20&inventory=blindfold,apple",
    ).completed();
    assert_eq!(labels(&advice, When::Now)[0], "Put on your blindfold");
    let next_time = labels(&advice, When::NextTime);
    assert!(
        next_time.contains(&"Reflection".into()) && !next_time.contains(&"Fire resistance".into()),
        "{next_time:?}"
    );
}

#[test]
fn what_the_game_would_refuse_is_not_suggested() {
    let advice = prepare("weapon=cursed+dagger&inventory=katana,wand+of+fire+(0:0)");
    assert!(tried(&advice).all(|it| !label(it).contains("katana") && !label(it).contains("wand")));
}

#[test]
fn elbereth_is_not_suggested_where_it_fails() {
    let suggests_it = |place: &str| {
        let advice = prepare(&format!("monster=mumak&xl=7&inventory=wand+of+fire&{place}")).completed();
        labels(&advice, When::Now).iter().any(|label| label.contains("Elbereth"))
    };
    assert!(suggests_it("game=3.6.7") && suggests_it("game=3.4.3&gehennom=1"));
    assert!(!suggests_it("game=3.6.7&gehennom=1") && !suggests_it("game=5.0.0&gehennom=1"));
}

#[test]
fn stairs_are_a_certain_move_only_where_the_fight_has_them() {
    let when = |query| tried(&prepare(query)).find(|it| it.deed == Deed::RunForStairs).unwrap().when();
    assert_eq!([when(""), when("stairs=-2:0")], [When::IfThere, When::Now]);
}

#[test]
fn a_map_offers_its_own_door_and_corridor_and_no_stairs_that_it_lacks() {
    let advice = |monsters: serde_json::Value| {
        let map = ["    ---------", "    |.......|", "####'.@.....|", "    |.......|", "    ---------"];
        let hero = serde_json::json!({"level": 2, "weapon": "long sword", "action": {"kind": "melee"}});
        let json = serde_json::json!({"as_played": true, "map": map, "hero": hero, "monsters": monsters});
        let draft = farlook_engine::scenario::Draft::from_json(&json).unwrap();
        at_once(Advice::prepare(&draft, &draft.check().unwrap(), 1, 0.5))
    };
    let mumak = advice(serde_json::json!([{"name": "mumak", "at": [5, 0]}])).completed();
    let deeds: Vec<_> = tried(&mumak).map(|it| it.deed).collect();
    assert!(deeds.contains(&Deed::HoldChokepoint));
    assert!(![Deed::RunForStairs, Deed::WalkAway, Deed::FightInCorridor].iter().any(|it| deeds.contains(it)));
    let best = mumak.best(When::Now)[0];
    assert_eq!(best.deed, Deed::GetClear);
    assert!(best.sample.mean(Metric::GotClear) > 0.7);
}

fn tried_with(query: &str, words: &str) -> Vec<String> {
    let advice = prepare(query);
    tried(&advice)
        .filter(|it| it.when() != When::NextTime)
        .map(label)
        .filter(|it| it.to_lowercase().contains(words))
        .collect()
}

fn best_move(query: &str) -> Suggestion {
    prepare(query).completed().best(When::Now)[0].clone()
}

const GAMES: [&str; 3] = ["3.4.3", "3.6.7", "5.0.0"];

#[test]
fn what_is_in_the_way_comes_off_first() {
    assert_eq!(
        tried_with("inventory=shield+of+reflection,leather+gloves", "put on"),
        [
            "Take off your +3 small shield, and put on your +0 shield of reflection",
            "Put on your +0 leather gloves"
        ]
    );
}

#[test]
fn no_ring_goes_on_under_cursed_gloves_or_on_a_python() {
    let ring = "inventory=ring+of+free+action";
    assert_eq!(tried_with(ring, "put on"), ["Put on your ring of free action"]);
    for hindrance in ["worn=cursed+leather+gloves", "form=python"] {
        assert_eq!(tried_with(&format!("{ring}&{hindrance}"), "put on"), [""; 0], "{hindrance}");
    }
}

#[test]
fn what_cannot_be_played_out_is_named() {
    let advice = prepare("inventory=potion+of+gain+level,lizard+corpse,wand+of+digging,wand+of+wishing");
    assert_eq!(advice.untried.iter().map(your).collect::<Vec<_>>(), ["your wand of wishing"]);
}

#[test]
fn a_hero_who_is_turning_to_stone_eats_the_lizard_first() {
    for game in GAMES {
        let plight = format!(
            "game={game}&xl=8&countdowns=stoning:3&prayer_timeout=0&inventory=wand+of+fire,lizard+corpse"
        );
        let best = best_move(&format!("{plight}&monster=jackal"));
        assert_eq!(label(&best), "Eat your lizard corpse now");
        assert!(best.sample.mean(Metric::Deaths) < 0.01);
    }
}

#[test]
fn a_cure_is_named_even_if_the_fight_after_it_is_hopeless() {
    let best = best_move("monster=minotaur&xl=3&countdowns=stoning:4&inventory=lizard+corpse");
    assert_eq!(label(&best), "Eat your lizard corpse now");
}

#[test]
fn each_countdown_has_its_cures() {
    let cures = [
        ("countdowns=stoning:4&inventory=potion+of+acid", "Quaff your potion of acid now"),
        ("countdowns=sliming:5&inventory=scroll+of+fire", "Read your scroll of fire now"),
        ("countdowns=illness:9&inventory=unicorn+horn", "Apply your unicorn horn now, until it works"),
        ("countdowns=lava:1&prayer_timeout=0", "Pray now"),
        ("worn=amulet+of+strangulation", "Take off your amulet of strangulation now"),
        ("worn=cursed+amulet+of+strangulation&prayer_timeout=0", "Pray now"),
        (
            "worn=cursed+amulet+of+strangulation&inventory=scroll+of+remove+curse",
            "Read your scroll of remove curse now, and take off your amulet",
        ),
    ];
    for (plight, cure) in cures {
        let best = best_move(&format!("monster=newt&xl=8&{plight}"));
        assert_eq!(label(&best), cure);
        assert!(best.sample.mean(Metric::Deaths) < 0.05, "{cure}");
    }
}

#[test]
fn prayer_is_offered_by_the_chance_that_it_is_safe() {
    let hurt = "game=3.6.7&monster=jackal&count=3&xl=3&hp=3&worn=none";
    let prayers = |piety: &str| tried_with(&format!("{hurt}&{piety}"), "pray");
    assert_eq!(prayers("prayer_timeout=200"), ["Pray now"]);
    assert_eq!(prayers(""), ["If it is safe to pray, pray now"]);
    for bar in ["prayer_timeout=296", "prayer_timeout=0&luck=-1", "gehennom=1", "alignment_record=-2"] {
        assert_eq!(prayers(bar), [""; 0], "{bar}");
    }
    let deaths = |piety: &str| {
        let advice = prepare(&format!("{hurt}&{piety}")).completed();
        let prayer = tried(&advice).find(|it| label(it) == "Pray now").unwrap();
        (prayer.sample.mean(Metric::Deaths), small_print(prayer))
    };
    let ((safe, _), (even, proviso)) = (deaths("prayer_timeout=0"), deaths("last_prayed=150"));
    assert_eq!(proviso, "The chance that it is safe to pray is 50%.");
    assert!(safe < 0.1 && (0.45..0.6).contains(&even), "{safe} {even}");
}

#[test]
fn digging_and_teleporting_escape_a_minotaur_unless_the_level_forbids_it() {
    for game in GAMES {
        let fight = format!("game={game}&monster=minotaur&monster.inventory=none&xl=12");
        let best = best_move(&format!("{fight}&inventory=wand+of+digging"));
        assert_eq!(label(&best), "Zap your wand of digging down");
        assert!(best.sample.mean(Metric::Escapes) > 0.99);
        let best = best_move(&format!("{fight}&inventory=wand+of+teleportation"));
        assert!(
            label(&best).contains("teleportation") && best.sample.mean(Metric::Deaths) < 0.1,
            "{}",
            label(&best)
        );
    }
    let walled_in =
        "monster=minotaur&xl=12&inventory=wand+of+digging,scroll+of+teleportation&hard_floor=1&no_teleport=1";
    let advice = prepare(walled_in).completed();
    assert!(labels(&advice, When::Now).iter().all(|it| !it.contains("dig") && !it.contains("teleport")));
}

#[test]
fn a_stand_off_ranks_below_an_end_to_the_danger() {
    let advice =
        prepare("game=3.6.7&monster=mumak&xl=7&inventory=wand+of+fire+(0:1),wand+of+sleep").completed();
    let waiting = tried(&advice).find(|it| label(it).contains("wand of fire, and stay")).unwrap();
    assert!(waiting.sample.mean(Metric::Standoffs) > 0.5);
    assert!(advice.risk_with_standoffs(&waiting.sample) > 0.3);
    assert_eq!(labels(&advice, When::Now)[0], "Zap your wand of sleep");
}

#[test]
fn a_corridor_is_no_answer_to_monsters_that_pass_through_rock() {
    assert_eq!(tried_with("monster=wolf&count=3", "corridor").len(), 1);
    assert_eq!(tried_with("monster=xorn&count=3", "corridor").len(), 0);
}

#[test]
fn a_floating_eye_is_left_alone() {
    assert_eq!(label(&best_move("monster=floating-eye")), "Leave it alone, and walk away");
}

#[test]
fn no_advice_trades_a_trifle_of_risk_for_a_theft() {
    let advice = prepare("game=3.6.7&monster=wood-nymph&inventory=5+dagger").completed();
    let robbed = advice.as_it_stands.mean(Metric::Harms);
    assert!(
        robbed > 0.5 && advice.best(When::Now).iter().all(|it| it.sample.mean(Metric::Harms) < robbed + 0.05)
    );
}

#[test]
fn two_countdowns_are_cured_one_after_the_other() {
    let best =
        best_move("monster=newt&xl=7&countdowns=stoning:3,sliming:8&inventory=lizard+corpse,scroll+of+fire");
    assert_eq!(label(&best), "Eat your lizard corpse now");
    assert!(best.sample.mean(Metric::Deaths) < 0.01);
}

#[test]
fn slime_is_burned_off_once_the_slime_is_dead() {
    let best = best_move("game=3.6.7&monster=green-slime&xl=14&countdowns=sliming:9&inventory=wand+of+fire");
    assert!(label(&best).starts_with("Fight on, and zap yourself"), "{}", label(&best));
    assert!(best.sample.mean(Metric::Deaths) < 0.35);
}

#[test]
fn digging_is_not_promised_where_the_castle_may_be() {
    let digs =
        |place: &str| tried_with(&format!("monster=minotaur&hp=9&inventory=wand+of+digging&{place}"), "zap");
    assert_eq!(digs("depth=27"), ["If this is not the Castle, zap your wand of digging down"]);
    assert_eq!([digs("depth=24"), digs("depth=27&hard_floor=0")], [["Zap your wand of digging down"]; 2]);
}

#[test]
fn teleporting_is_not_promised_where_the_level_may_bar_it() {
    let hero = "monster=minotaur&xl=14&pw=90&spells=teleport+away&inventory=wand+of+teleportation,scroll+of+teleportation";
    let unsure = |place: &str| tried_with(&format!("{hero}&{place}"), "if you can teleport on this level");
    assert_eq!(["depth=22", "depth=27", "depth=38"].map(|it| unsure(it).len()), [4; 3]);
    assert_eq!([unsure("depth=20").len(), unsure("depth=27&no_teleport=0").len()], [0, 0]);
}

#[test]
fn a_way_out_names_the_place_at_that_depth_where_it_fails() {
    let provisos = |place: &str| {
        let advice = prepare(&format!("hp=5&inventory=wand+of+digging,scroll+of+teleportation&{place}"));
        ["Zap your wand", "Read your scroll"]
            .map(|deed| small_print(tried(&advice).find(|it| label(it).starts_with(deed)).unwrap()))
    };
    assert_eq!(provisos("depth=6"), ["It fails in Sokoban."; 2]);
    assert_eq!([provisos("depth=15"), provisos("depth=6&hard_floor=0&no_teleport=0")], [[""; 2]; 2]);
}

#[test]
fn an_engulfed_hero_digs_out() {
    for game in GAMES {
        let hero = "xl=12&conditions=engulfed&inventory=wand+of+digging";
        let best = best_move(&format!("game={game}&monster=purple-worm&depth=27&{hero}"));
        assert_eq!(label(&best), "Zap your wand of digging to break out");
    }
}

#[test]
fn a_prayer_that_may_be_safe_leads_where_it_is_far_the_best() {
    let advice = prepare("game=3.6.7&monster=woodland-elf&xl=7&hp=4").completed();
    assert_eq!(label(advice.better_if(0.5).unwrap()), "If it is safe to pray, pray now");
    assert_eq!(advice.better_if(0.05), None);
}

#[test]
fn where_deaths_are_rare_a_change_that_only_stalls_is_not_played_out() {
    let draft = draft("game=3.6.7&monster=jackal&xl=3&depth=1&tactic=stand&inventory=wand+of+fire");
    let advice = at_once(Advice::prepare(&draft, &draft.check().unwrap(), 1, 0.04)).completed();
    let (stalling, others): (Vec<_>, Vec<_>) =
        tried(&advice).map(|it| &it.sample).partition(|it| it.mean(Metric::Standoffs) > 0.8);
    assert!(!stalling.is_empty() && stalling.iter().all(|it| it.fights() == 200));
    assert!(others.iter().all(|it| it.is_invalid() || it.fights() >= 1250));
}
