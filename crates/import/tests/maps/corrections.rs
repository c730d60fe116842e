//! What the next paste of a level keeps.

use Attitude::*;
use farlook_engine::{
    map::Tile,
    scenario::{Condition, Correction, Draft, Edit},
};
use farlook_import::keep_corrections;

use super::*;

fn room(message: &str, top: &str, bottom: &str) -> Draft {
    fight(message, &["-----+-----", top, bottom, "---------.-"]).draft
}

fn correct(x: i8, y: i8, correction: Correction) -> Edit {
    Edit::Correct(vec![Pos { x, y }], correction)
}

fn species(name: &str) -> Correction {
    Correction::Species(Version::V367.bestiary().named(name).unwrap())
}

fn kept(pasted: &Draft, edits: impl IntoIterator<Item = Edit>, new: Draft) -> Draft {
    let draft = keep_corrections(
        &pasted.clone().edited(edits),
        pasted.map.as_ref(),
        Draft { turn: Some(902), ..new },
    );
    draft.check().unwrap();
    draft
}

#[test]
fn a_correction_follows_its_monster_as_it_and_the_hero_move() {
    let first = room("", "|.@...h..h|", "|.G.......|");
    let edits = [correct(4, 0, species("mind flayer")), correct(0, 1, Correction::Attitude(Peaceful))];
    let next = kept(&first, edits, room("", "|..@.h...h|", "|G........|"));
    assert_eq!((who(&next, 2, 0).0, who(&next, -2, 1).1), ("mind flayer", Peaceful));
    assert!(kind(&next, 6, 0).is_guess());
}

#[test]
fn sleep_and_statues_last_while_the_letter_stays_put() {
    let first = room("", "|.@.o.C.n.|", "|.......L.|");
    let (sleep, statue) = (Correction::Asleep(true), Correction::Statue);
    let edits = [correct(2, 0, sleep), correct(4, 0, statue), correct(6, 0, sleep), correct(6, 1, statue)];
    let next = kept(&first, edits, room("", "|@..o.Cn..|", "|......L..|"));
    assert_eq!(
        (&kind(&next, 3, 0).conditions[..], kind(&next, 6, 0).conditions.len()),
        (&[Condition::Asleep][..], 0)
    );
    assert_eq!(next.figments.iter().map(|it| it.at).collect::<Vec<_>>(), [Pos { x: 5, y: 0 }]);
    assert_eq!(who(&next, 6, 1).1, Hostile);
}

#[test]
fn a_new_message_outranks_an_old_correction() {
    let first = room("", "|.@G......|", "|.........|");
    let next = kept(
        &first,
        [correct(1, 0, Correction::Attitude(Peaceful))],
        room("The gnome lord hits!", "|.@G......|", "|.........|"),
    );
    assert_eq!(who(&next, 1, 0), ("gnome lord", Hostile));
}

#[test]
fn a_pet_stays_one_in_a_pack_and_is_in_doubt_once_one_has_died() {
    let first = room("The jackal bites!", "|d@dd.....|", "|.........|");
    let pet = || {
        [
            correct(-1, 0, Correction::Attitude(Tame)),
            correct(-1, 0, species("dog")),
            correct(-1, 0, Correction::Attitude(Tame)),
        ]
    };
    let next = kept(&first, pet(), room("The jackal bites!", "|.@dd.....|", "|d........|"));
    assert_eq!((who(&next, -1, 1), who(&next, 1, 0)), (("dog", Tame), ("jackal", Hostile)));
    assert!(!kind(&next, -1, 1).is_guess());
    let fewer = kept(&first, pet(), room("", "|.@d......|", "|d........|"));
    assert!(kind(&fewer, -1, 1).candidates.iter().any(|it| it.attitude == Hostile));
}

#[test]
fn terrain_is_kept_while_the_screen_shows_the_same() {
    let first = room("", "|.@<.^.^..|", "|.........|");
    let paint = |x, y, tile| Edit::Tile(Pos { x, y }, tile);
    let edits = [paint(3, -1, Tile::LockedDoor), paint(3, 0, Tile::Pit), paint(5, 0, Tile::BearTrap)];
    let map = kept(&first, edits, room("", "|..@.^....|", "|.........|")).map.unwrap();
    assert_eq!((map.rows()[1].as_str(), map.rows()[2].as_str()), ("?-----X-----?", "?|..@.p....|?"));
    assert_eq!(map.hero_on(), Tile::UpStairs);
}

#[test]
fn another_level_keeps_nothing() {
    let first = room("", "|.@h......|", "|.........|");
    let elsewhere = fight("", &["------   ", "|.@h.|   ", "|.....###", "|....|   ", "------   "]).draft;
    for new in [elsewhere, Draft { depth: 3, ..first.clone() }] {
        assert_eq!(kept(&first, [correct(1, 0, species("mind flayer"))], new.clone()).monsters, new.monsters);
    }
}

#[test]
fn a_name_does_not_stick_to_the_next_like_letter() {
    let deep = |message, top, turn| {
        let text = screen(message, &["-----+-----", top, "|.........|", "---------.-"]);
        let text = text.replace("Dlvl:2", "Dlvl:16").replace("Xp:3/50", "Xp:12").replace("T:900", turn);
        read(&text, &[]).unwrap().draft
    };
    let first = deep("The hobbit hits!", "|.@h......|", "T:900");
    let next = |new| keep_corrections(&first, first.map.as_ref(), new);
    for top in ["|.@h......|", "|.@.h.....|"] {
        let soon = next(deep("", top, "T:902"));
        assert_eq!(soon.monsters[0].species.unwrap().name, "hobbit");
        assert!(soon.monsters[0].candidates.iter().any(|it| it.species.name == "mind flayer"));
    }
    let later = deep("", "|.@.....h.|", "T:2900");
    assert_eq!(next(later.clone()).monsters, later.monsters);

    let pet = deep("You swap places with your dog.", "|.@d......|", "T:900");
    let later = keep_corrections(&pet, pet.map.as_ref(), deep("", "|.@.....d.|", "T:2900"));
    assert!(later.monsters[0].candidates.iter().any(|it| it.attitude == Hostile));
}

#[test]
fn a_pet_that_is_left_alone_stays_the_pet() {
    let first = room("You swap places with your kitten.", "|f@dd.....|", "|.........|");
    let alone = Draft { turn: Some(910), ..room("", "|f@.......|", "|.........|") };
    assert_eq!(who(&keep_corrections(&first, first.map.as_ref(), alone), -1, 0), ("kitten", Tame));
}

#[test]
fn a_message_that_only_names_a_foe_makes_no_peace() {
    let seen = || room("The watchman wields a long sword!", "|o@.....@.|", "|.........|");
    let next = kept(&seen(), [correct(6, 0, Correction::Attitude(Hostile))], seen());
    assert_eq!((who(&seen(), 6, 0).1, who(&next, 6, 0)), (Peaceful, ("watchman", Hostile)));
}
