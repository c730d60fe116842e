//! A formula's terms as a table.

use farlook_text::{
    numbers::{plain, signed},
    working::Line,
};
use leptos::prelude::*;

/// A calculation, term by term.
#[component]
pub fn WorkingTable(lines: Vec<Line>, #[prop(into)] total_label: String) -> impl IntoView {
    let total = lines.iter().map(|line| line.change).sum::<i32>();
    let row = |line: Line| view! { <tr><th scope="row">{line.label}</th><td>{signed(line.change)}</td></tr> };
    view! {
        <table class="working">
            <tbody>{lines.into_iter().map(row).collect_view()}</tbody>
            <tfoot><tr><th scope="row">{total_label}</th><td>{plain(total)}</td></tr></tfoot>
        </table>
    }
}
