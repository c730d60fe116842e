//! The hero: what changes most is in view, and the rest is one tap away.

use farlook_engine::{
    fault::HeroField,
    scenario::{Edit, Encumbrance, GameStage, HERO_CONDITIONS, HeroDraft, Holding, Stat, Strength},
    tables::{Alignment, Gender, Property, Race, Role, Species},
    words::Word,
};
use farlook_text::{
    labels::stowed,
    names::title,
    numbers::{count, plain},
    wish::ItemPurpose,
};
use leptos::prelude::*;

use super::{
    controls::{capitalized, choice, level_box, or_else, stat_box},
    items::{ItemBox, ItemList},
    part::{Part, fields},
    plight::{Debt, Plight},
    prayer::Piety,
    skills::{OtherSkills, SkillsInUse},
    spells::Spells,
    ticks::Ticks,
};
use crate::{
    pages::arena::setup::Setup,
    widgets::{Later, MonsterPicker, SelectBox, options},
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
    use HeroField as F;
    let figure = move |read: fn(&Setup) -> i32| {
        move || if setup.is_misread() { "?".into() } else { plain(read(&setup)) }
    };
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
                    <ItemBox setup holding=Holding::Weapon label="Weapon" hint="Bare hands" />
                    <SkillsInUse setup />
                </div>
            </Later>
            <ItemList setup holding=Holding::Worn label="Worn" purpose=ItemPurpose::Wear />
            {move || hindrance(setup).map(|text| view! { <p class="warn">{text}</p> })}
            <Part setup title="Attributes and Luck"
                fields=fields([F::MaxHp, F::Xp, F::Str, F::Dex, F::Con, F::Int, F::Wis, F::Cha, F::Luck, F::Protection, F::AccuracyBonus, F::DamageBonus, F::Gender, F::Alignment])>
                <Attributes setup />
            </Part>
            <Part setup title="Intrinsics" fields=fields([F::Intrinsics])>{intrinsics(setup)}</Part>
            <Part setup title="Offhand, pack, quiver and skills" fields=fields([F::Offhand, F::Inventory, F::Quiver])>
                <ItemBox setup holding=Holding::Offhand label="Second weapon" hint="None" />
                <ItemList setup holding=Holding::Pack label="Carried" purpose=ItemPurpose::Carry />
                <ItemBox setup holding=Holding::Quiver label="Quiver" hint="Empty" />
                <div class="fields"><OtherSkills setup /></div>
            </Part>
            <Part setup title="Spells and energy" fields=fields([F::Spells, F::Pw])><Spells setup /></Part>
            <Part setup title="State and form" fields=fields([F::Encumbrance, F::Conditions, F::Form, F::Debt])>
                <Circumstances setup />
            </Part>
            <Part setup title="Dying and hunger" fields=fields([F::Countdowns, F::Nutrition])><Plight setup /></Part>
            <Part setup title="Prayer" fields=fields([F::PrayerTimeout, F::LastPrayed, F::AlignmentRecord, F::Anger])><Piety setup /></Part>
        </section>
    }
}

fn intrinsics(setup: Setup) -> AnyView {
    let granted = Memo::new(move |_| {
        let mut character = setup.hero(|hero| hero.character.clone());
        character.intrinsics.clear();
        character.properties().iter().map(Word::word).collect::<Vec<_>>()
    });
    let ticks = Ticks {
        field: HeroField::Intrinsics.into(),
        legend: "Gray ones come from your role, race or gear",
        options: options(INTRINSICS),
        granted: Some(granted.into()),
    };
    ticks.view(setup, |it| it.hero.intrinsics.clone(), Edit::AddIntrinsic, Edit::RemoveIntrinsic)
}

/// What the gear as listed does not show.
fn hindrance(setup: Setup) -> Option<String> {
    let (draft, scenario) = (setup.draft.get(), setup.scenario.get());
    let (listed, character) = (&draft.hero, &scenario.hero.character);
    let gear = &character.gear;
    let shield = listed.stowed_shield().map(|index| stowed(listed.worn[index].as_str()));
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
    let (level, roles) = (level_box(setup), options(Role::all()));
    let role_box =
        choice(setup, "Role", roles, |it| Some(it.hero.role), |it| Vec::from_iter(it.map(Edit::Role)));
    let chosen = Memo::new(move |_| setup.draft.with(|draft| (draft.hero.role, draft.hero.race)));
    let role = Memo::new(move |_| chosen.get().0);
    let race_box = move || {
        view! {
            <SelectBox label="Race" options=options(HeroDraft::races(setup.form.version, role.get())) value=Signal::derive(move || chosen.get().1.word())
                on_pick=move |word: String| setup.apply(Vec::from_iter(Race::from_word(&word).map(Edit::Race))) />
        }
    };
    view! { <div class="hero-choice">{role_box}{race_box}{level}</div> }
}

#[component]
pub fn Stages(setup: Setup) -> impl IntoView {
    let current = Memo::new(move |_| setup.draft.get().stage());
    let button = move |(stage, label): (GameStage, &'static str)| {
        view! {
            <button aria-pressed=move || (current.get() == Some(stage)).to_string()
                on:click=move |_| setup.apply([Edit::GameStage(stage)])>{label}</button>
        }
    };
    let stages = GameStage::all().zip(["New game", "Mid-game", "Endgame"]);
    view! {
        <div class="field" role="group" aria-label="A typical hero">
            <span aria-hidden="true">"Start from a typical hero"</span>
            <div class="stages">{stages.map(button).collect_view()}</div>
        </div>
    }
}

#[component]
fn Attributes(setup: Setup) -> impl IntoView {
    let strength = Memo::new(move |_| Strength(setup.hero(|hero| hero.character.base_attributes[0])));
    let strength_option = move |it: Strength| view! { <option prop:selected=move || strength.get() == it>{it.to_string()}</option> };
    let pick =
        move |event| setup.apply(Vec::from_iter(event_target_value(&event).parse().map(Edit::Strength)));
    let others =
        [Stat::Luck, Stat::MaxHp, Stat::Xp, Stat::Protection, Stat::AccuracyBonus, Stat::DamageBonus];
    let (genders, alignments) =
        (or_else("Usual", options(Gender::all())), or_else("Usual", options(Alignment::all())));
    view! {
        <div class="fields narrow">
            <label class="field">
                <span>"Strength"</span>
                <select aria-label="Strength" on:change=pick>
                    {(3..=Strength::HIGHEST.0).map(Strength).map(strength_option).collect_view()}
                </select>
            </label>
            {Stat::ATTRIBUTES.into_iter().chain(others).map(|stat| stat_box(setup, stat)).collect_view()}
            {choice(setup, "Gender", genders, |it| it.hero.gender, |it| vec![Edit::Gender(it)])}
            {choice(setup, "Alignment", alignments, |it| it.hero.alignment, |it| vec![Edit::Alignment(it)])}
        </div>
        <p class="muted">"Give these as they are without rings, gauntlets or a luckstone. Unexplained AC is what no listed item gives, such as divine protection: 3 lowers AC by 3."</p>
    }
}

#[component]
fn Circumstances(setup: Setup) -> impl IntoView {
    let conditions = Ticks {
        field: HeroField::Conditions.into(),
        legend: "Conditions",
        options: options(HERO_CONDITIONS),
        granted: None,
    };
    let mut loads = capitalized(Encumbrance::all());
    loads[0].1 = "By weight".into();
    let load = choice(
        setup,
        "Encumbrance",
        loads,
        |it| it.hero.encumbrance.or(Some(Encumbrance::Unencumbered)),
        |load| vec![Edit::Encumbrance(load.filter(|it| *it != Encumbrance::Unencumbered))],
    );
    let polymorph = move |species: &'static Species| setup.apply([Edit::Form(Some(species))]);
    let shape = move || {
        let species = setup.hero(|hero| hero.character.form)?;
        Some(view! {
            <ul class="items"><li>
                <span>{title(species)}</span>
                <button aria-label="Return to your own form" on:click=move |_| setup.apply([Edit::Form(None)])>"×"</button>
            </li></ul>
        })
    };
    view! {
        <div class="fields">{load}<Debt setup /></div>
        {conditions.view(setup, |it| it.hero.conditions.clone(), Edit::AddCondition, Edit::RemoveCondition)}
        <div class="field">
            <span>"Form"</span>
            {shape}
            <MonsterPicker version=setup.form.version label="Polymorph into" on_pick=polymorph />
        </div>
    }
}
