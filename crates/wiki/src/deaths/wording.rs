//! The tables of deaths as wikitext, with all that their figures depend on.

use farlook_engine::{
    Version,
    fight::RULES_REVISION,
    formula::generation::{Place, company},
    scenario::{Attitude, Draft, MonsterDraft, Scenario},
    words::Word,
};
use farlook_link::{Address, arena, custom_link::ARENA_PREFIX};
use farlook_sim::{
    Workload,
    meeting::Meeting,
    statistics::{share, wilson_interval},
};
use farlook_text::{
    fight::{caveat, not_modelled},
    labels::Label,
    names::{capital, list, title, with_article},
    numbers::{count, decimal, grouped, percent, percents_beside, plain},
    odds::NOTABLE,
};

use super::{ARMOR_CLASSES, Cell, DeathTables, Grid};
use crate::{
    Site,
    markup::{as_text, table},
};

/// The link's parameters that the notes put into words, or that the table varies.
const TOLD: [&str; 12] = [
    "game", "role", "race", "xl", "weapon", "worn", "action", "tactic", "depth", "gehennom", "ground",
    "count",
];

impl DeathTables {
    /// None until every fight has been played.
    pub fn wikitext(&self, site: &Site) -> Option<String> {
        let scenario = self.base.check().ok().filter(|_| self.requests().is_empty())?;
        let link = arena::address(&self.base);
        let tables: Vec<_> = self.grids.iter().map(|grid| self.table(grid)).collect();
        let notes = [hero(&self.base, &scenario), place(&self.base)]
            .into_iter()
            .chain(other_settings(&link))
            .chain(self.legend(&scenario))
            .chain(gaps(&scenario))
            .chain([format!(
                "Simulated by {}: {} fights a cell, with seed {} and rules revision {RULES_REVISION}.",
                site.credit(&link.clone().with("seed", self.seed)),
                grouped(self.fights as u32),
                self.seed,
            )]);
        Some(tables.into_iter().chain(notes.map(|note| format!("* {note}"))).collect::<Vec<_>>().join("\n"))
    }

    fn table(&self, grid: &Grid) -> String {
        let side = |are_pets: bool| {
            let kinds =
                self.base.monsters.iter().filter(|kind| (kind.attitude == Attitude::Tame) == are_pets);
            as_text(&list(kinds.filter_map(|kind| named(self.base.version, kind, grid.meeting)), "and"))
        };
        let how = match (grid.meeting, self.grids.last().and_then(|it| it.meeting)) {
            (Some(Meeting::AtRange), _) => ", from four squares off",
            (Some(Meeting::Unawares), _) => ", taken by surprise",
            (None, Some(Meeting::AtRange)) => ", next to the hero",
            (None, Some(Meeting::Unawares)) => ", once seen",
            _ => "",
        };
        let pets = Some(side(true)).filter(|it| !it.is_empty()).map(|pets| format!(", helped by {pets}"));
        let chance = if self.base.version.has_estimates() { "Estimated chance" } else { "Chance" };
        let caption = format!(
            "{chance} of death against {}{how}{}, in {}",
            side(false),
            pets.unwrap_or_default(),
            self.base.version.in_full()
        );
        let columns = ["Hero level".into(), "HP".into()].into_iter();
        let columns: Vec<_> = columns.chain(ARMOR_CLASSES.map(|ac| format!("AC {}", plain(ac)))).collect();
        let row = |cells: &[Cell]| {
            [cells[0].level.to_string(), cells[0].hp.to_string()]
                .into_iter()
                .chain(cells.iter().map(figure))
                .collect()
        };
        table(&caption, &columns, &grid.cells.chunks(ARMOR_CLASSES.len()).map(row).collect::<Vec<_>>())
    }

    fn legend(&self, scenario: &Scenario) -> Vec<String> {
        let fights = self.fights as u32;
        let most = decimal((wilson_interval(0, fights).1 * 10_000.0).ceil() as u32);
        let lines = [
            Some(
                "A death is a fight that is lost, or that ends with the hero still dying. Lesser harm, such as \
                 theft, is not counted."
                    .into(),
            ),
            self.cells().any(|cell| figure(cell) == NONE).then(|| {
                format!("“{NONE}” is no death in {}: the chance is under {most}% (95% confidence).", count(fights, "fight"))
            }),
            self.cells().any(stalls).then(|| {
                let turns = count(scenario.max_turns, "turn");
                format!("A stand-off is no safety: after {turns} the danger is still there.")
            }),
        ];
        lines.into_iter().flatten().collect()
    }
}

const NONE: &str = "none";

/// Whether its stand-offs must be told.
fn stalls(cell: &Cell) -> bool {
    share(cell.standoffs, cell.fights) >= NOTABLE || (cell.deaths == 0 && cell.standoffs > 0)
}

fn figure(cell: &Cell) -> String {
    let of_all = |part| percent(share(part, cell.fights)).replace('>', "&gt;");
    let is_open = cell.is_bound || stalls(cell);
    let deaths = match cell.deaths {
        _ if cell.fights == 0 => "not known".into(),
        0 if is_open => "not known".into(),
        0 => NONE.into(),
        deaths if is_open && deaths < cell.fights => format!("at least {}", of_all(deaths)),
        deaths => of_all(deaths),
    };
    if stalls(cell) {
        let [dead, stalled] = [cell.deaths, cell.standoffs].map(|it| share(it, cell.fights));
        let stalled = percents_beside(dead, &[stalled]).concat().replace('>', "&gt;");
        format!("{deaths}<br><small>{stalled} stand-offs</small>")
    } else {
        deaths
    }
}

/// "one killer bee with its usual group", "jackal × 4".
fn named(version: Version, kind: &MonsterDraft, meeting: Option<Meeting>) -> Option<String> {
    let name = kind.label.clone().or(kind.edited_species().map(title))?;
    let is_open = kind.attitude == Attitude::Hostile && kind.count.is_none();
    let has_group = match meeting {
        Some(Meeting::InGroup) if is_open => true,
        Some(Meeting::Alone) if is_open => false,
        _ => kind.company,
    };
    let is_sociable = company(version, kind.edited_species()?, Place::LATE).is_some();
    let group = if has_group && is_sociable { " with its usual group" } else { "" };
    let mood = if kind.attitude == Attitude::Peaceful { "peaceful " } else { "" };
    Some(match kind.size() {
        1 => format!("one {mood}{name}{group}"),
        size => format!("{mood}{name} × {size}{group}"),
    })
}

fn hero(draft: &Draft, scenario: &Scenario) -> String {
    let hero = &draft.hero;
    let or = |items: String, none: &str| if items.is_empty() { none.into() } else { as_text(&items) };
    let worn = hero.worn.iter().enumerate().filter(|(place, _)| Some(*place) != hero.stowed_shield());
    format!(
        "The hero is {} {} with the average hit points of each level, at full health. Weapon: {}. Worn: {}. \
         The AC is raised or lowered to that of each column, and magic cancellation stays at {}.",
        with_article(&hero.race.label()),
        capital(&hero.role.label()),
        or(hero.weapon.iter().map(|it| it.as_str()).collect(), "none"),
        or(list(worn.map(|(_, it)| it.as_str()), "and"), "nothing"),
        scenario.hero.character.magic_cancellation(),
    )
}

fn place(draft: &Draft) -> String {
    let region = match draft.habitat() {
        habitat if habitat.planes => "on the Planes",
        habitat if habitat.gehennom => "in Gehennom",
        _ => "outside Gehennom",
    };
    let plan = &draft.hero.plan;
    format!(
        "The fight is at depth {}, {region}. Ground: {}. Action: {}. Tactic: {}.",
        draft.depth,
        draft.layout.word(),
        plan.action.word(),
        plan.tactic.word().replace('_', " "),
    )
}

/// Whatever else is not as the arena would assume, under its name in the link.
fn other_settings(link: &Address) -> Option<String> {
    let is_told = |key: &str| {
        let (first, field) = key.rsplit_once('.').unwrap_or(("", key));
        let of_monster = first.starts_with("monster") && ["count", "company", "attitude"].contains(&field);
        let is_name =
            (first.is_empty() && key.starts_with("monster")) || key == format!("{ARENA_PREFIX}name");
        TOLD.contains(&key) || of_monster || is_name
    };
    let setting = |key: &str| Some(as_text(&format!("{key} ({})", link.get(key)?).replace('_', " ")));
    let settings = list(link.keys().filter(|key| !is_told(key)).filter_map(setting), "and");
    (!settings.is_empty()).then(|| format!("Other settings: {settings}."))
}

fn gaps(scenario: &Scenario) -> Option<String> {
    let gaps = as_text(&not_modelled(scenario).join(" "));
    let warning = if caveat(scenario).is_some() { "The real risk can be far higher. " } else { "" };
    (!gaps.is_empty()).then(|| format!("{warning}Not modelled: {gaps}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_never_flatters() {
        for (deaths, standoffs, is_bound, text) in [
            (0, 0, false, "none"),
            (1, 0, false, "0.01%"),
            (9_999, 0, false, "&gt;99%"),
            (0, 1, false, "not known<br><small>0.01% stand-offs</small>"),
            (1_200, 4_000, false, "at least 12%<br><small>40% stand-offs</small>"),
            (0, 0, true, "not known"),
            (500, 0, true, "at least 5%"),
        ] {
            let cell =
                Cell { level: 1, hp: 16, ac: 10, protection: 0, fights: 10_000, deaths, standoffs, is_bound };
            assert_eq!(figure(&cell), text);
        }
    }
}
