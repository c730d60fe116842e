//! The classes of monster, with their map symbols.

use crate::words::vocabulary;

vocabulary! {
    /// The monsters that share a map symbol.
    pub enum Class {
        Ant, Blob, Cockatrice, Dog, Eye, Feline, Gremlin, Humanoid, Imp, Jelly, Kobold, Leprechaun, Mimic,
        Nymph, Orc, Piercer, Quadruped, Rodent, Spider, Trapper, Unicorn, Vortex, Worm, Xan, Light, Zruty,
        Angel, Bat, Centaur, Dragon, Elemental, Fungus, Gnome, Giant, Jabberwock, Kop, Lich, Mummy, Naga,
        Ogre, Pudding, QuantumMechanic, RustMonster, Snake, Troll, UmberHulk, Vampire, Wraith, Xorn, Ape,
        Zombie, Human, Ghost, Golem, Demon, SeaMonster, Lizard, WormTail,
        Skeleton, Tree, Plant, Orb, Elf, Aberration, Zouthern, Food, Coins, Statue,
    }
}

impl Class {
    pub fn symbol(self) -> char {
        self.symbol_and_name().0
    }

    /// In the releases. `Version::class_name` has a variant's own.
    pub fn name(self) -> &'static str {
        self.symbol_and_name().1
    }

    fn symbol_and_name(self) -> (char, &'static str) {
        match self {
            Self::Ant => ('a', "ant or other insect"),
            Self::Blob => ('b', "blob"),
            Self::Cockatrice => ('c', "cockatrice"),
            Self::Dog => ('d', "dog or other canine"),
            Self::Eye => ('e', "eye or sphere"),
            Self::Feline => ('f', "cat or other feline"),
            Self::Gremlin => ('g', "gremlin"),
            Self::Humanoid => ('h', "humanoid"),
            Self::Imp => ('i', "imp or minor demon"),
            Self::Jelly => ('j', "jelly"),
            Self::Kobold => ('k', "kobold"),
            Self::Leprechaun => ('l', "leprechaun"),
            Self::Mimic => ('m', "mimic"),
            Self::Nymph => ('n', "nymph"),
            Self::Orc => ('o', "orc"),
            Self::Piercer => ('p', "piercer"),
            Self::Quadruped => ('q', "quadruped"),
            Self::Rodent => ('r', "rodent"),
            Self::Spider => ('s', "arachnid or centipede"),
            Self::Trapper => ('t', "trapper or lurker above"),
            Self::Unicorn => ('u', "unicorn or horse"),
            Self::Vortex => ('v', "vortex"),
            Self::Worm => ('w', "worm"),
            Self::Xan => ('x', "xan or other fantastic insect"),
            Self::Light => ('y', "light"),
            Self::Zruty => ('z', "zruty"),
            Self::Angel => ('A', "angelic being"),
            Self::Bat => ('B', "bat or bird"),
            Self::Centaur => ('C', "centaur"),
            Self::Dragon => ('D', "dragon"),
            Self::Elemental => ('E', "elemental"),
            Self::Fungus => ('F', "fungus or mold"),
            Self::Gnome => ('G', "gnome"),
            Self::Giant => ('H', "giant humanoid"),
            Self::Jabberwock => ('J', "jabberwock"),
            Self::Kop => ('K', "Keystone Kop"),
            Self::Lich => ('L', "lich"),
            Self::Mummy => ('M', "mummy"),
            Self::Naga => ('N', "naga"),
            Self::Ogre => ('O', "ogre"),
            Self::Pudding => ('P', "pudding or ooze"),
            Self::QuantumMechanic => ('Q', "quantum mechanic"),
            Self::RustMonster => ('R', "rust monster or disenchanter"),
            Self::Snake => ('S', "snake"),
            Self::Troll => ('T', "troll"),
            Self::UmberHulk => ('U', "umber hulk"),
            Self::Vampire => ('V', "vampire"),
            Self::Wraith => ('W', "wraith"),
            Self::Xorn => ('X', "xorn"),
            Self::Ape => ('Y', "apelike creature"),
            Self::Zombie => ('Z', "zombie"),
            Self::Human => ('@', "human or elf"),
            Self::Ghost => (' ', "ghost"),
            Self::Golem => ('\'', "golem"),
            Self::Demon => ('&', "major demon"),
            Self::SeaMonster => (';', "sea monster"),
            Self::Lizard => (':', "lizard"),
            Self::WormTail => ('~', "long worm tail"),
            Self::Skeleton => ('z', "skeleton"),
            Self::Tree => ('#', "tree creature"),
            Self::Plant => ('{', "plant creature"),
            Self::Orb => ('8', "summoned orb"),
            Self::Elf => ('Q', "elf"),
            Self::Aberration => ('U', "aberration"),
            Self::Zouthern => ('z', "Australian animal"),
            Self::Food => ('%', "killer food"),
            Self::Coins => ('$', "killer coins"),
            Self::Statue => ('`', "statue"),
        }
    }
}
