//! Drawing a frame, in the stylesheet's colors and at the screen's own density.

use farlook_engine::grid::{CORNER, Square};
use farlook_ui::widgets::color_variable;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement};

use super::{
    camera::Point,
    frame::{Float, Frame, Sprite, Tone},
};

struct Painter {
    context: CanvasRenderingContext2d,
    style: CssStyleDeclaration,
    /// A square's side, and where square [0, 0] is, in device pixels.
    cell: f64,
    origin: Point,
    /// Words are never smaller than this, however far out the camera is.
    least_text: f64,
}

pub fn paint(canvas: &HtmlCanvasElement, frame: &Frame) -> Option<()> {
    let density = window().device_pixel_ratio();
    let [width, height] =
        [canvas.client_width(), canvas.client_height()].map(|side| (f64::from(side) * density).round());
    if (canvas.width(), canvas.height()) != (width as u32, height as u32) {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    let camera = frame.camera;
    let cell = (width / camera.size.x).min(height / camera.size.y);
    let painter = Painter {
        context: canvas.get_context("2d").ok()??.dyn_into().ok()?,
        style: window().get_computed_style(canvas).ok()??,
        cell,
        origin: Point { x: width / 2.0 - camera.center.x * cell, y: height / 2.0 - camera.center.y * cell },
        least_text: 11.0 * density,
    };
    painter.context.clear_rect(0.0, 0.0, width, height);
    painter.context.set_text_align("center");
    painter.context.set_text_baseline("middle");
    painter.context.set_line_join("round");
    painter.room(frame);
    frame.sprites.iter().for_each(|sprite| painter.sprite(sprite));
    frame.blow.into_iter().for_each(|(from, to)| painter.blow(from, to));
    frame.sprites.iter().for_each(|sprite| painter.condition(sprite));
    frame.floats.iter().for_each(|float| painter.float(float));
    Some(())
}

impl Painter {
    fn variable(&self, name: &str) -> String {
        self.style.get_property_value(name).unwrap_or_default()
    }

    fn fill_with(&self, variable: &str) {
        self.context.set_fill_style_str(&self.variable(variable));
    }

    fn pixel(&self, at: Point) -> (f64, f64) {
        (self.origin.x + at.x * self.cell, self.origin.y + at.y * self.cell)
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
            .filter(|at| !is_covered(*at))
            .for_each(|at| self.block(at, 0.08, 0.08));
    }

    fn write(&self, text: &str, at: Point, size: f64, color: &str) {
        let (x, y) = self.pixel(at);
        let pixels = (size * self.cell).max(self.least_text);
        self.context.set_font(&format!("bold {}px {}", pixels as u32, self.variable("--mono")));
        self.context.set_line_width(pixels / 4.0);
        self.context.set_stroke_style_str(&self.variable("--floor"));
        self.fill_with(color);
        let _ = self.context.stroke_text(text, x, y);
        let _ = self.context.fill_text(text, x, y);
    }

    fn sprite(&self, sprite: &Sprite) {
        let Point { x, y } = sprite.at;
        self.context.set_global_alpha(0.5 * sprite.flash);
        self.fill_with("--bad");
        self.block(sprite.at, 0.94, 0.94);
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
