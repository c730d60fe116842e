//! Taking the user to the control that mends something.

use farlook_engine::fault::{HeroField, ScenarioField};
use farlook_import::Subject;
use farlook_text::labels::of_number;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::browser;

pub fn go_to_field(subject: Subject) {
    use HeroField::*;
    let name = subject.word();
    let label = match subject {
        Subject::Hero(Intrinsics | Conditions) => {
            return go_to(&format!("fieldset[name={name}] input:enabled"));
        }
        Subject::Hero(LostIntrinsics) => return go_to_field(Intrinsics.into()),
        Subject::Hero(Countdowns) => return go_to("fieldset[name=countdowns] input"),
        Subject::Hero(Skills) => return go_to(".armed select"),
        Subject::Scenario(ScenarioField::Gehennom | ScenarioField::Moon) => {
            return go_to(&format!("input[name={name}]"));
        }
        Subject::Hero(PrayerTimeout) | Subject::Scenario(ScenarioField::Turn) => "When did you last pray?",
        Subject::Hero(Form) => "Polymorph into",
        Subject::Hero(Offhand) => "Second weapon",
        Subject::Hero(Inventory) => "Carried",
        Subject::Hero(Spells) => "Learn a spell",
        Subject::Hero(field) => of_number(field.into()),
        Subject::Scenario(field) => of_number(field.into()),
        Subject::Version => "Game version",
        Subject::Name => "Name",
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
