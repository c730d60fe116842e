//! Between fights, in words.

mod change;
pub mod pet;

use farlook_engine::tables::Species;
use farlook_sim::{
    edge::Edge,
    prepare::{Caveat, Change, Cost, Finding, Outlook, Preparation, Present, Row, Topic},
};

pub use self::change::{label, notes};
use crate::{
    names::{capital, list, the},
    numbers::{count, decimal, percent},
    training,
};

/// The rivals that an answer names, at most.
const NAMED: usize = 3;

pub fn question(topic: Topic) -> &'static str {
    match topic {
        Topic::Weapon => "Which weapon?",
        Topic::Armor => "Which armor?",
        Topic::Skill => "Which skill?",
        Topic::Wish => "Which wish?",
        Topic::Defense => "Which resistance, or AC?",
    }
}

/// What a topic leaves out.
pub fn small_print(topic: Topic) -> &'static str {
    match topic {
        Topic::Weapon => "Only melee is judged.",
        Topic::Armor => {
            "Each row changes one thing. Spellcasting, and what an item does outside a fight, are not judged."
        }
        Topic::Skill => {
            "Each row is one rank, as far as your role allows. You need the practice and the free slots for it."
        }
        Topic::Wish => {
            "Only fights at these depths are judged. Magic resistance also stops polymorph and teleport traps, and it and \
             reflection matter more further down. Life saving is left out, as it works only once."
        }
        Topic::Defense => {
            "Only fights are judged, so nothing counts for traps, corpses or what you keep from being destroyed."
        }
    }
}

/// "depths 7 to 10"
pub fn depths(outlook: &Outlook) -> String {
    let places = || outlook.places.iter().map(|it| it.0);
    let (first, last) = (places().map(|it| it.depth).min(), places().map(|it| it.depth).max());
    let (first, last) = (first.unwrap_or(1), last.unwrap_or(1));
    let depths = if first == last { format!("depth {first}") } else { format!("depths {first} to {last}") };
    match places().filter(|it| it.gehennom).count() {
        0 => depths,
        all if all == outlook.places.len() => format!("{depths} of Gehennom"),
        _ => format!("{depths}, where Gehennom may begin"),
    }
}

/// Deaths in 100 meetings, as a bare figure. It is never 0, as `fights` cannot show that.
pub fn deaths(cost: Cost, fights: u32) -> String {
    let bare = |chance: f64| percent(chance).replace('%', "");
    // With no death seen, the chance is under three in that many fights, with 95% confidence.
    let least = 3.0 / f64::from(fights.max(3));
    match () {
        _ if cost.is_bound => format!("{}+", bare(cost.deaths)),
        _ if cost.deaths < least => format!("<{}", bare(least).replace('<', "")),
        _ => bare(cost.deaths),
    }
}

/// In a meeting.
pub fn hp_lost(cost: Cost) -> String {
    let step = if cost.hp_lost < 10.0 { 1 } else { 10 };
    decimal((cost.hp_lost * 100.0 / f64::from(step)).round() as u32 * step)
}

/// How a row stands against changing nothing.
pub fn edge(row: &Row) -> &'static str {
    match row.against_now {
        _ if row.change == Change::Nothing => "now",
        Edge::Safer => "safer",
        Edge::Cheaper => "saves HP",
        Edge::Level => "within the noise",
        Edge::Dearer => "costs HP",
        Edge::Riskier => "riskier",
    }
}

/// "the newt, the jackal and 3 more"
fn some_of(species: &[&Species], most: usize) -> String {
    let more = (species.len() > most + 1).then(|| format!("{} more", species.len() - most));
    let named = if more.is_some() { &species[..most] } else { species };
    list(named.iter().map(|it| the(it)).chain(more), "and")
}

/// What the figures rest on, and the monsters that they leave out.
pub fn basis(present: &Present) -> String {
    let species: Vec<_> = present.left_out.iter().map(|it| it.species).collect();
    let left_out = (!species.is_empty()).then(|| {
        format!(
            " There is no figure for {}, as most such fights do not end or cannot be played. That is {} of meetings, \
             which are left out and are not safe.",
            some_of(&species, 12),
            percent(present.left_out.iter().map(|it| it.share).sum::<f64>().min(1.0))
        )
    });
    let bound = present
        .cost
        .is_bound
        .then_some(" A + marks a figure that may be too low, as something is not modelled.");
    let fights = count(present.fights, "fight");
    format!("Each figure is from {fights}.{}{}", bound.unwrap_or_default(), left_out.unwrap_or_default())
}

/// The answer in one sentence, and then what qualifies it.
pub fn answer(all: &Preparation, finding: &Finding, fights: u32) -> (String, String) {
    let (chosen, others) = finding.rows.split_first().expect("to change nothing is always a row");
    let now = finding.rows.iter().find(|it| it.change == Change::Nothing).unwrap_or(chosen);
    let named = |suits: &dyn Fn(&Row) -> bool| {
        let rows: Vec<_> = others.iter().filter(|it| it.change != Change::Nothing && suits(it)).collect();
        let more = (rows.len() > NAMED).then(|| format!("{} more", rows.len() - NAMED));
        let names = rows.iter().take(NAMED).map(|it| format!("“{}”", label(it, finding.topic, all.hands)));
        Some(list(names.chain(more), "and")).filter(|it| !it.is_empty())
    };
    let is_gain = |it: &Row| it.against_now.is_better() && !it.is_ruled_out();
    let mut details = Vec::new();
    let headline = if is_gain(chosen) {
        details.push(gain(chosen, now, fights));
        let close = named(&|it| is_gain(it) && !it.against_chosen.is_worse());
        details.extend(close.map(|it| format!("It is too close to call against {it}.")));
        let dearer = named(&|it| is_gain(it) && it.against_chosen == Edge::Dearer);
        let by_hp = dearer.filter(|_| chosen.against_now == Edge::Safer);
        details.extend(
            by_hp.map(|it| format!("Deaths do not separate it from {it}, but it costs fewer hit points.")),
        );
        let warnings =
            chosen.caveats.iter().filter(|it| matches!(it, Caveat::MayBeCursed(_) | Caveat::Loses(_)));
        details.extend(change::caveats(&warnings.copied().collect::<Vec<_>>()));
        format!("{}.", capital(&change::order(chosen, all.hands)))
    } else {
        details.extend(
            named(&is_gain).map(|it| format!("One of two sets of dice favors {it}, so any gain is small.")),
        );
        keep(all, finding)
    };
    let cursed = named(&|it| it.is_ruled_out() && it.against_chosen.is_better());
    details.extend(cursed.map(|it| format!("But for a curse, {it} would be better.")));
    let limit = all.next_rank.as_ref().filter(|it| finding.topic == Topic::Skill && it.limit.is_some());
    details.extend(limit.map(training::reach));
    (headline, details.join(" "))
}

fn gain(chosen: &Row, now: &Row, fights: u32) -> String {
    if chosen.against_now == Edge::Safer {
        let [after, before] = [chosen, now].map(|it| deaths(it.cost, fights));
        return format!("Deaths in 100 meetings fall from {before} to {after}.");
    }
    let [after, before] = [chosen, now].map(|it| hp_lost(it.cost));
    format!(
        "Deaths are too rare or too close to decide it, so this goes by hit points: {after} lost a meeting, against {before} now."
    )
}

fn keep(all: &Preparation, finding: &Finding) -> String {
    match (finding.topic, finding.rows.len()) {
        (Topic::Weapon, _) if all.hands.weapon.is_none() => "Keep to your bare hands.".into(),
        (Topic::Weapon, _) => format!("Keep your {}.", change::weapons(all.hands)),
        (Topic::Armor, 1) => "You carry nothing else to wear.".into(),
        (Topic::Armor, _) => "Keep what you wear.".into(),
        (Topic::Skill, 1) => "You have no melee skill left to enhance.".into(),
        (Topic::Skill, _) => "No next rank helps by more than the noise.".into(),
        (Topic::Wish | Topic::Defense, _) => "None helps here by more than the noise.".into(),
    }
}
