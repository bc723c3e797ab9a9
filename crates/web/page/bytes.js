// Text, base64 and gzip, to and from bytes.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @param {Bytes} bytes */
export const textOf = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

/**
 * Uses the URL-safe alphabet, so that chat programs keep a link whole.
 *
 * @param {Bytes} bytes
 */
export function toBase64(bytes) {
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} digits In the standard or the URL-safe alphabet. */
export function fromBase64(digits) {
  const binary = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/** @param {Bytes} bytes */
export const gzip = (bytes) => through(new CompressionStream("gzip"), bytes, Infinity);

/**
 * @param {Bytes} bytes
 * @param {number} [limit] Output past this many bytes throws a `RangeError` at once.
 */
export const gunzip = (bytes, limit = Infinity) =>
  through(new DecompressionStream("gzip"), bytes, limit);

/**
 * @param {CompressionStream | DecompressionStream} transform
 * @param {Bytes} bytes
 * @param {number} limit
 */
async function through(transform, bytes, limit) {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks = [];
  for (let size = 0, read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > limit) throw new RangeError("too large");
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
