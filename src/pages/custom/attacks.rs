//! Editing a custom monster's attacks.

use farlook_engine::{
    dice::Roll,
    formula::custom::{CustomField, DICE},
    tables::{ATTACK_SLOTS, Attack, AttackKind, Damage},
    words::Word,
};
use leptos::prelude::*;

use super::editor::Editor;
use crate::{
    address_bar::History,
    widgets::{NumberInput, SelectBox, options},
};

const NEW_ATTACK: Attack = Attack { kind: AttackKind::Claw, damage: Damage::Physical, roll: Roll::new(1, 4) };

fn change(editor: Editor, history: History, edit: &dyn Fn(&mut Vec<Attack>)) {
    editor.change(CustomField::Attacks, history, &|species| {
        let mut attacks = species.attacks().collect();
        edit(&mut attacks);
        species.attack_slots = std::array::from_fn(|slot| attacks.get(slot).copied());
    });
}

pub fn list(editor: Editor) -> impl IntoView {
    let count = Memo::new(move |_| editor.species.get().attacks().count());
    view! {
        <For each=move || 0..count.get() key=|slot| *slot children=move |slot| row(editor, slot) />
        <button hidden=move || count.get() == ATTACK_SLOTS on:click=move |_| change(editor, History::Push, &|attacks| attacks.push(NEW_ATTACK))>
            "Add an attack"
        </button>
    }
}

fn row(editor: Editor, slot: usize) -> impl IntoView {
    let attack = Memo::new(move |_| editor.species.get().attack_slots[slot].unwrap_or(NEW_ATTACK));
    let replace = move |new: Attack, history| change(editor, history, &|attacks| attacks[slot] = new);
    let dice_box = move |label: &'static str, part: fn(&mut Roll) -> &mut u8| {
        let on_enter = move |text: String| {
            let mut new = attack.get();
            *part(&mut new.roll) = text.parse().unwrap_or_default();
            replace(new, History::Merge("attacks"));
        };
        let value = Signal::derive(move || part(&mut attack.get().roll).to_string());
        view! {
            <label class="field">
                <span>{label}</span>
                <NumberInput name=label least=i64::from(*DICE.start()) most=i64::from(*DICE.end()) value on_enter />
            </label>
        }
    };
    let pick_kind = move |word: String| {
        replace(
            Attack { kind: Word::from_word(&word).unwrap_or(NEW_ATTACK.kind), ..attack.get() },
            History::Push,
        )
    };
    let pick_damage = move |word: String| {
        replace(
            Attack { damage: Word::from_word(&word).unwrap_or(NEW_ATTACK.damage), ..attack.get() },
            History::Push,
        )
    };
    let remove = move |_| change(editor, History::Push, &|attacks| drop(attacks.drain(slot..=slot)));
    view! {
        <div class="attack-row" role="group" aria-label=format!("Attack {}", slot + 1)>
            <SelectBox label="Type" options={options(editor.words::<AttackKind>())} value=Signal::derive(move || attack.get().kind.word()) on_pick=pick_kind />
            <SelectBox label="Damage" options={options(editor.words::<Damage>())} value=Signal::derive(move || attack.get().damage.word()) on_pick=pick_damage />
            {dice_box("Dice", |roll| &mut roll.dice)}
            {dice_box("Sides", |roll| &mut roll.sides)}
            <button class="quiet" aria-label=format!("Remove attack {}", slot + 1) on:click=remove>"×"</button>
        </div>
    }
}
