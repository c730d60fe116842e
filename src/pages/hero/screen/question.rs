//! Asking what a screen leaves open, such as which `@` is the hero.

use farlook_engine::map::{Offset, Pos};
use farlook_import::HERO_AT;
use farlook_text::names::capital;
use leptos::prelude::*;

use super::{Desk, Sequel};
use crate::widgets::sheet;

/// How much of the map shows on each side of an `@`.
const REACH: Offset = Offset { x: 7, y: 3 };

/// It shows while the desk `is_asking`.
pub fn dialog(desk: Desk) -> Option<AnyView> {
    let Sequel::Question(screen, _) = desk.sequel.get().filter(|_| desk.is_asking.get())? else {
        return None;
    };
    let fight = screen.fight().ok()?;
    let question = fight.question?;
    let option = |answer: &String| {
        let mut answered = screen.clone();
        answered.answers.insert(question.id.clone(), answer.clone());
        let choose = move |_| {
            desk.is_asking.set(false);
            answered.fight().into_iter().for_each(|it| desk.open(answered.clone(), it));
        };
        let hero = fight.heroes.iter().find(|it| question.id == HERO_AT && it.0 == *answer);
        let (picture, words) = match hero.zip(answer.split_once(',')) {
            Some(((_, at), (column, line))) => {
                let from_one = |number: &str| number.parse::<u32>().map_or(0, |it| it + 1);
                let place = format!("Line {}, column {}", from_one(line), from_one(column));
                (Some(picture(&fight.picture, fight.hero_in_picture, *at)), place)
            }
            None => (None, capital(answer)),
        };
        view! { <button on:click=choose>{picture}{words}</button> }
    };
    let options =
        view! { <div class="screen-answers">{question.options.iter().map(option).collect_view()}</div> };
    Some(sheet(question.text.clone(), options.into_any(), Callback::new(move |()| desk.is_asking.set(false))))
}

/// The pasted map around one square, which is marked. Squares are counted from that column and row.
fn picture(rows: &[String], (column, row): (usize, usize), center: Pos) -> AnyView {
    let symbol = |x: i8, y: i8| {
        let row = rows.get(row.checked_add_signed(isize::from(center.y) + isize::from(y))?)?;
        row.chars().nth(column.checked_add_signed(isize::from(center.x) + isize::from(x))?)
    };
    let mut halves = [String::new(), String::new()];
    for y in -REACH.y..=REACH.y {
        for x in (-REACH.x..=REACH.x).filter(|x| (*x, y) != (0, 0)) {
            halves[usize::from((y, x) > (0, 0))].push(symbol(x, y).unwrap_or(' '));
        }
        halves[usize::from(y >= 0)].push('\n');
    }
    let ([before, after], own) = (halves, symbol(0, 0).map(String::from));
    view! { <span class="cutout" aria-hidden="true">{before}<mark>{own}</mark>{after}</span> }.into_any()
}
