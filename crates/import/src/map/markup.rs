//! A web page as a picture, with its colors and its tooltips.

use html5gum::{
    Span, State, Tokenizer,
    emitters::callback::{CallbackEmitter, CallbackEvent},
};

use super::{
    color,
    picture::{Paint, Picture, Typist},
};
use crate::{is_among, text::html::escape_stairs};

const LINES: &str = "p|div|pre|li|tr|h1|h2|h3|h4";
const UNSEEN: &str = "style|script|title";
const EMPTY: &str = "br|hr|img|input|link|meta";
const DEEPEST: usize = 32;
const MOST_LINES: usize = 400;

/// An open element.
#[derive(Clone, Default)]
struct Element {
    name: String,
    paint: Paint,
    is_line: bool,
    is_unseen: bool,
    is_tooltip: bool,
}

impl Element {
    fn take(&mut self, attribute: &str, value: &str) {
        match attribute {
            "color" => self.paint.color = color::written(value),
            "style" => {
                let mut rules = value.split(';').filter_map(|it| it.split_once(':'));
                let color = rules.find(|it| it.0.trim() == "color").and_then(|it| color::written(it.1));
                self.paint.color = color.or(self.paint.color);
            }
            // The classes of the public servers' dumplogs.
            "class" => {
                for class in value.split(' ') {
                    let reversed = class.strip_prefix("nh_inv_");
                    if let Some(number) = reversed.or(class.strip_prefix("nh_color_")) {
                        let color = number.parse().ok().and_then(|it| color::numbered(it, false));
                        self.paint = Paint { color, is_marked: reversed.is_some() };
                    }
                    self.is_line &= class != "tooltip";
                    self.is_tooltip |= class == "tooltiptext";
                }
            }
            _ => {}
        }
    }
}

#[derive(Default)]
struct Page {
    typist: Typist,
    open: Vec<Element>,
    tag: Element,
    attribute: String,
    /// A tag has ended the line, so a line break in the source straight after it is no other.
    is_broken: bool,
}

impl Page {
    fn take(&mut self, event: CallbackEvent) {
        let text = String::from_utf8_lossy;
        match event {
            CallbackEvent::OpenStartTag { name } => {
                let (name, outer) = (text(name).into_owned(), self.open.last().cloned().unwrap_or_default());
                let (is_line, is_unseen) = (is_among(LINES, &name), is_among(UNSEEN, &name));
                self.tag = Element { name, is_line, is_unseen, ..outer };
            }
            CallbackEvent::AttributeName { name } => self.attribute = text(name).into_owned(),
            CallbackEvent::AttributeValue { value } => self.tag.take(&self.attribute, &text(value)),
            CallbackEvent::CloseStartTag { self_closing } => {
                let tag = std::mem::take(&mut self.tag);
                if tag.name == "br" || (tag.is_line && self.typist.column > 0) {
                    self.break_line();
                }
                if !self_closing && !is_among(EMPTY, &tag.name) && self.open.len() < DEEPEST {
                    self.open.push(tag);
                }
            }
            CallbackEvent::EndTag { name } => {
                if let Some(at) = self.open.iter().rposition(|it| it.name.as_bytes() == name) {
                    if self.open[at].is_line && self.typist.column > 0 {
                        self.break_line();
                    }
                    self.open.truncate(at);
                }
            }
            CallbackEvent::String { value } => self.write(&text(value)),
            _ => {}
        }
    }

    fn break_line(&mut self) {
        self.typist.end_line();
        self.is_broken = true;
    }

    fn write(&mut self, text: &str) {
        let typist = &mut self.typist;
        match self.open.last() {
            Some(element) if element.is_unseen => {}
            Some(element) if element.is_tooltip => {
                typist.picture.tooltips.push((
                    typist.line,
                    typist.column.saturating_sub(1) as u16,
                    text.into(),
                ));
            }
            element => {
                let rest = text.strip_prefix('\n').filter(|_| self.is_broken).unwrap_or(text);
                let end = rest.match_indices('\n').nth(MOST_LINES).map_or(rest.len(), |it| it.0);
                typist.write(&rest[..end], element.map(|it| it.paint).unwrap_or_default());
                self.is_broken = false;
            }
        }
    }
}

pub fn picture(html: &str, start: State) -> Picture {
    let mut page = Page::default();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, _: Span<()>| -> Option<()> {
        page.take(event);
        (page.typist.line > MOST_LINES).then_some(())
    });
    emitter.naively_switch_states(true);
    let escaped = escape_stairs(html);
    let mut tokenizer = Tokenizer::new_with_emitter(escaped.as_str(), emitter);
    tokenizer.set_state(start);
    // It yields only once the page is long enough.
    tokenizer.next();
    drop(tokenizer);
    page.typist.finish()
}
