//! What the words in ticket files and histories say about the numbers beside or under them.

use itertools::Itertools;

use crate::base::parse_whole;

/// Words to know one kind of thing by, in lower case with `|` between.
pub struct Vocabulary {
    parts: &'static str,
    /// Too short to look for inside a longer heading.
    wholes: &'static str,
}

/// Columns that may look like balls and are not.
pub const NOT_BALLS: Vocabulary = Vocabulary {
    parts: "multipl|megaplier|power play|powerplay|power_play|winners|rollover|machine|ball set|\
            gewinner|gagnants|de_gagnant|de gagnant|rapport|ganhadores|acertantes|注数|口数",
    wholes: "#|id|no|no.|nr|nr.|day|week|month|序号",
};

/// Bonus and extra balls.
pub const SECOND_BALLS: Vocabulary = Vocabulary {
    parts: "bonus|extra|star|powerball|power ball|mega|euro|blue|back|zusatz|superzahl|étoile|\
            etoile|estrella|complementa|complémenta|supplementary|蓝|后区|特别|特別|ボーナス|보너스",
    wholes: "pb|mb|bb|bn|sz|zz",
};

/// What multiplies prizes, and not the stake.
pub const MULTIPLIER: Vocabulary =
    Vocabulary { parts: "multiplier|megaplier|power play|powerplay|power_play", wholes: "pp" };

/// How many times a ticket is bought.
pub const STAKE: Vocabulary =
    Vocabulary { parts: "quantity|copies|倍", wholes: "qty|times|multiple|anzahl" };

/// What a ticket goes by.
pub const LABEL: Vocabulary = Vocabulary {
    parts: "name|player|owner|member|label|person|spieler|joueur|nombre|姓名|名字|名称|购买人|成员",
    wholes: "who|nom|nome",
};

/// What a ticket's own number comes after.
pub const NUMBERED: Vocabulary = Vocabulary {
    parts: "ticket|index|序号|编号",
    wholes: "#|id|no|no.|nr|nr.|line|row|game|play|board|panel|entry|set|bet|slip|week|draw|\
             tipp|grille|jogo|第",
};

/// Columns that say nothing about which numbers are played.
pub const REMARKS: Vocabulary = Vocabulary {
    parts: "remark|note|comment|memo|paid|cost|price|amount|share|phone|mail|status|bemerkung|\
            备注|金额|期号|说明",
    wholes: "",
};

/// What a number before it may count.
pub const UNITS: Vocabulary =
    Vocabulary { parts: "", wholes: "week|draw|euro|eur|usd|gbp|rmb|yuan|each|p|元|期|注|周" };

pub const DATE: Vocabulary = Vocabulary {
    parts: "date|datum|fecha|data sorteio|data do|data_|日期|时间|抽せん日|抽選日|추첨일|дата",
    wholes: "data",
};

/// A date's year, month and day.
pub const DATE_PARTS: [Vocabulary; 3] = [
    Vocabulary {
        parts: "year", wholes: "yyyy|yy|y|jahr|année|annee|año|ano|anno|jaar|年|年份"
    },
    Vocabulary { parts: "month", wholes: "mm|mmm|m|monat|mois|mes|mês|mese|maand|月|月份" },
    Vocabulary { parts: "", wholes: "day|draw day|dd|d|tag|jour|día|dia|giorno|dag|日" },
];

/// What starts a row of sums.
pub const TOTALS: Vocabulary = Vocabulary {
    parts: "",
    wholes: "total|totals|subtotal|grand total|sum|summe|gesamt|totale|totaal|合计|总计|小计|合計",
};

/// What starts a row of other figures about a history.
pub const STATISTICS: Vocabulary =
    Vocabulary { parts: "", wholes: "average|avg|mean|median|min|max|count|moyenne|平均" };

impl Vocabulary {
    pub fn has(&self, heading: &str) -> bool {
        let heading = heading.trim_end_matches(':').to_lowercase();
        self.parts.split_terminator('|').any(|part| heading.contains(part))
            || self.wholes.split_terminator('|').contains(&&*heading)
    }
}

/// Whether headings differ only in their numbers, like `Ball 1`, `Ball 2` and a bare `3`.
pub fn is_series<'a>(headings: impl Iterator<Item = &'a str> + Clone) -> bool {
    let stem = |heading: &str| heading.trim().replace(|it: char| it.is_ascii_digit(), "");
    let stems = headings.clone().map(stem).enumerate();
    headings.clone().all(|heading| numbers_in(heading).next().is_some())
        && stems.filter(|(at, stem)| *at == 0 || !stem.is_empty()).map(|it| it.1).all_equal()
}

/// Every run of digits, even inside a word.
pub fn numbers_in(text: &str) -> impl DoubleEndedIterator<Item = u64> + Clone {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(parse_whole)
}

/// Whether numbers go up by ones, or start again from 1, as those of columns do.
pub fn counts_up(numbers: impl Iterator<Item = u64>) -> bool {
    numbers.tuple_windows().all(|(a, b)| b == a.saturating_add(1) || b == 1)
}

/// The length of the spreadsheet's error value, such as `#N/A`, that `text` starts with.
pub fn error_value(text: &str) -> Option<usize> {
    let errors = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!", "SPILL!", "ERROR!"];
    let rest = text.strip_prefix('#')?;
    errors.iter().find(|error| rest.starts_with(**error)).map(|error| error.len() + 1)
}

/// Whether a line is a comment. A header may start with a column named `#`, and to pass over an
/// error value would lose a row.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let hashed = line.strip_prefix('#').filter(|_| error_value(line).is_none());
    line.starts_with("//") || hashed.is_some_and(|rest| !rest.starts_with([',', ';', '\t']))
}
