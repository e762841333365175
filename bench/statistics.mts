/** The nearest-rank percentile, where `fraction` is above 0 and at most 1. NaN if `values` is empty. */
export function getPercentile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1] ?? NaN;
}

/** For an even count, the mean of the two middle values. NaN if `values` is empty. */
export function getMedian(values: number[]): number {
  return (getPercentile(values, 0.5) + getPercentile(values, 0.5 + 0.25 / values.length)) / 2;
}
