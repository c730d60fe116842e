//! The status in its rarer layouts, and what a later one ends.

use farlook_engine::scenario::Countdown::{self, *};
use serde_json::json;

use crate::*;

#[test]
fn a_cut_or_wrapped_title_gives_the_rank_or_the_form() {
    let below = "HP:5(5) Pw:1(1) AC:3";
    let cases = [
        (format!("[Bartholomew-Smith the Student ] St:9 Dx:9\n{below} Xp:11"), json!({"role": "monk"})),
        (
            format!("[Al the Chieftaine] St:9 Dx:9\n{below} Xp:26"),
            json!({"role": "barbarian", "gender": "female"}),
        ),
        (format!("[Al the Ronin - - - -] St:9 Dx:9\n{below} Xp:3"), json!({"role": "samurai"})),
        (format!("[Al the Ma] St:9 Dx:9\n{below} Xp:11"), json!({"role": null, "name": "Al"})),
        (
            format!("Al the Ronin       Lawful\n{below} Xp:3"),
            json!({"role": "samurai", "alignment": "lawful"}),
        ),
        (format!("Al the Xorn   Neutral S:40\n{below} HD:8"), json!({"form": "xorn"})),
        (
            format!("[Al the Master] St:9 Dx:9\n{below} HD:13"),
            json!({"form": "master mind flayer", "role": null}),
        ),
        ("│Al the Iron Gol│\n│Hitpoints : 5 (5) │\n│Hit-dice : 18 │".into(), json!({"form": "iron golem"})),
        ("│[Al the Thaumat]│\n│Hitpoints : 5 (5) │\n│Experience: 7 │".into(), json!({"role": "wizard"})),
    ];
    for (text, expected) in cases {
        assert_reads(&text, expected);
        assert_eq!(hero(&text).warnings, [""; 0], "{text}");
    }
    let dragon = format!("[Al the Gr] St:9 Dx:9\n{below} HD:15");
    assert_eq!(options(&hero(&dragon), "form").unwrap(), ["gray dragon", "green dragon"]);
    assert_eq!(answered(&dragon, &[("form", "gray dragon")]).hero.form.unwrap().name, "gray dragon");
}

#[test]
fn the_rarer_layouts_of_curses_give_the_same() {
    let layouts = [
        "Al the Lawful Human Ronin    St:17 Dx:9 Co:9\nHP:[  7 / 30  ] AC:-1 Xp:4(70) Dlvl:3   In:8\nPw:[ 1 / 2 ] $4 T:9  Conf Stressed",
        "Al the RoninSt:17 Dx:9 Lawful\nDlvl:3$:0HP:7(30)Pw:1(2)AC:-1Xp:4T:9StressedConf",
        "Al the Ronin St:17 Dx:9 Lawful\nDlvl:3 $:0 HP:7(30) Pw:1(2) AC:-1 Xp:4 Conf Stres",
        "Al the Ronin\nSokoban\nStrength:  17\nAlignment: Lawful\nDungeon Level: 3\nHit Points: 7/30\nMagic Power: 1/2\n\
         Armor Class: -1\nExperience: 4/90\nConf\nStressed",
        "Al the Ronin\nHitpoints :  7 (30)\nPower     :  1  (2)\nArmor-clas: -1\nLocation  : Dlvl:3\nAlignment : Lawful\n\
         Experience: 4/90\nStrength  : 17\nStressed\nConf\nWater",
    ];
    let expected = json!({"name": "Al", "role": "samurai", "str": "17", "alignment": "lawful", "depth": 3, "hp": 7,
        "max_hp": 30, "max_pw": 2, "ac": -1, "level": 4, "encumbrance": "stressed"});
    for layout in layouts {
        assert_reads(layout, expected.clone());
        let import = hero(layout);
        assert_eq!(
            (import.hero.entries(HeroField::Conditions), import.warnings),
            (vec!["confused".into()], vec![]),
            "{layout}"
        );
    }
    assert_eq!(hero(layouts[0]).experience_points, None);
    assert!(hero(layouts[3]).surroundings.no_teleport);
    assert_reads("Hit Points: 7/30\nExperience: 1/0", json!({"level": 1}));
}

#[test]
fn a_restored_game_is_no_variant_and_a_field_of_its_own_is_one() {
    let import =
        hero(&format!("Velkommen Hacker, the dwarven Valkyrie, welcome back to NetHack!--More--\n{STATUS}"));
    assert_eq!(
        (import.hero.entries(HeroField::Race).pop().as_deref(), import.warnings.len()),
        (Some("dwarf"), 0)
    );
    assert!(hero(&STATUS.replace("AC:2", "AC:2 MC:1")).warnings[0].contains("MC:"));
}

#[test]
fn a_later_status_ends_what_came_before_it() {
    let conditions = |text: String| hero(&text).hero.entries(HeroField::Conditions);
    let panel = "Hitpoints : 7 (30)\nExperience : 4\n";
    assert_eq!(conditions(format!("{panel}Blind Stun\n{panel}Conf")), ["confused"]);
    assert_eq!(conditions(format!("You are blinded by the flash!\n{STATUS}")), [""; 0]);
    assert_eq!(conditions(format!("You are blinded by the flash!--More--\n{STATUS}")), ["blind"]);
    let told = format!("{STATUS} Blind Conf\nStatus:\n You are confused.");
    assert_eq!(conditions(told.clone()), ["blind", "confused"]);
    assert_eq!(conditions(format!("{told}\n You are unencumbered.")), ["confused"]);
    let in_a_pit = format!("{STATUS}\nStatus:\n You are trapped in a pit.\n(end)\n{STATUS}");
    assert_eq!(conditions(in_a_pit.clone()), ["trapped"]);
    assert_eq!(conditions(format!("{in_a_pit}\n{STATUS}")), [""; 0]);

    let at = |place: &str| STATUS.replace("Dlvl:4", place);
    let (down, up) =
        (hero(&[at("Dlvl:14"), at("Home 1")].join("\n")), hero(&[at("Home 1"), at("Dlvl:15")].join("\n")));
    assert_eq!(
        (down.surroundings.no_teleport, up.surroundings.no_teleport, up.depth),
        (true, false, Some(15))
    );
    assert!(hero(&format!("You are in the Dungeons of Doom, on level 25.\n{}", at("Dlvl:31"))).gehennom);
    let xorn = STATUS.replace("Skirmisher", "Xorn").replace("Xp:5/200", "HD:8");
    assert_eq!(hero(&format!("{xorn}\n{STATUS}")).hero.form, None);
}

#[test]
fn a_depth_that_may_be_gehennom_is_asked_about() {
    let text = STATUS.replace("Dlvl:4", "Dlvl:27");
    let (open, told) = (hero(&text), answered(&text, &[("gehennom", "no")]));
    assert_eq!(
        (open.gehennom, open.names_branch, told.gehennom, told.names_branch),
        (true, false, false, true)
    );
    assert_eq!(options(&open, "gehennom").unwrap(), ["yes", "no"]);
    let named = hero(&format!("{text}\nYou are in the Dungeons of Doom, on level 27."));
    assert_eq!(
        (named.gehennom, options(&named, "gehennom"), options(&hero(STATUS), "gehennom")),
        (false, None, None)
    );
}

#[test]
fn a_timer_is_trusted_only_while_its_message_is_fresh() {
    let timers = |text: String| -> Vec<(Countdown, i32)> {
        let import = hero(&text);
        import.hero.check(import.version).unwrap().countdowns
    };
    let (sick, ill) = ("You feel deathly sick.", format!("{STATUS} TermIll"));
    let later = ill.replace("T:900", "T:912");
    assert_eq!(timers(format!("The demon stings!  {sick}\n{ill}")), [(Illness, 19)]);
    assert_eq!(timers(format!("{sick}\n{ill}\n{ill}")), [(Illness, 19)]);
    for stale in [
        format!("{sick}\n{ill}\n{later}"),
        format!("{sick}\nYou miss the demon.\n{ill}"),
        format!("│{sick}   │\n{ill}"),
        format!("{ill}\n{sick}"),
    ] {
        assert_eq!(timers(stale.clone()), [(Illness, 1)], "{stale}");
    }
    let green = format!("You are turning a little green.\n{ill} Slime\n{later} Slime");
    assert!(timers(green).contains(&(Sliming, 1)));
}

#[test]
fn lines_that_a_page_has_run_together_are_parted() {
    let text = format!(
        "Weapons\na - a +2 mace (weapon in hand)\nb - 3 +0 darts\nArmor\nc - a +0 leather armor\nd - a +1 robe (being worn)\n\
         Tools\ne - a sack\n(end)\nmace [Skilled]\ndart [Basic]\nAttributes:\nYou are piously aligned.\nYou are fast.\n{STATUS}"
    );
    let outcome = |text: &str| format!("{:?}", (hero(text).hero, hero(text).inventory, hero(text).name));
    assert_eq!(outcome(&text.replace('\n', " ")), outcome(&text));
    assert_eq!(outcome(&text.replace('\n', "   ")), outcome(&text));
    assert_eq!(hero("a - a sack called Potions").held[0].line, "a sack called Potions");
    let short = format!("a - a +0 mace\nb - an apple\n{STATUS}");
    assert_eq!(outcome(&short.replace('\n', " ")), outcome(&short));
}

#[test]
fn of_a_very_long_text_the_start_and_the_end_are_read() {
    let import = hero(&format!("{STATUS}\n{}a - a +0 mace", "Line 1.\n".repeat(220_000)));
    assert_eq!((import.depth, import.hero.inventory.len()), (Some(4), 1));
    assert!(import.warnings[0].contains("start and its end"));
}
