//! Whether a god listens to a prayer, and the help that comes.

use super::{prayer_timeout, trouble::Trouble};
use crate::{
    dice::Roll,
    fight::{Feeling, Fight, Source, Who},
    scenario::{Blessing, Condition, GearPlace, Hunger, Item, PrayerTimeout},
    tables::{Alignment, Attribute, Flag, Property},
    words::vocabulary,
};

/// The alignment records from which a god mends more than the worst trouble, and rewards a hero who has none.
const STRIDENT: i32 = 4;
const DEVOUT: i32 = 14;

vocabulary! {
    /// Why no prayer would be answered, however long ago the last one was.
    pub enum PrayerBar { Gehennom, Undead, BadLuck, Anger, Sin }
}

/// When the hero would pray. A god forgives a longer timeout in major trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrayerTime {
    Now,
    InMajorTrouble,
}

/// A god makes up its mind as the prayer begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::fight) enum PrayerResult {
    Pleased { was_in_trouble: bool },
    TooSoon,
    Unworthy,
    Abhorrent,
}

impl Fight {
    /// What keeps any prayer from being answered, if anything does.
    pub fn prayer_bar(&self) -> Option<PrayerBar> {
        let hero = &self.hero;
        let bars = [
            (PrayerBar::Gehennom, self.gehennom),
            (
                PrayerBar::Undead,
                hero.shape().has(Flag::Undead) && hero.character().alignment == Alignment::Lawful,
            ),
            (PrayerBar::BadLuck, hero.stats().luck < 0),
            (PrayerBar::Anger, hero.piety.anger > 0),
            (PrayerBar::Sin, hero.piety.alignment_record < 0),
        ];
        bars.into_iter().find(|(_, holds)| *holds).map(|(bar, _)| bar)
    }

    /// The chance that a prayer would be well received.
    /// None if that turns on a timeout which the scenario does not give.
    pub fn prayer_chance(&self, when: PrayerTime) -> Option<f64> {
        let trouble = match when {
            PrayerTime::Now => self.worst_trouble(),
            PrayerTime::InMajorTrouble => Some(Trouble::LowHealth),
        };
        let limit = self.longest_forgiven_timeout(trouble);
        match self.hero.piety.timeout {
            _ if self.prayer_bar().is_some() => Some(0.0),
            PrayerTimeout::Unstated => None,
            PrayerTimeout::Known(timeout) => Some(f64::from(u8::from(timeout <= limit))),
            PrayerTimeout::SincePrayer(turns) => Some(prayer_timeout::chance_within(
                prayer_timeout::AFTER_HELP,
                prayer_timeout::Tail::of(self.hero.character()),
                limit + turns,
            )),
        }
    }

    /// As of the fight's first turn.
    fn longest_forgiven_timeout(&self, trouble: Option<Trouble>) -> i32 {
        self.turn as i32 - 1 + trouble.map_or(0, |it| if it.is_major() { 200 } else { 100 })
    }

    /// How the god takes a prayer that begins now. A hidden timeout is rolled only at this point, so that a position
    /// played by hand does not give it away.
    pub(in crate::fight) fn judge_prayer(&mut self) -> PrayerResult {
        let (trouble, tail) = (self.worst_trouble(), prayer_timeout::Tail::of(self.hero.character()));
        let timeout = match self.hero.piety.timeout {
            PrayerTimeout::Unstated => PrayerTimeout::AT_START,
            PrayerTimeout::Known(timeout) => timeout,
            PrayerTimeout::SincePrayer(turns) => {
                prayer_timeout::roll(prayer_timeout::AFTER_HELP, tail, &mut self.dice) - turns
            }
        };
        self.hero.piety.timeout = PrayerTimeout::Known(timeout);
        let is_undead_neutral =
            self.hero.shape().has(Flag::Undead) && self.hero.character().alignment == Alignment::Neutral;
        match self.prayer_bar() {
            Some(PrayerBar::Undead) => PrayerResult::Abhorrent,
            _ if is_undead_neutral && !self.gehennom && self.dice.one_in(10) => PrayerResult::Abhorrent,
            _ if timeout > self.longest_forgiven_timeout(trouble) => PrayerResult::TooSoon,
            Some(_) => PrayerResult::Unworthy,
            None => PrayerResult::Pleased { was_in_trouble: trouble.is_some() },
        }
    }

    pub(in crate::fight) fn finish_prayer(&mut self, result: PrayerResult) {
        self.hero.is_invulnerable = false;
        self.feel(Feeling::EndsPrayer);
        let record = self.hero.piety.alignment_record;
        match result {
            PrayerResult::Abhorrent => {
                self.feel(Feeling::GodIsAngry);
                if !self.hero.has(Property::Unchanging) {
                    self.lose_form();
                }
                let damage = self.roll_damage(Roll::new(1, 20));
                self.hurt(Who::Hero, Source::Wrath, damage);
            }
            _ if self.gehennom => {
                self.feel(Feeling::GodCannotReach);
                if record <= 0 || self.lucky_roll(record) > 0 {
                    self.incur_wrath();
                }
            }
            PrayerResult::TooSoon => {
                self.feel(Feeling::PrayedTooSoon);
                self.change_luck(-3);
                self.hero.piety.anger += 1;
                self.incur_wrath();
            }
            PrayerResult::Unworthy => self.incur_wrath(),
            PrayerResult::Pleased { was_in_trouble } => {
                self.feel(Feeling::GodIsPleased);
                self.receive_help(was_in_trouble);
                self.hero.piety.timeout = PrayerTimeout::SincePrayer(1 - self.turn as i32);
            }
        }
    }

    /// With good standing, Luck decides whether more is mended than the worst of the major troubles.
    fn receive_help(&mut self, was_in_trouble: bool) {
        const MOST_MENDED: usize = 10;
        let worst = self.worst_trouble();
        if self.hero.piety.alignment_record < 2 && !self.is_in_major_trouble() {
            self.change_alignment(1);
        }
        let record = self.hero.piety.alignment_record;
        if worst.is_none() && !was_in_trouble && record >= DEVOUT {
            return self.receive_favor();
        }
        let goodwill = match record {
            STRIDENT.. => self.dice.die(self.hero.stats().luck.max(-1) + 2),
            1.. => 1,
            _ => (self.lucky_roll(2) == 0).into(),
        };
        let Some(worst) = worst.filter(|it| goodwill >= if it.is_major() { 1 } else { 3 }) else { return };
        self.mend(worst);
        for _ in (0..MOST_MENDED).filter(|_| goodwill >= 2) {
            let Some(next) = self.worst_trouble().filter(|it| it.is_major()) else { break };
            self.mend(next);
        }
    }

    /// Of a god's gifts, those that tell in a fight.
    fn receive_favor(&mut self) {
        let who = Who::Hero;
        match self.dice.below((self.hero.stats().luck + 6) / 2) {
            1 => {
                let Some(weapon) = self.pack().weapon else { return };
                let blessing = if weapon.is_cursed() { Blessing::Uncursed } else { Blessing::Blessed };
                self.change_gear(who, |gear| {
                    gear.replace(GearPlace::Weapon, Item { blessing, rust: 0, corrosion: 0, ..weapon })
                });
            }
            2 => {
                self.heal_beyond(who, self.hero.body.max_hp() + 1, 5);
                self.restore_attribute(Attribute::Strength);
                self.set_nutrition(self.hero.nutrition().max(Hunger::FED));
                self.cure(who, Condition::Blind);
            }
            4 => self.pack().places().for_each(|place| self.uncurse(place)),
            5 => self.hero.change(|character| {
                let own = character.properties() - character.worn_properties();
                match [Property::Telepathy, Property::Speed, Property::Stealth]
                    .into_iter()
                    .find(|it| !own.contains(*it))
                {
                    Some(gift) => character.intrinsics |= gift,
                    None => character.protection = character.protection.saturating_add(1),
                }
            }),
            _ => return,
        }
        self.feel(Feeling::GodGivesFavor);
    }
}
