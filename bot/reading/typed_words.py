"""Words that several readers share, as messages for each language's catalogue.

The message itself is English's list. `vocabulary` reads them.
"""

from bot.languages import translatable_in

# Translators: Single words that may stand between the pegs of a guess.
AND = translatable_in("typed", "and, then")
# Translators: The numbers from 1 to 25, and 30, 40, 45 and 50, in each form that counts things or
# tells the time. Those that are a ten and then a unit, as 'twenty one' is, can be left out.
NUMBERS = translatable_in(
    "typed",
    "1 = one; 2 = two; 3 = three; 4 = four; 5 = five; 6 = six; 7 = seven; 8 = eight; 9 = nine; "
    "10 = ten; 11 = eleven; 12 = twelve; 13 = thirteen; 14 = fourteen; 15 = fifteen; 16 = "
    "sixteen; 17 = seventeen; 18 = eighteen; 19 = nineteen; 20 = twenty; 30 = thirty; 40 = "
    "forty; 50 = fifty",
)
# Translators: What people type for please, with commas between.
PLEASE = translatable_in("typed", "please, pls, plz")
# Translators: What people type for a reminder, with commas between.
REMINDER = translatable_in("typed", "reminder, reminders")
# Translators: What people type for 'remind me' before a time, with commas between.
REMIND_ME = translatable_in("typed", "remind, remind me, remind us, ping me, ping us")
