// What the server sends. The scenes mirror bot/views/web/scenes.py.

/**
 * @typedef {{text: string, kind?: "bold" | "literal", art?: string}} Piece
 * @typedef {Piece[][][]} Text Paragraphs of lines.
 * @typedef {{art: string, name: string}} Sign
 * @typedef {Sign & {digit: string}} Peg
 * @typedef {{pegs: string, marks: Sign[], clue: string}} Guess
 * @typedef {{pegs: Peg[], positional: boolean, colorblind: boolean}} PegSet
 */

/**
 * @typedef {object} Board
 * @property {"board"} kind
 * @property {string} key
 * @property {string} version
 * @property {Text} status
 * @property {string} progress
 * @property {number} turns
 * @property {boolean} positional
 * @property {boolean} colorblind
 * @property {Peg[]} pegs
 * @property {string} ruled_out
 * @property {Sign[]} legend
 * @property {Guess[]} guesses
 * @property {string} row
 * @property {string} check
 * @property {string} code
 * @property {boolean} won
 * @property {Text} note
 * @property {string} spoken
 */

/**
 * @typedef {Sign & {state: string, action: string, press: string, finished: boolean}} Card
 * @typedef {{kind: "home" | "modes", cards: Card[]}} Cards
 * @typedef {Sign & {number: string, press: string}} Day
 * @typedef {Guess & {left: string, bar: number, remark: Text}} Step
 * @typedef {PegSet & {kind: "review", opening: string, steps: Step[]}} Review
 * @typedef {{kind: "stats", panels: Panel[]}} Stats
 */

/**
 * @typedef {object} Calendar
 * @property {"calendar"} kind
 * @property {string} caption
 * @property {[string, string][]} weekdays
 * @property {(Day | null)[][]} weeks
 * @property {Sign[]} legend
 */

/**
 * @typedef {object} Panel
 * @property {string} art
 * @property {string} name
 * @property {[string, string][]} figures
 * @property {string} remark
 * @property {string} solves_caption
 * @property {number[]} solves
 * @property {Calendar | null} calendar
 */

/**
 * @typedef {object} Button
 * @property {Piece[]} label
 * @property {"plain" | "highlight" | "go" | "danger"} tone
 * @property {string} press
 * @property {boolean} with_row
 * @property {string} share
 * @property {string} url
 */

/**
 * @typedef {object} Screen
 * @property {boolean} notice
 * @property {string} title
 * @property {Text} text
 * @property {Button[][]} buttons
 * @property {Board | Cards | Calendar | Stats | Review | null} scene
 * @property {string} here
 * @property {number | null} fresh_for Seconds until it is out of date.
 * @property {{label: string, action: string, press: string} | null} field
 * @property {{name: string, base64: string} | null} download
 * @property {boolean} needs_leave Nothing was done, since the bot may not message the player.
 * @property {boolean} signed_out
 * @property {string} language
 */

/**
 * @typedef {{button: string, text?: string, link?: boolean, leave?: boolean, look?: boolean}} Action
 * @typedef {(action: Action) => void} Send
 */

export {};
