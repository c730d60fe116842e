//! The games in words, and one creature's name from game to game.

use farlook_engine::{Version, game::Quirk, tables::SpeciesId, words::quote};

use crate::names::list;

const SPLIT: (&[Version], &[Version]) = Version::ALL.split_at(Version::RELEASES.len());

/// As a list to choose from has them.
pub const GROUPS: [(&str, &[Version]); 2] = [("NetHack", SPLIT.0), ("Variants", SPLIT.1)];

/// In such a list, which must fit a phone's masthead.
pub fn short_name(version: Version) -> &'static str {
    version.variant().map_or(version.name(), |variant| variant.title)
}

pub fn listed(games: &[Version], conjunction: &str) -> String {
    list(games.iter().map(Version::to_string), conjunction)
}

/// What finds one game's monster in a link to another, whose tables need not be here. A variant's own ids come with
/// its tables, so where it has renamed a monster the link says `dwarf_(NetHack)`. One that is not to be taken for its
/// namesake there is `chromatic-dragon_(UnNetHack)`.
pub fn link_name(from: Version, id: SpeciesId, to: Version) -> String {
    match from.id_in_releases(id).filter(|_| from.id_in(to, id) != Some(id)) {
        Some(released) if to.id_from_releases(released) == Some(released) => {
            if to.has_monster(released) { released } else { id }.as_str().into()
        }
        Some(released) if to.id_from_releases(released).is_some() || to.has_monster(released) => {
            format!("{}_(NetHack)", released.as_str())
        }
        other if (other.is_none() || to.has_monster(id)) && from.id_in(to, id).is_none() => {
            format!("{}_({})", id.as_str(), short_name(from))
        }
        _ => id.as_str().into(),
    }
}

/// Why a game has no odds, advice or ranking by danger.
pub fn why_no_fights(version: Version) -> String {
    match version.variant() {
        Some(_) => format!(
            "Farlook has no fights for {version}. Its rules of combat differ from NetHack's throughout, so NetHack's \
             odds and advice would mislead.{}",
            unlike_in_combat(version)
        ),
        None => format!(
            "Farlook has no fights for {version}, because it has no measurements to check them against."
        ),
    }
}

/// The changes that a player would notice first.
fn unlike_in_combat(version: Version) -> &'static str {
    match version {
        Version::EvilHack => " It changes the chance to hit, damage, AC, resistances and Elbereth.",
        Version::SlashEm => {
            " They would be too hopeful: AC absorbs no damage until it is below −10, and some monsters can be hurt \
             only by an enchanted weapon."
        }
        _ => "",
    }
}

/// Where they are shuffled, each of these may be any dragon.
pub(crate) const DRAGON_NAMES: &str =
    "tatzelworm,amphitere,draken,lindworm,sarkany,sirrush,leviathan,wyvern,glowing dragon,guivre";

/// Why a name is no one monster's, if the game shuffles it.
pub(crate) fn shuffled(version: Version, text: &str) -> Option<String> {
    let typed = text.to_ascii_lowercase();
    (version.has(Quirk::DragonNamesAreShuffled) && DRAGON_NAMES.split(',').any(|name| typed.contains(name))).then(|| {
        format!("{version} shuffles dragons' names in each game, so {} may be any of them. Name one by its powers, such as \"fire dragon\".", quote(text))
    })
}
