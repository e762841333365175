/** A key's value, where the key may be anything that a user wrote, such as `constructor`. */
export const getOwnProperty = <T>(record: Record<string, T> | undefined, key: string): T | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;
