//! All that passes between Rust and `web/checker-worker.js`: JSON out, and JSON back.
#![expect(unsafe_code, reason = "WebAssembly's imports and exports")]

use std::cell::RefCell;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Desk;
use crate::messages::Lang;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the answer, which `copy_answer` then writes.
    fn put_question(start: *const u8, length: usize) -> usize;
    fn copy_answer(start: *mut u8);
}

/// Calls the worker's function of this name, and waits for what it returns.
pub fn call<T: DeserializeOwned>(name: &str, argument: &Value) -> T {
    let question = format!("[\"{name}\",{argument}]");
    // SAFETY: the worker reads those bytes, and no others.
    let mut answer = vec![0; unsafe { put_question(question.as_ptr(), question.len()) }];
    // SAFETY: it writes as many as it has just announced.
    unsafe { copy_answer(answer.as_mut_ptr()) };
    serde_json::from_slice(&answer).expect("the worker's answer has the agreed type")
}

/// Answers one request.
#[unsafe(no_mangle)]
extern "C" fn serve(is_korean: bool) {
    thread_local!(static DESK: RefCell<Desk> = RefCell::default());
    std::panic::set_hook(Box::new(|panic| call("panic", &json!(panic.to_string()))));
    let lang = if is_korean { Lang::Ko } else { Lang::En };
    let answer = DESK.with_borrow_mut(|desk| desk.answer(call("request", &Value::Null), lang));
    call::<()>("answer", &answer);
}
