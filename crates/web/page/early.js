// Holds on to what is pasted or dropped while the page starts, until `transfers.js` takes over.
// This is a plain script at the top of the file, so it runs before the rest has even been read.
/* exported earlyTransfers */

const earlyTransfers = {
  /** @type {{ text: string, file: File | undefined }[]} */
  received: [],
  listeners: new AbortController(),
};

{
  const options = { signal: earlyTransfers.listeners.signal };

  /** @type {(event: Event, transfer: DataTransfer | null) => void} */
  const hold = (event, transfer) => {
    event.preventDefault();
    if (!transfer) return;
    earlyTransfers.received.push({ text: transfer.getData("text/plain"), file: transfer.files[0] });
  };
  addEventListener("paste", (event) => hold(event, event.clipboardData), options);
  addEventListener("drop", (event) => hold(event, event.dataTransfer), options);
  addEventListener("dragover", (event) => event.preventDefault(), options);
}
