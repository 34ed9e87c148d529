// The parts of `puretok.explain`'s results that the views read. docs/explain.md describes them.

export type Span = [number, number];
export type Stage = { stage: string; name: string; detail: string };
export type Placed = { span: Span; sequence: number | null };
export type Token = Placed & {
  id: number;
  token: string;
  text: string;
  word: number | null;
  added: boolean;
  unknown: boolean;
};
export type Piece = Placed & { text: string; id: number | null };
export type TracedStage = Stage & {
  changed: boolean;
  tokens?: Token[];
  pieces: Piece[];
  edits?: (Placed & { before: string; after: string })[];
};
export type Word = Placed & {
  word: number;
  word_span: Span;
  part: number | null;
  text: string;
  tokens: Token[];
  notes: string[];
};
export type Flag = Placed & { kind: "unknown" | "lost" | "truncated"; stage: string; text: string };
export type Trace = {
  texts: string[];
  stages: TracedStage[];
  words: Word[];
  tokens: Token[];
  decoder: string;
  decoded: string[];
  round_trips: boolean;
  flags: Flag[];
  untraced: number;
};

export type Entry = {
  id: number;
  token: string;
  text: string;
  script: string;
  kind: string;
  roles: string[];
};
export type Matches = { total: number; offset: number; entries: Entry[] };
export type Report = { scripts: { name: string }[]; roles: Record<string, unknown> };

export type Side = { name: string; pipeline: Stage[]; size: number; mean_length: number } & Record<
  "kinds" | "roles",
  Record<string, number>
>;
export type Examples = { count: number; examples: string[] };
export type Stretch = { text: string; same: boolean; tokens: Token[][] };
export type Figures = {
  tokens: number;
  characters_per_token: number | null;
  unknown_rate: number;
  unknown_characters: number;
  round_trips: boolean;
};
export type Comparison = {
  sides: Side[];
  overlap: { shared: Examples & { entries: number[] }; only: Examples[]; same_id: number };
  scripts: { name: string; counts: number[] }[];
  text: {
    characters: number;
    sides: Figures[];
    group_count: number;
    same_count: number;
    groups: Stretch[];
  };
};

export type ChatReport = {
  text: string;
  count: number;
  overhead: number | null;
  unassigned: number;
  added_by: Record<string, number | null>;
  messages: { role: string; tokens: number | null; note: string; special_tokens: string[] }[];
  tokens: { id: number; text: string; message: number | null; special: boolean }[];
};
