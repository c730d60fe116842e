//! A text from a variant: whether its rules can be used, and what to say of it.

use farlook_engine::{Version, words::quote};
use farlook_text::games::listed;

use super::Builder;
use crate::text::Findings;

/// Whether the player has chosen a variant, and the text does not say that it is from another game.
pub(super) fn holds(chosen: Version, findings: &Findings) -> bool {
    let is_nethack = findings.version.is_some() && findings.foreign.sign().is_none();
    chosen.variant().is_some() && !is_nethack && findings.foreign.allow(chosen)
}

impl Builder<'_> {
    /// Where the rules in use are not the game's own, there is to be no figure.
    pub(super) fn warn_of_variant(&mut self, findings: &Findings, chosen: Version) {
        let (version, sign) = (self.import.version, findings.foreign.sign().map(quote));
        self.import.surroundings.variant = self.import.is_beyond_rules_for_now;
        let is_chosen = holds(chosen, findings);
        let games = if is_chosen { vec![chosen] } else { findings.foreign.games() };
        if games == [version] && !findings.foreign.has_foreign_hero() {
            return self.warn(format!("This is read as {version}. The odds for a variant are estimates."));
        }
        let named = listed(&games, "or");
        let warning = match sign {
            _ if games == [version] => {
                format!(
                    "This hero's role, race or form is one of the variant's own, and Farlook has no rules for it in {version}."
                )
            }
            _ if is_chosen => format!(
                "This is taken to be from {chosen}, a variant for which Farlook has no fights. Only what NetHack also has is read."
            ),
            Some(sign) if games.is_empty() => format!(
                "This looks like a variant, because of {sign}. It is read by the items and rules of {version}, which may not hold for it."
            ),
            Some(sign) => format!(
                "This looks like the variant {named}, because of {sign}. It is read by the items and rules of {version}, which do not hold for it."
            ),
            None => return,
        };
        (self.import.surroundings.variant, self.import.is_beyond_rules_for_now) = (true, false);
        self.import.looks_like = games.into_iter().filter(|game| *game != version).collect();
        self.warn(warning);
    }
}
