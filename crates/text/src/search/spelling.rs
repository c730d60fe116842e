//! The many ways to write one name.

use farlook_engine::words::{length_in_doubt, slips_allowed};

/// In both cases, since the tables of Unicode's own case mapping would add 7 KB to the first page.
const ACCENTED: [(char, &str); 17] = [
    ('a', "àáâãäåāăąæÀÁÂÃÄÅÆĀĂĄ\u{212b}"),
    ('c', "çćĉċčÇĆĈĊČ"),
    ('d', "ďđðÐĎĐ"),
    ('e', "èéêëēĕėęěÈÉÊËĒĔĖĘĚ"),
    ('g', "ĝğġģĜĞĠĢ"),
    ('h', "ĥħĤĦ"),
    ('i', "ìíîïĩīĭįıÌÍÎÏĨĪĬĮİ"),
    ('k', "ķĶ\u{212a}"),
    ('l', "ĺļľłĹĻĽŁ"),
    ('n', "ñńņňÑŃŅŇ"),
    ('o', "òóôõöøōŏőÒÓÔÕÖØŌŎŐ"),
    ('r', "ŕŗřŔŖŘ"),
    ('s', "śŝşšșŚŜŞŠȘ"),
    ('t', "ţťțŢŤȚ"),
    ('u', "ùúûüũūŭůűųÙÚÛÜŨŪŬŮŰŲ"),
    ('y', "ýÿŷÝŶŸ"),
    ('z', "źżžŹŻŽ"),
];

/// Words that the game or a player puts before a name.
const PREAMBLE: [&str; 11] =
    ["a", "an", "the", "some", "your", "my", "peaceful", "tame", "hostile", "invisible", "saddled"];

/// Plural endings, each with a singular's.
const ENDINGS: [(&str, &str); 13] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("men", "man"),
    ("i", "us"),
    ("yes", "ys"),
    ("ices", "ex"),
    ("a", "um"),
    ("il", ""),
    ("djinn", "djinni"),
    ("ae", "a"),
    ("xen", "x"),
];

/// Lower-case words without accents or punctuation, one space apart.
pub fn plain(text: &str) -> String {
    let letters = text
        .chars()
        .map(|letter| letter.to_ascii_lowercase())
        .filter(|letter| !('\u{300}'..='\u{36f}').contains(letter));
    let spaced: String =
        letters.map(|letter| if letter.is_alphanumeric() { unaccented(letter) } else { ' ' }).collect();
    let american = |word| if word == "grey" { "gray" } else { word };
    spaced.split_whitespace().map(american).collect::<Vec<_>>().join(" ")
}

fn unaccented(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    ACCENTED.iter().find(|(_, forms)| forms.contains(letter)).map_or(letter, |(bare, _)| *bare)
}

/// Which of a to z a text has, as bits. Comparing these rules out most names at little cost.
pub fn letters(text: &str) -> u32 {
    text.bytes().filter(u8::is_ascii_lowercase).fold(0, |letters, letter| letters | 1 << (letter - b'a'))
}

/// "newt", for "a peaceful newt".
pub fn without_preamble(mut text: &str) -> &str {
    while let Some((first, rest)) = text.split_once(' ') {
        if !PREAMBLE.contains(&first) && first.parse::<u32>().is_err() {
            break;
        }
        text = rest;
    }
    text
}

/// What `text` could be the plural of. The noun is the last word, or the one before "of".
pub fn singulars(text: &str) -> Vec<String> {
    let (head, tail) = text.split_at(text.find(" of ").unwrap_or(text.len()));
    let singular =
        |(plural, singular): &(&str, &str)| Some(format!("{}{singular}{tail}", head.strip_suffix(plural)?));
    ENDINGS.iter().filter_map(singular).collect()
}

/// The whole name, then the name from its second word on, and so on.
pub fn from_each_word(name: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(name), |rest| Some(&rest[rest.bytes().position(|byte| byte == b' ')? + 1..]))
}

/// Whether `name` has these whole words in a row.
pub fn has_words(name: &str, words: &str) -> bool {
    from_each_word(name)
        .any(|rest| rest.strip_prefix(words).is_some_and(|rest| rest.is_empty() || rest.starts_with(' ')))
}

pub fn same_but_for_spaces(a: &str, b: &str) -> bool {
    a.bytes().filter(|byte| *byte != b' ').eq(b.bytes().filter(|byte| *byte != b' '))
}

/// How many slips turn `typed` into `name`, if that is few enough for its length.
pub fn slips(typed: &str, name: &str) -> Option<usize> {
    let allowed = slips_allowed(typed.len());
    let is_close = typed.len().abs_diff(name.len()) <= allowed
        && (letters(typed) & !letters(name)).count_ones() as usize <= allowed;
    is_close
        .then(|| strsim::osa_distance(typed, name))
        .filter(|slips| *slips <= slips_allowed(length_in_doubt(typed, name)))
}

/// The letters that a name must have, to be the query or any of its singulars.
pub(super) fn letters_needed(query: &str, singulars: &[String]) -> u32 {
    singulars.iter().fold(letters(query), |needed, singular| needed & letters(singular))
}
