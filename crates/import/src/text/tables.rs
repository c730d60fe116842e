//! The tables of skills and of spells, and the numbers of a menu's pages.

use farlook_engine::{
    tables::{Rank, Skill},
    words::{Word, same_word},
};

use super::{Findings, excerpt::tail, inventory, listing};
use crate::is_among;

const SCHOOLS: &str = "attack|healing|divination|enchantment|clerical|escape|matter";
const LONGEST_NAME_IN_WORDS: usize = 3;
/// More than any version has.
const MOST_SPELLS: usize = 64;
const MOST_PAGES: u8 = 9;

/// "a - long sword [Basic]", or in debug mode "long sword Basic 20( 80)".
pub(super) fn read_skill(text: &str, findings: &mut Findings) -> bool {
    let in_brackets =
        || text.rsplit_once(" [").and_then(|(name, rank)| Some((name, rank.split_once(']')?.0)));
    let with_practice = || {
        let row =
            text.strip_suffix(')')?.rsplit_once('(')?.0.trim_end_matches(|it: char| it.is_ascii_digit());
        let row = row.strip_suffix(' ')?;
        row.strip_suffix(" Grand Master").map(|name| (name, "Grand Master")).or(row.rsplit_once(' '))
    };
    let Some((name, rank)) = in_brackets().or_else(with_practice) else { return false };
    let Some(rank) = Rank::from_word(rank) else { return false };
    findings.lists_skills |= endings(name).any(|name| learn(name, rank, findings));
    true
}

/// The last few words, then fewer: a menu's letter or the map may come before a name.
pub fn endings(text: &str) -> impl Iterator<Item = &str> {
    let starts: Vec<usize> =
        text.rmatch_indices(' ').map(|(space, _)| space + 1).chain([0]).take(LONGEST_NAME_IN_WORDS).collect();
    starts.into_iter().rev().map(move |start| &text[start..])
}

/// "You have basic skill with mace", "You are skilled in dagger", "… limited by being unskilled with two weapons".
pub(super) fn read_skill_sentence(sentence: &str, findings: &mut Findings) -> Option<()> {
    // A message about a new rank does not name it.
    (!sentence.starts_with("You are now ")).then_some(())?;
    let claim = sentence.split_once(" limited by ").map_or(sentence, |(_, limit)| limit);
    let (rank, name) = [" skill with ", " with ", " in "].iter().find_map(|link| claim.split_once(link))?;
    let rank = endings(rank).find_map(|rank| {
        if is_among("no|restricted", rank) { Some(Rank::Unskilled) } else { Rank::from_word(rank) }
    })?;
    let names =
        name.split(" and ").map(|name| if name == "two weapons" { "two weapon combat" } else { name });
    (names.filter(|name| learn(name, rank, findings)).count() > 0).then_some(())
}

pub(super) fn ends_with_rank(text: &str) -> bool {
    let near = tail(text, "[Grand Master]".len());
    near.strip_suffix(']')
        .and_then(|it| it.rsplit_once('['))
        .is_some_and(|(_, rank)| Rank::from_word(rank).is_some())
}

fn learn(name: &str, rank: Rank, findings: &mut Findings) -> bool {
    let is_unarmed = same_word(name, "bare handed combat") || name == "martial arts";
    let Some(skill) = is_unarmed.then_some(Skill::BareHands).or_else(|| Skill::from_word(name)) else {
        return false;
    };
    findings.skills.retain(|(_, known, _)| *known != skill);
    findings.skills.push((name.into(), skill, rank));
    true
}

/// "a - force bolt 1 attack 0% 91%-100%". A forgotten spell has "1*" or "(gone)".
pub(super) fn read_spell(text: &str, findings: &mut Findings) -> bool {
    findings.lists_spells |=
        text.ends_with("know any spells.") || text.ends_with("know any spells right now.");
    // The map may have food on it, which is a percent sign too.
    let mut rows = text.match_indices('%').map(|(at, _)| &text[..at]);
    let Some(row) = rows.find(|row| row.ends_with(|it: char| it.is_ascii_digit())) else { return false };
    let [_, school, level, name] = row.rsplitn(4, ' ').collect::<Vec<_>>()[..] else { return false };
    if !is_among(SCHOOLS, school) || level.trim_end_matches('*').parse::<u8>().is_err() {
        return false;
    }
    let name = inventory::start(name).and_then(|start| name.get(start + 3..)).unwrap_or(name).trim_start();
    findings.lists_spells = true;
    findings.spells.retain(|(known, _)| known != name);
    if findings.spells.len() < MOST_SPELLS {
        findings.spells.push((name.into(), !level.ends_with('*') && !text.contains("(gone)")));
    }
    true
}

/// "(1 of 2)", or from curses "(Page 1 of 2) =>".
pub(super) fn page_number(text: &str) -> Option<(u8, u8)> {
    let number = text.strip_suffix(" =>").unwrap_or(text).strip_suffix(')')?;
    let number = number.ends_with(|it: char| it.is_ascii_digit()).then_some(number)?.rsplit_once('(')?.1;
    let (page, of) = number.trim_start_matches("Page ").split_once(" of ")?;
    Some((page.parse().ok()?, of.parse().ok()?)).filter(|(page, of)| page <= of && *of <= MOST_PAGES)
}

pub(super) fn read_page_number(text: &str, findings: &mut Findings) -> Option<()> {
    let page = page_number(text)?;
    listing::note_page(page.0, page.1, findings);
    if !findings.pages.contains(&page) {
        findings.pages.push(page);
    }
    Some(())
}
