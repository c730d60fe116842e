//! The part of a link after the `#`: a path, and parameters.

use std::fmt;

use farlook_engine::{Version, formula::generation::Place, tables::Species};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Lists and dice stay readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b':').remove(b',');

/// A page and its state, as they stand in a link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// It began with `embed/`: the page is shown as a card.
    pub is_embed: bool,
    pub path: Vec<String>,
    params: Vec<(String, String)>,
}

/// A parameter that cannot be used as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadParameter {
    pub key: String,
    pub message: String,
    /// The value in use instead, unless that is the default.
    pub nearest: Option<String>,
}

impl Address {
    /// In bytes.
    pub const LONGEST: usize = 30_000;
    /// The arena's monster, if the link names none.
    pub const USUAL_FOE: &str = "soldier-ant";
    /// The one parameter that a card takes and its page does not.
    pub const THEME: &str = "theme";

    pub fn page(name: &str, version: Version) -> Self {
        Self { path: vec![name.into()], ..Self::default() }.in_game(version)
    }

    pub fn in_game(self, version: Version) -> Self {
        self.with("game", version.name())
    }

    /// The page `name` about one monster.
    pub fn about(name: &str, species: &Species, version: Version) -> Self {
        let mut address = Self::page(name, version);
        address.path.push(species.id.as_str().into());
        address
    }

    /// The arena, which takes its monster as a parameter.
    pub fn fight(species: &Species, version: Version) -> Self {
        Self::page("arena", version).with("monster", species.id.as_str())
    }

    /// The same page, opened where the hero is, if that is known.
    pub fn at(self, place: Option<Place>) -> Self {
        let Some(Place { depth, hero_level, gehennom }) = place else { return self };
        self.with("depth", depth).with("xl", hero_level).with("gehennom", u8::from(gehennom))
    }

    /// The full page that a card stands for.
    pub fn in_full(mut self) -> Self {
        if std::mem::take(&mut self.is_embed) {
            self.set(Self::THEME, None);
        }
        self
    }

    pub fn parse(hash: &str) -> Self {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut parts = path.split('/').filter(|part| !part.is_empty()).peekable();
        Self {
            is_embed: parts.next_if(|part| part.eq_ignore_ascii_case("embed")).is_some(),
            path: parts.map(decode).collect(),
            params: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.params.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The one that it names, or else the default.
    pub fn version(&self) -> Version {
        self.get("game").and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    /// In order, a repeated one as often as it is given.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.params.iter().map(|(name, _)| name.as_str())
    }

    /// None removes the parameter.
    pub fn set(&mut self, key: &str, value: Option<String>) {
        let place = self.params.iter().position(|(name, _)| name == key).unwrap_or(self.params.len());
        self.params.retain(|(name, _)| name != key);
        if let Some(value) = value {
            self.params.insert(place, (key.into(), value));
        }
    }

    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.set(key, Some(value.to_string()));
        self
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let encode = |text: &str| utf8_percent_encode(text, ESCAPED).to_string();
        let prefix = if self.is_embed { "embed/" } else { "" };
        write!(f, "#/{prefix}{}", self.path.iter().map(|part| encode(part)).collect::<Vec<_>>().join("/"))?;
        for (index, (key, value)) in self.params.iter().enumerate() {
            write!(
                f,
                "{}{}={}",
                if index == 0 { '?' } else { '&' },
                encode(key),
                encode(value).replace("%20", "+")
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_readable() {
        let text = "#/custom/soldier-ant?game=3.6.7&attacks=bite:physical:2d4,sting:fire:1d6&q=purple+h";
        assert_eq!(Address::parse(text).get("q"), Some("purple h"));
        assert_eq!(Address::parse(text).to_string(), text);
    }

    #[test]
    fn any_text_survives_a_link() {
        for text in ["&", "a=b&c", "#?/", "100%", "%20", "+1 sword", "<img src=x>", "é '\"", ""] {
            let address = Address { path: vec![format!("x{text}")], ..Address::default() }.with("q", text);
            assert_eq!(Address::parse(&address.to_string()), address);
        }
    }

    #[test]
    fn a_card_leads_to_its_page_without_the_theme() {
        let card = Address::parse("#/embed/monster/newt?theme=dark&xl=3");
        assert_eq!(card.to_string(), "#/embed/monster/newt?theme=dark&xl=3");
        assert_eq!(card.in_full().to_string(), "#/monster/newt?xl=3");
    }

    #[test]
    fn broken_escapes_are_kept_as_text() {
        assert_eq!(Address::parse("#/monster/%zz%E0").path, ["monster", "%zz\u{fffd}"]);
    }
}
