//! Following the rules of the hero's `plan`. A rule remembers nothing, so a plan goes on from any position.

use crate::{
    fight::{
        Aiming, Command, Fight, Sighting, Verb, Who, actors::Monster, command::HEALING_POTIONS, ranged::Ray,
    },
    formula::speed::Pace,
    map::{Direction, Offset, Pos},
    scenario::{Aim, Blessing, Condition, Conduct, Cue, Item, Order, Rule},
    tables::{ItemId, Property, Species},
};

/// In moves, the least that a ray flies. A beam may stop one short of it.
const SURE_RANGE: u8 = 7;

impl Fight {
    /// The command of the first rule that holds and can be carried out, with that rule's index.
    #[inline(never)]
    pub(super) fn ruling(&self) -> Option<(usize, Command)> {
        let rules = self.hero.rules.as_deref()?;
        rules.iter().enumerate().find_map(|(index, rule)| Some((index, self.command_for_rule(rule)?)))
    }

    /// Whether a rule answers a condition that the hero has now.
    pub(in crate::fight) fn has_rule_for_plight(&self) -> bool {
        let mut rules = self.hero.rules.iter().flat_map(|it| it.iter());
        rules.any(|it| it.is_cure() && self.command_for_rule(it).is_some())
    }

    /// The order that gives a command which is aimed at nobody else. None if it names no item or spell.
    pub fn order_for(&self, command: Command) -> Option<Order> {
        let (verb, letter, item) = match command {
            Command::Cast(letter, _) => {
                (Verb::Cast, letter, Item::new(self.spells().find(|it| it.letter == letter)?.book))
            }
            _ => (command.verb()?, command.item()?, self.item_of(command)?),
        };
        let aim = if self.aiming(verb, letter) == Aiming::Nothing { Aim::Usual } else { Aim::Oneself };
        Some(Order::using(verb, item, aim))
    }

    /// The kinds of foe in view beside which a rule for Elbereth is passed over.
    pub fn foes_ignoring_elbereth(&self) -> Vec<&Species> {
        let mut kinds: Vec<&Species> = Vec::new();
        for (id, foe) in self.foes() {
            let is_new = kinds.iter().all(|it| it.id != foe.species().id);
            if is_new && foe.is_recognised() && !self.would_heed_elbereth(id) {
                kinds.push(foe.species());
            }
        }
        kinds
    }

    fn command_for_rule(&self, rule: &Rule) -> Option<Command> {
        if rule.hp_at_most.is_some_and(|most| self.hero.body.hp() > most)
            || rule.cue.is_some_and(|cue| !self.shows(cue))
        {
            return None;
        }
        self.if_legal(match rule.order {
            Order::Do(conduct) => self.command_for_conduct(conduct, rule),
            Order::Use(verb, named, aim) => self.command_to_use(verb, &named, aim, rule),
        })
    }

    fn shows(&self, cue: Cue) -> bool {
        let here = self.hero.body.at();
        let within = |most: u8| {
            let is_near = move |at: Pos| at.moves_to(here) <= most;
            self.hostiles().filter(move |(_, it)| it.seems_at().is_some_and(is_near)).count()
        };
        match cue {
            Cue::FoeWithin(most) => within(most) > 0,
            Cue::NoFoeWithin(most) => within(most) == 0,
            Cue::Outnumbered => within(1) > 1,
            Cue::MajorTrouble => self.is_in_major_trouble(),
            Cue::Is(Condition::Sliming) if self.puts_off_burning() => false,
            Cue::Is(condition) => self.hero.body.is(condition),
        }
    }

    fn command_for_conduct(&self, conduct: Conduct, rule: &Rule) -> Option<Command> {
        let here = self.hero.body.at();
        let way_to_foe = || {
            let mut squares = self.targets(rule).filter_map(Monster::seems_at);
            here.toward(squares.find(|at| here.touches(*at))?)
        };
        match conduct {
            Conduct::Fight => way_to_foe().map(Command::Fight),
            Conduct::Kick => way_to_foe().map(Command::Kick),
            Conduct::Heal => HEALING_POTIONS.iter().find_map(|id| {
                let potion =
                    self.best_in_pack(|it| it.kind.id == *id).filter(|_| self.would_change_hero(*id));
                potion?.letter.map(Command::Quaff)
            }),
            Conduct::Pray => Some(Command::Pray).filter(|_| !self.record.has_prayed),
            Conduct::Engrave => self.ward(None),
            Conduct::KeepAway if self.is_threatened_at(here) => self.retreat(),
            Conduct::KeepAway => Some(Command::Wait),
            Conduct::HoldChokepoint => self.back_into_chokepoint(),
            Conduct::WalkAway => self.walk_away(),
            Conduct::LeaveLevel => self.run_for_stairs(),
        }
    }

    fn command_to_use(&self, verb: Verb, named: &Item, aim: Aim, rule: &Rule) -> Option<Command> {
        let is_namesake = |it: &Item| {
            it.kind.id == named.kind.id && (it.artifact, it.species) == (named.artifact, named.species)
        };
        let as_named = self.best_in_pack(|it| is_namesake(it) && it.blessing == named.blessing);
        let any = || self.best_in_pack(is_namesake).filter(|_| named.blessing == Blessing::Uncursed);
        let item = as_named.or_else(any).filter(|_| verb != Verb::Cast);
        let letter = match verb {
            Verb::Cast => self.spells().find(|it| it.book.id == named.kind.id)?.letter,
            Verb::Engrave => {
                return self
                    .ward(item.filter(|it| Self::is_stylus(it) || it.is_spent()).and_then(|it| it.letter));
            }
            Verb::Wield if self.pack().weapon.as_ref().is_some_and(is_namesake) => return None,
            _ => item?.letter?,
        };
        match (aim, self.aiming(verb, letter)) {
            (Aim::Down, _) if verb == Verb::Cast => Some(Command::CastDown(letter)),
            (Aim::Down, _) => Some(Command::ZapDown(letter)),
            (Aim::Oneself, _) | (_, Aiming::Nothing) => {
                let is_cure = matches!(rule.cue, Some(Cue::Is(_)));
                (is_cure || self.would_change_hero(named.kind.id)).then(|| verb.command(letter, Offset::HERE))
            }
            (_, aiming) => {
                let thrown = item.filter(|_| verb == Verb::Throw);
                let range = thrown.map_or(SURE_RANGE, |it| self.throwing_range(it, false).min(20) as u8);
                let range = if let Some(Cue::FoeWithin(most)) = rule.cue { most.min(range) } else { range };
                let command = |at: Pos| verb.command(letter, at.minus(self.hero.body.at()));
                let is_straight = aiming == Aiming::Direction || verb == Verb::Cast;
                self.best_shot(rule, named.kind.id, range, is_straight, command)
            }
        }
    }

    /// A blind hero cannot feel what is in the dust, and so does not count on it.
    fn ward(&self, stylus: Option<char>) -> Option<Command> {
        let is_known = self.can_see(Who::Hero) || self.has_lasting_engraving(self.hero.body.at());
        self.keep_to_elbereth(|| stylus).filter(|it| is_known || matches!(it, Command::Engrave(Some(_))))
    }

    /// Of those that are not spent, the one to use first. The weapon in hand is the last to be thrown.
    fn best_in_pack(&self, suits: impl Fn(&Item) -> bool) -> Option<&Item> {
        let (gear, is_fit) = (self.pack(), |it: &&Item| suits(it) && !self.seems_spent(it));
        let carried = gear.carried.iter().filter(is_fit).min_by_key(|it| it.rank_among_namesakes());
        carried.or_else(|| gear.weapon.iter().chain(&gear.offhand).chain(&gear.worn).find(is_fit))
    }

    /// The foes that the rule may be meant for. An `I` or a digit is of no known kind.
    fn targets(&self, rule: &Rule) -> impl Iterator<Item = &Monster> {
        let is_meant =
            |it: &&Monster| rule.foe.is_none_or(|foe| it.is_recognised() && it.species().id == foe.id);
        self.foes().map(|(_, it)| it).filter(is_meant)
    }

    /// At the line with most foes that it would affect, and then at the nearest. Never through a friend.
    fn best_shot(
        &self,
        rule: &Rule,
        source: ItemId,
        range: u8,
        is_straight: bool,
        command: impl Fn(Pos) -> Command,
    ) -> Option<Command> {
        let here = self.hero.body.at();
        if let Some(engulfer) = self.hero.engulfer() {
            // From inside a monster, any direction will do.
            return self.monsters[engulfer]
                .seems_open_to(source)
                .then(|| command(here.step(Direction::East)));
        }
        let is_in_reach = |at: &Pos| {
            here.moves_to(*at) <= range
                && (!is_straight || here.in_line_with(*at))
                && self.ground.is_open_between(here, *at)
        };
        let marks = || {
            self.targets(rule)
                .filter(|it| it.seems_open_to(source))
                .filter_map(Monster::mark)
                .filter(is_in_reach)
        };
        let is_on_line =
            |at: Pos, other: Pos| here.in_line_with(other) && here.toward(other) == here.toward(at);
        let spares_friends = |at: &Pos| {
            let friends = self.monsters.iter().filter(|it| it.body.is_alive() && !it.is_hostile());
            !self.has_had_foe || !friends.filter_map(Monster::mark).any(|it| is_on_line(*at, it))
        };
        let shots = marks().filter(|at| spares_friends(at) && self.is_legal(command(*at)));
        let rank =
            |at: &Pos| (usize::MAX - marks().filter(|it| is_on_line(*at, *it)).count(), here.moves_to(*at));
        shots.min_by_key(rank).map(&command)
    }

    /// False if the hero already has all that it would give.
    fn would_change_hero(&self, source: ItemId) -> bool {
        use ItemId::*;
        let body = &self.hero.body;
        match source {
            PotionOfHealing
            | PotionOfExtraHealing
            | PotionOfFullHealing
            | SpellbookOfHealing
            | SpellbookOfExtraHealing => body.hp() < body.max_hp(),
            PotionOfSpeed | SpellbookOfHasteSelf => self.hero.pace() != Pace::VeryFast,
            WandOfSpeedMonster => self.hero.pace() == Pace::Normal,
            PotionOfInvisibility | WandOfMakeInvisible | SpellbookOfInvisibility => {
                !body.is(Condition::Invisible) && !self.hero.has(Property::Invisibility)
            }
            _ => true,
        }
    }
}

impl Monster {
    fn is_recognised(&self) -> bool {
        matches!(self.sighting, Sighting::Seen | Sighting::Sensed)
    }

    /// Whether it is worth the shot, going by its kind and by what the hero has seen happen to it.
    fn seems_open_to(&self, source: ItemId) -> bool {
        use ItemId::*;
        let resistance = Ray::element_of(source).and_then(|it| it.stopped_by());
        let is_redundant = match source {
            WandOfSleep | SpellbookOfSleep | PotionOfSleeping | PotionOfParalysis => self.body.is_helpless(),
            WandOfSlowMonster | SpellbookOfSlowMonster => self.body.is(Condition::Slow),
            WandOfCancellation | SpellbookOfCancellation => self.body.is(Condition::Cancelled),
            PotionOfBlindness | CreamPie | ExpensiveCamera => self.body.is(Condition::Blind),
            PotionOfConfusion => self.body.is(Condition::Confused),
            _ => false,
        };
        !self.is_recognised()
            || !(is_redundant || resistance.is_some_and(|it| self.species().properties().contains(it)))
    }
}
