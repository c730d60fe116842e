//! What keys and taps mean, and what they make of the record.

use farlook_engine::{Version, fight::Replay, map::Offset, slices::at_once};

use super::{
    keys::meaning,
    messages::messages,
    player::position,
    prompt::{Input, Prompt, PromptOutcome},
    *,
};
use crate::pages::arena::played::{Extent, PlayedFight};

const ARSENAL: &str = "monster=lichen&monster.at=4:0&inventory=3+dagger,wand+of+fire+(0:2),potion+of+speed&spells=force+bolt&pw=20";

fn played(query: &str) -> PlayedFight {
    PlayedFight::new(link::scenario(&Address::parse(&format!("?{query}")), Version::V367).unwrap(), 3, 0)
}

/// The reply to the last of the keys.
fn press(query: &str, keys: &str) -> PromptOutcome {
    let position = position(&played(query));
    keys.split(' ').fold(PromptOutcome::Ask(Prompt::Command), |reply, key| {
        let PromptOutcome::Ask(prompt) = reply else { panic!("{reply:?} before {key}") };
        position.answer(prompt, meaning(prompt, key).expect(key))
    })
}

fn command(text: &str) -> PromptOutcome {
    let Ok(Play::Do(command)) = text.parse() else { panic!("{text}") };
    PromptOutcome::Do(command)
}

fn plays(text: &str) -> Vec<Play> {
    text.split(',').map(|entry| entry.parse().unwrap()).collect()
}

#[test]
fn doors_have_their_keys_and_have_buttons_only_where_there_are_any() {
    let beside_door = "ground=doorway&monster=lichen&monster.at=5:0&commands=move+w";
    assert_eq!(press(beside_door, "c l"), command("close e"));
    assert_eq!(press(beside_door, "o"), PromptOutcome::Say("There is no closed door there.".into()));
    let close = super::prompt::Order::Aim(super::prompt::Aimed::Close);
    assert_eq!([beside_door, ARSENAL].map(|it| position(&played(it)).offers(close)), [true, false]);
}

#[test]
fn the_games_keys_give_its_commands() {
    let cases = [
        ("h", "move w"),
        ("9", "move ne"),
        ("ArrowDown", "move s"),
        (".", "wait"),
        ("F l", "fight e"),
        ("^D 1", "kick sw"),
        ("t c l", "throw c e"),
        ("z d y", "zap d nw"),
        ("z ? d k", "zap d n"),
        ("Z a ArrowRight", "cast a e"),
        ("q e", "quaff e"),
        ("Q c", "quiver c"),
        ("w c", "wield c"),
        ("w -", "wield"),
        ("E -", "engrave"),
        ("z Escape n", "move se"),
    ];
    for (keys, expected) in cases {
        assert_eq!(press(ARSENAL, keys), command(expected), "{keys}");
    }
}

#[test]
fn what_cannot_be_done_is_said_before_any_question() {
    for keys in ["f", "<", ",", "r", "z x", "Z b", "q c", "F ."] {
        assert!(matches!(press(ARSENAL, keys), PromptOutcome::Say(_)), "{keys}");
    }
}

#[test]
fn a_step_into_a_peaceful_asks_first() {
    let shop = "monster=shopkeeper&monster.attitude=peaceful&monster2=lichen&monster2.at=6:4";
    assert!(matches!(press(shop, "l"), PromptOutcome::Ask(Prompt::ReallyAttack { .. })));
    assert_eq!(press(shop, "l y"), command("fight e"));
    assert_eq!(press(shop, "l n"), PromptOutcome::Ask(Prompt::Command));
}

#[test]
fn a_polearm_is_aimed_at_a_square_starting_from_the_nearest_foe() {
    let halberd = "weapon=halberd&worn=none&monster=lichen&monster.at=2:0";
    assert_eq!(press(halberd, "a a ."), command("apply a 2 0"));
    assert!(matches!(
        press(halberd, "a a k"),
        PromptOutcome::Ask(Prompt::Square { cursor: Offset { x: 2, y: -1 }, .. })
    ));
}

#[test]
fn a_tap_goes_the_nearest_way() {
    let position = position(&played(ARSENAL));
    for ((x, y), expected) in [((5, 1), "move e"), ((-2, 3), "move sw"), ((0, 0), "wait")] {
        assert_eq!(position.answer(Prompt::Command, Input::Tap(Offset { x, y })), command(expected));
    }
}

#[test]
fn undo_takes_back_one_move_at_a_time() {
    let mut record = plays("dice 3 0,auto 2,dice 3 5,wait");
    for expected in ["dice 3 0,auto 2,dice 3 5", "dice 3 0,auto 1", "dice 3 0", "dice 3 0"] {
        record::undo(&mut record);
        assert_eq!(record, plays(expected));
    }
}

#[test]
fn a_record_that_is_spelled_out_is_the_same_fight_under_any_tactic() {
    let chased = played("monster=gnome-lord&monster.at=6:3&commands=dice+7+2,auto+3,wait,auto+2");
    let mut stood = played("monster=gnome-lord&monster.at=6:3&tactic=stand").scenario;
    stood.commands = chased.spelled_out();
    let past = |replay: &Replay| replay.steps[..replay.commanded_steps].to_vec();
    assert_eq!(past(&Replay::record(&stood, 3, 0)), past(&chased.replay));
    assert_eq!((stood.commands.len(), moves(&stood.commands)), (7, 6));
}

const LARDER: &str = "monster=lichen&inventory=lizard+corpse,potion+of+booze,wand+of+digging,wand+of+wishing,ring+of+conflict,tin";

#[test]
fn every_kind_of_item_has_its_key() {
    let cases = [
        ("e c", "eat c"),
        ("q d", "quaff d"),
        ("z e >", "zap e down"),
        ("P g", "put_on g"),
        ("W g", "put_on g"),
        ("T b", "take_off b"),
        ("R b", "take_off b"),
        ("d c", "drop c"),
        ("# y", "pray"),
    ];
    for (keys, expected) in cases {
        assert_eq!(press(LARDER, keys), command(expected), "{keys}");
    }
    assert_eq!(press(LARDER, "# n"), PromptOutcome::Ask(Prompt::Command));
}

#[test]
fn what_cannot_be_played_out_is_offered_and_refused_truthfully() {
    for keys in ["z f", "e h"] {
        assert_eq!(
            press(LARDER, keys),
            PromptOutcome::Say("The game would let you, but Farlook cannot play that out.".into())
        );
    }
    assert_eq!(press(LARDER, "r"), PromptOutcome::Say("You have nothing to read.".into()));
}

#[test]
fn a_fight_that_goes_on_by_hand_is_told_as_its_link_tells_it() {
    // A black pudding splits, and its halves are then numbered.
    let opening = played("monster=black-pudding&monster.hp=200&hp=500&xl=14");
    let mut by_hand = at_once(PlayedFight::play(opening.scenario, 3, 0, Extent::Commands));
    for _ in 0..12 {
        let steps_before = by_hand.entries.len();
        by_hand = at_once(by_hand.followed_by(by_hand.position.fight.next_command())).unwrap();
        let linked = at_once(PlayedFight::play(by_hand.scenario.clone(), 3, 0, Extent::Commands));
        assert_eq!((&by_hand.entries, &by_hand.line_keys), (&linked.entries, &linked.line_keys));
        let shown: Vec<_> = messages(&by_hand, by_hand.entries.len()).into_iter().map(|it| it.0).collect();
        let told = by_hand.entries[steps_before..].iter().map(|it| it.text.as_str());
        assert_eq!(shown, told.filter(|text| !text.ends_with(" moves.")).collect::<Vec<_>>());
    }
    assert!(by_hand.entries[0].text.contains("#1"));
}
