//! The game that the hero is in, and where in it.

use farlook_engine::{
    Version,
    formula::generation::DEPTHS,
    scenario::{Moon, is_surely_gehennom, may_be_gehennom},
    words::quote,
};
use farlook_text::names::list;

use super::{Builder, gear::Line};
use crate::{
    Listed, Topic,
    item::Catalog,
    text::{FOUGHT, Figure, Sheet},
};

pub(super) const TOO_LONG: &str =
    "The text is far longer than any dumplog, so only its start and its end were read.";

/// For each of `FOUGHT`, how many of the lines are its items.
pub(super) fn understood(lines: &[Line]) -> [usize; 3] {
    FOUGHT.map(|version| {
        let is_known = |line: &&Line| Catalog::of(version).is_some_and(|it| !line.candidates(it).is_empty());
        lines.iter().filter(is_known).count()
    })
}

/// Some variants' texts have no banner. One strange line may be a slip, but two are a sign.
pub(super) fn foreign_item(lines: &[Line]) -> Option<String> {
    let is_foreign = |line: &&Line| !line.entry.is_tight && understood(std::slice::from_ref(line)) == [0; 3];
    let mut foreign = lines.iter().filter(is_foreign);
    let first = foreign.next()?;
    foreign.next().map(|_| first.description.noun.clone())
}

pub(super) fn not_the_inventory(title: &str) -> String {
    format!("The list under {} is not your inventory, so it is not read. Press i for that.", quote(title))
}

impl Builder<'_> {
    pub(super) fn choose_version(
        &mut self,
        sheet: &Sheet,
        understood: [usize; 3],
        usual: Version,
    ) -> Version {
        if let Some(stated) = sheet.version.as_deref().filter(|_| sheet.variant.is_none()) {
            let nearest =
                Some(Version::nearest(stated)).filter(|it| FOUGHT.contains(it)).unwrap_or(Version::V343);
            if nearest.name() != stated {
                self.assume(
                    "version",
                    format!("The text is from {stated}, and the rules of {nearest} are used."),
                );
            }
            return nearest;
        }
        // A variant may borrow its wording from any version.
        let allowed = (0..3).filter(|at| sheet.variant.is_some() || !sheet.is_ruled_out[*at]);
        let most = allowed.clone().map(|at| understood[at]).max();
        let fitting: Vec<_> =
            allowed.filter(|at| Some(understood[*at]) == most).map(|at| FOUGHT[at]).collect();
        let names = || fitting.iter().map(|version| String::from(version.name()));
        let likely = if fitting.contains(&usual) { usual } else { fitting[0] };
        if fitting.len() == 1 {
            return likely;
        }
        let text = "Which version of NetHack is this?".into();
        if let Some(chosen) = self.ask("version", Topic::Version, text, names().collect(), likely.name()) {
            return fitting[chosen];
        }
        let text = format!("The text could be from {}, and {likely} is assumed.", list(names(), "or"));
        self.assume_until("version", "version", text);
        likely
    }

    pub(super) fn place(&mut self, sheet: &Sheet) {
        let stated =
            sheet.get(Figure::Depth).and_then(|it| u8::try_from(it).ok()).filter(|it| DEPTHS.contains(it));
        self.import.depth = stated;
        if let Some(place) = sheet.place.as_ref().filter(|_| stated.is_none()) {
            let depth = place.usual_depth.min(*DEPTHS.end());
            self.import.depth = Some(depth);
            self.assume(
                "depth",
                format!("{} has no depth in the text, and counts as {depth}.", quote(&place.name)),
            );
        }
        let guess = stated.filter(|depth| may_be_gehennom(*depth) && sheet.gehennom.is_none());
        let told = guess.and_then(|depth| self.ask_about_gehennom(depth));
        self.import.names_branch = sheet.gehennom.or(told).is_some() || stated.is_none();
        self.import.gehennom = sheet.gehennom.or(told).unwrap_or(guess.is_some());
        if sheet.place.as_ref().is_some_and(|place| is_surely_gehennom(place.usual_depth)) {
            self.import.surroundings.planes = true;
        }
        let around = &mut self.import.surroundings;
        (around.no_teleport, around.hard_floor) = (sheet.no_teleport, sheet.hard_floor);
        around.moon = (sheet.messages.is_new_moon == Some(true)).then_some(Moon::New);
        self.import.experience_points = sheet.get(Figure::Points).and_then(|points| points.try_into().ok());
    }

    fn ask_about_gehennom(&mut self, depth: u8) -> Option<bool> {
        if is_surely_gehennom(depth) {
            self.assume("gehennom", "A level this deep is taken to be in Gehennom.".into());
            return None;
        }
        let options = vec!["yes".into(), "no".into()];
        let chosen = self.ask("gehennom", Topic::Place, "Are you in Gehennom?".into(), options, "yes");
        if chosen.is_none() {
            let text = "This level may be in Gehennom, where prayer fails, and is taken to be.";
            self.assume_until("gehennom", "gehennom", text.into());
        }
        chosen.map(|chosen| chosen == 0)
    }

    pub(super) fn warn_of_the_text(&mut self, sheet: &Sheet, lines: &[Line]) {
        if let Some(sign) = &sheet.variant {
            self.import.surroundings.variant = true;
            self.warn(format!(
                "This looks like a variant, because of {}. Farlook has only NetHack's own items and rules, which may not hold for it.",
                quote(sign)
            ));
        }
        if let Some(title) = sheet.other_menu.as_ref().filter(|_| sheet.listed != Listed::Whole) {
            self.assume("inventory", not_the_inventory(title));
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
        for line in &sheet.sections.unknown {
            self.warn(format!("Not understood: {} The odds may leave it out.", quote(line)));
        }
        if sheet.is_too_long {
            self.warn(TOO_LONG.into());
        }
        if sheet.lacks_a_page() {
            self.warn("A menu has a page that is not in the text, so something may be missing.".into());
        }
    }
}
