//! The hero at a glance, as a status line would have it, and the way to a fight.

use farlook_engine::fault::HeroField;
use farlook_engine::scenario::{Character, Encumbrance, HeroDraft};
use farlook_heroes::{Account, Record, Sheet};
use farlook_text::{
    labels::{Label, dying_of, stowed},
    names::{capital, list, title},
    numbers::{count, plain},
};
use leptos::prelude::*;

use super::{pointer::go_to_field, questions};
use crate::{address_bar::Link, pages::hero::report::Desk, widgets::MonsterAppeared};

pub fn card(desk: Desk, link: Link, account: Memo<Account>) -> AnyView {
    let version = Memo::new(move |_| desk.current.get().map(|it| it.record.version()).unwrap_or_default());
    let open = Memo::new(move |_| questions::count_open(desk, &account.read()));
    let reminder = move || {
        let text = match open.get() {
            0 => return None,
            1 => "1 question below would make the odds truer.".into(),
            many => format!("{many} questions below would make the odds truer."),
        };
        Some(view! { <p class="muted">{text}</p> })
    };
    view! {
        <section class="card" aria-label="Current hero">
            {move || desk.current.get().map(|it| status(&it.record))}
            {move || view! { <MonsterAppeared link version=version.get() /> }}
            {move || details(&desk.current.get()?.record.sheet())}
            {reminder}
        </section>
    }
    .into_any()
}

/// Such as "Level 7 dwarf Valkyrie · 3.6.7".
pub fn calling(record: &Record) -> String {
    let Sheet { version, hero: HeroDraft { role, race, level, .. }, .. } = record.sheet();
    format!("Level {level} {} {} · {version}", race.label(), capital(&role.label()))
}

fn status(record: &Record) -> AnyView {
    let sheet = record.sheet();
    let figures = sheet.validate().ok().map(|hero| {
        let character = &hero.character;
        let figures = [
            ("HP", format!("{}({})", hero.hp, hero.max_hp)),
            ("AC", plain(character.ac())),
            ("MC", plain(character.magic_cancellation())),
            ("Depth", sheet.depth.to_string()),
        ];
        let figure = |(name, value): (&'static str, String)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
        view! {
            <dl class="figures-line">{figures.into_iter().map(figure).collect_view()}</dl>
            <meter aria-label="Health" min="0" max=hero.max_hp low=hero.max_hp / 3 high=hero.max_hp * 2 / 3 optimum=hero.max_hp value=hero.hp></meter>
        }
    });
    view! {
        <div class="heading">
            <span class="glyph" data-color="white" aria-hidden="true">"@"</span>
            <div><h2>{record.name.clone()}</h2><p class="topic">{calling(record)}</p></div>
        </div>
        {figures}
    }
    .into_any()
}

fn details(sheet: &Sheet) -> Option<AnyView> {
    let hero = sheet.validate().ok()?;
    let character = &hero.character;
    let load = Some(character.encumbrance()).filter(|it| *it != Encumbrance::Unencumbered).map(<&str>::from);
    let states = hero.conditions.iter().map(<&str>::from).chain(load).map(|it| it.replace('_', " "));
    let dying = hero.countdowns.iter().map(|(countdown, _)| dying_of(*countdown).into());
    let states = dying.chain(character.form.map(title)).chain(states);
    let shield = sheet.hero.stowed_shield().map(|index| stowed(sheet.hero.worn[index].as_str()));
    let arms = list(sheet.hero.weapon.iter().chain(&sheet.hero.offhand).map(|it| it.as_str()), "and");
    let tag = |class: &'static str, text: String| view! { <li class=class>{text}</li> };
    let details = view! {
        {unexplained(character)}
        <p>{if arms.is_empty() { "No weapon".into() } else { capital(&arms) }}</p>
        {shield.map(|text| view! { <p class="warn">{text}</p> })}
        <ul class="tags" aria-label="States and properties">
            {states.map(|it| tag("tag serious", it)).collect_view()}
            {character.properties().iter().map(|it| tag("tag", it.label())).collect_view()}
        </ul>
    };
    Some(details.into_any())
}

fn unexplained(character: &Character) -> Option<AnyView> {
    let (ac, points) = (character.ac(), i32::from(character.protection));
    (points != 0).then(|| {
        view! {
            <p class="company">
                <span>
                    <mark>{count(points.unsigned_abs(), "unexplained point")}</mark>
                    {format!(" in AC {}. What is listed gives {}.", plain(ac), plain(ac + points))}
                </span>
                <button aria-label="Change the unexplained AC" on:click=|_| go_to_field(HeroField::Protection.into())>"Change"</button>
            </p>
        }
        .into_any()
    })
}
