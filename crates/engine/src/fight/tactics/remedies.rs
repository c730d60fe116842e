//! What a simulated hero does when dying or hurt. Choosing uses no dice.

use crate::{
    fight::{Command, Fight, actors::Monster, command::HEALING_POTIONS},
    map::Offset,
    scenario::{Condition, Remedy},
    tables::{Damage, ItemId},
};

impl Fight {
    #[inline(always)]
    pub(super) fn remedy(&self, rules_used: &mut u16) -> Option<Command> {
        let body = &self.hero.body;
        if !body.conditions().is_empty()
            && let Some(command) = self.reflex()
        {
            return Some(command);
        }
        if self.hero.rules.is_some()
            && let Some((index, command)) = self.ruling()
        {
            *rules_used |= 1 << index;
            return Some(command);
        }
        let remedy = self.hero.plan.when_hurt?;
        let threshold = if remedy == Remedy::Pray { self.low_health() } else { body.max_hp() / 2 };
        if body.hp() <= threshold { self.command_for_remedy(remedy) } else { None }
    }

    /// The plan's answer to a countdown or an ailment.
    #[inline(never)]
    pub(in crate::fight) fn reflex(&self) -> Option<Command> {
        use Condition::*;
        let plan = &self.hero.plan;
        let reflexes = [
            (Stoning.into(), plan.when_stoning),
            (Sliming.into(), plan.when_sliming.filter(|_| !self.puts_off_burning())),
            (Sick | Confused | Stunned | Hallucinating | Blind, plan.when_ailing),
        ];
        let due = reflexes.into_iter().filter(|(cues, _)| !self.hero.body.conditions().is_disjoint(*cues));
        due.filter_map(|(_, command)| self.if_legal(command)).find(|command| !self.is_used_up(*command))
    }

    /// In a real game nobody burns the slime off while what put it there is at hand, until time runs short.
    pub(super) fn puts_off_burning(&self) -> bool {
        self.surroundings.open_level
            && self.hero.body.timer(Condition::Sliming) > 3
            && self.hostiles().any(|(_, it)| it.lead().is_some() && it.species().deals(Damage::Slime))
    }

    /// Nobody prays twice in one fight, or zaps an empty wand.
    fn is_used_up(&self, command: Command) -> bool {
        (command == Command::Pray && self.record.has_prayed)
            || self.item_of(command).is_some_and(|it| self.seems_spent(&it))
    }

    /// Whatever the hero has not met may.
    pub fn may_a_foe_heed_elbereth(&self) -> bool {
        self.foes().any(|(id, it)| it.lead().is_none() || self.would_heed_elbereth(id))
    }

    /// Writes it, or waits on it. None if no foe would heed it, or one at hand would not.
    pub(super) fn keep_to_elbereth(&self, stylus: impl FnOnce() -> Option<char>) -> Option<Command> {
        let here = self.hero.body.at();
        let is_beside = |it: &Monster| it.seems_at().is_some_and(|at| at.moves_to(here) <= 1);
        let is_any_use = self.may_a_foe_heed_elbereth()
            && !self.foes().any(|(id, it)| is_beside(it) && !self.would_heed_elbereth(id));
        is_any_use.then(|| if self.has_elbereth(here) { Command::Wait } else { Command::Engrave(stylus()) })
    }

    #[inline(never)]
    pub(super) fn command_for_remedy(&self, remedy: Remedy) -> Option<Command> {
        let (body, gear) = (&self.hero.body, self.pack());
        let letter_of =
            |kind_id: &ItemId| gear.locate(|it| it.kind.id == *kind_id && !self.seems_spent(it))?.1.letter;
        let here = Offset::HERE;
        self.if_legal(match remedy {
            Remedy::Engrave => self.keep_to_elbereth(|| {
                gear.items().find(|it| Self::is_stylus(it) && it.kind.id != ItemId::WandOfLightning)?.letter
            }),
            Remedy::Quaff => {
                let speed = || letter_of(&ItemId::PotionOfSpeed).filter(|_| !body.is(Condition::Fast));
                HEALING_POTIONS.iter().find_map(letter_of).or_else(speed).map(Command::Quaff)
            }
            Remedy::Pray => Some(Command::Pray).filter(|it| !self.is_used_up(*it)),
            Remedy::Teleport | Remedy::Dig if !self.is_threatened_at(body.at()) => None,
            Remedy::Dig => letter_of(&ItemId::WandOfDigging).map(Command::ZapDown),
            Remedy::Teleport => {
                let wand = letter_of(&ItemId::WandOfTeleportation).map(|letter| Command::Zap(letter, here));
                wand.or_else(|| {
                    letter_of(&ItemId::ScrollOfTeleportation).map(|letter| Command::Read(letter, here))
                })
            }
        })
    }
}
