//! What the messages say of the monsters.

use farlook_engine::{
    scenario::{Attitude, Condition, HIT_POINTS},
    tables::{Bestiary, Flag, SpeciesId},
};

use super::{grid::Point, screens::Screen};
use crate::is_among;

const MOST_MESSAGES: usize = 80;
const LONGEST_MESSAGE: usize = 400;
const BLOWS: &str =
    "bites|hits|misses|just|stings|kicks|butts|touches|grabs|swings|thrusts|claws|lashes|attacks|tentacles";
const THREATS: &str = "breathes|spits|throws|shoots|hurls|zaps|casts|points|steals|stole|summons";
const DEATHS: [&str; 4] = ["is killed", "is destroyed", "dies", "explodes"];
const ADJECTIVES: &str = "invisible|saddled|poor|angry|renegade|tame|peaceful|sleeping";
/// Those that the game gives to the first dog.
const PET_NAMES: &str = "Slasher|Hachi|Idefix|Sirius";
const STATES: [(&str, Condition); 10] = [
    (", asleep", Condition::Asleep),
    (", paralyzed", Condition::Immobile),
    (", can't move", Condition::Immobile),
    (", cancelled", Condition::Cancelled),
    (", confused", Condition::Confused),
    (", blind", Condition::Blind),
    (", scared", Condition::Fleeing),
    (", fast", Condition::Fast),
    (", slow", Condition::Slow),
    (", invisible", Condition::Invisible),
];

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
}

impl News {
    pub fn of(screen: &Screen, bestiary: Bestiary) -> Self {
        let mut news = Self::default();
        let has_news =
            |text: &str| text.len() < LONGEST_MESSAGE && !text.contains("St:") && !text.contains(" - ");
        let messages: Vec<_> = screen.messages.iter().filter(|it| has_news(&it.text)).collect();
        for message in &messages[messages.len().saturating_sub(MOST_MESSAGES)..] {
            let text = message.text.replace("--More--", "");
            for sentence in text.split_inclusive(['.', '!', '?']).map(str::trim) {
                news.read(sentence, message.is_fresh, bestiary);
            }
        }
        let is_of_a_monster = |it: &&(Point, String)| super::signs::is_monster(screen.letter(it.0));
        for (at, text) in screen.tooltips.iter().filter(is_of_a_monster).take(MOST_MESSAGES) {
            news.mentions.extend(described(text, bestiary).map(|it| Mention { at: Some(*at), ..it }));
        }
        news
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

        let first = sentence.split(' ').next().unwrap_or_default();
        let verb = |rest: &str, verbs| {
            rest.split([' ', '!', '.']).find(|it| !it.is_empty()).is_some_and(|it| is_among(verbs, it))
        };
        let is_brawl = |rest: &str| {
            verb(rest, BLOWS) && rest.split(' ').nth(2).is_some_and(|it| it == "the" || it == "your")
        };
        let swapped =
            ["You swap places with ", "You displaced "].iter().find_map(|it| sentence.strip_prefix(it));
        let is_named =
            |name: &str| name.starts_with(char::is_uppercase) && !is_among("You|The|It|Your", name);
        let pet = swapped
            .map(|it| it.trim_end_matches('.'))
            .or(Some(first).filter(|_| is_brawl(&sentence[first.len()..])));
        if let Some(name) = pet.filter(|it| is_named(it) && named(it, bestiary).is_none()) {
            self.named_pet = Some(is_among(PET_NAMES, name));
        }

        let has_brawl =
            sentence.match_indices(' ').any(|(at, _)| is_brawl(&sentence[at..])) && first != "You";
        let starts = sentence.match_indices(' ').map(|(at, _)| at + 1);
        for start in [0].into_iter().chain(starts) {
            let before = &sentence[..start];
            let article = before.trim_end().rsplit(' ').next().unwrap_or_default();
            let Some((mut mention, rest)) = named(&sentence[start..], bestiary) else { continue };
            let is_proper = mention.name.starts_with(char::is_uppercase) && start == 0;
            if !is_proper && !is_among("The|the|Your|your", article) || before.contains(" of ") {
                continue;
            }
            let is_subject = start <= "Your ".len();
            let is_struck =
                ["You hit ", "You miss ", "You smite ", "You kick "].iter().any(|it| before.starts_with(it));
            let strikes = is_subject && verb(rest, BLOWS) && !has_brawl;
            let is_domestic = bestiary.named(mention.name).is_some_and(|it| it.has(Flag::Domestic));
            mention.attitude = mention.attitude.or(match () {
                _ if article.eq_ignore_ascii_case("your") || (has_brawl && is_domestic) => {
                    Some(Attitude::Tame)
                }
                _ if before.starts_with("Really attack") => Some(Attitude::Peaceful),
                _ if strikes || is_struck || (is_subject && verb(rest, THREATS)) => Some(Attitude::Hostile),
                _ => None,
            });
            mention.is_near =
                strikes || is_struck || swapped.is_some() || before.starts_with("Really attack");
            mention.is_dead = ["You kill ", "You destroy "].iter().any(|it| before.starts_with(it))
                || DEATHS.iter().any(|it| rest.trim_start().starts_with(it));
            self.add(Mention { is_fresh, ..mention });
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
            mention.is_near |= earlier.is_near;
            mention.is_fresh |= earlier.is_fresh;
        }
        self.mentions.push(mention);
    }
}

/// The monster whose name starts the text, after any adjectives, and the rest of the text.
fn named(mut text: &str, bestiary: Bestiary) -> Option<(Mention, &str)> {
    let mut mention = Mention::default();
    while let Some((word, rest)) = text.split_once(' ').filter(|it| is_among(ADJECTIVES, it.0)) {
        match word {
            "tame" => mention.attitude = Some(Attitude::Tame),
            "peaceful" => mention.attitude = Some(Attitude::Peaceful),
            "invisible" => mention.conditions.push(Condition::Invisible),
            _ => {}
        }
        text = rest;
    }
    let mut best = ("", "");
    for species in bestiary.iter() {
        for name in [species.name].iter().chain(species.gendered_names.into_iter().flatten()) {
            let ends = |rest: &str| !rest.starts_with(|it: char| it.is_alphabetic() || it == '-');
            if name.len() > best.1.len() && text.strip_prefix(name).is_some_and(ends) {
                best = (species.name, name);
            }
        }
    }
    let rest = &text[best.1.len()..];
    let is_a_thing =
        [" corpse", " egg", " meat", " scale", " horn", " tooth"].iter().any(|it| rest.starts_with(it));
    // A temple's priest is called by a name that the table has for a hero's role.
    if rest.starts_with(" of ") && best.1.starts_with("priest") {
        best.0 = bestiary.get(SpeciesId::AlignedPriest).map_or(best.0, |it| it.name);
    }
    (!best.0.is_empty() && !is_a_thing).then_some((Mention { name: best.0, ..mention }, rest))
}

/// As farlook describes one: "peaceful gnome lord, asleep", "tame kitten called Tom" or "a statue of a newt".
fn described(text: &str, bestiary: Bestiary) -> Option<Mention> {
    let statue = text.trim_start_matches("a ").strip_prefix("statue of ");
    let name = statue
        .map_or(text, |it| it.split_once(' ').filter(|it| is_among("a|an|the", it.0)).map_or(it, |it| it.1));
    let (mut mention, rest) = named(name, bestiary)?;
    let is_whole =
        rest.is_empty() || [")", ",", " called ", " of ", " - ", " ["].iter().any(|it| rest.starts_with(it));
    mention.conditions.extend(states(rest));
    let attitude = mention.attitude.or(Some(Attitude::Hostile));
    is_whole.then_some(Mention { attitude, is_fresh: true, is_statue: statue.is_some(), ..mention })
}

fn states(text: &str) -> impl Iterator<Item = Condition> {
    STATES.into_iter().filter(|it| text.contains(it.0)).map(|it| it.1)
}

/// What follows "Status of": "the jackal (neutral):  Level 1  HP 3(4)  AC 7, asleep."
fn probed(status: &str, is_fresh: bool, bestiary: Bestiary) -> Option<Mention> {
    let name = status.split_once(' ').filter(|it| is_among("the|your", it.0)).map_or(status, |it| it.1);
    let (mut mention, rest) = named(name, bestiary)?;
    let mut figures = rest
        .split_once("Level ")?
        .1
        .split(|it: char| !it.is_ascii_digit())
        .filter_map(|it| it.parse::<i32>().ok());
    let (level, hp, max_hp) = (i8::try_from(figures.next()?).ok()?, figures.next()?, figures.next()?);
    // A wound may have healed since.
    let hp = if is_fresh { hp } else { max_hp };
    mention.health = (HIT_POINTS.contains(&max_hp) && (1..=max_hp).contains(&hp)).then_some(Health {
        level: level as u8,
        hp,
        max_hp,
    });
    mention.conditions.extend(states(rest).filter(|it| is_fresh || *it == Condition::Fast));
    let attitudes = [(", tame", Attitude::Tame), (", peaceful", Attitude::Peaceful)];
    let attitude = attitudes.into_iter().find(|it| rest.contains(it.0)).map_or(Attitude::Hostile, |it| it.1);
    Some(Mention { attitude: Some(attitude), is_near: true, is_fresh, ..mention })
}
