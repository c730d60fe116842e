//! Which page an address means.

use farlook_engine::{
    Version,
    tables::Species,
    words::{nearest, quote},
};
use farlook_link::{Address, custom_link::CustomMonster};

/// The front door's search.
pub const FIND: &str = "find";

/// The parameter that lets the reader of an experience card choose the monster.
pub const PICK: &str = "pick";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Monsters,
    Monster,
    Compare,
    Experience,
    Difficulty,
    Custom,
    Arena,
    Lessons,
    Hero,
}

impl Page {
    pub const ALL: [Self; 10] = [
        Self::Home,
        Self::Monsters,
        Self::Monster,
        Self::Compare,
        Self::Experience,
        Self::Difficulty,
        Self::Custom,
        Self::Arena,
        Self::Lessons,
        Self::Hero,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Monsters => "monsters",
            Self::Monster => "monster",
            Self::Compare => "compare",
            Self::Experience => "experience",
            Self::Difficulty => "difficulty",
            Self::Custom => "custom",
            Self::Arena => "arena",
            Self::Lessons => "lessons",
            Self::Hero => "hero",
        }
    }

    pub fn address(self, version: Version) -> Address {
        match self {
            Self::Home => Address::default().in_game(version),
            _ => Address::page(self.name(), version),
        }
    }

    /// The page whose tab stands for it in the navigation.
    pub fn section(self) -> Self {
        match self {
            Self::Monster | Self::Compare => Self::Monsters,
            _ => self,
        }
    }

    /// For a page whose path names a monster.
    pub fn about(self, species: &Species, version: Version) -> Address {
        Address::about(self.name(), species, version)
    }

    /// The same for a monster whose game's tables may not be here.
    pub fn named(self, monster: String, version: Version) -> Address {
        let mut address = self.address(version);
        address.path.push(monster);
        address
    }

    /// Whether it can be embedded.
    pub fn has_card(self) -> bool {
        matches!(self, Self::Monster | Self::Experience | Self::Arena)
    }

    /// The link parameters that it takes, besides `game`. None for the arena, whose parameters depend on its monsters.
    pub fn parameters(self) -> Option<Vec<String>> {
        let words = match self {
            Self::Home => FIND,
            Self::Monsters => {
                "q class resists corpse attack damage min max here depth xl gehennom sort reverse by view"
            }
            Self::Compare => "monsters view differences depth xl gehennom",
            Self::Monster => "depth xl gehennom kills cloned breathing",
            Self::Experience => {
                "level kills cloned breathing xp target events role eater amount depth xl gehennom pick"
            }
            Self::Difficulty => "depth xl gehennom show view by",
            Self::Custom => "depth xl gehennom fight",
            Self::Hero => "prepare pet pet_level pet_hp",
            Self::Lessons => return Some(Vec::new()),
            Self::Arena => return None,
        };
        let edits = if self == Self::Custom { CustomMonster::keys("") } else { Vec::new() };
        Some(words.split(' ').map(str::to_owned).chain(edits).collect())
    }

    /// The id of the monster that the page opens on; None for a page whose path names no monster.
    pub fn example(self) -> Option<&'static str> {
        match self {
            Self::Home | Self::Monsters | Self::Compare | Self::Arena | Self::Lessons | Self::Hero => None,
            Self::Experience => Some("black-pudding"),
            Self::Monster | Self::Difficulty | Self::Custom => Some("soldier-ant"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Page {
        page: Page,
        monster: Option<String>,
    },
    /// The path that may have been meant is empty if no page is like it.
    Unknown {
        fault: String,
        nearest: Vec<String>,
    },
}

impl Route {
    pub fn of(address: &Address) -> Self {
        match Self::of_path(address) {
            Self::Page { page, monster } if address.is_embed && !page.has_card() => Self::Unknown {
                fault: format!(
                    "The page {} has no card. The cards are monster, experience and arena.",
                    quote(page.name())
                ),
                nearest: [page.name().to_owned()].into_iter().chain(monster).collect(),
            },
            route => route,
        }
    }

    fn of_path(address: &Address) -> Self {
        if address.to_string().len() > Address::LONGEST {
            let fault = format!("This link is longer than the limit of {} characters.", Address::LONGEST);
            return Self::Unknown { fault, nearest: vec![Page::Monsters.name().into()] };
        }
        let Some((name, rest)) = address.path.split_first() else {
            // A link such as `#/?q=newt` means the list.
            let is_for_list = address.is_embed || address.keys().any(|key| !["game", FIND].contains(&key));
            return Self::Page { page: if is_for_list { Page::Monsters } else { Page::Home }, monster: None };
        };
        let near = nearest(name, &Page::ALL.map(Page::name));
        let fault = || format!("There is no page {}.", quote(&address.path.join("/")));
        let Some(page) = Page::ALL.into_iter().find(|page| Some(page.name()) == near) else {
            return Self::Unknown { fault: fault(), nearest: Vec::new() };
        };
        let monster = rest.first().filter(|_| page.example().is_some()).cloned();
        if page.name().eq_ignore_ascii_case(name) && rest.len() == monster.iter().len() {
            // A wiki's template passes its article's title, and "Experience points" is about no one monster.
            let is_topic =
                |name: &String| name.get(..10).is_some_and(|it| it.eq_ignore_ascii_case(page.name()));
            return Self::Page {
                page,
                monster: monster.filter(|name| page != Page::Experience || !is_topic(name)),
            };
        }
        let page = if page == Page::Monsters && !rest.is_empty() { Page::Monster } else { page };
        let subject = rest.first().filter(|_| page.example().is_some()).cloned();
        Self::Unknown {
            fault: fault(),
            nearest: [page.name().to_owned()].into_iter().chain(subject).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn route(hash: &str) -> Route {
        Route::of(&Address::parse(hash))
    }

    #[test]
    fn a_link_with_no_route_is_the_front_door() {
        for hash in ["", "#", "#/", "#/?game=3.6.7", "#/?game=3.6.7&find=newt"] {
            assert_eq!(route(hash), Route::Page { page: Page::Home, monster: None }, "{hash}");
        }
    }

    #[test]
    fn a_link_with_no_route_but_with_a_filter_is_the_list() {
        for hash in ["#/?q=newt", "#?game=3.6.7&sort=xp", "#/?depth=5&xl=3", "#/monsters", "#/Monsters/"] {
            assert_eq!(route(hash), Route::Page { page: Page::Monsters, monster: None }, "{hash}");
        }
    }

    #[test]
    fn an_unknown_route_is_named_with_the_nearest_one() {
        let unknown = |fault: &str, nearest: [&str; 2]| Route::Unknown {
            fault: fault.into(),
            nearest: nearest.map(String::from).into(),
        };
        assert_eq!(
            route("#/experiance/newt"),
            unknown("There is no page \"experiance/newt\".", ["experience", "newt"])
        );
        assert_eq!(
            route("#/monsters/newt"),
            unknown("There is no page \"monsters/newt\".", ["monster", "newt"])
        );
    }
}
