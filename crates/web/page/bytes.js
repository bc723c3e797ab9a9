// Text, base64 and gzip, to and from bytes.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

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
export const gzip = (bytes) => through(new CompressionStream("gzip"), bytes);

/** @param {Bytes} bytes */
export const gunzip = (bytes) => through(new DecompressionStream("gzip"), bytes);

/**
 * @param {CompressionStream | DecompressionStream} transform
 * @param {Bytes} bytes
 */
async function through(transform, bytes) {
  const output = new Response(new Blob([bytes]).stream().pipeThrough(transform));
  return new Uint8Array(await output.arrayBuffer());
}
