//! Ticket files.

use oddsmith::lottery::{Rules, Tickets};
use oddsmith::{Result, lottery};

use crate::common::*;

fn read(preset: &str, file: &str) -> Result<Tickets> {
    Tickets::read(&Rules::preset(preset).unwrap(), text(file))
}

#[test]
fn tickets_are_read_as_people_type_them() {
    let clean = read("powerball", "4 12 23 34 45 6").unwrap();
    for file in [
        "45 34 23 12 4 6",
        "04,12,23,34,45,06",
        "4.0,12.0,23.0,34.0,45.0,6.0",
        "#1 2 3 4 5 6\nTicket #1: 4 12 23 34 45 6 #2: was lost",
        "4; 12; 23; 34; 45; 6;",
        "04-12-23-34-45 + 06",
        "4 - 12 - 23 - 34 - 45 | 6 # lucky",
        "\"4\",\"12\",\"23\",\"34\",\"45\",\"6\"",
        "Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Powerball\n4,12,23,34,45,6",
        "Tickets for 2026-12-25\n\n// the office pool\nTicket 1: 4 12 23 34 45 (6)",
        "我的彩票\n1. ０４，１２、２３　３４\t４５＋０６",
    ] {
        assert_eq!(read("powerball", file).unwrap(), clean, "{file}");
    }
}

#[test]
fn a_system_ticket_stands_for_every_combination() {
    let rules = Rules::preset("ssq").unwrap();
    let each: String = (1..=7)
        .flat_map(|left_out| {
            [8, 9].map(|blue| {
                (1..=7)
                    .filter(|&red| red != left_out)
                    .map(|red| format!("{red} "))
                    .collect::<String>()
                    + &format!("{blue}\n")
            })
        })
        .collect();
    let [system, listed] = ["1 2 3 4 5 6 7 + 8 9", &each].map(|file| {
        lottery::portfolio(&rules, &read("ssq", file).unwrap(), &Default::default())
            .unwrap()
            .exact()
            .unwrap()
    });
    assert_eq!((figure(&system, "summary", &["cost"], "mean"), csv(&system)), (28.0, csv(&listed)));
}

#[test]
fn a_bad_ticket_names_its_line_and_is_never_skipped() {
    for (preset, ticket, cause) in [
        ("powerball", "0 2 3 4 5 6", "from 1 to 69"),
        ("powerball", "1 2 3 4 5 27", "from 1 to 26"),
        ("powerball", "1 2 3 4 04 6", "repeated"),
        ("powerball", "1 2 3 4 5", "5 + 1 numbers"),
        ("powerball", "1 2 3 4 5 6 7", "put +"),
        ("powerball", "1 2 3 4 + 5 6", "5 main numbers"),
        ("powerball", "O1 2 3 4 5 6", "not a number"),
        ("powerball", "1 2 3 4 5.5 6", "not a number"),
        ("powerball", "#REF!,2,3,4,5,6", "`#REF!` is not a number"),
        ("uk-lotto", "1,2,3,4,5,6,#N/A", "`#N/A` is not a number"),
        ("powerball", "#1: 1 2 3 4 5 6", "a comment, or the ticket's number"),
        ("ssq", "红03 红11 红17 红20 红22 红30 蓝05", "not a number"),
        ("powerball", "Mum and Dad weekly lucky dip numbers 1 2 3 4 5 6", "not a number"),
        ("powerball", "1 2 -3 4 5 6", "negative"),
        ("uk-lotto", "1 2 3 4 5 6 + 7", "no extra numbers"),
        ("keno-10", &(1..=80).map(|ball| format!("{ball} ")).collect::<String>(), "past the limit"),
    ] {
        let error = read(preset, &format!("# mine\n{ticket}\n")).unwrap_err().to_string();
        assert_has(&error, &["test:2: ", cause]);
    }
    assert_has(&read("judge", "a title\n").unwrap_err().to_string(), &["no tickets"]);
    assert_has(
        &read("uk-lotto", "1,5,6,7,8,9,10\n2,15,16,17,18,19,20").unwrap_err().to_string(),
        &["row numbers"],
    );
}

#[test]
fn a_header_tells_other_columns_from_a_system_ticket() {
    let under = |header: &str| read("uk-lotto", &format!("{header}\n4,7,8,9,10,11,12"));
    for header in ["id,n1,n2,n3,n4,n5,n6", "a;b;c;d;e;f;copies", "n1 n2 n3 n4 n5 n6 copies"] {
        assert_has(&under(header).unwrap_err().to_string(), &["test:2: ", "other columns"]);
    }
    let error = read("powerball", "pb,n1,n2,n3,n4,n5\n9,1,2,3,4,5").unwrap_err();
    assert_has(&error.to_string(), &["test:2: ", "other columns"]);
    for header in
        ["n1,n2,n3,n4,n5,n6,n7", "n1,n2,n3,n4,n5,n6", "The system ticket that we play weekly"]
    {
        assert_eq!(under(header).unwrap().plays(), 7);
    }
}
