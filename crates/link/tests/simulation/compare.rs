//! Loadouts side by side.

use farlook_engine::scenario::{Draft, Edit, Loadout};
use farlook_link::arena;
use farlook_sim::{Workload, compare::Comparison};
use farlook_text::{advice, loadout::label, training};

use crate::{draft, link};

/// With its verdict.
fn compare(draft: &Draft, loadouts: &[Loadout]) -> (Comparison, Option<String>) {
    let fights = loadouts.iter().map(|it| draft.edited([Edit::Loadout(Box::new(it.clone()))]));
    let comparison = Comparison::new(fights, farlook_engine::fight::DEFAULT_SEED).completed();
    let labels: Vec<_> = loadouts.iter().map(|it| label(it, draft, loadouts)).collect();
    let verdict = advice::comparison(&comparison, &labels);
    (comparison, verdict)
}

fn each_weapon(query: &str) -> String {
    let draft = draft(&format!("game=3.6.7&skills=none&{query}"));
    compare(&draft, &Loadout::for_each_weapon(&draft)).1.unwrap()
}

fn listed(query: &str) -> (Comparison, Option<String>) {
    let draft = draft(query);
    compare(&draft, &arena::loadout::read_all(&link(query), draft.version))
}

#[test]
fn a_real_difference_is_told_from_noise() {
    let clear = each_weapon("xl=5&weapon=knife&inventory=+7+katana");
    assert_eq!(clear, "“+7 katana” is the safest, by more than the noise.");
    let close = each_weapon("xl=5&weapon=short+sword&inventory=greased+short+sword,knife");
    assert_eq!(
        close,
        "“+0 short sword” and “greased +0 short sword” are the safest, and their differences are within the noise."
    );
}

#[test]
fn where_nothing_kills_the_hit_points_decide() {
    let verdict = each_weapon("xl=14&monster=rothe&weapon=knife&inventory=+7+katana");
    assert!(verdict.ends_with("within the noise. “+7 katana” costs the fewest hit points."), "{verdict}");
}

#[test]
fn a_stand_off_is_not_the_safest() {
    let (comparison, verdict) =
        listed("monster=brown-mold&open_level=0&loadout1=action%3Dwait&loadout2=weapon%3Daxe");
    assert_eq!(comparison.safest(), [1]);
    assert!(verdict.unwrap().contains("ends in a stand-off in 100%"));
}

#[test]
fn a_bad_loadout_says_why_and_leaves_the_others() {
    let (comparison, _) = listed("monster=newt&loadout1=weapon%3Dspork&loadout2=weapon%3Daxe");
    let [bad, good] = &comparison.entries[..] else { panic!() };
    assert!(
        bad.is_invalid() && farlook_text::fault::reason(bad.draft().check().unwrap_err()).contains("spork")
    );
    assert_eq!(good.fights(), 10_000);
}

#[test]
fn a_weapon_that_loses_only_for_want_of_skill_is_named_with_the_role_s_limit() {
    let wants = |query: &str| {
        let draft = draft(&format!("game=3.6.7&xl=5&{query}"));
        let loadouts = Loadout::for_each_weapon(&draft);
        let labels: Vec<_> = loadouts.iter().map(|it| label(it, &draft, &loadouts)).collect();
        training::in_comparison(&compare(&draft, &loadouts).0, &labels)
    };
    // The club would lose with any skill.
    assert_eq!(
        wants("monster=rothe&weapon=short+sword&skills=short_sword:skilled&inventory=katana,club"),
        [
            "“+0 katana” loses only for want of skill: at Skilled in long sword, it would win. A Valkyrie can reach that."
        ]
    );
    let restricted =
        wants("monster=wolf&role=wizard&weapon=quarterstaff&skills=quarterstaff:basic&inventory=long+sword");
    assert!(
        restricted[0].ends_with("A Wizard cannot train long sword, unless a god's gift opens it to Basic.")
    );
}
