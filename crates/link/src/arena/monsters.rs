//! The monsters in a link: a few kinds, each with a count and a description that all of the kind share.

use crate::{
    Address,
    custom_link::{ARENA_PREFIX, CustomMonster},
};
use farlook_engine::{
    Version,
    formula::{experience::MONSTER_LEVELS, generation::company},
    grid::Square,
    scenario::{Attitude, Inventory, MOST_MONSTERS, MonsterDraft, Scalar, Scenario},
    tables::Species,
    words::Word,
};
use farlook_text::search::{self, NoMonster};

use super::{
    Amount, COMMANDS, has_hero,
    hero::hit_points,
    list, no_place_for,
    parameter::{read_square, square_text, word},
};

const USUAL_KIT: &str = "generated";

/// The parameters of one kind.
pub struct Kind {
    pub name: &'static str,
    pub count: Amount,
    pub level: Amount,
    pub hp: Amount,
    pub max_hp: Amount,
    pub weapon: &'static str,
    pub worn: &'static str,
    pub inventory: &'static str,
    pub conditions: &'static str,
    pub at: &'static str,
    pub attitude: &'static str,
    pub company: &'static str,
}

macro_rules! kind {
    ($name:literal) => {
        kind!($name, concat!($name, ".count"), "How many", concat!($name, ".level"))
    };
    ($name:literal, $count:expr, $count_label:literal, $level:expr) => {
        Kind {
            name: $name,
            count: Amount::new($count, $count_label, 1, MOST_MONSTERS as i64),
            level: Amount::new(
                $level,
                "Monster level",
                *MONSTER_LEVELS.start() as i64,
                *MONSTER_LEVELS.end() as i64,
            ),
            hp: hit_points(concat!($name, ".hp"), "Its hit points"),
            max_hp: hit_points(concat!($name, ".max_hp"), "Its maximum"),
            weapon: concat!($name, ".weapon"),
            worn: concat!($name, ".worn"),
            inventory: concat!($name, ".inventory"),
            conditions: concat!($name, ".conditions"),
            at: concat!($name, ".at"),
            attitude: concat!($name, ".attitude"),
            company: concat!($name, ".company"),
        }
    };
}

/// The first is always present, and is the only one that can be a custom monster.
pub static KINDS: [Kind; 8] = [
    kind!("monster", "count", "Number of monsters", "level"),
    kind!("monster2"),
    kind!("monster3"),
    kind!("monster4"),
    kind!("monster5"),
    kind!("monster6"),
    kind!("monster7"),
    kind!("monster8"),
];

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub fn present(address: &Address) -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().filter(|kind| kind.is_first() || address.get(kind.name).is_some())
}

/// The kinds with which the hero may exchange blows.
pub fn opponents(address: &Address) -> impl Iterator<Item = &'static Kind> {
    present(address).filter(|kind| has_hero(address) && kind.attitude(address) != Attitude::Tame)
}

/// The hostile kinds that usually have company, and whose number the link does not give.
fn uncounted(address: &Address, version: Version) -> Vec<&'static Kind> {
    let is_sociable = |kind: &Kind| {
        let species = kind.custom(address, version).map(|it| it.species);
        species.or(kind.species(address, version).ok().copied()).is_some_and(|it| company(&it, 1).is_some())
    };
    let is_open =
        |kind: &Kind| kind.attitude(address) == Attitude::Hostile && address.get(kind.count.key).is_none();
    opponents(address).filter(|kind| is_open(kind) && is_sociable(kind)).collect()
}

/// The same fight with their company if they are alone, or else without it, and whether it has the company. None once
/// a move has been played, which settles who is there.
pub fn other_company(address: &Address, version: Version) -> Option<(Address, bool)> {
    let kinds = uncounted(address, version);
    let are_alone = !kinds.iter().all(|kind| kind.has_company(address));
    let mut other = address.clone();
    kinds.iter().for_each(|kind| other.set(kind.company, are_alone.then(|| "1".into())));
    (!kinds.is_empty() && address.get(COMMANDS).is_none()).then_some((other, are_alone))
}

/// The kind of each of the scenario's monsters.
pub fn members(address: &Address) -> Vec<&'static Kind> {
    present(address).flat_map(|kind| vec![kind; kind.size(address)]).collect()
}

/// A name that finds no monster is left as it is, for the scenario's check to refuse.
pub(super) fn id(name: &str, version: Version) -> String {
    search::certain(version, name).map_or(name, |species| species.id.as_str()).into()
}

impl Kind {
    pub fn is_first(&self) -> bool {
        *self == KINDS[0]
    }

    /// Its name, count, places and attitude come first; the rest describe one species.
    pub fn keys(&self) -> [&'static str; 12] {
        let Self {
            name,
            count,
            at,
            attitude,
            level,
            hp,
            max_hp,
            weapon,
            worn,
            inventory,
            conditions,
            company,
        } = *self;
        [
            name, count.key, at, attitude, level.key, hp.key, max_hp.key, weapon, worn, inventory,
            conditions, company,
        ]
    }

    fn given_name<'a>(&self, address: &'a Address) -> &'a str {
        address.get(self.name).unwrap_or(Address::USUAL_FOE)
    }

    pub fn species(&self, address: &Address, version: Version) -> Result<&'static Species, NoMonster> {
        search::certain(version, self.given_name(address))
    }

    pub fn custom(&self, address: &Address, version: Version) -> Option<CustomMonster> {
        let base = self.species(address, version).ok().filter(|_| self.is_first())?;
        Some(CustomMonster::read(address, ARENA_PREFIX, base, version))
    }

    pub fn size(&self, address: &Address) -> usize {
        self.count.read(address).unwrap_or(1) as usize
    }

    pub fn attitude(&self, address: &Address) -> Attitude {
        word(address, self.attitude, Attitude::all()).unwrap_or(Attitude::Hostile)
    }

    pub fn set_attitude(&self, address: &mut Address, attitude: Attitude) {
        address.set(self.attitude, (attitude != Attitude::Hostile).then(|| attitude.word().into()));
    }

    pub fn has_company(&self, address: &Address) -> bool {
        address.get(self.company) == Some("1")
    }

    pub fn has_usual_kit(&self, address: &Address) -> bool {
        address.get(self.inventory).is_none_or(|text| text == USUAL_KIT)
    }

    pub(super) fn read(&self, address: &Address, version: Version) -> Vec<MonsterDraft> {
        let number = |amount: Amount| amount.read(address).map(Scalar::of);
        let list = |key| list::read(address, key).unwrap_or_default();
        let (edits, label) = self.custom(address, version).map(|it| (it.edits, it.name)).unwrap_or_default();
        let monster = MonsterDraft {
            name: id(self.given_name(address), version),
            custom: edits.into_iter().map(|(field, text)| (field.word().into(), Scalar(text))).collect(),
            label,
            attitude: address.get(self.attitude).map(|_| self.attitude(address).word().into()),
            level: number(self.level),
            hp: number(self.hp),
            max_hp: number(self.max_hp),
            weapon: list::only(list(self.weapon)),
            worn: list(self.worn),
            inventory: Some(if self.has_usual_kit(address) {
                Inventory::Word(USUAL_KIT.into())
            } else {
                Inventory::Items(list(self.inventory))
            }),
            conditions: list(self.conditions),
            company: self.has_company(address).then_some(true),
            ..MonsterDraft::default()
        };
        let squares = list(self.at);
        let at = |member: usize| squares.get(member).map(|square| read_square(square));
        (0..self.size(address)).map(|member| MonsterDraft { at: at(member), ..monster.clone() }).collect()
    }

    /// Makes it another species, in the same number and places, and on the same side.
    pub fn become_species(&self, address: &mut Address, species: &Species) {
        self.forget(address, &self.keys()[4..]);
        address.set(self.name, Some(species.id.as_str().into()));
    }

    /// The next kind takes the place of the first.
    pub fn remove(&self, address: &mut Address) {
        self.forget(address, &self.keys());
        let heir = present(address).nth(1).filter(|_| self.is_first());
        for (old, new) in heir.into_iter().flat_map(|heir| heir.keys().into_iter().zip(self.keys())) {
            address.set(new, address.get(old).map(str::to_owned));
            address.set(old, None);
        }
    }

    fn forget(&self, address: &mut Address, keys: &[&str]) {
        keys.iter().for_each(|key| address.set(key, None));
        if self.is_first() {
            CustomMonster::erase(address, ARENA_PREFIX);
        }
    }
}

/// Stands each of the scenario's monsters on its square.
pub fn place(address: &mut Address, squares: &[Square]) {
    let members = members(address);
    for kind in KINDS.iter().filter(|kind| members.contains(kind)) {
        let own = members.iter().zip(squares).filter(|(member, _)| **member == kind);
        list::write(address, kind.at, &own.map(|(_, at)| square_text(*at)).collect::<Vec<_>>());
    }
}

/// Puts a valid scenario's monsters in a link that has none. Like neighbors in the list make one kind.
pub(super) fn write(
    address: &mut Address,
    drafts: &[MonsterDraft],
    scenario: &Scenario,
) -> Result<(), String> {
    let likeness =
        |draft: &MonsterDraft| serde_json::to_value(MonsterDraft { at: None, ..draft.clone() }).ok();
    let (mut kinds, mut listed) = (KINDS.iter(), 0);
    for group in drafts.chunk_by(|one, next| likeness(one) == likeness(next)) {
        let too_many = || format!("monsters: The arena takes up to {} kinds of monster.", KINDS.len());
        let (kind, draft, monster) =
            (kinds.next().ok_or_else(too_many)?, &group[0], &scenario.monsters[listed]);
        let beyond_links = [
            ("custom", !kind.is_first() && !draft.custom.is_empty()),
            ("label", !kind.is_first() && draft.label.is_some()),
        ];
        if let Some((field, _)) = beyond_links.into_iter().find(|(_, is_beyond)| *is_beyond) {
            return Err(no_place_for(&format!("monsters[{listed}].{field}")));
        }
        address.set(kind.name, Some(id(&draft.name, scenario.version)));
        kind.set_attitude(address, monster.attitude);
        address.set(kind.company, monster.company.then(|| "1".into()));
        address.set(kind.count.key, (group.len() > 1).then(|| group.len().to_string()));
        for (amount, number) in
            [(kind.level, &draft.level), (kind.hp, &draft.hp), (kind.max_hp, &draft.max_hp)]
        {
            address.set(amount.key, number.clone().map(|number| number.0));
        }
        let lists = [
            (kind.weapon, draft.weapon.as_slice()),
            (kind.worn, &draft.worn),
            (kind.conditions, &draft.conditions),
        ];
        for (key, entries) in lists.into_iter().filter(|(_, entries)| !entries.is_empty()) {
            list::write(address, key, entries);
        }
        match &draft.inventory {
            Some(Inventory::Word(_)) => {}
            Some(Inventory::Items(items)) => list::write(address, kind.inventory, items),
            None => list::write(address, kind.inventory, &[]),
        }
        let edits = draft
            .custom
            .iter()
            .map(|(field, value)| (field.replace([' ', '-'], "_").to_ascii_lowercase(), &value.0));
        for (field, value) in edits.chain(draft.label.iter().map(|label| ("name".into(), label))) {
            address.set(&format!("{ARENA_PREFIX}{field}"), Some(value.clone()));
        }
        listed += group.len();
    }
    if drafts.iter().any(|draft| draft.at.is_some()) {
        place(address, &scenario.monsters.iter().map(|monster| monster.at).collect::<Vec<_>>());
    }
    Ok(())
}
