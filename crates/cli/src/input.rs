//! Reading a file or standard input, up to a limit.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::failure::Failure;

/// What a message calls it.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// As UTF-8, unless a byte-order mark says UTF-16.
pub fn read(path: &Path, most_megabytes: usize) -> Result<String, Failure> {
    let most_bytes = most_megabytes << 20;
    let mut bytes = Vec::new();
    let mut take = |source: &mut dyn Read| source.take(most_bytes as u64 + 1).read_to_end(&mut bytes);
    let size = if path == Path::new("-") {
        take(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| take(&mut file))
    };
    if size.map_err(|error| Failure::CannotRead { file: name(path), error })? > most_bytes {
        return Err(Failure::TooLarge { file: name(path), most_megabytes });
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
