"""What an export is made of."""

from bot.service import privacy


async def test_its_names_are_plain_strings_which_the_json_writer_takes_quickly(direct):
    ann = direct.person("Ann")
    await ann.command("fruit")
    tables = await direct.service.query(privacy.export, ann.request())
    assert {type(name) for rows in tables.values() for row in rows for name in row} == {str}
