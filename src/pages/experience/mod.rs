//! What a kill is worth, and what it takes to gain levels.

mod farming;
mod ledger;
mod ledger_link;

use farlook_engine::{
    Version,
    formula::{
        experience::{self, MONSTER_LEVELS},
        new_monster::{self, usual_level},
    },
    tables::Species,
};
use farlook_link::Address;
use farlook_text::{names::title, working};
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use crate::{
    address_bar::History,
    browser,
    form::{Form, Number},
    route::{PICK, Page, Route},
    widgets::{
        Card, DecaySlider, EmbedHeading, Fetched, Fold, KillForm, Later, MonsterHeading, Shows, Slider,
        WorkingTable, from_part, late_picker,
    },
};

const MOST_POINTS: u32 = 2_000_000_000;
/// Few monsters grow past this.
const USUAL_TOP_LEVEL: i64 = 49;

#[derive(Clone, Copy)]
struct Inputs {
    level: Number,
    kill: KillForm,
    points: Number,
}

impl Inputs {
    fn new(form: Form, species: &'static Species) -> Self {
        browser::set_title(&format!("Experience for {}", title(species)));
        let usual = Signal::derive(move || {
            let in_place = form.link.with(|address| level_in_place(address, form.version, species));
            i64::from(in_place.unwrap_or(usual_level(form.version, species)))
        });
        let level = form.number("level", "Monster level", MONSTER_LEVELS, usual);
        let kill = KillForm::new(form, species, Signal::derive(move || level.get()));
        Self { level, kill, points: form.number("xp", "My XP now", 0..=MOST_POINTS, 0) }
    }
}

/// The monster's level, if the link says where it is met.
pub fn level_in_place(address: &Address, version: Version, species: &Species) -> Option<u8> {
    let given = |key| address.get(key)?.parse().ok();
    Some(new_monster::level(version, species, given("depth")?, given("xl")?))
}

/// The slider works before the code for the rest of the page has arrived.
#[wasm_split(details, fallible)]
fn details() -> Fetched<fn(Form, Inputs, Detail) -> AnyView> {
    Ok(|form, Inputs { level, kill, points }, detail| {
        match detail {
        Detail::Terms => terms(level, kill),
        Detail::Farming => farming::plan(form, kill, points).into_any(),
        Detail::TermsAndFarming => view! {
            <Card title="Term by term">
                {terms(level, kill)}
                <p><a href=move || form.link.to(Page::Monster.about(kill.species, form.version))>"All about this monster"</a></p>
            </Card>
            <Later><Card title="Farming">{farming::plan(form, kill, points)}</Card></Later>
        }
        .into_any(),
        Detail::Ledger => ledger::cards(form, kill, points).into_any(),
    }
    })
}

#[derive(Clone, Copy)]
enum Detail {
    Terms,
    Farming,
    /// Both, each under its title.
    TermsAndFarming,
    Ledger,
}

impl Detail {
    fn view(self, form: Form, inputs: Inputs) -> AnyView {
        from_part(Shows::Piece, details, move |details| details(form, inputs, self))
    }
}

pub fn page(form: Form, species: &'static Species) -> AnyView {
    let inputs = Inputs::new(form, species);
    view! {
        <MonsterHeading form species topic="Experience" />
        <div class="columns">
            <section class="card"><DecaySlider kill=inputs.kill /></section>
            <div><Later>{Detail::TermsAndFarming.view(form, inputs)}</Later></div>
        </div>
        <Later>{Detail::Ledger.view(form, inputs)}</Later>
    }
    .into_any()
}

/// The page as a card for other sites.
pub fn card(form: Form, species: &'static Species) -> AnyView {
    let inputs = Inputs::new(form, species);
    view! {
        <EmbedHeading form species topic="Experience" />
        {card_picker(form)}
        <DecaySlider kill=inputs.kill />
        <Fold form title="Term by term" keys=&["level", "breathing"]>{Detail::Terms.view(form, inputs)}</Fold>
        <Fold form title="Farming" keys=&["xp", "target"]>{Detail::Farming.view(form, inputs)}</Fold>
        {form.gives_any(ledger::KEYS).then(|| Detail::Ledger.view(form, inputs))}
    }
    .into_any()
}

/// For a card with no fixed monster.
fn card_picker(form: Form) -> Option<AnyView> {
    let is_open = form.link.with(|address| {
        address.get(PICK) == Some("1") || matches!(Route::of(address), Route::Page { monster: None, .. })
    });
    let pick = move |other: &'static Species| {
        form.link.change(History::Replace, &|address| {
            address.path = Page::Experience.about(other, form.version).path;
            address.set("level", None);
            address.set(PICK, Some("1".into()));
        });
    };
    is_open.then(|| late_picker(form.version, "Pick a monster", Callback::new(pick)))
}

fn terms(level: Number, kill: KillForm) -> AnyView {
    let (version, species) = (kill.version, kill.species);
    let working = move || {
        let lines = working::lines(&experience::award(version, species, kill.get()));
        view! { <WorkingTable lines total_label=format!("Award in {version}") /> }
    };
    view! {
        <Slider number=level end=USUAL_TOP_LEVEL box_name="Exact level of the monster" />
        {kill.breathing_box()}
        {working}
        {working::experience_note(version, species).map(|note| view! { <p class="muted">{note}</p> })}
    }
    .into_any()
}
