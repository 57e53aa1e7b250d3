import type { Rulebook } from "../engine/types";
import { JOKERS } from "../form/CardPicker";
import type { Entries } from "../form/entries";
import type { Option } from "../form/fields";
import { own, THE_REST, type Placing } from "../form/schema";
import type { Words } from "../language";
import {
  headed,
  keyField,
  keyNow,
  keyOf,
  keysOf,
  METHOD,
  OTHER_KEYS,
  rulesField,
  study,
} from "./common";
import type { Job } from "./job";
import { logJob } from "./logs";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

const PAYS: Words = ["What each hand pays", "各牌型的倍数"];
const PLAYERS: Placing = { name: "players", label: ["Seats, with the banker", "人数（含庄家）"] };

const hasBanker = (book: Rulebook) => keyOf(book, "settlement.mode") === "banker";

function seatField(book: Rulebook): Placing {
  return {
    name: "seat",
    kind: "buttons",
    label: ["You are", "你是"],
    options: [
      ["", ["A player", "闲家"]],
      ["banker", ["The banker", "庄家"]],
    ],
    initial: "",
    isDisabled: !hasBanker(book),
  };
}

const payFields = (book: Rulebook) =>
  keysOf(book, "multipliers").map(([key, name]) =>
    keyField(book, key, name, { kind: "number", width: "third" }),
  );

const rakeField = (book: Rulebook) =>
  keyField(book, "settlement.rake-percent", ["Rake", "抽水"], {
    kind: "number",
    unit: "%",
    placeholder: "0",
    otherwise: "0",
  });

/** The rules that few tables change. */
function rareRules(book: Rulebook): Placing[] {
  const forBanker = keysOf(book, "multipliers").map(([key, name]) =>
    keyField(book, `banker-${key}`, name, {
      kind: "number",
      width: "third",
      placeholder: keyOf(book, `banker-${key}`) ?? ["same", "相同"],
    }),
  );
  const sideBets = keysOf(book, "side-bets")
    .filter(([key]) => key.endsWith(".pays"))
    .map(([key, name]) => keyField(book, key, name, { kind: "number", width: "third" }));
  return [
    keyField(book, "settlement.base", ["One stake", "底注"], { kind: "amount" }),
    keyField(book, "deck.jokers", ["Jokers", "几张王（癞子）"], {
      kind: "buttons",
      options: ["0", "1", "2"].map((it) => [it, it]),
      initial: "0",
    }),
    keyField(book, "deck.joker-ties", ["Between equal hands, a joker", "牌型相同时，王"], {
      kind: "buttons",
      options: [
        ["ignored", ["Is ignored", "不算大小"]],
        ["wins", ["Wins", "算大"]],
      ],
      initial: "ignored",
    }),
    OTHER_KEYS,
    ...headed(["What the banker collects", "庄家赢时的倍数"], hasBanker(book) ? forBanker : []),
    ...headed(["What each side bet pays, to 1", "边注的赔率（1 赔几）"], sideBets),
  ];
}

const houseRules = (book: Rulebook) => ({
  title: ["House rules", "本桌规矩"] as const,
  isFolded: true,
  fields: [rakeField(book), ...rareRules(book), ...headed(PAYS, payFields(book))],
});

function cardsField(name: string, entries: Entries, book: Rulebook) {
  const ranks = keyOf(book, "deck.ranks") === "A-10" ? RANKS.slice(0, 10) : RANKS;
  const jokers = JOKERS.slice(0, Number(keyNow(entries, book, "deck.jokers") ?? 0));
  return { name, kind: "cards", pieces: [...ranks, ...jokers] } as const;
}

/** A link that does not say is from before bidding could be asked about. */
const BANKER = own({
  name: "banker",
  kind: "buttons",
  label: ["How is the banker chosen?", "庄家怎么定？"],
  options: [
    ["bidding", ["By bidding", "看牌抢庄"]],
    ["fixed", ["Beforehand", "事先定好"]],
  ],
  initial: "fixed",
  isLocal: true,
});

const STRATEGIES: Option[] = [
  ["equilibrium", ["The equilibrium", "均衡策略"]],
  ["simple", ["All or nothing", "简单策略：要么最多，要么最少"]],
];

const BIDDING: Placing[] = [
  { name: "bets", width: "half" },
  { name: "bids", width: "half" },
  { name: "strategy", kind: "menu", options: STRATEGIES, initial: "equilibrium" },
  {
    name: "own-strategy",
    kind: "menu",
    options: [
      ["", ["The same as the table's", "和全桌一样"]],
      ...STRATEGIES,
      ["best-reply", ["The best reply to the table's", "针对全桌的最佳应对"]],
    ],
  },
];

/** Whether the question is what to do with four cards seen. */
const isBetting = ({ values }: Entries) =>
  values.scenario === "strategy" ||
  (values.scenario !== "hand" && values.holding?.split(",").length === 4);

export const hand: Job = {
  id: "hand",
  family: "bullfight",
  tab: ["My hand", "我的手牌"],
  title: ["How good is this hand?", "这手牌有多大胜算？"],
  // Five cards, since the bidding on four waits for the full engine.
  example: () => ({
    rules: "niuniu",
    holding: "Ks,Qh,10c,7d,Ah",
    scenario: "round",
    players: "2",
    bets: "1,2,3,4",
    banker: "bidding",
  }),
  ask(entries) {
    const { scenario, banker } = entries.values;
    if (!isBetting(entries)) return study(scenario === "hand" ? "hand" : "round", entries);
    return study(banker === "bidding" ? "bidding" : "holdings", entries);
  },
  omits: ({ values }) => [
    "rounds",
    "bankroll",
    ...(values.scenario === "strategy" ? ["holding"] : []),
  ],
  form: (entries, book) => [
    {
      fields: [
        {
          ...cardsField("holding", entries, book),
          places: 5,
          label: ["Tap the cards that you hold", "点选你手里的牌"],
          hint: [
            "With four cards, you are told what to bid and bet.",
            "选四张牌，会告诉你该抢几倍、下几倍。",
          ],
        },
        own({
          name: "scenario",
          kind: "buttons",
          label: ["The odds of", "想算什么"],
          options: [
            ["round", ["Winning", "输赢"]],
            ["hand", ["Hands", "各种牌型"]],
            ["strategy", ["Any four", "完整策略"]],
          ],
          initial: "round",
          isLocal: true,
        }),
        ...(isBetting(entries) ? [BANKER] : []),
      ],
    },
    {
      title: ["The table", "牌桌"],
      isFolded: true,
      fields: [
        rulesField(book),
        PLAYERS,
        ...BIDDING,
        seatField(book),
        {
          ...cardsField("dead", entries, book),
          label: ["Cards that are out of the deck", "不会再发出的牌"],
        },
        THE_REST,
      ],
    },
    houseRules(book),
    METHOD,
  ],
};

export const payTable: Job = {
  id: "pay-table",
  family: "bullfight",
  tab: ["Pay table", "赔率表"],
  title: ["Who has the edge?", "这张赔率表，谁占便宜？"],
  example: () => ({ rules: "bull-bull-double", players: "2", seat: "" }),
  ask: (entries) => study("round", entries),
  omits: () => ["holding", "dead"],
  form: (_, book) => [
    { fields: [rulesField(book)] },
    { title: PAYS, fields: payFields(book) },
    { fields: [rakeField(book), PLAYERS, seatField(book)] },
    { title: ["More rules", "更多规矩"], isFolded: true, fields: [THE_REST, ...rareRules(book)] },
    METHOD,
  ],
  lead: "par",
};

export const deals = logJob("deals", "bullfight", "niuniu", (book) => ({
  ...houseRules(book),
  fields: [rulesField(book), ...houseRules(book).fields],
}));

export const match: Job = {
  id: "match",
  family: "bullfight",
  tab: ["Bankroll", "本金"],
  title: ["Will my money last the evening?", "这点本金，够打一晚上吗？"],
  example: () => ({ rules: "niuniu", players: "2", rounds: "100", bankroll: "300" }),
  ask: (entries) => study(entries.values.banker === "bidding" ? "bidding" : "match", entries),
  omits: () => ["holding"],
  form: (_, book) => [
    {
      fields: [
        { name: "bankroll", placeholder: ["no limit", "不限"] },
        { name: "rounds", kind: "number", placeholder: "100", otherwise: "100" },
        seatField(book),
      ],
    },
    {
      title: ["The table", "牌桌"],
      isFolded: true,
      fields: [rulesField(book), BANKER, PLAYERS, ...BIDDING, THE_REST],
    },
    houseRules(book),
    METHOD,
  ],
};
