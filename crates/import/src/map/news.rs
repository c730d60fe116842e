//! What the messages say of the monsters.

use farlook_engine::{
    scenario::{Attitude, Condition},
    tables::{Bestiary, Flag},
};

use super::{
    grid::Point,
    names::{described, named, past_title, probed},
    screens::{Message, Screen},
};
use crate::is_among;

const MOST_MESSAGES: usize = 80;
const LONGEST_MESSAGE: usize = 400;
const BLOWS: &str =
    "bites|hits|misses|just|stings|kicks|butts|touches|grabs|swings|thrusts|claws|lashes|attacks|tentacles";
const THREATS: &str = "breathes|spits|throws|shoots|hurls|zaps|casts|points|steals|stole|summons";
const DEATHS: [&str; 4] = ["is killed", "is destroyed", "dies", "explodes"];
/// Those that the game gives to the first dog.
const PET_NAMES: &str = "Slasher|Hachi|Idefix|Sirius";
const ANGER: [&str; 4] = [" gets angry", " is furious", " is angry", " becomes angry"];
/// The town's guards are angered all together.
const ALARMS: [&str; 6] = [
    "under arrest",
    "guard gets angry",
    "guards get angry",
    "angry guard",
    "guard's whistle",
    "guards' whistle",
];
const THEFTS: [&str; 2] = ["You escaped the shop without paying", "worth of merchandise"];
/// Whom each were-creature summons, and about how often.
const HELP: [(&str, Help); 3] = [
    ("wererat", [("sewer rat", 0.67), ("giant rat", 0.22), ("rabid rat", 0.11)]),
    ("werejackal", [("jackal", 0.85), ("coyote", 0.1), ("fox", 0.05)]),
    ("werewolf", [("wolf", 0.8), ("warg", 0.1), ("winter wolf", 0.1)]),
];
/// The top line is wrapped between words, so a shorter one was not wrapped.
const SHORTEST_WRAPPED: usize = 60;

pub type Help = [(&'static str, f32); 3];

/// What a stethoscope or a wand of probing gives.
#[derive(Clone, Copy, Debug)]
pub struct Health {
    pub level: u8,
    pub hp: i32,
    pub max_hp: i32,
}

/// All that is said of one kind of monster.
#[derive(Clone, Debug, Default)]
pub struct Mention {
    /// As the table has it. A were-creature's two forms share one.
    pub name: &'static str,
    pub attitude: Option<Attitude>,
    /// It was next to the hero.
    pub is_near: bool,
    pub is_fresh: bool,
    /// The last that was heard of is dead, though others may have come with it.
    pub is_dead: bool,
    pub is_statue: bool,
    /// Only a name of its own was given, as a shopkeeper's is.
    pub is_presumed: bool,
    /// It fought one that may as well be the pet.
    pub has_rival: bool,
    pub health: Option<Health>,
    pub conditions: Vec<Condition>,
    /// A tooltip gives it.
    pub at: Option<Point>,
}

#[derive(Debug, Default)]
pub struct News {
    /// Oldest first.
    pub mentions: Vec<Mention>,
    /// A pet with a name of its own is about, and whether that name is a dog's.
    pub named_pet: Option<bool>,
    /// "It" has just struck the hero.
    pub has_unseen_foe: bool,
    pub is_watch_angry: bool,
    pub help: Option<Help>,
}

impl News {
    pub fn of(screen: &Screen, bestiary: Bestiary) -> Self {
        let mut news = Self::heard(screen.messages.iter().collect(), bestiary);
        let is_of_a_monster = |it: &&(Point, String)| super::signs::is_monster(screen.letter(it.0));
        for (at, text) in screen.tooltips.iter().filter(is_of_a_monster).take(MOST_MESSAGES) {
            news.mentions.extend(described(text, bestiary).map(|it| Mention { at: Some(*at), ..it }));
        }
        news
    }

    pub fn heard(mut messages: Vec<&Message>, bestiary: Bestiary) -> Self {
        messages.retain(|it| {
            it.text.len() < LONGEST_MESSAGE && !it.text.contains("St:") && !it.text.contains(" - ")
        });
        let mut news = Self::default();
        let mut messages = messages[messages.len().saturating_sub(MOST_MESSAGES)..].iter().peekable();
        while let Some(message) = messages.next() {
            let is_cut =
                message.text.len() >= SHORTEST_WRAPPED && message.text.ends_with(char::is_alphabetic);
            let end = messages.next_if(|it| is_cut && it.text.starts_with(char::is_lowercase));
            let text = format!("{} {}", message.text, end.map_or("", |it| &it.text)).replace("--More--", "");
            for sentence in text.split_inclusive(['.', '!', '?']).map(str::trim) {
                news.read(sentence, end.unwrap_or(message).is_fresh, bestiary);
            }
        }
        news
    }

    /// Those that were beside the hero in the last turn, and are alive and no friends.
    pub fn foes_at_hand(&self) -> impl Iterator<Item = &Mention> {
        self.mentions
            .iter()
            .filter(|it| it.is_fresh && it.is_near && !it.is_dead && it.attitude == Some(Attitude::Hostile))
    }

    fn read(&mut self, sentence: &str, is_fresh: bool, bestiary: Bestiary) {
        if let Some(status) = sentence.strip_prefix("Status of ") {
            return probed(status, is_fresh, bestiary).into_iter().for_each(|it| self.add(it));
        }
        // Farlook gives the class, and then the monster in brackets. While the cursor moves, it gives the monster alone.
        let is_look = sentence.chars().nth(1) == Some(' ') || sentence.starts_with("an ");
        let looked = sentence.split_once(" (").filter(|_| is_look).map_or(sentence, |it| it.1);
        if let Some(mention) =
            described(looked, bestiary).filter(|_| looked.starts_with(char::is_lowercase) || is_look)
        {
            return self.add(mention);
        }

        let swapped =
            ["You swap places with ", "You displaced "].iter().find_map(|it| sentence.strip_prefix(it));
        let (first, predicate) = sentence.split_at(sentence.find(' ').unwrap_or(sentence.len()));
        let is_own_name = |name: &str| is_a_name(name) && named(name, bestiary).is_none();
        let pet = swapped.map(|it| it.trim_end_matches('.')).or(is_brawl(predicate).then_some(first));
        if let Some(name) = pet.filter(|it| is_own_name(it)) {
            self.named_pet = Some(is_among(PET_NAMES, name));
        }

        let is_blow = has_verb(predicate, BLOWS) && !is_brawl(predicate) && !predicate.ends_with(" it.");
        self.has_unseen_foe |= is_fresh && is_blow && is_among("It|Something|Someone", first);
        self.is_watch_angry |= ALARMS.iter().any(|it| sentence.contains(it));
        let is_keeper =
            (is_blow || is_enmity(predicate)) && is_own_name(first) && !is_among(PET_NAMES, first);
        if (is_keeper && !has_verb(predicate, "bites|stings|kicks|butts"))
            || THEFTS.iter().any(|it| sentence.contains(it))
        {
            let attitude = Some(Attitude::Hostile);
            self.add(Mention {
                name: "shopkeeper",
                attitude,
                is_near: is_blow,
                is_fresh,
                is_presumed: true,
                ..Mention::default()
            });
        }
        self.read_parties(sentence, is_fresh, swapped.is_some(), bestiary);
    }

    fn read_parties(&mut self, sentence: &str, is_fresh: bool, is_swap: bool, bestiary: Bestiary) {
        let has_brawl = sentence.match_indices(' ').any(|(at, _)| is_brawl(&sentence[at..]))
            && !sentence.starts_with("You ");
        let is_domestic = |it: &Mention| bestiary.named(it.name).is_some_and(|it| it.has(Flag::Domestic));
        let is_yours = |before: &str| before.ends_with("your ") || before.ends_with("Your ");
        let parties = parties(sentence, bestiary);
        // One side of a brawl is a pet, but of two animals it may be either.
        let has_wild_side = parties.iter().any(|(before, it, _)| !is_domestic(it) && !is_yours(before));
        for (before, mut mention, rest) in parties {
            // "Izchak the invisible shopkeeper" and "Bob's ghost" start with a name.
            let is_subject = before.len() <= "Your ".len()
                || before.strip_suffix(" the ").is_some_and(|it| is_a_name(it) && !it.contains(' '))
                || before.ends_with("'s ")
                || before.ends_with("' ");
            let is_struck =
                ["You hit ", "You miss ", "You smite ", "You kick "].iter().any(|it| before.starts_with(it))
                    || is_unmasked(before, mention.name, rest);
            let strikes = is_subject && has_verb(rest, BLOWS) && !has_brawl;
            let may_be_pet = has_brawl && is_domestic(&mention);
            mention.attitude = mention.attitude.or(match () {
                _ if is_yours(before) || (may_be_pet && has_wild_side) => Some(Attitude::Tame),
                _ if before.starts_with("Really attack") => Some(Attitude::Peaceful),
                _ if strikes || is_struck || (is_subject && is_enmity(rest)) => Some(Attitude::Hostile),
                _ => None,
            });
            mention.has_rival = may_be_pet && !has_wild_side;
            mention.is_near = strikes || is_struck || is_swap || before.starts_with("Really attack");
            mention.is_dead = ["You kill ", "You destroy "].iter().any(|it| before.starts_with(it))
                || DEATHS.iter().any(|it| rest.trim_start().starts_with(it));
            self.is_watch_angry |=
                mention.name.starts_with("watch") && mention.attitude == Some(Attitude::Hostile);
            if rest.starts_with(" summons help") {
                self.help = HELP.into_iter().find(|it| it.0 == mention.name).map(|it| it.1);
            }
            // The watch is called "the guard" too.
            if mention.name != "guard" || !ALARMS.iter().any(|it| sentence.contains(it)) {
                self.add(Mention { is_fresh, ..mention });
            }
        }
    }

    /// The later word holds, and what it leaves open stays as it was.
    fn add(&mut self, mut mention: Mention) {
        let is_tame = |it: &Mention| it.attitude == Some(Attitude::Tame);
        let is_same = |it: &Mention| {
            it.name == mention.name
                && it.is_statue == mention.is_statue
                && (is_tame(it) == is_tame(&mention) || mention.attitude.is_none() || it.attitude.is_none())
        };
        let earlier = self.mentions.iter().rposition(is_same).map(|at| self.mentions.remove(at));
        if let Some(earlier) = earlier.filter(|it| !it.is_dead && !mention.is_dead) {
            if mention.health.is_none() {
                mention.health = earlier.health;
                // Whatever has been heard of since may be awake and moving.
                let lasts = |it: &Condition| {
                    matches!(
                        it,
                        Condition::Fast | Condition::Slow | Condition::Cancelled | Condition::Invisible
                    )
                };
                mention.conditions.extend(earlier.conditions.into_iter().filter(lasts));
            }
            mention.attitude = mention.attitude.or(earlier.attitude);
            mention.has_rival |= earlier.has_rival;
            mention.is_near |= earlier.is_near;
            mention.is_fresh |= earlier.is_fresh;
        }
        self.mentions.push(mention);
    }
}

fn has_verb(rest: &str, verbs: &str) -> bool {
    rest.split([' ', '!', '.']).find(|it| !it.is_empty()).is_some_and(|it| is_among(verbs, it))
}

fn is_brawl(rest: &str) -> bool {
    has_verb(rest, BLOWS) && rest.split(' ').nth(2).is_some_and(|it| it == "the" || it == "your")
}

fn is_enmity(rest: &str) -> bool {
    has_verb(rest, THREATS) || ANGER.iter().any(|it| rest.starts_with(it))
}

fn is_a_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
        && !is_among("You|The|It|Your|A|An|He|She|That|This|Something|Someone", word)
}

/// Each monster that the sentence names, with what stands before and after it.
fn parties(sentence: &str, bestiary: Bestiary) -> Vec<(&str, Mention, &str)> {
    let party = |start: usize| {
        let before = &sentence[..start];
        let (mention, rest) = named(&sentence[start..], bestiary)?;
        let is_meant = match before.trim_end().rsplit(' ').next().unwrap_or_default() {
            "" => mention.name.starts_with(char::is_uppercase),
            "The" | "the" | "Your" | "your" => true,
            "a" | "an" => is_unmasked(before, mention.name, rest),
            // The game names every ghost.
            owner => {
                is_among("ghost|shade", mention.name) && (owner.ends_with("'s") || owner.ends_with('\''))
            }
        };
        (is_meant && !before.contains(" of ")).then(|| (before, mention, past_title(rest)))
    };
    [0].into_iter().chain(sentence.match_indices(' ').map(|(at, _)| at + 1)).filter_map(party).collect()
}

/// Whether the hero has walked into it: "That's a giant mimic!"
fn is_unmasked(before: &str, name: &str, rest: &str) -> bool {
    before.starts_with("That's a")
        || rest.starts_with(" hiding")
        || (name.ends_with("mimic") && (before.ends_with(" was a ") || before.ends_with(" is a ")))
}
