//! Every monster by difficulty, beside the formula and the 2001 list.

use enumset::EnumSetType;
use farlook_engine::{
    Version,
    formula::{difficulty::rate, monster_items::seeks_polymorph_trap},
    tables::{LIST_2001, Species},
    words::Word,
};
use farlook_text::numbers::{count, signed};
use leptos::prelude::*;
use strum::IntoStaticStr;

use crate::{
    form::Form,
    route::Page,
    widgets::{MonsterLink, Select, TableRow, long_table},
};

/// Which monsters the table shows, if not all. Each one's word names it in a link.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Subset {
    Changed,
    Irregular,
    Polymorph,
}

#[derive(Clone, Copy, PartialEq)]
struct Row {
    version: Version,
    species: &'static Species,
    formula: i32,
    listed: Option<u8>,
    is_chosen: bool,
}

fn rows(version: Version, chosen: &Species) -> Vec<Row> {
    let bestiary = version.bestiary();
    let list: Vec<_> = LIST_2001
        .iter()
        .filter_map(|(id, difficulty)| {
            Some((bestiary.counterpart(version.id_from_releases(*id)?)?.id, *difficulty))
        })
        .collect();
    let row = |species: &'static Species| Row {
        version,
        is_chosen: species.id == chosen.id,
        species,
        formula: rate(version.rules(), species).difficulty.total(),
        listed: list.iter().find(|(id, _)| *id == species.id).map(|(_, difficulty)| *difficulty),
    };
    let mut rows: Vec<_> = bestiary.iter().map(row).collect();
    rows.sort_by_key(|row| row.species.difficulty);
    rows
}

pub fn table(form: Form, chosen: &'static Species) -> impl IntoView {
    let version = form.version;
    let views = [
        (Subset::Changed, "Those that differ from the 2001 list"),
        (Subset::Irregular, "Those that differ from the formula"),
        (Subset::Polymorph, "Those that seek a polymorph trap"),
    ];
    // A variant's rule for those traps has not been checked.
    let views =
        views.into_iter().filter(|(subset, _)| *subset != Subset::Polymorph || version.variant().is_none());
    let show =
        form.choice("show", "Show", views.map(|(subset, label)| (subset.word(), label.into())).collect());
    let all = rows(version, chosen);
    let shown = Memo::new(move |_| {
        let subset = show.get();
        let passes = |row: &&Row| match subset {
            Some(Subset::Changed) => row.listed.is_some_and(|listed| listed != row.species.difficulty),
            Some(Subset::Irregular) => row.formula != i32::from(row.species.difficulty),
            Some(Subset::Polymorph) => seeks_polymorph_trap(row.species),
            None => true,
        };
        all.iter().filter(passes).copied().collect::<Vec<_>>()
    });
    let table_rows = move || {
        shown.get().into_iter().map(|row| TableRow::new(row.species, None, move || row.view())).collect()
    };
    let onward = Signal::derive(move || form.link.to(Page::Difficulty.address(version)));
    let heading = view! { <th>"Monster"</th><th>"Stored"</th><th>"Formula"</th><th>"2001"</th> }.into_any();
    view! {
        <p>
            "The 2001 column is Lars Huttar's list (rec.games.roguelike.nethack, August 2001). "
            "A marked figure differs from the stored one, by the amount in brackets. Choose a monster for its working."
        </p>
        <Select choice=show unset="Every monster" />
        <p class="tally" aria-live="polite">{move || count(shown.with(Vec::len) as u64, "monster")}</p>
        {long_table("ranking".into(), heading, Box::new(table_rows), onward)}
    }
}

impl Row {
    fn view(self) -> AnyView {
        let Self { version, species, formula, listed, is_chosen } = self;
        let stored = i32::from(species.difficulty);
        let beside = |other: Option<i32>| match other {
            None => view! { <td>"–"</td> }.into_any(),
            Some(other) if other == stored => view! { <td class="muted">{other}</td> }.into_any(),
            Some(other) => {
                view! { <td><mark>{format!("{other} ({})", signed(other - stored))}</mark></td> }.into_any()
            }
        };
        view! {
            <tr class:chosen=is_chosen>
                <th scope="row"><MonsterLink species version page=Page::Difficulty /></th>
                <td>{stored}</td>
                {beside(Some(formula))}
                {beside(listed.map(i32::from))}
            </tr>
        }
        .into_any()
    }
}
