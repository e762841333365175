/** The response that the spec declares for `status`, or with no `status`, its first success. */
export function selectResponse<Response extends { status: string }>(
  responses: Response[],
  status?: string,
): Response | undefined {
  const findByStatus = (expected: string): Response | undefined =>
    responses.find((response) => response.status.toUpperCase() === expected.toUpperCase());
  const declared = status
    ? (findByStatus(status) ?? findByStatus(`${status[0]}XX`))
    : responses.find((response) => response.status.startsWith('2'));
  return declared ?? findByStatus('default');
}
