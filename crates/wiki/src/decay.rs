//! What each kill of a cloned or revived monster awards.

use farlook_engine::formula::{
    experience::Kill,
    farming::{Band, Farm},
    new_monster::usual_level,
};
use farlook_text::{numbers::grouped, working};

use crate::{
    Monster, Site,
    markup::{as_text, table},
};

/// With no `level`, the monster has its base level.
pub fn decay_table(monster: &Monster, level: Option<u8>, hero_breathes_water: bool, site: &Site) -> String {
    let (version, species) = (monster.version, monster.species());
    let level = level.unwrap_or(usual_level(version, species));
    let kill = Kill { cloned_or_revived: true, hero_breathes_water, ..Kill::first(level) };
    let farm = Farm::new(version, species, kill);
    let row = |band: &Band| match band.last {
        Some(last) => vec![format!("{}–{last}", band.first), grouped(band.xp), grouped(farm.total(last))],
        None => vec![format!("{} on", band.first), grouped(band.xp), "–".into()],
    };
    let caption = format!(
        "Experience for a cloned or revived {} of level {level}, in {}",
        as_text(&monster.title()),
        version.in_full()
    );
    let columns = ["Kills", "XP each", "Total by the last"].map(String::from);
    let rows: Vec<_> = farm.bands().iter().map(row).collect();

    let mut page = monster.page("experience");
    if !monster.is_custom() {
        page = page.with("level", level);
        page.set("breathing", hero_breathes_water.then(|| "1".into()));
    }
    let rule = "Every death of the species counts, this one included. One that was neither cloned nor revived \
                is always worth the full award.";
    let notes = [
        Some(working::no_decay(version, kill).unwrap_or(rule.into())),
        hero_breathes_water.then(|| "The hero has magical breathing.".into()),
        working::experience_note(version, species).map(String::from),
        Some(format!("From {}.", site.credit(&page))),
    ];
    format!(
        "{}\n{}",
        table(&caption, &columns, &rows),
        notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
    )
}
