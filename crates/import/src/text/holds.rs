//! The messages that tell of being held or engulfed, which most status lines do not show.

use farlook_engine::scenario::Condition::{self, Engulfed, Held};

use super::{Figure, Findings};

/// Each follows the monster's name, if it starts with a space.
const STARTS: [(&str, Condition); 7] = [
    (" swings itself around you", Held),
    (" grabs you!", Held),
    ("You are being crushed", Held),
    (" engulfs you!", Engulfed),
    (" swallows you whole", Engulfed),
    (" folds itself around you", Engulfed),
    (" digests you!", Engulfed),
];
const ENDS: [&str; 5] =
    ["You pull free", "You get released", " releases you", "You get regurgitated", "You get expelled"];
const KILLS: [&str; 2] = ["You kill ", "You destroy "];
/// By then one of the two is dead, or the hero has got away.
const MOST_TURNS: i32 = 100;

#[derive(Clone, Debug)]
pub(super) struct Hold {
    condition: Condition,
    /// In lower case, with its article. None if the hero cannot see it.
    holder: Option<String>,
    statuses_since: u32,
    /// By the status under the message, once another has come.
    turn: Option<i32>,
    depth: Option<i32>,
}

pub(super) fn read(text: &str, findings: &mut Findings) {
    let start = STARTS.iter().find_map(|(words, condition)| Some((text.split_once(words)?.0, *condition)));
    if let Some((name, condition)) = start {
        let name = name.find("The ").map(|at| name[at..].to_lowercase());
        let holder = name.or(findings.hold.take().and_then(|it| it.holder));
        findings.hold = Some(Hold { condition, holder, statuses_since: 0, turn: None, depth: None });
    }
    let victim = KILLS.iter().find_map(|words| Some(text.split_once(words)?.1.to_lowercase()));
    let is_holder = |hold: &Hold, victim: &str| {
        hold.condition == Engulfed || hold.holder.as_ref().is_none_or(|name| victim.starts_with(name))
    };
    findings.hold.take_if(|hold| {
        ENDS.iter().any(|words| text.contains(words)) || victim.is_some_and(|it| is_holder(hold, &it))
    });
}

/// To be called before the status line's own figures are read.
pub(super) fn meet_status(findings: &mut Findings) {
    let (turn, depth) = (findings.get(Figure::Turn), findings.get(Figure::Depth));
    if let Some(hold) = &mut findings.hold {
        if hold.statuses_since == 1 {
            (hold.turn, hold.depth) = (turn, depth);
        }
        hold.statuses_since += 1;
    }
}

impl Findings {
    /// By the last message about it, unless the hero has since moved on.
    pub fn hold(&self) -> Option<Condition> {
        let hold = self.hold.as_ref()?;
        let is_stale = hold
            .turn
            .zip(self.get(Figure::Turn))
            .is_some_and(|(then, now)| now.saturating_sub(then) > MOST_TURNS)
            || hold.depth.is_some_and(|then| self.get(Figure::Depth) != Some(then));
        (!is_stale).then_some(hold.condition)
    }
}
