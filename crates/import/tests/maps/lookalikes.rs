//! Graves, trees and boulders, which plain text draws as other things.

use super::*;

#[test]
fn a_stroke_inside_a_room_is_a_grave_wherever_it_stands() {
    let found = fight("", &["---------", "|.|....||", "|@...|..|", "|....|...##", "||.|....|", "---------"]);
    assert_eq!(rows(&found)[1..5], ["|.G....G|??", "|@...G..|  ", "|....G..:##", "|G.G....|  "]);
    assert_eq!(rows(&fight("", &["------", "|.|..|", "|@...|", "|....|", "------"]))[1], "|.G..|");
}

#[test]
fn a_wall_between_rooms_and_the_pillars_of_a_cave_are_walls() {
    let town = ["---------", "|...|...|", "|.@.....+#", "|...|...|", "---------"];
    assert_eq!(rows(&fight("", &town))[1], "|...|...|?");
    let doors = ["------   ", "|.....###", "|.@..|o##", "|....+#  ", "------   "];
    assert!(rows(&fight("", &doors))[2].starts_with("|.@..|"));
    let cave = [
        "  -------  ",
        " --..|..-- ",
        "--.......--",
        "|..@..|...|",
        "--.......--",
        " --.....-- ",
        "  -------  ",
    ];
    let found = rows(&fight("", &cave));
    assert_eq!((&found[1][3..8], &found[3][4..9]), (",,|,,", ",,|,,"));
}

#[test]
fn a_wood_is_trees_throughout() {
    let wood = ["...........", ".@..####...", "....#####..", "....####...", "...........", "}}}}#}}}}}}"];
    let found = fight("", &wood);
    assert!(found.shown.open_around.len() == 8 && !rows(&found).concat().contains(['#', 'K', '?']));
    assert_eq!(rows(&found).concat().matches('T').count(), 14);
}

#[test]
fn what_the_text_cannot_settle_is_neither_a_way_nor_a_shelter() {
    for (map, row, choice) in [
        (&[".....", ".@.|.", "....."][..], ".@.?.", "1 square may be a wall or a grave."),
        (&["......", ".@.##.", "......"], ".@.??.", "2 squares may be a tree,"),
        (&["......", ".@.`.0", "......"], ".@.?.0", "1 square may be a boulder"),
    ] {
        let found = fight("", map);
        assert_eq!(rows(&found)[1].replace(',', "."), row);
        assert!(found.assumed.iter().any(|it| it.starts_with(choice)), "{:?}", found.assumed);
    }
}

#[test]
fn a_tunnel_that_was_dug_from_a_room_is_a_corridor() {
    let found = fight("", &["-----     ", "|...|     ", "|.@.######", "|...|     ", "-----     "]);
    assert!(rows(&found)[2].ends_with("#####"));
}

#[test]
fn an_iron_ball_hides_no_boulder() {
    let punished = |row| {
        let text = screen("", &[row, "|......|"]) + "You are chained to a heavy iron ball.\n";
        rows(&read(&text, &[]).unwrap()).remove(0)
    };
    assert_eq!(punished("|.0@`..|"), "|..@0..|");
    assert_eq!(punished("|.0@0..|"), "|.?@?..|");
}
