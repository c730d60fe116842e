//! Every command that the hero could give now.

use super::Aiming;
use crate::scenario::Verb;
use crate::{
    fight::{Command, Fight},
    map::{Direction, Offset},
    words::Word,
};

impl Fight {
    /// Whether the game would accept this command. Asking uses no dice.
    #[inline]
    pub fn is_legal(&self, command: Command) -> bool {
        self.refusal(command).is_none()
    }

    /// Every legal command, each once and always in the same order. There are none once the fight is over.
    ///
    /// A command that needs only a direction is listed with an offset of one step, and one that needs no aim with
    /// `Offset::HERE`. Listing uses no dice, and gives away nothing that the player does not know about an item.
    pub fn legal_commands(&self) -> impl Iterator<Item = Command> {
        use Command::*;
        let unaimed = [Wait, LieLow, TwoWeapons, Wield(None), Engrave(None), PickUp, Climb, Descend, Pray];
        let directed = Direction::all()
            .flat_map(|way| [Move(way), Fight(way), Kick(way), Open(way), Close(way), Fire(way.offset())]);
        let items = self.pack().items().filter_map(|it| it.letter).flat_map(move |letter| {
            let verbs = Verb::all().filter(|verb| *verb != Verb::Cast);
            verbs.flat_map(move |verb| self.ways_to_use(verb, letter)).chain([ZapDown(letter)])
        });
        let spells =
            self.spells().flat_map(|it| self.ways_to_use(Verb::Cast, it.letter).chain([CastDown(it.letter)]));
        let all = unaimed.into_iter().chain(directed).chain(items).chain(spells);
        all.filter(|command| !self.is_over() && self.is_legal(*command))
    }

    /// The command for each aim that the game would ask for, whether it is legal or not.
    fn ways_to_use(&self, verb: Verb, letter: char) -> impl Iterator<Item = Command> + use<> {
        let aims = match self.aiming(verb, letter) {
            Aiming::Nothing => vec![Offset::HERE],
            Aiming::Direction => Direction::all().map(Direction::offset).chain([Offset::HERE]).collect(),
            Aiming::Square => {
                self.ground.bounds().squares().map(|at| at.minus(self.hero.body.at())).collect()
            }
        };
        aims.into_iter().map(move |offset| verb.command(letter, offset))
    }
}
