"""A name → time zones, from CLDR and GeoNames."""
