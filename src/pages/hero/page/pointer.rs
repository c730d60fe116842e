//! Taking the user to the control that mends something.

use farlook_engine::{
    fault::{Field, HeroField, ScenarioField},
    words::Word,
};
use farlook_text::labels::of_number;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::browser;

/// `field` is one of `HeroDraft`, or another that the importer names.
pub fn go_to_field(field: &str) {
    let known =
        HeroField::from_word(field).map(Field::from).or(ScenarioField::from_word(field).map(Field::from));
    let label = match field {
        "intrinsics" | "conditions" => return go_to(&format!("fieldset[name={field}] input:enabled")),
        "lost_intrinsics" => return go_to_field("intrinsics"),
        "countdowns" => return go_to("fieldset[name=countdowns] input"),
        "gehennom" | "moon" => return go_to(&format!("input[name={field}]")),
        "prayer_timeout" | "turn" => "When did you last pray?",
        "skills" => return go_to(".armed select"),
        "version" => "Game version",
        "form" => "Polymorph into",
        "offhand" => "Second weapon",
        "inventory" => "Carried",
        "spells" => "Learn a spell",
        _ => known.map(of_number).unwrap_or(field),
    };
    go_to(&format!(":is(input, select)[aria-label=\"{label}\" i]"));
}

pub fn go_to_question(id: &str) {
    go_to(&format!("#{} :is(button, select)", question_id(id)));
}

/// The id of a question's element. The question's own may hold pasted text.
pub fn question_id(id: &str) -> String {
    id.bytes().fold("question-".into(), |all, byte| format!("{all}{byte:02x}"))
}

pub fn show_news() {
    browser::after_paint(|| find(".intake").iter().for_each(browser::reveal));
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(&format!(".hero-page {selector}")).ok()?
}

pub fn go_to(selector: &str) {
    let Some(control) = find(selector).or_else(|| find(".editor select")) else { return };
    if let Ok(Some(fold)) = control.closest("details") {
        let _ = fold.set_attribute("open", "");
    }
    let _ = control.unchecked_into::<HtmlElement>().focus();
}
