// Runs the days, off the page's thread. The packer puts wasm-bindgen's glue before this script.
// The first message is the compiled module, and each later one is a request.
/* global wasm_bindgen */
/* exported deliver */

/** @type {{ json: string, bytes: Uint8Array<ArrayBuffer> }} */
let delivered;

/**
 * @param {string} json
 * @param {Uint8Array} bytes
 */
function deliver(json, bytes) {
  delivered = { json, bytes: bytes.slice() };
}

/** @param {MessageEvent<{ id: number, request: string, input: Uint8Array }>} event */
async function answer({ data: { id, request, input } }) {
  try {
    wasm_bindgen.serve(request, input);
    const { json, bytes } = delivered;
    const reply = JSON.parse(json);
    const size = reply.ok?.picture?.size;
    if (size) {
      const pixels = new ImageData(new Uint8ClampedArray(bytes.buffer), size[0], size[1]);
      const bitmap = await createImageBitmap(pixels);
      postMessage({ id, ...reply, bitmap }, [bitmap]);
    } else {
      postMessage({ id, ...reply, bytes }, [bytes.buffer]);
    }
  } catch (error) {
    // A panic says what happened. A trap does not, and is what a failed allocation ends in.
    const cause = error instanceof Error ? error.message : String(error);
    const isTrap = error instanceof WebAssembly.RuntimeError;
    postMessage({ id, crash: isTrap ? `it may have run out of memory (${cause})` : cause });
  }
}

onmessage = ({ data: module }) => {
  wasm_bindgen.initSync({ module });
  onmessage = answer;
};
