//! Random series of play, pastes, answers, edits, reloads, exports and second tabs, held against what is true.

use std::{collections::BTreeMap, rc::Rc};

use farlook_engine::scenario::Item;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{tabs::*, *};

const POTIONS: [(&str, &str); 2] = [("bubbly", "potion of full healing"), ("smoky", "potion of speed")];

#[derive(Clone, Copy, Debug)]
enum Step {
    Drink(usize),
    Find(usize),
    ChangeCoat,
    Burn,
    SwapWeapons,
    Identify,
    ChangeRing,
    ChangeHelmet,
    BuyProtection,
    Hurt(u8),
    PasteEnlightenment,
    PasteStatus,
    PastePack,
    PasteBoth,
    PastePotions,
    NamePotion(usize),
    NameCape,
    TellEnchantment(i8),
    TellCharges(u8),
    EditLuck(i8),
    EditPower,
    EditSkill,
    Reload,
    Export,
    SwitchTab,
}

fn step() -> impl Strategy<Value = Step> {
    use Step::*;
    let plain = [
        ChangeCoat,
        Burn,
        SwapWeapons,
        Identify,
        ChangeRing,
        ChangeHelmet,
        BuyProtection,
        PasteEnlightenment,
        PasteStatus,
        PastePack,
        PastePack,
        PasteBoth,
        PastePotions,
        NameCape,
        EditPower,
        EditSkill,
        Reload,
        Export,
        SwitchTab,
    ];
    prop_oneof![
        19 => proptest::sample::select(plain.to_vec()),
        4 => (0..2usize).prop_flat_map(|it| proptest::sample::select(vec![Drink(it), Find(it), NamePotion(it)])),
        1 => (1..71u8).prop_map(Hurt),
        1 => (1..8i8).prop_map(TellEnchantment),
        1 => (0..5u8).prop_map(TellCharges),
        1 => (-3..9i8).prop_map(EditLuck),
    ]
}

#[derive(Clone, Copy, Debug, Default)]
struct Game {
    potions: [u8; 2],
    wears_coat: bool,
    is_burnt: bool,
    wields_mace: bool,
    /// The sword, which is +3.
    is_identified: bool,
    /// An unknown one, which gives fire resistance.
    wears_ring: bool,
    /// Its enchantment is never shown, and is +0.
    wears_helmet: bool,
    protection: i8,
    resists_poison: bool,
    hp: u8,
}

impl Game {
    fn ac(self) -> i8 {
        9 - 5 * i8::from(self.wears_coat) + i8::from(self.is_burnt)
            - i8::from(self.wears_helmet)
            - self.protection
    }

    fn enlightenment(self) -> String {
        let resistances = [(self.wears_ring, "fire"), (self.resists_poison, "poison"), (true, "cold")];
        let lines = resistances
            .iter()
            .filter(|it| it.0)
            .map(|(_, element)| format!("You are {element} resistant.\n"));
        format!("Current Attributes:\nYou are piously aligned.\n{}", lines.collect::<String>())
    }

    fn status(self) -> String {
        status("17", self.hp, self.ac(), "")
    }

    fn potions(self) -> String {
        let line = |(index, letter): (usize, char)| match self.potions[index] {
            0 => String::new(),
            1 => format!("{letter} - a {} potion\n", POTIONS[index].0),
            many => format!("{letter} - {many} {} potions\n", POTIONS[index].0),
        };
        format!(
            "Potions\ne - an uncursed potion of water\n{}",
            ['f', 'g'].into_iter().enumerate().map(line).collect::<String>()
        )
    }

    fn pack(self) -> String {
        let when = |is_so: bool, text| if is_so { text } else { "" };
        format!(
            "Weapons\na - a {}long sword{}\nb - a +0 mace{}\nArmor\nc - a {}+0 tattered cape (being worn)\n\
             d - a +0 elven mithril-coat{}\nh - an orcish helm{}\nRings\nr - a ruby ring{}\n{}Wands\nw - a wand of digging\n(end)\n",
            when(self.is_identified, "+3 "),
            when(!self.wields_mace, " (weapon in hand)"),
            when(self.wields_mace, " (weapon in hand)"),
            when(self.is_burnt, "burnt "),
            when(self.wears_coat, " (being worn)"),
            when(self.wears_helmet, " (being worn)"),
            when(self.wears_ring, " (on left hand)"),
            self.potions(),
        )
    }
}

/// What Farlook has been shown or told.
#[derive(Debug, Default)]
struct Known {
    /// The game at the last paste of each part.
    status: Game,
    pack: Game,
    potions: [u8; 2],
    is_status_last: bool,
    /// Whether the ring was on at the last enlightenment, and in every inventory around it.
    is_ring_proven: bool,
    /// Whether the last enlightenment showed the ring's power, and no inventory has shown it taken off.
    may_resist_fire: bool,
    named: [bool; 2],
    is_cape_named: bool,
    enchantment: i8,
    charges: Option<u8>,
    edits: BTreeMap<&'static str, String>,
}

impl Known {
    fn see_pack(&mut self, game: Game) {
        self.is_ring_proven &= game.wears_ring;
        self.may_resist_fire &= game.wears_ring || !self.pack.wears_ring;
        (self.pack, self.potions, self.is_status_last) = (game, game.potions, false);
        if game.is_identified {
            self.enchantment = 3;
        }
    }

    fn check(&self, record: &Record) {
        let hero = record.sheet().validate().unwrap();
        let (character, gear) = (&hero.character, &hero.character.gear);
        let find = |name: &str| gear.items().find(|it| it.name() == name).copied();
        assert_eq!(hero.hp, i32::from(self.status.hp));
        assert_eq!(character.ac(), i32::from(if self.is_status_last { self.status } else { self.pack }.ac()));
        assert_eq!(
            gear.weapon.map(|it| it.name()),
            Some(if self.pack.wields_mace { "mace" } else { "long sword" })
        );
        assert_eq!(find("long sword").unwrap().enchantment, self.enchantment);
        assert_eq!(find("wand of digging").unwrap().charges, self.charges);
        assert_eq!(character.has(Property::MagicResistance), self.is_cape_named);
        let resists_fire = character.has(Property::FireResistance);
        assert!(if resists_fire { self.may_resist_fire } else { !self.is_ring_proven });
        for (index, (_, name)) in POTIONS.into_iter().enumerate() {
            let expected = if self.named[index] { self.potions[index] } else { 0 };
            assert_eq!(find(name).map_or(0, |it: Item| it.count), u32::from(expected), "{name}");
        }
        let potions = 1 + (0..2).filter(|it| self.named[*it] && self.potions[*it] > 0).count();
        assert_eq!(gear.items().count(), 6 + potions);
        for (key, value) in &self.edits {
            assert!(record.link().get(key).is_some_and(|it| it.contains(value)), "{key}");
        }
        assert!(record.pastes.len() <= 5);
    }
}

/// None if it is not being asked.
fn answered(record: &Record, words: [&str; 2], answer: &str) -> Option<Record> {
    let mut questions = Account::of(&record.pastes).questions.into_iter();
    let (paste, question) = questions.find(|(_, it)| words.iter().all(|word| it.text.contains(word)))?;
    Some(record.answered(paste, &question.id, answer).unwrap())
}

fn play(steps: &[Step]) {
    let mut game = Game { potions: [2, 0], hp: 48, ..Game::default() };
    let mut known = Known { status: game, pack: game, potions: game.potions, ..Known::default() };
    let mut storage = Rc::<Storage>::default();
    let mut tabs = [open(&storage), open(&storage)];
    tabs[0].choose(Some(&tabs[0].add(&pasted(&(game.pack() + &game.status()))).key));
    for step in steps {
        let hero = tabs[0].current().unwrap();
        let record = &*hero.record;
        let paste = |text: String| {
            assert_eq!(tabs[0].owner_of(&text).as_ref(), Some(&hero));
            Some(record.updated(&text).unwrap())
        };
        let mut changed = None;
        let armor = |it: Game| (it.wears_coat, it.wears_helmet, it.is_burnt);
        // No text would show which armor a status line had, between two changes that no inventory has seen.
        let has_unseen_armor = known.is_status_last && armor(known.status) != armor(known.pack);
        match *step {
            Step::ChangeCoat | Step::ChangeHelmet | Step::Burn if has_unseen_armor => {}
            Step::Drink(index) => game.potions[index] = game.potions[index].saturating_sub(1),
            Step::Find(index) => game.potions[index] += 1,
            Step::ChangeCoat => game.wears_coat ^= true,
            Step::Burn => game.is_burnt = true,
            Step::SwapWeapons => game.wields_mace ^= true,
            Step::Identify => game.is_identified = true,
            Step::ChangeRing => game.wears_ring ^= true,
            Step::ChangeHelmet => game.wears_helmet ^= true,
            Step::BuyProtection => {
                let points = record.sheet().validate().unwrap().character.protection + 1;
                changed = Some(edited(record, |it| it.hero.protection = Some(points.into())));
                [&mut game, &mut known.status, &mut known.pack].into_iter().for_each(|it| it.protection += 1);
            }
            Step::PasteEnlightenment => {
                changed = paste(game.enlightenment());
                // A list with no word of Luck says that it is 0.
                known.edits.remove("luck");
                (known.may_resist_fire, known.is_ring_proven) = (game.wears_ring, game.wears_ring);
            }
            Step::Hurt(hp) => game.hp = hp,
            Step::PasteStatus => {
                changed = paste(game.status());
                (known.status, known.is_status_last) = (game, true);
            }
            Step::PastePack => {
                changed = paste(game.pack());
                known.see_pack(game);
            }
            Step::PasteBoth => {
                changed = paste(game.pack() + &game.status());
                known.status = game;
                known.see_pack(game);
            }
            Step::PastePotions => {
                changed = paste(game.potions() + "(end)\n");
                known.potions = game.potions;
            }
            Step::NamePotion(index) => {
                changed = answered(record, ["What is", POTIONS[index].0], POTIONS[index].1);
                assert_eq!(changed.is_some(), known.potions[index] > 0);
                known.named[index] |= changed.is_some();
            }
            Step::NameCape => {
                changed = answered(record, ["What is", "cape"], "cloak of magic resistance");
                known.is_cape_named = true;
            }
            Step::TellEnchantment(points) => {
                let by_hand = || {
                    let (old, new) =
                        (format!("{:+} long sword", known.enchantment), format!("{points:+} long sword"));
                    edited(record, |it| {
                        let items = it.hero.weapon.iter_mut().chain(&mut it.hero.inventory);
                        items.for_each(|it| *it = wish(&it.as_str().replace(&old, &new)));
                    })
                };
                changed = answered(record, ["enchantment", "sword"], &format!("{points:+}"))
                    .or_else(|| Some(by_hand()));
                known.enchantment = points;
            }
            Step::TellCharges(charges) => {
                changed = answered(record, ["charges", "digging"], &charges.to_string());
                known.charges = Some(charges);
            }
            Step::EditLuck(luck) => {
                changed = Some(edited(record, |it| it.hero.luck = Some(luck.into())));
                known.edits.insert("luck", luck.to_string());
            }
            Step::EditPower if game.resists_poison => {}
            Step::EditPower => {
                game.resists_poison = true;
                changed = Some(edited(record, |it| it.hero.intrinsics.push(Property::PoisonResistance)));
                known.edits.insert("intrinsics", "poison_resistance".into());
            }
            Step::EditSkill => {
                changed = Some(edited(record, |it| it.hero.set_skill(Skill::Dagger, Rank::Expert)));
                known.edits.insert("skills", "dagger:expert".into());
            }
            Step::Reload => tabs[0] = open(&storage),
            Step::SwitchTab => tabs.swap(0, 1),
            Step::Export => {
                let file = tabs[0].export();
                storage = Rc::default();
                tabs = [open(&storage), open(&storage)];
                tabs[0].import(&file).unwrap();
            }
        }
        changed.map(|record| tabs[0].replace(&hero, &record));
        assert_eq!(tabs[1].heroes().len(), 1);
        known.check(&tabs[1].current().unwrap().record);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_fact_is_lost_unless_a_later_text_contradicts_it(steps in proptest::collection::vec(step(), 1..24)) {
        play(&steps);
    }
}
