//! What each letter is taken for.

use Attitude::*;
use farlook_engine::scenario::Condition;

use super::*;

fn names(kind: &MonsterDraft) -> Vec<&str> {
    kind.candidates.iter().map(|it| it.species.name).collect()
}

#[test]
fn four_jackals_and_a_dog() {
    let found = fight("The jackal bites!", &["|...dd.|", "|.d.@d.|", "|....d.|"]);
    let pack = kind(&found.draft, 1, 0);
    assert_eq!((who(&found.draft, 1, 0), pack.size()), (("jackal", Hostile), 4));
    assert_eq!(who(&found.draft, -2, 0).1, Tame);
    assert!(kind(&found.draft, -2, 0).candidates.iter().any(|it| it.attitude == Hostile && it.percent >= 3));
    assert_eq!(found.assumed, ["The d 2 squares to the west is taken to be your pet."]);
}

#[test]
fn none_of_a_pack_and_no_lone_foe_is_taken_for_the_pet() {
    let pack = fight("The jackal bites!", &["|..dd.|", "|..@d.|", "|...d.|"]);
    assert_eq!((pack.draft.monsters.len(), who(&pack.draft, 1, 0)), (1, ("jackal", Hostile)));
    let alone = fight("", &["|.@d.|"]);
    assert_eq!(who(&alone.draft, 1, 0).1, Hostile);
    assert!(alone.assumed[0].contains("may be your pet"));
    assert_eq!(who(&fight("The little dog bites!", &["|.@d.o|"]).draft, 1, 0), ("little dog", Hostile));
}

#[test]
fn the_messages_and_the_highlight_name_a_pet() {
    for message in [
        "You swap places with your housecat.",
        "The housecat bites the newt.",
        "f   a cat or other feline (tame housecat called Tom)",
    ] {
        let found = fight(message, &["|.@f:|"]);
        assert_eq!(who(&found.draft, 1, 0), ("housecat", Tame), "{message}");
        assert!(!kind(&found.draft, 1, 0).is_guess() && found.assumed.is_empty());
        assert_eq!(found.shown.monsters.len(), 2);
    }
    let marked = fight("The jackal bites!", &["|d@\x1b[7md\x1b[m.|"]);
    assert_eq!((who(&marked.draft, -1, 0), who(&marked.draft, 1, 0).1), (("jackal", Hostile), Tame));
}

#[test]
fn depth_and_company_rank_the_candidates() {
    let at = |depth: &str, row| read(&screen("", &[row]).replace("Dlvl:2", depth), &[]).unwrap().draft;
    let shallow = at("Dlvl:1", "|.@r.|");
    assert_eq!(who(&shallow, 1, 0).0, "giant rat");
    assert!(names(kind(&shallow, 1, 0)).contains(&"sewer rat"));
    assert_eq!(who(&at("Dlvl:20", "|.@r.|"), 1, 0).0, "rock mole");
    assert_eq!(who(&at("Dlvl:12", "|.@aaaaaaa.|"), 1, 0).0, "killer bee");
}

#[test]
fn a_message_names_the_nearest_and_a_kill_only_hints() {
    let found = fight("The gnome zombie hits!  You see here a dwarf zombie corpse.", &["|.@Z.....Z|"]);
    assert_eq!(who(&found.draft, 1, 0), ("gnome zombie", Hostile));
    assert!(kind(&found.draft, 7, 0).candidates[0].percent < 60);
    let killed = fight("You kill the hill orc!", &["|.@.o.|"]);
    assert_eq!(who(&killed.draft, 2, 0).0, "hill orc");
    assert!(kind(&killed.draft, 2, 0).candidates[0].percent < 80);
}

#[test]
fn a_stethoscope_gives_level_hit_points_and_state() {
    let line = "Status of the soldier ant (neutral):  Level 7  HP 11(30)  AC 3, asleep.";
    let found = fight(line, &["|.@a....a|"]);
    let ant = kind(&found.draft, 1, 0);
    assert_eq!(
        (ant.species.unwrap().name, ant.level, ant.hp, ant.max_hp),
        ("soldier ant", Some(7), Some(11), Some(30))
    );
    assert_eq!((&ant.conditions[..], kind(&found.draft, 6, 0).hp), (&[Condition::Asleep][..], None));
    let woken = fight(&format!("{line}\nThe soldier ant bites!"), &["|.@a.|"]);
    assert_eq!((kind(&woken.draft, 1, 0).level, kind(&woken.draft, 1, 0).conditions.len()), (Some(7), 0));
    let killed = fight(&format!("{line}\nYou kill the soldier ant!"), &["|.@a.|"]);
    assert_eq!(kind(&killed.draft, 1, 0).hp, None);
}

#[test]
fn farlook_names_one_and_its_attitude() {
    let looked = |line| fight(line, &["|.@.G.|"]).draft;
    assert_eq!(who(&looked("G        a gnome (peaceful gnome lord)"), 2, 0), ("gnome lord", Peaceful));
    assert_eq!(
        who(&looked("G   a gnome (gnomish wizard) [seen: normal vision]"), 2, 0),
        ("gnomish wizard", Hostile)
    );
    let statue = looked("G        a gnome (statue of a gnome king)");
    assert!(statue.monsters.is_empty() && statue.figments[0].is_statue);
}

#[test]
fn a_web_page_gives_colors_and_tooltips() {
    let tip = r#"<div class="tooltip"><span class="nh_color_3">d</span><span class="tooltiptext">peaceful coyote</span></div>"#;
    let row = format!(r#"|.@<span style="color: #ffff55">a</span>{tip}.|"#);
    let found = read(&format!("<pre>{}</pre>", screen("", &[&row, "|.....|"])), &[]).unwrap();
    assert_eq!(
        (who(&found.draft, 1, 0), who(&found.draft, 2, 0)),
        (("killer bee", Hostile), ("coyote", Peaceful))
    );
}

#[test]
fn marks_stand_for_monsters_of_any_class() {
    let found = fight("The ghost touches you!", &["|.....|", "|I@ .3|", "|.....|"]);
    let (unseen, warned) = (kind(&found.draft, -1, 0), kind(&found.draft, 3, 0));
    assert!(unseen.symbol == Some('I') && unseen.conditions == [Condition::Invisible] && unseen.is_guess());
    assert!(warned.symbol == Some('3') && warned.candidates.iter().all(|it| it.species.base_level > 11));
    assert_eq!(who(&found.draft, 1, 0).0, "ghost");
}

#[test]
fn a_shopkeeper_is_peaceful_and_that_is_said() {
    let found = read(&screen("", &["|!?[)%|", "|=/*(!|", "|.@.@.|"]), &[("hero-at", "7,4")]).unwrap();
    assert_eq!(who(&found.draft, 2, 0), ("shopkeeper", Peaceful));
    assert_eq!(found.assumed, ["1 monster is taken to be peaceful."]);
}

#[test]
fn a_crowd_is_cut_to_the_nearest_with_a_warning() {
    let row = format!("|{}|", "o.".repeat(30));
    let found = fight("", &["|@.....|", &row, &row]);
    assert_eq!((found.shown.monsters.len(), found.draft.members().len()), (60, 50));
    assert!(found.warnings[0].contains("leaves out 10 monsters"));
}
