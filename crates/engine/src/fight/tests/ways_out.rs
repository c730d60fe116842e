//! Elbereth, potions, teleporting, another weapon and the stairs.

use super::*;

const STEADY_HAND: [u32; 8] = [2; 8];

fn jackal() -> Value {
    json!({"name": "jackal"})
}

#[test]
fn dust_garbles_one_letter_in_25_and_an_athame_or_fire_none() {
    let write = |hero, text, faces| duel("3.6.7", hero, jackal()).after(text, faces).has_elbereth(at(0, 0));
    assert!(write(json!({}), "engrave", &STEADY_HAND));
    assert!(!write(json!({}), "engrave", &[2, 2, 1]));
    assert!(write(json!({"weapon": "athame"}), "engrave a", &[]));
    assert!(write(json!({"inventory": ["wand of fire (0:1)"]}), "engrave a", &[]));
    assert!(!write(json!({"inventory": ["wand of fire (0:0)"]}), "engrave a", &[]));
}

#[test]
fn only_in_3_4_3_does_a_garbled_word_leave_an_earlier_one() {
    let write_twice = |version| {
        duel(version, json!({}), jackal())
            .after("engrave", &STEADY_HAND)
            .after("engrave", &[1])
            .has_elbereth(at(0, 0))
    };
    assert_eq!(["3.4.3", "3.6.7"].map(write_twice), [true, false]);
}

#[test]
fn attacking_from_a_burned_elbereth_erases_it_from_3_6_7() {
    let attack = |version, name, faces| {
        duel(version, json!({"standing_on": "burned_elbereth"}), json!({"name": name}))
            .after("fight e", faces)
            .has_elbereth(at(0, 0))
    };
    assert!(attack("3.4.3", "jackal", &[3, 20]));
    assert!(!attack("3.6.7", "jackal", &[20]));
    assert!(attack("3.6.7", "minotaur", &[20]));
}

#[test]
fn staying_on_elbereth_writes_it_at_full_health_and_fights_what_ignores_it() {
    let command = |underfoot: Option<&str>, name| {
        let hero =
            json!({"tactic": "stay_on_elbereth", "action": {"kind": "melee"}, "standing_on": underfoot});
        duel("3.6.7", hero, json!({"name": name})).next_command()
    };
    assert_eq!(command(None, "jackal"), Command::Engrave(None));
    assert_eq!(command(Some("dust_elbereth"), "jackal"), Command::Wait);
    assert!(matches!(command(Some("dust_elbereth"), "minotaur"), Command::Fight(_)));
}

#[test]
fn who_heeds_elbereth_and_the_scroll() {
    let scares = |version, underfoot, name| {
        duel(version, json!({"standing_on": underfoot}), json!({"name": name})).is_scary(nth(0), at(0, 0))
    };
    let by_version =
        |underfoot, name| ["3.4.3", "3.6.7", "5.0.0"].map(|version| scares(version, underfoot, name));
    assert_eq!(by_version("dust_elbereth", "soldier"), [false; 3]);
    assert_eq!(by_version("dust_elbereth", "Demogorgon"), [true, true, false]);
    assert_eq!(by_version("scare_monster_scroll", "soldier"), [false, true, false]);
    assert_eq!(by_version("scare_monster_scroll", "minotaur"), [false, true, true]);
}

#[test]
fn healing_is_6d4_and_in_5_0_0_8_and_4d4_and_an_excess_raises_the_maximum() {
    let quaff = |version, hp, faces| {
        let fight =
            duel(version, json!({"hp": hp, "max_hp": 50, "inventory": ["potion of healing"]}), jackal())
                .after("quaff a", faces);
        (fight.hero.body.hp(), fight.hero.body.max_hp(), fight.pack().carried.len())
    };
    assert_eq!(quaff("3.6.7", 10, &[1; 6]), (16, 50, 0));
    assert_eq!(quaff("5.0.0", 10, &[1; 4]), (22, 50, 0));
    assert_eq!(quaff("3.6.7", 45, &[4; 6]), (51, 51, 0));
}

#[test]
fn a_potion_of_speed_makes_the_hero_very_fast_for_100_turns_or_so() {
    let fight = duel("3.6.7", json!({"inventory": ["potion of speed"]}), jackal()).after("quaff a", &[4]);
    assert_eq!(
        (fight.hero.pace(), fight.hero.body.timer(Condition::Fast)),
        (crate::formula::speed::Pace::VeryFast, 103)
    );
}

#[test]
fn teleporting_lands_anywhere_and_a_cursed_scroll_mostly_leaves_the_level() {
    let with = |item| duel("3.6.7", json!({"inventory": [item]}), jackal());
    assert_eq!(with("scroll of teleportation").after("read a", &[1]).hero.body.at(), at(-7, -5));
    let zapped = with("wand of teleportation (0:2)").after("zap a", &[2]);
    assert_eq!((zapped.hero.body.at(), zapped.pack().carried[0].charges), (at(-7, -4), Some(1)));
    assert_eq!(
        with("cursed scroll of teleportation").after("read a", &[2]).outcome,
        Some(Outcome::HeroLeft { doom: None })
    );
    assert_eq!(with("cursed scroll of teleportation").after("read a", &[1]).outcome, None);
}

#[test]
fn zapping_needs_hands_only_in_5_0_0() {
    let zap = |version| {
        duel(version, json!({"form": "jackal", "inventory": ["wand of sleep"]}), jackal())
            .refusal(command("zap a e"))
    };
    assert_eq!(["3.6.7", "5.0.0"].map(zap), [None, Some(Refusal::NoHands)]);
}

#[test]
fn a_weapon_can_be_changed_unless_it_is_cursed_or_a_shield_is_in_the_way() {
    let armed = |weapon, worn: &[&str]| {
        duel("3.6.7", json!({"weapon": weapon, "worn": worn, "inventory": ["battle-axe"]}), jackal())
    };
    let changed = armed("dagger", &[]).after("wield b", &[]);
    assert_eq!(
        (changed.pack().weapon.unwrap().name(), changed.pack().carried[0].name()),
        ("battle-axe", "dagger")
    );
    assert_eq!(armed("cursed dagger", &[]).refusal(command("wield b")), Some(Refusal::Welded));
    assert_eq!(armed("dagger", &["small shield"]).refusal(command("wield c")), Some(Refusal::ShieldInTheWay));
}

#[test]
fn only_a_stalker_beside_the_hero_follows_up_the_stairs() {
    let climb = |monster, faces| {
        fight("3.4.3", json!({"stairs": [0, 0], "monsters": [monster, {"name": "jackal", "at": [0, 1]}]}))
            .after("climb", faces)
    };
    for monster in [
        jackal(),
        json!({"name": "troll", "at": [2, 0]}),
        json!({"name": "troll", "conditions": ["fleeing"]}),
    ] {
        assert_eq!(climb(monster, &[]).outcome, Some(Outcome::HeroLeft { doom: None }));
    }
    let followed = climb(json!({"name": "troll"}), &[2, 1]);
    assert_eq!(
        (followed.outcome, followed.living(), followed.record.was_followed),
        (None, vec![nth(0)], true)
    );
    assert_eq!(followed.refusal(Command::Climb), Some(Refusal::NoStairs));
}

#[test]
fn each_tactic_chooses_its_way_out() {
    let next = |hero| duel("3.6.7", hero, jackal()).next_command();
    let hurt = |remedy, item| next(json!({"hp": 25, "max_hp": 50, "when_hurt": remedy, "inventory": [item]}));
    assert_eq!(hurt("engrave", "apple"), command("engrave"));
    assert_eq!(hurt("quaff", "potion of extra healing"), command("quaff a"));
    assert_eq!(hurt("quaff", "apple"), command("fight e"));
    assert_eq!(hurt("teleport", "scroll of teleportation"), command("read a"));
    assert_eq!(next(json!({"hp": 26, "max_hp": 50, "when_hurt": "engrave"})), command("fight e"));
    assert_eq!(next(json!({"tactic": "run_for_stairs"})), command("move w"));
    assert_eq!(next(json!({"tactic": "leave_to_pet"})), command("move w"));
    let struck = duel("3.6.7", json!({"tactic": "hit_and_run"}), jackal()).after("fight e", &[20]);
    assert_eq!(struck.next_command(), command("move w"));
}

#[test]
fn what_a_command_does_is_never_shown_with_the_command_before_it() {
    let json = json!({
        "ground": "corridor", "hero": {"weapon": "mace"}, "commands": ["throw a n", "pickup"],
        "monsters": [{"name": "lichen", "at": [7, 5]}],
    });
    let replay = Replay::record(&Draft::from_json(&json).unwrap().check().unwrap(), 1, 0);
    let first_command = replay.steps.iter().take_while(|step| step.commands == 1).count();
    let piles = |steps| replay.scene_after(steps).floor_items.len();
    assert_eq!((piles(first_command), piles(first_command + 1)), (1, 0));
}
