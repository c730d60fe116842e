//! The search for the best plan, held to what a strong player does.

use farlook_engine::{
    fight::{Event, Fight, MonsterId, Notice, Who},
    map::Offset,
    scenario::{Command, Conduct, Draft, Edit, Order, Play, Tactic},
    slices::at_once,
};
use farlook_link::arena;
use farlook_sim::{
    Simulator, Workload,
    odds::FightOdds,
    sample::Metric,
    search::{Effort, Line, MOST_LINES, Plan, Search},
    statistics::share,
};
use farlook_text::plan;
use serde_json::json;

use crate::{draft, link, opened};

fn prepared(draft: &Draft, effort: Effort) -> Search {
    at_once(Search::prepare(draft, &draft.check().unwrap(), 1, effort))
}

fn searched(draft: &Draft) -> Search {
    prepared(draft, Effort::Full).completed()
}

fn first_move(search: &Search) -> String {
    plan::command(search.lines()[0].first.unwrap(), search.position())
}

fn words(search: &Search) -> String {
    plan::lines(&search.lines()[0].plan, search.position()).join(" ")
}

fn death(draft: &Draft) -> f64 {
    share(FightOdds::sample(&draft.check().unwrap(), 77, 0..1000).deaths(), 1000)
}

fn has(line: &Line, conduct: Conduct) -> bool {
    line.plan.rules.iter().any(|it| it.order == Order::Do(conduct))
}

const AMONG_JACKALS: &str = "game=3.6.7&monster=jackal&count=5&xl=4&max_hp=40&hp=3";

#[test]
fn at_low_hit_points_among_jackals_a_safe_prayer_comes_first() {
    let search = searched(&draft(&format!("{AMONG_JACKALS}&prayer_timeout=0")));
    let best = &search.lines()[0];
    assert_eq!(first_move(&search), "pray");
    assert!(best.death() < 0.03, "{}", words(&search));
    assert!(plan::small_print(best).starts_with("It uses up your prayer."));
}

#[test]
fn where_it_is_too_early_to_pray_elbereth_holds_the_jackals_off() {
    let fight = draft(&format!("{AMONG_JACKALS}&prayer_timeout=600"));
    let search = searched(&fight);
    assert_eq!(first_move(&search), "write Elbereth in the dust");
    assert!(search.lines().iter().all(|it| !has(it, Conduct::Pray)));
    assert!(search.lines()[0].death() < death(&fight) / 2.0);
}

#[test]
fn a_line_says_when_its_rule_is_passed_over() {
    let first_line = |monsters: &str, rule: &str| {
        let fight = draft(&format!("game=3.6.7&{monsters}&plan={rule}"));
        let search = prepared(&fight, Effort::Full);
        let plan = Plan { opening: Vec::new(), rules: fight.hero.plan.rules.to_vec(), tactic: Tactic::Stand };
        plan::lines(&plan, search.position()).remove(0)
    };
    assert_eq!(
        first_line("monster=captain", "engrave+if+hp_at_most+20"),
        "At 20 HP or less, wait on Elbereth in the dust if a foe comes that heeds it, unless the captain is next to you."
    );
    assert!(first_line("monster=wolf", "heal").starts_with("Quaff your best healing if you are hurt"));
    let mixed = "monster=wolf&monster2=green-elf&monster2.count=2&monster3=minotaur";
    assert_eq!(
        first_line(mixed, "engrave+if+hp_at_most+20"),
        "At 20 HP or less, wait on Elbereth in the dust unless the Green-elf or the minotaur is next to you."
    );
    assert_eq!(
        first_line("monster=medusa", "fight+at+medusa"),
        "Hit Medusa next to you, or else stand and fight."
    );
    assert_eq!(
        first_line(mixed, "engrave+if+no_foe_within+1"),
        "With no foe next to you, wait on Elbereth in the dust."
    );
    assert_eq!(
        first_line("monster=wolf", "engrave+if+hp_at_most+20"),
        "At 20 HP or less, wait on Elbereth in the dust."
    );
}

#[test]
fn a_hero_who_is_turning_to_stone_eats_the_lizard_and_keeps_the_prayer() {
    let plight = "xl=9&countdowns=stoning:3&inventory=lizard+corpse&prayer_timeout=0";
    let search = searched(&draft(&format!("game=3.6.7&monster=jackal&{plight}")));
    assert_eq!(first_move(&search), "eat your lizard corpse");
    assert_eq!((search.lines()[0].death(), search.lines()[0].prays), (0.0, 0.0));
    // Even where what follows is hopeless.
    let hopeless = "monster=minotaur&count=8&xl=1&countdowns=stoning:4&inventory=lizard+corpse";
    assert!(words(&searched(&draft(hopeless))).contains("lizard"));
}

#[test]
fn a_weak_hero_digs_away_from_a_soldier_ant() {
    let search = searched(&draft("game=3.6.7&monster=soldier-ant&xl=3&inventory=wand+of+digging"));
    let best = &search.lines()[0];
    assert_eq!(first_move(&search), "zap digging down");
    assert!(best.sample.mean(Metric::Escapes) > 0.99);
    let keys: Vec<_> =
        plan::keys(best.first.unwrap(), search.position()).iter().map(|it| it.to_string()).collect();
    assert_eq!(keys, ["z", "[wand of digging]", ">"]);
}

#[test]
fn a_slow_mumak_is_left_behind_down_the_corridor() {
    let map = ["            -------", "            |.....|", "<###########:@....|", "            -------"];
    let hero = json!({"level": 5, "weapon": "long sword", "action": {"kind": "melee"}, "tactic": "chase"});
    let json = json!({"as_played": true, "depth": 7, "map": map, "hero": hero, "monsters": [{"name": "mumak", "at": [3, 0]}]});
    let fight = Draft::from_json(&json).unwrap();
    let search = searched(&fight);
    assert!(death(&fight) > 0.5);
    assert!(search.lines()[0].death() < 0.01, "{}", words(&search));
    assert_eq!(first_move(&search), "step west");
}

#[test]
fn a_minotaur_is_not_fought_by_one_who_can_teleport() {
    let fight = draft(
        "game=3.6.7&monster=minotaur&xl=12&depth=18&gehennom=0&no_teleport=0&inventory=wand+of+teleportation",
    );
    let search = searched(&fight);
    assert!(first_move(&search).starts_with("zap teleportation"), "{}", words(&search));
    assert!(search.lines()[0].death() < death(&fight) / 4.0, "{}", words(&search));
}

#[test]
fn no_plan_counts_on_a_way_out_or_a_prayer_that_may_not_be_there() {
    let fight = draft(
        "monster=minotaur&xl=8&hp=5&depth=27&tactic=run_for_stairs&inventory=wand+of+digging,scroll+of+teleportation",
    );
    let search = searched(&fight);
    for line in search.lines() {
        let scenario = fight.edited(line.edits()).check().unwrap();
        assert_eq!(scenario.ground.staircases().count(), 0);
        assert!(line.prays == 0.0 && line.sample.mean(Metric::Escapes) < 0.02, "{:?}", line.plan);
    }
    assert!(!search.lines().is_empty());
}

const PREDICAMENT: &str = "game=3.6.7&monster=soldier-ant&count=2&monster.at=3:0,4:2&xl=6&role=rogue\
    &inventory=6+dagger,wand+of+sleep+(0:2),potion+of+extra+healing,potion+of+speed";

#[test]
fn each_plan_is_short_and_unlike_the_others_and_has_the_figure_of_its_link() {
    let fight = draft(PREDICAMENT);
    let search = searched(&fight);
    let lines = search.lines();
    assert!(lines.len() > 1 && lines[0].death() < death(&fight) / 3.0);
    for (place, line) in lines.iter().enumerate() {
        assert!(plan::lines(&line.plan, search.position()).len() <= MOST_LINES);
        assert!(lines[..place].iter().all(|it| it.plan != line.plan));
        let mut address = link(PREDICAMENT);
        arena::write(&mut address, &fight.edited(line.edits()));
        let odds = FightOdds::sample(&opened(&address), 1, 0..line.sample.fights());
        assert_eq!(i64::from(odds.deaths()), line.sample.total(Metric::Deaths));
        assert_eq!(i64::from(odds.standoffs()), line.sample.total(Metric::Standoffs));
    }
}

#[test]
fn the_answer_is_the_same_however_the_work_is_shared_out_or_broken_off() {
    let search = prepared(&draft(PREDICAMENT), Effort::Quick);
    let mut broken = search.clone().shared_among(7);
    let mut simulator = Simulator::default();
    while let Some((tag, request)) = broken.requests().pop() {
        let part = (0..)
            .map(|_| simulator.answer(&request, 0.0, || 0.0))
            .find(|it| request.clone().rest(it) != Some(request.clone()));
        broken.receive(tag, part.unwrap());
    }
    assert_eq!(broken.lines(), search.completed().lines());
}

#[test]
fn nothing_is_spent_on_a_fight_that_is_safe() {
    let search =
        searched(&draft("monster=newt&xl=9&prayer_timeout=0&inventory=wand+of+death,potion+of+full+healing"));
    let best = &search.lines()[0];
    assert!(
        best.uses.is_empty() && best.prays == 0.0 && best.sample.mean(Metric::Wins) > 0.99,
        "{}",
        words(&search)
    );
}

#[test]
fn a_played_position_gives_away_neither_rolled_hit_points_nor_unseen_kit() {
    let on_dice = |fight| {
        draft("game=3.6.7&monster=elf-lord&monster.at=4:0&xl=8")
            .edited([Edit::Commands(vec![Play::Dice { seed: 5, fight }])])
    };
    let hp = |fight: &u32| {
        Fight::resume(&on_dice(*fight).check().unwrap()).body(Who::Monster(MonsterId::listed(0))).hp()
    };
    let [frail, sturdy] = [(0..40).min_by_key(hp), (0..40).max_by_key(hp)].map(|it| on_dice(it.unwrap()));
    assert!(death(&sturdy) > death(&frail) + 0.1);
    let weighed = |draft: &Draft| {
        share(FightOdds::sample(&draft.check().unwrap().weighing(0), 1, 0..3000).deaths(), 3000)
    };
    assert!((weighed(&frail) - weighed(&sturdy)).abs() < 0.04, "{} {}", weighed(&frail), weighed(&sturdy));
}

#[test]
fn a_ray_is_not_sent_through_a_pet_or_at_what_resists_it() {
    let first = |monsters| {
        let hero = json!({"level": 9, "inventory": ["wand of fire"], "plan": ["zap wand of fire"]});
        let draft = Draft::from_json(&json!({"hero": hero, "monsters": monsters})).unwrap();
        Fight::resume(&draft.check().unwrap()).next_command()
    };
    let (ogre, pet) = (
        |x, y| json!({"name": "ogre", "at": [x, y]}),
        json!({"name": "dog", "at": [5, 0], "attitude": "tame"}),
    );
    assert_eq!(first(json!([ogre(3, 0)])), Command::Zap('a', Offset { x: 3, y: 0 }));
    assert_eq!(first(json!([ogre(2, 0), ogre(0, 3), ogre(0, 4)])), Command::Zap('a', Offset { x: 0, y: 3 }));
    assert_eq!(first(json!([ogre(3, 0), pet])), Command::Wait);
    assert_eq!(first(json!([{"name": "fire ant", "at": [3, 0]}])), Command::Wait);
}

#[test]
fn a_wand_whose_charges_are_not_known_is_zapped_until_it_does_nothing() {
    let hero = json!({"inventory": ["wand of striking (0:?)"], "plan": ["zap wand of striking"]});
    let monsters = json!([{"name": "lichen", "at": [3, 0], "hp": 3000, "conditions": ["immobile"]}]);
    let scenario = Draft::from_json(&json!({"hero": hero, "monsters": monsters})).unwrap().check().unwrap();
    for trial in 0..20 {
        let mut fight = Fight::new(&scenario, 1, trial);
        fight.finish();
        let is_wasted = |it: &&Event| matches!(it, Event::Notice { what: Notice::NothingHappens, .. });
        assert_eq!(fight.take_events().iter().filter(is_wasted).count(), 1);
    }
}

fn quickly(query: &str) -> Search {
    prepared(&draft(query), Effort::Quick).completed()
}

#[test]
fn a_potion_is_named_with_the_blessing_that_makes_it_the_cure() {
    let search =
        quickly("monster=newt&xl=9&countdowns=illness:9&inventory=potion+of+water,blessed+potion+of+water");
    assert!(words(&search).contains("If ill, quaff blessed water"), "{}", words(&search));
    let keys = plan::keys(Command::Quaff(search.lines()[0].uses[0].0.letter.unwrap()), search.position());
    assert_eq!(keys[1].to_string(), "[blessed potion of water]");
}

#[test]
fn no_old_reflex_comes_before_what_the_plan_says() {
    let plight = "countdowns=stoning:4&inventory=lizard+corpse&prayer_timeout=900&when_stoning=pray";
    assert_eq!(quickly(&format!("monster=newt&xl=9&{plight}")).lines()[0].death(), 0.0);
}

#[test]
fn a_blind_hero_neither_finds_a_foe_by_trial_nor_reads_the_dust() {
    let blind = "monster=minotaur&monster.at=0:4&xl=9&conditions=blind&inventory=wand+of+death+(0:1)";
    for line in searched(&draft(&format!("{blind}&commands=dice+3+0"))).lines() {
        assert!(!matches!(line.first, Some(Command::Zap(..))), "{:?}", line.plan);
    }
    let warded = draft("monster=soldier-ant&conditions=blind&plan=engrave").check().unwrap();
    assert!(matches!(Fight::resume(&warded).next_command(), Command::Fight(_)));
}

#[test]
fn a_floating_eye_is_not_hit() {
    let fight = draft("monster=floating-eye&xl=3");
    let line = searched(&fight).lines()[0].clone();
    assert!(
        line.death() < death(&fight) / 3.0 && !matches!(line.first, Some(Command::Fight(_))),
        "{:?}",
        line.plan
    );
}

#[test]
fn with_no_cure_the_plan_still_gets_the_hero_out_of_the_fight() {
    let search = quickly("monster=minotaur&xl=5&depth=15&countdowns=illness:15&inventory=wand+of+digging");
    assert_eq!((first_move(&search).as_str(), search.lines()[0].death()), ("zap digging down", 1.0));
}
