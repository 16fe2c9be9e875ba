"""One module for each subcommand. Each has a Typer `app`, which `bot.cli.app` gathers."""
