//! The game that the hero is in, and where in it.

use farlook_engine::fault::HeroField;
use farlook_engine::fault::ScenarioField;
use farlook_engine::{
    Version,
    formula::generation::DEPTHS,
    game::Quirk,
    scenario::{Moon, Stat, is_surely_gehennom, may_be_gehennom},
    words::quote,
};
use farlook_text::names::list;

use super::{Builder, gear::Line};
use crate::{
    Listed, Subject, Topic,
    error::{ONLY_THE_ENDS, not_the_inventory},
    item::Catalog,
    text::{Figure, Findings, GAMES_WITH_FIGHTS},
};

/// From this level, a hero whose text gives no depth is asked about Gehennom. Few go there sooner.
const LEVEL_FOR_GEHENNOM: i32 = 10;

/// For each of `GAMES_WITH_FIGHTS`, how many of the lines are its items.
pub(super) fn understood(lines: &[Line]) -> [usize; GAMES_WITH_FIGHTS.len()] {
    GAMES_WITH_FIGHTS.map(|version| {
        let is_known = |line: &&Line| Catalog::of(version).is_some_and(|it| !line.candidates(it).is_empty());
        lines.iter().filter(is_known).count()
    })
}

/// Some variants' texts have no banner. One strange line may be a slip, but two are a sign.
pub(super) fn foreign_item(lines: &[Line]) -> Option<String> {
    let is_foreign = |line: &&Line| {
        !line.entry.is_tight && understood(std::slice::from_ref(line)) == [0; GAMES_WITH_FIGHTS.len()]
    };
    let mut foreign = lines.iter().filter(is_foreign);
    let first = foreign.next()?;
    foreign.next().map(|_| first.description.noun.clone())
}

impl Builder<'_> {
    pub(super) fn choose_version(
        &mut self,
        findings: &Findings,
        understood: [usize; GAMES_WITH_FIGHTS.len()],
        usual: Version,
    ) -> Version {
        if usual.has_fights() && super::variant::holds(usual, findings) {
            return usual;
        }
        let is_variant = findings.foreign.sign().is_some();
        if let Some(stated) = findings.version.as_deref().filter(|_| !is_variant) {
            let nearest = Some(Version::nearest(stated))
                .filter(|it| GAMES_WITH_FIGHTS.contains(it))
                .unwrap_or(Version::V343);
            if nearest.name() != stated {
                self.assume(
                    Subject::Version,
                    format!("The text is from {stated}, and the rules of {nearest} are used."),
                );
            }
            return nearest;
        }
        // A variant may borrow its wording from any version.
        let allowed = (0..GAMES_WITH_FIGHTS.len()).filter(|at| is_variant || !findings.is_ruled_out[*at]);
        let most = allowed.clone().map(|at| understood[at]).max();
        let fitting: Vec<_> =
            allowed.filter(|at| Some(understood[*at]) == most).map(|at| GAMES_WITH_FIGHTS[at]).collect();
        let names = || fitting.iter().map(|version| String::from(version.name()));
        let likely = if fitting.contains(&usual.parent()) { usual.parent() } else { fitting[0] };
        if fitting.len() == 1 {
            return likely;
        }
        let text = "Which version of NetHack is this?".into();
        if let Some(chosen) = self.ask("version", Topic::Version, text, names().collect(), likely.name()) {
            return fitting[chosen];
        }
        let text = format!("The text could be from {}, and {likely} is assumed.", list(names(), "or"));
        self.assume_until("version", Subject::Version, text);
        self.other_versions = fitting.into_iter().filter(|it| *it != likely).collect();
        likely
    }

    pub(super) fn place(&mut self, findings: &Findings) {
        let stated =
            findings.get(Figure::Depth).and_then(|it| u8::try_from(it).ok()).filter(|it| DEPTHS.contains(it));
        self.import.depth = stated;
        if let Some(place) = findings.place.as_ref().filter(|_| stated.is_none()) {
            let depth = place.usual_depth.min(*DEPTHS.end());
            self.import.depth = Some(depth);
            self.assume(
                ScenarioField::Depth,
                format!("{} has no depth in the text, and counts as {depth}.", quote(&place.name)),
            );
        }
        let is_deep = match self.import.depth {
            Some(_) => stated.is_some_and(may_be_gehennom),
            None => findings.get(Figure::Level).is_some_and(|level| level >= LEVEL_FOR_GEHENNOM),
        };
        let is_guess = is_deep && findings.gehennom.is_none();
        let told = if is_guess { self.ask_about_gehennom(stated) } else { None };
        self.import.names_branch = findings.gehennom.or(told).is_some() || stated.is_none();
        self.import.gehennom = findings.gehennom.or(told).unwrap_or(is_guess);
        if findings.place.as_ref().is_some_and(|place| is_surely_gehennom(place.usual_depth)) {
            self.import.surroundings.planes = true;
        }
        // No text says whether the nemesis lives.
        let is_warded = self.import.version.has(Quirk::NemesisBarsTeleports)
            && findings.place.as_ref().is_some_and(|place| place.name.starts_with("Home"));
        let around = &mut self.import.surroundings;
        (around.no_teleport, around.hard_floor) = (findings.no_teleport || is_warded, findings.hard_floor);
        around.lost_amulet = findings.messages.has_lost_the_amulet;
        around.moon = (findings.messages.is_new_moon == Some(true)).then_some(Moon::New);
        self.import.experience_points =
            findings.get(Figure::Points).and_then(|points| points.try_into().ok());
        let points = self.import.experience_points.and_then(|points| points.try_into().ok());
        self.import.hero.xp = points.filter(|points| Stat::Xp.range().contains(points));
    }

    fn ask_about_gehennom(&mut self, depth: Option<u8>) -> Option<bool> {
        if depth.is_some_and(is_surely_gehennom) {
            self.assume(ScenarioField::Gehennom, "A level this deep is taken to be in Gehennom.".into());
            return None;
        }
        let options = vec!["yes".into(), "no".into()];
        let chosen = self.ask("gehennom", Topic::Place, "Are you in Gehennom?".into(), options, "yes");
        if chosen.is_none() {
            let text = "This level may be in Gehennom, where prayer fails, and is taken to be.";
            self.assume_until("gehennom", ScenarioField::Gehennom, text.into());
        }
        chosen.map(|chosen| chosen == 0)
    }

    pub(super) fn warn_of_the_text(&mut self, findings: &Findings, lines: &[Line]) {
        if let Some(title) = findings.other_menu.as_ref().filter(|_| findings.listed != Listed::Whole) {
            self.assume(HeroField::Inventory, not_the_inventory(title));
        }
        // A name of the player's own can have brackets in it.
        let has_unknown_remark = |Line { description: it, .. }: &&Line| {
            it.has_unknown_remark && it.name.is_none() && !it.is_called
        };
        for line in lines.iter().filter(has_unknown_remark) {
            let remarks = &line.entry.text[line.name().len()..];
            self.warn(format!(
                "Not understood: {}, after {}.",
                quote(remarks.trim_start()),
                quote(line.name())
            ));
        }
        for line in &findings.sections.unknown {
            self.warn(format!("Not understood: {} The odds may leave it out.", quote(line)));
        }
        if let Some((word, state)) = &findings.cut_word {
            self.warn(format!(
                "The status line is cut short at {}, so you are taken to be {state}. It may have had more.",
                quote(word)
            ));
        }
        if findings.is_too_long {
            self.warn(ONLY_THE_ENDS.into());
        }
        if findings.lacks_a_page() {
            self.warn("A menu has a page that is not in the text, so something may be missing.".into());
        }
    }
}
