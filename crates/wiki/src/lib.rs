//! Plain wikitext and Lua, for wikis that allow no outside script. Share and the command both print these.
//!
//! ```
//! use farlook_engine::Version;
//! use farlook_wiki::{Monster, Site, stat_block};
//!
//! let version = Version::V367;
//! let ant = Monster::usual(version, version.bestiary().named("soldier ant").unwrap());
//! let site = Site::parse("https://farlook.example/").unwrap();
//! assert!(stat_block(&ant, &site).contains("|speed=18\n"));
//! ```

mod attributes;
mod deaths;
mod decay;
mod lua;
mod markup;
mod monster;
mod site;
mod stat_block;

pub use self::{
    deaths::{Cell, DeathTables, Fights, Grid, NoOdds},
    decay::decay_table,
    lua::lua_module,
    markup::{as_text, without_magic_words},
    monster::Monster,
    site::Site,
    stat_block::stat_block,
};
