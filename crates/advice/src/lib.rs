//! The questions that are answered by playing fights. The pages ask them, and the workers play.

pub mod compare;
pub mod danger;
pub mod rescue;
pub mod series;
pub mod study;
pub mod survey;

/// With this share of stand-offs, a chance of death understates the danger.
const OFTEN: f64 = 0.1;
