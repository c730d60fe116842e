//! What every chart's file has: its size, its heading and its credit. And handing it to the browser.

use farlook_engine::Version;
use gloo::utils::document;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{Unit, svg::Svg};

pub const WIDTH: i32 = 720;
pub const MARGIN: i32 = 24;
pub const INK: &str = "#22252b";
pub const MUTED: &str = "#5b616b";
pub const GRID: &str = "#e2e4e8";
pub const SMALL: i32 = 13;

/// A sheet with its title and notes, and where they end.
pub fn begin(title: &str, notes: &[String]) -> (Svg, i32) {
    const LARGE: i32 = 20;
    let (svg, mut y) = (Svg::new(), 12);
    svg.add("title", &[], title);
    svg.add("desc", &[], &notes.join(" "));
    svg.add("rect", &[("width", &"100%"), ("height", &"100%"), ("fill", &"#ffffff")], "");
    for line in lines(title, LARGE) {
        y += 26;
        let style: [(&str, &dyn ToString); 5] =
            [("x", &MARGIN), ("y", &y), ("font-size", &LARGE), ("font-weight", &"bold"), ("fill", &INK)];
        svg.add("text", &style, &line);
    }
    for line in notes.iter().flat_map(|note| lines(note, SMALL)) {
        y += 20;
        small(&svg, (MARGIN, y), "start", &line);
    }
    (svg, y)
}

/// Signs the sheet, and has the browser save it.
pub fn hand_over(svg: Svg, title: &str, version: Version, height: i32) -> AnyView {
    small(&svg, (WIDTH - MARGIN, height - 14), "end", &format!("{} · drawn by Farlook", version.in_full()));
    let text = svg.finish(&[
        ("width", &WIDTH),
        ("height", &height),
        ("viewBox", &format!("0 0 {WIDTH} {height}")),
        ("role", &"img"),
        ("font-family", &"Helvetica, Arial, 'Liberation Sans', sans-serif"),
        ("font-size", &SMALL),
        ("fill", &MUTED),
    ]);
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let name = format!("farlook-{}-{version}.svg", words.collect::<Vec<_>>().join("-").to_ascii_lowercase());
    let file = format!("data:image/svg+xml;charset=utf-8,{}", js_sys::encode_uri_component(&text));
    if let Ok(link) = document().create_element("a") {
        let _ = link.set_attribute("href", &file).and(link.set_attribute("download", &name));
        link.unchecked_into::<web_sys::HtmlElement>().click();
    }
    ().into_any()
}

pub fn small(svg: &Svg, (x, y): (i32, i32), anchor: &str, text: &str) {
    svg.add("text", &[("x", &x), ("y", &y), ("text-anchor", &anchor)], text);
}

/// A little more than most fonts need, since the file cannot know its reader's.
pub fn width_of(text: &str, size: i32) -> i32 {
    text.chars().count() as i32 * size * 56 / 100
}

/// SVG breaks no lines by itself.
pub fn lines(text: &str, size: i32) -> Vec<String> {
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

/// Round figures from 0 to at least `highest`.
pub fn round_ticks(highest: f64, unit: Unit) -> Vec<f64> {
    const MOST_GAPS: f64 = 6.0;
    let (least, scale) = if unit == Unit::Chance { (1e-4, 1e4) } else { (1.0, 1.0) };
    let highest = (highest.max(least) * scale - 1e-6).ceil();
    let round = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    let gap = round.into_iter().find(|gap| gap * MOST_GAPS >= highest).unwrap_or(highest);
    (0..=(highest / gap).ceil() as u32).map(|tick| f64::from(tick) * gap / scale).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_ends_on_a_round_figure_and_never_past_certainty() {
        assert_eq!(round_ticks(182.0, Unit::Whole), [0.0, 50.0, 100.0, 150.0, 200.0]);
        assert_eq!(round_ticks(1.0, Unit::Whole), [0.0, 1.0]);
        assert_eq!(round_ticks(0.1 + 0.2 + 0.7 + 1e-12, Unit::Chance).last(), Some(&1.0));
        assert_eq!(round_ticks(0.0, Unit::Chance).len(), 2);
    }
}
