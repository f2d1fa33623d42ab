/** `toEqual`, for loops in which `expect` would be the slow part of thousands of comparisons. */
export function expectSame(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected);
}
