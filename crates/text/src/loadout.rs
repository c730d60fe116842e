//! What the loadouts of a comparison are called.

use farlook_engine::{
    fault::{HeroField, ScenarioField},
    scenario::{Assumed, Draft, Loadout},
};

use crate::names::capital;

/// What the loadout has that not all of its `rivals` have. If that is nothing, what it lacks.
pub fn label(loadout: &Loadout, draft: &Draft, rivals: &[Loadout]) -> String {
    let own = features(&loadout.over(draft));
    let all: Vec<_> = rivals.iter().map(|it| features(&it.over(draft))).collect();
    let special: Vec<_> =
        own.iter().filter(|it| !all.iter().all(|other| other.contains(it))).cloned().collect();
    let lacking = all.iter().flatten().find(|it| !own.contains(it)).map(|it| format!("without {it}"));
    if special.is_empty() { capital(lacking.as_ref().unwrap_or(&own[0])) } else { special.join(", ") }
}

/// Each part of the draft's loadout in words, the weapon first.
fn features(draft: &Draft) -> Vec<String> {
    use HeroField::*;
    let entries = |field: HeroField| draft.entries(field.into());
    let framed = |before: &str, field, after: &str| -> Vec<_> {
        entries(field).iter().map(|it| format!("{before}{}{after}", it.replace('_', " "))).collect()
    };
    let mut worn = draft.hero.entries(Worn);
    if let Some(shield) = draft.hero.stowed_shield() {
        worn[shield] = "shield in the pack".into();
    }
    worn.extend(draft.leftovers.iter().filter(|it| it.field == Worn.into()).map(|it| it.text.clone()));
    let mut action = [Action, ActionItem, ActionSpell].map(entries).concat();
    action.extend(draft.hero.plan.melee_when_adjacent.then(|| "until close".into()));
    let has_own_ground = !draft.assumed.contains(Assumed::Layout);
    [
        vec![entries(Weapon).pop().unwrap_or("bare hands".into())],
        framed("with ", Offhand, ""),
        worn,
        framed("", Quiver, " quivered"),
        framed("", Intrinsics, ""),
        framed("", Protection, " extra AC"),
        framed("as ", Form, ""),
        vec![action.join(" ")],
        framed("", Tactic, ""),
        framed("", WhenHurt, " when hurt"),
        framed("", WhenStoning, " when stoning"),
        framed("", WhenSliming, " when sliming"),
        framed("", WhenAiling, " when ailing"),
        framed("", Plan, ""),
        if has_own_ground { draft.entries(ScenarioField::Ground.into()) } else { Vec::new() },
        framed("on ", StandingOn, ""),
    ]
    .concat()
}
