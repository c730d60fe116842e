//! The parameter names of NetHackWiki's `Template:Attributes`.

use farlook_engine::{
    Version,
    formula::corpse::left_by,
    tables::{Flag, Generation, Species},
    words::Word,
};
use farlook_text::labels::Label;

/// Those that hold for the monster.
pub(crate) fn of(version: Version, species: &Species) -> Vec<&'static str> {
    let is_omnivore = species.has(Flag::Carnivore) && species.has(Flag::Herbivore);
    let flags = species.flags.iter().filter_map(|flag| match flag {
        Flag::Carnivore if is_omnivore => Some("omnivore"),
        Flag::Herbivore if is_omnivore => None,
        _ => of_flag(flag),
    });
    // The game's own flag is also on zombies and puddings, which do leave something to eat.
    let no_corpse = left_by(version, species).is_none().then_some("nocorpse");
    flags.chain(species.generation.iter().filter_map(of_generation)).chain(no_corpse).collect()
}

/// The word and the label of each that only variants have, and for which the template has no parameter.
pub(crate) fn added(species: &Species) -> Vec<(&'static str, String)> {
    let release = Version::default();
    let flags = (species.flags - release.words()).iter().map(|it| (it.word(), it.label()));
    flags.chain((species.generation - release.words()).iter().map(|it| (it.word(), it.label()))).collect()
}

#[rustfmt::skip]
fn of_flag(flag: Flag) -> Option<&'static str> {
    use Flag::*;
    Some(match flag {
        Flies => "fly", Swims => "swim", Amorphous => "amorphous", PassesWalls => "wallwalk", Clings => "cling",
        Tunnels => "tunnel", NeedsPick => "needpick", Teleports => "tport", TeleportControl => "tportcntrl",
        DisplacesMonsters => "displaces", Humanoid => "humanoid", Animal => "animal", Serpentine => "slithy",
        Unsolid => "unsolid", ThickHide => "thick", Mindless => "mindless", NoEyes => "noeyes", NoHands => "nohands",
        NoLimbs => "nolimbs", NoHead => "nohead", Amphibious => "amphibious", Breathless => "breathless",
        Regenerates => "regen", LaysEggs => "oviparous", Strong => "strong", SeesInvisible => "seeinvis",
        Infravision => "infravision", Infravisible => "infravisible", Carnivore => "carnivore",
        Herbivore => "herbivore", Metallivore => "metallivore", AcidicToEat => "acid", PoisonousToEat => "pois",
        Human => "human", Elf => "elf", Dwarf => "dwarf", Gnome => "gnome", Orc => "orc", Giant => "giant",
        Demon => "demon", Undead => "undead", Lycanthrope => "were", Shapeshifter => "shapeshifter",
        Mercenary => "merc", Minion => "minion", Lord => "lord", Prince => "prince", Nasty => "nasty",
        NoPolymorphInto => "nopoly", AlwaysMale => "male", AlwaysFemale => "female", Neuter => "neuter",
        AlwaysHostile => "hostile", AlwaysPeaceful => "peaceful", Domestic => "domestic", Wanders => "wander",
        FollowsBetweenLevels => "stalk", Hides => "hide", HidesUnderObjects => "conceal",
        ThrowsBoulders => "rockthrow", WaitsForHero => "waitsforu", WaitsUntilClose => "close",
        CannotPickUp => "notake", CollectsItems => "collect", LikesGold => "greedy", LikesGems => "jewels",
        LikesMagicItems => "magic", WantsAmulet => "wantsamul", WantsBell => "wantsbell", WantsBook => "wantsbook",
        WantsCandelabrum => "wantscand", WantsQuestArtifact => "wantsarti",
        // The template has none for a proper name, or for what only variants have.
        _ => return None,
    })
}

fn of_generation(rule: Generation) -> Option<&'static str> {
    Some(match rule {
        Generation::OnlyInGehennom => "hell",
        Generation::NotInGehennom => "nohell",
        Generation::SmallGroups => "sgroup",
        Generation::LargeGroups => "lgroup",
        _ => return None,
    })
}
