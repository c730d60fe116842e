//! A list with nothing in use, and no title: the pack of a naked hero, or what lies on the floor or in a bag.

use farlook_engine::{fault::HeroField, words::quote};

use super::Builder;
use crate::{Answers, Topic, text::Findings};

/// The id of the question whether such a list is the inventory. It is asked if the text has gear in use before the
/// list, or if it has an empty answer.
pub const OWN_LIST: &str = "own_list";

/// Whether the text is to be read without its stray lists.
pub fn is_doubted(findings: &Findings, answers: &Answers) -> bool {
    match answers.get(OWN_LIST) {
        Some(answer) => !answer.trim().eq_ignore_ascii_case("yes"),
        None => findings.stray_lists.iter().any(|list| list.follows_gear),
    }
}

impl Builder<'_> {
    pub(super) fn ask_whose_list(&mut self, findings: &Findings) {
        self.import.has_stray_list = !findings.stray_lists.is_empty();
        let Some(first_line) = findings.left_out_line.as_deref().map(quote) else { return };
        let text = format!("Is the list with {first_line} your own inventory, with nothing worn or wielded?");
        if self.ask_whether(OWN_LIST, Topic::Equipment, text).is_none() {
            let text = format!(
                "The list with {first_line} has nothing in use, and is taken for a pile or a bag's contents."
            );
            self.assume_until(OWN_LIST, HeroField::Inventory, text);
        }
    }
}
