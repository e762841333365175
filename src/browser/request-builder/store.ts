// The only part of the builder in the page's initial script. State is in memory, and is lost on reload.
import type { ExampleIndex } from '../../http/request-examples';
import { createSignal } from '../signal';
import type { Connection, FormState } from './types';

const { notify, useValue } = createSignal();

interface Store<Value> {
  initial: Value;
  get(key: string): Value;
  update(key: string, getChanges: (value: Value) => Partial<Value>): void;
}

function createStore<Value>(initial: Value): Store<Value> {
  const values = new Map<string, Value>();
  const get = (key: string): Value => values.get(key) ?? initial;
  return {
    initial,
    get,
    update(key, getChanges) {
      values.set(key, { ...get(key), ...getChanges(get(key)) });
      notify();
    },
  };
}

/** Keyed by API id. */
export const connectionStore = createStore<Connection>({
  servers: {},
  schemes: [],
  credentials: {},
  signIns: {},
  suggestions: [],
});

/** Keyed by `getFormKey`. */
export const formStore = createStore<FormState>({ parameterTexts: {}, bodies: {} });

export const getFormKey = ({ schemasPath, slug }: { schemasPath: string; slug: string }): string =>
  `${schemasPath} ${slug}`;

export const useStoreState = <Value>({ get, initial }: Store<Value>, key: string): Value =>
  useValue(() => get(key), initial);

/**
 * A body example replaces the text of that body, but keeps its files. A parameter preset replaces the text of the
 * parameters in `presetKeys`, and leaves the body unchanged.
 */
export const selectExample = (
  key: string,
  [index, example, preset]: ExampleIndex,
  presetKeys: string[],
): void =>
  formStore.update(key, ({ bodies, parameterTexts }) => ({
    preset,
    parameterTexts: Object.fromEntries(
      Object.entries(parameterTexts).filter(([name]) => !presetKeys.includes(name)),
    ),
    ...(preset === undefined && {
      body: index,
      bodies: { ...bodies, [index]: { example, files: bodies[index]?.files } },
    }),
  }));

export const getSelectedExample = ({ body = 0, bodies, preset }: FormState): ExampleIndex => [
  body,
  bodies[body]?.example ?? 0,
  preset,
];
