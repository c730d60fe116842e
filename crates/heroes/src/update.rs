//! Changing a saved hero by another paste. Each thing that the text shows is taken, and the rest is kept.

use super::HeroError;
use farlook_engine::fault::HeroField;
use farlook_engine::words::Word;
use farlook_import::Subject;
use farlook_import::{Held, Import, OWN_LIST, Question, Topic};
use farlook_text::{labels::Label, names::capital};

use super::{
    Paste, Record, Sheet,
    facts::take_facts,
    fit::fit,
    old_messages, pack,
    paste::{EQUIPMENT, Reading, readings},
    powers,
    record::stem,
};

impl Record {
    pub fn updated(&self, text: &str) -> Result<Self, HeroError> {
        let mut paste = Paste::new(text.into(), self.version());
        let hero = self.sheet().hero;
        if paste.import()?.has_stray_list && (hero.weapon.is_some() || !hero.worn.is_empty()) {
            paste.answers.insert(OWN_LIST.into(), String::new());
        }
        self.updated_by(paste)
    }

    /// Takes the last paste's list with nothing in use as the inventory. The rest of that text has been taken already.
    pub(super) fn with_own_list(&self) -> Result<Self, HeroError> {
        let mut paste = self.pastes.last().ok_or(HeroError::QuestionClosed)?.clone();
        // The list's items may have the letters of those that were asked about.
        let held = paste.import()?.held;
        paste.answers.retain(|id, _| !held.iter().any(|it| it.is_asked_about_by(id)));
        paste.answers.insert(OWN_LIST.into(), "yes".into());

        let (mut record, mut sheet) = (self.clone(), self.sheet());
        let shown = sheet.validate()?.character;
        record.take_equipment(&mut sheet, &readings(&self.pastes), &mut paste)?;
        let text = paste.read(0)?;
        fit(&mut sheet, &shown, &|field| text.gives(field))?;
        record.pastes.pop();
        record.pastes.push(paste);
        record.pastes = still_needed(record.pastes);
        record.with_sheet(&sheet)
    }

    fn updated_by(&self, mut paste: Paste) -> Result<Self, HeroError> {
        let alone = paste.read(0)?;
        let mut record = self.with_guesses_settled(&alone)?;
        let (mut sheet, earlier) = (record.sheet(), readings(&record.pastes));
        paste.game = sheet.version.name().into();
        carry_answers(&sheet, &earlier, &alone.import, &mut paste);
        if let Some(last) = earlier.last() {
            old_messages::carry(&record.pastes[last.paste], &last.import, &alone, &mut paste);
        }

        let had_the_amulet = has_the_amulet(&sheet);
        let own_intrinsics = powers::own(&sheet, record.only_listed(&earlier));

        // The pages of one inventory are kept, and read, as one paste.
        let first_pages = earlier.last().filter(|last| is_next_page(last, &alone)).map(|last| last.paste);
        let mut kept = paste.clone();
        first_pages.inspect(|at| kept.text.insert_str(0, &format!("{}\n\n", record.pastes[*at].text)));
        record.take_equipment(&mut sheet, &earlier, &mut kept)?;

        let new = Reading { paste: 0, import: paste.import_for(&sheet.hero)? };
        take_facts(&mut sheet, &new)?;
        let last_status = earlier.iter().rfind(|it| it.gives_status());
        if new.gives_status() && last_status.is_some_and(|it| it.import.is_beyond_rules_for_now) {
            sheet.surroundings.variant = false;
        }
        // The player may have overruled an earlier sign of a variant.
        let is_lasting = |it: &Reading| it.import.surroundings.variant && !it.import.is_beyond_rules_for_now;
        sheet.surroundings.variant |= new.import.surroundings.variant && !earlier.iter().any(is_lasting);
        fit(&mut sheet, &new.sheet()?.validate()?.character, &|field| new.gives(field))?;

        let was_roused =
            had_the_amulet || sheet.surroundings.lost_amulet || new.import.surroundings.lost_amulet;
        sheet.surroundings.lost_amulet = was_roused && !has_the_amulet(&sheet);

        first_pages.map(|at| record.pastes.remove(at));
        record.pastes.push(kept);
        record.pastes = still_needed(record.pastes);
        record = record.with_sheet(&sheet)?;
        record.keep_typed_protection(self.typed_protection.unwrap_or(0));
        record.keep_own_intrinsics(own_intrinsics);
        record.xp = new.import.experience_points.or(record.xp);
        let is_called_by_role = stem(&self.name) == capital(&self.sheet().validate()?.character.role.label());
        let name = new.name().filter(|_| is_called_by_role && earlier.iter().all(|it| it.name().is_none()));
        Ok(record.named(name.unwrap_or_else(|| self.name.clone())))
    }

    /// The earlier pastes, read again with the version, role and race that the new text shows.
    fn with_guesses_settled(&self, new: &Reading) -> Result<Self, HeroError> {
        let (mut pastes, hero) = (self.pastes.clone(), &new.import.hero);
        for paste in &mut pastes {
            if new.import.version != self.version() {
                paste.game = new.import.version.name().into();
            }
            let told = [(HeroField::Role, hero.role.word()), (HeroField::Race, hero.race.word())]
                .into_iter()
                .filter(|(id, _)| new.gives(*id));
            paste.answers.extend(told.map(|(id, answer)| (id.word().into(), answer.into())));
        }
        let settled = self.with_pastes(pastes, None)?;
        settled.with_sheet(&Sheet { version: new.import.version, ..settled.sheet() })
    }
}

fn has_the_amulet(sheet: &Sheet) -> bool {
    sheet.validate().is_ok_and(|hero| hero.character.gear.has_the_amulet())
}

/// Those that are not about one item, or one moment.
fn carry_answers(sheet: &Sheet, earlier: &[Reading], text: &Import, paste: &mut Paste) {
    let lasts = |question: &Question| match question.topic {
        Topic::Prayer => false,
        Topic::Place => text.depth.is_none_or(|depth| sheet.keeps_branch_at(depth.into())),
        _ => !["form", "hp", OWN_LIST].contains(&question.id.as_str()),
    };
    for reading in earlier {
        let is_about_an_item = |id: &str| reading.import.held.iter().any(|held| held.is_asked_about_by(id));
        for question in reading.import.questions.iter().filter(|it| lasts(it) && !is_about_an_item(&it.id)) {
            paste.answers.extend(question.answer.clone().map(|answer| (question.id.clone(), answer)));
        }
    }
    // The hero may have been edited since, and a guess stays a question.
    for (id, word) in [(HeroField::Role, sheet.hero.role.word()), (HeroField::Race, sheet.hero.race.word())] {
        let is_guess = !earlier.is_empty()
            && !earlier.iter().any(|it| it.gives(id))
            && !paste.answers.contains_key(id.word());
        paste.answers.extend((!is_guess).then(|| (id.word().into(), word.into())));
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
        let is_covered = |field| {
            matches!(field, Subject::Hero(it) if EQUIPMENT.contains(it))
                || later.iter().any(|it| it.settles(field))
        };
        if older.import.facts.iter().all(|fact| is_covered(fact.field))
            && is_said_later(&Reading::gives_whole_pack)
            && is_said_later(&|it| it.import.read.lists_skills())
            && is_said_later(&|it| it.import.read.lists_powers())
            && is_said_later(&|it| !it.import.looks_like.is_empty())
            && pack::lines(read.iter().filter(|it| it.paste != older.paste)) == lines
        {
            pastes.remove(read.remove(index).paste);
        }
    }
    pastes
}
