/** What `work` gives, or nothing if that takes too long. The work goes on. */
export function waitAtMost<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | undefined> {
  let timer: NodeJS.Timeout;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, milliseconds, undefined)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
