// The page's own limits. The help dialog in `index.html` and `docs/web.md` state them.

export const MAX_INPUT_BYTES = 8 << 20;
export const MAX_LINK_LENGTH = 100_000;
export const MAX_SECONDS = 60;

/** How many given inputs a day keeps besides the newest, and how many edited ones. */
export const MAX_EARLIER = 20;

/** A text box with more characters than this stalls the page. */
export const MAX_EDITED_LENGTH = 200_000;

/**
 * @param {string} name
 * @param {number} bytes
 */
export function ensureInputFits(name, bytes) {
  if (bytes > MAX_INPUT_BYTES) {
    throw new Error(`${name} passes the page's limit of 8 MiB. The command line reads more.`);
  }
}
