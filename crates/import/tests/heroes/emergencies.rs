//! What a paste says of countdowns, hunger and prayer.

use farlook_engine::scenario::{Countdown::*, HeroSetup, Moon, PrayerTimeout::*};

use super::*;

fn setup(import: &Import) -> HeroSetup {
    import.hero.check(import.version).unwrap()
}

fn on_turn(turn: u32) -> String {
    STATUS.replace("T:900", &format!("T:{turn}"))
}

#[test]
fn every_spelling_of_a_countdown_gives_the_worst_timer_and_no_warning() {
    let spellings = [
        ("Stone Ston Sto", Stoning, 3),
        ("Slime Slim Slm", Sliming, 1),
        ("Strngl Stngl Str", Strangling, 1),
        ("FoodPois Fpois Poi", FoodPoisoning, 1),
        ("TermIll Ill", Illness, 1),
    ];
    for (words, countdown, timer) in spellings {
        for word in words.split(' ') {
            let import = hero(&format!("{STATUS} Hungry {word}"));
            assert_eq!(
                (setup(&import).countdowns, import.warnings.len()),
                (vec![(countdown, timer)], 0),
                "{word}"
            );
            assert!(import.assumed.iter().any(|it| it.field.word() == "countdowns"));
        }
    }
    let both = hero(&format!("{STATUS}\n You are terminally sick from both illness and food poisoning."));
    assert_eq!(setup(&both).countdowns.len(), 2);
    // The ground under a xorn. In curses, the conditions follow the weapon and the armor.
    let xorn = STATUS.replace("Skirmisher", "Xorn").replace("Xp:5/200", "HD:8");
    assert_eq!(setup(&hero(&format!("{xorn} Sword Naked Stone"))).countdowns, []);
    assert_eq!(setup(&hero(&format!("{STATUS} Sword Naked Floor Stone"))).countdowns, [(Stoning, 3)]);
}

#[test]
fn the_latest_message_gives_the_timer() {
    let countdowns =
        |before: &str, after: &str| setup(&hero(&format!("{before}\n{STATUS} {after}"))).countdowns;
    assert_eq!(countdowns("The cockatrice touches you!  You are slowing down.", "Stone"), [(Stoning, 4)]);
    assert_eq!(
        countdowns("You are turning a little green.  Your limbs are getting oozy.", "Slime"),
        [(Sliming, 5)]
    );
    assert_eq!(countdowns("You feel deathly sick.", "FoodPois"), [(FoodPoisoning, 9)]);
}

#[test]
fn a_message_of_stoning_holds_while_the_game_may_be_3_4_3() {
    let text = format!("You are slowing down.\n{STATUS}");
    assert_eq!(setup(&hero(&text)).countdowns, [(Stoning, 4)]);
    assert_eq!(setup(&answered(&text, &[("version", "3.6.7")])).countdowns, []);
    assert_eq!(setup(&hero(&format!("{text}\n{}", on_turn(2000)))).countdowns, []);
}

#[test]
fn a_countdown_is_read_through_the_marks_of_a_post() {
    for (open, close) in [("`", "`"), ("**", "**"), ("\"", "\""), ("", "."), ("(", ")"), ("", ", Conf?")] {
        let text = format!("{open}{} Slime{close}", STATUS.replace('\n', &format!("\n{open}")));
        assert_eq!(setup(&hero(&text)).countdowns, [(Sliming, 1)], "{text}");
    }
}

#[test]
fn a_word_that_the_edge_has_cut_is_taken_for_the_worst() {
    for (stump, countdown) in
        [("FoodP", FoodPoisoning), ("Sli", Sliming), ("Il", Illness), ("Strng", Strangling)]
    {
        let import = hero(&format!("{STATUS} Hungry {stump}"));
        assert_eq!(setup(&import).countdowns, [(countdown, 1)], "{stump}");
        assert!(import.warnings.concat().contains("cut short"));
    }
    let letter = hero(&format!("{STATUS} S"));
    assert_eq!((setup(&letter).countdowns.len(), letter.warnings.len()), (0, 1));
}

#[test]
fn a_strong_hero_with_no_depth_is_asked_about_gehennom() {
    let shallow = STATUS.replace("Dlvl:4 ", "");
    let strong = hero(&shallow.replace("Xp:5/200", "Xp:17"));
    assert!(strong.gehennom && options(&strong, "gehennom").is_some());
    assert!(!hero(&shallow).gehennom);
}

#[test]
fn in_3_4_3_only_a_message_tells_of_stoning() {
    let countdowns =
        |text: &str| setup(&answered(&format!("{text}\n{STATUS}"), &[("version", "3.4.3")])).countdowns;
    assert_eq!(countdowns("Your limbs are stiffening."), [(Stoning, 3)]);
    assert_eq!(countdowns("Your limbs are stiffening.  You feel limber!"), []);
}

#[test]
fn a_later_status_line_ends_what_it_does_not_show() {
    let later = setup(&hero(&format!("{STATUS} Weak Stone Hallu\n{STATUS} Hungry")));
    assert_eq!((later.countdowns.len(), later.conditions.len(), later.nutrition), (0, 0, 100));
}

#[test]
fn prayer_is_asked_about_only_when_the_text_leaves_it_open() {
    let piety = |text: &str| {
        let import = hero(text);
        (setup(&import).piety.timeout, options(&import, "prayed").is_some())
    };
    assert_eq!(piety(&on_turn(4)), (Known(297), false));
    assert_eq!(piety(&on_turn(101)), (Unstated, true));
    assert_eq!(piety(&format!("{STATUS}\n You can safely pray.")), (Known(0), false));
    assert_eq!(piety(&format!("{STATUS}\n You can't safely pray.")), (Known(300), false));
    assert_eq!(piety(&format!("You finish your prayer.\n{STATUS}")), (SincePrayer(0), true));

    let angry = hero(&format!(
        "{STATUS}\n You have sinned.\n Tyr is very angry with you.\n You can not safely pray."
    ));
    let piety = setup(&angry).piety;
    assert_eq!((piety.timeout, piety.alignment_record, piety.anger), (Unstated, -8, 4));
}

#[test]
fn an_answer_about_prayer_is_dated_by_the_turn_counter() {
    let answers = [
        (150, "never", Known(151)),
        (900, "Never", Known(0)),
        (900, "about 450 turns ago", SincePrayer(450)),
        (1900, "on turn 1,200", SincePrayer(700)),
        (900, "turn 1200", Unstated),
        (900, "don't know", Unstated),
    ];
    for (turn, answer, timeout) in answers {
        assert_eq!(
            setup(&answered(&on_turn(turn), &[("prayed", answer)])).piety.timeout,
            timeout,
            "{answer}"
        );
    }
}

#[test]
fn the_level_and_the_moon_are_read() {
    assert_eq!(hero(&format!("Be careful!  New moon tonight.\n{STATUS}")).surroundings.moon, Some(Moon::New));
    let at = |place: &str| hero(&STATUS.replace("Dlvl:4", place));
    assert_eq!(["Dlvl:25", "Dlvl:26"].map(|place| at(place).gehennom), [false, true]);
    assert_eq!(
        ["Home 1", "Home 2", "Astral Plane"].map(|it| at(it).surroundings.hard_floor),
        [true, false, true]
    );
}

#[test]
fn being_held_trapped_helpless_or_in_lava_is_in_the_odds() {
    let with = |word: &str| hero(&STATUS.replace("T:900", &format!("T:900 {word}")));
    for (word, condition) in [("Grab", "held"), ("Held", "held"), ("Trap", "trapped"), ("Parlyz", "immobile")]
    {
        assert_eq!(
            (with(word).hero.entries(HeroField::Conditions), with(word).warnings.len()),
            (vec![condition.to_owned()], 0)
        );
    }
    assert_eq!(setup(&with("InLava")).countdowns, [(Lava, 1)]);
}

#[test]
fn a_message_tells_of_a_grip_until_it_ends_and_of_bad_luck() {
    let after = |messages: &str| hero(&format!("{messages}\n\n{STATUS}"));
    let wrap = "The giant eel swings itself around you!";
    assert_eq!(after(wrap).hero.entries(HeroField::Conditions), ["held"]);
    assert_eq!(
        after(&format!("{wrap}  You kill the giant eel!")).hero.entries(HeroField::Conditions),
        [""; 0]
    );
    assert_eq!(after("The purple worm engulfs you!").hero.entries(HeroField::Conditions), ["engulfed"]);
    assert_eq!(
        after("The purple worm swallows you whole!  You get regurgitated!")
            .hero
            .entries(HeroField::Conditions),
        [""; 0]
    );
    let friday = after("Watch out!  Bad things can happen on Friday the 13th.");
    assert_eq!(setup(&friday).character.luck(), -1);
}
