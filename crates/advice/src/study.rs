//! Work that is shared out among workers. A question is a link, and its answer has a line for each of its parts.

use std::{cell::RefCell, ops::Range, rc::Rc};

use farlook_engine::slices::{Sliced, pause};
use farlook_link::Address;

use crate::{danger, series};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    /// The study's own mark, which comes back with each line.
    pub tag: usize,
    pub question: String,
    pub parts: Range<u32>,
}

pub trait Study {
    /// The next stage, or what is left of one that was cancelled. Empty when all is known.
    fn jobs(&self) -> Vec<Job>;
    /// A job's parts come in order.
    fn receive(&mut self, tag: usize, part: u32, line: &str);
    /// From 0 to 1.
    fn progress(&self) -> f64;
}

/// A job that is being answered. It can stop in the middle of a fight, and go on from there.
pub struct Answering {
    question: String,
    /// Those whose lines have not been handed over.
    parts: Range<u32>,
    lines: Rc<RefCell<Vec<String>>>,
    work: Option<Sliced<()>>,
}

impl Answering {
    /// Carries on with the `earlier` work, if that stopped just here.
    pub fn after(earlier: Option<Self>, question: &str, parts: Range<u32>) -> Self {
        earlier.filter(|it| it.question == question && it.parts == parts).unwrap_or_else(|| {
            let (address, lines) = (Address::parse(question), Rc::default());
            let work = if address.path == [danger::QUESTION] {
                Sliced::new(write_lines(danger::answerer(&address), parts.clone(), Rc::clone(&lines)))
            } else {
                Sliced::new(write_lines(series::answerer(&address), parts.clone(), Rc::clone(&lines)))
            };
            Self { question: question.into(), parts, lines, work: Some(work) }
        })
    }

    /// The lines that are finished when the time is up, which may be none.
    pub fn advance(&mut self, is_time_up: &dyn Fn() -> bool) -> String {
        self.work.take_if(|work| work.advance(is_time_up).is_some());
        let lines = self.lines.take();
        self.parts.start += lines.len() as u32;
        lines.join("\n")
    }
}

async fn write_lines(line: impl AsyncFn(u32) -> String, parts: Range<u32>, lines: Rc<RefCell<Vec<String>>>) {
    for part in parts {
        let line = line(part).await;
        lines.borrow_mut().push(line);
        pause().await;
    }
}

/// Answers one part at least, and more until the time is up.
pub fn answer(question: &str, parts: Range<u32>, is_time_up: &dyn Fn() -> bool) -> String {
    let mut answering = Answering::after(None, question, parts);
    loop {
        let lines = answering.advance(is_time_up);
        if !lines.is_empty() || answering.work.is_none() {
            return lines;
        }
    }
}

/// Does the whole of a study here and now.
pub fn complete<S: Study>(mut study: S) -> S {
    while let jobs @ [_, ..] = &study.jobs()[..] {
        for Job { tag, question, parts } in jobs {
            for (part, line) in parts.clone().zip(answer(question, parts.clone(), &|| false).split('\n')) {
                study.receive(*tag, part, line);
            }
        }
    }
    study
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_stops_in_the_middle_of_a_block_and_goes_on_from_there() {
        let question = "#/arena?game=3.6.7&xl=20&monster=hill-orc&count=20";
        let (mut earlier, mut lines, mut slices) = (None, Vec::new(), 0);
        while lines.len() < 2 {
            let mut answering = Answering::after(earlier, question, lines.len() as u32..2);
            lines.extend(answering.advance(&|| true).lines().map(str::to_owned));
            (earlier, slices) = (Some(answering), slices + 1);
        }
        assert_eq!(lines.join("\n"), answer(question, 0..2, &|| false));
        assert!(slices > 2 * series::FIGHTS_IN_BLOCK, "{slices}");
    }
}
