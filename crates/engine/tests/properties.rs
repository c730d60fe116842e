use farlook_engine::{
    Version,
    custom::{self, Field, write_attacks},
    dice::Roll,
    fight::{Command, Event, Fight, Outcome, Replay, Who},
    formula::{
        difficulty::rate,
        experience::{Kill, award},
        farming::Farm,
        levels::Progress,
    },
    grid::Direction,
    scenario::{Draft, HeroDraft, Item, MonsterDraft, Scalar, Scenario},
    tables::{Attack, Race, Role, Species},
    words::Word,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn any_of<T: Word + std::fmt::Debug + 'static>() -> impl Strategy<Value = T> {
    select(T::all().collect::<Vec<_>>())
}

fn monsters() -> impl Strategy<Value = (Version, &'static Species)> {
    select(Version::ALL.to_vec())
        .prop_flat_map(|version| (Just(version), select(version.bestiary().iter().collect::<Vec<_>>())))
}

fn attacks() -> impl Strategy<Value = String> {
    let dice = || prop_oneof![0..4_u8, any::<u8>()];
    let attack = (any_of(), any_of(), dice(), dice()).prop_map(|(kind, damage, dice, sides)| Attack {
        kind,
        damage,
        roll: Roll::new(dice, sides),
    });
    prop::collection::vec(attack, 0..=6).prop_map(|attacks| write_attacks(attacks.into_iter()))
}

fn scenarios() -> impl Strategy<Value = Scenario> {
    let edits = prop::option::weighted(0.3, (attacks(), 0..=127, 0..=127));
    let fights = monsters().prop_filter("has fights", |(version, _)| version.combat().is_some());
    (fights, any_of::<Role>(), 1..=30_u8, 1..4_usize, edits, any::<bool>()).prop_map(
        |((version, species), role, level, count, edits, saved)| {
            let mut monster = MonsterDraft { name: species.id.as_str().into(), ..MonsterDraft::default() };
            if let Some((attacks, speed, level)) = edits {
                let fields = [
                    ("attacks", Scalar(attacks)),
                    ("speed", Scalar::of(speed)),
                    ("base_level", Scalar::of(level)),
                ];
                monster.custom = fields.map(|(field, value)| (field.into(), value)).into();
            }
            let mut hero = HeroDraft::preset(version, role, Race::Human, level).unwrap();
            hero.worn.extend(saved.then(|| "amulet of life saving".into()));
            Draft {
                version: Some(version.name().into()),
                hero,
                monsters: vec![monster; count],
                ..Draft::default()
            }
            .validate()
            .unwrap()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1987), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn terms_add_up_and_decay_never_reaches_zero((version, species) in monsters(), level in 0..=127_u8, count in 1..300_u32) {
        let kill = Kill { count, cloned_or_revived: true, ..Kill::first(level) };
        let tally = award(version, species, kill);
        prop_assert_eq!(tally.steps().iter().map(|step| step.change).sum::<i32>(), tally.total());
        let next = award(version, species, Kill { count: count + 1, ..kill }).total();
        prop_assert!((1..=tally.total()).contains(&next));
    }

    #[test]
    fn farming_equals_killing_one_at_a_time((version, species) in monsters(), killed in 0..300_u32, points in 0..700_u64, target in 1..=9_u8) {
        let kill = Kill { cloned_or_revived: true, ..Kill::first(species.difficulty) };
        let xp = |count| award(version, species, Kill { count, ..kill }).total() as u64;
        let (mut hero, mut count) = (Progress::with_points(points), killed);
        while hero.level < target {
            count += 1;
            hero.earn(xp(count));
        }
        let farm = Farm::new(version, species, kill);
        prop_assert_eq!(farm.kills_to_reach(Progress::with_points(points), killed, target), u64::from(count - killed));
        prop_assert_eq!(farm.total(killed), (1..=killed).map(xp).sum::<u64>());
    }

    #[test]
    fn writing_a_monsters_own_fields_changes_nothing((version, species) in monsters()) {
        let fields: Vec<_> = Field::all().map(|field| (field, field.get(species))).collect();
        let edited = custom::edit(version.rules(), species, fields.iter().map(|(field, text)| (*field, text.as_str())));
        prop_assert_eq!(edited, (*species, Vec::new()));
    }

    #[test]
    fn a_custom_monsters_difficulty_is_the_formulas((version, species) in monsters(), attacks in attacks(), level in 0..=127_u8) {
        let (edited, _) = custom::edit(version.rules(), species, [(Field::Attacks, attacks.as_str()), (Field::BaseLevel, &level.to_string())]);
        prop_assert_eq!(i32::from(edited.difficulty), rate(version.rules(), &edited).difficulty.total());
    }

    #[test]
    fn an_item_is_refused_or_reads_back(text in "([-+]?[0-9]{1,4} |very |rusty |blessed |é){0,3}(dagger|ring mail|egg|Sting|)( \\([0-9:]{0,4}\\))?") {
        let (armory, bestiary) = (Version::V500.outfitter().unwrap().0, Version::V500.bestiary());
        match Item::parse(&text, armory, bestiary) {
            Ok(item) => prop_assert_eq!(Item::parse(&item.to_string(), armory, bestiary), Ok(item)),
            Err(message) => prop_assert!(message.ends_with(['.', '?'])),
        }
    }

    #[test]
    fn folded_events_give_the_silent_fights_final_state(scenario in scenarios(), seed: u32) {
        let (replay, mut silent) = (Replay::record(&scenario, seed, 0), Fight::silent(&scenario, seed, 0));
        prop_assert_eq!((silent.finish(), silent.turn()), (replay.outcome, replay.turns));
        let scene = replay.scene_after(replay.beats.len());
        for figure in &scene.0 {
            let body = silent.body(figure.who);
            prop_assert_eq!((figure.at, figure.hp, figure.max_hp, figure.conditions), (body.at, body.hp, body.max_hp, body.conditions));
            prop_assert!(figure.at.is_floor());
            prop_assert!(scene.0.iter().all(|other| other.who == figure.who || other.at != figure.at || other.hp == 0 || figure.hp == 0));
        }
        prop_assert_eq!(matches!(replay.outcome, Outcome::Loss(_)), !silent.body(Who::Hero).is_alive());
        prop_assert_eq!(replay.beats.last().and_then(|beat| beat.events.last()), Some(&Event::Ends(replay.outcome)));
    }

    #[test]
    fn a_clone_resumes_where_the_fight_left_off(scenario in scenarios(), seed: u32, moves in prop::collection::vec((any_of::<Direction>(), 0..3_usize), 0..12)) {
        let mut fight = Fight::new(&scenario, seed, 0);
        for (direction, kind) in moves {
            fight.play([Command::Fight(direction), Command::Move(direction), Command::Wait][kind]);
        }
        let mut clone = fight.clone();
        prop_assert_eq!((fight.finish(), fight.take_events()), (clone.finish(), clone.take_events()));
    }
}
