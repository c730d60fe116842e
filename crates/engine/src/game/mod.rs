//! The games. Each is a [`Ruleset`] in a file of its own, with a folder of tables in `data`.

mod quirk;
mod ruleset;
mod v331;
mod v343;
mod v367;
mod v500;
mod version;

use enumset::{EnumSet, enum_set_difference, enum_set_union};

pub use self::{quirk::Quirk, ruleset::*, version::UnknownVersion};

/// Declares [`Version`] and the ruleset of each of its variants from one list.
macro_rules! games {
    ($($(#[$meta:meta])* $variant:ident => $ruleset:path,)*) => {
        /// One of the games: the handle to its rules and tables. It has no ordering on purpose, because a rule asks
        /// about a [`Quirk`] and never about a date.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum Version { $($(#[$meta])* $variant,)* }

        impl Version {
            /// Newest first.
            pub const ALL: [Self; COUNT] = [$(Self::$variant,)*];
        }

        const COUNT: usize = [$(Version::$variant,)*].len();
        static RULESETS: [Ruleset; COUNT] = [$($ruleset,)*];
    };
}

games! {
    #[default]
    V500 => v500::RULESET,
    V367 => v367::RULESET,
    V343 => v343::RULESET,
    V331 => v331::RULESET,
}

/// The quirks of a game that is written as its changes to another.
const fn changed(parent: EnumSet<Quirk>, dropped: EnumSet<Quirk>, added: EnumSet<Quirk>) -> EnumSet<Quirk> {
    let kept = enum_set_difference!(parent, dropped);
    enum_set_union!(kept, added)
}
