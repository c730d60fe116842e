//! A monster with any stat, attack or flag changed, and the experience and difficulty that follow.

mod attacks;
mod editor;

use enumset::EnumSet;
use farlook_engine::{
    formula::custom::CustomField,
    formula::{
        difficulty::rate,
        experience::{self, Kill},
        generation::usual_hero_level,
        new_monster::{ENCODED_ABOVE, usual_level},
    },
    tables::Species,
};
use farlook_heroes::stored::arena_link;
use farlook_link::custom_link::{ARENA_PREFIX, CustomMonster, FIGHT};
use farlook_text::{
    danger,
    names::{called, capital, the, title},
    numbers::grouped,
    stats::usual_experience,
    working,
};
use leptos::prelude::*;

use self::editor::Editor;
use crate::{
    address_bar::History,
    browser,
    form::Form,
    heroes,
    widgets::{Card, Glyph, Later, PlaceForm, WorkingTable, heading_around},
};

pub fn page(form: Form, base: &'static Species) -> AnyView {
    let version = form.version;
    let editor = Editor::new(form, base);
    let species = editor.species;
    follow_difficulty(form, species);
    let fight = move || {
        let with_monster = |arena| editor.monster.read().write(arena, ARENA_PREFIX);
        match form.link.with(|address| address.get(FIGHT).map(arena_link)) {
            Some(mut arena) => {
                CustomMonster::erase(&mut arena, ARENA_PREFIX);
                with_monster(arena.in_game(version).with("monster", base.id.as_str())).to_string()
            }
            None => form.link.to(with_monster(heroes::fight(base, version))),
        }
    };
    let reset = move |_| form.link.change(History::Push, &|address| CustomMonster::erase(address, ""));
    let experience = move || {
        let species = species.get();
        let kill = Kill::first(usual_level(version, &species));
        let has_two_forms = species.id.were_forms().is_some();
        view! {
            <WorkingTable lines=working::lines(&experience::award(version, &species, kill)) total_label=format!("Award in {version}") />
            <p class="muted" hidden=!has_two_forms>"It is valued in its human form, with the same changes."</p>
        }
    };
    let difficulty = move || {
        let rating = rate(version.rules(), &species.get());
        let follows_formula = rating.difficulty.total() == i32::from(species.get().difficulty);
        view! {
            <WorkingTable lines=working::lines(&rating.points) total_label="Points" />
            <WorkingTable lines=working::lines(&rating.difficulty) total_label=format!("Difficulty in {version}") />
            <p class="muted" hidden=follows_formula>"It keeps its stored difficulty until you change something that the formula counts."</p>
        }
    };
    view! {
        {heading(form, base, editor)}
        <div class="card readout">
            {move || view! { <Glyph species=species.get() /> }}
            <p><output aria-label="Experience">{move || grouped(usual_experience(version, &species.get()))}</output>" XP"<small>"was "{grouped(usual_experience(version, base))}</small></p>
            <p>"Difficulty "<output aria-label="Difficulty">{move || species.get().difficulty}</output><small>"was "{base.difficulty}</small></p>
            <a class="button primary" hidden=version.is_variant_without_fights() href=fight>"Fight it"</a>
        </div>
        <div class="columns">
            <div>
                <Later>
                    <Card title="Stats">
                        <div class="fields">
                            {editor.name()}
                            {editor.number(CustomField::BaseLevel, "Base level")}
                            {editor.number(CustomField::Speed, "Speed")}
                            {editor.number(CustomField::Ac, "Armor class (AC)")}
                            {editor.number(CustomField::Mr, "Magic resistance (MR)")}
                            {editor.number(CustomField::Alignment, "Alignment")}
                            {editor.number(CustomField::Frequency, "Frequency")}
                            {editor.number(CustomField::Weight, "Weight")}
                            {editor.number(CustomField::Nutrition, "Nutrition")}
                            {editor.one_of(CustomField::Size, "Size", EnumSet::all(), |it| &mut it.size)}
                            {editor.one_of(CustomField::Class, "Class", version.words(), |it| &mut it.class)}
                            {editor.one_of(CustomField::Color, "Color", EnumSet::all(), |it| &mut it.color)}
                        </div>
                        <p class="muted" hidden=move || { species.get().base_level <= ENCODED_ABOVE }>
                            "As in the game, a base level above 49 stands for fixed hit points, and the real level is "{move || usual_level(version, &species.get())}"."
                        </p>
                    </Card>
                </Later>
                <Later><Card title="Attacks">{attacks::list(editor)}</Card></Later>
                <Later>
                    <Card title="Flags">
                        {editor.any_of(CustomField::Resistances, "Resistances", |it| &mut it.resistances)}
                        {editor.any_of(CustomField::Conveys, "Corpse conveys", |it| &mut it.conveys)}
                        {editor.any_of(CustomField::Generation, "Generation", |it| &mut it.generation)}
                        {editor.any_of(CustomField::Flags, "Traits", |it| &mut it.flags)}
                        <button on:click=reset>"Undo every change"</button>
                    </Card>
                </Later>
            </div>
            <div>
                <Later><Card title="Its experience">{experience}</Card></Later>
                <Later><Card title="Its difficulty">{difficulty}</Card></Later>
                <Later><Card title="Its dangers"><p>{move || danger::summary(&species.get(), &danger::dangers(version, &species.get()))}</p></Card></Later>
            </div>
        </div>
    }
    .into_any()
}

/// The monster under its own name and glyph.
fn heading(form: Form, base: &'static Species, editor: Editor) -> impl IntoView {
    let given = Memo::new(move |_| editor.monster.read().name.clone());
    let name = move || capital(&called(given.get().as_deref(), &editor.species.get()));
    Effect::new(move || {
        browser::set_title(&given.get().map_or_else(|| format!("Custom {}", title(base)), |it| capital(&it)))
    });
    let origin = move || given.get().map(|_| format!(", from {}", the(base)));
    let name = view! {
        {move || view! { <Glyph species=editor.species.get() /> }}
        <div>
            <p class="topic">"Custom monster"{origin}" · "{form.version.to_string()}</p>
            <h1>{name}</h1>
        </div>
    };
    heading_around(form, name.into_any())
}

/// A link from another page may bring the hero's level that suited the monster as it was. An edit that changes the
/// difficulty lets go of that place, and the arena then picks one that fits.
fn follow_difficulty(form: Form, species: Memo<Species>) {
    Effect::new(move |earlier: Option<u8>| {
        let level = usual_hero_level(&species.get());
        if let Some(earlier) = earlier.filter(|earlier| *earlier != level) {
            form.link.change(History::Replace, &|address| {
                if address.get("xl") == Some(&earlier.to_string()) {
                    PlaceForm::KEYS.iter().for_each(|key| address.set(key, None));
                }
            });
        }
        level
    });
}
