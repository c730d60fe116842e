//! The answer to "Will this kill me?", with what matters most first.

use std::collections::BTreeMap;

use farlook_engine::{
    fight::{Cause, Harm},
    scenario::{Attitude, Countdown, Hunger, Scenario},
    sorting::sort_by_rank,
};
use farlook_sim::{
    Trust,
    meeting::{Meeting, OtherMeeting},
    odds::FightOdds,
    statistics::share,
};

use super::{
    NOTABLE, Sentence,
    Weight::{Aside, Death, Life, Open, Warning},
    paragraph,
};
use crate::{
    fight::{caveat, grounds_of_estimate, the_listed, why_unplayable},
    labels::{Label, clear_means, dying_of},
    names::{capital, list},
    numbers::{count, grouped, percent, percents_beside},
};

/// Harm short of death is named from this share of the fights, and a rarer way of parting is only an aside.
const LIKELY: f64 = 0.05;

/// "You win 71% of these fights, in about 6 turns, losing 23 of 40 HP. You die in 29%, mostly of poison."
pub fn verdict(scenario: &Scenario, odds: &FightOdds) -> String {
    verdict_with(scenario, odds, None)
}

/// The same, with the figure for meeting the monsters in another way.
pub fn verdict_with(scenario: &Scenario, odds: &FightOdds, other: Option<OtherMeeting>) -> String {
    paragraph(&verdict_sentences(scenario, odds, other))
}

pub fn verdict_sentences(
    scenario: &Scenario,
    odds: &FightOdds,
    other: Option<OtherMeeting>,
) -> Vec<Sentence> {
    if let Some(why) = why_unplayable(scenario) {
        return vec![Open.says("There are no odds for this fight"), Warning.says(capital(&why))];
    }
    let mut sentences = figures_in_words(scenario, odds, other);
    if scenario.version.has_estimates() && Trust::of(scenario) != Trust::Nothing {
        // It comes first, so that no screen is too small for it.
        let grounds = grounds_of_estimate(scenario.version);
        sentences.insert(0, Warning.says("An estimate").then(grounds));
    }
    sentences
}

fn figures_in_words(scenario: &Scenario, odds: &FightOdds, other: Option<OtherMeeting>) -> Vec<Sentence> {
    if !scenario.has_hero() {
        return verdict_on_sides(scenario, odds);
    }
    let trust = Trust::of(scenario);
    if scenario.surroundings.variant {
        return vec![
            Open.says("There are no odds for this hero, who plays a variant"),
            Warning.says("Farlook has only NetHack's own rules"),
        ];
    }
    if trust == Trust::Nothing {
        return vec![
            Open.says("There are no odds for this plan, as its action cannot be played"),
            Warning.says("Choose another action, or what it uses"),
        ];
    }
    let figures = Figures { scenario, odds, is_bound: trust == Trust::Bound };
    let mut sentences = Vec::new();
    let mut endings = figures.other_endings().into_iter();
    match plight(scenario, odds).map(|plight| format!("You are {plight}")) {
        Some(plight) if odds.deaths() == odds.trials() => {
            return vec![Death.says(plight), figures.own_death(), Warning.says("That is unless you cure it")];
        }
        Some(plight) if 2 * odds.cured < odds.trials() => sentences.push(Death.says(plight)),
        plight => {
            let cure =
                |plight| Open.says(format!("{plight}, and are cured in {}", figures.of_all(odds.cured)));
            sentences.extend(plight.map(cure));
            sentences.extend(endings.next());
        }
    }
    if Hunger::at(scenario.hero.nutrition) == Hunger::Fainting && scenario.commands.is_empty() {
        sentences
            .insert(0, Death.says("You are fainting from hunger, and will starve unless you eat or pray"));
    }
    sentences.extend(figures.death(other));
    sentences.extend(endings);
    sentences.extend(figures.harm().map(|it| Warning.says(it)));
    sentences.extend(figures.incidents());
    sentences.extend(caveat(scenario).map(|it| Warning.says(it)));
    sentences
}

/// What is killing the hero where the odds begin.
fn plight(scenario: &Scenario, odds: &FightOdds) -> Option<String> {
    let countdowns: Vec<_> = match scenario.has_own_dice() {
        false => scenario.hero.countdowns.iter().map(|(countdown, _)| *countdown).collect(),
        true => {
            vec![match odds.position?.doom? {
                Cause::Stoning => Countdown::Stoning,
                Cause::Sliming => Countdown::Sliming,
                Cause::Strangulation => Countdown::Strangling,
                Cause::Lava => Countdown::Lava,
                _ => Countdown::Illness,
            }]
        }
    };
    (!countdowns.is_empty()).then(|| list(countdowns.into_iter().map(dying_of), "and"))
}

/// Its fights, the least share that is worth telling, and its sentence for a share and what that is a share of.
type Ending<'a> = (u32, f64, &'a dyn Fn(String, &str) -> Sentence);

#[derive(Clone, Copy)]
struct Figures<'a> {
    scenario: &'a Scenario,
    odds: &'a FightOdds,
    /// Something deadly is left out.
    is_bound: bool,
}

impl Figures<'_> {
    fn of_all(self, fights: u32) -> String {
        percent(share(fights, self.odds.trials()))
    }

    fn reaches(self, fights: u32, least: f64) -> bool {
        share(fights, self.odds.trials()) >= least
    }

    /// Those that are no death, the commonest first.
    fn other_endings(self) -> Vec<Sentence> {
        let Self { scenario, odds, is_bound } = self;
        let at_most = if is_bound { "at most " } else { "" };
        let standoff = |share: String, whole: &str| {
            let turns = count(scenario.max_turns, "turn");
            let what = if 2 * odds.foe_unfound > odds.standoffs() {
                "you cannot find your foe"
            } else {
                "it is a stand-off"
            };
            Open.says(format!("In {share}{whole} {what}: after {turns} the danger is still there"))
        };
        // The dying are among the deaths. Which way they parted is not counted, so they are shared out.
        let (left, foe_escapes) = (odds.hero_escapes.count(), odds.foe_escapes.count());
        let doomed_left =
            u64::from(odds.doomed_escapes) * u64::from(left) / u64::from((left + foe_escapes).max(1));
        let doomed_left = doomed_left as u32;
        let weigh = |fights, weight| {
            if fights > odds.safe_wins.count() || self.reaches(fights, LIKELY) { weight } else { Aside }
        };
        let (left, foe_escapes) =
            (left - doomed_left, foe_escapes.saturating_sub(odds.doomed_escapes - doomed_left));
        let mut endings: [Ending; 6] = [
            (odds.safe_wins.count(), 0.0, &|share, whole| {
                Life.says(format!("You win {at_most}{share}")).then(format!("{whole}, {}", self.cost()))
            }),
            (left, NOTABLE, &|share, whole| {
                weigh(left, Life).says(format!("You get away in {at_most}{share}")).then(whole.into())
            }),
            (odds.got_clear.count(), NOTABLE, &|share, whole| {
                weigh(odds.got_clear.count(), Life)
                    .says(format!("You get clear in {at_most}{share}"))
                    .then(whole.into())
            }),
            (foe_escapes, NOTABLE, &|share, whole| {
                weigh(foe_escapes, Open).says(format!("In {share}{whole} your foe is gone, but alive"))
            }),
            (odds.standoffs() - odds.cut_short, NOTABLE, &standoff),
            (odds.cut_short, NOTABLE, &|share, whole| {
                Open.says(format!("In {share}{whole} a monster comes that the arena cannot play"))
            }),
        ];
        sort_by_rank(&mut endings, |(fights, ..)| -i64::from(*fights));
        let told = endings.iter().filter(|(fights, least, _)| *fights > 0 && self.reaches(*fights, *least));
        let mut whole = " of these fights";
        let shares: Vec<_> = told.clone().map(|(fights, ..)| share(*fights, odds.trials())).collect();
        let figures = percents_beside(share(odds.deaths(), odds.trials()), &shares);
        let sentences: Vec<_> =
            told.zip(figures).map(|((.., tell), figure)| tell(figure, std::mem::take(&mut whole))).collect();
        if sentences.is_empty() { vec![Open.says("You win none").then(whole.into())] } else { sentences }
    }

    /// Of a win, counted from the position that has been played to.
    fn cost(self) -> String {
        let (wins, hero) = (&self.odds.safe_wins, &self.scenario.hero);
        let (hp, is_polymorphed, turns_gone) = match self.odds.position {
            Some(position) if position.is_over => return "as this one is over".into(),
            Some(position) => (position.hp, position.is_polymorphed, position.turn - 1),
            None => (hero.hp, hero.character.form.is_some(), 0),
        };
        // A form's hit points are lost first, and are not counted.
        let whose = if is_polymorphed { " in your own form" } else { "" };
        let cost = match wins.hp_lost.mean().round() as i32 {
            ..=0 if wins.hp_lost.count_up_to(0) == wins.count() => "with no loss of HP".into(),
            ..=0 => format!("losing under 1 of {hp} HP"),
            lost => format!("losing {lost} of {hp} HP"),
        };
        let turns = (wins.turns.mean().round() as u32).saturating_sub(turns_gone);
        format!("in about {}, {cost}{whose}", count(turns, if turns_gone > 0 { "more turn" } else { "turn" }))
    }

    fn own_death(self) -> Sentence {
        let odds = self.odds;
        let mut causes = odds.loss_causes.clone();
        odds.doom_causes.iter().for_each(|(cause, fights)| *causes.entry(*cause).or_default() += fights);
        match odds.deaths() {
            0 if self.is_bound || self.reaches(odds.standoffs(), NOTABLE) => Death.says("You may yet die"),
            0 => Open.says(format!("You die in none of {}", grouped(odds.trials()))),
            dead => Death
                .says(format!("You die in {}{}", self.at_least(), self.of_all(dead)))
                .then(format!(", {}", of_what(&causes))),
        }
    }

    fn at_least(self) -> &'static str {
        // A foe that is never found has had no chance to do its worst.
        if self.is_bound || self.reaches(self.odds.foe_unfound + self.odds.cut_short, NOTABLE) {
            "at least "
        } else {
            ""
        }
    }

    fn death(self, other: Option<OtherMeeting>) -> Vec<Sentence> {
        let odds = self.odds;
        let mut sentences = vec![self.own_death()];
        if self.reaches(odds.doomed(), NOTABLE) {
            sentences.push(
                Aside.says(format!(
                    "That counts {} that end with you still dying",
                    self.of_all(odds.doomed())
                )),
            );
        }
        if let Some(OtherMeeting { meeting, death, is_bound }) = other {
            let (these, those) = match meeting {
                Meeting::InGroup => ("if you meet it alone", "If you meet it with its usual group"),
                Meeting::Alone => ("if you meet it with its usual group", "If you meet it alone"),
                Meeting::AtRange => ("with it next to you", "From four squares off"),
                Meeting::Unawares => ("once you have seen it", "If it takes you by surprise"),
            };
            let risk = match death {
                None => "you die in …".into(),
                Some(0.0) if is_bound => "you may yet die.".into(),
                Some(0.0) => "you die in none.".into(),
                Some(death) => {
                    format!("you die in {}{}.", if is_bound { "at least " } else { "" }, percent(death))
                }
            };
            sentences
                .extend([Aside.says(format!("That is {these}")), Warning.says(format!("{those}, {risk}"))]);
        }
        sentences
    }

    fn harm(self) -> Option<String> {
        // One life is too dear to leave out.
        let is_told = |harm: Harm, fights| harm == Harm::LifeSaved || self.reaches(fights, LIKELY);
        let mut harms: Vec<_> =
            self.odds.harms.iter().filter(|(harm, fights)| is_told(**harm, **fights)).collect();
        sort_by_rank(&mut harms, |(_, fights)| -i64::from(**fights));
        let clauses = harms
            .iter()
            .map(|(harm, fights)| format!("{} in {}", self.what_befalls(**harm), self.of_all(**fights)));
        (!harms.is_empty()).then(|| format!("Short of death, {}.", list(clauses, "and")))
    }

    fn what_befalls(self, harm: Harm) -> &'static str {
        match harm {
            Harm::Theft => "you are robbed",
            Harm::Erosion => "your gear rusts, rots, burns or corrodes",
            Harm::Disenchantment => "your gear is disenchanted",
            Harm::ItemsDestroyed => "items of yours are destroyed",
            Harm::ItemsCursed => "items of yours are cursed",
            Harm::Lycanthropy => "you catch lycanthropy",
            Harm::LevelsLost => "you lose a level or more",
            Harm::PetDied if self.pets() == 1 => "your pet dies",
            Harm::PetDied => "a pet of yours dies",
            Harm::LifeSaved => "your amulet is used up to save your life",
        }
    }

    fn pets(self) -> usize {
        self.scenario.monsters.iter().filter(|it| it.attitude == Attitude::Tame).count()
    }

    fn incidents(self) -> impl Iterator<Item = Sentence> {
        let odds = self.odds;
        let survive = if self.pets() == 1 { "Your pet survives" } else { "Your pets all survive" };
        [
            self.reaches(odds.got_clear.count(), NOTABLE).then(|| Aside.says(clear_means())),
            (odds.followed > 0).then(|| {
                Warning.says(format!("In {} you are followed off the level", self.of_all(odds.followed)))
            }),
            self.reaches(odds.met_wanderers, LIKELY).then(|| {
                Aside.says(format!("In {} another monster wanders in", self.of_all(odds.met_wanderers)))
            }),
            (self.pets() > 0).then(|| {
                let (alive, pacifist) = (self.of_all(odds.pets_survive), self.of_all(odds.pacifist));
                Aside.says(format!("{survive} {alive}, and you kill nothing in {pacifist}"))
            }),
        ]
        .into_iter()
        .flatten()
    }
}

/// "The large cat wins 71% of these fights, in about 6 turns. The dwarf wins 29%."
fn verdict_on_sides(scenario: &Scenario, odds: &FightOdds) -> Vec<Sentence> {
    let side = |attitude: Attitude| match scenario
        .monsters
        .iter()
        .filter(|it| it.attitude == attitude)
        .collect::<Vec<_>>()[..]
    {
        [only] => capital(&the_listed(only)),
        _ => format!("The {} side", attitude.label()),
    };
    let [lost, others @ ..] =
        [&odds.losses, &odds.safe_wins, &odds.timeouts].map(|it| share(it.count(), odds.trials()));
    let others = percents_beside(lost, &others);
    let turns = count(odds.all().turns.mean().round() as u32, "turn");
    let wins = |side: String, figure: &str| format!("{side} wins {figure}");
    let mut sentences = vec![
        Life.says(wins(side(Attitude::Tame), &others[0]))
            .then(format!(" of these fights, which last about {turns}")),
        Death.says(wins(side(Attitude::Hostile), &percent(lost))),
    ];
    sentences.extend((odds.timeouts.count() > 0).then(|| Open.says(wins("Nobody".into(), &others[1]))));
    sentences
}

fn of_what(causes: &BTreeMap<Cause, u32>) -> String {
    let Some((cause, most)) = causes.iter().max_by_key(|(_, deaths)| **deaths) else { return String::new() };
    let how_often = match causes.values().sum::<u32>() {
        all if all == *most => "",
        all if all < 2 * most => "mostly ",
        _ => "most often ",
    };
    format!("{how_often}of {}", cause.label())
}

#[cfg(test)]
mod tests {
    use farlook_engine::scenario::{Draft, HeroDraft, MonsterDraft};
    use farlook_sim::odds::Endings;

    use super::{super::confidence, *};

    fn odds(wins: u32, doomed: u32, losses: &[(Cause, u32)]) -> FightOdds {
        let mut odds = FightOdds::default();
        let mut endings = |fights| {
            let mut endings = Endings::default();
            for _ in 0..fights {
                endings.turns.add(6);
                endings.hp_lost.add(23);
                odds.xp.add(0);
            }
            endings
        };
        (odds.safe_wins, odds.doomed_wins, odds.losses) =
            (endings(wins), endings(doomed), endings(losses.iter().map(|(_, deaths)| deaths).sum()));
        odds.loss_causes.extend(losses.iter().copied());
        odds.doom_causes.extend((doomed > 0).then_some((Cause::Stoning, doomed)));
        odds
    }

    fn newt() -> Scenario {
        let hero = HeroDraft { hp: Some(40), ..HeroDraft::default() };
        let monsters =
            vec![MonsterDraft::bare(farlook_engine::Version::default().bestiary().named("newt").unwrap())];
        Draft { hero, monsters, ..Draft::default() }.check().unwrap()
    }

    fn said(odds: &FightOdds) -> String {
        verdict(&newt(), odds)
    }

    #[test]
    fn the_verdict_gives_the_wins_their_cost_and_the_main_death() {
        assert_eq!(
            said(&odds(71, 0, &[(Cause::Poison, 20), (Cause::HitPoints, 9)])),
            "You win 71% of these fights, in about 6 turns, losing 23 of 40 HP. You die in 29%, mostly of deadly poison."
        );
    }

    #[test]
    fn rounding_never_makes_more_than_all_the_fights() {
        let verdict = said(&odds(965, 0, &[(Cause::HitPoints, 35)]));
        assert!(verdict.starts_with("You win 96% ") && verdict.contains("You die in 3.5%"), "{verdict}");
    }

    #[test]
    fn a_doomed_win_is_not_a_win() {
        let odds = odds(60, 40, &[]);
        assert!(said(&odds).starts_with("You win 60% "));
        assert!(
            said(&odds)
                .ends_with("You die in 40%, of stoning. That counts 40% that end with you still dying.")
        );
        assert!(confidence(&newt(), &odds).starts_with("Chance of death: 30.9% to 49.8%"));
    }

    fn played(scenario: &str) -> String {
        let scenario = Draft::from_json(&scenario.parse().unwrap()).unwrap().check().unwrap();
        verdict(&scenario, &FightOdds::sample(&scenario, 1, 0..400))
    }

    #[test]
    fn likely_harm_is_named() {
        let cases = [
            ("wood nymph", "you are robbed in"),
            ("rust monster", "your gear rusts"),
            ("werewolf", "you catch lycanthropy"),
            ("wraith", "you lose a level"),
        ];
        for (monster, harm) in cases {
            let verdict = played(&format!(
                r#"{{"version": "3.6.7", "monsters": [{{"name": "{monster}", "hp": 40}}],
                "hero": {{"level": 8, "hp": 150, "weapon": "long sword", "worn": ["helmet"], "action": {{"kind": "melee"}}}}}}"#
            ));
            assert!(verdict.contains(harm), "{verdict}");
        }
    }

    #[test]
    fn a_foe_that_is_never_found_is_no_safety() {
        let verdict = played(
            r#"{"as_played": true, "open_level": true, "depth": 8, "monsters": [{"name": "mumak", "at": [6, 0], "conditions": ["asleep"]}],
            "hero": {"conditions": ["blind"], "level": 12, "weapon": "katana", "tactic": "chase", "action": {"kind": "melee"}}}"#,
        );
        assert!(
            verdict.contains("you cannot find your foe") && verdict.contains("You die in at least"),
            "{verdict}"
        );
    }

    #[test]
    fn getting_clear_is_told_with_its_meaning() {
        let verdict = played(
            r#"{"map": ["..'@......."], "monsters": [{"name": "lichen", "at": [7, 0]}], "hero": {"tactic": "walk_away"}}"#,
        );
        assert!(verdict.starts_with("You get clear in 100% of these fights."), "{verdict}");
        assert!(verdict.contains("Clear means that every foe is shut out"), "{verdict}");
    }

    #[test]
    fn a_stand_off_is_no_safety() {
        let verdict = played(r#"{"monsters": [{"name": "brown mold"}]}"#);
        assert!(verdict.starts_with("In 100% of these fights it is a stand-off"), "{verdict}");
        assert!(!verdict.contains("none"), "{verdict}");
    }

    #[test]
    fn a_grave_gap_leaves_a_bound_or_no_figure() {
        let bound = played(
            r#"{"ground": "corridor", "hero": {"action": {"kind": "melee"}}, "monsters": [{"name": "xorn"}, {"name": "xorn"}]}"#,
        );
        assert!(bound.contains("You die in at least "), "{bound}");
        let none = played(r#"{"hero": {"action": {"kind": "zap"}}, "monsters": [{"name": "newt"}]}"#);
        assert!(!none.contains('%'), "{none}");
    }

    #[test]
    fn a_gaze_that_is_foiled_only_for_a_while_leaves_a_bound() {
        let is_bound = |version: &str, hero: &str| {
            played(&format!(
                r#"{{"version": "{version}", "hero": {hero}, "monsters": [{{"name": "medusa"}}]}}"#
            ))
            .contains("wears off")
        };
        let deluded = r#"{"conditions": ["hallucinating"]}"#;
        assert!(is_bound("3.6.7", r#"{"conditions": ["blind"]}"#) && is_bound("5.0.0", deluded));
        assert!(!is_bound("3.6.7", r#"{"conditions": ["blind"], "worn": ["towel"]}"#));
        assert!(!is_bound("3.4.3", deluded));
    }

    #[test]
    fn a_countdown_comes_first() {
        let mut scenario = newt();
        scenario.hero.countdowns = vec![(Countdown::Stoning, 3)];
        let mut odds = odds(0, 60, &[(Cause::Stoning, 40)]);
        assert!(
            verdict(&scenario, &odds).starts_with("You are turning to stone. You die in 100%, of stoning.")
        );
        odds = self::odds(100, 0, &[]);
        odds.cured = 100;
        assert!(
            verdict(&scenario, &odds)
                .starts_with("You are turning to stone, and are cured in 100%. You win 100%")
        );
    }

    #[test]
    fn the_commonest_way_to_live_comes_first() {
        let mut odds = odds(90, 0, &[(Cause::HitPoints, 10)]);
        odds.hero_escapes = std::mem::take(&mut odds.safe_wins);
        assert_eq!(said(&odds), "You get away in 90% of these fights. You die in 10%, of wounds.");
        let other = Some(OtherMeeting { meeting: Meeting::InGroup, death: Some(0.69), is_bound: false });
        assert!(
            verdict_with(&newt(), &odds, other).ends_with(
                "That is if you meet it alone. If you meet it with its usual group, you die in 69%."
            )
        );
    }

    #[test]
    fn the_gist_keeps_every_danger() {
        let other = Some(OtherMeeting { meeting: Meeting::InGroup, death: Some(0.69), is_bound: true });
        let mut scenario = newt();
        scenario.hero.countdowns = vec![(Countdown::Stoning, 3)];
        let sentences = verdict_sentences(&scenario, &odds(30, 40, &[(Cause::Poison, 30)]), other);
        let gists: Vec<_> = sentences.iter().filter(|it| it.weight != Aside).map(|it| &it.gist).collect();
        assert_eq!(
            gists,
            [
                "You are turning to stone",
                "You die in 70%",
                "If you meet it with its usual group, you die in at least 69%.",
                "You win 30%"
            ]
        );
    }

    #[test]
    fn one_death_is_never_rounded_away() {
        let verdict = said(&odds(99_999, 0, &[(Cause::HitPoints, 1)]));
        assert!(
            verdict.starts_with("You win >99% ") && verdict.ends_with("You die in <0.01%, of wounds."),
            "{verdict}"
        );
    }

    #[test]
    fn no_death_seen_is_not_no_risk() {
        assert_eq!(
            confidence(&newt(), &odds(10_000, 0, &[])),
            "Chance of death: under 0.04% (95% confidence, 10,000 fights)."
        );
    }
}
