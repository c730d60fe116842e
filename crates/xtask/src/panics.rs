//! Takes from the app what only a panic's message needs. A panic is a trap in the browser, and nothing prints its message.
//!
//! The module keeps its layout: bytes are blanked in place, and their relocations dropped, so that the splitter no longer
//! reaches what they pointed to.

use std::ops::Range;

use eyre::Result;
use wasm_encoder::{CustomSection, Encode};
use wasmparser::{
    BinaryReader, DataKind, KnownCustom, Linking, LinkingSectionReader, Name, Operator, Parser, Payload,
    RelocSectionReader, RelocationType, SymbolInfo, TypeRef,
};

use crate::trim::rewrite;

/// Parts of the mangled names of functions that only word a panic.
const PANICS: [&str; 5] =
    ["4core9panicking", "13unwrap_failed", "13expect_failed", "16slice_error_fail", "16slice_index_fail"];
const UNREACHABLE: u8 = 0x00;
const NOP: u8 = 0x01;
const END: u8 = 0x0b;
/// Zero, as wide as the linker writes an address.
const NO_ADDRESS: [u8; 5] = [0x80, 0x80, 0x80, 0x80, 0];
/// A `Location` is a file name's address and length, a line and a column.
const LOCATION_BYTES: usize = 16;

pub fn silence(wasm: &[u8]) -> Result<Vec<u8>> {
    let layout = Layout::of(wasm)?;
    let (mut edited, mut is_blanked) = (wasm.to_vec(), vec![false; wasm.len()]);
    let mut blank = |range: Range<usize>, bytes: &[u8]| {
        edited[range.clone()].copy_from_slice(bytes);
        is_blanked[range].fill(true);
    };
    for &at in &layout.addresses {
        let address = BinaryReader::new(&wasm[at..], 0).read_var_i32()?;
        if let Some(ranges) = layout.location(wasm, address as usize) {
            blank(at..at + NO_ADDRESS.len(), &NO_ADDRESS);
            ranges.into_iter().for_each(|range| blank(range.clone(), &vec![0; range.len()]));
        }
    }
    // The test for a trap at its end keeps out any function of those names that returns.
    for body in layout.panics.iter().filter(|body| wasm[(*body).clone()].ends_with(&[UNREACHABLE, END])) {
        let no_locals = 0;
        blank(body.clone(), &[&[no_locals][..], &vec![NOP; body.len() - 3], &[UNREACHABLE, END]].concat());
    }
    rewrite(&edited, |payload, module| {
        let Payload::CustomSection(section) = payload else { return Ok(false) };
        let (start, KnownCustom::Reloc(relocations)) = (layout.start_of(section.name()), section.as_known())
        else {
            return Ok(false);
        };
        let Some(start) = start else { return Ok(false) };
        let data = retain(&edited, &relocations, |offset| !is_blanked[start + offset])?;
        module.section(&CustomSection { name: section.name().into(), data: data.into() });
        Ok(true)
    })
}

/// A section of relocations, with those at the offsets that are kept.
fn retain(wasm: &[u8], section: &RelocSectionReader, is_kept: impl Fn(usize) -> bool) -> Result<Vec<u8>> {
    let entries: Vec<_> = section.entries().into_iter_with_offsets().collect::<Result<_, _>>()?;
    let ends = entries.iter().skip(1).map(|(start, _)| *start as usize).chain([section.range().end as usize]);
    let kept = entries.iter().zip(ends).filter(|((_, entry), _)| is_kept(entry.offset as usize));
    let kept: Vec<&[u8]> = kept.map(|((start, _), end)| &wasm[*start as usize..end]).collect();
    let mut data = Vec::new();
    section.section_index().encode(&mut data);
    kept.len().encode(&mut data);
    Ok([data, kept.concat()].concat())
}

/// By the symbol's index, and 0 for any that is not data.
fn data_sizes(linking: LinkingSectionReader) -> Result<Vec<usize>> {
    let mut sizes = Vec::new();
    for subsection in linking {
        let Linking::SymbolTable(symbols) = subsection? else { continue };
        for symbol in symbols {
            sizes.push(match symbol? {
                SymbolInfo::Data { symbol: Some(data), .. } => data.size as usize,
                _ => 0,
            });
        }
    }
    Ok(sizes)
}

/// Where things are in the module's bytes.
#[derive(Default)]
struct Layout {
    code_start: usize,
    data_start: usize,
    /// Each data segment's address in memory, and its bytes.
    segments: Vec<(usize, Range<usize>)>,
    /// The bodies of the functions that are named like `PANICS`.
    panics: Vec<Range<usize>>,
    /// Each constant in the code that is the address of something as large as a `Location`.
    addresses: Vec<usize>,
}

impl Layout {
    fn of(wasm: &[u8]) -> Result<Self> {
        let mut layout = Self::default();
        // By the function's index. An imported one has none.
        let mut bodies = Vec::new();
        let mut sizes = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        bodies.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(None));
                    }
                }
                Payload::CodeSectionStart { range, .. } => layout.code_start = range.start as usize,
                Payload::CodeSectionEntry(body) => {
                    bodies.push(Some(body.range().start as usize..body.range().end as usize));
                }
                Payload::DataSection(section) => {
                    layout.data_start = section.range().start as usize;
                    for segment in section {
                        let segment = segment?;
                        let DataKind::Active { offset_expr, .. } = segment.kind else { continue };
                        let end = segment.range.end as usize;
                        if let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? {
                            layout.segments.push((value as usize, end - segment.data.len()..end));
                        }
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Reloc(relocations) if section.name() == "reloc.CODE" => {
                        for entry in relocations.entries() {
                            let entry = entry?;
                            // The address of an empty thing, or one that lies outside its table, may be a location's too.
                            let is_address = entry.ty == RelocationType::MemoryAddrSleb
                                && entry.addend == 0
                                && sizes.get(entry.index as usize) == Some(&LOCATION_BYTES);
                            layout
                                .addresses
                                .extend(is_address.then_some(layout.code_start + entry.offset as usize));
                        }
                    }
                    KnownCustom::Linking(linking) => sizes = data_sizes(linking)?,
                    KnownCustom::Name(names) => {
                        for names in names {
                            let Name::Function(functions) = names? else { continue };
                            for function in functions {
                                let function = function?;
                                let is_panic = PANICS.iter().any(|part| function.name.contains(part));
                                layout
                                    .panics
                                    .extend(bodies[function.index as usize].clone().filter(|_| is_panic));
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(layout)
    }

    /// The start of the section that the relocations of this name apply to.
    fn start_of(&self, relocations: &str) -> Option<usize> {
        match relocations {
            "reloc.CODE" => Some(self.code_start),
            "reloc.DATA" => Some(self.data_start),
            _ => None,
        }
    }

    fn bytes_at(&self, address: usize, length: usize) -> Option<Range<usize>> {
        self.segments.iter().find_map(|(first, bytes)| {
            let start = bytes.start + address.checked_sub(*first)?;
            (start + length <= bytes.end).then_some(start..start + length)
        })
    }

    /// The bytes of the `Location` at this address, and of its file's name, if one is there.
    fn location(&self, wasm: &[u8], address: usize) -> Option<[Range<usize>; 2]> {
        let record = self.bytes_at(address, LOCATION_BYTES)?;
        let word = |index: usize| {
            Some(u32::from_le_bytes(*wasm[record.start + 4 * index..].first_chunk()?) as usize)
        };
        let file = self.bytes_at(word(0)?, word(1)?)?;
        let name = &wasm[file.clone()];
        (name.ends_with(b".rs") && name.iter().all(u8::is_ascii_graphic)).then_some([record, file])
    }
}
