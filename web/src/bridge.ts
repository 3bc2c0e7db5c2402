/** The calls that tonkprint/app answers, and the plain data that they take and give. */

export type Table = { text: string; logo: string };
export type Problem = { line: number; topic: string | null; key: string; message: string };
export type Game = { title: string; summary: string; text: string };
export type Field = { key: string; description: string; takes: string; value: string };

export type Description = {
  title: string;
  subtitle: string;
  date: string;
  names: string[];
  notes: string[];
  color: string;
  paper: string;
  seats: [number, number];
  words: Record<"drop" | "hit" | "spread", string>;
  first: string[];
  topics: { topic: string; heading: string; now: string }[];
  warnings: Problem[];
};

export type Question = {
  topic: string;
  heading: string;
  prompt: string;
  now: string;
  choices: { label: string; chosen: boolean }[];
  fields: Field[];
  ownWords: string | null;
};

export type Order = {
  document: string;
  paper: string;
  largePrint: boolean;
  blank: boolean;
  link: string;
  rounds: number;
  players: number | null;
  tableSize: number | null;
};
export type Measurement = { fills: number[]; heights: Record<string, number> };
export type Unmeasured = { done: false; html: string; width: number; height: number };
export type Finished = { done: true; html: string; pages: number; remark: string };

export type Entry = string | Record<string, unknown>;
export type Night = { rules: string; date: string; players: string[]; log: Entry[] };
export type Score = {
  title: string;
  players: { name: string; total: string; playing: boolean; out: boolean }[];
  dealer: string | null;
  isOver: boolean;
  forMoney: boolean;
  hasSideBet: boolean;
  endings: { ending: string; label: string }[];
  lines: { hand: number | null; story: string; payments: string[] }[];
  summary: string[];
  message: string;
};

export type Ruling = {
  legal: boolean;
  rows: { name: string; note: string; picture: { svg: string; width: number; description: string } | null }[];
  lines: { text: string; isVerdict: boolean }[];
};

export type Calls = {
  "tables.games": () => Game[];
  "tables.describe": (table: Table) => Description;
  "tables.question": (table: Table, topic: string) => Question | null;
  "tables.choose": (table: Table, topic: string, choice: number) => string;
  "tables.type_in": (table: Table, key: string, typed: string) => string;
  "tables.own_words": (table: Table, topic: string, typed: string) => string;
  "tables.set_front": (table: Table, key: string, typed: string | string[]) => string;
  "tables.link": (table: Table, app: string) => string;
  "tables.open_link": (fragment: string) => string;
  "printing.preview": (table: Table) => string;
  "printing.document": (table: Table, order: Order, measurements: Measurement[]) => Unmeasured | Finished;
  "printing.night_pad": (night: Night) => string;
  "nights.begin": (table: Table, players: string[], date: string) => Night;
  "nights.score": (night: Night) => Score;
  "nights.as_file": (night: Night) => string;
  "nights.from_file": (content: string) => Night;
  "rulings.ruling": (table: Table, question: string, hands: string[]) => Ruling;
};

/** Something that the user can mend. */
export type Fault = { message: string; problems: Problem[]; wants: string; index: number | null };

export type Runtime = Record<"wasm" | "stdlib" | "packages", ArrayBuffer>;
export type ToWorker = { runtime: Runtime } | { id: number; name: string; json: string };
export type FromWorker = { ready: true } | { broken: string } | { progress: number } | { id: number; json: string };
