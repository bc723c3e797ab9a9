// Text, base64 and gzip, to and from bytes.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @param {Bytes} bytes */
export const fromUtf8 = (bytes) => new TextDecoder().decode(bytes);

/**
 * Uses the URL-safe alphabet, so that chat programs keep a link whole.
 *
 * @param {Bytes} bytes
 */
export function toBase64(bytes) {
  const characters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  const digits = btoa(characters.join(""));
  return digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} digits In the standard or the URL-safe alphabet. */
export function fromBase64(digits) {
  const binary = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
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
  const stream = new Blob([bytes]).stream().pipeThrough(transform);
  const buffer = await new Response(stream).arrayBuffer();
  return new Uint8Array(buffer);
}
