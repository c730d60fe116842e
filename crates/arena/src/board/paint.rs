//! Drawing a frame, in the stylesheet's colors and at the screen's own density.

use std::{cell::RefCell, rc::Rc};

use farlook_engine::grid::{CORNER, Square};
use farlook_ui::widgets::color_variable;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement};

use super::{
    camera::Point,
    frame::{Float, Frame, Sprite, Tone},
};

/// Text is scaled from this size, because changing the font is slow.
const FONT_PIXELS: f64 = 40.0;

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
    /// A square's side, and where square [0, 0] is, in device pixels.
    cell: f64,
    origin: Point,
    /// Words are never smaller than this, however far out the camera is.
    least_text: f64,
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
        let ([width, height], camera) = (self.size, frame.camera);
        let cell = (width / camera.size.x).min(height / camera.size.y);
        let painter = Painter {
            easel: self,
            context: &self.context,
            cell,
            origin: Point {
                x: width / 2.0 - camera.center.x * cell,
                y: height / 2.0 - camera.center.y * cell,
            },
            least_text: 11.0 * self.density,
        };
        self.context.clear_rect(0.0, 0.0, width, height);
        painter.room(frame);
        frame.sprites.iter().for_each(|sprite| painter.sprite(sprite));
        frame.blow.into_iter().for_each(|(from, to)| painter.blow(from, to));
        frame.sprites.iter().for_each(|sprite| painter.condition(sprite));
        frame.floats.iter().for_each(|float| painter.float(float));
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
        (self.origin.x + at.x * self.cell, self.origin.y + at.y * self.cell)
    }

    fn is_in_view(&self, at: Point) -> bool {
        let ((x, y), [width, height]) = (self.pixel(at), self.easel.size);
        let margin = 0.1 * self.cell;
        (-margin..width + margin).contains(&x) && (-margin..height + margin).contains(&y)
    }

    /// A rectangle around `center`, its sides in squares.
    fn block(&self, center: Point, width: f64, height: f64) {
        let (x, y) = self.pixel(Point { x: center.x - width / 2.0, y: center.y - height / 2.0 });
        self.context.fill_rect(x, y, width * self.cell, height * self.cell);
    }

    fn room(&self, frame: &Frame) {
        let [width, height] = [CORNER.x, CORNER.y].map(|half| f64::from(2 * half + 1));
        self.fill_with("--wall");
        self.block(Point::default(), width + 0.8, height + 0.8);
        self.fill_with("--floor");
        self.block(Point::default(), width, height);
        self.fill_with("--wall");
        let is_covered =
            |at: Point| frame.sprites.iter().any(|it| (it.at.x - at.x).abs() + (it.at.y - at.y).abs() < 0.5);
        Square::floor()
            .map(Point::from)
            .filter(|at| self.is_in_view(*at) && !is_covered(*at))
            .for_each(|at| self.block(at, 0.08, 0.08));
    }

    fn write(&self, text: &str, at: Point, size: f64, color: &str) {
        let (x, y) = self.pixel(at);
        let scale = (size * self.cell).max(self.least_text).floor() / FONT_PIXELS;
        let _ = self.context.set_transform(scale, 0.0, 0.0, scale, x, y);
        self.fill_with(color);
        let _ = self.context.stroke_text(text, 0.0, 0.0);
        let _ = self.context.fill_text(text, 0.0, 0.0);
        let _ = self.context.reset_transform();
    }

    fn sprite(&self, sprite: &Sprite) {
        let Point { x, y } = sprite.at;
        if sprite.flash > 0.0 {
            self.context.set_global_alpha(0.5 * sprite.flash);
            self.fill_with("--bad");
            self.block(sprite.at, 0.94, 0.94);
        }
        self.context.set_global_alpha(sprite.opacity);
        // A ghost's symbol is a space.
        let symbol = if sprite.symbol == ' ' { '□' } else { sprite.symbol };
        self.write(&symbol.to_string(), Point { x, y: y - 0.05 }, 0.72, &color_variable(sprite.color));
        self.context.set_global_alpha(1.0);
        if let Some(health) = sprite.health {
            const BAR: f64 = 0.8;
            self.fill_with("--wall");
            self.block(Point { x, y: y + 0.41 }, BAR, 0.09);
            self.fill_with(match health {
                ..0.25 => "--bad",
                ..0.5 => "--warn",
                _ => "--good",
            });
            self.block(Point { x: x - BAR * (1.0 - health) / 2.0, y: y + 0.41 }, BAR * health, 0.09);
        }
    }

    fn condition(&self, sprite: &Sprite) {
        for (word, line) in sprite.condition.iter().flat_map(|condition| condition.split(' ')).zip(0..) {
            self.write(
                word,
                Point { x: sprite.at.x, y: sprite.at.y + 0.64 + 0.24 * f64::from(line) },
                0.2,
                "--warn",
            );
        }
    }

    /// An arrowhead between the two squares, so that a still frame shows who struck.
    fn blow(&self, from: Point, to: Point) {
        let (tip, base) = (from.toward(to, 0.6), from.toward(to, 0.42));
        let side = |sign: f64| {
            self.pixel(Point {
                x: base.x + sign * (tip.y - base.y) * 0.6,
                y: base.y - sign * (tip.x - base.x) * 0.6,
            })
        };
        self.context.begin_path();
        [self.pixel(tip), side(1.0), side(-1.0)].into_iter().for_each(|(x, y)| self.context.line_to(x, y));
        self.fill_with("--accent");
        self.context.fill();
    }

    fn float(&self, float: &Float) {
        let (size, color) = match float.tone {
            Tone::Harm => (0.48, "--bad"),
            Tone::Help => (0.32, "--good"),
            Tone::Warning => (0.32, "--warn"),
            Tone::Quiet => (0.32, "--muted"),
        };
        self.write(&float.text, float.at, size, color);
    }
}
