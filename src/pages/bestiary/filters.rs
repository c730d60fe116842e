//! The controls that narrow and order the bestiary, and the query that they make.

use farlook_engine::{
    Version,
    formula::{corpse::Effect, generation::Place},
    tables::{AttackKind, Class, Damage, Resistance},
    words::Word,
};
use farlook_link::Address;
use farlook_text::names;
use leptos::prelude::*;

use super::{
    columns::{Column, SortOrder},
    query::Query,
};
use crate::{
    address_bar::History,
    form::{Choice, Form, Number, Switch},
    widgets::{Checkbox, Later, NumberBox, PlaceForm, Select, options},
};

const KEYS: [&str; 8] = ["class", "min", "max", "attack", "damage", "resists", "corpse", "here"];
/// Unless the game has a harder monster.
const TOP_DIFFICULTY: u8 = 99;

#[derive(Clone, Copy)]
pub struct Filters {
    form: Form,
    pub query: Memo<Query>,
    class: Choice,
    easiest: Number,
    hardest: Number,
    attack: Choice,
    damage: Choice,
    resists: Choice,
    corpse: Choice,
    here: Switch,
    place: PlaceForm,
    sort: Choice,
    descending: Switch,
}

fn alphabetical(mut options: Vec<(&'static str, String)>) -> Vec<(&'static str, String)> {
    options.sort_by(|a, b| a.1.cmp(&b.1));
    options
}

/// A variant may have given a class's symbol to another.
fn classes(version: Version) -> impl Iterator<Item = Class> {
    let is_in_use = move |class: &Class| {
        version.variant().is_none() || version.bestiary().iter().any(|it| it.class == *class)
    };
    version.words::<Class>().iter().filter(is_in_use)
}

impl Filters {
    pub fn new(form: Form) -> Self {
        let version = form.version;
        let top = version.bestiary().iter().map(|it| it.difficulty).fold(TOP_DIFFICULTY, u8::max);
        let classes = classes(version)
            .map(|it| (it.word(), format!("{}  {}", names::symbol(it), version.class_name(it))));
        let class = form.choice("class", "Class", classes.collect());
        let easiest = form.number("min", "Difficulty from", 0..=top, 0);
        let hardest = form.number("max", "Difficulty to", 0..=top, i64::from(top));
        let attack = form.choice("attack", "Attack", alphabetical(options(version.words::<AttackKind>())));
        let damage = form.choice("damage", "Damage type", alphabetical(options(version.words::<Damage>())));
        let resists = form.choice("resists", "Resists", alphabetical(options(version.words::<Resistance>())));
        let corpse = form.choice("corpse", "Corpse gives", alphabetical(options(Effect::all())));
        let here = form.switch("here", "Can appear at my depth and level");
        let place = PlaceForm::new(form, Place { depth: 5, hero_level: 5, gehennom: false });
        let sort = form.choice(
            "sort",
            "Sort by",
            Column::all().map(|it| (it.word(), it.titles().1.into())).collect(),
        );
        let descending = form.switch("reverse", "Highest first");
        let query = Memo::new(move |_| Query {
            version: form.version,
            text: form.link.get("q").unwrap_or_default(),
            class: class.get(),
            difficulties: easiest.get()..=hardest.get(),
            attack: attack.get(),
            damage: damage.get(),
            resists: resists.get(),
            corpse: corpse.get(),
            place: here.get().then(|| place.get()),
            sort: sort.get(),
            order: if descending.get() { SortOrder::Descending } else { SortOrder::Ascending },
        });
        Self {
            form,
            query,
            class,
            easiest,
            hardest,
            attack,
            damage,
            resists,
            corpse,
            here,
            place,
            sort,
            descending,
        }
    }

    /// `None` unless the list is sorted by that column.
    pub fn order_of(self, column: Column) -> Option<SortOrder> {
        self.query.with(|query| (query.sort == Some(column)).then_some(query.order))
    }

    pub fn sort_by(self, column: Column, order: SortOrder) {
        self.form.link.change(History::Push, &|address| {
            address.set("sort", Some(column.word().into()));
            address.set("reverse", (order == SortOrder::Descending).then(|| "1".into()));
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
