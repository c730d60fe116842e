//! The questions that are answered by playing fights. The pages ask them, and the workers play.

pub mod survey;
