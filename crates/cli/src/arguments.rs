//! The command's flags. Their comments are its help.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::{Args, Parser, Subcommand};
use farlook_engine::{
    Version,
    fight::DEFAULT_SEED,
    formula::{
        experience::{KILL_COUNTS, MONSTER_LEVELS},
        generation::DEPTHS,
        levels::HERO_LEVELS,
    },
    parse,
};
use farlook_sim::odds::TRIALS;
use farlook_text::fault;
use farlook_wiki::{Fights, Site};

/// NetHack's monsters, experience, difficulty and fights, computed from the game's rules.
#[derive(Parser)]
#[command(name = "farlook", version)]
pub struct Arguments {
    /// The version of NetHack: 5.0.0 (the default), 3.6.7, 3.4.3 or 3.3.1; or a variant: evilhack, xnethack, slashem or unnethack
    #[arg(long, global = true, value_name = "VERSION")]
    pub game: Option<Version>,
    /// Print JSON instead of text
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show a monster's dangers, attacks and stat block
    Monster {
        #[command(flatten)]
        name: Name,
        /// Give its level and hit points at this depth
        #[arg(long, allow_negative_numbers = true, requires = "hero_level", value_parser = within("Depth", DEPTHS))]
        depth: Option<u8>,
        /// The hero's experience level at that depth
        #[arg(long, allow_negative_numbers = true, requires = "depth", value_parser = within("Hero level", HERO_LEVELS))]
        hero_level: Option<u8>,
    },
    /// Show what a kill awards, term by term
    Xp(KillArguments),
    /// Show a monster's difficulty, term by term
    Difficulty {
        #[command(flatten)]
        name: Name,
    },
    /// List the chance of each random monster
    Spawn {
        /// The dungeon level
        #[arg(long, allow_negative_numbers = true, value_parser = within("Depth", DEPTHS))]
        depth: u8,
        /// The hero's experience level
        #[arg(long, allow_negative_numbers = true, value_parser = within("Hero level", HERO_LEVELS))]
        hero_level: u8,
        /// The level is in Gehennom
        #[arg(long)]
        gehennom: bool,
    },
    /// Show what eating a monster's corpse does
    Corpse {
        #[command(flatten)]
        name: Name,
    },
    /// Play one fight of each scenario in a file, with its rolls
    Fight(Scenarios),
    /// Play many trials of each scenario in a file, and give the odds
    Odds {
        #[command(flatten)]
        scenarios: Scenarios,
        /// How many times to play each scenario
        #[arg(long, allow_negative_numbers = true, default_value_t = 10_000, value_parser = within("The number of trials", TRIALS))]
        trials: u32,
    },
    /// Search for the best plans for each scenario in a file
    Advise {
        #[command(flatten)]
        scenarios: Scenarios,
        /// Search only as long as the app does, and give the app's answer
        #[arg(long)]
        quick: bool,
    },
    /// Read a hero, and the fight on the map, from the game's screens or a dumplog
    Import {
        /// A screen, the inventory, Ctrl-X, #enhance, spells or a dumplog; - reads standard input
        file: PathBuf,
        /// Answer a question, or name the item of a line that was not understood
        #[arg(long = "answer", value_name = "ID=ANSWER", value_parser = id_and_answer)]
        answers: Vec<(String, String)>,
    },
    /// Print plain wikitext or Lua, for a wiki that allows no outside script
    Wiki {
        /// The address at which you host the app, for the link back
        #[arg(long, global = true, value_name = "URL", value_parser = site)]
        site: Option<Site>,
        #[command(subcommand)]
        export: Export,
    },
}

#[derive(Subcommand)]
pub enum Export {
    /// A monster's figures, with the parameters of NetHackWiki's Template:Monster
    Monster {
        #[command(flatten)]
        name: Name,
        #[command(flatten)]
        edits: Edits,
    },
    /// A table of what each kill of a cloned or revived monster awards
    Decay {
        #[command(flatten)]
        name: Name,
        /// The monster's level when it dies [default: its base level]
        #[arg(long, allow_negative_numbers = true, value_parser = within("Level", MONSTER_LEVELS))]
        level: Option<u8>,
        /// The hero can breathe under water
        #[arg(long)]
        magical_breathing: bool,
        #[command(flatten)]
        edits: Edits,
    },
    /// A table of the chance of death, by the hero's level and AC
    Deaths {
        #[command(flatten)]
        name: Name,
        /// The hero, the place and the group, as in the arena's link: role=wizard&count=3
        #[arg(long, default_value = "", hide_default_value = true)]
        params: String,
        /// How many fights each cell has: 1000, or 10000 as in the arena
        #[arg(long, allow_negative_numbers = true, default_value = "1000", value_parser = fights)]
        trials: Fights,
        /// The same seed gives the same figures, here and in the app
        #[arg(long, allow_negative_numbers = true, default_value_t = DEFAULT_SEED, value_parser = within("The seed", 0..=u32::MAX))]
        seed: u32,
    },
    /// Every monster, as a Lua module for mw.loadData
    Lua,
}

#[derive(Args)]
pub struct Edits {
    /// Changes to the monster, as in a custom monster's link: name=Rex&speed=24
    #[arg(long, default_value = "", hide_default_value = true)]
    pub params: String,
}

#[derive(Args)]
pub struct Scenarios {
    /// One JSON scenario, or JSON Lines; - reads standard input
    pub file: PathBuf,
    /// The same seed gives the same rolls, here and in the app
    #[arg(long, allow_negative_numbers = true, default_value_t = DEFAULT_SEED, value_parser = within("The seed", 0..=u32::MAX))]
    pub seed: u32,
}

#[derive(Args)]
pub struct Name {
    /// A monster's id, or any name that the app's search accepts
    #[arg(required = true, value_name = "NAME")]
    words: Vec<String>,
}

impl Name {
    pub fn text(&self) -> String {
        self.words.join(" ")
    }
}

#[derive(Args)]
pub struct KillArguments {
    #[command(flatten)]
    pub name: Name,
    /// The monster's level when it dies [default: its base level]
    #[arg(long, allow_negative_numbers = true, value_parser = within("Level", MONSTER_LEVELS))]
    pub level: Option<u8>,
    /// Deaths of this species so far, this one included
    #[arg(long, allow_negative_numbers = true, default_value_t = 1, value_parser = within("The kill count", KILL_COUNTS))]
    pub kills: u32,
    /// The monster is a clone
    #[arg(long, conflicts_with = "revived")]
    pub cloned: bool,
    /// The monster was revived
    #[arg(long)]
    pub revived: bool,
    /// The hero can breathe under water
    #[arg(long)]
    pub magical_breathing: bool,
}

/// What clap takes from the parser of a value, and prints.
type Complaint = Box<dyn std::error::Error + Send + Sync>;

fn id_and_answer(text: &str) -> Result<(String, String), Complaint> {
    let (id, answer) = text.split_once('=').ok_or("Give an id and its answer, such as race=elf.")?;
    Ok((id.into(), answer.into()))
}

fn site(text: &str) -> Result<Site, Complaint> {
    Ok(Site::parse(text).ok_or("Give the app's whole address, beginning with https:// or http://.")?)
}

fn fights(text: &str) -> Result<Fights, Complaint> {
    let is_meant = |fights: &Fights| text.parse() == Ok(*fights as u32);
    Ok([Fights::Thousand, Fights::TenThousand].into_iter().find(is_meant).ok_or("Give 1000 or 10000.")?)
}

fn within<T>(what: &'static str, range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, Complaint> + Clone
where
    T: Copy + Into<i64> + TryFrom<i64>,
{
    move |text| parse::number(text, range.clone()).map_err(|it| fault::about_number(what, &it).into())
}
