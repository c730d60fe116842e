//! "Name the Rank", or "Name the Monster" in another form. The hit point bar or a window's edge may cut it anywhere.

use std::sync::LazyLock;

use farlook_engine::{
    tables::{Alignment, Gender, Role},
    words::Word,
};

use super::{Figure, Findings, identity};
use crate::rows;

#[derive(Clone, Debug)]
pub(super) struct Title {
    name: String,
    rank: String,
    /// Status fields share its row. A row that has only a title could be any text.
    is_sure: bool,
    /// The alignment and the race, where the row has them.
    words: String,
}

pub(super) struct Rank {
    name: &'static str,
    role: Role,
    gender: Option<Gender>,
    /// None for the role's own name.
    least_level: Option<i32>,
}

static RANKS: LazyLock<Vec<Rank>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (role, (name, ranks)) in Role::all().zip(rows(include_str!("../../data/ranks.txt"))) {
        let levels = [1, 3, 6, 10, 14, 18, 22, 26, 30].map(Some);
        for (names, least_level) in ranks.zip(levels).chain([(name, None)]) {
            for (name, gender) in names.split('/').zip(Gender::all()) {
                all.push(Rank { name, role, gender: names.contains('/').then_some(gender), least_level });
            }
        }
    }
    all
});

pub(super) fn rank(name: &str) -> Option<&'static Rank> {
    RANKS.iter().find(|rank| rank.name.eq_ignore_ascii_case(name) && rank.least_level.is_some())
}

/// A role's own name, which says nothing of the level.
pub(super) fn role(name: &str) -> Option<&'static Rank> {
    RANKS.iter().find(|rank| rank.name.eq_ignore_ascii_case(name) && rank.least_level.is_none())
}

pub(super) fn take_rank(rank: &Rank, findings: &mut Findings) {
    findings.has_several_heroes |= findings.role.is_some_and(|role| role != rank.role);
    findings.role = Some(rank.role);
    findings.gender = rank.gender.or(findings.gender);
    findings.set(Figure::LeastLevel, rank.least_level);
}

fn ranks_starting(start: &str) -> impl Iterator<Item = &'static Rank> {
    let begins = |rank: &&Rank| rank.name.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    RANKS.iter().filter(|rank| rank.least_level.is_some()).filter(begins)
}

/// Where a title was seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sighting {
    /// There it can be nothing else.
    BeforeAttributes,
    Elsewhere,
}

pub(super) fn read(text: &str, sighting: Sighting, findings: &mut Findings) -> Option<()> {
    let is_sure = sighting == Sighting::BeforeAttributes;
    let is_alignment = |word: &str| Alignment::from_word(word).is_some();
    let text = text.trim_end();
    let (text, last) = text.rsplit_once(' ').filter(|(_, last)| is_alignment(last)).unwrap_or((text, ""));
    // The hit point bar adds brackets and padding.
    let (name, mut rank) = text.trim_end_matches([' ', ']', '-']).rsplit_once(" the ")?;
    let mut words = last.to_ascii_lowercase();
    // The first curses has "the Lawful Dwarven Fighter".
    if let Some((alignment, rest)) = rank.split_once(' ').filter(|(first, _)| is_alignment(first)) {
        let is_race = |(race, rest): &(&str, &str)| {
            identity::race(&race.to_ascii_lowercase()).is_some() && self::rank(rest).is_some()
        };
        let (race, rest) = rest.split_once(' ').filter(is_race).unwrap_or(("", rest));
        (words, rank) = ([alignment, race].join(" ").to_ascii_lowercase(), rest);
    }
    let is_a_rank = |rank: &str| ranks_starting(rank).next().is_some();
    if is_sure {
        settle(None, findings);
    } else if !(rank.starts_with(char::is_uppercase) && rank.ends_with(char::is_alphabetic))
        || findings
            .title
            .as_ref()
            .is_some_and(|old| old.is_sure || (is_a_rank(&old.rank) && !is_a_rank(rank)))
    {
        return None;
    }
    findings.title = Some(Title { name: name.into(), rank: rank.into(), is_sure, words });
    Some(())
}

/// Takes the waiting title. `is_polymorphed` if its status has hit dice in place of a level, and none if it has
/// neither.
pub(super) fn settle(is_polymorphed: Option<bool>, findings: &mut Findings) -> Option<()> {
    let title = findings.title.take()?;
    let whole = rank(&title.rank);
    let first = whole.or_else(|| ranks_starting(&title.rank).next()).filter(|_| is_polymorphed != Some(true));
    let is_trusted = match is_polymorphed {
        _ if title.is_sure => true,
        Some(is_polymorphed) => is_polymorphed || first.is_some(),
        None => whole.is_some() && findings.role.is_none(),
    };
    is_trusted.then_some(())?;
    identity::take_name(&title.name, findings);
    identity::read_words(title.words.trim(), findings);
    if title.is_sure {
        let (old, new) = (&findings.status_name, title.name.to_ascii_lowercase());
        // A window can cover the start of a name, and a dumplog can cut its end.
        findings.has_several_heroes |= !(old.contains(&new) || new.contains(old));
        findings.status_name = new;
    }
    findings.form = first.is_none().then(|| title.rank.to_ascii_lowercase());
    let first = first?;
    let others = || ranks_starting(&title.rank).filter(|_| whole.is_none());
    if others().all(|other| other.role == first.role) {
        let gender = first.gender.filter(|_| others().all(|other| other.gender == first.gender));
        take_rank(&Rank { gender, ..*first }, findings);
    }
    Some(())
}
