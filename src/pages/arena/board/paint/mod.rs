//! Drawing a frame, at the screen's own density. The board is a dark dungeon in both themes.

mod brush;
mod doors;
mod effects;
mod fighters;
mod fixtures;
mod floor;
mod things;
mod walls;

use std::cell::{OnceCell, RefCell};

use farlook_engine::{map::Ground, tables::Color, words::Word};
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, Path2d};

use self::brush::Brush;
pub use self::fighters::health_color;
use super::{
    camera::View,
    frame::Frame,
    geometry::{Point, point},
    marks::Layer,
};
use crate::widgets::color_variable;

/// Text is scaled from this size, because changing the font is slow.
const FONT_PIXELS: f64 = 40.0;
/// In pixels.
const LIGHT_RADIUS: f64 = 80.0;
/// The unlit rock, and the outline of whatever must stand out.
pub const DARK: &str = "#07080b";

/// A canvas, and what is slow to make or to ask the browser for on every frame.
pub struct Easel {
    context: Context,
    /// The floor and the walls, which are painted again only when the camera or the ground has changed.
    backdrop: Context,
    painted: RefCell<Option<(View, Ground)>>,
    /// The lamplight in the middle of the picture, and the gloom around it.
    gloom: Context,
    /// In CSS pixels.
    pub size: Point,
    density: f64,
    /// The game's colors from the stylesheet, each with a disc of soft light once that is needed.
    colors: Vec<(String, OnceCell<Option<HtmlCanvasElement>>)>,
    paths: RefCell<Vec<(&'static str, Path2d)>>,
}

/// The value of one of the stylesheet's variables.
pub fn variable(name: &str) -> String {
    let style = window().get_computed_style(&document_element()).ok().flatten();
    style.and_then(|it| it.get_property_value(name).ok()).unwrap_or_default().trim().into()
}

/// Gives a canvas, or a new one, so many CSS pixels. None if the browser has no memory for it.
pub fn sheet(canvas: Option<&HtmlCanvasElement>, size: Point, density: f64) -> Option<Context> {
    let canvas: HtmlCanvasElement = match canvas {
        Some(canvas) => canvas.clone(),
        None => document().create_element("canvas").ok()?.unchecked_into(),
    };
    canvas.set_width((size.x * density).round() as u32);
    canvas.set_height((size.y * density).round() as u32);
    let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
    // Smoothing is slow without a GPU, and only soft light is ever scaled.
    context.set_image_smoothing_enabled(false);
    context.set_text_align("center");
    context.set_line_join("round");
    context.set_line_cap("round");
    context.scale(density, density).ok()?;
    Some(context)
}

/// From the origin out to a radius of 1.
fn fill_radially(context: &Context, stops: &[(f32, &str)]) -> Option<()> {
    let gradient = context.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, 1.0).ok()?;
    stops.iter().for_each(|(offset, color)| _ = gradient.add_color_stop(*offset, color));
    context.set_fill_style_canvas_gradient(&gradient);
    context.fill_rect(-1.0, -1.0, 2.0, 2.0);
    Some(())
}

impl Easel {
    /// On that canvas, or on a new one. None if it has no area, as when it is hidden.
    pub fn new(canvas: Option<&HtmlCanvasElement>, size: Point, density: f64) -> Option<Self> {
        if size.x.min(size.y) < 1.0 {
            return None;
        }
        let (context, gloom) = (sheet(canvas, size, density)?, sheet(None, size, density)?);
        let shades = [(0.0, "#ffb4601c"), (0.35, "#a0602814"), (0.68, "#05060e50"), (1.0, "#030409c8")];
        gloom.transform(0.72 * size.x, 0.0, 0.0, 0.95 * size.y, 0.5 * size.x, 0.6 * size.y).ok()?;
        fill_radially(&gloom, &shades)?;
        let colors = Color::all().map(|color| (variable(&color_variable(color)), OnceCell::new())).collect();
        let (backdrop, painted, paths) =
            (sheet(None, size, density)?, RefCell::default(), RefCell::default());
        let font = format!("bold {}px {}", FONT_PIXELS as u32, variable("--mono"));
        context.set_font(&font);
        backdrop.set_font(&font);
        Some(Self { context, backdrop, painted, gloom, size, density, colors, paths })
    }

    pub fn color(&self, color: Color) -> &str {
        &self.colors[color as usize].0
    }

    /// Stamping it is several times quicker than filling with its gradient.
    fn light(&self, color: Color) -> Option<&HtmlCanvasElement> {
        let (color, disc) = &self.colors[color as usize];
        let paint = || {
            let context = sheet(None, point(2.0, 2.0), LIGHT_RADIUS)?;
            let [strong, faint, none] = ["b0", "40", "00"].map(|alpha| [color.as_str(), alpha].concat());
            context.translate(1.0, 1.0).ok()?;
            fill_radially(&context, &[(0.0, &strong), (0.45, &faint), (1.0, &none)])?;
            context.canvas()
        };
        disc.get_or_init(paint).as_ref()
    }

    /// Brings the backdrop up to date. Nothing shows until `paint`.
    pub fn paint_ground(&self, frame: &Frame) {
        let (view, ground) = (frame.view, &frame.scenery.ground);
        if self.painted.borrow().as_ref().is_none_or(|(last, on)| *last != view || on != ground) {
            Brush { easel: self, context: &self.backdrop, view }.backdrop(ground);
            self.painted.replace(Some((view, ground.clone())));
        }
    }

    pub fn paint(&self, frame: &Frame) {
        self.paint_ground(frame);
        let brush = Brush { easel: self, context: &self.context, view: frame.view };
        let marks = |layer| frame.marks.iter().filter(|it| it.layer == layer).for_each(|it| brush.mark(it));
        brush.copy(&self.backdrop);
        marks(Layer::Floor);
        brush.things(frame);
        frame.cursor.into_iter().for_each(|at| brush.cursor(at));
        frame.statues.iter().chain(&frame.sprites).for_each(|sprite| brush.shadow(sprite));
        frame.trails.iter().for_each(|trail| brush.trail(trail));
        marks(Layer::Behind);
        frame.floats.iter().for_each(|float| brush.leader(float));
        frame.statues.iter().chain(&frame.sprites).for_each(|sprite| brush.figure(sprite));
        marks(Layer::InFront);
        frame.sprites.iter().for_each(|sprite| brush.state(sprite));
        frame.pointers.iter().for_each(|pointer| brush.pointer(pointer));
        frame.floats.iter().for_each(|float| brush.float(float));
        frame.ending.into_iter().for_each(|(ending, shown)| brush.banner(ending, shown));
    }

    /// Copies what was last painted on to another canvas.
    pub fn copy_to(&self, other: &Context, top: f64) {
        if let Some(canvas) = self.context.canvas() {
            let Point { x, y } = self.size;
            let _ = other.draw_image_with_html_canvas_element_and_dw_and_dh(&canvas, 0.0, top, x, y);
        }
    }
}
