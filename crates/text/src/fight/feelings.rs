//! Sentences for what the hero alone lives through.

use farlook_engine::fight::Feeling;

pub fn feeling(feeling: Feeling) -> &'static str {
    match feeling {
        Feeling::BeginsPrayer => "you begin to pray.",
    }
}
