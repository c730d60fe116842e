//! Takes from the app's main module what every visitor would download and nothing would use.

use eyre::Result;
use wasm_encoder::{
    ExportSection, ImportSection, Module, RawSection,
    reencode::{Reencode, RoundtripReencoder},
};
use wasmparser::{Parser, Payload};

use crate::files;

/// Leptos's server functions bring the crate wasm-streams, whose classes are exported whether or not they are used.
/// Without the exports, the splitter leaves their code out.
pub fn drop_stream_classes(wasm: &[u8]) -> Result<Vec<u8>> {
    rewrite(wasm, |payload, module| {
        let Payload::ExportSection(exports) = payload else { return Ok(false) };
        let mut kept = ExportSection::new();
        for export in exports.clone() {
            let export = export?;
            if !export.name.contains("intounderlying") {
                RoundtripReencoder.parse_export(&mut kept, export)?;
            }
        }
        module.section(&kept);
        Ok(true)
    })
}

/// wasm-bindgen ends the name of each browser function that the module imports with a hash, which does not compress.
/// This numbers them instead, in the module and in its script.
pub fn shorten_imports(wasm: &[u8], script: &mut String) -> Result<Vec<u8>> {
    rewrite(wasm, |payload, module| {
        let Payload::ImportSection(imports) = payload else { return Ok(false) };
        let mut renamed = ImportSection::new();
        for (number, import) in imports.clone().into_imports().enumerate() {
            let import = import?;
            let mut name = import.name.to_owned();
            if name.starts_with("__wbg_") {
                name = format!("i{number}");
                *script = files::replace(script, &format!("{}:", import.name), &format!("{name}:"))?;
            }
            renamed.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
        }
        module.section(&renamed);
        Ok(true)
    })
}

/// Copies a module, but for each section that `replace` says it has written itself.
pub fn rewrite(
    wasm: &[u8],
    mut replace: impl FnMut(&Payload, &mut Module) -> Result<bool>,
) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Some((id, range)) = payload.as_section()
            && !replace(&payload, &mut module)?
        {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}
