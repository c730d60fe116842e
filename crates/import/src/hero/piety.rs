//! Whether a prayer would be heard: by the turn counter, by enlightenment, or else by asking.

use farlook_engine::fault::Fault;
use farlook_engine::fault::HeroField;
use farlook_engine::{
    scenario::{GAME_TURNS, PrayerTimeout, TURNS_SINCE_PRAYER},
    words::same_word,
};

use super::Builder;
use crate::{
    Question, Topic,
    text::{Figure, Findings},
};

const ID: &str = "prayed";
const NEVER: &str = "never";
const UNKNOWN: &str = "don't know";
const OPTIONS: [&str; 6] =
    [NEVER, "200 turns ago", "500 turns ago", "1000 turns ago", "2000 turns ago", UNKNOWN];

impl Builder<'_> {
    pub(super) fn set_piety(&mut self, findings: &Findings) -> Result<(), Fault> {
        let character = self.character()?;
        let turn = findings.get(Figure::Turn).filter(|turn| GAME_TURNS.contains(turn));
        self.import.turn = turn;
        let anger = findings.get(Figure::Anger).or(findings.messages.has_angered_god.then_some(1));
        let record = findings.get(Figure::AlignmentRecord);
        self.import.hero.anger = anger;
        self.import.hero.alignment_record = record;

        let has_other_bar = anger.is_some()
            || record.is_some_and(|it| it < 0)
            || character.luck() < 0
            || self.import.gehennom;
        let (timeout, fact) = match findings.powers.can_safely_pray {
            _ if turn.is_some_and(PrayerTimeout::is_too_early) => {
                (PrayerTimeout::before_any_prayer(turn, character.level), "too early in the game")
            }
            Some(true) => (0, "safe"),
            Some(false) if !has_other_bar => {
                let first = turn
                    .map(|_| PrayerTimeout::before_any_prayer(turn, character.level))
                    .filter(|left| *left > 0);
                let timeout = first.unwrap_or(PrayerTimeout::AT_START);
                self.assume(
                    HeroField::PrayerTimeout,
                    format!("It is too soon to pray, and the timeout is taken as {timeout}."),
                );
                (timeout, "too soon")
            }
            _ => {
                self.ask_about_prayer(findings, character.level);
                return Ok(());
            }
        };
        self.import.hero.prayer_timeout = Some(timeout);
        self.import.read.prayer = Some(fact);
        Ok(())
    }

    fn ask_about_prayer(&mut self, findings: &Findings, level: u8) {
        let has_just_prayed = findings.messages.has_prayed;
        let given = self.answers.get(ID).map(|answer| answer.trim());
        let told = given.and_then(|answer| read_answer(answer, self.import.turn, level));
        self.import.questions.push(Question {
            id: ID.into(),
            topic: Topic::Prayer,
            text: "When did you last pray?".into(),
            options: OPTIONS.map(String::from).into(),
            assumed: if has_just_prayed { "just now" } else { "not known" }.into(),
            otherwise: None,
            answer: told.and(given).map(String::from),
        });
        self.import.read.prayer = has_just_prayed.then_some("just made");
        let hero = &mut self.import.hero;
        match told.or(has_just_prayed.then_some(PrayerTimeout::SincePrayer(0))) {
            Some(PrayerTimeout::Known(timeout)) => hero.prayer_timeout = Some(timeout),
            Some(PrayerTimeout::SincePrayer(turns)) => hero.last_prayed = Some(turns),
            Some(PrayerTimeout::Unstated) | None => {}
        }
    }
}

/// None for an answer that does not fit.
fn read_answer(answer: &str, turn: Option<i32>, level: u8) -> Option<PrayerTimeout> {
    let answer = answer.to_ascii_lowercase();
    let number =
        |text: &str| text.trim().replace(',', "").parse::<u32>().ok().and_then(|it| i32::try_from(it).ok());
    let since = match answer.trim_start_matches("about ").trim_start_matches("on ") {
        NEVER => return Some(PrayerTimeout::Known(PrayerTimeout::before_any_prayer(turn, level))),
        unknown if same_word(unknown, UNKNOWN) || unknown == "unknown" => {
            return Some(PrayerTimeout::Unstated);
        }
        text => match text.strip_prefix("turn ") {
            Some(then) => turn? - number(then)?,
            None => number(text.strip_suffix(" turns ago")?)?,
        },
    };
    TURNS_SINCE_PRAYER.contains(&since).then_some(PrayerTimeout::SincePrayer(since))
}
