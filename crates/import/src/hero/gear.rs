//! Putting the inventory's items in the hero's hands, on the body and in the pack.

use farlook_engine::{
    scenario::{Gear, HeroDraft, Item, Wish},
    tables::Skill,
    words::{Word, quote},
};
use farlook_text::{fault::reason, numbers::count};

use super::Builder;
use crate::{
    Held, Listed, Topic, Unread,
    item::{Catalog, Description, Usage},
    read::ReadItem,
    text::{Entry, Figure, Sheet},
};

pub const MOST_IN_THE_PACK: usize = 52;

pub(super) struct Line {
    /// Its letter, or else a number. It ends the ids of the questions about it.
    pub key: String,
    pub entry: Entry,
    pub description: Description,
}

impl Line {
    pub fn candidates(&self, catalog: Catalog) -> Vec<Item> {
        catalog.candidates(&self.entry, &self.description)
    }

    pub fn id(&self, what: &str) -> String {
        format!("{what}-{}", self.key)
    }

    /// Without the remarks in brackets.
    pub fn name(&self) -> &str {
        self.entry.text.split(" (").next().unwrap_or_default()
    }
}

pub(super) fn lines(mut entries: Vec<Entry>) -> Vec<Line> {
    // Beside a lettered list, a line with no letter repeats one that has.
    if entries.iter().any(|entry| entry.letter.is_some()) {
        entries.retain(|entry| entry.letter.is_some());
    }
    let line = |(entry, number): (Entry, u8)| {
        let key = entry.own_letter().map_or(number.to_string(), String::from);
        Line { key, description: Description::of(&entry.text), entry }
    };
    entries.into_iter().zip(1..).map(line).collect()
}

impl Builder<'_> {
    pub(super) fn equip(&mut self, sheet: &Sheet, lines: &[Line], catalog: Catalog) {
        let mut gear = Gear::default();
        let first_hand = self.first_hand(sheet, lines);
        for line in lines {
            let candidates = line.candidates(catalog);
            let place = match line.description.usage {
                Usage::Carried => self.place_if_cut(line, &candidates),
                // It takes a finger, and does nothing there.
                Usage::Worn if line.description.noun == "meat ring" => "inventory",
                Usage::Worn => "worn",
                Usage::Quivered => "quiver",
                hand if hand == first_hand => "weapon",
                _ => "offhand",
            };
            let item = candidates.first().copied().filter(|_| candidates.len() == 1);
            let enchantment = line.description.enchantment;
            self.import.read.items.push(ReadItem { place, line: line.name().into(), item, enchantment });
            let mut held = Held::new(&line.key, &line.entry, &line.description, &candidates, place);
            let id = line.id("item");
            let as_read = self.resolve(line, &candidates, place, catalog);
            let as_read = as_read.and_then(|item| item.map(|it| self.put(it, place, &mut gear)).transpose());
            let as_told = |fault| {
                let wish = self.answers.get(&id).ok_or(fault)?;
                self.put(catalog.wish(wish)?, place, &mut gear).map(Some)
            };
            match as_read.or_else(as_told) {
                Ok(item) => held.item = item,
                Err(reason) => self.import.unread.push(Unread { id, line: held.line.clone(), reason, place }),
            }
            self.import.held.push(held);
        }
        self.import.inventory = sheet.listed.clone();
        match sheet.listed {
            Listed::Whole => {}
            Listed::Nothing => self.assume(
                "worn",
                "The text has no inventory, so nothing is worn or carried, and there is no MC.".into(),
            ),
            Listed::Part { .. } => self.assume(
                "worn",
                "The text may show only part of the inventory, and the rest is left out.".into(),
            ),
        }
        if !sheet.listed.covers("Weapons") && self.import.held.iter().all(|it| it.place != "weapon") {
            gear.weapon = self.ask_for_weapon(sheet, catalog);
        }
        self.write(&gear);
        self.sum_up_the_pack(&gear, lines);
    }

    /// With its level and form too, where the text has none.
    pub(super) fn equip_as(&mut self, known: &HeroDraft, sheet: &Sheet) {
        let HeroDraft { weapon, offhand, worn, inventory, quiver, level, form, .. } = known.clone();
        let hero = &mut self.import.hero;
        (hero.weapon, hero.offhand, hero.worn, hero.inventory, hero.quiver) =
            (weapon, offhand, worn, inventory, quiver);
        if sheet.get(Figure::Level).is_none() {
            hero.level = level;
        }
        if sheet.get(Figure::Hp).is_none() && hero.form.is_none() {
            hero.form = form;
        }
    }

    /// 5.0.0 says which hand holds each of two weapons, and not which hand is the better.
    fn first_hand(&mut self, sheet: &Sheet, lines: &[Line]) -> Usage {
        let has = |usage| lines.iter().any(|line| line.description.usage == usage);
        if has(Usage::Wielded) || !(has(Usage::InRightHand) || has(Usage::InLeftHand)) {
            return Usage::Wielded;
        }
        let id = "left_handed";
        let told = || self.ask_whether(id, Topic::Character, "Are you left-handed?".into());
        match sheet.is_left_handed.or_else(told) {
            Some(true) => return Usage::InLeftHand,
            Some(false) => {}
            None => {
                self.assume_until(id, "weapon", "The weapon in the right hand is taken as the first.".into())
            }
        }
        Usage::InRightHand
    }

    /// The edge of a window can hide that an item is in use.
    fn place_if_cut(&mut self, line: &Line, candidates: &[Item]) -> &'static str {
        let (text, is_hidden) = (&line.entry.text, line.entry.is_tight && !line.description.has_remark);
        let (place, verb) = match candidates.first().filter(|_| is_hidden || text.ends_with(" (")) {
            Some(item) if Gear::default().wear(*item).is_ok() => ("worn", "worn"),
            Some(item) if item.as_weapon().is_some() => ("weapon", "wielded"),
            _ => return "inventory",
        };
        // What is wearable has hardly any other remark.
        if place == "worn" && text.ends_with(" (") {
            return place;
        }
        let (id, name) = (line.id(verb), quote(line.name()));
        match self.ask_whether(&id, Topic::Equipment, format!("Is {name} {verb}?")) {
            Some(true) => return place,
            Some(false) => {}
            None => self.assume_until(
                &id,
                place,
                format!("The line {name} is cut short, and is taken as not {verb}."),
            ),
        }
        "inventory"
    }

    fn put(&mut self, item: Item, place: &str, gear: &mut Gear) -> Result<Item, String> {
        let hand = match place {
            "worn" => return gear.wear(item).map(|()| item).map_err(reason),
            "weapon" => &mut gear.weapon,
            "offhand" => &mut gear.offhand,
            _ if gear.carried.len() == MOST_IN_THE_PACK => return Err("The pack is full.".into()),
            _ => {
                if place == "quiver" {
                    self.import.hero.quiver = Some(item.into());
                }
                gear.carried.push(item);
                return Ok(item);
            }
        };
        if let Some(rival) = hand {
            return Err(format!("That hand already holds the {}.", rival.name()));
        }
        *hand = Some(item);
        Ok(item)
    }

    fn write(&mut self, gear: &Gear) {
        let hero = &mut self.import.hero;
        hero.weapon = gear.weapon.map(Wish::from);
        hero.offhand = gear.offhand.map(Wish::from);
        hero.worn = gear.worn.iter().copied().map(Wish::from).collect();
        hero.inventory = gear.carried.iter().copied().map(Wish::from).collect();
        if let Err(fault) = self.import.hero.check(self.import.version) {
            let hero = &mut self.import.hero;
            hero.inventory.extend(hero.offhand.take().filter(|_| gear.carried.len() < MOST_IN_THE_PACK));
            self.warn(format!("The second weapon is not used. {}", reason(fault)));
        }
    }

    fn ask_for_weapon(&mut self, sheet: &Sheet, catalog: Catalog) -> Option<Item> {
        let skill = sheet.wielding.as_deref().and_then(Skill::from_word);
        let is_apt = |item: &Item| item.as_weapon().is_some() && (skill.is_none() || item.skill() == skill);
        let weapons: Vec<Item> = catalog.every().filter(is_apt).collect();
        let weakest = weapons.iter().copied().filter(|_| skill.is_some()).min_by_key(|weapon| {
            weapon
                .as_weapon()
                .map(|it| it.small.rolls.map(|roll| u32::from(roll.dice) * u32::from(roll.sides)))
        });
        let assumed = weakest.as_ref().map_or("no weapon".into(), Item::wish_name);
        let options = weapons.iter().map(Item::wish_name).chain(["no weapon".into()]).collect();
        let chosen = self.ask("weapon", Topic::Equipment, "What do you wield?".into(), options, &assumed);
        let Some(chosen) = chosen else {
            self.assume_until("weapon", "weapon", format!("The text names no weapon. Assumed: {assumed}."));
            return weakest;
        };
        let weapon = weapons.get(chosen).copied()?;
        self.assume("weapon", "The weapon is taken as uncursed and +0.".into());
        Some(weapon)
    }

    /// One line each for what would otherwise take dozens.
    fn sum_up_the_pack(&mut self, gear: &Gear, lines: &[Line]) {
        let open: Vec<_> = self
            .import
            .questions
            .iter()
            .filter(|it| it.topic == Topic::Pack && it.answer.is_none())
            .collect();
        if let Some(first) = open.first().map(|question| question.id.clone()) {
            let text = format!(
                "Left out of the pack until known: {}.",
                count(open.len() as u32, "unidentified item")
            );
            self.assume_until(&first, "inventory", text);
        }
        let is_unenchanted =
            |it: &ReadItem| it.enchantment.is_none() && it.item.is_some_and(|it| it.as_weapon().is_some());
        if self.import.read.items.iter().any(|it| it.place == "inventory" && is_unenchanted(it)) {
            self.assume("inventory", "Weapons in the pack that show no enchantment are taken as +0.".into());
        }
        if gear.items().any(|it| it.is_untested) {
            let text = "An untested item is blessed or cursed in as many fights as a new one would be.";
            self.assume("inventory", text.into());
        }
        if lines.iter().any(|line| line.entry.text.contains(" containing ")) {
            self.assume("inventory", "What is inside a bag or a box is out of reach, and left out.".into());
        }
    }
}
