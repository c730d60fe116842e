mod fields;
mod glyph;
mod notices;
mod picker;
mod working;

pub use self::{
    fields::{Checkbox, NumberBox, Select, SelectBox, Slider, options},
    glyph::{Glyph, MonsterLink, color_variable},
    notices::{Faults, NoSuchMonster},
    picker::MonsterPicker,
    working::WorkingTable,
};
