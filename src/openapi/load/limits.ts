const MEGABYTE = 1024 * 1024;

/** Each is well above the largest public specs. docs/specs.md states them. */
export const LIMITS = {
  fileBytes: 64 * MEGABYTE,
  /** YAML takes some twenty times the time and memory of JSON to read. */
  yamlBytes: 24 * MEGABYTE,
  files: 10_000,
  nesting: 200,
  /** Values that the YAML aliases of one file may repeat. */
  aliasedValues: 1_000_000,
  /** Characters of text that they may repeat. */
  aliasedText: 64 * MEGABYTE,
  /** Values that references may inline. A reference to a schema or a response copies nothing. */
  inlinedValues: 2_000_000,
  /** Values that the overlays of one spec may add. An action that copies the spec into itself doubles it. */
  overlayValues: 200_000,
  /** Values that one JSONPath query may read, plus `queryReadsPerValue` for each value of the spec. */
  queryReads: 200_000,
  queryReadsPerValue: 15,
};

export const formatMegabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;

export const TOO_LARGE_MESSAGE = `It is larger than the limit of ${formatMegabytes(LIMITS.fileBytes)}. Split it into files joined by $ref.`;

export const TOO_DEEP_MESSAGE = `It is nested more than ${LIMITS.nesting} levels deep. Move inner schemas to components and use $ref.`;

/** Why a file cannot be used. */
export class SpecError extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}
