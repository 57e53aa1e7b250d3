//! Writes the engine's JavaScript and its types to `target/glue`.
//!
//! Running wasm-bindgen as a library keeps its version in `Cargo.lock`, and spares building its
//! command line's web server and TLS. This is a build script because a second program in the
//! repository would make `cargo install --git` ambiguous.

use wasm_bindgen_cli_support::Bindgen;

const ENGINE: &str = "../target/wasm32-unknown-unknown/release/oddsmith_web.wasm";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={ENGINE}");
    Ok(Bindgen::new()
        .input_path(ENGINE)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate("../target/glue")?)
}
