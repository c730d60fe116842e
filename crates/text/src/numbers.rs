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
    let to_nearest =
        |hundredths: u32| (chance * 10_000.0 / f64::from(hundredths)).round() as u32 * hundredths;
    let hundredths = match chance {
        ..0.01 => to_nearest(1),
        ..0.1 => to_nearest(10),
        _ => to_nearest(100),
    };
    match hundredths {
        0 if chance > 0.0 => "<0.01%".into(),
        10_000 if chance < 1.0 => ">99%".into(),
        _ => format!("{}%", decimal(hundredths)),
    }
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
    fn thousands_are_grouped() {
        assert_eq!([0u32, 999, 1000, 5_120_000].map(grouped), ["0", "999", "1,000", "5,120,000"]);
    }
}
