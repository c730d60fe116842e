//! The reader's settings, which go along from one page to the next.

use farlook_engine::formula::generation::Place;

use crate::{
    Address,
    arena::{GEHENNOM, is_gehennom_by_depth},
    custom_link::FIGHT,
};

const PLACE: [&str; 3] = ["depth", "xl", GEHENNOM];

/// Besides the place.
fn taken_by(page: &str) -> &'static [&'static str] {
    match page {
        "monsters" => &["by"],
        "monster" => &["kills", "cloned", "breathing"],
        "experience" => &["kills", "cloned", "breathing", "xp", "target", "events", "role", "eater"],
        "difficulty" => &["show", "view", "by"],
        "custom" => &[FIGHT],
        _ => &[],
    }
}

impl Address {
    fn page_name(&self) -> String {
        self.path.first().map_or("monsters".into(), |name| name.to_ascii_lowercase())
    }

    /// With those of the settings of `from` that both pages take. `usual` is the place that goes without saying.
    pub fn keeping(mut self, from: &Self, usual: Option<Place>) -> Self {
        let (origin, page) = (from.page_name(), self.page_name());
        let mut from = from.clone();
        // The arena alone takes a depth to imply Gehennom.
        if origin == "arena" && from.get(GEHENNOM).is_none() && is_gehennom_by_depth(&from) {
            from.set(GEHENNOM, Some("1".into()));
        }
        let usual = Self::default().at(usual);
        let is_usual =
            PLACE.iter().all(|key| from.get(key).or((*key == GEHENNOM).then_some("0")) == usual.get(key));
        let place = PLACE.iter().filter(|_| !is_usual);
        if !is_usual && from.get("depth").is_some() {
            self.set(GEHENNOM, None);
        }
        for key in place.chain(taken_by(&page).iter().filter(|key| taken_by(&origin).contains(key))) {
            from.get(key).into_iter().for_each(|value| self.set(key, Some(value.into())));
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn onward(from: &str, to: &str, usual: Option<Place>) -> String {
        Address::parse(to).keeping(&Address::parse(from), usual).to_string()
    }

    #[test]
    fn a_page_gets_the_settings_that_it_shares_with_the_last() {
        let cases = [
            (
                "#/monster/eel?cloned=0&breathing=1&depth=9",
                "#/experience/eel",
                "?depth=9&cloned=0&breathing=1",
            ),
            ("#/monster/eel?kills=4&depth=30&xl=14&gehennom=1", "#/arena", "?depth=30&xl=14&gehennom=1"),
            ("#/?xl=3&by=panel&q=e", "#/difficulty", "?xl=3&by=panel"),
            ("#/arena?role=monk&xl=20&depth=35", "#/experience/eel", "?depth=35&xl=20&gehennom=1"),
            ("#/arena?depth=27&gehennom=0", "#/monster/eel", "?depth=27&gehennom=0"),
        ];
        for (from, to, query) in cases {
            assert_eq!(onward(from, to, None), format!("{to}{query}"));
        }
    }

    #[test]
    fn a_saved_hero_goes_to_the_readers_place_unless_that_is_the_heros_own() {
        let (hero, own) =
            ("#/arena?depth=27&xl=12&gehennom=0", Some(Place { depth: 27, hero_level: 12, gehennom: false }));
        assert_eq!(onward("#/monster/eel?depth=40&xl=15", hero, own), "#/arena?depth=40&xl=15");
        assert_eq!(onward("#/monster/eel?depth=27&xl=12&gehennom=0", hero, own), hero);
        assert_eq!(onward("#/monster/eel?depth=27&xl=12&gehennom=0", "#/difficulty", own), "#/difficulty");
    }
}
