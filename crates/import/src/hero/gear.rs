//! Putting the inventory's items in the hero's hands, on the body and in the pack.

use crate::{ItemPlace, Outfit, Possessed, held::question_id, spend};
use farlook_engine::fault::HeroField;
use farlook_engine::tables::ItemClass;
use farlook_engine::{
    scenario::{Gear, HeroDraft, Item},
    tables::Skill,
    words::{Word, quote},
};
use farlook_text::{fault::reason, numbers::count};

use super::Builder;
use crate::{
    Held, Listed, Topic, Unread,
    item::{Catalog, Description, Usage},
    read::ReadItem,
    text::{Entry, Figure, Findings},
};

#[derive(Clone)]
pub(super) struct Line {
    /// Its letter, or else a number. It ends the ids of the questions about it.
    pub key: String,
    pub entry: Entry,
    pub description: Description,
    /// How often a later message has used it.
    pub uses: u32,
}

impl Line {
    pub fn candidates(&self, catalog: Catalog) -> Vec<Item> {
        catalog.candidates(&self.entry, &self.description)
    }

    pub fn id(&self, what: &str) -> String {
        question_id(what, &self.key)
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
        Line { key, description: Description::of(&entry.text), entry, uses: 0 }
    };
    entries.into_iter().zip(1..).map(line).collect()
}

impl Builder<'_> {
    pub(super) fn equip(&mut self, findings: &Findings, lines: &[Line], catalog: Catalog) {
        let mut outfit = Outfit::default();
        let first_hand = self.first_hand(findings, lines);
        for line in lines {
            let candidates = line.candidates(catalog);
            let place = match line.description.usage {
                Usage::Carried => self.place_if_cut(line, &candidates),
                // It takes a finger, and does nothing there.
                Usage::Worn if line.description.noun == "meat ring" => ItemPlace::Pack,
                Usage::Worn => ItemPlace::Worn,
                Usage::Quivered => ItemPlace::Quiver,
                hand if hand == first_hand => ItemPlace::Weapon,
                _ => ItemPlace::Offhand,
            };
            let item = candidates.first().copied().filter(|_| candidates.len() == 1);
            let enchantment = line.description.enchantment;
            self.import.read.items.push(ReadItem { place, line: line.name().into(), item, enchantment });
            let mut held = Held::new(&line.key, &line.entry, &line.description, &candidates, place);
            let id = line.id("item");
            let as_read = self.resolve(line, &candidates, place, catalog);
            let mut put = |item| {
                let mut left = Some(item);
                (0..line.uses).for_each(|_| _ = spend(1, &mut left));
                outfit.put(left.unwrap_or(item), place).map(|()| item)
            };
            let as_read = as_read.and_then(|item| item.map(&mut put).transpose());
            let as_told = |error| {
                let wish = self.answers.get(&id).ok_or(error)?;
                put(catalog.wish(wish)?).map(Some)
            };
            match as_read.or_else(as_told) {
                Ok(item) => held.item = item,
                Err(error) => self.import.unread.push(Unread {
                    id,
                    line: held.line.clone(),
                    reason: error.to_string(),
                    place,
                }),
            }
            (0..line.uses).for_each(|_| held.spend());
            self.import.held.push(held);
        }
        self.import.inventory = findings.listed.clone();
        match findings.listed {
            Listed::Whole => {}
            Listed::Nothing => self.assume(
                HeroField::Worn,
                "The text has no inventory, so nothing is worn or carried, and there is no MC.".into(),
            ),
            Listed::Part { .. } => self.assume(
                HeroField::Worn,
                "The text may show only part of the inventory, and the rest is left out.".into(),
            ),
        }
        if !findings.listed.covers(ItemClass::Weapon)
            && self.import.held.iter().all(|it| it.place != ItemPlace::Weapon)
        {
            outfit.gear.weapon = self.ask_for_weapon(findings, catalog);
        }
        self.give(&mut outfit);
        self.sum_up_the_pack(&outfit.gear, lines);
    }

    /// With its level and form too, where the text has none.
    pub(super) fn equip_as(&mut self, known: &HeroDraft, findings: &Findings) {
        let HeroDraft { weapon, offhand, worn, inventory, quiver, level, form, .. } = known.clone();
        let hero = &mut self.import.hero;
        (hero.weapon, hero.offhand, hero.worn, hero.inventory, hero.quiver) =
            (weapon, offhand, worn, inventory, quiver);
        if findings.get(Figure::Level).is_none() {
            hero.level = level;
        }
        if findings.get(Figure::Hp).is_none() && hero.form.is_none() {
            hero.form = form;
        }
    }

    /// 5.0.0 says which hand holds each of two weapons, and not which hand is the better.
    fn first_hand(&mut self, findings: &Findings, lines: &[Line]) -> Usage {
        let has = |usage| lines.iter().any(|line| line.description.usage == usage);
        if has(Usage::Wielded) || !(has(Usage::InRightHand) || has(Usage::InLeftHand)) {
            return Usage::Wielded;
        }
        let id = "left_handed";
        let told = || self.ask_whether(id, Topic::Character, "Are you left-handed?".into());
        match findings.is_left_handed.or_else(told) {
            Some(true) => return Usage::InLeftHand,
            Some(false) => {}
            None => self.assume_until(
                id,
                HeroField::Weapon,
                "The weapon in the right hand is taken as the first.".into(),
            ),
        }
        Usage::InRightHand
    }

    /// The edge of a window can hide that an item is in use.
    fn place_if_cut(&mut self, line: &Line, candidates: &[Item]) -> ItemPlace {
        let (text, is_hidden) = (&line.entry.text, line.entry.is_tight && !line.description.has_remark);
        let (place, verb) = match candidates.first().filter(|_| is_hidden || text.ends_with(" (")) {
            Some(item) if Gear::default().wear(*item).is_ok() => (ItemPlace::Worn, "worn"),
            Some(item) if item.as_weapon().is_some() => (ItemPlace::Weapon, "wielded"),
            _ => return ItemPlace::Pack,
        };
        // What is wearable has hardly any other remark.
        if place == ItemPlace::Worn && text.ends_with(" (") {
            return place;
        }
        let (id, name) = (line.id(verb), quote(line.name()));
        match self.ask_whether(&id, Topic::Equipment, format!("Is {name} {verb}?")) {
            Some(true) => return place,
            Some(false) => {}
            None => self.assume_until(
                &id,
                place.field(),
                format!("The line {name} is cut short, and is taken as not {verb}."),
            ),
        }
        ItemPlace::Pack
    }

    fn give(&mut self, outfit: &mut Outfit) {
        outfit.give_to(&mut self.import.hero);
        if let Err(fault) = self.character() {
            self.warn(format!("The second weapon is not used. {}", reason(fault)));
            // With a full pack it is left out, which the warning covers.
            let _ = outfit.put_away_offhand();
            outfit.give_to(&mut self.import.hero);
        }
    }

    fn ask_for_weapon(&mut self, findings: &Findings, catalog: Catalog) -> Option<Item> {
        let skill = findings.wielding.as_deref().and_then(Skill::from_word);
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
            self.assume_until(
                "weapon",
                HeroField::Weapon,
                format!("The text names no weapon. Assumed: {assumed}."),
            );
            return weakest;
        };
        let weapon = weapons.get(chosen).copied()?;
        self.assume(HeroField::Weapon, "The weapon is taken as uncursed and +0.".into());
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
            self.assume_until(&first, HeroField::Inventory, text);
        }
        let is_unenchanted =
            |it: &ReadItem| it.enchantment.is_none() && it.item.is_some_and(|it| it.as_weapon().is_some());
        if self.import.read.items.iter().any(|it| it.place == ItemPlace::Pack && is_unenchanted(it)) {
            self.assume(
                HeroField::Inventory,
                "Weapons in the pack that show no enchantment are taken as +0.".into(),
            );
        }
        if gear.items().any(|it| it.is_untested) {
            let text = "An untested item is blessed or cursed in as many fights as a new one would be.";
            self.assume(HeroField::Inventory, text.into());
        }
        if lines.iter().any(|line| line.entry.text.contains(" containing ")) {
            self.assume(
                HeroField::Inventory,
                "What is inside a bag or a box is out of reach, and left out.".into(),
            );
        }
    }
}
