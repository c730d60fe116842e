//! Shares, and how far a sample of fights can be from the truth.

/// The normal distribution holds 95% of its weight within this many standard deviations.
pub const Z_95: f64 = 1.96;

/// `part / whole`, or 0 if there is no whole.
pub fn share(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}

/// The 95% confidence interval of a share. Unlike "plus or minus", it holds when deaths are rare, or none was seen.
pub fn wilson_interval(part: u32, whole: u32) -> (f64, f64) {
    let (rate, whole) = (share(part, whole), f64::from(whole.max(1)));
    let pull = Z_95 * Z_95 / whole;
    let spread = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt();
    let end = |spread: f64| ((rate + pull / 2.0 + spread) / (1.0 + pull)).clamp(0.0, 1.0);
    (end(-spread), end(spread))
}

/// Whether the mean of these independent differences is above zero, with 95% confidence.
pub(crate) fn is_above_noise(gaps: impl ExactSizeIterator<Item = f64> + Clone) -> bool {
    let (count, mean) = (gaps.len() as f64, gaps.clone().sum::<f64>() / gaps.len() as f64);
    let variance = gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f64>() / (count - 1.0);
    mean > Z_95 * (variance / count).sqrt()
}
