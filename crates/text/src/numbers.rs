//! Figures as people read them. Integer arithmetic keeps float formatting out of the download.

/// 12345 as "12,345".
pub fn grouped(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// With a true minus sign.
pub fn plain(number: impl Into<i32>) -> String {
    number.into().to_string().replace('-', "−")
}

/// "+3", "−2".
pub fn signed(number: i32) -> String {
    if number < 0 { plain(number) } else { format!("+{number}") }
}

/// Hundredths as a decimal, without trailing zeros.
pub fn decimal(hundredths: u32) -> String {
    match (hundredths / 100, hundredths % 100) {
        (whole, 0) => whole.to_string(),
        (whole, part) if part % 10 == 0 => format!("{whole}.{}", part / 10),
        (whole, part) => format!("{whole}.{part:02}"),
    }
}

/// Small chances get decimals, and only a certainty reads 0% or 100%.
pub fn percent(chance: f64) -> String {
    match in_hundredths(chance) {
        0 if chance > 0.0 => "<0.01%".into(),
        10_000 if chance < 1.0 => ">99%".into(),
        hundredths => format!("{}%", decimal(hundredths)),
    }
}

fn in_hundredths(chance: f64) -> u32 {
    let step = match chance {
        ..0.01 => 1,
        ..0.1 => 10,
        _ => 100,
    };
    (chance * 10_000.0 / f64::from(step)).round() as u32 * step
}

/// Chances that exclude each other and `death`, so that all of them together never read as more than 100%. The chance
/// of death reads as it does anywhere else. The others are rounded down where they must be, the largest first.
pub fn percents_beside(death: f64, others: &[f64]) -> Vec<String> {
    let shown = |chance: f64| in_hundredths(chance).min(if chance < 1.0 { 9_900 } else { 10_000 });
    let whole = |chance: f64| (chance * 100.0 + 1e-9) as u32 * 100;
    let mut total = shown(death) + others.iter().map(|it| shown(*it)).sum::<u32>();
    let mut texts: Vec<_> = others.iter().map(|it| percent(*it)).collect();
    let mut can_fall: Vec<_> = others.iter().enumerate().filter(|it| whole(*it.1) < shown(*it.1)).collect();
    while total > 10_000
        && let Some(largest) = (0..can_fall.len()).max_by_key(|place| shown(*can_fall[*place].1))
    {
        let (index, &chance) = can_fall.remove(largest);
        total -= shown(chance) - whole(chance);
        texts[index] = if whole(chance) == 0 { "<1%".into() } else { format!("{}%", decimal(whole(chance))) };
    }
    texts
}

/// "1 kill", "1,200 kills".
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "4", or "4–32".
pub fn span(low: i32, high: i32) -> String {
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_as_one() {
        let cases = [
            (0.0, "0%"),
            (1e-6, "<0.01%"),
            (1.0 / 240.0, "0.42%"),
            (0.066, "6.6%"),
            (0.999, ">99%"),
            (1.0, "100%"),
        ];
        for (chance, text) in cases {
            assert_eq!(percent(chance), text);
        }
    }

    #[test]
    fn figures_that_are_shown_together_never_pass_100() {
        assert_eq!(percents_beside(0.035, &[0.965]), ["96%"]);
        assert_eq!(percents_beside(0.966, &[0.034]), ["3%"]);
        assert_eq!(percents_beside(0.29, &[0.71]), ["71%"]);
        let least = |text: &str| match text.strip_prefix('<') {
            Some(_) => 0.0,
            None => text.trim_matches(['>', '%']).parse::<f64>().unwrap(),
        };
        for dead in (0..=2000).step_by(3) {
            for won in (0..=2000 - dead).step_by(7) {
                let [death, others @ ..] = [dead, won, 2000 - dead - won].map(|it| f64::from(it) / 2000.0);
                let texts = percents_beside(death, &others);
                let total = least(&percent(death)) + texts.iter().map(|it| least(it)).sum::<f64>();
                assert!(total < 100.001, "{death} {texts:?}");
                assert!(texts.iter().zip(others).all(|(text, it)| (least(text) - 100.0 * it).abs() < 1.0));
            }
        }
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0u32, 999, 1000, 5_120_000].map(grouped), ["0", "999", "1,000", "5,120,000"]);
    }
}
