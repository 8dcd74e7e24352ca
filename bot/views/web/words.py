"""The page's own words. It fills in the named placeholders itself."""


def page_words() -> dict[str, str]:
    return {"check": "Check", "delete": "Delete"}
