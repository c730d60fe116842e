//! The bestiary as a wall of glyphs, class by class.

use farlook_engine::{
    Version,
    tables::{Class, Species, SpeciesId},
    words::Word,
};
use farlook_link::Address;
use farlook_text::{
    danger::{self, Severity},
    names::{capital, title},
    stats::Stat,
};
use gloo::utils::document_element;
use leptos::{
    ev::{MouseEvent, PointerEvent},
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::{
    onward::onward,
    route::Page,
    widgets::{Glyph, Later},
};

/// A task builds whole classes, until it has made so many tiles.
const TILES_IN_TASK: usize = 20;
/// So few have room for their names.
const MOST_NAMED: usize = 24;
/// In pixels, with the bar that a phone has under it.
const ROOM_FOR_CARD: f64 = 250.0;

type Group = (Class, Vec<&'static Species>);

/// The monster whose card is showing.
#[derive(Clone, Copy, PartialEq)]
struct Peek {
    species: &'static Species,
    /// A finger cannot hover, so its first tap shows the card, which then has links.
    is_tapped: bool,
    /// The card goes to the top of the screen, so as not to cover the glyph.
    is_low: bool,
}

impl Peek {
    fn at(version: Version, event: &Event, is_tapped: bool) -> Option<Self> {
        let tile = tile(event)?;
        let species = version.bestiary().get(SpeciesId::from_id(&tile.get_attribute("data-monster")?)?)?;
        let room_below =
            f64::from(document_element().client_height()) - tile.get_bounding_client_rect().bottom();
        Some(Self { species, is_tapped, is_low: room_below < ROOM_FOR_CARD })
    }
}

/// Each tile leads to `monster_page`, with its own monster in the path.
pub fn wall(version: Version, found: Memo<Vec<&'static Species>>, monster_page: Memo<Address>) -> AnyView {
    let (peek, is_touch) = (RwSignal::new(None::<Peek>), StoredValue::new(false));
    let is_named = move || found.with(Vec::len) <= MOST_NAMED;
    let tiles = move || {
        let (mut tasks, page) = (tasks(&found.get()).into_iter(), monster_page.get());
        let build =
            move |groups: Vec<Group>| groups.iter().map(|it| group(version, it, &page)).collect_view();
        let later = |groups| {
            let build = build.clone();
            view! { <Later>{build(groups)}</Later> }
        };
        // What a keystroke has found shows without a blink.
        view! { {tasks.next().map(&build)}{tasks.map(later).collect_view()} }.into_any()
    };
    Effect::new(move || {
        found.track();
        peek.set(None);
    });
    let show = move |now: Option<Peek>| {
        if peek.get_untracked() != now {
            peek.set(now);
        }
    };
    let glance = move |event: &Event| {
        if !is_touch.get_value() {
            show(Peek::at(version, event, false));
        }
    };
    let point = move |event: PointerEvent| {
        is_touch.set_value(event.pointer_type() == "touch");
        glance(&event);
    };
    let leave = move || {
        // The focus also leaves when the page is taken down.
        if is_touch.try_get_value() == Some(false) {
            show(None);
        }
    };
    let tap = move |event: MouseEvent| {
        let tapped = Peek::at(version, &event, true);
        if is_touch.get_value()
            && !is_named()
            && tapped.map(|it| it.species) != peek.get().map(|it| it.species)
        {
            event.prevent_default();
            show(tapped);
            // Safari gives a tapped link no focus, and that is what marks the tile.
            tile(&event).inspect(|tile| _ = tile.focus());
        }
    };
    let card = move || {
        peek.get().map(|it| card(version, it, &monster_page.get(), Callback::new(move |()| show(None))))
    };
    view! {
        <div class="wall-frame" hidden=move || found.with(Vec::is_empty)>
            <div class="wall" class:named=is_named role="group" aria-label="Monsters by class" on:pointerover=point
                on:pointerleave=move |_| leave() on:focusin=move |event| glance(&event) on:focusout=move |_| leave() on:click=tap>
                {tiles}
            </div>
            {card}
        </div>
        <p class="muted">"Point at a glyph, or tap it, to learn its name. The small figure is its difficulty."</p>
    }
    .into_any()
}

fn tasks(found: &[&'static Species]) -> Vec<Vec<Group>> {
    let members = |class| (class, found.iter().copied().filter(|it| it.class == class).collect::<Vec<_>>());
    let mut tasks: Vec<Vec<Group>> = Vec::new();
    for group in Class::all().map(members).filter(|(_, members)| !members.is_empty()) {
        match tasks.last_mut() {
            Some(task) if task.iter().map(|it| it.1.len()).sum::<usize>() < TILES_IN_TASK => task.push(group),
            _ => tasks.push(vec![group]),
        }
    }
    tasks
}

fn link(page: &Address, species: &Species) -> String {
    let mut address = page.clone();
    address.path.push(species.id.as_str().into());
    address.to_string()
}

fn group(version: Version, (class, members): &Group, page: &Address) -> AnyView {
    let tile = |species: &&'static Species| {
        view! {
            <li>
                <a href=link(page, species) data-monster=species.id.as_str() data-color=species.color.word()>
                    <b aria-hidden="true">{species.class.symbol().to_string()}</b>
                    <span>{title(species)}</span>
                    <small aria-hidden="true">{species.difficulty}</small>
                </a>
            </li>
        }
    };
    view! { <div class=class.word()><h2>{version.class_name(*class)}</h2><ul>{members.iter().map(tile).collect_view()}</ul></div> }.into_any()
}

fn tile(event: &Event) -> Option<HtmlElement> {
    event.target()?.dyn_into::<Element>().ok()?.closest("a").ok()??.dyn_into().ok()
}

fn card(
    version: Version,
    Peek { species, is_tapped, is_low }: Peek,
    page: &Address,
    close: Callback<()>,
) -> AnyView {
    let dangers = danger::dangers(version, species);
    let is_deadly = dangers.iter().any(|it| it.severity == Severity::Deadly);
    let value = |stat: Stat| stat.value(version, species);
    let figures = format!(
        "Difficulty {} · Speed {} · AC {} · MR {}",
        value(Stat::Difficulty),
        value(Stat::Speed),
        value(Stat::BaseAc),
        value(Stat::BaseMr)
    );
    let links = is_tapped.then(|| view! {
        <div class="actions">
            <a class="button primary" href=link(page, species)>"Open"</a>
            <a class="button" href=onward(page, Page::Compare.address(version).with("monsters", species.id.as_str())).to_string()>"Compare"</a>
            <button class="quiet" aria-label="Close" on:click=move |_| close.run(())>"×"</button>
        </div>
    });
    view! {
        <aside class="peek" class:tapped=is_tapped class:above=is_low aria-label="The monster at a glance">
            <Glyph species=*species />
            <div><strong>{capital(&title(species))}</strong><small>{figures}</small></div>
            <p class:bad=is_deadly>{danger::summary(species, &dangers)}</p>
            {links}
        </aside>
    }
    .into_any()
}
