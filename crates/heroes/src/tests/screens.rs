//! From a pasted screen to the link of its fight, and on to the next paste.

use farlook_engine::{
    Version,
    map::Pos,
    scenario::{Correction, Edit},
};
use farlook_import::{Answers, HERO_AT, NoMap, STILL_THERE};
use farlook_link::arena;

use crate::{LastScreen, Paste, ScreenFight};

const STATUS: &str =
    "Ida the Stripling  St:17 Dx:12 Co:18 In:8 Wi:10 Ch:7 Lawful\nDlvl:3 HP:16(16) AC:6 Xp:1/0 T:50";

fn screen(row: &str) -> String {
    format!("\n\n  ------------\n  |..........|\n  |{row}|\n  |.......<..|\n  ------------\n\n{STATUS}")
}

fn seen(text: &str, hero: &str, answers: &Answers, last: Option<&LastScreen>) -> Result<ScreenFight, NoMap> {
    let paste = Paste::new(text.into(), Version::V367);
    ScreenFight::of(&paste, (hero, &paste.clone().record().unwrap().link()), answers, last)
}

#[test]
fn the_link_is_the_fight_that_was_read() {
    let fight = seen(&screen("..@.dd...."), "ida", &Answers::new(), None).unwrap();
    let linked = arena::read(&fight.link, Version::V367);
    assert_eq!((&linked.map, &linked.monsters), (&fight.draft.map, &fight.draft.monsters));
    assert_eq!((linked.check().unwrap().monsters.len(), linked.depth), (2, 3));
    assert!(fight.has_foe() && fight.screen.is_shown_by(&fight.link));
    assert_eq!(LastScreen::parse(&fight.screen.text()), Some(fight.screen));
    assert!(matches!(seen(STATUS, "ida", &Answers::new(), None), Err(NoMap::Absent)));
}

#[test]
fn a_correction_is_kept_for_its_own_hero_only() {
    let ScreenFight { mut link, draft, screen: last, .. } =
        seen(&screen("..@.h....."), "ida", &Answers::new(), None).unwrap();
    let flayer = Version::V367.bestiary().named("mind flayer");
    let correction = Edit::Correct(vec![Pos { x: 2, y: 0 }], Correction::Species(flayer.unwrap()));
    arena::write(&mut link, &draft.edited([correction]));
    let last = last.corrected_to(&link);
    let next = |hero| seen(&screen(".@.h......"), hero, &Answers::new(), Some(&last)).unwrap().draft;
    assert_eq!(next("ida").monsters[0].species, flayer);
    assert_ne!(next("another").monsters[0].species, flayer);
}

#[test]
fn which_is_the_hero_is_asked_anew_of_each_screen() {
    let text = screen(".@.....@.Z");
    let (answer, _) = seen(&text, "ida", &Answers::new(), None).unwrap().heroes.pop().unwrap();
    let told = seen(&text, "ida", &[(HERO_AT.into(), answer)].into(), None).unwrap();
    assert!(told.question.is_none_or(|it| it.id != HERO_AT));
    assert_eq!(
        seen(&text, "ida", &Answers::new(), Some(&told.screen)).unwrap().question.unwrap().id,
        HERO_AT
    );
}

#[test]
fn a_ward_is_in_the_link_and_is_asked_about_anew_of_each_screen() {
    let text = format!("You see here a scroll called scare.{}", screen("..@.Z....."));
    let told = seen(&text, "ida", &[(STILL_THERE.into(), "yes".into())].into(), None).unwrap();
    assert_eq!(told.link.get("standing_on"), Some("scare_monster_scroll"));
    let next = seen(&text, "ida", &Answers::new(), Some(&told.screen)).unwrap();
    assert_eq!((next.link.get("standing_on"), next.question.unwrap().id.as_str()), (None, STILL_THERE));
}

#[test]
fn an_open_question_is_named_by_what_it_asks_about() {
    let word = |text: String| {
        seen(&text, "ida", &Answers::new(), None).unwrap().screen.open_question.unwrap().otherwise
    };
    let after = |message| format!("{message}{}", screen("..@.d....."));
    assert_eq!(word(after("You see here a scroll called scare Elbereth.")), "scroll");
    assert_eq!(word(format!("{}\n\nYou read: \"Elbereth\".", after(""))), "Elbereth");
    assert_eq!(word(screen("..@..}}..d")), "lava");
    assert_eq!(word(after("").replace("T:50", "T:50 Blind")), "telepathic");
}
