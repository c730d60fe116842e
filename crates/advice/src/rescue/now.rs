//! What the hero can do this turn. Whatever takes a move in the game takes one here.

use farlook_engine::{
    fight::{Fight, Verb},
    grid::Square,
    scenario::{Action, Attitude, Blessing, Command, Item, Layout, Remedy, Tactic, Underfoot},
    tables::{ItemClass, ItemId, Slot, SpeciesId, WeaponKind},
    words::Word,
};
use farlook_link::arena::{
    ground,
    hero::STANDING_ON,
    monsters,
    plan::{ACTION, ITEM, SPELL, TACTIC, THEN_MELEE, WHEN_HURT},
};

use super::{Change, Changes, TAKES_A_MOVE, When, your};

pub(super) fn list(changes: &mut Changes) {
    changes.weapons();
    changes.missiles();
    changes.devices();
    changes.spells();
    changes.potions();
    changes.clothes();
    changes.wards();
    changes.footwork();
    changes.ways_out();
}

/// The likeliest to save a life come first.
pub(super) fn untried(position: &Fight) -> Vec<String> {
    let is_cure = |it: &Item| {
        it.kind.id == ItemId::UnicornHorn || it.species.is_some_and(|it| it.id == SpeciesId::Lizard)
    };
    let is_usable = |item: &Item| {
        [Verb::Zap, Verb::Read, Verb::Quaff]
            .into_iter()
            .any(|verb| position.choices(verb).any(|it| it == *item))
    };
    let is_magic =
        |it: &Item| matches!(it.kind.class, ItemClass::Wand | ItemClass::Scroll | ItemClass::Potion);
    let mut items: Vec<_> = position
        .pack()
        .items()
        .filter(|it| is_cure(it) || (is_magic(it) && !is_usable(it) && !is_harmful_to_throw(**it)))
        .collect();
    items.sort_by_key(|it| (it.kind.id != ItemId::WandOfDigging, !is_cure(it)));
    items.into_iter().map(|it| your(Item { blessing: Blessing::Uncursed, ..*it })).collect()
}

impl Change {
    fn acting(mut self, action: Action) -> Self {
        [ITEM, SPELL, THEN_MELEE].into_iter().for_each(|key| self.link.set(key, None));
        self.set(ACTION, action.word())
    }

    fn using(self, action: Action, item: Item) -> Self {
        self.acting(action).set_items(ITEM, [&item])
    }
}

impl Changes<'_> {
    fn now(&mut self, subject: &str, label: String, change: Change) {
        self.add(When::Now, subject, label, change);
    }

    /// Each with its letter, and as the link lists it.
    fn items_to(&self, verb: Verb) -> Vec<(char, Item)> {
        let listed = |held: Item| self.gear().lettered(held.letter?).filter(|(_, it)| it.kind == held.kind);
        let usable = self.position.choices(verb).filter(|it| !it.kind.has_charges() || it.charges_left() > 0);
        usable.filter_map(|held| Some((held.letter?, listed(held)?.1))).collect()
    }

    fn weapons(&mut self) {
        let melee = |changes: &Self| changes.change().acting(Action::Melee);
        for (letter, item) in self.items_to(Verb::Wield) {
            if item.petrifies() || item.is_a(WeaponKind::Melee) {
                let change = melee(self).first(Command::Wield(Some(letter))).provided(TAKES_A_MOVE);
                self.now(&your(item), format!("Wield {}", your(item)), change);
            }
        }
        let (weapon, offhand) = (self.position.pack().weapon, self.position.pack().offhand);
        if weapon.is_some() {
            self.now(
                "hands",
                "Fight bare-handed".into(),
                melee(self).first(Command::Wield(None)).provided(TAKES_A_MOVE),
            );
        }
        let label = if offhand.is_some() { "Fight with one weapon" } else { "Fight with two weapons" };
        self.now("two weapons", label.into(), melee(self).first(Command::TwoWeapons));
        for (action, label) in [(Action::Melee, "Fight in melee"), (Action::Kick, "Kick")] {
            if self.scenario.hero.plan.action != action {
                self.now(label, label.into(), self.change().acting(action));
            }
        }
    }

    /// To the last, and only until the monster arrives.
    fn at_range(&mut self, subject: &str, deed: &str, change: impl Fn(&Self) -> Change) {
        self.now(subject, deed.into(), change(self));
        self.now(subject, format!("{deed}, and melee when it is close"), change(self).set(THEN_MELEE, 1));
    }

    fn missiles(&mut self) {
        let (wielded, launchers) = (self.position.pack().weapon, self.items_to(Verb::Wield));
        for (letter, item) in self.items_to(Verb::Throw) {
            let (name, is_wielded) = (your(item), wielded.is_some_and(|it| it.letter == Some(letter)));
            let throw = |changes: &Self| changes.change().using(Action::Throw, item);
            if wielded.is_some_and(|it| it.launches(&item)) {
                self.now(&name, format!("Fire {name}"), throw(self));
            } else if let Some((letter, launcher)) = launchers.iter().find(|(_, it)| it.launches(&item)) {
                let change = throw(self).first(Command::Wield(Some(*letter))).provided(TAKES_A_MOVE);
                self.now(&name, format!("Wield {}, and fire {name}", your(*launcher)), change);
            } else if (item.is_made_for_throwing() && (!is_wielded || item.count > 1))
                || is_harmful_to_throw(item)
            {
                self.at_range(&name, &format!("Throw {name}"), throw);
            }
        }
    }

    fn devices(&mut self) {
        let here = Square::default();
        for (letter, wand) in self.items_to(Verb::Zap) {
            let name = your(wand);
            self.now(&name, format!("Zap {name}"), self.change().using(Action::Zap, wand));
            self.now(
                &name,
                format!("Zap {name} at yourself"),
                self.change().first(Command::Zap(letter, here)),
            );
        }
        for (letter, scroll) in self.items_to(Verb::Read) {
            self.now(
                &your(scroll),
                format!("Read {}", your(scroll)),
                self.change().first(Command::Read(letter, here)),
            );
        }
        for (_, tool) in self.items_to(Verb::Apply) {
            self.at_range(&your(tool), &format!("Apply {}", your(tool)), |it| {
                it.change().using(Action::Apply, tool)
            });
        }
    }

    fn spells(&mut self) {
        for spell in self.position.spells().collect::<Vec<_>>() {
            let name = spell.book.spell_name();
            if spell.cost <= self.position.energy() {
                self.now(
                    name,
                    format!("Keep casting {name}"),
                    self.change().acting(Action::Cast).set(SPELL, name),
                );
            }
            let once = self.change().first(Command::Cast(spell.letter, Square::default()));
            self.now(name, format!("Cast {name} once, and fight on"), once);
        }
    }

    fn potions(&mut self) {
        let potions = self.items_to(Verb::Quaff);
        for (letter, potion) in &potions {
            self.now(
                "potion",
                format!("Quaff {} now", your(*potion)),
                self.change().first(Command::Quaff(*letter)),
            );
        }
        if !potions.is_empty() {
            self.when_hurt("potion", "Quaff healing, or else speed, at half HP", Remedy::Quaff);
        }
    }

    fn when_hurt(&mut self, subject: &str, label: &str, remedy: Remedy) {
        if self.scenario.hero.plan.when_hurt != Some(remedy) {
            self.now(subject, label.into(), self.change().set(WHEN_HURT, remedy.word()));
        }
    }

    /// Only what goes on in a move or two, with nothing to take off first.
    fn clothes(&mut self) {
        let gear = self.gear();
        let is_free = |hands: bool| {
            !gear
                .weapon
                .is_some_and(|it| it.is_cursed() || (hands && (it.is_two_handed() || gear.offhand.is_some())))
        };
        for item in &gear.carried {
            let moves = match item.kind.armor.map(|armor| armor.slot) {
                None | Some(Slot::Cloak) => 1,
                Some(Slot::Shield) if is_free(true) => 1,
                Some(Slot::Gloves) if is_free(false) => 2,
                Some(Slot::Helmet) => 2,
                Some(_) => continue,
            };
            let mut dressed = gear.clone();
            if self.may_change_clothes() && dressed.wear(Item { count: 1, ..*item }).is_ok() {
                let change = self.pack_without(item).set_items("worn", &dressed.worn).after_moves(moves);
                self.now(&your(*item), format!("Put on {}", your(*item)), change);
            }
        }
    }

    fn wards(&mut self) {
        let styluses = self
            .items_to(Verb::Engrave)
            .into_iter()
            .map(|(letter, it)| (Some(letter), format!("with {}", your(it))));
        for (letter, how) in [(None, "in the dust".into())].into_iter().chain(styluses) {
            let change =
                self.change().first(Command::Engrave(letter)).set(TACTIC, Tactic::StayOnElbereth.word());
            self.now("Elbereth", format!("Engrave Elbereth {how}, and stay on it"), change);
        }
        self.when_hurt("Elbereth", "Fight, and engrave Elbereth at half HP", Remedy::Engrave);
        let scroll = self.gear().carried.iter().find(|it| it.kind.id == ItemId::ScrollOfScareMonster);
        if let Some(scroll) = scroll.filter(|_| self.may_change_clothes()) {
            let change = self.pack_without(scroll).set(STANDING_ON, Underfoot::ScareMonsterScroll.word());
            let change = change.set(TACTIC, Tactic::Stand.word()).after_moves(1);
            self.now(&your(*scroll), format!("Drop {}, and fight from it", your(*scroll)), change);
        }
    }

    fn footwork(&mut self) {
        let has_pet = self.scenario.monsters.iter().any(|it| it.attitude == Attitude::Tame);
        let tactics = [
            (Tactic::Stand, "Let it come to you"),
            (Tactic::Chase, "Close in on it"),
            (Tactic::HitAndRun, "Hit and run"),
            (Tactic::LeaveToPet, if has_pet { "Leave it to your pet" } else { "Keep out of its reach" }),
        ];
        for (tactic, label) in tactics.into_iter().filter(|(it, _)| *it != self.scenario.hero.plan.tactic) {
            self.now("footwork", label.into(), self.change().set(TACTIC, tactic.word()));
        }
        if self.is_at_start() && self.scenario.ground.layout == Layout::Room {
            let mut change =
                self.change().set(ground::LAYOUT, Layout::Corridor.word()).set(TACTIC, Tactic::Stand.word());
            monsters::KINDS.iter().for_each(|kind| change.link.set(kind.at, None));
            self.add(When::IfThere, "corridor", "If you can reach a corridor, fight there".into(), change);
        }
    }

    fn ways_out(&mut self) {
        let has_stairs = self.scenario.ground.stairs.is_some();
        if self.scenario.hero.plan.tactic != Tactic::RunForStairs && (has_stairs || self.is_at_start()) {
            let change = self.change().set(TACTIC, Tactic::RunForStairs.word());
            let (when, label) = match has_stairs {
                true => (When::Now, "Run for the stairs"),
                false => (When::IfThere, "If stairs are four steps behind you, run for them"),
            };
            self.add(when, "stairs", label.into(), change);
        }
        let teleports =
            |it: &Item| matches!(it.kind.id, ItemId::WandOfTeleportation | ItemId::ScrollOfTeleportation);
        if self.position.pack().items().any(teleports) {
            self.when_hurt("teleport", "Fight, and teleport at half HP", Remedy::Teleport);
        }
    }
}

fn is_harmful_to_throw(item: Item) -> bool {
    use ItemId::*;
    matches!(
        item.kind.id,
        CreamPie
            | PotionOfAcid
            | PotionOfBlindness
            | PotionOfConfusion
            | PotionOfParalysis
            | PotionOfSleeping
    )
}
