//! The kill-count slider.

use farlook_engine::{
    Version,
    formula::{
        experience::{self, KILL_COUNTS, Kill, LAST_COUNTED_KILL, can_drown},
        farming::{Band, Farm},
    },
    tables::Species,
};
use farlook_text::{numbers::grouped, working};
use leptos::prelude::*;

use super::StepChart;
use crate::{
    form::{Form, Number, Switch},
    plot::save_decay_button,
    widgets::{Checkbox, Slider},
};

/// The parameters that describe a kill.
#[derive(Clone, Copy)]
pub struct KillForm {
    pub version: Version,
    pub species: &'static Species,
    breathing: Switch,
    level: Signal<u8>,
    count: Number,
    cloned: Switch,
}

impl KillForm {
    pub const KEYS: &[&str] = &["kills", "cloned", "breathing"];
    pub fn new(form: Form, species: &'static Species, level: Signal<u8>) -> Self {
        Self {
            version: form.version,
            species,
            level,
            count: form.number("kills", "Kill count", KILL_COUNTS, 1),
            cloned: form.switch("cloned", "Cloned or revived").by_default(true),
            breathing: form.switch("breathing", "I have magical breathing"),
        }
    }

    pub fn get(self) -> Kill {
        Kill { count: self.count.get(), ..self.first() }
    }

    fn first(self) -> Kill {
        Kill {
            level: self.level.get(),
            count: 1,
            cloned_or_revived: self.cloned.get(),
            hero_breathes_water: self.breathing.get(),
        }
    }

    /// Shown only where it changes the award.
    pub fn breathing_box(self) -> Option<impl IntoView> {
        let matters = self.species.attacks().any(|attack| can_drown(self.species, attack));
        matters.then(|| view! { <Checkbox switch=self.breathing /> })
    }

    pub fn farm(self) -> Farm {
        Farm::new(self.version, self.species, self.first())
    }
}

#[component]
pub fn DecaySlider(kill: KillForm) -> impl IntoView {
    let farm = Memo::new(move |_| kill.farm());
    let award =
        move || grouped(experience::award(kill.version, kill.species, kill.get()).total().unsigned_abs());
    let values = Memo::new(move |_| {
        farm.with(|farm| (1..=LAST_COUNTED_KILL).map(|count| f64::from(farm.band_of(count).xp)).collect())
    });
    let band_row = move |band: &Band| {
        let kills = band.last.map_or(format!("{} on", band.first), |last| format!("{}–{last}", band.first));
        let band = *band;
        view! {
            <tr class:chosen=move || farm.with(|farm| farm.band_of(kill.count.get()) == band)>
                <th scope="row">{kills}</th>
                <td>{grouped(band.xp)}</td>
            </tr>
        }
    };
    let outlook = move || {
        working::no_decay(kill.version, kill.get())
            .unwrap_or_else(|| farm.with(|farm| working::next_halving(farm, kill.count.get())))
    };
    view! {
        <p class="answer">
            <output aria-label="Experience">{award}</output>
            <span>{move || format!("XP for kill {} at level {}, in {}", grouped(kill.count.get::<u32>()), kill.level.get(), kill.version)}</span>
        </p>
        <Slider number=kill.count end=LAST_COUNTED_KILL.into() box_name="Exact number of kills" />
        <StepChart values chosen=Signal::derive(move || kill.count.get()) x_name="kills" format=|xp| format!("{} XP", grouped(xp as u32))
            description="The award at each kill from 1 to 255" />
        <p>{outlook}</p>
        <Checkbox switch=kill.cloned />
        {save_decay_button(kill)}
        <details>
            <summary>"The chart as a table"</summary>
            <table class="figures">
                <thead><tr><th>"Kills"</th><th>"XP each"</th></tr></thead>
                <tbody>{move || farm.with(|farm| farm.bands().iter().map(band_row).collect_view())}</tbody>
            </table>
        </details>
    }
}
