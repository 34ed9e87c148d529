// The types of the public API.

/**
 * @typedef {Blob | Uint8Array | ArrayBuffer} Bytes
 * @typedef {File | URL | string | { name: string, data: Bytes }} SourceFile
 * @typedef {string | URL | Bytes | Iterable<SourceFile>} Source
 *   A hub name, a URL, a file, or several files of one model. In Node, also a path.
 */

/**
 * @typedef {object} Progress
 * @property {"python" | "tokenizer" | "starting" | "loading"} stage The first two are downloads.
 * @property {number} [loaded] Bytes downloaded.
 * @property {number} [total] Bytes in all, if that is known.
 */

/**
 * @typedef {object} LoadOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 * @property {string} [revision] A branch, tag or commit on the hub.
 * @property {string} [token] An access token, for a private or gated model.
 * @property {string} [hub] Where names are looked up.
 * @property {string} [pattern] The split pattern of a tiktoken rank file.
 * @property {Record<string, number>} [specialTokens] The special tokens of a tiktoken rank file.
 */

export {};
