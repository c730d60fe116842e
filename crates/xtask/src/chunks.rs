//! Packs the splitter's chunks into a few files.
//!
//! The splitter makes a chunk for each set of parts that share any code: hundreds, and most of them tiny.

use std::collections::{BTreeSet, BinaryHeap};

use eyre::Result;
use wasmparser::{Parser, Payload};

use crate::merge::merge;

/// What one more file costs a page, in bytes of code: a request, and compression that starts from nothing.
const FILE_COST: f64 = 3500.0;
/// Parts that show only inside another. They have its code anyway, so it costs them nothing to share a file with it.
const PIECES: &[(&str, &str)] = &[
    ("advice", "arena"),
    ("bout", "arena"),
    ("editors", "arena"),
    ("guesses", "arena"),
    ("map", "arena"),
    ("odds", "arena"),
    ("panes", "arena"),
    ("review", "arena"),
    ("save", "arena"),
    ("teach", "arena"),
    ("console", "arena"),
    ("prepare", "hero"),
    ("details", "experience"),
    ("wikitext", "share"),
    ("deaths", "share"),
];

/// So tiny a part would otherwise have its data put in a file that every page fetches, to spare it one request.
const KEPT_APART: &str = "names";

pub fn pieces_of(part: &str) -> impl Iterator<Item = &str> {
    PIECES.iter().filter(move |(_, whole)| *whole == part).map(|(piece, _)| *piece)
}

/// Code that was split off from the app's main module.
pub struct Chunk {
    /// The names of the parts that need it.
    pub parts: BTreeSet<String>,
    pub wasm: Vec<u8>,
}

impl Chunk {
    /// The one part that needs it, apart from that part's pieces.
    pub fn owner(&self) -> Option<&str> {
        let is_piece =
            |part: &str| PIECES.iter().any(|(piece, whole)| *piece == part && self.parts.contains(*whole));
        let mut owners = self.parts.iter().map(String::as_str).filter(|part| !is_piece(part));
        owners.next().filter(|_| owners.next().is_none())
    }
}

/// Joins chunks for as long as the files that this saves outweigh the code that some parts then fetch for nothing.
pub fn pack(mut chunks: Vec<Chunk>) -> Result<Vec<Chunk>> {
    for chunk in &mut chunks {
        let needs = |(_, whole): &&(&str, &str)| chunk.parts.contains(*whole);
        let pieces: Vec<String> = PIECES.iter().filter(needs).map(|(piece, _)| piece.to_string()).collect();
        chunk.parts.extend(pieces);
    }
    let sizes = chunks.iter().map(|chunk| Ok((&chunk.parts, code_and_data(&chunk.wasm)?)));
    let joins = plan(&sizes.collect::<Result<Vec<_>>>()?);
    let mut files: Vec<Vec<Chunk>> = chunks.into_iter().map(|chunk| vec![chunk]).collect();
    for (first, second) in joins {
        let joining = std::mem::take(&mut files[second]);
        files[first].extend(joining);
    }
    let join = |file: Vec<Chunk>| {
        Ok(Chunk {
            wasm: merge(file.iter().map(|it| &it.wasm[..]))?,
            parts: file.into_iter().flat_map(|it| it.parts).collect(),
        })
    };
    files.into_iter().filter(|file| !file.is_empty()).map(join).collect()
}

fn code_and_data(wasm: &[u8]) -> Result<usize> {
    let mut bytes = 0;
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::CodeSectionEntry(body) => bytes += body.as_bytes().len(),
            Payload::DataSection(section) => {
                bytes += section.into_iter().flatten().map(|it| it.data.len()).sum::<usize>()
            }
            _ => {}
        }
    }
    Ok(bytes)
}

/// The pairs to join, in order. The first of each takes in the second.
fn plan(chunks: &[(&BTreeSet<String>, usize)]) -> Vec<(usize, usize)> {
    let parts: BTreeSet<&String> = chunks.iter().flat_map(|chunk| chunk.0).collect();
    let mut files: Vec<(Vec<bool>, f64)> = chunks
        .iter()
        .map(|(needed_by, size)| (parts.iter().map(|part| needed_by.contains(*part)).collect(), *size as f64))
        .collect();
    // The same bytes slow a light page more, in proportion, than a heavy one.
    let totals: Vec<f64> =
        (0..parts.len()).map(|part| files.iter().filter(|it| it.0[part]).map(|it| it.1).sum()).collect();
    let apart = parts.iter().position(|part| *part == KEPT_APART);
    let gain = |first: &(Vec<bool>, f64), second: &(Vec<bool>, f64)| -> f64 {
        let bytes = |part: usize| match (first.0[part], second.0[part]) {
            (true, true) if Some(part) == apart => 0.0,
            (true, true) => FILE_COST,
            (true, false) => -second.1,
            (false, true) => -first.1,
            (false, false) => 0.0,
        };
        totals.iter().enumerate().map(|(part, total)| bytes(part) / total).sum()
    };
    // Positive floats are in the order of their bits. An offer lapses once either file has changed.
    let offer = |files: &[(Vec<bool>, f64)], one: usize, other: usize, made_after: usize| {
        let gain = gain(&files[one], &files[other]);
        (gain > 0.0).then(|| (gain.to_bits(), one.min(other), one.max(other), made_after))
    };
    let pairs = (0..files.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let mut offers: BinaryHeap<_> =
        pairs.filter_map(|(first, second)| offer(&files, first, second, 0)).collect();
    let (mut joins, mut last_changed) = (Vec::new(), vec![Some(0); files.len()]);
    while let Some((_, first, second, made_after)) = offers.pop() {
        if ![first, second].iter().all(|it| last_changed[*it].is_some_and(|when| when <= made_after)) {
            continue;
        }
        let (needs, size) = std::mem::take(&mut files[second]);
        files[first].0.iter_mut().zip(needs).for_each(|(either, other)| *either |= other);
        files[first].1 += size;
        joins.push((first, second));
        (last_changed[first], last_changed[second]) = (Some(joins.len()), None);
        let others = (0..files.len()).filter(|it| *it != first && last_changed[*it].is_some());
        offers.extend(others.filter_map(|other| offer(&files, first, other, joins.len())));
    }
    joins
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joins(chunks: &[(&str, usize)]) -> Vec<(usize, usize)> {
        let parts: Vec<BTreeSet<_>> =
            chunks.iter().map(|it| it.0.split(' ').map(String::from).collect()).collect();
        plan(&parts.iter().zip(chunks.iter().map(|it| it.1)).collect::<Vec<_>>())
    }

    #[test]
    fn large_chunks_stay_apart() {
        assert_eq!(joins(&[("arena", 500_000), ("hero", 300_000), ("arena hero", 200_000)]), []);
    }

    #[test]
    fn the_variants_names_stay_out_of_a_pages_download() {
        assert_eq!(joins(&[("home", 90_000), ("home names", 100), ("names", 8_000)]), []);
    }

    #[test]
    fn a_tiny_chunk_joins_one_that_its_parts_need_anyway() {
        assert_eq!(
            joins(&[("custom", 40_000), ("arena hero custom", 90_000), ("arena hero", 100)]),
            [(1, 2)]
        );
    }
}
