//! How the hero can fight from this turn on. Whatever takes a move in the game takes one here.

use farlook_engine::{
    fight::{
        Aiming, MonsterId, Refusal, Verb, Who,
        gaps::{Gap, gaps},
    },
    map::{Layout, Offset},
    scenario::{Action, Attitude, Command, Edit, Item, Remedy, Tactic, Wish},
    tables::{
        ItemId::{self, *},
        ItemType, Slot, SpeciesId, WeaponKind,
    },
};

use super::{
    changes::{Change, Changes},
    suggestion::{Deed, Premise, Proviso, SuggestionSubject, Until, plain},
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

fn attacking(action: Action, item: Option<Item>, spell: Option<&'static ItemType>, until: Until) -> Change {
    Change::of(Edit::Action { action, item: item.map(Wish::from), spell })
        .and(Edit::MeleeWhenAdjacent(until == Until::Adjacent))
}

fn attacking_by(action: Action) -> Change {
    attacking(action, None, None, Until::TheEnd)
}

fn attacking_with(action: Action, item: Item, until: Until) -> Change {
    attacking(action, Some(item), None, until)
}

impl Changes<'_> {
    fn weapons(&mut self) {
        let melee_after = |command| attacking_by(Action::Melee).then(command);
        for (letter, item) in self.items_to(Verb::Wield) {
            if !(item.petrifies() || item.is_a(WeaponKind::Melee)) {
                continue;
            }
            let wield = Command::Wield(Some(letter));
            self.add_use(item, Deed::Wield, melee_after(wield).provided(Proviso::TakesAMove));
            if self.position.refusal(wield) == Some(Refusal::ShieldInTheWay)
                && let Some(shield) = self.position.pack().in_slot(Slot::Shield).and_then(|it| it.letter)
            {
                let change =
                    melee_after(Command::TakeOff(shield)).then(wield).provided(Proviso::TakesTwoMoves);
                self.add_use(item, Deed::WieldWithBothHands, change);
            }
        }
        let (weapon, offhand) = (self.position.pack().weapon, self.position.pack().offhand);
        if weapon.is_some() {
            self.add_own(
                Deed::FightBareHanded,
                melee_after(Command::Wield(None)).provided(Proviso::TakesAMove),
            );
        }
        let deed = if offhand.is_some() { Deed::FightWithOneWeapon } else { Deed::FightWithTwoWeapons };
        self.add_own(deed, melee_after(Command::TwoWeapons));
        for (action, deed) in [(Action::Melee, Deed::Melee), (Action::Kick, Deed::Kick)] {
            if self.scenario.hero.plan.action != action {
                self.add_own(deed, attacking_by(action));
            }
        }
    }

    fn at_range(&mut self, action: Action, item: Item, deed: fn(Item, Until) -> Deed) {
        for until in [Until::TheEnd, Until::Adjacent] {
            self.add_use(item, |item| deed(item, until), attacking_with(action, item, until));
        }
    }

    fn missiles(&mut self) {
        let (wielded, launchers) = (self.position.pack().weapon, self.items_to(Verb::Wield));
        for (letter, item) in self.items_to(Verb::Throw) {
            let is_wielded = wielded.is_some_and(|it| it.letter == Some(letter));
            let fire = || attacking_with(Action::Throw, item, Until::TheEnd);
            if wielded.is_some_and(|it| it.launches(&item)) {
                self.add_use(item, Deed::Fire, fire());
            } else if let Some((letter, launcher)) = launchers.iter().find(|(_, it)| it.launches(&item)) {
                let change = fire().then(Command::Wield(Some(*letter))).provided(Proviso::TakesAMove);
                self.add_use(
                    item,
                    |missile| Deed::WieldAndFire { launcher: plain(*launcher), missile },
                    change,
                );
            } else if (item.is_made_for_throwing() && (!is_wielded || item.count > 1))
                || is_harmful_to_throw(item)
            {
                self.at_range(Action::Throw, item, Deed::Throw);
            }
        }
    }

    fn devices(&mut self) {
        let here = Offset::HERE;
        for (letter, wand) in self.items_to(Verb::Zap) {
            if is_for_foes(wand.kind.id) {
                self.add_use(wand, Deed::Zap, attacking_with(Action::Zap, wand, Until::TheEnd));
            }
            if is_for_oneself(wand.kind.id) {
                self.add_use(wand, Deed::ZapSelf, self.on_oneself(wand.kind.id, Command::Zap(letter, here)));
            }
        }
        for (letter, scroll) in self.items_to(Verb::Read) {
            let aimed: fn(Item, SpeciesId) -> Deed = match scroll.kind.id {
                ScrollOfGenocide => |scroll, victim| Deed::Genocide { scroll, victim },
                ScrollOfStinkingCloud => |scroll, target| Deed::ReadAt { scroll, target },
                id => {
                    self.add_use(scroll, Deed::Read, self.on_oneself(id, Command::Read(letter, here)));
                    continue;
                }
            };
            for (species, at) in self.hostile_kinds() {
                self.add_use(
                    scroll,
                    |scroll| aimed(scroll, species),
                    Change::playing(Command::Read(letter, at)),
                );
            }
        }
        for (_, tool) in self.items_to(Verb::Apply) {
            if !matches!(tool.kind.id, UnicornHorn | Blindfold | Lenses | MagicWhistle) {
                self.at_range(Action::Apply, tool, Deed::Apply);
            }
        }
    }

    /// Those that the hero can aim at, each with where one of them is, counted from the hero.
    fn hostile_kinds(&self) -> Vec<(SpeciesId, Offset)> {
        let here = self.position.body(Who::Hero).at();
        let listed =
            self.scenario.monsters.iter().enumerate().filter(|(_, it)| it.attitude == Attitude::Hostile);
        let is_alive = |id: &MonsterId| self.position.body(Who::Monster(*id)).is_alive();
        let mark = |index| self.position.mark_of(Some(MonsterId::listed(index)).filter(is_alive)?);
        let mut kinds: Vec<_> =
            listed.filter_map(|(index, it)| Some((it.species.id, mark(index)?.minus(here)))).collect();
        kinds.dedup_by_key(|(species, _)| *species);
        kinds
    }

    fn spells(&mut self) {
        for spell in self.position.spells().collect::<Vec<_>>() {
            let (book, subject) = (spell.book, SuggestionSubject::Spell(spell.book));
            if spell.cost <= self.position.energy() && is_for_foes(book.id) {
                self.add(
                    subject,
                    Deed::KeepCasting(book),
                    attacking(Action::Cast, None, Some(book), Until::TheEnd),
                );
            }
            let is_aimed = self.position.aiming(Verb::Cast, spell.letter) != Aiming::Nothing;
            if !is_aimed || is_for_oneself(book.id) {
                let deed = if is_aimed { Deed::CastAtSelf(book) } else { Deed::CastOnce(book) };
                self.add(subject, deed, self.on_oneself(book.id, Command::Cast(spell.letter, Offset::HERE)));
            }
        }
    }

    fn potions(&mut self) {
        let potions = self.items_to(Verb::Quaff);
        let is_tonic = |it: &Item| {
            matches!(it.kind.id, PotionOfHealing | PotionOfExtraHealing | PotionOfFullHealing | PotionOfSpeed)
        };
        for (letter, potion) in potions.iter().filter(|(_, it)| !is_harmful_to_throw(*it)) {
            let subject = if is_tonic(potion) {
                SuggestionSubject::Tonic
            } else {
                SuggestionSubject::Item(plain(*potion))
            };
            self.add(subject, Deed::Quaff(plain(*potion)), Change::playing(Command::Quaff(*letter)));
        }
        if potions.iter().any(|(_, it)| is_tonic(it)) {
            self.add_when_hurt(SuggestionSubject::Tonic, Deed::QuaffWhenHurt, Remedy::Quaff);
        }
    }

    fn wards(&mut self) {
        for stylus in [None].into_iter().chain(self.items_to(Verb::Engrave).into_iter().map(Some)) {
            let (letter, item) = stylus.unzip();
            let change = Change::playing(Command::Engrave(letter)).and(Edit::Tactic(Tactic::StayOnElbereth));
            self.add(SuggestionSubject::Elbereth, Deed::Engrave(item.map(plain)), change);
        }
        let deed = if self.is_hurt() { Deed::RestOnElbereth } else { Deed::EngraveWhenHurt };
        self.add_when_hurt(SuggestionSubject::Elbereth, deed, Remedy::Engrave);
        if let Some((letter, scroll)) =
            self.items_to(Verb::Drop).into_iter().find(|(_, it)| it.kind.id == ScrollOfScareMonster)
        {
            let change = Change::playing(Command::Drop(letter)).and(Edit::Tactic(Tactic::Stand));
            self.add_use(scroll, Deed::StandOn, change.provided(Proviso::TakesAMove));
        }
    }

    /// At half health or less, where a plan for when the hero is hurt would begin at once.
    pub(super) fn is_hurt(&self) -> bool {
        let body = self.position.body(Who::Hero);
        body.hp() * 2 <= body.max_hp()
    }

    fn footwork(&mut self) {
        let has_pet = self.scenario.monsters.iter().any(|it| it.attitude == Attitude::Tame);
        let tactics = [
            (Tactic::Stand, Deed::Stand),
            (Tactic::Chase, Deed::Chase),
            (Tactic::HitAndRun, Deed::HitAndRun),
            (Tactic::LeaveToPet, if has_pet { Deed::LeaveToPet } else { Deed::KeepAway }),
        ];
        for (tactic, deed) in tactics.into_iter().filter(|(it, _)| *it != self.scenario.hero.plan.tactic) {
            self.add(SuggestionSubject::Footwork, deed, Change::of(Edit::Tactic(tactic)));
        }
        let has_narrows = !matches!(self.scenario.ground.layout(), Some(Layout::Room | Layout::Pool));
        if has_narrows && self.scenario.hero.plan.tactic != Tactic::HoldChokepoint {
            let change = Change::of(Edit::Tactic(Tactic::HoldChokepoint));
            self.add(SuggestionSubject::Footwork, Deed::HoldChokepoint, change);
        }
        if self.is_at_start() && self.scenario.ground.layout() == Some(Layout::Room) {
            let change = Change::of(Edit::Layout(Layout::Corridor))
                .and(Edit::Tactic(Tactic::Stand))
                .and(Edit::Place(Vec::new()));
            // Rock does not hold every monster off.
            let there = self.draft.edited(change.edits.clone()).check();
            if there.is_ok_and(|it| !gaps(&it).into_iter().any(Gap::hides_danger)) {
                self.add_own(Deed::FightInCorridor, change.assuming(Premise::CorridorIsNear));
            }
        }
    }
}

pub(crate) fn is_harmful_to_throw(item: Item) -> bool {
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
pub(crate) fn is_for_oneself(source: ItemId) -> bool {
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

pub(crate) fn is_for_foes(source: ItemId) -> bool {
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
