/** The lines of a value in its file. The tree has the structure of the value. */
export interface LineMap {
  line: number;
  /** Set where it is not the file of the whole, as for what an overlay added. */
  file?: string;
  /** A number or a boolean as it was typed, where that differs from its value: `1.10`. */
  rawText?: string;
  children?: Record<string, LineMap>;
}

export interface ParsedFile {
  value: unknown;
  lines: LineMap;
  repeatedKeys: { key: string; line: number }[];
}
