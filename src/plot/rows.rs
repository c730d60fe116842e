//! Laying out chances as bars that lie under their names.

use farlook_text::numbers::percent;
use leptos::prelude::*;

use super::{
    RED, Rows, Unit,
    sheet::{GRID, INK, MARGIN, SMALL, WIDTH, begin, hand_over, lines, round_ticks, small},
};

/// The figures stand to the right of this.
const RIGHT: i32 = WIDTH - MARGIN - 56;
const THICKNESS: i32 = 14;

pub fn save(chart: Rows) -> AnyView {
    let (svg, top) = begin(&chart.title, &chart.notes);
    let longest = chart.rows.iter().map(|it| it.interval.map_or(it.chance, |it| it.1)).fold(0.0, f64::max);
    let ticks = round_ticks(longest, Unit::Chance);
    let end = ticks.last().copied().unwrap_or(1.0);
    let across = |chance: f64| MARGIN + (f64::from(RIGHT - MARGIN) * chance / end).round() as i32;
    let mut y = top + 10;
    for row in &chart.rows {
        for line in lines(&row.name, SMALL) {
            y += 18;
            svg.add("text", &[("x", &MARGIN), ("y", &y), ("fill", &INK)], &line);
        }
        y += 6;
        // A track behind the bar would be read as 100%, wherever the axis ends.
        let rules: String =
            ticks.iter().map(|it| format!("M{} {}v{}", across(*it), y - 2, THICKNESS + 4)).collect();
        svg.add("path", &[("d", &rules), ("stroke", &GRID), ("stroke-width", &2)], "");
        // A rare death must not vanish.
        let right = across(row.chance).max(MARGIN + i32::from(row.chance > 0.0));
        svg.add(
            "path",
            &[("d", &format!("M{MARGIN} {y}H{right}v{THICKNESS}H{MARGIN}z")), ("fill", &RED)],
            "",
        );
        if let Some((low, high)) = row.interval {
            let whiskers = format!("M{} {}v10m0-5H{}m0-5v10", across(low), y + 2, across(high));
            svg.add("path", &[("d", &whiskers), ("stroke", &INK), ("fill", &"none")], "");
        }
        y += THICKNESS;
        small(&svg, (WIDTH - MARGIN, y - 2), "end", &row.figure);
        y += 6;
    }
    ticks.iter().for_each(|tick| small(&svg, (across(*tick), y + 14), "middle", &percent(*tick)));
    small(&svg, ((MARGIN + RIGHT) / 2, y + 36), "middle", chart.axis);
    hand_over(svg, &chart.title, chart.version, y + 66)
}
