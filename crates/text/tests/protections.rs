//! Tries each claim of the dangers' advice in the simulator: the same fights with the protection and without it.

use std::collections::HashSet;

use farlook_engine::{
    Version,
    fight::{
        CastSpell, Cause, Event, Mishap, MonsterSpell, Notice, Outcome, Replay, Source, Who, lacks::lack,
    },
    scenario::{Condition, Draft},
    tables::{
        Attack, AttackKind, Class, Damage, Generation, ItemClass, ItemId, ItemType, Property, Species,
        SpeciesId,
    },
    words::Word,
};
use farlook_text::{
    danger::{Basis, Claim, Danger, Protection, dangers},
    labels::Label,
};
use serde_json::{Value, json};

const FIGHTS: u32 = 30;
/// More than a trial can take from anyone.
const PLENTY: u32 = 20_000;

/// A fight has no night and no return of the Wizard, and does not say what the hero sees.
const NOT_SIMULATED: [&str; 3] = ["intrinsic theft", "his return", "its invisibility"];

/// A danger, with a monster that has it.
struct Case {
    version: Version,
    species: &'static Species,
    /// `None` if the danger is in the monster's nature.
    attack: Option<Attack>,
    danger: Danger,
}

/// Each distinct piece of advice in a game, with the first monster that gets it.
fn cases(version: Version) -> Vec<Case> {
    let mut seen = HashSet::new();
    let mut cases = Vec::new();
    // The arena stops at a monster that it cannot play, so another one must stand for the advice, if there is one.
    let mut monsters: Vec<_> = version.bestiary().iter().collect();
    monsters.sort_by_key(|species| !can_fight(version, species));
    for species in monsters {
        let with = |attack| {
            let mut alone = Species { attack_slots: Default::default(), ..*species };
            alone.attack_slots[0] = Some(attack);
            let plain = Attack { damage: Damage::Physical, kind: AttackKind::Bite, ..attack };
            let own = dangers(version, &alone);
            alone.attack_slots[0] = Some(plain);
            let general = dangers(version, &alone);
            own.into_iter().filter(move |it| general.iter().all(|other| other.name != it.name))
        };
        for danger in dangers(version, species) {
            if seen.insert((danger.name, danger.protection.clone())) {
                let attack = species
                    .attacks()
                    .filter(|_| danger.name != "what it carries")
                    .find(|attack| with(*attack).any(|it| it.name == danger.name));
                cases.push(Case { version, species, attack, danger });
            }
        }
    }
    cases
}

fn can_fight(version: Version, species: &Species) -> bool {
    version.has_fights() && lack(version, species).is_none()
}

impl Case {
    fn item(&self, id: ItemId) -> &'static ItemType {
        self.version.armory().unwrap().get(id).unwrap()
    }

    /// The monster is left with the attack in question alone, and the hero is easy to hit and hard to kill.
    fn scenario(&self, protection: Protection) -> Value {
        let kind = self.attack.map(|attack| attack.kind);
        let mut scenario = json!({
            "version": self.version.name(),
            "max_turns": 20,
            "gehennom": self.species.is(Generation::OnlyInGehennom) && protection != Protection::Prayer,
            "hero": {
                "role": "wizard", "level": 20, "hp": PLENTY, "pw": 500, "int": 25, "cha": 3, "protection": -20,
                "accuracy_bonus": 30, "worn": [], "inventory": [], "intrinsics": [],
            },
            "monsters": [{"name": self.species.id.as_str(), "hp": PLENTY, "at": [1, 0]}],
        });
        let mut set = |path: &str, value: Value| *path.split('.').fold(&mut scenario, step_into) = value;

        let is_needed = |attack: &Attack| match kind {
            Some(_) => Some(*attack) == self.attack,
            None => attack.damage == Damage::Physical,
        };
        let mut attacks: Vec<String> = (self.species.attacks().filter(is_needed))
            .map(|it| format!("{}:{}:{}", it.kind.word(), it.damage.word(), it.roll))
            .collect();
        if kind == Some(AttackKind::Hug) {
            // A hug follows two hits.
            attacks.insert(0, "claw:physical:1d1,claw:physical:1d1".into());
        }
        if !self.species.changes_shape() && !attacks.is_empty() {
            set("monster.custom", json!({"attacks": attacks.join(",")}));
        }

        let is_carried =
            matches!(self.danger.name, "a wand of death" | "what it carries" | "poisoned arrows");
        let is_ray = kind == Some(AttackKind::Spell)
            && protection == Protection::Has(Property::Reflection)
            && self.danger.name != "clerical spells";
        if is_carried || is_ray || matches!(kind, Some(AttackKind::Breath | AttackKind::Spit)) {
            set("monster.at", json!([5, 0]));
            set("max_turns", json!(if is_ray { 3 } else { 6 }));
        }
        if matches!(kind, Some(AttackKind::Passive | AttackKind::ExplodeOnDeath))
            || matches!(self.danger.name, "its splitting" | "its immunity to ordinary weapons")
        {
            set("hero.action", json!({"kind": "melee"}));
            if self.danger.name != "bare-skin contact" {
                set("hero.weapon", json!("+3 long sword"));
            }
        }
        if protection == Protection::Missiles && kind != Some(AttackKind::Passive) {
            set("monster.at", json!([if self.species.speed < 6 { 3 } else { 7 }, 0]));
            set("max_turns", json!(60));
            set("monster.hp", json!(1));
        }
        if protection == Protection::Corridor {
            set("monster.at", json!([3, 0]));
            set("monster.company", json!(true));
        }
        if self.species.class == Class::SeaMonster {
            set("ground", json!("pool"));
        }
        if kind == Some(AttackKind::Gaze) {
            set("hero.intrinsics", json!(["see_invisible"]));
        }
        match self.danger.name {
            "drowning" | "its multiplying" => set("ground", json!("pool")),
            "stoning" => set("moon", json!("new")),
            "digestion" => set("max_turns", json!(80)),
            "poisoned arrows" => set("monster.inventory", json!(["orcish bow", "20 poisoned orcish arrow"])),
            "the Staff of Aesculapius" => set("monster.inventory", json!("generated")),
            _ if is_carried => set("monster.inventory", json!(["wand of death"])),
            "damage to your armor" if matches!(protection, Protection::MagicCancellation) => {
                set("hero.worn", json!(["+9 plate mail"]))
            }
            "damage to your armor" => set("hero.worn", json!(["plate mail"])),
            "theft" | "seduction" => set(
                "hero.worn",
                json!([ItemId::LeatherArmor, ItemId::LowBoots, ItemId::Helmet].map(|id| self.item(id).name)),
            ),
            "gold theft" => set("hero.inventory", json!(["50 gold piece"])),
            "psychic blasts" => {
                set("hero.worn", json!(["helm of telepathy"]));
                set("monster.custom", json!({"attacks": "none"}));
                set("max_turns", json!(200));
            }
            "an ambush" => {
                set("monster.conditions", json!(["hidden"]));
                set("hero.action", json!({"kind": "melee"}));
            }
            "slowing" => set("hero.intrinsics", json!(["speed"])),
            // A vampire shifts only when it is not watched.
            "its disguises" => set("hero.conditions", json!(["blind"])),
            _ => {}
        }
        scenario
    }

    /// The hero starts with the harm already begun, and no monster near unless it has hold of them.
    fn scenario_to_cure(&self) -> (Value, Condition) {
        let mut scenario = self.scenario(Protection::Prayer);
        let (condition, field, value) = match self.danger.name {
            "stoning" => (Condition::Stoning, "countdowns", json!({"stoning": 5})),
            "sliming" => (Condition::Sliming, "countdowns", json!({"sliming": 10})),
            "fatal illness" => (Condition::Sick, "countdowns", json!({"illness": 10})),
            "starvation" => (Condition::Weak, "nutrition", json!(30)),
            "lycanthropy" => (Condition::Lycanthropy, "conditions", json!(["lycanthropy"])),
            "blinding" => (Condition::Blind, "conditions", json!(["blind"])),
            "stunning" => (Condition::Stunned, "conditions", json!(["stunned"])),
            "confusion" => (Condition::Confused, "conditions", json!(["confused"])),
            "its grip" => (Condition::Held, "conditions", json!(["held"])),
            "digestion" => (Condition::Engulfed, "conditions", json!(["engulfed"])),
            other => panic!("say how {other} begins"),
        };
        scenario["hero"][field] = value;
        scenario["hero"]["prayer_timeout"] = json!(0);
        if matches!(condition, Condition::Held | Condition::Engulfed) {
            scenario["max_turns"] = json!(2);
        } else {
            scenario["monsters"] = json!([{"name": "brown mold", "at": [7, 5]}]);
        }
        (scenario, condition)
    }

    fn give(&self, protection: Protection, scenario: &mut Value) {
        let name = |id| self.item(id).name;
        let hero = &mut scenario["hero"];
        let wear = |hero: &mut Value, adjective: &str, id| {
            let worn = hero["worn"].as_array_mut().unwrap();
            worn.retain(|it| it != name(id));
            worn.push(json!(format!("{adjective} {}", name(id)).trim()));
        };
        let command = match protection {
            Protection::Use(id) => Some((
                name(id).to_owned(),
                match self.item(id).class {
                    ItemClass::Potion => "quaff",
                    ItemClass::Scroll => "read",
                    ItemClass::Wand => "zap",
                    ItemClass::Food => "eat",
                    _ => "apply",
                },
            )),
            Protection::EatCorpse(id) => Some((format!("{} corpse", id.as_str()), "eat")),
            Protection::HolyWater => Some(("blessed potion of water".into(), "quaff")),
            _ => None,
        };
        if let Some((item, verb)) = command {
            hero["weapon"] = Value::Null;
            hero["inventory"] = json!([item]);
            scenario["commands"] = json!([format!("{verb} a{}", if verb == "zap" { " e" } else { "" })]);
            return;
        }
        match protection {
            Protection::Has(property) => {
                hero["intrinsics"].as_array_mut().unwrap().push(json!(property.word()))
            }
            Protection::Lacks(_) => hero["worn"] = json!([]),
            Protection::NoGold => hero["inventory"] = json!([]),
            Protection::DryGround => scenario["ground"] = json!("room"),
            Protection::MagicCancellation => wear(hero, "-3", ItemId::CloakOfProtection),
            Protection::LowArmorClass => hero["protection"] = json!(30),
            Protection::HighCharisma => hero["cha"] = json!(25),
            Protection::Wear(id) => wear(hero, "", id),
            Protection::WearGreased(id) => wear(hero, "greased", id),
            Protection::WearErodeproof(id) => wear(hero, "erodeproof", id),
            Protection::Wield(id) => hero["weapon"] = json!(name(id)),
            Protection::WieldBlessed(id) => hero["weapon"] = json!(format!("blessed {}", name(id))),
            Protection::WieldErodeproof(id) => hero["weapon"] = json!(format!("erodeproof {}", name(id))),
            Protection::BareHands => hero["weapon"] = Value::Null,
            Protection::Elbereth => hero["standing_on"] = json!("burned_elbereth"),
            Protection::Missiles => hero["action"] = json!({"kind": "throw", "item": "999 dart"}),
            Protection::Corridor => scenario["ground"] = json!("corridor"),
            Protection::Prayer => scenario["commands"] = json!(["pray"]),
            Protection::Cast(book) => {
                let spell = self.item(book).spell_name();
                hero["spells"] = json!([spell]);
                if hero["action"].is_null() {
                    scenario["commands"] = json!(["cast a"]);
                } else {
                    hero["action"] = json!({"kind": "cast", "spell": spell});
                }
            }
            Protection::Use(_) | Protection::EatCorpse(_) | Protection::HolyWater => unreachable!(),
        }
    }

    /// How much of this danger's own harm an event is.
    fn harm(&self, protection: Protection, event: &Event) -> i32 {
        let gains = |wanted: &[Condition]| match event {
            Event::Gains { who: Who::Hero, condition, turns } if wanted.contains(condition) => {
                turns.unwrap_or(1)
            }
            _ => 0,
        };
        let notices = |notice| i32::from(matches!(event, Event::Notice { what, .. } if *what == notice));
        let dies_of = |cause| i32::from(*event == Event::Ends(Outcome::Loss(cause)));
        // No advice claims to save items.
        let loses_hp = match event {
            Event::Harmed { who: Who::Hero, source, damage } if *source != Source::Items => damage.total(),
            _ => 0,
        };
        let mishap = match event {
            Event::ItemSuffers { who: Who::Hero, mishap, .. } => Some(*mishap),
            _ => None,
        };
        let damage = self.attack.map(|attack| attack.as_played().damage);
        match (self.danger.name, damage) {
            ("a wand of death" | "what it carries", _) => dies_of(Cause::DeathMagic),
            ("poisoned arrows", _) => notices(Notice::Poisoned),
            ("summoned demons", _) => notices(Notice::CallsForHelp),
            ("its shriek", _) => notices(Notice::Shrieks),
            ("psychic blasts", _) => notices(Notice::BlastsMinds),
            ("an ambush", _) => notices(Notice::Ambushes),
            ("its splitting" | "its multiplying", _) => matches!(event, Event::Splits { .. }).into(),
            ("its disguises" | "its other shapes", _) => matches!(event, Event::ChangesShape { .. }).into(),
            ("its grip", _) => gains(&[Condition::Held]),
            ("drowning", _) => dies_of(Cause::Drowning),
            ("damage to your weapon" | "damage to your armor", _) => mishap.is_some().into(),
            ("passive acid", _) if matches!(protection, Protection::WieldErodeproof(_)) => {
                mishap.is_some().into()
            }
            ("theft" | "gold theft" | "seduction", _) => {
                matches!(mishap, Some(Mishap::Stolen | Mishap::TakenOff)).into()
            }
            ("clerical spells", _) => gains(&[Condition::Immobile]),
            ("lycanthropy", _) => gains(&[Condition::Lycanthropy]),
            (_, Some(Damage::Paralyze | Damage::Sleep)) => gains(&[Condition::Immobile, Condition::Asleep]),
            (_, Some(Damage::Petrify)) => dies_of(Cause::Stoning),
            (_, Some(Damage::Disintegration)) => dies_of(Cause::Disintegration),
            (_, Some(Damage::Digest)) => dies_of(Cause::Digestion),
            (_, Some(Damage::DeathTouch)) => dies_of(Cause::DeathMagic) + i32::from(loses_hp > 50),
            (_, Some(Damage::Slime)) => gains(&[Condition::Sliming]),
            (_, Some(Damage::Disease)) => gains(&[Condition::Sick]),
            (_, Some(Damage::Blind)) => gains(&[Condition::Blind]),
            (_, Some(Damage::Stun)) => gains(&[Condition::Stunned]),
            (_, Some(Damage::Confuse)) => gains(&[Condition::Confused]),
            (_, Some(Damage::Hallucinate)) => gains(&[Condition::Hallucinating]),
            (_, Some(Damage::WoundLegs)) => gains(&[Condition::WoundedLegs]),
            (_, Some(Damage::Slow)) => gains(&[Condition::Slow]),
            (_, Some(Damage::DrainIntelligence)) => notices(Notice::BrainEaten),
            ("the Staff of Aesculapius", _) | (_, Some(Damage::DrainLife)) => {
                matches!(event, Event::LosesLevel { .. }).into()
            }
            (_, Some(Damage::DrainEnergy)) => matches!(event, Event::ChangesEnergy { change: ..0 }).into(),
            (_, Some(Damage::Teleport)) => matches!(event, Event::Moves { who: Who::Hero, .. }).into(),
            (_, Some(Damage::Polymorph)) => {
                matches!(event, Event::ChangesShape { who: Who::Hero, .. }).into()
            }
            (_, Some(poison)) if poison.is_poison() => notices(Notice::Poisoned),
            _ => loses_hp,
        }
    }

    /// The harm in all the fights, without the protection and with it.
    fn try_out(&self, claim: Claim) -> [i32; 2] {
        let protection = protection_of(claim);
        let (without, cured) = match claim {
            Claim::Cures(_) => {
                let (scenario, condition) = self.scenario_to_cure();
                (scenario, Some(condition))
            }
            _ => (self.scenario(protection), None),
        };
        let mut with = without.clone();
        self.give(protection, &mut with);
        let harm_in = |events: Vec<Event>| match cured {
            Some(condition) => i32::from(
                !events.contains(&Event::Recovers { who: Who::Hero, condition })
                    || events.iter().any(|it| matches!(it, Event::Ends(Outcome::Loss(_)))),
            ),
            None if self.danger.name == "its immunity to ordinary weapons" => {
                let hurts_it = |it: &Event| matches!(it, Event::Harmed { who: Who::Monster(_), damage, .. } if damage.total() > 0);
                i32::from(!events.iter().any(hurts_it))
            }
            None if self.danger.name == "clerical spells"
                && protection == Protection::Has(Property::Reflection) =>
            {
                let is_struck = |pair: &&[Event]| {
                    matches!(
                        pair,
                        [
                            Event::Casts { spell: CastSpell::Monster(MonsterSpell::Lightning), .. },
                            Event::Harmed { .. }
                        ]
                    )
                };
                events.windows(2).filter(is_struck).count() as i32
            }
            None => {
                // What a summoned monster does is not this attack's harm.
                let may_summon = self.attack.is_some_and(|it| it.kind != AttackKind::Passive);
                let is_alone = |event: &&Event| !may_summon || !matches!(event, Event::Enters(_));
                events.iter().take_while(is_alone).map(|event| self.harm(protection, event)).sum()
            }
        };
        [without, with].map(|json| {
            let scenario = Draft::from_json(&json).unwrap().check();
            let scenario = scenario.unwrap_or_else(|fault| panic!("{fault:?} in {json}"));
            let fight =
                |index| Replay::record(&scenario, 1, index).steps.into_iter().flat_map(|it| it.events);
            (0..FIGHTS).map(|index| harm_in(fight(index).collect())).sum()
        })
    }
}

fn step_into<'a>(json: &'a mut Value, key: &str) -> &'a mut Value {
    if key == "monster" { &mut json["monsters"][0] } else { &mut json[key] }
}

fn protection_of(claim: Claim) -> Protection {
    let (Claim::Prevents(it) | Claim::Lessens(it) | Claim::Cures(it) | Claim::DoesNotHelp(it)) = claim;
    it
}

#[test]
fn each_claim_holds_in_the_simulator() {
    let mut wrong = Vec::new();
    for case in Version::ALL.into_iter().flat_map(cases).filter(|it| can_fight(it.version, it.species)) {
        for &claim in case.danger.claims.iter().filter(|_| !NOT_SIMULATED.contains(&case.danger.name)) {
            let [without, with] = case.try_out(claim);
            let holds = match claim {
                Claim::Prevents(_) => with == 0,
                Claim::Lessens(_) | Claim::Cures(_) => 10 * with < 9 * without,
                Claim::DoesNotHelp(_) => 10 * with > 7 * without,
            };
            if without == 0 || !holds {
                let (name, monster, version) = (case.danger.name, case.species.name, case.version);
                wrong.push(format!("{version} {monster}, {name}, {claim:?}: {without} without, {with} with"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_advice_names_the_properties_that_it_claims_and_no_others() {
    // A fight does not play what these do against an ambush, a teleport or a blast, or they are plain English.
    const UNCLAIMED: [Property; 5] = [
        Property::Searching,
        Property::Warning,
        Property::Telepathy,
        Property::TeleportControl,
        Property::Protection,
    ];
    // A variant's own words claim less, and tests/variant_dangers.rs checks those.
    for case in Version::ALL.into_iter().flat_map(cases).filter(|it| it.danger.basis == Basis::NetHack) {
        let text = case.danger.protection.to_lowercase();
        let claims = |wanted| case.danger.claims.iter().any(|claim| protection_of(*claim) == wanted);
        let is_unnamed = matches!(case.danger.name, "engulfing" | "artifact theft");
        // Some variants' Elbereth fails under conflict, which is no protection.
        let text = if case.version.variant().is_some() { text.replace("under conflict", "") } else { text };
        for property in Property::all().filter(|it| !UNCLAIMED.contains(it) && !is_unnamed) {
            let is_claimed = claims(Protection::Has(property));
            assert_eq!(text.contains(&property.label()), is_claimed, "{property:?} in {:?}", case.danger);
        }
        for (words, protection) in [
            (&["magic cancellation", " mc"][..], Protection::MagicCancellation),
            (&["elbereth"], Protection::Elbereth),
            (&["pray"], Protection::Prayer),
            (&["unicorn horn"], Protection::Use(ItemId::UnicornHorn)),
            (&["blindfold"], Protection::Wear(ItemId::Blindfold)),
            (&["lizard"], Protection::EatCorpse(SpeciesId::Lizard)),
        ] {
            assert_eq!(words.iter().any(|it| text.contains(it)), claims(protection), "{:?}", case.danger);
        }
    }
}
