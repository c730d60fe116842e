//! What food does in a fight.

use super::{variants::*, *};

fn after_eating<T: Ord>(version: &str, food: &str, read: impl Fn(&Fight) -> T) -> Vec<T> {
    let json = json!({"open_level": true, "hero": {"nutrition": 500, "inventory": [food]}, "monsters": [{"name": "newt"}]});
    seen(&fight(version, json), |it| it.act_alone(command("eat a")), read)
}

#[test]
fn which_food_goes_bad_with_age_differs() {
    let may_rot =
        |version, food| after_eating(version, food, |it| it.hero.body.is(Condition::Confused)).len() > 1;
    assert_eq!(
        ["3.4.3", UN, "3.6.7", "5.0.0"].map(|it| may_rot(it, "lembas wafer")),
        [true, true, false, false]
    );
    assert_eq!(["5.0.0", X].map(|it| may_rot(it, "food ration")), [true, false]);
}

#[test]
fn a_cursed_apple_puts_to_sleep_after_3_4_3() {
    let sleep =
        |version| after_eating(version, "cursed apple", |it| it.hero.body.is(Condition::Asleep)).pop();
    assert_eq!(["3.4.3", "3.6.7", "5.0.0", X, UN].map(sleep), [false, true, true, true, true].map(Some));
}

#[test]
fn an_acid_blob_may_grease_the_fingers_in_the_variants() {
    let slips =
        |version| after_eating(version, "acid blob corpse", |it| it.hero.body.is(Condition::Slippery));
    assert_eq!([X, UN, "5.0.0"].map(slips), [vec![false, true], vec![false, true], vec![false]]);
}

#[test]
fn a_carried_corpse_that_can_be_tainted_is_no_cure() {
    let cures = |open_level, corpse| {
        let hero = json!({"inventory": [corpse], "countdowns": {"stoning": 4}});
        let fight =
            fight("3.6.7", json!({"open_level": open_level, "hero": hero, "monsters": [{"name": "newt"}]}));
        fight.cures(Condition::Stoning).iter().any(|(it, _)| *it == Command::Eat('a'))
    };
    assert!(cures(true, "acid blob corpse") && cures(false, "spotted jelly corpse"));
    assert!(!cures(true, "spotted jelly corpse"));
}
