/** Where a value in a config came from: a package or a file, one of its exports, and what it was called with. */
export interface Origin {
  source: string;
  member?: string;
  calledWith?: unknown[];
}

const origins = new WeakMap<object, Origin>();
const stubs = new WeakSet<object>();

export const getOrigin = (value: unknown): Origin | undefined => origins.get(Object(value) as object);

/** Whether `value` is a stub for an export of a package that is not installed. */
export const isStub = (value: unknown): boolean => stubs.has(Object(value) as object);

/** Returns the origin of the first stub in `value`, at any depth. */
export function findStubOrigin(value: unknown): Origin | undefined {
  if (isStub(value)) return getOrigin(value);
  return value && typeof value === 'object'
    ? Object.values(value).map(findStubOrigin).find(Boolean)
    : undefined;
}

/** A stub can be read, called and spread, and JSON omits it. */
export function createStub(origin: Origin): object {
  const stub: object = new Proxy(function () {}, {
    get(_, key) {
      if (key === Symbol.toPrimitive) return () => '';
      if (key === Symbol.iterator) return () => [].values();
      if (key === 'then' || key === 'toJSON' || typeof key === 'symbol') return undefined;
      return key === 'default' ? stub : createStub({ member: key, ...origin });
    },
    apply: (_, _this, calledWith) => createStub({ ...origin, calledWith }),
    construct: () => stub,
    // A named import is read through the prototype of a copy of the module.
    getPrototypeOf: () => stub,
  });
  origins.set(stub, origin);
  stubs.add(stub);
  return stub;
}

/** Records `source` as the origin of each function in `exports`, and returns `exports`. */
export function recordExportOrigins<T>(source: string, exports: T): T {
  const named = Object.entries(Object(exports) as object);
  for (const [member, value] of [['default', exports] as const, ...named]) {
    if (typeof value !== 'function' || origins.has(value)) continue;
    origins.set(value, { source, member: member === 'default' ? undefined : member });
  }
  return exports;
}
