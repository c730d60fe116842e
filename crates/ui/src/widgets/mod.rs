mod combobox;
mod fields;
mod glyph;
mod notices;
mod picker;
mod working;

pub use self::{
    combobox::{Combobox, Suggestion},
    fields::{Checkbox, NumberBox, Select, SelectBox, Slider, options},
    glyph::{Glyph, MonsterLink, color_variable},
    notices::{Faults, NoSuchMonster, StrayParameters},
    picker::MonsterPicker,
    working::WorkingTable,
};
