//! What a map is looked for in. The looking waits until a fight is asked for.

use std::cell::OnceCell;

use html5gum::State;

use super::{
    markup,
    picture::{Paint, Picture, Typist},
    screens::{self, Message, Screen},
};
use crate::{
    terminal::{self, Shown},
    text::{excerpt, html},
};

/// A dumplog's map is near its start, and a page with a tooltip for each square takes about half of this.
const BYTES_OF_MARKUP: usize = 400 << 10;
/// The lines and the bytes that are searched at each end of a long text, which is several screens.
const START: (usize, usize) = (120, 24 << 10);
const END: (usize, usize) = (300, 64 << 10);
const ROWS_OF_NOTES: usize = 40;

pub struct Source {
    /// A recording's last screens, oldest first.
    frames: Vec<Picture>,
    /// Or else the text. With frames, it is what was written before them.
    text: String,
    /// How many lines are left out of its middle.
    lines_cut: usize,
    screens: OnceCell<Vec<Screen>>,
}

impl Source {
    pub fn written(text: &str) -> Self {
        let page = excerpt::head(text, BYTES_OF_MARKUP);
        let (start, end) = (excerpt::head(text, START.1), excerpt::tail(text, END.1));
        let start = start.match_indices('\n').take(START.0).last().map_or(0, |it| it.0);
        let end = end.rmatch_indices('\n').take(END.0).last().map_or(0, |it| text.len() - end.len() + it.0);
        let (text, lines_cut) = match () {
            _ if matches!(html::kind(page), Some(State::Data)) => (page.into(), 0),
            _ if end <= start || text[start..=end].matches('\n').nth(2).is_none() => {
                (excerpt::tail(text, START.1 + END.1).into(), 0)
            }
            _ => {
                let lines = text[start..=end].matches('\n').count();
                ([&text[..start], excerpt::CUT, &text[end + 1..]].concat(), lines - 2)
            }
        };
        Self { frames: Vec::new(), text, lines_cut, screens: OnceCell::new() }
    }

    pub fn recorded(shown: &mut Shown) -> Self {
        let text = match &mut shown.colored {
            Some(text) => std::mem::take(text),
            None => excerpt::tail(&shown.text, ROWS_OF_NOTES * 200).into(),
        };
        Self { frames: std::mem::take(&mut shown.frames), text, lines_cut: 0, screens: OnceCell::new() }
    }

    /// Newest first.
    pub(super) fn screens(&self) -> &[Screen] {
        self.screens.get_or_init(|| {
            if self.frames.is_empty() {
                return screens::find(self.picture());
            }
            let mut all: Vec<_> = self.frames.iter().rev().cloned().flat_map(screens::find).collect();
            // The top line is written over, so the messages before the last are only in the notes.
            let notes = self
                .text
                .lines()
                .rev()
                .filter(|it| it.starts_with(char::is_alphabetic) && !it.contains("St:"));
            if let Some(newest) = all.first_mut() {
                for text in notes.take(ROWS_OF_NOTES) {
                    newest.messages.insert(0, Message { text: text.into(), is_fresh: false });
                }
            }
            all
        })
    }

    fn picture(&self) -> Picture {
        let text = self.text.as_str();
        if terminal::is_capture(text) {
            return terminal::colored_picture(text);
        }
        match html::kind(text) {
            Some(State::Data) => return markup::picture(text, State::Data),
            // On a map, a demon and an eel are no entity.
            Some(start)
                if ["&lt;", "&gt;", "&amp;", "&nbsp;", "&quot;", "&#3", "&#1", "&#9", "&#x"]
                    .iter()
                    .any(|it| text.contains(it)) =>
            {
                return markup::picture(text, start);
            }
            _ => {}
        }
        let mut typist = Typist::default();
        let (start, end) = text.split_at(text.find(excerpt::CUT).map_or(0, |at| at + excerpt::CUT.len()));
        typist.write(start, Paint::default());
        typist.line += self.lines_cut;
        typist.write(end, Paint::default());
        typist.finish()
    }
}
