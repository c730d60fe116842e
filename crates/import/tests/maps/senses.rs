//! What a screen shows of the hero's senses.

use farlook_engine::tables::Property::{self, Telepathy, Warning};

use super::*;

fn senses(row: &str, status: &str) -> Vec<Property> {
    let text = screen("", &["----------", "|........|", row, "|........|", "----------"]);
    let fight = read(&text.replace("T:900", &format!("T:900 {status}")), &[]).unwrap();
    let hero = fight.draft.check().unwrap().hero.character;
    [Telepathy, Warning].into_iter().filter(|it| hero.has(*it)).collect()
}

#[test]
fn a_letter_shown_to_the_blind_means_telepathy_and_a_digit_warning() {
    assert_eq!(senses("|.@...q..|", "Blind"), [Telepathy]);
    assert_eq!(senses("|.@...2..|", "Blind"), [Warning]);
    assert!(senses("|.@I.....|", "Blind").is_empty());
    assert!(senses("|.@...q..|", "").is_empty());
}
