//! Where the app is, for the links back to it.

use farlook_link::Address;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::markup::without_magic_words;

/// What would end a link or an attribute, or be read as markup inside one.
const MARKUP: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'&')
    .add(b'\'')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b'\\')
    .add(b']')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// The app's address, up to its `#`. The default is unknown, and gives no links.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site(Option<String>);

impl Site {
    /// Takes any link into the app. None unless it is an `http` or `https` address with a plain host.
    pub fn parse(link: &str) -> Option<Self> {
        let (scheme, rest) = link.split(['#', '?']).next()?.split_once("://")?;
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_host =
            !host.is_empty() && host.chars().all(|it| it.is_alphanumeric() || "-._:[]".contains(it));
        // Three tildes are a signature.
        let path = utf8_percent_encode(path, MARKUP).to_string().replace("~~", "%7E%7E");
        (is_host && ["http", "https"].contains(&scheme))
            .then(|| Self(Some(format!("{scheme}://{host}/{path}"))))
    }

    pub fn link(&self, page: &Address) -> Option<String> {
        self.0.as_ref().map(|site| without_magic_words(&format!("{site}{page}")))
    }

    /// The app's name in wikitext, leading to that page.
    pub(crate) fn credit(&self, page: &Address) -> String {
        self.link(page).map_or("Farlook".into(), |link| format!("[{link} Farlook]"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(site: &str) -> Option<String> {
        Site::parse(site)?.link(&Address::parse("#/arena"))
    }

    #[test]
    fn any_link_into_the_app_names_the_site() {
        for site in ["https://example.org", "https://example.org/", "https://example.org/?a#/monster/newt"] {
            assert_eq!(link(site).unwrap(), "https://example.org/#/arena");
        }
        assert_eq!(
            link("http://[::1]:80/~a/]] {{|''~~~~__TOC__/").unwrap(),
            "http://[::1]:80/~a/%5D%5D%20%7B%7B%7C%27%27%7E%7E%7E%7E%5F%5FTOC%5F%5F/#/arena"
        );
    }

    #[test]
    fn only_a_web_address_will_do() {
        for site in [
            "",
            "example.org",
            "https://",
            "ftp://example.org",
            "https://a b/",
            "https://me:word@example.org",
        ] {
            assert_eq!(link(site), None, "{site}");
        }
    }
}
