//! The few strokes that everything on the board is made of.

use farlook_engine::tables::Color;
use web_sys::Path2d;

use super::{Context, DARK, Easel, FONT_PIXELS};
use crate::pages::arena::board::{
    camera::{TILT, View},
    geometry::{EAST, Point, point},
};

pub struct Brush<'a> {
    pub easel: &'a Easel,
    pub context: &'a Context,
    pub view: View,
}

/// Where a drawing goes on the canvas, how large it is, and which way it is turned.
#[derive(Clone, Copy)]
pub struct Pose {
    pub pixel: Point,
    pub pixels: f64,
    pub heading: Point,
    /// Less than 1 for what lies on the floor.
    pub depth: f64,
}

impl Pose {
    pub fn upright(pixel: Point, pixels: f64) -> Self {
        Self { pixel, pixels, heading: EAST, depth: 1.0 }
    }
}

impl Brush<'_> {
    /// The height and the size are in squares.
    pub fn standing(&self, at: Point, height: f64, size: f64) -> Pose {
        Pose::upright(self.view.pixel(at, height), size * self.view.scale(at))
    }

    pub fn lying(&self, at: Point, size: f64) -> Pose {
        Pose { depth: (TILT * self.view.scale(at) / self.view.cell).min(0.9), ..self.standing(at, 0.0, size) }
    }

    pub fn opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity);
    }

    /// Until `unpose`, the origin is at the pose, and `units` span its size.
    pub fn pose(&self, Pose { pixel, pixels, heading, depth }: Pose, units: f64) {
        let density = self.easel.density;
        let Point { x, y } = Point::default().along(heading, density * pixels / units);
        let _ = self.context.set_transform(x, y * depth, -y, x * depth, density * pixel.x, density * pixel.y);
    }

    pub fn unpose(&self) {
        self.pose(Pose::upright(Point::default(), 1.0), 1.0);
    }

    /// Lays another sheet over this one, pixel for pixel, which is far quicker than scaling it.
    pub fn copy(&self, sheet: &Context) {
        let _ = self.context.reset_transform();
        sheet.canvas().map(|it| self.context.draw_image_with_html_canvas_element(&it, 0.0, 0.0));
        self.unpose();
    }

    pub fn rect(&self, corner: Point, width: f64, height: f64, color: &str) {
        self.context.set_fill_style_str(color);
        self.context.fill_rect(corner.x, corner.y, width, height);
    }

    fn trace(&self, pixels: &[Point]) {
        self.context.begin_path();
        pixels.iter().for_each(|it| self.context.line_to(it.x, it.y));
    }

    pub fn polygon(&self, pixels: &[Point], color: &str) {
        self.trace(pixels);
        self.context.set_fill_style_str(color);
        self.context.fill();
    }

    pub fn line(&self, pixels: &[Point], width: f64, color: &str) {
        self.trace(pixels);
        self.pen(width, color);
        self.context.stroke();
    }

    pub fn pen(&self, width: f64, color: &str) {
        self.context.set_line_width(width);
        self.context.set_stroke_style_str(color);
    }

    /// A level rectangle, from its north-west corner to its south-east one.
    pub fn slab(&self, first: Point, last: Point, height: f64, color: &str) {
        let corners = [first, point(last.x, first.y), last, point(first.x, last.y)];
        self.polygon(&corners.map(|corner| self.view.pixel(corner, height)), color);
    }

    /// A box on the floor: the side that the camera sees, the front, and the top.
    pub fn block(&self, first: Point, last: Point, height: f64, [side, top]: [&str; 2]) {
        let x = if last.x < self.view.center.x { last.x } else { first.x };
        self.face(point(x, first.y), point(x, last.y), 0.0, height, side);
        self.face(point(first.x, last.y), last, 0.0, height, side);
        self.slab(first, last, height, top);
    }

    /// A `slab` with no perspective, which is several times quicker.
    pub fn patch(&self, first: Point, last: Point, height: f64, color: &str) {
        let (top, foot) = (self.view.pixel(first, height).y.round(), self.view.pixel(last, height).y.round());
        let across = |x| self.view.pixel(point(x, first.y.midpoint(last.y)), height).x.round();
        self.rect(point(across(first.x), top), across(last.x) - across(first.x), foot - top, color);
    }

    /// An upright rectangle over the line between two places.
    pub fn face(&self, from: Point, to: Point, low: f64, high: f64, color: &str) {
        let pixel = |at, height| self.view.pixel(at, height);
        let (top, foot) = (pixel(from, high), pixel(to, low));
        if from.y == to.y {
            self.rect(top, foot.x - top.x, foot.y - top.y, color);
        } else {
            self.polygon(&[top, pixel(to, high), foot, pixel(from, low)], color);
        }
    }

    /// One of `shapes`.
    pub fn shape(&self, shape: &'static str, pose: Pose, color: &str) {
        self.lined_shape(shape, pose, color, 2.6);
    }

    /// With lines of this width, if it has lines.
    pub fn lined_shape(&self, shape: &'static str, pose: Pose, color: &str, width: f64) {
        let mut paths = self.easel.paths.borrow_mut();
        if !paths.iter().any(|(known, _)| *known == shape) {
            paths.extend(Path2d::new_with_path_string(shape).ok().map(|path| (shape, path)));
        }
        let Some((_, path)) = paths.iter().find(|(known, _)| *known == shape) else { return };
        self.pose(pose, 20.0);
        if shape.ends_with('z') {
            self.context.set_fill_style_str(color);
            self.context.fill_with_path_2d(path);
        } else {
            self.pen(width, color);
            self.context.stroke_with_path(path);
        }
        self.unpose();
    }

    pub fn light(&self, pose: Pose, color: Color, opacity: f64) {
        let Some(disc) = self.easel.light(color) else { return };
        self.pose(pose, 2.0);
        self.opacity(opacity);
        let _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(disc, -1.0, -1.0, 2.0, 2.0);
        self.opacity(1.0);
        self.unpose();
    }

    /// Centered on the pose, with a dark outline.
    pub fn write(&self, text: &str, pose: Pose, color: &str) {
        self.pose(Pose { pixels: pose.pixels.round(), ..pose }, FONT_PIXELS);
        self.pen(0.2 * FONT_PIXELS, DARK);
        self.context.set_fill_style_str(color);
        let _ = self.context.stroke_text(text, 0.0, 0.35 * FONT_PIXELS);
        let _ = self.context.fill_text(text, 0.0, 0.35 * FONT_PIXELS);
        self.unpose();
    }

    pub fn glyph(&self, symbol: char, pose: Pose, color: Color) {
        self.write(symbol.encode_utf8(&mut [0; 4]), pose, self.easel.color(color));
    }
}
