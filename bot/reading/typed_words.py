"""What people type, as messages for each language's catalogue. `vocabulary` reads them.

The English here only shows a translator what is wanted: English has readers of its own.
"""

from bot.languages import later_context

# Translators: Every form and synonym of this fruit, with commas between.
APPLE = later_context("typed", "apple, apples")
# Translators: Every form and synonym of this fruit, with commas between.
BLUEBERRY = later_context("typed", "blueberry, blueberries")
# Translators: Every form and synonym of this fruit, with commas between.
PEAR = later_context("typed", "pear, pears")
# Translators: Every form and synonym of this fruit, with commas between.
BANANA = later_context("typed", "banana, bananas")
# Translators: Every form and synonym of this fruit, with commas between.
ORANGE_FRUIT = later_context("typed", "orange, oranges")
# Translators: Every form and synonym of this fruit, with commas between.
GRAPES = later_context("typed", "grapes, grape")
# Translators: Every form and synonym of this colour, with commas between.
RED = later_context("typed", "red, reds")
# Translators: Every form and synonym of this colour, with commas between.
ORANGE = later_context("typed", "orange, amber")
# Translators: Every form and synonym of this colour, with commas between.
YELLOW = later_context("typed", "yellow, yellows")
# Translators: Every form and synonym of this colour, with commas between.
GREEN = later_context("typed", "green, greens")
# Translators: Every form and synonym of this colour, with commas between.
BLUE = later_context("typed", "blue, blues")
# Translators: Every form and synonym of this colour, with commas between.
PURPLE = later_context("typed", "purple, violet")
# Translators: Every form and synonym of this colour, with commas between.
PINK = later_context("typed", "pink, pinks")
# Translators: Every form and synonym of this colour, with commas between.
CYAN = later_context("typed", "cyan, light blue")
# Translators: Single words that may stand between the pegs of a guess.
AND = later_context("typed", "and, then")
# Translators: Words before or after a guess that say that it is one. None may begin a peg's name.
MY_GUESS = later_context("typed", "my guess is, let's try")
# Translators: Words before or after a guess that leave it undecided. None may begin a peg's name.
MAYBE = later_context("typed", "maybe, I think, how about")
# Translators: Single words for 'times', as in 'two times red'.
TIMES = later_context("typed", "times, x")
# Translators: Everyday words that begin a peg's name, or that the pegs' initials spell, in your
# language or in English. A message with these is not played unasked.
SMALL_WORDS = later_context("typed", "a, or, brb")
# Translators: The vowels. Initials that are run together with one of these may be a word.
VOWELS = later_context("typed", "a, e, i, o, u, sometimes y")
# Translators: The numbers from 1 to 25, and 30, 40, 45 and 50, in each form that counts things or
# tells the time.
NUMBERS = later_context("typed", "1 = one, a; 2 = two; 30 = thirty")
# Translators: What people type for yes, with commas between.
YES = later_context("typed", "yes, yeah, correct")
# Translators: What people type for no, with commas between.
NO = later_context("typed", "no, no thanks")
# Translators: What people type for please, with commas between.
PLEASE = later_context("typed", "please, pls")
# Translators: What people type for switching a reminder or a post off, with commas between.
OFF = later_context("typed", "off, turn off, never")
# Translators: What people type for a reminder, with commas between.
REMINDER = later_context("typed", "reminder, reminders")
# Translators: Words that may stand beside 'off' without changing it.
BESIDE_OFF = later_context("typed", "the, my, daily, post")
# Translators: What people type for the daily post's recap, with commas between.
RECAP = later_context("typed", "recap, yesterday's recap")
# Translators: What people type for members' shares, with commas between. Not the daily post.
SHARES = later_context("typed", "shares, sharing")
# Translators: What people type after 'recap', or alone, to switch it on, with commas between.
ON = later_context("typed", "on, enabled")
# Translators: What people type before 'recap' to switch it on, with commas between.
WITH = later_context("typed", "with, turn on")
# Translators: What people type before 'recap' to switch it off, with commas between.
WITHOUT = later_context("typed", "without, turn off")
# Translators: What people type after 'shares' to keep them in this channel, with commas between.
HERE = later_context("typed", "here, only here")
# Translators: What people type after 'shares' to allow them in any channel, with commas between.
ANYWHERE = later_context("typed", "anywhere, everywhere")
# Translators: What people type for the hard mode, with commas between.
HARD = later_context("typed", "hard, difficult")
# Translators: What people type for the mode with no repeats, with commas between.
NO_REPEATS = later_context("typed", "no repeats, unique")
# Translators: What people type for the usual Code Breaker, with commas between.
CLASSIC = later_context("typed", "classic, colours")
# Translators: What people type for the game of fruit, with commas between.
FRUIT = later_context("typed", "fruit, fruits")
# Translators: What people type for a code that is dealt at random, with commas between.
RANDOM = later_context("typed", "random, any, surprise")
# Translators: What people type for a greeting, with commas between.
HELLO = later_context("typed", "hello, good morning")
# Translators: What people type for thanks, with commas between.
THANKS = later_context("typed", "thanks, thank you")
# Translators: What people type for the menu, with commas between.
MENU = later_context("typed", "menu, back")
# Translators: What people type for help, with commas between.
HELP = later_context("typed", "help, help me")
# Translators: What people type for the list of commands, with commas between.
COMMANDS = later_context("typed", "commands, list of commands")
# Translators: What people type for the rules, with commas between.
RULES = later_context("typed", "rules, how to play")
# Translators: What people type for a hint, with commas between.
HINT = later_context("typed", "hint, give me a hint")
# Translators: What people type for giving up a game, with commas between.
GIVE_UP = later_context("typed", "give up, I give up")
# Translators: What people type for a new game, with commas between.
NEW_GAME = later_context("typed", "new game, again")
# Translators: What people type for stop, with commas between.
STOP = later_context("typed", "stop, quit")
# Translators: What people type for dropping a question, with commas between.
CANCEL = later_context("typed", "cancel, never mind")
# Translators: What people type for seeing the board again, with commas between.
BOARD = later_context("typed", "board, continue")
# Translators: What people type for playing the row, which spends a turn, with commas between.
CHECK = later_context("typed", "check, submit")
# Translators: What people type for 'remind me' before a time, with commas between.
REMIND_ME = later_context("typed", "remind me, ping me")
# Translators: Ways to write 'at' before a time, with commas between, or - for none.
AT = later_context("typed", "at, at about")
# Translators: Ways to write a whole hour, with commas between, or - for none.
OCLOCK = later_context("typed", "{hour} o'clock")
# Translators: Ways to write minutes after an hour, with commas between, or - for none.
MINUTES_PAST = later_context("typed", "{hour} {minute}, {minute} past {hour}")
# Translators: Ways to write minutes before an hour, with commas between, or - for none.
MINUTES_TO = later_context("typed", "{minute} to {hour}")
# Translators: Ways to write 8:15 with the hour 8, with commas between, or - for none.
QUARTER_PAST = later_context("typed", "quarter past {hour}")
# Translators: Ways to write 8:30 with the hour 8, with commas between, or - for none.
HALF_PAST = later_context("typed", "half past {hour}")
# Translators: Ways to write 8:30 with the hour 9, with commas between, or - for none.
HALF_TO = later_context("typed", "half an hour before {hour}")
# Translators: Ways to write 8:45 with the hour 9, with commas between, or - for none.
QUARTER_TO = later_context("typed", "quarter to {hour}")
# Translators: Any forms of the hours from 1 to 12 that are only used as in 'half of the ninth', or
# - for none.
COMING_HOURS = later_context("typed", "1 = first; 2 = second")
# Translators: Ways to write 12:00, with commas between, or - for none.
NOON = later_context("typed", "noon, midday")
# Translators: Ways to write 0:00, with commas between, or - for none.
MIDNIGHT = later_context("typed", "midnight, 12 at night")
# Translators: Ways to write that a time is from 1:00 to 11:59, with commas between, or - for none.
MORNING = later_context("typed", "in the morning, every morning")
# Translators: Ways to write that a time is from 10:00 to 17:59, with commas between, or - for none.
DAYTIME = later_context("typed", "in the daytime, around midday")
# Translators: Ways to write that a time is from 12:00 to 21:59, with commas between, or - for none.
AFTERNOON = later_context("typed", "in the afternoon, every afternoon")
# Translators: Ways to write that a time is from 15:00 to 23:59, with commas between, or - for none.
EVENING = later_context("typed", "in the evening, every evening")
# Translators: Ways to write that a time is from 17:30 to 4:59, with commas between, or - for none.
NIGHT = later_context("typed", "at night, every night")
# Translators: Ways to write what adds nothing to a time, and is in no town's name, with commas
# between, or - for none.
DAILY = later_context("typed", "every day, sharp")
# Translators: Ways to write what stands between a time and its place, with commas between, or - for
# none.
IN_PLACE = later_context("typed", "in, by the clock of")
# Translators: Ways to write a length of time, which is refused, with commas between, or - for none.
DURATION = later_context("typed", "in {number}, {number} minutes, every hour")
# Translators: Words that change a time. One that is left over makes the time unreadable.
SHIFTING = later_context("typed", "half, quarter, before, between")
# Translators: Ways to write today, with commas between, or - for none.
TODAY = later_context("typed", "today, this day")
# Translators: Ways to write yesterday, with commas between, or - for none.
YESTERDAY = later_context("typed", "yesterday, last night")
# Translators: Ways to write the day before yesterday, with commas between, or - for none.
DAY_BEFORE = later_context("typed", "the day before yesterday, two days back")
# Translators: Ways to write tomorrow, with commas between, or - for none.
TOMORROW = later_context("typed", "tomorrow, the next day")
# Translators: Ways to write some days ago (with no number, one is meant), with commas between, or -
# for none.
DAYS_AGO = later_context("typed", "{number} days ago")
# Translators: Ways to write some weeks ago (with no number, one is meant), with commas between, or
# - for none.
WEEKS_AGO = later_context("typed", "{number} weeks ago")
# Translators: Ways to write some months ago (with no number, one is meant), with commas between, or
# - for none.
MONTHS_AGO = later_context("typed", "{number} months ago")
# Translators: Ways to write some years ago (with no number, one is meant), with commas between, or
# - for none.
YEARS_AGO = later_context("typed", "{number} years ago")
# Translators: Ways to write 'last' beside a weekday, with commas between, or - for none.
LAST = later_context("typed", "last, this past")
# Translators: Ways to write last week, with commas between, or - for none.
LAST_WEEK = later_context("typed", "last week, the past week")
# Translators: Any forms of the weekdays that a calendar would not have, or - for none.
WEEKDAYS = later_context("typed", "1 = Monday; 7 = Sunday")
# Translators: Ways to write a day of the month (with no number, the first is meant), with commas
# between, or - for none.
DAY_OF_MONTH = later_context("typed", "the {number}th")
# Translators: Ways to write 'puzzle' before its number, with commas between, or - for none.
PUZZLE = later_context("typed", "puzzle, number")
# Translators: Ways to write the small words in a date, with commas between, or - for none.
OF = later_context("typed", "the, of, on")

PEGS = {
    "fruit": (APPLE, BLUEBERRY, PEAR, BANANA, ORANGE_FRUIT, GRAPES),
    "colour": (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PINK, CYAN),
}
