import { getCollapseDuration } from '../../../src/browser/collapse';

test.each([
  [0, false, 40],
  [36, false, 192],
  [576, false, 372],
  [576, true, 1],
])('%i px (reduced motion: %s) takes %i ms', (height, reduced, duration) => {
  expect(getCollapseDuration(height, reduced)).toBe(duration);
});
