//! What the text itself says, for people and as JSON.

use enumset::EnumSet;
use farlook_engine::{
    fault::{HeroField, ScenarioField},
    scenario::{Countdown, Item, Strength},
    tables::{Attribute, ItemClass, Property, Rank},
    words::Word,
};
use farlook_text::{
    labels::{Label, dying_of},
    names::capital,
    numbers::plain,
};
use serde_json::{Map, Value, json};

use crate::{
    Fact, ItemPlace, Subject,
    text::{Effect, Figure, Findings},
};

/// In the order of `Attribute`.
pub const ATTRIBUTE_FIELDS: [HeroField; 6] =
    [HeroField::Str, HeroField::Dex, HeroField::Con, HeroField::Int, HeroField::Wis, HeroField::Cha];
const ATTRIBUTE_LABELS: [&str; 6] =
    ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];

/// What the text itself says, with nothing assumed.
#[derive(Clone, Debug, Default)]
pub struct Read {
    pub(crate) findings: Findings,
    pub(crate) form: Option<&'static str>,
    pub(crate) items: Vec<ReadItem>,
    pub(crate) spells: Vec<&'static str>,
    pub(crate) countdowns: Vec<Countdown>,
    pub(crate) lost: EnumSet<Property>,
    /// What the text settles about prayer.
    pub(crate) prayer: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub(crate) struct ReadItem {
    pub place: ItemPlace,
    pub line: String,
    /// None if it is unidentified or not understood.
    pub item: Option<Item>,
    pub enchantment: Option<i8>,
}

pub(crate) fn attribute_text(attribute: Attribute, value: i32) -> String {
    if attribute == Attribute::Strength { Strength(value as u8).to_string() } else { value.to_string() }
}

impl Read {
    fn attributes(&self) -> impl Iterator<Item = (usize, String)> {
        Attribute::all()
            .filter_map(|it| Some((it as usize, attribute_text(it, self.findings.get(Figure::Shown(it))?))))
    }

    fn items_in(&self, place: ItemPlace) -> impl Iterator<Item = &ReadItem> {
        self.items.iter().filter(move |item| item.place == place)
    }

    pub(crate) fn facts(&self) -> Vec<Fact> {
        let findings = &self.findings;
        let figure = |figure| findings.get(figure).map(plain);
        let out_of = |now, most| Some(format!("{} of {}", figure(now)?, figure(most)?));
        let lines = |place| join(self.items_in(place).map(|item| item.line.clone()));
        let trained = findings.skills.iter().filter(|(.., rank)| *rank > Rank::Unskilled);
        let pack = self.items_in(ItemPlace::Pack).count();
        let states = |is_meant: fn(&Effect) -> bool| {
            join(findings.states().filter(|it| is_meant(&it.effect)).map(|it| it.label.into()))
        };
        let is_angry = findings.get(Figure::Anger).is_some() || findings.messages.has_angered_god;
        let mood =
            if is_angry { Some("angry") } else { findings.powers.can_safely_pray.map(|_| "not angry") };
        let mut facts = vec![
            ("Version", Subject::Version, findings.version.clone()),
            ("Name", Subject::Name, findings.name.clone()),
            ("Role", HeroField::Role.into(), findings.role.map(|role| capital(role.word()))),
            ("Race", HeroField::Race.into(), findings.race.map(Label::label)),
            ("Gender", HeroField::Gender.into(), findings.gender.map(Label::label)),
            ("Alignment", HeroField::Alignment.into(), findings.alignment.map(Label::label)),
            ("Form", HeroField::Form.into(), self.form.map(String::from)),
            ("Level", HeroField::Level.into(), figure(Figure::Level)),
            (
                "Depth",
                ScenarioField::Depth.into(),
                figure(Figure::Depth).or(findings.place.as_ref().map(|it| it.name.clone())),
            ),
            ("Hit points", HeroField::Hp.into(), out_of(Figure::Hp, Figure::MaxHp)),
            ("Energy", HeroField::Pw.into(), out_of(Figure::Pw, Figure::MaxPw)),
            ("AC", HeroField::Protection.into(), figure(Figure::Ac)),
        ];
        facts.extend(
            self.attributes()
                .map(|(at, value)| (ATTRIBUTE_LABELS[at], ATTRIBUTE_FIELDS[at].into(), Some(value))),
        );
        facts.extend([
            (
                "Encumbrance",
                HeroField::Encumbrance.into(),
                findings.encumbrance.map(|load| load.word().into()),
            ),
            (
                "Dying",
                HeroField::Countdowns.into(),
                join(self.countdowns.iter().map(|it| dying_of(*it).into())),
            ),
            (
                "Conditions",
                HeroField::Conditions.into(),
                states(|it| !matches!(it, Effect::CountsDown(_) | Effect::Stomach(_))),
            ),
            ("Hunger", HeroField::Nutrition.into(), states(|it| matches!(it, Effect::Stomach(_)))),
            ("Turn", ScenarioField::Turn.into(), figure(Figure::Turn)),
            ("Prayer", HeroField::PrayerTimeout.into(), self.prayer.map(String::from)),
            (
                "Alignment record",
                HeroField::AlignmentRecord.into(),
                figure(Figure::AlignmentRecord).map(|it| format!("about {it}")),
            ),
            ("Your god", HeroField::Anger.into(), mood.map(String::from)),
            (
                "Moon",
                ScenarioField::Moon.into(),
                findings.messages.is_new_moon.map(|is_new| if is_new { "new" } else { "full" }.into()),
            ),
            ("Weapon", HeroField::Weapon.into(), lines(ItemPlace::Weapon)),
            ("Second weapon", HeroField::Offhand.into(), lines(ItemPlace::Offhand)),
            ("Worn", HeroField::Worn.into(), lines(ItemPlace::Worn)),
            ("Quiver", HeroField::Quiver.into(), lines(ItemPlace::Quiver)),
            (
                "Pack",
                HeroField::Inventory.into(),
                (pack > 0).then(|| farlook_text::numbers::count(pack as u32, "item")),
            ),
            (
                "Skills",
                HeroField::Skills.into(),
                join(trained.map(|(name, _, rank)| format!("{name} {}", rank.label()))),
            ),
            ("Spells", HeroField::Spells.into(), join(self.spells.iter().map(|name| (*name).into()))),
            ("To-hit bonus", HeroField::AccuracyBonus.into(), findings.powers.accuracy.map(range)),
            ("Damage bonus", HeroField::DamageBonus.into(), findings.powers.damage.map(range)),
            ("Lost powers", HeroField::LostIntrinsics.into(), join(self.lost.iter().map(Label::label))),
            (
                "Powers",
                HeroField::Intrinsics.into(),
                join(findings.powers.properties.iter().map(Label::label)),
            ),
        ]);
        facts
            .into_iter()
            .filter_map(|(label, field, value)| Some(Fact { label, field, value: value? }))
            .collect()
    }

    /// docs/cli.md has the fields.
    pub fn to_json(&self) -> Value {
        let findings = &self.findings;
        let figure = |figure| findings.get(figure);
        let mut json = json!({
            "version": findings.version,
            "name": findings.name,
            "role": findings.role.map(Word::word),
            "race": findings.race.map(Word::word),
            "gender": findings.gender.map(Word::word),
            "alignment": findings.alignment.map(Word::word),
            "form": self.form,
            "level": figure(Figure::Level),
            "hp": figure(Figure::Hp),
            "max_hp": figure(Figure::MaxHp),
            "pw": figure(Figure::Pw),
            "max_pw": figure(Figure::MaxPw),
            "ac": figure(Figure::Ac),
            "depth": figure(Figure::Depth),
            "encumbrance": findings.encumbrance.map(Word::word),
        });
        for (at, value) in self.attributes() {
            json[ATTRIBUTE_FIELDS[at].word()] =
                value.parse::<u8>().ok().filter(|_| at > 0).map_or(value.into(), Value::from);
        }
        json = without_nulls(json);
        for hand in [ItemPlace::Weapon, ItemPlace::Offhand] {
            let item = self.items_in(hand).next();
            if item.is_some() || findings.listed.covers(ItemClass::Weapon) {
                json[hand.field().word()] = item.map(ReadItem::to_json).into();
            }
        }
        if self.items_in(ItemPlace::Worn).next().is_some() || findings.listed.covers(ItemClass::Armor) {
            json["worn"] = self.items_in(ItemPlace::Worn).map(ReadItem::to_json).collect();
        }
        if !findings.skills.is_empty() {
            let rank = |rank: &Rank| rank.word().split('_').map(capital).collect::<Vec<_>>().join(" ");
            json["skills"] = findings.skills.iter().map(|(name, _, it)| (name.clone(), rank(it))).collect();
        }
        json
    }
}

impl ReadItem {
    fn to_json(&self) -> Value {
        let mut json = without_nulls(json!({
            "enchantment": self.enchantment,
            "artifact": self.item.and_then(|item| Some(item.artifact?.name)),
        }));
        json["name"] = self.item.map(|item| Item { artifact: None, ..item }.wish_name()).into();
        json
    }
}

pub(crate) fn range((least, most): (i32, i32)) -> String {
    if least == most { plain(least) } else { format!("from {} to {}", plain(least), plain(most)) }
}

fn without_nulls(json: Value) -> Value {
    let Value::Object(fields) = json else { return json };
    fields.into_iter().filter(|(_, value)| !value.is_null()).collect::<Map<_, _>>().into()
}

fn join(parts: impl Iterator<Item = String>) -> Option<String> {
    Some(parts.collect::<Vec<_>>().join(", ")).filter(|all| !all.is_empty())
}
