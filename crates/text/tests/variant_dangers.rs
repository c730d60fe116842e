//! What the pages say of the variants' attacks, traits and dangers.

use farlook_engine::{
    Version::{self, *},
    tables::{Attack, AttackKind, Class, Damage, Flag, Generation, Resistance, Species, SpeciesId},
    words::Word,
};
use farlook_text::{
    attack,
    danger::{Basis, Danger, Severity, dangers, summary},
    glossary,
    labels::Label,
    stats::Stat,
    weakness,
};

fn named(version: Version, name: &str) -> &'static Species {
    version.bestiary().named(name).unwrap_or_else(|| panic!("no {name} in {version}"))
}

fn monsters() -> impl Iterator<Item = (Version, &'static Species)> {
    Version::variants().flat_map(|version| version.bestiary().iter().map(move |species| (version, species)))
}

fn in_releases(test: impl Fn(&Species) -> bool) -> bool {
    Version::RELEASES.iter().any(|version| version.bestiary().iter().any(&test))
}

fn danger(version: Version, monster: &str, name: &str) -> Danger {
    let all = dangers(version, named(version, monster));
    all.iter()
        .find(|it| it.name == name)
        .unwrap_or_else(|| panic!("{monster} in {version}: {all:#?}"))
        .clone()
}

fn told(version: Version, monster: &str) -> String {
    let all = dangers(version, named(version, monster));
    all.iter().map(|it| format!("{}: {} {}\n", it.name, it.detail, it.protection)).collect()
}

#[test]
fn every_trait_that_a_variant_adds_is_explained() {
    let newt = named(V367, "newt");
    let explains = |species: Species, word: String| {
        let terms = glossary::terms(EvilHack, &species);
        assert!(terms.iter().any(|it| it.name.contains(&word) && it.meaning.ends_with('.')), "{word}");
    };
    Flag::all()
        .filter(|it| *it > Flag::WantsQuestArtifact)
        .for_each(|it| explains(Species { flags: it.into(), ..*newt }, it.label()));
    Resistance::all()
        .filter(|it| *it > Resistance::MagicMissile)
        .for_each(|it| explains(Species { resistances: it.into(), ..*newt }, it.label()));
    Generation::all()
        .filter(|it| *it > Generation::NoCorpse)
        .for_each(|it| explains(Species { generation: it.into(), ..*newt }, it.label()));
    Class::all()
        .filter(|it| *it > Class::WormTail)
        .for_each(|class| explains(Species { class, ..*newt }, class.label()));
    assert!(!in_releases(|species| !glossary::terms(V367, species).is_empty()));
}

#[test]
fn every_attack_that_nethack_lacks_is_told_and_is_a_danger_unless_the_game_ignores_it() {
    use {AttackKind::*, Damage::*};
    let ignored = [(EvilHack, Engulf, Slime), (SlashEm, Passive, Sleep)];
    for (version, species) in monsters() {
        for attack in species.attacks() {
            let sentence = attack::sentence(version, species, attack, species.base_level);
            assert!(sentence.ends_with('.') && !sentence.contains(['{', '_']), "{sentence}");
            let is_alike = |it: Attack| (it.kind, it.damage) == (attack.kind, attack.damage);
            let is_plain_blow = (attack.kind, attack.damage) == (Tentacle, Physical);
            if is_plain_blow || in_releases(|it| it.attacks().any(is_alike)) {
                continue;
            }
            assert!(!sentence.contains("harmlessly"), "{} in {version}: {sentence}", species.name);
            let with = |attack| {
                let mut alone = Species { attack_slots: Default::default(), ..*species };
                alone.attack_slots[0] = Some(attack);
                dangers(version, &alone)
            };
            let plain = with(Attack { kind: Bite, damage: Physical, ..attack });
            let own: Vec<_> =
                with(attack).into_iter().filter(|it| plain.iter().all(|p| p.name != it.name)).collect();
            let is_ignored = ignored.contains(&(version, attack.kind, attack.damage));
            assert_eq!(own.is_empty(), is_ignored, "{} in {version}: {attack:?}", species.name);
            // These are what NetHack's text falls back on for an attack that it does not know.
            let is_vague = |it: &Danger| ["its gaze", "its breath", "acid venom"].contains(&it.name);
            assert!(!own.iter().any(is_vague), "{} in {version}: {own:?}", species.name);
        }
    }
}

#[test]
fn what_kills_outright_is_called_deadly() {
    let killers: [(Version, &[(&str, &str)]); 4] = [
        (
            EvilHack,
            &[
                ("vorpal jabberwock", "beheading"),
                ("beholder", "a disintegrating gaze"),
                ("beholder", "a stoning gaze"),
                ("vecna", "a gaze of death"),
                ("black dragon", "passive disintegration"),
                ("green dragon", "passive poison"),
                ("green slime", "passive sliming"),
                ("antimatter vortex", "disintegration from inside"),
                ("water elemental", "suffocation"),
                ("kobold zombie", "zombie sickness"),
                ("mind flayer larva", "its burrowing into your brain"),
                ("basilisk", "bare-skin contact"),
                ("orcus", "the Wand of Orcus"),
            ],
        ),
        (XNetHack, &[("black mold", "passive illness"), ("orcus", "spells that pierce magic resistance")]),
        (
            SlashEm,
            &[
                ("catoblepas", "a gaze of death"),
                ("babau", "a poisonous gaze"),
                ("black mold", "poisonous spores"),
                ("asphynx", "stoning"),
                ("nightgaunt", "tickling"),
                ("cthulhu", "a wand of death"),
            ],
        ),
        (
            UnNetHack,
            &[
                ("vorpal jabberwock", "beheading"),
                ("disintegrator", "a disintegrating touch"),
                ("disintegrator", "disintegration when you hit it"),
                ("punisher", "the Punisher's spells"),
            ],
        ),
    ];
    for (version, killers) in killers {
        for (monster, name) in killers {
            assert_eq!(danger(version, monster, name).severity, Severity::Deadly, "{monster} in {version}");
        }
    }
}

#[test]
fn the_same_danger_follows_each_games_own_rule() {
    let beheading = |version| danger(version, "vorpal jabberwock", "beheading").detail;
    assert!(beheading(EvilHack).contains("in 15") && beheading(UnNetHack).contains("in 40"));
    let poison = Version::variants()
        .map(|version| danger(version, "soldier ant", "poison").severity == Severity::Deadly);
    assert_eq!(poison.collect::<Vec<_>>(), [true, false, true, false]);
    assert!(danger(EvilHack, "medusa", "stoning").detail.starts_with("Every bite"));
    assert!(danger(EvilHack, "beholder", "a stoning gaze").protection.contains("Reflection does not help"));
    assert!(danger(XNetHack, "human mummy", "withering").detail.contains("up to 12 turns"));
    assert!(danger(SlashEm, "demogorgon", "fatal illness").protection.contains("only 3 times in 10"));
    assert!(!told(EvilHack, "orcus").contains("a wand of death"));
}

#[test]
fn a_rays_dice_have_six_sides_whatever_the_table_says() {
    let ray = |version, name, kind| {
        let species = named(version, name);
        attack::sentence(version, species, species.attacks().find(|it| it.kind == kind).unwrap(), 1)
    };
    assert!(ray(XNetHack, "storm giant", AttackKind::Spell).contains("4–24 as a ray"));
    assert!(ray(V343, "winter wolf cub", AttackKind::Breath).contains("1–6 damage"));
    assert!(ray(EvilHack, "sea dragon", AttackKind::Breath).contains("6–48 damage"));
}

#[test]
fn in_evilhack_reflection_and_an_eaten_resistance_are_never_said_to_stop_a_breath() {
    for species in EvilHack.bestiary().iter() {
        for danger in dangers(EvilHack, species).iter().filter(|it| it.name.ends_with("breath")) {
            assert_eq!(danger.basis, Basis::Variant, "{danger:?}");
            assert!(danger.name == "acid breath" || danger.prevented_by().next().is_none(), "{danger:?}");
        }
    }
    assert!(danger(EvilHack, "fire ant", "fire").protection.ends_with("until it reaches 100%."));
}

#[test]
fn what_was_not_read_says_so_and_claims_nothing() {
    assert_eq!(danger(EvilHack, "succubus", "seduction").basis, Basis::Unchecked);
    for (version, species) in monsters() {
        for danger in dangers(version, species) {
            let is_marked = danger.protection.starts_with(&format!("Not checked for {version}."));
            assert_eq!(is_marked, danger.basis == Basis::Unchecked, "{danger:?}");
            assert!(!is_marked || danger.claims.is_empty(), "{danger:?}");
            assert!(!danger.detail.contains("{}") && !danger.detail.contains("up to 0"), "{danger:?}");
            for property in danger.prevented_by().filter(|_| danger.basis == Basis::Variant) {
                assert!(danger.protection.to_lowercase().contains(&property.label()), "{danger:?}");
            }
        }
    }
    assert!(!in_releases(|it| dangers(V367, it).iter().any(|danger| danger.basis != Basis::NetHack)));
}

#[test]
fn a_monster_with_a_dangerous_trait_is_never_called_plain() {
    use Flag::*;
    let traits =
        Berserk | Accurate | Noncorporeal | NeedsPlusOne | NeedsPlusTwo | NeedsPlusThree | NeedsPlusFour;
    for (version, species) in monsters() {
        if !species.flags.is_disjoint(traits) || species.id == SpeciesId::ShamblingHorror {
            assert!(!summary(species, &dangers(version, species)).contains(" has no "), "{}", species.name);
        }
    }
    danger(SlashEm, "vecna", "its immunity to weapons below +4");
    danger(SlashEm, "giant tick", "its multiplying");
}

#[test]
fn an_entry_that_misleads_comes_with_a_remark() {
    let remark = |version, name| glossary::remark(version, named(version, name)).unwrap_or_default();
    assert!(
        remark(EvilHack, "dwarf").contains("mountain dwarf")
            && remark(EvilHack, "gnome").contains("rock gnome")
    );
    assert!(
        remark(UnNetHack, "gray-dragon").contains("any breath")
            && remark(UnNetHack, "glowing-dragon").contains("any breath")
    );
    assert_eq!([remark(UnNetHack, "tiamat"), remark(V367, "dwarf"), remark(SlashEm, "dwarf")], [""; 3]);
    for version in [EvilHack, UnNetHack] {
        assert!(remark(version, "shambling horror").contains("promise nothing"));
        assert_eq!(
            Stat::Attacks.value(version, named(version, "shambling horror")),
            "rolled afresh for each game"
        );
    }
}

#[test]
fn weaknesses_are_each_games_own() {
    let words =
        |version, name| weakness::of(version, named(version, name)).map(|it| it.word).collect::<Vec<_>>();
    assert_eq!(
        [V367, EvilHack, XNetHack].map(|it| words(it, "woodland-elf")),
        [vec![], vec!["iron"], vec!["iron"]]
    );
    assert_eq!([EvilHack, XNetHack].map(|it| words(it, "hill orc")), [vec!["mithril"], vec![]]);
    assert_eq!(words(XNetHack, "lichen"), ["copper"]);
    assert_eq!(words(EvilHack, "elf zombie"), ["blessed", "fire"]);
    assert_eq!(words(EvilHack, "wood golem"), ["axe", "fire"]);
    assert!(
        weakness::summary(SlashEm, named(SlashEm, "vecna")).ends_with("a weapon below +4 does nothing to it")
    );
    assert!(
        weakness::summary(EvilHack, named(EvilHack, "spectre"))
            .ends_with("ordinary weapons do nothing to it")
    );
}

#[test]
fn elbereth_is_not_advised_against_those_that_ignore_it() {
    let ignores = |version, name| told(version, name).contains("It ignores Elbereth.");
    assert!(ignores(EvilHack, "iron golem") && !ignores(V367, "iron golem"));
    assert!(ignores(EvilHack, "elder minotaur") && ignores(EvilHack, "beholder"));
    assert!(told(EvilHack, "tiger").contains("learned the word"));
}

#[test]
fn a_deadly_weapon_that_a_monster_always_has_is_among_its_dangers() {
    for (version, monster, name) in [
        (UnNetHack, "One-eyed Sam", "beheading"),
        (SlashEm, "black marketeer", "beheading"),
        (EvilHack, "Kas", "the Sword of Kas"),
    ] {
        assert_eq!(danger(version, monster, name).severity, Severity::Deadly);
    }
    assert!(told(SlashEm, "catoblepas").contains("only while you are visible"));
}

#[test]
fn powers_that_keep_a_monster_out_of_the_arena_are_on_its_page() {
    for version in Version::variants() {
        for id in version.rules().unplayed {
            let all = dangers(version, version.bestiary().get(*id).unwrap());
            assert!(all.iter().any(|it| it.basis == Basis::Variant), "{version} {id:?}");
        }
    }
}
