//! Cutting each screen's map out of a picture, with the messages that go with it.

use super::{
    LEVEL_HEIGHT, LEVEL_WIDTH, crowds,
    fences::is_fence,
    frames,
    grid::{Grid, Point, Rect, step},
    letters, mending,
    picture::{Cell, Part, Picture, indent, spell},
    signs::{is_floor, is_ground},
    words, wrapping,
};

const MOST_SCREENS: usize = 12;
/// How far above and below a map its messages are looked for.
const ROWS_OF_MESSAGES: i32 = 100;
/// Of a window or a dumplog's list, which keep old messages.
const FRESH_ROWS: usize = 3;
const OLD_MESSAGES: &str = "Latest messages";

#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    /// It is of the last turn or so.
    pub is_fresh: bool,
}

/// One map, and nothing else of its screen.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// A rectangle, with a blank margin where a level has room for one.
    pub cells: Grid<Cell>,
    /// Each row's line in the text.
    pub lines: Vec<usize>,
    pub cursor: Option<Point>,
    pub tooltips: Vec<(Point, String)>,
    /// Oldest first.
    pub messages: Vec<Message>,
    /// They are only the top line of tty, which the next command clears.
    pub has_top_line: bool,
    /// A menu lies over some of the level.
    pub is_covered: bool,
    /// What was taken for text, though it is on the level.
    pub words: Option<String>,
    /// By the status under it.
    pub depth: Option<i32>,
    pub turn: Option<i32>,
    pub hp: Option<i32>,
}

impl Screen {
    /// As `hero-at` gives it.
    pub fn place_in_text(&self, at: Point) -> String {
        format!("{},{}", self.cells.get(at).column, self.lines[at.1 as usize])
    }

    pub fn letter(&self, at: Point) -> char {
        self.cells.get(at).letter
    }
}

/// Newest first.
pub fn find(mut picture: Picture) -> Vec<Screen> {
    picture.restore_symbols();
    wrapping::take_off(&mut picture);
    let windows = frames::mark(&mut picture);
    words::mark(&mut picture.cells);
    let windows = frames::close_text_windows(&mut picture.cells, windows);
    crowds::restore(&mut picture.cells);
    words::mark_remarks(&mut picture.cells);
    frames::mark_rules(&mut picture.cells);
    let mut screens = Vec::new();
    let mut y = picture.lines.len() as i32 - 1;
    while y >= 0 && screens.len() < MOST_SCREENS {
        let is_seed = |it: &Cell| it.is_glyph() && (is_ground(it.letter) || it.letter == '@');
        if let Some(x) = picture.cells.row(y).iter().position(is_seed) {
            let seed = (x as i32, y);
            let window = windows.iter().filter(|it| it.holds(seed)).min_by_key(|it| it.width());
            let everything = Rect { left: 0, top: 0, right: i32::MAX, bottom: picture.lines.len() as i32 };
            let window = *window.unwrap_or(&everything);
            let map = extent(&picture.cells, seed, window, &windows);
            screens.extend(cut_out(&picture, map, window));
            y = map.top;
        }
        y -= 1;
    }
    screens
}

/// The glyphs above and below the seed, as far as a line of text, a status, a fence or a border on either side.
fn extent(cells: &Grid<Cell>, seed: Point, window: Rect, windows: &[Rect]) -> Rect {
    let mut map = Rect::at(seed);
    let others: Vec<_> = windows.iter().filter(|it| !it.holds(seed)).collect();
    for way in [-1, 1] {
        let mut y = seed.1;
        while window.holds((seed.0, y)) && map.with((seed.0, y)).height() <= LEVEL_HEIGHT {
            let row = || cells.row(y).iter().zip(0..).filter(|(_, x)| window.holds((*x, y)));
            let is_parted = row().any(|(it, x)| it.part == Part::Text && x <= map.left && it.letter != ' ')
                || (cells.get((map.left, y)).part == Part::Border
                    && !row().any(|(it, _)| it.part == Part::Menu));
            let is_status = texts(cells, y).any(|it| field(&it, "St:").and(field(&it, "Dx:")).is_some());
            let is_own = |x| !others.iter().any(|it| it.holds((x, y)));
            let meets_a_window =
                y != seed.1 && others.iter().any(|it| y == if way < 0 { it.bottom } else { it.top });
            if (is_fence(cells.row(y)) || is_parted || is_status || meets_a_window)
                && !row().any(|(it, x)| it.is_glyph() && is_own(x))
            {
                break;
            }
            map = row().filter(|(it, _)| it.is_glyph()).fold(map, |map, (_, x)| map.with((x, y)));
            y += way;
        }
    }
    Rect { right: map.right.min(map.left + LEVEL_WIDTH - 1), ..map }
}

/// Each window's part of a row.
fn texts(cells: &Grid<Cell>, y: i32) -> impl Iterator<Item = String> {
    cells.row(y).split(|it| !it.is_text()).map(|it| spell(it).trim().to_owned()).filter(|it| !it.is_empty())
}

fn field(text: &str, label: &str) -> Option<i32> {
    let value = text.split(' ').find_map(|word| word.strip_prefix(label))?;
    value[..value.find(|it: char| !it.is_ascii_digit()).unwrap_or(value.len())].parse().ok()
}

fn is_status(text: &str) -> bool {
    ["St:", "HP:", "Dlvl:"].iter().any(|label| field(text, label).is_some())
}

/// None if the glyphs make no map.
fn cut_out(picture: &Picture, map: Rect, window: Rect) -> Option<Screen> {
    let cells = &picture.cells;
    let glyphs: Vec<_> = map.points().map(|at| cells.get(at)).filter(|it| it.is_glyph()).collect();
    let count = |test: fn(char) -> bool| glyphs.iter().filter(|it| test(it.letter)).count();
    let (ground, has_hero) = (count(is_ground), count(|it| it == '@') > 0);
    let is_map = count(is_floor) > 0 && ground >= if has_hero { 2 } else { 6 } && ground * 5 >= glyphs.len();
    if !(is_map || (has_hero && glyphs.len() <= 20)) {
        return None;
    }
    let under = (map.bottom + 1..map.bottom + 2 + LEVEL_HEIGHT)
        .skip_while(|y| !texts(cells, *y).any(|it| is_status(&it)));
    let status = under.take(3).flat_map(|y| texts(cells, y)).collect::<Vec<_>>().join(" ");
    if !is_map && status.is_empty() {
        return None;
    }

    let rect = with_margin(map);
    let shown =
        |at| Some(cells.get(at)).filter(|it| it.part == Part::Map && map.holds(at)).unwrap_or_default();
    let rows = (rect.top..=rect.bottom).map(|y| (rect.left..=rect.right).map(|x| shown((x, y))).collect());
    let own = |at| step(at, (-rect.left, -rect.top));
    let place = |line: usize, column: u16| {
        let y = picture.lines.binary_search(&line).ok()? as i32;
        Some((cells.row(y).iter().position(|it| it.column == column)? as i32, y)).filter(|at| map.holds(*at))
    };
    let tooltips = picture
        .tooltips
        .iter()
        .filter_map(|(line, column, text)| Some((own(place(*line, *column)?), text.clone())));
    let level = Rect {
        top: map.top - 1,
        bottom: map.bottom + 1,
        right: window.right.min(map.left + LEVEL_WIDTH - 2),
        ..map
    };
    let beside =
        Rect { left: map.left.max(window.left + 1), right: (map.right + 1).min(window.right - 1), ..map };
    let is_another_window = |at| cells.get(at).part == Part::Border;
    let depth = field(&status, "Dlvl:");
    let mut screen = Screen {
        cells: Grid { rows: rows.collect() },
        lines: (rect.top..=rect.bottom)
            .map(|y| picture.lines.get(y as usize).copied().unwrap_or(usize::MAX))
            .collect(),
        cursor: picture.cursor.filter(|at| map.holds(*at)).map(own),
        tooltips: tooltips.collect(),
        messages: messages(cells, map, depth),
        has_top_line: has_top_line(cells, map),
        is_covered: level.points().any(|at| cells.get(at).part == Part::Menu)
            || beside.points().any(is_another_window),
        words: crowds::doubtful_words(cells, map),
        depth,
        turn: field(&status, "T:"),
        hp: field(&status, "HP:"),
    };
    if cells.rows[..map.top as usize].iter().all(|row| indent(row) == row.len()) && map.left == 0 {
        mending::indent_first_row(&mut screen.cells, (map.top - rect.top) as usize);
    }
    letters::redraw(&mut screen.cells);
    Some(screen)
}

/// What is not yet explored goes on past the last glyph.
fn with_margin(mut rect: Rect) -> Rect {
    rect.left -= i32::from(rect.width() < LEVEL_WIDTH);
    rect.right += i32::from(rect.width() < LEVEL_WIDTH);
    rect.top -= i32::from(rect.height() < LEVEL_HEIGHT);
    rect.bottom += i32::from(rect.height() < LEVEL_HEIGHT);
    rect
}

/// Whether one message stands alone over the map and in no window, and the text has no list of older ones under it.
fn has_top_line(cells: &Grid<Cell>, map: Rect) -> bool {
    let has_text = |y: &i32| texts(cells, *y).next().is_some();
    let above = (0..map.top).rev().take_while(|y| !is_fence(cells.row(*y)));
    let rows: Vec<_> =
        above.skip_while(|y| !has_text(y)).take_while(has_text).map(|y| cells.row(y)).collect();
    let mut below = (map.bottom..map.bottom + ROWS_OF_MESSAGES).flat_map(|y| texts(cells, y));
    (rows.len() == 1 || rows.first().is_some_and(|row| spell(row).contains(words::MORE)))
        && rows.iter().all(|row| row.iter().all(|it| it.part != Part::Border))
        && !below.any(|it| it.starts_with(OLD_MESSAGES))
}

fn messages(cells: &Grid<Cell>, map: Rect, depth: Option<i32>) -> Vec<Message> {
    let mut messages = Vec::new();
    let mut fresh_rows = FRESH_ROWS;
    'above: for y in (map.top - ROWS_OF_MESSAGES..=map.bottom).rev() {
        let is_over_the_map = cells
            .row(y)
            .iter()
            .take(map.right as usize + 1)
            .any(|it| it.part == Part::Text && it.letter != ' ');
        for text in texts(cells, y) {
            if field(&text, "Dlvl:").zip(depth).is_some_and(|(then, now)| then != now) {
                break 'above;
            }
            if is_status(&text) && y < map.top {
                fresh_rows = 0;
            }
            messages.push(Message { text, is_fresh: fresh_rows > 0 && is_over_the_map });
        }
        fresh_rows = fresh_rows.saturating_sub(is_over_the_map.into());
    }
    messages.reverse();

    // Under the map are a dumplog's last messages, or those that the player has added.
    let (above, mut is_in_dumplog) = (messages.len(), false);
    for y in map.bottom + 1..map.bottom + ROWS_OF_MESSAGES {
        let row: Vec<_> = texts(cells, y).filter(|it| !is_status(it)).collect();
        if is_in_dumplog && cells.row(y).is_empty() {
            break;
        }
        is_in_dumplog |= row.iter().any(|it| it.starts_with(OLD_MESSAGES));
        messages.extend(row.into_iter().map(|text| Message { text, is_fresh: false }));
    }
    let last = messages.len().saturating_sub(FRESH_ROWS + 1).max(above);
    messages[last..].iter_mut().for_each(|it| it.is_fresh = true);
    messages
}
