//! Sending a request to the pool of workers in public/workers.js.

use farlook_sim::{Reply, Request};
use wasm_bindgen::prelude::*;

// The build joins the scripts of public/ into this one.
#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Returns the function that cancels the work.
    #[wasm_bindgen(js_name = requestWork)]
    fn request_work(request: Vec<u8>, is_urgent: bool, receive: &Receiver) -> js_sys::Function;

    /// How many there will be.
    #[wasm_bindgen(js_name = workerCount)]
    pub fn count() -> usize;
}

/// Takes a reply, and returns the request for the rest of the work.
type Receiver = Closure<dyn FnMut(Option<Vec<u8>>) -> Option<Vec<u8>>>;

pub const NO_ENGINE: &str =
    "The fight engine could not be downloaded. Check your connection; if Farlook has been updated, reload.";

/// What has become of a request.
pub enum Progress {
    /// More will follow.
    Part(Reply),
    Last(Reply),
    /// The module that plays fights cannot be had.
    Failure,
}

/// A request that is under way. Dropping it cancels the request.
pub struct Ticket {
    cancel: js_sys::Function,
    _receiver: Receiver,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let _ = self.cancel.call0(&JsValue::NULL);
    }
}

/// Has the whole of the request answered. The arena's own report goes before other work.
pub fn send(request: Request, mut receive: Box<dyn FnMut(Progress)>) -> Ticket {
    let (bytes, is_urgent) = (encode(&request), matches!(request, Request::Report { .. }));
    let mut left = Some(request);
    let receiver = Receiver::new(move |bytes: Option<Vec<u8>>| {
        let Some(reply) = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()) else {
            receive(Progress::Failure);
            return None;
        };
        left = left.take()?.rest(&reply);
        receive(if left.is_some() { Progress::Part(reply) } else { Progress::Last(reply) });
        left.as_ref().map(encode)
    });
    Ticket { cancel: request_work(bytes, is_urgent, &receiver), _receiver: receiver }
}

fn encode(request: &Request) -> Vec<u8> {
    postcard::to_allocvec(request).expect("every list in a request has a known length")
}
