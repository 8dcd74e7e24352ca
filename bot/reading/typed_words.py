"""What people type, as messages for each language's catalogue. `vocabulary` reads them.

The English here only shows a translator what is wanted: English has readers of its own.
"""

from bot.languages import translatable_in

# Translators: Single words that may stand between the pegs of a guess.
AND = translatable_in("typed", "and, then")
# Translators: The numbers from 1 to 25, and 30, 40, 45 and 50, in each form that counts things or
# tells the time.
NUMBERS = translatable_in("typed", "1 = one, a; 2 = two; 30 = thirty")
# Translators: What people type for please, with commas between.
PLEASE = translatable_in("typed", "please, pls")
# Translators: What people type for switching a reminder or a post off, with commas between.
OFF = translatable_in("typed", "off, turn off, never")
# Translators: What people type for a reminder, with commas between.
REMINDER = translatable_in("typed", "reminder, reminders")
# Translators: Words that may stand beside 'off' without changing it.
BESIDE_OFF = translatable_in("typed", "the, my, daily, post")
# Translators: What people type for the daily post's recap, with commas between.
RECAP = translatable_in("typed", "recap, yesterday's recap")
# Translators: What people type for members' shares, with commas between. Not the daily post.
SHARES = translatable_in("typed", "shares, sharing")
# Translators: What people type after 'recap', or alone, to switch it on, with commas between.
ON = translatable_in("typed", "on, enabled")
# Translators: What people type before 'recap' to switch it on, with commas between.
WITH = translatable_in("typed", "with, turn on")
# Translators: What people type before 'recap' to switch it off, with commas between.
WITHOUT = translatable_in("typed", "without, turn off")
# Translators: What people type after 'shares' to keep them in this channel, with commas between.
HERE = translatable_in("typed", "here, only here")
# Translators: What people type after 'shares' to allow them in any channel, with commas between.
ANYWHERE = translatable_in("typed", "anywhere, everywhere")
# Translators: What people type for 'remind me' before a time, with commas between.
REMIND_ME = translatable_in("typed", "remind me, ping me")
# Translators: Ways to write 'at' before a time, with commas between, or - for none.
AT = translatable_in("typed", "at, at about")
# Translators: Ways to write a whole hour, with commas between, or - for none.
OCLOCK = translatable_in("typed", "{hour} o'clock")
# Translators: Ways to write minutes after an hour, with commas between, or - for none.
MINUTES_PAST = translatable_in("typed", "{hour} {minute}, {minute} past {hour}")
# Translators: Ways to write minutes before an hour, with commas between, or - for none.
MINUTES_TO = translatable_in("typed", "{minute} to {hour}")
# Translators: Ways to write 8:15 with the hour 8, with commas between, or - for none.
QUARTER_PAST = translatable_in("typed", "quarter past {hour}")
# Translators: Ways to write 8:30 with the hour 8, with commas between, or - for none.
HALF_PAST = translatable_in("typed", "half past {hour}")
# Translators: Ways to write 8:30 with the hour 9, with commas between, or - for none.
HALF_TO = translatable_in("typed", "half an hour before {hour}")
# Translators: Ways to write 8:45 with the hour 9, with commas between, or - for none.
QUARTER_TO = translatable_in("typed", "quarter to {hour}")
# Translators: Any forms of the hours from 1 to 12 that are only used as in 'half of the ninth', or
# - for none.
COMING_HOURS = translatable_in("typed", "1 = first; 2 = second")
# Translators: Ways to write 12:00, with commas between, or - for none.
NOON = translatable_in("typed", "noon, midday")
# Translators: Ways to write 0:00, with commas between, or - for none.
MIDNIGHT = translatable_in("typed", "midnight, 12 at night")
# Translators: Ways to write that a time is from 1:00 to 11:59, with commas between, or - for none.
MORNING = translatable_in("typed", "in the morning, every morning")
# Translators: Ways to write that a time is from 10:00 to 17:59, with commas between, or - for none.
DAYTIME = translatable_in("typed", "in the daytime, around midday")
# Translators: Ways to write that a time is from 12:00 to 21:59, with commas between, or - for none.
AFTERNOON = translatable_in("typed", "in the afternoon, every afternoon")
# Translators: Ways to write that a time is from 15:00 to 23:59, with commas between, or - for none.
EVENING = translatable_in("typed", "in the evening, every evening")
# Translators: Ways to write that a time is from 17:30 to 4:59, with commas between, or - for none.
NIGHT = translatable_in("typed", "at night, every night")
# Translators: Ways to write what adds nothing to a time, and is in no town's name, with commas
# between, or - for none.
DAILY = translatable_in("typed", "every day, sharp")
# Translators: Ways to write what stands between a time and its place, with commas between, or - for
# none.
IN_PLACE = translatable_in("typed", "in, by the clock of")
# Translators: Ways to write a length of time, which is refused, with commas between, or - for none.
DURATION = translatable_in("typed", "in {number}, {number} minutes, every hour")
# Translators: Words that change a time. One that is left over makes the time unreadable.
SHIFTING = translatable_in("typed", "half, quarter, before, between")
# Translators: Ways to write today, with commas between, or - for none.
TODAY = translatable_in("typed", "today, this day")
# Translators: Ways to write yesterday, with commas between, or - for none.
YESTERDAY = translatable_in("typed", "yesterday, last night")
# Translators: Ways to write the day before yesterday, with commas between, or - for none.
DAY_BEFORE = translatable_in("typed", "the day before yesterday, two days back")
# Translators: Ways to write tomorrow, with commas between, or - for none.
TOMORROW = translatable_in("typed", "tomorrow, the next day")
# Translators: Ways to write some days ago (with no number, one is meant), with commas between, or -
# for none.
DAYS_AGO = translatable_in("typed", "{number} days ago")
# Translators: Ways to write some weeks ago (with no number, one is meant), with commas between, or
# - for none.
WEEKS_AGO = translatable_in("typed", "{number} weeks ago")
# Translators: Ways to write some months ago (with no number, one is meant), with commas between, or
# - for none.
MONTHS_AGO = translatable_in("typed", "{number} months ago")
# Translators: Ways to write some years ago (with no number, one is meant), with commas between, or
# - for none.
YEARS_AGO = translatable_in("typed", "{number} years ago")
# Translators: Ways to write 'last' beside a weekday, with commas between, or - for none.
LAST = translatable_in("typed", "last, this past")
# Translators: Ways to write last week, with commas between, or - for none.
LAST_WEEK = translatable_in("typed", "last week, the past week")
# Translators: Any forms of the weekdays that a calendar would not have, or - for none.
WEEKDAYS = translatable_in("typed", "1 = Monday; 7 = Sunday")
# Translators: Ways to write a day of the month (with no number, the first is meant), with commas
# between, or - for none.
DAY_OF_MONTH = translatable_in("typed", "the {number}th")
# Translators: Ways to write 'puzzle' before its number, with commas between, or - for none.
PUZZLE = translatable_in("typed", "puzzle, number")
# Translators: Ways to write the small words in a date, with commas between, or - for none.
OF = translatable_in("typed", "the, of, on")
