/** An error from puretok. Its `name` is that of the Python class, such as `DownloadError`. */
export class TokenizerError extends Error {
  /**
   * @param {string} name
   * @param {string} message
   */
  constructor(name, message) {
    super(message);
    this.name = name;
  }
}
