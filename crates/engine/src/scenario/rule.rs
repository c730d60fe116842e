//! One rule of the hero's `plan`: an order, and when it holds. It names its item, so that it outlasts changes to the pack.

use std::fmt;

use super::{
    Blessing, Condition, HIT_POINTS, Item, Verb, Wish,
    entries::{species, spell},
};
use crate::{
    Version,
    fault::{Fault, FaultKind, NumberPart, Syntax},
    map::Map,
    parse,
    tables::{ItemClass, Species},
    words::{Word, vocabulary},
};

pub const MOST_RULES: usize = 12;

vocabulary! {
    /// An order that names no item or spell.
    pub enum Conduct {
        Fight, Kick,
        /// With the best healing potion.
        Heal,
        Pray,
        /// Elbereth in the dust, and wait on it.
        Engrave,
        KeepAway, HoldChokepoint, WalkAway,
        /// By stairs that are there.
        LeaveLevel,
    }
}

/// Where an item or a spell is pointed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// At a foe, if the game asks for an aim at all.
    Usual,
    Oneself,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Do(Conduct),
    /// The item stands for all its namesakes, and a book for its spell.
    Use(Verb, Item, Aim),
}

/// Something that the player can tell from the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// In moves. An order that is aimed reaches no further.
    FoeWithin(u8),
    NoFoeWithin(u8),
    /// Two foes or more are adjacent.
    Outnumbered,
    /// As a god would have it.
    MajorTrouble,
    Is(Condition),
}

impl Cue {
    /// Those that `Is` can ask for.
    pub const CONDITIONS: [Condition; 10] = {
        use Condition::*;
        [Stoning, Sliming, Sick, Strangled, Sinking, Engulfed, Blind, Stunned, Confused, Hallucinating]
    };
}

/// Such as `zap wand of sleep at captain if hp_at_most 20 and foe_within 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub order: Order,
    /// The only kind of monster that it strikes or aims at.
    pub foe: Option<&'static Species>,
    pub hp_at_most: Option<i32>,
    pub cue: Option<Cue>,
}

impl Order {
    /// With only as much of the item as its name says, and the blessing of a potion or a scroll.
    pub fn using(verb: Verb, item: Item, aim: Aim) -> Self {
        let Item { artifact, species, .. } = item;
        Self::Use(
            verb,
            Item { artifact, species, blessing: item.telling_blessing(), ..Item::new(item.kind) },
            aim,
        )
    }

    /// In the dust, or with an item.
    pub fn writes_elbereth(self) -> bool {
        matches!(self, Self::Do(Conduct::Engrave) | Self::Use(Verb::Engrave, ..))
    }
}

impl Item {
    /// That of a potion or a scroll, which it can make quite another thing. Anything else counts as uncursed.
    fn telling_blessing(&self) -> Blessing {
        if matches!(self.kind.class, ItemClass::Potion | ItemClass::Scroll) {
            self.blessing
        } else {
            Blessing::Uncursed
        }
    }

    /// "blessed ", "cursed " or nothing, to go before its name in a rule.
    pub fn telling_adjective(&self) -> &'static str {
        ["blessed ", "", "cursed "][self.telling_blessing() as usize]
    }
}

impl From<Order> for Rule {
    fn from(order: Order) -> Self {
        Self { order, foe: None, hp_at_most: None, cue: None }
    }
}

impl Rule {
    /// Whether it answers an emergency, such as turning to stone.
    pub fn is_cure(&self) -> bool {
        matches!(self.cue, Some(Cue::Is(_) | Cue::MajorTrouble))
    }

    pub fn parse(text: &str, version: Version) -> Result<Self, Fault> {
        let malformed = || Fault::from(FaultKind::Malformed { syntax: Syntax::Rule, text: text.into() });
        let tidy = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let (order, cues) = tidy.split_once(" if ").unwrap_or((&tidy, ""));
        let (order, aim, foe) = match (order.strip_suffix(" down"), order.split_once(" at ")) {
            (Some(order), _) => (order, Aim::Down, None),
            (_, Some((order, "self"))) => (order, Aim::Oneself, None),
            (_, Some((order, foe))) => (order, Aim::Usual, Some(species(foe, version)?)),
            _ => (order, Aim::Usual, None),
        };
        let (word, name) = order.split_once(' ').unwrap_or((order, ""));
        let order = match (Conduct::from_word(order), Verb::from_word(word), aim) {
            (Some(conduct), _, Aim::Usual) => Order::Do(conduct),
            (_, Some(Verb::Cast), _) => Order::using(Verb::Cast, Item::new(spell(name, version)?), aim),
            // The quiver takes no time, so such a rule would hold for ever.
            (_, Some(verb), Aim::Usual | Aim::Oneself) | (_, Some(verb @ Verb::Zap), _)
                if verb != Verb::Quiver && !name.is_empty() =>
            {
                Order::using(verb, Wish::parse(name, version)?.item(), aim)
            }
            _ => return Err(malformed()),
        };
        let mut rule = Self { foe, ..order.into() };
        let moves = |text| parse::part(NumberPart::Key("A distance"), text, 1..=Map::SPAN.x.unsigned_abs());
        for cue in cues.split(" and ").filter(|it| !it.is_empty()) {
            let is_repeated = match cue.split_once(' ').unwrap_or((cue, "")) {
                ("hp_at_most", hp) => rule
                    .hp_at_most
                    .replace(parse::part(NumberPart::Key("Hit points"), hp, HIT_POINTS)?)
                    .is_some(),
                ("foe_within", text) => rule.cue.replace(Cue::FoeWithin(moves(text)?)).is_some(),
                ("no_foe_within", text) => rule.cue.replace(Cue::NoFoeWithin(moves(text)?)).is_some(),
                ("outnumbered", "") => rule.cue.replace(Cue::Outnumbered).is_some(),
                ("major_trouble", "") => rule.cue.replace(Cue::MajorTrouble).is_some(),
                _ => {
                    let condition = Condition::from_word(cue).filter(|it| Cue::CONDITIONS.contains(it));
                    rule.cue.replace(Cue::Is(condition.ok_or_else(malformed)?)).is_some()
                }
            };
            if is_repeated {
                return Err(malformed());
            }
        }
        Ok(rule)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.order {
            Order::Do(conduct) => f.write_str(conduct.word())?,
            Order::Use(verb, item, aim) => {
                let name = if verb == Verb::Cast { item.kind.spell_name().into() } else { item.wish_name() };
                write!(
                    f,
                    "{} {}{name}{}",
                    verb.word(),
                    item.telling_adjective(),
                    ["", " at self", " down"][aim as usize]
                )?;
            }
        }
        self.foe.map_or(Ok(()), |foe| write!(f, " at {}", foe.id.as_str()))?;
        self.hp_at_most.map_or(Ok(()), |hp| write!(f, " if hp_at_most {hp}"))?;
        let Some(cue) = self.cue else { return Ok(()) };
        f.write_str(if self.hp_at_most.is_some() { " and " } else { " if " })?;
        match cue {
            Cue::FoeWithin(moves) => write!(f, "foe_within {moves}"),
            Cue::NoFoeWithin(moves) => write!(f, "no_foe_within {moves}"),
            Cue::Outnumbered => f.write_str("outnumbered"),
            Cue::MajorTrouble => f.write_str("major_trouble"),
            Cue::Is(condition) => f.write_str(condition.word()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_rule_reads_back() {
        let rules = "fight at soldier-ant,kick,heal if hp_at_most 20,pray if major_trouble,engrave,engrave athame,\
            keep_away if outnumbered,hold_chokepoint,walk_away,leave_level,zap wand of digging down if foe_within 1,\
            zap wand of sleep at captain if hp_at_most 9 and no_foe_within 1,cast healing at self,\
            eat lizard corpse if stoning,put_on ring of conflict,wield Excalibur,quaff blessed potion of water if sick,read scroll of teleportation";
        for text in rules.split(',') {
            assert_eq!(Rule::parse(text, Version::V367).unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_rule_as_it_is_typed_is_the_same_rule() {
        let rule = |text| Rule::parse(text, Version::V500).unwrap();
        assert_eq!(rule(" Zap  wand of sleep AT Soldier Ant "), rule("zap wand of sleep at soldier-ant"));
        assert_eq!(rule("hold chokepoint"), rule("hold_chokepoint"));
    }

    #[test]
    fn a_mistake_is_refused() {
        let rules = ",zap,zap wand of slep,quiver dart,pray down,quaff potion of speed down,heal if hp_at_most 0,\
            heal if fleeing,heal if stoning and sick,fight at nobody,cast nothing";
        for text in rules.split(',') {
            assert!(Rule::parse(text, Version::V500).is_err(), "{text}");
        }
    }
}
