//! What a kill is worth, and what it takes to gain levels.

mod farming;
mod ledger;
mod ledger_link;

use farlook_engine::{
    formula::{
        experience::{self, MONSTER_LEVELS},
        new_monster::usual_level,
    },
    tables::Species,
};
use farlook_text::{names::title, working};
use farlook_ui::{
    Address, Form, browser,
    widgets::{Slider, WorkingTable},
};
use leptos::prelude::*;

use crate::widgets::{Card, DecaySlider, KillForm, MonsterHeading};

const MOST_POINTS: u32 = 2_000_000_000;
/// Few monsters grow past this.
const USUAL_TOP_LEVEL: i64 = 49;

pub fn page(form: Form, species: &'static Species) -> AnyView {
    let version = form.version;
    browser::set_title(&format!("Experience for {}", title(species)));
    let level = form.number("level", "Monster level", MONSTER_LEVELS, i64::from(usual_level(species)));
    let kill = KillForm::new(form, species, Signal::derive(move || level.get()));
    let points = form.number("xp", "My XP now", 0..=MOST_POINTS, 0);
    let working = move || {
        let lines = working::lines(&experience::award(version, species, kill.get()));
        view! { <WorkingTable lines total_label=format!("Award in {version}") /> }
    };

    view! {
        <MonsterHeading form species topic="Experience" keeps=&["kills", "cloned", "breathing", "xp", "target", "events", "role", "eater"] />
        <div class="columns">
            <section class="card"><DecaySlider kill /></section>
            <div>
                <Card title="Term by term">
                    <Slider number=level end=USUAL_TOP_LEVEL box_name="Exact level of the monster" />
                    {kill.breathing_box()}
                    {working}
                    {working::experience_note(version, species).map(|note| view! { <p class="muted">{note}</p> })}
                    <p><a href=Address::about("monster", species, version).to_string()>"All about this monster"</a></p>
                </Card>
                {farming::card(form, kill, points)}
            </div>
        </div>
        {ledger::cards(form, kill, points)}
    }
    .into_any()
}
