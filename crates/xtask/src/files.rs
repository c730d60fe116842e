//! Reading, listing and hashing a site's files.

use std::{fs, path::Path};

use base64::prelude::*;
use eyre::{Result, WrapErr, ensure};
use sha2::{Digest, Sha256};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).wrap_err_with(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

/// Every file under `folder`, sorted, each as its address relative to the folder.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).wrap_err_with(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            files.extend(list(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// As the `integrity` of a request.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Enough of the hash to tell builds apart.
pub fn short_hash(bytes: &[u8]) -> String {
    sha256(bytes)[..16].to_owned()
}

/// Fails if `old` is missing, so that a change to a source file cannot leave the site half made.
pub fn replace(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "found no {old:?} to fill in");
    Ok(text.replace(old, new))
}
