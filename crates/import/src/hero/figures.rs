//! The game's figures include the hero's gear and form, and a scenario's do not. So each is worked backwards until
//! the engine shows what the game showed.

use farlook_engine::fault::Fault;
use farlook_engine::fault::HeroField;
use farlook_engine::{
    game::Quirk,
    scenario::{Character, HIT_POINTS, Stat, Strength},
    tables::{Attribute, Property},
    words::Word,
};
use farlook_text::{
    labels::Label,
    names::list,
    numbers::{count, plain},
};

use super::Builder;
use crate::{
    Topic,
    read::{ATTRIBUTE_FIELDS, attribute_text, range},
    text::{Figure, Findings},
};

impl Builder<'_> {
    pub(super) fn fit_attributes(&mut self, findings: &Findings) -> Result<(), Fault> {
        let character = self.character()?;
        let mut unsaid = Vec::new();
        for which in Attribute::all() {
            let (at, field) = (which as usize, ATTRIBUTE_FIELDS[which as usize]);
            let Some(shown) = findings.get(Figure::Shown(which)) else {
                unsaid.push(which);
                continue;
            };
            let (typical, fitting) = (character.base_attributes[at], character.bases_showing(which, shown));
            let stated =
                findings.get(Figure::Base(which)).map(|base| base as u8).filter(|it| fitting.contains(it));
            let likely = fitting.iter().copied().find(|base| *base == typical).or(fitting.first().copied());
            let own = stated.or(likely).map_or(shown, i32::from);
            let base = attribute_text(which, own);
            if fitting.is_empty() {
                let shown = attribute_text(which, shown);
                self.warn(format!(
                    "This gear and form cannot give the {} of {shown} that is shown.",
                    which.label()
                ));
            } else if fitting.len() > 1 && stated.is_none() {
                self.assume(
                    field,
                    format!("Your gear or form hides your own {}, which is taken as {base}.", which.label()),
                );
            }
            match at.checked_sub(1) {
                None => self.import.hero.str = Some(Strength(u8::try_from(own).unwrap_or(u8::MAX))),
                Some(index) => self.import.hero[Stat::ATTRIBUTES[index]] = Some(own),
            }
        }
        if let Some(first) = unsaid.first() {
            let names = list(unsaid.iter().map(|which| which.label()), "or");
            self.assume(
                ATTRIBUTE_FIELDS[*first as usize],
                format!("The text gives no {names}, so a new character's are used."),
            );
        }
        Ok(())
    }

    pub(super) fn fit_ac(&mut self, findings: &Findings) -> Result<(), Fault> {
        let character = self.character()?;
        let (explained, most) = (character.ac(), i32::from(Character::MOST_PROTECTION));
        let Some(shown) = findings.get(Figure::Ac) else {
            self.assume(
                HeroField::Protection,
                format!("The text gives no AC, so it is the {} that the gear explains.", plain(explained)),
            );
            return Ok(());
        };
        let points = explained.saturating_sub(shown).clamp(-most, most);
        if points != 0 {
            self.import.hero.protection = Some(points);
            let (amount, way) =
                (count(points.unsigned_abs(), "point"), if points > 0 { "better" } else { "worse" });
            let used = plain(explained - points);
            self.assume(
                HeroField::Protection,
                format!("AC {used} is used, which is {amount} {way} than the known gear explains."),
            );
        }
        Ok(())
    }

    pub(super) fn fit_cancellation(&mut self, findings: &Findings) -> Result<(), Fault> {
        let character = self.character()?;
        let stated = findings
            .get(Figure::MagicCancellation)
            .filter(|_| self.import.version.has(Quirk::EnlightenmentGivesMc));
        // A god's protection, or a spell's, gives MC 1 to a hero who has none.
        if stated.is_some() && character.magic_cancellation() == 0 {
            self.import.hero.intrinsics.push(Property::Protection);
        }
        let known = self.character()?.magic_cancellation();
        if let Some(stated) = stated.filter(|stated| *stated != known) {
            self.assume(
                HeroField::Worn,
                format!("The text says MC {stated}, but the {known} that the known gear gives is used."),
            );
        }
        Ok(())
    }

    /// What the worn rings do not explain has been eaten.
    pub(super) fn fit_bonuses(&mut self, findings: &Findings) -> Result<(), Fault> {
        let (character, limit) = (self.character()?, i32::from(Character::MOST_BONUS));
        let mut fit = |field: HeroField, name: &str, stated: Option<(i32, i32)>, worn: i32| {
            let (least, most) = stated.filter(|(least, most)| !(*least..=*most).contains(&worn))?;
            if least < most {
                let text =
                    format!("Your {name} is {}, and {} is assumed.", range((least, most)), plain(least));
                self.assume(field, text);
            }
            Some(least.saturating_sub(worn).clamp(-limit, limit))
        };
        let accuracy = fit(
            HeroField::AccuracyBonus,
            "bonus to hit",
            findings.powers.accuracy,
            character.accuracy_from_rings(),
        );
        let damage = fit(
            HeroField::DamageBonus,
            "damage bonus",
            findings.powers.damage,
            character.damage_from_rings(),
        );
        (self.import.hero.accuracy_bonus, self.import.hero.damage_bonus) = (accuracy, damage);
        Ok(())
    }

    pub(super) fn fit_luck(&mut self, findings: &Findings) -> Result<(), Fault> {
        let listed = findings.powers.luck.or(findings.powers.is_listed.then_some((0, 0)));
        if findings.messages.is_unlucky && listed.is_none_or(|(least, _)| least >= 0) {
            self.import.hero.luck = Some(-1);
            self.assume(
                HeroField::Luck,
                "A message tells of bad Luck, so −1 is assumed, and no prayer is safe.".into(),
            );
            return Ok(());
        }
        let Some((least, most)) = listed else {
            self.assume(
                HeroField::Luck,
                "The text gives no Luck, and 0 is assumed, before any luckstone.".into(),
            );
            return Ok(());
        };
        let (from_stones, limit) = (self.character()?.luck(), i32::from(Character::MOST_LUCK));
        // A luckstone alone can be why a hero is lucky.
        let luck = if least > 0 { from_stones.clamp(least, most) } else { least };
        let base = luck.saturating_sub(from_stones).clamp(-limit, limit);
        self.import.hero.luck = (base != 0).then_some(base);
        if least < most {
            let [least, most, luck] = [least, most, luck].map(plain);
            self.assume(HeroField::Luck, format!("Luck is from {least} to {most}, and {luck} is assumed."));
        }
        Ok(())
    }

    pub(super) fn set_health(&mut self, findings: &Findings) -> Result<(), Fault> {
        let (hp, max_hp) = (findings.get(Figure::Hp), findings.get(Figure::MaxHp));
        let [pw, max_pw] = [Figure::Pw, Figure::MaxPw].map(|figure| findings.get(figure));
        let (hp, pw) = if findings.has_died() { (max_hp, max_pw) } else { (hp.or(max_hp), pw) };
        let within = |points: i32, least| points.clamp(least, *HIT_POINTS.end());
        let hero = &mut self.import.hero;
        hero.hp = hp.map(|hp| within(hp, 1));
        hero.max_hp = hp.max(max_hp).map(|most| within(most, 1));
        hero.pw = pw.map(|pw| within(pw, 0));
        if hp.is_none() {
            self.guess_health(findings)?;
        } else if findings.has_died() {
            self.assume(HeroField::Hp, "This hero died, and starts again in full health.".into());
        } else if max_hp.is_none() {
            self.assume(
                HeroField::MaxHp,
                "The text gives no maximum of hit points, so it is the current figure.".into(),
            );
        }
        Ok(())
    }

    /// With no level either, the hero is already as frail as a new one.
    fn guess_health(&mut self, findings: &Findings) -> Result<(), Fault> {
        const QUARTERS_LEFT: [(&str, i32); 3] = [("unhurt", 4), ("half dead", 2), ("nearly dead", 1)];
        self.assume(
            HeroField::Hp,
            "The text gives no hit points, so the maximum is the average for the level.".into(),
        );
        if findings.get(Figure::Level).or(findings.get(Figure::LeastLevel)).is_some_and(|level| level > 1)
            && !findings.has_died()
        {
            let options = QUARTERS_LEFT.iter().map(|(words, _)| (*words).into()).collect();
            let chosen =
                self.ask("hp", Topic::Character, "How hurt are you?".into(), options, QUARTERS_LEFT[1].0);
            let most = self.character()?.typical_hp();
            let hero = &mut self.import.hero;
            hero.hp = Some((most * QUARTERS_LEFT[chosen.unwrap_or(1)].1 / 4).max(1));
            hero.max_hp = Some(most);
        }
        Ok(())
    }
}
