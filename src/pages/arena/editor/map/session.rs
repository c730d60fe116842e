//! What the map's editor holds while it is open, and what each gesture does to the draft.

use std::sync::Arc;

use farlook_engine::{
    map::{Bounds, Chart, Offset, Pos, Tile},
    scenario::{Assumed, Draft, Edit},
};
use farlook_link::arena as link;
use leptos::prelude::*;

use super::{
    drawing::{chart_of, leaves_room, painted, room},
    window::{area, around, middle},
};
use crate::{browser, pages::arena::setup::Setup};

const START: Pos = Pos { x: 0, y: 0 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Move,
    Room,
    Paint(Tile),
}

/// What can be moved. The trap and the stairs are those that the scenario states; a map's own are painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Hero,
    Monster(usize),
    Trap,
    Stairs,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub setup: Setup,
    pub tool: RwSignal<Tool>,
    pub chart: Memo<Chart>,
    /// The squares of the stroke under way, which is applied when it ends. For a room, the first and the last count.
    pub stroke: RwSignal<Vec<Pos>>,
    /// The grid's columns and rows.
    pub size: Offset,
    pub window: Memo<Bounds>,
    /// The square that has the keyboard.
    pub cursor: RwSignal<Pos>,
    pub chosen: RwSignal<Piece>,
    pub refusal: RwSignal<Option<String>>,
    looking_at: RwSignal<Pos>,
    /// The draft before each change, and the square to which that change moved the hero.
    past: RwSignal<Vec<(Arc<Draft>, Pos)>>,
    /// The draft as the last change left it.
    latest: StoredValue<Arc<Draft>>,
}

/// `draft`, with the ground of `other` and those who stand on it.
fn with_ground_of(draft: &Draft, other: &Draft) -> Draft {
    let Draft { layout, map, trap, trap_at, stairs, monsters, figments, .. } = other.clone();
    let assumed = (draft.assumed - Assumed::Layout) | (other.assumed & Assumed::Layout);
    Draft { layout, map, trap, trap_at, stairs, monsters, figments, assumed, ..draft.clone() }
}

impl Session {
    pub fn new(setup: Setup, tool: Tool) -> Self {
        let is_wide = browser::media_matches("(min-width: 56rem)");
        let size = if is_wide { Offset { x: 25, y: 13 } } else { Offset { x: 15, y: 11 } };
        let chart = Memo::new(move |_| chart_of(&setup.draft.read(), &setup.scenario.read()));
        let looking_at = RwSignal::new(START);
        let window = Memo::new(move |_| around(looking_at.get(), size, area(chart.read().bounds())));
        let first = setup.scenario.get_untracked().monsters.first().map(|it| it.at);
        let session = Self {
            setup,
            tool: RwSignal::new(tool),
            chart,
            stroke: RwSignal::default(),
            size,
            window,
            cursor: RwSignal::new(first.filter(|it| window.get_untracked().contains(*it)).unwrap_or(START)),
            chosen: RwSignal::new(first.map_or(Piece::Hero, |_| Piece::Monster(0))),
            refusal: RwSignal::default(),
            looking_at,
            past: RwSignal::default(),
            latest: StoredValue::new(setup.draft.get_untracked()),
        };
        Effect::new(move || session.follow(setup.draft.get()));
        session
    }

    /// After a change from elsewhere, such as a ready map or another monster, an undo would take that with it.
    fn follow(self, draft: Arc<Draft>) {
        let latest = self.latest.get_value();
        if with_ground_of(&draft, &latest) != *draft {
            self.past.set(Vec::new());
        }
        if draft.map != latest.map {
            self.looking_at.set(START);
        }
        self.latest.set_value(draft);
    }

    pub fn look_at(self, square: Pos) {
        self.looking_at.set(square);
    }

    pub fn pan(self, way: Offset) {
        self.look_at(middle(self.window.get_untracked()).plus(way));
    }

    pub fn piece_at(self, square: Pos) -> Option<Piece> {
        let (scenario, is_charted) = (self.setup.scenario.read(), self.setup.draft.read().map.is_some());
        let ground = &scenario.ground;
        let has_stairs =
            ground.stairs == Some(square) && (!is_charted || self.setup.draft.read().stairs.is_some());
        match scenario.monsters.iter().position(|it| it.at == square) {
            Some(listed) => Some(Piece::Monster(listed)),
            None if scenario.has_hero() && square == START => Some(Piece::Hero),
            None if ground.trap.is_some_and(|(_, at)| at == square) => Some(Piece::Trap),
            None => has_stairs.then_some(Piece::Stairs),
        }
    }

    /// The tiles that the stroke under way would lay, but for those that would bury someone.
    pub fn pending(self) -> Vec<(Pos, Tile)> {
        let mut tiles = match (self.tool.get(), &self.stroke.read()[..]) {
            (Tool::Paint(tile), squares) => squares.iter().map(|at| (*at, tile)).collect(),
            (Tool::Room, [first, .., last] | [first @ last]) => room(*first, *last),
            _ => Vec::new(),
        };
        let scenario = self.setup.scenario.read();
        tiles.retain(|it| leaves_room(&scenario, *it));
        tiles
    }

    pub fn tap(self, square: Pos) {
        self.cursor.set(square);
        self.refusal.set(None);
        match (self.tool.get(), self.piece_at(square)) {
            (Tool::Move, Some(piece)) => self.chosen.set(piece),
            (Tool::Move, None) => self.put(square),
            (Tool::Room, _) if self.stroke.read().is_empty() => self.stroke.set(vec![square]),
            _ => {
                self.stroke.write().push(square);
                self.end_stroke();
            }
        }
    }

    pub fn end_stroke(self) {
        let (tiles, chart) = (self.pending(), self.chart.get());
        self.stroke.set(Vec::new());
        let new = painted(&chart, &tiles);
        if new != chart {
            self.apply(vec![Edit::Map(Some(new)), Edit::Place(self.squares())], START);
        } else if tiles.is_empty() {
            self.refusal.set(Some("Someone is standing there. Move them first.".into()));
        }
    }

    /// A monster with no square of its own would move about as the ground changes, so every change states them all.
    fn squares(self) -> Vec<Pos> {
        self.setup.scenario.read().monsters.iter().map(|it| it.at).collect()
    }

    /// Moves the chosen piece.
    pub fn put(self, square: Pos) {
        let (mut squares, chart) = (self.squares(), self.chart.get());
        let feature = match self.chosen.get() {
            Piece::Hero if !chart.tile(square).can_hold_hero() || chart.tile(square) == Tile::Boulder => {
                return self.refusal.set(Some("You cannot stand there.".into()));
            }
            Piece::Hero => {
                let edits = vec![Edit::Map(Some(chart)), Edit::Place(squares), Edit::HeroAt(square)];
                return self.apply(edits, square);
            }
            Piece::Trap if self.setup.draft.read().trap.is_some() => Some(Edit::TrapAt(Some(square))),
            Piece::Stairs => Some(Edit::Stairs(Some(square))),
            Piece::Monster(listed) if listed < squares.len() => {
                squares[listed] = square;
                None
            }
            _ => return self.refusal.set(Some("Choose who is to move first.".into())),
        };
        self.apply(feature.into_iter().chain([Edit::Place(squares)]).collect(), START);
    }

    pub fn gather(self) {
        self.apply(vec![Edit::Place(Vec::new())], START);
        self.look_at(START);
    }

    fn apply(self, edits: Vec<Edit>, hero_to: Pos) {
        let (before, seen) = (self.setup.draft.get(), middle(self.window.get()));
        let outcome = self.setup.try_apply(None, edits);
        self.refusal.set(outcome.err().map(|why| why.to_string()));
        if self.setup.draft.get() != before {
            self.past.write().push((before, hero_to));
            self.settle(seen, hero_to);
        }
    }

    /// Squares are counted from the hero, so they are counted anew to keep the same ground in view.
    fn settle(self, seen: Pos, origin: Pos) {
        self.latest.set_value(self.setup.draft.get());
        self.look_at(seen.counted_from(origin));
        self.cursor.update(|it| *it = it.counted_from(origin));
    }

    pub fn can_undo(self) -> bool {
        !self.past.read().is_empty()
    }

    pub fn undo(self) {
        let Some((before, hero_to)) = self.past.write().pop() else { return };
        let (draft, seen) = (with_ground_of(&self.setup.draft.get(), &before), middle(self.window.get()));
        self.setup.change(&|address| link::write(address, &draft));
        self.stroke.set(Vec::new());
        self.refusal.set(None);
        self.settle(seen, START.counted_from(hero_to));
    }
}
