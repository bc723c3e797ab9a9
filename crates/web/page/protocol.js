// What the page and the Rust code say to each other. `src/session.rs` is the other side.

/** @typedef {[number, number]} Pair */
/** @typedef {[left: number, top: number, width: number, height: number]} Box */

/**
 * @typedef {object} Day
 * @property {string} name
 * @property {string} about
 * @property {{ counts: string, steps: string | null }[]} parts
 * @property {number} watchedPart The part to show first.
 * @property {Setting[]} settings
 * @property {{ text: string, settings: Record<string, string>, steps: string[] }[]} examples
 * @property {{ name: string, help: string }[] | null} styles Null if it has no simulation.
 * @property {string | null} realSize Null if it has no tiles to generate or paint.
 * @property {string | null} glyphs Every character that stands for a tile. Null if it has no tiles.
 */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} help
 * @property {"text" | "cell" | "entry"} form
 * @property {number | null} part The only part that uses it, or null for all.
 */

/**
 * @typedef {object} Query
 * @property {string} day
 * @property {string} name
 * @property {number} part
 * @property {string} steps
 * @property {Record<string, string>} settings
 * @property {string[]} [styles]
 */

/**
 * @typedef {object} Answer
 * @property {string} value
 * @property {[name: string, value: string][]} details
 * @property {string | null} steps The count that it is for, written as in a day's `parts`.
 */

/** @typedef {{ message: string, position: Pair | null }} ErrorReply A line and a column. */
/** @typedef {{ label: string, png: number[] }} Key An entry of the legend. */
/** @typedef {{ pan: Pair } | { zoom: { factor: number, anchor: Pair } } | { mode: Mode }} Move */
/** @typedef {"fit" | "follow" | "still"} Mode */
/** @typedef {{ mode: Mode, centre: Pair, scale: number }} Pose */

/**
 * The judgement of the visitor's answer as the answer to one part.
 *
 * @typedef {object} Verdict
 * @property {number} part
 * @property {string | null} changedSteps The step count, if it is not the puzzle's own.
 * @property {{ name: string, value: string }[]} changedSettings
 * @property {"right" | "too high" | "too low" | "not a number" | "wrong"} comparison
 * @property {boolean} isRightWithoutChanges
 * @property {boolean} wereMistakesTried
 * @property {boolean} wereMistakesSkipped Whether some would have taken too long.
 * @property {{ name: string, advice: string }[]} mistakes Those that would give it, likeliest first.
 */

/**
 * @typedef {object} Camera
 * @property {Pair} size The stage's, in pixels.
 * @property {number} density
 * @property {Pose | null} pose Where it last was. Null fits the whole world.
 * @property {boolean} isHeld Whether to stay there though the world has changed.
 * @property {Move[]} moves
 */

/**
 * @typedef {object} FrameRequest
 * @property {Camera} camera
 * @property {number | null} step Null for the step that the question is about.
 * @property {number} budget How many milliseconds stepping may take.
 * @property {boolean} mayScout Whether to run ahead to find the run's length.
 * @property {boolean} drawsOnTheWay Whether to draw even if `step` has not been reached yet.
 * @property {Pair | null} pointer
 */

/**
 * @typedef {object} Status
 * @property {number} step
 * @property {number} target The step that it is on its way to.
 * @property {number} length The part's step count or, without one, the run's length so far.
 * @property {number} limit The last step that can be watched.
 * @property {boolean} isCutShort Whether the question asks for more steps than the limit.
 * @property {boolean} isOver
 * @property {boolean} isScouting Whether the length may yet grow.
 * @property {string | null} answer The running answer, or null if it does not fit on one line.
 * @property {Pose} pose
 * @property {string | null} pointed The cell under the pointer, in words.
 * @property {Layout} [picture] Only if it has changed.
 * @property {Key[]} [legend] Only if it has changed.
 */

/**
 * Where a picture goes on the stage.
 *
 * @typedef {object} Layout
 * @property {Pair} size In its own pixels.
 * @property {Box} place Where to draw it, in the stage's pixels.
 * @property {Box} bounds The world, in cells.
 * @property {Pair} origin The stage's pixel at the top left of the cell 0,0.
 * @property {number} cell The stage's pixels along a cell.
 * @property {number[]} palette The red, green and blue of each colour in turn, for the worker.
 * @property {number[]} backdrop The red, green and blue of the stage around the picture.
 */

/**
 * Each request, as what it takes and what it gives. A PNG or a GIF comes as bytes, beside a null.
 *
 * @typedef {object} Tasks
 * @property {[{}, Day[]]} catalogue
 * @property {[{}, string]} decode
 * @property {[{ text: string }, number]} count
 * @property {[{ day: string, name: string }, Pair | null]} read
 * @property {[Query, Answer | null]} solve
 * @property {[{ queries: Query[], given: string }, Verdict[]]} explain
 * @property {[{ day: string, size: string, seed: string }, string]} generate
 * @property {[{ day: string }, { glyph: string, key: Key }[]]} brushes
 * @property {[{ day: string, cells: Pair[], glyph: string }, string]} paint
 * @property {[Query, ErrorReply | null]} open
 * @property {[FrameRequest, Status]} frame
 * @property {[{ step: number }, null]} png
 * @property {[Query, null]} gif
 */

export {};
