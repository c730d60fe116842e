//! What is said beside a plan: how to follow it, and what it costs.

use farlook_engine::{
    fight::Fight,
    scenario::{Aim, Condition, Conduct, Cue, Item, Order, Tactic},
    tables::ItemClass,
};
use farlook_sim::search::Line;

use super::is_aimed;
use crate::{
    advice::fails_at,
    names::list,
    numbers::{count, percent},
};

/// Something that is used up in fewer of the fights is not named.
const LEAST_USE: f64 = 0.005;

/// How these plans are to be read.
pub fn how_to_follow(lines: &[Line], position: &Fight) -> String {
    let rules = || lines.iter().flat_map(|it| &it.plan.rules);
    let has = |suits: fn(Order) -> bool| rules().any(|it| suits(it.order));
    let is_open_level = lines.iter().any(|it| it.sample.draft().surroundings.open_level);
    let fights = lines.iter().map(|it| it.sample.fights()).min();
    let notes = [
        Some("At each move, do the first thing that applies.".into()),
        has(|it| matches!(it, Order::Use(verb, item, Aim::Usual) if is_aimed(verb, &item))).then(|| {
            "Aim only at a foe that is in line, within 7 squares and open to it, and never toward a pet or a peaceful monster.".into()
        }),
        lines.iter().any(|it| it.plan.tactic == Tactic::HitAndRun)
            .then(|| "To hit and run, let it come, and step out of reach after each blow.".into()),
        has(|it| it == Order::Do(Conduct::KeepAway)).then(|| "Once out of reach, wait.".into()),
        has(|it| it == Order::Do(Conduct::WalkAway))
            .then(|| "As you walk away, close a door or take the stairs if you can.".into()),
        has(|it| it == Order::Do(Conduct::Pray))
            .then(|| format!("Major trouble includes {} HP or less.", position.low_health())),
        (is_open_level && rules().any(|it| it.cue == Some(Cue::Is(Condition::Sliming))))
            .then(|| "Put off curing the slime until the green slime is dead or your skin peels.".into()),
        has(Order::writes_elbereth).then(|| {
            "Check Elbereth with “:” at each move, and write it anew if it is smudged, answering “n” to adding. \
             Pass it over beside a foe that ignores it, once no foe heeds it, and in the dust while blind.".into()
        }),
        fights.map(|it| {
            format!("Each figure is from {} or more that had no part in the choice.", count(it, "fight"))
        }),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What a line uses up and takes for granted, in whole sentences.
pub fn small_print(line: &Line) -> String {
    let mut uses: Vec<_> =
        line.uses.iter().filter(|it| it.1 >= LEAST_USE).map(|(item, mean)| used(item, *mean)).collect();
    uses.extend((line.prays >= LEAST_USE).then(|| format!("your prayer{}", how_often(line.prays))));
    let uses = if uses.is_empty() { "nothing".into() } else { list(uses, "and") };
    let is_unsure = |is: fn(&Item) -> bool| line.uses.iter().any(|(item, _)| is(item));
    let notes = [
        Some(format!("It uses up {uses}.")),
        is_unsure(|it| it.is_uncounted).then(|| "The figure includes the chance of an empty wand.".into()),
        is_unsure(|it| it.is_untested).then(|| "The figure includes the chance of a curse.".into()),
        line.fails_at.map(|it| fails_at(it).into()),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn used(item: &Item, mean: f64) -> String {
    let name = item.wish_name();
    let of_wand =
        name.strip_prefix("wand of ").filter(|_| item.kind.class == ItemClass::Wand).unwrap_or(&name);
    match (item.kind.has_charges(), mean.round()) {
        (true, _) if item.is_uncounted => format!("charges of {of_wand}{}", how_often(mean)),
        (true, ..=1.0) => format!("a charge of {of_wand}{}", how_often(mean)),
        (true, charges) => format!("about {charges} charges of {of_wand}"),
        (false, ..=1.0) => format!("one {name}{}", how_often(mean)),
        (false, count) => format!("about {count} of your {name}"),
    }
}

fn how_often(share: f64) -> String {
    if share > 0.95 { String::new() } else { format!(" ({} of fights)", percent(share)) }
}
