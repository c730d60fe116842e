//! Every way of changing squares but an ordinary step.

mod fling;
mod leaving;
mod tail;
mod teleport;

pub(super) use self::{leaving::Exit, tail::Tail};
