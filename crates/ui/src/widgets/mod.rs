mod combobox;
mod copier;
mod fields;
mod fold;
mod glyph;
mod notices;
mod picker;
mod working;

pub use self::{
    combobox::{Combobox, Suggestion},
    copier::Copier,
    fields::{Checkbox, NumberBox, Select, SelectBox, Slider, options},
    fold::Fold,
    glyph::{Glyph, MonsterLink, color_variable},
    notices::{Faults, NoSuchMonster, StrayParameters},
    picker::MonsterPicker,
    working::WorkingTable,
};
