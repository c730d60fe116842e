//! The senses that a screen shows the hero to have.

use farlook_engine::{
    Version,
    scenario::{Condition, MonsterDraft},
    tables::Property,
};

use super::{Reader, Suspect};

impl Reader<'_> {
    /// Without them, the hero would lose track of the screen's monsters at their first step.
    pub(super) fn infer_senses(&mut self, suspects: &[Suspect]) {
        let draft = &self.fight.draft;
        let Ok(hero) = draft.hero.check(draft.version) else { return };
        let symbols = || draft.monsters.iter().filter_map(MonsterDraft::symbol);
        let is_warned = symbols().any(|it| it.is_ascii_digit());
        let shows_minds = draft.hero.conditions.contains(&Condition::Blind) && symbols().any(is_letter);
        if is_warned && !hero.character.has(Property::Warning) {
            self.fight.draft.hero.intrinsics.push(Property::Warning);
            self.fight.assumed.push("The map has a warning digit, so you are taken to have warning.".into());
        }
        if shows_minds && !hero.character.has(Property::Telepathy) && self.is_telepathic(suspects) {
            self.fight.draft.hero.intrinsics.push(Property::Telepathy);
        }
    }

    /// For a blind hero whose map shows a letter. From 3.6 a statue is drawn as one, and is remembered.
    fn is_telepathic(&mut self, suspects: &[Suspect]) -> bool {
        let is_alive = |it: &Suspect| {
            is_letter(self.screen.letter(it.at))
                && it.mention.as_ref().is_some_and(|it| it.is_fresh && !it.is_statue && !it.is_dead)
        };
        if self.fight.draft.version.parent() == Version::V343 || suspects.iter().any(is_alive) {
            let reason = "You are blind and the map shows monsters, so you are taken to be telepathic.";
            self.fight.assumed.push(reason.into());
            return true;
        }
        let assumption =
            "The letters that you see while blind may be statues, so you are not taken to be telepathic.";
        self.ask("telepathy", "Are you telepathic?", ["no", "yes"], "telepathic", assumption)
    }
}

/// A ghost's blank is placed by a message.
fn is_letter(symbol: char) -> bool {
    !matches!(symbol, 'I' | ' ' | '0'..='9')
}
