//! Saving a chart as an SVG file that stands alone. All but the button is in the part `svg`.

mod decay;
mod file;
mod rows;
mod sheet;
mod spawns;
mod svg;

use farlook_engine::Version;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

pub use self::spawns::save_spawns_button;
use crate::widgets::{Fetched, KillForm, Shows, from_part};

// A file has colors of its own, for white paper.
pub const BLUE: &str = "#1f63c4";
pub const GOLD: &str = "#b06f00";
pub const RED: &str = "#b3261e";
pub const GRAY: &str = "#8b909a";

/// Across and up, in the units of the axes.
pub type Point = (f64, f64);

/// All that a chart's file shows.
pub struct Plot {
    pub title: String,
    /// Sentences under the title, which say whose figures these are.
    pub notes: Vec<String>,
    pub version: Version,
    pub x_name: &'static str,
    /// The axis runs from 0 to here.
    pub x_end: f64,
    pub x_ticks: Vec<(f64, String)>,
    pub y_name: &'static str,
    pub y_unit: Unit,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    /// Words that stand over a point. One that would cover an earlier one is left out.
    pub labels: Vec<(Point, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// From 0 to 1, shown as a percentage.
    Chance,
    Whole,
}

pub struct Layer {
    /// For the legend, unless it is empty.
    pub name: String,
    pub color: &'static str,
    pub shape: Shape,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Flat for half a unit on either side of each point.
    Steps,
    /// Each stands on the bars of the layers before it.
    Bars,
    /// Of this radius.
    Dots(u8),
    Line,
}

/// A chart of a few chances, each with a name.
pub struct Rows {
    pub title: String,
    pub notes: Vec<String>,
    pub version: Version,
    pub axis: &'static str,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub name: String,
    pub chance: f64,
    pub interval: Option<(f64, f64)>,
    /// The chance as the page writes it.
    pub figure: String,
}

/// The layer and the ticks of one step for each x from 1.
fn steps(values: &[f64], tick_gap: usize) -> (Layer, Vec<(f64, String)>) {
    let points = values.iter().zip(0..).map(|(y, x)| (f64::from(x) + 0.5, *y)).collect();
    let ticks = [1].into_iter().chain((tick_gap..=values.len()).step_by(tick_gap));
    (
        Layer { name: String::new(), color: BLUE, shape: Shape::Steps, points },
        ticks.map(|x| (x as f64 - 0.5, x.to_string())).collect(),
    )
}

#[wasm_split(svg, fallible)]
fn saver() -> Fetched<fn(Plot) -> AnyView> {
    Ok(file::save)
}

#[wasm_split(svg, fallible)]
fn decay_saver() -> Fetched<fn(KillForm) -> AnyView> {
    Ok(|kill| file::save(decay::plot(kill)))
}

#[wasm_split(svg, fallible)]
fn rows_saver() -> Fetched<fn(Rows) -> AnyView> {
    Ok(rows::save)
}

fn too_soon() -> AnyView {
    view! { <small role="status">"No figures yet"</small> }.into_any()
}

/// A button that saves the plot as it is at the click. With no plot yet, it says so.
pub fn save_button(plot: impl Fn() -> Option<Plot> + Copy + Send + 'static) -> AnyView {
    button(Box::new(move || from_part(Shows::Piece, saver, move |save| plot().map_or_else(too_soon, save))))
}

pub fn save_rows_button(rows: impl Fn() -> Option<Rows> + Copy + Send + 'static) -> AnyView {
    button(Box::new(move || {
        from_part(Shows::Piece, rows_saver, move |save| rows().map_or_else(too_soon, save))
    }))
}

/// The same for the decay chart, whose page has no bytes to spare for describing it.
pub fn save_decay_button(kill: KillForm) -> AnyView {
    button(Box::new(move || from_part(Shows::Piece, decay_saver, move |save| save(kill))))
}

fn button(save: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let is_asked = RwSignal::new(false);
    let outcome = move || if is_asked.get() { untrack(&save) } else { ().into_any() };
    view! { <div class="save-chart"><button on:click=move |_| is_asked.set(true)>"Save as SVG"</button>{outcome.into_any()}</div> }
        .into_any()
}
