//! The legal moves that are worth telling apart.

use farlook_engine::{
    fight::{Aiming, Fight, Verb, Who},
    map::{Direction, Offset, Pos},
    scenario::{Attitude, Command, Item},
    tables::{ItemClass, ItemId},
};

/// However big the pack and the map.
pub const MOST_MOVES: usize = 40;
/// A missile or a spell is tried on so many of the nearest foes.
const MOST_TARGETS: usize = 3;

/// Those of a lower order make way for those of a higher one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Step,
    WayOut,
    Means,
    Gear,
    Folly,
}

/// The one name for commands that come to the same, such as a swing at a foe and a step into it.
pub fn plainly(fight: &Fight, command: Command) -> Command {
    match command {
        Command::LieLow => Command::Wait,
        Command::Open(way) => Command::Move(way),
        Command::Fight(way) if fight.seems_beside(way) == Some(Attitude::Hostile) => Command::Move(way),
        Command::Fire(aim) => {
            fight.quivered().and_then(|it| it.letter).map_or(command, |letter| Command::Throw(letter, aim))
        }
        _ => command,
    }
}

/// The moves of a position, with `best` first, and how many more there was no room for. A move that does no more than
/// waiting is left out, and so is a second item of the same kind.
pub fn distinct_moves(fight: &Fight, best: Option<Command>) -> (Vec<Command>, usize) {
    let survey = Survey::of(fight);
    let mut legal: Vec<_> = fight.legal_commands().filter_map(|it| Some((survey.order(it)?, it))).collect();
    legal.sort_by_key(|(order, _)| *order);
    let (mut moves, mut likenesses) = (Vec::new(), Vec::new());
    for command in best.filter(|it| fight.is_legal(*it)).into_iter().chain(legal.into_iter().map(|it| it.1)) {
        let likeness = likeness(fight, plainly(fight, command));
        if !likenesses.contains(&likeness) {
            likenesses.push(likeness);
            moves.push(command);
        }
    }
    let left_out = moves.len().saturating_sub(MOST_MOVES);
    moves.truncate(MOST_MOVES);
    (moves, left_out)
}

/// The command with its item in place of the letter.
fn likeness(fight: &Fight, command: Command) -> (Command, Option<Item>) {
    let Some((verb, item)) = command.verb().zip(fight.item_of(command)) else { return (command, None) };
    let unlettered = match command {
        Command::ZapDown(_) => Command::ZapDown('a'),
        _ => verb.command('a', command.aim().unwrap_or(Offset::HERE)),
    };
    (unlettered, Some(Item { letter: None, count: 1, ..item }))
}

struct Survey<'a> {
    fight: &'a Fight,
    here: Pos,
    /// The nearest foes, and the ways to the nearest that are in line.
    squares: Vec<Offset>,
    lines: Vec<Offset>,
}

impl<'a> Survey<'a> {
    fn of(fight: &'a Fight) -> Self {
        let here = fight.body(Who::Hero).at();
        let mut foes: Vec<_> =
            fight.located().filter(|(_, attitude)| *attitude == Attitude::Hostile).map(|it| it.0).collect();
        foes.sort_by_key(|at| at.distance_squared(here));
        let mut lines = Vec::new();
        for at in
            foes.iter().filter(|at| here.in_line_with(**at) && fight.ground().is_open_between(here, **at))
        {
            // From inside a monster, any direction will do.
            let line = here.toward(*at).unwrap_or(Direction::East).offset();
            if !lines.contains(&line) && lines.len() < MOST_TARGETS {
                lines.push(line);
            }
        }
        let squares = foes.iter().take(MOST_TARGETS).map(|at| at.minus(here)).collect();
        Self { fight, here, squares, lines }
    }

    /// None for a move that does no more than waiting.
    fn order(&self, command: Command) -> Option<Order> {
        let fight = self.fight;
        let is_shut = |way| fight.ground().terrain(self.here.step(way)).is_shut();
        Some(match command {
            Command::Move(_) | Command::Wait => Order::Step,
            Command::Pray
            | Command::Climb
            | Command::Descend
            | Command::Close(_)
            | Command::Engrave(None) => Order::WayOut,
            Command::ZapDown(_) | Command::CastDown(_) => Order::WayOut,
            Command::PickUp | Command::TwoWeapons | Command::Wield(None) => Order::Gear,
            Command::Kick(way) if is_shut(way) || self.lines.contains(&way.offset()) => {
                (is_shut(way) || fight.seems_beside(way).is_some()).then_some(Order::Gear)?
            }
            Command::Fight(way) => fight.seems_beside(way).map(|_| Order::Folly)?,
            Command::Cast(letter, aim) => self.bears(Verb::Cast, letter, aim).then_some(Order::Means)?,
            _ => self.order_of_use(command)?,
        })
    }

    fn order_of_use(&self, command: Command) -> Option<Order> {
        let (verb, letter) = (command.verb()?, command.item()?);
        if !command.aim().is_none_or(|aim| self.bears(verb, letter, aim)) {
            return None;
        }
        let item = self.fight.choices(verb).find(|it| it.letter == Some(letter) && !it.is_spent())?;
        let is_launched = || self.fight.pack().weapon.is_some_and(|it| it.launches(&item));
        let may_hurt = item.kind.weapon.is_some()
            || item.kind.class == ItemClass::Potion
            || item.kind.id == ItemId::CreamPie
            || item.petrifies();
        Some(match verb {
            Verb::Throw if item.is_made_for_throwing() || is_launched() => Order::Means,
            Verb::Throw => may_hurt.then_some(Order::Folly)?,
            Verb::Drop => (item.kind.id == ItemId::ScrollOfScareMonster).then_some(Order::WayOut)?,
            Verb::Eat if item.kind.id == ItemId::Corpse => Order::WayOut,
            Verb::Zap | Verb::Read | Verb::Quaff | Verb::Apply | Verb::Engrave | Verb::Cast => Order::Means,
            Verb::Wield | Verb::PutOn | Verb::Eat => Order::Gear,
            Verb::TakeOff if item.kind.id == ItemId::AmuletOfStrangulation => Order::WayOut,
            Verb::TakeOff => Order::Folly,
            Verb::Quiver => return None,
        })
    }

    /// Whether it is aimed at someone.
    fn bears(&self, verb: Verb, letter: char, aim: Offset) -> bool {
        match self.fight.aiming(verb, letter) {
            Aiming::Nothing => true,
            Aiming::Direction => self.lines.contains(&aim) || (aim == Offset::HERE && verb != Verb::Throw),
            Aiming::Square => self.squares.contains(&aim),
        }
    }
}
