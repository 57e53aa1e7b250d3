//! Criterion benchmarks: the generator, each kernel, exact, set-up, saving and replay.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use oddsmith::{
    Amount, ExactMode, Input, Scenario, SimdLevel, Simulation, bobing, bullfight, lottery,
};

/// What the program prints, with seed 1.
fn output_of(arguments: &str) -> Vec<u8> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    let output = program.args(arguments.split(' ')).args(["--seed", "1"]).output();
    let output = output.expect("the program is built");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn generated(arguments: &str) -> Vec<u8> {
    output_of(&format!("generate {arguments}"))
}

/// Each scenario, with trials that take some tens of milliseconds.
fn scenarios() -> oddsmith::Result<Vec<(&'static str, Scenario, u64)>> {
    let (dice, cards, drums) =
        (bobing::Rules::default(), bullfight::Rules::default(), lottery::Rules::default());
    let input = generated("lottery --size 27");
    let lines = input.splitn(3, |&byte| byte == b'\n').last().unwrap_or_default();
    let tickets = lottery::Tickets::read(&drums, Input::new("tickets", lines))?;
    let mut stakes = bullfight::Match::default();
    stakes.bankroll = Some(Amount::from_units(300));
    Ok(vec![
        ("roll", bobing::roll(&dice), 1 << 26),
        ("party", bobing::party(&dice, &Default::default())?, 1 << 17),
        ("hand", bullfight::hand(&cards, &Default::default())?, 1 << 26),
        (
            "hand-niuniu",
            bullfight::hand(&bullfight::Rules::preset("niuniu")?, &Default::default())?,
            1 << 26,
        ),
        ("round", bullfight::round(&cards, &Default::default())?, 1 << 24),
        ("match", bullfight::match_play(&cards, &stakes)?, 1 << 17),
        ("ticket", lottery::ticket(&drums), 1 << 26),
        ("ticket-powerball", lottery::ticket(&lottery::Rules::preset("powerball")?), 1 << 26),
        ("portfolio", lottery::portfolio(&drums, &tickets, &Default::default())?, 1 << 24),
    ])
}

fn one_thread(scenario: &Scenario, trials: u64) -> Simulation<'static> {
    scenario.simulation().trials(trials).seed(1).threads(1).exact(ExactMode::Never)
}

fn measure<T>(
    criterion: &mut Criterion,
    [group, name]: [&str; 2],
    work: Throughput,
    mut run: impl FnMut() -> T,
) {
    let mut group = criterion.benchmark_group(group);
    group
        .sampling_mode(SamplingMode::Flat)
        .throughput(work)
        .bench_function(name, |bencher| bencher.iter(|| black_box(run())));
}

fn main() -> oddsmith::Result<()> {
    let criterion = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300));
    let criterion = &mut criterion.measurement_time(Duration::from_secs(2)).configure_from_args();
    let (scenarios, once) = (scenarios()?, Throughput::Elements(1));
    for level in SimdLevel::available() {
        let words = 1 << 24;
        measure(criterion, ["generator", &level.to_string()], Throughput::Elements(words), || {
            oddsmith::cli::draw_words(level, words)
        });
        for (name, scenario, trials) in &scenarios {
            let run = || one_thread(scenario, *trials).simd(level).run().expect("it runs");
            measure(
                criterion,
                ["kernel", &format!("{name}/{level}")],
                Throughput::Elements(*trials),
                run,
            );
        }
    }
    for (name, scenario, _) in &scenarios {
        measure(criterion, ["exact", name], once.clone(), || {
            scenario.exact().expect("it is exact")
        });
    }

    // Whole processes of one trial, beside one of 10^8 rolls.
    for (name, question) in [
        ("1e8-rolls", "bobing roll --trials 1e8"),
        ("roll", "bobing roll --trials 1"),
        ("party", "bobing party --trials 1"),
        ("hand", "bullfight hand --trials 1"),
        ("round", "bullfight round --trials 1"),
        ("match", "bullfight match --trials 1"),
        ("ticket", "lottery ticket --trials 1"),
        ("portfolio", "lottery portfolio src/report/uk-27-tickets.txt --rules uk-lotto --trials 1"),
    ] {
        let arguments = format!("simulate {question} --threads 1 --exact never");
        measure(criterion, ["set-up", name], once.clone(), || output_of(&arguments));
    }

    // A run saves at most every two seconds. This is two saves and the tables of the largest default tally.
    let (folder, party) = (tempfile::tempdir()?, &scenarios[1].1);
    one_thread(party, 10_000_000).save_to(&folder).run()?;
    measure(criterion, ["save", "party"], once, || {
        Simulation::resume(&folder).and_then(Simulation::run).expect("it resumes")
    });

    type Replayer = fn(Input) -> oddsmith::Result<oddsmith::Replay>;
    let replays: [(&str, &str, Replayer); 4] = [
        ("bobing", "bobing --players 1e6 --size 1e6", |input| {
            bobing::replay(&Default::default(), input)
        }),
        ("bullfight", "bullfight --players 1e5 --size 1e5", |input| {
            bullfight::replay(&Default::default(), input)
        }),
        ("luogu", "bullfight --players 1e5 --size 1e5 --layout luogu", |input| {
            bullfight::replay(&Default::default(), input)
        }),
        ("lottery", "lottery --size 999", |input| lottery::replay(&Default::default(), input)),
    ];
    for (name, arguments, replay) in replays {
        let input = generated(arguments);
        let run = || {
            replay(Input::new(name, &input[..]))
                .and_then(|replay| replay.write(std::io::sink()))
                .expect("it is valid")
        };
        measure(criterion, ["replay", name], Throughput::Bytes(input.len() as u64), run);
    }
    criterion.final_summary();
    Ok(())
}
