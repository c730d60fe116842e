//! A saved frame: the board, with all that a reader needs who has never seen the page.

use std::sync::Arc;

use farlook_engine::{
    fight::{Fighter, Who},
    scenario::Attitude,
    tables::Color,
    words::Word,
};
use farlook_text::names::capital;
use web_sys::CanvasRenderingContext2d as Context;

use crate::pages::arena::{
    board::{
        camera::View,
        frame::Shot,
        geometry::{Point, eased, point, share_of},
        paint::{Easel, health_color, sheet, variable},
        still::Viewer,
    },
    played::PlayedFight,
};

/// In CSS pixels. A forum shows a picture of this width whole.
pub const BOARD: Point = point(600.0, 340.0);
const MARGIN: f64 = 16.0;
const HEALTH_HEIGHT: f64 = 48.0;
const FOOTER_HEIGHT: f64 = 38.0;
const PAPER: &str = "#12161d";
const INK: &str = "#e3e7ec";
const MUTED: &str = "#a7b1be";
const ACCENT: &str = "#f2c14e";

/// A kind of text: its font without the face, its color, the height of a line, and the most lines.
struct Style(&'static str, &'static str, f64, usize);

const TITLE: Style = Style("bold 19px", INK, 25.0, 2);
const WORDS: Style = Style("16px", INK, 22.0, 5);
/// It is never cut, because its caveats come last.
const VERDICT: Style = Style("14px", MUTED, 19.0, usize::MAX);
const SMALL: Style = Style("13px", MUTED, 0.0, 1);
const NAME: Style = Style("bold 14px", INK, 0.0, 1);
const BRAND: Style = Style("bold 16px", ACCENT, 0.0, 1);

/// A fight as it was when saving began.
pub struct Story {
    pub played: Arc<PlayedFight>,
    pub viewer: Viewer,
    pub length: usize,
    pub title: String,
    pub verdict: Option<String>,
}

pub struct Card<'a> {
    story: &'a Story,
    pub context: Context,
    pub size: Point,
    easel: Easel,
    face: String,
    /// Where the board and the verdict begin.
    board_top: f64,
    verdict_top: f64,
}

impl<'a> Card<'a> {
    /// With room for the words of any of these steps.
    pub fn new(story: &'a Story, steps: &[usize], density: f64) -> Option<Self> {
        let (easel, face) = (Easel::new(None, BOARD, density)?, variable("--sans"));
        let context = sheet(None, point(1.0, 1.0), density)?;
        let mut card = Self { story, context, size: BOARD, easel, face, board_top: 0.0, verdict_top: 0.0 };
        let height = |text: &str, style: &Style| card.lines(text, style).len() as f64 * style.2;
        let words = steps.iter().map(|step| height(&card.words(*step), &WORDS)).fold(0.0, f64::max);
        let (title, verdict) = (height(&story.title, &TITLE), height(&card.verdict(), &VERDICT));
        card.board_top = title + 20.0;
        card.verdict_top = card.board_top + BOARD.y + HEALTH_HEIGHT + words + 6.0;
        card.size.y = card.verdict_top + verdict + FOOTER_HEIGHT;
        card.context = sheet(None, card.size, density)?;
        Some(card)
    }

    pub fn shot(&self, step: usize) -> Shot {
        Shot::new(Arc::clone(&self.story.played), step, &self.story.viewer)
    }

    /// The game's colors, which the palette of an animation must keep.
    pub fn paint_swatches(&self) {
        for (color, place) in Color::all().zip(0..) {
            self.block(40.0 * f64::from(place), 0.0, 40.0, self.board_top, self.easel.color(color));
        }
    }

    /// `from` is where the camera was as the step began.
    pub fn paint(&self, shot: &Shot, from: View, progress: f64) {
        let (Story { played, length, title, .. }, Point { x: width, y: height }) = (self.story, self.size);
        self.block(0.0, 0.0, width, height, PAPER);
        // Each frame of a moving camera changes every pixel, so it moves quickly.
        let view = from.toward(shot.view(BOARD), eased(share_of(progress, 0.0, 0.4)));
        self.easel.paint(&shot.frame(view, progress));
        self.easel.copy_to(&self.context, self.board_top);
        self.paragraph(title, &TITLE, 9.0);
        let fighters =
            &if shot.aftermath(progress) > 0.0 { &shot.after } else { &shot.before }.scene.fighters;
        let is_ours = |it: &Fighter| match played.scenario.has_hero() {
            true => it.who == Who::Hero,
            false => it.attitude == Attitude::Tame,
        };
        let is_foe = |it: &&Fighter| it.who != Who::Hero && it.attitude != Attitude::Tame;
        self.health(&fighters.iter().filter(|it| is_ours(it)).collect::<Vec<_>>(), shot.step, MARGIN);
        self.health(&fighters.iter().filter(is_foe).collect::<Vec<_>>(), shot.step, (width + MARGIN) / 2.0);
        self.paragraph(&self.words(shot.step), &WORDS, self.board_top + BOARD.y + HEALTH_HEIGHT);
        self.paragraph(&self.verdict(), &VERDICT, self.verdict_top);
        let version = played.scenario.version.in_full();
        let note = format!("{version} · one simulated fight · step {} of {length}", shot.step);
        self.write("Farlook", &BRAND, point(MARGIN, height - 13.0), "left");
        self.write(&note, &SMALL, point(width - MARGIN, height - 13.0), "right");
    }

    fn words(&self, step: usize) -> String {
        let entry = step.checked_sub(1).and_then(|index| self.story.played.entries.get(index));
        entry.map_or("The fight begins.".into(), |entry| format!("Turn {}: {}", entry.turn, entry.text))
    }

    fn verdict(&self) -> String {
        self.story.verdict.as_ref().map(|verdict| format!("The odds: {verdict}")).unwrap_or_default()
    }

    /// One bar for a whole side.
    fn health(&self, side: &[&Fighter], step: usize, left: f64) {
        let (played, width, top) =
            (&self.story.played, (BOARD.x - 3.0 * MARGIN) / 2.0, self.board_top + BOARD.y);
        let (hp, max_hp) = side.iter().fold((0, 0), |(hp, max_hp), it| (hp + it.hp, max_hp + it.max_hp));
        let name = match side {
            [] => return,
            [one] => capital(played.names.bare(one.who)),
            _ => format!("{} of {} standing", side.iter().filter(|it| it.hp > 0).count(), side.len()),
        };
        let is_gone = side.iter().all(|it| played.has_left(it.who, step));
        let (figures, share) = (format!("{hp}/{max_hp} HP"), f64::from(hp) / f64::from(max_hp.max(1)));
        self.set_style(&NAME, "left");
        let _ = self.context.fill_text_with_max_width(&name, left, top + 23.0, width - 100.0);
        self.write(if is_gone { "gone" } else { &figures }, &SMALL, point(left + width, top + 23.0), "right");
        self.block(left, top + 30.0, width, 8.0, "#343c4a");
        self.block(left, top + 30.0, width * share.min(1.0), 8.0, self.easel.color(health_color(share)));
    }

    fn block(&self, x: f64, y: f64, width: f64, height: f64, color: &str) {
        self.context.set_fill_style_str(color);
        self.context.fill_rect(x, y, width, height);
    }

    fn set_style(&self, Style(font, color, ..): &Style, align: &str) {
        self.context.set_font(&format!("{font} {}", self.face));
        self.context.set_fill_style_str(color);
        self.context.set_text_align(align);
    }

    fn write(&self, text: &str, style: &Style, at: Point, align: &str) {
        self.set_style(style, align);
        let _ = self.context.fill_text_with_max_width(text, at.x, at.y, BOARD.x - 2.0 * MARGIN);
    }

    fn paragraph(&self, text: &str, style: &Style, top: f64) {
        for (line, number) in self.lines(text, style).iter().zip(0..) {
            self.write(
                line,
                style,
                point(MARGIN, (top + style.2 * (f64::from(number) + 0.78)).round()),
                "left",
            );
        }
    }

    /// A canvas cannot break lines itself.
    fn lines(&self, text: &str, style: &Style) -> Vec<String> {
        self.set_style(style, "left");
        let fits =
            |line: &str| self.context.measure_text(line).is_ok_and(|it| it.width() <= BOARD.x - 2.0 * MARGIN);
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut().filter(|line| fits(&format!("{line} {word}"))) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.into()),
            }
        }
        if lines.len() > style.3 {
            lines.truncate(style.3);
            lines[style.3 - 1].push('…');
        }
        lines
    }
}
