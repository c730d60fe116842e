//! Makes one WebAssembly module of several chunks.

use std::{convert::Infallible, mem::discriminant};

use eyre::{Result, bail};
use wasm_encoder::{
    CodeSection, DataSection, ElementSection, FunctionSection, ImportSection, Module, NameMap, NameSection,
    TypeSection,
    reencode::{self, Reencode},
};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// Where one module's types and functions begin in the merged module.
struct Renumbering {
    first_type: u32,
    first_function: u32,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn type_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(self.first_type + index)
    }

    fn function_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(self.first_function + index)
    }
}

/// One module that does what all these do.
///
/// A chunk exports nothing. It imports at most the main module's memory, table and stack pointer, and fills its own
/// places in the first two. So chunks only need to be laid end to end.
pub fn merge<'a>(chunks: impl Iterator<Item = &'a [u8]>) -> Result<Vec<u8>> {
    let (mut types, mut imports, mut functions) =
        (TypeSection::new(), ImportSection::new(), FunctionSection::new());
    let (mut elements, mut code, mut data) = (ElementSection::new(), CodeSection::new(), DataSection::new());
    let mut imported: Vec<(&str, TypeRef)> = Vec::new();
    let mut names = NameMap::new();
    for chunk in chunks {
        let mut numbers = Renumbering { first_type: types.len(), first_function: functions.len() };
        for payload in Parser::new(0).parse_all(chunk) {
            match payload? {
                Payload::TypeSection(section) => numbers.parse_type_section(&mut types, section)?,
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        let import = import?;
                        if imported.contains(&(import.name, import.ty)) {
                            continue;
                        }
                        // Functions, or two of any kind, would change the numbers that the code uses.
                        let is_second =
                            imported.iter().any(|it| discriminant(&it.1) == discriminant(&import.ty));
                        if is_second || matches!(import.ty, TypeRef::Func(_)) {
                            bail!("a chunk imports {}, which cannot be merged", import.name);
                        }
                        imported.push((import.name, import.ty));
                        numbers.parse_import(&mut imports, import)?;
                    }
                }
                Payload::FunctionSection(section) => {
                    numbers.parse_function_section(&mut functions, section)?
                }
                Payload::ElementSection(section) => numbers.parse_element_section(&mut elements, section)?,
                Payload::CodeSectionEntry(body) => numbers.parse_function_body(&mut code, body)?,
                Payload::DataSection(section) => {
                    for segment in section {
                        let segment = segment?;
                        if !segment.data.is_empty() {
                            numbers.parse_data(&mut data, segment)?;
                        }
                    }
                }
                Payload::CustomSection(section) => {
                    let KnownCustom::Name(lists) = section.as_known() else { continue };
                    for list in lists {
                        let Name::Function(list) = list? else { continue };
                        list.into_iter()
                            .flatten()
                            .for_each(|it| names.append(numbers.first_function + it.index, it.name));
                    }
                }
                Payload::GlobalSection(section) if section.count() > 0 => {
                    bail!("a chunk has globals of its own")
                }
                Payload::ExportSection(section) if section.count() > 0 => bail!("a chunk has exports"),
                Payload::StartSection { .. } => bail!("a chunk has a start function"),
                _ => {}
            }
        }
    }
    let (mut merged, mut name_section) = (Module::new(), NameSection::new());
    name_section.functions(&names);
    merged
        .section(&types)
        .section(&imports)
        .section(&functions)
        .section(&elements)
        .section(&code)
        .section(&data)
        .section(&name_section);
    Ok(merged.finish())
}
