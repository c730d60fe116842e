//! How a fight on a whole level begins.

use super::*;

fn met(version: &str, monster: Value) -> Fight {
    fight(version, json!({"open_level": true, "depth": 15, "monsters": [monster]}))
}

#[test]
fn a_monster_that_has_come_up_to_the_hero_has_drawn_its_weapon() {
    let is_armed = |fight: Fight| fight.monsters[nth(0)].gear().weapon.is_some();
    let soldier = |mut more: Value| {
        fill(&mut more, json!({"name": "soldier", "inventory": "generated"}));
        more
    };
    for version in VERSIONS {
        assert!(is_armed(met(version, soldier(json!({"name": "Croesus"})))));
        assert!(!is_armed(duel(version, json!({}), soldier(json!({"name": "Croesus"})))));
        for more in [
            json!({"at": [4, 0]}),
            json!({"conditions": ["asleep"]}),
            json!({"attitude": "peaceful"}),
            json!({"inventory": ["long sword"]}),
        ] {
            assert!(!is_armed(met(version, soldier(more.clone()))), "{more}");
        }
    }
}

#[test]
fn a_mimic_that_has_been_found_has_hold_of_its_finder() {
    for version in VERSIONS {
        let holds = |monster| met(version, monster).hero.stuck_to().is_some();
        assert!(holds(json!({"name": "giant mimic"})));
        assert!(
            !holds(json!({"name": "small mimic"})) && !holds(json!({"name": "giant mimic", "at": [2, 0]}))
        );
        assert!(!holds(json!({"name": "giant mimic", "conditions": ["hidden"]})));
    }
}

#[test]
fn a_shapeshifter_is_met_in_another_shape_and_a_vampire_in_its_own() {
    for version in VERSIONS {
        let keeps_shape = |name: &str, hp: Value| {
            let fight = met(version, json!({"name": name, "hp": hp}));
            fight.monsters[nth(0)].species().name == name
        };
        assert!(!keeps_shape("chameleon", json!(null)) && !keeps_shape("sandestin", json!(null)));
        assert!(keeps_shape("chameleon", json!(20)) && keeps_shape("vampire", json!(null)));
    }
}

#[test]
fn a_monster_next_to_a_wounded_hero_is_fooled_by_no_image() {
    for version in VERSIONS {
        let is_found = |hp: i32, at: [i8; 2]| {
            let hero = json!({"hp": hp, "max_hp": 50, "intrinsics": ["displacement"]});
            let monsters = json!([{"name": "owlbear", "at": at}]);
            fight(version, json!({"open_level": true, "hero": hero, "monsters": monsters})).monsters[nth(0)]
                .belief
                .is_some()
        };
        assert_eq!([is_found(20, [1, 0]), is_found(50, [1, 0]), is_found(20, [3, 0])], [true, false, false]);
    }
}

#[test]
fn a_wand_that_the_player_knows_of_has_been_zapped_before() {
    let gnome = json!({"name": "gnome", "at": [3, 0], "inventory": ["wand of fire"]});
    let aims_wide = |fight: Fight| !fight.body(FIRST).is(Condition::WandPracticed);
    assert_eq!([met("5.0.0", gnome.clone()), duel("5.0.0", json!({}), gnome)].map(aims_wide), [false, true]);
}

#[test]
fn no_first_zap_goes_wide_in_gehennom() {
    let aims_wide = |gehennom: bool| {
        let gnome = json!({"name": "gnome", "at": [3, 0], "inventory": ["wand of fire"]});
        let hero = json!({"action": {"kind": "wait"}});
        let mut fight = fight("5.0.0", json!({"gehennom": gehennom, "hero": hero, "monsters": [gnome]}));
        fight.finish();
        fight.has_noticed(Notice::AimsWildly)
    };
    assert_eq!([false, true].map(aims_wide), [true, false]);
}
