/**
 * `work` for each item, at most `width` at a time, started in order. The results keep the items' order. After a failure
 * nothing more is started, and what is under way is finished before the failure is thrown: p-map would
 * throw at once, and the caller would close sandboxes that are still in use.
 */
export async function mapInPool<T, R>(items: readonly T[], width: number, work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const failures: unknown[] = [];
  const queue = items.entries();
  async function worker(): Promise<void> {
    for (const [index, item] of queue) {
      if (failures.length > 0) return;
      results[index] = await work(item);
    }
  }
  await Promise.all(
    Array.from({ length: Math.min(width, items.length) }, () => worker().catch((error) => failures.push(error))),
  );
  if (failures.length > 0) throw failures[0];
  return results;
}
