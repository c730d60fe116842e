//! What the game would ask, or say instead of acting, when the hero gives a command. Asking uses no dice.

use super::{Fight, Refusal, Who};
use crate::{
    combat_rules::Quirk,
    grid::{Direction, Square},
    scenario::{Action, Command, Condition, Encumbrance, Gear, Item, Place},
    tables::{ArtifactId, Flag, ItemClass, ItemId, ItemType, Property, Slot, WeaponKind},
    words::vocabulary,
};

vocabulary! {
    /// The commands that name an item or a spell.
    pub enum Verb { Throw, Quiver, Zap, Cast, Read, Apply, Quaff, Wield, Engrave }

    /// What else a command must be told.
    pub enum Aiming { Nothing, Direction, Square }
}

impl Verb {
    pub(super) fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Throw | Action::Fire => Self::Throw,
            Action::Zap => Self::Zap,
            Action::Cast => Self::Cast,
            Action::Read => Self::Read,
            Action::Apply => Self::Apply,
            Action::Melee | Action::Kick | Action::Wait => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownSpell {
    pub letter: char,
    pub book: &'static ItemType,
    pub cost: i32,
    pub failure_percent: i32,
}

/// Whether what this would do to the item or spell is modelled.
pub(super) fn is_modelled(verb: Verb, kind: &ItemType) -> bool {
    let id = kind.id;
    match verb {
        Verb::Throw | Verb::Quiver | Verb::Wield => true,
        Verb::Zap => kind.class == ItemClass::Wand && Fight::is_aimed(id),
        Verb::Cast => Fight::is_aimed(id) || Fight::is_unaimed_spell(id),
        Verb::Read => Fight::is_readable(id),
        Verb::Apply => {
            Fight::is_pointed_tool(id)
                || Fight::is_instrument(id)
                || kind.weapon.is_some_and(|it| it.kind == WeaponKind::Polearm)
        }
        Verb::Quaff => Fight::is_quaffable(id),
        Verb::Engrave => matches!(
            id,
            ItemId::Athame | ItemId::WandOfFire | ItemId::WandOfLightning | ItemId::WandOfDigging
        ),
    }
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Fight {
    pub fn pack(&self) -> &Gear {
        self.gear(Who::Hero)
    }

    pub fn quivered(&self) -> Option<Item> {
        Some(self.pack().lettered(self.hero.quiver?)?.1)
    }

    pub fn max_energy(&self) -> i32 {
        self.hero.max_energy
    }

    pub fn spells(&self) -> impl Iterator<Item = KnownSpell> {
        ('a'..='z').zip(&self.hero.spells).filter_map(|(letter, book)| {
            Some(KnownSpell {
                letter,
                book,
                cost: book.spell?.cost(),
                failure_percent: 100 - self.casting_chance(book),
            })
        })
    }

    pub(super) fn spell_book(&self, letter: char) -> Option<&'static ItemType> {
        ('a'..='z').zip(&self.hero.spells).find(|(known, _)| *known == letter).map(|(_, book)| *book)
    }

    /// The items that are worth offering for this.
    pub fn choices(&self, verb: Verb) -> impl Iterator<Item = Item> {
        let gear = self.pack();
        let suits = move |place: &Place, item: &Item| match verb {
            _ if matches!(place, Place::Worn(_)) => false,
            Verb::Cast => false,
            Verb::Quiver => matches!(place, Place::Carried(_)) && item.kind.weapon.is_some(),
            Verb::Wield => {
                matches!(place, Place::Carried(_)) && (item.kind.weapon.is_some() || item.petrifies())
            }
            _ => is_modelled(verb, item.kind),
        };
        gear.places()
            .zip(gear.items().copied())
            .filter(move |(place, item)| suits(place, item))
            .map(|(_, item)| item)
    }

    pub fn aiming(&self, verb: Verb, letter: char) -> Aiming {
        if matches!(verb, Verb::Throw | Verb::Zap) {
            return Aiming::Direction;
        }
        let found = self.pack().lettered(letter);
        match (verb, found, self.spell_book(letter).map(|book| book.id)) {
            (Verb::Cast, _, Some(book)) if self.is_cast_as_storm(book) => Aiming::Square,
            (Verb::Cast, _, Some(book)) if Self::is_aimed(book) => Aiming::Direction,
            (Verb::Read, Some((_, scroll)), _) if self.is_read_at_a_square(&scroll) => Aiming::Square,
            (Verb::Apply, Some((Place::Weapon, pole)), _) if pole.is_a(WeaponKind::Polearm) => Aiming::Square,
            (Verb::Apply, Some((_, tool)), _) if Self::is_pointed_tool(tool.kind.id) => Aiming::Direction,
            _ => Aiming::Nothing,
        }
    }

    /// The peaceful monster that a step would meet. Saying yes to "Really attack?" is `Command::Fight`.
    pub fn asks_before_attacking(&self, direction: Direction) -> Option<Who> {
        let index =
            self.monster_at(self.hero.body.at.step(direction)).filter(|_| self.hero.engulfer().is_none())?;
        (self.holds_back_from(index) && !self.would_swap_with(index)).then_some(Who::Monster(index))
    }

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
        match command {
            Command::Wait | Command::Fight(_) => Ok(()),
            Command::Move(way) => self.check_step(way),
            Command::Kick(_) => require(self.can_kick(), Refusal::CannotKick),
            Command::Fire(offset) => self.check(Command::Throw(
                self.quivered().and_then(|it| it.letter).ok_or(Refusal::EmptyQuiver)?,
                offset,
            )),
            Command::Throw(letter, offset) => {
                let (place, item) = self.handy(Verb::Throw, letter)?;
                require(place == Place::Weapon || !item.is(ArtifactId::Mjollnir), Refusal::MustBeWielded)?;
                require(!(place == Place::Weapon && item.is_cursed()), Refusal::Welded)?;
                require(offset != Square::default(), Refusal::NoDirection)
            }
            Command::Quiver(letter) => self.handy(Verb::Quiver, letter).map(drop),
            Command::Zap(letter, offset) => {
                let (_, wand) = self.handy(Verb::Zap, letter)?;
                require(offset != Square::default() || Self::works_on_self(wand.kind.id), Refusal::NotAtSelf)
            }
            Command::Cast(letter, offset) => {
                self.check_spell(self.spell_book(letter).ok_or(Refusal::NoSuchItem)?, offset)
            }
            Command::Read(letter, _) => self.handy(Verb::Read, letter).map(drop),
            Command::Apply(letter, offset) => {
                let (place, tool) = self.handy(Verb::Apply, letter)?;
                match self.aiming(Verb::Apply, letter) {
                    _ if tool.kind.weapon.is_some() && place != Place::Weapon => {
                        self.check(Command::Wield(Some(letter)))
                    }
                    Aiming::Square => {
                        require(self.pole_reaches(&tool, body.at.plus(offset)), Refusal::OutOfReach)
                    }
                    aiming => require(
                        aiming == Aiming::Nothing || offset != Square::default(),
                        Refusal::NoDirection,
                    ),
                }
            }
            Command::Quaff(letter) => self.handy(Verb::Quaff, letter).map(drop),
            Command::Wield(letter) => {
                let item = letter.map(|letter| self.handy(Verb::Wield, letter)).transpose()?;
                require(
                    !gear.weapon.is_some_and(|it| it.is_cursed() && it.as_weapon().is_some()),
                    Refusal::Welded,
                )?;
                require(
                    !(item.is_some_and(|(_, it)| it.is_two_handed()) && gear.covers(Slot::Shield)),
                    Refusal::ShieldInTheWay,
                )
            }
            Command::TwoWeapons => {
                require(gear.offhand.is_some() || self.second_weapon().is_some(), Refusal::CannotTwoWeapon)
            }
            Command::Engrave(letter) => {
                letter.map(|letter| self.handy(Verb::Engrave, letter)).transpose()?;
                let is_able = self.hero.shape().can_wield()
                    && self.hero.engulfer().is_none()
                    && !self.hero.has(Property::Levitation);
                require(is_able && self.hero.encumbrance < Encumbrance::Overtaxed, Refusal::CannotEngrave)
            }
            Command::PickUp => require(
                self.loot_underfoot().is_some() && self.hero.engulfer().is_none(),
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
    fn handy(&self, verb: Verb, letter: char) -> Result<(Place, Item), Refusal> {
        let (place, item) = self.pack().lettered(letter).ok_or(Refusal::NoSuchItem)?;
        require(!matches!(place, Place::Worn(_)) && is_modelled(verb, item.kind), Refusal::WrongItem)?;
        let needs_hands = match verb {
            Verb::Zap | Verb::Apply => self.quirk(Quirk::ToolsNeedHands),
            Verb::Throw => self.quirk(Quirk::VolleysAreRevised),
            _ => verb == Verb::Wield,
        };
        require(!(needs_hands && self.hero.shape().has(Flag::NoHands)), Refusal::NoHands)?;
        require(
            self.hero.encumbrance < Encumbrance::Overtaxed
                || matches!(verb, Verb::Quaff | Verb::Wield | Verb::Quiver),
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

    fn check_spell(&self, book: &ItemType, offset: Square) -> Result<(), Refusal> {
        let (body, at) = (&self.hero.body, self.hero.body.at.plus(offset));
        require(is_modelled(Verb::Cast, book), Refusal::WrongItem)?;
        require(
            !body.is(Condition::Stunned) && self.hero.encumbrance < Encumbrance::Overtaxed,
            Refusal::CannotCast,
        )?;
        require(book.spell.is_some_and(|spell| spell.cost() <= self.hero.energy), Refusal::TooLittleEnergy)?;
        require(
            offset != Square::default() || !Self::is_aimed(book.id) || Self::works_on_self(book.id),
            Refusal::NotAtSelf,
        )?;
        let is_in_reach =
            body.at.moves_to(at) <= 10 && self.ground.is_open(at) && self.ground.is_in_sight(body.at, at);
        require(is_in_reach || !self.is_cast_as_storm(book.id), Refusal::OutOfReach)
    }
}
