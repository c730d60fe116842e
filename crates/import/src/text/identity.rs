//! Who the hero is: name, rank, role, race, gender and alignment.

use std::sync::LazyLock;

use farlook_engine::{
    tables::{Alignment, Gender, Race, Role},
    words::Word,
};

use super::{Figure, Sheet};
use crate::rows;

const RACE_ADJECTIVES: [&str; 5] = ["human", "elven", "dwarven", "gnomish", "orcish"];
const LONGEST_NAME: usize = 32;

struct Title {
    name: &'static str,
    role: Role,
    gender: Option<Gender>,
    /// None for the role's own name.
    least_level: Option<i32>,
}

static TITLES: LazyLock<Vec<Title>> = LazyLock::new(|| {
    let mut titles = Vec::new();
    for (role, (name, ranks)) in Role::all().zip(rows(include_str!("../../data/ranks.txt"))) {
        let levels = [1, 3, 6, 10, 14, 18, 22, 26, 30].map(Some);
        for (names, least_level) in ranks.zip(levels).chain([(name, None)]) {
            for (name, gender) in names.split('/').zip(Gender::all()) {
                titles.push(Title { name, role, gender: names.contains('/').then_some(gender), least_level });
            }
        }
    }
    titles
});

fn title(name: &str, is_rank: bool) -> Option<&'static Title> {
    TITLES
        .iter()
        .find(|title| title.name.eq_ignore_ascii_case(name) && title.least_level.is_some() == is_rank)
}

fn take_title(title: &Title, sheet: &mut Sheet) {
    sheet.has_several_heroes |= sheet.role.is_some_and(|role| role != title.role);
    sheet.role = Some(title.role);
    sheet.gender = title.gender.or(sheet.gender);
    sheet.set(Figure::LeastLevel, title.least_level);
}

/// The status line shortens a name and gives it a capital, so the first of the longest is kept.
fn take_name(name: &str, sheet: &mut Sheet) {
    let name: String =
        name.trim_matches(|it: char| !it.is_alphanumeric()).chars().take(LONGEST_NAME).collect();
    if name.len() > sheet.name.as_ref().map_or(0, String::len) {
        sheet.name = Some(name);
    }
}

/// "Name the Rank", or "Name the Monster" in another form.
pub(super) fn read_status_title(text: &str, sheet: &mut Sheet) {
    // The hit point bar adds brackets and padding.
    let Some((name, rank)) = text.trim_end_matches([' ', ']', '-']).rsplit_once(" the ") else { return };
    take_name(name, sheet);
    let (old, new) = (&sheet.status_name, name.to_ascii_lowercase());
    // A window can cover the start of a name, and a dumplog can cut its end.
    sheet.has_several_heroes |= !(old.contains(&new) || new.contains(old));
    sheet.status_name = new;
    let title = title(rank, true);
    sheet.form = title.is_none().then(|| rank.to_ascii_lowercase());
    title.inspect(|title| take_title(title, sheet));
}

/// Words such as "lawful female dwarven Cavewoman", of which any may be missing.
pub(super) fn read_words(words: &str, sheet: &mut Sheet) {
    for word in words.split(' ') {
        let by_adjective = Race::all().zip(RACE_ADJECTIVES).find(|(_, adjective)| *adjective == word);
        if let Some(race) = Race::from_word(word).or(by_adjective.map(|(race, _)| race)) {
            sheet.race = Some(race);
        } else if let Some(gender) = Gender::from_word(word) {
            sheet.gender = Some(gender);
        } else if let Some(alignment) = Alignment::from_word(word) {
            sheet.alignment = Some(alignment);
        } else if let Some(title) = title(word, false) {
            take_title(title, sheet);
        } else {
            sheet.variant.get_or_insert_with(|| word.into());
        }
    }
}

/// Whether the words run from an alignment to a role, which has a capital.
pub(super) fn is_an_introduction(words: &str) -> bool {
    let words: Vec<&str> = words.split(' ').collect();
    (3..=6).contains(&words.len())
        && Alignment::all().any(|alignment| alignment.word() == words[0])
        && words[words.len() - 1].starts_with(char::is_uppercase)
}

/// "a Tenderfoot, a level 1 female elven Ranger", or "a Priestess, level 11 human".
pub(super) fn read_background(text: &str, sheet: &mut Sheet) -> Option<()> {
    let (rank, rest) = text.split_once(", a level ").or_else(|| text.split_once(", level "))?;
    let (level, words) = rest.split_once(' ')?;
    sheet.set(Figure::Level, Some(level.parse().ok()?));
    title(rank.split_once(' ')?.1, true).inspect(|title| take_title(title, sheet));
    read_words(words, sheet);
    Some(())
}

/// The headings of a dumplog and of Ctrl-X, and the table that is 3.4.3's Ctrl-X.
pub(super) fn read(text: &str, sheet: &mut Sheet) -> Option<()> {
    if let Some(heading) = text.strip_suffix("'s attributes:") {
        let (name, role) = heading.rsplit_once(" the ")?;
        take_name(name.rsplit(' ').next()?, sheet);
        read_words(role, sheet);
    } else if let Some((label, value)) = text.split_once(" : ") {
        match label.trim_end_matches(" (base)").rsplit(' ').next()? {
            "name" => take_name(value, sheet),
            // The current race of a polymorphed hero is a monster.
            "race" if sheet.race.is_some() && Race::from_word(value).is_none() => {
                sheet.form = Some(value.into())
            }
            "race" | "role" | "gender" | "alignment" if value != "neuter" => read_words(value, sheet),
            _ => {}
        }
    } else if let Some((name, words)) = text.rsplit_once(", ") {
        is_an_introduction(words).then_some(())?;
        take_name(name, sheet);
        read_words(words, sheet);
    } else if sheet.role.is_none() {
        // A menu has covered the rest of the status line, or each field has a row of its own.
        let (_, rank) = text.trim_end_matches([' ', ']']).rsplit_once(" the ")?;
        if title(rank, true).is_some() {
            read_status_title(text, sheet);
            sheet.status_name.clear();
        } else if rank.starts_with(char::is_uppercase) && rank.ends_with(char::is_alphabetic) {
            sheet.possible_form.get_or_insert_with(|| rank.to_ascii_lowercase());
        }
    }
    Some(())
}
