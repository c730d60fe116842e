//! Changing a saved hero by another paste. Each thing that the text shows is taken, and the rest is kept.

use farlook_engine::{
    scenario::{Character, Scalar},
    tables::Attribute,
    words::Word,
};
use farlook_import::{Held, Import, Listed, Question, Topic};
use farlook_text::{labels::Label, names::capital};

use super::{
    Paste, Record, Sheet, appearances,
    armor_class::Unexplained,
    belongings::{self, Belonging},
    facts::take_facts,
    fit::fit,
    new_inventory, pack,
    paste::{AC, ACCURACY, ATTRIBUTES, DAMAGE, EQUIPMENT, Reading, STATUS, readings},
    powers,
    record::stem,
};

impl Record {
    pub fn updated(&self, text: &str) -> Result<Self, String> {
        let alone = Paste::new(text.into(), self.version()).read(0)?;
        let mut record = self.with_guesses_settled(&alone)?;
        let (mut sheet, earlier) = (record.sheet(), readings(&record.pastes));
        let mut paste = Paste::new(text.into(), sheet.version);
        carry_answers(&sheet, &earlier, &alone.import, &mut paste);

        // The pages of one inventory are kept, and read, as one paste.
        let first_pages = earlier.last().filter(|last| is_next_page(last, &alone)).map(|last| last.paste);
        let mut kept = paste.clone();
        first_pages.inspect(|at| kept.text.insert_str(0, &format!("{}\n\n", record.pastes[*at].text)));
        record.take_equipment(&mut sheet, &earlier, &mut kept)?;

        let new = Reading { paste: 0, import: paste.import_for(&sheet.hero)? };
        take_facts(&mut sheet, &new)?;
        // The player may have overruled an earlier sign of one.
        sheet.surroundings.variant |=
            new.import.surroundings.variant && earlier.iter().all(|it| !it.import.surroundings.variant);
        fit(&mut sheet, &new.sheet()?.validate()?.character, &|field| new.gives(field))?;

        first_pages.map(|at| record.pastes.remove(at));
        record.pastes.push(kept);
        record.pastes = still_needed(record.pastes);
        record = record.with_sheet(&sheet)?;
        record.xp = new.import.experience_points.or(record.xp);
        let is_called_by_role = stem(&self.name) == capital(&self.sheet().validate()?.character.role.label());
        let name = new.name().filter(|_| is_called_by_role && earlier.iter().all(|it| it.name().is_none()));
        Ok(record.named(name.unwrap_or_else(|| self.name.clone())))
    }

    /// Puts the paste's items on `sheet`, and gives the paste the answers about them that still hold.
    fn take_equipment(
        &mut self,
        sheet: &mut Sheet,
        earlier: &[Reading],
        paste: &mut Paste,
    ) -> Result<(), String> {
        let (before, text) = (sheet.validate()?.character, paste.import()?);
        let old = belongings::of(sheet, pack::lines(earlier))?;
        new_inventory::learn(&mut self.appearances, &old, &self.pastes);
        appearances::drop_disproved(&mut self.appearances, &text);
        let mut inventory =
            new_inventory::take(&old, &self.pastes, &self.appearances, &mut self.away, paste)?;

        let is_status_newer = is_newer_than_pack(earlier, &|it| it.gives(AC));
        let now = before.protection.into();
        let with_gear = self.protection_with_gear.unwrap_or(if is_status_newer { 0 } else { now });
        let unexplained = Unexplained { now, with_gear }.after(&old, &inventory);
        self.protection_with_gear = (text.inventory != Listed::Whole).then_some(unexplained.with_gear);
        sheet.hero.protection = Some(Scalar::of(unexplained.now));

        belongings::follow_the_hands(&mut inventory.belongings, &text)?;
        belongings::equip(sheet, &inventory.belongings);
        powers::credit_gear(sheet, &inventory.belongings, &text)?;
        let is_still_worn = |at| {
            inventory
                .earlier
                .iter()
                .zip(&inventory.belongings)
                .any(|(was, it)| *was == Some(at) && it.place == "worn")
        };
        let has_gone = |(at, it): &(usize, &Belonging)| {
            !is_still_worn(*at) && it.held().is_some_and(|held| pack::is_replaced(held, &text))
        };
        let unknown = old.iter().enumerate().filter(|(_, it)| it.is_unknown_and_worn());
        let was_unsure = unknown.clone().next().is_some() || !earlier.iter().any(Reading::gives_whole_pack);
        powers::doubt(sheet, earlier, &unknown.filter(has_gone).map(|(_, it)| it).collect::<Vec<_>>());
        if was_unsure {
            powers::credit_listed(sheet, &before, earlier)?;
        }

        // A figure that came before the inventory may have had the new gear in it already.
        let after = sheet.validate()?.character;
        let has_risen = |field: &str| {
            let figure = |character: &Character| match field {
                ACCURACY => character.accuracy_from_rings(),
                DAMAGE => character.damage_from_rings(),
                _ => Attribute::all()
                    .zip(ATTRIBUTES)
                    .find(|it| it.1 == field)
                    .map_or(0, |it| character.attribute(it.0)),
            };
            figure(&after) > figure(&before)
        };
        if is_newer_than_pack(earlier, &|it| it.import.read.luck().is_some()) && after.luck() > before.luck()
        {
            let own = i32::from(after.base_luck) - (after.luck() - before.luck());
            sheet.hero.luck = Some(Scalar::of(own.max(before.base_luck.min(0).into())));
        }
        let was_counted = |field: &str| {
            is_newer_than_pack(earlier, &|it| it.gives(field))
                || (was_unsure
                    && [ACCURACY, DAMAGE].contains(&field)
                    && earlier.iter().any(|it| it.gives(field)))
        };
        fit(sheet, &before, &|field| has_risen(field) && was_counted(field))
    }

    /// The earlier pastes, read again with the version, role and race that the new text shows.
    fn with_guesses_settled(&self, new: &Reading) -> Result<Self, String> {
        let (mut pastes, hero) = (self.pastes.clone(), &new.import.hero);
        for paste in &mut pastes {
            if new.import.version != self.version() {
                paste.game = new.import.version.name().into();
            }
            let told =
                [("role", &hero.role), ("race", &hero.race)].into_iter().filter(|(id, _)| new.gives(id));
            paste.answers.extend(told.filter_map(|(id, answer)| Some((id.into(), answer.clone()?))));
        }
        let settled = self.with_pastes(pastes, None)?;
        settled.with_sheet(&Sheet { version: new.import.version, ..settled.sheet() })
    }
}

fn is_newer_than_pack(readings: &[Reading], gives: &dyn Fn(&Reading) -> bool) -> bool {
    readings.iter().rposition(gives) > readings.iter().rposition(Reading::gives_whole_pack)
}

/// Those that are not about one item, or one moment.
fn carry_answers(sheet: &Sheet, earlier: &[Reading], text: &Import, paste: &mut Paste) {
    let lasts = |question: &Question| match question.topic {
        Topic::Prayer => false,
        Topic::Place => text.depth.is_none_or(|depth| sheet.keeps_branch_at(depth.into())),
        _ => question.id != "form",
    };
    for reading in earlier {
        let is_about_an_item = |id: &str| reading.import.held.iter().any(|held| held.is_asked_about_by(id));
        for question in reading.import.questions.iter().filter(|it| lasts(it) && !is_about_an_item(&it.id)) {
            paste.answers.extend(question.answer.clone().map(|answer| (question.id.clone(), answer)));
        }
    }
    // The hero may have been edited since, and a guess stays a question.
    for (id, word) in [("role", &sheet.hero.role), ("race", &sheet.hero.race)] {
        let is_guess =
            !earlier.is_empty() && !earlier.iter().any(|it| it.gives(id)) && !paste.answers.contains_key(id);
        paste.answers.extend(word.clone().filter(|_| !is_guess).map(|word| (id.into(), word)));
    }
}

/// Whether the two are parts of one long inventory.
fn is_next_page(last: &Reading, new: &Reading) -> bool {
    let (old, new) = (&last.import, &new.import);
    let repeats = |held: &Held| old.held.iter().any(|it| it.letter == held.letter);
    old.read.lacks_a_page()
        && new.read.lacks_a_page()
        && old.turn.zip(new.turn).is_none_or(|(then, now)| then == now)
        && !new.held.iter().all(repeats)
        && !new.read.pages().any(|page| old.read.pages().any(|it| it == page))
}

/// Without those that have nothing left to say.
fn still_needed(mut pastes: Vec<Paste>) -> Vec<Paste> {
    let mut read = readings(&pastes);
    let lines = pack::lines(&read);
    for index in (0..read.len().saturating_sub(1)).rev() {
        let (older, later) = (&read[index], &read[index + 1..]);
        let is_said_later = |test: &dyn Fn(&Reading) -> bool| !test(older) || later.iter().any(test);
        let is_covered = |field: &str| {
            EQUIPMENT.contains(&field)
                || later.iter().any(|it| it.gives(field) || (STATUS.contains(&field) && it.gives_status()))
        };
        if older.import.facts.iter().all(|fact| is_covered(fact.field))
            && is_said_later(&Reading::gives_whole_pack)
            && is_said_later(&|it| it.import.read.lists_skills())
            && is_said_later(&|it| it.import.read.lists_powers())
            && pack::lines(read.iter().filter(|it| it.paste != older.paste)) == lines
        {
            pastes.remove(read.remove(index).paste);
        }
    }
    pastes
}
