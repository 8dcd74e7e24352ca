"""How a date is written, as messages for each language's catalogue. CLDR has the months and days.

Each is a list with commas between, or - for none. The message itself is English's list.
"""

from bot.languages import translatable_in

# Translators: Ways to write today.
TODAY = translatable_in("typed", "today, today's")
# Translators: Ways to write yesterday.
YESTERDAY = translatable_in("typed", "yesterday, yesterday's, last night")
# Translators: Ways to write the day before yesterday.
DAY_BEFORE = translatable_in("typed", "day before yesterday, day before yesterday's")
# Translators: Ways to write tomorrow.
TOMORROW = translatable_in("typed", "tomorrow, tomorrow's")
# Translators: Ways to write some days ago. With no number, one is meant.
DAYS_AGO = translatable_in(
    "typed", "{number} days ago, {number} day ago, {number} days back, a day ago, a day back"
)
# Translators: Ways to write some weeks ago. With no number, one is meant.
WEEKS_AGO = translatable_in(
    "typed", "{number} weeks ago, {number} week ago, {number} weeks back, a week ago, a week back"
)
# Translators: Ways to write two weeks ago that have no number.
FORTNIGHT_AGO = translatable_in("typed", "a fortnight ago, a fortnight back")
# Translators: Ways to write some months ago. With no number, one is meant.
MONTHS_AGO = translatable_in(
    "typed",
    "{number} months ago, {number} month ago, {number} months back, a month ago, a month back",
)
# Translators: Ways to write some years ago. With no number, one is meant.
YEARS_AGO = translatable_in(
    "typed", "{number} years ago, {number} year ago, {number} years back, a year ago, a year back"
)
# Translators: Ways to write 'last' beside a weekday.
LAST = translatable_in("typed", "last, this past")
# Translators: Ways to write last week.
LAST_WEEK = translatable_in("typed", "last week, the past week")
# Translators: Any forms of the weekdays that a calendar would not have. Monday is 1.
WEEKDAYS = translatable_in(
    "typed",
    "1 = Monday's; 2 = Tuesday's; 3 = Wednesday's; 4 = Thursday's; 5 = Friday's; 6 = Saturday's; "
    "7 = Sunday's",
)
# Translators: Ways to write a day of the month. With no number, the first is meant.
DAY_OF_MONTH = translatable_in("typed", "{number} st, {number} nd, {number} rd, {number} th, first")
# Translators: Ways to write 'puzzle'. A word that only goes before a number may have the {number}.
PUZZLE = translatable_in(
    "typed", "puzzle, number {number}, no {number}, no. {number}, nr {number}, nr. {number}"
)
# Translators: The small words in a date.
OF = translatable_in("typed", "the, of, on, from, for")
