//! Which screen holds, and where on it the hero is.

use farlook_engine::{
    scenario::{Condition, Draft},
    tables::{Class, Color, Race},
};

use super::{
    NoMap,
    grid::{AROUND, LEFT, Point, RIGHT, moves, step},
    mending,
    news::News,
    picture::Cell,
    screens::Screen,
    signs::{is_ground, is_monster},
};
use crate::text::{Figure, Findings};

/// The symbols of what is usually ridden.
const STEEDS: &str = "uCDqJA";

pub struct Found<'a> {
    pub screen: &'a Screen,
    /// Every square that may be the hero's, likeliest first. There is one at least.
    pub places: Vec<Point>,
    /// The first of those is the one that the answer names.
    pub is_told: bool,
}

pub fn find<'a>(
    screens: &'a [Screen],
    base: &Draft,
    findings: &Findings,
    answer: Option<&str>,
) -> Result<Found<'a>, NoMap> {
    let wanted = answer.map(|it| it.replace(' ', ""));
    let told = |screen: &Screen| {
        let can_be_hero =
            |it: Cell| is_monster(it.letter) || it.letter == '.' || it.letter == '·' || it.letter == '#';
        let wanted = wanted.as_deref()?;
        screen.cells.all(&can_be_hero).into_iter().find(|at| screen.place_in_text(*at) == wanted)
    };
    let mut all = screens.iter().filter_map(|screen| {
        let mut places = places(screen, base, findings);
        // An invisible hero is on no symbol, so the answer may name any square.
        let told = told(screen).filter(|at| places.is_empty() || is_monster(screen.letter(*at)));
        places.retain(|at| Some(*at) != told);
        places.splice(..0, told);
        (!places.is_empty()).then_some(Found { screen, places, is_told: told.is_some() })
    });
    let mut found = all.next().ok_or(if screens.is_empty() { NoMap::Absent } else { NoMap::NoHero })?;
    for older in all {
        if !found.is_told && (older.is_told || (found.screen.is_covered && shows_more(&older, &found))) {
            found = older;
        }
    }
    let (screen, at) = (found.screen, found.places[0]);
    let is_swallowed = [(-1, -1), (1, 1)].map(|way| screen.letter(step(at, way))) == ['/'; 2]
        && [LEFT, RIGHT].iter().all(|way| is_ground(screen.letter(step(at, *way))))
        && screen.cells.all(&Cell::is_glyph).len() <= 9;
    let has_left = screen.depth.is_some_and(|it| findings.get(Figure::Depth) != Some(it))
        && (findings.get(Figure::Depth).is_some() || findings.place.is_some());
    match () {
        _ if has_left => Err(NoMap::Outdated),
        _ if is_swallowed => Err(NoMap::Engulfed),
        _ if screen.cells.all(&|it| it.letter == char::REPLACEMENT_CHARACTER).len() > 2 => Err(NoMap::Lost),
        _ if mending::is_crooked(&screen.cells) => Err(NoMap::Crooked),
        _ => Ok(found),
    }
}

/// Whether it is the same moment, before a menu was opened.
fn shows_more(older: &Found, newer: &Found) -> bool {
    let (old, new) = (older.screen, newer.screen);
    let agree = |then: Option<i32>, now: Option<i32>| then.zip(now).is_none_or(|(then, now)| then == now);
    let glyphs = new.cells.all(&Cell::is_glyph);
    let fits = |there: &Point| {
        let shift = (there.0 - newer.places[0].0, there.1 - newer.places[0].1);
        glyphs.iter().all(|at| old.letter(step(*at, shift)) == new.letter(*at))
    };
    agree(old.turn, new.turn)
        && agree(old.hp, new.hp)
        && old.cells.all(&Cell::is_glyph).len() >= glyphs.len()
        && older.places.iter().any(fits)
}

/// Whether the only `@` must be one who has just fought the hero, who is then invisible or drawn otherwise.
fn is_the_at_sign_a_foe(screen: &Screen, base: &Draft) -> bool {
    let [at] = screen.cells.all(&|it| it.letter == '@')[..] else { return false };
    let bestiary = base.version.bestiary();
    let news = News::heard(screen.messages.iter().filter(|it| it.is_fresh).collect(), bestiary);
    let has_company = screen.cells.count(at, &AROUND, &|it| is_monster(it.letter)) > 0;
    let is_human = |name| bestiary.iter().filter(|it| it.name == name).all(|it| it.class == Class::Human);
    !base.hero.conditions.contains(&Condition::Hallucinating)
        && news.foes_at_hand().any(|it| is_human(it.name) && !(it.is_presumed && has_company))
}

fn places(screen: &Screen, base: &Draft, findings: &Findings) -> Vec<Point> {
    let hero = &base.hero;
    // The option `showrace` draws the hero as one of the race.
    let by_race = match hero.race {
        Race::Dwarf => "h",
        Race::Gnome => "G",
        Race::Orc => "o",
        Race::Human | Race::Elf => "",
    };
    let form = hero.form.map(|it| it.class.symbol().to_string());
    let is_riding = findings.states().any(|it| it.label == "riding");
    let symbols = [form.as_deref().unwrap_or(if is_riding { STEEDS } else { "@" }), "@", by_race];
    let is_foe = is_the_at_sign_a_foe(screen, base);
    let showing = |symbols: &str| {
        screen.cells.all(&|it| it.is_glyph() && symbols.contains(it.letter) && !(is_foe && it.letter == '@'))
    };
    let mut places = symbols.into_iter().map(showing).find(|it| !it.is_empty()).unwrap_or_default();

    // Farlook takes the cursor away from the hero.
    let is_looking = screen
        .messages
        .iter()
        .any(|it| it.is_fresh && !it.text.ends_with(['.', '!']) && !it.text.contains(':'));
    let name = findings.name.as_deref().map(|it| format!(" called {}", it.to_lowercase()));
    let named = screen
        .tooltips
        .iter()
        .find(|it| name.as_ref().is_some_and(|name| it.1.to_lowercase().ends_with(name)));
    let cursor = screen.cursor.filter(|at| {
        !is_looking && (places.contains(at) || (places.is_empty() && screen.cells.get(*at).is_glyph()))
    });
    if let Some(at) = cursor.or(named.map(|it| it.0)) {
        return vec![at];
    }
    let has_own_color = |at: &Point| {
        let own = hero.form.map_or(Color::White, |it| it.color);
        screen.cells.get(*at).paint.color.is_none_or(|it| it == own || it == Color::Gray)
    };
    if places.iter().any(has_own_color) && !is_riding {
        places.retain(has_own_color);
    }
    // The hero has seen what is next to it, and is usually where the crowd is.
    let creatures = screen.cells.all(&|it| is_monster(it.letter));
    places.sort_by_cached_key(|at| {
        let near = creatures
            .iter()
            .filter(|it| moves(**it, *at) <= 2 && screen.letter(**it) != screen.letter(*at))
            .count();
        std::cmp::Reverse(screen.cells.count(*at, &AROUND, &Cell::is_glyph) + near)
    });
    places.truncate(super::LEVEL_WIDTH as usize);
    places
}
