//! How a fight begins. What no roll decides is worked out once, for all the trials of a scenario.

use crate::{
    dice::Dice,
    fight::{
        Event, Fight, FightRecord, Who,
        actors::{Hero, Monster, Monsters, Serials},
        floor::Floor,
    },
    formula::new_monster::HitDice,
    kit,
    scenario::{Condition, Scenario},
};

/// What all the trials of a scenario start from.
pub(in crate::fight) struct Opening<'a> {
    pub scenario: &'a Scenario,
    hero: Hero,
    floor: Floor,
    /// Each with its dice, if its hit points are still to be rolled.
    monsters: Vec<(Monster, Option<HitDice>)>,
    serials: Serials,
}

impl<'a> Opening<'a> {
    pub fn of(scenario: &'a Scenario) -> Self {
        let mut serials = Serials::default();
        let hero = Hero::new(scenario, &mut serials);
        let monsters = scenario.monsters.iter().enumerate().map(|(listed, setup)| {
            let hit_dice = || HitDice::of(scenario.version.rules(), &setup.species, setup.level);
            (Monster::listed(scenario, listed, &mut serials), setup.health.is_none().then(hit_dice))
        });
        Self { scenario, hero, floor: Floor::new(&scenario.ground), monsters: monsters.collect(), serials }
    }

    /// Starts one trial, rolling whatever the scenario leaves open. It records if `events` is not None.
    #[inline]
    pub fn begin(&self, dice: Dice, events: Option<Vec<Event>>) -> Fight {
        let scenario = self.scenario;
        let mut fight = Fight {
            version: scenario.version,
            rules: scenario.rules,

            depth: scenario.depth,
            gehennom: scenario.gehennom,
            surroundings: scenario.surroundings,
            game_turn: scenario.game_turn,
            max_turns: scenario.max_turns,
            dice,
            turn: 1,
            hero: self.hero.clone(),
            monsters: Monsters::with_capacity(self.monsters.len()),
            ground: scenario.ground.clone(),
            floor: self.floor.clone(),
            floor_items: Vec::new(),
            engravings: Vec::new(),
            clouds: Vec::new(),
            serials: self.serials,
            commands_given: 0,
            has_had_foe: false,
            revivals: Vec::new(),
            outcome: None,
            record: FightRecord::default(),
            slice: Default::default(),
            events,
            beats: Vec::new(),
        };

        fight.announce(Who::Hero);
        if scenario.ground.layout().is_none() {
            fight.lay_boulders();
        }
        if let Some(underfoot) = scenario.hero.standing_on.filter(|_| scenario.has_hero()) {
            fight.lay_underfoot(underfoot);
        }
        for ((monster, hit_dice), setup) in self.monsters.iter().zip(&scenario.monsters) {
            let id = fight.monsters.push(monster.clone());

            if let Some(hp) = hit_dice.map(|it| it.throw(&mut fight.dice)) {
                fight.monsters[id].start_with_hp(hp);
            }
            if setup.generated_kit {
                let kit =
                    kit::generate(fight.version, &setup.species, setup.level, fight.depth, &mut fight.dice);
                fight.change_gear(Who::Monster(id), |gear| gear.add_kit(kit));
            }
            fight.admit(id);
            fight.allot_movement(id);
        }
        fight.create_listed_groups(scenario);

        if scenario.has_hero() && scenario.ground.layout().is_none() {
            fight.check_hero_in_water();
        }
        if !fight.hero.body.conditions().is_disjoint(Condition::Held | Condition::Engulfed) {
            fight.find_holder();
        }
        if scenario.surroundings.open_level && scenario.has_hero() {
            fight.start_mid_encounter(scenario);
        }
        if scenario.surroundings.as_played && scenario.has_hero() {
            fight.take_bearings(scenario);
        }
        fight
    }
}
