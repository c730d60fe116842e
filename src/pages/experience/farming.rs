//! How many more kills it takes to reach a level.

use farlook_engine::formula::levels::{HERO_LEVELS, Progress, TOP_LEVEL, threshold};
use farlook_text::numbers::{count, grouped};
use leptos::prelude::*;

use crate::{
    form::{Form, Number},
    widgets::{KillForm, NumberBox},
};

pub fn plan(form: Form, kill: KillForm, points: Number) -> impl IntoView {
    let version = form.version;
    let hero = move || Progress::with_points(version, points.get());
    let next_goal =
        Signal::derive(move || i64::from((hero().level + 1).clamp(version.rules().quest_level, TOP_LEVEL)));
    let target = form.number("target", "Target level", HERO_LEVELS, next_goal);
    let so_far = move || {
        let kills = kill.get().count;
        format!("{} so far: {} XP in all.", count(kills, "kill"), grouped(kill.farm().total(kills)))
    };
    let plan = move || {
        let (hero, target) = (hero(), target.get::<u8>());
        if hero.level >= target {
            return format!("With {} XP you are already level {}.", grouped(hero.points), hero.level);
        }
        let Some(kills) = kill.farm().kills_to_reach(hero, kill.get().count, target) else {
            return format!("It is worth nothing, so no number of kills brings level {target}.");
        };
        format!(
            "From level {} to level {target} ({} XP): {}.",
            hero.level,
            grouped(threshold(version, target)),
            count(kills, "more kill")
        )
    };
    view! {
        <p>{so_far}</p>
        <div class="pair"><NumberBox number=points /><NumberBox number=target /></div>
        <p aria-live="polite"><strong>{plan}</strong></p>
        <p class="muted">"This allows for any decay, and for the rule that one award brings one level at most."</p>
    }
}
