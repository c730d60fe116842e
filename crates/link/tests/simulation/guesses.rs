//! The verdict and the advice, where a monster is only a guess.

use farlook_engine::{scenario::Edit, slices::at_once};
use farlook_sim::{
    Reply, Request, Simulator, Workload,
    advice::{Advice, When},
    cross_check::CrossCheck,
    doubt::{Doubt, Reading},
    report::{Report, ReportBuilder},
    sample::Metric,
};
use farlook_text::odds::{Weight, end_of_range, full_verdict};

use super::draft;

const NEWT: &str = "game=3.6.7&xl=3&map=4x1Yf3&monster.at=1:0&monster=newt";

/// What shows before the details are opened.
fn gists(query: &str) -> Vec<String> {
    let draft = draft(query);
    let Reply::Report(report) = Simulator::answer_in_full(&Request::Report { draft: draft.clone(), seed: 1 })
    else {
        panic!("{query} is no fight")
    };
    assert!(report.is_final());
    let sentences = full_verdict(&draft, &draft.check().unwrap(), &report).unwrap();
    sentences.into_iter().filter(|it| it.weight != Weight::Aside).map(|it| it.gist).collect()
}

#[test]
fn a_likely_deadly_candidate_makes_the_verdict_a_range_and_a_question() {
    let said = gists(&format!("{NEWT}&monster.candidates=newt:80,gecko:10,salamander:10"));
    assert!(said[0].starts_with("You die in <1% to "), "{said:?}");
    assert!(
        said[1].starts_with("What is the \":\"?") && said[1].contains("is a salamander, in "),
        "{said:?}"
    );
    assert!(said.iter().all(|it| !it.contains("You win")), "{said:?}");
}

#[test]
fn candidates_that_are_alike_or_far_fetched_leave_one_figure() {
    let said = gists(&format!("{NEWT}&monster.candidates=newt:80,lichen:19,salamander:1"));
    assert!(said[0].starts_with("You win"), "{said:?}");
}

/// Each is a newt, or else what is given.
fn beside(hero: &str, others: &[&str]) -> String {
    let kind = |(index, (other, at)): (usize, (&&str, &str))| {
        let key = if index == 0 { "monster".into() } else { format!("monster{}", index + 1) };
        format!(
            "&{key}=newt&{key}.at={at}&{key}.symbol={}&{key}.candidates=newt:70,{other}",
            ["d", "h", "e"][index]
        )
    };
    let kinds: String = others.iter().zip(["1:0", "-1:0", "0:1"]).enumerate().map(kind).collect();
    format!("game=3.6.7&open_level=0&{hero}{kinds}")
}

fn doubt(query: &str) -> Doubt {
    Doubt::settled(&draft(query), &draft(query).check().unwrap(), 1)
}

#[test]
fn two_wrong_guesses_that_kill_only_together_are_the_end_of_the_range() {
    let query = beside("xl=8", &["floating-eye:30", "jackal:30"]).replace("newt", "lichen");
    let (doubt, said) = (doubt(&query), gists(&query));
    let single = doubt.risks().into_iter().find(|it| !it.is_combined).unwrap().death();
    let [_, high] = doubt.spread(0.0).ends();
    assert!(single < 0.02 && high > 0.2, "{single} {high} {said:?}");
    assert!(said[0].starts_with("You die in <1% to ") && said[1].starts_with("What are the "), "{said:?}");
    assert!(said[1].contains("the d is a floating eye") && said[1].contains("the h is a jackal"), "{said:?}");
}

#[test]
fn two_guesses_that_each_kill_leave_room_for_both_to_be_wrong() {
    let query = beside("xl=3", &["lichen:30", "lichen:30"]).replace("newt", "minotaur");
    let spread = doubt(&query).spread(1.0);
    assert!(spread.worse.is_none() && spread.ends()[0] < 0.01, "{spread:?}");
    assert!(gists(&query)[1].contains("the d is a lichen and the h is a lichen"));
}

#[test]
fn the_verdict_names_one_of_many_wrong_guesses_and_the_end_of_the_range_names_all() {
    let query = beside("xl=5", &["wolf:20,jackal:10", "dwarf-lord:30", "rothe:30"]);
    assert!(gists(&query)[1].contains(" and other guesses are wrong too, in "), "{:?}", gists(&query));
    let end = end_of_range(&draft(&query), &doubt(&query).spread(0.0).worse.unwrap(), true);
    assert!(["d is a wolf", "h is a dwarf lord", "e is a rothe"].iter().all(|it| end.contains(it)), "{end}");
}

#[test]
fn a_second_wrong_guess_that_adds_nothing_is_not_asked_about() {
    let said = gists(&beside("xl=1", &["gecko:30", "minotaur:30"]));
    assert!(said[1].starts_with("What is the h?") && !said[1].contains("gecko"), "{said:?}");
}

#[test]
fn a_pet_that_may_be_hostile_is_no_reason_to_feel_safe() {
    let pet = "game=3.6.7&xl=1&map=4x1Yf3&monster.at=1:0&monster=little-dog&monster.attitude=tame";
    assert_eq!(gists(pet), ["No hostile monster is in view"]);
    let said = gists(&format!("{pet}&monster.candidates=little-dog:90:tame,wolf:10"));
    assert!(said[1].contains("If the d is a hostile wolf"), "{said:?}");
}

#[test]
fn a_fight_that_is_played_by_hand_still_warns() {
    let said = gists(&format!("{NEWT}&monster.candidates=newt:80,salamander:20&commands=dice+1+0,wait"));
    assert!(said.last().unwrap().starts_with("That is as guessed. If the"), "{said:?}");
}

#[test]
fn there_is_no_figure_before_every_candidate_has_been_tried() {
    let draft = draft(&format!("{NEWT}&monster.candidates=newt:80,salamander:20"));
    let mut builder = ReportBuilder::after(None, &draft, 1).unwrap();
    let early: &Report = builder.advance(0.0, || 0.0);
    assert!(full_verdict(&draft, &draft.check().unwrap(), early).is_none());
}

#[test]
fn advice_that_suits_the_guess_is_tried_against_the_other_candidates() {
    let draft = draft(
        "game=3.6.7&xl=1&hp=6&inventory=wand+of+sleep&monster=jackal&count=1&monster.at=1:0\
         &monster.candidates=jackal:60,Elvenking:40",
    );
    let advice = at_once(Advice::prepare(&draft, &draft.check().unwrap(), 1, 0.1)).completed();
    let best = advice.best(When::Now)[0];
    let others: Vec<_> = Reading::singles(&draft).iter().map(|it| it.of(&draft)).collect();
    let edits: &[Edit] = &best.edits;
    let check = CrossCheck::new([(edits, &best.sample)].into_iter(), &others);
    assert_eq!(check.worst(edits), None);
    assert!(check.completed().worst(edits).unwrap() > best.sample.mean(Metric::Deaths) + 0.5);
}
