//! Between fights: gear, skills, wishes and pets against all that can appear.

use farlook_engine::{formula::generation::Place, scenario::Draft};
use farlook_sim::{
    Request, Simulator, Workload,
    danger::{Challenge, Ranking},
    edge::Edge,
    prepare::{
        Finding, Outlook, Preparation, Row, Topic,
        pet::{Pet, PetCareer, Stage},
    },
};
use farlook_text::prepare as words;

use crate::draft;

const FIGHTS: u32 = 2500;
/// Frail for the depth, so that few fights show a difference.
const FRAIL: &str = "game=3.6.7&xl=3&max_hp=25&depth=5";

struct Answer(Preparation);

impl Answer {
    fn to(topic: Topic, query: &str) -> Self {
        Self(Preparation::new(&draft(query), &[topic], FIGHTS).unwrap().completed())
    }

    fn finding(&self) -> &Finding {
        &self.0.findings[0]
    }

    fn words(&self) -> (String, String) {
        words::answer(&self.0, self.finding(), FIGHTS)
    }

    fn labels(&self) -> Vec<String> {
        self.finding().rows.iter().map(|it| words::label(it, self.finding().topic, self.0.hands)).collect()
    }

    fn row(&self, label: &str) -> &Row {
        let place = self.labels().iter().position(|it| it == label);
        &self.finding().rows[place.unwrap_or_else(|| panic!("no {label} in {:?}", self.labels()))]
    }
}

fn present(query: &str) -> farlook_sim::prepare::Present {
    Preparation::new(&draft(query), &[], 4 * FIGHTS).unwrap().completed().present().unwrap()
}

#[test]
fn the_risk_is_that_of_the_threats_of_four_depths() {
    // "Threats here" also fights the peaceful and the passive, which are mostly harmless, so it is a little lower.
    let query = "game=3.6.7&role=wizard&race=elf&xl=1&depth=2&intrinsics=free_action";
    let threat = |depth| {
        let (hero, place) = (draft(query), Place { depth, hero_level: 1, gehennom: false });
        let ranking = Ranking::new(Challenge { version: hero.version, hero: Some(hero), place: Some(place) })
            .completed();
        ranking.threats().iter().map(|it| it.1).sum::<f64>()
    };
    let (threats, deaths) = ((2..=5).map(threat).sum::<f64>() / 4.0, present(query).cost.deaths);
    assert!(threats > 0.02 && (0.8..1.5).contains(&(deaths / threats)), "{deaths} against {threats}");
}

#[test]
fn the_hero_is_rested_and_an_amulet_saves_no_meeting() {
    let well = present(FRAIL);
    assert_eq!(present(&format!("{FRAIL}&hp=1&conditions=blind&countdowns=stoning:2")), well);
    let saved = present(&format!("{FRAIL}&worn=+3+small+shield,amulet+of+life+saving"));
    assert!(saved.cost.deaths > 0.8 * well.cost.deaths);
}

#[test]
fn the_peaceful_and_the_passive_are_no_meetings() {
    let killers = |race| -> Vec<_> {
        present(&format!("{FRAIL}&race={race}")).killers.iter().map(|it| it.0.species.name).collect()
    };
    let (human, dwarf) = (killers("human"), killers("dwarf"));
    assert!(
        human.contains(&"gnome lord") && !dwarf.contains(&"gnome lord") && !human.contains(&"floating eye")
    );
}

#[test]
fn gehennom_comes_where_it_may() {
    let shares = |query: &str| -> Vec<_> {
        let places = Outlook::of(&draft(query)).places.into_iter();
        places.filter(|it| it.0.gehennom).map(|(place, weight)| (place.depth, weight)).collect()
    };
    assert_eq!(shares("depth=22"), []);
    assert_eq!(shares("depth=24"), [(26, 0.2), (27, 0.4)]);
    assert_eq!(shares("depth=28&gehennom=0"), [(29, 0.5), (30, 1.0), (31, 1.0)]);
    assert_eq!(shares("depth=27&gehennom=1").len(), 4);
    assert_eq!(shares("depth=36&gehennom=0"), []);
}

#[test]
fn a_monster_with_no_figure_is_named() {
    // This hero can neither strike nor die.
    let stuck = present("game=3.6.7&xl=1&max_hp=30000&depth=1&encumbrance=overloaded");
    assert!(words::basis(&stuck).contains("There is no figure for the "), "{}", words::basis(&stuck));
    assert!(stuck.left_out.iter().any(|it| it.species.name == "jackal"));
}

#[test]
fn weapons_are_tried_alone_in_pairs_and_without_the_shield() {
    let skills = "skills=long_sword:basic,two_handed_sword:basic";
    let answer = Answer::to(
        Topic::Weapon,
        &format!("{FRAIL}&weapon=knife&{skills}&inventory=+7+two-handed+sword,dagger"),
    );
    assert_eq!(answer.words().0, "Take off your +3 small shield, and wield your +7 two-handed sword.");
    assert_eq!(answer.finding().rows[0].against_now, Edge::Safer);
    let pair = answer.row("+0 dagger and +0 knife");
    assert!(pair.against_now.is_worse() && words::notes(pair).contains("Test the dagger for a curse"));
    assert!(answer.row("Bare hands").against_chosen.is_worse());
}

#[test]
fn a_weapon_is_said_to_lose_only_for_want_of_skill() {
    let answer = Answer::to(
        Topic::Weapon,
        &format!("{FRAIL}&role=priest&weapon=mace&skills=mace:expert&inventory=+3+trident,knife"),
    );
    assert_eq!(answer.words().0, "Keep your +0 mace.");
    assert_eq!(
        words::notes(answer.row("+3 trident")),
        "It loses only for want of skill: at Expert in trident, it would win. A Priest cannot train trident past Skilled."
    );
    assert_eq!(answer.row("+0 knife").want_of_skill, None);
}

#[test]
fn a_curse_is_flagged_and_never_advised() {
    let answer =
        Answer::to(Topic::Armor, &format!("{FRAIL}&inventory=cursed+plate+mail,untested+iron+shoes"));
    let (headline, details) = answer.words();
    assert_eq!(headline, "Wear your +0 iron shoes.");
    assert!(
        details.contains("Test the iron shoes for a curse")
            && details.contains("But for a curse, “+0 plate mail”")
    );

    let answer = Answer::to(Topic::Armor, &format!("{FRAIL}&worn=cursed+orcish+cloak&inventory=plate+mail"));
    assert_eq!(answer.words().0, "Keep what you wear.");
    assert!(words::notes(answer.row("+0 plate mail")).starts_with("Your orcish cloak is cursed"));
}

#[test]
fn what_a_change_takes_away_is_said() {
    let answer =
        Answer::to(Topic::Armor, &format!("{FRAIL}&worn=cloak+of+magic+resistance&inventory=+5+elven+cloak"));
    assert!(answer.words().1.ends_with("You lose magic resistance."), "{:?}", answer.words());
}

#[test]
fn a_skill_rises_only_as_far_as_the_role_allows() {
    let hero = format!("{FRAIL}&role=wizard&weapon=quarterstaff&inventory=katana,mace");
    let answer = Answer::to(Topic::Skill, &format!("{hero}&skills=quarterstaff:basic,mace:basic"));
    assert_eq!(answer.words().0, "Enhance quarterstaff to Skilled.");
    assert_eq!(answer.labels(), ["Quarterstaff to Skilled", "As you are", "Bare hands to Basic"]);
    let expert = Answer::to(Topic::Skill, &format!("{hero}&skills=quarterstaff:expert"));
    assert!(expert.words().1.ends_with("A Wizard cannot train quarterstaff past Expert."));
}

#[test]
fn a_wish_takes_the_place_of_what_is_worn() {
    let answer = Answer::to(
        Topic::Wish,
        "game=3.6.7&xl=1&max_hp=8&depth=2&alignment=neutral&worn=leather+jacket,speed+boots",
    );
    assert!(
        answer.words().0.ends_with("dragon scale mail, in place of your +0 leather jacket."),
        "{:?}",
        answer.words()
    );
    assert!(answer.words().1.contains("too close to call against “+2 "));
    let has = |name| answer.labels().iter().any(|it| it.contains(name));
    assert!(has("Eye of the Aethiopica") && !has("Orb of Fate") && !has("Master Key") && !has("speed boots"));
}

#[test]
fn where_nothing_kills_the_hit_points_decide() {
    let answer = Answer::to(
        Topic::Defense,
        "game=3.6.7&xl=1&max_hp=500&depth=1&intrinsics=speed,displacement,shock_resistance",
    );
    let (headline, details) = answer.words();
    assert_eq!(headline, "One point of AC is worth most.");
    assert!(details.contains("this goes by hit points"), "{details}");
    assert_eq!(answer.row("Disintegration resistance").against_now, Edge::Level);
    assert!(words::deaths(answer.finding().rows[0].cost, FIGHTS).starts_with('<'));
}

#[test]
fn the_dice_that_choose_are_not_those_that_are_shown() {
    let mut all = Preparation::new(&draft(FRAIL), &[Topic::Armor], FIGHTS).unwrap();
    let (tag, scouting) = all.requests().remove(0);
    all.receive(tag, Simulator::answer_in_full(&scouting));
    // With nothing else to wear, both requests are for the hero as it is.
    let [(tag, shown), (_, choosing)]: [(usize, Request); 2] = all.requests().try_into().unwrap();
    assert_ne!(Simulator::answer_in_full(&shown), Simulator::answer_in_full(&choosing));
    all.receive(tag, Simulator::answer_in_full(&shown));
    let cost = all.present().unwrap().cost;
    assert_eq!(all.completed().findings[0].rows[0].cost, cost);
}

fn career(hero: &Draft, name: &str, level: u8) -> Vec<Stage> {
    let pet = Pet::at_level(hero.version, hero.version.bestiary().named(name).unwrap(), level);
    PetCareer::new(hero, pet, 10).completed().stages().unwrap()
}

#[test]
fn a_pet_dares_more_as_it_grows_up() {
    let stages = career(&draft("game=3.6.7&xl=8&depth=8"), "kitten", 2);
    let forms: Vec<_> = stages.iter().map(|it| (it.pet.level, it.pet.species.name)).collect();
    assert_eq!((forms[1], forms[2], forms[4]), ((3, "kitten"), (4, "housecat"), (6, "large cat")));
    assert_eq!(forms.last(), Some(&(9, "large cat")));
    assert!(words::pet::news(&stages, 2).starts_with("It grows into a housecat. It now attacks the "));
    let (first, last) = (&stages[0], &stages[7]);
    assert!(
        first.refuses > 0.3 && last.refuses < 0.1 && first.dies > last.dies && last.kills > 2.0 * first.kills
    );
    assert!(stages.iter().all(|it| (it.kills + it.dies + it.refuses + it.undecided - 1.0).abs() < 1e-9));
    assert!(last.refused.iter().any(|it| it.name == "cockatrice"));
}

#[test]
fn a_pet_follows_its_own_game_s_rule() {
    // An unhurt pet takes on two levels above its own in 5.0.0, and only one before.
    let first_dares_mumak = |game: &str| {
        let stages = career(&draft(&format!("game={game}&xl=7&depth=7")), "little dog", 2);
        stages.iter().find(|it| it.newly_dared.iter().any(|it| it.name == "mumak")).unwrap().pet.level
    };
    assert_eq!([first_dares_mumak("3.4.3"), first_dares_mumak("5.0.0")], [4, 3]);
}
