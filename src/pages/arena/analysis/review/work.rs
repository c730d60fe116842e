//! Which move the review judges next.

use std::sync::Arc;

use farlook_engine::scenario::Draft;
use leptos::prelude::*;

use super::{Findings, MOVES_AT_A_TIME, Review};
use crate::pages::arena::analysis::judging::{Judging, Question, own_moves};

impl Findings {
    /// Turns to this fight, and keeps what still holds. An earlier position of the same fight changes nothing, so that the
    /// user can visit one mistake after another.
    fn take_up(&mut self, draft: Arc<Draft>) {
        let setup = |it: &Draft| Draft { commands: Vec::new(), ..it.clone() };
        let same =
            self.draft.commands.iter().zip(&draft.commands).take_while(|(old, new)| old == new).count();
        let same = if setup(&self.draft) == setup(&draft) { same } else { 0 };
        if same < draft.commands.len() {
            self.moves.retain(|(place, _)| *place < same);
            (self.draft, self.wanted) = (draft, MOVES_AT_A_TIME);
        }
    }

    /// The places that are wanted and still to be judged, the last first.
    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        own_moves(&self.draft.commands).rev().take(self.wanted).filter(|place| !self.has(*place))
    }

    /// How many earlier moves have not been asked for.
    pub fn unasked(&self) -> usize {
        own_moves(&self.draft.commands).rev().skip(self.wanted).filter(|place| !self.has(*place)).count()
    }

    fn has(&self, place: usize) -> bool {
        self.moves.iter().any(|it| it.0 == place)
    }
}

impl Review {
    /// It goes on for as long as its owner lives.
    pub(super) fn work(self, is_stopped: Signal<bool>) -> Judging {
        self.overlay.playback.ahead.write_to_link();
        let draft = self.overlay.setup.played_draft.get_untracked();
        self.findings.update(|findings| findings.take_up(draft));
        let question = Memo::new(move |_| {
            let findings = self.findings.read();
            let place = findings.waiting().next()?;
            let seen = self.seen.read_value();
            let known = seen.iter().find(|(record, _)| *record == findings.draft.commands[..place]);
            let next = findings.moves.iter().find(|it| it.0 > place);
            Some(Question {
                draft: Arc::clone(&findings.draft),
                place,
                seed: self.overlay.playback.seed.get(),
                known: known.map(|it| it.1.clone()),
                later: next.and_then(|it| it.1.as_ref()?.hint.clone()),
            })
        });
        let judging = Judging::new(question, is_stopped);
        Effect::new(move || {
            let Some(answer) = judging.answer.get() else { return };
            self.findings.update(|findings| {
                let index = findings.moves.partition_point(|it| it.0 < answer.0);
                findings.moves.insert(index, answer);
            });
        });
        judging
    }
}

#[cfg(test)]
mod tests {
    use farlook_engine::scenario::{Command, Play};

    use super::*;

    fn fight(moves: impl IntoIterator<Item = Command>) -> Arc<Draft> {
        let opening = [Play::Dice { seed: 1, fight: 0 }, Play::Auto(2)];
        let commands = opening.into_iter().chain(moves.into_iter().map(Play::Do)).collect();
        Arc::new(Draft { commands, ..Draft::default() })
    }

    #[test]
    fn a_long_fight_is_reviewed_a_part_at_a_time_from_its_end() {
        let mut findings = Findings::default();
        findings.take_up(fight([Command::Wait; 1000]));
        assert!(findings.waiting().eq((972..1002).rev()));
        assert_eq!(findings.unasked(), 970);
    }

    #[test]
    fn going_back_keeps_the_review_and_another_move_drops_what_followed() {
        let mut findings = Findings::default();
        findings.take_up(fight([Command::Wait; 3]));
        findings.moves = vec![(2, None), (3, None), (4, None)];
        findings.take_up(fight([Command::Wait]));
        assert_eq!((findings.moves.len(), findings.waiting().count()), (3, 0));
        findings.take_up(fight([Command::Wait, Command::Pray]));
        assert_eq!((findings.moves.len(), findings.waiting().collect()), (1, vec![3]));
    }
}
