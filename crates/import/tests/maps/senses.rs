//! What a screen shows of the hero's senses.

use farlook_engine::tables::Property::{self, Telepathy, Warning};

use super::*;

fn senses(row: &str, status: &str) -> Vec<Property> {
    senses_after("", row, status, &[])
}

fn senses_after(message: &str, row: &str, status: &str, answers: &[(&str, &str)]) -> Vec<Property> {
    let text = screen(message, &["----------", "|........|", row, "|........|", "----------"]);
    let fight = read(&text.replace("T:900", &format!("T:900 {status}")), answers).unwrap();
    let hero = fight.draft.check().unwrap().hero.character;
    [Telepathy, Warning].into_iter().filter(|it| hero.has(*it)).collect()
}

#[test]
fn a_letter_that_may_be_a_remembered_statue_gives_no_telepathy_until_the_player_says_so() {
    assert!(senses_after("It bites!", "|.@I..q..|", "Blind", &[]).is_empty());
    assert_eq!(senses_after("", "|.@...q..|", "Blind", &[("telepathy", "yes")]), [Telepathy]);
}

#[test]
fn a_living_letter_shown_to_the_blind_means_telepathy_and_a_digit_warning() {
    assert_eq!(senses_after("The rothe bites!", "|.@q.....|", "Blind", &[]), [Telepathy]);
    assert_eq!(senses("|.@...2..|", "Blind"), [Warning]);
    assert!(senses("|.@I.....|", "Blind").is_empty());
    assert!(senses("|.@...q..|", "").is_empty());
}
