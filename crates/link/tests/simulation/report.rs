//! A worker's answers: the report on a fight, and how the work is cut up and encoded.

use farlook_engine::{Version, formula::generation::Place};
use farlook_sim::{
    Reply, Request, Simulator,
    danger::Challenge,
    meeting::{Meeting, OtherMeeting},
    report::{FIGHTS, ROUNDS, Report},
    statistics::share,
};

use crate::draft;

/// The clock stands still, so this much time is enough for anything.
const ALL_THE_TIME: f64 = 1.0;
const ONE_SLICE: f64 = 0.0;

fn request(query: &str, seed: u32) -> Request {
    Request::Report { draft: draft(&format!("game=3.6.7&{query}")), seed }
}

fn batch(simulator: &mut Simulator, request: &Request, milliseconds: f64) -> Report {
    let Reply::Report(report) = simulator.answer(request, milliseconds, || 0.0) else { panic!("no report") };
    *report
}

fn report(query: &str) -> Report {
    batch(&mut Simulator::default(), &request(query, 3), ALL_THE_TIME)
}

fn death(report: &Report) -> f64 {
    share(report.fights.deaths(), FIGHTS)
}

#[test]
fn what_is_kept_over_a_move_changes_nothing() {
    let [before, after] = ["dice+3+0", "dice+3+0,wait"].map(|it| format!("monster=jackal&commands={it}"));
    let mut simulator = Simulator::default();
    batch(&mut simulator, &request(&before, 3), ALL_THE_TIME);
    assert!(batch(&mut simulator, &request(&after, 3), ONE_SLICE).worst_turn.is_some());
    assert_eq!(batch(&mut simulator, &request(&after, 3), ALL_THE_TIME), report(&after));
}

#[test]
fn a_monster_with_no_number_has_the_figure_of_its_other_company_too() {
    let (alone, swarm) = (report("monster=killer-bee"), report("monster=killer-bee&monster.company=1"));
    assert!(death(&alone) < 0.05 && death(&swarm) > 0.5);
    let other = |meeting, report| Some(OtherMeeting { meeting, death: Some(death(report)), is_bound: false });
    assert_eq!(alone.other_meeting(), other(Meeting::InGroup, &swarm));
    assert_eq!(swarm.other_meeting(), other(Meeting::Alone, &alone));
    assert_eq!(
        ["monster=killer-bee&count=1", "monster=newt"].map(|it| report(it).other_meeting()),
        [None, None]
    );
}

#[test]
fn a_breather_has_the_figure_at_range_too_once_it_is_worth_giving() {
    let (mut simulator, request) =
        (Simulator::default(), request("monster=hell-hound&role=samurai&xl=16&hp=40", 3));
    assert_eq!(
        batch(&mut simulator, &request, ONE_SLICE).fights.trials(),
        0,
        "the first only checks the draft"
    );
    let early = batch(&mut simulator, &request, ONE_SLICE).other_meeting().unwrap();
    assert_eq!((early.meeting, early.death), (Meeting::AtRange, None));
    let report = batch(&mut simulator, &request, ALL_THE_TIME);
    let (near, far) = (death(&report), report.other_meeting().unwrap().death.unwrap());
    assert!(far > near + 0.03, "{near} {far}");
}

#[test]
fn a_batch_ends_in_the_middle_of_a_long_fight() {
    let request = request("xl=30&hp=30000&monster=newt&count=50&monster.hp=30000&conditions=immobile", 3);
    let mut simulator = Simulator::default();
    let batches = (1..).find(|_| batch(&mut simulator, &request, ONE_SLICE).fights.trials() > 0).unwrap();
    assert!(batches > 50, "{batches}");
}

#[test]
fn the_size_of_the_batches_changes_nothing() {
    let request = request("monster=jackal&monster2=newt", 5);
    let run = |milliseconds| {
        let mut simulator = Simulator::default();
        (1..)
            .map(|batches| (batch(&mut simulator, &request, milliseconds), batches))
            .find(|it| it.0.is_final())
            .unwrap()
    };
    let ((whole, one), (piecemeal, many)) = (run(ALL_THE_TIME), run(ONE_SLICE));
    assert_eq!((one, whole.exchanges.len()), (1, 2));
    assert!(many > ROUNDS);
    assert_eq!(whole, piecemeal);
}

#[test]
fn a_request_stops_in_the_middle_of_a_block_and_goes_on_after_a_report() {
    let whole = Request::Blocks {
        weighed: 0,
        draft: draft("game=3.6.7&xl=20&monster=hill-orc&count=20"),
        seed: 3,
        blocks: 0..2,
    };
    let (mut simulator, mut left, mut blocks, mut slices) =
        (Simulator::default(), Some(whole.clone()), Vec::new(), 0);
    while let Some(asked) = left {
        let reply = simulator.answer(&asked, ONE_SLICE, || 0.0);
        (left, slices) = (asked.rest(&reply), slices + 1);
        let Reply::Blocks(done) = reply else { panic!("no blocks") };
        blocks.extend(done);
        batch(&mut simulator, &request("monster=newt", 3), ONE_SLICE);
    }
    assert_eq!(Reply::Blocks(blocks), Simulator::answer_in_full(&whole));
    assert!(slices > 50, "{slices}");
}

#[test]
fn each_request_has_the_same_reply_after_both_have_been_encoded() {
    let fight =
        || draft("game=3.6.7&hp=20&monster=hell-hound&custom.speed=9&inventory=%2B2+axe&when_stoning=pray");
    let place = Some(Place { depth: 30, hero_level: 9, gehennom: true });
    let challenge = |hero| Challenge { version: Version::V367, hero, place };
    let requests = [
        Request::Report { draft: fight(), seed: 1 },
        Request::Blocks { weighed: 0, draft: fight(), seed: 1, blocks: 2..4 },
        Request::Dangers { challenge: challenge(None), round: 0, monsters: 3..5 },
        Request::Dangers {
            challenge: challenge(Some(draft("game=3.6.7&xl=9&hp=20"))),
            round: 1,
            monsters: 0..9,
        },
        Request::Report { draft: draft("weapon=spork"), seed: 1 },
        Request::Blocks { weighed: 0, draft: draft("weapon=spork"), seed: 1, blocks: 0..1 },
    ];
    for (index, request) in requests.iter().enumerate() {
        let sent = postcard::from_bytes(&postcard::to_allocvec(request).unwrap()).unwrap();
        let reply = postcard::to_allocvec(&Simulator::answer_in_full(&sent)).unwrap();
        let reply: Reply = postcard::from_bytes(&reply).unwrap();
        assert_eq!(reply, Simulator::answer_in_full(request), "{index}");
        assert_eq!(reply == Reply::Invalid, index >= 4);
    }
}
