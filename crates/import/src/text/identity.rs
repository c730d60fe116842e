//! Who the hero is: name, rank, role, race, gender and alignment.

use farlook_engine::{
    tables::{Alignment, Gender, Race},
    words::Word,
};

use super::{
    Figure, Findings,
    titles::{self, Sighting, rank, take_rank},
};

const RACE_ADJECTIVES: [&str; 5] = ["human", "elven", "dwarven", "gnomish", "orcish"];
const LONGEST_NAME: usize = 32;

const GREETINGS: [&str; 5] = ["Hello ", "Salutations ", "Konnichi wa ", "Aloha ", "Velkommen "];

pub(super) fn race(word: &str) -> Option<Race> {
    Race::from_word(word)
        .or(Race::all().zip(RACE_ADJECTIVES).find(|(_, it)| *it == word).map(|(race, _)| race))
}

/// The status line shortens a name and gives it a capital, so the first of the longest is kept.
pub(super) fn take_name(name: &str, findings: &mut Findings) {
    let name: String =
        name.trim_matches(|it: char| !it.is_alphanumeric()).chars().take(LONGEST_NAME).collect();
    if name.len() > findings.name.as_ref().map_or(0, String::len) {
        findings.name = Some(name);
    }
}

/// Words such as "lawful female dwarven Cavewoman", of which any may be missing.
pub(super) fn read_words(words: &str, findings: &mut Findings) {
    for word in words.split_whitespace() {
        if let Some(race) = race(word) {
            findings.race = Some(race);
        } else if let Some(gender) = Gender::from_word(word) {
            findings.gender = Some(gender);
        } else if let Some(alignment) = Alignment::from_word(word) {
            findings.alignment = Some(alignment);
        } else if let Some(role) = titles::role(word) {
            take_rank(role, findings);
        } else {
            findings.foreign.note_of_hero(word);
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
pub(super) fn read_background(text: &str, findings: &mut Findings) -> Option<()> {
    let (title, rest) = text.split_once(", a level ").or_else(|| text.split_once(", level "))?;
    let (level, words) = rest.split_once(' ')?;
    findings.set(Figure::Level, Some(level.parse().ok()?));
    rank(title.split_once(' ')?.1).inspect(|rank| take_rank(rank, findings));
    read_words(words, findings);
    Some(())
}

/// The headings of a dumplog and of Ctrl-X, and the table that is 3.4.3's Ctrl-X.
pub(super) fn read(text: &str, findings: &mut Findings) -> Option<()> {
    if let Some(heading) = text.strip_suffix("'s attributes:") {
        let (name, role) = heading.rsplit_once(" the ")?;
        take_name(name.rsplit(' ').next()?, findings);
        read_words(role, findings);
    } else if let Some((label, value)) = text.split_once(" : ") {
        match label.trim_end_matches(" (base)").rsplit(' ').next()? {
            "name" => take_name(value, findings),
            // The current race of a polymorphed hero is a monster.
            "race" if findings.race.is_some() && Race::from_word(value).is_none() => {
                findings.form = Some(value.into())
            }
            "race" | "role" | "gender" | "alignment" if value != "neuter" => read_words(value, findings),
            _ => {}
        }
    } else if let Some((greeted, _)) = text.split_once(", welcome back to") {
        let (name, words) = greeted.rsplit_once(", the ")?;
        take_name(GREETINGS.iter().find_map(|greeting| name.strip_prefix(greeting))?, findings);
        read_words(words, findings);
    } else if let Some((name, words)) = text.rsplit_once(", ") {
        is_an_introduction(words).then_some(())?;
        take_name(name, findings);
        read_words(words, findings);
    } else if !text.contains(':') {
        // A menu has covered the rest of the status line, or each field has a row of its own.
        titles::read(text, Sighting::Elsewhere, findings);
    }
    Some(())
}
