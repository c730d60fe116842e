//! The squares in view as buttons, and the whole map in small to steer by.

use farlook_engine::{
    map::{Bounds, Direction, Offset, Pos, Tile},
    tables::Species,
    words::Word,
};
use farlook_text::names::{called, capital, with_article};
use leptos::{
    ev::{KeyboardEvent, PointerEvent, TouchEvent},
    html,
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{
    drawing::{line, spanning},
    session::{Piece, Session, Tool},
    thumbnail::{outline, terrain, view_box},
    tiles::look,
    window::{area, middle, square_at},
};

/// What one square shows.
#[derive(Clone, PartialEq)]
struct Cell {
    square: Pos,
    tile: Tile,
    name: String,
    symbol: String,
    color: &'static str,
    /// Whether it is the chosen piece, if it is one.
    is_chosen: Option<bool>,
}

fn cell(session: Session, square: Pos, tile: Tile) -> Cell {
    let (name, symbol, color) = look(tile);
    let piece = session.piece_at(square);
    let glyph = |it: &Species| it.class.symbol().to_string().replace(' ', "□");
    let (name, symbol, color) = match piece {
        Some(Piece::Hero) => ("You".into(), "@".into(), "white"),
        Some(Piece::Monster(listed)) => {
            let monster = &session.setup.scenario.read().monsters[listed];
            let name = capital(&called(monster.label.as_deref(), &monster.species));
            (name, glyph(&monster.species), monster.species.color.word())
        }
        Some(Piece::Stairs) => ("Stairs".into(), symbol.into(), color.word()),
        _ => match session.setup.draft.read().figments.iter().find(|it| it.is_statue && it.at == square) {
            Some(statue) => {
                (format!("Statue of {}", with_article(statue.species.name)), glyph(statue.species), "gray")
            }
            None => (name.into(), symbol.into(), color.word()),
        },
    };
    let is_chosen = piece.filter(|_| session.tool.get() == Tool::Move).map(|it| it == session.chosen.get());
    Cell { square, tile, name, symbol, color, is_chosen }
}

/// Row by row.
fn cells(session: Session) -> Vec<Cell> {
    let (Bounds { first, last }, pending, chart) =
        (session.window.get(), session.pending(), session.chart.get());
    let tile = |square| pending.iter().find(|it| it.0 == square).map_or(chart.tile(square), |it| it.1);
    let squares = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pos { x, y }));
    squares.map(|square| cell(session, square, tile(square))).collect()
}

/// How far across and down its element an event is, each from 0 to 1.
fn shares(event: &PointerEvent) -> Option<(Element, (f64, f64))> {
    let element: Element = event.current_target()?.unchecked_into();
    let frame = element.get_bounding_client_rect();
    let across = (f64::from(event.client_x()) - frame.left()) / frame.width();
    Some((element, (across, (f64::from(event.client_y()) - frame.top()) / frame.height())))
}

/// A pointer that is down on the grid.
#[derive(Clone, Copy)]
struct Drag {
    from: Pos,
    at: Pos,
    /// Until it leaves its first square it is a tap, which that square's button takes.
    has_moved: bool,
}

pub fn grid(session: Session) -> AnyView {
    let Session { tool, stroke, window, cursor, size, .. } = session;
    let (frame, drag) = (NodeRef::<html::Div>::new(), RwSignal::new(None::<Drag>));
    let cells = Memo::new(move |_| cells(session));
    // One stop for the Tab key; the arrows do the rest.
    let stop = Memo::new(move |_| {
        Some(cursor.get()).filter(|it| window.get().contains(*it)).unwrap_or(middle(window.get()))
    });
    // The button is found by its place, so that the very next key goes to it, before anything is redrawn.
    let focus = move || {
        let frame = frame.try_get_untracked().flatten()?;
        let Offset { x, y } = stop.get_untracked().minus(window.get_untracked().first);
        let place = format!("button:nth-child({})", i32::from(y) * i32::from(size.x) + i32::from(x) + 1);
        frame.query_selector(&place).ok()??.unchecked_into::<web_sys::HtmlElement>().focus().ok()
    };
    request_animation_frame(move || _ = focus());
    let on_key = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowLeft" => Direction::West,
            "ArrowRight" => Direction::East,
            "ArrowUp" => Direction::North,
            "ArrowDown" => Direction::South,
            _ => return,
        };
        event.prevent_default();
        let (here, next) = (stop.get(), stop.get().step(direction));
        if !window.get().contains(next) {
            session.pan(direction.offset());
        }
        if window.get().contains(next) {
            cursor.set(next);
            if event.shift_key() && matches!(tool.get(), Tool::Paint(_)) {
                stroke.set(vec![here, next]);
                session.end_stroke();
            }
            focus();
        }
    };
    let press = move |event: PointerEvent| {
        let from = shares(&event).map(|(_, shares)| square_at(window.get(), shares));
        // A second finger gives up the stroke.
        if drag.get().is_some_and(|it| it.has_moved) {
            stroke.set(Vec::new());
        }
        let from = from.filter(|_| event.is_primary() && event.button() == 0);
        drag.set(from.map(|from| Drag { from, at: from, has_moved: false }));
    };
    let slide = move |event: PointerEvent| {
        let Some((last, (element, shares))) = drag.get().zip(shares(&event)) else { return };
        let at = square_at(window.get(), shares);
        if event.buttons() == 0 {
            return drag.set(None);
        }
        if at == last.at {
            return;
        }
        if !last.has_moved {
            // The click then goes to no square.
            _ = element.set_pointer_capture(event.pointer_id());
            stroke.set(vec![last.from]);
        }
        match (tool.get(), session.piece_at(last.from)) {
            (Tool::Move, Some(piece)) => session.chosen.set(piece),
            (Tool::Move, None) => {
                session.pan(last.from.minus(at));
                return drag.set(Some(Drag { has_moved: true, ..last }));
            }
            _ => stroke.write().extend(line(last.at, at)),
        }
        drag.set(Some(Drag { at, has_moved: true, ..last }));
    };
    let lift = move |_| match drag.try_update(Option::take).flatten().filter(|it| it.has_moved) {
        Some(_) if tool.get() != Tool::Move => session.end_stroke(),
        Some(Drag { from, at, .. }) if session.piece_at(from).is_some() && session.piece_at(at).is_none() => {
            session.put(at)
        }
        _ => {}
    };
    let give_up = move |_| {
        drag.set(None);
        stroke.set(Vec::new());
    };
    // After a quick stroke, Chrome would take the next tap for the end of a fling.
    let hold = move |event: TouchEvent| {
        if drag.get().is_some_and(|it| it.has_moved) {
            event.prevent_default();
        }
    };
    let target = Memo::new(move |_| drag.get().filter(|it| it.at != it.from).map(|it| it.at));
    let button = move |index: usize| {
        let here = Memo::new(move |_| cells.read()[index].clone());
        let square = move || here.read().square;
        view! {
            <button aria-label=move || format!("{} at {}, {}", here.read().name, square().x, square().y)
                tabindex=move || if stop.get() == square() { "0" } else { "-1" }
                aria-pressed=move || here.read().is_chosen.map(|it| it.to_string())
                data-tile=move || here.read().tile.word() data-color=move || here.read().color
                class:target=move || target.get() == Some(square()) on:click=move |_| session.tap(square())>
                {move || here.read().symbol.clone()}
            </button>
        }
    };
    view! {
        <div class="room" role="group" aria-label="Starting squares" node_ref=frame style=("--columns", size.x.to_string())
            on:keydown=on_key on:pointerdown=press on:pointermove=slide on:pointerup=lift on:pointercancel=give_up on:touchmove=hold>
            {(0..size.x as usize * size.y as usize).map(button).collect_view()}
        </div>
    }
    .into_any()
}

/// The keyboard has no need of it, since the arrows take the grid along.
pub fn overview(session: Session) -> AnyView {
    let Session { chart, window, setup, .. } = session;
    let all = Memo::new(move |_| {
        let (area, window) = (area(chart.read().bounds()), window.get());
        Bounds {
            first: spanning(area.first, window.first).first,
            last: spanning(area.last, window.last).last,
        }
    });
    let steer = move |event: PointerEvent| {
        if let Some((element, shares)) = shares(&event).filter(|_| event.buttons() == 1) {
            _ = element.set_pointer_capture(event.pointer_id());
            session.look_at(square_at(all.get(), shares));
        }
    };
    let monsters = move || {
        let square = |at: Pos| outline(spanning(at, at));
        setup.scenario.read().monsters.iter().map(|it| square(it.at)).collect::<String>()
    };
    // Unless it listens for clicks, a phone gives a touch near its edge to the nearest button.
    view! {
        <svg class="thumbnail overview" aria-hidden="true" viewBox=move || view_box(all.get()) preserveAspectRatio="none"
            style:aspect-ratio=move || format!("{} / {}", all.get().columns(), all.get().rows())
            on:pointerdown=steer on:pointermove=steer on:touchmove=|event| event.prevent_default() on:click=|_| ()>
            {move || terrain(&chart.read())}
            <path class="monsters" d=monsters />
            <path class="in-view" d=move || outline(window.get()) />
        </svg>
    }
    .into_any()
}
