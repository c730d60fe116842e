//! What `farlook odds` adds for a scenario whose monsters are guesses.

use farlook_engine::{
    scenario::{Draft, Scenario},
    words::Word,
};
use farlook_sim::{
    Trust,
    doubt::{Doubt, Risk, Spread},
    odds::{FightOdds, Odds},
    statistics::share,
};
use farlook_text::odds::{confidence, end_of_range, paragraph, verdict_sentences, with_range};
use serde_json::{Value, json};

pub struct Range<'a> {
    draft: &'a Draft,
    scenario: &'a Scenario,
    spread: Spread,
}

impl<'a> Range<'a> {
    /// None if nothing is a guess, or the `odds` are not of a hero's whole fights.
    pub fn of(draft: &'a Draft, scenario: &'a Scenario, seed: u32, odds: &Odds) -> Option<Self> {
        let Odds::Fights(fights) = odds else { return None };
        (scenario.has_hero() && draft.monsters.iter().any(|it| it.is_guess())).then(|| {
            let spread =
                Doubt::settled(draft, scenario, seed).spread(share(fights.deaths(), fights.trials()));
            Self { draft, scenario, spread }
        })
    }

    /// The verdict, how sure it is, and each end of the range.
    pub fn lines(&self, fights: &FightOdds) -> Vec<String> {
        let Self { draft, scenario, spread } = self;
        let verdict = with_range(draft, scenario, spread, verdict_sentences(scenario, fights, None));
        let mut lines = vec![paragraph(&verdict), format!("As guessed. {}", confidence(scenario, fights))];
        // The verdict then gives no range either.
        if Trust::of(scenario) != Trust::Nothing && !scenario.has_own_dice() {
            let ends = [(&spread.worse, true), (&spread.milder, false)];
            lines.extend(
                ends.iter().filter_map(|(end, is_worse)| Some(end_of_range(draft, end.as_ref()?, *is_worse))),
            );
        }
        lines
    }

    pub fn json(&self) -> Value {
        let [low, high] = self.spread.ends();
        json!({
            "low": low,
            "high": high,
            "as_guessed": self.spread.as_guessed,
            "or_more": self.spread.is_open,
            "deadliest": self.spread.worse.as_ref().map(|it| self.end(it)),
            "mildest": self.spread.milder.as_ref().map(|it| self.end(it)),
        })
    }

    fn end(&self, risk: &Risk) -> Value {
        let mut monsters = Vec::new();
        for swap in risk.reading.swaps(self.draft) {
            let members = self.draft.members().into_iter().zip(&self.scenario.monsters);
            monsters.extend(members.filter(|(kind, _)| swap.kinds.contains(kind)).map(|(_, it)| {
                let (species, attitude) = (swap.candidate.species, swap.candidate.attitude);
                json!({"at": [it.at.x, it.at.y], "id": species.id.as_str(), "attitude": attitude.word()})
            }));
        }
        json!({"trials": risk.fights, "deaths": risk.deaths, "monsters": monsters})
    }
}
