//! Work that is shared out among workers. A question is a link, and its answer has a line for each of its parts.

use std::ops::Range;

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

/// Answers one part at least, and more until the time is up.
pub fn answer(question: &str, parts: Range<u32>, is_time_up: &dyn Fn() -> bool) -> String {
    let question = Address::parse(question);
    let line = if question.path == [danger::QUESTION] {
        danger::answerer(&question)
    } else {
        series::answerer(&question)
    };
    let first = parts.start;
    parts.take_while(|part| *part == first || !is_time_up()).map(line).collect::<Vec<_>>().join("\n")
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
