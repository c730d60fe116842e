//! Changing a saved hero by an answer or by another paste. What was set by hand stays, where it can.

use farlook_engine::{
    scenario::{Character, HeroDraft, Scalar, Strength, Surroundings},
    tables::{Attribute, Property},
    words::{Word, same_word},
};
use serde_json::Value;

use super::{
    Paste, Record, Sheet,
    paste::{AC, ATTRIBUTES, EQUIPMENT, Reading, STATUS},
    record::stem,
    series::{carry_answers, is_covered, joined},
};
use crate::link::plight::{LAST_PRAYED, is_too_early_to_pray};

impl Record {
    /// Answers a question, or an unread line, of one of its pastes.
    pub fn answered(&self, paste: usize, id: &str, answer: &str) -> Result<Self, String> {
        let mut pastes = self.pastes.clone();
        let paste = pastes.get_mut(paste).ok_or("That question is no longer open.")?;
        let before = paste.clone();
        paste.answers.insert(id.into(), answer.into());
        let old = self.sheet();
        let mut sheet = follow(&old, &before, paste)?;
        let readings: Vec<_> = pastes.iter().flat_map(Paste::read).collect();
        let is_shown = |field: &str| readings.iter().any(|reading| reading.gives(field));
        fit(&mut sheet, &old.validate()?.character, &is_shown)?;
        let mut record = self.with_sheet(&sheet)?;
        record.pastes = pastes;
        Ok(record)
    }

    /// Whether nothing in the text says that it is someone else.
    pub fn could_be(&self, paste: &Paste) -> bool {
        let Ok(new) = paste.read() else { return false };
        let readings: Vec<_> = self.pastes.iter().flat_map(Paste::read).collect();
        let names: Vec<_> = readings.iter().filter_map(Reading::name).collect();
        let has_name = |name: String| names.is_empty() || names.contains(&name) || stem(&self.name) == name;
        let knows_role = readings.is_empty() || readings.iter().any(|reading| reading.gives("role"));
        let has_role = || new.sheet().is_ok_and(|new| new.hero.role == self.sheet().hero.role);
        new.name().is_none_or(has_name) && (!new.gives("role") || !knows_role || has_role())
    }

    /// Takes what the text gives, and keeps the rest.
    pub fn updated(&self, text: &str) -> Result<Self, String> {
        let mut sheet = self.sheet();
        let (mut pastes, mut paste) = (self.pastes.clone(), Paste::new(text.into(), sheet.version));
        let alone = paste.read()?;
        if let Some((last, both)) = pastes.last().and_then(|last| Some((last, joined(last, text, &alone)?))) {
            // Together they may settle a guess, such as the version. An older paste would have settled it already.
            if pastes.len() == 1 {
                sheet = follow(&sheet, last, &both)?;
            }
            pastes.pop();
            paste = both;
        }
        carry_answers(&pastes, &mut paste)?;
        let whole = paste.read()?;
        let new = whole.sheet()?;
        overlay(&mut sheet, &new, &alone)?;
        let is_shown = |field: &str| alone.gives(field) || (alone.gives_equipment() && whole.gives(field));
        fit(&mut sheet, &new.validate()?.character, &is_shown)?;

        let mut record = self.with_sheet(&sheet)?;
        record.xp = alone.0.experience_points.or(record.xp);
        pastes.retain(|older| older.read().is_ok_and(|older| !is_covered(&older, &whole)));
        pastes.push(paste);
        record.pastes = pastes;
        Ok(record)
    }
}

/// `sheet`, changed as the hero of one paste differs from that of the next.
fn follow(sheet: &Sheet, before: &Paste, after: &Paste) -> Result<Sheet, String> {
    let (before, after) = (before.read()?.sheet()?, after.read()?.sheet()?);
    let gehennom = if before.gehennom == after.gehennom { sheet.gehennom } else { after.gehennom };
    let mut fields = json(&sheet.hero);
    apply_difference(&mut fields, &json(&before.hero), &json(&after.hero));
    let version = if before.version == after.version { sheet.version } else { after.version };
    Ok(Sheet { version, gehennom, hero: draft(fields)?, ..sheet.clone() })
}

/// Copies the parts of `new` that `text` gives, but for those that `fit` sets.
fn overlay(sheet: &mut Sheet, new: &Sheet, text: &Reading) -> Result<(), String> {
    pass_time(sheet, text.0.turn);
    let (mut fields, new_fields) = (json(&sheet.hero), json(&new.hero));
    let given = text.0.facts.iter().map(|fact| fact.field).filter(|it| !ATTRIBUTES.contains(it) && *it != AC);
    let status = STATUS.into_iter().filter(|_| text.gives_status());
    let equipment = EQUIPMENT.into_iter().filter(|_| text.gives_equipment());
    let prayer = text.gives("prayer_timeout").then_some("last_prayed");
    for field in
        given.chain(status).chain(equipment).chain(prayer).filter(|field| new_fields.get(field).is_some())
    {
        fields[field] = new_fields[field].clone();
    }
    sheet.hero = draft(fields)?;
    if text.gives("version") {
        sheet.version = new.version;
    }
    if text.gives_status() {
        follow_the_air(sheet, new)?;
    }
    if text.gives("moon") {
        sheet.surroundings.moon = new.surroundings.moon;
    }
    if text.0.depth.is_some() {
        move_to(sheet, new, text.0.names_branch);
    }
    Ok(())
}

/// Ages what is known about prayer, which is taken not to have been tried since.
fn pass_time(sheet: &mut Sheet, now: Option<i32>) {
    let Some((then, now)) = sheet.turn.zip(now) else { return sheet.turn = now.or(sheet.turn) };
    let hero = &mut sheet.hero;
    let number = |field: &Option<Scalar>| field.as_ref()?.0.parse::<i32>().ok();
    let (mut timeout, mut since) = (number(&hero.prayer_timeout), number(&hero.last_prayed));
    // Nobody was asked while the counter settled it, and a counter that runs backwards is another game's.
    if now < then || (now > then && is_too_early_to_pray(then)) {
        (timeout, since) = (None, None);
    }
    hero.prayer_timeout = timeout.map(|left| Scalar::of((left - (now - then)).max(0)));
    hero.last_prayed = since.map(|turns| Scalar::of(LAST_PRAYED.most.min((turns + now - then).into())));
    sheet.turn = Some(now);
}

/// The status line says whether the hero levitates or flies, which a sheet has among the intrinsics.
fn follow_the_air(sheet: &mut Sheet, new: &Sheet) -> Result<(), String> {
    let shown = new.validate()?.character;
    for property in [Property::Levitation, Property::Flying] {
        sheet.hero.intrinsics.retain(|it| !same_word(it, property.word()));
        if shown.intrinsics.contains(property) && !sheet.validate()?.character.has(property) {
            sheet.hero.intrinsics.push(property.word().into());
        }
    }
    Ok(())
}

fn move_to(sheet: &mut Sheet, new: &Sheet, names_branch: bool) {
    // Going down does not leave Gehennom, and going up does not enter it.
    let stays = if sheet.gehennom { new.depth >= sheet.depth } else { new.depth <= sheet.depth };
    if names_branch || !stays {
        sheet.gehennom = new.gehennom;
    }
    if names_branch || new.depth != sheet.depth {
        sheet.surroundings = Surroundings { moon: sheet.surroundings.moon, ..new.surroundings };
    }
    sheet.depth = new.depth;
}

fn json(hero: &HeroDraft) -> Value {
    serde_json::to_value(hero).unwrap_or_default()
}

fn draft(fields: Value) -> Result<HeroDraft, String> {
    serde_json::from_value(fields).map_err(|error| error.to_string())
}

/// Does to `mine` what turned `before` into `after`.
fn apply_difference(mine: &mut Value, before: &Value, after: &Value) {
    match (mine, before, after) {
        _ if before == after => {}
        (Value::Object(mine), Value::Object(old), Value::Object(new)) => {
            mine.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
            for (key, value) in new.iter().filter(|(key, value)| old.get(*key) != Some(value)) {
                apply_difference(mine.entry(key).or_insert(Value::Null), &before[key], value);
            }
        }
        (Value::Array(mine), Value::Array(old), Value::Array(new)) => {
            let take = |list: &mut Vec<Value>, entry: &Value| {
                list.iter().position(|it| it == entry).map(|at| list.remove(at)).is_some()
            };
            let mut added = new.clone();
            old.iter().filter(|entry| !take(&mut added, entry)).for_each(|gone| _ = take(mine, gone));
            mine.extend(added);
        }
        (mine, ..) => *mine = after.clone(),
    }
}

/// The status lines show AC and attributes with the gear's share in them. This makes them come out as `shown` has them.
fn fit(sheet: &mut Sheet, shown: &Character, is_shown: &dyn Fn(&str) -> bool) -> Result<(), String> {
    let character = sheet.validate()?.character;
    let hero = &mut sheet.hero;
    if is_shown(AC) {
        let unexplained = i32::from(character.protection) + character.ac() - shown.ac();
        hero.protection = Some(Scalar::of(unexplained));
    }
    let fields = [&mut hero.str, &mut hero.dex, &mut hero.con, &mut hero.int, &mut hero.wis, &mut hero.cha];
    for (index, (attribute, field)) in Attribute::all().zip(fields).enumerate() {
        if !is_shown(ATTRIBUTES[index]) {
            continue;
        }
        let is_strength = attribute == Attribute::Strength;
        let fitting = character.bases_showing(attribute, shown.attribute(attribute)).into_iter();
        let nearest = fitting.min_by_key(|base| base.abs_diff(character.base_attributes[index]));
        let base = nearest.unwrap_or(shown.base_attributes[index]);
        *field = Some(if is_strength { Scalar::of(Strength(base)) } else { Scalar::of(base) });
    }
    Ok(())
}
