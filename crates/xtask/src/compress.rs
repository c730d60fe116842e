//! Compressed copies, for hosts that can send one in a file's place.

use std::{fs, io::Write, path::Path};

use brotli::enc::BrotliEncoderParams;
use eyre::Result;
use flate2::{Compression, write::GzEncoder};

use crate::{files, pages};

const COMPRESSED: [&str; 3] = [".br", ".gz", ".png"];

pub fn add_copies(site: &Path) -> Result<()> {
    for name in files::list(site)?.iter().filter(|name| !COMPRESSED.iter().any(|end| name.ends_with(end))) {
        let bytes = files::read(&site.join(name))?;

        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        fs::write(site.join(format!("{name}.gz")), gzip.finish()?)?;

        // The static pages are many and small. The best quality would add a minute to save each a few hundred bytes.
        let (quality, lgwin) = if name.starts_with(pages::FOLDER) { (6, 16) } else { (11, 22) };
        let (mut brotli, settings) =
            (Vec::new(), BrotliEncoderParams { quality, lgwin, ..Default::default() });
        brotli::BrotliCompress(&mut bytes.as_slice(), &mut brotli, &settings)?;
        fs::write(site.join(format!("{name}.br")), brotli)?;
    }
    Ok(())
}
