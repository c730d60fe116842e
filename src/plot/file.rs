//! Laying a plot out, and handing the file to the browser.

use farlook_text::numbers::{grouped, percent};
use gloo::utils::document;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{Layer, Plot, Point, Shape, Unit, svg::Svg};

const WIDTH: i32 = 720;
const MARGIN: i32 = 24;
const PLOT_LEFT: i32 = 84;
const PLOT_HEIGHT: i32 = 280;
const INK: &str = "#22252b";
const MUTED: &str = "#5b616b";
const GRID: &str = "#e2e4e8";
const SMALL: i32 = 13;

pub fn save(plot: Plot) -> AnyView {
    let words = plot.title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let name =
        format!("farlook-{}-{}.svg", words.collect::<Vec<_>>().join("-").to_ascii_lowercase(), plot.version);
    let file = format!("data:image/svg+xml;charset=utf-8,{}", js_sys::encode_uri_component(&draw(&plot)));
    if let Ok(link) = document().create_element("a") {
        let _ = link.set_attribute("href", &file).and(link.set_attribute("download", &name));
        link.unchecked_into::<web_sys::HtmlElement>().click();
    }
    ().into_any()
}

fn draw(plot: &Plot) -> String {
    let svg = Svg::new();
    svg.add("title", &[], &plot.title);
    svg.add("desc", &[], &plot.notes.join(" "));
    svg.add("rect", &[("width", &"100%"), ("height", &"100%"), ("fill", &"#ffffff")], "");
    let top = heading(&svg, plot) + 32;
    let stacks = stacks(&plot.layers);
    let highest = stacks.iter().flatten().map(|(_, (_, y))| *y).fold(0.0, f64::max);
    let y_ticks = y_ticks(highest, plot.y_unit);
    let frame = Frame { top, end: (plot.x_end, y_ticks.last().copied().unwrap_or(1.0)) };
    axes(&svg, plot, frame, &y_ticks);
    // A thin bar is drawn a pixel high, so it must lie over the one that stands on it.
    let (bars, rest): (Vec<_>, Vec<_>) =
        plot.layers.iter().zip(&stacks).partition(|(it, _)| it.shape == Shape::Bars);
    bars.into_iter().rev().chain(rest).for_each(|(layer, points)| paint(&svg, frame, layer, points));
    labels(&svg, frame, &plot.labels);
    let height = top + PLOT_HEIGHT + 76;
    small(
        &svg,
        (WIDTH - MARGIN, height - 14),
        "end",
        &format!("NetHack {} · drawn by Farlook", plot.version),
    );
    svg.finish(&[
        ("width", &WIDTH),
        ("height", &height),
        ("viewBox", &format!("0 0 {WIDTH} {height}")),
        ("role", &"img"),
        ("font-family", &"Helvetica, Arial, 'Liberation Sans', sans-serif"),
        ("font-size", &SMALL),
        ("fill", &MUTED),
    ])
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

fn small(svg: &Svg, (x, y): (i32, i32), anchor: &str, text: &str) {
    svg.add("text", &[("x", &x), ("y", &y), ("text-anchor", &anchor)], text);
}

/// A little more than most fonts need, since the file cannot know its reader's.
fn width_of(text: &str, size: i32) -> i32 {
    text.chars().count() as i32 * size * 56 / 100
}

/// SVG breaks no lines by itself.
fn lines(text: &str, size: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width_of(line, size) + width_of(word, size) < WIDTH - 2 * MARGIN => {
                line.extend([" ", word])
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// The title, the notes and the legend. Returns where they end.
fn heading(svg: &Svg, plot: &Plot) -> i32 {
    const LARGE: i32 = 20;
    let mut y = 12;
    for line in lines(&plot.title, LARGE) {
        y += 26;
        let style: [(&str, &dyn ToString); 5] =
            [("x", &MARGIN), ("y", &y), ("font-size", &LARGE), ("font-weight", &"bold"), ("fill", &INK)];
        svg.add("text", &style, &line);
    }
    for line in plot.notes.iter().flat_map(|note| lines(note, SMALL)) {
        y += 20;
        small(svg, (MARGIN, y), "start", &line);
    }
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

/// Round figures from 0 to at least `highest`.
fn y_ticks(highest: f64, unit: Unit) -> Vec<f64> {
    const MOST_GAPS: f64 = 6.0;
    let (least, scale) = if unit == Unit::Chance { (1e-4, 1e4) } else { (1.0, 1.0) };
    let highest = (highest.max(least) * scale - 1e-6).ceil();
    let round = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    let gap = round.into_iter().find(|gap| gap * MOST_GAPS >= highest).unwrap_or(highest);
    (0..=(highest / gap).ceil() as u32).map(|tick| f64::from(tick) * gap / scale).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_ends_on_a_round_figure_and_never_past_certainty() {
        assert_eq!(y_ticks(182.0, Unit::Whole), [0.0, 50.0, 100.0, 150.0, 200.0]);
        assert_eq!(y_ticks(1.0, Unit::Whole), [0.0, 1.0]);
        assert_eq!(y_ticks(0.1 + 0.2 + 0.7 + 1e-12, Unit::Chance).last(), Some(&1.0));
        assert_eq!(y_ticks(0.0, Unit::Chance).len(), 2);
    }
}
