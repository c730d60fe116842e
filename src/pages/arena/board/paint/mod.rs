//! Drawing a frame, in the stylesheet's colors and at the screen's own density.

mod effects;
mod fighters;
mod ground;

use std::{cell::RefCell, f64::consts::TAU, rc::Rc};

use farlook_engine::map::Pos;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement};

use super::{
    camera::{Camera, Point},
    frame::Frame,
    look::Look,
};
use crate::widgets::color_variable;

/// Text is scaled from this size, because changing the font is slow.
const FONT_PIXELS: f64 = 40.0;
/// Words are never smaller, however far out the camera is.
const LEAST_TEXT_PIXELS: f64 = 11.0;
/// As a share of the height.
const LETTER_WIDTH: f64 = 0.62;

/// The canvas, and what is slow to ask the browser for on every frame.
pub struct Easel {
    context: CanvasRenderingContext2d,
    style: CssStyleDeclaration,
    /// The board's colors are the same in both themes.
    variables: RefCell<Vec<(String, Rc<str>)>>,
    /// In device pixels.
    size: [f64; 2],
    density: f64,
}

struct Painter<'a> {
    easel: &'a Easel,
    context: &'a CanvasRenderingContext2d,
    view: View,
}

/// A square's side, and where square [0, 0] is, in device pixels.
struct View {
    cell: f64,
    origin: Point,
}

impl View {
    fn point(&self, x: f64, y: f64) -> Point {
        Point { x: (x - self.origin.x) / self.cell, y: (y - self.origin.y) / self.cell }
    }
}

impl Easel {
    /// Fits the canvas to its place in the page.
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let density = window().device_pixel_ratio();
        let size =
            [canvas.client_width(), canvas.client_height()].map(|side| (f64::from(side) * density).round());
        canvas.set_width(size[0] as u32);
        canvas.set_height(size[1] as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        let style = window().get_computed_style(canvas).ok()??;
        let easel = Self { context, style, variables: RefCell::default(), size, density };
        easel.context.set_font(&format!("bold {}px {}", FONT_PIXELS as u32, easel.variable("--mono")));
        easel.context.set_line_width(FONT_PIXELS / 4.0);
        easel.context.set_stroke_style_str(&easel.variable("--floor"));
        Some(easel)
    }

    pub fn paint(&self, frame: &Frame) {
        let painter = Painter { easel: self, context: &self.context, view: self.view(frame.camera) };
        self.context.clear_rect(0.0, 0.0, self.size[0], self.size[1]);
        painter.ground(frame);
        frame.trails.iter().for_each(|trail| painter.trail(trail));
        frame.sprites.iter().for_each(|sprite| painter.sprite(sprite));
        frame.glows.iter().for_each(|glow| painter.glow(glow));
        frame.trails.iter().for_each(|trail| painter.missile(trail));
        frame.blow.into_iter().for_each(|(from, to)| painter.blow(from, to));
        frame.sprites.iter().for_each(|sprite| painter.condition(sprite, &frame.sprites));
        frame.floats.iter().for_each(|float| painter.float(float));
        frame.cursor.into_iter().for_each(|at| painter.cursor(at));
    }

    /// The square at this place in the canvas, in CSS pixels.
    pub fn square_at(&self, camera: Camera, x: f64, y: f64) -> Pos {
        let Point { x, y } = self.view(camera).point(x * self.density, y * self.density);
        Pos { x: x.round().clamp(-50.0, 50.0) as i8, y: y.round().clamp(-50.0, 50.0) as i8 }
    }

    fn view(&self, Camera { center, size }: Camera) -> View {
        let [width, height] = self.size;
        let cell = (width / size.x).min(height / size.y);
        View { cell, origin: Point { x: width / 2.0 - center.x * cell, y: height / 2.0 - center.y * cell } }
    }

    fn variable(&self, name: &str) -> Rc<str> {
        let mut known = self.variables.borrow_mut();
        let place = known.iter().position(|(other, _)| other == name).unwrap_or_else(|| {
            known.push((name.into(), self.style.get_property_value(name).unwrap_or_default().into()));
            known.len() - 1
        });
        Rc::clone(&known[place].1)
    }
}

impl Painter<'_> {
    fn fill_with(&self, variable: &str) {
        self.context.set_fill_style_str(&self.easel.variable(variable));
    }

    fn pixel(&self, at: Point) -> (f64, f64) {
        (self.view.origin.x + at.x * self.view.cell, self.view.origin.y + at.y * self.view.cell)
    }

    fn is_in_view(&self, at: Point) -> bool {
        let ((x, y), [width, height]) = (self.pixel(at), self.easel.size);
        let margin = 0.1 * self.view.cell;
        (-margin..width + margin).contains(&x) && (-margin..height + margin).contains(&y)
    }

    /// A rectangle around `center`, its sides in squares.
    fn block(&self, center: Point, width: f64, height: f64) {
        let (x, y) = self.pixel(Point { x: center.x - width / 2.0, y: center.y - height / 2.0 });
        self.context.fill_rect(x, y, width * self.view.cell, height * self.view.cell);
    }

    fn write(&self, text: &str, at: Point, size: f64, color: &str) {
        let (x, y) = self.pixel(at);
        let scale = self.text_pixels(size) / FONT_PIXELS;
        let _ = self.context.set_transform(scale, 0.0, 0.0, scale, x, y);
        self.fill_with(color);
        let _ = self.context.stroke_text(text, 0.0, 0.0);
        let _ = self.context.fill_text(text, 0.0, 0.0);
        let _ = self.context.reset_transform();
    }

    fn glyph(&self, look: Look, at: Point, size: f64) {
        self.write(look.symbol.encode_utf8(&mut [0; 4]), at, size, &color_variable(look.color));
    }

    /// Where so many letters of that size can be written whole.
    fn within_edges(&self, at: Point, letters: usize, size: f64) -> Point {
        let (height, (x, y)) = (self.text_pixels(size), self.pixel(at));
        let inside = |place: f64, half: f64, side: f64| place.min(side - half).max(half);
        let [across, down] = self.easel.size;
        self.view.point(
            inside(x, 0.5 * LETTER_WIDTH * height * letters as f64, across),
            inside(y, 0.6 * height, down),
        )
    }

    fn text_pixels(&self, size: f64) -> f64 {
        (size * self.view.cell).max(LEAST_TEXT_PIXELS * self.easel.density).floor()
    }

    fn trace(&self, points: &[Point]) {
        self.context.begin_path();
        points.iter().map(|at| self.pixel(*at)).for_each(|(x, y)| self.context.line_to(x, y));
    }

    fn polygon(&self, corners: &[Point], color: &str) {
        self.trace(corners);
        self.fill_with(color);
        self.context.fill();
    }

    fn line(&self, points: &[Point], width: f64, color: &str) {
        self.trace(points);
        self.stroke(width, color);
    }

    fn ring(&self, center: Point, radius: f64, color: &str) {
        let (x, y) = self.pixel(center);
        self.context.begin_path();
        let _ = self.context.arc(x, y, radius * self.view.cell, 0.0, TAU);
        self.stroke(0.05, color);
    }

    /// The context's own stroke is the outline of text, and is put back.
    fn stroke(&self, width: f64, color: &str) {
        self.context.save();
        self.context.set_line_width((width * self.view.cell).max(self.easel.density));
        self.context.set_stroke_style_str(&self.easel.variable(color));
        self.context.stroke();
        self.context.restore();
    }
}
