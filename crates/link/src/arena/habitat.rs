//! Where a link's fight takes place unless it says otherwise: where its monsters live, or what its depth implies.

use farlook_engine::{
    Version,
    grid::Square,
    scenario::{Attitude, Condition, Ground, Layout, MonsterSetup, Scenario},
    tables::{AttackKind, Class, Flag, Generation, Species, SpeciesId},
    words::Word,
};

use super::{
    DEPTH, GEHENNOM,
    ground::{HARD_FLOOR, LAYOUT, NO_TELEPORT, PLANES, STAIRS, TRAP_AT},
    hero, list,
    monsters::{self, Kind},
    parameter::{read_square, switch, word},
};
use crate::Address;

/// The Castle is 25 to 29 levels down, and Gehennom begins under it.
const SHALLOWEST_GEHENNOM: u8 = 26;
const SURELY_GEHENNOM: u8 = 30;

pub fn may_be_gehennom(depth: u8) -> bool {
    depth >= SHALLOWEST_GEHENNOM
}

pub fn is_surely_gehennom(depth: u8) -> bool {
    depth >= SURELY_GEHENNOM
}

/// By the depth that the link gives, whatever its monsters.
pub fn is_gehennom_by_depth(address: &Address) -> bool {
    DEPTH.read(address).is_some_and(|depth| may_be_gehennom(depth as u8))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habitat {
    pub depth: u8,
    pub gehennom: bool,
    pub planes: bool,
    pub no_teleport: bool,
    pub hard_floor: bool,
    pub layout: Layout,
}

impl Habitat {
    /// With what the link says in place of the usual.
    pub fn of(address: &Address, version: Version) -> Self {
        let usual = Self::usual(address, version);
        let gehennom = switch(address, GEHENNOM);
        let planes = switch(address, PLANES).unwrap_or(usual.planes && gehennom != Some(true));
        Self {
            planes,
            depth: DEPTH.read(address).map_or(usual.depth, |depth| depth as u8),
            gehennom: gehennom.unwrap_or(usual.gehennom) && !planes,
            no_teleport: switch(address, NO_TELEPORT).unwrap_or(usual.no_teleport),
            hard_floor: switch(address, HARD_FLOOR).unwrap_or(usual.hard_floor),
            layout: word(address, LAYOUT, Layout::all()).unwrap_or(usual.layout),
        }
    }

    /// What each part would be if the link left that part out.
    pub fn usual(address: &Address, version: Version) -> Self {
        let species = |kind: &'static Kind| Some((kind, kind.species(address, version).ok()?));
        let kinds: Vec<_> = monsters::present(address).filter_map(species).collect();
        let natives = kinds.iter().filter(|(kind, _)| kind.attitude(address) != Attitude::Tame);
        let natives = natives.map(|(_, species)| *species);
        let any = |generation| natives.clone().any(|species| species.is(generation));

        let has_fish = natives.clone().any(|species| species.class == Class::SeaMonster);
        let layout =
            if has_fish && has_room_for_a_pool(address, &kinds) { Layout::Pool } else { Layout::Room };
        if let Some(lair) = natives.clone().find_map(lair) {
            return Self { layout, ..lair };
        }
        let least = if any(Generation::OnlyInGehennom) { SURELY_GEHENNOM } else { 1 };
        let depth = hero::level(address, version).max(least);
        let gehennom = match DEPTH.read(address) {
            // A demon that is met far above Gehennom was summoned, or is a shapeshifter.
            Some(given) => may_be_gehennom(given as u8),
            None => is_surely_gehennom(depth) || (may_be_gehennom(depth) && !any(Generation::NotInGehennom)),
        };
        Self { depth, gehennom, planes: false, no_teleport: false, hard_floor: false, layout }
    }

    /// Writes the depth, and whatever else differs from the usual. The link must have its monsters.
    pub(super) fn write(self, address: &mut Address, version: Version) {
        address.set(DEPTH.key, Some(self.depth.to_string()));
        let usual = Self::usual(address, version);
        write_switch(address, GEHENNOM, self.gehennom, usual.gehennom);
        write_switch(address, PLANES, self.planes, usual.planes);
        write_switch(address, NO_TELEPORT, self.no_teleport, usual.no_teleport);
        write_switch(address, HARD_FLOOR, self.hard_floor, usual.hard_floor);
        address.set(LAYOUT, (self.layout != usual.layout).then(|| self.layout.word().into()));
    }
}

/// In line, so that breath and missiles have their say.
pub const FIRST_SIGHT: Square = Square { x: 4, y: 0 };

/// The same fight with the hostile monsters still some way off, if the link leaves them next to the hero and one has
/// a breath, spit or spell. Up close it never breathes or spits, and has had no time to cast.
pub fn from_afar(address: &Address, scenario: &Scenario) -> Option<Address> {
    use AttackKind::*;
    let is_hostile = |it: &MonsterSetup| it.attitude == Attitude::Hostile;
    let has_reach =
        |it: &MonsterSetup| [Breath, Spit, Spell].into_iter().any(|kind| it.species.attacks_by(kind));
    let is_unplaced = monsters::present(address).all(|kind| address.get(kind.at).is_none())
        && (scenario.ground.layout, scenario.ground.trap) == (Layout::Room, None);
    let applies = is_unplaced && is_yet_to_begin(scenario);
    (applies && scenario.monsters.iter().any(|it| is_hostile(it) && has_reach(it))).then(|| {
        let mut far: Vec<_> = Square::floor().filter(|it| it.x >= FIRST_SIGHT.x).collect();
        far.sort_by_key(|it| it.distance_squared(FIRST_SIGHT));
        let mut far = far.into_iter();
        let squares =
            scenario.monsters.iter().map_while(|it| if is_hostile(it) { far.next() } else { Some(it.at) });
        let mut other = address.clone();
        monsters::place(&mut other, &squares.collect::<Vec<_>>());
        other
    })
}

/// The same fight with its mimics, piercers and trappers still hidden, if the link does not give their state.
pub fn unawares(address: &Address, scenario: &Scenario) -> Option<Address> {
    let hides = |kind: &&Kind| {
        kind.species(address, scenario.version).is_ok_and(|it| it.has(Flag::Hides))
            && kind.attitude(address) == Attitude::Hostile
            && address.get(kind.conditions).is_none()
    };
    let hiders = monsters::present(address).filter(hides);
    let other =
        hiders.fold(address.clone(), |other, kind| other.with(kind.conditions, Condition::Hidden.word()));
    (other != *address && is_yet_to_begin(scenario)).then_some(other)
}

fn is_yet_to_begin(scenario: &Scenario) -> bool {
    scenario.has_hero()
        && scenario.commands.is_empty()
        && scenario.hero.conditions.is_disjoint(Condition::Held | Condition::Engulfed)
}

/// A link leaves out what is usual.
pub fn write_switch(address: &mut Address, key: &str, is_on: bool, usual: bool) {
    address.set(key, (is_on != usual).then(|| u8::from(is_on).to_string()));
}

/// The level of a monster that has one of its own, at that level's middling depth.
fn lair(species: &Species) -> Option<Habitat> {
    use SpeciesId::*;
    let level = |depth| Habitat {
        depth,
        gehennom: false,
        planes: false,
        no_teleport: false,
        hard_floor: false,
        layout: Layout::Room,
    };
    let warded = |depth| Habitat { no_teleport: true, ..level(depth) };
    let sealed = |depth| Habitat { hard_floor: true, ..warded(depth) };
    let below = |level| Habitat { gehennom: true, ..level };
    Some(match species.id {
        _ if !species.is(Generation::Unique) => return None,
        Oracle => level(7),
        Croesus => sealed(20),
        Medusa => warded(24),
        Asmodeus | Juiblex => below(warded(32)),
        Baalzebub => below(warded(35)),
        // His tower is a branch of its own, where Elbereth and prayer work.
        VladTheImpaler => sealed(36),
        Orcus => below(warded(40)),
        WizardOfYendor => below(sealed(41)),
        HighPriest => below(sealed(50)),
        Death | Famine | Pestilence => Habitat { planes: true, ..sealed(50) },
        MasterAssassin | AshikagaTakauji => sealed(19),
        _ if species.is(Generation::OnlyInGehennom) => below(level(40)),
        // A quest's leader is on its first level, and its nemesis on the last, which has nothing under it.
        _ if species.has(Flag::WaitsUntilClose) => sealed(14),
        _ if species.has(Flag::WantsQuestArtifact) => Habitat { hard_floor: true, ..level(19) },
        _ => return None,
    })
}

/// A link that puts something on those squares meant them to be dry.
fn has_room_for_a_pool(address: &Address, kinds: &[(&Kind, &Species)]) -> bool {
    let pool = Ground { layout: Layout::Pool, ..Ground::default() };
    let is_wet = |text: &String| match read_square(text).map(|it| it.0.trim().parse::<i8>()) {
        [Ok(x), Ok(y)] => pool.is_water(Square { x, y }),
        _ => false,
    };
    let walkers = kinds.iter().filter(|(_, species)| !species.crosses_water()).map(|(kind, _)| kind.at);
    !walkers
        .chain([STAIRS, TRAP_AT])
        .filter_map(|key| list::read(address, key))
        .flatten()
        .any(|it| is_wet(&it))
}

#[cfg(test)]
mod tests {
    use farlook_engine::scenario::{Draft, Stage};
    use serde_json::json;

    use super::{super::*, *};

    const GAME: Version = Version::V367;

    fn link(query: &str) -> Address {
        Address::parse(&format!("#/arena?{query}"))
    }

    fn read(query: &str) -> Scenario {
        scenario(&link(query), GAME).unwrap()
    }

    #[test]
    fn gehennom_follows_the_monster_and_the_depth_until_the_link_says() {
        let within = [
            "monster=asmodeus",
            "monster=asmodeus&depth=7",
            "monster=hell-hound",
            "monster=newt&monster2=balrog",
            "depth=26",
            "xl=30",
            "depth=3&gehennom=1",
        ];
        let without = [
            "",
            "depth=25",
            "monster=asmodeus&gehennom=0",
            "depth=40&gehennom=0",
            "monster=hell-hound&depth=8",
            "monster2=hell-hound&monster2.attitude=tame",
            "monster=archon",
            "monster=vlad-the-impaler",
            "monster=medusa&depth=27",
        ];
        within.iter().for_each(|query| assert!(read(query).gehennom, "{query}"));
        without.iter().for_each(|query| assert!(!read(query).gehennom, "{query}"));
        assert_eq!(["monster=hell-hound", "monster=jackal&xl=4"].map(|it| read(it).depth), [30, 4]);
    }

    #[test]
    fn the_riders_are_met_on_the_planes_where_prayer_works() {
        let astral = read("monster=famine&prayer_timeout=0");
        assert_eq!((astral.surroundings.planes, astral.gehennom), (true, false));
        assert_eq!(farlook_engine::fight::Fight::resume(&astral).prayer_chance(true), Some(1.0));
        assert!(read("monster=famine&gehennom=1").gehennom && !read("depth=50&planes=1").gehennom);
    }

    #[test]
    fn a_lair_bars_the_ways_out() {
        let bars = |query| (read(query).surroundings.no_teleport, read(query).surroundings.hard_floor);
        assert_eq!(bars("monster=asmodeus"), (true, false));
        assert_eq!(bars("monster=wizard-of-yendor"), (true, true));
        assert_eq!(bars("monster=master-kaen"), (false, true));
        assert_eq!(bars("monster=norn"), (true, true));
        assert_eq!(bars("monster=death&no_teleport=0&hard_floor=0"), (false, false));
        assert_eq!(bars("monster=minotaur"), (false, false));
    }

    #[test]
    fn a_sea_monster_has_its_pool_where_there_is_room() {
        assert_eq!(read("monster=giant-eel").ground.layout, Layout::Pool);
        for query in [
            "ground=room",
            "stairs=2:0",
            "trap=pit&trap.at=2:1",
            "monster2=newt&monster3=dog&monster3.at=3:0",
        ] {
            assert_eq!(read(&format!("monster=giant-eel&{query}")).ground.layout, Layout::Room, "{query}");
        }
    }

    #[test]
    fn only_an_unplaced_monster_with_a_far_attack_has_a_start_from_afar() {
        let squares = |query: &str| {
            let far = scenario(&from_afar(&link(query), &read(query))?, GAME).unwrap();
            Some(far.monsters.iter().map(|it| it.at.x).collect::<Vec<_>>())
        };
        assert_eq!(squares("monster=hell-hound"), Some(vec![4]));
        let with_pet = squares("monster=lich&count=2&monster2=dog&monster2.attitude=tame").unwrap();
        assert!(with_pet[0] >= 4 && with_pet[1] >= 4 && with_pet[2] <= 1, "{with_pet:?}");
        for more in ["monster.at=1:0", "ground=corridor", "commands=wait", "monster.attitude=peaceful"] {
            assert_eq!(squares(&format!("monster=hell-hound&{more}")), None, "{more}");
        }
        assert_eq!(squares("monster=owlbear"), None);
    }

    #[test]
    fn a_hider_whose_state_is_not_given_has_a_start_in_hiding() {
        let hidden = |query: &str| unawares(&link(query), &read(query));
        assert_eq!(hidden("monster=trapper"), Some(link("monster=trapper&monster.conditions=hidden")));
        for query in
            ["monster=newt", "monster=trapper&monster.conditions=slow", "monster=trapper&conditions=held"]
        {
            assert_eq!(hidden(query), None, "{query}");
        }
    }

    #[test]
    fn a_file_keeps_its_meaning() {
        for (name, depth) in [("asmodeus", 1), ("kraken", 40), ("wizard-of-yendor", 27)] {
            let hero = json!({"action": {"kind": "melee"}});
            let file =
                json!({"version": "3.6.7", "depth": depth, "hero": hero, "monsters": [{"name": name}]});
            let file = Draft::from_json(&file).unwrap();
            let opened = scenario(&address(&file).unwrap(), GAME).unwrap();
            assert_eq!(format!("{opened:?}"), format!("{:?}", file.validate().unwrap()));
        }
    }

    #[test]
    fn the_endgame_is_in_gehennom_and_the_other_stages_are_not() {
        let mut address = link("depth=4&gehennom=0");
        for stage in [Stage::End, Stage::Middle, Stage::End, Stage::Start] {
            hero::move_to_stage(&mut address, GAME, stage);
            assert_eq!(scenario(&address, GAME).unwrap().gehennom, stage == Stage::End);
        }
    }
}
