//! The senses that a screen shows the hero to have.

use farlook_engine::{
    scenario::{Condition, MonsterDraft},
    tables::Property,
};

use super::Reader;

impl Reader<'_> {
    /// Without them, the hero would lose track of the screen's monsters at their first step.
    pub(super) fn infer_senses(&mut self) {
        let draft = &mut self.fight.draft;
        let Ok(hero) = draft.hero.check(draft.version) else { return };
        let symbols = || draft.monsters.iter().filter_map(MonsterDraft::symbol);
        let is_warned = symbols().any(|it| it.is_ascii_digit());
        // A ghost's blank is placed by a message.
        let senses_minds = draft.hero.conditions.contains(&Condition::Blind)
            && symbols().any(|it| !matches!(it, 'I' | ' ' | '0'..='9'));
        for (is_shown, sense, reason) in [
            (is_warned, Property::Warning, "The map has a warning digit, so you are taken to have warning."),
            (
                senses_minds,
                Property::Telepathy,
                "You are blind and the map shows monsters, so you are taken to be telepathic.",
            ),
        ] {
            if is_shown && !hero.character.has(sense) {
                draft.hero.intrinsics.push(sense);
                self.fight.assumed.push(reason.into());
            }
        }
    }
}
