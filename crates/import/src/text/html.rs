//! The text of an HTML dumplog. Nothing here is ever shown as markup.

use crate::{decode, is_among};

const SIGNS: [&str; 8] = ["</html>", "</pre>", "</span>", "</div>", "</li>", "</p>", "<br>", "<br />"];
const BLOCKS: &str = "br|p|div|pre|li|ul|tr|h1|h2|h3|h4|body";
const LONGEST_ENTITY: usize = 10;

pub fn to_text(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let is_html = SIGNS.iter().any(|sign| lower.contains(sign));
    // A forum leaves entities in text that has no tags.
    decode(resolve_entities(&if is_html { without_tags(text, &lower) } else { text.into() }).as_bytes())
}

pub fn title(text: &str) -> Option<&str> {
    Some(text.split_once("<title>")?.1.split_once("</title>")?.0)
}

fn without_tags(text: &str, lower: &str) -> String {
    let mut plain = String::new();
    let mut at = 0;
    while let Some(start) = lower[at..].find('<').map(|found| at + found) {
        plain.push_str(&text[at..start]);
        at = start + 1;
        let tag = &lower[at..];
        if !tag.starts_with(|first: char| first.is_ascii_alphabetic() || matches!(first, '/' | '!')) {
            plain.push('<');
            continue;
        }
        // Stairs on a map that was not escaped.
        let Some(length) = tag.find(['<', '>', '\n']).filter(|end| !tag[*end..].starts_with('<')) else {
            continue;
        };
        let name = tag[..length].trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        if is_among(BLOCKS, name) {
            plain.push('\n');
        } else if is_among("td|th", name) {
            plain.push(' ');
        }
        let is_unseen = is_among("style|script|title", name) && !tag.starts_with('/');
        at += if is_unseen { tag.find(&format!("</{name}")).unwrap_or(tag.len()) } else { length };
        at += usize::from(lower[at..].starts_with('>'));
    }
    plain + &text[at..]
}

fn resolve_entities(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let end = part.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';');
        let (letter, rest) =
            end.and_then(|end| Some((entity(&part[..end])?, &part[end + 1..]))).unwrap_or(('&', part));
        plain.push(letter);
        plain.push_str(rest);
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    Some(match name {
        "lt" => '<',
        "gt" => '>',
        "amp" => '&',
        "quot" => '"',
        "apos" => '\'',
        "nbsp" => ' ',
        _ => {
            let code = name.strip_prefix('#')?;
            let (digits, radix) = code.strip_prefix(['x', 'X']).map_or((code, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    })
}
