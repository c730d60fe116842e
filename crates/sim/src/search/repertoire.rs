//! What a plan can be made of in one position: only what the hero has, and what the map shows.

use farlook_engine::{
    fight::{Aiming, Fight, PrayerTime, Refusal, Verb, Who},
    map::{Layout, Offset},
    scenario::{Aim, Attitude, Command, Condition, Conduct, Cue, Draft, Item, Order, Rule, Scenario},
    tables::{AttackKind, ItemId, Slot, Species, WeaponKind},
};

use crate::advice::{Bar, THREATS, is_for_foes, is_for_oneself, is_harmful_to_throw, may_hinder};

/// Shares of the maximum hit points at which a rule may set in.
const THRESHOLDS: [f64; 9] = [0.15, 0.2, 0.27, 0.33, 0.4, 0.5, 0.6, 0.7, 0.85];

/// What a rule is for. A plan usually has them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    /// Its condition is never varied.
    Cure,
    Rescue,
    /// The same, where nothing better is left.
    LastResort,
    Boost,
    Footwork,
    Attack,
    Melee,
}

/// A rule as it is usually put.
#[derive(Clone, Debug)]
pub(super) struct Idea {
    pub rule: Rule,
    pub purpose: Purpose,
    /// What must be done first, such as wielding the bow.
    pub needs: Option<Command>,
}

#[derive(Clone, Debug)]
pub(super) struct Repertoire {
    pub ideas: Vec<Idea>,
    /// Those that are worth a try on their own.
    pub openings: Vec<Vec<Command>>,
    pub steps: Vec<Command>,
    /// The rest of the legal commands that could matter, such as a ray that is to bounce.
    pub other_openings: Vec<Command>,
    pub thresholds: Vec<i32>,
    /// The fatal one that is running.
    pub countdown: Option<Condition>,
    /// The kinds that a rule can single out, if there are several.
    pub foes: Vec<&'static Species>,
}

impl Repertoire {
    /// `has_stairs` is false for those that came with `run_for_stairs`.
    pub fn of(draft: &Draft, scenario: &Scenario, position: &Fight, has_stairs: bool) -> Self {
        let max_hp = position.body(Who::Hero).max_hp();
        let step = if max_hp >= 50 { 5 } else { 1 };
        let mut thresholds = THRESHOLDS
            .map(|share| (f64::from(max_hp) * share / f64::from(step)).round().max(1.0) as i32 * step)
            .to_vec();
        thresholds.dedup();
        let mut foes = Vec::new();
        for monster in scenario.monsters.iter().filter(|it| it.attitude == Attitude::Hostile) {
            foes.extend(scenario.version.bestiary().get(monster.species.id).filter(|it| !foes.contains(it)));
        }
        foes.truncate(if foes.len() > 1 { foes.len() } else { 0 });
        let mut it = Self {
            ideas: Vec::new(),
            openings: Vec::new(),
            steps: Vec::new(),
            other_openings: Vec::new(),
            countdown: position.countdown().map(|it| it.0),
            thresholds,
            foes,
        };
        it.add_cures(scenario, position);
        it.add_conduct(scenario, position, has_stairs);
        it.add_items(position);
        it.add_spells(position);
        it.add_openings(position, has_stairs);
        // A way out that the level may bar is advice with an "if", and no plan.
        let is_sure = |order| Bar::to(order).is_none_or(|bar| !bar.is_doubtful(draft));
        it.ideas.retain(|idea| is_sure(idea.rule.order) || idea.purpose == Purpose::Cure);
        it
    }

    pub fn allows(&self, rule: &Rule) -> bool {
        self.ideas
            .iter()
            .any(|it| it.rule == *rule || (it.rule.order == rule.order && it.purpose != Purpose::Cure))
    }

    pub fn purpose(&self, rule: &Rule) -> Purpose {
        let namesakes = || self.ideas.iter().filter(|it| it.rule.order == rule.order);
        let idea = namesakes().find(|it| it.rule.cue == rule.cue).or(namesakes().next_back());
        idea.map_or(Purpose::Attack, |it| it.purpose)
    }

    fn add(&mut self, purpose: Purpose, order: Order, cue: Option<Cue>) {
        let is_for_wounds =
            matches!(purpose, Purpose::Rescue | Purpose::LastResort) && cue != Some(Cue::MajorTrouble);
        let hp_at_most = is_for_wounds.then(|| self.thresholds[self.thresholds.len() / 2]);
        let rule = Rule { hp_at_most, cue, ..order.into() };
        if self.ideas.iter().all(|it| it.rule != rule) {
            self.ideas.push(Idea { rule, purpose, needs: None });
        }
    }

    fn add_cures(&mut self, scenario: &Scenario, position: &Fight) {
        let may_pray = position.prayer_chance(PrayerTime::InMajorTrouble).is_some_and(|chance| chance > 0.0);
        let may_come = |condition| {
            let causes = THREATS.iter().filter(|it| it.condition == condition).flat_map(|it| it.causes);
            causes.into_iter().any(|cause| scenario.monsters.iter().any(|it| it.species.deals(*cause)))
        };
        for condition in Cue::CONDITIONS {
            if !position.body(Who::Hero).is(condition) && !may_come(condition) {
                continue;
            }
            for (command, _) in position.cures(condition) {
                if let Some(order) = position.order_for(command) {
                    self.add(Purpose::Cure, order, Some(Cue::Is(condition)));
                }
            }
        }
        let may_be_engulfed = scenario.monsters.iter().any(|it| it.species.attacks_by(AttackKind::Engulf));
        for wand in
            position.choices(Verb::Zap).filter(|it| may_be_engulfed && it.kind.id == ItemId::WandOfDigging)
        {
            self.add(
                Purpose::Cure,
                Order::using(Verb::Zap, wand, Aim::Down),
                Some(Cue::Is(Condition::Engulfed)),
            );
        }
        if may_pray {
            self.add(Purpose::Cure, Order::Do(Conduct::Pray), Some(Cue::MajorTrouble));
        }
    }

    fn add_conduct(&mut self, scenario: &Scenario, position: &Fight, has_stairs: bool) {
        use {Conduct::*, Purpose::*};
        let (ground, layout) = (position.ground(), position.ground().layout());
        let has_any_stairs = ground.staircases().next().is_some();
        let can_walk_away = (scenario.surroundings.open_level
            || matches!(layout, None | Some(Layout::Doorway)))
            && (has_stairs || !has_any_stairs);
        let all = [
            (Heal, Rescue, position.pack().items().any(Item::is_healing_potion)),
            (Engrave, LastResort, true),
            (KeepAway, LastResort, true),
            (LeaveLevel, Footwork, has_stairs && has_any_stairs),
            (WalkAway, Footwork, can_walk_away),
            (HoldChokepoint, Footwork, !matches!(layout, Some(Layout::Room | Layout::Pool))),
            (Engrave, Footwork, true),
            (Fight, Melee, true),
            (Kick, Melee, true),
        ];
        for (conduct, purpose, _) in all.into_iter().filter(|it| it.2) {
            self.add(purpose, Order::Do(conduct), None);
        }
    }

    fn add_items(&mut self, position: &Fight) {
        use {ItemId::*, Purpose::*};
        let usable = |verb| position.choices(verb).filter(|it| !it.is_spent());
        for wand in usable(Verb::Zap) {
            self.add_magic(position, Verb::Zap, wand, wand.letter);
        }
        for stylus in usable(Verb::Engrave) {
            self.add(LastResort, Order::using(Verb::Engrave, stylus, Aim::Usual), None);
            self.add(Footwork, Order::using(Verb::Engrave, stylus, Aim::Usual), None);
        }
        for potion in usable(Verb::Quaff).filter(|it| !is_harmful_to_throw(*it) && !it.is_healing_potion()) {
            self.add(Boost, Order::using(Verb::Quaff, potion, Aim::Usual), None);
        }
        for scroll in usable(Verb::Read) {
            let purpose = if scroll.kind.id == ScrollOfTeleportation { Rescue } else { Attack };
            self.add(purpose, Order::using(Verb::Read, scroll, Aim::Usual), Some(Cue::FoeWithin(1)));
        }
        let wielded = position.pack().weapon;
        for tool in usable(Verb::Apply).filter(|it| !matches!(it.kind.id, UnicornHorn | Blindfold | Lenses)) {
            let needs = (tool.is_a(WeaponKind::Polearm) && Some(tool) != wielded).then_some(tool);
            self.add_attack(Order::using(Verb::Apply, tool, Aim::Usual), needs);
        }
        for item in usable(Verb::Throw) {
            let order = Order::using(Verb::Throw, item, Aim::Usual);
            let is_spare = Some(item) != wielded || item.count > 1;
            if wielded.is_some_and(|it| it.launches(&item)) {
                self.add_attack(order, None);
            } else if let Some(launcher) = usable(Verb::Wield).find(|it| it.launches(&item)) {
                self.add_attack(order, Some(launcher));
            } else if (item.is_made_for_throwing() && is_spare) || is_harmful_to_throw(item) {
                self.add_attack(order, None);
            }
        }
    }

    fn add_attack(&mut self, order: Order, in_hand: Option<Item>) {
        let needs = in_hand.map(|it| Command::Wield(it.letter));
        if self.ideas.iter().all(|it| it.rule != order.into()) {
            self.ideas.push(Idea { rule: order.into(), purpose: Purpose::Attack, needs });
        }
    }

    fn add_spells(&mut self, position: &Fight) {
        for spell in position.spells() {
            self.add_magic(position, Verb::Cast, Item::new(spell.book), Some(spell.letter));
        }
    }

    /// The uses of a wand or a spell.
    fn add_magic(&mut self, position: &Fight, verb: Verb, source: Item, letter: Option<char>) {
        use {ItemId::*, Purpose::*};
        let (id, order) = (source.kind.id, |aim| Order::using(verb, source, aim));
        let is_aimed = letter.is_some_and(|letter| position.aiming(verb, letter) != Aiming::Nothing);
        let at_hand = Some(Cue::FoeWithin(1));
        match id {
            WandOfDigging | SpellbookOfDig => self.add(Rescue, order(Aim::Down), None),
            WandOfTeleportation | SpellbookOfTeleportAway => self.add(Rescue, order(Aim::Oneself), at_hand),
            SpellbookOfHealing | SpellbookOfExtraHealing => self.add(Rescue, order(Aim::Oneself), None),
            SpellbookOfHasteSelf | SpellbookOfInvisibility => self.add(Boost, order(Aim::Usual), None),
            WandOfSpeedMonster | WandOfMakeInvisible => self.add(Boost, order(Aim::Oneself), None),
            SpellbookOfCauseFear | SpellbookOfCharmMonster | SpellbookOfChainLightning => {
                self.add(Attack, order(Aim::Usual), at_hand)
            }
            _ if is_aimed && !is_for_oneself(id) => {}
            _ => self.openings.extend(
                letter.map(|it| vec![verb.command(it, Offset::HERE)]).filter(|it| position.is_legal(it[0])),
            ),
        }
        if is_aimed && is_for_foes(id) {
            self.add(Attack, order(Aim::Usual), None);
        }
    }

    fn add_openings(&mut self, position: &Fight, has_stairs: bool) {
        use Command::*;
        let (pack, hero) = (position.pack(), position.body(Who::Hero));
        let is_hungry = hero.is(Condition::Weak) || hero.is(Condition::Fainting);
        for command in position.legal_commands() {
            let item = position.item_of(command);
            let is = |suits: fn(&Item) -> bool| item.as_ref().is_some_and(suits);
            match command {
                Wield(Some(_)) if !is(|it| it.petrifies() || it.is_a(WeaponKind::Melee)) => {}
                TakeOff(_) if !is(may_hinder) => {}
                Drop(_) if !is(|it| it.kind.id == ItemId::ScrollOfScareMonster) => {}
                Eat(_) if !is_hungry => {}
                Climb | Descend if !has_stairs => {}
                Wield(_) | TwoWeapons | PutOn(_) | TakeOff(_) | Drop(_) | Eat(_) | Climb | Descend
                | Close(_) => self.openings.push(vec![command]),
                // Trial and error would find a foe that the hero cannot see.
                Zap(_, at) if at != Offset::HERE && !is(Item::is_spent) && position.shows_every_foe() => {
                    self.other_openings.push(command)
                }
                Move(_) => self.steps.push(command),
                Open(_) | Wait => self.other_openings.push(command),
                _ => {}
            }
        }
        for item in position.choices(Verb::Wield).chain(position.choices(Verb::PutOn)) {
            let Some(letter) = item.letter else { continue };
            let command = if item.places_to_wear() > 0 { PutOn(letter) } else { Wield(Some(letter)) };
            let rivals: Vec<_> = match position.refusal(command) {
                Some(Refusal::ShieldInTheWay) => pack.in_slot(Slot::Shield).into_iter().collect(),
                Some(Refusal::AlreadyWearing) => pack.rivals(&item).copied().collect(),
                _ => continue,
            };
            let off =
                rivals.iter().filter_map(|it| it.letter.map(TakeOff)).filter(|it| position.is_legal(*it));
            self.openings.extend(off.map(|off| vec![off, command]));
        }
    }
}
