//! An SVG document, built by the browser so that its text is always escaped.

use gloo::utils::document;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = XMLSerializer)]
    type XmlSerializer;

    #[wasm_bindgen(constructor, js_class = "XMLSerializer")]
    fn new() -> XmlSerializer;

    #[wasm_bindgen(method, js_class = "XMLSerializer", js_name = serializeToString)]
    fn serialize(this: &XmlSerializer, root: &Element) -> String;
}

pub type Attributes<'a> = &'a [(&'a str, &'a dyn ToString)];

pub struct Svg(Element);

impl Svg {
    pub fn new() -> Self {
        Self(element("svg"))
    }

    pub fn add(&self, tag: &str, attributes: Attributes, text: &str) {
        let child = element(tag);
        set(&child, attributes);
        child.set_text_content(Some(text));
        let _ = self.0.append_child(&child);
    }

    pub fn finish(self, attributes: Attributes) -> String {
        set(&self.0, attributes);
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", XmlSerializer::new().serialize(&self.0))
    }
}

fn element(tag: &str) -> Element {
    document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).expect("it is an element's name")
}

fn set(element: &Element, attributes: Attributes) {
    attributes.iter().for_each(|(name, value)| _ = element.set_attribute(name, &value.to_string()));
}
