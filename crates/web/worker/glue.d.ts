/** What wasm-bindgen makes of `src/bridge.rs`. */
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): void;
  serve(request: string, input: Uint8Array): [string, Uint8Array<ArrayBuffer>];
};
