import fs from 'node:fs';
import path from 'node:path';
import get from 'lodash/get.js';
import { readText } from './files.mts';
import { describeMachine } from './format.mts';
import { SCRATCH } from './packages.mts';
import { getMedian } from './statistics.mts';
import type { Variant } from './types.mts';

export const RESULTS_FILE = path.join(SCRATCH, 'measurements.json');

/** The values that one part measured in one round. */
export interface Sample {
  [name: string]: number | Sample | undefined;
}

/** One tool on one site. */
export interface Subject {
  tool: string;
  size: number;
  variant: Variant;
}

export interface Measurement extends Subject {
  part: string;
  /** Identifies the invocation of the benchmark. Only measurements of one invocation alternate. */
  runId: string;
  /** One per round. */
  samples: Sample[];
  /** Set if any round failed. */
  error?: string;
}

export interface Results {
  machine: string;
  measurements: Measurement[];
}

export function readResults(): Results {
  return fs.existsSync(RESULTS_FILE) ? JSON.parse(readText(RESULTS_FILE)) : { machine: '', measurements: [] };
}

export function findMeasurement(
  results: Results,
  { tool, size, variant }: Subject,
  part: string,
): Measurement | undefined {
  return results.measurements.find(
    (item) => item.tool === tool && item.size === size && item.variant === variant && item.part === part,
  );
}

/** Appends to the stored measurement if it has the same `runId`, and replaces it otherwise. */
export function storeMeasurement(measurement: Measurement): void {
  const results = readResults();
  const stored = findMeasurement(results, measurement, measurement.part);
  const earlier = stored?.runId === measurement.runId ? stored : undefined;
  const merged = {
    ...measurement,
    samples: [...(earlier?.samples ?? []), ...measurement.samples],
    error: earlier?.error ?? measurement.error,
  };
  const measurements = [...results.measurements.filter((item) => item !== stored), merged];
  fs.writeFileSync(RESULTS_FILE, JSON.stringify({ machine: describeMachine(), measurements }, null, 2));
}

/** The median over the rounds of the value at `key`. NaN if a round failed or lacks the value. */
export function getMetric(measurement: Measurement | undefined, key: string | string[]): number {
  if (!measurement || measurement.error) return NaN;
  const values = measurement.samples.map((sample): unknown => get(sample, key));
  return values.every((value) => typeof value === 'number') ? getMedian(values) : NaN;
}
