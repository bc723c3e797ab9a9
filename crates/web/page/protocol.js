// What the page and the Rust code say to each other. `src/session.rs` is the other side.

/** @typedef {[number, number]} Pair */

/**
 * @typedef {object} Day
 * @property {string} name
 * @property {string} about
 * @property {{ counts: string, steps: string | null }[]} parts
 * @property {Setting[]} settings
 * @property {{ text: string, settings: Record<string, string>, steps: string[] }[]} examples
 * @property {{ name: string, help: string }[] | null} styles Null if it has no simulation.
 * @property {string | null} realSize Null if it has no tiles to generate or paint.
 */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} help
 * @property {"text" | "cell" | "entry"} form
 * @property {number | null} part The only part that heeds it.
 */

/**
 * @typedef {object} Query
 * @property {string} day
 * @property {string} name
 * @property {number} part
 * @property {string} steps
 * @property {Record<string, string>} settings
 */

/** @typedef {{ value: string, details: [string, string][] }} Answer */
/** @typedef {{ line: number, column: number }} Place */
/** @typedef {{ label: string, png: number[] }} Key */
/** @typedef {{ pan: Pair } | { zoom: { factor: number, anchor: Pair } } | { mode: Mode }} Move */
/** @typedef {"fit" | "follow" | "still"} Mode */
/** @typedef {{ mode: Mode, centre: Pair, scale: number }} Pose */

/**
 * @typedef {object} Cue
 * @property {Pair} stage
 * @property {number} density
 * @property {Pose | null} pose The last frame's.
 * @property {Move[]} moves
 * @property {number | null} step Null for the step that the question is about.
 * @property {number} budget
 * @property {boolean} mayScout
 * @property {boolean} drawsOnTheWay
 * @property {Pair | null} pointer
 */

/**
 * @typedef {object} Frame
 * @property {number} step
 * @property {number} target
 * @property {number} length
 * @property {number} limit
 * @property {boolean} isCutShort Whether the question asks for more steps than the limit.
 * @property {boolean} isOver
 * @property {boolean} isScouting Whether the length may yet grow.
 * @property {string} answer
 * @property {Pose} pose
 * @property {{ label: string, glyph: string, heading: string | null } | null} pointed
 * @property {Layout | null} picture Only if it has changed.
 * @property {Key[] | null} legend Likewise.
 */

/**
 * Where a picture goes on the stage.
 *
 * @typedef {object} Layout
 * @property {Pair} size In its own pixels.
 * @property {Pair} corner Its top-left cell.
 * @property {number} cellsPerPixel
 * @property {[number, number, number, number]} bounds The world's x, y, width and height.
 * @property {Pair} origin The stage's pixel at the top left of the cell 0,0.
 * @property {number} cell The stage's pixels along a cell.
 * @property {number[]} backdrop The red, green and blue of all that it does not cover.
 */

/**
 * Each request, as what it takes and what it gives. Those that give null reply in bytes.
 *
 * @typedef {object} Tasks
 * @property {[{}, Day[]]} catalogue
 * @property {[{}, null]} decode
 * @property {[{ text: string }, number]} count
 * @property {[Query, Pair | null]} read
 * @property {[Query, Answer | null]} solve
 * @property {[{ query: Query, given: string }, { text: string, isRight: boolean }]} explain
 * @property {[{ day: string, size: string, seed: string }, null]} generate
 * @property {[{ day: string }, { glyph: string, key: Key }[]]} tiles
 * @property {[{ day: string, cells: Pair[], glyph: string }, null]} paint
 * @property {[{ query: Query, styles: string[] }, { refusal: string | null }]} open
 * @property {[Cue, Frame]} frame
 * @property {[{}, null]} png
 * @property {[{}, null]} gif
 */

export {};
