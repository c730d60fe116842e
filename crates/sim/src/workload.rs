//! Work that is shared out among workers: advice, a comparison or a ranking.

use crate::{
    message::{Reply, Request},
    simulator::Simulator,
};

/// A value that says what is still to be played, and takes the results. It holds all that is known, so any worker can
/// take any request, and work that was cancelled goes on by asking again.
pub trait Workload {
    /// The next stage, or what is left of one that was cancelled. Empty when all is known. Each request has a tag, which
    /// must come back with its replies.
    fn requests(&self) -> Vec<(usize, Request)>;

    /// The replies to one request must come in order.
    fn receive(&mut self, tag: usize, reply: Reply);

    /// From 0 to 1.
    fn progress(&self) -> f64;

    /// Does all of it here and now.
    fn completed(mut self) -> Self
    where
        Self: Sized,
    {
        while let requests @ [_, ..] = &self.requests()[..] {
            requests.iter().for_each(|(tag, request)| self.receive(*tag, Simulator::answer_in_full(request)));
        }
        self
    }
}
