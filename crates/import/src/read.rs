//! What the text itself says, for people and as JSON.

use enumset::EnumSet;
use farlook_engine::{
    scenario::{Countdown, Item, Strength},
    tables::{Attribute, Property, Rank},
    words::Word,
};
use farlook_text::{
    labels::{Label, dying_of},
    names::capital,
    numbers::plain,
};
use serde_json::{Map, Value, json};

use crate::{
    Fact,
    text::{Effect, Figure, Sheet},
};

/// In the order of `Attribute`.
pub(crate) const ATTRIBUTE_FIELDS: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];
const ATTRIBUTE_LABELS: [&str; 6] =
    ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];

#[derive(Clone, Debug, Default)]
pub struct Read {
    pub(crate) sheet: Sheet,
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
    pub place: &'static str,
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
            .filter_map(|it| Some((it as usize, attribute_text(it, self.sheet.get(Figure::Shown(it))?))))
    }

    fn items_in(&self, place: &str) -> impl Iterator<Item = &ReadItem> {
        self.items.iter().filter(move |item| item.place == place)
    }

    pub(crate) fn facts(&self) -> Vec<Fact> {
        let sheet = &self.sheet;
        let figure = |figure| sheet.get(figure).map(plain);
        let out_of = |now, most| Some(format!("{} of {}", figure(now)?, figure(most)?));
        let lines = |place| join(self.items_in(place).map(|item| item.line.clone()));
        let trained = sheet.skills.iter().filter(|(.., rank)| *rank > Rank::Unskilled);
        let pack = self.items_in("inventory").count();
        let states = |is_meant: fn(&Effect) -> bool| {
            join(sheet.states().filter(|it| is_meant(&it.effect)).map(|it| it.label.into()))
        };
        let is_angry = sheet.get(Figure::Anger).is_some() || sheet.messages.has_angered_god;
        let mood = if is_angry { Some("angry") } else { sheet.powers.can_safely_pray.map(|_| "not angry") };
        let mut facts = vec![
            ("Version", "version", sheet.version.clone()),
            ("Name", "name", sheet.name.clone()),
            ("Role", "role", sheet.role.map(|role| capital(role.word()))),
            ("Race", "race", sheet.race.map(Label::label)),
            ("Gender", "gender", sheet.gender.map(Label::label)),
            ("Alignment", "alignment", sheet.alignment.map(Label::label)),
            ("Form", "form", self.form.map(String::from)),
            ("Level", "level", figure(Figure::Level)),
            ("Depth", "depth", figure(Figure::Depth).or(sheet.place.as_ref().map(|it| it.name.clone()))),
            ("Hit points", "hp", out_of(Figure::Hp, Figure::MaxHp)),
            ("Energy", "pw", out_of(Figure::Pw, Figure::MaxPw)),
            ("AC", "protection", figure(Figure::Ac)),
        ];
        facts.extend(
            self.attributes().map(|(at, value)| (ATTRIBUTE_LABELS[at], ATTRIBUTE_FIELDS[at], Some(value))),
        );
        facts.extend([
            ("Encumbrance", "encumbrance", sheet.encumbrance.map(|load| load.word().into())),
            ("Dying", "countdowns", join(self.countdowns.iter().map(|it| dying_of(*it).into()))),
            (
                "Conditions",
                "conditions",
                states(|it| !matches!(it, Effect::CountsDown(_) | Effect::Stomach(_))),
            ),
            ("Hunger", "nutrition", states(|it| matches!(it, Effect::Stomach(_)))),
            ("Turn", "turn", figure(Figure::Turn)),
            ("Prayer", "prayer_timeout", self.prayer.map(String::from)),
            (
                "Alignment record",
                "alignment_record",
                figure(Figure::AlignmentRecord).map(|it| format!("about {it}")),
            ),
            ("Your god", "anger", mood.map(String::from)),
            (
                "Moon",
                "moon",
                sheet.messages.is_new_moon.map(|is_new| if is_new { "new" } else { "full" }.into()),
            ),
            ("Weapon", "weapon", lines("weapon")),
            ("Second weapon", "offhand", lines("offhand")),
            ("Worn", "worn", lines("worn")),
            ("Quiver", "quiver", lines("quiver")),
            ("Pack", "inventory", (pack > 0).then(|| farlook_text::numbers::count(pack as u32, "item"))),
            ("Skills", "skills", join(trained.map(|(name, _, rank)| format!("{name} {}", rank.label())))),
            ("Spells", "spells", join(self.spells.iter().map(|name| (*name).into()))),
            ("To-hit bonus", "accuracy_bonus", sheet.powers.accuracy.map(range)),
            ("Damage bonus", "damage_bonus", sheet.powers.damage.map(range)),
            ("Lost powers", "lost_intrinsics", join(self.lost.iter().map(Label::label))),
            ("Powers", "intrinsics", join(sheet.powers.properties.iter().map(Label::label))),
        ]);
        facts
            .into_iter()
            .filter_map(|(label, field, value)| Some(Fact { label, field, value: value? }))
            .collect()
    }

    /// docs/cli.md has the fields.
    pub fn to_json(&self) -> Value {
        let sheet = &self.sheet;
        let figure = |figure| sheet.get(figure);
        let mut json = json!({
            "version": sheet.version,
            "name": sheet.name,
            "role": sheet.role.map(Word::word),
            "race": sheet.race.map(Word::word),
            "gender": sheet.gender.map(Word::word),
            "alignment": sheet.alignment.map(Word::word),
            "form": self.form,
            "level": figure(Figure::Level),
            "hp": figure(Figure::Hp),
            "max_hp": figure(Figure::MaxHp),
            "pw": figure(Figure::Pw),
            "max_pw": figure(Figure::MaxPw),
            "ac": figure(Figure::Ac),
            "depth": figure(Figure::Depth),
            "encumbrance": sheet.encumbrance.map(Word::word),
        });
        for (at, value) in self.attributes() {
            json[ATTRIBUTE_FIELDS[at]] =
                value.parse::<u8>().ok().filter(|_| at > 0).map_or(value.into(), Value::from);
        }
        json = without_nulls(json);
        for hand in ["weapon", "offhand"] {
            let item = self.items_in(hand).next();
            if item.is_some() || sheet.listed.covers("Weapons") {
                json[hand] = item.map(ReadItem::to_json).into();
            }
        }
        if self.items_in("worn").next().is_some() || sheet.listed.covers("Armor") {
            json["worn"] = self.items_in("worn").map(ReadItem::to_json).collect();
        }
        if !sheet.skills.is_empty() {
            let rank = |rank: &Rank| rank.word().split('_').map(capital).collect::<Vec<_>>().join(" ");
            json["skills"] = sheet.skills.iter().map(|(name, _, it)| (name.clone(), rank(it))).collect();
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
