//! The monsters: which, how many, and in what state.

use farlook_engine::{
    formula::generation::{self, Company, Place},
    scenario::{Attitude, Condition, Measure, MonsterSetup},
    tables::Species,
    words::Word,
};
use farlook_link::{
    Address,
    arena::{
        LESSON, MEASURE, MEASURES,
        habitat::Habitat,
        hero, list,
        monsters::{self, KINDS, Kind},
    },
    custom_link::{ARENA_PREFIX, CustomMonster, FIGHT},
};
use farlook_text::{
    names::{capital, title},
    numbers::percent,
    wish::Use,
};
use leptos::prelude::*;

use super::{
    choice::{choice, labelled},
    items::{ItemBox, ItemList},
    ticks::Ticks,
};
use crate::{
    onward::onward,
    pages::arena::setup::Setup,
    widgets::{Checkbox, Glyph, Later, MonsterPicker, NumberBox, options},
};

const STATES: [Condition; 11] = {
    use Condition::*;
    [Asleep, Immobile, Fleeing, Confused, Stunned, Blind, Slow, Fast, Invisible, Hidden, Cancelled]
};

const ATTITUDES: [(Attitude, &str); 3] =
    [(Attitude::Hostile, "Hostile"), (Attitude::Peaceful, "Peaceful"), (Attitude::Tame, "Tame")];

/// A fight with no hero needs both sides. These fill one that is empty.
const SIDES: [(Attitude, &str); 2] = [(Attitude::Tame, "large-cat"), (Attitude::Hostile, "dwarf")];

/// The hero stays as shown, though the default level follows the first monster.
fn change_monsters(setup: Setup, edit: &dyn Fn(&mut Address)) {
    setup.change(&|address| {
        if address.get(hero::LEVEL.key).is_none() && KINDS[0].species(address, setup.form.version).is_ok() {
            address.set(hero::LEVEL.key, Some(hero::level(address, setup.form.version).to_string()));
        }
        edit(address);
    });
}

#[component]
pub fn FirstMonsterPicker(setup: Setup) -> impl IntoView {
    let pick = move |species: &'static Species| {
        change_monsters(setup, &|address| {
            KINDS[0].become_species(address, species);
            address.set(LESSON, None);
        })
    };
    view! { <MonsterPicker version=setup.form.version label="Fight another monster" on_pick=pick /> }
}

/// The two figures that change the odds most, and that a player most easily forgets to set.
#[component]
pub fn Stakes(setup: Setup) -> impl IntoView {
    let other = Memo::new(move |_| monsters::other_company(&setup.address.read(), setup.form.version));
    let company = move || {
        let (species, hero_level) =
            (first_of(setup, &KINDS[0], |it| it.species)?, setup.hero(|hero| hero.character.level));
        let Company { chance, most } = generation::company(&species, hero_level)?;
        let how_often =
            if chance < 1.0 { format!(", {} of the time", percent(chance)) } else { String::new() };
        let address = setup.address.read();
        let is_rolled = KINDS[0].has_company(&address);
        let how_often = if is_rolled { format!("{how_often}. The odds include them") } else { how_often };
        let is_short = !is_rolled && KINDS[0].size(&address) < most as usize;
        let bring = move |_| setup.set(KINDS[0].count.key, Some(most.to_string()));
        let bring = is_short.then(|| view! { <button on:click=bring>{format!("Fight {most}")}</button> });
        Some(
            view! { <span><strong class="warn">"Usually comes in groups"</strong>{format!(": up to {most}{how_often}.")}</span>{bring} },
        )
    };
    let switch = move |_| {
        let Some((other, _)) = other.get() else { return };
        setup.change(&|address| {
            KINDS.iter().for_each(|it| address.set(it.company, other.get(it.company).map(str::to_owned)))
        });
    };
    let has_company = Memo::new(move |_| {
        first_of(setup, &KINDS[0], |it| generation::company(&it.species, 1)).flatten().is_some()
    });
    let others = move || {
        let others = monsters::members(&setup.address.read()).iter().filter(|kind| !kind.is_first()).count();
        (others > 0).then(|| format!("+ {others} more"))
    };
    view! {
        <div class="pair">
            <div class="out-of" hidden=move || !setup.has_hero()>
                <NumberBox number=setup.number(hero::HP, move || setup.hero(|hero| hero.hp.into())) />
                <span class="muted">{move || format!("of {}", setup.hero(|hero| hero.max_hp))}</span>
            </div>
            <div class="out-of">
                <NumberBox number=setup.number(KINDS[0].count, || 1) />
                <span class="muted">{others}</span>
            </div>
        </div>
        <p class="company groups" hidden=move || other.read().is_none() && !has_company.get()>
            {company}
            <button hidden=move || other.read().is_none() on:click=switch>
                {move || if other.read().as_ref().is_some_and(|(_, is_group)| *is_group) { "With its group" } else { "Alone" }}
            </button>
        </p>
    }
}

fn first_of<T>(setup: Setup, kind: &Kind, read: impl FnOnce(&MonsterSetup) -> T) -> Option<T> {
    let listed = monsters::members(&setup.address.read()).iter().position(|member| *member == kind)?;
    setup.scenario.get().monsters.get(listed).filter(|_| !setup.is_misread()).map(read)
}

#[component]
pub fn MonstersEditor(setup: Setup, on_place: Callback<()>) -> impl IntoView {
    let kinds = Memo::new(move |_| monsters::present(&setup.address.read()).collect::<Vec<_>>());
    let vacancy = move || KINDS.iter().find(|kind| !kinds.read().contains(kind));
    let add = move |species: &'static Species| {
        vacancy().into_iter().for_each(|kind| setup.change(&|address| kind.become_species(address, species)));
    };
    let is_alone = Signal::derive(move || kinds.read().len() == 1);
    view! {
        <section class="card editor">
            <div class="card-head"><h2>"Monsters"</h2><button on:click=move |_| on_place.run(())>"Place on the board"</button></div>
            <For each=move || kinds.get() key=|kind| kind.name children=move |kind| view! { <KindEditor setup kind is_alone /> } />
            <div hidden=move || vacancy().is_none()><MonsterPicker version=setup.form.version label="Add a monster" on_pick=add /></div>
            <p class="muted" hidden=move || vacancy().is_some()>{format!("A fight has up to {} kinds of monster.", KINDS.len())}</p>
            <NoHero setup />
        </section>
    }
}

#[component]
fn NoHero(setup: Setup) -> impl IntoView {
    setup.form.choice(MEASURE, "Measure", MEASURES.map(|it| (it.word(), String::new())).into());
    let toggle = move |event| {
        let is_ticked = event_target_checked(&event);
        setup.change(&|address| {
            address.set(MEASURE, is_ticked.then(|| Measure::NoHero.word().into()));
            SIDES.into_iter().filter(|_| is_ticked).for_each(|side| fill_side(address, side));
        });
    };
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=move || !setup.has_hero() on:change=toggle />"No hero: tame monsters against hostile ones"
        </label>
    }
}

fn fill_side(address: &mut Address, (attitude, stand_in): (Attitude, &str)) {
    let kinds: Vec<_> = monsters::present(address).collect();
    if kinds.iter().all(|kind| kind.attitude(address) != attitude) {
        let vacancy = KINDS.iter().find(|kind| !kinds.contains(kind));
        let Some(kind) = vacancy else { return };
        address.set(kind.name, Some(stand_in.into()));
        kind.set_attitude(address, attitude);
    }
}

#[component]
fn KindEditor(setup: Setup, kind: &'static Kind, is_alone: Signal<bool>) -> impl IntoView {
    let version = setup.form.version;
    let base = Memo::new(move |_| kind.species(&setup.address.read(), version).ok());
    let custom = Memo::new(move |_| kind.custom(&setup.address.read(), version));
    setup.form.check(Signal::derive(move || custom.get().map(|it| it.faults).unwrap_or_default()));
    let species = move || custom.get().map(|it| it.species).or(base.get().copied());
    let name = move || species().map_or("unknown monster".into(), |species| title(&species));
    let level = setup.number(kind.level, move || first_of(setup, kind, |it| it.level.into()).unwrap_or(0));
    let summary = move || {
        let address = setup.address.read();
        let hp = kind.hp.read(&address).or(kind.max_hp.read(&address)).map(|hp| format!(", {hp} HP"));
        let kit = if kind.has_usual_kit(&address) { "usual kit" } else { "chosen gear" };
        let states = list::read(&address, kind.conditions).unwrap_or_default();
        let states: String = states.iter().map(|state| format!(", {state}")).collect();
        let attitude = Some(kind.attitude(&address)).filter(|it| *it != Attitude::Hostile);
        let attitude = attitude.map(|it| format!("{}, ", it.word())).unwrap_or_default();
        format!(
            "× {}, {attitude}level {}{}, {kit}{states}",
            kind.size(&address),
            level.get::<u8>(),
            hp.unwrap_or_default()
        )
    };
    let about = move || {
        let (base, edited) = (base.get()?, custom.get().filter(|custom| !custom.edits.is_empty()));
        let (address, text) = match edited {
            Some(custom) => {
                let mut fight = setup.address.get();
                CustomMonster::erase(&mut fight, ARENA_PREFIX);
                (
                    custom.write(Address::about("custom", base, version), "").with(FIGHT, fight),
                    "Edit this monster",
                )
            }
            None => (Address::about("monster", base, version), "All about this monster"),
        };
        let Habitat { depth, gehennom, .. } = setup.habitat.get();
        let place = Place { depth, hero_level: hero::level(&setup.address.read(), version), gehennom };
        let href = onward(&setup.address.get().at(Some(place)), address).to_string();
        Some(view! { <a href=href>{text}</a> })
    };
    view! {
        <details class="part kind" role="group" aria-label=move || capital(&name())>
            <summary>
                {move || species().map(|species| view! { <Glyph species /> })}" "{move || capital(&name())}" "<small>{summary}</small>
            </summary>
            <div class="fields narrow">
                {(!kind.is_first()).then(|| view! { <NumberBox number=setup.number(kind.count, || 1) /> })}
                {choice(setup, kind.attitude, "Attitude", labelled(&ATTITUDES))}
                <NumberBox number=level />
                <NumberBox number=setup.number(kind.hp, || 0) unset="Rolled" />
                <NumberBox number=setup.number(kind.max_hp, || 0) unset="Same" />
            </div>
            <Checkbox switch=setup.form.switch(kind.company, "With its usual company, rolled anew for each fight", false) />
            <Later><Kit setup kind /></Later>
            <Ticks setup key=kind.conditions legend="State" options=options(STATES) />
        </details>
        <p class="card-head kind-actions">
            {about}
            <button hidden=is_alone aria-label=move || format!("Remove {}", name())
                on:click=move |_| change_monsters(setup, &|address| kind.remove(address))>"Remove"</button>
        </p>
    }
}

#[component]
fn Kit(setup: Setup, kind: &'static Kind) -> impl IntoView {
    let is_usual = move || kind.has_usual_kit(&setup.address.read());
    let items = move |key| Signal::derive(move || list::read(&setup.address.read(), key).unwrap_or_default());
    let (weapon, worn, carried) = (items(kind.weapon), items(kind.worn), items(kind.inventory));
    let toggle = move |event| {
        if event_target_checked(&event) {
            setup.change(&|address| {
                [kind.weapon, kind.worn, kind.inventory].iter().for_each(|key| address.set(key, None))
            });
        } else {
            setup.set_list(kind.inventory, &[]);
        }
    };
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=is_usual on:change=toggle />"Its usual kit, rolled anew for each fight"
        </label>
        <div hidden=move || is_usual() && weapon.read().is_empty() && worn.read().is_empty()>
            <ItemBox setup key=kind.weapon label="It wields" hint="Nothing" item=Signal::derive(move || list::only(weapon.get())) />
            <ItemList setup key=kind.worn label="It wears" purpose=Use::Wear items=worn />
        </div>
        <div hidden=is_usual><ItemList setup key=kind.inventory label="It carries" purpose=Use::Carry items=carried /></div>
    }
}
