//! A whole map in small, as the inside of an SVG with one unit to a square.

use farlook_engine::map::{Bounds, Chart, Pos, Terrain, Tile};
use leptos::prelude::*;

const KINDS: [&str; 8] = ["wall", "floor", "dark", "corridor", "door", "water", "lava", "feature"];

fn kind(tile: Tile) -> Option<&'static str> {
    Some(match tile.terrain() {
        Terrain::Rock | Terrain::Unexplored => return None,
        Terrain::Wall | Terrain::Bars | Terrain::Tree => "wall",
        _ if tile == Tile::Floor => "floor",
        _ if tile == Tile::DarkFloor => "dark",
        Terrain::Corridor | Terrain::Doorway => "corridor",
        Terrain::Door | Terrain::ClosedDoor | Terrain::LockedDoor => "door",
        Terrain::Water | Terrain::Ice => "water",
        Terrain::Lava => "lava",
        _ => "feature",
    })
}

pub fn view_box(bounds: Bounds) -> String {
    format!("{} {} {} {}", bounds.first.x, bounds.first.y, bounds.columns(), bounds.rows())
}

/// The outline of a rectangle of squares.
pub fn outline(bounds: Bounds) -> String {
    let (columns, rows) = (bounds.columns(), bounds.rows());
    format!("M{} {}h{columns}v{rows}h-{columns}z", bounds.first.x, bounds.first.y)
}

pub fn terrain(chart: &Chart) -> AnyView {
    let Bounds { first, last } = chart.bounds();
    let mut paths = KINDS.map(|kind| (kind, String::new()));
    for y in first.y..=last.y {
        let row: Vec<_> =
            (first.x..=last.x).map(|x| (Pos { x, y }, kind(chart.tile(Pos { x, y })))).collect();
        for run in row.chunk_by(|one, next| one.1 == next.1) {
            if let Some((_, path)) = paths.iter_mut().find(|(kind, _)| Some(*kind) == run[0].1) {
                *path += &outline(Bounds { first: run[0].0, last: run[run.len() - 1].0 });
            }
        }
    }
    let hero = ("hero", "M0 0h1v1h-1z".to_owned());
    let drawn = paths.into_iter().chain([hero]).filter(|(_, path)| !path.is_empty());
    drawn.map(|(kind, path)| view! { <path class=kind d=path /> }).collect_view().into_any()
}
