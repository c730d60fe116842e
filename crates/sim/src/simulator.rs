//! Answering requests, a few milliseconds at a time.

use std::{cell::RefCell, ops::Range, rc::Rc};

use farlook_engine::slices::{Sliced, pause};

use crate::{
    block::Block,
    message::{Reply, Request},
    report::ReportBuilder,
};

/// One worker's state. It can stop in the middle of a fight, and goes on from there if it is next asked for
/// [the rest](Request::rest). What it keeps saves time, and changes no result.
#[derive(Default)]
pub struct Simulator {
    /// It is kept while other requests come between.
    report: Option<ReportBuilder>,
    /// With the request that would go on with it.
    job: Option<(Request, Job)>,
}

/// Works until the time is up, and gives the parts that it has finished since it was last called.
type Job = Box<dyn FnMut(&dyn Fn() -> bool) -> Reply>;

impl Simulator {
    /// Works for about `milliseconds`, and for one slice at least. `now` gives the time in milliseconds.
    pub fn answer(&mut self, request: &Request, milliseconds: f64, now: fn() -> f64) -> Reply {
        let deadline = now() + milliseconds;
        let under_way =
            |job: &mut Option<(Request, Job)>| job.take().filter(|(next, _)| next == request).map(|it| it.1);
        let mut job = match request {
            Request::Report { draft, seed } => {
                let report = ReportBuilder::work_on(&mut self.report, draft, *seed, milliseconds, now);
                return report.map_or(Reply::Invalid, |report| Reply::Report(Box::new(report)));
            }
            Request::Blocks { draft, seed, blocks, weighed } => {
                under_way(&mut self.job).unwrap_or_else(|| {
                    let (scenario, seed) = (draft.check().ok().map(|it| it.weighing(*weighed)), *seed);
                    let play = async move |number| Some(Block::play(scenario.as_ref()?, seed, number).await);
                    start(blocks.clone(), play, Reply::Blocks)
                })
            }
            Request::Heats { draft, seed, heats, parts } => under_way(&mut self.job).unwrap_or_else(|| {
                let (scenario, seed, heats) = (draft.check().ok(), *seed, heats.clone());
                let play =
                    async move |number| heats.get(number as usize)?.play(scenario.as_ref()?, seed).await;
                start(parts.clone(), play, Reply::Scores)
            }),
            Request::Dangers { challenge, round, monsters } => {
                under_way(&mut self.job).unwrap_or_else(|| {
                    let (all, challenge, round) = (challenge.monsters(), challenge.clone(), *round);
                    let play = async move |number| challenge.play(&all, number as usize, round).await;
                    start(monsters.clone(), play, Reply::Dangers)
                })
            }
            Request::Tour { tour, stops } => under_way(&mut self.job).unwrap_or_else(|| {
                let tour = tour.clone();
                start(stops.clone(), async move |number| tour.play(number).await, Reply::Tour)
            }),
        };
        let reply = job(&|| now() >= deadline);
        self.job = request.clone().rest(&reply).map(|rest| (rest, job));
        reply
    }

    /// With no limit on the time.
    pub fn answer_in_full(request: &Request) -> Reply {
        Self::default().answer(request, 1.0, || 0.0)
    }
}

/// `play` gives None if the fight fails its check.
fn start<Part: 'static>(
    numbers: Range<u32>,
    play: impl AsyncFn(u32) -> Option<Part> + 'static,
    reply: fn(Vec<Part>) -> Reply,
) -> Job {
    let finished = Rc::new(RefCell::new(Vec::new()));
    let parts = Rc::clone(&finished);
    let mut work = Sliced::new(async move {
        for number in numbers {
            let part = play(number).await?;
            parts.borrow_mut().push(part);
            pause().await;
        }
        Some(())
    });
    Box::new(move |is_time_up| match work.advance(is_time_up) {
        Some(None) => Reply::Invalid,
        _ => reply(finished.take()),
    })
}
