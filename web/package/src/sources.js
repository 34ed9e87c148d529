// From a source, as `loadTokenizer` takes it, to the bytes of its files.

import { DownloadError, download, MAX_FILE_BYTES } from "./download.js";
import { TokenizerError } from "./errors.js";
import { host } from "./host.js";

/**
 * @import { Engine } from "./engine.js"
 * @import { ModelFile } from "./python.js"
 * @import { LoadOptions, Source } from "./types.js"
 * @typedef {{ name: string, files: ModelFile[], warnings?: string[], encoding?: string }} Model
 */

/** The tokenizer in the wheel. No hub name has a colon. */
export const BUNDLED = "puretok:default";
const HUB = "https://huggingface.co";
const HUB_NAME = /^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(\w[\w./-]*))?$/;
// As in Python, a name that ends so is a file's.
const FILE_NAME =
  /\.(json|txt|tiktoken|gz)$|(^|\/)(tokenizer|spiece|sentencepiece\.bpe|spm)\.model$/;
// What is worth reading of a model's folder. The rest is weights.
export const MODEL_FILE = /\.(json|txt|model|spm|jinja|tiktoken)(\.gz)?$/;
const SETTINGS_FILES = [
  "tokenizer_config.json",
  "special_tokens_map.json",
  "added_tokens.json",
  "config.json",
  "chat_template.jinja",
];

export class SourceReader {
  #engine;
  #options;
  /** @type {Map<URL, { loaded: number, total?: number }>} */
  #counts = new Map();

  /**
   * @param {Engine} engine
   * @param {LoadOptions} options
   */
  constructor(engine, options) {
    this.#engine = engine;
    this.#options = options;
  }

  get #hub() {
    return new URL(
      `${host.resolve(this.#options.hub ?? (host.env.HF_ENDPOINT || HUB))}`.replace(/\/*$/, "/"),
    );
  }

  /**
   * @param {Source} source
   * @returns {Promise<Model>}
   */
  async read(source) {
    if (source === BUNDLED) return { name: BUNDLED, files: [] };
    if (typeof source === "string" || source instanceof URL) return this.#address(String(source));
    const isList = Symbol.iterator in Object(source) && !ArrayBuffer.isView(source);
    return this.#files(isList ? [.../** @type {Iterable<unknown>} */ (source)] : [source]);
  }

  /**
   * @param {string} address
   * @returns {Promise<Model>}
   */
  async #address(address) {
    const local = await host.localFiles(address);
    if (local) return { ...(await this.#files(local)), name: address };
    const [, repository, revision] = address.match(HUB_NAME) ?? [];
    if (repository && !address.includes("..") && !FILE_NAME.test(repository)) {
      const branch = encodeURIComponent(this.#options.revision ?? revision ?? "main");
      return this.#folder(address, new URL(`${repository}/resolve/${branch}/`, this.#hub));
    }
    if (!/[/.:]/.test(address)) {
      const advice = "is neither a URL nor a hub name such as owner/model or owner/model@revision";
      throw new TokenizerError(
        "ArgumentError",
        `${JSON.stringify(address.slice(0, 80))} ${advice}`,
      );
    }
    const url = host.resolve(address);
    return url.pathname.endsWith("/") ? this.#folder(url.pathname, url) : this.#files([url]);
  }

  /**
   * A folder on a server cannot be listed, so each file that it may have is asked for.
   * @param {string} name
   * @param {URL} base
   * @returns {Promise<Model>}
   */
  async #folder(name, base) {
    /** @type {string[]} */
    const warnings = [];
    /** @param {string} filename */
    const ifPresent = (filename) =>
      this.#download(new URL(filename, base)).catch((error) => {
        if (error.status !== 404) throw error;
      });
    /** @param {string} filename */
    const setting = (filename) =>
      ifPresent(filename).catch((error) => {
        // Some hosts answer for a missing file with 403, or without the headers that CORS needs.
        if (!(error instanceof DownloadError) || (error.status ?? 0) >= 429) throw error;
        warnings.push(`${filename} was left out: ${error.message}`);
      });
    const [whole, ...found] = await Promise.all([
      ifPresent("tokenizer.json"),
      ...SETTINGS_FILES.map(setting),
    ]);
    const settings = found.filter((file) => file !== undefined);
    if (whole) return { name, files: [whole, ...settings], warnings };

    const options = { files: settings, signal: this.#options.signal };
    for (const filenames of await this.#engine.call(
      "puretok_bridge.loading.vocabulary_files",
      {},
      options,
    )) {
      const files = await Promise.all(filenames.map(ifPresent));
      if (files.every(Boolean)) return { name, files: [...files, ...settings], warnings };
    }
    const cause = "it was not found, nor was a vocab.txt, vocab.json or SentencePiece model";
    throw new DownloadError(
      new URL("tokenizer.json", base),
      `${cause}. Check the name and revision`,
      404,
    );
  }

  /**
   * @param {unknown[]} items
   * @returns {Promise<Model>}
   */
  async #files(items) {
    const useful =
      items.length > 1
        ? items.filter((item) => MODEL_FILE.test(nameOf(item).replace(/\?.*/, "")))
        : items;
    if (!useful.length) {
      const wanted =
        "tokenizer.json, vocab.txt, vocab.json with merges.txt, or a SentencePiece model";
      throw new TokenizerError(
        "InvalidTokenizerFile",
        `none of these files is a tokenizer: give ${wanted}`,
      );
    }
    const files = await Promise.all(useful.map((item) => this.#file(item)));
    return { name: files.length > 1 ? "the model's folder" : files[0].name, files };
  }

  /**
   * @param {any} item
   * @returns {Promise<ModelFile>}
   */
  async #file(item) {
    if (typeof item === "string" || item instanceof URL)
      return this.#download(host.resolve(String(item)));
    const name = nameOf(item);
    const data = item?.data ?? item;
    if (!(data instanceof Blob || data instanceof ArrayBuffer || ArrayBuffer.isView(data))) {
      const kinds = "a hub name, a URL, a File, a list of files or a Uint8Array";
      throw new TokenizerError(
        "ArgumentTypeError",
        `source must be ${kinds}, not ${item?.constructor?.name ?? item}`,
      );
    }
    // A copy, since it is read again if the worker restarts.
    const blob = new Blob([/** @type {BlobPart} */ (data)]);
    if (blob.size > MAX_FILE_BYTES) {
      const limit = `${MAX_FILE_BYTES / 2 ** 20} MiB`;
      throw new TokenizerError(
        "InvalidTokenizerFile",
        `${name} is over the limit of ${limit} for a tokenizer file`,
      );
    }
    return { name, data: new Uint8Array(await blob.arrayBuffer()) };
  }

  /** @param {URL} url */
  #download(url) {
    const { signal, token, onProgress } = this.#options;
    const isOnHub = url.origin === this.#hub.origin;
    return download(url, {
      signal,
      token: token ?? (isOnHub ? host.env.HF_TOKEN : undefined),
      cache: url.protocol.startsWith("http") && url.origin !== globalThis.location?.origin,
      onBytes: (loaded, total) => {
        const counts = [...this.#counts.set(url, { loaded, total }).values()];
        const sum = (/** @type {"loaded" | "total"} */ field) =>
          counts.reduce((all, each) => all + (each[field] ?? NaN), 0);
        onProgress?.({
          stage: "tokenizer",
          loaded: sum("loaded"),
          total: sum("total") || undefined,
        });
      },
    });
  }
}

/**
 * @param {any} item
 * @returns {string}
 */
function nameOf(item) {
  if (typeof item === "string" || item instanceof URL) return String(item);
  return item?.webkitRelativePath || item?.name || "the buffer";
}
