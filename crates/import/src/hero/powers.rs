//! The hero's conditions and intrinsics, less those that gear, form or birth already give.

use enumset::{EnumSet, enum_set};
use farlook_engine::fault::Fault;
use farlook_engine::fault::HeroField;
use farlook_engine::{
    formula::speed::Pace,
    scenario::{Condition, Encumbrance},
    tables::{Property, Property::*},
    words::Word,
};
use farlook_text::{
    labels::Label,
    names::{capital, list},
};

use super::{Builder, gear::Line};
use crate::{
    Topic,
    item::Catalog,
    text::{Effect, Figure, Findings},
};

/// Those that can decide a fight and that no inventory shows, the weightiest first.
const UNSEEN: [Property; 9] = [
    PoisonResistance,
    SleepResistance,
    FireResistance,
    ColdResistance,
    ShockResistance,
    DisintegrationResistance,
    Speed,
    Telepathy,
    SeeInvisible,
];
/// Of those that a role or a race gives, the ones that a gremlin or an angry god can take.
const LOSABLE: EnumSet<Property> =
    enum_set!(FireResistance | ColdResistance | PoisonResistance | SeeInvisible | Speed | Stealth);
/// A hero has these among its intrinsics only while the item that gives them is not known.
pub const FROM_GEAR: EnumSet<Property> = enum_set!(MagicResistance | Reflection | FreeAction);

impl Builder<'_> {
    pub(super) fn set_states(&mut self, findings: &Findings) -> Result<(), Fault> {
        let character = self.character()?;
        for state in findings.states().filter(|_| !findings.has_died()) {
            let label = state.label;
            match state.effect {
                Effect::Starts(Condition::Blind) if character.has(Blindness) => {}
                Effect::Gives(property) if character.has(property) => {}
                Effect::Starts(condition) => {
                    self.import.hero.conditions.push(condition);
                    let text = match condition {
                        Condition::Held | Condition::Engulfed => {
                            format!("You start {label}, by the first monster at hand that can hold you.")
                        }
                        Condition::Trapped => {
                            "You start trapped, and it takes seven good tugs to get out.".into()
                        }
                        _ => format!("You stay {label} for the whole fight."),
                    };
                    self.assume(HeroField::Conditions, text);
                }
                Effect::Gives(property) => {
                    self.import.hero.intrinsics.push(property);
                    self.assume(HeroField::Intrinsics, format!("You keep {label} for the whole fight."));
                }
                Effect::CountsDown(_) => {}
                Effect::Stomach(hunger) => self.import.hero.nutrition = Some(hunger.middling_nutrition()),
                Effect::BarsOdds => {
                    self.import.is_beyond_rules_for_now = true;
                    self.warn(format!("You are {label}, which only a variant has. No fight can start so, and you get no odds until it ends."));
                }
                Effect::LeftOut => self.warn(format!("You are {label}. The odds leave that out.")),
            }
        }
        let hold = findings.hold();
        if let Some(hold) =
            hold.filter(|it| !findings.has_died() && !self.import.hero.conditions.contains(it))
        {
            self.import.hero.conditions.push(hold);
            self.assume(
                HeroField::Conditions,
                "By the game's last message about it, a monster has hold of you.".into(),
            );
        }
        // The status line is silent about a light load.
        let shown = findings
            .encumbrance
            .or(findings.get(Figure::Level).and(findings.get(Figure::Hp)).map(|_| Encumbrance::Unencumbered));
        self.import.hero.encumbrance = shown.filter(|it| *it > Encumbrance::Unencumbered);
        let weighed = character.encumbrance();
        if shown.is_some_and(|shown| weighed > shown) {
            self.assume(
                HeroField::Inventory,
                format!(
                    "By the weight of the pack you are {}, which is more than the text says.",
                    weighed.word()
                ),
            );
        }
        Ok(())
    }

    fn lose(&mut self, lost: EnumSet<Property>) {
        self.import.read.lost = lost;
        self.import.hero.lost_intrinsics = lost.iter().collect();
        if !lost.is_empty() {
            let names = list(lost.iter().map(|property| property.label()), "or");
            let text = format!(
                "The list of attributes has no {names}, so you are taken to have lost what was inborn."
            );
            self.assume(HeroField::LostIntrinsics, text);
        }
    }

    pub(super) fn set_intrinsics(
        &mut self,
        findings: &Findings,
        lines: &[Line],
        catalog: Catalog,
    ) -> Result<(), Fault> {
        let character = self.character()?;
        let mut extra = findings.powers.properties - character.properties();
        let outdated = self.outdated_powers(extra, findings, lines, catalog);
        extra -= outdated;
        if extra.remove(LifeSaving) {
            self.assume(
                HeroField::Worn,
                "Your life would be saved, but that counts only with a known amulet.".into(),
            );
        }
        if findings.powers.is_very_fast && character.pace() != Pace::VeryFast {
            self.assume(
                HeroField::Worn,
                "No known gear makes you very fast, so you count as only fast.".into(),
            );
        }
        if findings.lists_every_power() {
            self.lose((character.innate() & LOSABLE) - findings.powers.properties);
        }
        let hidden_gear = FROM_GEAR.iter().filter(|_| !self.has_inventory());
        let is_open = |it: &Property| {
            outdated.contains(*it)
                || !(findings.lists_every_power() || character.has(*it) || extra.contains(*it))
        };
        let open: Vec<Property> = UNSEEN.into_iter().chain(hidden_gear).filter(is_open).collect();
        let mut unanswered = Vec::new();
        for property in open {
            match self.ask_whether(
                property.word(),
                Topic::Intrinsic,
                format!("{}?", capital(&property.label())),
            ) {
                Some(true) => extra |= property,
                Some(false) => {}
                None => unanswered.push(property),
            }
        }
        if let Some(first) = unanswered.first() {
            let names = list(unanswered.iter().map(|property| property.label()), "or");
            let text = format!(
                "The text does not {}, so you are given no {names}.",
                if outdated.is_empty() { "list intrinsics" } else { "say which are your own" }
            );
            self.assume_until(first.word(), HeroField::Intrinsics, text);
        }
        self.import.hero.intrinsics.extend(extra);
        Ok(())
    }
}
