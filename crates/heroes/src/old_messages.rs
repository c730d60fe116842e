//! A window of messages keeps old ones, so a later paste can tell again of a theft that has been dealt with.

use std::collections::BTreeSet;

use farlook_import::{Import, OLD_MESSAGE};

use super::{Paste, paste::Reading};

const MOST_KEPT: usize = 52;
/// After more, the same words are taken to tell of another event.
const MOST_TURNS: i32 = 100;

/// Tells `paste` which messages about gear the last paste had, or had been told of.
pub fn carry(last: &Paste, last_text: &Import, new: &Reading, paste: &mut Paste) {
    if last_text.turn.zip(new.import.turn).is_some_and(|(then, now)| now.saturating_sub(then) > MOST_TURNS) {
        return;
    }
    let told = last.answers.iter().filter(|(id, _)| id.starts_with(OLD_MESSAGE)).map(|(_, message)| message);
    // One that a whole screen lacks has scrolled away, and is news if it comes again.
    let may_show = |message: &&String| !new.gives_status() || new.import.gear_messages.contains(*message);
    let old: BTreeSet<_> = last_text.gear_messages.iter().chain(told).filter(may_show).collect();
    let answer = |(number, message): (usize, &String)| (format!("{OLD_MESSAGE}{number}"), message.clone());
    paste.answers.extend(old.into_iter().take(MOST_KEPT).enumerate().map(answer));
}
