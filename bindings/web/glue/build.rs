//! Writes the engines' JavaScript, its types and their packed code to `target/glue`.
//!
//! Running wasm-bindgen as a library keeps its version in `Cargo.lock`, and spares building its
//! command line's web server and TLS. This is a build script because a second program in the
//! repository would make `cargo install --git` ambiguous.

use std::fs;
use std::io::Write;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for name in ["small", "full"] {
        let built = format!("../target/{name}/wasm32-unknown-unknown/{name}/oddsmith_web.wasm");
        println!("cargo::rerun-if-changed={built}");
        Bindgen::new()
            .input_path(built)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .generate("../target/glue")?;
        let code = fs::read(format!("../target/glue/{name}_bg.wasm"))?;
        fs::write(format!("../target/glue/{name}.wasm.xz"), packed(&code)?)?;
    }
    Ok(())
}

fn packed(code: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    // WebAssembly has no alignment, so a byte's neighbour says more of it than its place does.
    (options.lzma_options.pb, options.lzma_options.lc) = (0, 4);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(code)?;
    writer.finish()
}
