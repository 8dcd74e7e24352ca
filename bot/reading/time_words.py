"""How a time of day is written, as messages for each language's catalogue.

Each is a list with commas between, or - for none. The message itself is English's list.
"""

from bot.languages import translatable_in

# Translators: Words that may open a message with a time, and add nothing. Keep the 'me' of
# /remind me.
OPENER = translatable_in(
    "typed", "can you, could you, me, post, ok, okay, yes, set, change, make, it"
)
# Translators: What may stand just before a time.
AT = translatable_in("typed", "at, @, around, about, for, it's, it is, set to, change to, it to")
# Translators: What adds nothing to a time, and is in no town's name.
DAILY = translatable_in(
    "typed",
    "every day, each day, daily, once a day, today, tomorrow, sharp, exactly, thanks, thank you, "
    "thx, for me, for us, to play, my time, our time, local time, my time zone, our time zone, "
    "in my time, in our time, in local time, in my time zone, in our time zone",
)
# Translators: Ways to write only some days of the week. The days' own names are known.
SOME_DAYS = translatable_in(
    "typed",
    "weekday, weekdays, weekend, weekends, workday, workdays, working days, weekly, once a week, "
    "mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, mon-fri",
)
# Translators: What stands between a time and its place.
IN_PLACE = translatable_in("typed", "in, for")
# Translators: Ways to write a whole hour.
OCLOCK = translatable_in(
    "typed", "{hour} o'clock, {hour} o clock, {hour} h, {hour} hours, {hour} hrs, {hour} hr"
)
# Translators: Ways to write minutes after an hour.
MINUTES_PAST = translatable_in(
    "typed",
    "{hour} {minute}, {hour} oh {minute}, {minute} past {hour}, {minute} after {hour}, "
    "{minute} minutes past {hour}, {minute} mins past {hour}, {minute} min past {hour}, "
    "{minute} minutes after {hour}",
)
# Translators: Ways to write minutes before an hour.
MINUTES_TO = translatable_in(
    "typed",
    "{minute} to {hour}, {minute} till {hour}, {minute} til {hour}, {minute} before {hour}, "
    "{minute} minutes to {hour}, {minute} mins to {hour}, {minute} min to {hour}, "
    "{minute} minutes till {hour}, {minute} minutes before {hour}",
)
# Translators: Those ways to write minutes before an hour that may also be a range, as '8 to 9' is.
RANGE = translatable_in("typed", "{minute} to {hour}, {minute} till {hour}, {minute} til {hour}")
# Translators: Ways to write 8:15 with the hour 8.
QUARTER_PAST = translatable_in(
    "typed",
    "quarter past {hour}, a quarter past {hour}, quarter after {hour}, a quarter after {hour}",
)
# Translators: Ways to write 8:30 with the hour 8.
HALF_PAST = translatable_in("typed", "half past {hour}, half {hour}")
# Translators: Ways to write 8:30 with the hour 9.
HALF_TO = translatable_in("typed", "half an hour before {hour}")
# Translators: Ways to write 8:45 with the hour 9.
QUARTER_TO = translatable_in(
    "typed",
    "quarter to {hour}, a quarter to {hour}, quarter till {hour}, a quarter till {hour}, "
    "quarter til {hour}, quarter before {hour}",
)
# Translators: Any forms of the hours from 1 to 12 that are only used as in 'half of the ninth'.
COMING_HOURS = translatable_in("typed", "1 = first; 2 = second")
# Translators: Ways to write 12:00.
NOON = translatable_in("typed", "noon, mid-day, 12 noon, 12:00 noon, twelve noon, 12 o'clock noon")
# Translators: Ways to write 0:00.
MIDNIGHT = translatable_in(
    "typed", "mid-night, 12 midnight, 12:00 midnight, twelve midnight, 12 o'clock midnight"
)
# Translators: What may follow a time directly, to say that it is before noon.
AM = translatable_in("typed", "a m, a. m., a. m, a")
# Translators: What may follow a time directly, to say that it is from noon on.
PM = translatable_in("typed", "p m, p. m., p. m, p")
# Translators: What may follow a time directly, and adds nothing.
ROUGHLY = translatable_in("typed", "ish, -ish, o'clock, uhr")
# Translators: Ways to write that a time is from 1:00 to 11:59.
MORNING = translatable_in(
    "typed",
    "morning, mornings, in the morning, in the mornings, this morning, every morning, each morning",
)
# Translators: Ways to write that a time is from 10:00 to 17:59.
DAYTIME = translatable_in("typed", "in the daytime, during the day")
# Translators: Ways to write that a time is from 12:00 to 21:59.
AFTERNOON = translatable_in(
    "typed",
    "afternoon, afternoons, in the afternoon, in the afternoons, this afternoon, every afternoon, "
    "each afternoon",
)
# Translators: Ways to write that a time is from 15:00 to 23:59.
EVENING = translatable_in(
    "typed",
    "evening, evenings, in the evening, in the evenings, this evening, every evening, each evening",
)
# Translators: Ways to write that a time is from 17:30 to 4:59.
NIGHT = translatable_in(
    "typed", "night, nights, at night, in the night, tonight, every night, each night"
)
# Translators: Ways to write a length of time, which is refused.
DURATION = translatable_in(
    "typed",
    "in {number}, in about {number}, in around {number}, within {number}, every {number}, "
    "after {number} h, {number} seconds, {number} secs, {number} minute, {number} minutes, "
    "{number} min, {number} mins, {number} m, {number} h {minute} m, {number} hour, "
    "{number} hours, {number} hr, {number} hrs, {number} day, {number} days, {number} week, "
    "{number} weeks, {number} month, {number} months, 24 h, 48 h, an hour, half hour, every hour, "
    "each hour, hourly, in a minute, in a few, in a couple, in a bit, in a while, in a day, "
    "in a week",
)
