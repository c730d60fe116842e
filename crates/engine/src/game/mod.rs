//! The games. Each is a [`Ruleset`] in a file of its own, with a folder of tables in `data`.

mod evilhack;
mod quirk;
mod ruleset;
mod slashem;
mod unnethack;
mod v331;
mod v343;
mod v367;
mod v500;
mod variant;
mod version;
mod xnethack;

use enumset::{EnumSet, enum_set_difference, enum_set_union};

pub use self::{quirk::Quirk, ruleset::*, variant::Variant, version::UnknownVersion};

/// Declares [`Version`] and the ruleset of each of its variants from two lists.
macro_rules! games {
    (releases: $($(#[$meta:meta])* $release:ident => $rules:path),*; variants: $($variant:ident => $own:path),*;) => {
        /// One of the games: the handle to its rules and tables. It has no ordering on purpose, because a rule asks
        /// about a [`Quirk`] and never about a date.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum Version { $($(#[$meta])* $release,)* $($variant,)* }

        impl Version {
            /// NetHack's own, newest first. Their tables are always there.
            pub const RELEASES: [Self; [$(Version::$release,)*].len()] = [$(Self::$release,)*];
            /// The releases, and then the variants, whose tables [may not be there](Self::has_tables).
            pub const ALL: [Self; COUNT] = [$(Self::$release,)* $(Self::$variant,)*];
        }

        const COUNT: usize = [$(Version::$release,)* $(Version::$variant,)*].len();
        static RULESETS: [Ruleset; COUNT] = [$($rules,)* $($own,)*];
    };
}

games! {
    releases:
    #[default]
    V500 => v500::RULESET,
    V367 => v367::RULESET,
    V343 => v343::RULESET,
    V331 => v331::RULESET;
    variants:
    EvilHack => evilhack::RULESET,
    XNetHack => xnethack::RULESET,
    SlashEm => slashem::RULESET,
    UnNetHack => unnethack::RULESET;
}

/// The quirks of a game that is written as its changes to another.
const fn changed(parent: EnumSet<Quirk>, dropped: EnumSet<Quirk>, added: EnumSet<Quirk>) -> EnumSet<Quirk> {
    let kept = enum_set_difference!(parent, dropped);
    enum_set_union!(kept, added)
}
