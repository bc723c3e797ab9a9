// Runs the days, off the page's thread. The packer puts wasm-bindgen's glue before this script.
// The first message is the compiled module, and each later one is a request.
/* global wasm_bindgen */

/** @param {MessageEvent<{ id: number, request: string, input: Uint8Array }>} event */
async function answer({ data: { id, request, input } }) {
  try {
    const [json, bytes] = wasm_bindgen.serve(request, input);
    const reply = JSON.parse(json);
    const size = reply.ok?.picture?.size;
    const pixels = size && new ImageData(new Uint8ClampedArray(bytes.buffer), size[0], size[1]);
    const bitmap = pixels && (await createImageBitmap(pixels));
    postMessage({ id, ...reply, bytes, bitmap }, bitmap ? [bytes.buffer, bitmap] : [bytes.buffer]);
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
