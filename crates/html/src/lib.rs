//! A monster's facts as HTML. The app's page, its card and the build's static pages all show these same sections.
//!
//! ```
//! use farlook_engine::Version;
//!
//! let newt = Version::V367.bestiary().named("newt").unwrap();
//! let block = farlook_html::facts::stat_block(Version::V367, newt).into_string();
//! assert!(block.contains("<dt>Speed</dt><dd>6</dd>"));
//! ```

pub mod card;
pub mod facts;
pub mod site;
pub mod threat;

use farlook_engine::{
    tables::{Class, Species},
    words::Word,
};
use farlook_text::{names::title, stats};
pub use maud::Markup;
use maud::html;

fn section(heading: &str, body: Markup) -> Markup {
    html! { section.card { h2 { (heading) } (body) } }
}

/// A ghost's symbol is a space, so it gets an outline.
fn glyph(species: &Species) -> Markup {
    html! {
        span.glyph.blank[species.class == Class::Ghost] data-color=(species.color.word()) title=(stats::glyph(species)) aria-hidden="true" {
            (species.class.symbol())
        }
    }
}

/// Links to monsters, each at the address that `href` gives it.
fn chips(monsters: &[&'static Species], href: &dyn Fn(&Species) -> String) -> Markup {
    html! {
        ul.chips {
            @for species in monsters {
                li { a.monster-link href=(href(species)) { (glyph(species)) span { (title(species)) } } }
            }
        }
    }
}
