//! What the page and the card both begin with: the fight's name, its odds, and what they leave out.

use farlook_engine::scenario::{Attitude, MonsterDraft};
use farlook_link::{Address, arena as link, arena::Mending};
use farlook_text::{
    fault::reason,
    fight::ARENA_LIMITS,
    labels::Label,
    names::{capital, list, title},
    numbers::count,
};
use leptos::prelude::*;

use crate::{
    address_bar::History,
    browser,
    pages::arena::{
        advice,
        control::moves,
        editor::{Stakes, Whereabouts},
        odds::{LiveOdds, Verdict, WatchButtons},
        playback::Playback,
        setup::Setup,
        stage::Stage,
    },
    widgets::{Faults, Later, StrayParameters},
};

pub fn heading(setup: Setup, playback: Playback) -> AnyView {
    let form = setup.form;
    let headline = Memo::new(move |_| headline(setup));
    Effect::new(move || browser::set_title(&headline.get()));
    view! {
        <div class="arena-title"><p class="topic">"Arena · "{form.version.name()}</p><h1>{headline}</h1></div>
        <StrayParameters link=form.link known=Memo::new(move |_| link::keys(&setup.address.read())) />
        // Checking the link's step starts the fight.
        <Later><Faults form /></Later>
        {move || playback.was_made_under_other_rules().then_some(view! {
            <p class="notice" role="alert">
                "This replay was made under other rules, in another release of Farlook. The scenario is the same, but the rolls may differ."
            </p>
        })}
    }
    .into_any()
}

pub fn column(
    setup: Setup,
    playback: Playback,
    odds: LiveOdds,
    stage: Stage,
    gaps: Memo<Vec<String>>,
) -> AnyView {
    let (best_move, advice) =
        (!setup.form.link.is_embed()).then(|| advice::views(setup, odds, playback.is_playing)).unzip();
    let is_misread = move || setup.is_misread();
    view! {
        <div class="answer-column">
            <section class="card" aria-label="The odds">
                {move || misreading(setup)}
                <div hidden=is_misread><Verdict odds /></div>
                {best_move}
                {played_so_far(setup)}
                <Stakes setup />
                <Whereabouts setup />
                <WatchButtons odds on_watch=Callback::new(move |index| stage.watch(index)) />
                {odds.stop_button()}
            </section>
            {advice}
            <section class="card gaps" class:has-gaps=move || !gaps.with(Vec::is_empty) hidden=is_misread>
                <h2>"Not modelled"</h2>
                <ul>{move || gaps.get().into_iter().map(|gap| view! { <li>{gap}</li> }).collect_view()}</ul>
                <p class="muted">{ARENA_LIMITS}</p>
            </section>
        </div>
    }
    .into_any()
}

fn headline(setup: Setup) -> String {
    let draft = setup.draft.get();
    let named = |kind: &MonsterDraft| {
        let name = kind.label.clone().or(kind.edited_species().map(title))?;
        let name = if kind.attitude == Attitude::Peaceful { format!("peaceful {name}") } else { name };
        let name = if kind.company { format!("{name} with company") } else { name };
        Some(match kind.size() {
            1 => name,
            count => format!("{name} × {count}"),
        })
    };
    let (pets, foes): (Vec<_>, Vec<_>) =
        draft.monsters.iter().partition(|kind| kind.attitude == Attitude::Tame);
    let hero =
        draft.has_hero().then(|| format!("Level {} {}", draft.hero.level, capital(&draft.hero.role.label())));
    let sides = [
        list(hero.into_iter().chain(pets.into_iter().filter_map(named)), "and"),
        list(foes.into_iter().filter_map(named), "and"),
    ];
    capital(&sides.into_iter().filter(|side| !side.is_empty()).collect::<Vec<_>>().join(" against "))
}

/// Says that the odds are not from the start, and offers the way back to it.
fn played_so_far(setup: Setup) -> impl IntoView {
    let moves = Memo::new(move |_| moves(&setup.played.get().commands));
    let has_record = Memo::new(move |_| !setup.played.get().commands.is_empty());
    move || {
        has_record.get().then(|| view! {
            <p class="company">
                <span>{move || format!("With {} played, and the tactic from there. Changing the setup starts over.", count(moves.get(), "move"))}</span>
                <button on:click=move |_| setup.form.change(History::Push, &|_| ())>"Start over"</button>
            </p>
        })
    }
}

/// Stands in the verdict's place, as odds for part of a link would be taken for the odds of the whole.
pub fn misreading(setup: Setup) -> Option<impl IntoView> {
    let misreading = setup.misreading.get()?;
    let remedy = move |(mending, mended): (Mending, Address)| {
        let name = match mending {
            Mending::Use(word) => format!("Use {word}"),
            Mending::LeaveOut => "Leave it out".into(),
        };
        let apply = move |_| {
            let before = setup.played_address.get();
            setup.form.change(History::Push, &|address| {
                before
                    .keys()
                    .chain(mended.keys())
                    .for_each(|key| address.set(key, mended.get(key).map(str::to_owned)));
            });
        };
        view! { " "<button on:click=apply>{name}</button> }
    };
    let remedies = misreading.remedies(&setup.played_address.get(), setup.form.version);
    Some(view! {
        <p class="notice bad" role="alert">
            {misreading.key.map(|key| view! { <code>{key}</code>": " })}{reason(&misreading.fault)}{remedies.into_iter().map(remedy).collect_view()}
        </p>
    })
}
