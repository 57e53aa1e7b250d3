// Fields that several jobs have.
import type { Game, Question, Rulebook } from "../engine/types";
import type { Values } from "../form/entries";
import type { Control, Field, Section } from "../form/fields";
import type { Words } from "../language";

/** A preset that is not listed is shown by its own name. */
const PRESETS: Record<string, Words> = {
  judge: ["Contest problem", "竞赛题规则"],
  luogu: ["Contest problem (Luogu)", "竞赛题规则（洛谷）"],
  classic: ["Classic", "传统规则"],
  philippines: ["Philippines", "菲律宾规则"],
  niuniu: ["Niu Niu", "牛牛"],
  "niuniu-specials": ["Niu Niu with poker hands", "牛牛（含顺子、同花等）"],
  "bull-bull": ["Bull Bull, even bet", "赌场牛牛（平倍）"],
  "bull-bull-double": ["Bull Bull, Double bet", "赌场牛牛（翻倍）"],
  "bull-bull-super": ["Bull Bull, Super bet", "赌场牛牛（超级）"],
  gnau: ["Gnau", "马新斗牛（Gnau）"],
  powerball: ["Powerball", "美国强力球"],
  "powerball-power-play": ["Powerball with Power Play", "美国强力球（Power Play）"],
  "mega-millions": ["Mega Millions", "美国超级百万"],
  euromillions: ["EuroMillions", "欧洲百万"],
  eurojackpot: ["Eurojackpot", "欧洲大奖"],
  "uk-lotto": ["UK Lotto", "英国乐透"],
  "uk-lotto-2018": ["UK Lotto, 2018 rules", "英国乐透（2018 年规则）"],
  "canada-649": ["Canada Lotto 6/49", "加拿大 6/49"],
  ssq: ["Double Colour Ball (双色球)", "双色球"],
  "ssq-fuyun": ["Double Colour Ball with Fuyun prize", "双色球（含福运奖）"],
  dlt: ["Super Lotto (大乐透)", "大乐透"],
  "dlt-high-pool": ["Super Lotto, high pool", "大乐透（高奖池）"],
  qlc: ["Seven Happy (七乐彩)", "七乐彩"],
  "keno-10": ["Keno, pick 10", "基诺（选十）"],
};

export function rulesField(game: Game, book: Rulebook): Field {
  return {
    name: "rules",
    kind: "rules",
    label: game === "lottery" ? ["Lottery", "彩种"] : ["Rules", "规则"],
    options: book.presets.map((name) => [name, PRESETS[name] ?? name]),
    isRequired: true,
  };
}

export const keyOf = (book: Rulebook, key: string) =>
  book.keys.findLast((it) => it.key === key)?.value;

/** A field that changes one key of the rules. */
export function keyField(book: Rulebook, key: string, label: Words, control: Control): Field {
  return { ...control, name: `set.${key}`, label, initial: keyOf(book, key) };
}

/** A number for each key of one table of the rules, such as `stock`. */
export function tableFields(book: Rulebook, table: string): Field[] {
  const keys = book.keys.filter(({ key }) => key.startsWith(`${table}.`));
  return [...new Map(keys.map((it) => [it.key, it])).values()].map(({ key, name, value }) => ({
    ...keyField(book, key, name, { kind: "number", placeholder: value }),
    width: "third",
  }));
}

export const SIMULATION: Field[] = [
  {
    name: "trials",
    kind: "number",
    label: ["Trials", "试验次数"],
    placeholder: ["automatic", "自动"],
  },
  { name: "seed", kind: "number", label: ["Seed", "种子"], placeholder: ["random", "随机"] },
];

export function methodSection({ method }: Values): Section {
  const choice: Field = {
    name: "method",
    kind: "buttons",
    label: ["Method", "方法"],
    options: [
      ["exact", ["Exact", "精确计算"]],
      ["simulate", ["Simulate", "模拟"]],
    ],
    initial: "exact",
    isLocal: true,
  };
  return { fields: [choice, ...(method === "simulate" ? SIMULATION : [])] };
}

/** Asks about a scenario, by the chosen method. */
export function study(
  game: Game,

  settings: Question,
  { method }: Values,
): Question {
  return { ask: method === "simulate" ? "simulate" : "exact", game, ...settings };
}

export const ENCODING: Field = {
  name: "encoding",
  kind: "menu",
  label: ["Encoding of the files", "文件编码"],
  options: [
    ["", ["Guess", "自动识别"]],
    ...["UTF-8", "GBK", "Big5", "Shift_JIS", "EUC-KR", "windows-1252"].map(
      (it) => [it, it] as const,
    ),
  ],
};
