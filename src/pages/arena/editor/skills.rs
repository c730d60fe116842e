//! The hero's skills: those in use beside the weapon, and the rest on request.

use farlook_engine::{
    scenario::{Action, Edit, HeroSetup},
    tables::{Rank, Skill},
    words::Word,
};
use farlook_text::{labels::Label, names::capital};
use leptos::prelude::*;

use crate::{
    pages::arena::setup::Setup,
    widgets::{SelectBox, options},
};

fn in_use(hero: &HeroSetup) -> Vec<Skill> {
    let gear = &hero.character.gear;
    let mut skills: Vec<_> =
        gear.weapon.iter().chain(&gear.offhand).filter_map(|item| item.kind.weapon?.skill).collect();
    skills.dedup();
    skills.extend(gear.offhand.is_some().then_some(Skill::TwoWeapon));
    skills.extend((gear.weapon.is_none() || hero.plan.action == Action::Kick).then_some(Skill::BareHands));
    skills.extend(of_action(hero).filter(|skill| !skills.contains(skill)));
    skills
}

/// The skill for the tactic's missile or spell.
fn of_action(hero: &HeroSetup) -> Option<Skill> {
    let letter = hero.plan.using?;
    if hero.plan.action == Action::Cast {
        return Some(hero.planned_spell()?.spell?.school);
    }
    hero.character.gear.lettered(letter)?.1.kind.weapon?.skill
}

#[component]
pub fn SkillsInUse(setup: Setup) -> impl IntoView {
    rank_boxes(setup, Memo::new(move |_| setup.hero(in_use)))
}

/// Those for the weapons that the hero might change to.
#[component]
pub fn OtherSkills(setup: Setup) -> impl IntoView {
    let trained = Memo::new(move |_| {
        setup.hero(|hero| hero.character.skills.iter().map(|(skill, _)| *skill).collect::<Vec<_>>())
    });
    let others = Memo::new(move |_| {
        let (trained, in_use) = (trained.get(), setup.hero(in_use));
        Skill::all().filter(|skill| trained.contains(skill) && !in_use.contains(skill)).collect()
    });
    let untrained = move || {
        let trained = trained.get();
        let options = options(Skill::all().filter(|skill| !trained.contains(skill)));
        let train = move |word: String| {
            Skill::from_word(&word).into_iter().for_each(|skill| set_rank(setup, skill, Rank::Basic))
        };
        view! { <SelectBox label="Add a skill" options=[vec![("", "Choose…".into())], options].concat() value="" on_pick=train /> }
    };
    view! { {rank_boxes(setup, others)}{untrained} }
}

fn rank_boxes(setup: Setup, skills: Memo<Vec<Skill>>) -> impl IntoView {
    let rank_box = move |skill: Skill| {
        let highest = untrack(|| setup.hero(|hero| hero.character.rank(skill))).max(Rank::Expert);
        let ranks = Rank::all().filter(|rank| *rank <= highest || skill == Skill::BareHands);
        view! {
            <SelectBox label=format!("{} skill", capital(&skill.label())) options=options(ranks)
                value=Signal::derive(move || setup.hero(|hero| hero.character.rank(skill).word()))
                on_pick=move |word: String| Rank::from_word(&word).into_iter().for_each(|rank| set_rank(setup, skill, rank)) />
        }
    };
    move || skills.get().into_iter().map(rank_box).collect_view()
}

fn set_rank(setup: Setup, skill: Skill, rank: Rank) {
    setup.apply([Edit::Skill(skill, rank)]);
}
