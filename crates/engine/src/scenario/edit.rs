//! The changes that can be made to a draft. An editor's control, a suggestion and a loadout each give some.

use super::*;
use crate::{
    fault::{Field, HeroField, MonsterField, ScenarioField},
    map::{Chart, Layout, Tile, Trap},
    tables::{Alignment, Gender, Property, Race, Rank, Role, Skill},
};

/// One change to a [`Draft`]. `None` returns a field to its default.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// A stage's typical hero becomes that of the new role, and one made by hand keeps what was made. A race that the
    /// role cannot have becomes human.
    Role(Role),
    Race(Race),
    /// A typical hero at that stage of a game, in the same situation and with the same plan.
    GameStage(GameStage),
    /// Another hero altogether, with that hero's plan.
    Hero(Box<HeroDraft>),
    Level(u8),
    Stat(Stat, Option<i32>),
    Strength(Strength),
    Gender(Option<Gender>),
    Alignment(Option<Alignment>),
    Encumbrance(Option<Encumbrance>),
    Form(Option<&'static Species>),
    Skill(Skill, Rank),
    AddIntrinsic(Property),
    RemoveIntrinsic(Property),
    AddCondition(Condition),
    RemoveCondition(Condition),
    /// With the turns that are left.
    Countdown(Countdown, Option<i32>),
    LearnSpell(&'static ItemType),
    ForgetSpell(&'static ItemType),
    StandingOn(Option<Underfoot>),

    /// Exactly these items, with no other change.
    Items(Holding, Vec<Wish>),
    /// These items, with the hero's pack giving what comes into use and taking what is displaced.
    Equip(Holding, Vec<Wish>),
    /// A new piece of armor. It takes the place, and so the letter, of what it displaces into the pack.
    Wear(Item),
    /// One of this piece of armor from the checked hero's pack, in place of what is worn there.
    WearFromPack(Item),
    /// Lists the items and the spell that only the quiver or the action names, so that they stay under another plan.
    ListImplied,
    /// What it does not use goes into the pack, and the fight starts over.
    Loadout(Box<Loadout>),

    /// An item that only the old action named goes into the pack.
    Action {
        action: Action,
        item: Option<Wish>,
        spell: Option<&'static ItemType>,
    },
    MeleeWhenAdjacent(bool),
    Tactic(Tactic),
    WhenHurt(Option<Remedy>),
    Reflex(Emergency, Option<Reflex>),
    Rules(Vec<Rule>),

    /// A change to the kind of monster with this index.
    Monster(usize, MonsterEdit),
    AddMonster(Box<MonsterDraft>),
    RemoveMonster(usize),
    /// One of this species as it usually is, in place of all the monsters.
    Face(&'static Species),
    /// The squares of the checked scenario's monsters, in order. With none, all start next to the hero.
    Place(Vec<Pos>),
    /// What the letters on these squares are. It splits a pack, joins like kinds, and can bring a figment to life.
    Correct(Vec<Pos>, Correction),

    Measure(Measure),
    Depth(u8),
    Trait(LevelTrait, bool),
    OpenLevel(bool),
    AsPlayed(bool),
    Variant(bool),
    Moon(Option<Moon>),
    LostAmulet(bool),
    /// A standard layout, in place of any map.
    Layout(Layout),
    /// The stated trap and stairs go with the old ground.
    Map(Option<Chart>),
    /// One square of the map.
    Tile(Pos, Tile),
    /// Puts the hero on this square of the map. All else stays where it is, and the fight starts over.
    HeroAt(Pos),
    Trap(Option<Trap>),
    TrapAt(Option<Pos>),
    Stairs(Option<Pos>),
    Turn(Option<i32>),

    /// The whole record of play.
    Commands(Vec<Play>),
    /// One more command, at the end of the record.
    Play(Command),
    /// Drops something that could not be read.
    Discard(Box<Leftover>),
}

/// One change to a kind of monster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MonsterEdit {
    /// Another species as it usually is, in the same number and squares, and on the same side.
    Species(&'static Species),
    Count(Option<u8>),
    Level(Option<u8>),
    Hp(Option<i32>),
    MaxHp(Option<i32>),
    Attitude(Attitude),
    Company(bool),
    /// The usual kit takes the place of all that is listed.
    UsualKit(bool),
    AddCondition(Condition),
    RemoveCondition(Condition),
}

/// A field that holds items. A monster's has the index of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Weapon,
    Offhand,
    Worn,
    Pack,
    Quiver,
    ActionItem,
    MonsterWeapon(usize),
    MonsterWorn(usize),
    MonsterPack(usize),
}

impl Holding {
    pub fn field(self) -> Field {
        match self {
            Self::Weapon => HeroField::Weapon.into(),
            Self::Offhand => HeroField::Offhand.into(),
            Self::Worn => HeroField::Worn.into(),
            Self::Pack => HeroField::Inventory.into(),
            Self::Quiver => HeroField::Quiver.into(),
            Self::ActionItem => HeroField::ActionItem.into(),
            Self::MonsterWeapon(index) => Field::Monster(index, MonsterField::Weapon),
            Self::MonsterWorn(index) => Field::Monster(index, MonsterField::Worn),
            Self::MonsterPack(index) => Field::Monster(index, MonsterField::Inventory),
        }
    }
}

impl Draft {
    /// Makes the change, and lets the assumed fields follow. One that names a monster that is not there does nothing.
    pub fn apply(&mut self, edit: Edit) {
        if let Some(field) = edit.replaces() {
            self.replace(field);
        }
        let hero = &mut self.hero;
        match edit {
            Edit::Role(role) => self.change_identity(role, self.hero.race),
            Edit::Race(race) => self.change_identity(self.hero.role, race),
            Edit::GameStage(stage) => self.move_to_stage(stage),
            Edit::Hero(new) => self.take_hero(*new),
            Edit::Level(level) => hero.level = level,
            Edit::Stat(Stat::MaxHp, None) => self.assumed |= Assumed::MaxHp,
            Edit::Stat(stat, value) => hero[stat] = value,
            Edit::Strength(strength) => hero.str = Some(strength),
            Edit::Gender(gender) => hero.gender = gender,
            Edit::Alignment(alignment) => hero.alignment = alignment,
            Edit::Encumbrance(encumbrance) => hero.encumbrance = encumbrance,
            Edit::Form(form) => hero.form = form,
            Edit::Skill(skill, rank) => {
                hero.set_skill(skill, rank);
                hero.skills.retain(|listed| *listed != (skill, Rank::Unskilled));
                self.assumed -= Assumed::Skills;
            }
            Edit::AddIntrinsic(property) => add(&mut hero.intrinsics, property),
            Edit::RemoveIntrinsic(property) => hero.intrinsics.retain(|it| *it != property),
            Edit::AddCondition(condition) => add(&mut hero.conditions, condition),
            Edit::RemoveCondition(condition) => hero.conditions.retain(|it| *it != condition),
            Edit::Countdown(countdown, Some(turns)) => hero.set_countdown(countdown, turns),
            Edit::Countdown(countdown, None) => hero.countdowns.retain(|(it, _)| *it != countdown),
            Edit::LearnSpell(book) => add(&mut hero.spells, book),
            Edit::ForgetSpell(book) => hero.spells.retain(|it| *it != book),
            Edit::StandingOn(underfoot) => hero.standing_on = underfoot,

            Edit::Items(holding, items) | Edit::Equip(holding @ Holding::Pack, items) => {
                self.hold(holding, items)
            }
            Edit::Equip(holding, items) => self.changing_gear(|draft| draft.hold(holding, items)),
            Edit::Wear(item) => {
                self.dress(|gear| match item.kind.armor.and_then(|it| gear.place_of(it.slot)) {
                    Some(place) => gear.replace(place, item),
                    None => gear.worn.push(item),
                })
            }
            Edit::WearFromPack(item) => self.dress(|gear| {
                item.kind.armor.and_then(|armor| gear.place_of(armor.slot)).map(|place| gear.take(place));
                gear.worn.push(Item { count: 1, ..item });
                gear.carried.iter_mut().filter(|it| **it == item).for_each(|it| it.count -= 1);
                gear.carried.retain(|it| it.count > 0);
            }),
            Edit::ListImplied => hero.list_implied(),
            Edit::Loadout(loadout) => {
                self.changing_gear(|draft| *draft = loadout.over(draft));
                self.commands.clear();
            }

            Edit::Action { action, item, spell } => self.changing_gear(|draft| {
                [HeroField::ActionItem, HeroField::ActionSpell]
                    .into_iter()
                    .for_each(|it| draft.replace(it.into()));
                let plan = &mut draft.hero.plan;
                (plan.action, plan.item, plan.spell) = (action, item, spell);
            }),
            Edit::MeleeWhenAdjacent(does) => hero.plan.melee_when_adjacent = does,
            Edit::Tactic(tactic) => hero.plan.tactic = tactic,
            Edit::WhenHurt(remedy) => hero.plan.when_hurt = remedy,
            Edit::Reflex(emergency, reflex) => hero.plan[emergency] = reflex,
            Edit::Rules(rules) => hero.plan.rules = rules,

            Edit::Monster(index, edit) => self.edit_monster(index, edit),
            Edit::AddMonster(monster) => self.monsters.push(*monster),
            Edit::RemoveMonster(index) => self.remove_monster(index),
            Edit::Face(species) => {
                (self.monsters, self.figments) = (vec![MonsterDraft::usual(species)], Vec::new());
                self.leftovers.retain(|it| !matches!(it.field, Field::Monster(..)));
            }
            Edit::Place(squares) => self.place(squares),
            Edit::Correct(squares, correction) => {
                self.keep_level();
                self.correct(&squares, correction);
            }

            Edit::Measure(measure) => self.measure = measure,
            Edit::Depth(depth) => self.depth = depth,
            Edit::Trait(level_trait, holds) => self.set_trait(level_trait, holds),
            Edit::OpenLevel(is_open) => self.surroundings.open_level = is_open,
            Edit::AsPlayed(is_so) => self.surroundings.as_played = is_so,
            Edit::Variant(is_variant) => self.surroundings.variant = is_variant,
            Edit::LostAmulet(is_so) => self.surroundings.lost_amulet = is_so,
            Edit::Moon(moon) => self.surroundings.moon = moon,
            Edit::Layout(layout) => {
                self.layout = layout;
                self.figments.clear();
                self.set_map(None);
                self.set_assumed(Assumed::Layout, layout == self.usual_habitat().layout);
            }
            Edit::Map(map) => self.set_map(map),
            Edit::Tile(at, tile) => self.map.iter_mut().for_each(|map| map.set(at, tile)),
            Edit::HeroAt(at) => self.move_hero(at),
            Edit::Trap(None) => {
                (self.trap, self.trap_at) = (None, None);
                self.replace(ScenarioField::TrapAt.into());
            }
            Edit::Trap(trap) => self.trap = trap,
            Edit::TrapAt(square) => self.trap_at = square,
            Edit::Stairs(square) => self.stairs = square,
            Edit::Turn(turn) => self.turn = turn,

            Edit::Commands(plays) => self.commands = plays,
            Edit::Play(command) => self.commands.push(Play::Do(command)),
            Edit::Discard(leftover) => self.leftovers.retain(|it| *it != *leftover),
        }
        self.settle();
    }

    /// A copy with the edits applied in order.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Self {
        let mut draft = self.clone();
        edits.into_iter().for_each(|edit| draft.apply(edit));
        draft
    }

    pub fn items(&self, holding: Holding) -> &[Wish] {
        let monster = |index: usize| self.monsters.get(index);
        match holding {
            Holding::Weapon => self.hero.weapon.as_slice(),
            Holding::Offhand => self.hero.offhand.as_slice(),
            Holding::Worn => &self.hero.worn,
            Holding::Pack => &self.hero.inventory,
            Holding::Quiver => self.hero.quiver.as_slice(),
            Holding::ActionItem => self.hero.plan.item.as_slice(),
            Holding::MonsterWeapon(index) => monster(index).map_or(&[], |it| it.weapon.as_slice()),
            Holding::MonsterWorn(index) => monster(index).map_or(&[], |it| &it.worn),
            Holding::MonsterPack(index) => monster(index).map_or(&[], |it| &it.inventory),
        }
    }

    /// Readies a field for a new value, which is the user's own and ends any mistake in the old one.
    fn replace(&mut self, field: Field) {
        self.state(field);
        self.leftovers.retain(|it| it.field != field);
    }

    /// A place for one item takes the last.
    fn hold(&mut self, holding: Holding, mut items: Vec<Wish>) {
        self.state(holding.field());
        let hero = &mut self.hero;
        match holding {
            Holding::Weapon => hero.weapon = items.pop(),
            Holding::Offhand => hero.offhand = items.pop(),
            Holding::Worn => hero.worn = items,
            Holding::Pack => hero.inventory = items,
            Holding::Quiver => hero.quiver = items.pop(),
            Holding::ActionItem => hero.plan.item = items.pop(),
            Holding::MonsterWeapon(index) | Holding::MonsterWorn(index) | Holding::MonsterPack(index) => {
                let Some(monster) = self.monsters.get_mut(index) else { return };
                match holding {
                    Holding::MonsterWeapon(_) => monster.weapon = items.pop(),
                    Holding::MonsterWorn(_) => monster.worn = items,
                    _ => (monster.inventory, monster.usual_kit) = (items, false),
                }
            }
        }
    }

    fn changing_gear(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.hero.clone();
        change(self);
        self.hero.put_away(&before);
    }

    /// `change` gets the checked gear. A hero who fails the check has none, and is left alone.
    fn dress(&mut self, change: impl FnOnce(&mut Gear)) {
        let Ok(HeroSetup { character: Character { gear: before, .. }, .. }) = self.hero.check(self.version)
        else {
            return;
        };
        let mut gear = before.clone();
        change(&mut gear);
        let wishes = |items: &[Item]| items.iter().copied().map(Wish::from).collect();
        self.changing_gear(|draft| {
            draft.hold(Holding::Worn, wishes(&gear.worn));
            if gear.carried != before.carried {
                draft.hold(Holding::Pack, wishes(&gear.carried));
            }
        });
    }

    fn change_identity(&mut self, role: Role, race: Race) {
        let stage = self.stage();
        let is_allowed = HeroDraft::races(self.version, role).contains(&race);
        (self.hero.role, self.hero.race) = (role, if is_allowed { race } else { Race::Human });
        stage.into_iter().for_each(|stage| self.take_typical_hero(stage));
    }

    fn take_hero(&mut self, hero: HeroDraft) {
        // Either one stands for both, and full health goes without saying.
        let max_hp = hero.max_hp.or(hero.hp);
        self.hero = HeroDraft { max_hp, hp: hero.hp.filter(|hp| Some(*hp) != max_hp), ..hero };
        self.set_assumed(Assumed::MaxHp, max_hp.is_none());
        self.leftovers.retain(|it| !matches!(it.field, Field::Hero(_)));
        self.assumed -= Assumed::Level;
        self.assume_usual_kit();
    }

    /// The hero stays as shown when the monsters change, though the usual level follows the first of them.
    fn keep_level(&mut self) {
        if self.monsters.first().is_some_and(|first| first.species.is_some()) {
            self.assumed -= Assumed::Level;
        }
    }

    fn edit_monster(&mut self, index: usize, edit: MonsterEdit) {
        use MonsterField::{At, Inventory, Weapon, Worn};
        let is_mended = |field: MonsterField| match edit {
            MonsterEdit::Species(_) => field != At,
            MonsterEdit::UsualKit(true) => matches!(field, Weapon | Worn | Inventory),
            _ => false,
        };
        self.leftovers
            .retain(|it| !matches!(it.field, Field::Monster(own, field) if own == index && is_mended(field)));
        if let MonsterEdit::Species(_) = edit {
            self.keep_level();
        }
        let Some(monster) = self.monsters.get_mut(index) else { return };
        match edit {
            MonsterEdit::Species(species) => {
                let is_corrected = monster.is_corrected || monster.is_guess();
                let MonsterDraft { count, at, attitude, symbol, .. } = std::mem::take(monster);
                *monster = MonsterDraft {
                    count,
                    at,
                    attitude,
                    symbol,
                    is_corrected,
                    ..MonsterDraft::usual(species)
                };
            }
            MonsterEdit::Count(count) => monster.count = count,
            MonsterEdit::Level(level) => monster.level = level,
            MonsterEdit::Hp(hp) => monster.hp = hp,
            MonsterEdit::MaxHp(hp) => monster.max_hp = hp,
            MonsterEdit::Attitude(attitude) => monster.set_attitude(attitude),
            MonsterEdit::Company(has) => monster.company = has,
            MonsterEdit::UsualKit(true) => {
                (monster.weapon, monster.worn, monster.inventory) = (None, Vec::new(), Vec::new());
                monster.usual_kit = true;
            }
            MonsterEdit::UsualKit(false) => monster.usual_kit = false,
            MonsterEdit::AddCondition(condition) => add(&mut monster.conditions, condition),
            MonsterEdit::RemoveCondition(condition) => monster.conditions.retain(|it| *it != condition),
        }
    }

    fn remove_monster(&mut self, index: usize) {
        if index >= self.monsters.len() {
            return;
        }
        if index == 0 {
            self.keep_level();
        }
        self.monsters.remove(index);
        self.leftovers.retain(|it| !matches!(it.field, Field::Monster(own, _) if own == index));
        for leftover in &mut self.leftovers {
            if let Field::Monster(later, field) = leftover.field
                && later > index
            {
                leftover.field = Field::Monster(later - 1, field);
                leftover.fault.field = Some(leftover.field);
            }
        }
    }

    fn set_map(&mut self, map: Option<Chart>) {
        use ScenarioField::{HeroOn, Map};
        self.leftovers.retain(|it| !matches!(it.field, Field::Scenario(Map | HeroOn)));
        if map != self.map {
            (self.map, self.trap, self.trap_at, self.stairs) = (map, None, None, None);
        }
    }

    fn move_hero(&mut self, to: Pos) {
        let Some(map) = self.map.as_ref().and_then(|map| map.with_hero_at(to)) else { return };
        self.map = Some(map);
        self.commands.clear();
        let monsters = self.monsters.iter_mut().flat_map(|kind| &mut kind.at);
        monsters
            .chain(self.figments.iter_mut().map(|it| &mut it.at))
            .chain(&mut self.stairs)
            .chain(&mut self.trap_at)
            .for_each(|at| *at = at.counted_from(to));
    }

    fn place(&mut self, squares: Vec<Pos>) {
        self.leftovers.retain(|it| !matches!(it.field, Field::Monster(_, MonsterField::At)));
        let mut squares = squares.into_iter();
        for kind in &mut self.monsters {
            kind.at = squares.by_ref().take(kind.size()).collect();
        }
    }
}

impl Edit {
    /// The field that it gives a whole new value, where that field may be assumed or hold a mistake.
    fn replaces(&self) -> Option<Field> {
        Some(match self {
            Self::Level(_) => HeroField::Level.into(),
            Self::Stat(stat, _) => stat.field().into(),
            Self::Strength(_) => HeroField::Str.into(),
            Self::Form(_) => HeroField::Form.into(),
            Self::Items(holding, _) | Self::Equip(holding, _) => match holding {
                // A list's mistakes stand beside its items, until they are discarded.
                Holding::Worn | Holding::Pack | Holding::MonsterWorn(_) | Holding::MonsterPack(_) => {
                    return None;
                }
                _ => holding.field(),
            },
            Self::Reflex(emergency, _) => emergency.field().into(),
            Self::Rules(_) => HeroField::Plan.into(),
            Self::Depth(_) => ScenarioField::Depth.into(),
            Self::TrapAt(_) => ScenarioField::TrapAt.into(),
            Self::Stairs(_) => ScenarioField::Stairs.into(),
            Self::Commands(_) => ScenarioField::Commands.into(),
            _ => return None,
        })
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, new: T) {
    if !list.contains(&new) {
        list.push(new);
    }
}
