//! The hero's items as the player has them, each beside the line of the game's that it came from.

use super::HeroError;
use farlook_engine::scenario::{Gear, Item};
use farlook_import::ItemPlace;
use farlook_import::{Hands, Held, Import, Outfit, Possessed, Possession, spend};

use super::{
    Sheet,
    pack::{Line, could_be},
};

#[derive(Clone, Debug)]
pub struct Belonging {
    /// None for an item that was added by hand.
    pub line: Option<Line>,
    /// None for one that is not yet named, or was removed by hand.
    pub item: Option<Item>,
    pub place: ItemPlace,
}

impl Belonging {
    /// Whether it is worn, and has not been identified or named.
    pub fn is_unknown_and_worn(&self) -> bool {
        let is_named = |held: &Held| {
            self.item.is_some_and(|it| {
                it.kind.property.is_some() || it.kind.armor.is_none() && could_be(held, &it)
            })
        };
        self.place == ItemPlace::Worn
            && self.held().is_some_and(|held| held.candidates.len() != 1 && !is_named(held))
    }

    pub fn held(&self) -> Option<&Held> {
        self.line.as_ref().map(|line| &line.held)
    }
}

impl Possessed for Belonging {
    fn possession(&self) -> Possession<'_> {
        let shown = self.held().map(Held::possession);
        Possession {
            line: shown.and_then(|it| it.line),
            letter: shown.and_then(|it| it.letter),
            item: self.item.or(shown.and_then(|it| it.item)),
            count: self.item.map(|it| it.count).or(shown.map(|it| it.count)).unwrap_or(1),
            place: self.place,
        }
    }

    fn move_to(&mut self, place: ItemPlace) {
        self.place = place;
    }

    fn spend(&mut self) {
        spend(1, &mut self.item);
        self.line.iter_mut().for_each(Line::spend);
    }
}

/// One for each of `lines`, in their order, and then those added by hand.
pub fn of(sheet: &Sheet, lines: Vec<Line>) -> Result<Vec<Belonging>, HeroError> {
    type Test = fn(&Held, &Item, ItemPlace) -> bool;
    const SUREST_FIRST: [Test; 5] = [
        |held, item, place| held.item.as_ref() == Some(item) && held.place == place,
        |held, item, _| held.item.as_ref() == Some(item),
        |held, item, place| is_of_its_kind(held, item) && held.place == place,
        |held, item, _| is_of_its_kind(held, item),
        |held, item, place| {
            let is_unread_weapon = held.candidates.is_empty() && place != ItemPlace::Worn;
            place.is_in_use() && held.place == place && (could_be(held, item) || is_unread_weapon)
        },
    ];
    let mut items = placed(sheet)?;
    let unpaired = |line: Line| Belonging { place: line.held.place, item: None, line: Some(line) };
    let mut all: Vec<_> = lines.into_iter().map(unpaired).collect();
    for fits in SUREST_FIRST {
        for belonging in all.iter_mut().filter(|it| it.item.is_none()) {
            let held = belonging.held().expect("each has a line so far");
            if let Some(at) = items.iter().position(|(item, place)| fits(held, item, *place)) {
                let (item, place) = items.remove(at);
                (belonging.item, belonging.place) = (Some(item), place);
            }
        }
    }
    all.extend(items.into_iter().map(|(item, place)| Belonging { line: None, item: Some(item), place }));
    Ok(all)
}

fn is_of_its_kind(held: &Held, item: &Item) -> bool {
    held.item.is_some_and(|read| read.kind.id == item.kind.id)
}

fn placed(sheet: &Sheet) -> Result<Vec<(Item, ItemPlace)>, HeroError> {
    let hero = sheet.validate()?;
    let Gear { weapon, offhand, worn, carried } = hero.character.gear;
    let in_use = [
        (Vec::from_iter(weapon), ItemPlace::Weapon),
        (Vec::from_iter(offhand), ItemPlace::Offhand),
        (worn, ItemPlace::Worn),
    ];
    let in_use = in_use.into_iter().flat_map(|(items, place)| items.into_iter().map(move |it| (it, place)));
    let is_quivered = |item: &Item| hero.quiver.is_some() && item.letter == hero.quiver;
    let carried = carried
        .into_iter()
        .map(|it| (it, if is_quivered(&it) { ItemPlace::Quiver } else { ItemPlace::Pack }));
    Ok(in_use.chain(carried).map(|(item, place)| (Item { letter: None, ..item }, place)).collect())
}

/// Makes them the sheet's equipment. Where two want one place, the first has it and the other goes into the pack.
pub fn equip(sheet: &mut Sheet, belongings: &[Belonging]) -> Result<(), HeroError> {
    let mut outfit = Outfit::default();
    for (item, place) in belongings.iter().filter_map(|it| Some((it.item?, it.place))) {
        outfit
            .put(item, place)
            .or_else(|_| outfit.put(item, ItemPlace::Pack))
            .map_err(|_| HeroError::PackFull)?;
    }
    outfit.give_to(&mut sheet.hero);
    if sheet.validate().is_err() {
        outfit.put_away_offhand().map_err(|_| HeroError::PackFull)?;
        outfit.give_to(&mut sheet.hero);
    }
    Ok(())
}

/// What was in the hand goes into the pack, if the game has shown it.
pub fn wield(belongings: &mut Vec<Belonging>, weapon: Option<Item>) {
    belongings.retain(|it| it.line.is_some() || it.place != ItemPlace::Weapon);
    belongings
        .iter_mut()
        .filter(|it| [ItemPlace::Weapon, ItemPlace::Offhand].contains(&it.place))
        .for_each(|it| it.place = ItemPlace::Pack);
    let Some(weapon) = weapon else { return };
    match belongings.iter_mut().find(|it| it.item.is_some_and(|it| it.kind.id == weapon.kind.id)) {
        Some(carried) => carried.place = ItemPlace::Weapon,
        None => belongings.push(Belonging {
            line: None,
            item: Some(Item { letter: None, ..weapon }),
            place: ItemPlace::Weapon,
        }),
    }
}

/// Ctrl-X says what is in the hands.
pub fn follow_the_hands(belongings: &mut Vec<Belonging>, text: &Import) -> Result<(), HeroError> {
    let Some(hands) = text.read.hands().filter(|_| text.held.iter().all(|it| it.place != ItemPlace::Weapon))
    else {
        return Ok(());
    };
    if hands != Hands::TwoWeapons {
        belongings
            .iter_mut()
            .filter(|it| it.place == ItemPlace::Offhand)
            .for_each(|it| it.place = ItemPlace::Pack);
    }
    let of_skill = |it: &Belonging| it.item.filter(|item| item.skill().map(Hands::Weapon) == Some(hands));
    match hands {
        Hands::Empty => belongings
            .iter_mut()
            .filter(|it| it.place == ItemPlace::Weapon)
            .for_each(|it| it.place = ItemPlace::Pack),
        Hands::Weapon(_)
            if !belongings.iter().any(|it| it.place == ItemPlace::Weapon && of_skill(it).is_some()) =>
        {
            let guess = text.hero.check(text.version)?.character.gear.weapon;
            let weapon = belongings.iter().find_map(of_skill).or(guess);
            wield(belongings, weapon);
        }
        _ => {}
    }
    Ok(())
}
