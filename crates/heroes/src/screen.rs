//! The fight that a pasted screen shows, and what the next paste keeps of it.

use farlook_engine::{
    map::{Chart, Pos, Tile},
    scenario::{Attitude, Draft, HeroDraft},
};
use farlook_import::{Answers, HERO_AT, Listed, MapFight, NoMap, Question, STILL_THERE, keep_corrections};
use farlook_link::{
    Address,
    arena::{self, SCREEN},
};
use serde::{Deserialize, Serialize};

use super::Paste;

/// The last screen that was pasted on a device. Only corrections are lost with it, so it is no stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LastScreen {
    /// Its hero's key.
    hero: String,
    /// The link to its fight as that was read, and as the player has left it.
    pasted: String,
    corrected: String,
    answers: Answers,
    pub assumed: Vec<String>,
    pub warnings: Vec<String>,
    pub open_question: Option<OpenQuestion>,
}

/// A question about the map that has no answer yet, with all that it takes to ask it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenQuestion {
    pub text: String,
    /// In one word, what may be there and is not assumed meanwhile.
    pub otherwise: String,
    pub paste: Paste,
    pub answers: Answers,
}

/// A screen's fight.
pub struct ScreenFight {
    pub link: Address,
    pub draft: Draft,
    /// What to keep, once the fight is opened.
    pub screen: LastScreen,
    /// The most pressing that has no answer yet.
    pub question: Option<Question>,
    /// The square in `draft` of each answer to the question of which `@` is the hero.
    pub heroes: Vec<(String, Pos)>,
    /// The map as it was pasted, and the column and row of `draft`'s hero in it.
    pub picture: Vec<String>,
    pub hero_in_picture: (usize, usize),
}

impl LastScreen {
    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Whether the link is to this screen's fight, however it has been edited since.
    pub fn is_shown_by(&self, link: &Address) -> bool {
        link.get(SCREEN).is_some_and(|mark| Address::parse(&self.pasted).get(SCREEN) == Some(mark))
    }

    pub fn corrected_to(self, link: &Address) -> Self {
        Self { corrected: link.to_string(), ..self }
    }

    /// The fight as it was read and as it was left, if both can be of the level that `new` is on.
    fn drafts(&self, hero: &str, new: &Draft) -> Option<[Draft; 2]> {
        let links = [&self.pasted, &self.corrected].map(|it| Address::parse(it));
        let [pasted, corrected] = links.each_ref().map(|it| arena::read(it, it.version()));
        let is_same = |it: &Draft| it.version == new.version && it.map.is_some() && it.mistake().is_none();
        (self.hero == hero && pasted.depth == new.depth && is_same(&pasted) && is_same(&corrected))
            .then_some([pasted, corrected])
    }
}

impl ScreenFight {
    /// `hero` is the key of the saved hero, and `link` that hero's arena.
    pub fn of(
        paste: &Paste,
        (hero, link): (&str, &Address),
        answers: &Answers,
        last: Option<&LastScreen>,
    ) -> Result<Self, NoMap> {
        let base = arena::read(link, link.version());
        let earlier = last.and_then(|it| it.drafts(hero, &base));
        // A level's water stays water, but its hero moves.
        let lasting = last.filter(|_| earlier.is_some()).map(|it| it.answers.clone()).unwrap_or_default();
        let mut answers: Answers = lasting.into_iter().chain(answers.clone()).collect();
        let MapFight { draft, mut questions, heroes, picture, hero_in_picture, assumed, warnings, .. } =
            paste.fight(&base, &answers)?;
        let open = questions.iter().find(|it| it.answer.is_none() && it.id != HERO_AT);
        let open_question = open.map(|it| OpenQuestion {
            text: it.text.clone(),
            otherwise: it.otherwise.unwrap_or_default().into(),
            paste: paste.clone(),
            answers: answers.clone(),
        });
        answers.retain(|id, _| id != HERO_AT && id != STILL_THERE);
        let link_to = |draft: &Draft| {
            let mut link = link.clone();
            arena::write(&mut link, draft);
            link
        };
        let pasted = link_to(&draft);
        let mark = arena::mark(&pasted.to_string());
        let pasted = pasted.with(SCREEN, mark).to_string();
        let mut screen = LastScreen {
            hero: hero.into(),
            pasted,
            answers,
            assumed,
            warnings,
            open_question,
            ..LastScreen::default()
        };
        let has_menu = paste.import().is_ok_and(|it| it.inventory != Listed::Nothing);
        let shown = match earlier.zip(last) {
            Some(([pasted, corrected], last)) if has_menu && is_part_of(&draft, &pasted) => {
                (screen, questions) = (last.clone(), Vec::new());
                let Draft { map, monsters, figments, hero, .. } = corrected;
                let standing_on = draft.hero.standing_on.or(hero.standing_on);
                let hero = HeroDraft { standing_on, ..draft.hero.clone() };
                Draft { map, monsters, figments, hero, ..draft.clone() }
            }
            Some(([pasted, corrected], _)) => {
                keep_corrections(&corrected, pasted.map.as_ref(), draft.clone())
            }
            None => draft.clone(),
        };
        let mut link = link_to(&shown);
        link.set(SCREEN, Address::parse(&screen.pasted).get(SCREEN).map(str::to_owned));
        let question =
            questions.into_iter().filter(|it| it.answer.is_none()).min_by_key(|it| it.id != HERO_AT);
        Ok(Self {
            screen: screen.corrected_to(&link),
            link,
            draft: shown,
            question,
            heroes,
            picture,
            hero_in_picture,
        })
    }

    pub fn has_foe(&self) -> bool {
        self.draft.monsters.iter().any(|it| it.attitude == Attitude::Hostile)
    }
}

/// Whether `new` is the same moment as `old`, with a menu over some of it.
fn is_part_of(new: &Draft, old: &Draft) -> bool {
    let symbol_at = |draft: &Draft, at| draft.monsters[draft.kind_at(at)?].symbol();
    let is_as_before = |at: &Pos| symbol_at(new, *at) == symbol_at(old, *at);
    // What borders on a menu is read in another way.
    let mostly_agree = |(new, old): (&Chart, &Chart)| {
        let shown =
            || new.bounds().squares().filter(|at| !matches!(new.tile(*at), Tile::Rock | Tile::Unexplored));
        5 * shown().filter(|at| new.tile(*at) != old.tile(*at)).count() < shown().count()
    };
    let is_still_there = |at: &Pos| {
        new.kind_at(*at).is_some()
            || new.map.as_ref().is_some_and(|it| matches!(it.tile(*at), Tile::Rock | Tile::Unexplored))
    };
    new.turn == old.turn
        && new.monsters.iter().flat_map(|it| &it.at).all(is_as_before)
        && old.monsters.iter().flat_map(|it| &it.at).all(is_still_there)
        && new.map.as_ref().zip(old.map.as_ref()).is_some_and(mostly_agree)
}
