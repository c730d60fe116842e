//! What the last messages say of the hero's own square.

use farlook_engine::{
    game::Quirk,
    map::Tile::{self, *},
    scenario::{Condition, Underfoot},
};

use super::Reader;
use crate::map::{STILL_THERE, ground::Tiles, screens::Message};

/// As they are named in "There is a fountain here."
const FEATURES: [(&str, Tile); 13] = [
    ("staircase up", UpStairs),
    ("ladder up", UpStairs),
    ("staircase down", DownStairs),
    ("ladder down", DownStairs),
    ("altar to", Altar),
    ("fountain here", Fountain),
    ("open door here", OpenDoor),
    ("doorway here", Doorway),
    ("broken door here", Doorway),
    ("grave here", Grave),
    ("throne here", Throne),
    ("sink here", Sink),
    (" ice here", Ice),
];
const ARRIVALS: [(&str, Tile); 3] = [
    ("You descend the stairs", UpStairs),
    ("You climb up the ", DownStairs),
    ("You see here a boulder", Boulder),
];
const CATCHES: [(&str, Tile); 3] = [
    ("You fall into a pit|You fall into your pit|You plunge into a pit|You are still in a pit", Pit),
    ("bear trap closes on your |You are caught in a bear trap", BearTrap),
    ("You stumble into a spider web|You stumble into your spider web|You are stuck to the web", Web),
];
const RELEASES: &str =
    "You crawl to the edge|You float up|wriggle free|You disentangle|You tear through|cuts through the web";
/// What went before these is of another square.
const DEPARTURES: [&str; 7] = [
    "You descend the stairs",
    "You climb up the ",
    "You swap places with",
    "You displaced ",
    "You materialize",
    "You hurtle",
    "You are knocked ",
];
const ERASURES: &str = "engraving beneath you fades|You wipe out the message|engraving now reads";
const SIGHTS: [&str; 3] = ["You see here ", "You feel here ", "You drop "];
const PILES: &str = "that are here:|that you feel here:";
const WORD: &str = "elbereth";
const LONGEST_QUOTE: usize = 60;

fn has_any(text: &str, phrases: &str) -> bool {
    phrases.split('|').any(|it| text.contains(it))
}

/// What follows the last of the words.
fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().filter_map(|it| Some(text.rsplit_once(it)?.1)).min_by_key(|it| it.len())
}

/// The messages of the last turn as one text, from the hero's last known move on.
fn last_words(messages: &[Message]) -> String {
    let fresh =
        messages.iter().filter(|it| it.is_fresh && !it.text.contains("St:") && !it.text.contains("HP:"));
    let text = fresh.map(|it| it.text.replace("--More--", " ")).collect::<Vec<_>>().join(" ");
    let start = DEPARTURES.iter().filter_map(|it| text.rfind(it)).max();
    text[start.unwrap_or(0)..].into()
}

/// The items that are seen or dropped, and those in the list of a pile.
fn items<'a>(words: &'a str, messages: &'a [Message]) -> Vec<&'a str> {
    let seen = words.split(['.', '!']).filter_map(|it| after(it, &SIGHTS));
    let pile =
        messages.iter().rposition(|it| has_any(&it.text, PILES)).map_or(&[][..], |at| &messages[at + 1..]);
    let is_item = |text: &&str| {
        text.starts_with(|it: char| it.is_ascii_digit())
            || ["a ", "an ", "the "].iter().any(|it| text.starts_with(it))
    };
    let listed = pile.iter().map(|it| it.text.trim_end_matches("--More--")).take_while(is_item);
    seen.chain(listed).map(str::trim).filter(|it| *it != "a boulder").collect()
}

fn quoted(text: &str) -> String {
    format!("“{}”", text.chars().take(LONGEST_QUOTE).collect::<String>())
}

impl Reader<'_> {
    pub(super) fn settle_underfoot(&mut self, tiles: &mut Tiles) {
        let messages = &self.screen.messages;
        let words = last_words(messages);
        // A window or a dumplog goes on showing a message after the hero has walked on.
        let is_now = self.screen.has_top_line;
        self.settle_square(tiles, &words, is_now);

        let mut items = items(&words, messages);
        let is_scroll = |it: &&str| it.contains("scroll") && it.to_lowercase().contains("scare");
        let is_taken = after(&words, &SIGHTS).is_some_and(|it| has_any(it, " - |to dust"));
        let scroll = items.iter().copied().find(is_scroll).filter(|_| !is_taken);
        items.retain(|it| !is_scroll(it));
        let engraving = self.elbereth(&words);
        let ward = match scroll {
            // A name that the player has given may be wrong.
            Some(name) => Some((Underfoot::ScareMonsterScroll, is_now && name.contains("of scare monster"))),
            None => engraving.map(|(ward, is_read)| (ward, is_now && is_read)),
        };
        self.fight.draft.hero.standing_on =
            ward.filter(|(ward, is_sure)| *is_sure || self.is_still_on(*ward)).map(|it| it.0);
        self.tell_of_items(&items);
    }

    fn settle_square(&mut self, tiles: &mut Tiles, words: &str, is_now: bool) {
        let said = after(words, &["There is"]).and_then(|it| it.split('.').next()).unwrap_or_default();
        let feature = FEATURES.iter().find(|it| said.contains(it.0));
        let told = feature.or(ARRIVALS.iter().find(|it| words.contains(it.0))).map(|it| it.1);
        let may_have_left = |tile: &Tile| !is_now && !tiles.all(&|it| it == Some(*tile)).is_empty();
        let told = told.filter(|it| !may_have_left(it));

        let catch = CATCHES.iter().find_map(|(phrases, tile)| {
            let since = after(words, &phrases.split('|').collect::<Vec<_>>())?;
            (!has_any(since, RELEASES)).then_some(*tile)
        });
        let conditions = &mut self.fight.draft.hero.conditions;
        if catch.is_some() && !conditions.contains(&Condition::Trapped) {
            conditions.push(Condition::Trapped);
            self.fight.assumed.push("You are taken to be still in the trap that has caught you.".into());
        }
        let tile = catch.or(told).or(tiles.get(self.hero)).filter(|it| it.can_hold_hero());
        tiles.set(self.hero, tile.or(Some(Floor)));
    }

    /// With whether the hero has read it. One that has only been written may have a slip in it.
    fn elbereth(&mut self, words: &str) -> Option<(Underfoot, bool)> {
        const READINGS: [&str; 2] = ["You read: \"", "You feel the words: \""];
        let rest =
            after(words, &[READINGS[0], READINGS[1], " here? "]).filter(|it| !has_any(it, ERASURES))?;
        let before = &words[..words.len() - rest.len()];
        let is_read = before.ends_with('"');
        let text = rest.split(if is_read { '"' } else { ' ' }).next()?;
        let lower = text.trim().to_lowercase();
        let must_stand_alone = self.fight.draft.version.has(Quirk::EngravingReplacesTheOld);
        if lower != WORD && (must_stand_alone || !lower.contains(WORD)) {
            let letters_left = lower.chars().zip(WORD.chars()).filter(|it| it.0 == it.1).count();
            if lower.contains(WORD) || letters_left * 2 >= WORD.len() {
                let text = quoted(text);
                self.fight
                    .warnings
                    .push(format!("The engraving {text} is not Elbereth, and scares nothing."));
            }
            return None;
        }
        let start = ["Something is", "Some text", "There's some", "You see a message", "What do you want"]
            .iter()
            .filter_map(|it| before.rfind(it))
            .max();
        let manner = start.map_or("", |at| &before[at..]);
        if has_any(manner, "burn|melt") {
            return Some((Underfoot::BurnedElbereth, is_read));
        }
        if !has_any(manner, "dust|frost") {
            self.fight.assumed.push("Elbereth is taken to wear away as fast as it does in the dust.".into());
        }
        Some((Underfoot::DustElbereth, is_read))
    }

    fn is_still_on(&mut self, ward: Underfoot) -> bool {
        let (name, word) = match ward {
            Underfoot::ScareMonsterScroll => ("a scroll of scare monster", "scroll"),
            _ => ("Elbereth", "Elbereth"),
        };
        let assumption = format!("The text does not show that you are on {name} now, so it is left out.");
        self.ask(STILL_THERE, &format!("Are you standing on {name}?"), ["no", "yes"], word, &assumption)
    }

    fn tell_of_items(&mut self, own: &[&str]) {
        let (stoning, rest): (Vec<&str>, Vec<_>) =
            own.iter().partition(|it| has_any(it, "cockatrice corpse|chickatrice corpse"));
        self.fight.warnings.extend(stoning.first().map(|it| {
            format!(
                "The fight leaves out {} on your square. With gloves, you or a monster could wield it. Without them, \
                 touching it turns you to stone, and so does stepping there while blind.",
                quoted(it)
            )
        }));
        let own = rest.into_iter().take(3).map(quoted).collect::<Vec<_>>().join(", ");
        self.fight.assumed.extend(
            (!own.is_empty()).then(|| format!("The fight leaves out what is on your square: {own}.")),
        );
    }
}
