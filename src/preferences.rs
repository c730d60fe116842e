//! What the device remembers: the version of the game, and the theme.

use farlook_engine::Version;
use gloo::utils::document_element;

use crate::browser;

const GAME_KEY: &str = "farlook.game";
/// public/boot.js reads this one too.
const THEME_KEY: &str = "farlook.theme";

pub fn version() -> Version {
    browser::stored(GAME_KEY).and_then(|name| name.parse().ok()).unwrap_or_default()
}

pub fn remember_version(version: Version) {
    browser::store(GAME_KEY, version.name());
}

pub fn toggle_theme() {
    let root = document_element();
    let is_light = match root.get_attribute("data-theme").as_deref() {
        Some("light") => true,
        Some("dark") => false,
        _ => browser::media_matches("(prefers-color-scheme: light)"),
    };
    let theme = if is_light { "dark" } else { "light" };
    let _ = root.set_attribute("data-theme", theme);
    browser::store(THEME_KEY, theme);
}
