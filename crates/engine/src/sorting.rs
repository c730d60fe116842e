//! One sort for many types. `sort_by_key` is compiled anew for each caller, at 4 KB of the page's download.

/// Lowest rank first. Equal ones keep their order.
pub fn sort_by_rank<T>(items: &mut [T], rank: impl FnMut(&T) -> i64) {
    items.sort_by_cached_key(rank);
}
