mod combobox;
mod copier;
mod fields;
mod fold;
mod glyph;
mod hero;
mod later;
mod notices;
mod number_input;
mod picker;
mod place;
mod working;

pub use self::{
    combobox::{Combobox, Suggestion},
    copier::Copier,
    fields::{Checkbox, NumberBox, Select, SelectBox, Slider, options},
    fold::Fold,
    glyph::{Glyph, MonsterLink, color_variable},
    hero::{MonsterAppeared, hero_link},
    later::Later,
    notices::{Faults, NoSuchMonster, StrayParameters},
    number_input::NumberInput,
    picker::{MonsterPicker, prepare_to_search},
    place::PlaceForm,
    working::WorkingTable,
};
