//! The hero's items as the player has them, each beside the line of the game's that it came from.

use farlook_engine::scenario::{Gear, HeroDraft, Item, Wish};
use farlook_import::{Hands, Held, Import, MOST_IN_THE_PACK};
use farlook_text::fault::hero_message;

use super::{Sheet, pack::Line};

pub const PACK: &str = "inventory";

#[derive(Clone, Debug)]
pub struct Belonging {
    /// None for an item that was added by hand.
    pub line: Option<Line>,
    /// None for one that is not yet named, or was removed by hand.
    pub item: Option<Item>,
    /// As `Held::place`.
    pub place: &'static str,
}

impl Belonging {
    /// Whether it is worn, and has not been identified or named.
    pub fn is_unknown_and_worn(&self) -> bool {
        let is_named = |held: &Held| {
            self.item.is_some_and(|it| {
                it.kind.property.is_some() || it.kind.armor.is_none() && could_be(held, &it)
            })
        };
        self.place == "worn" && self.held().is_some_and(|held| held.candidates.len() != 1 && !is_named(held))
    }

    pub fn held(&self) -> Option<&Held> {
        self.line.as_ref().map(|line| &line.held)
    }
}

pub fn could_be(held: &Held, item: &Item) -> bool {
    held.candidates.iter().any(|candidate| candidate.kind.id == item.kind.id)
}

pub fn is_in_use(place: &str) -> bool {
    ![PACK, "quiver"].contains(&place)
}

/// One for each of `lines`, in their order, and then those added by hand.
pub fn of(sheet: &Sheet, lines: Vec<Line>) -> Result<Vec<Belonging>, String> {
    type Test = fn(&Held, &Item, &str) -> bool;
    const SUREST_FIRST: [Test; 5] = [
        |held, item, place| held.item.as_ref() == Some(item) && held.place == place,
        |held, item, _| held.item.as_ref() == Some(item),
        |held, item, place| is_of_its_kind(held, item) && held.place == place,
        |held, item, _| is_of_its_kind(held, item),
        |held, item, place| {
            let is_unread_weapon = held.candidates.is_empty() && place != "worn";
            is_in_use(place) && held.place == place && (could_be(held, item) || is_unread_weapon)
        },
    ];
    let mut items = placed(sheet)?;
    let unpaired = |line: Line| Belonging { place: line.held.place, item: None, line: Some(line) };
    let mut all: Vec<_> = lines.into_iter().map(unpaired).collect();
    for fits in SUREST_FIRST {
        for belonging in all.iter_mut().filter(|it| it.item.is_none()) {
            let held = belonging.held().expect("each has a line so far");
            if let Some(at) = items.iter().position(|(item, place)| fits(held, item, place)) {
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

fn placed(sheet: &Sheet) -> Result<Vec<(Item, &'static str)>, String> {
    let hero = sheet.validate()?;
    let Gear { weapon, offhand, worn, carried } = hero.character.gear;
    let in_use = [(Vec::from_iter(weapon), "weapon"), (Vec::from_iter(offhand), "offhand"), (worn, "worn")];
    let in_use = in_use.into_iter().flat_map(|(items, place)| items.into_iter().map(move |it| (it, place)));
    let is_quivered = |item: &Item| hero.quiver.is_some() && item.letter == hero.quiver;
    let carried = carried.into_iter().map(|it| (it, if is_quivered(&it) { "quiver" } else { PACK }));
    Ok(in_use.chain(carried).map(|(item, place)| (Item { letter: None, ..item }, place)).collect())
}

/// Makes them the sheet's equipment. Where two want one place, the first has it and the other goes into the pack.
pub fn equip(sheet: &mut Sheet, belongings: &[Belonging]) -> Result<(), String> {
    let (mut gear, mut quiver) = (Gear::default(), None);
    for (item, place) in belongings.iter().filter_map(|it| Some((it.item?, it.place))) {
        match place {
            "weapon" if gear.weapon.is_none() => gear.weapon = Some(item),
            "offhand" if gear.offhand.is_none() => gear.offhand = Some(item),
            "worn" if gear.wear(item).is_ok() => {}
            _ => {
                quiver = quiver.or((place == "quiver").then_some(item));
                gear.carried.push(item);
            }
        }
    }
    write(&mut sheet.hero, &gear, quiver);
    if gear.offhand.is_some() && sheet.validate().is_err() {
        gear.carried.extend(gear.offhand.take());
        write(&mut sheet.hero, &gear, quiver);
    }
    if gear.carried.len() > MOST_IN_THE_PACK {
        return Err(format!(
            "The pack would hold more than {MOST_IN_THE_PACK} items. Paste the whole inventory, or remove some by hand."
        ));
    }
    Ok(())
}

fn write(hero: &mut HeroDraft, gear: &Gear, quiver: Option<Item>) {
    let [weapon, offhand, quiver] = [gear.weapon, gear.offhand, quiver].map(|it| it.map(Wish::from));
    (hero.weapon, hero.offhand, hero.quiver) = (weapon, offhand, quiver);
    hero.worn = gear.worn.iter().copied().map(Wish::from).collect();
    hero.inventory = gear.carried.iter().copied().map(Wish::from).collect();
}

/// What was in the hand goes into the pack, if the game has shown it.
pub fn wield(belongings: &mut Vec<Belonging>, weapon: Option<Item>) {
    belongings.retain(|it| it.line.is_some() || it.place != "weapon");
    belongings
        .iter_mut()
        .filter(|it| ["weapon", "offhand"].contains(&it.place))
        .for_each(|it| it.place = PACK);
    let Some(weapon) = weapon else { return };
    match belongings.iter_mut().find(|it| it.item.is_some_and(|it| it.kind.id == weapon.kind.id)) {
        Some(carried) => carried.place = "weapon",
        None => belongings.push(Belonging {
            line: None,
            item: Some(Item { letter: None, ..weapon }),
            place: "weapon",
        }),
    }
}

/// Ctrl-X says what is in the hands.
pub fn follow_the_hands(belongings: &mut Vec<Belonging>, text: &Import) -> Result<(), String> {
    let Some(hands) = text.read.hands().filter(|_| text.held.iter().all(|it| it.place != "weapon")) else {
        return Ok(());
    };
    if hands != Hands::TwoWeapons {
        belongings.iter_mut().filter(|it| it.place == "offhand").for_each(|it| it.place = PACK);
    }
    let of_skill = |it: &Belonging| it.item.filter(|item| item.skill().map(Hands::Weapon) == Some(hands));
    match hands {
        Hands::Empty => {
            belongings.iter_mut().filter(|it| it.place == "weapon").for_each(|it| it.place = PACK)
        }
        Hands::Weapon(_) if !belongings.iter().any(|it| it.place == "weapon" && of_skill(it).is_some()) => {
            let guess = text.hero.check(text.version).map_err(hero_message)?.character.gear.weapon;
            let weapon = belongings.iter().find_map(of_skill).or(guess);
            wield(belongings, weapon);
        }
        _ => {}
    }
    Ok(())
}
