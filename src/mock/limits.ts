/** docs/mock.md states each of these. */
export const MOCK_LIMITS = {
  bodyBytes: 10 * 2 ** 20,
  /** In characters of JSON. */
  stateSize: 64 * 2 ** 20,
  /** In one error response. */
  reportedProblems: 20,
};
