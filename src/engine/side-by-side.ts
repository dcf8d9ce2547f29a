/**
 * Waits for parts that are played side by side, so that the threads have work while one of them draws or solves.
 * None is left running by a fault in another, and the fault that is thrown is the first in order, not in time.
 */
export async function sideBySide<Parts extends readonly unknown[] | []>(
  parts: Parts,
): Promise<{ -readonly [At in keyof Parts]: Awaited<Parts[At]> }> {
  const fault = (await Promise.allSettled<readonly unknown[]>(parts)).find((part) => part.status === "rejected");
  if (fault) throw fault.reason;
  return Promise.all(parts);
}
