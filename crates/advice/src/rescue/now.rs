//! How the hero can fight from this turn on. Whatever takes a move in the game takes one here.

use farlook_engine::{
    fight::{
        Aiming, Refusal, Verb, Who,
        gaps::{Gap, gaps},
    },
    grid::Square,
    scenario::{Action, Attitude, Command, Item, Layout, Remedy, Tactic},
    tables::{
        ItemId::{self, *},
        Slot, WeaponKind,
    },
    words::Word,
};
use farlook_link::arena::{
    self, ground, monsters,
    plan::{ACTION, ITEM, SPELL, TACTIC, THEN_MELEE},
};

use super::{
    When,
    changes::{Change, Changes, TAKES_A_MOVE, your},
};

pub(super) fn list(changes: &mut Changes) {
    changes.weapons();
    changes.missiles();
    changes.devices();
    changes.spells();
    changes.potions();
    changes.wards();
    changes.footwork();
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
    fn weapons(&mut self) {
        let melee = |changes: &Self| changes.change().acting(Action::Melee);
        for (letter, item) in self.items_to(Verb::Wield) {
            if item.petrifies() || item.is_a(WeaponKind::Melee) {
                let (wield, name) = (Command::Wield(Some(letter)), your(item));
                self.now(&name, format!("Wield {name}"), melee(self).first(wield).provided(TAKES_A_MOVE));
                let shield = self.position.pack().in_slot(Slot::Shield).and_then(|it| it.letter);
                if let Some(shield) =
                    shield.filter(|_| self.position.refusal(wield) == Some(Refusal::ShieldInTheWay))
                {
                    let change = melee(self)
                        .first(Command::TakeOff(shield))
                        .first(wield)
                        .provided("It takes two moves.");
                    self.now(&name, format!("Take off your shield, and wield {name}"), change);
                }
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
            if is_for_foes(wand.kind.id) {
                self.now(&name, format!("Zap {name}"), self.change().using(Action::Zap, wand));
            }
            if is_for_oneself(wand.kind.id) {
                self.on_oneself(
                    wand.kind.id,
                    &name,
                    &format!("zap {name} at yourself"),
                    self.change().first(Command::Zap(letter, here)),
                );
            }
        }
        for (letter, scroll) in self.items_to(Verb::Read) {
            let name = your(scroll);
            if !matches!(scroll.kind.id, ScrollOfGenocide | ScrollOfStinkingCloud) {
                let change = self.change().first(Command::Read(letter, here));
                self.on_oneself(scroll.kind.id, &name, &format!("read {name}"), change);
                continue;
            }
            let choose = if scroll.kind.id == ScrollOfGenocide { "name" } else { "center it on" };
            for (kind, at) in self.hostile_kinds() {
                self.now(
                    &name,
                    format!("Read {name}, and {choose} the {kind}"),
                    self.change().first(Command::Read(letter, at)),
                );
            }
        }
        for (_, tool) in self.items_to(Verb::Apply) {
            if !matches!(tool.kind.id, UnicornHorn | Blindfold | Lenses | MagicWhistle) {
                self.at_range(&your(tool), &format!("Apply {}", your(tool)), |it| {
                    it.change().using(Action::Apply, tool)
                });
            }
        }
    }

    /// Each with where one of them is, counted from the hero.
    fn hostile_kinds(&self) -> Vec<(&'static str, Square)> {
        let here = self.position.body(Who::Hero).at;
        let listed =
            self.scenario.monsters.iter().enumerate().filter(|(_, it)| it.attitude == Attitude::Hostile);
        let bodies = listed.map(|(index, it)| (it.species.name, self.position.body(Who::Monster(index))));
        let mut kinds: Vec<_> =
            bodies.filter(|(_, it)| it.is_alive()).map(|(name, it)| (name, it.at.minus(here))).collect();
        kinds.dedup_by_key(|(name, _)| *name);
        kinds
    }

    fn spells(&mut self) {
        for spell in self.position.spells().collect::<Vec<_>>() {
            let (name, id) = (spell.book.spell_name(), spell.book.id);
            let once = Command::Cast(spell.letter, Square::default());
            let is_aimed = self.position.aiming(Verb::Cast, spell.letter) != Aiming::Nothing;
            if spell.cost <= self.position.energy() && is_for_foes(id) {
                self.now(
                    name,
                    format!("Keep casting {name}"),
                    self.change().acting(Action::Cast).set(SPELL, name),
                );
            }
            if !is_aimed || is_for_oneself(id) {
                let how = if is_aimed { "at yourself" } else { "once" };
                self.on_oneself(id, name, &format!("cast {name} {how}"), self.change().first(once));
            }
        }
    }

    fn potions(&mut self) {
        let potions = self.items_to(Verb::Quaff);
        let is_tonic = |it: &Item| {
            matches!(it.kind.id, PotionOfHealing | PotionOfExtraHealing | PotionOfFullHealing | PotionOfSpeed)
        };
        for (letter, potion) in potions.iter().filter(|(_, it)| !is_harmful_to_throw(*it)) {
            let name = your(*potion);
            self.now(
                if is_tonic(potion) { "potion" } else { &name },
                format!("Quaff {name} now"),
                self.change().first(Command::Quaff(*letter)),
            );
        }
        if potions.iter().any(|(_, it)| is_tonic(it)) {
            self.when_hurt("potion", "Quaff healing, or else speed, at half HP", Remedy::Quaff);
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
        let body = self.position.body(Who::Hero);
        let label = match body.hp * 2 <= body.max_hp {
            true => "Engrave Elbereth now, and rest on it until you are above half HP",
            false => "Fight, and engrave Elbereth at half HP",
        };
        self.when_hurt("Elbereth", label, Remedy::Engrave);
        if let Some((letter, scroll)) =
            self.items_to(Verb::Drop).into_iter().find(|(_, it)| it.kind.id == ScrollOfScareMonster)
        {
            let change = self.change().first(Command::Drop(letter)).set(TACTIC, Tactic::Stand.word());
            self.now(
                &your(scroll),
                format!("Drop {}, and fight from it", your(scroll)),
                change.provided(TAKES_A_MOVE),
            );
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
            // Rock does not hold every monster off.
            let there = arena::scenario(&change.link, self.scenario.version);
            if there.is_ok_and(|it| !gaps(&it).into_iter().any(Gap::hides_danger)) {
                self.add(
                    When::IfThere,
                    "corridor",
                    "If you can reach a corridor, fight there".into(),
                    change,
                );
            }
        }
    }
}

fn is_harmful_to_throw(item: Item) -> bool {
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

/// Of a wand or a spell.
fn is_for_oneself(source: ItemId) -> bool {
    matches!(
        source,
        WandOfTeleportation
            | SpellbookOfTeleportAway
            | WandOfSpeedMonster
            | WandOfMakeInvisible
            | WandOfPolymorph
            | SpellbookOfPolymorph
            | WandOfOpening
            | SpellbookOfKnock
            | SpellbookOfHealing
            | SpellbookOfExtraHealing
    )
}

fn is_for_foes(source: ItemId) -> bool {
    !matches!(
        source,
        WandOfDigging
            | SpellbookOfDig
            | WandOfOpening
            | SpellbookOfKnock
            | WandOfCreateMonster
            | WandOfSpeedMonster
            | WandOfMakeInvisible
            | SpellbookOfHealing
            | SpellbookOfExtraHealing
    )
}
