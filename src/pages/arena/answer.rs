//! What the page and the card both begin with: the fight's name, its verdict, and what is wrong with the link.

use farlook_engine::{
    Version,
    fault::{FaultKind, Noun},
    scenario::{Attitude, MonsterDraft},
};
use farlook_link::{Address, arena as link, arena::Mending};
use farlook_text::{
    fault::reason,
    labels::Label,
    names::{capital, list, title},
};
use leptos::{html, prelude::*};
use wasm_split_helpers::wasm_split;

use crate::{
    address_bar::History,
    browser,
    pages::arena::{odds::Verdict, page::Arena, setup::Setup},
    variant_names,
    widgets::{Faults, Fetched, Later, Shows, StrayParameters, from_part, from_when},
};

/// Of the kinds on a map, in the headline.
const MOST_NAMED: usize = 3;

pub fn notices(Arena { setup, playback, .. }: Arena) -> AnyView {
    let form = setup.form;
    view! {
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

#[wasm_split(panes, fallible)]
fn misreading_notice() -> Fetched<fn(Setup) -> AnyView> {
    Ok(|setup| (move || misreading(setup)).into_any())
}

/// The verdict, or the fault that stands in its place. `aside` goes beside the bar of the odds.
pub fn verdict(Arena { setup, odds, verdict_height, .. }: Arena, aside: AnyView) -> AnyView {
    let frame = NodeRef::<html::Section>::new();
    frame.on_load(move |frame| {
        browser::on_resize(&frame.clone(), move || _ = verdict_height.try_set(frame.offset_height()));
    });
    let is_misread = move || setup.is_misread();
    view! {
        <section class="evaluation" class:awaited=move || odds.report.read().is_none() && !is_misread() aria-label="The odds" node_ref=frame>
            {from_when(is_misread, move || from_part(Shows::Piece, misreading_notice, move |notice| notice(setup)))}
            <div hidden=is_misread><Verdict odds aside /></div>
        </section>
    }
    .into_any()
}

pub fn headline(setup: Setup) -> String {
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
    // A screen's pack may be several kinds, which differ only in what else they may be.
    let mut kinds: Vec<MonsterDraft> = Vec::new();
    for kind in &draft.monsters {
        let is_alike = |it: &&mut MonsterDraft| (it.species, it.attitude) == (kind.species, kind.attitude);
        match kinds.iter_mut().find(is_alike).filter(|_| draft.map.is_some()) {
            Some(pack) => pack.count = Some((pack.size() + kind.size()).min(u8::MAX.into()) as u8),
            None => kinds.push(kind.clone()),
        }
    }
    let (pets, mut foes): (Vec<_>, Vec<_>) = kinds.iter().partition(|kind| kind.attitude == Attitude::Tame);
    let most = if draft.map.is_some() && foes.len() > MOST_NAMED { MOST_NAMED - 1 } else { foes.len() };
    let unnamed: usize = foes.split_off(most).iter().map(|it| it.size()).sum();
    let others = (unnamed > 0).then(|| format!("{unnamed} more"));
    let hero =
        draft.has_hero().then(|| format!("Level {} {}", draft.hero.level, capital(&draft.hero.role.label())));
    let sides = [
        list(hero.into_iter().chain(pets.into_iter().filter_map(named)), "and"),
        list(foes.into_iter().filter_map(named).chain(others), "and"),
    ];
    capital(&sides.into_iter().filter(|side| !side.is_empty()).collect::<Vec<_>>().join(" against "))
}

/// Stands in the verdict's place, as odds for part of a link would be taken for the odds of the whole.
pub fn misreading(setup: Setup) -> Option<impl IntoView> {
    let mut misreading = setup.misreading.get()?;
    if matches!(misreading.fault.kind, FaultKind::Unknown { noun: Noun::Monster(_), .. }) {
        // It may be a variant's, whose name was not known when the link was read.
        variant_names::follow();
        misreading =
            link::scenario(&setup.played_address.get(), setup.form.version).err().unwrap_or(misreading);
    }
    let games = match &misreading.fault.kind {
        FaultKind::OnlyInGames { games, .. } | FaultKind::InOtherGames { games, .. } => games.clone(),
        _ => Vec::new(),
    };
    let switch = move |game: Version| {
        let apply = move |_| setup.form.set("game", Some(game.name().into()), History::Push);
        view! { " "<button on:click=apply>{format!("Fight in {game}")}</button> }
    };
    let switches = games.into_iter().filter(|it| it.has_fights()).map(switch).collect_view();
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
        <p class="notice bad misreading" role="alert">
            {misreading.key.map(|key| view! { <code>{key}</code>": " })}{reason(&misreading.fault)}{switches}{remedies.into_iter().map(remedy).collect_view()}
        </p>
    })
}
