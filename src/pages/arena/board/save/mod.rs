//! Saving a fight as a picture or a short animation. The files are made on the device, by a part that is fetched at
//! the first click.

mod card;
mod film;
mod panel;
mod reel;
mod shoot;

pub use self::panel::Save;
