//! The pieces that more than one page is made of.

mod chart;
mod combobox;
mod copier;
mod decay;
mod fields;
mod fold;
mod game_box;
mod glyph;
mod heading;
mod hero;
mod later;
mod long_table;
mod no_match;
mod notices;
mod number_input;
mod part;
mod picker;
mod place;
mod sheet;
mod working;

pub use self::{
    chart::StepChart,
    combobox::{Combobox, Suggestion},
    copier::Copier,
    decay::{DecaySlider, KillForm},
    fields::{Checkbox, NumberBox, Select, SelectBox, Slider, options},
    fold::Fold,
    game_box::game_box,
    glyph::{Glyph, MonsterLink, color_variable},
    heading::{Card, EmbedHeading, MonsterHeading, heading_around},
    hero::{MonsterAppeared, hero_link},
    later::{Later, is_building},
    long_table::{TableRow, long_table},
    no_match::{no_match, other_games},
    notices::{Faults, NoSuchMonster, StrayParameters},
    number_input::NumberInput,
    part::{Fetched, Shows, from_part, from_when, with_tables},
    picker::{MonsterPicker, late_picker, prepare_to_search},
    place::PlaceForm,
    sheet::sheet,
    working::WorkingTable,
};
