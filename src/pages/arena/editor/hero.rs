//! The hero: what changes most is in view, and the rest is one tap away.

use farlook_engine::{
    scenario::{Encumbrance, HERO_CONDITIONS, Stage, Strength},
    tables::{Alignment, Gender, Property, Race, Role, Species},
    words::Word,
};
use farlook_link::{
    Fault,
    arena::{hero, plight},
};
use farlook_text::{
    labels::{Label, stowed},
    names::{capital, title},
    numbers::{count, plain},
    wish::Use,
};
use leptos::prelude::*;

use super::{
    choice::{capitalized, choice, or_else},
    items::{ItemBox, ItemList},
    part::Part,
    plight::{Debt, Plight},
    prayer::Piety,
    skills::{OtherSkills, SkillsInUse},
    spells::Spells,
    ticks::Ticks,
};
use crate::{
    pages::arena::setup::Setup,
    widgets::{Later, MonsterPicker, NumberBox, SelectBox, options},
};

/// Those that can matter in a fight, and that a hero can have without wearing them.
const INTRINSICS: [Property; 16] = {
    use Property::*;
    [
        PoisonResistance,
        FireResistance,
        ColdResistance,
        SleepResistance,
        ShockResistance,
        DisintegrationResistance,
        MagicResistance,
        Reflection,
        FreeAction,
        Speed,
        Regeneration,
        Invisibility,
        SeeInvisible,
        Stealth,
        HalfPhysicalDamage,
        HalfSpellDamage,
    ]
};

/// The children stand under the role and the level.
#[component]
pub fn HeroEditor(setup: Setup, children: Children) -> impl IntoView {
    let figure = move |read: fn(&Setup) -> i32| {
        move || if setup.is_misread() { "?".into() } else { plain(read(&setup)) }
    };
    let draft = setup.draft;
    let granted = Memo::new(move |_| {
        let mut character = setup.hero(|hero| hero.character.clone());
        character.intrinsics.clear();
        character.properties().iter().map(Word::word).collect::<Vec<_>>()
    });
    view! {
        <section class="card editor" hidden=move || !setup.has_hero()>
            <div class="card-head">
                <h2>"Your hero"</h2>
                <p class="defense">"AC "<output aria-label="Armor class">{figure(|setup| setup.hero(|hero| hero.character.ac()))}</output><small>"armor class"</small></p>
                <p class="defense">
                    "MC "<output aria-label="Magic cancellation">{figure(|setup| setup.hero(|hero| hero.character.magic_cancellation()))}</output>
                    <small>"magic cancellation"</small>
                </p>
            </div>
            <Later><Identity setup /></Later>
            <Later>{children()}</Later>
            <Later>
                <div class="armed">
                    <ItemBox setup key="weapon" label="Weapon" hint="Bare hands" item=Signal::derive(move || draft.get().hero.weapon.clone()) />
                    <SkillsInUse setup />
                </div>
            </Later>
            <ItemList setup key="worn" label="Worn" purpose=Use::Wear items=Signal::derive(move || draft.get().hero.worn.clone()) />
            {move || hindrance(setup).map(|text| view! { <p class="warn">{text}</p> })}
            <Part setup title="Attributes and Luck" keys=&["max_hp", "str", "dex", "con", "int", "wis", "cha", "luck", "protection", "accuracy_bonus", "damage_bonus", "gender", "alignment"]>
                <Attributes setup />
            </Part>
            <Part setup title="Intrinsics" keys=&["intrinsics"]>
                <Ticks setup key="intrinsics" legend="Gray ones come from your role, race or gear" options=options(INTRINSICS) granted=granted.into() />
            </Part>
            <Part setup title="Offhand, pack, quiver and skills" keys=&["offhand", "inventory", "quiver"]>
                <ItemBox setup key="offhand" label="Second weapon" hint="None" item=Signal::derive(move || draft.get().hero.offhand.clone()) />
                <ItemList setup key="inventory" label="Carried" purpose=Use::Carry items=Signal::derive(move || draft.get().hero.inventory.clone()) />
                <ItemBox setup key="quiver" label="Quiver" hint="Empty" item=Signal::derive(move || draft.get().hero.quiver.clone()) />
                <div class="fields"><OtherSkills setup /></div>
            </Part>
            <Part setup title="Spells and energy" keys=&[hero::SPELLS, hero::ENERGY.key]><Spells setup /></Part>
            <Part setup title="State and form" keys=&["encumbrance", "conditions", "form", plight::DEBT.key]>
                <Circumstances setup />
            </Part>
            <Part setup title="Dying and hunger" keys=&[plight::COUNTDOWNS, plight::NUTRITION.key]><Plight setup /></Part>
            <Part setup title="Prayer" keys=&[plight::PRAYER_TIMEOUT.key, plight::LAST_PRAYED.key, plight::ALIGNMENT_RECORD.key, plight::ANGER.key]><Piety setup /></Part>
        </section>
    }
}

/// What the gear as listed does not show.
fn hindrance(setup: Setup) -> Option<String> {
    let (draft, scenario) = (setup.draft.get(), setup.scenario.get());
    let (listed, character) = (&draft.hero, &scenario.hero.character);
    let gear = &character.gear;
    let shield = listed.stowed_shield(setup.form.version).map(|index| stowed(&listed.worn[index]));
    let has_shed = gear.worn.len() + usize::from(shield.is_some()) < listed.worn.len()
        || gear.weapon.is_some() != listed.weapon.is_some();
    let load = character.encumbrance();
    let (points, way) = (character.protection, if character.protection > 0 { "better" } else { "worse" });
    let sentences = [
        (points != 0).then(|| {
            format!(
                "Your AC is {} {way} than what is listed gives.",
                count(points.unsigned_abs(), "unexplained point")
            )
        }),
        shield,
        has_shed.then(|| "Your form cannot use all of this gear, so some is left out.".into()),
        (load != Encumbrance::Unencumbered).then(|| format!("You are {}.", load.word())),
    ];
    let text = sentences.into_iter().flatten().collect::<Vec<String>>().join(" ");
    (!text.is_empty() && !setup.is_misread()).then_some(text)
}

#[component]
fn Identity(setup: Setup) -> impl IntoView {
    let (form, version) = (setup.form, setup.form.version);
    let level = setup.number(hero::LEVEL, move || hero::level(&setup.address.read(), version).into());
    form.choice("role", "Role", options(Role::all()));
    let race = form.choice("race", "Race", options(Race::all()));
    let chosen = Memo::new(move |_| hero::role_and_race(&setup.address.read(), version));
    let role = Memo::new(move |_| chosen.get().0);
    form.check(Signal::derive(move || {
        race.get().and_then(|wanted| race_fault(wanted, chosen.get())).into_iter().collect()
    }));
    // A typical hero of one role becomes the typical hero of the next. One made by hand keeps what was made.
    let pick = move |key: &'static str, word: String| {
        setup.change(&|address| {
            let stage = hero::stage(address, version);
            address.set(key, Some(word.clone()));
            let (_, race) = hero::role_and_race(address, version);
            address.set("race", (race != Race::Human).then(|| race.word().into()));
            stage.into_iter().for_each(|stage| hero::write_stage(address, version, stage));
        });
    };
    let race_box = move || {
        view! {
            <SelectBox label="Race" options=options(hero::races(version, role.get())) value=Signal::derive(move || chosen.get().1.word())
                on_pick=move |word| pick("race", word) />
        }
    };
    view! {
        <div class="hero-choice">
            <SelectBox label="Role" options=options(Role::all()) value=Signal::derive(move || role.get().word()) on_pick=move |word| pick("role", word) />
            {race_box}
            <NumberBox number=level />
        </div>
    }
}

fn race_fault(wanted: Race, (role, legal): (Role, Race)) -> Option<Fault> {
    let message =
        format!("The game has no {} {}. The nearest is a human one.", wanted.label(), capital(&role.label()));
    (wanted != legal).then(|| Fault { key: "race".into(), message, nearest: Some(legal.word().into()) })
}

#[component]
pub fn Stages(setup: Setup) -> impl IntoView {
    let version = setup.form.version;
    let current = Memo::new(move |_| hero::stage(&setup.address.read(), version));
    let button = move |(stage, label): (Stage, &'static str)| {
        view! {
            <button aria-pressed=move || (current.get() == Some(stage)).to_string()
                on:click=move |_| setup.change(&|address| hero::move_to_stage(address, version, stage))>{label}</button>
        }
    };
    let stages = Stage::all().zip(["New game", "Mid-game", "Endgame"]);
    view! {
        <div class="field" role="group" aria-label="A typical hero">
            <span aria-hidden="true">"Start from a typical hero"</span>
            <div class="stages">{stages.map(button).collect_view()}</div>
        </div>
    }
}

#[component]
fn Attributes(setup: Setup) -> impl IntoView {
    let base = move |index: usize| setup.hero(|hero| hero.character.base_attributes[index]);
    let strength = Memo::new(move |_| Strength(base(0)));
    let strength_option = move |it: Strength| view! { <option prop:selected=move || strength.get() == it>{it.to_string()}</option> };
    let attribute = move |(amount, index)| view! { <NumberBox number=setup.number(amount, move || base(index).into()) /> };
    view! {
        <div class="fields narrow">
            <label class="field">
                <span>"Strength"</span>
                <select aria-label="Strength" on:change=move |event| setup.set("str", Some(event_target_value(&event)))>
                    {(3..=Strength::HIGHEST.0).map(Strength).map(strength_option).collect_view()}
                </select>
            </label>
            {hero::ATTRIBUTES.into_iter().zip(1..).map(attribute).collect_view()}
            <NumberBox number=setup.number(hero::LUCK, || 0) />
            <NumberBox number=setup.number(hero::MAX_HP, move || setup.hero(|hero| hero.max_hp.into())) />
            <NumberBox number=setup.number(hero::PROTECTION, || 0) />
            <NumberBox number=setup.number(hero::ACCURACY_BONUS, || 0) />
            <NumberBox number=setup.number(hero::DAMAGE_BONUS, || 0) />
            {choice(setup, "gender", "Gender", or_else("Usual", options(Gender::all())))}
            {choice(setup, "alignment", "Alignment", or_else("Usual", options(Alignment::all())))}
        </div>
        <p class="muted">"Give these as they are without rings, gauntlets or a luckstone. Unexplained AC is what no listed item gives, such as divine protection: 3 lowers AC by 3."</p>
    }
}

#[component]
fn Circumstances(setup: Setup) -> impl IntoView {
    let conditions = options(HERO_CONDITIONS);
    let mut loads = capitalized(Encumbrance::all());
    loads[0].1 = "By weight".into();
    let polymorph = move |species: &'static Species| setup.set("form", Some(species.id.as_str().into()));
    let shape = move || {
        let species = setup.hero(|hero| hero.character.form)?;
        Some(view! {
            <ul class="items"><li>
                <span>{title(species)}</span>
                <button aria-label="Return to your own form" on:click=move |_| setup.set("form", None)>"×"</button>
            </li></ul>
        })
    };
    view! {
        <div class="fields">{choice(setup, "encumbrance", "Encumbrance", loads)}<Debt setup /></div>
        <Ticks setup key="conditions" legend="Conditions" options=conditions />
        <div class="field">
            <span>"Form"</span>
            {shape}
            <MonsterPicker version=setup.form.version label="Polymorph into" on_pick=polymorph />
        </div>
    }
}
