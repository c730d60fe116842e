//! The scenario that a link stands for, and the controls that change it. Links are stored: keep every default.

use farlook_engine::{
    formula::{
        experience::MONSTER_LEVELS,
        generation::{self, DEPTHS, usual_hero_level},
        levels::HERO_LEVELS,
        new_monster,
    },
    scenario::{Draft, HIT_POINTS, HeroDraft, Inventory, MonsterDraft, Scalar, Scenario},
    tables::{Race, Role, Roster, Species},
    words::Word,
};
use farlook_text::{labels::Label, names::capital, search, stats};
use farlook_ui::{
    Choice, Fault, Form, History, Number,
    custom_link::{ARENA_PREFIX, CustomMonster},
    widgets::{MonsterPicker, NumberBox, SelectBox, options},
};
use leptos::prelude::*;

use crate::playback::REPLAY_PARAMS;

pub const DEFAULT_MONSTER: &str = "soldier-ant";
/// As many as can surround the hero.
const MOST_MONSTERS: u8 = 8;

#[derive(Clone, Copy)]
pub struct Setup {
    form: Form,
    roster: &'static Roster,
    base: &'static Species,
    pub monster: Memo<CustomMonster>,
    role: Choice,
    race: Choice,
    hero_level: Number,
    hp: Number,
    depth: Number,
    level: Number,
    count: Number,
    full_hp: Memo<i64>,
}

impl Setup {
    pub fn new(form: Form, roster: &'static Roster, base: &'static Species) -> Self {
        let form = form.clearing(REPLAY_PARAMS);
        let monster = Memo::new(move |_| {
            form.link.with(|address| CustomMonster::read(address, ARENA_PREFIX, base, form.version))
        });
        form.check(Signal::derive(move || monster.get().faults));
        let (role, race) = (
            form.choice("role", "Role", options(Role::all())),
            form.choice("race", "Race", options(Race::all())),
        );
        let hero_level = form.number("xl", "Level (XL)", HERO_LEVELS, i64::from(usual_hero_level(base)));
        let depth = form.number("depth", "Depth", DEPTHS, Signal::derive(move || hero_level.get()));
        let usual_level = Signal::derive(move || {
            new_monster::level(&monster.get().species, depth.get(), hero_level.get()).into()
        });
        let full_hp = Memo::new(move |_| {
            let (role, race) = role_and_race(roster, role, race);
            let hero = HeroDraft::preset(form.version, role, race, hero_level.get()).unwrap_or_default();
            hero.validate(form.version).map_or(1, |hero| i64::from(hero.max_hp))
        });
        form.check(Signal::derive(move || race_fault(roster, role, race).into_iter().collect()));
        Self {
            form,
            roster,
            base,
            monster,
            role,
            race,
            hero_level,
            hp: form.number("hp", "Your hit points", HIT_POINTS, full_hp),
            depth,
            level: form.number("level", "Monster level", MONSTER_LEVELS, usual_level),
            count: form.number("count", "Number of monsters", 1..=MOST_MONSTERS, 1),
            full_hp,
        }
    }

    pub fn scenario(self) -> Result<Scenario, String> {
        let (role, race) = role_and_race(self.roster, self.role, self.race);
        let mut hero =
            HeroDraft::preset(self.form.version, role, race, self.hero_level.get()).unwrap_or_default();
        let hp = self.hp.get::<i64>();
        (hero.hp, hero.max_hp) = (Some(Scalar::of(hp)), Some(Scalar::of(hp.max(self.full_hp.get()))));
        let custom = self.monster.get();
        let monster = MonsterDraft {
            name: self.base.id.as_str().into(),
            custom: custom
                .edits
                .into_iter()
                .map(|(field, text)| (field.word().into(), Scalar(text)))
                .collect(),
            label: custom.name,
            level: Some(Scalar::of(self.level.get::<u8>())),
            inventory: Some(Inventory::Word("generated".into())),
            ..MonsterDraft::default()
        };
        let draft = Draft {
            version: Some(self.form.version.name().into()),
            depth: Some(Scalar::of(self.depth.get::<u8>())),
            hero,
            monsters: vec![monster; self.count.get()],
            ..Draft::default()
        };
        draft.validate()
    }

    pub fn hero_choice(self) -> impl IntoView {
        let form = self.form;
        let chosen = Memo::new(move |_| role_and_race(self.roster, self.role, self.race));
        let role = Memo::new(move |_| chosen.get().0);
        let pick_role = move |word: String| {
            let keeps_race = Role::from_word(&word)
                .is_some_and(|role| races(self.roster, role).any(|race| race == chosen.get().1));
            form.change(History::Push, &|address| {
                address.set("role", Some(word.clone()));
                address.set("race", address.get("race").filter(|_| keeps_race).map(str::to_owned));
            });
        };
        let race_box = move || {
            view! {
                <SelectBox label="Race" options=options(races(self.roster, role.get())) value=Signal::derive(move || chosen.get().1.word())
                    on_pick=move |word| self.race.set(Some(word)) />
            }
        };
        view! {
            <div class="hero-choice">
                <SelectBox label="Role" options=options(Role::all()) value=Signal::derive(move || role.get().word()) on_pick=pick_role />
                {race_box}
                <NumberBox number=self.hero_level />
            </div>
        }
    }

    pub fn circumstances(self) -> impl IntoView {
        let company = move || {
            let (species, hero_level) = (self.monster.get().species, self.hero_level.get());
            generation::company(&species, hero_level)
                .map(|_| view! { <p class="warn">{stats::company(&species, hero_level)}</p> })
        };
        view! {
            <div class="fields">
                <NumberBox number=self.hp />
                <NumberBox number=self.count />
                <NumberBox number=self.level />
                <NumberBox number=self.depth />
            </div>
            {company}
        }
    }
}

/// The picker outlives the setup, which is made anew for each monster, and so keeps the keyboard's focus.
pub fn monster_picker(form: Form) -> impl IntoView {
    let pick = move |species: &'static Species| {
        form.clearing(REPLAY_PARAMS).change(History::Push, &|address| {
            // The hero stays as shown, though the default level follows the monster.
            let before = search::certain(form.version, address.get("monster").unwrap_or(DEFAULT_MONSTER));
            if let (None, Ok(before)) = (address.get("xl"), before) {
                address.set("xl", Some(usual_hero_level(before).to_string()));
            }
            CustomMonster::erase(address, ARENA_PREFIX);
            address.set("level", None);
            address.set("monster", Some(species.id.as_str().into()));
        });
    };
    view! { <MonsterPicker version=form.version label="Fight another monster" on_pick=pick /> }
}

fn races(roster: &Roster, role: Role) -> impl Iterator<Item = Race> + use<> {
    roster.starts(role).map(|start| start.race)
}

fn role_and_race(roster: &Roster, role: Choice, race: Choice) -> (Role, Race) {
    let (role, race) = (role.get().unwrap_or(Role::Valkyrie), race.get());
    (role, races(roster, role).find(|legal| Some(*legal) == race).unwrap_or(Race::Human))
}

fn race_fault(roster: &Roster, role: Choice, race: Choice) -> Option<Fault> {
    let (wanted, (role, legal)) = (race.get::<Race>()?, role_and_race(roster, role, race));
    let message =
        format!("The game has no {} {}. The nearest is a human one.", wanted.label(), capital(&role.label()));
    (wanted != legal).then(|| Fault { key: "race".into(), message, nearest: Some(legal.word().into()) })
}
