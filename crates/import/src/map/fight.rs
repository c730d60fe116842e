//! Putting a screen's ground and monsters into a draft, with an account of each guess.

mod chart;
mod senses;
mod underfoot;

use farlook_engine::{
    Version,
    map::Pos,
    scenario::{Attitude, Condition, Draft, Figment, HeroDraft, MOST_MONSTERS},
    tables::{Class, SpeciesId},
    words::same_word,
};
use farlook_text::numbers::count;

use super::{
    HERO_AT, MapFight, NoMap, ShownMap, Source,
    grid::{AROUND, Point, moves, step},
    ground::{self, Tiles, is_room},
    guess::{self, Suspect},
    hearsay, hero, lookalikes, mending,
    news::News,
    picture::spell,
    priors::Scene,
    screens::Screen,
    shown::seen_from,
    signs::{Legend, Sign},
};
use crate::{
    Answers, Question, Topic,
    text::{Figure, Findings},
};

struct Reader<'a> {
    answers: &'a Answers,
    screen: &'a Screen,
    hero: Point,
    fight: MapFight,
}

pub fn fight(
    source: &Source,
    findings: &Findings,
    base: &Draft,
    answers: &Answers,
) -> Result<MapFight, NoMap> {
    let found = hero::find(source.screens(), base, findings, answers.get(HERO_AT).map(String::as_str))?;
    let (screen, hero) = (found.screen, found.places[0]);
    let legend = Legend::of(&screen.cells);
    let mut signs = screen.cells.each(&|at| legend.sign(at));
    let chained = base.hero.conditions.contains(&Condition::Punished).then_some(hero);
    let doubtful = lookalikes::settle(&screen.cells, &mut signs, chained);
    let mut reader = Reader {
        answers,
        screen,
        hero,
        fight: MapFight {
            draft: bare(base),
            shown: ShownMap::of(screen, &signs, hero),
            picture: screen.cells.rows.iter().map(|row| spell(row)).collect(),
            hero_in_picture: (hero.0 as usize, hero.1 as usize),
            hero_at: screen.place_in_text(hero),
            heroes: Vec::new(),
            questions: Vec::new(),
            assumed: Vec::new(),
            warnings: Vec::new(),
        },
    };
    reader.ask_who(&found.places, found.is_told);
    reader.warn_of_the_screen(findings);

    let mut tiles = ground::tiles(&signs, &legend, hero, base.hero.conditions.contains(&Condition::Blind));
    let news = News::of(screen, base.version.bestiary());
    let mut squares = signs.all(&|it| it == Sign::Creature);
    squares.retain(|at| *at != hero);
    squares.extend(
        ghost(&news, &tiles, screen, hero)
            .filter(|_| !base.hero.conditions.contains(&Condition::Hallucinating)),
    );
    squares.sort_by_key(|at| moves(*at, hero));
    if squares.len() > MOST_MONSTERS {
        let rest = count((squares.len() - MOST_MONSTERS) as u32, "monster");
        reader.fight.warnings.push(format!(
            "Only the nearest {MOST_MONSTERS} monsters are in the fight, which leaves out {rest}."
        ));
        squares.truncate(MOST_MONSTERS);
    }
    let scene = Scene { draft: base, screen, signs: &signs, tiles: &tiles, hero };
    let suspects = guess::suspects(&scene, &squares, &news);
    reader.fight.warnings.extend(hearsay::missing_foes(&scene, &suspects, &news));
    reader.place(&scene, &suspects);
    reader.infer_senses(&suspects);
    reader.settle_liquid(&mut tiles, findings);
    reader.settle_light(&mut tiles);
    reader.settle_underfoot(&mut tiles);
    reader.leave_open(&mut tiles, &doubtful);
    reader.chart(&mut tiles);
    reader.fight.draft.gather_packs();
    Ok(reader.fight)
}

/// The hero and the level, with nothing of an earlier fight.
fn bare(base: &Draft) -> Draft {
    let Draft { version, depth, gehennom, mut surroundings, max_turns, turn, assumed, .. } = *base;
    (surroundings.open_level, surroundings.as_played) = (true, true);
    Draft {
        version,
        depth,
        gehennom,
        surroundings,
        max_turns,
        turn,
        assumed,
        hero: HeroDraft { standing_on: None, ..base.hero.clone() },
        ..Draft::default()
    }
}

/// A ghost is drawn as a blank, so one that has just struck is on the blank that is most like floor.
fn ghost(news: &News, tiles: &Tiles, screen: &Screen, hero: Point) -> Option<Point> {
    news.mentions
        .iter()
        .find(|it| it.is_fresh && it.is_near && !it.is_dead && matches!(it.name, "ghost" | "shade"))?;
    let blanks =
        AROUND.iter().map(|way| step(hero, *way)).filter(|at| tiles.has(*at) && screen.letter(*at) == ' ');
    blanks.max_by_key(|at| tiles.count(*at, &AROUND, &is_room))
}

/// Such as "3 squares to the north-east".
fn whereabouts(Pos { x, y }: Pos) -> String {
    let side = |along: i8, across: i8, names: [&'static str; 2]| {
        (i32::from(along).abs() * 2 > i32::from(across).abs()).then(|| names[usize::from(along > 0)])
    };
    let sides: Vec<_> =
        side(y, x, ["north", "south"]).into_iter().chain(side(x, y, ["west", "east"])).collect();
    format!("{} to the {}", count(x.unsigned_abs().max(y.unsigned_abs()), "square"), sides.join("-"))
}

impl Reader<'_> {
    /// Whether the second option holds, for which `otherwise` is the word. The first does until the question is answered.
    fn ask(
        &mut self,
        id: &str,
        text: &str,
        options: [&str; 2],
        otherwise: &'static str,
        assumption: &str,
    ) -> bool {
        let answer =
            self.answers.get(id).and_then(|told| options.into_iter().find(|it| same_word(it, told.trim())));
        self.fight.assumed.extend(answer.is_none().then(|| assumption.into()));
        self.fight.questions.push(Question {
            id: id.into(),
            topic: Topic::Map,
            text: text.into(),
            options: options.map(String::from).into(),
            assumed: options[0].into(),
            otherwise: Some(otherwise),
            answer: answer.map(String::from),
        });
        answer == Some(options[1])
    }

    fn ask_who(&mut self, places: &[Point], is_told: bool) {
        if places.len() == 1 {
            return;
        }
        let heroes: Vec<_> =
            places.iter().map(|at| (self.screen.place_in_text(*at), seen_from(self.hero, *at))).collect();
        let (symbol, chosen) = (self.screen.letter(self.hero), heroes[0].0.clone());
        if !is_told {
            self.fight
                .assumed
                .push(format!("You are taken to be the {symbol} at {chosen}, by column and line."));
        }
        self.fight.questions.push(Question {
            id: HERO_AT.into(),
            topic: Topic::Map,
            text: format!("Which {symbol} is you?"),
            options: heroes.iter().map(|it| it.0.clone()).collect(),
            answer: is_told.then(|| chosen.clone()),
            assumed: chosen,
            otherwise: None,
        });
        self.fight.heroes = heroes;
    }

    fn warn_of_the_screen(&mut self, findings: &Findings) {
        let MapFight { draft, warnings, .. } = &mut self.fight;
        if self.screen.is_covered {
            warnings.push(
                "A menu hides a part of the map, and any monster there. Close it, and paste again.".into(),
            );
        }
        if let Some(words) = &self.screen.words {
            warnings.push(format!(
                "“{words}” on the map is taken for words. If those are monsters, add them to the fight."
            ));
        }
        if mending::may_be_trimmed(&self.screen.cells) {
            warnings.push("The map's rows may have lost some spaces, which moves walls and monsters. Check it against the game.".into());
        }
        if let Some((then, now)) =
            self.screen.turn.zip(findings.get(Figure::Turn)).filter(|(then, now)| then < now)
        {
            warnings.push(format!("The map is from turn {then}, and it is now turn {now}."));
        }
        if draft.hero.conditions.contains(&Condition::Hallucinating) {
            warnings
                .push("You are hallucinating, so the letters say nothing of what the monsters are.".into());
        }
    }

    fn place(&mut self, scene: &Scene, suspects: &[Suspect]) {
        let MapFight { draft, assumed, .. } = &mut self.fight;
        let oracle = suspects.iter().find(|it| it.best().species.id == SpeciesId::Oracle);
        let (mut peaceful, mut statues) = (0, 0);
        for suspect in suspects {
            let (kind, species) = (suspect.draft(scene), suspect.best().species);
            let (symbol, place) = (scene.screen.letter(suspect.at), whereabouts(kind.at[0]));
            // From 3.6 a statue is drawn as its monster, and the Oracle has eight around her.
            let is_oracles = draft.version.parent() != Version::V343
                && species.class == Class::Centaur
                && suspect.mention.is_none()
                && oracle.is_some_and(|it| moves(it.at, suspect.at) <= 5);
            if is_oracles || suspect.mention.as_ref().is_some_and(|it| it.is_statue) {
                statues += u32::from(is_oracles);
                draft.figments.push(Figment { at: kind.at[0], species, is_statue: true });
                continue;
            }
            let is_alone = suspects.iter().filter(|it| scene.screen.letter(it.at) == symbol).count() == 1;
            let is_placed = is_alone || suspect.mention.as_ref().is_some_and(|it| it.at.is_some());
            match kind.attitude {
                Attitude::Tame if kind.is_guess() => {
                    assumed.push(format!("The {symbol} {place} is taken to be your pet."))
                }
                Attitude::Peaceful if kind.is_guess() => peaceful += 1,
                Attitude::Hostile if suspect.share(&|it| it.attitude == Attitude::Tame) > 0.2 => {
                    assumed
                        .push(format!("The {symbol} {place} may be your pet, and is taken to be hostile."));
                }
                _ if !is_placed
                    && (kind.hp.is_some() || !kind.conditions.is_empty())
                    && suspect.mention.is_some() =>
                {
                    assumed.push(format!(
                        "The {symbol} {place} is taken to be the {} that the text describes.",
                        species.name
                    ));
                }
                _ => {}
            }
            draft.monsters.push(kind);
        }
        for (number, noun, state) in
            [(peaceful, "monster", "peaceful"), (statues, "centaur", "the Oracle's statues")]
        {
            let verb = if number == 1 { "is" } else { "are" };
            assumed
                .extend((number > 0).then(|| format!("{} {verb} taken to be {state}.", count(number, noun))));
        }
        draft.monsters.sort_by_key(|it| it.attitude != Attitude::Hostile);
    }
}
