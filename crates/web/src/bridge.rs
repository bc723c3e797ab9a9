//! All that crosses between WebAssembly and JavaScript.

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::Session;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::new(Session::new(now));
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// Hands a reply to the worker. Both parts are borrowed from this module's memory.
    fn deliver(json: &str, bytes: &[u8]);
}

/// Answers `request` with one call of `deliver`, or throws if a day panics.
#[wasm_bindgen]
pub fn serve(request: &str, input: &[u8]) {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    let reply = SESSION.with_borrow_mut(|session| session.serve(request, input));
    deliver(&reply.json.to_string(), &reply.bytes);
}
