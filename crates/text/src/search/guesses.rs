//! What a text may mean that is no monster's name, nor a part of one: a misspelling, or a sentence.

use farlook_engine::{Version, words::slips_allowed};

use super::{
    Match, Matches, collect,
    elsewhere::lookout,
    index::{self, IndexEntry},
    spelling::*,
};

pub(super) fn guessed(version: Version, text: &str) -> Matches {
    let (entries, spelt) = (index::entries(version), plain(text));
    let query = without_preamble(&spelt);
    let singulars = singulars(query);
    let needed = letters_needed(query, &singulars);
    let allowed = |typed: &str| slips_allowed(typed.len());
    let as_a_whole = singulars.iter().map(String::as_str).chain([query]).map(allowed).max();
    let most_slips = as_a_whole.unwrap_or(0).max(query.split(' ').map(allowed).sum());
    let found = collect(entries, &|entry| {
        ((needed & !entry.letters).count_ones() as usize <= most_slips)
            .then(|| misspelt(entry, query, &singulars))?
    });
    // A text about another game's mind flayer larva is not about a mind flayer.
    if found.is_empty() && (lookout().like)(version, text).is_empty() {
        mentioned(entries, text)
    } else {
        found
    }
}

fn misspelt(entry: &IndexEntry, query: &str, singulars: &[String]) -> Option<Match> {
    let forms = || singulars.iter().map(String::as_str).chain([query]);
    let whole = entry.names.iter().flat_map(|name| forms().filter_map(|form| slips(form, name))).min();
    // One short word is a slip away from too many: "ring" is no king, and "helm" no hell hound.
    let is_like = |typed: &str, word: &str| {
        query.len() > 4 && typed.bytes().next() == word.bytes().next() && slips(typed, word).is_some()
    };
    let by_word =
        |name: &String| query.split(' ').all(|typed| name.split(' ').any(|word| is_like(typed, word)));
    whole.map(Match::Misspelt).or_else(|| entry.names.iter().any(by_word).then_some(Match::MisspeltWord))
}

/// The monsters named in a longer text. The game's `;` command gives the class first and the monster in parentheses.
fn mentioned(entries: &[IndexEntry], text: &str) -> Matches {
    let in_parentheses = text.split('(').skip(1).filter_map(|part| part.split(')').next());
    let mut found = in_parentheses.chain([text]).map(|part| mentioned_in(entries, &plain(part)));
    found.find(|found| !found.is_empty()).unwrap_or_default()
}

fn mentioned_in(entries: &[IndexEntry], text: &str) -> Matches {
    const LONGEST_NAME: usize = 4;
    let words: Vec<&str> = text.split(' ').collect();
    let mut found = Matches::new();
    let mut start = 0;
    while start < words.len() {
        let named = |length: usize| {
            let phrase = words.get(start..start + length)?.join(" ");
            let forms = [singulars(&phrase), vec![phrase]].concat();
            let needed = forms.iter().fold(u32::MAX, |needed, form| needed & letters(form));
            let named = collect(entries, &|entry| {
                (needed & !entry.letters == 0 && forms.iter().any(|form| entry.names.contains(form)))
                    .then_some(Match::Mentioned)
            });
            (!named.is_empty()).then_some((length, named))
        };
        // What follows "called" is a pet's name, whatever it looks like.
        let is_nickname = start > 0 && matches!(words[start - 1], "called" | "named");
        let (length, named) =
            (1..=LONGEST_NAME).rev().find_map(named).filter(|_| !is_nickname).unwrap_or((1, Vec::new()));
        for hit in named {
            if !found.contains(&hit) {
                found.push(hit);
            }
        }
        start += length;
    }
    found
}
