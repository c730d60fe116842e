//! Monsters' names in sentences, and a little grammar.

use farlook_engine::tables::{Class, Flag, Species};

/// The name, with what sets it apart from a namesake.
pub fn title(species: &Species) -> String {
    match species.id.were_forms() {
        _ if species.custom => format!("custom {}", species.name),
        Some(_) if species.is_were_human() => format!("{} (human form)", species.name),
        Some(_) => format!("{} (animal form)", species.name),
        None => species.name.into(),
    }
}

/// The name that the user has given a monster, or else its title.
pub fn called(label: Option<&str>, species: &Species) -> String {
    label.map_or_else(|| title(species), str::to_owned)
}

/// "the newt", "Medusa".
pub fn the(species: &Species) -> String {
    if species.has(Flag::ProperName) && !species.custom {
        title(species)
    } else {
        format!("the {}", title(species))
    }
}

/// "a newt", "an ogre".
pub fn with_article(noun: &str) -> String {
    let vowel =
        noun.starts_with(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']) && !noun.starts_with("unicorn");
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// The map symbol in a sentence.
pub fn symbol(class: Class) -> String {
    if class == Class::Ghost { "blank".into() } else { class.symbol().into() }
}

/// With its first letter in upper case.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// "a, b and c".
pub fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
