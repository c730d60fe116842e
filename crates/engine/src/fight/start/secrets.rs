//! What the dice of a played position have settled, and the player cannot know. Advice rolls it anew in each trial.

use enumset::EnumSet;

use crate::{
    dice::Dice,
    fight::{Fight, MonsterId, Opening, Who},
    formula::new_monster::HitDice,
    kit,
    scenario::{Gear, Item, Play},
    tables::ItemClass,
    words::Word,
};

/// After so many throws that its wounds rule out, a monster keeps the hit points that it has.
const MOST_THROWS: usize = 50;

/// What is not known of one monster.
pub(super) struct Secret {
    id: MonsterId,
    hit_dice: Option<HitDice>,
    /// The sorts of item of which it has shown none.
    kit: EnumSet<ItemClass>,
}

/// A sling and its stones are of one sort.
fn sort_of(item: &Item) -> ItemClass {
    if item.kind.weapon.is_some() { ItemClass::Weapon } else { item.kind.class }
}

impl Opening<'_> {
    pub(super) fn secrets(&self, position: &Fight) -> Vec<Secret> {
        let Some(&Play::Dice { seed, fight }) = self.scenario.commands.first() else { return Vec::new() };
        let start = self.begin(Dice::new(seed, fight), None);
        let secret = |id: MonsterId| {
            let (monster, setup) = (&position.monsters[id], self.scenario.monsters.get(id.index()));
            let has_rolled_hp = !monster.cloned_or_revived && setup.is_none_or(|it| it.health.is_none());
            let has_rolled_kit = id.index() < start.monsters.len()
                && start.monsters[id].species().id == monster.species().id
                && setup.is_none_or(|it| it.generated_kit && it.gear == Gear::default());
            let is_unshown = |sort: &ItemClass| {
                let [then, now] = [&start, position].map(|it| it.monsters[id].gear());
                let is_of_sort = |item: &&Item| sort_of(item) == *sort;
                !now.weapon.iter().any(|it| is_of_sort(&it))
                    && then.items().filter(is_of_sort).eq(now.items().filter(is_of_sort))
            };
            Secret {
                id,
                hit_dice: has_rolled_hp
                    .then(|| HitDice::of(position.rules, monster.species(), monster.level())),
                kit: ItemClass::all().filter(|sort| has_rolled_kit && is_unshown(sort)).collect(),
            }
        };
        position.living().into_iter().map(secret).collect()
    }
}

impl Fight {
    /// Each monster keeps its wounds, and lives.
    pub(super) fn roll_anew(&mut self, secrets: &[Secret]) {
        for Secret { id, hit_dice, kit } in secrets {
            let (who, monster) = (Who::Monster(*id), &self.monsters[*id]);
            let (species, level) = (*monster.species(), monster.level());
            let wounds = monster.body.max_hp() - monster.body.hp();
            let mut throws = hit_dice.iter().cycle().take(MOST_THROWS).map(|it| it.throw(&mut self.dice));
            if let Some(max_hp) = throws.find(|max_hp| *max_hp > wounds) {
                self.set_health(who, max_hp - wounds, max_hp);
            }
            if kit.is_empty() {
                continue;
            }
            let new = kit::generate(self.version, &species, level, self.depth, &mut self.dice);
            self.change_gear(who, |gear| {
                for (items, new) in [(&mut gear.worn, new.worn), (&mut gear.carried, new.carried)] {
                    items.retain(|it| !kit.contains(sort_of(it)));
                    items.extend(new.into_iter().filter(|it| kit.contains(sort_of(it))));
                }
            });
        }
    }
}
