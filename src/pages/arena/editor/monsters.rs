//! The monsters: which, how many, and in what state.

use farlook_engine::{
    Version,
    fault::{Field, MonsterField, ScenarioField},
    formula::generation::{self, Company, Place},
    scenario::{
        Attitude, Condition, Draft, Edit, Holding, Measure, MonsterDraft, MonsterEdit, MonsterSetup, Stat,
    },
    tables::{Species, SpeciesId},
    words::Word,
};
use farlook_link::{
    arena::{LESSON, MOST_KINDS},
    custom_link::{ARENA_PREFIX, CustomMonster, FIGHT},
};
use farlook_text::{
    names::{called, capital},
    numbers::percent,
    wish::ItemPurpose,
};
use leptos::prelude::*;

use super::{
    controls::{checkbox, choice, labelled, number_box, stat_box, switch},
    items::{ItemBox, ItemList},
    ticks::Ticks,
};
use crate::{
    onward::onward,
    pages::arena::setup::Setup,
    route::Page,
    widgets::{Glyph, Later, MonsterPicker, options},
};

const STATES: [Condition; 11] = {
    use Condition::*;
    [Asleep, Immobile, Fleeing, Confused, Stunned, Blind, Slow, Fast, Invisible, Hidden, Cancelled]
};

const ATTITUDES: [(Attitude, &str); 3] =
    [(Attitude::Hostile, "Hostile"), (Attitude::Peaceful, "Peaceful"), (Attitude::Tame, "Tame")];

/// A fight with no hero needs both sides. These fill one that is empty.
const SIDES: [(Attitude, SpeciesId); 2] =
    [(Attitude::Tame, SpeciesId::LargeCat), (Attitude::Hostile, SpeciesId::Dwarf)];

/// One kind of monster, by its index in the draft.
#[derive(Clone, Copy)]
struct Kind {
    setup: Setup,
    index: usize,
}

impl Kind {
    fn field(self, field: MonsterField) -> Field {
        Field::Monster(self.index, field)
    }

    fn edit(self, edit: MonsterEdit) -> Edit {
        Edit::Monster(self.index, edit)
    }

    /// A kind's controls may be read once more after it has been removed.
    fn read<T: Default>(self, read: impl FnOnce(&MonsterDraft) -> T) -> T {
        self.read_in(&self.setup.draft.get(), read)
    }

    fn read_in<T: Default>(self, draft: &Draft, read: impl FnOnce(&MonsterDraft) -> T) -> T {
        draft.monsters.get(self.index).map(read).unwrap_or_default()
    }

    /// Reads the first of them in the checked scenario, if there is one.
    fn checked<T>(self, read: impl FnOnce(&MonsterSetup) -> T) -> Option<T> {
        let first = self.setup.draft.get().members().iter().position(|kind| *kind == self.index)?;
        self.setup.scenario.get().monsters.get(first).filter(|_| !self.setup.is_misread()).map(read)
    }

    fn level(self) -> u8 {
        self.read(|it| it.level).or_else(|| self.checked(|it| it.level)).unwrap_or(0)
    }

    fn number_box(
        self,
        field: MonsterField,
        unset: Option<&'static str>,
        read: fn(Self) -> Option<i32>,
        edit: fn(Option<i32>) -> MonsterEdit,
    ) -> AnyView {
        let edit = Callback::new(move |number| self.edit(edit(number)));
        number_box(self.setup, self.field(field), unset, Signal::derive(move || read(self)), edit)
    }

    fn count_box(self) -> AnyView {
        let edit = |count: Option<i32>| MonsterEdit::Count(count.map(|it| it as u8));
        self.number_box(MonsterField::Count, None, |kind| Some(kind.read(MonsterDraft::size) as i32), edit)
    }

    fn summary(self) -> String {
        let states = self.setup.draft.get().entries(self.field(MonsterField::Conditions));
        let states: String = states.iter().map(|state| format!(", {state}")).collect();
        let level = self.level();
        self.read(|kind| {
            let hp = kind.hp.or(kind.max_hp).map(|hp| format!(", {hp} HP")).unwrap_or_default();
            let kit = if kind.usual_kit { "usual kit" } else { "chosen gear" };
            let attitude = Some(kind.attitude).filter(|it| *it != Attitude::Hostile);
            let attitude = attitude.map(|it| format!("{}, ", it.word())).unwrap_or_default();
            format!("× {}, {attitude}level {level}{hp}, {kit}{states}", kind.size())
        })
    }
}

#[component]
pub fn FirstMonsterPicker(setup: Setup) -> impl IntoView {
    let pick = move |species: &'static Species| {
        let edit = match setup.draft.read().monsters.is_empty() {
            true => Edit::AddMonster(Box::new(MonsterDraft::usual(species))),
            false => Edit::Monster(0, MonsterEdit::Species(species)),
        };
        setup.apply_and(vec![edit], &|address| address.set(LESSON, None));
    };
    view! { <MonsterPicker version=setup.form.version label="Fight another monster" on_pick=pick /> }
}

/// The two figures that change the odds most, and that a player most easily forgets to set.
#[component]
pub fn Stakes(setup: Setup) -> impl IntoView {
    let first = Kind { setup, index: 0 };
    let other = Memo::new(move |_| setup.draft.get().other_company());
    let company = move || {
        let (species, scenario) = (first.checked(|it| it.species)?, setup.scenario.get());
        let place = Place { depth: scenario.depth, ..Place::keeping_pace(scenario.hero.character.level) };
        let Company { chance, most } = generation::company(setup.form.version, &species, place)?;
        let how_often =
            if chance < 1.0 { format!(", {} of the time", percent(chance)) } else { String::new() };
        let is_rolled = first.read(|it| it.company);
        let how_often = if is_rolled { format!("{how_often}. The odds include them") } else { how_often };
        let is_short = !is_rolled && first.read(MonsterDraft::size) < most as usize;
        let bring = move |_| setup.apply([first.edit(MonsterEdit::Count(Some(most)))]);
        let bring = is_short.then(|| view! { <button on:click=bring>{format!("Fight {most}")}</button> });
        Some(
            view! { <span><strong class="warn">"Usually comes in groups"</strong>{format!(": up to {most}{how_often}.")}</span>{bring} },
        )
    };
    let change_company = move |_| other.get().into_iter().for_each(|other| setup.apply(other.edits));
    // A map shows who is there.
    let is_shown = move || setup.draft.read().map.is_some() && first.read(|it| !it.at.is_empty());
    let has_company = Memo::new(move |_| {
        !is_shown()
            && first
                .checked(|it| generation::company(setup.form.version, &it.species, Place::LATE))
                .flatten()
                .is_some()
    });
    let others = move || {
        let others: usize = setup.draft.get().monsters.iter().skip(1).map(MonsterDraft::size).sum();
        (others > 0).then(|| format!("+ {others} more"))
    };
    view! {
        <div class="pair">
            <div class="out-of" hidden=move || !setup.has_hero()>
                {stat_box(setup, Stat::Hp)}
                <span class="muted">{move || format!("of {}", setup.hero(|hero| hero.max_hp))}</span>
            </div>
            <div class="out-of" hidden=move || setup.draft.read().monsters.is_empty()>{first.count_box()}<span class="muted">{others}</span></div>
        </div>
        <p class="company groups" hidden=move || other.read().is_none() && !has_company.get()>
            {company}
            <button hidden=move || other.read().is_none() on:click=change_company>
                {move || if other.read().as_ref().is_some_and(|it| it.brings_groups) { "With its group" } else { "Alone" }}
            </button>
        </p>
    }
}

#[component]
pub fn MonstersEditor(setup: Setup, on_place: Callback<()>) -> impl IntoView {
    // With the parameter that names it, as an editor's controls report on their parameters.
    let kinds = Memo::new(move |_| {
        setup.address.track();
        let named = |index| (index, setup.key(Field::Monster(index, MonsterField::Name)));
        (0..setup.draft.get().monsters.len()).map(named).collect::<Vec<_>>()
    });
    let has_room = move || kinds.read().len() < MOST_KINDS;
    let add = move |species: &'static Species| {
        setup.apply(Vec::from_iter(
            has_room().then(|| Edit::AddMonster(Box::new(MonsterDraft::usual(species)))),
        ));
    };
    let is_alone = Signal::derive(move || kinds.read().len() == 1);
    view! {
        <section class="card editor">
            <div class="card-head"><h2>"Monsters"</h2><button on:click=move |_| on_place.run(())>"Place on the board"</button></div>
            <For each=move || kinds.get() key=|kind| *kind children=move |(index, _)| kind_editor(Kind { setup, index }, is_alone) />
            <div hidden=move || !has_room()><MonsterPicker version=setup.form.version label="Add a monster" on_pick=add /></div>
            <p class="muted" hidden=has_room>{format!("A fight has up to {MOST_KINDS} kinds of monster.")}</p>
            {no_hero(setup)}
        </section>
    }
}

fn no_hero(setup: Setup) -> AnyView {
    let field = ScenarioField::Measure.into();
    let edits = move |is_ticked: bool| match is_ticked {
        true => [vec![Edit::Measure(Measure::NoHero)], fill_sides(&setup.draft.get())].concat(),
        false => vec![Edit::Measure(Measure::Fight)],
    };
    let label = "No hero: tame monsters against hostile ones";
    checkbox(setup, field, label, Box::new(|draft| !draft.has_hero()), Box::new(edits))
}

fn fill_sides(draft: &Draft) -> Vec<Edit> {
    let empty = SIDES.into_iter().filter(|(side, _)| draft.monsters.iter().all(|it| it.attitude != *side));
    let stand_in = |(attitude, id)| {
        Some(MonsterDraft { attitude, ..MonsterDraft::usual(draft.version.bestiary().get(id)?) })
    };
    let room = MOST_KINDS - draft.monsters.len();
    empty.filter_map(stand_in).take(room).map(|monster| Edit::AddMonster(Box::new(monster))).collect()
}

/// The link's own account of the first kind's edits, with what is wrong with them.
fn custom(kind: Kind, version: Version) -> Option<CustomMonster> {
    let (address, base) = (kind.setup.address.get(), kind.read(|it| it.species));
    base.filter(|_| kind.index == 0).map(|base| CustomMonster::read(&address, ARENA_PREFIX, base, version))
}

fn kind_editor(kind: Kind, is_alone: Signal<bool>) -> AnyView {
    use MonsterField as F;
    let (setup, version) = (kind.setup, kind.setup.form.version);
    let custom = Memo::new(move |_| custom(kind, version));
    let species = Memo::new(move |_| kind.read(|it| it.edited_species().copied()));
    let name = move || {
        kind.read(|it| Some(called(it.label.as_deref(), it.edited_species()?)))
            .unwrap_or("unknown monster".into())
    };
    let about = move || {
        let (mut fight, draft) = (setup.address.get(), setup.draft.get());
        let from = fight.clone().at(Some(Place {
            depth: draft.depth,
            hero_level: draft.hero.level,
            gehennom: draft.is_in_gehennom(),
        }));
        let base = kind.read(|it| it.species)?;
        let (address, text) = match custom
            .get()
            .filter(|custom| !custom.edits.is_empty() || custom.name.is_some())
        {
            Some(custom) => {
                CustomMonster::erase(&mut fight, ARENA_PREFIX);
                (custom.write(Page::Custom.about(base, version), "").with(FIGHT, fight), "Edit this monster")
            }
            None => (Page::Monster.about(base, version), "All about this monster"),
        };
        Some(view! { <a href=onward(&from, address).to_string()>{text}</a> })
    };
    let attitude = choice(
        setup,
        "Attitude",
        labelled(&ATTITUDES),
        move |draft| kind.read_in(draft, |it| Some(it.attitude)),
        move |attitude| Vec::from_iter(attitude.map(|it| kind.edit(MonsterEdit::Attitude(it)))),
    );
    let company = switch(
        setup,
        kind.field(F::Company),
        "With its usual company, rolled anew for each fight",
        move |draft| kind.read_in(draft, |it| it.company),
        move |has| kind.edit(MonsterEdit::Company(has)),
    );
    let states =
        Ticks { field: kind.field(F::Conditions), legend: "State", options: options(STATES), granted: None }
            .view(
                setup,
                move |draft| kind.read_in(draft, |it| it.conditions.clone()),
                move |it| kind.edit(MonsterEdit::AddCondition(it)),
                move |it| kind.edit(MonsterEdit::RemoveCondition(it)),
            );
    view! {
        <details class="part kind" role="group" aria-label=move || capital(&name())>
            <summary>
                {move || species.get().map(|species| view! { <Glyph species /> })}" "{move || capital(&name())}" "<small>{move || kind.summary()}</small>
            </summary>
            <div class="fields narrow">
                {(kind.index > 0).then(|| kind.count_box())}
                {attitude}
                {kind.number_box(F::Level, None, |kind| Some(kind.level().into()), |level| MonsterEdit::Level(level.map(|it| it as u8)))}
                {kind.number_box(F::Hp, Some("Rolled"), |kind| kind.read(|it| it.hp), MonsterEdit::Hp)}
                {kind.number_box(F::MaxHp, Some("Same"), |kind| kind.read(|it| it.max_hp), MonsterEdit::MaxHp)}
            </div>
            {company}
            <Later>{kit(kind)}</Later>
            {states}
        </details>
        <p class="card-head kind-actions">
            {about}
            <button hidden=is_alone aria-label=move || format!("Remove {}", name())
                on:click=move |_| setup.apply([Edit::RemoveMonster(kind.index)])>"Remove"</button>
        </p>
    }
    .into_any()
}

fn kit(kind: Kind) -> AnyView {
    let Kind { setup, index } = kind;
    let is_usual = move || kind.read(|it| it.usual_kit);
    let lists = move |field| !setup.draft.get().entries(kind.field(field)).is_empty();
    let toggle = move |event| setup.apply([kind.edit(MonsterEdit::UsualKit(event_target_checked(&event)))]);
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=is_usual on:change=toggle />"Its usual kit, rolled anew for each fight"
        </label>
        <div hidden=move || is_usual() && !lists(MonsterField::Weapon) && !lists(MonsterField::Worn)>
            <ItemBox setup holding=Holding::MonsterWeapon(index) label="It wields" hint="Nothing" />
            <ItemList setup holding=Holding::MonsterWorn(index) label="It wears" purpose=ItemPurpose::Wear />
        </div>
        <div hidden=is_usual><ItemList setup holding=Holding::MonsterPack(index) label="It carries" purpose=ItemPurpose::Carry /></div>
    }
    .into_any()
}
