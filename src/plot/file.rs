//! Laying out a plot with two axes.

use farlook_text::numbers::{grouped, percent};
use leptos::prelude::*;

use super::{
    Layer, Plot, Point, Shape, Unit,
    sheet::{GRID, INK, MARGIN, MUTED, SMALL, WIDTH, begin, hand_over, round_ticks, small, width_of},
    svg::Svg,
};

const PLOT_LEFT: i32 = 84;
const PLOT_HEIGHT: i32 = 280;

pub fn save(plot: Plot) -> AnyView {
    let plot = &plot;
    let (svg, top) = begin(&plot.title, &plot.notes);
    let top = legend(&svg, plot, top) + 32;
    let stacks = stacks(&plot.layers);
    let highest = stacks.iter().flatten().map(|(_, (_, y))| *y).fold(0.0, f64::max);
    let y_ticks = round_ticks(highest, plot.y_unit);
    let frame = Frame { top, end: (plot.x_end, y_ticks.last().copied().unwrap_or(1.0)) };
    axes(&svg, plot, frame, &y_ticks);
    // A thin bar is drawn a pixel high, so it must lie over the one that stands on it.
    let (bars, rest): (Vec<_>, Vec<_>) =
        plot.layers.iter().zip(&stacks).partition(|(it, _)| it.shape == Shape::Bars);
    bars.into_iter().rev().chain(rest).for_each(|(layer, points)| paint(&svg, frame, layer, points));
    labels(&svg, frame, &plot.labels);
    hand_over(svg, &plot.title, plot.version, top + PLOT_HEIGHT + 76)
}

/// Where the axes are on the page.
#[derive(Clone, Copy)]
struct Frame {
    top: i32,
    end: Point,
}

impl Frame {
    fn at(self, (x, y): Point) -> (i32, i32) {
        let (across, up) = (f64::from(WIDTH - MARGIN - PLOT_LEFT), f64::from(PLOT_HEIGHT));
        (
            PLOT_LEFT + (across * x / self.end.0).round() as i32,
            self.top + PLOT_HEIGHT - (up * y / self.end.1).round() as i32,
        )
    }
}

/// Below `y`. Returns where it ends.
fn legend(svg: &Svg, plot: &Plot, mut y: i32) -> i32 {
    let mut x = WIDTH;
    for layer in plot.layers.iter().filter(|layer| !layer.name.is_empty()) {
        let width = width_of(&layer.name, SMALL) + 36;
        if x + width > WIDTH {
            (x, y) = (MARGIN, y + 26);
        }
        let key = match layer.shape {
            Shape::Dots(radius) => dot((x + 7, y - 5), radius),
            Shape::Line => format!("M{x} {}h16", y - 5),
            Shape::Steps | Shape::Bars => format!("M{x} {}h13v13h-13z", y - 11),
        };
        path(svg, layer, &key);
        small(svg, (x + 20, y), "start", &layer.name);
        x += width;
    }
    y
}

fn axes(svg: &Svg, plot: &Plot, frame: Frame, y_ticks: &[f64]) {
    let rule = |d: String, color: &str| svg.add("path", &[("d", &d), ("stroke", &color)], "");
    for tick in y_ticks {
        let (x, y) = frame.at((0.0, *tick));
        rule(format!("M{x} {y}.5H{}", WIDTH - MARGIN), if *tick == 0.0 { MUTED } else { GRID });
        let figure = if plot.y_unit == Unit::Chance { percent(*tick) } else { grouped(*tick as u64) };
        small(svg, (x - 8, y + 5), "end", &figure);
    }
    for (tick, name) in &plot.x_ticks {
        let (x, y) = frame.at((*tick, 0.0));
        rule(format!("M{x}.5 {y}v5"), MUTED);
        small(svg, (x, y + 20), "middle", name);
    }
    let (x, y) = frame.at((frame.end.0 / 2.0, frame.end.1 / 2.0));
    let name = |place: String, name: &str| {
        svg.add("text", &[("transform", &place), ("text-anchor", &"middle"), ("fill", &INK)], name)
    };
    name(format!("translate({x} {})", frame.top + PLOT_HEIGHT + 42), plot.x_name);
    name(format!("translate({} {y}) rotate(-90)", MARGIN + 4), plot.y_name);
}

/// Each layer's points, with the height at which each begins. That is 0 for all but stacked bars.
fn stacks(layers: &[Layer]) -> Vec<Vec<(f64, Point)>> {
    let mut floors = vec![0.0; layers.iter().map(|it| it.points.len()).max().unwrap_or(0)];
    let stack = |layer: &Layer| {
        let place = |(&(x, y), floor): (&Point, &mut f64)| match layer.shape {
            Shape::Bars => (std::mem::replace(floor, *floor + y), (x, *floor)),
            _ => (0.0, (x, y)),
        };
        layer.points.iter().zip(&mut floors).map(place).collect()
    };
    layers.iter().map(stack).collect()
}

fn dot((x, y): (i32, i32), radius: u8) -> String {
    let (r, d) = (i32::from(radius), 2 * i32::from(radius));
    format!("M{} {y}a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0 -{d} 0z", x - r)
}

fn paint(svg: &Svg, frame: Frame, layer: &Layer, points: &[(f64, Point)]) {
    let floor = frame.at((0.0, 0.0)).1;
    let mark = |(index, &(base, (x, y))): (usize, &(f64, Point))| match layer.shape {
        Shape::Steps => {
            let (right, top) = frame.at((x + 0.5, y));
            format!("V{top}H{right}")
        }
        Shape::Bars if y == base => String::new(),
        Shape::Bars => {
            let ((left, bottom), (right, top)) = (frame.at((x - 0.4, base)), frame.at((x + 0.4, y)));
            // A rare death must not vanish.
            format!("M{left} {bottom}V{}H{right}V{bottom}z", top.min(bottom - 1))
        }
        Shape::Dots(radius) => dot(frame.at((x, y)), radius),
        Shape::Line => {
            let (x, y) = frame.at((x, y));
            format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' })
        }
    };
    let marks: String = points.iter().enumerate().map(mark).collect();
    match layer.shape {
        Shape::Steps => path(svg, layer, &format!("M{PLOT_LEFT} {floor}{marks}V{floor}")),
        _ => path(svg, layer, &marks),
    }
}

fn path(svg: &Svg, layer: &Layer, outline: &str) {
    let (opacity, stroke, dashes) = match layer.shape {
        Shape::Steps => ("0.15", layer.color, "none"),
        Shape::Line => ("0", layer.color, "5 3"),
        Shape::Bars => ("1", "none", "none"),
        Shape::Dots(_) => ("0.85", "none", "none"),
    };
    let attributes: [(&str, &dyn ToString); 6] = [
        ("d", &outline),
        ("fill", &layer.color),
        ("fill-opacity", &opacity),
        ("stroke", &stroke),
        ("stroke-width", &2),
        ("stroke-dasharray", &dashes),
    ];
    svg.add("path", &attributes, "");
}

fn labels(svg: &Svg, frame: Frame, labels: &[(Point, String)]) {
    let mut placed: Vec<(i32, i32, i32)> = Vec::new();
    for (point, text) in labels {
        let ((x, y), half) = (frame.at(*point), width_of(text, SMALL) / 2);
        let (x, y) = (x.max(PLOT_LEFT + half).min(WIDTH - MARGIN - half), y - 8);
        if placed.iter().all(|other| (x - other.0).abs() > half + other.2 || (y - other.1).abs() > SMALL) {
            placed.push((x, y, half));
            svg.add("text", &[("x", &x), ("y", &y), ("text-anchor", &"middle"), ("fill", &INK)], text);
        }
    }
}
