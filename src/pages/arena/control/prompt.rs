//! Turning keys and taps into a command, by asking what the game would ask. It knows nothing of the browser.

use farlook_engine::{
    fight::{Aiming, Command, Fight, Refusal, Verb, Who},
    map::{Direction, Offset, Pos, Stairs, Terrain},
    words::Word,
};
use farlook_text::{fight::refusal, labels::Label};

/// What one key or button begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Aim(Aimed),
    Choose(Verb),
    Do(Command),
    Pray,
}

/// A command that lacks only its direction or its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aimed {
    Fight,
    Kick,
    Open,
    Close,
    Fire,
    Using(Verb, char),
}

/// The question that the game is asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prompt {
    #[default]
    Command,
    Item {
        verb: Verb,
        lists_all: bool,
    },
    Direction(Aimed),
    /// The cursor is counted from the hero.
    Square {
        aimed: Aimed,
        cursor: Offset,
    },
    ReallyAttack {
        who: Who,
        direction: Direction,
    },
    ReallyPray,
}

/// A key, a button or a tap, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Order(Order),
    Toward(Direction),
    /// The middle of the pad: wait, oneself, or the cursor's square.
    Here,
    /// At the floor.
    Down,
    /// A square of the board, counted from the hero.
    Tap(Offset),
    Letter(char),
    Yes,
    Cancel,
}

/// What comes of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PromptOutcome {
    Ask(Prompt),
    Do(Command),
    /// The prompt is over, and no time has passed.
    Say(String),
}

/// Typed in place of an item's letter, for bare hands or a fingertip.
pub const NO_ITEM: char = '-';
/// Typed in place of an item's letter, to list the whole pack.
pub const WHOLE_PACK: char = '*';

impl Aimed {
    /// The command that aims it at the floor, if there is one.
    pub fn downward(self) -> Option<Command> {
        match self {
            Self::Using(Verb::Zap, letter) => Some(Command::ZapDown(letter)),
            Self::Using(Verb::Cast, letter) => Some(Command::CastDown(letter)),
            _ => None,
        }
    }

    fn at(self, target: Offset) -> Option<Command> {
        let direction = target.direction();
        Some(match self {
            Self::Fight => Command::Fight(direction?),
            Self::Kick => Command::Kick(direction?),
            Self::Open => Command::Open(direction?),
            Self::Close => Command::Close(direction?),
            Self::Fire => Command::Fire(target),
            Self::Using(Verb::Wield, NO_ITEM) => Command::Wield(None),
            Self::Using(Verb::Engrave, NO_ITEM) => Command::Engrave(None),
            Self::Using(verb, letter) => verb.command(letter, target),
        })
    }
}

/// What `NO_ITEM` stands for, with a verb that takes it.
pub fn without_item(verb: Verb) -> Option<&'static str> {
    match verb {
        Verb::Wield => Some("bare hands"),
        Verb::Engrave => Some("your fingertip"),
        _ => None,
    }
}

/// The fight at the moment when the hero is to act.
pub struct HeroTurn {
    pub fight: Fight,
    pub hero_at: Pos,
    /// Counted from the hero.
    pub nearest_foe: Option<Offset>,
}

impl HeroTurn {
    /// What this input does at this prompt.
    pub fn answer(&self, prompt: Prompt, input: Input) -> PromptOutcome {
        let here = Offset::HERE;
        match (prompt, input) {
            (_, Input::Cancel) => PromptOutcome::Ask(Prompt::Command),
            (_, Input::Order(order)) => self.begin(order),
            (Prompt::Command, Input::Toward(direction)) => self.step(direction),
            (Prompt::Command, Input::Here) => self.attempt(Some(Command::Wait)),
            (Prompt::Command | Prompt::Direction(_), Input::Tap(square)) => {
                self.answer(prompt, nearest_direction(square).map_or(Input::Here, Input::Toward))
            }
            (Prompt::Item { verb, lists_all }, Input::Letter(WHOLE_PACK)) => {
                PromptOutcome::Ask(Prompt::Item { verb, lists_all: !lists_all })
            }
            (Prompt::Item { verb, .. }, Input::Letter(letter)) => self.choose(verb, letter),
            (Prompt::Direction(aimed), Input::Toward(direction)) => {
                self.attempt(aimed.at(direction.offset()))
            }
            (Prompt::Direction(aimed), Input::Down) => self.attempt(aimed.downward()),
            (Prompt::ReallyPray, Input::Yes) => self.attempt(Some(Command::Pray)),
            (Prompt::Direction(aimed), Input::Here) => self.attempt(aimed.at(here)),
            (Prompt::Square { aimed, cursor }, Input::Toward(direction)) => {
                let next = Some(self.hero_at.plus(cursor).step(direction).minus(self.hero_at))
                    .filter(|next| self.is_on_map(*next));
                PromptOutcome::Ask(Prompt::Square { aimed, cursor: next.unwrap_or(cursor) })
            }
            (Prompt::Square { aimed, cursor }, Input::Here) => self.attempt(aimed.at(cursor)),
            (Prompt::Square { aimed, .. }, Input::Tap(square)) if self.is_on_map(square) => {
                self.attempt(aimed.at(square))
            }
            (Prompt::ReallyAttack { direction, .. }, Input::Yes) => {
                self.attempt(Some(Command::Fight(direction)))
            }
            _ => PromptOutcome::Ask(prompt),
        }
    }

    /// Whether the order has a button here. There is no room for those that the ground has no use for.
    pub fn offers(&self, order: Order) -> bool {
        let ground = self.fight.ground();
        let is_going_down = ground.stairs_at(self.hero_at) == Some(Stairs::Down);
        match order {
            Order::Aim(Aimed::Open | Aimed::Close) => {
                ground.has(Terrain::Door | Terrain::ClosedDoor | Terrain::LockedDoor)
            }
            Order::Do(Command::Climb) => !is_going_down,
            Order::Do(Command::Descend) => is_going_down,
            _ => true,
        }
    }

    fn is_on_map(&self, offset: Offset) -> bool {
        self.fight.ground().bounds().contains(self.hero_at.plus(offset))
    }

    fn begin(&self, order: Order) -> PromptOutcome {
        match order {
            Order::Do(command) => self.attempt(Some(command)),
            Order::Pray if self.fight.is_legal(Command::Pray) => PromptOutcome::Ask(Prompt::ReallyPray),
            Order::Pray => self.attempt(Some(Command::Pray)),
            Order::Aim(aimed) => self.aim(aimed, Aiming::Direction),
            Order::Choose(Verb::Cast) if self.fight.spells().next().is_none() => {
                PromptOutcome::Say("You know no spells.".into())
            }
            Order::Choose(verb)
                if verb != Verb::Cast
                    && without_item(verb).is_none()
                    && self.fight.candidates(verb).next().is_none() =>
            {
                // Anything can be thrown, though the game suggests little.
                let is_any_item =
                    matches!(verb, Verb::Throw | Verb::Quiver) && self.fight.pack().items().next().is_some();
                if is_any_item {
                    PromptOutcome::Ask(Prompt::Item { verb, lists_all: true })
                } else {
                    PromptOutcome::Say(format!("You have nothing to {}.", verb.label()))
                }
            }
            Order::Choose(verb) => PromptOutcome::Ask(Prompt::Item { verb, lists_all: false }),
        }
    }

    fn step(&self, direction: Direction) -> PromptOutcome {
        match self.fight.asks_before_attacking(direction) {
            Some(who) => PromptOutcome::Ask(Prompt::ReallyAttack { who, direction }),
            None => self.attempt(Some(Command::Move(direction))),
        }
    }

    fn choose(&self, verb: Verb, letter: char) -> PromptOutcome {
        let aimed = Aimed::Using(verb, letter);
        match verb {
            _ if letter == NO_ITEM && without_item(verb).is_some() => self.aim(aimed, Aiming::Nothing),
            Verb::Cast if self.fight.spells().all(|spell| spell.letter != letter) => {
                PromptOutcome::Say("You know no such spell.".into())
            }
            _ if verb != Verb::Cast && self.fight.pack().lettered(letter).is_none() => {
                PromptOutcome::Say("You have no such item.".into())
            }
            _ => self.aim(aimed, self.fight.aiming(verb, letter)),
        }
    }

    /// A command that would be refused wherever it was aimed is refused before the question.
    fn aim(&self, aimed: Aimed, aiming: Aiming) -> PromptOutcome {
        let is_this = |command: Command| command.aim().and_then(|target| aimed.at(target)) == Some(command);
        let cursor = self.nearest_foe.unwrap_or(Offset::HERE);
        match aiming {
            Aiming::Nothing => self.attempt(aimed.at(Offset::HERE)),
            _ if !self.fight.legal_commands().any(is_this) => {
                // The reason that a door gives is better than that there is none to the east.
                let has_door =
                    |way: &Direction| self.fight.ground().terrain(self.hero_at.step(*way)).has_door();
                self.attempt(aimed.at(Direction::all().find(has_door).unwrap_or(Direction::East).offset()))
            }
            Aiming::Direction => PromptOutcome::Ask(Prompt::Direction(aimed)),
            Aiming::Square => PromptOutcome::Ask(Prompt::Square { aimed, cursor }),
        }
    }

    fn attempt(&self, command: Option<Command>) -> PromptOutcome {
        let Some(command) = command else { return PromptOutcome::Say(refusal(Refusal::NoDirection).into()) };
        self.fight
            .refusal(command)
            .map_or(PromptOutcome::Do(command), |why| PromptOutcome::Say(refusal(why).into()))
    }
}

/// A finger is not exact, so a square that is nearly in line counts as in line.
fn nearest_direction(Offset { x, y }: Offset) -> Option<Direction> {
    let unless_slight =
        |own: i8, other: i8| if 5 * i32::from(own).abs() < 2 * i32::from(other).abs() { 0 } else { own };
    Offset { x: unless_slight(x, y), y: unless_slight(y, x) }.direction()
}
