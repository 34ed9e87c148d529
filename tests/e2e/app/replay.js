// Makes the calls that a test lists, in Node or in a page.

/** For each `[source, method, ...arguments]`, its result, or its error's name and message. */
export async function replay({ loadTokenizer }, calls, options) {
  const loaded = new Map();
  const results = [];
  for (const [source, method, ...args] of calls) {
    const key = JSON.stringify(source);
    try {
      if (!loaded.has(key)) loaded.set(key, await loadTokenizer(source, options));
      results.push(await loaded.get(key)[method](...args));
    } catch (error) {
      results.push({ error: error instanceof Error && `${error.name}: ${error.message}` });
    }
  }
  return results;
}
