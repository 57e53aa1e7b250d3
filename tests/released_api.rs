//! A program that names all of the first release's public API. It compiles against commit 1df3461,
//! and must go on compiling, so it is never edited to suit a change.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use oddsmith::bobing::{self, Party};
use oddsmith::bullfight::{self, Card, Hand, Match, Round};
use oddsmith::lottery::{self, Backtest, Portfolio, Tickets};
use oddsmith::{
    Amount, Cell, Date, DateOrder, Error, ErrorKind, ExactMode, Fit, Input, Merge, Progress,
    Replay, Report, Result, Row, Scenario, SimdLevel, Simulation, Table,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! implement {
    ($([$($kind:ty),+]: $bounds:tt;)+) => {$(
        const _: () = {
            implement!(@bounds $bounds);
            $(check::<$kind>();)+
        };
    )+};
    (@bounds ($($bound:tt)+)) => { const fn check<T: $($bound)+>() {} };
}

implement! {
    [Amount, Card, Date]: (Copy + Ord + Hash + Display + FromStr<Err = Error> + Serialize + DeserializeOwned);
    [SimdLevel, ErrorKind, ExactMode, DateOrder]: (Copy + Eq);
    [Party, Hand, Round, Match, ExactMode]: (Default + Serialize + DeserializeOwned);
    [Amount, Report, Backtest, Portfolio, bobing::Rules, bullfight::Rules, lottery::Rules]: (Default);
    [SimdLevel, Cell, Fit, Replay]: (Display);
    [Error]: (std::error::Error + From<io::Error>);
    [Progress<'static>]: (Copy);
    [
        Amount, Card, Date, SimdLevel, ErrorKind, ExactMode, DateOrder, Cell, Row, Fit, Party, Hand,
        Round, Match, Backtest, Portfolio, Tickets, bobing::Rules, bullfight::Rules, lottery::Rules
    ]: (Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    [Merge]: (UnwindSafe + RefUnwindSafe);
    [Report, Table, Scenario, Merge, Progress<'static>]: (Clone + Debug + Send + Sync + Unpin);
    [Error, Replay]: (Debug + Send + Sync + Unpin);
    [Input<'static>, Simulation<'static>]: (Debug + Unpin);
}

const _: i128 = Amount::from_units(1i64).hundredths();

macro_rules! rules {
    ($($game:ident),+) => {$({
        use $game::Rules;
        let _: fn(&str) -> Result<Rules> = Rules::preset;
        let _: fn(&str) -> Result<Rules> = Rules::from_toml;
        let _: fn(Input) -> Result<Rules> = Rules::read;
        let _: fn(&Rules, Input) -> Result<Replay> = $game::replay;
        let _: Option<&'static str> = Rules::preset_names().next();
    })+};
}

fn _games(party: Party, hand: Hand, round: Round, games: Match, backtest: Backtest) {
    rules!(bobing, bullfight, lottery);

    let _: fn(&bobing::Rules) -> Scenario = bobing::roll;
    let _: fn(&bobing::Rules, &Party) -> Result<Scenario> = bobing::party;
    let _: (u64, Option<u64>, Option<[u32; 4]>, f64) =
        (party.players, party.turns, party.stock, party.bounce);

    let _: fn(&bullfight::Rules, &Hand) -> Result<Scenario> = bullfight::hand;
    let _: fn(&bullfight::Rules, &Round) -> Result<Scenario> = bullfight::round;
    let _: fn(&bullfight::Rules, &Match) -> Result<Scenario> = bullfight::match_play;
    let _: [Vec<Card>; 4] = [hand.holding, hand.dead, round.holding, round.dead];
    let _: ([u64; 3], Option<Amount>) =
        ([round.players, games.players, games.rounds], games.bankroll);

    use lottery::Rules;
    let _: fn(Rules, &str, Amount) -> Result<Rules> = Rules::with_prize;
    let _: fn(Rules, Amount) -> Result<Rules> = Rules::with_price;
    let _: fn(&Rules, Input) -> Result<Tickets> = Tickets::read;
    let _: fn(&Tickets) -> u64 = Tickets::plays;
    let _: fn(&Rules) -> Scenario = lottery::ticket;
    let _: fn(&Rules, &Tickets, &Portfolio) -> Result<Scenario> = lottery::portfolio;
    let _: fn(&Rules, &Tickets, Input, &Backtest) -> Result<Report> = lottery::backtest;
    let _: u64 = Portfolio::default().draws;
    let Backtest { columns, from, to, date_order, .. } = backtest;
    let _: (Vec<String>, [Option<Date>; 2], Option<DateOrder>) = (columns, [from, to], date_order);
}

fn _values<'a>(name: impl Into<String>, source: impl Read + 'a, path: impl AsRef<Path>) {
    let _: Input<'a> = Input::new(name, source).strict(true);
    let _: Result<Input<'static>> = Input::open(path);
    let _ = [DateOrder::Dmy, DateOrder::Mdy, DateOrder::Ymd];
    let _ = [ExactMode::Auto, ExactMode::Always, ExactMode::Never];
    let _ = [SimdLevel::Avx512, SimdLevel::Avx2, SimdLevel::Neon, SimdLevel::Baseline];
    let _: Vec<SimdLevel> = SimdLevel::available();
    let _ = [ErrorKind::Input, ErrorKind::Invalid, ErrorKind::NoExactMethod, ErrorKind::Io];
    let _: fn(&Error) -> ErrorKind = Error::kind;
    let _: fn(&Error) -> Option<u64> = Error::line;
    let _: fn(&Error) -> Option<&Report> = Error::unsaved_report;
    let _: fn(Result<u8, io::Error>) -> std::result::Result<u8, io::Error> = |result| result;
}

fn _results(report: &Report, table: Table, replay: &Replay, mut out: impl Write) -> Result<()> {
    let _: [fn(&Report) -> &str; 2] = [Report::title, Report::method];
    let _: [fn(&Report) -> &[String]; 3] = [Report::answers, Report::notes, Report::warnings];
    let _: [fn(&Report) -> Option<u64>; 2] = [Report::seed, Report::trials];
    let _: fn(&Report) -> &[Table] = Report::tables;
    let _: for<'a> fn(&'a Report, &str) -> Option<&'a Table> = Report::table;
    let _: fn(&Report) -> bool = Report::is_partial;
    let fit: &Fit = report.fit().unwrap();
    let _: (&String, [f64; 2], u64) =
        (&fit.table, [fit.chi_square, fit.p_value], fit.degrees_of_freedom);
    let _: fn(&Fit) -> bool = Fit::is_good;
    report.write_json(&mut out)?;
    report.write_html(&mut out)?;

    let _: [fn(&Table) -> &str; 2] = [Table::name, Table::title];
    let _: fn(&Table, &[&str]) -> Option<Row> = Table::row;
    let _: Option<&str> = table.columns().next();
    table.write_csv(&mut out)?;
    // The rows outlive their table.
    let rows = table.rows();
    drop(table);
    let _: Vec<Row> = rows.collect();
    let _: for<'a> fn(&'a Row, &str) -> Option<&'a Cell> = Row::get;
    let _: fn(&Row, &str) -> Option<f64> = Row::number;
    let _: fn(&Cell) -> Option<f64> = Cell::number;
    let _ = [Cell::Empty, Cell::Text(String::new()), Cell::Whole(0i128), Cell::Real(0f64)];
    let _: fn(Amount) -> Cell = Cell::Amount;

    let _: fn(&Replay) -> &[String] = Replay::warnings;
    let _: fn(&Replay, Input) -> Result<Option<String>> = Replay::first_difference;
    replay.write(out)
}

fn _runs<'a>(
    scenario: Scenario,
    folders: impl IntoIterator<Item = impl AsRef<Path>>,
    folder: impl AsRef<Path>,
    stop: &'a AtomicBool,
    observer: impl FnMut(Progress<'_>) + 'a,
) -> Result<Report> {
    let _: fn(&Scenario) -> Result<Report> = Scenario::exact;
    let _: fn(Progress) -> (u64, Option<u64>) = |progress| (progress.done, progress.total);
    let _: fn(Progress<'a>) -> Option<&'a Error> = |progress| progress.save_error;
    let _: Simulation<'static> = Simulation::resume(&folder)?;
    // A simulation outlives its scenario.
    let simulation: Simulation<'a> = scenario.simulation();
    drop(scenario);
    let _: Report = simulation
        .trials(1u64)
        .seed(1u64)
        .precision("seats", 1f64)
        .time_limit(Duration::ZERO)
        .shard(1u64, 1u64)
        .exact(ExactMode::Auto)
        .threads(1usize)
        .simd(SimdLevel::Baseline)
        .save_to(&folder)
        .force(true)
        .stop_on(stop)
        .on_progress(observer)
        .run()?;
    Merge::new(folders).partial(true).save_to(folder).force(true).run()
}

#[test]
fn released_json_forms_still_read() {
    fn read<T: DeserializeOwned>(json: &str) -> T {
        serde_json::from_str(json).unwrap()
    }
    let party: Party = read(r#"{"players": 4, "turns": 30, "stock": [1, 2, 3, 4], "bounce": 0.5}"#);
    assert_eq!(
        (party.players, party.turns, party.stock, party.bounce),
        (4, Some(30), Some([1, 2, 3, 4]), 0.5)
    );
    let round: Round = read(r#"{"players": 2, "holding": ["Aa"], "dead": ["10d"]}"#);
    assert_eq!(
        (round.holding, round.dead),
        (vec!["As".parse().unwrap()], vec!["10d".parse().unwrap()])
    );
    let games: Match = read(r#"{"rounds": 7, "bankroll": 2.5}"#);
    assert_eq!(
        (games.players, games.rounds, games.bankroll.map(Amount::hundredths)),
        (3, 7, Some(250))
    );
    assert_eq!(read::<Hand>("{}"), Hand::default());
    assert_eq!(read::<ExactMode>(r#""never""#), ExactMode::Never);
    assert_eq!(read::<Date>(r#""2024-03-16""#).to_string(), "2024-03-16");
}

#[test]
fn released_presets_keep_their_names() {
    let has = |known: Vec<&str>, names: &str| names.split(' ').all(|name| known.contains(&name));
    assert!(has(bobing::Rules::preset_names().collect(), "judge classic philippines"));
    assert!(has(bullfight::Rules::preset_names().collect(), "judge luogu niuniu"));
    let lotteries = "judge powerball mega-millions euromillions eurojackpot uk-lotto-2018 uk-lotto \
                     canada-649 ssq dlt qlc keno-10";
    assert!(has(lottery::Rules::preset_names().collect(), lotteries));
}
