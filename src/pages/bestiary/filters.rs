//! Narrowing and ordering the bestiary.

use farlook_engine::{
    formula::{
        corpse::{self, Effect},
        generation::{Lottery, Place},
    },
    tables::{AttackKind, Class, Damage, Resistance, Species},
    words::Word,
};
use farlook_link::Address;
use farlook_sim::danger::Risk;
use farlook_text::{names, search};
use leptos::prelude::*;

use super::columns::{self, Column, Row};
use crate::{
    address_bar::History,
    form::{Choice, Form, Number, Switch},
    widgets::{Checkbox, Later, NumberBox, PlaceForm, Select, options},
};

const KEYS: [&str; 8] = ["class", "min", "max", "attack", "damage", "resists", "corpse", "here"];
const TOP_DIFFICULTY: u8 = 99;

#[derive(Clone, Copy)]
pub struct Filters {
    form: Form,
    pub query: Memo<Option<String>>,
    class: Choice,
    easiest: Number,
    hardest: Number,
    attack: Choice,
    damage: Choice,
    resists: Choice,
    corpse: Choice,
    pub here: Switch,
    place: PlaceForm,
    sort: Choice,
    descending: Switch,
}

fn alphabetical(mut options: Vec<(&'static str, String)>) -> Vec<(&'static str, String)> {
    options.sort_by(|a, b| a.1.cmp(&b.1));
    options
}

impl Filters {
    pub fn new(form: Form) -> Self {
        let classes =
            Class::all().map(|class| (class.word(), format!("{}  {}", names::symbol(class), class.name())));
        Self {
            form,
            query: form.text("q"),
            class: form.choice("class", "Class", classes.collect()),
            easiest: form.number("min", "Difficulty from", 0..=TOP_DIFFICULTY, 0),
            hardest: form.number("max", "Difficulty to", 0..=TOP_DIFFICULTY, i64::from(TOP_DIFFICULTY)),
            attack: form.choice("attack", "Attack", alphabetical(options(AttackKind::all()))),
            damage: form.choice("damage", "Damage type", alphabetical(options(Damage::all()))),
            resists: form.choice("resists", "Resists", alphabetical(options(Resistance::all()))),
            corpse: form.choice("corpse", "Corpse gives", alphabetical(options(Effect::all()))),
            here: form.switch("here", "Can appear at my depth and level", false),
            place: PlaceForm::new(form, Place { depth: 5, hero_level: 5, gehennom: false }),
            sort: form.choice(
                "sort",
                "Sort by",
                columns::all().map(|column| (column.key, column.name.into())).collect(),
            ),
            descending: form.switch("reverse", "Highest first", false),
        }
    }

    /// If the list is of what can appear there.
    pub fn place(self) -> Option<Place> {
        self.here.get().then(|| self.place.get())
    }

    pub fn is_by_danger(self) -> bool {
        self.sort.word() == Some(columns::DANGER.key)
    }

    pub fn rows(self, danger_of: &dyn Fn(&Species) -> Option<Risk>) -> Result<Vec<Row>, String> {
        let version = self.form.version;
        let lottery = self.here.get().then(|| Lottery::at(version, self.place.get()));
        let row = |species: &'static Species| {
            let Some(lottery) = &lottery else {
                return Some(Row { version, species, chance: None, place: None, danger: danger_of(species) });
            };
            let (_, weight) = lottery.weights.iter().find(|(other, _)| other.id == species.id)?;
            Some(Row {
                version,
                species,
                chance: Some(lottery.probability(*weight)),
                place: Some(self.place.get()),
                danger: danger_of(species),
            })
        };
        let found = search::search(version, &self.query.get().unwrap_or_default())
            .map_err(|fault| fault.to_string())?;
        let mut rows: Vec<_> = found.into_iter().filter(self.test()).filter_map(row).collect();
        if let Some(column) = columns::all().find(|column| Some(column.key) == self.sort.word()) {
            column.sort(&mut rows, self.descending.get());
        } else if self.descending.get() {
            rows.reverse();
        }
        Ok(rows)
    }

    fn test(self) -> impl Fn(&&'static Species) -> bool {
        let difficulties = self.easiest.get::<u8>()..=self.hardest.get();
        let (class, kind, damage) =
            (self.class.get::<Class>(), self.attack.get::<AttackKind>(), self.damage.get::<Damage>());
        let (resistance, effect) = (self.resists.get::<Resistance>(), self.corpse.get::<Effect>());
        move |species| {
            // Given together, the attack and the damage type describe one attack, such as fire breath.
            let has_attack = || {
                species.attacks().any(|it| {
                    kind.is_none_or(|kind| it.kind == kind) && damage.is_none_or(|damage| it.damage == damage)
                })
            };
            let gives =
                |effect| corpse::left_by(self.form.version, species).is_some_and(|it| it.can_cause(effect));
            difficulties.contains(&species.difficulty)
                && class.is_none_or(|class| species.class == class)
                && ((kind, damage) == (None, None) || has_attack())
                && resistance.is_none_or(|resistance| species.resists(resistance))
                && effect.is_none_or(gives)
        }
    }

    /// The value of `aria-sort` for a column.
    pub fn order_of(self, column: Column) -> Option<&'static str> {
        (self.sort.word() == Some(column.key))
            .then(|| if self.descending.get() { "descending" } else { "ascending" })
    }

    pub fn sort_by(self, column: Column) {
        let reverse = self.order_of(column) == Some("ascending");
        self.form.link.change(History::Push, &|address| {
            address.set("sort", Some(column.key.into()));
            address.set("reverse", reverse.then(|| "1".into()));
        });
    }

    pub fn panel(self) -> impl IntoView {
        let link = self.form.link;
        let in_use = Memo::new(move |_| {
            link.with(|address| KEYS.iter().filter(|key| address.get(key).is_some()).count())
        });
        let clear = move |_| {
            link.change(History::Push, &|address: &mut Address| {
                KEYS.iter().for_each(|key| address.set(key, None))
            })
        };
        view! {
            <details class="card filters" open={in_use.get_untracked() > 0}>
                <summary>"Filter and sort"{move || (in_use.get() > 0).then(|| format!(" ({} in use)", in_use.get()))}</summary>
                <Later>
                    <div class="fields">
                        <Select choice=self.class unset="Any" />
                        <Select choice=self.corpse unset="Anything" />
                        <Select choice=self.attack unset="Any" />
                        <Select choice=self.damage unset="Any" />
                        <NumberBox number=self.easiest />
                        <NumberBox number=self.hardest />
                        <Select choice=self.resists unset="Anything" />
                        <Select choice=self.sort unset="Best match" />
                    </div>
                </Later>
                <Later><div class="actions"><Checkbox switch=self.here /><Checkbox switch=self.descending /></div></Later>
                <Later><div hidden=move || !self.here.get()>{self.place.controls()}</div></Later>
                <button on:click=clear hidden=move || in_use.get() == 0>"Clear the filters"</button>
            </details>
        }
    }
}
