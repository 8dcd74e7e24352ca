"""The `cluepeg` command and its subcommands."""
