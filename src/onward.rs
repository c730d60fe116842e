use farlook_link::Address;

use crate::heroes;

/// The link from one page to another, with the reader's settings. The current hero's own place is left for the next page
/// to fill in, so that it follows the hero.
pub fn onward(from: &Address, to: Address) -> Address {
    to.keeping(from, heroes::current().filter(|_| !from.is_embed).map(|hero| hero.place()))
}
