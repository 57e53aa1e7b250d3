//! The name of the processor, from wherever this system keeps it.

pub fn name() -> Option<String> {
    let field = |text: &str, name: &str| {
        text.lines()
            .find_map(|line| Some(line.strip_prefix(name)?.split_once(':')?.1.trim().to_owned()))
    };
    let ask = |program: &str, arguments: &[&str]| {
        String::from_utf8(std::process::Command::new(program).args(arguments).output().ok()?.stdout)
            .ok()
    };
    // On Arm, Linux names no model, but lscpu knows the part numbers.
    let name =
        std::fs::read_to_string("/proc/cpuinfo").ok().and_then(|text| field(&text, "model name"));
    let name = name
        .or_else(|| field(&ask("lscpu", &[])?, "Model name"))
        .or_else(|| ask("sysctl", &["-n", "machdep.cpu.brand_string"]));
    name.or_else(|| std::env::var("PROCESSOR_IDENTIFIER").ok())
        .map(|name| name.trim().to_owned())
        .filter(|name| !name.is_empty())
}
