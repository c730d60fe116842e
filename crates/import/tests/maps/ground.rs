//! What the symbols stand for, and the ground that they hide.

use farlook_engine::map::Tile;

use super::*;

fn under_hero(fight: &MapFight) -> Tile {
    fight.draft.map.as_ref().unwrap().hero_on()
}

#[test]
fn fixtures_are_told_from_their_lookalikes() {
    let found = fight("", &["---+--#--", "|+.....+|", "|..|..#.|", "|@.....^-#", "|_{\\\"0.%|", "----.----"]);
    assert_eq!(
        rows(&found),
        ["---+--F--?", "|.......|?", "|..G..K.|?", "|@.....^'#", "|_{\\w0..|?", "----:----?"]
    );
}

#[test]
fn a_door_is_known_from_outside_where_its_walls_do_not_show() {
    assert_eq!(fight("", &["     ..", "##@-...", "     .."]).shown.open_around, ["e", "w"]);
    assert_eq!(rows(&fight("", &["##@+...", "     .."]))[0].chars().nth(3), Some('+'));
}

#[test]
fn what_is_hidden_is_like_what_it_touches() {
    let found = fight("", &["-----     ", "|.%.|     ", "|..o@d)#k#", "|...|     ", "-----     "]);
    assert_eq!(rows(&found)[2], "|...@#####");
    assert_eq!(under_hero(&found), Tile::Doorway);
    assert_eq!(rows(&fight("", &["..}}}", ".@};}", "..}}}"]))[1], ",@}}}");
    assert_eq!(under_hero(&fight("There is a staircase up here.", &["|.@.|"])), Tile::UpStairs);
}

#[test]
fn a_blank_is_rock_only_where_the_hero_has_seen_it() {
    assert_eq!(
        rows(&fight("", &["#        ", "###@###  ", "        o"])),
        ["#      ??", "###@###??", "       ??"]
    );
    let blind = screen("", &["#  ", "#@ ", "  o"]).replace("T:900", "T:900 Blind");
    assert_eq!(rows(&read(&blind, &[]).unwrap()), ["#??", "#@?", "??#"]);
}

#[test]
fn a_room_with_a_forgotten_floor_is_dark() {
    let found = fight("", &["--------", "|...   |", "|.@.   |", "|...  <|", "--------"]);
    assert_eq!(rows(&found)[2], "|,@,,,,|");
    assert!(found.questions.is_empty());
}

#[test]
fn a_deep_room_is_dark_until_a_monster_or_the_player_shows_it_lit() {
    let deep = |row| screen("", &[row, "|......|"]).replace("Dlvl:2", "Dlvl:15");
    let asked = read(&deep("|.@....|"), &[]).unwrap();
    assert_eq!((rows(&asked)[0].as_str(), asked.questions[0].id.as_str()), ("|,@,,,,|", "light"));
    assert_eq!(rows(&read(&deep("|.@....|"), &[("light", "lit")]).unwrap())[0], "|.@....|");
    assert_eq!(rows(&read(&deep("|.@...Z|"), &[]).unwrap())[0], "|.@....|");
}

#[test]
fn water_or_lava_is_asked_unless_the_screen_tells() {
    let text = screen("", &["|.@.}}|", "|.....|"]);
    let liquid = |text: &str, answers| {
        let found = read(text, answers).unwrap();
        (rows(&found)[0].chars().nth(4).unwrap(), found.questions.iter().any(|it| it.id == "liquid"))
    };
    assert_eq!(liquid(&text, &[]), ('}', true));
    assert_eq!(liquid(&text, &[("liquid", "lava")]), ('L', true));
    assert_eq!(liquid(&text.replace("Dlvl:2", "Dlvl:35"), &[]), ('L', true));
    assert_eq!(liquid(&text.replace("}}", "};"), &[]), ('}', false));
    assert_eq!(liquid(&text.replace("}}", "\x1b[31m}}\x1b[m"), &[]), ('L', false));
}
