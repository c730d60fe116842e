//! The text of an HTML dumplog. Nothing here is ever shown as markup.

use html5gum::{
    Span, State, Tokenizer,
    emitters::callback::{CallbackEmitter, CallbackEvent},
};

use crate::{is_among, plain::tidy};

const SIGNS: [&str; 8] = ["</html>", "</pre>", "</span>", "</div>", "</li>", "</p>", "<br>", "<br />"];
const BLOCKS: &str = "br|p|div|pre|li|ul|tr|h1|h2|h3|h4|body";

/// The state in which to start parsing it, or None if it is plain text.
pub fn kind(text: &str) -> Option<State> {
    let lower = if text.contains('<') { text.to_ascii_lowercase() } else { String::new() };
    if SIGNS.iter().any(|sign| lower.contains(sign)) {
        return Some(State::Data);
    }
    // A forum leaves entities in text that has no tags.
    (text.contains('&') && text.contains(';')).then_some(State::RcData)
}

/// The title, which may be empty, and the text.
pub fn read(text: &str) -> (String, String) {
    match kind(text) {
        Some(State::Data) => parse(&escape_stairs(text), State::Data),
        Some(start) => parse(text, start),
        None => (String::new(), text.into()),
    }
}

fn parse(html: &str, start: State) -> (String, String) {
    let (mut title, mut text) = (String::new(), String::new());
    let (mut is_title, mut is_code) = (false, false);
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, _: Span<()>| -> Option<()> {
        match event {
            CallbackEvent::OpenStartTag { name } | CallbackEvent::EndTag { name } => {
                let name = str::from_utf8(name).unwrap_or_default();
                let opens = matches!(event, CallbackEvent::OpenStartTag { .. });
                (is_title, is_code) = (opens && name == "title", opens && matches!(name, "style" | "script"));
                if is_among(BLOCKS, name) {
                    text.push('\n');
                } else if matches!(name, "td" | "th") {
                    text.push(' ');
                }
            }
            CallbackEvent::String { value } if !is_code => {
                if is_title { &mut title } else { &mut text }.push_str(&String::from_utf8_lossy(value));
            }
            _ => {}
        }
        None
    });
    emitter.naively_switch_states(true);
    let mut tokenizer = Tokenizer::new_with_emitter(html, emitter);
    tokenizer.set_state(start);
    tokenizer.for_each(drop);
    (tidy(&title), tidy(&text))
}

/// Some dumplogs leave their map as it is, where stairs beside a monster would open a tag that hides the status.
pub fn escape_stairs(html: &str) -> String {
    let mut parts = html.split('<');
    let mut escaped = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let line = part.split('\n').next().unwrap_or_default();
        let is_bare_name = line.len() > 1 && line.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_tag = line.contains('>') || line.contains("=\"") || line.starts_with("!--") || is_bare_name;
        escaped.extend([if is_tag { "<" } else { "&lt;" }, part]);
    }
    escaped
}
