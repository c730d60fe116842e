//! Why the game would take no time over a command. Checking uses no dice.

use super::support::{Support, support};
use crate::{
    fight::{Aiming, Fight, Verb},
    game::Quirk,
    map::{Direction, Offset},
    scenario::{Command, Condition, Encumbrance, Item, Place},
    tables::{ArtifactId, Flag, Generation, ItemClass, ItemId, ItemType, Property, Slot},
    words::vocabulary,
};

vocabulary! {
    pub enum Refusal {
        NoSuchItem, WrongItem, EmptyQuiver, NoHands, NoDirection, NotSimulated, CannotKick, CannotCast, TooLittleEnergy, MustBeWielded,
        Welded, ShieldInTheWay, CannotTwoWeapon, OutOfReach, CannotEngrave, NothingHere, NoStairs, CannotClimb, Blocked,
        Water, Peaceful, Overloaded, Helpless, Choking, TooHungry, CannotPray, CannotGenocide,
        Wearing, NotWearing, AlreadyWearing, Covered, DoesNotFit, HandsAreFull, Cursed, CursedGloves, FootIsCaught,
    }
}

fn check_support(verb: Verb, kind: &ItemType) -> Result<(), Refusal> {
    match support(verb, kind) {
        Support::Works | Support::Idle => Ok(()),
        Support::NotSimulated => Err(Refusal::NotSimulated),
        Support::Wrong => Err(Refusal::WrongItem),
    }
}

fn is_eyewear(item: &Item) -> bool {
    matches!(item.kind.id, ItemId::Blindfold | ItemId::Lenses)
}

pub(in crate::fight) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Fight {
    /// Why the game would take no time over this command.
    #[inline]
    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        match command {
            Command::Wait | Command::Fight(_) => None,
            _ => self.check(command).err(),
        }
    }

    fn check(&self, command: Command) -> Result<(), Refusal> {
        let (body, gear) = (&self.hero.body, self.pack());
        require(!body.is_helpless(), Refusal::Helpless)?;
        match command {
            Command::Wait | Command::Fight(_) => Ok(()),
            Command::Move(way) => self.check_step(way),
            Command::Kick(_) => require(self.can_kick(), Refusal::CannotKick),
            Command::Fire(offset) => self.check(Command::Throw(
                self.quivered().and_then(|it| it.letter).ok_or(Refusal::EmptyQuiver)?,
                offset,
            )),
            Command::Throw(letter, offset) => {
                let (place, item) = self.usable_item(Verb::Throw, letter)?;
                require(place == Place::Weapon || !item.is(ArtifactId::Mjollnir), Refusal::MustBeWielded)?;
                require(!(place == Place::Weapon && item.is_cursed()), Refusal::Welded)?;
                require(offset != Offset::HERE, Refusal::NoDirection)
            }
            Command::Quiver(letter) => self.usable_item(Verb::Quiver, letter).map(drop),
            Command::Zap(letter, offset) => {
                self.check_target(self.usable_item(Verb::Zap, letter)?.1.kind.id, offset)
            }
            Command::ZapDown(letter) => require(
                self.usable_item(Verb::Zap, letter)?.1.kind.id == ItemId::WandOfDigging,
                Refusal::NotSimulated,
            ),
            Command::Cast(letter, offset) => {
                self.check_spell(self.spell_book(letter).ok_or(Refusal::NoSuchItem)?, offset)
            }
            Command::CastDown(letter) => {
                let book = self.spell_book(letter).ok_or(Refusal::NoSuchItem)?;
                require(book.id == ItemId::SpellbookOfDig, Refusal::NotSimulated)?;
                self.check_spell(book, Offset::HERE)
            }
            Command::Read(letter, offset) => {
                let (_, scroll) = self.usable_item(Verb::Read, letter)?;
                let named = self.monster_at(body.at.plus(offset)).map(|id| &self.monsters[id].species);
                let is_valid = named.is_some_and(|it| it.is(Generation::Genocidable));
                require(scroll.kind.id != ItemId::ScrollOfGenocide || is_valid, Refusal::CannotGenocide)
            }
            Command::Pray => require(!self.is_too_demonic_to_pray(), Refusal::CannotPray),
            Command::Eat(letter) => {
                let (_, food) = self.usable_item(Verb::Eat, letter)?;
                require(!body.is(Condition::Strangled), Refusal::Choking)?;
                require(Self::is_edible(&food), Refusal::NotSimulated)
            }
            Command::PutOn(letter) => self.check_putting_on(&self.usable_item(Verb::PutOn, letter)?.1),
            Command::TakeOff(letter) => match gear.lettered(letter).ok_or(Refusal::NoSuchItem)? {
                (Place::Worn(_), item) => self.check_taking_off(&item),
                _ => Err(Refusal::NotWearing),
            },
            Command::Drop(letter) => {
                let (place, item) = self.usable_item(Verb::Drop, letter)?;
                require(place != Place::Weapon || gear.welded().is_none(), Refusal::Welded)?;
                require(!(item.kind.id == ItemId::Loadstone && item.is_cursed()), Refusal::Cursed)
            }
            Command::Apply(letter, _) if gear.lettered(letter).is_some_and(|(_, it)| is_eyewear(&it)) => {
                self.check(Command::TakeOff(letter)).or_else(|_| self.check(Command::PutOn(letter)))
            }
            Command::Apply(letter, offset) => {
                let (place, tool) = self.usable_item(Verb::Apply, letter)?;
                match self.aiming(Verb::Apply, letter) {
                    _ if tool.kind.class == ItemClass::Weapon && place != Place::Weapon => {
                        self.check(Command::Wield(Some(letter)))
                    }
                    Aiming::Square => {
                        require(self.pole_reaches(&tool, body.at.plus(offset)), Refusal::OutOfReach)
                    }
                    aiming => require(
                        aiming == Aiming::Nothing
                            || offset != Offset::HERE
                            || matches!(tool.kind.id, ItemId::FireHorn | ItemId::FrostHorn),
                        Refusal::NoDirection,
                    ),
                }
            }
            Command::Quaff(letter) => {
                self.usable_item(Verb::Quaff, letter)?;
                require(!body.is(Condition::Strangled), Refusal::Choking)
            }
            Command::Wield(letter) => {
                let item = letter.map(|letter| self.usable_item(Verb::Wield, letter)).transpose()?;
                require(gear.welded().is_none(), Refusal::Welded)?;
                require(
                    !(item.is_some_and(|(_, it)| it.is_two_handed()) && gear.covers(Slot::Shield)),
                    Refusal::ShieldInTheWay,
                )
            }
            Command::TwoWeapons => {
                require(gear.offhand.is_some() || self.second_weapon().is_some(), Refusal::CannotTwoWeapon)
            }
            Command::Engrave(letter) => {
                letter.map(|letter| self.usable_item(Verb::Engrave, letter)).transpose()?;
                let is_able = self.hero.shape().can_wield()
                    && gear.has_free_hand()
                    && self.hero.engulfer().is_none()
                    && !self.hero.has(Property::Levitation);
                require(is_able && self.hero.encumbrance < Encumbrance::Overtaxed, Refusal::CannotEngrave)
            }
            Command::PickUp => require(
                self.loot_underfoot().is_some()
                    && self.hero.engulfer().is_none()
                    && !self.hero.has(Property::Levitation),
                Refusal::NothingHere,
            ),
            Command::Climb => {
                require(self.ground.stairs == Some(body.at), Refusal::NoStairs)?;
                require(
                    self.hero.stuck_to.is_none() && self.hero.encumbrance <= Encumbrance::Burdened,
                    Refusal::CannotClimb,
                )
            }
        }
    }

    /// The item, if the hero has it to hand and can do that with it.
    fn usable_item(&self, verb: Verb, letter: char) -> Result<(Place, Item), Refusal> {
        let (place, item) = self.pack().lettered(letter).ok_or(Refusal::NoSuchItem)?;
        require(!matches!(place, Place::Worn(_)), Refusal::Wearing)?;
        check_support(verb, item.kind)?;
        let needs_hands = match verb {
            Verb::Zap | Verb::Apply => self.quirk(Quirk::ToolsNeedHands),
            Verb::Throw => self.quirk(Quirk::ThrowingNeedsHands),
            _ => verb == Verb::Wield,
        };
        require(!(needs_hands && self.hero.shape().has(Flag::NoHands)), Refusal::NoHands)?;
        require(
            self.hero.encumbrance < Encumbrance::Overtaxed
                || matches!(verb, Verb::Quaff | Verb::Wield | Verb::Quiver | Verb::Drop | Verb::PutOn),
            Refusal::Overloaded,
        )?;
        Ok((place, item))
    }

    fn check_step(&self, way: Direction) -> Result<(), Refusal> {
        let (body, square) = (&self.hero.body, self.hero.body.at.step(way));
        require(self.asks_before_attacking(way).is_none(), Refusal::Peaceful)?;
        let is_out_of_hand = !body
            .conditions
            .is_disjoint(Condition::Stunned | Condition::Confused | Condition::Engulfed | Condition::Trapped);
        if is_out_of_hand || self.monster_at(square).is_some() || self.can_walk(way) {
            return Ok(());
        }
        require(self.hero.encumbrance < Encumbrance::Overloaded, Refusal::Overloaded)?;
        Err(if self.ground.is_water(square) { Refusal::Water } else { Refusal::Blocked })
    }

    fn check_target(&self, source: ItemId, offset: Offset) -> Result<(), Refusal> {
        let cancels = matches!(source, ItemId::WandOfCancellation | ItemId::SpellbookOfCancellation);
        require(!cancels || offset != Offset::HERE, Refusal::NotSimulated)
    }

    fn check_spell(&self, book: &ItemType, offset: Offset) -> Result<(), Refusal> {
        let (body, at) = (&self.hero.body, self.hero.body.at.plus(offset));
        check_support(Verb::Cast, book)?;
        require(self.hero.nutrition > 10, Refusal::TooHungry)?;
        require(
            !(body.is(Condition::Strangled) && self.quirk(Quirk::ChokingSilencesSpells)),
            Refusal::Choking,
        )?;
        require(
            !body.is(Condition::Stunned) && self.hero.encumbrance < Encumbrance::Overtaxed,
            Refusal::CannotCast,
        )?;
        require(book.spell.is_some_and(|spell| spell.cost() <= self.hero.energy), Refusal::TooLittleEnergy)?;
        self.check_target(book.id, offset)?;
        let is_in_reach =
            body.at.moves_to(at) <= 10 && self.ground.is_open(at) && self.ground.is_in_sight(body.at, at);
        require(is_in_reach || !self.is_cast_as_storm(book.id), Refusal::OutOfReach)
    }
}
