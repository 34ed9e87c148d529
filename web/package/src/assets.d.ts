// The build writes assets.js, since these files lie elsewhere in the site than in the npm package.

/** Pyodide's files, by name. */
export const RUNTIME: Record<string, { url: URL; size: number }>;
/** Pyodide's lock file, without its packages. */
export const LOCK: object;
/** The puretok wheel and the bridge. */
export const CORE: URL[];
/** jinja2 and MarkupSafe. */
export const CHAT: URL[];
