//! The chance of death against the official difficulty, with a dot for each monster.

use farlook_engine::tables::Species;
use farlook_sim::danger::{DangerRating, Ranking};
use farlook_text::{
    advice,
    names::{capital, title},
    numbers::count,
};
use leptos::{ev::MouseEvent, html, prelude::*};

use super::{links::FightLinks, name_and_fights};
use crate::{
    plot::{BLUE, GOLD, GRAY, Layer, Plot, Shape, Unit, save_button},
    ranking::Challenger,
    workload::Run,
};

const SIDE: f64 = 1000.0;
/// The few above it stand at the edge.
const HARDEST: u8 = 35;

fn across(difficulty: u8) -> f64 {
    (f64::from(difficulty.min(HARDEST)) + 0.5) / f64::from(HARDEST + 1)
}

/// As shares of the width and of the height, from the top left. Monsters of one difficulty fan out a little.
fn position(danger: &DangerRating) -> (f64, f64) {
    let fan = (f64::from(danger.species.id as u16 % 7) - 3.0) / 10.0 / f64::from(HARDEST + 1);
    (across(danger.species.difficulty) + fan, 1.0 - danger.chance())
}

fn point((x, y): (f64, f64)) -> String {
    format!("{} {}", (x * SIDE) as i32, (y * SIDE) as i32)
}

fn tick_name(difficulty: u8) -> String {
    format!("{difficulty}{}", if difficulty == HARDEST { "+" } else { "" })
}

/// The usual chance at each difficulty that a random monster has, placed as by [`position`].
fn usual_line(ranking: &Ranking) -> impl Iterator<Item = (f64, f64)> {
    let top = ranking.known().filter(|it| it.is_random()).map(|it| it.species.difficulty).max().unwrap_or(0);
    (1..=top.min(HARDEST)).map(|difficulty| (across(difficulty), 1.0 - ranking.usual_at(difficulty)))
}

/// The chart as a file has it. Nobody can tap a file, so the most underrated monsters are named.
fn plot(ranking: &Ranking, hero: &str, pointed: &Species) -> Option<Plot> {
    const MOST_NAMED: usize = 8;
    let fights = Some(ranking.fights()).filter(|fights| *fights > 0)?;
    let upright = |(x, y): (f64, f64)| (x, 1.0 - y);
    let dots = |name: &str, color, radius, is_shown: &dyn Fn(&DangerRating) -> bool| Layer {
        name: name.into(),
        color,
        shape: Shape::Dots(radius),
        points: ranking.known().filter(|it| is_shown(it)).map(position).map(upright).collect(),
    };
    let usual = usual_line(ranking).map(upright).collect();
    let underrated = ranking.surprises().into_iter().take(MOST_NAMED).map(|(it, _)| it);
    let named = ranking.of(pointed).into_iter().chain(underrated);
    Some(Plot {
        title: "Real danger against official difficulty".into(),
        notes: vec![format!(
            "The chance that each monster kills {hero} in a stand-up fight, from {} each. It may be far more \
             where fights are stand-offs or something is not modelled.",
            count(fights, "fight")
        )],
        version: ranking.challenge.version,
        x_name: "Official difficulty",
        x_end: 1.0,
        x_ticks: (0..=HARDEST).step_by(5).map(|it| (across(it), tick_name(it))).collect(),
        y_name: "Chance of death",
        y_unit: Unit::Chance,
        layers: vec![
            dots("Never random", GRAY, 2, &|it| !it.is_random()),
            dots("Appears at random", BLUE, 3, &DangerRating::is_random),
            Layer { name: "Usual chance".into(), color: GOLD, shape: Shape::Line, points: usual },
            dots(&capital(&title(pointed)), GOLD, 6, &|it| it.species.id == pointed.id),
        ],
        labels: named.map(|it| (upright(position(it)), title(it.species))).collect(),
    })
}

pub fn scatter(
    run: Run<Ranking>,
    challenger: Challenger,
    links: FightLinks,
    chosen: &'static Species,
) -> AnyView {
    let (frame, pointed) = (NodeRef::<html::Div>::new(), RwSignal::new(chosen));
    let dots = move |is_shown: &dyn Fn(&DangerRating) -> bool| {
        let path = |it: &Ranking| {
            it.known()
                .filter(|it| is_shown(it))
                .map(|it| format!("M{}h0", point(position(it))))
                .collect::<String>()
        };
        run.with(path).unwrap_or_default()
    };
    let usual = move || {
        let corner = |(index, at)| format!("{}{}", if index == 0 { 'M' } else { 'L' }, point(at));
        run.with(|it| usual_line(it).enumerate().map(corner).collect::<String>()).unwrap_or_default()
    };
    let file = move || run.with(|it| plot(it, &challenger.name(), pointed.get())).flatten();
    let point_at = move |event: MouseEvent| {
        let Some(frame) = frame.get().map(|it| it.get_bounding_client_rect()) else { return };
        let distance = |danger: &&DangerRating| {
            let (x, y) = position(danger);
            let dx = frame.left() + x * frame.width() - f64::from(event.client_x());
            let dy = frame.top() + y * frame.height() - f64::from(event.client_y());
            (dx * dx + dy * dy) as u32
        };
        run.with(|it| it.known().min_by_key(distance).map(|it| pointed.set(it.species)));
    };
    let caption = move || {
        let view = |ranking: &Ranking, it: &DangerRating| {
            let figures =
                format!(": difficulty {}, kills {}", it.species.difficulty, advice::risk(it.risk()));
            let (name, fights) =
                name_and_fights(it, &links.of(&ranking.challenge, it.species), title(it.species).into_any());
            view! { <p>{name}{figures}</p>{fights} }
        };
        run.with(|ranking| ranking.of(pointed.get()).map(|it| view(ranking, it))).flatten()
    };
    let tick = |difficulty: u8| {
        let text = tick_name(difficulty);
        view! { <span style:left=format!("{}%", (100.0 * across(difficulty)) as u32)>{text}</span> }
    };
    view! {
        <figure class="chart scatter">
            <span class="chart-top">"Chance of death, 0 to 100%"</span>
            <div node_ref=frame on:click=point_at>
                <svg role="img" aria-label="Chance of death against official difficulty. The lists give the monsters that stand out." viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path class="chart-grid" d="M0 0h1000M0 250h1000M0 500h1000M0 750h1000" />
                    <path class="dots special" d=move || dots(&|it| !it.is_random()) />
                    <path class="dots" d=move || dots(&DangerRating::is_random) />
                    <path class="chart-rule" d=usual />
                    <path class="chart-dot" d=move || dots(&|it| it.species.id == pointed.get().id) />
                </svg>
            </div>
            <div class="chart-ticks" aria-hidden="true">{(0..=HARDEST).step_by(5).map(tick).collect_view()}</div>
            <figcaption>"Official difficulty"</figcaption>
        </figure>
        <div class="pointed">{caption}</div>
        {save_button(file)}
        <p class="muted">"Tap a dot for its monster. Small gray ones never appear at random. The line is the usual chance for a difficulty."</p>
    }
    .into_any()
}
