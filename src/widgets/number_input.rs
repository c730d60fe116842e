//! A box for a whole number. It is a text box, as the browser's number box hides what it cannot read, and rewrites the rest.

use farlook_engine::parse;
use farlook_text::fault::about_number;
use leptos::{ev::KeyboardEvent, prelude::*};

/// Between thousands, in one country or another.
const SEPARATORS: [char; 8] = ['.', ',', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];
const MINUS_SIGNS: [char; 6] = ['-', '−', '–', '—', '‐', '‑'];

/// The whole number that is meant, in plain digits. "80.000" is eighty thousand, and "80.0" is eighty.
fn plain_digits(text: &str) -> Option<String> {
    // Full-width forms, from an East Asian keyboard.
    let narrow = |letter| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    };
    let text: String = text.trim().chars().map(narrow).collect();
    let unsigned = text.strip_prefix(MINUS_SIGNS);
    let sign = if unsigned.is_some() { "-" } else { "" };
    let mut body = unsigned.or(text.strip_prefix('+')).unwrap_or(&text).trim_start();
    if let Some((whole, fraction)) = body.rsplit_once(['.', ','])
        && matches!(fraction, "" | "0" | "00")
    {
        body = whole;
    }
    let groups: Vec<_> = body.split(SEPARATORS).collect();
    let (first, rest) = groups.split_first()?;
    let is_grouped = first.len() <= 3 && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3);
    let is_digits =
        groups.iter().all(|group| !group.is_empty() && group.bytes().all(|it| it.is_ascii_digit()));
    (is_digits && (rest.is_empty() || is_grouped)).then(|| format!("{sign}{}", groups.concat()))
}

#[component]
pub fn NumberInput(
    /// For screen readers, and for messages.
    #[prop(into)]
    name: String,
    least: i64,
    #[prop(into)] most: Signal<i64>,
    /// What it shows when it is not being typed in.
    #[prop(into)]
    value: Signal<String>,
    /// Gets each whole number, in range or not, and an empty text for an empty box.
    #[prop(into)]
    on_enter: Callback<String>,
    /// What is wrong with the number in use. Without it, the box checks the range itself.
    #[prop(optional)]
    fault: Option<Signal<Option<String>>>,
    /// What an empty box means, if it may be left so.
    #[prop(optional_no_strip)]
    unset: Option<&'static str>,
    /// For a number of which the first digits alone would do harm.
    #[prop(optional)]
    waits_until_left: bool,
) -> AnyView {
    let (label, value) = (StoredValue::new(name.clone()), Memo::new(move |_| value.get()));
    // Each with the value that it led to, as it lapses when that is changed from elsewhere.
    let (typed, refusal) = (RwSignal::new(None::<(String, String)>), RwSignal::new(None::<(String, String)>));
    let current = move |said: RwSignal<Option<(String, String)>>| {
        let value = value.get();
        said.get().filter(|(_, led_to)| *led_to == value).map(|(text, _)| text)
    };
    let enter = move |text: String| {
        let digits = plain_digits(&text);
        let reading = parse::number(digits.as_ref().unwrap_or(&text), least..=most.get());
        match &reading {
            _ if text.trim().is_empty() => unset.into_iter().for_each(|_| on_enter.run(String::new())),
            _ if fault.is_some() => digits.iter().for_each(|digits| on_enter.run(digits.clone())),
            Ok(number) => on_enter.run(number.to_string()),
            Err(bad) => {
                bad.nearest_number::<i64>().into_iter().for_each(|nearest| on_enter.run(nearest.to_string()))
            }
        }
        let is_own = !text.trim().is_empty() && (fault.is_none() || digits.is_none());
        refusal.set(
            reading
                .err()
                .filter(|_| is_own)
                .map(|bad| (about_number(&label.read_value(), &bad), value.get())),
        );
        typed.set(Some((text, value.get())));
    };
    let on_input = move |event| match event_target_value(&event) {
        text if waits_until_left => typed.set(Some((text, value.get()))),
        text => enter(text),
    };
    let on_change = move |event| {
        if waits_until_left {
            enter(event_target_value(&event));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowUp" => 1,
            "ArrowDown" => -1,
            _ => return,
        };
        event.prevent_default();
        let from: i64 = value.get().parse().unwrap_or(0);
        enter(from.saturating_add(step).min(most.get()).max(least).to_string());
    };
    let message = move || {
        // A sign alone is the start of a number.
        let is_begun =
            current(typed).is_some_and(|text| text == "+" || text.strip_prefix(MINUS_SIGNS) == Some(""));
        current(refusal).filter(|_| !is_begun).or_else(|| fault?.get())
    };
    // A phone's pad of digits has no minus sign.
    let keyboard = (least >= 0).then_some("numeric");
    view! {
        <input type="text" role="spinbutton" inputmode=keyboard autocomplete="off" placeholder=unset
            aria-label=name aria-valuemin=least aria-valuemax=most aria-valuenow={move || value.get().parse::<i64>().ok()}
            aria-invalid=move || message().map(|_| "true") prop:value=move || current(typed).unwrap_or(value.get())
            on:input=on_input on:change=on_change on:keydown=on_key on:blur=move |_| _ = typed.try_set(None) />
        {move || message().map(|message| view! { <span class="field-fault" role="alert">{message}</span> })}
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_as_people_write_it() {
        let eighty_thousand = [
            "80000",
            "80.000",
            "80,000",
            "80 000",
            "80\u{202f}000",
            "80'000",
            " 80,000.00\t",
            "80.000,0",
            "８００００",
        ];
        for text in eighty_thousand {
            assert_eq!(plain_digits(text).as_deref(), Some("80000"), "{text}");
        }
        let others = [
            ("+3", "3"),
            ("−3", "-3"),
            ("– 3", "-3"),
            ("12.", "12"),
            ("12.0", "12"),
            ("1,234,567", "1234567"),
            ("0", "0"),
        ];
        for (text, digits) in others {
            assert_eq!(plain_digits(text).as_deref(), Some(digits), "{text}");
        }
    }

    #[test]
    fn what_is_no_whole_number_is_not_guessed_at() {
        for text in [
            "", "-", ".", "1.5", "1,5", "0.500", "1234.567", "1 5", "1,00,000", "25(40)", "1e3", "3-", "--3",
            "+-3", "٣",
        ] {
            assert_eq!(plain_digits(text), None, "{text}");
        }
    }
}
