// What the server sends. bot/views/web/scenes.py explains it, and scripts/write_page_types.py
// writes it here.

/** @typedef {Piece[][][]} Text Paragraphs of lines. */

/**
 * @typedef {object} Piece
 * @property {string} text
 * @property {"bold" | "literal"} [kind]
 * @property {string} [art]
 */

/**
 * @typedef {object} Sign
 * @property {string} art
 * @property {string} name
 */

/**
 * @typedef {object} Peg
 * @property {string} art
 * @property {string} name
 * @property {string} digit
 */

/**
 * @typedef {object} Guess
 * @property {string} pegs
 * @property {Sign[]} marks
 * @property {string} clue
 */

/**
 * @typedef {object} Spotlight
 * @property {number} turn
 * @property {number[]} clue_slots
 * @property {string} guess
 * @property {number[]} guess_slots
 */

/**
 * @typedef {object} Everyone
 * @property {string} caption
 * @property {number[]} solves
 * @property {number} own
 * @property {string} you
 */

/**
 * @typedef {object} Board
 * @property {"board"} kind
 * @property {string} key
 * @property {string} version
 * @property {Text} status
 * @property {string} progress
 * @property {number} turns
 * @property {number} given
 * @property {boolean} tutorial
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
 * @property {Spotlight | null} spotlight
 * @property {string} spoken
 * @property {Everyone} [everyone]
 */

/**
 * @typedef {object} Card
 * @property {string} art
 * @property {string} name
 * @property {string} state
 * @property {string} action
 * @property {string} press
 * @property {boolean} finished
 */

/**
 * @typedef {object} Welcome
 * @property {Text} text
 * @property {string} action
 * @property {string} press
 */

/**
 * @typedef {object} Cards
 * @property {"home" | "modes"} kind
 * @property {Card[]} cards
 * @property {Card} [weekly]
 * @property {Welcome} [welcome]
 */

/**
 * @typedef {object} Day
 * @property {string} number
 * @property {string} name
 * @property {string} art
 * @property {string} press
 */

/**
 * @typedef {object} Calendar
 * @property {"calendar"} kind
 * @property {string} caption
 * @property {[string, string][]} months
 * @property {[string, string][]} weekdays
 * @property {((Day | null)[])[]} weeks
 * @property {Sign[]} legend
 */

/**
 * @typedef {object} Progress
 * @property {string} caption
 * @property {[string, string, string][]} figures
 * @property {string} remark
 */

/**
 * @typedef {object} Panel
 * @property {string} art
 * @property {string} name
 * @property {[string, string][]} figures
 * @property {string[]} remarks
 * @property {Progress | null} progress
 * @property {string} solves_caption
 * @property {number[]} solves
 * @property {Calendar | null} calendar
 */

/**
 * @typedef {object} Stats
 * @property {"stats"} kind
 * @property {Panel[]} panels
 */

/**
 * @typedef {object} Step
 * @property {string} pegs
 * @property {Sign[]} marks
 * @property {string} clue
 * @property {string} left
 * @property {number} bar
 * @property {Text} remark
 * @property {Text} reason
 * @property {number} reason_at
 * @property {Spotlight | null} spotlight
 */

/**
 * @typedef {object} Review
 * @property {"review"} kind
 * @property {string} opening
 * @property {boolean} positional
 * @property {boolean} colorblind
 * @property {Peg[]} pegs
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} press
 * @property {boolean} current
 */

/**
 * @typedef {object} Help
 * @property {"help"} kind
 * @property {Tab[]} games
 * @property {Tab[]} modes
 * @property {Text} rules
 * @property {Sign[]} legend
 * @property {boolean} positional
 * @property {boolean} colorblind
 * @property {Peg[]} pegs
 * @property {string} code
 * @property {Guess} guess
 * @property {string} why
 * @property {Text} playing
 * @property {Text} tips
 * @property {[string, string][]} questions
 * @property {[string, string][]} keys
 */

/**
 * @typedef {object} Invitation
 * @property {"invitation"} kind
 * @property {Text} intro
 * @property {string} message
 * @property {[string, string][]} copies
 */

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} press
 * @property {boolean} [danger]
 */

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {"switch" | "menu" | "radios" | "search"} shape
 * @property {string} label
 * @property {Piece[]} about
 * @property {Choice[]} choices
 * @property {string} chosen
 */

/**
 * @typedef {object} Settings
 * @property {"settings"} kind
 * @property {Control[][]} groups
 * @property {string} saved
 */

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {Text} text
 * @property {Choice[]} actions
 */

/**
 * @typedef {object} Account
 * @property {"account"} kind
 * @property {Section[]} sections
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
 * @typedef {object} Field
 * @property {string} label
 * @property {string} action
 * @property {string} press
 */

/**
 * @typedef {object} Download
 * @property {string} name
 * @property {string} base64
 */

/**
 * @typedef {object} Screen
 * @property {boolean} notice
 * @property {string} title
 * @property {Text} text
 * @property {Button[][]} buttons
 * @property {Account | Settings | Board | Cards | Calendar | Invitation | Stats | Review | Help | null} scene
 * @property {string} here
 * @property {number | null} fresh_for
 * @property {Field | null} field
 * @property {Download | null} download
 * @property {boolean} needs_leave
 * @property {boolean} signed_out
 * @property {string} language
 */

// The page's own types.

/**
 * @typedef {{pegs: Peg[], positional: boolean, colorblind: boolean}} PegSet
 * @typedef {{button: string, text?: string, link?: boolean, leave?: boolean, look?: boolean, revisit?: boolean}} Action
 * @typedef {(action: Action) => void} Send
 */

export {};
