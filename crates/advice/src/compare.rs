//! Loadouts side by side, against the same monsters and with the same dice.

use farlook_link::{Address, arena::loadout::Loadout};
use farlook_text::{names::list, numbers::percent};

use crate::{
    OFTEN,
    series::{ALL_BLOCKS, FIRST_BLOCKS, Figure, Series},
    study::{Job, Study},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What sets it apart from the others.
    pub label: String,
    pub loadout: Loadout,
    pub series: Series,
}

impl Entry {
    /// Its chance of death says little, as many of its fights have no end.
    fn stalls(&self) -> bool {
        self.series.mean(Figure::Standoffs) >= OFTEN
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub entries: Vec<Entry>,
}

impl Comparison {
    pub fn of(link: &Address) -> Self {
        let loadouts = Loadout::listed(link);
        let entry = |loadout: &Loadout| {
            let mut fight = link.clone();
            loadout.apply(&mut fight);
            Loadout::list(&mut fight, &[]);
            Entry {
                label: loadout.label(link, &loadouts),
                loadout: loadout.clone(),
                series: Series::of(fight),
            }
        };
        Self { entries: loadouts.iter().map(entry).collect() }
    }

    pub fn played(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(|it| it.series.fights() > 0)
    }

    fn lowest<'a>(among: impl Iterator<Item = &'a Entry>, figure: Figure) -> Option<&'a Entry> {
        among.min_by(|a, b| a.series.mean(figure).total_cmp(&b.series.mean(figure)))
    }

    /// Those that no other is known to beat on the chance of death. A stand-off is no safety.
    pub fn safest(&self) -> Vec<&Entry> {
        let decisive = self.played().filter(|it| !it.stalls());
        let best = Self::lowest(decisive.clone(), Figure::Deaths);
        decisive
            .filter(|it| !best.is_some_and(|best| best.series.is_below(&it.series, Figure::Deaths)))
            .collect()
    }

    pub fn verdict(&self) -> Option<String> {
        let stall = |it: &Entry| {
            let share = percent(it.series.mean(Figure::Standoffs));
            format!("{} ends in a stand-off in {share}, with the danger still there.", quoted(it))
        };
        let stalls = self.played().filter(|it| it.stalls()).map(stall);
        let sentences: Vec<_> = self.choice().into_iter().chain(stalls).collect();
        (self.played().count() > 1).then(|| sentences.join(" "))
    }

    fn choice(&self) -> Option<String> {
        let (safest, decisive) = (self.safest(), self.played().filter(|it| !it.stalls()).count());
        let cheapest = Self::lowest(safest.iter().copied(), Figure::HpLost).filter(|_| decisive > 1)?;
        if safest.len() == 1 {
            return Some(format!("{} is the safest, by more than the noise.", quoted(cheapest)));
        }
        let tie = if safest.len() == decisive {
            "The differences in the chance of death are within the noise.".into()
        } else {
            format!(
                "{} are the safest, and their differences are within the noise.",
                list(safest.iter().map(|it| quoted(it)), "and")
            )
        };
        let is_clear =
            safest.iter().all(|it| *it == cheapest || cheapest.series.is_below(&it.series, Figure::HpLost));
        Some(if is_clear { format!("{tie} {} costs the fewest hit points.", quoted(cheapest)) } else { tie })
    }
}

fn quoted(entry: &Entry) -> String {
    format!("“{}”", entry.label)
}

impl Study for Comparison {
    fn jobs(&self) -> Vec<Job> {
        let up_to = |blocks| {
            self.entries
                .iter()
                .enumerate()
                .filter_map(|(tag, it)| it.series.job(tag, blocks))
                .collect::<Vec<_>>()
        };
        Some(up_to(FIRST_BLOCKS)).filter(|jobs| !jobs.is_empty()).unwrap_or_else(|| up_to(ALL_BLOCKS))
    }

    fn receive(&mut self, tag: usize, _: u32, line: &str) {
        self.entries[tag].series.receive(line);
    }

    fn progress(&self) -> f64 {
        let done = |it: &Entry| if it.series.fault.is_some() { ALL_BLOCKS } else { it.series.blocks() };
        f64::from(self.entries.iter().map(done).sum::<u32>())
            / f64::from(ALL_BLOCKS * self.entries.len().max(1) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::complete;

    fn each_weapon(query: &str) -> Comparison {
        let mut link = Address::parse(&format!("#/arena?game=3.6.7&skills=none&{query}"));
        let loadouts = Loadout::for_each_weapon(&link);
        Loadout::list(&mut link, &loadouts);
        complete(Comparison::of(&link))
    }

    #[test]
    fn a_real_difference_is_told_from_noise() {
        let clear = each_weapon("xl=5&weapon=knife&inventory=+7+katana");
        assert_eq!(clear.verdict().unwrap(), "“+7 katana” is the safest, by more than the noise.");
        let close = each_weapon("xl=5&weapon=short+sword&inventory=greased+short+sword,knife");
        assert_eq!(
            close.verdict().unwrap(),
            "“+0 short sword” and “greased +0 short sword” are the safest, and their differences are within the noise."
        );
    }

    #[test]
    fn where_nothing_kills_the_hit_points_decide() {
        let verdict = each_weapon("xl=14&monster=rothe&weapon=knife&inventory=+7+katana").verdict().unwrap();
        assert!(verdict.ends_with("within the noise. “+7 katana” costs the fewest hit points."), "{verdict}");
    }

    #[test]
    fn a_stand_off_is_not_the_safest() {
        let link = "#/arena?monster=brown-mold&open_level=0&loadout1=action%3Dwait&loadout2=weapon%3Daxe";
        let comparison = complete(Comparison::of(&Address::parse(link)));
        assert_eq!(comparison.safest(), [&comparison.entries[1]]);
        assert!(comparison.verdict().unwrap().contains("ends in a stand-off in 100%"));
    }

    #[test]
    fn a_bad_loadout_says_why_and_leaves_the_others() {
        let link = Address::parse("#/arena?monster=newt&loadout1=weapon%3Dspork&loadout2=weapon%3Daxe");
        let [bad, good] = &complete(Comparison::of(&link)).entries[..] else { panic!() };
        assert!(bad.series.fault.as_ref().unwrap().contains("spork"));
        assert_eq!(good.series.fights(), 10_000);
    }
}
