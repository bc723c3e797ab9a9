// Runs the days, off the page's thread. The packer puts wasm-bindgen's glue before this script.
// The first message is the compiled module, and each later one is a request.
/* global wasm_bindgen */

/** Reused between frames, since allocating megabytes for each one is slow. */
let image = new ImageData(1, 1);

/**
 * @param {Uint8Array} indices Each pixel's index in the palette.
 * @param {import("../page/protocol.js").Layout} layout
 */
function bitmapOf(indices, { size: [width, height], palette }) {
  if (image.width !== width || image.height !== height) image = new ImageData(width, height);
  const colours = coloursOf(palette);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) pixels[at] = colours[indices[at]];
  return createImageBitmap(image);
}

/**
 * Each colour's red, green, blue and alpha as one 32-bit number, which is quick to copy.
 *
 * @param {number[]} palette
 */
function coloursOf(palette) {
  const OPAQUE = 255;
  const bytes = [];
  for (let at = 0; at < palette.length; at += 3) bytes.push(...palette.slice(at, at + 3), OPAQUE);
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

/** @param {MessageEvent<{ id: number, request: string, input: Uint8Array }>} event */
async function answer({ data: { id, request, input } }) {
  try {
    const [json, bytes] = wasm_bindgen.serve(request, input);
    const reply = JSON.parse(json);
    const layout = reply.ok?.picture;
    if (layout) {
      const bitmap = await bitmapOf(bytes, layout);
      postMessage({ id, ...reply, bitmap }, [bitmap]);
    } else {
      postMessage({ id, ...reply, bytes }, [bytes.buffer]);
    }
  } catch (error) {
    // A panic has a message. A trap has none, and its usual cause is a failed allocation.
    const cause = error instanceof Error ? error.message : String(error);
    const isTrap = error instanceof WebAssembly.RuntimeError;
    postMessage({ id, crash: isTrap ? `it may have run out of memory (${cause})` : cause });
  }
}

onmessage = ({ data: module }) => {
  wasm_bindgen.initSync({ module });
  onmessage = answer;
};
