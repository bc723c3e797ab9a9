//! The only functions that JavaScript and WebAssembly call in each other.

use std::cell::RefCell;
use std::panic::PanicHookInfo;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::Session;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::new(Session::new(now));
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Returns `[json, bytes]` as [`Session::serve`] does, or throws if a day panics.
#[wasm_bindgen]
pub fn serve(request: &str, input: &[u8]) -> Vec<JsValue> {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&describe(panic))));
    engine::panic::forget_step();
    let (json, bytes) = SESSION.with_borrow_mut(|session| session.serve(request, input));
    vec![json.to_string().into(), bytes.into()]
}

fn describe(panic: &PanicHookInfo) -> String {
    let mut message = panic.to_string();
    if message.contains("with overflow") {
        message += ". In a browser `usize` and `isize` have only 32 bits, so this may work on the \
                    command line; use `u64` or `i64` for large numbers";
    }
    match engine::panic::step() {
        Some(step) => format!("at step {step}: {message}"),
        None => message,
    }
}
