import type { JsonObject } from '../json-schema/json-value';
import { MockError } from './errors';
import { MOCK_LIMITS } from './limits';
import type { CollectionReference, MockApi, MockCollection, MockState, StoredItem } from './types';

export const createMockState = (): MockState => ({ items: {}, sequence: 0, size: 0 });

const getSize = (item: StoredItem | undefined): number => (item ? JSON.stringify(item).length : 0);

/** The items of one collection under one parent: those of the spec, with the changes in the state over them. */
export class ItemStore {
  readonly collection: MockCollection;
  /** The id in the request's path. It is empty for a singleton. */
  readonly pathId: string;
  /** The path template with the parents' ids filled in. */
  private readonly path: string;

  /** Under a parent that a request has created, `hasExamples` is false, so the collection starts empty. */
  constructor(
    api: MockApi,
    private readonly state: MockState,
    { index, scopeParameters, idParameter }: CollectionReference,
    pathValues: Map<string, string>,
    private readonly hasExamples: boolean,
  ) {
    this.collection = api.collections[index]!;
    this.pathId = pathValues.get(idParameter ?? '') ?? '';
    this.path = scopeParameters.reduce(
      (path, name) => path.replace('{}', encodeURIComponent((pathValues.get(name) ?? '').toWellFormed())),
      this.collection.path,
    );
  }

  getItemPath(id: string): string {
    return this.path.replace('{}', encodeURIComponent(id.toWellFormed()));
  }

  private listInitialItems(): StoredItem[] {
    return this.hasExamples
      ? this.collection.initialItems.map((item) => ({ ...item, origin: 'example' }))
      : [];
  }

  /** An item that is stored or is in the spec's examples. It may be deleted. */
  findKnown(id: string): StoredItem | undefined {
    const found =
      this.state.items[this.path]?.[`/${id}`] ?? this.listInitialItems().find((item) => item.id === id);
    if (found || !this.hasExamples) return found;
    return this.collection.exampleIds.includes(id) ? { id, fields: {}, origin: 'example' } : undefined;
  }

  /** As `findKnown`, but a collection that nothing adds to has an item for any id. */
  find(id: string): StoredItem | undefined {
    return (
      this.findKnown(id) ?? (this.collection.isExhaustive ? undefined : { id, fields: {}, origin: 'example' })
    );
  }

  /** The initial items and then the stored ones, in the order of creation, with those that are deleted. */
  list(): StoredItem[] {
    const initial = Object.fromEntries(this.listInitialItems().map((item) => [`/${item.id}`, item]));
    return Object.values({ ...initial, ...this.state.items[this.path] });
  }

  /** Stores all of `items`, or none if the state would be too large. */
  save(items: StoredItem[]): void {
    const previous = this.state.items[this.path];
    const growth = items.reduce((sum, item) => sum + getSize(item) - getSize(previous?.[`/${item.id}`]), 0);
    if (this.state.size + growth > MOCK_LIMITS.stateSize && items.some(({ isDeleted }) => !isDeleted))
      throw new MockError(
        507,
        `The mock's state is limited to ${MOCK_LIMITS.stateSize / 2 ** 20} MB. Delete items, or reset the mock.`,
      );
    const stored = (this.state.items[this.path] ??= {});
    for (const item of items) stored[`/${item.id}`] = item;
    this.state.size += growth;
  }

  /** Marks `item` as deleted. Without `keptFields`, its fields and everything under it are discarded. */
  remove(item: StoredItem, keptFields?: JsonObject): void {
    this.save([{ ...item, fields: keptFields ?? {}, isDeleted: true }]);
    if (keptFields) return;
    const prefix = `${this.getItemPath(item.id)}/`;
    for (const path of Object.keys(this.state.items).filter((candidate) => candidate.startsWith(prefix))) {
      for (const child of Object.values(this.state.items[path]!)) this.state.size -= getSize(child);
      delete this.state.items[path];
    }
  }
}
