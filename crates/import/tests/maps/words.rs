//! Words are no monsters, monsters are no words, and rows that have slid are no map.

use super::*;

fn letters(found: &MapFight) -> String {
    found.shown.monsters.iter().map(|it| it.0).collect()
}

#[test]
fn a_prompt_or_a_fence_adds_no_monster() {
    let wrapped =
        "The newt bites!  You feel weaker!  You hear some noises nearby.  The soldier\nant bites!--More--";
    for message in ["It hits!--More--", "You die...--More--", "```text", wrapped] {
        assert_eq!(letters(&fight(message, &["------", "|.@a.|", "------"])), "a", "{message}");
    }
    assert_eq!(who(&fight(wrapped, &["|.@a.|"]).draft, 1, 0).0, "soldier ant");
}

#[test]
fn monsters_that_spell_words_stay_on_the_map() {
    for (map, monsters) in [
        (&["-----", "|....####@#", "-----    Hooa"][..], "Hooa"),
        (&["|....####@#", "         Hooa"], "Hooa"),
        (&["------------", "|  .@.O    |", "|  aoe hoc |", "------------"], "Oaoehoc"),
        (&["┌──────────┐", "│  ·@·O    │", "│  aoe hoc │", "└──────────┘"], "Oaoehoc"),
        (&["-----    Zoao", "|.@.|    aaO", "-----"], "ZoaoaaO"),
    ] {
        assert_eq!(letters(&fight("", map)), monsters);
    }
    let apart = fight("", &["-----     Zoao", "|.@.|", "-----"]);
    assert!(apart.warnings[0].starts_with("“Zoao” on the map is taken for words"));
    let named = read(&format!("peaceful gnome lord\n ------\n |.@G.|\n ------\n{STATUS}"), &[]).unwrap();
    assert_eq!((letters(&named).as_str(), named.warnings.len()), ("G", 0));
}

#[test]
fn rows_that_have_lost_their_indent_are_refused_or_warned_of() {
    let pasted = |rows: &[&str], trim: fn(&str) -> &str| {
        read(&format!("{}\n{STATUS}", rows.iter().map(|it| trim(it)).collect::<Vec<_>>().join("\n")), &[])
    };
    let oval =
        ["      -----", "  -----...-----", "---...@..o....---", "|...............|", "-----------------"];
    let cave = ["     ┌──┐ ┌─┐", "  ┌──┘··└─┘·└┐", "┌─┘··@··o····│", "└───┐··┌─┐··┌┘", "    └──┘ └──┘"];
    let hall = ["   -------", "   |.@.o.|", "   ---.---", "      #", "      ###"];
    for map in [oval, cave, hall] {
        assert!(pasted(&map, |it| it).unwrap().warnings.is_empty());
    }
    for map in [oval, cave] {
        assert_eq!(pasted(&map, str::trim).unwrap_err(), NoMap::Crooked);
    }
    assert!(pasted(&hall, str::trim).unwrap().warnings[0].contains("lost some spaces"));
    let squeezed = ["}}}} }}}}", "}.@.} }}", "}..o. }}}", "}}}}}}}}}"];
    assert!(pasted(&squeezed, |it| it).unwrap().warnings[0].contains("lost some spaces"));
}
